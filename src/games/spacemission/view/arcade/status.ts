import { t, translated } from '../../../../text/language';
import { textWidth } from '../../../../text/width';
import {
  BLACK,
  BROWN,
  CYAN,
  DARK_GREY,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  WHITE,
  YELLOW,
} from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { drawFigures, drawGauge, drawStatusLine } from '../../../../video/status';
import { LINKS_PER_STEP, chainTicks, isInOverdrive, multiplierOf } from '../../rules/arcade/chain';
import { GEMS_PER_BOMB } from '../../rules/arcade/gifts';
import { scoreOf } from '../../rules/arcade/rules';
import { WEAPONS } from '../../rules/arcade/script';
import type { Stage } from '../../rules/arcade/stage';
import type { ArcadeState, Chain, Gear, Sortie } from '../../rules/arcade/state';
import { isCharged } from '../../rules/arcade/weapons';
import { hasGuns } from '../../rules/arcade/twists';
import { chargeLight } from './charges';
import { GIFTS } from './names';

// Each part has a fixed width, so that nothing jumps about, and returns the column after it.

const SCORE_WIDTH = 7;
const GEM_GAUGE_WIDTH = 3;
export const TIMER_WIDTH = 11;
const AUTO = 'AUTO';
/** From this width on there is room for the way through the level. */
export const WIDE = 110;

export function scoreText(state: ArcadeState): string {
  return String(scoreOf(state)).padStart(SCORE_WIDTH, '0');
}

export function chainLabel(chain: Chain): string {
  const word = isInOverdrive(chain) ? t('OVERDRIVE') : t('CHAIN');
  return word.padStart((TIMER_WIDTH + word.length) >> 1).padEnd(TIMER_WIDTH);
}

export function progressOf({ sortie }: ArcadeState, { events }: Stage): number {
  return sortie.distance / (events.at(-1)?.x || 1);
}

function drawShips(frame: Frame, x: number, { ships, hasShield }: Gear): number {
  const shield = t('Shield');
  x = frame.text(x, 0, `♥${ships} `, { fg: LIGHT_RED });
  if (hasShield) return frame.text(x, 0, shield, { fg: LIGHT_CYAN });
  return frame.text(x, 0, '-'.repeat(textWidth(shield)), { fg: DARK_GREY });
}

function drawBombs(frame: Frame, x: number, { bombs, gems }: Gear): number {
  x = frame.text(x, 0, `${t('Bombs')} `, { fg: GREY });
  x = frame.text(x, 0, String(bombs), { fg: WHITE });
  drawGauge(frame, x, 0, GEM_GAUGE_WIDTH, gems / GEMS_PER_BOMB, YELLOW);
  return x + GEM_GAUGE_WIDTH;
}

/** The chosen one is spelt out, and the others have only their initials, which light up when they are charged. */
function drawWeapons(frame: Frame, x: number, sortie: Sortie): number {
  const { weapon: chosen, power } = sortie.gear;
  const names = WEAPONS.map((weapon) => translated(GIFTS[weapon].name));
  const longest = Math.max(...names.map(textWidth));
  WEAPONS.forEach((weapon, index) => {
    const name = names[index];
    const text = weapon === chosen ? `[${name.padEnd(longest)} ${power[weapon]}]` : `${name[0]}${power[weapon] || '-'}`;
    const otherColour = power[weapon] ? GREY : DARK_GREY;
    const atRest = { fg: weapon === chosen ? WHITE : otherColour };
    x = frame.text(x, 0, text, isCharged(sortie, weapon) ? chargeLight(weapon, frame.look) : atRest) + 1;
  });
  return x - 1;
}

/** The multiplier, the links towards the next one, and a label whose background runs out with the time. */
function drawChain(frame: Frame, x: number, chain: Chain): number {
  const isHot = isInOverdrive(chain);
  const fg = isHot ? YELLOW : LIGHT_CYAN;
  const lit = isHot ? { fg: frame.look.kind === 'text' ? YELLOW : WHITE, bg: BROWN } : { fg: BLACK, bg: CYAN };
  const links = chain.links % LINKS_PER_STEP;
  x = frame.text(x, 0, `x${multiplierOf(chain)} `, { fg: chain.links ? WHITE : GREY });
  x = frame.text(x, 0, '♦'.repeat(links), { fg });
  x = frame.text(x, 0, '·'.repeat(LINKS_PER_STEP - links), { fg: GREY }) + 1;
  const label = chainLabel(chain);
  const left = chain.links && Math.ceil((TIMER_WIDTH * chain.ticksLeft) / chainTicks(chain));
  x = frame.text(x, 0, label.slice(0, left), lit);
  return frame.text(x, 0, label.slice(left), { fg: chain.links ? fg : GREY });
}

function drawProgress(frame: Frame, x: number, state: ArcadeState, stage: Stage): void {
  x = drawFigures(frame, x, 0, { [t('Level')]: state.level });
  const width = Math.min(40, frame.width - AUTO.length - 3 - x);
  drawGauge(frame, x, 0, width, progressOf(state, stage), GREY);
}

export function drawStatus(frame: Frame, state: ArcadeState, stage: Stage): void {
  const { gear, chain, ship } = state.sortie;
  const gap = frame.width >= WIDE ? 3 : 1;
  drawStatusLine(frame, 0, frame.look.colours);
  let x = frame.text(1, 0, scoreText(state), { fg: YELLOW });
  x = drawChain(frame, x + gap + 1, chain);
  if (hasGuns(state.sortie)) x = drawWeapons(frame, x + gap, state.sortie);
  x = drawBombs(frame, x + gap + 1, gear);
  x = drawShips(frame, x + gap + 1, gear);
  if (frame.width >= WIDE && !state.sortie.twist) drawProgress(frame, x + gap, state, stage);
  if (ship.autoFire && hasGuns(state.sortie)) frame.text(frame.width - AUTO.length - 1, 0, AUTO, { fg: LIGHT_GREEN });
}
