import { range } from '../../src/core/numbers';
import { cellSizeFor } from '../../src/games/digger/view/camera';
import { Figures } from '../../src/games/digger/view/figures';
import { deathAt, floatUnder } from '../../src/games/quappe/rules/hazards';
import { FIELD_WIDTH } from '../../src/games/quappe/rules/level';
import { playerOf } from '../../src/games/quappe/rules/rules';
import { FROG_WIDTH, PIXEL } from '../../src/games/quappe/rules/world';
import { Field } from '../../src/games/quappe/view/field';
import { layOut } from '../../src/games/quappe/view/layout';
import { carArt } from '../../src/games/rushhour/view/car-art';
import { Camera } from '../../src/games/rushhour/view/camera';
import { carRect, drawCar } from '../../src/games/rushhour/view/cars';
import { SHOT } from '../../src/games/spacemission/rules/battle';
import { FIELD } from '../../src/games/spacemission/rules/level';
import { newUnit } from '../../src/games/spacemission/rules/units';
import { SHIP_ART, UNIT_ART } from '../../src/games/spacemission/view/art';
import { drawBattle, spriteRect } from '../../src/games/spacemission/view/field';
import { fieldArea } from '../../src/games/spacemission/view/view';
import { paintSquare } from '../../src/games/tetris/view/squares';
import { Canvas } from '../../src/video/canvas';
import { CLEAR } from '../../src/video/colour';
import { dotsIn } from '../../src/video/dots';
import { QUADRANT_RESOLUTION, STANDARD_LOOK } from '../../src/video/look';
import { game } from '../games/quappe/support';
import { begun, levelOf } from '../games/spacemission/support';
import { ALL_WINDOWS } from './windows';

const canvasOf = (width, height) => new Canvas({ width, height }, QUADRANT_RESOLUTION);
const canvasFor = (cells) => new Canvas(dotsIn(cells), QUADRANT_RESOLUTION);

/** The smallest rectangle around the pixels of a canvas that count, in dots. */
function bounds(
  { bitmap: { width, pixels }, resolution }: Canvas,
  counts: (colour: number, index: number) => boolean = (colour) => colour !== CLEAR,
) {
  const edges = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (let index = 0; index < pixels.length; index++) {
    if (!counts(pixels[index], index)) continue;
    edges.left = Math.min(edges.left, (index % width) / resolution.width);
    edges.right = Math.max(edges.right, ((index % width) + 1) / resolution.width);
    edges.top = Math.min(edges.top, Math.floor(index / width));
    edges.bottom = Math.floor(index / width) + 1;
  }
  return edges;
}

/** How far the furthest edge lies from where it should, across and down. */
function misfit(edges, { x, y, width, height }) {
  return {
    across: Math.max(Math.abs(edges.left - x), Math.abs(edges.right - x - width)),
    down: Math.max(Math.abs(edges.top - y), Math.abs(edges.bottom - y - height)),
  };
}

test('SpaceMission: every sprite ends within a column and a line of its box, and has a shape of its own', () => {
  const fresh = begun([levelOf([1, 900])]).battle;
  const nothing = { ...fresh, lives: 0, units: [] };
  for (const window of ALL_WINDOWS) {
    const canvas = canvasFor(fieldArea(window));
    const [across, down] = [canvas.width / FIELD.width, canvas.height / FIELD.height];
    const check = (name, box, paint) => {
      canvas.fill(CLEAR);
      paint();
      const inDots = { x: box.x * across, y: box.y * down, width: box.width * across, height: box.height * down };
      const off = misfit(bounds(canvas), inDots);
      if (off.across > 1 || off.down > 2) throw new Error(`${name}: ${JSON.stringify({ window, off })}`);
    };
    const shapes = range(1, 8).map((type) => {
      const unit = { ...newUnit({ type, x: 0, y: 200, lives: 1 }), x: 301, y: 203 };
      check(`type ${type}`, unit, () => drawBattle(canvas, { ...nothing, units: [unit] }, 0, STANDARD_LOOK));
      const { width, height } = spriteRect(canvas, unit);
      return UNIT_ART[type]
        .sprite(width * canvas.resolution.width, height, 'rgb')
        .pixels.map((colour) => Number(colour !== CLEAR))
        .join('');
    });
    const shot = { x: 99, y: 77, width: SHOT.width, height: SHOT.height };
    check('a shot', shot, () => drawBattle(canvas, { ...nothing, shots: [shot] }, 0, STANDARD_LOOK));
    check('their shot', shot, () => drawBattle(canvas, { ...nothing, enemyShots: [shot] }, 0, STANDARD_LOOK));
    check('the ship', fresh.ship, () => canvas.draw(SHIP_ART, spriteRect(canvas, fresh.ship), 'rgb'));
    expect(new Set(shapes).size).toBe(8);
  }
});

