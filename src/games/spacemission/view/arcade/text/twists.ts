import { attribute } from '../../../../../video/attributes';
import { LIGHT_CYAN, LIGHT_GREEN, WHITE } from '../../../../../video/colour';
import type { Pane } from '../../../../../video/pane';
import { mirrorOf } from '../../../rules/arcade/mirror';
import type { Ball, Sortie } from '../../../rules/arcade/state';
import { Figure } from '../../text/figure';
import { bandOf } from '../twists';
import { boxOf, cellsOf } from './cells';

const BAND = attribute(WHITE);
const BALL = new Figure({ hull: attribute(LIGHT_CYAN) }, [
  `|▄███▄|
   |█████|<
   |▀███▀|
   |  ^  |`,
  `| ▄▄███▄▄ |
   |▄███████▄|
   |█████████|<
   |▀███████▀|
   | ▀▀███▀▀ |
   |    ^    |`,
]);
const MIRROR = new Figure({ hull: attribute(WHITE) }, [
  `|      ─╖ |
   |       ║ |<
   |       ║ |
   |      ─╜ |
   |^        |`,
]);
const DOCK = new Figure({ hull: attribute(LIGHT_GREEN) }, [
  `| /═════\\ |
   |║       ║|<
   |║       ║|
   |║       ║|<
   | \\═════/ |
   |    ^    |`,
]);

function writeBall(pane: Pane, sortie: Sortie, ball: Ball): void {
  for (const link of bandOf(sortie, ball)) pane.fill('o', BAND, cellsOf(pane, { ...link, width: 0, height: 0 }));
  BALL.draw(pane, boxOf(pane, ball));
}

export function writeTwistGear(pane: Pane, sortie: Sortie): void {
  const { twist, ship, absence } = sortie;
  if (twist?.name === 'courier') DOCK.draw(pane, boxOf(pane, twist.dock));
  if (absence) return;
  if (twist?.name === 'wrecking-ball') writeBall(pane, sortie, twist.ball);
  if (twist?.name === 'mirror') MIRROR.draw(pane, boxOf(pane, { ...mirrorOf(ship), x: ship.x + ship.width }));
}
