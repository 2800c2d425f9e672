import type { GameEntry } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { CareerFile } from '../../storage/career-file';
import { t } from '../../text/language';
import type { Cancel } from '../../work/background';
import type { Contests } from '../../work/contests';
import { MedalCase } from '../scores/medal-case';
import { scoreFilesOf } from '../scores/score-files';
import { usualName } from '../scores/usual-name';
import type { App } from '../ui/app';
import { today } from '../ui/local-time';
import { bestsOf, type Standing } from './standing';
import { streaksOf, type Streaks } from './streaks';

/** All that the career's pages show. What is stored is read at once, and the games' marks follow from the background. */
export class Records {
  player = '';
  standings: Standing[] = [];
  streaks!: Streaks;
  isLoading = true;
  /** A run may have changed the files. */
  isStale = true;
  readonly close: Cancel;
  private contests?: Contests;
  private told = '';

  constructor(
    private readonly app: App,
    private readonly games: GameEntry[],
  ) {
    const done = (contests?: Contests): void => {
      this.contests = contests;
      this.isLoading = false;
      for (const standing of this.standings) standing.contests = contests?.[standing.game.id];
    };
    this.close = app.startTask('findContests', { games: games.map(({ id }) => id) }, { done, failed: () => done() });
    this.refresh();
  }

  refresh(): void {
    if (!this.isStale) return;
    const { app } = this;
    const file = new CareerFile(app.options.replaysFolder);
    const career = file.read();
    const scores = this.games.map((game) => scoreFilesOf(app, game).read());
    this.isStale = false;
    this.player = usualName(app.settings, '');
    this.streaks = streaksOf(career, today(), GAMES.length);
    this.standings = this.games.map((game, index) => ({
      game,
      medals: new MedalCase(app.settings, game.id),
      bests: bestsOf(scores[index].lists, this.player),
      seconds: career.played[game.id]?.seconds ?? 0,
      contests: this.contests?.[game.id],
    }));
    const notices = [...file.notices, ...scores.flatMap((each) => each.notices)];
    if (notices.join() !== this.told) app.tell(t('Career'), notices);
    this.told = notices.join();
  }
}
