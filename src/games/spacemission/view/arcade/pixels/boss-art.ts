import type { PartName } from '../../../rules/arcade/state';
import { HIVE_CORE, HIVE_PLATE, SERPENT_BODY, SERPENT_HEAD } from './beasts';
import type { Forms } from './boss-parts';
import {
  KEEPER_CORE,
  KEEPER_GUN,
  KEEPER_HULL,
  MOTHER_CANNON,
  MOTHER_HEART,
  MOTHER_HULL,
  MOTHER_TURRET,
  TWIN,
} from './warships';

export const PART_FLYERS: Record<PartName, Forms> = {
  'keeper-hull': KEEPER_HULL,
  'keeper-gun': KEEPER_GUN,
  'keeper-core': KEEPER_CORE,
  'serpent-head': SERPENT_HEAD,
  'serpent-body': SERPENT_BODY,
  twin: TWIN,
  'hive-core': HIVE_CORE,
  'hive-plate': HIVE_PLATE,
  'mother-hull': MOTHER_HULL,
  'mother-turret': MOTHER_TURRET,
  'mother-cannon': MOTHER_CANNON,
  'mother-heart': MOTHER_HEART,
};
