// Where the people stand, and how they take what happens in the well.

import type { Rect } from '../../../../core/geometry';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { rowsComing } from '../../rules/garbage';
import type { TetrisState } from '../../rules/state';
import type { Box } from '../column';
import { isTooHigh } from '../text/warnings';
import { isClearAnnounced } from '../words';
import { FIGURE, modelOf, type Mood, type Person } from './folk';
import { rectInPixels, scaleOf, type Shaft } from './shaft';

const BLINK_EVERY = 200,
  BLINK_TICKS = 8,
  HOP_TICKS = 20;
/** How much of a figure shows in a portrait, in its own units. */
const BUST = 29;

function moodOf(state: TetrisState, seat: number, isCalm: boolean): Mood {
  if (state.outcome === 'lost' || isTooHigh(state)) return 'afraid';
  if (isClearAnnounced(state)) return 'glad';
  if (rowsComing(state.exchange)) return 'afraid';
  return !isCalm && (state.ticks + 70 * seat) % BLINK_EVERY >= BLINK_EVERY - BLINK_TICKS ? 'blinking' : 'calm';
}

/** On the floor's level, beside the left or the right wall. */
export function standOf(shaft: Shaft, seat: number): Rect {
  const [width, height] = [FIGURE.width, FIGURE.height].map((length) => Math.round(length * scaleOf(shaft)));
  const x = seat ? shaft.x + shaft.width + shaft.wall + 1 : shaft.x - shaft.wall - width - 1;
  return { x, y: shaft.y + shaft.height - height, width, height };
}

/** Whether no box takes this place. */
function isVacant({ x, y, width }: Rect, boxes: Box[]): boolean {
  return !boxes.map(rectInPixels).some((box) => box.x < x + width && x < box.x + box.width && box.y + box.height > y);
}

/** The sides on which someone stands beside a single well. */
export function watchedSeats(shaft: Shaft, { chutes }: TetrisState, boxes: Box[]): number[] {
  return [...chutes.keys()].filter((seat) => isVacant(standOf(shaft, seat), boxes));
}

export function drawWatcher(bitmap: Bitmap, shaft: Shaft, state: TetrisState, seat: number, isCalm: boolean): void {
  const { x, y, width, height } = standOf(shaft, seat);
  const person = state.chutes.length === 1 ? 'cossack' : seat ? 'lass' : 'skipper';
  const mood = moodOf(state, seat, isCalm);
  const hop =
    mood === 'glad' && !isCalm ? Math.abs(Math.sin((Math.PI * (state.ticks - state.cleared.tick)) / HOP_TICKS)) : 0;
  bitmap.draw(modelOf(person, mood).sprite(width, height), x, y - 3 * hop * scaleOf(shaft));
}

/** The head and shoulders of a side of a match, in its niche. */
export function drawPortrait(bitmap: Bitmap, niche: Rect, person: Person, state: TetrisState, isCalm: boolean): void {
  const scale = Math.min(niche.height / BUST, niche.width / FIGURE.width);
  const { width, pixels } = modelOf(person, moodOf(state, Number(person !== 'cossack'), isCalm)).scaled(scale);
  const height = Math.floor(BUST * scale);
  bitmap.draw({ width, height, pixels }, niche.x + (niche.width - width) / 2, niche.y + niche.height - height);
}
