import { HELLO, World } from './simulation';

test('a guest whose action is held up shows it at the earliest tick that the host can still give it', () => {
  const world = new World('duplix', { mode: 'marathon' });
  const [guest] = world.start('Ben');
  world.wait(500);
  world.wireOf.get(guest)!.peer.setPaused(true);
  const pressedAt = guest.shown!.ticks;
  guest.act({ seat: 1, name: 'drop' });
  world.waitUntil(() => guest.agreed!.ticks > pressedAt + 10);
  expect(guest.agreed!.log).toEqual([]);
  expect(guest.shown!.log).toMatchObject([{ tick: guest.agreed!.ticks, action: { name: 'drop' } }]);
});

test('a guest who is ready for an earlier round is still waited for', () => {
  const world = new World('duplix');
  const peer = world.connect();
  const sayReady = (round: number) => {
    peer.say({ type: 'ready', round });
    world.wait(200);
  };
  peer.say(HELLO);
  world.wait(200);
  world.host.again();
  world.wait(200);
  const { round } = peer.messages.findLast(({ type }) => type === 'start');
  sayReady(round - 1);
  expect(world.host.members[1].presence).toBe('loading');
  expect(world.host.agreed!.ticks).toBe(0);
  sayReady(round);
  expect(world.host.members[1].presence).toBe('here');
});
