import { contains } from '../../../../../core/geometry';
import { shrineAt } from '../../../rules/expedition/mine/places';
import { lampReach } from '../../../rules/expedition/mine/light';
import { EFFECT_TICKS } from '../../../rules/expedition/mine/tick';
import type { Mine } from '../../../rules/expedition/state';
import { DOOR, EMPTY, FIRE, GATE, MATERIALS, indexOf, isRound, isSky } from '../../../rules/expedition/tiles';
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
const IN_SIGHT = 0.84;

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
  return situations.some((room) => contains(room, at)) ? stuffs.called('Room') : stuffs.wall(stratumAt(mine, at));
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
