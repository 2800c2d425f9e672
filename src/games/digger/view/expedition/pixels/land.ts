import { contains, type Point } from '../../../../../core/geometry';
import { stoneAt } from '../../../rules/expedition/mine/stones';
import { shrineAt } from '../../../rules/expedition/mine/places';
import { lampReach } from '../../../rules/expedition/mine/light';
import { EFFECT_TICKS } from '../../../rules/expedition/mine/tick';
import type { Mine } from '../../../rules/expedition/state';
import {
  DOOR,
  EARTH,
  EMPTY,
  FIRE,
  GATE,
  MATERIALS,
  indexOf,
  isFirm,
  isRound,
  isSky,
  tileAt,
} from '../../../rules/expedition/tiles';
import type { Easel } from '../../pixels/easel';
import type { Lamp, Land } from '../../pixels/ground/sight';
import type { Stuff, Stuffs } from '../../pixels/ground/stuffs';
import { lampsOf } from '../../pixels/miner';
import { DIM, lightAt } from '../light';
import { GATEPOST, SHRINE_WALL, materialShownAt, stratumAt } from '../sights';

/** These are drawn as figures, in front of a wall. */
const SEE_THROUGH = [EMPTY, FIRE, GATE, DOOR];
/** The light on what is only remembered, and on what is in sight, before the lamp adds to it. */
const REMEMBERED = 0.7;
const IN_SIGHT = 0.78;
/** In tiles. */
const OUTDOOR_REACH = 20;

/** A stone with no open space beside it lies in the ground, and not in a hole of its own. */
function isBedded(mine: Mine, { x, y }: Point): boolean {
  const isClosed = (right: number, down: number): boolean => {
    const tile = tileAt(mine.terrain, { x: x + right, y: y + down });
    return isFirm(tile) || isRound(tile);
  };
  return isClosed(0, -1) && isClosed(0, 1) && isClosed(-1, 0) && isClosed(1, 0) && !stoneAt(mine, { x, y });
}

/** Where a hillside has been dug or has slid away, a back wall against the sky would look like a ridge. */
function isOutdoors({ terrain }: Mine, { x, y }: Point): boolean {
  const seesSky = (right: number, down: number): boolean => {
    for (let step = 1; step <= OUTDOOR_REACH; step++) {
      const at = { x: x + step * right, y: y + step * down };
      if (at.y < 0) return true;
      if (isFirm(tileAt(terrain, at))) return false;
      if (isSky(terrain, at)) return true;
    }
    return false;
  };
  if (isSky(terrain, { x: x - 1, y }) || isSky(terrain, { x: x + 1, y })) return true;
  return seesSky(0, -1) && (seesSky(-1, 0) || seesSky(1, 0));
}

function stuffAt(mine: Mine, stuffs: Stuffs, x: number, y: number): Stuff {
  const { terrain, situations } = mine;
  const at = { x, y };
  const tile = materialShownAt(mine, at);
  if (tile === SHRINE_WALL) return stuffs.called('Temple');
  if (tile === GATEPOST) return stuffs.called('Gatepost');
  if (!SEE_THROUGH.includes(tile) && !isRound(tile)) return stuffs.of(MATERIALS[tile], stratumAt(mine, at));
  if (y < 0 || !terrain.underground[indexOf(terrain, at)]) return stuffs.sky;
  const shrine = shrineAt(mine, at);
  if (shrine) return stuffs.called(shrine.isSolved ? 'Spring' : 'Shrine');
  if (isRound(tile) && isBedded(mine, at)) {
    const bed = stuffAt(mine, stuffs, x, y - 1);
    return bed.isLoose ? bed : stuffs.of(MATERIALS[EARTH], stratumAt(mine, at));
  }
  if (isOutdoors(mine, at)) return stuffs.sky;
  return situations.some((room) => contains(room, at)) ? stuffs.called('Room') : stuffs.wall;
}

export function landOf(mine: Mine, stuffs: Stuffs): Land {
  const shrine = shrineAt(mine, mine.miner);
  return {
    stuffAt: (x, y) => stuffAt(mine, stuffs, x, y),
    lightAt: (x, y) => {
      const light = lightAt(mine, { x, y });
      if (light <= DIM) return light && REMEMBERED;
      const isOutside =
        isSky(mine.terrain, { x, y: y - 1 }) || isSky(mine.terrain, { x, y: y - 2 }) || isSky(mine.terrain, { x, y });
      return isOutside || (shrine && contains(shrine, { x, y })) ? 1 : IN_SIGHT;
    },
  };
}

/** His own, and all that burns. */
export function lampsIn(easel: Easel, mine: Mine): Lamp[] {
  const { miner, fires, shots, effects } = mine;
  const flames = [...fires, ...shots].filter((each) => easel.shows(each));
  const blasts = easel.look.isCalm ? [] : effects.filter(({ kind }) => kind === 'blast');
  return [
    ...lampsOf(easel.placeOf(miner), miner.facing, lampReach(mine) + 1),
    ...flames.map(({ x, y }) => ({ x, y, reach: 2.5, strength: 1.15 })),
    ...blasts.map(({ x, y, age }) => ({ x, y, reach: 6, strength: 1.6 - age / EFFECT_TICKS })),
  ];
}
