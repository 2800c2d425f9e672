import { shownCause } from '../../storage/files';
import { t } from '../../text/language';
import type { App } from '../ui/app';
import { ask, showMessage } from '../ui/dialogs';
import type { Screen } from '../ui/screen';
import type { Draft } from './draft';
import type { Drafts } from './set/drafts';

/** Asks first if that would lose something. `then` gets the names of what has been written. */
export function saveDraft(app: App, drafts: Drafts, draft: Draft, then: (written: string[]) => void): void {
  const write = (): void => {
    let written: string[];
    try {
      written = drafts.save(draft);
    } catch (error) {
      const text = t('{path} could not be saved: {cause}.', { path: draft.path, cause: shownCause(error) });
      return showMessage(app, t('Not saved'), text);
    }
    then(written);
  };
  const text = draft.reasonToAsk();
  if (!text) return write();
  ask(app, { title: t('Overwrite?'), text, width: 50 }, [
    { label: t('Cancel') },
    { label: t('Overwrite'), run: write },
  ]);
}

/** One after the other. It stops at the first that is not saved. */
export function saveAll(app: App, drafts: Drafts, then: () => void, saved?: () => void): void {
  const [draft] = drafts.unsaved;
  if (!draft) return then();
  saveDraft(app, drafts, draft, () => {
    saved?.();
    saveAll(app, drafts, then, saved);
  });
}

/** Returns the dialog. */
export function warnOfUnsaved(app: App, drafts: Drafts, choices: { save(): void; leave(): void }): Screen {
  const names = drafts.unsaved.map(({ file }) => file.name);
  const text =
    names.length > 1
      ? t('These levels have changes that are not saved: {names}.', { names: names.join(', ') })
      : t('{name} has changes that are not saved.', { name: names[0] });
  return ask(app, { title: t('Not saved'), text, width: 50 }, [
    { label: t('Keep editing') },
    { label: t('Save and leave'), run: choices.save },
    { label: t('Leave without saving'), run: choices.leave },
  ]);
}
