import { contains } from '../../../src/core/geometry';
import { Run } from '../../../src/engine/run';
import { GAMES } from '../../../src/games/registry';
import { rushHour } from '../../../src/games/rushhour';
import { MapEditorView } from '../../../src/games/rushhour/editor/view';
import { comingRush } from '../../../src/games/rushhour/rules/arrivals';
import { ANGRY_BEATS } from '../../../src/games/rushhour/rules/green-wave';
import { DOWN, HEADINGS, RIGHT, SCENERIES, UP } from '../../../src/games/rushhour/rules/level';
import { pointOf } from '../../../src/games/rushhour/rules/network';

import { pixelCameraForTown } from '../../../src/games/rushhour/view/pixels/camera';
import { cover } from '../../../src/games/rushhour/view/pixels/cover';
import { SEAT_RAMPS, frameOf } from '../../../src/games/rushhour/view/pixels/cursors';
import { AMBER, GREEN, ORANGE, RED } from '../../../src/games/rushhour/view/pixels/palette';
import { QUEUE_BLUE } from '../../../src/games/rushhour/view/pixels/road-signs';
import { Site } from '../../../src/games/rushhour/view/pixels/town/site';
import { Cars } from '../../../src/games/rushhour/view/pixels/traffic/cars';
import { Courses } from '../../../src/games/rushhour/view/pixels/traffic/courses';
import { GO } from '../../../src/games/rushhour/view/pixels/traffic/signals';
import { beatProgress } from '../../../src/games/rushhour/view/sightings';
import { RushView } from '../../../src/games/rushhour/view/view';
import { shippedPacks } from '../../../src/levels/disk/library';
import { CLEAR } from '../../../src/video/colour';
import { Frame } from '../../../src/video/frame';
import { Bitmap } from '../../../src/video/pixels/bitmap';
import { PIXEL_LOOK, drawnInPixels, textOf } from '../../support/views';
import { MAPS, town } from './scenes';

const LEVELS = shippedPacks(GAMES.find(({ id }) => id === 'rushhour')!.levels!).flatMap(({ levels }) => levels);
const CALM = { ...PIXEL_LOOK, isCalm: true };
/** The picture below the status line, at 80 by 24. */
const FIELD = { width: 320, height: 176 };
const STATUS_HEIGHT = 8;

/** A level in play, in which nobody switches the lights. */
function playing(level, ticks = 0) {
  const setup = { rules: rushHour.game.rulesVersion, seed: 1, choices: {}, levels: [level, level], level: 2, pack: '' };
  const { state } = new Run(rushHour.game, setup);
  const view = new RushView();
  const tick = () => rushHour.game.tick(state, setup);
  state.phase = 'playing';
  for (let count = 0; count < ticks; count++) tick();
  return { state, setup, view, tick, draw: (more = {}) => drawnInPixels(view, state, { setup, ...more }) };
}

const named = (name: string) => LEVELS.find((level) => level.name === name)!;
const cameraOf = ({ traffic }) => pixelCameraForTown(FIELD, traffic.network);

function pixelsIn({ picture }, { x, y, width, height } = { x: 0, y: 0, ...FIELD }): number[] {
  const area = Bitmap.painted(
    width,
    height,
    (column, row) => picture.pixels[(y + STATUS_HEIGHT + row) * picture.width + x + column],
  );
  return [...area.pixels];
}

const count = (pixels: number[], colour: number) => pixels.filter((each) => each === colour).length;
const differences = (a: number[], b: number[]) => a.filter((each, at) => each !== b[at]).length;

function crossing() {
  const scene = town();
  const { draw, state } = playing({ ...LEVELS[0], map: MAPS.small });
  state.traffic = scene.state.traffic;
  return { ...scene, state, draw };
}

