import type { Point } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import { CLEAR, rgb } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { rampThrough, threshold } from '../../../../../video/pixels/ramp';
import { ANGRY_BEATS } from '../../../rules/green-wave';
import type { Network } from '../../../rules/network';
import type { Car } from '../../../rules/state';
import { beatProgress, sightingsOf, type Sighting } from '../../sightings';
import type { PixelCamera } from '../camera';
import { AMBER, ORANGE, PAPER, STEEL } from '../palette';
import { Sprites } from '../sprites';
import { glowOf, wash, type Stage } from '../stage';
import { AMBULANCE, FLEETS, PAINT_RAMPS, carSlabs } from './car-shapes';
import { LARGEST_DRAWN_CELL, drawnCar } from './car-sprites';
import { Courses } from './courses';
import { FURIOUS, IMPATIENT, STEAM } from './moods';
import { solid, type Measure } from './solid';

const TURN_STEPS = 24;
/** The GFX of the small cars. */
const MIXED_FLEET = 1;
const SIRENS = [rgb(0x3070ff), PAPER];
export const ROAD_SHADOW = glowOf(rampThrough(4, 0x1c1e2c, 0x3a3c50, 0x585868, 0x787888));
const HEADLIGHT = glowOf(rampThrough(4, 0x50504c, 0x747058, 0xa09870, 0xd0c898));
const TRAIL = glowOf(rampThrough(4, 0x286048, 0x489c6c, 0x60b080, 0xb0e8b8));
const PUFF_TICKS = 36;
const STEAM_TICKS = 12;
const SHAKE_TICKS = 5;
const GRUMBLING_BEATS = ANGRY_BEATS / 4;
/** A face is shown only so many cells before a light, which keeps the crossings clear. */
const FACE_SETBACK = 2;

interface Seen extends Point {
  car: Car;
  sighting: Sighting;
  /** In steps of a turn, and as a direction. */
  turn: number;
  cos: number;
  sin: number;
}

/** A car leaves a little of its cell free, for its outline. What points into the picture is foreshortened. */
function measureFor(cell: number, angle: number): Measure {
  const length = Math.round(cell * (0.92 - 0.11 * Math.sin(angle) ** 2));
  const width = Math.round(cell * (0.6 - 0.18 * Math.cos(angle) ** 2));
  return { length, width: Math.max(4, width), rise: Math.max(0.75, cell / 12) };
}

/** It gets a place in cells from the glow's middle, and a dither from 0 to 1. */
type Glow = (ahead: number, aside: number, dither: number) => boolean;

const isInBeam: Glow = (ahead, aside, dither) =>
  ahead > -0.6 && aside < 0.32 + 0.2 * ahead && ahead < 0.7 * dither - 0.05;
/** A car that has never had to stop trails two green streaks. */
const isInTrail: Glow = (ahead, aside) => ahead < 0.6 && ahead > 0.1 && Math.abs(aside - 0.2) < 0.045;

function glowShape(cell: number, turn: number, isInside: Glow): Bitmap {
  const angle = (2 * Math.PI * turn) / TURN_STEPS;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Bitmap.painted(2 * cell, 2 * cell, (column, row) => {
    const [x, y] = [(column + 0.5) / cell - 1, (row + 0.5) / cell - 1];
    return isInside(x * cos + y * sin, Math.abs(y * cos - x * sin), threshold(column, row)) ? 0 : CLEAR;
  });
}

/** Draws the cars, with their lamps and their drivers' moods. */
export class Cars {
  private readonly sprites = new Sprites<number>();
  private readonly beams = new Sprites<number>();
  private readonly trails = new Sprites<number>();
  private readonly courses: Courses;
  private readonly measure: Measure;
  private seen: Seen[] = [];

  constructor(
    private readonly camera: PixelCamera,
    network: Network,
    private readonly gfx: number,
  ) {
    this.courses = new Courses(network);
    this.measure = measureFor(camera.cell, Math.PI / 4);
  }

  /** `paint` is any whole number, and chooses the kind of car too. Without one, it is an urgent car. */
  spriteOf(paint: number | undefined, turn: number, isBraking: boolean): Bitmap {
    const fleet = FLEETS[this.gfx];
    const look = paint === undefined ? -1 : paint % (fleet.length * PAINT_RAMPS.length);
    return this.sprites.get(2 * (look * TURN_STEPS + turn) + Number(isBraking), () => {
      const { cell } = this.camera;
      if (this.gfx === MIXED_FLEET && cell <= LARGEST_DRAWN_CELL)
        return drawnCar(paint, Math.round((8 * turn) / TURN_STEPS) % 8, cell, isBraking);
      const model = look < 0 ? AMBULANCE : fleet[look % fleet.length];
      const slabs = carSlabs(model, PAINT_RAMPS[look % PAINT_RAMPS.length] ?? ORANGE, isBraking);
      const angle = (2 * Math.PI * turn) / TURN_STEPS;
      return solid(slabs, measureFor(cell, angle), angle);
    });
  }

  parked(paint: number, isWestward: boolean): Bitmap {
    return this.spriteOf(paint, isWestward ? TURN_STEPS / 2 : 0, true);
  }

