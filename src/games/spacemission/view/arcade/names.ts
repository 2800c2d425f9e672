import { phrase } from '../../../../text/language';
import { LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import type { BossName, GiftName } from '../../rules/arcade/script';

/** A weapon's name starts with the letter on its capsule in blocks and text, in every language. */
export const GIFTS: Record<GiftName, { name: string; colour: Colour }> = {
  fan: { name: phrase('Fan'), colour: YELLOW },
  lance: { name: phrase('Lance'), colour: LIGHT_CYAN },
  seeker: { name: phrase('Seeker'), colour: LIGHT_GREEN },
  drone: { name: phrase('Drone'), colour: WHITE },
  shield: { name: phrase('Shield'), colour: LIGHT_BLUE },
  bomb: { name: phrase('Bomb'), colour: LIGHT_RED },
  life: { name: phrase('Extra ship'), colour: LIGHT_RED },
};

export const BOSS_TITLES: Record<BossName, string> = {
  gatekeeper: phrase('The Gatekeeper'),
  serpent: phrase('The Serpent'),
  twins: phrase('The Twins'),
  hive: phrase('The Hive'),
  mothership: phrase('The Mothership'),
};
