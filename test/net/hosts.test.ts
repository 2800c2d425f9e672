import { range } from '../../src/core/numbers';
import { Recording } from '../../src/work/replays/recording';
import { entryOf, runOf } from '../golden/setups';
import { World, type SimulatedWire } from './simulation';

const ANNA = { name: 'Anna', presence: 'here' };
const BEN = { name: 'Ben', presence: 'here' };
const ROOM = { type: 'room', game: 'rushhour', seat: 1, members: [ANNA, BEN], round: 7, isRanked: true };

function start(players = 2, round = 7, seed = 1) {
  const run = runOf({ game: 'rushhour', level: 1, choices: { players: String(players), difficulty: 'easy' } }, seed);
  const bytes = new Recording(entryOf({ game: 'rushhour' }), run, '2026-01-01T00:00:00Z').bytes();
  return { type: 'start', round, replay: bytes.toString('base64') };
}

/** A guest in a running game, whose host the test speaks for. */
function mockHost() {
  const world = new World('rushhour');
  let wire: SimulatedWire;
  const guest = world.join('Ben', {}, (far) => (wire = far));
  const say = (...messages) => {
    wire.say(...messages);
    world.wait(200);
  };
  const drop = () => {
    wire.cut();
    world.wait(1500);
  };
  say(ROOM, start());
  return { world, guest, say, drop, wire: wire!, reason: () => world.disconnects.get(guest)?.reason };
}

test.each([
  ['another game', () => ({ ...ROOM, game: 'tetris' })],
  ['another seat', () => ({ ...ROOM, seat: 0 })],
  ['one member more', () => ({ ...ROOM, members: [ANNA, BEN, { name: 'Eve', presence: 'paused' }] })],
  ['one member less', () => ({ ...ROOM, seat: 0, members: [BEN] })],
  ['another round', () => ({ ...ROOM, round: 8 })],
  ['another start', () => start()],
])('%s during a run is a protocol error, and is not taken over', (_, message) => {
  const { guest, say, reason } = mockHost();
  say(message());
  expect(reason()).toBe('protocol');
  expect(guest).toMatchObject({ game: 'rushhour', seat: 1, members: [ANNA, BEN] });
});

test('names and presences may change during a run', () => {
  const { guest, say } = mockHost();
  const members = [{ name: 'Annie', presence: 'paused' }, BEN];
  say({ ...ROOM, members });
  expect(guest.members).toEqual(members);
});

test.each([
  ['another game', () => [{ ...ROOM, game: 'duplix' }]],
  ['more members than seats', () => [{ ...ROOM, members: [ANNA, BEN, BEN] }, start()]],
  ['another run in the same round', () => [ROOM, start(2, 7, 99)]],
])('%s after a drop is a protocol error', (_, messages) => {
  const { say, drop, reason } = mockHost();
  drop();
  say(...messages());
  expect(reason()).toBe('protocol');
});

test('after a drop, the seats of a later round hold once its run is open', () => {
  const { guest, say, drop, reason } = mockHost();
  drop();
  say({ ...ROOM, round: 8, seat: 2, members: [ANNA, ANNA, BEN] });
  expect(guest.members).toHaveLength(2);
  say(start(3, 8));
  expect(guest.seat).toBe(2);
  expect(reason()).toBeUndefined();
});

test.each([
  ['nesting', () => '['.repeat(9) + ']'.repeat(9)],
  ['objects', () => `[${'{},'.repeat(7e6)}{}]`],
  ['numbers', () => `[${'0,'.repeat(1e6)}0]`],
])('a line with too much of %s is refused unparsed', (_, json) => {
  const { world, wire, reason } = mockHost();
  wire.write(`{"type":"pong","at":0,"more":${json()}}\n`);
  world.wait(200);
  expect(reason()).toBe('rubbish');
});

test('the fullest frame is taken, until the log would pass a million entries', () => {
  const { guest, say, reason } = mockHost();
  const entry = { tick: 0, action: { seat: 0, name: 'switch', target: 0 } };
  const frame = { type: 'frame', tick: 0, log: Array(2000).fill(entry), taken: 0 };
  guest.agreed!.log.length = 998_000;
  say(frame);
  expect(guest.agreed!.log.length).toBe(1_000_000);
  say(frame);
  expect(reason()).toBe('protocol');
});

test('long lines count against the rate by their bytes', () => {
  const { world, wire } = mockHost();
  const line = Buffer.from(`{"type":"pong","at":0,"more":"${'x'.repeat(2 ** 24)}"}\n`);
  range(1, 4).forEach(() => wire.write(line));
  world.wait(100);
  expect(wire.peer.isPaused).toBe(true);
});

test('a line that comes byte by byte is kept in few parts', () => {
  const { world, guest, wire } = mockHost();
  range(1, 5000).forEach(() => wire.write(' '));
  world.wait(100);
  expect(guest['link']!['lineParts']).toHaveLength(5);
});
