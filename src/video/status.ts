import type { ColourMode } from './look';
import { BLACK, DARK_GREY, GREY, LIGHT_GREEN, LIGHT_RED, YELLOW, type Colour } from './colour';
import type { Frame } from './frame';
import { ink } from './ink';

const STATUS_INK = ink(0x141c38, BLACK);

/** Blanks a line for a game's figures. */
export function drawStatusLine(frame: Frame, y: number, colours: ColourMode): void {
  frame.fill({ x: 0, y, width: frame.width, height: 1 }, ' ', { fg: GREY, bg: STATUS_INK[colours] });
}

export function figureWidth(label: string, value: string | number): number {
  return `${label} ${value}`.length;
}

/** A line of labels and their values. Returns the column after them. */
export function drawFigures(frame: Frame, x: number, y: number, figures: Record<string, string | number>): number {
  const gap = frame.width >= 120 ? 4 : 2;
  for (const [label, value] of Object.entries(figures)) {
    const text = String(value);
    x = frame.text(x, y, label, { fg: GREY }) + 1;
    x = frame.text(x, y, text, { fg: text.startsWith('♥') ? LIGHT_RED : YELLOW }) + gap;
  }
  return x;
}

/** A bar that is filled to `share`, from 0 to 1. */
export function drawGauge(frame: Frame, x: number, y: number, width: number, share: number, fg: Colour): void {
  frame.fill({ x, y, width, height: 1 }, frame.look.kind === 'text' ? '·' : '□', { fg: DARK_GREY });
  frame.fill({ x, y, width: Math.min(width, Math.ceil(share * width)), height: 1 }, '■', { fg });
}

/** Green, yellow or red, as a danger grows from 0 to 1. */
export function dangerColour(danger: number): Colour {
  if (danger >= 0.75) return LIGHT_RED;
  return danger >= 0.45 ? YELLOW : LIGHT_GREEN;
}

export function livesText(lives: number): string {
  return lives > 8 ? `♥ x ${lives}` : '♥'.repeat(Math.max(0, lives)) || '-';
}
