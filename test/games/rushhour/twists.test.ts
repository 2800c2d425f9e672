import { createRandom } from '../../../src/core/random';
import { newSetup } from '../../../src/engine/game';
import { Run } from '../../../src/engine/run';
import { rushHour } from '../../../src/games/rushhour';
import { isBoatComing } from '../../../src/games/rushhour/rules/boats';
import { RETRY_TICKS } from '../../../src/games/rushhour/rules/rules';
import type { TwistId } from '../../../src/games/rushhour/rules/state';
import { CLEARING_BEATS } from '../../../src/games/rushhour/rules/traffic';
import {
  CARS_PER_BOAT,
  CARS_PER_GOAL,
  FULL_QUEUE,
  ambulanceIn,
  carsOverBridge,
  queueAt,
} from '../../../src/games/rushhour/rules/twists';
import { RushView } from '../../../src/games/rushhour/view/view';
import { PIXEL_LOOK, drawn, drawnInPixels, textOf } from '../../support/views';
import { idle, watching } from './players';
import { LOOKS } from './scenes';

function task(twist: TwistId) {
  const plan = rushHour.twists().find(({ id }) => id === twist)!.plan;
  const { levels, target, seconds } = plan(createRandom(1), []);
  const run = new Run(rushHour.game, newSetup(rushHour.game, { levels, daily: { date: '', twist, target, seconds } }));
  const playUntil = (isDone: () => unknown, player = idle()) => {
    while (!isDone() && !run.isOver) run.step([player]);
  };
  const click = (crossing: number) => run.act({ seat: 0, name: 'switch', target: crossing });
  return { run, traffic: run.state.traffic, playUntil, click };
}

describe('an ambulance', () => {
  test('comes first at the cursor, and has green', () => {
    const { run, traffic } = task('ambulance');
    const { crossing, lastHeading } = traffic.network.lanes[traffic.task!.lane!];
    expect(crossing).toBe(run.state.cursors[0]);
    expect(traffic.lights[crossing!].axis).toBe(lastHeading % 2);
  });

  test.each([
    [false, 1],
    [true, 0],
  ])('that has stopped (%s) counts %d, and the next sets out elsewhere', (hasStopped, count) => {
    const { run, traffic, playUntil } = task('ambulance');
    const entry = traffic.task!.lane!;
    for (const light of traffic.lights) light.axis = traffic.network.lanes[entry].lastHeading % 2;
    playUntil(() => ambulanceIn(traffic));
    ambulanceIn(traffic)!.hasStopped = hasStopped;
    playUntil(() => !ambulanceIn(traffic));
    expect(run.progress).toBe(count);
    expect(traffic.task!.lane).not.toBe(entry);
  });
});

describe('in a detour', () => {
  test('cars go straight on at green, and turn right at red', () => {
    const { run, traffic, playUntil } = task('detour');
    const { lanes } = traffic.network;
    const turns = new Set<string>();
    playUntil(() => {
      for (const { lane, cameBy } of traffic.cars)
        if (lane !== cameBy) turns.add(`${'ruld'[lanes[cameBy].lastHeading]}${'ruld'[lanes[lane].firstHeading]}`);
      return run.seconds > 30;
    });
    expect([...turns].sort()).toEqual(['dl', 'll', 'rr', 'ur']);
  });

  test('the goal moves on when it is full', () => {
    const { run, traffic, playUntil } = task('detour');
    const goal = traffic.task!.lane;
    playUntil(() => traffic.task!.lane !== goal, watching());
    expect(run.progress).toBe(CARS_PER_GOAL);
  });
});

describe('in a red wave', () => {
  test('a queue that is one car short counts for nothing', () => {
    const { run, traffic, playUntil, click } = task('red-wave');
    playUntil(() => queueAt(traffic, 0).length === FULL_QUEUE - 1);
    click(0);
    expect(run.progress).toBe(0);
  });

  test('a full queue counts once, however often its light is switched', () => {
    const { run, traffic, playUntil, click } = task('red-wave');
    playUntil(() => queueAt(traffic, 0).length === FULL_QUEUE);
    for (let times = 0; times < 5; times++) click(0);
    expect(run.progress).toBe(1);
  });
});

describe('in a regatta', () => {
  test('each boat sets out once enough cars have crossed the bridge', () => {
    const { run, traffic, playUntil } = task('regatta');
    const player = watching();
    for (const boats of [1, 2]) {
      playUntil(() => isBoatComing(traffic) || carsOverBridge(traffic) === CARS_PER_BOAT, player);
      expect(carsOverBridge(traffic)).toBe(CARS_PER_BOAT);
      expect(isBoatComing(traffic)).toBe(true);
      playUntil(() => run.progress === boats, player);
      expect(isBoatComing(traffic)).toBe(false);
    }
  });

  test('a boat that opens the bridge itself does not count', () => {
    const { run, traffic, playUntil } = task('regatta');
    traffic.task!.crossed = CARS_PER_BOAT;
    playUntil(() => isBoatComing(traffic));
    playUntil(() => !isBoatComing(traffic));
    expect(traffic.boats).toHaveLength(1);
    expect(run.progress).toBe(0);
  });
});

describe('non-stop', () => {
  test('has no amber', () => {
    const { traffic, click } = task('non-stop');
    click(0);
    expect(traffic.lights[0]).toMatchObject({ axis: 1, age: CLEARING_BEATS });
  });

  test('counts the cars that leave, but for those that have stopped', () => {
    const { run, traffic, playUntil } = task('non-stop');
    const stopped = new Set<number>();
    playUntil(() => {
      for (const { id, hasStopped } of traffic.cars) if (hasStopped) stopped.add(id);
      return run.seconds > 60;
    }, watching());
    for (const { id } of traffic.cars) stopped.delete(id);
    expect(stopped.size).toBeGreaterThan(0);
    expect(run.progress).toBe(traffic.left - stopped.size);
  });
});

test('a jam ends a task, without an offer to try again', () => {
  const { run, playUntil } = task('red-wave');
  playUntil(() => run.state.phase === 'jammed');
  expect(textOf(drawn(new RushView(), run.state, { setup: run.setup }))).not.toMatch(/try again|still to go/);
  playUntil(() => false);
  expect(run.state.phaseAge).toBeLessThan(RETRY_TICKS);
});

describe.each(Object.entries({ ...LOOKS, pixels: PIXEL_LOOK }))('in %s', (_, look) => {
  test.each([
    ['ambulance', 'Ambulance'],
    ['detour', 'GOAL 0/5'],
    ['red-wave', '0/5'],
    ['regatta', 'Cars 0/4'],
  ] as const)('the task %s shows its mark, and nothing of a level', (twist, mark) => {
    const { state, setup } = task(twist).run;
    const text = textOf(drawnInPixels(new RushView(), state, { look, setup }).frame);
    expect(text).toContain(mark);
    expect(text).not.toMatch(/Cars to go|Level|Best|Give green/);
  });
});
