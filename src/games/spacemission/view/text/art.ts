import { attribute } from '../../../../video/attributes';
import { BLACK, CYAN, GREY, LIGHT_CYAN, PINK, RED, WHITE, YELLOW } from '../../../../video/colour';
import { Figure } from './figure';

// The ship is the only bright solid thing, meteors are dim lumps, and the medikit is an inverse box.

export const SHIP_FIGURE = new Figure(
  {
    hull: attribute(WHITE),
    details: { '☺ ': attribute(BLACK, CYAN, 'inverse'), '═►': attribute(LIGHT_CYAN), '≡': attribute(YELLOW) },
    overhang: 1,
  },
  [
    `|▄▄▄   |
     |≡█☺██►|
     |▀▀▀   |
     | ^  ^ |`,
    `|▀██▄▄▄    |
     | ≡███☺██═►|
     |▄██▀▀▀    |
     |   ^   ^  |`,
    `|▄▄▄▄          |
     | ▀███▄▄▄▄▄    |
     | ≡≡███ ☺ ███═►|
     | ▄███▀▀▀▀▀    |
     |▀▀▀▀          |
     |    ^     ^   |`,
  ],
);

export const METEOR_FIGURE = new Figure({ hull: attribute(GREY) }, [
  `|(▓▒)|
     |  ^ |`,
  `|▄▓▓▓▄|
     |▀▓▒▒▀|
     |  ^  |`,
  `| ▄▓▓▓▒▄ |
     |▓▓░▒▒▒░▒|
     | ▀▒▒░░▀ |
     |    ^   |`,
  `|  ▄▓▓▓▓▒▄  |
     |▄▓▓░░▓▒▒▒▒▄|
     |▀▓▒▒▒▒▒░ ░▀|
     |  ▀▒▒░░░▀  |
     |     ^^    |`,
]);

export const MEDIKIT_FIGURE = new Figure(
  { hull: attribute(RED, GREY, 'inverse'), details: { '▄┌─┐': attribute(GREY) } },
  [
    `|[♥+1]|
     | ^   |`,
    `|▄┌──┐▄|
     |[♥ +1]|
     |  ^   |`,
    `|▄▄┌───┐▄▄|
     |[  ═╬═  ]|
     |[ ♥ + 1 ]|
     | ^     ^ |`,
    `|▄▄▄▄┌───┐▄▄▄▄|
     |[     ║     ]|
     |[ ♥ ══╬══ +1]|
     |[     ║     ]|
     |   ^     ^   |`,
  ],
);

export const OWN_SHOT_FIGURE = new Figure({ hull: attribute(LIGHT_CYAN) }, [
  `|─»|
   |^ |`,
]);

/** Nothing harmless is pink. */
export const ENEMY_SHOT_FIGURE = new Figure({ hull: attribute(PINK) }, [
  `|◄■|
   | ^|`,
]);
