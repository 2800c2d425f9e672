import { attribute } from '../../../../../video/attributes';
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../../video/colour';
import type { PartName } from '../../../rules/arcade/state';
import { Figure } from '../../text/figure';

/** While a part is open, its eyes and the flesh around them (`Θ` and `o`) glow. Armour takes their place when it is shut. */
function part(outline: Colour, armour: Colour, ...sheets: string[]): Record<'open' | 'shut', Figure> {
  const flesh = { Θ: attribute(WHITE, RED, 'inverse'), o: attribute(YELLOW, RED, 'inverse') };
  const glowing = { ...flesh, '▼▲◄': attribute(WHITE), '≡': attribute(YELLOW), '░▒': attribute(armour, BLACK) };
  const dull = { '░▒': attribute(armour, BLACK), '≡•': attribute(BROWN) };
  const plated = sheets.map((sheet) => sheet.replaceAll('o', '▒').replaceAll('Θ', '•'));
  return {
    open: new Figure({ hull: attribute(outline), details: glowing }, sheets),
    shut: new Figure({ hull: attribute(GREY), details: dull }, plated),
  };
}

export const PART_FIGURES: Record<PartName, Record<'open' | 'shut', Figure>> = {
  'keeper-hull': part(
    GREY,
    BLUE,
    String.raw`
     |╔══╦═══╗\ |
     |║░░║░•░╠╡≡|
     |║░░║░░░║║ |<
     |╠══╩╗░░╠╡≡|
     |║▒▒▒║░░║║ |<
     |║▒▒▒║░░║║ |<
     |╠══╦╝░░╠╡≡|
     |║░░║░░░║║ |<
     |║░░║░•░╠╡≡|
     |╚══╩═══╝/ |
     | ^^   ^   |`,
  ),
  'keeper-gun': part(
    LIGHT_BLUE,
    BLUE,
    `|══╣ΘΘo╗|
     |══╣ooo╝|
     |^    ^ |`,
    `|    ╔═════╗|
     |╞═══╣oΘΘoo║|<
     |    ╚═════╝|
     |  ^      ^ |`,
  ),
  'keeper-core': part(
    LIGHT_BLUE,
    BLUE,
    String.raw`
     |/▼▼▼▼╗|
     |◄oΘΘo║|<
     |\▲▲▲▲╝|
     | ^  ^ |`,
    String.raw`
     | /▼▼▼▼▼▼═╗|
     |/oooooooo║|<
     |◄ooΘΘΘΘoo║|
     |\oooooooo║|<
     | \▲▲▲▲▲▲═╝|
     |  ^    ^  |`,
  ),
  'serpent-body': part(
    LIGHT_GREEN,
    GREEN,
    String.raw`
     |/oo\|
     |\oo/|
     | ^^ |`,
    String.raw`
     | /▲▲▲\ |
     |(ooooo)|<
     | \▼▼▼/ |
     |  ^ ^  |`,
  ),
  'serpent-head': part(
    LIGHT_GREEN,
    GREEN,
    String.raw`
     |/═ΘΘo\/|
     |▼▼▼ooo)|<
     |\▲▲══/\|
     |    ^  |`,
    String.raw`
     |  __/\__/\ /|
     |/══oΘΘoooo\/|
     |▼▼▼▼▼oooooo)|<
     |\▲▲▲▲═════/\|
     |  ^     ^   |`,
  ),
  twin: part(
    LIGHT_RED,
    RED,
    String.raw`
     |◄══╦▼▼▼═╦/≡|
     |  ═╣oΘΘo╠╡ |<
     |◄══╩▲▲▲═╩\≡|
     | ^  ^  ^   |`,
    String.raw`
     |◄═════╦══════╦/░/≡|
     |  ▼▼▼\║oooooo║░░╡ |<
     |    ══╣ooΘΘoo╠══╡≡|
     |  ▲▲▲/║oooooo║░░╡ |<
     |◄═════╩══════╩\░\≡|
     |   ^   ^    ^     |`,
  ),
  'hive-core': part(
    YELLOW,
    BROWN,
    String.raw`
     | /▲══▲\ |
     |◄oΘooΘo►|
     |◄oooooo►|<
     | \▼▼▼▼/ |
     |   ^^   |`,
    String.raw`
     |   /▲════▲\   |
     | /▒oooooooo▒\ |<
     |◄▒ooΘΘooΘΘoo▒►|
     |◄▒oooooooooo▒►|<
     | \▒o▼▼▼▼▼▼o▒/ |
     |   \▼════▼/   |
     |      ^^      |`,
  ),
  'hive-plate': part(
    YELLOW,
    BROWN,
    String.raw`
     |/▒▒\|
     |\▒▒/|
     | ^^ |`,
    String.raw`
     | /───\ |
     |<▒▒▒▒▒>|<
     | \───/ |
     |   ^   |`,
  ),
  'mother-hull': part(
    GREY,
    CYAN,
    String.raw`
     |╔════╦═════╗\   |
     |║░░░░║░•░•░╠═╡≡≡|
     |║░░░░║░░░░░║░\  |<
     |╠══╦═╩══╗░░╠══╡≡|
     |║▒▒║░•░░║░░║░░║ |
     |║▒▒║░░░░║░░║░░║ |<
     |╠══╩═╗░░╚══╬══╡≡|
     |║▒▒▒▒║░░░░░║░░║ |<
     |║▒▒▒▒╠═•═•═╣░░╠≡|
     |║▒▒▒▒╠═•═•═╣░░╠≡|
     |║▒▒▒▒║░░░░░║░░║ |<
     |╠══╦═╝░░╔══╬══╡≡|
     |║▒▒║░░░░║░░║░░║ |<
     |║▒▒║░•░░║░░║░░║ |
     |╠══╩═╦══╝░░╠══╡≡|
     |║░░░░║░░░░░║░/  |<
     |║░░░░║░•░•░╠═╡≡≡|
     |╚════╩═════╝/   |
     | ^^ ^ ^   ^     |`,
  ),
  'mother-turret': part(
    LIGHT_RED,
    CYAN,
    String.raw`
     |═/ΘΘ╗|
     |═\oo╝|
     |^    |`,
    String.raw`
     |══/════╗|
     | (oΘΘoo║|<
     |══\════╝|
     |^     ^ |`,
  ),
  'mother-cannon': part(
    LIGHT_RED,
    CYAN,
    `|╒╤╤╤╣ΘΘo╗|
     |╘╧╧╧╣ooo╝|
     | ^     ^ |`,
    `|╒╤╤╤╤╤╔══════╗|
     |◄═════╣oΘΘooo║|<
     |╘╧╧╧╧╧╚══════╝|
     |  ^        ^  |`,
  ),
  'mother-heart': part(
    LIGHT_RED,
    CYAN,
    String.raw`
     |╔\ΘoΘ/╗|
     |◄ooooo║|<
     |╚▼▼▼▼▼╝|
     |   ^   |`,
    String.raw`
     |╔══════════╗|
     |║o\ΘΘooΘΘ/o║|
     |◄oooooooooo║|<
     |║oo▼▼▼▼▼▼oo║|
     |╚══▲▲▲▲▲▲══╝|
     |     ^^     |`,
  ),
};
