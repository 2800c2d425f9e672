import { Memo } from '../../core/memo';
import { playerAt } from '../../engine/game';
import { PaceLog } from '../../engine/pace';
import type { Run } from '../../engine/run';
import type { Company } from '../../games/view';
import { seatsOf, type Room } from '../../net/room';
import { cleanName } from '../../storage/score-lists';
import { phrase, t } from '../../text/language';
import { GameOverScreen, type EndedRun } from '../play/game-over';
import type { Session } from '../play/session';
import { Recorder } from '../replays/recorder';
import { keepLevelMedal, keepRunMedal } from '../scores/earned-medals';
import { showScores } from '../scores/score-screen';
import { askOwnName, keepOwnName, shownName } from './identity';
import { SharedScores } from './shared-scores';

/** What the outcome needs of the screen that shows the run. */
interface RunScreen {
  isGameKey(name: string): boolean;
  close(): void;
}

/** What a network game leaves on this machine: the entries on the lists, medals and a replay, and the screens that show them. */
export class SharedOutcome implements EndedRun {
  /** The room moves on to a rematch before this has been kept, so it has its own hold on the run and the names. */
  run: Run;
  unranked?: string;
  private readonly seat: number;
  private readonly names: string[];
  private readonly pace = new PaceLog();
  private readonly recorder = new Memo<Recorder>();
  private scores?: SharedScores;
  private isShown = false;
  private typedName = '';

  constructor(
    readonly session: Session,
    private readonly room: Room,
    private readonly screen: RunScreen,
  ) {
    this.run = room.agreed!;
    this.seat = room.seat;
    this.names = Array<string>(seatsOf(this.run)).fill('');
    this.follow();
  }

  get company(): Company {
    const isBot = (seat: number): boolean => this.room.members[seat]?.presence === 'bot';
    const names = this.names.map((name, seat) => (isBot(seat) ? t('Computer') : shownName({ name }, seat)));
    return { seat: this.seat, names };
  }

  get earnsPlace(): boolean {
    return !this.unranked && this.run.results.some(({ score }) => score > 0);
  }

  /** Takes note of what has changed in the room. A name may still come after the end. */
  follow(): void {
    const { room, names } = this;
    if (!this.run.isOver) this.run = room.agreed!;
    for (const seat of names.keys()) if (!this.scores?.entered[seat]) names[seat] = room.members[seat]?.name ?? '';
    if (!room.isRanked && !this.isShown) this.unranked ??= phrase('With the bot');
    this.pace.note(this.run);
    if (!this.unranked) keepLevelMedal(this.session, this.run);
    const hasNewName = this.scores && !this.unranked && names.some((name, seat) => name && !this.scores!.entered[seat]);
    if (hasNewName) this.session.app.tell(t('High scores'), this.store(names));
  }

  /** The card compares the run with the lists, so it is made before the run is on them. */
  show(): void {
    if (this.isShown) return;
    this.isShown = true;
    this.session.app.push(new GameOverScreen(this));
    this.session.app.tell(t('High scores'), this.store(this.names));
  }

  nameOf(player?: string): string {
    const { names } = this.company;
    return names.find((_, seat) => player === playerAt(seat)) ?? names[this.seat];
  }

  isGameKey(name: string): boolean {
    return this.screen.isGameKey(name);
  }

  restart(): void {
    this.session.app.stopSound();
    this.screen.close();
    this.room.again();
  }

  proceed(): void {
    const { app } = this.session;
    const showList = (): void => this.showList();
    const accept = (name: string): void => {
      this.takeName(name);
      showList();
    };
    if (this.unranked || this.names[this.seat] || !this.scores!.resultsOf(this.seat).length) return showList();
    const shortcut = { key: 'f2', text: t('Play again'), run: () => this.restart() };
    askOwnName(app, { accept, cancel: showList, typed: (text) => (this.typedName = text), shortcut });
  }

  /** However the run leaves the screen. Returns what the player should be told. */
  keep(): string[] {
    if (cleanName(this.typedName) && !this.names[this.seat]) this.takeName(this.typedName);
    return this.store(this.names.map((name, seat) => name || playerAt(seat)));
  }

  /** For Ctrl+C, which keeps only what `--record` has asked for. */
  drop(): string[] {
    return this.recorderNow().saveAsked();
  }

  private takeName(name: string): void {
    keepOwnName(this.session.app, name, this.room);
    this.names[this.seat] = cleanName(name);
    this.session.app.tell(t('High scores'), this.store(this.names));
  }

  private store(names: string[]): string[] {
    this.scores ??= new SharedScores(this.session.scores, this.run);
    if (!this.unranked) {
      this.scores.enter(names);
      keepRunMedal(this.session, this.run);
    }
    return [...this.scores.notices.splice(0), ...this.recorderNow().save()];
  }

  private recorderNow(): Recorder {
    const { session, run } = this;
    const options = {
      unranked: () => this.unranked,
      results: () => this.scores?.named() ?? run.results,
      canContinue: false,
      pace: this.pace.steps,
    };
    return this.recorder.get([run], () => new Recorder(session, run, options));
  }

  private showList(): void {
    const { session, run, scores } = this;
    if (this.unranked) return this.screen.close();
    showScores(session.app, session.entry, session.scores.read(), {
      list: run.results[0]?.list,
      packs: run.setup.levels.length ? [{ name: run.setup.pack, levels: run.setup.levels }] : undefined,
      // The marker goes to the first of them.
      names: [scores!.entered[this.seat], ...scores!.entered].filter(Boolean),
      then: () => this.screen.close(),
      again: () => this.restart(),
    });
  }
}
