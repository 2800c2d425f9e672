import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import { t, translated } from '../../../../text/language';
import { GREY, LIGHT_GREEN, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import { coreOf } from '../../rules/arcade/pilot';
import { WEAPONS } from '../../rules/arcade/script';
import { NOTE_TICKS } from '../../rules/arcade/sortie';
import type { Note, Sortie } from '../../rules/arcade/state';
import { GIFTS } from './names';
import type { Overlay } from './overlay';

/** In the arena's pixels: a note starts clear of the ship, and floats up. */
const LIFT = 32,
  RISE = 24;
/** So far above and below the ship there is no note, for shots come that way. */
const LANE = 40;
/** Cells between a note and a bullet. */
const BERTH = 2;
/** Close kills are many, so their notes go early. */
const CLOSE_TICKS = 16;

function wordsFor({ kind, value }: Note): [text: string, colour: Colour] {
  if (kind === 'close') return [`+${value}`, GREY];
  if (kind === 'formation') return [t('Formation +{points}', { points: value }), YELLOW];
  if (kind === 'boss' || kind === 'surplus') return [`+${value}`, WHITE];
  if (kind === 'delivery') return [t('{count} delivered', { count: value }), LIGHT_GREEN];
  if (kind === 'checkpoint') return [t('Checkpoint'), LIGHT_GREEN];
  if (kind === 'overdrive') return [t('OVERDRIVE'), YELLOW];
  const { name, colour } = GIFTS[kind];
  const isWeapon = WEAPONS.some((weapon) => weapon === kind);
  return [isWeapon ? `${translated(name)} ${value}` : translated(name), colour];
}

/** Of the close kills only the latest is told. */
export function notesToTell({ notes }: Sortie): Note[] {
  const latestClose = notes.findLast(({ kind, age }) => kind === 'close' && age < CLOSE_TICKS);
  return notes.filter((note) => note.kind !== 'close' || note === latestClose);
}

export function isOnlyPoints({ kind }: Note): boolean {
  return kind === 'close' || kind === 'formation' || kind === 'boss' || kind === 'surplus';
}

/** Where a note has floated to at an age. */
export function placeOfNote({ x, y }: Note, age: number): Point {
  return { x, y: y + driftFrom(y) * (LIFT + (RISE * age) / NOTE_TICKS) };
}

function driftFrom(y: number): number {
  return y < LIFT + RISE ? 1 : -1;
}

/** A note takes the nearest free line, and gives way to bullets. In pixels, the picture shows points and overdrive. */
export function drawNotes(overlay: Overlay, sortie: Sortie): void {
  const { ship } = sortie;
  const [top, bottom] = [-LANE, LANE].map((aside) => overlay.cellAt({ x: 0, y: coreOf(ship).y + aside }).y);
  const lines = range(0, overlay.area.height - 1).filter((line) => line < top || line > bottom);
  for (const note of notesToTell(sortie)) {
    if (overlay.frame.look.kind === 'pixels' && (isOnlyPoints(note) || note.kind === 'overdrive')) continue;
    const [text, fg] = wordsFor(note);
    const away = driftFrom(note.y);
    const { x, y } = overlay.cellAt(placeOfNote(note, note.age));
    const line = lines.sort((a, b) => Math.abs(a - y) - Math.abs(b - y) || away * (b - a)).shift();
    if (line === undefined) return;
    if (!overlay.hasBulletNear({ x, y: line }, (text.length >> 1) + BERTH))
      overlay.writeAround({ x, y: line }, text, { fg });
  }
}
