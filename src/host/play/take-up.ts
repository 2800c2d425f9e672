import { Playback } from '../../engine/replay';
import type { Run } from '../../engine/run';
import { shownCause } from '../../storage/files';
import type { Listing } from '../../storage/replay-schema';
import { HeldRun } from '../../storage/runs/held-run';
import type { UnfinishedRun } from '../../storage/runs/unfinished';
import { t } from '../../text/language';
import type { OpenReplay } from '../../work/replays/opening';
import type { EarlierPart } from '../outcome/outcome';
import { setAside } from '../outcome/recovery';
import { withReplay } from '../session/reading';
import type { Session } from '../session/session';
import { showMessage } from '../ui/dialogs';

/** A run that version 1.1.0 has left tells of its entries only in its results. */
function listingOf({ summary, results }: OpenReplay): Listing {
  const entries = summary.results.flatMap(({ list, score, timed = false, name, date }, index) =>
    name && date ? [{ player: results[index].player ?? '', list, timed, name, score, date }] : [],
  );
  return summary.listing ?? { entries, displaced: [] };
}

/** Makes an unfinished run this program's own, or tells the player why it cannot be. */
export function takeUp(
  { app, entry, module }: Session,
  { path }: UnfinishedRun,
  then: (run: Run, options: { earlier: EarlierPart; unranked?: string }) => void,
): void {
  const tell = (text: string): void => showMessage(app, t('Go on: {title}', { title: entry.title }), text);
  withReplay(app, path, (replay) => {
    const { timeline, summary, pace } = replay;
    if (summary.game !== entry.id || summary.outcome !== 'playing')
      return tell(setAside(path, t('it is no unfinished run of {title}', { title: entry.title })));
    const held = new HeldRun(app.options.replaysFolder, entry.id);
    try {
      held.claim(path);
    } catch (error) {
      const cause = shownCause(error);
      return tell(t('The run cannot be taken up, or another Diskette has done so: {cause}.', { cause }));
    }
    const playback = new Playback(module.game, timeline);
    playback.seek(timeline.ticks);
    const earlier = { held, id: summary.run, pace, listing: listingOf(replay) };
    then(playback.takenOver(), { earlier, unranked: summary.unranked });
  });
}
