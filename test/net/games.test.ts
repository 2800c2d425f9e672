import { range } from '../../src/core/numbers';
import { below, pick } from '../../src/core/random';
import { hashOf } from '../../src/work/replays/recording';
import { World } from './simulation';

const GAMES = process.env.SOAK ? 1000 : 15;
const KINDS = [
  ['duplix', { mode: '1989' }, ['Ben']],
  ['duplix', { mode: 'marathon' }, ['Ben']],
  ['tetris', {}, ['Ben']],
  ['rushhour', { difficulty: 'hard' }, ['Ben']],
  ['rushhour', { difficulty: 'hard' }, ['Ben', 'Cem']],
] as const;

/** Now and then a key, a pause, a cut, a line that goes dead, or a program that is started anew. */
function disturb(world: World, counts: Record<string, number>) {
  const { random, host } = world;
  const happens = (name: string, oneIn: number) => !below(random, oneIn) && (counts[name] = (counts[name] ?? 0) + 1);
  for (const room of world.rooms) {
    if (!below(random, 4)) room.act({ seat: 0, name: pick(random, Object.keys(host.agreed!.game.actions)) });
    if (happens('pause', 500)) room.setPaused(true);
    else if (!below(random, 10)) room.setPaused(false);
  }
  const guest = pick(random, world.guests);
  const wire = world.wireOf.get(guest)!;
  if (happens('cut', 300)) wire.cut();
  else if (happens('silence', 600)) wire.isDead = wire.peer.isDead = true;
  else if (happens('restart', 600)) {
    wire.cut();
    world.guests.splice(world.guests.indexOf(guest), 1);
    wire.isClosed = true;
    world.wait(2000);
    world.join(guest['name']);
    world.waitUntil(() => world.guests.at(-1)!.game);
  }
}

test(`${GAMES} games with delays, split packets, drops and rejoins end in the same state on every side`, () => {
  const counts = {};
  let guestActions = 0;
  for (const seed of range(1, GAMES)) {
    const [game, choices, names] = KINDS[seed % KINDS.length];
    const world = new World(game, choices, seed);
    const slowest = 1 + below(world.random, 400);
    world.delay = () => below(world.random, slowest);
    world.start(...names);
    world.waitUntil(
      () => world.host.agreed!.isOver,
      () => disturb(world, counts),
    );
    world.waitUntil(() => world.rooms.every(({ agreed }) => agreed?.isOver));
    const ends = world.rooms.map(({ agreed, shown }) => [
      hashOf(agreed!.game, shown!.state),
      agreed!.results,
      agreed!.log,
    ]);
    expect([seed, ...world.disconnects.values()]).toEqual([seed]);
    expect(JSON.stringify(ends)).toBe(JSON.stringify(range(0, names.length).map(() => ends[0])));
    guestActions += world.host.agreed!.log.filter(({ action }) => action.seat).length;
  }
  expect(guestActions).toBeGreaterThan(20 * GAMES);
  expect(Object.keys(counts).sort()).toEqual(['cut', 'pause', 'restart', 'silence']);
}, 3_600_000);

const pieceOf = (run, seat: number) => run.state.chutes[seat].piece;

test("a guest's key shows at once, and reaches the host in time for the same tick", () => {
  const world = new World('duplix', { mode: 'marathon' });
  world.delay = () => 60 + below(world.random, 30);
  const [guest] = world.start('Ben');
  world.wait(3000);
  const [{ x }, { ticks }] = [pieceOf(guest.shown, 1), guest.shown!];
  guest.act({ seat: 0, name: 'right' });
  expect([pieceOf(guest.shown, 1).x, pieceOf(world.host.shown, 1).x]).toEqual([x + 1, x]);
  world.wait(500, () => expect(pieceOf(guest.shown, 1).x).toBe(x + 1));
  expect(world.host.agreed!.log).toEqual([{ tick: ticks, action: { seat: 1, name: 'right' } }]);
});

test('a sound is heard once on each side, however often its tick is played', () => {
  const world = new World('rushhour');
  world.delay = () => 100;
  const [guest] = world.start('Ben');
  world.waitUntil(() => world.host.agreed!.state['phase'] === 'playing');
  for (const room of [guest, world.host, guest]) {
    room.act({ seat: 0, name: 'switch' });
    // Each of these makes the guest roll back.
    world.wait(500, () => world.host.act({ seat: 0, name: 'left' }));
  }
  expect(world.rooms.map((room) => world.sounds.get(room)!.filter((sound) => sound === 'relay').length)).toEqual([
    3, 3,
  ]);
});

test('a pause pauses all, and a drop makes them wait until the host calls the bot', () => {
  const world = new World('rushhour');
  const [ben, cem] = world.start('Ben', 'Cem');
  const ticksPassing = () => {
    world.wait(500);
    const before = world.rooms.map(({ shown }) => shown!.ticks);
    world.wait(500);
    return world.rooms.map(({ shown }, index) => shown!.ticks > before[index]);
  };
  ben.setPaused(true);
  expect([ticksPassing(), cem.members[1]]).toEqual([[false, false, false], { name: 'Ben', presence: 'paused' }]);
  ben.setPaused(false);
  expect(ticksPassing()).toEqual([true, true, true]);
  cem.leave();
  world.guests.pop();
  expect([ticksPassing(), ben.isRanked]).toEqual([[false, false], true]);
  world.host.callBot();
  expect([ticksPassing(), ben.isRanked]).toEqual([[true, true], false]);
  world.waitUntil(() => ben.agreed!.log.some(({ action }) => action.seat === 2));
  const back = world.join('Cem');
  world.waitUntil(() => back.agreed);
  expect([back.seat, ticksPassing(), back.isRanked]).toEqual([2, [true, true, true], false]);
});

test('a state that differs ends the game on both sides within a second', () => {
  const world = new World('duplix');
  const [guest] = world.start('Ben');
  guest.agreed!.state['score']++;
  world.wait(1200);
  expect([...world.disconnects.values()]).toEqual([{ reason: 'mismatch' }, { reason: 'mismatch' }]);
});

test('anybody starts the rematch, which is for those who are there by then', () => {
  const world = new World('rushhour', { difficulty: 'hard' });
  const [ben] = world.start('Ben');
  const early = world.join('Cem');
  ben.again();
  world.waitUntil(() => ben.agreed!.isOver);
  expect(world.disconnects.get(early)).toEqual({ reason: 'full' });
  const cem = world.join('Cem');
  world.wait(500);
  expect(cem.agreed).toBeUndefined();
  ben.again();
  world.waitUntil(() => cem.agreed?.ticks);
  expect(world.rooms.map(({ agreed }) => [agreed!.isOver, agreed!.setup.choices.players])).toEqual(
    Array(3).fill([false, '3']),
  );
});
