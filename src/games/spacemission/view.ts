import type { Rect } from '../../core/geometry';
import { wrap } from '../../core/numbers';
import { scramble } from '../../core/random';
import { shortened } from '../../text/width';
import { drawFigures, drawGauge, drawNotice, livesText } from '../../video/boxes';
import { scratchCanvas, type Canvas } from '../../video/canvas';
import {
  CLEAR,
  DARK_GREY,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  RED,
  WHITE,
  YELLOW,
  type Colour,
} from '../../video/colour';
import type { Frame } from '../../video/frame';
import { isLarge, standardOrLarge, type View, type ViewContext } from '../view';
import { unitsLeft, type Battle, type Blast } from './battle';
import { BOSS, FIELD, type Level } from './level';
import { WRECK_STEPS, stageAt, type SpaceState } from './rules';
import { ORANGE, SHIP, spriteOf } from './sprites';
import { isTouchable } from './units';

/** Field pixels to a canvas pixel, across. */
const SCALE = 4;
const STAR_LAYERS = [
  { glyph: '·', fg: DARK_GREY, speed: 0.04, count: 26 },
  { glyph: '·', fg: GREY, speed: 0.1, count: 12 },
  { glyph: '∙', fg: WHITE, speed: 0.22, count: 5 },
];
const EMBERS = [WHITE, YELLOW, ORANGE, LIGHT_RED, RED];

function drawStars(frame: Frame, steps: number): void {
  STAR_LAYERS.forEach(({ glyph, fg, speed, count }, layer) => {
    for (let star = 0; star < count; star++) {
      const dice = scramble(star, layer);
      const x = wrap((dice >>> 8) / 64 - (steps * speed * frame.width) / 80, frame.width);
      frame.put(Math.floor(x), 1 + (dice % (frame.height - 2)), glyph.charCodeAt(0), fg);
    }
  });
}

function rowOf(canvas: Canvas, y: number): number {
  return (y * canvas.height) / FIELD.height;
}

function drawBlast(canvas: Canvas, { x, y, radius, age, steps }: Blast): void {
  const progress = (age + 1) / steps;
  for (let spark = 0; spark < radius; spark++) {
    const dice = scramble(spark, Math.floor(x));
    const [across, down] = [(dice & 255) / 128 - 1, ((dice >> 8) & 255) / 128 - 1];
    if (across * across + down * down > 1 || (dice >>> 24) / 256 < progress - 0.4) continue;
    const reach = radius * Math.sqrt(progress);
    const colour = EMBERS[Math.min(EMBERS.length - 1, Math.floor(progress * 4) + (spark & 1))];
    canvas.set(Math.round((x + across * reach) / SCALE), Math.floor(rowOf(canvas, y + down * reach)), colour);
  }
}

function drawBattle(frame: Frame, battle: Battle, context: ViewContext): void {
  const isFine = isLarge(frame);
  const canvas = scratchCanvas(FIELD.width / SCALE, 2 * (frame.height - 2), CLEAR, isFine ? 1 : 2);
  const place = (type: number, { x, y, height }: Rect, tint?: Colour): void => {
    const picture = spriteOf(type, isFine, context.colours === 'mono');
    canvas.sprite(picture, Math.round(x / SCALE), Math.round(rowOf(canvas, y + height / 2) - picture.height / 2), {
      tint,
    });
  };
  const { ship, units, lives, step } = battle;
  for (const { x, y, height } of battle.shots)
    canvas.rect(Math.round(x / SCALE), Math.floor(rowOf(canvas, y + height / 2)), 4, 1, LIGHT_CYAN);
  for (const { x, y, height } of battle.enemyShots)
    for (const gap of [0, 3])
      canvas.rect(
        Math.round(x / SCALE) + gap,
        Math.floor(rowOf(canvas, y + height / 2)),
        gap ? 1 : 2,
        1,
        gap ? LIGHT_RED : YELLOW,
      );
  for (const unit of units)
    place(unit.type, unit, unit.flash ? WHITE : isTouchable(unit) || step & 4 ? undefined : GREY);
  if (lives > 0) place(SHIP, ship, ship.safety & 4 ? DARK_GREY : undefined);
  for (const blast of battle.blasts) drawBlast(canvas, blast);
  canvas.drawOn(frame, 0, 1);
  for (const { x, y, width, height } of units) {
    const column = Math.floor(((x + width / 2) * frame.width) / FIELD.width);
    if (y + height / 2 < 0) frame.text(column, 1, '▲', { fg: YELLOW });
    if (y + height / 2 > FIELD.height) frame.text(column, frame.height - 2, '▼', { fg: YELLOW });
  }
}

function drawStatus(frame: Frame, { battle, level }: SpaceState, context: ViewContext): void {
  const end = drawFigures(frame, 1, 0, {
    Score: battle.score,
    Level: level,
    Lives: livesText(battle.lives),
    Units: unitsLeft(battle),
  });
  const boss = battle.units.find(({ type }) => type === BOSS);
  const right = frame.width - (battle.ship.autoFire ? 6 : 1);
  if (boss) {
    const start = drawFigures(frame, end, 0, { Boss: boss.lives }) - 1;
    drawGauge(frame, start, 0, right - start, boss.lives / boss.fullLives, PINK);
  } else drawFigures(frame, end, 0, { Best: context.best ?? '-' });
  if (battle.ship.autoFire) frame.text(right + 1, 0, 'AUTO', { fg: LIGHT_GREEN });
}

function drawMessage(
  frame: Frame,
  { phase, phaseAge, level, checkpoint, outcome }: SpaceState,
  { keysFor, setup }: ViewContext<Level>,
): void {
  const stage = stageAt(setup, checkpoint)!;
  const title = `Level ${level}`;
  if (outcome !== 'playing') return;
  if (phase === 'cleared') frame.centred(frame.height >> 2, `${title} cleared`, { fg: LIGHT_GREEN });
  if (phase === 'briefing')
    drawNotice(
      frame,
      [title, stage.name !== title && stage.name, stage.author && `by ${stage.author}`].flatMap((line) =>
        line ? [shortened(line, 44)] : [],
      ),
    );
  if (phase === 'wrecked' && phaseAge >= WRECK_STEPS)
    drawNotice(
      frame,
      [
        'Your ship is lost',
        '',
        `${keysFor('retry')[0]}: try the level again`,
        `${keysFor('give-up')[0]}: end the run with this score`,
      ],
      RED,
    );
}

export const view: View<SpaceState, Level> = {
  size: standardOrLarge,

  draw(state, frame, context) {
    drawStars(frame, state.steps);
    drawBattle(frame, state.battle, context);
    drawStatus(frame, state, context);
    drawMessage(frame, state, context);
  },
};
