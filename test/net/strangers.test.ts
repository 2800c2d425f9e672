import { range } from '../../src/core/numbers';
import { below, pick } from '../../src/core/random';
import { addressText, parseAddress, parseJoinLine } from '../../src/net/address';
import { mutated } from '../support/mutations';
import { CODE, HELLO, World, type SimulatedWire } from './simulation';

const MUTATIONS = process.env.SOAK ? 100_000 : 600;

function expectToPlayOn(world: World, ms: number, meanwhile?: () => void) {
  const { ticks } = world.host.agreed!;
  const before = world.now;
  world.wait(ms, meanwhile);
  expect(world.host.agreed!.ticks - ticks).toBe(Math.round((world.now - before) * 0.06));
}

/** A peer that has a seat in a running game, and that the test speaks for. */
function seated(world: World) {
  const peer = world.connect();
  peer.say(HELLO);
  world.wait(200);
  world.host.again();
  world.wait(200);
  peer.say({ type: 'ready', round: peer.messages.at(-1).round });
  world.wait(200);
  return peer;
}

const ping = (peer: SimulatedWire) => () => peer.say({ type: 'ping', at: 0 });

test('without the code a peer learns nothing, not even the version', () => {
  const world = new World('duplix');
  const [silent, guessing, rude] = range(1, 3).map(() => world.connect());
  guessing.say({ ...HELLO, code: 'wrong', protocol: 7 });
  rude.write('GET / HTTP/1.1\r\n');
  world.wait(6000);
  expect([silent, guessing, rude].map(({ messages, isClosed }) => [messages, isClosed])).toEqual([
    [[], true],
    [[{ type: 'refused', reason: 'code', protocol: 0, version: '' }], true],
    [[], true],
  ]);
});

test('an address gets one guess a second, however many it sends at once, and holds up no other', () => {
  const world = new World('duplix');
  const guesses = range(1, 20).map(() => world.connect());
  for (const peer of guesses) peer.say({ ...HELLO, code: 'wrong' });
  world.wait(100);
  const lucky = world.connect();
  lucky.say(HELLO);
  const friend = world.join('Ben', { code: CODE.toUpperCase() }, (wire) =>
    world.host.acceptor.accept(Object.assign(wire, { address: '127.0.0.2' })),
  );
  world.wait(2500);
  expect([guesses.filter(({ heard }) => heard).length, lucky.heard, friend.isConnected]).toEqual([3, '', true]);
});

test('another version is refused, and both are named', () => {
  const world = new World('duplix');
  const guest = world.join('Ben', { version: '2.0.0', protocol: 2 });
  world.wait(200);
  expect(world.disconnects.get(guest)).toEqual({
    reason: 'version',
    ours: { version: '2.0.0', protocol: 2 },
    theirs: { version: '1.0.0', protocol: 1 },
  });
});

test('a name is plain text of twenty characters', () => {
  const world = new World('duplix');
  world.join(`\x1b[2J\u202e{bold}\n${'ö'.repeat(40)}`);
  world.wait(200);
  expect(world.host.members[1].name).toBe(`[2J{bold} ${'ö'.repeat(10)}`);
});

test('a crowd of silent or babbling strangers disturbs no game, and a friend still gets back in', () => {
  const world = new World('duplix');
  const [guest] = world.start('Ben');
  const crowd = () => [world.connect(), world.connect().write('x'.repeat(5000))];
  expectToPlayOn(world, 5000, crowd);
  expect(world.host.acceptor['pending'].size).toBeLessThanOrEqual(32);
  world.wireOf.get(guest)!.cut();
  world.wait(2000, crowd);
  expectToPlayOn(world, 500);
});

test('a flood is read at the allowed rate, and the rest stays with its sender', () => {
  const world = new World('duplix');
  const peer = seated(world);
  const flood = range(1, 200).map((number) => ({ type: 'act', number, tick: 9e9, action: { seat: 1, name: 'turn' } }));
  expectToPlayOn(world, 4000, () => peer.say(...flood));
  const { waiting, link } = world.host['seats'][1].connection! as never as Record<
    string,
    { length: number; unread: Buffer }
  >;
  expect(world.host.agreed!.log.length).toBeLessThan(1000);
  expect([waiting.length <= 256, link.unread.length < 20_000, peer.peer.isPaused]).toEqual([true, true, true]);
});

test('an oversized message is skipped without being kept', () => {
  const world = new World('duplix');
  const peer = seated(world);
  expectToPlayOn(world, 2000, () => peer.write('x'.repeat(2000)));
  expect(world.host['seats'][1].connection!.link['lineParts']).toEqual([]);
  peer.write('\n');
  peer.say({ type: 'name', name: 'Still here' });
  world.wait(200);
  expect(world.host.members[1]).toEqual({ name: 'Still here', presence: 'here' });
});

