import { t } from '../../../../text/language';
import { YELLOW } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { unitsLeft, type Battle } from '../../rules/battle';
import { ICONS } from './art/icons';
import { Panel } from './panel';

/** Of more lives than these, the last are told as a number. */
const MOST_SHIPS = 6;
const SHIP_COLUMNS = 2.5;
const SCORE_COLUMNS = 6;
const panel = new Panel();

function drawLives(column: number, lives: number): number {
  const columns = MOST_SHIPS * SHIP_COLUMNS;
  const shown = lives > MOST_SHIPS ? MOST_SHIPS - 2 : MOST_SHIPS;
  panel.display(column, columns);
  for (let ship = 0; ship < shown; ship++) panel.icon(column + SHIP_COLUMNS * ship, ICONS.life, ship < lives);
  if (lives > shown) panel.write(column + SHIP_COLUMNS * shown + 1, `+${lives - shown}`, YELLOW);
  return column + columns + 2;
}

/** The normal mode's status line. */
export function drawPanel(frame: Frame, battle: Battle, level: number, best: string): void {
  panel.begin(frame, battle.ship.autoFire);
  let column = panel.figure(1, t('Score'), String(battle.score).padStart(SCORE_COLUMNS));
  column = panel.figure(column, t('Level'), String(level));
  column = drawLives(column, battle.lives);
  column = panel.figure(column, t('Units left'), String(unitsLeft(battle)).padStart(2));
  panel.figure(column, t('Best'), best);
}