describe('cars in pixels', () => {
  it.each(['Church Corner', 'Four Pubs', "Five O'Clock"])('glide and turn in small steps in %s', (name) => {
    const { state, tick } = playing(named(name));
    const courses = new Courses(state.traffic.network);
    const last = new Map();
    const most = { step: 0, turn: 0, stray: 0 };
    while (state.clock < 1500 && state.phase === 'playing') {
      if (state.clock % 240 === 0)
        for (const target of state.traffic.network.moves.keys())
          rushHour.game.act(state, { seat: 0, name: 'switch', target }, {});
      tick();
      for (const car of state.traffic.cars) {
        const pose = courses.poseOf(car, beatProgress(state.clock));
        const before = last.get(car.id) ?? pose;
        const cell = pointOf(car.route[0]);
        most.step = Math.max(most.step, Math.hypot(pose.x - before.x, pose.y - before.y));
        most.turn = Math.max(most.turn, Math.abs(Math.sin((pose.angle - before.angle) / 2)));
        if (car.waited) most.stray = Math.max(most.stray, Math.abs(pose.x - cell.x), Math.abs(pose.y - cell.y));
        last.set(car.id, pose);
      }
    }
    expect(last.size).toBeGreaterThan(20);
    expect(most.step).toBeLessThan(0.14);
    expect(most.turn).toBeGreaterThan(0);
    expect(most.turn).toBeLessThan(0.15);
    expect(most.stray).toBeLessThan(0.5);
  });

  it.each([0, 1, 2, 3, 4])('are about as long as their cell with GFX %i, and show that they brake', (gfx) => {
    const { state } = town(MAPS.middling);
    const camera = cameraOf(state);
    const cars = new Cars(camera, state.traffic.network, gfx);
    for (const paint of [undefined, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) {
      expect(Math.abs(cars.spriteOf(paint, 0, false).width - camera.cell)).toBeLessThanOrEqual(1);
      expect(cars.spriteOf(paint, 0, false).pixels).not.toContain(RED[3]);
      expect(cars.spriteOf(paint, 0, true).pixels).toContain(RED[3]);
    }
  });

  it('fill the width of their lane too', () => {
    const { state } = playing(named('Church Corner'));
    const camera = cameraOf(state);
    const cars = new Cars(camera, state.traffic.network, 1);
    for (const paint of [undefined, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) {
      expect(Math.abs(cars.spriteOf(paint, 0, false).height - camera.cell)).toBeLessThanOrEqual(1);
      expect(Math.abs(cars.spriteOf(paint, 6, false).width - camera.cell)).toBeLessThanOrEqual(1);
    }
  });

  it.each([
    ['urgent', { urgency: 20 }],
    ['angry', { waited: ANGRY_BEATS }],
    ['about to turn', { onward: UP }],
  ])('show when they are %s, also in a calm look', (_, more) => {
    const [plain, marked] = [{}, more].map((each) => {
      const { addCar, draw } = crossing();
      addCar(RIGHT, each);
      return pixelsIn(draw({ look: CALM }));
    });
    expect(differences(plain, marked)).toBeGreaterThan(3);
  });
});

describe('lights and warnings in pixels', () => {
  it('shows an arrow under the cursor in each lane that has green, and amber after a switch', () => {
    const { state, draw, setLights } = crossing();
    const { lanes, crossings } = state.traffic.network;
    const lampsShown = () => {
      const picture = draw();
      return HEADINGS.map((heading) => {
        const { x, y } = pointOf(lanes[crossings[0].ins[heading]!].cells.at(-1)!);
        const pixels = pixelsIn(picture, cameraOf(state).pixelsOf({ x, y, width: 1, height: 1 }));
        return count(pixels, GO) > 10;
      });
    };
    setLights(0);
    expect(lampsShown()).toEqual([true, false, true, false]);
    setLights(1);
    expect(lampsShown()).toEqual([false, true, false, true]);
    expect(pixelsIn(draw())).not.toContain(AMBER[3]);
    setLights(1, 0);
    expect(lampsShown()).toEqual([false, false, false, false]);
    expect(pixelsIn(draw())).toContain(AMBER[3]);
  });

  it('shows each car of a queue, and turns red before a jam', () => {
    const { state, draw } = crossing();
    const pictures = [0, 2, 3, 4, 9].map((waiting) => {
      state.traffic.waiting[0] = waiting;
      return pixelsIn(draw({ look: CALM }));
    });
    for (let at = 1; at < pictures.length; at++)
      expect(differences(pictures[at - 1], pictures[at])).toBeGreaterThan(40);
    expect(count(pictures[3], RED[3])).toBeGreaterThan(count(pictures[2], RED[3]) + 200);
  });

  it('lights the lamps of the Jam gauge as a queue grows', () => {
    const { state, draw } = crossing();
    const lampsAt = (waiting: number) => {
      state.traffic.waiting[0] = waiting;
      const gauge = pixelsIn(draw(), { x: 274, y: -STATUS_HEIGHT, width: 46, height: STATUS_HEIGHT });
      return count(gauge, GREEN[3]) + count(gauge, RED[3]);
    };
    expect(lampsAt(0)).toBe(0);
    expect(lampsAt(2)).toBeGreaterThan(0);
    expect(lampsAt(6)).toBeGreaterThan(lampsAt(2));
  });

  it('puts up a sign that counts down to a rush, and another while it lasts', () => {
    const { state, draw } = playing(named('Station Quarter'), 700);
    const { entry } = comingRush(state)!;
    const boards = () => count(pixelsIn(draw({ look: CALM })), ORANGE[1]);
    state.rushEntry = (entry + 1) % state.traffic.waiting.length;
    const both = boards();
    state.rushEntry = undefined;
    expect(both - boards()).toBeGreaterThan(60);
    expect(boards()).toBeGreaterThan(60);
  });

  it('announces a train, and marks the cause of a jam', () => {
    const { state, draw, tick } = playing(named('Station Quarter'), 700);
    expect(textOf(draw().frame)).toMatch(/TRAIN/);
    while (state.phase !== 'jammed') tick();
    expect(textOf(draw().frame)).toMatch(/HERE/);
    expect(pixelsIn(draw())).not.toContain(SEAT_RAMPS[0][3]);
  });

  it("shows a boat's patience", () => {
    const { state, draw } = playing(named('Toll Bridge'));
    const bow = state.traffic.network.routes[0].stops[0].cell - 1;
    const left = [4, 24].map((waited) => {
      state.traffic.boats = [{ route: 0, bow, came: bow, waited }];
      return count(pixelsIn(draw()), AMBER[3]);
    });
    expect(left[0]).toBeGreaterThan(left[1]);
    expect(left[1]).toBeGreaterThan(0);
  });

  it('stands still in a calm look', () => {
    const { state, draw, addCar } = crossing();
    addCar(DOWN, { waited: ANGRY_BEATS, urgency: 9, onward: RIGHT });
    state.rushEntry = 1;
    state.traffic.waiting[0] = 6;
    const at = (ticks: number, look) => {
      state.clock = ticks;
      return pixelsIn(draw({ look, ticks }));
    };
    expect(differences(at(0, PIXEL_LOOK), at(25, PIXEL_LOOK))).toBeGreaterThan(0);
    for (const ticks of [9, 25, 50]) expect(differences(at(0, CALM), at(ticks, CALM))).toBe(0);
  });
});

describe.each(LEVELS.map((level) => [level.name, level]))('the close view of %s', (_, level) => {
  it('has each crossing whole, with its signals and the cursor', () => {
    const { state } = playing(level);
    for (const crossing of state.traffic.network.crossings) {
      const { x, y, width, height } = frameOf(cameraOf(state), crossing);
      expect(Math.min(x, y, FIELD.width - x - width, FIELD.height - y - height)).toBeGreaterThanOrEqual(0);
    }
  });

  it('counts the cars of each queue that stand out of sight', () => {
    const { state, draw } = playing(level, 300);
    const { traffic } = state;
    const [model] = traffic.cars;
    for (const lane of traffic.network.entries) {
      const { cells } = traffic.network.lanes[lane];
      const cars = cells.map((_, id) => ({ ...model, id, lane, route: cells.slice(id), waited: 1 }));
      const isSeen = ({ route }) => contains({ x: 0, y: 0, ...FIELD }, cameraOf(state).middleOf(pointOf(route[0])));
      const seen = cars.filter(isSeen);
      const pictures = [seen, cars.slice(-seen.length - 1), cars].map((queue) => {
        traffic.cars = queue;
        return count(pixelsIn(draw({ look: CALM })), QUEUE_BLUE[2]);
      });
      expect(seen.length).toBeGreaterThanOrEqual(2);
      for (const blue of pictures.slice(1)) expect(blue).toBeGreaterThan(pictures[0] + 20);
    }
  });
});

describe('towns in pixels', () => {
  it('paints the town for bonus mode before play begins', () => {
    const { state, draw } = playing(named('High Street'));
    state.phase = 'ready';
    const finish = jest.spyOn(Site.prototype, 'finish');
    draw();
    expect(finish).toHaveBeenCalledTimes(2);
    state.phase = 'playing';
    state.traffic.left = state.difficulty.todo;
    draw();
    expect(finish).toHaveBeenCalledTimes(2);
    finish.mockRestore();
  });

  it('leaves the houses elsewhere as they are when a street is drawn in the editor', () => {
    const view = new MapEditorView();
    const [before, after] = ['', '  |'].map((stroke) => {
      const rows = [stroke, stroke, ...Array(9).fill('')].map((row) => row.padEnd(20));
      const state = {
        rows,
        flaws: [],
        cursor: { x: 0, y: 0 },
        isPenDown: false,
        looks: { name: '', palette: 1, backItem: 2, gfx: 1 },
      };
      const picture = drawnInPixels({ draw: (_, frame) => view.draw(frame, state) }, town().state);
      return pixelsIn(picture, { x: 100, y: 0, width: 220, height: 160 });
    });
    // A few rare colours are merged differently.
    expect(differences(before, after) / before.length).toBeLessThan(0.1);
  });

  it.each(LEVELS.map((level) => [level.name, level]))('%s has at most 256 colours, also in bonus mode', (_, level) => {
    const { state, draw } = playing(level, 1250);
    expect(new Set(draw().picture.pixels).size).toBeLessThanOrEqual(256);
    state.traffic.left = state.difficulty.todo;
    expect(new Set(draw().picture.pixels).size).toBeLessThanOrEqual(256);
  });

  it('has a look for each scenery and each BACKITEM', () => {
    const looks = [
      ...SCENERIES.map((scenery) => ({ scenery })),
      ...[0, 1, 2, 3].map((backItem) => ({ backItem, scenery: undefined })),
    ];
    const pictures = looks.map((each) => pixelsIn(playing({ ...named('High Street'), ...each }).draw()).join());
    expect(new Set(pictures).size).toBe(looks.length);
  });

  it.each([
    [80, 24],
    [80, 61],
    [251, 24],
    [210, 55],
  ])('fills %i by %i, and takes clicks where the crossings are', (width, height) => {
    const { state, setup, view, draw } = playing(named('Two Banks'), 300);
    const frame = new Frame(width, height, PIXEL_LOOK);
    const { network } = state.traffic;
    view.draw(state, frame, { ticks: 0, keysFor: () => ['K'], setup });
    const { bitmap } = frame.layers[0].canvas;
    expect([bitmap.width, bitmap.height]).toEqual([4 * width, 8 * (height - 2)]);
    expect(bitmap.pixels.includes(CLEAR)).toBe(false);
    for (const target of network.moves.keys()) {
      state.cursors[0] = target;
      const { picture } = draw({ window: frame });
      const marked = [...picture.pixels.keys()].filter((at) => picture.pixels[at] === SEAT_RAMPS[0][5]);
      const middleOf = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
      const x = Math.floor(middleOf(marked.map((at) => at % picture.width)) / 4);
      const y = Math.floor(middleOf(marked.map((at) => at / picture.width)) / 8);
      expect(view.actionAt(state, { kind: 'press', x, y })?.target).toBe(target);
    }
  });

  it('draws a map in the editor, sound or not, and finds its blocks', () => {
    const view = new MapEditorView();
    const sound = ['      |', '      |', '------O------=------', ...Array(8).fill('      |')].map((row) =>
      row.padEnd(20),
    );
    const flawed = sound.with(1, ' +++  #  ^ O'.padEnd(20));
    // This one is sound only once its margins are cut off.
    const small = sound.map((_, y) => (['    |', '   -+-', '    |'][y - 4] ?? '').padEnd(20));
    const pictures = [sound, flawed, small].map((rows) => {
      const flaws = rows === flawed ? [{ x: 1, y: 1, severity: 'error', message: 'dead end' }] : [];
      const state = {
        rows,
        flaws,
        cursor: { x: 0, y: 0 },
        isPenDown: false,
        looks: { name: '', palette: 1, backItem: 2, gfx: 1 },
      };
      return pixelsIn(drawnInPixels({ draw: (_, frame) => view.draw(frame, state) }, town().state));
    });
    expect(differences(pictures[0], pictures[1])).toBeGreaterThan(0);
    expect(view.blockAt({ x: 26, y: 5 })).toEqual({ x: 6, y: 2 });
  });

  it.each([
    [200, 100],
    [90, 200],
    [500, 120],
  ])('paints all of a cover of %i by %i', (width, height) => {
    const bitmap = new Bitmap(width, height);
    cover(bitmap);
    expect(bitmap.pixels.includes(CLEAR)).toBe(false);
    expect(new Set(bitmap.pixels).size).toBeLessThanOrEqual(200);
  });
});
