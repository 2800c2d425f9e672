import { range } from '../../../src/core/numbers';
import { dangerOf } from '../../../src/games/digger/rules/danger';
import { newMiner } from '../../../src/games/digger/rules/miner';
import { newRound } from '../../../src/games/digger/rules/round';
import { FIXED_MATERIALS } from '../../../src/games/digger/rules/terrain';
import { materialNamed } from '../../../src/landscape/materials';
import { sourceOf } from '../../landscape/support';
import { act, begin, tick } from './support';

export const mapOf = (text: string, danger = 1) => ({
  ...sourceOf(`map M { ${text} };`, undefined, 64, 40),
  name: 'M',
  index: 0,
  materials: [],
  ground: { materials: [] },
  danger,
});
export const FIELD = mapOf('overlay { mat=Earth; y=50; };');
/** A nugget is ?, a boulder O and rubble a comma. */
const SIGNS = '.X?O,e$r#~^:u';
const MATERIALS = [
  ...FIXED_MATERIALS,
  ...['earth', 'gold', 'rock', 'granite', 'water', 'lava', 'flysand', 'mud'].map((name) => materialNamed(name)),
];

export function terrainFrom(rows: string[]) {
  const cells = Uint8Array.from(rows.join(''), (sign) => Math.max(0, SIGNS.indexOf(sign)));
  return { width: rows[0].length, height: rows.length, materials: MATERIALS, cells, underground: cells.map(() => 1) };
}

export const wait = (state, ticks: number) => range(1, ticks).forEach(() => tick(state));

/** The picture after some actions. M is the miner's feet, B a beetle, and H the hut, which is otherwise far away. The action `none` only lets time pass. */
export function after(picture: string, actions: string, ticks = 40, quota = 99) {
  const rows = picture.split(' ');
  const placesOf = (sign: string) =>
    rows.flatMap((row, y) => (row.includes(sign) ? [{ x: row.indexOf(sign), y }] : []));
  const state = begin(FIELD);
  const [base = { x: -50, y: 0 }] = placesOf('H');
  const terms = { base, quota, seconds: 99, lodes: [], ticks: 0, gold: 0, points: 0, pointsLeft: 0, fitsFuses: true };
  const round = newRound(terrainFrom(rows), { ...terms, danger: dangerOf(1), dens: placesOf('B') });
  round.miner = newMiner(placesOf('M')[0]);
  round.trail = [round.miner.y * round.terrain.width + round.miner.x];
  Object.assign(state, { round, phase: 'digging' });
  for (const action of actions.split(',')) {
    act(state, action);
    wait(state, ticks);
  }
  const { miner, terrain } = round;
  const signs = [...terrain.cells].map((cell, index) =>
    index === miner.y * terrain.width + miner.x ? 'M' : SIGNS[cell],
  );
  const lines = rows.map((_, y) => signs.slice(y * terrain.width, (y + 1) * terrain.width).join(''));
  return { state, round, picture: lines.join(' ') };
}
