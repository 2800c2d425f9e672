import type { Point } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import { CLEAR, rgb } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { rampThrough, threshold } from '../../../../../video/pixels/ramp';
import { ANGRY_BEATS } from '../../../rules/green-wave';
import type { Network } from '../../../rules/network';
import type { Car } from '../../../rules/state';
import { beatProgress, sightingsOf, type Sighting } from '../../sightings';
import type { PixelCamera } from '../camera';
import { AMBER, GREEN, INK, ORANGE, PAPER, RED, STEEL } from '../palette';
import { Sprites } from '../sprites';
import { glowOf, wash, type Stage } from '../stage';
import { AMBULANCE, FLEETS, PAINT_RAMPS, carSlabs } from './car-shapes';
import { LARGEST_DRAWN_CELL, drawnCar } from './car-sprites';
import { Courses } from './courses';
import { solid, type Measure } from './solid';

const TURN_STEPS = 24;
/** The GFX of the small cars. */
const MIXED_FLEET = 1;
const SIRENS = [rgb(0x3070ff), PAPER];
export const ROAD_SHADOW = glowOf(rampThrough(4, 0x10101e, 0x1c1e2c, 0x3c3c4c, 0x585864));
const HEADLIGHT = glowOf(rampThrough(4, 0x50504c, 0x747058, 0xa09870, 0xd0c898));
const PUFF_TICKS = 36;
const SHAKE_TICKS = 5;

const FACE_INKS = { k: INK, W: PAPER, R: RED[3], r: RED[2], A: AMBER[3] };
export const ANGER = new PixelArt(FACE_INKS, '.kkkkk. kRRWRRk kRRWRRk kRRWRRk kRRRRRk krrWrrk .krrrk. ..krk.. ...k...');
/** A horn. */
const IMPATIENCE = new PixelArt(FACE_INKS, '....kk..W ...kAk.W. kkkAAk... kRAAAk.WW kkkAAk... ...kAk.W. ....kk..W');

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
  const width = Math.round(cell * (0.55 - 0.16 * Math.cos(angle) ** 2));
  return { length, width: Math.max(4, width), rise: Math.max(0.75, cell / 13) };
}

/** Draws the cars, with their lamps and their drivers' moods. */
export class Cars {
  private readonly sprites = new Sprites<number>();
  private readonly beams = new Sprites<number>();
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
    for (const seen of this.seen) if (seen.sighting.mood === 'rolling') this.drawStreaks(stage, seen);
    for (const seen of this.seen) {
      const { car, sighting, x, y, turn } = seen;
      const shake =
        sighting.mood === 'angry' && !stage.look.isCalm ? Math.floor(stage.time / SHAKE_TICKS + car.id) % 2 : 0;
      stage.bitmap.drawCentred(this.spriteOf(sighting.paint, turn, car.waited > 0), x, y - shake);
      this.drawLamps(stage, seen);
    }
    for (const seen of this.seen) if (seen.car.waited && !stage.look.isCalm) this.drawExhaust(stage, seen);
  }

  /** A driver grumbles for a while before he is angry. */
  drawMoods({ bitmap, camera }: Stage): void {
    for (const { car, sighting, x, y, cos, sin } of this.seen) {
      const isGrumbling = car.waited >= ANGRY_BEATS / 2 && scramble(car.id) % 3 === 0;
      const bubble = sighting.mood === 'angry' ? ANGER : isGrumbling && IMPATIENCE;
      if (!bubble) continue;
      const sprite = bubble.scaled(camera.zoom);
      const aside = camera.px(6);
      bitmap.drawCentred(sprite, x - aside * sin, y - Math.abs(cos) * camera.px(3) - sprite.height / 2);
    }
  }

  private beamOf(turn: number): Bitmap {
    return this.beams.get(turn, () => {
      const { cell } = this.camera;
      const angle = (2 * Math.PI * turn) / TURN_STEPS;
      return Bitmap.painted(2 * cell, 2 * cell, (column, row) => {
        const [x, y] = [(column + 0.5) / cell - 1, (row + 0.5) / cell - 1];
        const ahead = 0.6 + x * Math.cos(angle) + y * Math.sin(angle);
        const isInCone = ahead > 0 && Math.abs(y * Math.cos(angle) - x * Math.sin(angle)) < 0.2 + 0.2 * ahead;
        return isInCone && ahead < 0.55 + 0.7 * threshold(column, row) ? 0 : CLEAR;
      });
    });
  }

  /** A car that has never had to stop trails green. */
  private drawStreaks({ bitmap, camera }: Stage, { x, y, cos, sin }: Seen): void {
    const { cell } = camera;
    for (const side of [-0.2, 0.14]) {
      for (let behind = cell / 2; behind < 1.4 * cell; behind++) {
        const colour = GREEN[behind < 0.8 * cell ? 4 : behind < 1.1 * cell ? 2 : 1];
        bitmap.plot(
          x - behind * cos - side * cell * Math.abs(sin) - 1,
          y - behind * sin + side * cell * Math.abs(cos),
          colour,
        );
      }
    }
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
    const roof = { x: x + size * cos, y: y + size * sin - camera.px(5) };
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
