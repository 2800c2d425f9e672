import type { Point } from '../../../../core/geometry';
import { chance } from '../../../../core/random';
import { t } from '../../../../text/language';
import { BLACK, CLEAR, RED, WHITE, YELLOW } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { Surface } from '../../../../video/pixels/surface';
import { garbageLeft } from '../../rules/garbage';
import { CLASSIC, STORM } from '../../rules/modes';
import { squaresOf } from '../../rules/pieces';
import type { TetrisState } from '../../rules/state';
import { solutionSquares } from '../../rules/training/drilling';
import { swingOf } from '../celebration';
import { isClearShown } from '../cleared-rows';
import { drawSquares } from '../contents';
import { drawDrillWords } from '../drills';
import { Effects } from '../effects';
import { areaWithHeadroom, type WellLayout } from '../layout';
import { isTooHigh } from '../text/warnings';
import { darkColumns } from '../twists';
import { drawChains, isClearAnnounced, wordsFor } from '../words';
import { GEMS } from './gems';
import { Glide } from './glide';
import { gemOf, jewel } from './jewels';
import { cornerOf, rectInPixels, type Shaft } from './shaft';
import { drawHarmony, drawHearts, drawOwner, drawPairSigns, drawTargets } from './signs';
import { drawClearedRows, drawGlory, drawSplinters, drawStar, drawTrail } from './sparkle';
import { StackDrawer, type FallingSquare, type StackLook } from './stack';
import { drawDark, drawStars } from './twists';
import { drawHeightAlarm, drawWave } from './warnings';

/** The stack takes so long to sink after a clear, or to rise on garbage. */
const SHIFT_TICKS = 9;
const LEAP_TICKS = 300;
const NO_GARBAGE = { rows: Infinity, risen: 0, tick: 0 };
const NO_NEWS = { big: '', lines: [] };
const STRIKE_TICKS = 6,
  GLINT_TICKS = 24;

/** One well at one moment. */
export interface Side {
  layout: WellLayout;
  shaft: Shaft;
  state: TetrisState;
  title: string;
  isHidden: boolean;
  /** The last picture stays up, so it shows nothing that is only passing. */
  isPlaying: boolean;
  /** The ticks since a big clear, while it is celebrated. */
  celebration?: number;
}

/** Of the wave that is in sight. */
export function holeOf({ state, isPlaying, isHidden }: Side): number | undefined {
  return isPlaying && !isHidden ? state.exchange?.incoming[0]?.hole : undefined;
}

function isAlarming(state: TetrisState): boolean {
  return state.mode !== CLASSIC && isTooHigh(state);
}

/** How many rows the latest clear has taken from below a row. */
function rowsSunk(cleared: number[], row: number): number {
  return row - cleared.reduceRight((before, gone) => (gone >= before ? before - 1 : before), row);
}

/** Draws all that is in one well and passes over it, from frame to frame. */
export class PixelWell {
  private effects = new Effects();
  private readonly glides = [new Glide(), new Glide()];
  private readonly surface = new Surface();
  private garbage = { ...NO_GARBAGE };
  private ticks = 0;
  private falling: FallingSquare[] = [];
  private swing = 0;

