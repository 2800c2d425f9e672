import type { KeySet } from '../core/controls';
import type { Choices, Setup } from '../core/game';
import type { Pack } from '../core/levels';
import { range } from '../core/numbers';
import type { GameEntry, GameModule } from '../games/contract';
import { ScoreFiles } from '../storage/scores';
import type { App } from './app';
import { Bindings } from './bindings';
import { showMessage } from './dialogs';
import { showGameHelp } from './help';
import type { LevelSource } from './library';
import { PlayScreen } from './play';
import { withPacks } from './progress-screen';
import type { Shelf } from './shelf';
import { StartScreen } from './start-screen';

/** What the command line asked for. */
export interface Launch {
  choices?: Choices;
  level?: number;
  seed?: number;
  skipStartScreen?: boolean;
  source?: LevelSource;
  watch?: boolean;
  demo?: boolean;
}

/** One game, from its start screen through any number of runs. */
export class Session {
  readonly module: GameModule;
  readonly scores: ScoreFiles;
  readonly choices: Choices = {};
  readonly shelf?: Shelf;
  level: number;
  /** What the next run says as it starts. */
  news?: string;
  private run?: PlayScreen;

  constructor(
    readonly app: App,
    readonly entry: GameEntry,
    readonly launch: Launch,
    packs?: Pack[],
  ) {
    this.module = entry.load();
    this.scores = new ScoreFiles(app.options.scoresFolder, entry.scoreFile, entry.title);
    for (const { name, values } of this.module.game.choices) {
      // Without the start screen the player would not see remembered rules, so only the key set is kept then.
      const remembered =
        !launch.skipStartScreen || name === 'keys' ? app.settings.current.choices[`${entry.id}/${name}`] : '';
      this.choices[name] = [launch.choices?.[name], remembered].find((value) => values.includes(value!)) ?? values[0];
    }
    if (packs)
      this.shelf = new (require('./shelf') as typeof import('./shelf')).Shelf(
        entry.levels!,
        launch.source ?? {},
        packs,
      );
    this.level =
      [launch.level, this.shelf?.pack.startAt].find((level) => this.startLevels.includes(level!)) ??
      this.startLevels[0];
  }

  get startLevels(): number[] {
    return this.module.game.startLevels?.(this.choices) ?? range(1, this.shelf?.pack.levels.length || 1);
  }

  /** In the chosen set of levels, where there is one. */
  get furthestLevel(): number {
    const hasOwnLevels = this.module.game.startLevels?.(this.choices);
    const reached = this.app.settings.current.reached[`${this.entry.id}/${this.shelf?.pack.name}`] ?? 1;
    return hasOwnLevels ? 1 : Math.min(reached, this.startLevels.length);
  }

  open(): void {
    this.app.push(new StartScreen(this));
    if (this.launch.watch) this.shelf?.watch(this.app, (changed) => this.reloaded(changed));
    if (this.launch.skipStartScreen || this.launch.demo) this.play();
  }

  choose(name: string, value: string): void {
    this.choices[name] = value;
    this.keepLevelInRange();
    this.app.settings.update(({ choices }) => (choices[`${this.entry.id}/${name}`] = value));
  }

  choosePack(index: number): void {
    this.shelf!.choose(index);
    this.keepLevelInRange();
  }

  keySet(choices = this.choices): KeySet {
    const { game } = this.module;
    const standard = game.keySets.find(({ name }) => name === game.keySetFor?.(choices)) ?? game.keySets[0];
    return new Bindings(this.app.settings, this.entry.id, standard).keySet;
  }

  setup(): Setup {
    const seed = this.launch.seed ?? Math.floor(Math.random() * 2 ** 32);
    const { levels = [], name = '' } = this.shelf?.pack ?? {};
    return { seed, choices: { ...this.choices }, levels, level: this.level, pack: name };
  }

  play(setup = this.setup()): void {
    const { app, shelf, launch } = this;
    if (shelf && !shelf.playable)
      return launch.watch ? undefined : showMessage(app, 'These levels have errors', shelf.errors.join('\n'));
    if (this.run) app.close(this.run);
    this.run = launch.demo ? (require('./demo') as typeof import('./demo')).demoOf(this) : this.runFor(setup);
    app.push(this.run);
  }

  saves(): typeof import('./saves') {
    return require('./saves');
  }

  /** After the editor has been at the files. */
  refreshLevels(): void {
    withPacks(this.app, this.entry.levels!, this.shelf!.source, (packs) => {
      this.shelf!.replace(packs);
      this.keepLevelInRange();
    });
  }

  showHelp(): void {
    showGameHelp(this.app, this.entry.title, this.module.game.help(this.choices), this.keySet());
  }

  private runFor(setup: Setup): PlayScreen {
    const { watch } = this.launch;
    const hasPartner = setup.choices.partner === 'bot';
    const name = `${this.entry.id}/${setup.pack}`;
    const counts = !watch && !setup.saved && !this.module.game.startLevels?.(setup.choices);
    return new PlayScreen(this, setup, {
      again: () => this.play({ ...setup, seed: this.setup().seed }),
      unranked: watch ? 'Watching files' : hasPartner ? 'With the bot' : undefined,
      bot: hasPartner ? 'partner' : undefined,
      levelReached: (level) => {
        if (counts) this.app.settings.update(({ reached }) => (reached[name] = Math.max(level, reached[name] ?? 1)));
      },
    });
  }

  private keepLevelInRange(): void {
    if (!this.startLevels.includes(this.level)) this.level = this.startLevels[0];
  }

  /** Restarts the level that is being played or, if another was edited, that one. */
  private reloaded(changed?: number[]): void {
    const run = this.run && this.app.shows(this.run) ? this.run : undefined;
    if (changed) {
      const current = run?.run.state.level ?? this.level;
      this.level = changed.includes(current) ? current : (changed[0] ?? current);
      this.keepLevelInRange();
      if (run) this.app.close(run);
      if (run || (this.launch.skipStartScreen && !this.run)) this.play();
      this.run?.say(['Reloaded', this.shelf!.warning].filter(Boolean).join('. '));
    }
  }
}

/** Calls back with a session once its levels have been read. */
export function withSession(app: App, entry: GameEntry, launch: Launch, then: (session: Session) => void): void {
  if (!entry.levels) return then(new Session(app, entry, launch));
  withPacks(app, entry.levels, launch.source ?? {}, (packs) => then(new Session(app, entry, launch, packs)));
}
