import type { KeyEvent, MouseEvent } from '../core/input';
import { createRandom, shuffled } from '../core/random';
import type { GameEntry } from '../games/contract';
import type { App } from './app';
import { HELP_KEYS } from './help';
import { barItem } from './key-bar';
import { PlayScreen } from './play';
import type { BarItem } from './screen';
import { withSession, type Launch, type Session } from './session';

/** The last picture of a run stays up this long. */
const LINGER_MS = 2500;
const SHORT_MS = 25_000,
  TURN_MS = 45_000;

interface DemoOptions {
  /** It started by itself, so it is silent and any key ends it. */
  isUnasked?: boolean;
  limitMs?: number;
  next?(): void;
}

/** A run that the bot plays. */
class DemoScreen extends PlayScreen {
  private endsAt: number;

  constructor(
    session: Session,
    private readonly demo: DemoOptions,
  ) {
    super(session, session.setup(), {
      again: () => demo.next?.(),
      unranked: 'Demo',
      bot: 'alone',
      isSilent: demo.isUnasked,
    });
    this.endsAt = session.app.now() + (demo.limitMs ?? Infinity);
  }

  override bar(): BarItem[] {
    const label = { keys: 'DEMO', text: this.session.entry.title };
    return [
      label,
      ...(this.demo.isUnasked
        ? [{ keys: 'Any key', key: 'escape', text: 'Menu' }]
        : [barItem('f1', 'Help'), barItem('f10', 'Pause'), barItem('escape', 'Back')]),
    ];
  }

  override update(now: number): number | undefined {
    const isOver = this.run.isOver || this.pilot!.hasResigned;
    if (isOver) this.endsAt = Math.min(this.endsAt, now + LINGER_MS);
    if (now >= this.endsAt) return void this.restart();
    return isOver ? this.endsAt : this.advance(now);
  }

  override key(event: KeyEvent): void {
    if (this.demo.isUnasked || event.name === 'escape') this.app.close(this);
    else if (HELP_KEYS.includes(event.name) || /^f\d+$/.test(event.name)) super.key(event);
  }

  override mouse({ kind }: MouseEvent): void {
    if (this.demo.isUnasked && kind === 'down') this.app.close(this);
  }

  /** A demo may be watched from another window. */
  override blurred(): void {}

  override quit(): boolean {
    return false;
  }
}

export function demoOf(session: Session): PlayScreen {
  return new DemoScreen(session, { next: () => session.play() });
}

/** For the first of the games whose levels are sound. */
function withPlayable(app: App, games: GameEntry[], launch: Launch, then: (session: Session) => void): void {
  const [entry, ...others] = games;
  if (!entry) return;
  withSession(app, entry, { ...launch, skipStartScreen: true }, (session) => {
    if (session.shelf?.playable === false) withPlayable(app, others, launch, then);
    else then(session);
  });
}

/** Shows the games in turn, for as long as nobody stops it. */
export function showAllDemos(app: App, games: GameEntry[], launch: Launch): void {
  withPlayable(app, games, launch, (session) => {
    const rotated = [...games.filter((entry) => entry !== session.entry), session.entry];
    app.push(new DemoScreen(session, { limitMs: TURN_MS, next: () => showAllDemos(app, rotated, launch) }));
  });
}

export function showShortDemo(app: App, games: GameEntry[]): void {
  withPlayable(app, shuffled(createRandom(Date.now()), games), {}, (session) =>
    app.push(new DemoScreen(session, { isUnasked: true, limitMs: SHORT_MS })),
  );
}
