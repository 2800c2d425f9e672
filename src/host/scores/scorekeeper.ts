import type { Result } from '../../engine/game';
import type { Summary } from '../../storage/replay-schema';
import { cleanName, dateOf, earnsPlace, type ScoreList } from '../../storage/score-lists';
import type { ScoreFiles, Scores } from '../../storage/scores';
import type { SettingsStore } from '../../storage/settings';
import { t } from '../../text/language';
import { shownScore } from './shown-score';

/** The results of one player that earn a place, the main list first. */
export interface Claim {
  /** Empty where there is only one player. */
  player: string;
  results: Result[];
  /** What the player has typed as a name so far. */
  typed?: string;
}

/** Sees to it that what a run has earned reaches the lists, unless the player says no. */
export class Scorekeeper {
  private claims?: Claim[];
  /** Entries that could not be written. Each further save tries them again. */
  private unsaved: ScoreList[] = [];
  /** By player, the entry that has been made. */
  private readonly entered = new Map<string, { name: string; date: string }>();

  constructor(
    private readonly files: ScoreFiles,
    private readonly settings: SettingsStore,
    private readonly results: () => Result[],
  ) {}

  /** Those that still wait for a name. The run must not go on once this has been asked. */
  get openClaims(): Claim[] {
    return (this.claims ??= this.findClaims());
  }

  lastName(claim: Pick<Claim, 'player'>): string {
    return cleanName(this.settings.current.names[settingsKey(claim)] ?? '');
  }

  /** Each result under the name that was entered for it, with the entry's date, or else under the player's last name. */
  named(results: Result[]): Summary['results'] {
    return results.map(({ player = '', ...result }) => ({
      ...result,
      name: this.lastName({ player }) || undefined,
      ...this.entered.get(player),
    }));
  }

  enter(claim: Claim, name: string): Scores {
    this.settings.update(({ names }) => (names[settingsKey(claim)] = name));
    return this.enterUnder(claim, name);
  }

  decline(claim: Claim): void {
    this.claims = this.openClaims.filter((other) => other !== claim);
  }

  save(): Scores {
    const scores = this.files.add(this.unsaved);
    if (!scores.failed) this.unsaved = [];
    return scores;
  }

  /** Enters all that is open without asking: under the typed name, else the last one, else a default. */
  keepTheRest(): { kept: string[]; notices: string[] } {
    const kept: string[] = [];
    const notices = !this.openClaims.length && this.unsaved.length ? this.save().notices : [];
    for (const claim of this.openClaims) {
      const typed = cleanName(claim.typed ?? '');
      const name = typed || this.lastName(claim) || claim.player || 'Player';
      const scores = typed ? this.enter(claim, name) : this.enterUnder(claim, name);
      const [{ score, timed }] = claim.results;
      if (!scores.failed)
        kept.push(t('Your score of {score} is kept under the name {name}.', { score: shownScore(score, timed), name }));
      notices.push(...scores.notices);
    }
    return { kept, notices };
  }

  private enterUnder(claim: Claim, name: string): Scores {
    const date = dateOf(Date.now());
    this.entered.set(claim.player, { name, date });
    for (const { list, score, timed = false } of claim.results)
      this.unsaved.push({ name: list, timed, entries: [{ name, score, date }] });
    this.decline(claim);
    return this.save();
  }

  private findClaims(): Claim[] {
    const results = this.results();
    const { lists } = results.length ? this.files.read() : { lists: [] };
    const listOf = (result: Result): ScoreList | undefined => lists.find(({ name }) => name === result.list);
    const placed = results.filter((result) => earnsPlace(listOf(result), result.score));
    const players = new Set(placed.map(({ player = '' }) => player));
    return [...players].map((player) => ({
      player,
      results: placed.filter((result) => (result.player ?? '') === player),
    }));
  }
}

function settingsKey({ player }: Pick<Claim, 'player'>): string {
  return player || 'Player 1';
}
