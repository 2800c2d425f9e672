import { Run } from '../../../engine/run';
import { USUAL_SEEDS, verdictOn } from '../../../engine/solver';
import type { Editor, Playable, Unplayable } from '../../../games/editing';
import { named, phrase, t } from '../../../text/language';
import { minutesAndSeconds } from '../../../text/phrases';
import type { BotRun } from '../../../work/replays/bot-run';
import { LocalMatch } from '../../play/local-match';
import { PlayScreen } from '../../play/play-screen';
import { ReplayScreen } from '../../replays/replay-screen';
import { choiceItem } from '../../session/choice-items';
import type { Session } from '../../session/session';
import { Menu, type MenuItem } from '../../ui/menu';
import { showTask } from '../../ui/task-screen';
import { SpotMarks } from './spot-marks';

function verdictFor({ describeMargin }: Playable, { solution, closestCall }: BotRun): string {
  const verdict = verdictOn(solution);
  const inFull = `${verdict[0].toUpperCase()}${verdict.slice(1)}.`;
  if (!closestCall || !describeMargin) return inFull;
  const outcome = solution.livesLost ? inFull : t('Solved in {time}.', { time: minutesAndSeconds(solution.seconds) });
  return `${outcome} ${describeMargin(closestCall.state)}`;
}

/** Tries an editor's level: the author plays it, or the bot does. */
export class Trials {
  readonly marks: SpotMarks;

  constructor(
    private readonly session: Session,
    private readonly editor: () => Editor,
    private readonly say: (message: string) => void,
  ) {
    this.marks = new SpotMarks(() => editor().grid, say);
  }

  /** It is played under its number in the set, which may decide its scenery and its hints. */
  testPlay(number: number): void {
    const { session } = this;
    const trial = this.editor().testLevel();
    if ('problem' in trial) return this.refuse(trial);
    const base = session.setup();
    const levels = Array(number).fill(trial.level);
    const setup = { ...base, levels, level: number, choices: { ...base.choices, ...trial.choices } };
    const { difficulty } = setup.choices;
    if (difficulty) session.news = t('Test-play on {difficulty}', { difficulty: named(difficulty) });
    const match = new LocalMatch(session, new Run(session.module.game, setup), {
      again: () => this.testPlay(number),
      unranked: phrase('Test-play'),
      backTo: phrase('Editor'),
    });
    session.app.push(new PlayScreen(match));
  }

  /** It plays in the background, and Esc ends the wait. */
  letBotTry(): void {
    const trial = this.editor().testLevel(true);
    if ('problem' in trial) return this.refuse(trial);
    const { app, entry, choices } = this.session;
    const puzzle = { level: trial.level, seeds: USUAL_SEEDS, choices: { ...choices, ...trial.choices, players: '1' } };
    showTask(app, t('Can the bot win this?'), 'solve', { game: entry.id, puzzle }, (run) => this.tell(trial, run));
  }

  private refuse({ problem, place }: Unplayable): void {
    if (place) this.editor().grid.moveTo(place);
    this.say(problem);
  }

  private tell(trial: Playable, run: BotRun): void {
    const { solution, timeline, closestCall } = run;
    const setbacks = closestCall ? [...run.setbacks, closestCall] : run.setbacks;
    const { session, marks } = this;
    const { app, module } = session;
    const tenths = (ticks: number): number => Math.round((10 * ticks) / module.game.ticksPerSecond) / 10;
    marks.replace(
      setbacks.flatMap(({ ticks, state, occasion }) =>
        trial.spotsIn(state, occasion).map((spot) => ({ ...spot, seconds: tenths(ticks) })),
      ),
    );
    const leavingFor = (then: () => void) => (): void => {
      app.close(menu);
      then();
    };
    const setbackTicks = setbacks.map(({ ticks }) => ticks);
    const items = (): MenuItem[] => [
      { label: t('Back to the level'), run: leavingFor(() => run.setbacks.length && marks.count && marks.next()) },
      { label: t('Watch the bot play'), run: () => app.push(new ReplayScreen(session, timeline, setbackTicks)) },
      ...this.difficultyItems(leavingFor(() => this.letBotTry())),
    ];
    const sentences = [trial.note, verdictFor(trial, run), marks.summary()].filter(Boolean);
    const title = solution.solved ? t('The bot wins') : t('The bot does not win');
    const menu: Menu = new Menu(app, { title, text: sentences.join('\n'), width: 72, items });
    app.push(menu);
  }

  /** The choice holds for test-play too. */
  private difficultyItems(tryAgain: () => void): MenuItem[] {
    const { session } = this;
    const difficulty = session.module.game.choices.find(({ name }) => name === 'difficulty');
    if (!difficulty) return [];
    return [
      { ...choiceItem(session, difficulty), run: tryAgain },
      { label: t('Let it try again'), run: tryAgain },
    ];
  }
}
