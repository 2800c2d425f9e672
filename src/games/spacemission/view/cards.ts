import { named, t, translated } from '../../../text/language';
import { shortened } from '../../../text/width';
import type { Card } from '../../../video/card';
import type { Marks } from '../../medals';
import type { Ending, ViewContext } from '../../view';
import type { Level } from '../rules/level';
import { RANDOM_LEVEL_NAME } from '../rules/random-level';

// What all modes announce in the same way.

export const CARD_LINE_WIDTH = 44;

/** `advice` are lines to follow the level's name and author. */
export function briefingCard(level: number, { name, author }: Level, marks: Marks, advice: string[] = []): Card {
  const credits = [
    name === `Level ${level}` ? '' : name === RANDOM_LEVEL_NAME ? translated(name) : named(name),
    author && t('by {author}', { author }),
  ];
  const lines = credits.filter(Boolean).map((line) => shortened(line, CARD_LINE_WIDTH));
  return { headline: t('Ready'), title: t('Level {level}', { level }), lines: [...lines, ...advice], marks };
}

export function wreckedCard({ keysFor }: Pick<ViewContext, 'keysFor'>, hasCheckpoint = false): Card {
  const key = keysFor('retry')[0];
  const lines = [
    hasCheckpoint
      ? t('{key}: go on from the checkpoint, for silver at best', { key })
      : t('{key}: try the level again, for silver at best', { key }),
    t('{key}: end the run with this score', { key: keysFor('give-up')[0] }),
  ];
  return { headline: t('Mayday'), title: t('Your ship is lost'), mood: 'bad', lines };
}

export function lostEnding(tally: Ending['tally']): Ending {
  return { headline: t('Lost'), story: t('Your last signal fades among the stars.'), tally };
}
