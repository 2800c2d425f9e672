import type { Game, GameState, LoadSetup, Setup } from '../engine/game';
import type { GameModule } from './contract';
import type { View } from './view';

/** A way to play that has its own state, rules, view and bot. Its state has a field `mode`, which tells it apart. */
export interface Mode<State extends GameState, Level, Name extends string> extends Pick<
  GameModule<State, Level, Name>,
  'createView' | 'ending' | 'marking' | 'bot'
> {
  game: Pick<
    Game<State, Level, Name>,
    'start' | 'act' | 'tick' | 'results' | 'fingerprint' | 'loader' | 'dailyProgress'
  >;
}

/** Adds a mode to a game. It is loaded only when it is played, and its bot must keep the pace of the game's. */
export function withMode<
  Usual extends GameState,
  Other extends GameState & { mode: string },
  Level,
  Name extends string,
>(
  usual: GameModule<Usual, Level, Name>,
  isChosen: (setup: LoadSetup & Pick<Setup<Level>, 'saved'>) => boolean,
  load: () => Mode<Other, Level, Name>,
): GameModule<Usual | Other, Level, Name> {
  // Each of the two is only ever handed its own states.
  type Either = GameModule<Usual | Other, Level, Name>;
  const first = usual as unknown as Either;
  let loaded: Either | undefined;
  const second = (): Either => (loaded ??= load() as unknown as Either);
  const forSetup = (setup: LoadSetup): Either => (isChosen(setup) ? second() : first);
  const forState = (state: Usual | Other): Either => ('mode' in state ? second() : first);

  const createView = (): View<Usual | Other, Level> => {
    let view: View<Usual | Other, Level> | undefined;
    return {
      get bannerLine() {
        return view?.bannerLine;
      },
      get toastLine() {
        return view?.toastLine;
      },
      draw: (state, frame, context) => (view ??= forState(state).createView()).draw(state, frame, context),
      ticksAtRest: (state, ticks) => view?.ticksAtRest?.(state, ticks) ?? 0,
      actionAt: (state, event) => view?.actionAt?.(state, event),
    };
  };

  return {
    ...first,
    game: {
      ...first.game,
      loader: first.game.loader && {
        isWaiting: (state) => forState(state).game.loader!.isWaiting(state),
        load: (level, setup, meter) => forSetup(setup).game.loader!.load(level, setup, meter),
        begin: (state, data) => forState(state).game.loader!.begin(state, data),
      },
      start: (setup) => forSetup(setup).game.start(setup),
      act: (state, action, setup) => forState(state).game.act(state, action, setup),
      tick: (state, setup) => forState(state).game.tick(state, setup),
      results: (state, setup) => forState(state).game.results(state, setup),
      fingerprint: (state) => forState(state).game.fingerprint(state),
      dailyProgress: (state, setup) => forState(state).game.dailyProgress(state, setup),
    },
    createView,
    ending: (state, setup, roster) => forState(state).ending(state, setup, roster),
    marking: {
      medalSeed: first.marking.medalSeed,
      lists: (setup) => forSetup(setup).marking.lists(setup),
      passedLevel: (state, setup) => forState(state).marking.passedLevel?.(state, setup),
      hasRetried: (state, setup) => forState(state).marking.hasRetried?.(state, setup) ?? false,
    },
    bot: {
      actionsPerSecond: first.bot.actionsPerSecond,
      create: (setup, seat) => forSetup(setup).bot.create(setup, seat),
      lastTry: (setup) => forSetup(setup).bot.lastTry?.(setup),
      standing: (state, setup) => forState(state).bot.standing!(state, setup),
    },
  };
}
