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
import { MEDIKIT_FIGURE, METEOR_FIGURE } from './art';
import type { Figure } from './figure';
import { DART, GUNSHIP, JAWS, MOTHERSHIP, ORB, SAUCER } from './foes';

/** By the type of a unit. */
export const UNIT_FIGURES: Record<number, Figure> = {
  [BLUE_ATTACKER]: DART,
  [BROWN_ATTACKER]: JAWS,
  [RED_ATTACKER]: GUNSHIP,
  [METEOR]: METEOR_FIGURE,
  [GREEN_UFO]: SAUCER,
  [ORANGE_UFO]: ORB,
  [BOSS]: MOTHERSHIP,
  [MEDIKIT]: MEDIKIT_FIGURE,
};
