import { NO_METER } from '../../src/core/progress';
import { Run } from '../../src/engine/run';
import { runFrom } from '../../src/host/network/joining';
import { SharedMatch } from '../../src/host/network/shared-match';
import { PlayScreen } from '../../src/host/play/play-screen';
import { Session } from '../../src/host/session/session';
import { Recording } from '../../src/work/replays/recording';
import { TASKS } from '../../src/work/tasks';
import { entryOf, runOf } from '../golden/setups';
import { TimedHost } from '../support/hosts';
import { World } from './simulation';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Anna's screen of a game of Duplix with a guest who has no name. */
function hosted() {
  const world = new World('duplix', { mode: 'marathon' });
  const [guest] = world.start('');
  const { app } = new TimedHost();
  const session = new Session(app, entryOf({ game: 'duplix' }), {});
  const screen = new PlayScreen(new SharedMatch(session, world.host, { leave() {} }));
  app.push(screen);
  world.host['listener'].changed = () => screen.update(app.now());
  const playToTheEnd = () => {
    world.waitUntil(
      () => world.host.agreed!.isOver,
      () => world.host.act({ seat: 0, name: 'drop' }),
    );
    screen.update(app.now());
  };
  const namesOnList = () => {
    app.close(screen);
    return session.scores.read().lists.flatMap(({ entries }) => entries.map(({ name }) => name));
  };
  return { world, guest, playToTheEnd, namesOnList };
}

test("a guest's name may come after the end", () => {
  const { world, guest, playToTheEnd, namesOnList } = hosted();
  playToTheEnd();
  guest.rename('Ben');
  world.wait(200);
  expect(namesOnList()).toEqual(['Anna', 'Ben']);
});

test("a guest's entry follows a change of their name", () => {
  const { world, guest, playToTheEnd, namesOnList } = hosted();
  playToTheEnd();
  for (const name of ['Ben', 'Cem']) {
    guest.rename(name);
    world.waitUntil(() => world.host.members[1].name === name);
  }
  expect(namesOnList()).toEqual(['Anna', 'Cem']);
});

test.each(['leaves', 'falls silent'])('a newcomer gets no score of a guest who %s at the end', (way) => {
  const { world, guest, playToTheEnd, namesOnList } = hosted();
  playToTheEnd();
  if (way === 'leaves') guest.leave();
  else world.wireOf.get(guest)!.isDead = true;
  world.wait(2000);
  world.join('Eve');
  world.waitUntil(() => world.host.members[1].name === 'Eve');
  expect(namesOnList()).toEqual(['Anna', 'Player 2']);
});

test('a run in which the bot has had a seat enters no list', () => {
  const { world, guest, playToTheEnd, namesOnList } = hosted();
  guest.leave();
  world.wait(200);
  world.host.callBot();
  playToTheEnd();
  expect(namesOnList()).toEqual([]);
});

function received(game: string, sent: Run) {
  const bytes = new Recording(entryOf({ game }), sent, '2026-01-01T00:00:00Z').bytes();
  return runFrom(game, TASKS.openReplay({ bytes }, NO_METER));
}

describe("the host's levels", () => {
  const { game, setup } = runOf({ game: 'rushhour', level: 1, choices: { players: '2', difficulty: 'easy' } }, 1);
  const listFor = (changes: object) =>
    (received('rushhour', new Run(game, { rules: game.rulesVersion, ...setup, ...changes })) as Run).results[0].list;
  const fewer = setup.levels.slice(0, 1);

  test('enter our list if they are ours', () => expect(listFor({ pack: 'Ampelhausen' })).toBe('Ampelhausen, easy'));

  test.each([
    ['Ampelhausen', 'Ampelhausen (host), easy'],
    [' Ampelhausen', 'Ampelhausen (host), easy'],
    ['Bru\u0308ckenfurt', 'Brückenfurt (host), easy'],
    ['My levels', 'My levels (host), easy'],
    ['Elsewhere', 'Elsewhere, easy'],
  ])('that are others, and called "%s", enter %s', (pack, list) => expect(listFor({ pack, levels: fewer })).toBe(list));
});

test('a host cannot pose as the computer, to win a guest its medals', () => {
  const sent = runOf({ game: 'tetris', level: 1, choices: { mode: 'versus', opponent: 'hard' } }, 1);
  expect(received('tetris', sent)).toEqual({ fault: 'it is not for playing together' });
});

test('a best of three is played through its breaks, and both sides agree on the rounds', () => {
  const world = new World('tetris', { rounds: '3' });
  const [guest] = world.start('Ben');
  const winsOf = (room) => room.agreed.state.wins;
  const dropsBy = (room, seat: number) => () => room.act({ seat, name: 'drop' });
  world.waitUntil(() => winsOf(guest)[1] === 1, dropsBy(world.host, 0));
  world.waitUntil(() => guest.agreed!.isOver, dropsBy(guest, 1));
  expect(winsOf(guest)).toEqual([2, 1]);
  expect(winsOf(world.host)).toEqual([2, 1]);
});
