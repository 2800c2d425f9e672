import { scramble } from '../../../../core/random';
import { attribute } from '../../../../video/attributes';
import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREY, LIGHT_RED, MAGENTA, WHITE, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { TextArt } from '../../../../video/text-art';
import type { TextCover } from '../../../view';

const SKY = attribute(BLUE, BLACK);
const STAR = attribute(GREY, BLACK);
const WALLS = [attribute(CYAN, BLACK), attribute(BLUE, BLACK), attribute(GREY, BLACK)];
const WINDOWS = [attribute(BROWN, BLACK), attribute(YELLOW, BLACK), attribute(DARK_GREY, BLACK)];
const KERB = attribute(GREY, BLACK);
const MARKING = attribute(DARK_GREY, BLACK);

const CARS = [CYAN, MAGENTA, GREY, BROWN].map(
  (paint) =>
    new TextArt(
      { p: attribute(paint), i: attribute(BLACK, paint, 'inverse'), w: attribute(WHITE), l: attribute(YELLOW) },
      [' ▄▀▀█▀▄   ', ' pppppp   ', ' /"T"\\_   '],
      ['    -    •', 'iiiiiiiiil'],
      [' O     O  ', ' w     w  '],
    ),
);

const SIGNAL = new TextArt(
  { f: attribute(WHITE, BLACK), r: attribute(LIGHT_RED, BLACK), d: attribute(DARK_GREY, BLACK) },
  ['╔════╗', 'ffffff'],
  ['║▐██▌║', 'frrrrf', '║ ██ ║'],
  ['║ ░░ ║', 'fddddf'],
  ['║ ░░ ║', 'fddddf'],
  ['╚═╗╔═╝', 'ffffff'],
  ['  ║║  ', '  ff  '],
  ['  ║║  ', '  ff  '],
);

const LANE_HEIGHT = 4;
const CAR_PITCH = 12;

function drawSky(pane: Pane, horizon: number): void {
  pane.fill(' ', SKY);
  pane.fill('░', SKY, { x: 0, y: horizon >> 1, width: pane.width, height: horizon - (horizon >> 1) });
  for (let x = 0; x < pane.width; x += 3) pane.put(x, scramble(x, 1) % Math.max(1, horizon), x % 7 ? '·' : '*', STAR);
}

function drawTower(pane: Pane, x: number, windows: number, top: number, horizon: number): void {
  const wall = WALLS[scramble(x, 2) % WALLS.length];
  pane.text(x, top, `┌${'─'.repeat(2 * windows + 1)}┐`, wall);
  for (let y = top + 1; y < horizon; y++) {
    pane.text(x, y, `│${' '.repeat(2 * windows + 1)}│`, wall);
    for (let window = 1; window <= windows; window++) {
      const light = WINDOWS[scramble(x + window, y) % (2 * WINDOWS.length)];
      pane.put(x + 2 * window, y, light ? '■' : '·', light ?? MARKING);
    }
  }
}

function drawSkyline(pane: Pane, horizon: number): void {
  for (let x = -2; x < pane.width;) {
    const windows = 2 + (scramble(x, 3) % 3);
    const top = Math.floor((horizon * (2 + (scramble(x, 4) % 6))) / 10);
    drawTower(pane, x, windows, top, horizon);
    x += 2 * windows + 3 + (scramble(x, 5) % 3);
  }
}

/** A city at dusk, where cars queue at a red light. */
export const cover: TextCover = (pane) => {
  const lanes = Math.max(1, Math.floor(pane.height / 11));
  const horizon = pane.height - 1 - lanes * LANE_HEIGHT;
  const stopLine = Math.floor(0.74 * pane.width);
  drawSky(pane, horizon);
  drawSkyline(pane, horizon);
  for (let lane = 0; lane < lanes; lane++) {
    const y = horizon + 1 + lane * LANE_HEIGHT;
    pane.text(0, y + LANE_HEIGHT - 1, '──   '.repeat(pane.width / 5 + 1), MARKING);
    pane.fill('▒', KERB, { x: stopLine, y, width: 2, height: LANE_HEIGHT });
    for (let x = stopLine - CAR_PITCH - (lane % 3); x > -CAR_PITCH; x -= CAR_PITCH + (scramble(x, y) % 3))
      pane.draw(CARS[scramble(y, x) % CARS.length], x, y);
  }
  for (const y of [horizon, pane.height - 1]) pane.text(0, y, '═'.repeat(pane.width), KERB);
  pane.draw(SIGNAL, stopLine + 1, horizon + 1 - SIGNAL.height);
};
