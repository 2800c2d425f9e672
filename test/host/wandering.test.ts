import { below, createRandom, pick } from '../../src/core/random';
import { GAMES, LANDSCAPES } from '../../src/games/registry';
import { showCareer } from '../../src/host/career/career-screen';
import { showDaily } from '../../src/host/daily/daily-screen';
import { openSet } from '../../src/host/editor/editor-screen';
import { playForMedal } from '../../src/host/menus/start-screen';
import { Session } from '../../src/host/session/session';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { errorsIn } from '../../src/levels/packs';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { packsIn } from '../support/packs';

// Random keys, clicks and resizes on the screens around the games, wherever they lead.

const STEPS = process.env.SOAK ? 20_000 : 250;
const MOVES =
  'left right up down left right up down enter enter space escape tab home end pageup pagedown delete'.split(' ');
const KEYS = [
  ...MOVES,
  ...MOVES,
  ...'acdfhijkmnoprsuvz123+-<>[],.#='.split(''),
  'f1',
  'f2',
  'f3',
  'f4',
  'f5',
  'ctrl+a',
];
const WINDOWS = [
  { width: 80, height: 24 },
  { width: 81, height: 25 },
  { width: 133, height: 31 },
  { width: 80, height: 60 },
];

beforeEach(() => jest.useFakeTimers({ now: new Date(2027, 2, 1, 12) }));
afterEach(() => jest.useRealTimers());

/** Returns the kinds of screen that it has been on. */
function wander(open: (host: TimedHost) => unknown, keys = KEYS): Set<string> {
  const host = new TimedHost('de', true);
  const { app, display } = host;
  const random = createRandom(1989);
  const floor = { draw() {}, bar: () => [], key() {} };
  const seen = new Set<string>();
  app.push(floor);
  app.run();
  for (let step = 0; step < STEPS; step++) {
    if (app.top === floor) open(host);
    seen.add(app.top.constructor.name);
    const roll = below(random, 100);
    const name = pick(random, keys);
    display.ready = () => below(random, 5) === 0;
    if (roll === 0) display.size = pick(random, WINDOWS);
    else if (roll === 1) {
      app.options.video = pick(random, ['vga', 'ega', 'cga', 'mda'] as const);
      app.applyVideoSettings();
    } else if (roll < 15) {
      const kind = pick(random, ['down', 'drag', 'up', 'wheel-down'] as const);
      const button = pick(random, ['left', 'left', 'middle', 'right'] as const);
      app.input([{ type: 'mouse', kind, button, x: below(random, 80), y: 1 + below(random, 22) }]);
    } else app.input([{ type: 'key', name, phase: 'press', text: name.length === 1 ? name : undefined }]);
    host.tasks.runAll();
    host.wait(40);
  }
  app.closeAbove(floor);
  return seen;
}

test.each(GAMES.filter(({ editor }) => editor))(
  "$title's editor and its list leave a set that can be read",
  (entry) => {
    const folder = scratch(entry.levels!.starter());
    const levels = `${folder}/${entry.editor!.subfolder ?? ''}`;
    const seen = wander(({ app }) => openSet(new Session(app, entry, {}), levels));
    expect([...seen]).toEqual(expect.arrayContaining(['SetScreen', 'EditorScreen']));
    // A level may have been saved with flaws, but none may have gone missing.
    expect(packsIn(entry.levels!.id, folder).flatMap(errorsIn).join('\n')).not.toMatch(/does not exist|missing/);
  },
  3_600_000,
);

test.each([
  ['daily challenge', ({ app }) => showDaily(app, {})],
  ['career', ({ app }) => showCareer(app, GAMES, (goal) => playForMedal(app, goal.game, {}, goal))],
])(
  'the %s leads into a run',
  (_, open) => {
    expect(wander(open)).toContain('PlayScreen');
  },
  3_600_000,
);

test('the viewer leads to its sheet', () => {
  const packs = packsIn(LANDSCAPES.id, scratch(LANDSCAPES.starter()));
  const seen = wander(({ app }) => app.push(new ViewerScreen(app, { seed: 1 }, packs)));
  expect(seen).toContain('SheetScreen');
}, 3_600_000);
