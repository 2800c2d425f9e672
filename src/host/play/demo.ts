import type { KeyEvent, MouseEvent } from '../../core/input';
import { createRandom, shuffled } from '../../core/random';
import { BotPlayer } from '../../engine/bot';
import { Run } from '../../engine/run';
import type { GameEntry } from '../../games/contract';
import { dateOf } from '../../storage/score-lists';
import { phrase, t } from '../../text/language';
import type { Frame } from '../../video/frame';
import { Recording, recordTo } from '../../work/replays/recording';
import type { App } from '../app';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';
import { Driver } from './driver';
import { PauseScreen } from './pause';
import { RunPicture } from './run-picture';
import { withSession, type Launch, type Session } from './session';
import { flipSwitch } from './switches';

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
export class DemoScreen implements Screen {
  readonly run: Run;
  private readonly botPlayer: BotPlayer;
  private readonly driver: Driver;
  private readonly picture: RunPicture;
  private endsAt: number;

  constructor(
    private readonly session: Session,
    private readonly options: DemoOptions,
  ) {
    const { app, module } = session;
    const speed = Number(app.settings.option('speed')) / 100;
    this.run = new Run(module.game, session.setup());
    this.botPlayer = new BotPlayer(module.bot);
    this.driver = new Driver(session, this.run, { sources: [this.botPlayer], speed, isSilent: options.isUnasked });
    this.picture = new RunPicture(session, this.driver);
    this.endsAt = app.now() + (options.limitMs ?? Infinity);
  }

  bar(): BarItem[] {
    const label = { keys: 'DEMO', text: this.session.entry.title };
    if (this.options.isUnasked) return [label, { keys: t('Any key'), key: 'escape', text: t('Menu') }];
    return [label, barItem('f1', t('Help')), barItem('f10', t('Pause')), barItem('escape', t('Back'))];
  }

  draw(frame: Frame): void {
    this.picture.draw(frame);
  }

  say(text?: string): void {
    this.picture.say(text);
  }

  update(now: number): number | undefined {
    const isOver = this.run.isOver || this.botPlayer.hasResigned;
    if (isOver) this.endsAt = Math.min(this.endsAt, now + LINGER_MS);
    if (now < this.endsAt) return isOver ? this.endsAt : this.driver.advance(now);
    this.session.app.stopSound();
    this.session.app.close(this);
    this.options.next?.();
    return undefined;
  }

  key({ name, phase }: KeyEvent): void {
    const { app } = this.session;
    if (this.options.isUnasked || name === 'escape') app.close(this);
    else if (phase === 'repeat') return;
    else if (HELP_KEYS.includes(name)) this.session.showHelp();
    else if (name === 'f10') this.hidden();
    else this.say(flipSwitch(app, name));
  }

  mouse({ kind }: MouseEvent): void {
    if (this.options.isUnasked && kind === 'down') this.session.app.close(this);
  }

  covered(): void {
    this.driver.pause();
  }

  hidden(): void {
    this.session.app.push(new PauseScreen(this.session.app));
  }

  closed(): void {
    this.driver.close();
    this.session.app.tell(t('Replay'), this.rescue());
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
