import fc from 'fast-check';
import { join } from 'node:path';
import { disturb, newFlow, stepFlow } from '../../../src/games/digger/rules/flow';
import { NUGGET, terrainOf } from '../../../src/games/digger/rules/terrain';
import { pictureOf } from '../../../src/landscape/scenario/map';
import { action } from '../../support/actions';
import { CORPUS, corpusTest } from '../../support/corpus';
import { packsIn } from '../../support/packs';
import { FIELD, after, mapOf, terrainFrom, wait } from './pictures';
import { act, begin, botRound, runOn, tick } from './support';

test.each([
  ['earth and unknown materials are dug', '### .eu Meu ###', 'right,right', '### ... ..M ###'],
  ['rock is not', '## .r Mr ##', 'right', '## .r Mr ##'],
  ['a low step is walked up', '.. .. Mr ##', 'right', '.. .M .r ##'],
  ['a wall is climbed', '..r ..r ..r .Mr ###', 'up,up', '..r .Mr ..r ..r ###'],
  [
    'a flint spares granite',
    '######## ....r#$r ...Mr$$r ########',
    'right,use,none,none',
    '######## .....#.. ...M.... ########',
  ],
  ['water hangs until it is disturbed', '#### .e.~ Me.. ####', 'left', '#### .e.~ Me.. ####'],
  ['and then flows', '#~# .e# Me# #.#', 'right,left', '#.# ..# M.# #~#'],
  ['loose sand rests on the miner', '#:# #e# #.# #M# ###', 'up,down', '#.# #:# #.# #M# ###'],
  ['a held key keeps him going', '..... M.... #####', 'hold right', '..... ....M #####'],
  ['and so does one key', '...... M..... ######', 'right,keep-going', '...... .....M ######'],
])('%s', (_, picture, actions, expected) => expect(after(picture, actions).picture).toBe(expected));

test('gold counts once it is at the hut, and water and lava cost a try', () => {
  const { round, state } = after('########## ........$$ H......M$$ ##########', 'right,use,none,none');
  expect([round.bag.gold, round.hut.gold, round.flints, state.score]).toEqual([4, 0, 4, 0]);
  act(state, 'hold left');
  wait(state, 200);
  expect([round.bag.gold, round.hut.gold, round.flints, round.miner.health, state.score]).toEqual([0, 4, 5, 120, 40]);
  expect(after('### ~~~ M~~ ###', 'right', 900).state).toMatchObject({ setback: 'drowned', lives: 2 });
  expect(after('### ... M^^ ###', 'right', 130).state).toMatchObject({ setback: 'burnt', lives: 2 });
});

test('quick taps are all dug, and going on upwards leads through a high ceiling', () => {
  const { state, round } = after('######## .eeeeeee Meeeeeee ########', 'right,right,right,right,right', 2);
  for (let count = 0; count < 100; count++) tick(state);
  expect(round.miner.x).toBe(5);
  expect(after(`${'eeeee '.repeat(5)}${'..... '.repeat(4)}..M.. #####`, 'up,keep-going', 8 * 2).state.keepsGoing).toBe(
    true,
  );
});

test('a jump rises and comes down again', () => {
  const picture = `${'..... '.repeat(6)}..M.. #####`;
  expect([after(picture, 'up', 18).round.miner.y, after(picture, 'up', 60).round.miner.y]).toEqual([3, 6]);
});

test('digging leaves tunnel only where sub is set', () => {
  const { underground } = terrainOf(
    pictureOf(mapOf('overlay { mat=Earth; }; overlay { mat=Earth; x=50; sub=0; };'), 1),
  );
  expect([underground[0], underground[63]]).toEqual([1, 0]);
});

test('flowing conserves every material, and comes to rest', () => {
  const rows = fc.array(
    fc.array(fc.constantFrom(...'...e~~^:'), { minLength: 12, maxLength: 12 }).map((row) => row.join('')),
    { minLength: 3, maxLength: 12 },
  );
  fc.assert(
    fc.property(rows, (picture) => {
      const terrain = terrainFrom(picture);
      const [flow, before] = [newFlow(terrain), terrain.cells.toSorted()];
      terrain.cells.forEach((_, index) => disturb(flow, terrain, { x: index % 12, y: Math.floor(index / 12) }));
      for (let step = 0; step < 2000 && flow.awake.length; step++) stepFlow(flow, terrain, { x: 0, y: -5 });
      expect([flow.awake, terrain.cells.toSorted()]).toEqual([[], before]);
    }),
  );
});

test('a map gets nuggets if its gold is missing or out of reach, and a message if there is nowhere to stand', () => {
  const sealed = mapOf('overlay { mat=Earth; y=30; }; overlay { mat=Granite; y=60; }; overlay { mat=Gold; y=80; };');
  for (const map of [FIELD, sealed]) {
    expect(begin(map).round!.terrain.cells).toContain(NUGGET);
    expect(botRound(map, 1).phase).toBe('cleared');
  }
  for (const text of ['', 'mat=Water;', 'mat=Earth;'])
    expect(runOn(mapOf(text)).loaded!['problem']).toContain('nowhere to stand');
  expect(runOn(mapOf('mat=Granite; overlay { x=9px; y=9px; wdt=3px; hgt=2px; };')).loaded!['problem']).toContain(
    'too little room',
  );
});

test('a new try starts on untouched ground', () => {
  const run = runOn(FIELD);
  const { state } = run;
  const ticks = (count: number) => Array.from({ length: count }, () => run.step());
  const untouched = state.round!.terrain.cells.join();
  run.act(action('down'));
  expect(state.round!.terrain.cells.join() === untouched).toBe(false);
  run.act(action('give-up'));
  ticks(180);
  expect([state.phase, state.round!.terrain.cells.join() === untouched]).toEqual(['briefing', true]);
});

const unmet = (maps) => maps.filter((map) => botRound(map, 1).phase !== 'cleared').map(({ file }) => file.path);

test('the quota can be met on every map that we ship', () => {
  expect(unmet(packsIn('landscape')[0].levels)).toEqual([]);
});

corpusTest('the quota can be met on every map that others made', () => {
  const maps = packsIn('landscape', join(CORPUS, 'landscape/real')).map(({ levels }) => levels.at(-1));
  expect([maps.length, unmet(maps)]).toEqual([17, []]);
});
