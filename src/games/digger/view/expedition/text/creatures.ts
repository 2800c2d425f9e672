import type { Point } from '../../../../../core/geometry';
import { isHardened } from '../../../rules/expedition/creatures/hits';
import { laneOf } from '../../../rules/expedition/creatures/queen';
import { isInLamplight } from '../../../rules/expedition/mine/light';
import type { Creature, Mine, Worm } from '../../../rules/expedition/state';
import { EMPTY, isAt, tileAt } from '../../../rules/expedition/tiles';
import { placeOf } from '../../poses';
import { EYES, type Sizes } from '../../text/art';
import { wayOfCharge } from '../sights';
import {
  CREATURE_ART,
  CROWN,
  HARDENED_QUEEN,
  LANES,
  LINE_OF_FIRE,
  MOOD_SIGNS,
  QUEEN,
  SHOT,
  STARS,
  WORM,
} from './art/creatures';
import type { Board } from './board';

const STRIDE_TICKS = 8;
const EYES_IN_THE_DARK: Sizes = [EYES, EYES];

function drawMoodSign(board: Board, mood: Creature['mood'], place: Point): void {
  const sign = MOOD_SIGNS[mood];
  if (sign) board.standOver(sign, place);
}

/** Each tile that the salamander's shot will pass. */
function drawLineOfFire(board: Board, { terrain }: Mine, { x, y, facing }: Creature): void {
  for (let column = x + facing; tileAt(terrain, { x: column, y }) === EMPTY; column += facing)
    board.stand(LINE_OF_FIRE, { x: column, y }, { facing });
}

/** Beyond the lamp, one that is awake shows only its eyes, until it attacks. */
function drawCreature(board: Board, mine: Mine, creature: Creature, ticks: number): void {
  const { kind, mood } = creature;
  const place = placeOf(creature);
  if (mood !== 'warning' && !isInLamplight(mine, creature)) {
    const isAsleep = mood === 'stunned' || (kind === 'bat' && mood === 'idle');
    if (!isAsleep) board.stand(EYES_IN_THE_DARK, place);
    return;
  }
  const { gait, [mood]: pose } = CREATURE_ART[kind];
  const stride = Math.floor(ticks / STRIDE_TICKS) % gait.length;
  board.stand(pose ?? gait[stride], place, creature);
  drawMoodSign(board, mood, place);
}

/** Stars mean that the pick can hurt her, so she has none while she is only stunned. */
function drawAboveQueen(board: Board, head: Point, mood: Worm['mood']): void {
  board.standOver(mood === 'dazed' ? STARS : CROWN, head);
  if (mood === 'warning') drawMoodSign(board, mood, { x: head.x, y: head.y - 1 / board.lines });
}

/** It shows in the dark too. Each part of its body follows the one before it. */
function drawWorm(board: Board, worm: Worm): void {
  const { body, mood, health } = worm;
  const queenArt = isHardened(worm) ? HARDENED_QUEEN : QUEEN;
  const art = health ? queenArt : WORM;
  const isCrawling = !isAt(worm, worm.came);
  const head = placeOf(worm);
  body.forEach((part, index) => {
    const came = (isCrawling && body[index + 1]) || part;
    board.stand(art.body, placeOf({ ...worm, ...part, came }));
  });
  board.stand(art[mood], head);
  if (health) drawAboveQueen(board, head, mood);
  else if (mood === 'warning' || mood === 'stunned') drawMoodSign(board, mood, head);
}

export function drawCreatures(board: Board, mine: Mine, ticks: number): void {
  const { creatures, worms, shots } = mine;
  for (const each of creatures)
    if (each.kind === 'salamander' && each.mood === 'warning') drawLineOfFire(board, mine, each);
  for (const each of creatures) if (board.isInView(each)) drawCreature(board, mine, each, ticks);
  for (const worm of worms) for (const at of laneOf(mine, worm)) board.stand(LANES[wayOfCharge(worm)], at);
  for (const worm of worms) drawWorm(board, worm);
  for (const shot of shots) board.stand(SHOT, placeOf(shot), { facing: shot.way });
}
