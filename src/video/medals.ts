import type { Point } from '../core/geometry';
import { phrase, translated } from '../text/language';
import { textWidth } from '../text/width';
import { attribute } from './attributes';
import { BLACK, BROWN, DARK_GREY, GREY, LIGHT_RED, RED, WHITE, YELLOW } from './colour';
import type { Frame, Style } from './frame';
import { ink } from './ink';
import { Pane } from './pane';
import { Art } from './sprite';
import { TextArt } from './text-art';

export const BRONZE = 1,
  SILVER = 2,
  GOLD = 3;
const MEDAL_NAMES = [phrase('No medal'), phrase('Bronze'), phrase('Silver'), phrase('Gold')];
export const MEDAL_COLOURS = [DARK_GREY, BROWN, GREY, YELLOW];
/** In cells. */
export const MEDAL_SIZE = { width: 9, height: 6 };

const MEDAL = new Art(
  { M: ink(0xffd020, YELLOW), m: ink(0xb88410, BROWN) },
  `RRRRWW......WWRRRR
   ..RRRRWW..WWRRRR..
   ....RRRRWWRRRR....
   ......RRRRRR......
   ......MMMMMM......
   ....MMWWMMMMMM....
   ..MMWWMMmmMMMMMM..
   ..MMMMmmmmmmMMMM..
   ..MMMMMMmmMMMMmm..
   ....MMMMMMMMmm....
   ......mmmmmm......
   ..................`,
);
const UNLIT = ink(0x303858, DARK_GREY, GREY);
const METALS = {
  0: MEDAL.recoloured({ M: UNLIT, R: UNLIT, W: UNLIT, m: ink(0x181c34, BLACK) }),
  [BRONZE]: MEDAL.recoloured({ M: ink(0xd88040, BROWN), m: ink(0x8c4820, RED, BLACK) }),
  [SILVER]: MEDAL.recoloured({ M: ink(0xd0d8e0, GREY), m: ink(0x808890, DARK_GREY, BLACK) }),
  [GOLD]: MEDAL,
} as Record<number, Art>;

/** It bears the place on the podium. */
function textMedal(medal: number): TextArt {
  const place = medal ? GOLD + 1 - medal : '?';
  return new TextArt(
    {
      r: attribute(medal ? LIGHT_RED : DARK_GREY, BLACK),
      m: attribute(MEDAL_COLOURS[medal], BLACK),
      w: attribute(WHITE, BLACK),
    },
    [' \\\\   // ', ' rw   wr '],
    ['  \\\\ //  ', '  rwmwr  '],
    [' ╔══╩══╗ ', ' mmmmmmm ', ' .--^--. '],
    [` ║ ☼${place}☼ ║ `, ' mmmwmmm ', ` | *${place}* | `],
    [' ╚═════╝ ', ' mmmmmmm ', " '-----' "],
  );
}

export function medalName(medal: number): string {
  return translated(MEDAL_NAMES[medal]);
}

/** Medal 0 is the dark shape of one that is still to be won. */
export function drawMedal(frame: Frame, { x, y }: Point, medal: number): void {
  if (frame.look.kind === 'text') return new Pane(frame, { x, y, ...MEDAL_SIZE }).draw(textMedal(medal), 0, 0);
  const canvas = frame.canvasFor(MEDAL_SIZE);
  if (frame.look.kind === 'pixels') {
    const MEDAL_MODELS = (require('./pixels/medal') as typeof import('./pixels/medal')).MEDAL_MODELS;
    canvas.paste(MEDAL_MODELS[medal].sprite(), 0, 0);
  } else canvas.draw(METALS[medal], { x: 0, y: 0, width: canvas.width, height: canvas.height }, frame.look.colours);
  frame.addLayer(canvas, x, y);
}

/** A piece of a line, in a style of its own. */
export type Span = [text: string, style: Style];

export function spansWidth(spans: Span[]): number {
  return textWidth(spans.map(([text]) => text).join(''));
}

export function drawSpans(frame: Frame, y: number, spans: Span[], middle = frame.width / 2): void {
  let x = Math.floor(middle - spansWidth(spans) / 2);
  for (const [text, style] of spans) x = frame.text(x, y, text, style);
}

/** A word on a medal's colour. */
export function chip(medal: number, text = ` ${medalName(medal)} `): Span {
  return [text, { fg: medal === BRONZE ? WHITE : BLACK, bg: MEDAL_COLOURS[medal] }];
}

/** The three marks behind their medals' names or, where that is wider than `room`, behind their initials. */
export function markSpans(marks: string[], room = Infinity): Span[] {
  const line = (nameOf: (medal: number) => string | undefined): Span[] =>
    marks.flatMap((mark, index): Span[] => [
      [index ? ' ' : '', { fg: WHITE }],
      chip(index + 1, nameOf(index + 1)),
      [` ${mark}`, { fg: WHITE }],
    ]);
  const initial = (medal: number): string => medalName(medal)[0];
  const forms = [line(() => undefined), line((medal) => ` ${initial(medal)} `), line(initial)];
  return forms.find((form) => spansWidth(form) <= room) ?? forms[2];
}

export const GAP: Span = [' ', { fg: WHITE }];
