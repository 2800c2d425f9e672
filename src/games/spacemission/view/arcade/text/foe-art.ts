import { attribute } from '../../../../../video/attributes';
import { BLUE, BROWN, CYAN, GREEN, GREY, LIGHT_GREEN, LIGHT_RED, RED, WHITE } from '../../../../../video/colour';
import type { FOES } from '../../../rules/arcade/foes';
import { METEOR_FIGURE } from '../../text/art';
import { Figure } from '../../text/figure';
import { DART, GUNSHIP, JAWS, ORB, SAUCER, foe } from '../../text/foes';

export const SHUT_BULWARK = foe(
  GREY,
  BLUE,
  `|▓╠═╗≡|
   |▓╠═╝≡|
   |  ^  |`,
  `|▓▓╠═══╗ |
   |▓▓║░░░╠≡|<
   |▓▓╠═══╝ |
   |    ^   |`,
);

const OPEN_BULWARK = foe(
  WHITE,
  RED,
  String.raw`
   |\╔Θ╗≡|
   |/╚═╝≡|
   |  ^  |`,
  String.raw`
   |▓\╔═══╗ |
   | ═╣ΘΘ░╠≡|<
   |▓/╚═══╝ |
   |     ^  |`,
);

const SNIPER = foe(
  LIGHT_GREEN,
  GREEN,
  `|   ┌Θ┐|
   |○──┴─┘|
   | ^    |`,
  String.raw`
   |     ┌Θ─┐/|
   |○──┼─┤░░├≡|
   |     └──┘\|
   | ^     ^  |`,
);

const FLOOR_TURRET = foe(
  LIGHT_RED,
  RED,
  String.raw`
   |\Θ░╖|
   |╩╩╩╩|
   |  ^ |`,
  String.raw`
   |\\┌──┐ |
   | (ΘΘ░░)|<
   |═╩╩╩╩╩═|
   |    ^  |`,
);

export const CEILING_TURRET = foe(
  LIGHT_RED,
  RED,
  `|╦╦╦╦|
   |/Θ░╜|
   |  ^ |`,
  `|═╦╦╦╦╦═|
   | (ΘΘ░░)|<
   |//└──┘ |
   |    ^  |`,
);

const MINE = foe(
  LIGHT_RED,
  RED,
  String.raw`
   |\▲▲/|
   |/▼▼\|
   | ^^ |`,
  String.raw`
   | \▲▲▲/ |
   |◄░░Θ░░►|<
   | /▼▼▼\ |
   |  ^ ^  |`,
);

const GATE = foe(
  WHITE,
  CYAN,
  `|╔╩╩╗|
   |╚ΘΘ╝|
   | ^^ |`,
  `|╔═╩╩╩═╗|
   |╣░ΘΘΘ░╠|<
   |╚═╦╦╦═╝|
   | ^   ^ |`,
);

const PEBBLE = new Figure({ hull: attribute(GREY), details: { '░': attribute(BROWN) }, overhang: -1 }, [
  `|▓▒|
   | ^|`,
  `|▄▓▒▄|
   |▀▒░▀|
   |  ^ |`,
]);

export const FOE_FIGURES: Record<keyof typeof FOES, Figure> = {
  dart: DART,
  saucer: SAUCER,
  eye: ORB,
  gunner: GUNSHIP,
  claw: JAWS,
  bulwark: OPEN_BULWARK,
  sniper: SNIPER,
  turret: FLOOR_TURRET,
  mine: MINE,
  rock: METEOR_FIGURE,
  pebble: PEBBLE,
  gate: GATE,
};