const MOVERS = [
  ...range(0, 4).map((item) => ({ name: `vehicle ${item}`, lane: 2, record: [101, 1, item], row: 3 })),
  ...range(0, 3).map((item) => ({ name: `float ${item}`, lane: 6, record: [101, -1, item], row: 8 })),
];

test.each(MOVERS)('Karl Quappe: $name is drawn where it hits or carries', ({ lane, record, row }) => {
  const states = [record, [350, ...record.slice(1)]].map((each) =>
    game({ [lane]: [each] }, { level_breite_fluss: 640 }),
  );
  const { world } = playerOf(states[0]);
  // What the rules say: the places of a frog's middle at which it is run over, or finds something to sit on.
  const places = range(0, FIELD_WIDTH * PIXEL).filter((x) =>
    row < 6 ? deathAt(world, { x, row }) : floatUnder(world, { x, row }),
  );
  for (const window of ALL_WINDOWS) {
    const layout = layOut(window);
    const [canvas, without] = states.map((state) => {
      const painted = canvasFor(layout.area);
      new Field(painted, layout, playerOf(state).world, 'rgb').draw(state);
      return painted;
    });
    const scale = canvas.width / (FIELD_WIDTH * PIXEL);
    const edges = bounds(canvas, (colour, index) => colour !== without.bitmap.pixels[index]);
    const band = layout.rows[row];
    const off = misfit(edges, { x: places[0] * scale, y: band.top, width: places.length * scale, height: band.height });
    // A frog whose middle is this near to a thing overlaps it on the screen.
    expect(off.across).toBeLessThan((FROG_WIDTH / 2) * scale);
    expect([edges.top >= band.top, edges.bottom <= band.top + band.height]).toEqual([true, true]);
  }
});

test('RushHour: a car stays inside its cell at every size, with a gap to the next', () => {
  for (const cell of range(2, 8)) {
    const camera = new Camera(canvasOf(30, 30), cell, { x: 0, y: 0 });
    for (const [heading, gfx] of range(0, 19).map((index) => [index % 4, index >> 2])) {
      const canvas = canvasOf(30, 30);
      drawCar(canvas, carRect(camera, { x: 1, y: 1 }, heading), heading, carArt(gfx, 0), 'rgb');
      const { left, right, top, bottom } = bounds(canvas);
      expect([left >= cell, right <= 2 * cell, top >= cell, bottom <= 2 * cell]).not.toContain(false);
      // Two rows are the least that show a car, so in the smallest cell only its paint parts it from the next.
      if (heading % 2) expect(bottom - top).toBeLessThanOrEqual(Math.max(2, cell - 1));
      else expect(right - left).toBeLessThan(cell);
    }
  }
});

test('Digger: the miner fills his two cells, and reaches at most a column past them', () => {
  const place = { x: 3, y: 3 };
  const miner = { ...place, came: place, busy: 0, pace: 8, facing: 1, isDigging: false, aim: 'right' };
  for (const cell of new Set(ALL_WINDOWS.map(cellSizeFor))) {
    const canvas = canvasOf(8 * cell, 8 * cell);
    new Figures(canvas, { x: 0, y: 0 }, cell, 'rgb').drawMiner(miner, false);
    const off = misfit(bounds(canvas), { x: 3 * cell, y: 2 * cell, width: cell, height: 2 * cell });
    expect([off.across <= 1, off.down]).toEqual([true, 0]);
  }
});

test('Tetris: a square fills its place in the well exactly', () => {
  for (const size of range(2, 7)) {
    const canvas = canvasOf(30, 30);
    paintSquare(canvas, 4, 2, size, 'T', 'rgb');
    expect(misfit(bounds(canvas), { x: 4, y: 2, width: size, height: size })).toEqual({ across: 0, down: 0 });
  }
});
