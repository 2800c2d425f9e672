import { plural, t } from '../../../text/language';

// What both layers say about the moment at which the bot's screen was fullest.

export function busiestVerdict(crowd: number): string {
  return plural(
    'At most {count} foe or enemy shot was on screen at once.',
    'At most {count} foes and enemy shots were on screen at once.',
    crowd,
  );
}

export function busiestMark(): string {
  return t('The screen was fullest when the ship was here.');
}
