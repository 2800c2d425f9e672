import { DIRECTIONS, type Direction } from '../../../../engine/controls';
import { isReady, obey } from '../../rules/expedition/mine/miner';
import { tickMine } from '../../rules/expedition/mine/tick';
import type { Mine } from '../../rules/expedition/state';
import { burns, gap, pointOf } from '../../rules/expedition/tiles';

/** It looks this many steps ahead, and then stands for so many ticks. */
const DEPTH = 3;
const STANDING_TICKS = 70;
const PAUSE_TICKS = 10;
/** In tiles. */
const NEAR = 5;

/** A step, or standing still. */
type Choice = Direction | undefined;

/** Only the stones and the ground go on in it, since creatures have answers of their own. */
function copyOf(mine: Mine): Mine {
  const { terrain, miner, stones, fires, fuses, awake, seen, shrines } = mine;
  const copies = <Thing>(things: Thing[]): Thing[] => things.map((thing) => ({ ...thing }));
  return {
    ...mine,
    ...{ finds: [], creatures: [], worms: [], shots: [], effects: [], sounds: [] },
    ...{ news: undefined, queen: undefined, hasTrembled: true },
    terrain: { ...terrain, cells: terrain.cells.slice() },
    seen: seen.slice(),
    miner: { ...miner, bag: [], hasRelic: false, air: mine.abilities.airTicks },
    // No step of these few is to free a key.
    shrines: shrines.map((shrine) => ({ ...shrine, isSolved: shrine.isSolved || shrine.isWild })),
    stones: copies(stones),
    fires: copies(fires),
    fuses: copies(fuses),
    awake: [...awake],
  };
}

function pass(mine: Mine, ticks: number): void {
  for (let tick = 0; tick < ticks || !isReady(mine); tick++) tickMine(mine, () => undefined);
}

function canSurvive(mine: Mine, choice: Choice, depth: number): boolean {
  const next = copyOf(mine);
  if (choice) obey(next, choice);
  pass(next, choice ? 1 : PAUSE_TICKS);
  if (next.miner.hearts < mine.miner.hearts) return false;
  const standing = copyOf(next);
  pass(standing, STANDING_TICKS);
  if (standing.miner.hearts === mine.miner.hearts) return true;
  return depth > 1 && DIRECTIONS.some((way) => canSurvive(next, way, depth - 1));
}

/** Where stones or lava are on the move it plays the next steps through, and takes another if the wanted one ends badly. */
export function safeChoice(mine: Mine, wanted: Choice): Choice {
  const { terrain, miner, stones, awake } = mine;
  const flows = awake.filter((index) => burns(terrain.cells[index])).map((index) => pointOf(terrain, index));
  if (![...stones, ...flows].some((at) => gap(at, miner) <= NEAR)) return wanted;
  const choices: Choice[] = [wanted, undefined, ...DIRECTIONS];
  const safe = choices.findIndex((choice) => canSurvive(mine, choice, choice ? DEPTH : 1));
  return safe < 0 ? wanted : choices[safe];
}