  /** All but the falling pieces. `still` is the picture without anything that moves. */
  draw(bitmap: Bitmap, still: Bitmap, side: Side, { look }: Frame): void {
    const { state, layout, isPlaying, celebration } = side;
    this.observe(state);
    this.falling = [];
    if (side.isHidden) return;
    const shaft = this.jolt(bitmap, still, side);
    drawDark(bitmap, shaft, state);
    if (celebration !== undefined) drawGlory(bitmap, shaft, celebration);
    if (isPlaying && isAlarming(state)) drawHeightAlarm(bitmap, shaft, state.ticks, look);
    if (isPlaying) drawHarmony(bitmap, shaft, state, look.isCalm);
    if (isPlaying) for (const trail of this.effects.trails) drawTrail(bitmap, shaft, trail, state.ticks);
    if (isPlaying && isClearShown(state)) drawClearedRows(bitmap, shaft, state, look.isCalm);
    if (isPlaying && isClearShown(state) && !look.isCalm) drawSplinters(bitmap, shaft, state);
    const drawer = new StackDrawer(bitmap, shaft, this.stackLook(side, look.isCalm));
    drawSquares(drawer, layout, state);
    this.falling = drawer.fallingSquares;
    // Garbage rises from behind the floor.
    const floor = { ...shaft, y: shaft.y + shaft.height, height: bitmap.height };
    if (state.ticks - this.garbage.tick < SHIFT_TICKS) bitmap.tile(still, side.shaft.x, floor.y, floor);
    if (isPlaying && state.mode === STORM) drawWave(bitmap, shaft, state, look);
    drawHearts(bitmap, shaft, state);
    if (isPlaying && state.chutes.length > 1) drawPairSigns(bitmap, shaft, state);
    drawStars(bitmap, shaft, state);
    if (!isPlaying) return;
    if (state.drill?.slips && state.chutes[0].piece) drawTargets(bitmap, shaft, solutionSquares(state));
    if (!look.isCalm && !isClearShown(state) && !darkColumns(state).length) drawGlints(bitmap, shaft, state);
  }

  write(sheet: Frame, side: Side): void {
    const { layout, state, title, isHidden, isPlaying } = side;
    const { well } = layout;
    const [floor, middle] = [well.y + well.height, well.x + well.width / 2];
    const isShown = isPlaying && !isHidden;
    // A wave's hole may be anywhere in the floor.
    const hasFloor = holeOf(side) === undefined;
    const hasAlarm = isShown && isAlarming(state) && !isClearAnnounced(state);
    if (hasAlarm) sheet.centred(hasFloor ? floor : well.y - 1, t('TOO HIGH!'), { fg: WHITE, bg: RED }, middle);
    else if (title && hasFloor) sheet.centred(floor, title, { fg: YELLOW, bg: BLACK }, middle);
    if (!isShown) return;
    drawChains(sheet, layout, state);
    // The shaft may be narrower than its cells.
    const inside = { ...well, x: well.x + 1, width: well.width - 2 };
    if (state.drill) drawDrillWords(sheet, { ...layout, well: inside }, state, state.drill);
  }

  /** For the banner beside the well: the latest clear, and a new level. */
  newsOf({ state, isPlaying, isHidden }: Side): { big: string; lines: string[] } {
    if (!isPlaying || isHidden || state.drill) return NO_NEWS;
    const { big, lines } = isClearAnnounced(state) ? wordsFor(state) : NO_NEWS;
    if (!this.effects.isLevelNew(state)) return { big, lines };
    const level = `${t('Level')} ${state.level}`;
    return big ? { big, lines: [...lines.slice(0, 1), level, ...lines.slice(1)] } : { big: level, lines };
  }

  /** They lie on top of the words, so that none hides them. With `ownSeat`, only that piece carries its number. */
  drawPieces(frame: Frame, { layout, shaft, state, isPlaying }: Side, isStill: boolean, ownSeat?: number): void {
    const { square } = shaft;
    const lags = state.chutes.map(({ piece }, seat) => this.glides[seat].lagOf(piece, state.ticks));
    const area = areaWithHeadroom(layout);
    const bitmap = this.surface.begin(frame, area);
    const origin = rectInPixels(area);
    const [left, top] = [shaft.x - origin.x + this.swing, shaft.y - shaft.headroom - origin.y];
    const cornerAt = ({ x, y, seat = 0 }: FallingSquare): Point => {
      const lag = isStill || !isPlaying ? { x: 0, y: 0 } : lags[seat];
      return { x: left + Math.round(square * (x + lag.x)), y: top + Math.round(square * (y + lag.y)) };
    };
    bitmap.fill(CLEAR);
    for (const each of this.falling) {
      const { x, y } = cornerAt(each);
      bitmap.rect(x - 1, y - 1, square + 1, square + 1, gemOf(each.kind, each.seat, true)[0]);
    }
    this.falling.forEach((each, index) => {
      const { kind, seat, glow } = each;
      const corner = cornerAt(each);
      bitmap.draw(jewel(square, kind, seat, true, Math.ceil(2 * glow)), corner.x, corner.y);
      if (index % 4 === 2 && isPlaying && seat !== undefined && seat === (ownSeat ?? seat))
        drawOwner(bitmap, corner, square, seat);
    });
    // Pieces come in from behind the roof.
    bitmap.rect(0, 0, bitmap.width, top, CLEAR);
  }

