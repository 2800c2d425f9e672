import { strict as assert } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { NO_METER } from '../../src/core/progress';
import { below, createRandom } from '../../src/core/random';
import { Run } from '../../src/engine/run';
import { GAMES } from '../../src/games/registry';
import { gridLines } from '../../src/landscape/render/picture';
import { pictureOf } from '../../src/landscape/scenario/map';
import { LevelFolder } from '../../src/levels/disk/level-folder';
import { errorsIn } from '../../src/levels/packs';
import { Unreadable } from '../../src/storage/files';
import { decodeReplay, headOf } from '../../src/storage/replay-format';
import { decodeScores, encodeScores } from '../../src/storage/score-binary';
import { mergeLists } from '../../src/storage/score-lists';
import { formatTable, parseTable } from '../../src/storage/score-text';
import { parseCareer, streakOn } from '../../src/storage/career';
import { parseSettings } from '../../src/storage/settings';
import { openReplay } from '../../src/work/replays/opening';
import { bitmap, group, groupData, packed, zip } from '../support/archives';
import { ROOT, scratch } from '../support/folders';
import { mutated } from '../support/mutations';
import { packsIn } from '../support/packs';
import { drawn } from '../support/views';

const RUNS = process.env.SOAK ? 100_000 : 400;
const PLAYED_ONE_IN = process.env.SOAK ? 40 : 4;
function forMutations(path: string, check: (text: string) => void) {
  const [original, random] = [readFileSync(join(ROOT, path), 'latin1'), createRandom(path.length)];
  for (let run = 0; run < RUNS; run++) {
    const text = mutated(original, random);
    try {
      check(text);
    } catch (error) {
      throw new Error(`${error.stack}\nin ${JSON.stringify(text)}`);
    }
  }
}

const firstIn = (folder: string) => `${folder}/${LevelFolder.onDisk(join(ROOT, folder)).names.at(-1)}`;

test.each(
  [
    ['quappe', firstIn('levels/quappe/LEVEL')],
    ['quappe', 'levels/quappe/level.ini'],
    ['spacemission', 'levels/spacemission/Level 4.lev'],
    ['spacemission', 'test/fixtures/v1/Quick.sav'],
    ['rushhour', 'levels/rushhour/Brückenfurt/level.txt'],
    ['rushhour', 'test/fixtures/v1/1.map'],
    ['digger', 'levels/landscape/7 Volcano/Landscape.txt'],
    ['digger', 'levels/landscape/7 Volcano/Script.c', 'Landscape.txt'],
    ['digger', 'levels/landscape/1 Hills/Scenario.txt', 'Landscape.txt'],
  ].map(([id, path, named = basename(path)]) => [path, id, named]),
)(
  '%s, mutated, gives levels that play or an error with its place',
  (path, id, named) => {
    const entry = GAMES.find((each) => each.id === id)!;
    const { game, createView } = entry.load();
    const disk = LevelFolder.onDisk(join(ROOT, path, '..'));
    const isInspected = createRandom(1);
    let sound = 0;
    forMutations(path, (text) => {
      // Reading a scripted map tries it out, which is quicker on a small one.
      const texts = { 'Scenario.txt': '[Landscape]\nMapWidth=24,0,1\nMapHeight=16,0,1', [basename(path)]: text };
      const read = (name, codePage) =>
        Object.hasOwn(texts, name)
          ? { path: name, name, encoding: codePage, text: texts[name] }
          : disk.read(name, codePage);
      const packs = entry.levels!.load().read(Object.assign(Object.create(disk), { read }), [named]);
      const errors = packs
        .flatMap(({ reports }) => reports.flatMap(({ diagnostics }) => diagnostics))
        .filter(({ severity }) => severity === 'error');
      const levels = packs.flatMap((pack) => pack.levels);
      assert.ok(errors.length || levels.length, 'neither a level nor an error');
      assert.ok(errors.every(({ line, column, message }) => line >= 1 && column >= 1 && /^[^\0-\x1f]+$/.test(message)));
      sound += Number(!errors.length);
      // Starting Digger takes far longer than reading its files, and its maps may be huge.
      if (
        errors.length ||
        below(isInspected, (id === 'digger' ? 25 : 1) * PLAYED_ONE_IN) ||
        path.endsWith('Scenario.txt')
      )
        return;
      const run = new Run(game, {
        rules: game.rulesVersion,
        seed: 1,
        choices: {},
        levels,
        level: levels.length,
        pack: '',
      });
      run.loadNow();
      for (let ticks = 0; ticks < 300; ticks++) run.step();
      drawn(createView(), run.state, { setup: run.setup, loaded: run.loaded });
    });
    expect([sound > 0, sound < RUNS]).toEqual([true, true]);
  },
  3_600_000,
);

const SCENARIO = {
  'Scenario.txt':
    '[Landscape]\nMapWidth=24,0,1\nMapHeight=16,0,1\nAmplitude=50,9,0,100\nLiquidLevel=30\nLayers=Goo=90;Rock-Ridge=70',
  'Title.txt': 'DE:Grube\nUS:Pit',
  'Material.c4g': {
    'TexMap.txt': '1=Goo-Wet\n2=Earth-Rough',
    'Goo.c4m': '[Material]\nName=Goo\nColor=255,0,0\nDensity=25',
  },
};
const PAINTED = bitmap([
  [1, 2, 130],
  [0, 1, 2],
]);
const TREE = { 'A.c4s': SCENARIO, 'B.c4s': { 'Map.bmp': PAINTED } };

