import type { KeyEvent, MouseEvent } from '../core/input';
import { createRandom, shuffled } from '../core/random';
import type { GameEntry } from '../games/contract';
import type { App } from './app';
import { HELP_KEYS } from './help';
import { barItem } from './key-bar';
import { PlayScreen } from './play';
import type { BarItem } from './screen';
import { Session, type Launch } from './session';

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
    const isOver = this.state.outcome !== 'playing' || this.botHasResigned;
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

  override quit(): boolean {
    return false;
  }
}

export function demoOf(session: Session): PlayScreen {
  return new DemoScreen(session, { next: () => session.play() });
}

/** For the first of the games whose levels are sound. */
function sessionFor(app: App, games: GameEntry[], launch: Launch): Session | undefined {
  for (const entry of games) {
    const session = new Session(app, entry, { ...launch, skipStartScreen: true });
    if (session.shelf?.playable !== false) return session;
  }
  return undefined;
}

/** Shows the games in turn, for as long as nobody stops it. */
export function showAllDemos(app: App, games: GameEntry[], launch: Launch): void {
  const session = sessionFor(app, games, launch);
  if (!session) return;
  const next = (): void =>
    showAllDemos(app, [...games.filter((entry) => entry !== session.entry), session.entry], launch);
  app.push(new DemoScreen(session, { limitMs: TURN_MS, next }));
}

export function showShortDemo(app: App, games: GameEntry[]): void {
  const session = sessionFor(app, shuffled(createRandom(Date.now()), games), {});
  if (session) app.push(new DemoScreen(session, { isUnasked: true, limitMs: SHORT_MS }));
}
