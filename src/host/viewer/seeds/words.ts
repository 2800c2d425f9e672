import { named, t } from '../../../text/language';
import { percent } from '../legend';
import type { Order } from './order';
import { FEWEST_TO_JUDGE } from './spread';
import type { Entry, Finding, Survey } from './survey';

/** For a caption. */
export function inBrief({ oddity, spread }: Finding): string {
  const name = named(spread.material.name);
  if (oddity === 'missing') return t('no {name}', { name });
  if (oddity === 'rare') return t('has {name}', { name });
  return `${name} ${oddity === 'less' ? '↓' : '↑'}`;
}

function inFull({ oddity, share, spread }: Finding): string {
  const values = { name: named(spread.material.name), share: percent(share), usual: percent(spread.middle) };
  if (oddity === 'missing') return t('no {name} (usually {usual})', values);
  if (oddity === 'rare') return t('{share} {name}, which most variants lack', values);
  if (oddity === 'less') return t('little {name} ({share}, usually {usual})', values);
  return t('much {name} ({share}, usually {usual})', values);
}

/** Whether a seed stands out, and why. */
export function verdictOn(survey: Survey, entry: Entry): string {
  const { seed, error, shares } = entry;
  const reasons = survey.findingsOf(entry).map(inFull).join('; ');
  if (error) return t('Variant {seed} gives no map: {error}', { seed, error });
  if (survey.fault) return t('No more variants are rendered, because {cause}.', { cause: survey.fault });
  if (!shares || survey.done < FEWEST_TO_JUDGE) return t('The variants are being rendered.');
  return reasons
    ? t('Variant {seed} stands out: {reasons}.', { seed, reasons })
    : t('Variant {seed} has the usual shares.', { seed });
}

/** For a map that is the same with every seed so far. */
export function allAlike({ map, done, isBusy }: Survey): string {
  if (map.painting) return t('This map has no variants, because it is painted.');
  if (isBusy) return t('The first {count} variants give the same map, pixel for pixel.', { count: done });
  return t('This map has no variants: all {count} tries give the same pixels.', { count: done });
}

export function orderName(order: Order): string {
  const name = order.by === 'share' ? named(order.material) : { seed: t('Variant'), oddness: t('Oddest') }[order.by];
  const isFalling = (order.by === 'oddness') !== Boolean(order.isReversed);
  return `${name} ${isFalling ? '↓' : '↑'}`;
}