test("an action for another's seat, or for both, is passed over", () => {
  const world = new World('duplix');
  const peer = seated(world);
  const actions = [
    { seat: 0, name: 'drop' },
    { seat: 1, name: 'drop-both' },
    { seat: 1, name: 'nonsense' },
    null,
    { seat: 1, name: 'left' },
  ];
  peer.say(...actions.map((action, number) => ({ type: 'act', number, tick: 0, action })));
  expectToPlayOn(world, 500);
  expect(world.host.agreed!.log.map(({ action }) => action)).toEqual([{ seat: 1, name: 'left' }]);
});

test('a guest cannot fill the replay with targets that no game has', () => {
  const world = new World('rushhour');
  const peer = seated(world);
  const actions = [5, 2000].map((target) => ({ seat: 1, name: 'switch', target }));
  peer.say(...actions.map((action, number) => ({ type: 'act', number, tick: 0, action })));
  expectToPlayOn(world, 500);
  expect(world.host.agreed!.log.map(({ action }) => action.target)).toEqual([5]);
});

test('a peer that never reads is dropped before much has piled up, and the bot takes over', () => {
  const world = new World('tetris');
  const peer = seated(world);
  peer.setPaused(true);
  const pings = Array(4).fill({ type: 'ping', at: 9e15 });
  world.waitUntil(
    () => world.host.isWaiting,
    () => peer.say(...pings),
  );
  expect([world.host.members[1].presence, peer.peer.backlog < 300_000]).toEqual(['dropped', true]);
  world.host.callBot();
  expectToPlayOn(world, 500);
});

/** What each side says in a short game. */
function conversation() {
  const world = new World('rushhour');
  const peer = seated(world);
  const action = { seat: 1, name: 'switch', target: 0 };
  const said = [
    HELLO,
    { type: 'ping', at: 5 },
    { type: 'act', number: 1, tick: 20, action },
    { type: 'pause', isPaused: false },
    { type: 'name', name: 'Jürgen' },
    { type: 'again' },
  ];
  peer.say(...said.slice(1));
  world.wait(1200, ping(peer));
  return { said, heard: peer.heard.split('\n').slice(0, -1) };
}

test('mutated messages from a guest never stop the host, nor act for it', () => {
  const { said } = conversation();
  for (let seed = 0; seed < MUTATIONS / 100; seed++) {
    const world = new World('rushhour', {}, seed);
    const peer = seated(world);
    for (let count = 0; count < 100; count++) {
      const line = mutated(JSON.stringify(pick(world.random, said)), world.random);
      pick(world.random, [peer, peer, world.connect()]).write(Buffer.from(`${line}\n`, 'latin1'));
      world.wait(1, ping(peer));
    }
    expectToPlayOn(world, 100);
    expect(world.host.agreed!.log.filter(({ action }) => action.seat !== 1)).toEqual([]);
  }
}, 3_600_000);

test('mutated messages from a host give a game, or a reason why there is none', () => {
  const { heard } = conversation();
  const outcomes = new Set<string>();
  for (let seed = 0; seed < MUTATIONS / 10; seed++) {
    const world = new World('rushhour', {}, seed);
    let host: SimulatedWire;
    const guest = world.join('Ben', {}, (wire) => (host = wire));
    const damaged = below(world.random, seed % 2 ? 8 : heard.length);
    heard.forEach((line, index) => {
      host.write(Buffer.from(`${index === damaged ? mutated(line, world.random) : line}\n`, 'latin1'));
      world.wait(line.includes('"start"') ? 100 : 1);
    });
    world.wait(100);
    outcomes.add(world.disconnects.get(guest)?.reason ?? (guest.agreed ? 'playing' : 'waiting'));
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['playing', 'rubbish', 'unplayable']));
}, 3_600_000);

test.each([
  ['192.168.1.5', '192.168.1.5', 4189],
  ['anna-pc.local:5000', 'anna-pc.local', 5000],
  ['::1', '::1', 4189],
  ['[fe80::1%eth0]:5000', 'fe80::1%eth0', 5000],
])('%s is an address', (text, host, port) => {
  expect([parseAddress(text), addressText({ host, port })]).toEqual([{ host, port }, text]);
});

test('a join line may be typed whole or in short, and a bad port is no address', () => {
  const expected = { address: { host: '10.0.0.2', port: 77 }, code: 'abc' };
  const lines = ['diskette join 10.0.0.2:77 --code abc', ' 10.0.0.2:77  abc ', '10.0.0.2:77 --code=abc'];
  expect(lines.map(parseJoinLine)).toEqual([expected, expected, expected]);
  expect(['a:0', 'a:70000', 'a:b', '', '/tmp/x'].map(parseAddress)).toEqual(Array(5).fill(undefined));
});
