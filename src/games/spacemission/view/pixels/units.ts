import {
  BLUE_ATTACKER,
  BOSS,
  BROWN_ATTACKER,
  GREEN_UFO,
  MEDIKIT,
  METEOR,
  ORANGE_UFO,
  RED_ATTACKER,
} from '../../rules/level';
import { MEDIKIT_CASE } from './art/foes';
import { METEORS } from './art/rocks';
import { FLYERS, type Flyer } from './flyers';

/** Some boxes are lower than in the arcade mode. */
const SMALLER = 0.86;

/** By the type of a unit. */
export const UNIT_FLYERS: Record<number, Flyer> = {
  [BLUE_ATTACKER]: FLYERS.dart,
  [BROWN_ATTACKER]: { ...FLYERS.claw, size: 0.78 },
  [RED_ATTACKER]: FLYERS.gunner,
  [METEOR]: { ...FLYERS.rock, frames: METEORS },
  [GREEN_UFO]: FLYERS.saucer,
  [ORANGE_UFO]: { ...FLYERS.eye, size: SMALLER },
  [BOSS]: FLYERS.cruiser,
  [MEDIKIT]: { frames: [MEDIKIT_CASE] },
};