  /** Finds where they are, and draws what they throw on the road. It comes first in each picture. */
  drawBeneath(stage: Stage): void {
    const { state, look, town } = stage;
    const progress = beatProgress(state.clock);
    this.seen = sightingsOf(state, look).map((sighting, index) => {
      const car = state.traffic.cars[index];
      const pose = this.courses.poseOf(car, progress);
      const { x, y } = this.camera.middleOf(pose);
      const turn = wrap(Math.round((pose.angle * TURN_STEPS) / (2 * Math.PI)), TURN_STEPS);
      return { car, sighting, x, y, turn, cos: Math.cos(pose.angle), sin: Math.sin(pose.angle) };
    });
    this.seen.sort((a, b) => a.y - b.y);
    const { cell } = this.camera;
    for (const { car, sighting, x, y, turn, cos, sin } of this.seen) {
      if (sighting.mood === 'rolling') wash(stage, this.trailOf(turn), x - cell * cos, y - cell * sin, TRAIL);
      if (town.isDark && !car.waited) wash(stage, this.beamOf(turn), x + cell * cos, y + cell * sin, HEADLIGHT);
      wash(
        stage,
        this.spriteOf(sighting.paint, turn, car.waited > 0),
        x + this.camera.px(1),
        y + this.camera.px(1),
        ROAD_SHADOW,
      );
    }
  }

  draw(stage: Stage): void {
    for (const seen of this.seen) {
      const { car, sighting, x, y, turn } = seen;
      const shake =
        sighting.mood === 'angry' && !stage.look.isCalm ? Math.floor(stage.time / SHAKE_TICKS + car.id) % 2 : 0;
      stage.bitmap.drawCentred(this.spriteOf(sighting.paint, turn, car.waited > 0), x, y - shake);
      this.drawLamps(stage, seen);
    }
    for (const seen of this.seen) if (seen.car.waited && !stage.look.isCalm) this.drawExhaust(stage, seen);
  }

  /** The car of an angry driver steams. Each queue shows one face at most, beside its lane. */
  drawMoods({ bitmap, camera, time }: Stage): void {
    const lanesWithFace = new Set<number>();
    const waiting = this.seen.filter(({ car }) => car.waited >= GRUMBLING_BEATS);
    for (const { car, x, y, cos, sin } of waiting.sort((a, b) => b.car.waited - a.car.waited)) {
      const steam = STEAM[Math.floor(time / STEAM_TICKS + car.id) % STEAM.length].scaled(camera.zoom);
      const isAngry = car.waited >= ANGRY_BEATS;
      // It rises beside a car that points up or down, so that the queue stays in sight.
      if (isAngry) bitmap.drawCentred(steam, x + camera.scale * (5 * cos - 7 * sin), y - camera.px(6));
      if (car.route.length <= FACE_SETBACK || lanesWithFace.has(car.lane)) continue;
      lanesWithFace.add(car.lane);
      const place = (behind: number, right: number): Point => ({
        x: x - camera.scale * (behind * cos + right * sin),
        y: y - camera.scale * (behind * sin - right * cos),
      });
      const centre = place(0, 15);
      bitmap.polygon([place(0, 5), place(-4, 12), place(4, 12)], PAPER);
      bitmap.drawCentred((isAngry ? FURIOUS : IMPATIENT).scaled(camera.zoom), centre.x, centre.y);
    }
  }

  private beamOf(turn: number): Bitmap {
    return this.beams.get(turn, () => glowShape(this.camera.cell, turn, isInBeam));
  }

  private trailOf(turn: number): Bitmap {
    return this.trails.get(turn, () => glowShape(this.camera.cell, turn, isInTrail));
  }

  private drawLamps({ bitmap, camera }: Stage, { sighting: { blinker, siren }, x, y, cos, sin }: Seen): void {
    const { length, width } = this.measure;
    const size = camera.px(2);
    if (blinker) {
      const [across, down] = Math.abs(cos) > Math.abs(sin) ? [length, width] : [width, length];
      const [left, top] = [x + (blinker.x - 0.5) * (across - 1), y + (blinker.y - 0.5) * (down - 1)];
      bitmap.rect(left - size / 2, top - size / 2, size, size, AMBER[3]);
    }
    if (siren === undefined) return;
    const roof = { x: x + size * cos, y: y + size * sin - camera.px(6) };
    for (const side of [0, 1]) {
      const colour = SIRENS[side ^ siren];
      bitmap.rect(roof.x + (side - 1) * size, roof.y - size / 2, size, size, colour);
      bitmap.rect(roof.x + (4 * side - 2.5) * size, roof.y - siren * size, size, 1, SIRENS[0]);
    }
  }

  private drawExhaust({ bitmap, camera, time }: Stage, { car, x, y, cos, sin }: Seen): void {
    const age = ((time + 13 * car.id) % (2 * PUFF_TICKS)) / PUFF_TICKS;
    if (age >= 1) return;
    const behind = this.measure.length / 2 + 1;
    const radius = camera.scale * (0.7 + Math.sin(Math.PI * age));
    const aside = camera.px(3) + camera.px(2) * age;
    bitmap.ellipse(
      x - behind * cos - aside * sin,
      y - behind * sin + aside * cos - camera.px(3) * age,
      radius,
      radius,
      STEEL[age < 0.5 ? 3 : 2],
    );
  }
}
