import { t } from '../../../../../text/language';
import { abilitiesOf, strokesFor, type Abilities, type Gear, type Kit } from '../../../rules/expedition/kit';
import { BRICK, CRYSTAL, ORE, ROCK } from '../../../rules/expedition/tiles';
import { TICKS_PER_SECOND } from '../../../rules/round';
import { tileName } from '../names';

const HARD_TILES = [ROCK, ORE, CRYSTAL, BRICK];

/** What each ability is like once it has got better. */
const gains = (old: Abilities, now: Abilities): Record<keyof Abilities, string> => ({
  againstArmour: now.againstArmour === 'kills' ? t('Kills rearing beetles.') : t('Flips rearing beetles.'),
  strokeTicks: t('Is quicker.'),
  lampReach: t('Shines {now} tiles far, not {old}.', { now: now.lampReach, old: old.lampReach }),
  showsHiddenFinds: t('Shows hidden fossils.'),
  showsTreasure: t('Treasure glints in the dark.'),
  dazzlesBats: t('Dazzles bats.'),
  bagPlaces: t('Holds {now} pieces, not {old}.', { now: now.bagPlaces, old: old.bagPlaces }),
  isBagLocked: t('Kobolds get only the cheapest.'),
  hasMagnet: t('Pulls in finds from around you.'),
  airTicks: t('{now} seconds of air, not {old}.', {
    now: now.airTicks / TICKS_PER_SECOND,
    old: old.airTicks / TICKS_PER_SECOND,
  }),
  breathesUnderWater: t('Diving costs no extra air.'),
  isHeatproof: t('Heat hurts more slowly.'),
  flints: t('Holds {now} flints, not {old}.', { now: now.flints, old: old.flints }),
  hasTrigger: t('You choose when they go off.'),
  blastReach: t('The blast is much wider.'),
});

/** What the next grade of a piece of gear changes. */
export function benefitOf(gear: Gear, kit: Kit): string {
  const better = { ...kit, [gear]: kit[gear] + 1 };
  const old = abilitiesOf(kit);
  const now = abilitiesOf(better);
  const opened = HARD_TILES.filter((tile) => strokesFor(tile, better) && !strokesFor(tile, kit));
  const digs = opened.length ? [t('Digs: {materials}.', { materials: opened.map(tileName).join(', ') })] : [];
  const changed = Object.entries(gains(old, now)).filter(
    ([name]) => old[name as keyof Abilities] !== now[name as keyof Abilities],
  );
  return [...digs, ...changed.map(([, text]) => text)].join(' ');
}
