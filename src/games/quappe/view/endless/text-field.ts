import { WHITE, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { writeBurst } from '../../../../video/sparks';
import type { TextArt } from '../../../../video/text-art';
import { VEHICLE_KINDS, WIDTHS, isSignalOn, threatAt, type Lane, type Thing } from '../../rules/endless/lanes';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { FIELD } from '../../rules/world';
import { FROG_SPAN, SPRAY } from '../figures';
import { FLIES, SNAKES } from '../text/animals';
import { CROCODILES } from '../text/crocodiles';
import { LOGS, SINKING_TURTLE, SUNKEN_TURTLE, SWIMMING_TURTLES } from '../text/floats';
import { KARL, SPLASH, SQUASHED } from '../text/frogs';
import type { Shape } from '../text/shape';
import { VEHICLES } from '../text/vehicles';
import type { Shot } from './camera';
import {
  HERON_WIDTH,
  SIGNALS,
  bushesOf,
  deathProgress,
  flicker,
  hasDrowned,
  heronOf,
  isFlyHidden,
  karlAt,
  thingsInSight,
} from './figures';
import { BUSH, ENGINE, HERONS, SIGNAL, WAGON } from './text-art';

/** Writes all that stands or moves on the ground, in characters. */
export class TextField {
  constructor(
    private readonly pane: Pane,
    private readonly shot: Shot,
    private readonly state: EndlessState,
  ) {}

  draw(): void {
    for (const row of this.shot.rows) this.drawLane(laneAt(this.state, row), row);
    this.drawHeron();
    this.drawKarl();
  }

  private readonly columns = (x: number): number => Math.round((x * this.pane.width) / FIELD);

  private fit(shape: Shape, width: number): TextArt {
    // Without colours, logs that filled their lanes would run into each other.
    const spare = Number(shape === LOGS.mono);
    return shape.within({ width, height: this.shot.laneLines - spare });
  }

  /** Stands something on the lowest line of its row. */
  private put(art: TextArt, left: number, row: number, heading = 1): void {
    const { shot } = this;
    this.pane.draw(heading < 0 ? art.mirrored : art, left, shot.topOf(row) + shot.laneLines - art.height);
  }

  private shapeOf(thing: Thing): Shape {
    const { tick } = this.state;
    const threat = threatAt(thing, tick);
    const step = (tick >> 4) % 2;
    switch (thing.kind) {
      case 'big-log':
      case 'small-log':
        return this.pane.isMono ? LOGS.mono : LOGS.colour;
      case 'crocodile':
        return CROCODILES[threat];
      case 'turtle':
        return { none: SWIMMING_TURTLES[step], warning: SINKING_TURTLE, deadly: SUNKEN_TURTLE }[threat];
      case 'snake':
        return SNAKES[step];
      case 'engine':
        return ENGINE;
      case 'wagon':
        return WAGON;
      default:
        return VEHICLES[VEHICLE_KINDS.indexOf(thing.kind)];
    }
  }

  private drawLane(lane: Lane, row: number): void {
    const { pane, columns, shot } = this;
    const { tick } = this.state;
    const beat = flicker(tick, pane.look.isCalm);
    if (lane.ground === 'railway') {
      const art = isSignalOn(lane, tick) ? SIGNAL.on[beat] : SIGNAL.off;
      for (const x of SIGNALS) pane.draw(art, columns(x) - (art.width >> 1), shot.topOf(row));
    }
    for (const { left, right } of bushesOf(lane))
      this.put(this.fit(BUSH, columns(right) - columns(left)), columns(left), row);
    for (const [thing, left] of thingsInSight(lane, tick))
      this.put(this.fit(this.shapeOf(thing), columns(WIDTHS[thing.kind])), columns(left), row, lane.speed);
    if (lane.fly === undefined || isFlyHidden(lane, this.state.tick)) return;
    const fly = this.fit(FLIES[beat], columns(FROG_SPAN));
    this.put(fly, columns(lane.fly) - (fly.width >> 1), row);
  }

  private drawHeron(): void {
    const heron = heronOf(this.state);
    if (!heron) return;
    const { left, heading, beat } = heron;
    const art = HERONS[beat];
    const x = heading > 0 ? this.columns(left + HERON_WIDTH) - art.width : this.columns(left);
    this.put(art, x, this.state.frog.row, heading);
  }

  private shapeOfKarl(): Shape {
    const { death, airborne } = this.state.frog;
    if (death === 'heron') return KARL.leaping;
    if (death) return hasDrowned(this.state) ? SPLASH : SQUASHED;
    return airborne ? KARL.leaping : KARL.sitting;
  }

  private drawKarl(): void {
    const { pane, shot, state } = this;
    const { death, row } = state.frog;
    const art = this.fit(this.shapeOfKarl(), 2 * this.columns(((death ? 2 : 1.25) * FROG_SPAN) / 2));
    const x = karlAt(state, this.columns);
    if (death && !pane.look.isCalm) {
      const y = DOTS_PER_LINE * (shot.topOf(row) + shot.laneLines / 2);
      const colours = hasDrowned(state) ? SPRAY : [WHITE, YELLOW];
      writeBurst(pane, { x, y, progress: 2 * deathProgress(state), reach: art.width, count: 24, colours });
    }
    this.put(art, x - (art.width >> 1), row);
  }
}
