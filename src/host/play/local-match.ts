import { BotPlayer } from '../../engine/bot';
import type { KeySet } from '../../engine/controls';
import type { Setup } from '../../engine/game';
import type { PaceStep } from '../../engine/pace';
import type { Run } from '../../engine/run';
import { t, translated } from '../../text/language';
import type { Cancel } from '../../work/background';
import { inSlices } from '../../work/slices';
import { Outcome, type EarlierPart } from '../outcome/outcome';
import { Players } from '../outcome/players';
import { rememberName, usualName } from '../scores/usual-name';
import { LocalRun } from '../run/local-run';
import type { PauseEntry } from '../run/pause';
import { askToSave, showLoadMenu } from '../session/saves';
import type { Session } from '../session/session';
import type { BarItem } from '../ui/screen';
import type { Match } from './match';
import { leadItem, paceToBeat } from './rival-pace';

export interface LocalOptions extends Pick<Match, 'again' | 'backTo'> {
  /** Starts a run from a save in place of this one. */
  load?(setup: Setup): void;
  /** Why the run counts for no list, if so. */
  unranked?: string;
  levelReached?(level: number): void;
  earlier?: EarlierPart;
}

/** A run that people play at this machine's keyboard, perhaps with the bot. */
export class LocalMatch extends LocalRun implements Match {
  readonly outcome: Outcome;
  readonly greeting?: string;
  readonly backTo?: string;
  private furthestLevel: number;
  paceToBeat?: PaceStep[];
  private readonly stopSearching?: Cancel;

  constructor(
    session: Session,
    run: Run,
    private readonly options: LocalOptions,
  ) {
    const { app, module, launch } = session;
    const { backTo, earlier } = options;
    const partner = module.botPartner?.(run.setup.choices);
    super(session, run, partner ? [new BotPlayer(module.bot, partner.seat)] : []);
    this.backTo = backTo;
    this.greeting = session.news || (partner && translated(partner.notice));
    this.furthestLevel = run.state.level;
    this.outcome = new Outcome(session, run, {
      players: new Players((player) => usualName(app.settings, player, earlier?.listing)),
      unranked: options.unranked,
      canContinue: !backTo && !launch.watch && !run.setup.daily,
      earlier,
    });
    if (!backTo && !run.setup.daily)
      this.stopSearching = inSlices(paceToBeat(session, run), (pace) => (this.paceToBeat = pace));
    session.news = undefined;
  }

  keySet(): KeySet {
    return this.session.keySetOf(this.shown.setup);
  }

  follow(): void {
    const { level } = this.shown.state;
    if (level > this.furthestLevel) this.options.levelReached?.(level);
    this.furthestLevel = Math.max(this.furthestLevel, level);
    this.outcome.follow();
  }

  lead(): BarItem | undefined {
    return this.paceToBeat && leadItem(this.shown, this.outcome.pace, this.paceToBeat);
  }

  pauseEntries(): PauseEntry[] {
    const { session, options } = this;
    if (!session.module.saves?.fits(this.shown.setup) || !options.load) return [];
    const load = (saved: Setup): void => {
      this.outcome.abandon();
      options.load!(saved);
    };
    return [
      { label: t('Save'), key: 'f3', run: () => askToSave(session, this.shown) },
      { label: t('Load'), key: 'f4', run: () => showLoadMenu(session, load) },
    ];
  }

  named(player: string, name: string): void {
    rememberName(this.session.app.settings, player, name);
  }

  again(): void {
    this.options.again();
  }

  override close(): void {
    super.close();
    this.stopSearching?.();
  }
}
