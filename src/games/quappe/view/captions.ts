import { phrase, t, translated } from '../../../text/language';
import { BLACK, GREY, RED, WHITE } from '../../../video/colour';
import type { Style } from '../../../video/frame';
import type { Look } from '../../../video/look';
import type { Death } from '../rules/hazards';
import { playerOf, type Earning, type QuappeState } from '../rules/rules';

/** For bad news that is written over the field. */
export function alarmStyle({ colours }: Look): Style {
  return colours === 'mono' ? { fg: BLACK, bg: GREY } : { fg: WHITE, bg: RED };
}

export const DEATH_TEXTS: Record<Death, string> = {
  'red-car': phrase('Run over by a red car'),
  'white-car': phrase('Run over by a white car'),
  'blue-car': phrase('Run over by a blue car'),
  lorry: phrase('Run over by a lorry'),
  'small-car': phrase('Run over by a small car'),
  water: phrase('Drowned in the river'),
  turtle: phrase('The turtle dived'),
  mouth: phrase('Eaten by a crocodile'),
  snake: phrase('Bitten by a snake'),
  otter: phrase('Caught by the otter'),
  lurker: phrase('A crocodile was waiting at home'),
  occupied: phrase('That home is taken'),
  bank: phrase('Jumped into the bank'),
  edge: phrase('Carried off the edge'),
  clock: phrase('Out of time'),
  tar: phrase('Stuck in the hot tar'),
  rammed: phrase('Knocked out while swimming'),
};

const COLOURED_CARS: Death[] = ['red-car', 'white-car', 'blue-car'];

/** In pixels each kind of car comes in several colours, so none is named there, or where the look is not known. */
export function deathCaption(death: Death, look?: Look): string {
  const isColourSure = look !== undefined && look.kind !== 'pixels';
  if (!isColourSure && COLOURED_CARS.includes(death)) return t('Run over by a car');
  return translated(DEATH_TEXTS[death]);
}

export const EARNING_TEXTS: Record<Earning[0], string> = {
  row: phrase('Row'),
  home: phrase('Home|#reached'),
  second: phrase('Time'),
  fly: phrase('Fly'),
  girl: phrase('Girl'),
  chain: phrase('Chain|#of frogs'),
  allHomes: phrase('All five'),
};

export function areEarningsShown(state: QuappeState): boolean {
  const { caption, frog, outcome } = state;
  if (!caption.earnings?.length || !caption.ticks || caption.about === 'level') return false;
  return !frog.death && outcome === 'playing' && playerOf(state).world.homes.includes(null);
}
