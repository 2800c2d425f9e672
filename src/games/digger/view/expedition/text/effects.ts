import { scramble } from '../../../../../core/random';
import { attribute } from '../../../../../video/attributes';
import { CLEAR, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW, type Colour } from '../../../../../video/colour';
import type { Effect, Mine } from '../../../rules/expedition/state';
import { EMPTY, SIDES, around, burns, plus, tileAt } from '../../../rules/expedition/tiles';
import type { Sizes } from '../../text/art';
import { FLAMES } from '../../text/threats';
import { lightAt } from '../light';
import { sketches } from './art/sketch';
import { ALERT } from './art/stones';
import type { Board } from './board';
import { forEachHit } from './fuses';

/** For each picture of a film, and each stage of a blast's flames. */
const PICTURE_TICKS = 8;
/** In tiles from the miner. */
const SEEPING_REACH = 4;

function film(colour: Colour, ...pictures: string[][]): Sizes[] {
  return pictures.map((lines) => sketches({ main: attribute(colour, CLEAR) }, [lines]));
}

const FILMS: Record<Exclude<Effect['kind'], 'blast'>, Sizes[]> = {
  steam: film(WHITE, ['(  )', ' )( '], [' )( ', '(  )', '    '], ['(  )', ' °  ', '    ', '    ']),
  splinters: film(GREY, ['\\■■/', '/■■\\'], ['■ \\/ ■', ' ■  ■ '], ['·      ·', ' ■ ·· ■ ']),
  sparkle: film(
    LIGHT_CYAN,
    [' \\  / ', '-    -', '      '],
    ['☼    ☼', '      ', '☼    ☼'],
    ['+      +', '        ', '+      +'],
  ),
  squash: film(LIGHT_GREEN, ['\\**/', '*xx*'], ['* \\/ *', '_*xx*_'], ['·    ·', '_.__._']),
  clank: film(YELLOW, ['\\ ☼☼ /', '      ', '      '], ['*    *', '      ', '      ']),
  dust: film(GREY, ['▒░░▒', '░▒▒░'], ['░ ░░ ░', '░░  ░░'], ['·  ·  ', ' ░  ░ ']),
  taken: film(
    YELLOW,
    ['+ ** +', '      ', '      '],
    [' +    + ', '        ', '        '],
    ['·      ·', '        ', '        ', '        '],
  ),
};

/** It fills the tiles that it has hit, and dies down. A calm look has only the embers. */
function drawBlast(board: Board, blast: Effect): void {
  const { pane } = board;
  const { x, y } = board.characterOf(blast);
  forEachHit(board, blast.reach ?? 1, (offset) => {
    const stage = Math.floor((blast.age + (scramble(offset.x, offset.y) % PICTURE_TICKS)) / PICTURE_TICKS);
    if (stage >= FLAMES.length) return;
    const { glyph, style } = FLAMES[pane.look.isCalm ? FLAMES.length - 1 : stage];
    pane.put(x + offset.x, y + offset.y, glyph, style);
  });
}

export function drawEffects(board: Board, mine: Mine): void {
  for (const effect of mine.effects) {
    if (effect.kind === 'blast') drawBlast(board, effect);
    else {
      const picture = FILMS[effect.kind].at(Math.floor(effect.age / PICTURE_TICKS));
      if (picture && lightAt(mine, effect)) board.stand(picture, effect);
    }
  }
}

/** Marks the open tiles that lava or acid is about to flow into. */
export function drawSeeping(board: Board, { seeping, terrain, miner }: Mine): void {
  if (!seeping) return;
  for (const at of around(terrain, miner, SEEPING_REACH)) {
    const isBesideHeat = SIDES.some((side) => side.y <= 0 && burns(tileAt(terrain, plus(at, side))));
    if (isBesideHeat && tileAt(terrain, at) === EMPTY) board.stand(ALERT, at);
  }
}
