import { t } from '../../../../../text/language';
import { BLACK, GREY, WHITE, YELLOW } from '../../../../../video/colour';
import type { Frame } from '../../../../../video/frame';
import { LINKS_PER_STEP, chainTicks, isInOverdrive, multiplierOf } from '../../../rules/arcade/chain';
import { GEMS_PER_BOMB } from '../../../rules/arcade/gifts';
import { MOST_POWER, WEAPONS } from '../../../rules/arcade/script';
import type { Stage } from '../../../rules/arcade/stage';
import type { ArcadeState, Chain, Gear, Sortie } from '../../../rules/arcade/state';
import { isCharged } from '../../../rules/arcade/weapons';
import { hasGuns } from '../../../rules/arcade/twists';
import { ICONS } from '../../pixels/art/icons';
import { BLUE, GLASS, ORANGE, STEEL, TEAL } from '../../pixels/palette';
import { Panel } from '../../pixels/panel';
import { TIMER_WIDTH, WIDE, chainLabel, progressOf, scoreText } from '../status';
import { GIFT_PAINTS } from './gift-art';

/** The first column of each display. */
const COLUMNS = { score: 1, chain: 10, weapons: 32, bombs: 59, ships: 67, progress: 76 };
const WEAPON_COLUMNS = 9;
const GEM_LAMPS = 4;
const panel = new Panel();

function drawChain(column: number, chain: Chain): void {
  const isHot = isInOverdrive(chain);
  const paint = isHot ? ORANGE : GLASS;
  const timer = column + 9;
  panel.display(column, timer + TIMER_WIDTH - column);
  panel.write(column, `x${multiplierOf(chain)}`, chain.links ? WHITE : GREY);
  panel.lamps(column + 2.75, chain.links % LINKS_PER_STEP, LINKS_PER_STEP, paint);
  panel.gauge(timer, TIMER_WIDTH, chain.links && chain.ticksLeft / chainTicks(chain), paint);
  panel.write(timer, chainLabel(chain), chain.links ? WHITE : GREY);
}

/** Each has its key, its picture and its power. The chosen one is lit from behind, and so is the key of a charged one. */
function drawWeapons(frame: Frame, sortie: Sortie): void {
  const { weapon: chosen, power } = sortie.gear;
  WEAPONS.forEach((weapon, index) => {
    const column = COLUMNS.weapons + WEAPON_COLUMNS * index;
    const paint = GIFT_PAINTS[weapon];
    const isChosen = weapon === chosen;
    const atRest = { fg: isChosen ? WHITE : GREY };
    panel.display(column, WEAPON_COLUMNS - 1.75, isChosen ? BLUE[2] : undefined);
    frame.text(column, 0, String(index + 1), isCharged(sortie, weapon) ? { fg: BLACK, bg: paint[5] } : atRest);
    panel.icon(column + 1.25, ICONS[weapon], power[weapon] > 0);
    panel.lamps(column + 3.75, power[weapon], MOST_POWER, isChosen ? paint : STEEL);
  });
}

function drawStores({ bombs, gems, ships, hasShield }: Gear): void {
  panel.display(COLUMNS.bombs, 6.25);
  panel.icon(COLUMNS.bombs - 0.5, ICONS.bomb);
  panel.write(COLUMNS.bombs + 2, String(bombs), WHITE);
  panel.lamps(COLUMNS.bombs + 3.5, Math.ceil((GEM_LAMPS * gems) / GEMS_PER_BOMB), GEM_LAMPS, TEAL);
  panel.display(COLUMNS.ships, 6.25);
  panel.icon(COLUMNS.ships, ICONS.life);
  panel.write(COLUMNS.ships + 3, String(ships), WHITE);
  panel.icon(COLUMNS.ships + 4.25, ICONS.shield, hasShield);
}

function drawProgress(frame: Frame, state: ArcadeState, stage: Stage): void {
  const column = panel.figure(COLUMNS.progress, t('Level'), String(state.level));
  const columns = frame.width - 7 - column;
  panel.display(column, columns);
  panel.gauge(column, columns, progressOf(state, stage), GLASS);
}

/** The arcade mode's status line. */
export function drawPanel(frame: Frame, state: ArcadeState, stage: Stage): void {
  const { sortie } = state;
  const score = scoreText(state);
  panel.begin(frame, sortie.ship.autoFire && hasGuns(sortie));
  panel.display(COLUMNS.score, score.length);
  panel.write(COLUMNS.score, score, YELLOW);
  drawChain(COLUMNS.chain, sortie.chain);
  if (hasGuns(sortie)) drawWeapons(frame, sortie);
  drawStores(sortie.gear);
  if (frame.width >= WIDE && !sortie.twist) drawProgress(frame, state, stage);
}
