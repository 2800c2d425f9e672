import { attribute } from '../../../../video/attributes';
import {
  BLUE,
  BROWN,
  CLEAR,
  GREEN,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../video/colour';
import { Figure } from './figure';

/** Every foe is a bright outline with eyes, and faces left. Its smallest sheet is for the editor. */
export function foe(outline: Colour, body: Colour, ...sheets: string[]): Figure {
  const details = {
    Θ: attribute(WHITE, body),
    '░•': attribute(outline, body, 'normal'),
    '▼▲': attribute(WHITE),
    '≡': attribute(YELLOW),
  };
  return new Figure({ hull: attribute(outline, CLEAR, 'bright'), details }, sheets);
}

export const DART = foe(
  LIGHT_BLUE,
  BLUE,
  `|◄Θ═//|
   |  ^  |`,
  String.raw`
   | __//|
   |◄Θ░\\|
   |  ^  |`,
  String.raw`
   |  __//|
   |◄Θ░░\\|
   |   ^  |`,
  String.raw`
   |    __/░/ |
   |◄══Θ░░░░<≡|
   |    ──\░\ |
   | ^   ^    |`,
  String.raw`
   |        _/░░/ |
   |  __──/░░░░<≡≡|
   |◄══ΘΘ░░░░░░<≡≡|
   |      ───\░░\ |
   |  ^     ^     |`,
);

export const JAWS = foe(
  BROWN,
  BROWN,
  `|▼▲▼Θ╣|
   |  ^  |`,
  `|╒▼▼═Θ╗|
   |╘▲▲══╝|
   |  ^   |`,
  `|╒▼▼▼▼═══╗ |
   |     ΘΘ░╠≡|
   |╘▲▲▲▲═══╝ |
   |  ^    ^  |`,
  `|╔══════════╗ |
   |╙▼▼▼▼▼ΘΘ░░░╠≡|
   |╓▲▲▲▲▲░░░░░╠≡|
   |╚══════════╝ |
   |   ^     ^   |`,
);

export const GUNSHIP = foe(
  LIGHT_RED,
  RED,
  `|══╣Θ╠|
   | ^   |`,
  `|  ╔Θ░╗|
   |══╩══╣|
   | ^  ^ |`,
  `|    ╔═══╦╡|
   |╞═══╣ΘΘ░║≡|
   |    ╚═══╩╡|
   |  ^    ^  |`,
  `|     ╔═════╦═╡|
   |╞════╣ΘΘ░░░║≡≡|
   |   ══╣░░•░•║≡≡|
   |     ╚═════╩═╡|
   |  ^      ^    |`,
);

export const SAUCER = foe(
  LIGHT_GREEN,
  GREEN,
  `|<ΘΘ>|
   | ^  |`,
  `|┌ΘΘ┐|
   |<╤╤>|
   | ^^ |`,
  String.raw`
   | ┌Θ─Θ┐ |
   |<•░•░•>|
   | /───\ |
   |   ^   |`,
  String.raw`
   |  ┌────┐  |
   |__│Θ░░Θ│__|
   |\•░•░░•░•/|
   | _/────\_ |
   |    ^^    |`,
);

export const ORB = foe(
  YELLOW,
  BROWN,
  `|(Θ▼)|
   |  ^ |`,
  String.raw`
   |/Θ░\|
   |\▼▼/|
   |  ^ |`,
  String.raw`
   | /───\ |
   |═(Θ░░░)|
   | \▼▼▼/ |
   |   ^   |`,
  String.raw`
   |  /────\  |
   |═(░ΘΘ░░░) |
   |═(░░░░░░)≡|
   |  \▼▼▼▼/  |
   |     ^    |`,
);

export const MOTHERSHIP = foe(
  PINK,
  MAGENTA,
  `|╔ΘΘ═╦═╗≡|
   |╚▼▼▼╩═╝≡|
   |  ^  ^  |`,
  String.raw`
   |╔═\Θ/═╦════╦═╗≡|
   |╚▼▼▼▼▼╩░•░•╩═╝≡|
   |     ^   ^     |`,
  String.raw`
   | ╔═\Θ══Θ/═╦═══╩═╩══╗≡|
   |═╣▼▼▼▼▼▼▼░║░•░•░•░░╠╡|
   | ╚▲▲▲▲▲▲▲═╩═╦═══╦══╝≡|
   |     ^       ^    ^  |`,
  String.raw`
   | ╔════════╦═══╩═╩══╗≡|
   |╔╝░\Θ░Θ/░░║░•░•░•░░╠╡|
   |╣▼▼▼▼▼▼▼▼░║░░░░░░░░╠╡|
   |╚═▲▲▲▲▲▲▲═╩═╦═══╦══╝≡|
   |     ^       ^    ^  |`,
  String.raw`
   |   ╔═══════════╗__/░░░░\___╔══════╦══╡≡≡|
   |  ╔╝░\ΘΘ░░ΘΘ/░░╠═══════════╣░░░░░░╠═╗   |
   |╞═╣▼▼▼▼▼▼▼▼▼▼░░║░•░•░░░•░•░║░•░░•░║░╠≡≡≡|
   |  ╚╗▲▲▲▲▲▲▲▲░░░╠══╦═════╦══╣░░░░░░╠═╝   |
   |   ╚═══════════╝══╝   ══╝  ╚══════╩══╡≡≡|
   |        ^            ^         ^        |`,
);
