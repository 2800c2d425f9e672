import { range } from '../../core/numbers';
import { withoutControls, type KeySet } from '../../engine/controls';
import { answerChoices, newSetup, type Choice, type Choices, type Setup } from '../../engine/game';
import type { GameEntry, GameModule } from '../../games/contract';
import { keysForTask } from '../../games/daily/tasks';
import type { LevelSource } from '../../levels/disk/library';
import type { Pack } from '../../levels/packs';
import type { ScoreFiles } from '../../storage/scores';
import { Bindings } from '../input/bindings';
import { MedalCase } from '../scores/medal-case';
import { scoreFilesOf } from '../scores/score-files';
import type { App } from '../ui/app';
import { showGameHelp } from '../ui/help';
import { PackList } from './pack-list';
import { withPacks } from './reading';

/** What the command line asked for. */
export interface Launch {
  choices?: Choices;
  level?: number;
  seed?: number;
  skipStartScreen?: boolean;
  source?: LevelSource;
  watch?: boolean;
  demo?: boolean;
  /** A file that each run is written to as well. */
  record?: string;
  /** For a network game that is hosted. */
  hosting?: { bind?: string; port?: number; code?: string; name?: string };
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** What the player has chosen for one game. It lasts from the start screen through any number of runs. */
export class Session {
  readonly module: GameModule;
  readonly scores: ScoreFiles;
  readonly medals: MedalCase;
  readonly choices: Choices;
  readonly packList?: PackList;
  level: number;
  /** What the next run says as it starts. */
  news?: string;

  /** A game with level files has no `packs` only where one level is handed to it, as by an editor. */
  constructor(
    readonly app: App,
    readonly entry: GameEntry,
    readonly launch: Launch,
    packs?: Pack[],
  ) {
    this.module = entry.load();
    this.scores = scoreFilesOf(app, entry);
    this.medals = new MedalCase(app.settings, entry.id);
    this.choices = answerChoices(this.module.game, launch.choices ?? {}, this.rememberedChoices());
    this.packList = packs && new PackList(entry.levels!, launch.source ?? {}, packs);
    const wishes = [launch.level, this.packList?.pack.startAt];
    this.level = wishes.find((level) => this.startLevels.includes(level!)) ?? this.startLevels[0];
  }

  get startLevels(): number[] {
    return this.module.game.startLevels?.(this.choices) ?? range(1, this.packList?.pack.levels.length || 1);
  }

  /** In the chosen set of levels, where there is one. */
  get furthestLevel(): number {
    const hasOwnLevels = this.module.game.startLevels?.(this.choices);
    const reached = this.app.settings.current.reached[`${this.entry.id}/${this.packList?.pack.name}`] ?? 1;
    return hasOwnLevels ? 1 : Math.min(reached, this.startLevels.length);
  }

  choose(name: string, value: string): void {
    this.choices[name] = value;
    this.keepLevelInRange();
    this.app.settings.update(({ choices }) => (choices[`${this.entry.id}/${name}`] = value));
  }

  /** Whether a flag or the player, now or earlier, has answered a choice. */
  hasAnswered(name: string): boolean {
    const stored = this.app.settings.current.choices[`${this.entry.id}/${name}`];
    return (this.launch.choices?.[name] ?? stored) !== undefined;
  }

  choosePack(index: number): void {
    this.packList!.choose(index);
    this.level = this.packList!.pack.startAt ?? this.level;
    this.keepLevelInRange();
  }

  keepLevelInRange(): void {
    if (!this.startLevels.includes(this.level)) this.level = this.startLevels[0];
  }

  keySet(choices = this.choices): KeySet {
    const keySet = this.keySetNamed(this.module.keySetFor?.(choices));
    return withoutControls(keySet, this.module.idleControls?.(choices) ?? []);
  }

  keySetOf({ choices, daily }: Setup): KeySet {
    const keySet = this.keySet(choices);
    return daily ? keysForTask(this.module, daily, keySet) : keySet;
  }

  /** With the keys that the player has changed. */
  keySetNamed(wanted?: string): KeySet {
    const { keySets } = this.module;
    const standard = keySets.find(({ name }) => name === wanted) ?? keySets[0];
    return new Bindings(this.app.settings, this.entry.id, standard).keySet;
  }

  /** The seed of the next run, unless that is left to chance. */
  fixedSeed(choices = this.choices): number | undefined {
    const { medalSeed } = this.module.marking;
    return this.launch.seed ?? (medalSeed?.isChosen(choices) ? medalSeed.seed : undefined);
  }

  setup(): Setup {
    const seed = this.fixedSeed() ?? randomSeed();
    const { levels = [], name = '' } = this.packList?.pack ?? {};
    return newSetup(this.module.game, { seed, choices: { ...this.choices }, levels, level: this.level, pack: name });
  }

  /** For playing again. That is a new run, with the latest rules, unless it goes on from a save. */
  setupAfter(before: Setup): Setup {
    const seed = this.fixedSeed(before.choices) ?? randomSeed();
    return { ...before, seed, rules: before.saved ? before.rules : this.module.game.rulesVersion };
  }

  /** After the editor has been at the files. A set that it has started is the one to play next. */
  refreshLevels(): void {
    withPacks(this.app, this.entry.levels!, this.packList!.source, (packs) => {
      const known = this.packList!.packs.map(({ name }) => name);
      const made = packs.findIndex(({ name }) => !known.includes(name));
      this.packList!.replace(packs);
      if (made >= 0) this.choosePack(made);
      this.keepLevelInRange();
    });
  }

  showHelp(): void {
    showGameHelp(this.app, this.entry.title, this.module.help(this.choices), this.keySet());
  }

  /** Without the start screen the player would not see which rules were remembered, so only preferences hold then. */
  private rememberedChoices(): Choices {
    const stored = this.app.settings.current.choices;
    const kept = this.module.game.choices.filter(({ isPreference }) => isPreference || !this.launch.skipStartScreen);
    const hasOwnLevels = this.launch.source?.path !== undefined;
    const asksForKeys = !this.launch.skipStartScreen && !this.launch.demo;
    const suggestion = ({ picksKeys, suggested, suggestedForOwnLevels = suggested }: Choice): string | undefined => {
      if (picksKeys && !asksForKeys) return undefined;
      return hasOwnLevels ? suggestedForOwnLevels : suggested;
    };
    return Object.fromEntries(
      kept.map((choice) => [choice.name, stored[`${this.entry.id}/${choice.name}`] ?? suggestion(choice)]),
    );
  }
}

/** Calls back with a session once its levels have been read. */
export function withSession(app: App, entry: GameEntry, launch: Launch, then: (session: Session) => void): void {
  if (!entry.levels) return then(new Session(app, entry, launch));
  withPacks(app, entry.levels, launch.source ?? {}, (packs) => then(new Session(app, entry, launch, packs)));
}
