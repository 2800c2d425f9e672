import { t } from '../../text/language';
import type { Session } from '../session/session';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { goBack } from '../ui/go-back';
import type { Screen } from '../ui/screen';
import type { Draft } from './draft';
import { offerRescuedWork, rescueDraft } from './rescued-work';
import { saveAll, warnOfUnsaved } from './saving';
import { labelOf, type LevelSet, type Row } from './set/level-set';
import { SetEditor } from './set/set-editor';
import { SetScreen, type SetHost } from './set/set-screen';

export interface LevelScreen extends Screen {
  textChanged(): void;
  say(message: string): void;
}

/**
 * A visit to one set. It shows either the list or one level, and keeps the others with their unsaved work. Esc leads
 * back to where the visit has begun, and from there out.
 */
export class Workshop implements SetHost {
  readonly app: App;
  readonly setEditor: SetEditor;
  private readonly list: SetScreen;
  private readonly screens = new WeakMap<Draft, LevelScreen>();
  private shown?: Screen;
  private hasBegunWithList = false;
  /** The list has been called up from a level, to which Esc then leads back. */
  private isListOverLevel = false;
  private left?: () => void;
  private warning?: Screen;

  constructor(
    readonly session: Session,
    readonly set: LevelSet,
    private readonly screenFor: (workshop: Workshop, draft: Draft) => LevelScreen,
  ) {
    this.app = session.app;
    this.setEditor = new SetEditor(set);
    this.list = new SetScreen(this, session.entry.title);
  }

  startWith(draft: Draft): void {
    this.showLevel(draft);
  }

  startWithList(left?: () => void): void {
    this.hasBegunWithList = true;
    this.left = left;
    this.showList();
  }

  callUpList(): void {
    this.showList();
    this.isListOverLevel = true;
  }

  /** The place of the open level in the playing order. */
  get levelNumber(): number {
    return this.set.rowsOf(this.set.read()).find(({ isOpen }) => isOpen)?.number ?? 1;
  }

  private showList(): void {
    this.isListOverLevel = false;
    this.show(this.list);
    this.list.enter();
  }

  open(row: Row): void {
    const draft = this.set.draftOf(row.member);
    if (!draft.errors.length) return void this.showLevel(draft);
    // Another program has spoilt the open level, and Esc must not lead there for ever.
    if (row.isOpen) [this.hasBegunWithList, this.isListOverLevel] = [true, false];
    showMessage(this.app, t('{name} has errors', { name: draft.file.name }), draft.errors.join('\n'));
  }

  /** To the previous or the next level that can be opened. */
  step(direction: number): void {
    const screen = this.shown as LevelScreen;
    const lineup = this.set.read();
    const all = this.set.rowsOf(lineup).filter(({ deleted }) => !deleted);
    // A list may name one file twice.
    const rows = all.filter((row) => row === all.find(({ member }) => member.file === row.member.file));
    const ordered = direction > 0 ? rows : rows.toReversed();
    for (const row of ordered.slice(ordered.findIndex(({ isOpen }) => isOpen) + 1)) {
      const draft = this.set.draftOf(row.member);
      if (draft.errors.length) continue;
      const values = { number: row.number ?? 0, count: lineup.levels.length, name: labelOf(row) };
      return this.showLevel(draft).say(row.number ? t('Level {number} of {count}: {name}', values) : values.name);
    }
    screen.say(direction > 0 ? t('No level follows this one. F4 can add one.') : t('No level comes before this one.'));
  }

  leaveLevel(): void {
    if (this.hasBegunWithList) this.showList();
    else this.leave();
  }

  /** The level that Esc leads back to from the list. */
  get levelBehindList(): Row | undefined {
    return this.isListOverLevel ? this.setEditor.rows.find(({ isOpen }) => isOpen) : undefined;
  }

  leave(): void {
    const close = (): void => {
      this.app.close(this.shown!);
      this.left?.();
    };
    if (this.set.drafts.unsaved.length) this.warnBefore(close);
    else if (this.app.isBottom(this.shown!)) goBack(this.app, this.shown!);
    else close();
  }

  /** A second Ctrl+C goes past the warning, and leaves rescue copies. */
  quit(): boolean {
    if (!this.set.drafts.unsaved.length || this.app.top === this.warning) return false;
    this.app.closeAbove(this.shown!);
    this.warnBefore(() => {
      this.app.close(this.shown!);
      this.app.exit({ code: 0 });
    });
    return true;
  }

  rescue(): string[] {
    return this.set.drafts.unsaved.map(rescueDraft);
  }

  private warnBefore(leave: () => void): void {
    const { app, set, list } = this;
    const save = (): void => saveAll(app, set.drafts, leave, () => this.shown === list && list.refresh());
    this.warning = warnOfUnsaved(app, set.drafts, { save, leave });
  }

  private showLevel(draft: Draft): LevelScreen {
    const known = this.screens.get(draft);
    const screen = known ?? this.screenFor(this, draft);
    this.screens.set(draft, screen);
    this.set.drafts.open(draft);
    screen.textChanged();
    this.show(screen);
    if (!known) offerRescuedWork(this.app, draft, () => screen.textChanged());
    return screen;
  }

  private show(screen: Screen): void {
    if (this.shown) this.app.close(this.shown);
    this.shown = screen;
    this.app.push(screen);
  }
}
