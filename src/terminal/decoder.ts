import type { InputEvent } from '../core/input';
import { BY_LETTER, BY_NUMBER, applicationKey, characterKey, namedKey } from './keys';
import { KEYPAD_MIDDLE, SHIFT, KittyKeys } from './kitty-keys';
import { MouseReports } from './mouse';

/** The terminal's answer to one of our questions, with the numbers in it. */
export interface Reply {
  type: 'reply';
  to: 'keyboard' | 'status' | 'identity' | 'mode' | 'colour' | 'features' | 'graphics' | 'window' | 'image';
  values: number[];
}
/** Anything that a terminal can send. */
export type Decoded = InputEvent | Reply;

const ESC = '\x1b';
const PHASES = ['press', 'repeat', 'release'] as const;
/** Answers that start with `CSI ?`, by their last letter. */
const PRIVATE_REPLIES: Record<string, Reply['to']> = { u: 'keyboard', y: 'mode', c: 'features', S: 'graphics' };

/** In turn: the Linux console's F keys, rxvt's keys with a modifier, an old-style mouse report, CSI, SS3, a colour and an image. */
const SEQUENCE =
  /^\x1b(?:\[\[(?<consoleKey>[A-E])|\[(?<rxvtKey>\d+)[$^@]|\[M(?<oldMouse>[^]{3})|\[(?!M)(?<parameters>[0-?]*)[ -/]*(?<final>[@-Z\\-~])|O\d?(?<letter>[@-~])|P[01]\$r(?<colour>[ -~]*)\x1b\\|_G(?<image>[ -~]*)\x1b\\)/;
const UNFINISHED =
  /^\x1b(?:\[\[?|\[M[^]{0,2}|\[[0-?]*[ -/]*|O\d?|P(?:[01](?:\$(?:r[ -~]{0,80}\x1b?)?)?)?|_(?:G[ -~]{0,200}\x1b?)?)?$/;

/** Turns what a terminal sends into events, however it is cut into chunks. */
export class Decoder {
  private pending = '';
  /** The Esc at the start of `pending` has been delivered as a key already. */
  private isLateTail = false;
  private readonly kittyKeys = new KittyKeys();
  private readonly mouse = new MouseReports();

  /** What is left over, and waits for more. */
  get unfinished(): 'escape' | 'late tail' | 'sequence' | undefined {
    if (!this.pending) return undefined;
    if (this.isLateTail) return 'late tail';
    return this.pending === ESC ? 'escape' : 'sequence';
  }

  feed(chunk: string): Decoded[] {
    const events: Decoded[] = [];
    this.pending += chunk;
    while (this.pending) {
      const match = SEQUENCE.exec(this.pending);
      if (!match && UNFINISHED.test(this.pending)) break;
      const taken = match?.[0] ?? firstCharacter(this.pending);
      const decoded = match ? this.sequence(match.groups!) : [characterKey(taken)];
      // One key must not act twice, first as Esc and then as itself.
      events.push(...decoded.filter((event) => !(this.isLateTail && isPress(event))));
      this.pending = this.pending.slice(taken.length);
      this.isLateTail = false;
    }
    return events;
  }

  /** For a chunk that may be the rest of a sequence whose Esc we have stopped waiting on. */
  feedLateTail(chunk: string): Decoded[] {
    this.isLateTail = true;
    return this.feed(ESC + chunk);
  }

  /** Call this when nothing has followed an unfinished sequence for a while. */
  giveUp(): Decoded[] {
    const { pending, isLateTail } = this;
    this.pending = '';
    this.isLateTail = false;
    if (isLateTail) return [...pending.slice(1)].map(characterKey);
    return pending === ESC ? [namedKey('escape')] : [];
  }

  private sequence(parts: Record<string, string>): Decoded[] {
    const { consoleKey, rxvtKey, oldMouse, parameters, final, letter, colour, image } = parts;
    if (consoleKey) return [namedKey(`f${consoleKey.charCodeAt(0) - 64}`)];
    if (rxvtKey) return this.key(rxvtKey, '~');
    if (oldMouse) return listOf(this.mouse.readOld(oldMouse));
    if (letter) return listOf(applicationKey(letter));
    if (colour !== undefined) return [reply('colour', colour)];
    if (image !== undefined) return [{ type: 'reply', to: 'image', values: [Number(image.endsWith(';OK'))] }];
    if (parameters.startsWith('<')) return listOf(this.mouse.read(parameters, final));
    if (parameters.startsWith('>')) return final === 'c' ? [reply('identity', parameters)] : [];
    if (parameters.startsWith('?')) return PRIVATE_REPLIES[final] ? [reply(PRIVATE_REPLIES[final], parameters)] : [];
    if (final === 't') return [reply('window', parameters)];
    if (final === 'n') return [reply('status', parameters)];
    if (final === 'O') return [{ type: 'blur' }];
    return this.key(parameters, final);
  }

  private key(parameters: string, final: string): Decoded[] {
    const fields = parameters.split(';').map((field) => field.split(':').map(Number));
    const [[code, shifted, base], [modifiersPlusOne, phaseNumber] = [], typed = []] = fields;
    const modifiers = (modifiersPlusOne || 1) - 1;
    const phase = PHASES[phaseNumber - 1] ?? 'press';
    if (final === 'u') return this.kittyKeys.read({ code, shifted, base, modifiers, phase, typed });
    if (final === 'E' || code === KEYPAD_MIDDLE)
      return this.kittyKeys.read({ code: KEYPAD_MIDDLE, modifiers: 0, phase, typed });
    const name = final === '~' ? BY_NUMBER[code] : BY_LETTER[final];
    if (!name) return [];
    return [modifiers & SHIFT ? { ...namedKey(name, phase), isShifted: true } : namedKey(name, phase)];
  }
}

function listOf(event?: Decoded): Decoded[] {
  return event ? [event] : [];
}

function isPress(event: Decoded): boolean {
  return event.type === 'key' && event.phase !== 'release';
}

function firstCharacter(text: string): string {
  return text.startsWith('\r\n') ? '\r\n' : String.fromCodePoint(text.codePointAt(0)!);
}

function reply(to: Reply['to'], text: string): Reply {
  return { type: 'reply', to, values: (text.match(/\d+/g) ?? []).map(Number) };
}
