import { hasUserLevels, shippedPacks, type LevelSource } from '../../levels/disk/library';
import type { LevelKind, Pack } from '../../levels/packs';
import { t } from '../../text/language';
import type { OpenReplay } from '../../work/replays/opening';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { showTask } from '../ui/task-screen';

/** Our own levels are known to be quick. A user's may be many or slow, so they are read in the background. */
export function withPacks(app: App, kind: LevelKind, source: LevelSource, then: (packs: Pack[]) => void): void {
  if (hasUserLevels(kind, source)) showTask(app, t('Reading levels'), 'packsFor', { kind: kind.id, source }, then);
  else then(shippedPacks(kind));
}

/** Opens a replay in the background, and tells the player if it cannot be used. */
export function withReplay(app: App, path: string, then: (replay: OpenReplay) => void): void {
  showTask(app, t('Opening the run'), 'openReplay', { path }, (replay) => {
    const fault = 'fault' in replay ? replay.fault : replay.mismatch;
    if (fault) showMessage(app, t('Replay'), t('{path} cannot be played: {fault}.', { path, fault }));
    else then(replay as OpenReplay);
  });
}
