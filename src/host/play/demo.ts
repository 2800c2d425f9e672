import type { KeyEvent, MouseEvent } from '../../core/input';
import { createRandom, shuffled } from '../../core/random';
import { BotPlayer } from '../../engine/bot';
import { Run } from '../../engine/run';
import type { GameEntry } from '../../games/contract';
import { dateOf } from '../../storage/score-lists';
import { phrase, t } from '../../text/language';
import { Recording, recordTo } from '../../work/replays/recording';
import { LocalRun } from '../run/local-run';
import { RunScreen } from '../run/run-screen';
import { withSession, type Launch, type Session } from '../session/session';
import type { App } from '../ui/app';
import { barItem } from '../ui/key-bar';
import type { BarItem } from '../ui/screen';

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
export class DemoScreen extends RunScreen<LocalRun> {
  private readonly botPlayer: BotPlayer;
  private endsAt: number;

  constructor(
    session: Session,
    private readonly options: DemoOptions,
  ) {
    const { app, module } = session;
    const botPlayer = new BotPlayer(module.bot);
    super(session, new LocalRun(session, new Run(module.game, session.setup()), [botPlayer]));
    this.botPlayer = botPlayer;
    this.clock.speed = Number(app.settings.option('speed')) / 100;
    this.isSilent = Boolean(options.isUnasked);
    this.endsAt = app.now() + (options.limitMs ?? Infinity);
    if (!this.isSilent) app.prepareSoundSoon();
  }

  bar(): BarItem[] {
    const label = { keys: 'DEMO', text: this.session.entry.title };
    if (this.options.isUnasked) return [label, { keys: t('Any key'), key: 'escape', text: t('Menu') }];
    return [label, barItem('f1', t('Help')), barItem('f10', t('Pause')), barItem('escape', t('Back'))];
  }

  update(now: number): number | undefined {
    const isOver = this.run.isOver || this.botPlayer.hasResigned;
    if (isOver) this.endsAt = Math.min(this.endsAt, now + LINGER_MS);
    if (now < this.endsAt) return isOver ? this.endsAt : this.advance(now);
    this.app.stopSound();
    this.app.close(this);
    this.options.next?.();
    return undefined;
  }

  override key(event: KeyEvent): void {
    if (this.options.isUnasked || event.name === 'escape') this.app.close(this);
    else super.key(event);
  }

  mouse({ kind }: MouseEvent): void {
    if (this.options.isUnasked && kind === 'down') this.app.close(this);
  }

  closed(): void {
    this.source.close();
    this.app.tell(t('Replay'), this.rescue());
  }

  /** `--record` takes the first demo, since demos follow each other without end. */
  rescue(): string[] {
    const { entry, launch } = this.session;
    const { record } = launch;
    launch.record = undefined;
    return record
      ? recordTo(record, () => new Recording(entry, this.run, dateOf(Date.now())).bytes({ unranked: phrase('Demo') }))
      : [];
  }
}

/** For the first of the games whose levels are sound. */
function withPlayable(app: App, games: GameEntry[], launch: Launch, then: (session: Session) => void): void {
  const [entry, ...others] = games;
  if (!entry) return;
  withSession(app, entry, { ...launch, skipStartScreen: true, record: undefined }, (session) => {
    if (session.packList?.playable === false) withPlayable(app, others, launch, then);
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
