import { t, translated } from '../../../../text/language';
import { GREY, LIGHT_GREEN, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import { WEAPONS } from '../../rules/arcade/script';
import { NOTE_TICKS } from '../../rules/arcade/sortie';
import type { Note } from '../../rules/arcade/state';
import { GIFTS } from './names';
import type { Overlay } from './overlay';

/** In the arena's pixels: a note starts clear of the ship, and floats up. */
const LIFT = 32,
  RISE = 24;
/** Close kills are many, so their notes go early. */
const CLOSE_TICKS = 16;

function wordsFor({ kind, value }: Note): [text: string, colour: Colour] {
  if (kind === 'close') return [t('Close +{points}', { points: value }), GREY];
  if (kind === 'formation') return [t('Formation +{points}', { points: value }), YELLOW];
  if (kind === 'boss' || kind === 'surplus') return [`+${value}`, WHITE];
  if (kind === 'checkpoint') return [t('Checkpoint'), LIGHT_GREEN];
  if (kind === 'overdrive') return [t('OVERDRIVE'), YELLOW];
  const { name, colour } = GIFTS[kind];
  const isWeapon = WEAPONS.some((weapon) => weapon === kind);
  return [isWeapon ? `${translated(name)} ${value}` : translated(name), colour];
}

/** Notes that would share a line are stacked, and of the close kills only the latest is told. */
export function drawNotes(overlay: Overlay, notes: Note[]): void {
  const latestClose = notes.findLast(({ kind, age }) => kind === 'close' && age < CLOSE_TICKS);
  const lines = new Set<number>();
  for (const note of notes) {
    if (note.kind === 'close' && note !== latestClose) continue;
    const [text, fg] = wordsFor(note);
    const away = note.y < LIFT + RISE ? 1 : -1;
    const cell = overlay.cellAt({ x: note.x, y: note.y + away * (LIFT + (RISE * note.age) / NOTE_TICKS) });
    while (lines.has(cell.y)) cell.y += away;
    lines.add(cell.y);
    overlay.writeAround(cell, text, { fg });
  }
}
