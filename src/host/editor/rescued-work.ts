import { shownCause } from '../../storage/files';
import { RESCUE_FOLDER } from '../../storage/places';
import { t } from '../../text/language';
import type { App } from '../ui/app';
import { ask } from '../ui/dialogs';
import { localTime } from '../ui/local-time';
import type { Draft } from './draft';

/** Returns what to tell the user. */
export function rescueDraft(draft: Draft): string {
  const { path } = draft;
  try {
    draft.rescue();
  } catch (error) {
    const values = { path, folder: RESCUE_FOLDER, cause: shownCause(error) };
    return t('The changes to {path} are lost. They could not be kept in {folder}: {cause}.', values);
  }
  return t('The changes to {path} were not saved. They are kept, and will be offered when you next edit that file.', {
    path,
  });
}

/** One after the other, until one is taken. */
export function offerRescuedWork(app: App, draft: Draft, taken: () => void, works = draft.rescuedWork()): void {
  const [rescued, ...older] = works;
  if (!rescued) return;
  const text = t('Diskette had to end on {date} with changes to {name} that were not saved.', {
    date: localTime(rescued.date),
    name: draft.file.name,
  });
  const offerOlder = (): void => offerRescuedWork(app, draft, taken, older);
  const take = (): void => {
    draft.take(rescued);
    taken();
  };
  const discard = (): void => {
    draft.discard(rescued);
    offerOlder();
  };
  const items = [
    { label: t('Bring them back'), run: take },
    { label: t('Throw them away'), run: discard },
    { label: t('Ask me next time'), run: offerOlder },
  ];
  ask(app, { title: t('Rescued work'), text, width: 56 }, items, 2);
}
