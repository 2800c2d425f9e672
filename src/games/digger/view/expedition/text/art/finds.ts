import { attribute } from '../../../../../../video/attributes';
import { BLACK, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../../../../video/colour';
import type { Find } from '../../../../rules/expedition/state';
import { NUGGET_ART, type Sizes } from '../../../text/art';
import { RELIC_INKS } from '../../sights';
import { sketches } from './sketch';

const GOLDEN = attribute(YELLOW, BLACK);
const PALE = attribute(WHITE, BLACK);
const ICY = attribute(LIGHT_CYAN, BLACK);
const RUSTY = attribute(LIGHT_RED, BLACK);
const VIOLET = attribute(PINK, BLACK);

/** Each leaves some of its tile free, which shows what it lies in. */
export const FIND_ART: Record<Find['kind'], Sizes> = {
  nugget: NUGGET_ART,
  charm: sketches(
    { main: GOLDEN, '&': attribute(LIGHT_GREEN, BLACK) },
    [['\\__/', '(&&)']],
    [['\\    /', ' \\__/ ', ' (&&) ']],
  ),
  shard: sketches(
    { main: attribute(LIGHT_GREEN), '*': attribute(WHITE) },
    [['_/\\_', '>/\\<']],
    [['__/\\__', '\\****/', '/_/\\_\\']],
  ),
  coins: sketches({ main: GOLDEN }, [[' ¢  ', '¢¢¢ ']], [['  ¢¢  ', ' ¢¢¢¢ ']]),
  ore: sketches({ main: RUSTY, '%': PALE }, [[' __ ', '<%%>']], [[' /%%\\ ', '<%%%%>']]),
  obsidian: sketches({ main: VIOLET }, [['  /|', ' /▓|']], [['   /| ', '  /▓| ', ' /▓▓| ']]),
  gem: sketches(
    { main: ICY },
    [
      ['<♦♦>', ' \\/ '],
      ['<**>', ' \\/ '],
    ],
    [
      [' ____ ', '<♦♦♦♦>', ' \\♦♦/ '],
      [' ____ ', '<****>', ' \\**/ '],
    ],
  ),
  crystal: sketches({ main: PALE, '▲': VIOLET }, [[' /\\ ', '▲║║▲']], [['  /\\  ', ' ▲║║▲ ', '\\║║║║/']]),
  fossil: sketches({ main: PALE }, [['8══8']], [['O____O', 'O────O']]),
  chest: sketches(
    { main: GOLDEN, $: PALE },
    [
      ['╔╦╦╗', '╚$$╝'],
      ['/==\\', '[$$]'],
    ],
    [
      ['╔╦══╦╗', '╠╣$$╠╣', '╚╩══╩╝'],
      ['/====\\', '|-$$-|', '[____]'],
    ],
  ),
  air: sketches({ main: ICY }, [[' °o ', '(O2)']], [['  ° o ', ' /──\\ ', ' \\O2/ ']]),
  herb: sketches(
    { main: attribute(LIGHT_GREEN, BLACK), '♥': RUSTY },
    [
      [' ♥♥ ', '\\││/'],
      [' <3 ', '\\||/'],
    ],
    [
      ['  ♥♥  ', ' \\││/ ', ' \\││/ '],
      ['  <3  ', ' \\||/ ', ' \\||/ '],
    ],
  ),
  flint: sketches(
    { main: RUSTY, '┌─': PALE },
    [
      ['  ┌─', '(▓▓)'],
      ['  ,-', '(==)'],
    ],
    [
      ['   ┌─ ', ' ▄██▄ ', ' ▀██▀ '],
      ['   ,- ', ' /██\\ ', ' \\██/ '],
    ],
  ),
  key: sketches(
    { main: GOLDEN },
    [['O═╦╗'], ['O=FF']],
    [
      ['╔═╗   ', '║ ╠═╦╗', '╚═╝ ╨╨'],
      [' _    ', '( )===', ' "  TT'],
    ],
  ),
  relic: sketches(
    { main: GOLDEN, '☼': PALE },
    [
      ['\\☼☼/', '▄▌▐▄'],
      ['\\**/', '_||_'],
    ],
    [
      ['\\☼☼☼☼/', ' ▀██▀ ', ' ▄██▄ '],
      ['\\****/', ' \\██/ ', ' _||_ '],
    ],
  ),
};

/** By stage. */
export const RELIC_TINTS = RELIC_INKS.map(({ sixteen }) => attribute(sixteen, BLACK));

/** It stands over the relic. */
export const CAGE = sketches(
  { main: ICY },
  [
    ['╔╤╤╤╤╗', '║    ║', '╚╪  ╪╝'],
    ['.====.', '|    |', '|#  #|'],
  ],
  [
    ['╔╤╤╤╤╤╤╗', '║      ║', '╟┼    ┼╢', '╚╧    ╧╝'],
    ['.======.', '|      |', '|+    +|', '|#    #|'],
  ],
);

/** Treasure in the dark, in two strengths. */
export const GLINTS = [sketches({ main: GOLDEN }, [['-☼- ']]), sketches({ main: GOLDEN }, [[' +  ']])];
