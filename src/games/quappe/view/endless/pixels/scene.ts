import { Memo } from '../../../../../core/memo';
import { clamp, range } from '../../../../../core/numbers';
import type { Frame } from '../../../../../video/frame';
import { PIXEL_RESOLUTION } from '../../../../../video/look';
import { areaBelowStatus } from '../../../../view';
import { deathIn } from '../../../rules/endless/hazards';
import { leapTarget } from '../../../rules/endless/leap';
import { laneAt, type EndlessState } from '../../../rules/endless/state';
import { DYING_TICKS } from '../../../rules/rules';
import { STOP_MOTION_SPEED } from '../../../rules/endless/twists';
import { KARL } from '../../pixels/art/frogs';
import { Backdrop } from '../../pixels/backdrop';
import { drawDeath } from '../../pixels/deaths';
import { frameOf, pixelsAcross, spriteOf, type Easel } from '../../pixels/easel';
import { Hopper, drawKarl } from '../../pixels/karl';
import { SHADE } from '../../pixels/palette';
import { Points } from '../../pixels/rewards';
import { stageIn, type Stage } from '../../pixels/stage';
import { themeNamed } from '../../pixels/themes';
import { DECK } from '../../pixels/things';
import { drawWeather } from '../../pixels/weather';
import { LEAST_ROWS, type Shot } from '../camera';
import { HERON_WIDTH, deathProgress, heronOf, karlAt } from '../figures';
import { themeAt } from '../tiles';
import { Ground } from './ground';
import { BEAK_DROP, HERON } from './heron';
import { drawLane } from './lanes';
import { drawLanding } from './landing';

/** In pixels of the rules. */
const LANE_HEIGHT = 16;
/** The rules keep enough lanes for so many. */
const MOST_ROWS = 16;

/** One frame's picture. */
interface Picture {
  easel: Easel;
  state: EndlessState;
  ground: Ground;
  /** The height of a row's middle. Rows may have fractions. */
  heightOf(row: number): number;
}

function laneHeightOn({ height, down }: Stage): number {
  return clamp(Math.round(LANE_HEIGHT * down), Math.ceil(height / MOST_ROWS), Math.floor(height / LEAST_ROWS));
}

function drawLeapMark({ easel, state, heightOf }: Picture): void {
  const target = leapTarget(state);
  if (!target || state.frog.death) return;
  const isDeadly = deathIn(laneAt(state, target.row), target.x, state.tick) !== undefined;
  drawLanding(easel, pixelsAcross(easel, target.x), heightOf(target.row), isDeadly);
}

/** Once it has him, it carries him off. */
function drawHeron({ easel, state, heightOf }: Picture): void {
  const heron = heronOf(state);
  if (!heron) return;
  const { bitmap, tick, across, down } = easel;
  const { heading } = heron;
  const flown = state.frog.death ? deathProgress(state) : 0;
  const length = pixelsAcross(easel, HERON_WIDTH);
  const x = pixelsAcross(easel, heron.left) + length / 2 + heading * 90 * flown ** 2 * across;
  const ground = heightOf(state.frog.row);
  const y = ground - (BEAK_DROP + 2 + 110 * flown ** 2) * down;
  const sprite = spriteOf(easel, frameOf(HERON, (tick + flown * DYING_TICKS) / 5), heading);
  bitmap.ellipse(x, ground + 6 * down, 0.36 * length, 4 * down, SHADE);
  if (state.frog.death)
    bitmap.drawCentred(KARL.leapingDown.at(easel), x + (heading * length) / 2, y + (BEAK_DROP + 5) * down);
  bitmap.drawCentred(sprite, x, y);
}

/** The endless mode in pixels. */
export class EndlessScene {
  private readonly kept = new Memo<{ stage: Stage; ground: Ground }>();
  private readonly backdrop = new Backdrop();
  private readonly hopper = new Hopper();
  private readonly points = new Points();

  /** `edge` is the row at the lower edge of the picture. The shot tells where words go. */
  draw(frame: Frame, state: EndlessState, edge: number): Shot {
    const { stage, ground } = this.kept.get([frame.width, frame.height], () => {
      const stage = stageIn(areaBelowStatus(frame));
      return { stage, ground: new Ground(stage, laneHeightOn(stage)) };
    });
    const height = laneHeightOn(stage);
    const scroll = Math.round(edge * height);
    const topOf = (row: number): number => stage.height + scroll - (row + 1) * height;
    // What is tall reaches into the picture from the row below it.
    const rows = range(Math.floor(edge) - 1, Math.floor((scroll + stage.height) / height)).filter((row) =>
      laneAt(state, row),
    );
    // The ground's themes differ from row to row, and would have the backdrop painted anew at each hop.
    const theme = themeNamed(themeAt(laneAt(state, state.frog.row)));
    const bitmap = this.backdrop.begin(frame, stage, theme);
    const easel = { bitmap, across: stage.across, down: stage.down, tick: state.tick, isCalm: frame.look.isCalm };
    const picture = { easel, state, ground, heightOf: (row: number): number => topOf(row) + height / 2 };
    ground.draw(easel, state, rows, topOf);
    for (const row of [...rows].reverse())
      drawLane(easel, ground.themeIn(state, row), laneAt(state, row), row, picture.heightOf(row));
    this.drawCatch(picture);
    this.drawFrog(picture);
    drawHeron(picture);
    drawWeather(easel, theme, scroll);
    drawLeapMark(picture);
    const line = PIXEL_RESOLUTION.height;
    return {
      area: stage.area,
      laneLines: Math.round(height / line),
      rows,
      topOf: (row) => Math.round(topOf(row) / line),
    };
  }

  private drawFrog({ easel, state, ground, heightOf }: Picture): void {
    const { frog, tick } = state;
    if (frog.death === 'heron') return;
    if (frog.death) {
      const place = { x: pixelsAcross(easel, frog.x), y: heightOf(frog.row) };
      return drawDeath(easel, frog.death, {
        ...place,
        progress: deathProgress(state),
        water: ground.themeIn(state, frog.row).water,
      });
    }
    const ownTick = state.twist === 'stop-motion' ? tick / STOP_MOTION_SPEED : tick;
    const flight = this.hopper.follow(frog, ownTick);
    const x = karlAt(state, (place) => pixelsAcross(easel, place)) + pixelsAcross(easel, flight.behind.x);
    const deck = laneAt(state, frog.row).ground === 'river' ? DECK * easel.down : 0;
    drawKarl(easel, { x, y: heightOf(frog.row + flight.behind.row) - deck }, frog.facing, flight);
  }

  private drawCatch({ easel, state, heightOf }: Picture): void {
    const caught = state.catch;
    if (!caught || state.frog.death) return;
    this.points.draw(
      easel,
      caught.points,
      pixelsAcross(easel, caught.x),
      heightOf(caught.row),
      state.tick - caught.tick,
    );
  }
}
