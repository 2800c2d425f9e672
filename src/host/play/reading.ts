import { hasUserLevels, shippedPacks, type LevelSource } from '../../levels/disk/library';
import type { LevelKind, Pack } from '../../levels/packs';
import { t } from '../../text/language';
import type { App } from '../app';
import { showTask } from '../ui/task-screen';

/** Our own levels are known to be quick. A user's may be many or slow, so they are read in the background. */
export function withPacks(app: App, kind: LevelKind, source: LevelSource, then: (packs: Pack[]) => void): void {
  if (hasUserLevels(kind, source)) showTask(app, t('Reading levels'), 'packsFor', { kind: kind.id, source }, then);
  else then(shippedPacks(kind));
}