  private observe(state: TetrisState): void {
    const { ticks, exchange, dig, well } = state;
    // Effects that lie in the future would be drawn far too large, and after a leap in time they are old news.
    if (ticks < this.ticks || ticks > this.ticks + LEAP_TICKS) {
      this.effects = new Effects();
      this.garbage = { ...NO_GARBAGE };
    }
    this.ticks = ticks;
    this.effects.observe(state);
    if (!exchange && !dig) return;
    const rows = garbageLeft(well);
    if (rows > this.garbage.rows) this.garbage = { rows, risen: rows - this.garbage.rows, tick: ticks };
    this.garbage.rows = rows;
  }

  /** Swings the well with its walls, and returns where it then is. */
  private jolt(bitmap: Bitmap, still: Bitmap, { shaft, state, celebration }: Side): Shaft {
    const { x, y, width, wall, square, headroom } = shaft;
    this.swing = Math.round((swingOf(state, celebration) * square) / 4);
    if (!this.swing) return shaft;
    const area = { x: x - wall + this.swing, y: y - headroom, width: width + 2 * wall, height: bitmap.height };
    bitmap.tile(still, x - wall, area.y, area);
    return { ...shaft, x: x + this.swing };
  }

  private stackLook({ state, shaft, isPlaying }: Side, isCalm: boolean): StackLook {
    const { cleared, ticks } = state;
    const leftOf = (tick: number): number => (isPlaying ? Math.max(0, 1 - ((ticks - tick) / SHIFT_TICKS) ** 3) : 0);
    const sinking = leftOf(cleared.tick);
    const rising = this.garbage.risen * leftOf(this.garbage.tick);
    const isStriking = isPlaying && !isCalm && !sinking && !rising;
    const struck = this.effects.trails.flatMap(({ place, tick }) =>
      isStriking && ticks - tick < STRIKE_TICKS ? squaresOf(place) : [],
    );
    return {
      sagOf: (row) => shaft.square * (rising - (sinking && sinking * rowsSunk(cleared.rows, row))),
      liftOf: (x, row) => (struck.some((square) => square.x === x && square.y === row) ? 2 : 0),
      areJoined: (one, other) => {
        const [first, second] = [state.stamps?.[one.y][one.x], state.stamps?.[other.y]?.[other.x]];
        return first?.seat === second?.seat && first?.tick === second?.tick;
      },
      isLost: state.outcome === 'lost',
    };
  }
}

/** Now and then the light catches a jewel of the stack. */
function drawGlints(bitmap: Bitmap, shaft: Shaft, { well, ticks }: TetrisState): void {
  for (let glint = 0; glint < 5; glint++) {
    const age = ticks / GLINT_TICKS + glint / 5;
    const salt = Math.floor(age);
    const place = {
      x: Math.floor(chance(glint, salt) * well[0].length),
      y: well.length - 1 - Math.floor(chance(glint + 9, salt) * 14),
    };
    const kind = well[place.y][place.x];
    if (!kind || kind === 'G') continue;
    const { x, y } = cornerOf(shaft, place);
    drawStar(bitmap, x + 1, y + 1, 0.4 * shaft.square * Math.sin(Math.PI * (age - salt)), GEMS.O);
  }
}
