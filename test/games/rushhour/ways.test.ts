import { BOAT_PATIENCE } from '../../../src/games/rushhour/rules/boats';
import { ANGRY_BEATS, WAVE_BEATS } from '../../../src/games/rushhour/rules/green-wave';
import { DOWN, RIGHT, SCENERIES } from '../../../src/games/rushhour/rules/level';
import { townOf } from '../../../src/games/rushhour/rules/signs';
import { explained, jamCause } from '../../../src/games/rushhour/view/notices/jam-cause';
import { fingerprint, textOf } from '../../support/views';
import { LOOKS, MAPS, changes, town } from './scenes';

/** A crossing with lights, and a sign in the street to the right of it. */
function townWith(sign: string) {
  const side = sign === 'O' ? ' |  | ' : ' |    ';
  const { map, signs } = townOf([side, `-+--${sign}-`, side]);
  return town(map, { signs });
}

function addBoat({ traffic }, fromBridge: number, waited: number) {
  const bow = traffic.network.routes[0].stops[0].cell + fromBridge;
  traffic.boats = [{ route: 0, bow, came: bow, waited }];
}

function jam({ traffic }, heading: number) {
  const { entries, lanes } = traffic.network;
  traffic.waiting[entries.findIndex((lane) => lanes[lane].firstHeading === heading)] = 10;
}

describe.each(['vga', 'mda', 'ascii'])('under %s', (name) => {
  const look = LOOKS[name];

  test('each sign and each scenery has a picture of its own', () => {
    const towns = [...[...'-#=><O'].map(townWith), ...SCENERIES.map((scenery) => town(MAPS.small, { scenery }))];
    expect(new Set(towns.map(({ picture }) => fingerprint(picture(look)))).size).toBe(towns.length);
  });

  test.each([
    ['a train', '#', (state) => (state.clock = 790)],
    ['a boat', '=', (state) => addBoat(state, -1, 0)],
    ['a bridge that is up', '=', (state) => (state.traffic.lights[1].axis = 1)],
    ['the wave meter', '-', (state) => (state.wave.links = 12)],
  ])('%s shows', (_, sign, arrange) => {
    const { state, picture } = townWith(sign);
    const before = picture(look);
    arrange(state);
    expect(changes(before, picture(look)).length).toBeGreaterThan(2);
  });

  test.each([
    ['TRAIN', '#', (state) => (state.clock = 500)],
    ['Boat ■■■···', '=', (state) => addBoat(state, -1, BOAT_PATIENCE / 2)],
    ['+10', '=', (state) => addBoat(state, 4, 0)],
    ['RUSH in 3', '-', (state) => (state.clock = state.nextRush.at - 180)],
    ['GREEN WAVE', '-', (state) => (state.wave.beatsLeft = WAVE_BEATS)],
  ])('it says "%s"', (words, sign, arrange) => {
    const { state, picture } = townWith(sign);
    arrange(state);
    expect(textOf(picture(look))).toContain(words);
  });

  test.each([
    ['!', { waited: ANGRY_BEATS }],
    ['*', { waited: 0, greens: 2 }],
  ])('a driver shows "%s"', (glyph, mood) => {
    const { state, picture, addCar } = town();
    const { lanes, crossings } = state.traffic.network;
    const cell = lanes[crossings[0].ins[RIGHT]].cells.at(-5);
    const before = picture(look);
    addCar(RIGHT, { ...mood, route: [cell], came: cell });
    const glyphs = changes(before, picture(look)).map((change) => change.glyph);
    // In blocks, the road glows in place of the sparks.
    expect(glyphs.includes(glyph)).toBe(glyph === '!' || look.kind === 'text');
  });

  test('a jam marks its cause, and offers another try', () => {
    const { state, picture, setLights } = town();
    jam(state, DOWN);
    setLights(0, 48);
    state.phase = 'jammed';
    expect(textOf(picture(look))).toMatch(
      /HERE[^]*red for 12 seconds[^]*K: try again[^]*K: end the run.*by itself in 30 s/,
    );
  });

  test('a calm green wave stands still', () => {
    const { state, picture } = town();
    state.wave.beatsLeft = WAVE_BEATS;
    const before = picture({ ...look, isCalm: true });
    state.clock = 7;
    expect(changes(before, picture({ ...look, isCalm: true }))).toEqual([]);
  });
});

test.each([
  ['=', 'The bridge was up'],
  ['#', 'A train'],
])('a jam is followed through a full street to "%s"', (sign, words) => {
  const { state, addCar } = townWith(sign);
  const { traffic } = state;
  const lane = traffic.network.crossings[0].outs[RIGHT];
  jam(state, RIGHT);
  addCar(RIGHT);
  for (const cell of traffic.network.lanes[lane].cells) addCar(RIGHT, { lane, route: [cell] });
  traffic.lights[1].axis = 1;
  expect(explained(traffic, jamCause(traffic))).toContain(words);
});
