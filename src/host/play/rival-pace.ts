import type { Sliced } from '../../core/progress';
import { evenPace, leadOver, type PaceStep } from '../../engine/pace';
import type { Run } from '../../engine/run';
import { readReplay, unpackBody } from '../../storage/replay-format';
import { ReplayLibrary, ranking } from '../../storage/runs/replay-library';
import { decimal, t } from '../../text/language';
import { padToWidest } from '../../text/width';
import { LIGHT_GREEN, LIGHT_RED } from '../../video/colour';
import { paired } from '../../work/replays/recording';
import type { Session } from '../session/session';
import type { BarItem } from '../ui/screen';

/** The pace of the best stored run on a list. */
function* storedPace({ app, entry }: Session, list: string): Sliced<{ steps: PaceStep[]; score: number } | undefined> {
  const { runs } = yield* new ReplayLibrary(app.options.replaysFolder).read(entry.id);
  const [best] = ranking(runs, list);
  try {
    return best && { steps: paired(unpackBody(readReplay(best.run.path)).pace), score: best.result.score };
  } catch {
    return undefined;
  }
}

/** What a run is measured against as it goes: the best stored run or, in a race without one, an even pace. */
export function* paceToBeat(session: Session, run: Run): Sliced<PaceStep[] | undefined> {
  const [{ list } = { list: '' }] = run.results;
  const stored = yield* storedPace(session, list);
  const goal = run.game.race?.(run.state)?.goal;
  if (!goal) return stored?.steps;
  const listed = session.scores.read().lists.find(({ name }) => name === list)?.entries[0]?.score;
  if (stored && stored.score <= (listed ?? Infinity)) return stored.steps;
  const [bronze] = session.module.marking.lists(run.setup)[0].marks;
  return evenPace(goal, ((listed ?? bronze) * run.game.ticksPerSecond) / 1000);
}

/** For the key bar. It keeps its width, so that the keys beside it stand still. */
export function leadItem(run: Run, own: PaceStep[], best: PaceStep[]): BarItem {
  const lead = leadOver(run, own, best);
  const size = run.game.race?.(run.state) ? `${decimal(Math.abs(lead), 1)} s` : String(Math.abs(lead));
  const words = { even: t('on pace'), ahead: t('ahead'), behind: t('behind') };
  const padded = (word: string): string => padToWidest(word, Object.values(words));
  if (!/[1-9]/.test(size)) return { keys: '±0'.padStart(6), text: padded(words.even) };
  if (lead > 0) return { keys: size.padStart(6), text: padded(words.ahead), colour: LIGHT_GREEN };
  return { keys: size.padStart(6), text: padded(words.behind), colour: LIGHT_RED };
}