test.each([
  ['a group', 'a.c4f', group(TREE), (bytes) => bytes],
  ['what is in a group', 'a.c4f', groupData(TREE), packed],
  ['a zip', 'a.zip', zip(TREE), (bytes) => bytes],
  [
    'a painted map',
    'a.c4s',
    Buffer.concat([PAINTED.subarray(0, 54), PAINTED.subarray(1078)]),
    (bytes) => group({ 'Map.bmp': Buffer.concat([bytes.subarray(0, 54), Buffer.alloc(1024), bytes.subarray(54)]) }),
  ],
  [
    "the older generator's settings",
    'a.c4s',
    Buffer.from(SCENARIO['Scenario.txt']),
    (bytes) => group({ ...SCENARIO, 'Scenario.txt': bytes }),
  ],
  [
    'a material',
    'a.c4s',
    Buffer.from(Object.values(SCENARIO['Material.c4g']).join('\n')),
    (bytes) => group({ 'Map.bmp': PAINTED, 'Material.c4g': { 'TexMap.txt': bytes, 'Goo.c4m': bytes } }),
  ],
])(
  '%s, mutated, gives maps that render or a message',
  (_, name, original, pack) => {
    const [folder, random] = [scratch(), createRandom(original.length)];
    let rendered = 0;
    for (let run = 0; run < RUNS / 2; run++) {
      writeFileSync(join(folder, name), pack(Buffer.from(mutated(original.toString('latin1'), random), 'latin1')));
      for (const found of packsIn('landscape', folder)) {
        assert.ok(found.levels.length || errorsIn(found).length, 'neither a map nor an error');
        for (const map of found.levels.filter(({ size }) => size.width * size.height < 10_000))
          rendered += [...gridLines(pictureOf(map, 1).advance())].length;
      }
    }
    expect(rendered).toBeGreaterThan(0);
  },
  3_600_000,
);

test.each(['tetris-versus-medium-1', 'rushhour-generated', 'spacemission-save'])(
  'the replay %s, mutated, plays or names a fault',
  (name) => {
    const original = readFileSync(join(ROOT, `test/fixtures/replays/${name}-rules-1.replay`));
    const { summary, packedBody } = decodeReplay(original);
    const body = JSON.parse(gunzipSync(packedBody).toString());
    const parts = [
      headOf({ ...summary, ticks: 200 }).toString(),
      JSON.stringify({
        ...body,
        levels: body.levels.slice(0, 2),
        level: Math.min(2, body.level),
        log: body.log.slice(0, 30),
      }),
    ];
    const random = createRandom(original.length);
    let played = 0;
    for (let run = 0; run < RUNS / 2; run++) {
      const [head, json] = parts.with(Number(run % 4 > 0), mutated(parts[Number(run % 4 > 0)], random));
      const bytes =
        run % 10
          ? Buffer.concat([Buffer.from(head), gzipSync(json)])
          : Buffer.from(mutated(original.toString('latin1'), random), 'latin1');
      try {
        const file = decodeReplay(bytes);
        played += Number(
          openReplay({ ...file, summary: { ...file.summary, ticks: Math.min(200, file.summary.ticks) } }, NO_METER)
            .ticks > 0,
        );
      } catch (error) {
        if (!(error instanceof Unreadable)) throw new Error(`${error.stack}\nin ${head}${json}`);
      }
    }
    expect([played > 0, played < RUNS / 2]).toEqual([true, true]);
  },
  3_600_000,
);

test('mutated score, career and settings files give a result or name a fault', () => {
  const lists = decodeScores(readFileSync(join(ROOT, 'test/fixtures/v1/TETSCORE.DAT')));
  expect(lists).toBeInstanceOf(Array);
  forMutations('test/fixtures/v1/TETSCORE.DAT', (text) => {
    const decoded = decodeScores(Buffer.from(text, 'latin1'));
    if (typeof decoded !== 'string') assert.equal(JSON.stringify(decoded), JSON.stringify(lists));
  });
  forMutations('test/fixtures/v1/TETSCORE.TXT', (text) => {
    const rescued = mergeLists(parseTable(Buffer.from(text, 'latin1').toString()));
    assert.equal(formatTable('', decodeScores(encodeScores(rescued)) as never), formatTable('', rescued));
  });
  forMutations('test/fixtures/v1/career.json', (text) => {
    const parsed = parseCareer(text);
    assert.ok('career' in parsed ? streakOn(parsed.career, '2027-01-02') <= 2 : parsed.fault);
  });
  forMutations('test/fixtures/v1/settings.json', (text) => {
    const parsed = parseSettings(text);
    assert.ok(parsed.ok ? parsed.settings.options && parsed.settings.keys && parsed.settings.reached : parsed.fault);
  });
}, 3_600_000);
