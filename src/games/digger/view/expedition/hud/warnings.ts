import { t, type Values } from '../../../../../text/language';
import { laneOf } from '../../../rules/expedition/creatures/queen';
import { isOpenToPick, wormAtHand } from '../../../rules/expedition/creatures/strikes';
import { isInBlast } from '../../../rules/expedition/mine/fire';
import { puzzleAt } from '../../../rules/expedition/mine/places';
import { wayDown } from '../../../rules/expedition/mine/stones';
import type { Creature, Mine, Stone } from '../../../rules/expedition/state';
import { burns, isAt, isFirm, tileAt } from '../../../rules/expedition/tiles';

/** A danger that needs an answer now: in a word at the miner, and in full. */
interface Warning {
  cry: string;
  text: string;
}

function hangsOverMiner(mine: Mine, stone: Stone): boolean {
  const { terrain, miner } = mine;
  const next = stone.isWobbling ? wayDown(mine, stone) : stone;
  if (!next || next.x !== miner.x || next.y >= miner.y) return false;
  for (let y = next.y + 1; y < miner.y; y++) if (isFirm(tileAt(terrain, { x: miner.x, y }))) return false;
  return true;
}

export function warningOf(mine: Mine, keys: Values): Warning | undefined {
  const { miner, terrain, creatures, fuses, stones, shots, worms } = mine;
  const attacks = (kind: Creature['kind']): Creature[] =>
    creatures.filter((each) => each.kind === kind && each.mood === 'warning');
  const isShotAt = shots.some(({ x, y, way }) => y === miner.y && Math.sign(miner.x - x) === way);
  const isInPuzzle = puzzleAt(mine, miner) !== undefined;
  if (burns(tileAt(terrain, miner))) return { cry: t('Get out!'), text: t('You are burning!') };
  if (fuses.some((fuse) => isInBlast(fuse, miner))) return { cry: t('Run!'), text: t('Get away from the blast!') };
  if (!isInPuzzle && stones.some((stone) => hangsOverMiner(mine, stone)))
    return { cry: t('Step aside!'), text: t('A stone is coming down') };
  if (worms.some((worm) => laneOf(mine, worm).some((at) => isAt(at, miner))))
    return { cry: t('Dodge!'), text: t('The queen charges! Get out of her line!') };
  if (wormAtHand(mine) || creatures.some((each) => isOpenToPick(mine, each)))
    return { cry: t('Strike!'), text: t('Now! {key} strikes', { key: keys.use }) };
  if (worms.some(({ mood, health }) => mood === 'warning' && !health))
    return { cry: t('Run!'), text: t('The worm is about to bite!') };
  if (attacks('beetle').length) return { cry: t('Back off!'), text: t('The beetle is about to bite!') };
  if (isShotAt || attacks('salamander').some(({ y }) => y === miner.y))
    return { cry: t('Dodge!'), text: t('Fire! Leave this row!') };
  return miner.air || isInPuzzle ? undefined : { cry: t('Air!'), text: t('No air is left! Get to fresh air!') };
}
