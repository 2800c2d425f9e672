import type { Point, Rect } from '../../core/geometry';
import { Memo } from '../../core/memo';
import { clamp } from '../../core/numbers';
import type { LogEntry } from '../../engine/run';
import type { LandscapeMap } from '../../landscape/scenario/files';
import { minutesAndSeconds } from '../../text/phrases';
import { shortened, wrapped } from '../../text/width';
import type { ColourMode } from '../../video/adapters';
import { drawDesktop } from '../../video/boxes';
import { canvasFor, type Canvas } from '../../video/canvas';
import { countedUp, drawCard, type Card } from '../../video/card';
import { BLACK, CLEAR, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawFigures, drawGauge, drawStatusLine, livesText } from '../../video/status';
import type { Ending, View, ViewContext } from '../view';
import { advice, hardCellAhead, whyNoBlast } from './advice';
import { DIRT } from './art';
import { Camera, cellSizeFor } from './camera';
import { Figures } from './figures';
import { drawLabels } from './labels';
import { LandscapePainter, drawMonoTerrain } from './landscape';
import { blastCentre } from './moves';
import { drawOverview, paintOverview } from './overview';
import { FULL_HEALTH, TICKS_PER_SECOND, type Round, type Setback } from './round';
import { BREATH_TICKS } from './routes';
import { bonus, type DiggerState } from './rules';
import { isFirm, isNear, materialAt } from './terrain';

const SETBACKS: Record<Setback, Card> = {
  burnt: { headline: 'Burnt!', lines: ['Lava and acid kill in two seconds.'] },
  drowned: { headline: 'Drowned!', lines: ['The air lasts twelve seconds.'] },
  'out-of-time': { headline: 'Too late', lines: ['Time is up!'] },
  'out-of-flints': { headline: 'No flints', lines: ['No flints left, and too little gold!'] },
  'given-up': { lines: ['Given up.'] },
};
/** The reason why no flint went off is shown this long. */
const EXCUSE_TICKS = 100;

type Context = ViewContext<LandscapeMap>;

function drawStatus(frame: Frame, { score, lives }: DiggerState, round: Round, context: Context): void {
  const { miner, carried, delivered, quota, flints, ticksLeft } = round;
  const line = frame.height - 2;
  for (const y of [0, line]) drawStatusLine(frame, y, context.colours);
  drawFigures(frame, 1, 0, {
    Score: score,
    Gold: `${carried + delivered}/${quota}`,
    Flints: flints,
    Time: minutesAndSeconds(Math.ceil(ticksLeft / TICKS_PER_SECOND)),
    Tries: livesText(lives),
    Best: context.best ?? '-',
  });
  drawGauge(frame, frame.text(1, line, 'Health ', { fg: GREY }), line, 10, miner.health / FULL_HEALTH, LIGHT_GREEN);
  drawGauge(frame, frame.text(20, line, 'Air ', { fg: GREY }), line, 10, miner.breath / BREATH_TICKS, LIGHT_CYAN);
  frame.text(37, line, shortened(advice(round, context.keysFor('use')[0]), frame.width - 37), {
    fg: carried + delivered >= quota ? YELLOW : WHITE,
  });
}

function cardFor(
  { phase, phaseAge, setback, level }: DiggerState,
  round: Round,
  { setup, keysFor }: Context,
): Card | undefined {
  const title = `Map ${level}: ${setup.levels[level - 1].name}`;
  if (phase === 'failed') return { ...SETBACKS[setback!], title, mood: 'bad' };
  if (phase === 'briefing') {
    const task = `Ready? Bring ${round.quota} gold to the hut in ${minutesAndSeconds(round.seconds)}.`;
    return { title, lines: [task, `Walk into earth to dig. ${keysFor('use')[0]} blasts gold and rock.`] };
  }
  if (phase !== 'cleared') return undefined;
  const counted = (value: number): number => countedUp(value, phaseAge / 60);
  const tally: Card['tally'] = [
    ['Gold in the hut', counted(round.delivered)],
    ['For time and flints', counted(bonus(round))],
  ];
  return { headline: 'Gold!', title: 'The quota is met', mood: 'good', tally };
}

/** What is kept from frame to frame while one try is shown in one window. */
interface Scene {
  cell: number;
  camera: Camera;
  landscape: LandscapePainter;
  overview: Canvas;
  canvas: Canvas;
}

