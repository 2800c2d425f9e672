import type { Point, Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import { clamp } from '../../../core/numbers';
import type { LogEntry } from '../../../engine/run';
import type { LandscapeMap } from '../../../landscape/scenario/map';
import { t } from '../../../text/language';
import { minutesAndSeconds } from '../../../text/phrases';
import { shortened } from '../../../text/width';
import { isLit } from '../../../video/look';
import { drawCard } from '../../../video/card';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { cellShowing, lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { dangerColour, drawFigures, drawGauge, drawStatusLine, livesText } from '../../../video/status';
import type { Ending, View, ViewContext } from '../../view';
import { withMedalNotice } from '../medal-seed';
import { advice, hardCellAhead, warning, whyNoBlast } from './advice';
import { cardFor, drawWithoutRound } from './cards';
import { depthOf } from '../rules/gold';
import { alarmStyle, drawLabels } from './labels';
import { Explored } from './lamp';
import { BREATH_TICKS, FULL_HEALTH } from '../rules/miner';
import { cornersOf, drawOverview, overviewOf } from './overview';
import { MOODS } from './moods';
import { DEATH_TICKS, DYING_TICKS } from './poses';
import { ROD_STEPS, hintFor, sampleGold, type Hint } from './rod';
import { TICKS_PER_SECOND, fuseAtHand, isReady } from '../rules/round';
import type { DiggerState } from '../rules/rules';
import type { Round } from '../rules/state';
import { isFirm, isNear, materialAt, type Terrain } from '../rules/terrain';
import { lavaRow } from '../rules/twists';
import { BlockScene, type Overview, type Scene } from './scene';
import { distanceToFind, taskAdvice, taskFigures } from './task';
import { TextScene } from './text/scene';

/** The reason why no flint went off is shown this long. */
const EXCUSE_TICKS = 100;

/** How far above his head a cry stands. In pixels it goes by cells, to clear a beetle that rears over him. */
const CRY_LINES = 4;
const CRY_CELLS = 4;

const BLINK_TICKS = 16;
/** Ground that has been still for this long has stopped flowing. */
const SETTLED_TICKS = 12;

type Context = ViewContext<LandscapeMap>;

function drawStatus(frame: Frame, { score, lives }: DiggerState, round: Round, context: Context): void {
  const { miner, bag, hut, quota, flints, ticksLeft, terrain, base } = round;
  drawStatusLine(frame, 0, frame.look.colours);
  if (round.task) return void drawFigures(frame, 1, 0, taskFigures(round));
  const end = drawFigures(frame, 1, 0, {
    [t('Score')]: score,
    [t('Gold')]: `${bag.gold + hut.gold}/${quota}`,
    [t('Bag')]: bag.points,
    [t('Depth')]: `${frame.look.kind === 'text' ? 'x' : '×'}${depthOf(terrain, base, miner.y)}`,
    [t('Flints')]: flints,
    [t('Time')]: minutesAndSeconds(Math.ceil(ticksLeft / TICKS_PER_SECOND)),
    [t('Tries')]: livesText(lives),
  });
  const best = String(context.best ?? '-');
  if (end + t('Best').length + 1 + best.length < frame.width) drawFigures(frame, end, 0, { [t('Best')]: best });
}

function drawGauges(frame: Frame, round: Round, hint: Hint, { keysFor }: Context): void {
  const { colours } = frame.look;
  const { health, breath } = round.miner;
  const line = frame.height - 2;
  const length = frame.width >= 120 ? 2 * ROD_STEPS : ROD_STEPS;
  const gauges: [string, number, Colour][] = [
    [t('Health'), health / FULL_HEALTH, dangerColour(1.1 - health / FULL_HEALTH)],
    [t('Air'), breath / BREATH_TICKS, LIGHT_CYAN],
    [t('Gold rod'), hint.strength / ROD_STEPS, YELLOW],
  ];
  drawStatusLine(frame, line, colours);
  let x = 1;
  for (const [label, share, colour] of round.task ? gauges.slice(0, 1) : gauges) {
    x = frame.text(x, line, `${label} `, { fg: GREY });
    drawGauge(frame, x, line, length, share, colour);
    x += length + 2;
  }
  const [key] = keysFor('use');
  const [text, fg] = round.task ? taskAdvice(round, key) : advice(round, hint, key);
  frame.text(x, line, shortened(text, frame.width - x), { fg });
}

/** A word above the miner when he must act at once, or what his rod reads, since the player's eyes are there. */
function drawCry(frame: Frame, head: Point, round: Round, cell: number): void {
  const [alarm] = warning(round) ?? [];
  const cry = alarm ?? distanceToFind(round)?.toString();
  if (!cry) return;
  const label = ` ${cry} `;
  const x = clamp(head.x - (label.length >> 1), 0, frame.width - label.length);
  const rise = frame.look.kind === 'pixels' ? lineAt(CRY_CELLS * cell) : CRY_LINES;
  frame.text(x, Math.max(1, head.y - rise), label, alarm ? alarmStyle(frame) : { fg: BLACK, bg: WHITE });
}

function isQuiet(round: Round): boolean {
  const { miner, fuse, blast, stones, beetles } = round;
  const isWell =
    miner.breath === BREATH_TICKS &&
    !miner.spared &&
    !miner.swing &&
    !isNear(round.terrain, miner, 0, ({ hurts }) => hurts);
  const isAsleep = beetles.every(
    ({ mood, pace, busy }) => mood === 'asleep' || (mood === 'dead' && pace - busy > DYING_TICKS),
  );
  return isReady(round) && isWell && isAsleep && !fuse && !blast && !stones.length;
}

/** As the try began, so that a view which joins it later shows the same. */
function untouchedTerrain({ terrain }: Round, { loaded }: Context): Terrain {
  return (loaded as { terrain: Terrain } | undefined)?.terrain ?? terrain;
}

function sceneFor(frame: Frame, area: Rect, round: Round, level: number): Scene {
  if (frame.look.kind === 'text') return new TextScene(area, round, level);
  if (frame.look.kind === 'blocks') return new BlockScene(frame, area, round);
  return new (require('./pixels/scene') as typeof import('./pixels/scene')).PixelScene(area, round, level);
}

export class DiggerView implements View<DiggerState, LandscapeMap> {
  private readonly scene = new Memo<Scene>();
  private readonly findings = new Memo<{ explored: Explored; gold: Point[] }>();
  private readonly surroundings = new Memo<{ hint: Hint; overview: Overview }>();
  private latestScene?: Scene;
  private groundChangedAt = 0;
  private excuse = { text: '', action: undefined as LogEntry | undefined };

  draw(state: DiggerState, frame: Frame, context: Context): void {
    const { round } = state;
    if (!round) return drawWithoutRound(frame, state, context);
    const area = { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    const { terrain, trail, bag } = round;
    const { explored, gold } = this.findings.get([terrain], () => {
      const untouched = untouchedTerrain(round, context);
      const explored = new Explored(untouched);
      if (round.task) explored.showAll();
      return { explored, gold: sampleGold(untouched) };
    });
    const lavaRise = round.task && lavaRow(round);
    const inputs = [terrain, trail.length, bag.gold, lavaRise, area.width, area.height, frame.look];
    const { hint, overview } = this.surroundings.get(inputs, () => {
      explored.follow(trail);
      return {
        hint: hintFor(round, gold),
        overview: overviewOf(frame, area, round, explored),
      };
    });
    const head = this.drawWorld(frame, area, round, explored, state, context, cornersOf(area, overview));
    // In pixels he stays near the middle line, which must not drive the map away.
    const clearance = frame.look.kind === 'pixels' ? 3 : 8;
    const isUnderMap = head.x > area.width - overview.width - 16 && head.y < overview.height + clearance;
    drawOverview(frame, area, overview, round, isUnderMap);
    drawStatus(frame, state, round, context);
    drawGauges(frame, round, hint, context);
    this.drawExcuse(frame, head, state, context);
    if (state.phase === 'digging') drawCry(frame, head, round, this.latestScene!.cell);
    const isDying = frame.look.kind === 'pixels' && round.miner.health <= 0 && state.phaseAge < DEATH_TICKS;
    const card = state.outcome === 'playing' && !context.isPaused && !isDying && cardFor(state, round, context);
    if (card) drawCard(frame, withMedalNotice(card, context.setup), head.y > frame.height / 2 ? 0.05 : 0.9);
  }

  /** While nothing moves, only the clock, the mark for a flint and the ground's own motion change. */
  ticksAtRest({ phase, round, held, taps, keepsGoing }: DiggerState, ticks: number): number {
    const isSteered = held.length > 0 || taps.length > 0 || keepsGoing;
    if (
      phase !== 'digging' ||
      round!.task ||
      isSteered ||
      ticks - this.groundChangedAt < SETTLED_TICKS ||
      !isQuiet(round!)
    )
      return 0;
    const toNextSecond = round!.ticksLeft % TICKS_PER_SECOND || TICKS_PER_SECOND;
    const toNextBlink = fuseAtHand(round!) ? BLINK_TICKS - (ticks % BLINK_TICKS) : Infinity;
    return Math.min(toNextSecond, toNextBlink, this.latestScene?.ticksAtRest(ticks) ?? 0);
  }

  /** Returns the cell of the frame that the miner's head is in. */
  private drawWorld(
    frame: Frame,
    area: Rect,
    round: Round,
    explored: Explored,
    state: DiggerState,
    context: Context,
    covered: Rect[],
  ): Point {
    const { ticks, sinceTick = 1 } = context;
    const { look } = frame;
    const { miner, terrain, blast } = round;
    // Each day has the weather of another map.
    const level = round.task ? 1 + (context.setup.seed % MOODS.length) : state.level;
    const scene = this.scene.get([terrain, area.width, area.height, look], () => sceneFor(frame, area, round, level));
    this.latestScene = scene;
    const corner = scene.camera.corner(round, ticks, state.phase === 'digging' ? sinceTick : 0);
    if (scene.drawGround(frame, round, explored, corner, ticks)) this.groundChangedAt = ticks;
    drawLabels(frame, area, round, explored, corner, scene.cell, covered);
    const figures = scene.figures(frame, corner);
    figures.drawHut(round.base);
    figures.drawNuggetsAndBoulders(terrain, explored);
    for (const stone of round.stones) figures.drawStone(terrain, stone, ticks);
    for (const beetle of round.beetles) figures.drawBeetle(beetle, miner, ticks);
    const target = !round.task && fuseAtHand(round) && hardCellAhead(round, miner.aim);
    if (target && isLit(look, ticks, BLINK_TICKS)) figures.drawTarget(target);
    const isHurt = miner.spared > 0 || !miner.breath || isNear(terrain, miner, 0, ({ hurts }) => hurts);
    const isOnGround = isFirm(materialAt(terrain, miner.x, miner.y + 1));
    if (miner.health <= 0 && 'drawDeath' in figures) figures.drawDeath(miner, state.phaseAge);
    else figures.drawMiner(miner, isOnGround, isHurt && isLit(look, ticks, 4));
    if (round.fuse) figures.drawFuse(round.fuse, miner);
    figures.drawDirt(miner);
    if (blast) figures.drawBlast(blast);
    return cellShowing(area, figures.dotOf({ x: miner.x + 0.5, y: miner.y - 1 }));
  }

  /** Above the miner, where the player is looking. */
  private drawExcuse(frame: Frame, head: Point, state: DiggerState, context: Context): void {
    const { lastAction, ticks, keysFor } = context;
    if (state.phase !== 'digging' || lastAction?.action.name !== 'use') return;
    if (this.excuse.action !== lastAction && !state.taps.length) {
      const { fuse, miner } = state.round!;
      const since = ticks - lastAction.tick;
      const hasWorked =
        (fuse && fuse.length - fuse.ticks <= since) ||
        miner.swing ||
        (miner.isDigging && miner.busy) ||
        since >= state.phaseAge;
      this.excuse = { action: lastAction, text: hasWorked ? '' : whyNoBlast(state.round!, keysFor('use')[0]) };
    }
    const { text, action } = this.excuse;
    if (!text || action !== lastAction || ticks - lastAction.tick > EXCUSE_TICKS) return;
    const half = text.length / 2 + 1;
    frame.centred(
      Math.max(1, head.y - 2),
      ` ${text} `,
      { fg: BLACK, bg: WHITE },
      clamp(head.x, half, frame.width - half),
    );
  }
}

export function ending({ outcome, level, phase }: DiggerState): Ending {
  const tally: Ending['tally'] = [[t('Level reached'), level]];
  if (outcome === 'won')
    return { headline: t('Rich!'), story: t('The hut is full of gold. Time to hang up the pick.'), tally };
  if (phase === 'unplayable') return { headline: t('Lamp out'), story: t('There is no digging on this map.'), tally };
  return { headline: t('Lamp out'), story: t('The mountain keeps the rest of its gold.'), tally };
}
