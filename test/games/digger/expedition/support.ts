import { createRandom } from '../../../../src/core/random';
import { BotPlayer } from '../../../../src/engine/bot';
import { newSetup } from '../../../../src/engine/game';
import { Run } from '../../../../src/engine/run';
import { digger } from '../../../../src/games/digger';
import { newCreature } from '../../../../src/games/digger/rules/expedition/creatures/basics';
import { abilitiesOf, firstKit } from '../../../../src/games/digger/rules/expedition/kit';
import { newMiner } from '../../../../src/games/digger/rules/expedition/mine/miner';
import { stageOf } from '../../../../src/games/digger/rules/expedition/stages';
import { newMine } from '../../../../src/games/digger/rules/expedition/survey/survey';
import { EARTH, MATERIALS } from '../../../../src/games/digger/rules/expedition/tiles';
import { packsIn } from '../../../support/packs';

export const MAPS = packsIn('landscape')[0].levels;

/** By the number of a tile. */
const SIGNS = '_XoO,.Rs*"cSi$eCk~%LAf#GD';
const CREATURES = { B: 'beetle', b: 'bat', T: 'thief', F: 'salamander' };
const KEYS = { l: 'left', r: 'right', u: 'up', d: 'down', s: 'use', f: 'flint' };

export function journey(given = {}) {
  const run = new Run(digger.game, newSetup(digger.game, { choices: { mode: 'expedition' }, levels: MAPS, ...given }));
  run.loadNow();
  return run;
}

export function wait(run, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    run.step();
    run.loadNow();
  }
}

const isStirring = (run) => run.state.mine.shrines.some((shrine) => shrine.isStirring);

/** Taps a key for each letter, and waits until he has done it. A dot waits for a second. */
export function play(run, letters) {
  for (const letter of letters) {
    if (letter === '.') wait(run, 60);
    else run.act({ seat: 0, name: KEYS[letter] });
    while (run.state.phase === 'digging' && (run.state.mine.miner.busy || isStirring(run))) run.step();
  }
}

export function botPlays(run, isDone, mostSeconds = 900) {
  const player = new BotPlayer(digger.bot);
  const end = run.seconds + mostSeconds;
  while (!run.isOver && !isDone(run.state) && run.seconds < end) {
    run.step([player]);
    run.takeSounds();
    run.loadNow();
  }
}

/** A run that is under way in a mine of plain earth, with the hut out of reach unless it is given. */
export function inEarth({ width, height, kit = {}, stage = 1, hut = { x: -20, y: -20 } }) {
  const cells = new Uint8Array(width * height).fill(EARTH);
  const terrain = { width, height, materials: MATERIALS, cells, underground: cells.map(() => 1) };
  const run = new Run(digger.game, newSetup(digger.game, { choices: { mode: 'expedition' }, levels: MAPS }));
  const mine = newMine({ terrain, hut }, stageOf(stage), createRandom(1));
  mine.kit = { ...firstKit(), ...kit };
  mine.abilities = abilitiesOf(mine.kit);
  mine.hasTrembled = true;
  Object.assign(run.state, { phase: 'digging', mine, kit: { ...mine.kit }, checkpoint: structuredClone(mine) });
  return run;
}

export function placeMiner(mine, at) {
  mine.miner = { ...newMiner(at), air: mine.abilities.airTicks, flints: mine.abilities.flints };
  mine.terrain.cells[at.y * mine.terrain.width + at.x] = 0;
}

/** The same with the mine of a picture, in which `@` is the miner. */
export function inPicture(picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const run = inEarth({ width: rows[0].length, height: rows.length, ...options });
  const { mine } = run.state;
  rows.forEach((row, y) =>
    [...row].forEach((sign, x) => {
      mine.terrain.cells[y * row.length + x] = Math.max(0, SIGNS.indexOf(sign));
      if (sign === '@') placeMiner(mine, { x, y });
      if (sign in CREATURES) mine.creatures.push(newCreature(CREATURES[sign], { x, y }));
    }),
  );
  run.state.checkpoint = structuredClone(mine);
  return run;
}

/** The ground and the miner, as `inPicture` takes them. */
export function pictureOf({ state: { mine } }) {
  const { width, height, cells } = mine.terrain;
  const signs = [...cells].map((tile) => SIGNS[tile]);
  signs[mine.miner.y * width + mine.miner.x] = '@';
  return Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join('')).join(' ');
}
