import { playerAt, type Result } from '../../engine/game';
import type { Run } from '../../engine/run';
import type { Summary } from '../../storage/replay-schema';
import { dateOf, type ScoreList } from '../../storage/score-lists';
import type { ScoreFiles, Scores } from '../../storage/scores';

/** Puts each player of a network game on this machine's lists, as soon as their name is known. */
export class SharedScores {
  readonly notices: string[] = [];
  /** By seat, the name that has been entered. */
  readonly entered: string[] = [];
  private readonly date = dateOf(Date.now());
  /** Entries that could not be written. Each further save tries them again. */
  private unsaved: ScoreList[] = [];

  constructor(
    private readonly files: ScoreFiles,
    private readonly run: Run,
  ) {}

  resultsOf(seat: number): Result[] {
    return this.run.results.filter(({ player = playerAt(seat), score }) => player === playerAt(seat) && score > 0);
  }

  /** `names` are by seat, and an empty one waits. */
  enter(names: string[]): void {
    names.forEach((name, seat) => {
      if (!name || this.entered[seat]) return;
      this.entered[seat] = name;
      for (const { list, score, timed = false } of this.resultsOf(seat))
        this.unsaved.push({ name: list, timed, entries: [{ name, score, date: this.date }] });
    });
    if (this.unsaved.length) this.notices.push(...this.save().notices);
  }

  save(): Scores {
    const scores = this.files.add(this.unsaved);
    if (!scores.failed) this.unsaved = [];
    return scores;
  }

  /** For the replay, by which each entry finds it again. */
  named(): Summary['results'] {
    return this.run.results.map(({ player, ...result }) => {
      const [name, ...partners] = this.entered.filter((_, seat) => !player || player === playerAt(seat));
      return { ...result, name, partners, date: this.date };
    });
  }
}
