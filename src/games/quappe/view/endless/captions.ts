import { clamp } from '../../../../core/numbers';
import { phrase, t, translated } from '../../../../text/language';
import { drawCard, type Card } from '../../../../video/card';
import { BLACK, GREY, WHITE, YELLOW, type Colour } from '../../../../video/colour';
import type { Frame, Style } from '../../../../video/frame';
import type { Look } from '../../../../video/look';
import type { Ending } from '../../../view';
import { MARKS } from '../../endless-marks';
import { deathIn, type Death } from '../../rules/endless/hazards';
import type { Landmark } from '../../rules/endless/lanes';
import { leapTarget } from '../../rules/endless/leap';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { multiplierOf } from '../../rules/endless/streak';
import { FIELD } from '../../rules/world';
import { alarmStyle, deathCaption } from '../captions';
import { FROG_SPAN } from '../figures';
import type { Shot } from './camera';
import { isHeronNear } from './figures';
import { streakColour } from './status';

const CARD_TICKS = 120,
  CATCH_TICKS = 40,
  NEWS_TICKS = 100;

const LANDMARK_NAMES: Record<Landmark, string> = {
  motorway: phrase('The motorway'),
  'great-river': phrase('The great river'),
  'rail-yard': phrase('The rail yard'),
  maze: phrase('The maze'),
  harbour: phrase('The harbour'),
  'snake-pit': phrase('The snake pit'),
};

function deathText(death: Death, look?: Look): string {
  if (death === 'train') return t('Run over by a train');
  return death === 'heron' ? t('Taken by the heron') : deathCaption(death, look);
}

function openingCard(): Card {
  return { title: t('Endless'), lines: [t('Hop on, and keep ahead of the heron.')], marks: MARKS };
}

function newsStyle({ look }: Frame, bg: Colour = YELLOW): Style {
  return look.kind === 'text' ? { fg: BLACK, bg: GREY } : { fg: BLACK, bg };
}

function drawLandmarkName(frame: Frame, { area }: Shot, landmark: Landmark): void {
  frame.centred(area.y + area.height - 1, `  ${translated(LANDMARK_NAMES[landmark])}  `, newsStyle(frame));
}

/** On both sides of where a leap would land, so that it hides nothing that is there. */
function drawLeapMark(frame: Frame, shot: Shot, state: EndlessState): void {
  const target = leapTarget(state);
  if (!target) return;
  const { area, laneLines } = shot;
  const columnOf = (x: number): number => area.x + Math.round((x * area.width) / FIELD);
  const side = { y: area.y + shot.topOf(target.row), width: 1, height: laneLines };
  const isDeadly = deathIn(laneAt(state, target.row), target.x, state.tick) !== undefined;
  const style = isDeadly ? alarmStyle(frame.look) : newsStyle(frame, WHITE);
  const [left, right] = isDeadly ? 'xx' : '►◄';
  frame.fill({ ...side, x: columnOf(target.x - FROG_SPAN / 2) - 1 }, left, style);
  frame.fill({ ...side, x: columnOf(target.x + FROG_SPAN / 2) }, right, style);
}

/** The words that lie over the lanes. They keep clear of Karl and of his next hops. */
export class Captions {
  private multiplier = 1;
  private isAhead = false;
  private news?: { text: string; tick: number };

  draw(frame: Frame, shot: Shot, state: EndlessState, best?: number): void {
    const { frog, furthestRow, tick, outcome } = state;
    const { area } = shot;
    const alarm = (line: number, text: string): void =>
      frame.centred(area.y + line, `  ${text}  `, alarmStyle(frame.look));
    this.note(state, best);
    if (outcome !== 'playing') return;
    if (frog.death) return alarm(shot.topOf(frog.row + 3), deathText(frog.death, frame.look));
    if (!state.twist && !furthestRow && tick < CARD_TICKS) return drawCard(frame, openingCard(), 0.93);
    // On the status line, since he now needs to see every lane.
    if (isHeronNear(state)) alarm(-1, t('The heron! Hop on!'));
    else if (state.landmark) drawLandmarkName(frame, shot, state.landmark);
    else this.drawNews(frame, shot, state);
    // In pixels, these two are part of the picture.
    if (frame.look.kind === 'pixels') return;
    this.drawCatch(frame, shot, state);
    drawLeapMark(frame, shot, state);
  }

  private drawNews(frame: Frame, shot: Shot, state: EndlessState): void {
    const { news } = this;
    const { area } = shot;
    const isShown = news && state.tick >= news.tick && state.tick < news.tick + NEWS_TICKS;
    if (!isShown || shot.topOf(state.frog.row - 1) >= area.height) return;
    frame.centred(area.y + area.height - 1, `  ${news.text}  `, newsStyle(frame, streakColour(state)));
  }

  private note({ streak, score, tick }: EndlessState, best?: number): void {
    const multiplier = multiplierOf(streak);
    const isAhead = best !== undefined && score > best;
    if (multiplier > this.multiplier) this.news = { text: t('Streak x{multiplier}', { multiplier }), tick };
    if (multiplier < this.multiplier) this.news = undefined;
    if (isAhead && !this.isAhead) this.news = { text: t('The best run is beaten!'), tick };
    this.multiplier = multiplier;
    this.isAhead = isAhead;
  }

  private drawCatch(frame: Frame, shot: Shot, { catch: caught, tick }: EndlessState): void {
    if (!caught || tick >= caught.tick + CATCH_TICKS) return;
    const { area } = shot;
    const line = Math.min(area.height - 1, shot.topOf(caught.row - 1));
    const middle = clamp(Math.round((caught.x * area.width) / FIELD), 3, area.width - 3);
    frame.centred(area.y + line, ` +${caught.points} `, newsStyle(frame), area.x + middle);
  }
}

export function ending({ frog, furthestRow, flies, bestMultiplier, landmarksPassed }: EndlessState): Ending {
  return {
    headline: t('Croaked'),
    story: `${deathText(frog.death ?? 'heron')}.`,
    tally: [
      [t('Row reached'), furthestRow],
      [t('Landmarks passed'), landmarksPassed],
      [t('Flies'), flies],
      [t('Best streak'), `x${bestMultiplier}`],
    ],
  };
}
