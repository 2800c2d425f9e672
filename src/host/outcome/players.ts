import type { Result } from '../../engine/game';
import type { RunEntry, Summary } from '../../storage/replay-schema';
import { cleanName } from '../../storage/score-lists';
import { defaultName } from '../scores/usual-name';

/** Who has played a run, and what they are called. A player is `Player 2` or, alone, the empty text. */
export class Players {
  /** A player who wants no entry has no name here. */
  private readonly answers = new Map<string, string | undefined>();
  private readonly typed = new Map<string, string>();

  constructor(
    /** The name that a player goes by until they give one, or the empty text. */
    private readonly usualName: (player: string) => string,
    /** Where each gets an entry for a result that they share. */
    private readonly partners?: string[],
  ) {}

  /** Each is at a machine of their own. */
  get arePartners(): boolean {
    return this.partners !== undefined;
  }

  in(results: Result[]): string[] {
    return this.partners ?? [...new Set(results.map(({ player = '' }) => player))];
  }

  resultsOf(player: string, results: Result[]): Result[] {
    return results.filter((result) => (result.player ?? player) === player && result.score > 0);
  }

  /** Those who want no entry. */
  get dropped(): string[] {
    return [...this.answers.keys()].filter((player) => this.answers.get(player) === undefined);
  }

  hasAnswered(player: string): boolean {
    return this.answers.has(player);
  }

  answer(player: string, name: string | undefined): void {
    this.answers.set(player, name);
  }

  /** For a name that is only half typed when the program has to end. */
  type(player: string, text: string): void {
    this.typed.set(player, cleanName(text));
  }

  typedName(player: string): string {
    return this.typed.get(player) ?? '';
  }

  /** As far as it is known. */
  nameOf(player: string): string {
    return this.answers.get(player) ?? (this.typedName(player) || this.usualName(player));
  }

  /** What goes on the lists if no more is said. */
  entryName(player: string): string | undefined {
    if (this.hasAnswered(player)) return this.answers.get(player);
    return this.nameOf(player) || defaultName(player);
  }

  entries(results: Result[], date: string): RunEntry[] {
    return this.in(results).flatMap((player) => {
      const name = this.entryName(player);
      if (name === undefined) return [];
      const own = this.resultsOf(player, results);
      return own.map(({ list, score, timed = false }) => ({ player, list, timed, name, score, date }));
    });
  }

  /** For a replay, which each of these entries finds again by its name and date. */
  labelled(results: Result[], entries: RunEntry[]): Summary['results'] {
    return results.map((result) => {
      const isFor = ({ player, list, score }: RunEntry): boolean =>
        (result.player ?? player) === player && list === result.list && score === result.score;
      const [first, ...others] = entries.filter(isFor);
      if (!first) return { ...result, name: this.nameOf(result.player ?? this.in(results)[0]) || undefined };
      const partners = others.length ? others.map(({ name }) => name) : undefined;
      return { ...result, name: first.name, partners, date: first.date };
    });
  }
}
