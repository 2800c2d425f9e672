import type { Point, Rect, Size } from '../../../core/geometry';
import { t } from '../../../text/language';
import { attribute, type Attribute } from '../../../video/attributes';
import { BLACK, DARK_GREY, GREY, LIGHT_GREEN, LIGHT_RED, YELLOW } from '../../../video/colour';
import { isLit } from '../../../video/look';
import type { Pane } from '../../../video/pane';
import { TextArt } from '../../../video/text-art';
import { LEFT, RIGHT, UP } from '../rules/level';
import type { RushState } from '../rules/state';
import { detourHeading, turnsOnRed } from '../rules/twists';
import { lampFor, type Lamp } from './lights';
import { ALARM } from './notices/label';
import { BELL_TICKS } from './notices/trains';
import type { Projection } from './projection';
import { ARROW_GLYPHS } from './ways/arrows';

export const GLOWS: Record<Lamp, Attribute> = {
  red: attribute(LIGHT_RED, BLACK),
  amber: attribute(YELLOW, BLACK),
  green: attribute(LIGHT_GREEN, BLACK),
};

const METAL = { h: attribute(GREY, BLACK), o: attribute(DARK_GREY, BLACK) };
/** From the smallest, which is a bare lamp. */
const HOUSINGS = [
  new TextArt(METAL, ['○', 'o']),
  new TextArt(METAL, ['┌○┐', 'hoh', '[.]'], ['└○┘', 'hoh', '[.]']),
  new TextArt(METAL, ['┌○┐', 'hoh', '[.]'], ['│○│', 'hoh', '[.]'], ['└○┘', 'hoh', '[.]']),
];

/** Green is an arrow, and without colours amber is hollow. */
function lampGlyph({ look, isMono, isPlain }: Pane, lamp: Lamp, heading: number): string {
  if (lamp === 'green') return ARROW_GLYPHS[heading];
  if (look.kind === 'blocks') return '●';
  if (lamp === 'amber' && (isMono || isPlain)) return 'o';
  return isPlain ? 'O' : '•';
}

function wordFor(lamp: Lamp): string {
  if (lamp === 'red') return t('STOP');
  return lamp === 'amber' ? t('WAIT') : t('GO');
}

function isOnTheRight(heading: number): boolean {
  return heading === UP || heading === LEFT;
}

/** On the corner of a crossing that is to the drivers' right. */
function signalPlace(crossing: Rect, heading: number, { width, height }: Size): Point {
  const isLow = heading === UP || heading === RIGHT;
  return {
    x: crossing.x + (isOnTheRight(heading) ? crossing.width : -width),
    y: crossing.y + (isLow ? crossing.height : -height),
  };
}

/** A level crossing has a cross in place of a light, since nobody can switch it. */
function drawRailSign(pane: Pane, { x, y }: Point, lamp: Lamp, clock: number): void {
  const warning = isLit(pane.look, clock, BELL_TICKS) ? ALARM : GLOWS.red;
  pane.put(x, y, 'X', lamp === 'red' ? warning : METAL.h);
}

/** One traffic light for each lane. Those at a cursor are a size larger, and in a roomy text picture they have words. */
export function drawSignals(pane: Pane, camera: Projection, { traffic, cursors, clock }: RushState): void {
  const { network, lights } = traffic;
  for (const { lastHeading: heading, crossing } of network.lanes) {
    if (crossing === undefined || network.crossings[crossing].kind === 'roundabout') continue;
    const lamp = lampFor(lights[crossing], heading);
    const block = camera.blockRect(network.crossings[crossing]);
    if (network.crossings[crossing].kind === 'rails') {
      drawRailSign(pane, signalPlace(block, heading, HOUSINGS[0]), lamp, clock);
      continue;
    }
    const isAtCursor = cursors.includes(crossing);
    const housing = HOUSINGS[Number(camera.isRoomy) + Number(isAtCursor)];
    const { x, y } = signalPlace(block, heading, housing);
    const line = y + { red: 0, amber: housing.height >> 1, green: housing.height - 1 }[lamp];
    pane.draw(housing, x, y);
    const isTurning = lamp === 'red' && turnsOnRed(traffic);
    const glyph = isTurning
      ? ARROW_GLYPHS[detourHeading(heading, lights[crossing].axis)]
      : lampGlyph(pane, lamp, heading);
    pane.put(x + (housing.width >> 1), line, glyph, GLOWS[lamp]);
    if (!isAtCursor || !camera.isRoomy || pane.look.kind === 'blocks') continue;
    const word = isTurning ? t('TURN') : wordFor(lamp);
    pane.text(isOnTheRight(heading) ? x + housing.width : x - word.length, line, word, GLOWS[lamp]);
  }
}
