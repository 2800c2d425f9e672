import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import type { Occasion } from '../../../../engine/bot';
import { t } from '../../../../text/language';
import type { Spot } from '../../../editing-grid';
import { ARENA, touch } from '../../rules/arcade/field';
import { fenceOf } from '../../rules/arcade/foes';
import { coreOf } from '../../rules/arcade/pilot';
import { FOE_NAMES, type FoeName } from '../../rules/arcade/script';
import type { Stage } from '../../rules/arcade/stage';
import type { Foe, Sortie } from '../../rules/arcade/state';
import { slabTouching, touchesRock, type Terrain } from '../../rules/arcade/terrain';
import { busiestMark } from '../busiest';
import { ROWS, nearestPlace } from '../places';
import { rowOf } from './flight';
import { handlesOf } from './handles';
import { nameOf } from './names';

/** The foes have moved on since the ship was lost. */
function rammedIn({ foes, ship }: Sortie): Foe | undefined {
  return foes.find((foe) => {
    const before = { ...foe, x: foe.x - foe.velocity.x, y: foe.y - foe.velocity.y };
    return touch(coreOf(ship), foe.kind === 'gate' ? fenceOf(before) : before);
  });
}

/** A wreck wipes out the bullets and rays, and may take the foe with it. Then there is no telling. */
function causeOfLoss(sortie: Sortie, terrain: Terrain): string {
  const core = coreOf(sortie.ship);
  if (slabTouching(terrain, sortie.distance, core)) return t('The ship ran into this slab.');
  if (touchesRock(terrain, sortie.distance, core)) return t('The ship ran into the rock here.');
  const kind = rammedIn(sortie)?.kind;
  const foe = (kind === 'pebble' ? 'rock' : kind) as FoeName;
  if (FOE_NAMES.includes(foe)) return t('The ship ran into a foe here: {name}.', { name: nameOf(foe) });
  return t('The ship was hit here.');
}

function shipPlace({ ship, distance }: Sortie): Point {
  const core = coreOf(ship);
  const { x } = nearestPlace({ x: Math.max(0, distance - ARENA.width + core.x), y: 0 });
  return { x, y: clamp(Math.floor(rowOf(core.y)), 0, ROWS - 1) };
}

function textFor(sortie: Sortie, terrain: Terrain, occasion: Occasion): string {
  if (occasion === 'closest call') return busiestMark();
  if (occasion === 'shield') return t('Shield lost. {cause}', { cause: causeOfLoss(sortie, terrain) });
  const isLost = sortie.absence > 0;
  if (!sortie.boss) return isLost ? causeOfLoss(sortie, terrain) : t('The bot got no further than this.');
  const name = nameOf(sortie.boss.name);
  return isLost
    ? t('The ship was lost in the fight with this boss: {name}.', { name })
    : t('The bot did not get past this: {name}.', { name });
}

/** It lies where the ship is, or on the boss that it is fighting. */
export function arcadeSpot(sortie: Sortie, { events, terrain }: Stage, occasion: Occasion): Spot {
  const place = sortie.boss ? handlesOf({ event: events[sortie.nextEvent - 1], line: -1 })[0].place : shipPlace(sortie);
  return { place, text: textFor(sortie, terrain, occasion) };
}
