import type { Point, Rect } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { scramble } from '../../core/random';
import type { LandscapeMap } from '../../landscape/scenario/files';
import { minutesAndSeconds } from '../../text/phrases';
import { shortened, wrapped } from '../../text/width';
import { drawDesktop, drawFigures, drawGauge, drawNotice, livesText } from '../../video/boxes';
import { scratchCanvas } from '../../video/canvas';
import {
  BLACK,
  BLUE,
  CLEAR,
  GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  RED,
  WHITE,
  YELLOW,
  rgb,
} from '../../video/colour';
import type { Frame } from '../../video/frame';
import { sprite } from '../../video/sprite';
import type { View, ViewContext } from '../view';
import { blastCentre, obstacles, stepFrom } from './moves';
import { FULL_HEALTH, TICKS_PER_SECOND, type Round, type Setback } from './round';
import { BREATH_TICKS } from './routes';
import { bonus, type DiggerState } from './rules';
import { drawOverview, drawTerrain, lodesLeft } from './scenery';
import { materialAt } from './terrain';

const SETBACK_TEXTS: Record<Setback, string> = {
  burnt: 'Burnt!',
  drowned: 'Drowned!',
  'out-of-time': 'Time is up!',
  'out-of-flints': 'No flints left, and too little gold!',
  'given-up': 'Given up.',
};
const MOST = { width: 200, height: 60 };
const SIGHT = 6;
const HUT = sprite('...RRRR... .RRRRRRRR. RRRRRRRRRR .WWWWWWWW. .WccWWkkW. .WWWWWkkW.', { R: rgb(0xc82820) });
/** In characters, which show more of a figure than so few pixels could. */
const POSES = { stand: '/\\', stride: '||' };

function cameraFor({ miner, terrain }: Round, area: Rect): Point {
  // One cell of the bedrock around the map stays in view.
  const along = (position: number, room: number, first: number, end: number): number =>
    end - first <= room ? first - ((room - end + first) >> 1) : clamp(position - (room >> 1), first, end - room);
  return {
    x: along(miner.x, area.width >> 1, -1, terrain.width + 1),
    y: along(miner.y, area.height, -2, terrain.height + 1),
  };
}

function drawHut(frame: Frame, column: number, line: number): void {
  const canvas = scratchCanvas(HUT.width, HUT.height, CLEAR);
  canvas.sprite(HUT, 0, 0);
  canvas.drawOn(frame, column - 4, line - 2);
}

function drawMiner(frame: Frame, { miner }: Round, column: number, line: number, { colours }: ViewContext): void {
  const { facing, busy, pace, isDigging, aim, x, y } = miner;
  const legs = busy && (x + y) & 1 ? POSES.stride : POSES.stand;
  const isSwinging = isDigging && busy > pace / 2;
  const tool = isSwinging ? '*' : { left: '◄', right: '►', up: '▲', down: '▼' }[aim];
  frame.text(column, line - 1, facing > 0 ? `☻${tool}` : `${tool}☻`, {
    fg: BLACK,
    bg: colours === 'rgb' ? YELLOW : WHITE,
  });
  frame.text(column, line, legs, colours === 'mono' ? { fg: BLACK, bg: WHITE } : { fg: WHITE, bg: RED });
}

function drawBlast(frame: Frame, column: number, line: number, age: number): void {
  for (let spark = 0; spark < 60 - 2 * age; spark++) {
    const [across, down] = [0, 1].map((salt) => ((scramble(spark, salt) % 200) / 100 - 1) * Math.min(4, 1.5 + age / 4));
    if (across * across + down * down < 14)
      frame.text(Math.round(column + 2 * across), Math.round(line + down), age < 10 ? '█' : '*', {
        fg: [WHITE, YELLOW, LIGHT_RED][(spark + (age >> 2)) % 3],
      });
  }
}

function bearing(from: Point, to: Point): string {
  const leg = (distance: number, arrows: string): string =>
    Math.abs(distance) > 1 ? `${arrows[Number(distance > 0)]}${Math.abs(distance)}` : '';
  return [leg(to.x - from.x, '←→'), leg(to.y - from.y, '↑↓')].filter(Boolean).join(' ') || 'is here';
}

