import { wrap } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import type { Canvas } from '../../../../video/canvas';
import { WHITE, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { Frame } from '../../../../video/frame';
import { drawBurst } from '../../../../video/sparks';
import type { Art } from '../../../../video/sprite';
import {
  COLUMN_WIDTH,
  VEHICLE_KINDS,
  WIDTHS,
  isSignalOn,
  threatAt,
  type Lane,
  type Thing,
} from '../../rules/endless/lanes';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { HOPS } from '../../rules/hazards';
import { BIG_LOG, SMALL_LOG } from '../../rules/level';
import { CROCODILE_ART, FROG, LOG_ART, SNAKE_ART, SQUASHED, TURTLE_ART, VEHICLE_ART } from '../art';
import { THEMES } from '../art/themes';
import { drawFace } from '../faces';
import { FROG_SPAN, SPRAY } from '../figures';
import { dotsAcross } from '../ground';
import { FLY_PORTRAITS, drawPortrait } from '../portraits';
import { BRIGHT_FLY_ART, BUSH_ART, ENGINE_ART, HERON_ART, SIGNAL_ART, WAGON_ART } from './art';
import type { Shot } from './camera';
import {
  HERON_WIDTH,
  SIGNALS,
  deathProgress,
  flicker,
  hasDrowned,
  heronOf,
  isFlyHidden,
  karlAt,
  thingsInSight,
} from './figures';
import { themeAt } from './tiles';

function artOf(thing: Thing, tick: number): Art {
  const threat = threatAt(thing, tick);
  const step = (tick >> 4) % 2;
  switch (thing.kind) {
    case 'big-log':
      return LOG_ART[BIG_LOG];
    case 'small-log':
      return LOG_ART[SMALL_LOG];
    case 'crocodile':
      return CROCODILE_ART[threat];
    case 'turtle':
      return { none: TURTLE_ART.swimming[step], warning: TURTLE_ART.sinking, deadly: TURTLE_ART.under }[threat];
    case 'snake':
      return SNAKE_ART[step];
    case 'engine':
      return ENGINE_ART;
    case 'wagon':
      return WAGON_ART;
    default:
      return VEHICLE_ART[VEHICLE_KINDS.indexOf(thing.kind)];
  }
}

/** Paints all that stands or moves on the ground, and lays the canvas on the frame. */
export class Field {
  private readonly laneHeight: number;
  /** In lanes of two lines, Karl and the flies are made of characters. */
  private readonly isCompact: boolean;
  private readonly beat: number;

  constructor(
    private readonly frame: Frame,
    private readonly canvas: Canvas,
    private readonly shot: Shot,
    private readonly state: EndlessState,
  ) {
    this.laneHeight = DOTS_PER_LINE * shot.laneLines;
    this.isCompact = shot.laneLines === 2;
    this.beat = flicker(state.tick, frame.look.isCalm);
  }

  draw(): void {
    const { frame, shot, state } = this;
    for (const row of shot.rows) this.drawLane(laneAt(state, row), row);
    this.drawHeron();
    frame.addLayer(this.canvas, shot.area.x, shot.area.y);
    for (const row of shot.rows) this.drawFly(laneAt(state, row), row);
    if (state.frog.death && state.frog.death !== 'heron') this.drawDeath();
    else this.drawKarl();
  }

  private readonly dots = (x: number): number => dotsAcross(this.canvas, x);

  private topOf(row: number): number {
    return DOTS_PER_LINE * this.shot.topOf(row);
  }

  private put(art: Art, x: number, width: number, row: number, mirrored = false): void {
    const box = { x, y: this.topOf(row), width, height: this.laneHeight };
    this.canvas.draw(art, box, this.frame.look.colours, { mirrored });
  }

  /** They drift at half the river's speed, which shows its direction even where nothing floats. */
  private drawRipples(lane: Lane, row: number): void {
    const { canvas, laneHeight } = this;
    const colour = THEMES[themeAt(lane)].ripple[this.frame.look.colours];
    const drift = Math.floor(this.dots((lane.speed * this.state.tick) / 2));
    for (let ripple = 0; ripple < 2 * laneHeight; ripple++) {
      const bits = scramble(ripple, row);
      const x = wrap((bits >>> 12) + drift, canvas.width + 4) - 4;
      canvas.rect(x, this.topOf(row) + (bits % laneHeight), bits & 4 ? 4 : 2, 1, colour);
    }
  }

  private drawSignals(lane: Lane, row: number): void {
    const art = isSignalOn(lane, this.state.tick) ? SIGNAL_ART.on[this.beat] : SIGNAL_ART.off;
    const width = 5 * Math.floor(this.laneHeight / 3);
    for (const x of SIGNALS) this.put(art, Math.round(this.dots(x) - width / 2), width, row);
  }

  private drawLane(lane: Lane, row: number): void {
    const { dots } = this;
    const { tick } = this.state;
    if (lane.ground === 'river') this.drawRipples(lane, row);
    if (lane.ground === 'railway') this.drawSignals(lane, row);
    for (const column of lane.hedges) {
      const [left, right] = [column, column + 1].map((side) => Math.round(dots(side * COLUMN_WIDTH)));
      this.put(BUSH_ART, left, right - left, row);
    }
    for (const [thing, left] of thingsInSight(lane, tick))
      this.put(artOf(thing, tick), dots(left), dots(WIDTHS[thing.kind]), row, lane.speed < 0);
  }

  private drawFly(lane: Lane, row: number): void {
    const { fly } = lane;
    const { dots, shot, beat } = this;
    if (fly === undefined || isFlyHidden(lane, this.state.tick)) return;
    if (!this.isCompact) return this.put(BRIGHT_FLY_ART[beat], dots(fly - FROG_SPAN / 2), dots(FROG_SPAN), row);
    const portrait = FLY_PORTRAITS[beat];
    const [[glyphs]] = portrait;
    drawPortrait(this.frame, shot.area, { portrait, x: Math.round(dots(fly) - glyphs.length / 2), y: shot.topOf(row) });
  }

  private drawHeron(): void {
    const heron = heronOf(this.state);
    if (!heron) return;
    const height = 1.5 * this.laneHeight;
    const box = {
      x: this.dots(heron.left),
      y: this.topOf(this.state.frog.row - 1) - height,
      width: this.dots(HERON_WIDTH),
      height,
    };
    this.canvas.draw(HERON_ART[heron.beat], box, this.frame.look.colours, { mirrored: heron.heading < 0 });
  }

  private drawKarl(): void {
    const { frame, shot, state } = this;
    const { row, facing, airborne, death } = state.frog;
    const [right, up] = HOPS[facing];
    const middle = karlAt(state, this.dots);
    const span = this.dots(FROG_SPAN);
    const isLeaping = airborne > 0 && !death;
    if (this.isCompact) {
      const place = { x: Math.round(middle) - 2, y: shot.topOf(row) };
      const skin = FROG.skin[frame.look.colours];
      return drawFace(frame, shot.area, { ...place, facing, skin, legs: isLeaping ? 'stretched' : 'folded' });
    }
    const left = middle - this.dots(FROG_SPAN / 2);
    if (!isLeaping) return this.put(right ? FROG.side : FROG[up > 0 ? 'up' : 'down'], left, span, row, right < 0);
    // He has landed as far as the rules go. His legs trail back to where he came from.
    const [wider, taller] = right ? [Math.floor(span) / 2, 0] : [0, this.laneHeight >> 1];
    const corner = { x: left - (right > 0 ? wider : 0), y: this.topOf(row) - (up < 0 ? taller : 0) };
    const box = { ...corner, width: span + wider, height: this.laneHeight + taller };
    const flips = { mirrored: right < 0, upsideDown: up < 0 };
    this.canvas.draw(right ? FROG.leaps.side : FROG.leaps.upright, box, frame.look.colours, flips);
  }

  private drawDeath(): void {
    const { canvas, state, laneHeight, dots } = this;
    const { colours, isCalm } = this.frame.look;
    const { x, row } = state.frog;
    const middle = { x: dots(x), y: this.topOf(row) + laneHeight / 2 };
    const progress = deathProgress(state);
    const isWet = hasDrowned(state);
    if (isWet) {
      const ring = laneHeight * Math.min(1, 0.4 + 1.2 * progress);
      canvas.disc(middle.x, middle.y, ring, SPRAY[1]);
      canvas.disc(middle.x, middle.y, ring - 1, THEMES[themeAt(laneAt(state, row))].water[colours]);
    } else this.put(SQUASHED, dots(x - 0.75 * FROG_SPAN), dots(1.5 * FROG_SPAN), row);
    if (isCalm) return;
    const sparks = isWet ? SPRAY : [WHITE, YELLOW];
    drawBurst(canvas, { ...middle, progress: 2 * progress, reach: 2 * laneHeight, count: 24, colours: sparks });
  }
}
