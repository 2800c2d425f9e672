import { hurt, move, moverAt, show } from '../mine/basics';
import { ignite } from '../mine/fire';
import { cellAt } from '../../terrain';
import type { Creature, Mine, Shot } from '../state';
import { EMPTY, isAt, tileAt } from '../tiles';
import { become, warn } from './basics';
import { kill } from './hits';

export const SIGHT = 9;
const WATCH_TICKS = 6;
const RELOAD_TICKS = 50;
const SHOT_TICKS = 5;

function seesMiner({ terrain, miner }: Mine, { x, y }: Creature): boolean {
  const side = Math.sign(miner.x - x);
  if (miner.y !== y || Math.abs(miner.x - x) > SIGHT) return false;
  for (let column = x + side; column !== miner.x; column += side)
    if (cellAt(terrain, column, y) !== EMPTY) return false;
  return true;
}

/** It stays where it is, and spits fire along its row. */
export function tickSalamander(mine: Mine, salamander: Creature): void {
  if (salamander.mood === 'warning') {
    mine.shots.push({ ...moverAt(salamander), way: salamander.facing });
    mine.sounds.push('flame');
    become(salamander, 'idle', RELOAD_TICKS);
  } else if (seesMiner(mine, salamander)) warn(mine, salamander);
  else become(salamander, 'idle', WATCH_TICKS);
}

/** Returns whether it flies on. It lights what it hits, and roasts other creatures. */
function tickShot(mine: Mine, shot: Shot): boolean {
  if (isAt(shot, mine.miner)) {
    hurt(mine, 'salamander');
    return false;
  }
  if (--shot.busy > 0) return true;
  move(shot, { x: shot.x + shot.way, y: shot.y }, SHOT_TICKS);
  const victim = mine.creatures.find((each) => each.kind !== 'salamander' && isAt(each, shot));
  if (!victim && tileAt(mine.terrain, shot) === EMPTY) return true;
  if (victim) kill(mine, victim, true);
  ignite(mine, shot);
  show(mine, 'steam', shot.came);
  return false;
}

export function tickShots(mine: Mine): void {
  if (mine.shots.length) mine.shots = mine.shots.filter((shot) => tickShot(mine, shot));
}
