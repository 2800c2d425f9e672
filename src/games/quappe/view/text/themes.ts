import { attribute, type Attribute } from '../../../../video/attributes';
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  MAGENTA,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../video/colour';
import { TextArt, type ArtRow } from '../../../../video/text-art';
import type { ThemeName } from '../themes';
import { SEASONS, texture, type Season } from './terrain';

const [SPRING, SUMMER, AUTUMN, NIGHT] = SEASONS;

/** It is never bright in mono, where all that matters must outshine it. */
function dim(fg: Colour, bg: Colour = BLACK): Attribute {
  return attribute(fg, bg, 'normal');
}

function landmark(a: Attribute, b: Attribute, ...rows: ArtRow[]): TextArt {
  return new TextArt({ a, b }, ...rows);
}

const BARE = texture(' ', GREY, BLACK);
const RUTS = texture('_ .  __   ', DARK_GREY, BLACK);

export const TEXT_THEMES: Record<ThemeName, Season> = {
  meadow: SPRING,
  orchard: {
    ...SUMMER,
    hedge: texture('╫', BROWN, BLACK, '#'),
    marking: texture('.   ', DARK_GREY, BLACK),
    landmark: landmark(dim(GREEN), dim(RED), ['♣•♣•♣', 'ababa', '&o&o&'], [' ♣║♣ ', 'aabaa', ' &|& ']),
  },
  beach: {
    water: texture('~^~', CYAN, BLUE),
    grass: texture('.      :  ', RED, BROWN),
    hedge: texture('.  · ', BROWN, BLACK),
    marking: texture('__      ', BROWN, BLACK),
    landmark: landmark(dim(GREEN), dim(BROWN), ['/~\\~\\', 'aaaaa'], ['  )  ', 'bbbbb']),
  },
  dusk: {
    water: texture('──-', MAGENTA, BLUE),
    grass: texture(`",'  "  `, BLACK, MAGENTA),
    hedge: texture('─   ', MAGENTA, BLACK),
    marking: texture('__      ', MAGENTA, BLACK),
    landmark: landmark(dim(BROWN), dim(RED), [' \\│/ ', 'aaaaa'], ['─/▒\\─', 'baaab', '-/#\\-']),
  },
  marsh: {
    ...AUTUMN,
    grass: texture(`"│' ;  ,√ `, BLACK, BROWN, `"|' ;  ,v `),
    hedge: texture('⌠│!⌠│♣', BROWN, BLACK, '|!|(|&'),
    marking: RUTS,
  },
  village: {
    ...SPRING,
    grass: texture(`┬┬┬ "┬┬ `, BLACK, GREEN, `TTT "TT `),
    hedge: texture('♣   ', GREEN, BLACK, '&   '),
    marking: texture('. ', DARK_GREY, BLACK),
    landmark: landmark(dim(RED), dim(GREY), ['/▒▒▒\\', 'aaaaa', '/###\\'], ['│■∩■│', 'bbbbb', '|.n.|']),
  },
  desert: {
    water: texture('-~-', LIGHT_BLUE, BLUE),
    grass: texture('.  :   .  ', BLACK, BROWN),
    hedge: texture('░░ ', BROWN, BLACK, '.: '),
    marking: texture('__________  ', BROWN, BLACK),
    landmark: landmark(dim(GREEN), dim(BROWN), [' └╫┘ ', 'aaaaa', ' (|) '], ['..║..', 'bbabb']),
  },
  forest: {
    water: texture('~~-', CYAN, BLUE),
    grass: texture(`"τ,'" "  `, GREEN, BLACK, `"T,'" "  `),
    hedge: texture('♠↑♠', GREEN, BLACK, 'A^A'),
    marking: texture('_ .  __   ', BROWN, BLACK),
    landmark: landmark(dim(GREEN), dim(BROWN), [' /^\\ ', 'aaaaa'], ['//║\\\\', 'aabaa']),
  },
  winter: {
    water: texture('-_-', GREY, BLUE),
    grass: texture('*   .     ', WHITE, CYAN),
    hedge: texture('*  · ', WHITE, BLACK),
    marking: texture('_ .  __   ', GREY, BLACK),
    landmark: landmark(dim(WHITE), dim(BROWN), [' (") ', 'aaaaa'], ['( : )', 'abbba']),
  },
  town: {
    water: texture('--~', GREY, BLUE),
    grass: texture('░', DARK_GREY, BLACK, ':'),
    hedge: BARE,
    marking: texture('____    ', BROWN, BLACK),
    landmark: landmark(dim(GREY), dim(BROWN), ['┌╥╥╥┐', 'aaaaa', '.===.'], ['│:::│', 'abbba']),
  },
  gorge: {
    water: texture('≈≈≈', GREY, BLUE),
    grass: texture('.  ^ ,  : ', GREY, BLACK),
    hedge: texture('/\\^ ', DARK_GREY, BLACK),
    marking: texture('__________  ', DARK_GREY, BLACK),
    landmark: landmark(dim(GREY), dim(DARK_GREY), [' /^\\ ', 'aaaaa'], ['/░░░\\', 'abbba', '/:::\\']),
  },
  night: {
    ...NIGHT,
    hedge: texture('·   .  +   ', GREY, BLACK),
    marking: texture('.     ', BROWN, BLACK),
    landmark: landmark(dim(DARK_GREY), dim(YELLOW), ['  *  ', 'bbbbb'], ['♠↑♠↑♠', 'aaaaa', 'A^A^A']),
  },
};
