import type { Rect } from '../../../core/geometry';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { LIGHT_RED, RED, WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { ink } from '../../../video/ink';
import type { Camera } from './camera';
import { DOWN, LEFT, RIGHT, UP } from '../rules/level';
import { pointOf } from '../rules/network';
import { carsToJam, isNearJam, type RushState } from '../rules/rules';
import type { Traffic } from '../rules/traffic';

const GLOW = ink(0xf02018, LIGHT_RED, WHITE);
const STREET = ink(0x901820, RED);

/** Whether the alarm's light is on. It beats faster with each car. */
function isLit({ traffic, clock }: RushState): boolean {
  const period = 12 + 8 * Math.max(1, carsToJam(traffic));
  return clock % period < period / 2;
}

function worstEntry({ waiting }: Traffic): number {
  return waiting.indexOf(Math.max(...waiting));
}

/** Reddens the street that is about to jam, from the edge up to the light that it waits at. It lies under the cars. */
export function drawJammingStreet(canvas: Canvas, camera: Camera, state: RushState, colours: ColourMode): void {
  const { traffic, phase } = state;
  if (!isNearJam(traffic) || colours === 'mono' || (!isLit(state) && phase !== 'jammed')) return;
  const { lanes, entries } = traffic.network;
  for (const cell of lanes[entries[worstEntry(traffic)]].cells) {
    const { x, y } = camera.dotOf(pointOf(cell));
    canvas.rect(x, y, camera.cell, camera.cell, STREET[colours]);
  }
}

/** A pulsing edge on the side where the cars pile up. */
export function drawAlarm(frame: Frame, area: Rect, state: RushState, colours: ColourMode): void {
  const { traffic, phase } = state;
  if (!isNearJam(traffic) || phase === 'jammed') return;
  const { lanes, entries } = traffic.network;
  const { firstHeading } = lanes[entries[worstEntry(traffic)]];
  const edges: Record<number, Rect> = {
    [RIGHT]: { ...area, width: 2 },
    [LEFT]: { ...area, x: area.x + area.width - 2, width: 2 },
    [DOWN]: { ...area, height: 1 },
    [UP]: { ...area, y: area.y + area.height - 1, height: 1 },
  };
  if (isLit(state)) frame.fill(edges[firstHeading], '▒', { fg: GLOW[colours] });
}