function goldInSight({ terrain, miner }: Round): Point[] {
  const gold: Point[] = [];
  for (let y = miner.y - SIGHT; y <= miner.y + SIGHT; y++)
    for (let x = miner.x - SIGHT; x <= miner.x + SIGHT; x++)
      if (materialAt(terrain, x, y).name === 'Gold') gold.push({ x, y });
  return gold;
}

function advice(round: Round, context: ViewContext): string {
  const { terrain, miner, base, carried, delivered, quota, flints } = round;
  const isFull = carried + delivered >= quota;
  const [obstacle] = stepFrom(terrain, miner, miner.aim)
    ? []
    : obstacles(terrain, miner, miner.aim).filter(({ x, y }) => materialAt(terrain, x, y).yieldsTo !== 'spade');
  const name = obstacle && materialAt(terrain, obstacle.x, obstacle.y).name;
  if (name && !(isFull && name === 'Gold'))
    return blastCentre(terrain, miner, miner.aim)
      ? `${name}: ${flints ? `${context.keysFor('use')[0]} sets off a flint` : 'no flint is left'}`
      : `${name}: nothing breaks it`;
  if (isFull) return `Enough! Back to the hut ${bearing(miner, base)}`;
  const far = ({ x, y }: Point): number => Math.abs(x - miner.x) + Math.abs(y - miner.y);
  const [nearest] = [...lodesLeft(round), ...goldInSight(round)].sort((a, b) => far(a) - far(b));
  return nearest ? `Nearest gold ${bearing(miner, nearest)}` : 'ViewContext for more gold';
}

function drawStatus(frame: Frame, { score, lives }: DiggerState, round: Round, context: ViewContext): void {
  const { miner, carried, delivered, quota, flints, ticksLeft } = round;
  const line = frame.height - 2;
  for (const y of [0, line]) frame.fill({ x: 0, y, width: frame.width, height: 1 }, ' ', { fg: GREY, bg: BLACK });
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
  frame.text(37, line, shortened(advice(round, context), frame.width - 37), { fg: WHITE });
}

export const view: View<DiggerState, LandscapeMap> = {
  size: ({ width, height }) => ({ width: Math.min(MOST.width, width & ~1), height: Math.min(MOST.height, height) }),

  draw(state, frame, context) {
    const { round, phase, level } = state;
    const { setup } = context;
    const title = `Map ${level}: ${setup.levels[level - 1].name}`;
    if (!round) {
      drawDesktop(frame);
      if (phase === 'loading') return;
      return drawNotice(
        frame,
        [
          title,
          '',
          ...wrapped(`${(context.loaded as { problem: string }).problem}. Another seed may do better.`, 60),
          '',
          `${context.keysFor('use')[0]} goes on.`,
        ],
        RED,
      );
    }
    const area = { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    const corner = cameraFor(round, area);
    const spot = ({ x, y }: Point): [column: number, line: number] => [2 * (x - corner.x), area.y + y - corner.y];
    const [column, line] = spot(round.miner);
    drawTerrain(frame, area, round, corner, context.colours);
    drawHut(frame, ...spot(round.base));
    drawOverview(frame, area, round, column > 0.62 * area.width && line < 0.45 * area.height, context.colours);
    if (round.blast) drawBlast(frame, ...spot(round.blast), round.blast.age);
    drawMiner(frame, round, column, line, context);
    drawStatus(frame, state, round, context);
    if (phase === 'briefing')
      drawNotice(
        frame,
        [
          title,
          `Bring ${round.quota} gold to the hut in ${minutesAndSeconds(round.seconds)}.`,
          `Walk into earth to dig. ${context.keysFor('use')[0]} blasts gold and rock.`,
        ],
        BLUE,
        line > area.height / 2 + 2 ? 2 : area.height - 5,
      );
    if (state.outcome !== 'playing') return;
    if (phase === 'cleared') drawNotice(frame, ['The quota is met!', `For time and flints: ${bonus(round)}`]);
    if (phase === 'failed') drawNotice(frame, [SETBACK_TEXTS[state.setback!]], RED);
  },
};
