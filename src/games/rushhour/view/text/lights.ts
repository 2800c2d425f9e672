import type { Point, Rect } from '../../../../core/geometry';
import { t } from '../../../../text/language';
import { attribute, type Attribute } from '../../../../video/attributes';
import { BLACK, BROWN, GREEN, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { LEFT, RIGHT, UP, beside } from '../../rules/level';
import { pointOf } from '../../rules/network';
import type { RushState } from '../../rules/rules';
import { lampFor, type Lamp } from '../lights';
import type { TextCamera } from './camera';

const ARROWS = '→↑←↓';
/** By heading. Cars are the solid things in mono, so a bar is a double line there. */
const BARS = '▌▄▐▀';
const THIN_BARS = '║═║═';

const GLOWS: Record<Lamp, Attribute> = {
  red: attribute(LIGHT_RED, BLACK),
  amber: attribute(YELLOW, BLACK, 'normal'),
  green: attribute(LIGHT_GREEN, BLACK),
};
/** Only for words, since a small plate would look like a car. */
const PLATES: Record<Lamp, Attribute> = {
  red: attribute(WHITE, RED),
  amber: attribute(YELLOW, BROWN),
  green: attribute(WHITE, GREEN),
};

/** The line or the column of a slot at which a car with this heading comes in. */
function firstEdge(slot: Rect, heading: number): Rect {
  if (heading % 2) return { ...slot, y: slot.y + (heading === UP ? slot.height - 1 : 0), height: 1 };
  return { ...slot, x: slot.x + (heading === LEFT ? slot.width - 1 : 0), width: 1 };
}

/** In a lane's first slot of the crossing: arrows that lead on, or a bar. */
function drawLight(pane: Pane, slot: Rect, heading: number, lamp: Lamp): void {
  const bars = pane.isMono || pane.isPlain ? THIN_BARS : BARS;
  const edge = firstEdge(slot, heading);
  if (lamp !== 'green') return pane.fill(bars[heading], GLOWS[lamp], edge);
  // Two columns of arrows are as thick as one line of them.
  const arrows = heading % 2 ? edge : { ...edge, x: edge.x - Number(heading === LEFT), width: 2 };
  pane.fill(ARROWS[heading], GLOWS.green, arrows);
}

function signalText(lamp: Lamp, heading: number, hasWords: boolean): string {
  const arrow = ARROWS[heading];
  if (lamp === 'red') return hasWords ? t('STOP') : 'X';
  if (lamp === 'amber') return hasWords ? t('WAIT') : '•';
  return hasWords ? t('GO {arrow}', { arrow }) : arrow;
}

/** On the corner to the drivers' right. */
function signalPlace({ x, y, width, height }: Rect, heading: number, length: number): Point {
  const isRight = heading === UP || heading === LEFT;
  const isLow = heading === UP || heading === RIGHT;
  return { x: isRight ? x + width : x - length, y: isLow ? y + height : y - 1 };
}

/** Cars hide what is on the street, so each lane also has a signal. Those at a cursor are in words, where there is room. */
export function drawLights(pane: Pane, camera: TextCamera, { traffic, cursors }: RushState): void {
  const { network, lights } = traffic;
  for (const { cells, lastHeading: heading, crossing } of network.lanes) {
    if (crossing === undefined) continue;
    const lamp = lampFor(lights[crossing], heading);
    const hasWords = camera.isRoomy && cursors.includes(crossing);
    const text = signalText(lamp, heading, hasWords);
    const { x, y } = signalPlace(camera.blockRect(network.crossings[crossing]), heading, text.length);
    drawLight(pane, camera.slotRect(beside(pointOf(cells.at(-1)!), heading)), heading, lamp);
    pane.text(x, y, text, hasWords ? PLATES[lamp] : GLOWS[lamp]);
  }
}
