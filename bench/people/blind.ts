import type { Action } from '../../src/engine/actions';
import type { ActionSource, Run } from '../../src/engine/run';
import type { RushState } from '../../src/games/rushhour/rules/state';

/** Presses keys by the clock: `turn` counts its presses. */
function everyFew(seconds: number, actionsAt: (turn: number, run: Run) => Action[]): ActionSource {
  return {
    feed(run) {
      const ticks = seconds * run.game.ticksPerSecond;
      if (run.ticks % ticks === 0) for (const action of actionsAt(run.ticks / ticks, run)) run.act(action);
      return true;
    },
  };
}

const key = (name: string): Action => ({ seat: 0, name });

/** Switches every light at once, which no person could. */
function switchingEvery(seconds: number): ActionSource {
  const all = (run: Run): Action[] =>
    (run.state as RushState).traffic.network.moves.map((_, target) => ({ ...key('switch'), target }));
  return everyFew(seconds, (_, run) => all(run));
}

const idle = (): ActionSource => ({ feed: () => true });

const burrowing = (): ActionSource =>
  everyFew(0.25, (turn) => [key(turn % 8 ? ['down', 'left', 'down', 'right', 'up'][(turn >> 4) % 5] : 'use')]);

/** By game, the ways to play without looking. The best of them counts. */
export const BLIND_PLAYERS: Record<string, (() => ActionSource)[]> = {
  tetris: [idle],
  quappe: [() => everyFew(0.25, () => [key('up')]), () => everyFew(1, () => [key('up')])],
  spacemission: [
    () => everyFew(1, (turn) => (turn ? [] : [key('auto-fire')])),
    () =>
      everyFew(4, (turn) => [
        { ...key('fire'), hold: 'start' },
        { ...key(turn % 2 ? 'down' : 'up'), hold: 'start' },
      ]),
  ],
  arcade: [
    () => everyFew(1, (turn) => (turn ? [] : [key('auto-fire')])),
    ...[1, 2].map(
      (seconds) => () =>
        everyFew(seconds, (turn) => [
          { ...key('fire'), hold: 'start' },
          { ...key(turn % 2 ? 'down' : 'up'), hold: 'start' },
        ]),
    ),
  ],
  rushhour: [idle, ...[2, 3, 5, 8, 12].map((seconds) => () => switchingEvery(seconds))],
  digger: [idle, burrowing],
  expedition: [burrowing],
};
