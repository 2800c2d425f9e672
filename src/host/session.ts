import type { KeySet } from '../core/controls';
import type { Choices, Setup } from '../core/game';
import type { GameEntry, GameModule } from '../games/contract';
import { ScoreFiles } from '../storage/scores';
import type { App } from './app';
import { showGameHelp } from './help';
import { PlayScreen } from './play';
import { StartScreen } from './start-screen';

/** What the command line asked for. */
export interface Launch {
  choices?: Choices;
  level?: number;
  seed?: number;
  skipStartScreen?: boolean;
}

/** One game, from its start screen through any number of runs. */
export class Session {
  readonly module: GameModule;
  readonly scores: ScoreFiles;
  readonly choices: Choices = {};
  level: number;

  constructor(
    readonly app: App,
    readonly entry: GameEntry,
    readonly launch: Launch,
  ) {
    this.module = entry.load();
    this.scores = new ScoreFiles(app.options.scoresFolder, entry.scoreFile, entry.title);
    for (const { name, values } of this.module.game.choices) {
      // Without the start screen the player would not see remembered rules, so only the key set is kept then.
      const remembered =
        !launch.skipStartScreen || name === 'keys' ? app.settings.current.choices[`${entry.id}/${name}`] : '';
      this.choices[name] = [launch.choices?.[name], remembered].find((value) => values.includes(value!)) ?? values[0];
    }
    this.level = this.startLevels.includes(launch.level!) ? launch.level! : this.startLevels[0];
  }

  get startLevels(): number[] {
    return this.module.game.startLevels?.(this.choices) ?? [1];
  }

  open(): void {
    this.app.push(new StartScreen(this));
    if (this.launch.skipStartScreen) this.play();
  }

  choose(name: string, value: string): void {
    this.choices[name] = value;
    this.app.settings.update(({ choices }) => (choices[`${this.entry.id}/${name}`] = value));
  }

  keySet(choices = this.choices): KeySet {
    const { game } = this.module;
    return game.keySets.find(({ name }) => name === game.keySetFor?.(choices)) ?? game.keySets[0];
  }

  setup(): Setup {
    const seed = this.launch.seed ?? Math.floor(Math.random() * 2 ** 32);
    return { seed, choices: { ...this.choices }, levels: [], level: this.level, pack: '' };
  }

  play(setup = this.setup()): void {
    this.app.prepareSound();
    this.app.push(new PlayScreen(this, setup, { again: () => this.play() }));
  }

  showHelp(): void {
    showGameHelp(this.app, this.entry.title, this.module.game.help(this.choices), this.keySet());
  }
}