function sceneFor({ terrain }: Round, area: Rect, colours: ColourMode): Scene {
  const cell = cellSizeFor(area);
  const canvas = canvasFor(area);
  const landscape = new LandscapePainter(canvas, terrain, cell, colours);
  return { cell, canvas, landscape, camera: new Camera(canvas, cell), overview: paintOverview(terrain, area, colours) };
}

export class DiggerView implements View<DiggerState, LandscapeMap> {
  private readonly scene = new Memo<Scene>();
  private excuse = { text: '', action: undefined as LogEntry | undefined };

  draw(state: DiggerState, frame: Frame, context: Context): void {
    const { round } = state;
    if (!round) return drawWithoutRound(frame, state, context);
    const area = { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    const miner = this.drawWorld(frame, area, round, context);
    drawStatus(frame, state, round, context);
    this.drawExcuse(frame, miner, state, context);
    const card = state.outcome === 'playing' && cardFor(state, round, context);
    if (card) drawCard(frame, card, miner.y > frame.height / 2 + 1 ? 0.1 : 0.9);
  }

  /** Returns the cell of the frame that the miner's head is in. */
  private drawWorld(frame: Frame, area: Rect, round: Round, { colours, ticks }: Context): Point {
    const { miner, terrain, blast } = round;
    const inputs = [terrain, area.width, area.height, colours];
    const { cell, camera, landscape, overview, canvas } = this.scene.get(inputs, () => sceneFor(round, area, colours));
    const corner = camera.corner(round, ticks);
    const figures = new Figures(canvas, corner, cell, colours);
    if (colours === 'mono') {
      drawMonoTerrain(frame, area, terrain, corner, cell);
      canvas.pixels.fill(CLEAR);
    } else {
      landscape.paint(corner, miner);
      canvas.copy(landscape.canvas);
    }
    figures.drawHut(round.base);
    figures.drawNuggets(terrain);
    const target = round.flints && blastCentre(terrain, miner, miner.aim) && hardCellAhead(round, miner.aim);
    if (target && ticks & 16) figures.drawTarget(target);
    const isHurt = !miner.breath || isNear(terrain, miner, 0, ({ hurts }) => hurts);
    figures.drawMiner(
      miner,
      isFirm(materialAt(terrain, miner.x, miner.y + 1)),
      isHurt && ticks & 4 ? WHITE : undefined,
    );
    figures.drawDirt(miner, DIRT[colours]);
    if (blast) figures.drawBlast(blast);
    canvas.drawOn(frame, area.x, area.y);
    drawLabels(frame, area, round, corner, cell);
    const head = figures.pixelOf({ x: miner.x + 0.5, y: miner.y - 1 });
    const isUnderMap = head.x > canvas.width - overview.width - 8 * cell && head.y < overview.height + 4 * cell;
    drawOverview(frame, area, overview, round, isUnderMap);
    return { x: area.x + (head.x >> 1), y: area.y + (head.y >> 1) };
  }

  /** Above the miner, where the player is looking. */
  private drawExcuse(frame: Frame, head: Point, state: DiggerState, context: Context): void {
    const { lastAction, ticks, keysFor } = context;
    if (state.phase !== 'digging' || lastAction?.action.name !== 'use') return;
    if (this.excuse.action !== lastAction && !state.taps.length) {
      const { blast, miner } = state.round!;
      const since = ticks - lastAction.tick;
      const hasWorked = blast || (miner.isDigging && miner.busy) || since >= state.phaseAge;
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

/** While a map loads, the host shows how far it is. */
function drawWithoutRound(frame: Frame, { phase, level }: DiggerState, { setup, loaded, keysFor }: Context): void {
  drawDesktop(frame);
  if (phase === 'loading') return;
  const lines = wrapped(`${(loaded as { problem: string }).problem}. Another seed may do better.`, 60);
  drawCard(frame, {
    title: `Map ${level}: ${setup.levels[level - 1].name}`,
    lines,
    footer: `${keysFor('use')[0]} goes on.`,
    mood: 'bad',
  });
}

export function ending({ outcome, level }: DiggerState): Ending {
  const tally: Ending['tally'] = [['Map reached', level]];
  if (outcome === 'won')
    return { headline: 'Rich!', story: 'The hut is full of gold. Time to hang up the pick.', tally };
  return { headline: 'Lamp out', story: 'The mountain keeps the rest of its gold.', tally };
}
