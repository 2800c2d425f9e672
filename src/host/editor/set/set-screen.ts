import { resolve } from 'node:path';
import type { KeyEvent, MouseEvent } from '../../../core/input';
import { clamp, wrap } from '../../../core/numbers';
import { shownCause } from '../../../storage/files';
import { t } from '../../../text/language';
import type { Frame } from '../../../video/frame';
import type { App } from '../../ui/app';
import { ask } from '../../ui/dialogs';
import { HELP_KEYS } from '../../ui/help';
import { barItem } from '../../ui/key-bar';
import { Prompt } from '../../ui/prompt';
import type { BarItem, Screen } from '../../ui/screen';
import { saveAll, saveDraft } from '../saving';
import { Refusal } from './file-change';
import { labelOf, type Row } from './level-set';
import type { Operation, Planner } from './operations';
import type { SetEditor } from './set-editor';
import { showSetHelp } from './set-help';
import { SetView, type SetPicture } from './set-view';

const STEPPING_KEYS = ['up', 'down', 'pageup', 'pagedown', '+', '-'];
const LONGEST_NAME = 200;

/** What the list needs of the editor around it. */
export interface SetHost {
  readonly app: App;
  readonly setEditor: SetEditor;
  readonly levelBehindList?: Row;
  open(row: Row): void;
  leave(): void;
  quit(): boolean;
  rescue(): string[];
}

/** The levels of a set, to open, add, copy, rename, move and delete. */
export class SetScreen implements Screen {
  private readonly view = new SetView();
  private selected = 0;
  private message?: SetPicture['note'];
  /** The row that the mouse button went down on, and whether it was chosen before. */
  private held?: { row: number; wasSelected: boolean; hasMoved?: boolean };

  constructor(
    private readonly host: SetHost,
    private readonly game: string,
  ) {}

  private get editor(): SetEditor {
    return this.host.setEditor;
  }

  private get row(): Row | undefined {
    return this.editor.rows[this.selected];
  }

  /** As it comes on the screen. */
  enter(): void {
    this.message = undefined;
    this.refresh();
    this.select(this.editor.rows.findIndex(({ isOpen }) => isOpen));
  }

  refresh(): void {
    this.attempt(() => this.editor.refresh());
  }

  bar(): BarItem[] {
    const { row } = this;
    return [
      ...(this.editor.rows.length > 1 ? [{ keys: '↑↓', text: t('Choose') }] : []),
      ...(row ? [barItem('enter', row.deleted ? t('Bring back') : t('Open|#a level'))] : []),
      barItem('u', t('Undo|#short')),
      ...(this.editor.set.drafts.unsaved.length ? [barItem('f2', t('Save all'))] : []),
      barItem('f1', t('Help')),
      barItem('escape', this.host.levelBehindList ? t('Back') : t('Leave')),
    ];
  }

  draw(frame: Frame): void {
    const { rows, set } = this.editor;
    const title = t('{game}: the levels of the set', { game: this.game });
    const { selected, note, buttons } = this;
    this.view.draw(frame, { title, folder: resolve(set.home), rows: this.whileDragged(rows), selected, note, buttons });
  }

  mayRepeat(name: string): boolean {
    return STEPPING_KEYS.includes(name);
  }

  key({ name, isShifted }: Pick<KeyEvent, 'name' | 'isShifted'>): void {
    const { row, host } = this;
    this.message = undefined;
    this.letGo();
    if (HELP_KEYS.includes(name)) showSetHelp(host.app);
    else if (name === 'escape') this.goBack();
    else if (name === 'f4' || name === 'g') this.returnToLevel();
    else if (name === 'n' || name === 'insert' || (name === 'enter' && !row)) this.add();
    else if (name === 'u') this.undo();
    else if (name === 'f2' || name === 'ctrl+s') this.saveAll();
    else if (!row) return;
    else if (name === 'enter') this.choose(row);
    else if (isShifted && (name === 'up' || name === 'down')) this.changeLevel(name === 'up' ? '-' : '+', row);
    else if (!this.steer(name)) this.changeLevel(name, row);
  }

  mouse(event: MouseEvent): void {
    const { kind } = event;
    const row = this.view.rowAt(event);
    const key = this.view.keyAt(event);
    if (kind === 'up') return this.drop();
    if (kind === 'drag') return this.drag(row);
    this.message = undefined;
    this.letGo();
    if (kind.startsWith('wheel')) this.select(this.selected + (kind === 'wheel-up' ? -1 : 1));
    else if (kind === 'down' && key) this.key({ name: key });
    else if (kind === 'down' && row !== undefined) {
      this.held = { row, wasSelected: row === this.selected };
      this.selected = row;
    }
  }

  quit(): boolean {
    return this.host.quit();
  }

  rescue(): string[] {
    return this.host.rescue();
  }

  private get note(): SetPicture['note'] {
    const { row, message } = this;
    const error = this.editor.listProblem ?? row?.error;
    if (message) return message;
    if (error) return { text: error, isError: true };
    if (row?.deleted) return { text: t('Enter brings this level back.') };
    if (row && !row.number && !row.isPending) return { text: t('The key - puts this level at the end of the set.') };
    return { text: row?.remark ?? '' };
  }

  private get buttons(): BarItem[] {
    const add = barItem('n', t('New|#a level'));
    if (!this.row || this.row.deleted) return [add];
    return [
      add,
      barItem('c', t('Copy|#a level')),
      barItem('r', t('Rename')),
      barItem('-', t('Up|#in a list')),
      barItem('+', t('Down|#in a list')),
      barItem('delete', t('Delete')),
    ];
  }

  private select(row: number): void {
    this.selected = clamp(row, 0, Math.max(0, this.editor.rows.length - 1));
  }

  /** Returns whether the key was one that moves the choice. */
  private steer(name: string): boolean {
    const { length } = this.editor.rows;
    const { selected, view } = this;
    const target = new Map([
      ['up', wrap(selected - 1, length)],
      ['down', wrap(selected + 1, length)],
      ['pageup', selected - view.pageLength],
      ['pagedown', selected + view.pageLength],
      ['home', 0],
      ['end', length - 1],
    ]).get(name);
    if (target !== undefined) this.select(target);
    return target !== undefined;
  }

  private whileDragged(rows: Row[]): Row[] {
    const { held, selected } = this;
    if (!held || held.row === selected) return rows;
    const moved = rows.toSpliced(held.row, 1).toSpliced(selected, 0, rows[held.row]);
    return moved.map((row, index) => ({ ...row, number: rows[index].number }));
  }

  private drag(row: number | undefined): void {
    const { held, editor } = this;
    if (!held || row === undefined || row === this.selected) return;
    held.hasMoved = true;
    if (editor.rows[held.row].number) this.selected = Math.min(row, editor.lineup.levels.length - 1);
  }

  /** Gives up a drag. */
  private letGo(): void {
    this.selected = this.held?.row ?? this.selected;
    this.held = undefined;
  }

  private drop(): void {
    const { held, selected } = this;
    this.letGo();
    if (held && held.row !== selected) this.moveTo(selected);
    else if (held?.wasSelected && !held.hasMoved) this.choose(this.row!);
  }

  private goBack(): void {
    const { levelBehindList } = this.host;
    if (levelBehindList) this.host.open(levelBehindList);
    else this.host.leave();
  }

  private returnToLevel(): void {
    const open = this.editor.rows.find(({ isOpen }) => isOpen);
    if (open) this.host.open(open);
  }

  private choose(row: Row): void {
    const { deleted } = row;
    if (!deleted) return this.host.open(row);
    this.perform((planner, index) => planner.bringingBack(deleted, index), t('{name} is back.', { name: row.name }));
  }

  private changeLevel(key: string, row: Row): void {
    if (row.deleted) return;
    const last = this.editor.lineup.levels.length - 1;
    if (key === 'c') this.copy(row);
    else if (key === 'r') this.rename(row);
    else if (key === 'delete' || key === 'x') this.delete(row);
    else if (key === '-' && (this.selected > 0 || !row.number)) this.moveTo(row.number ? this.selected - 1 : last + 1);
    else if (key === '+' && this.selected < last) this.moveTo(this.selected + 1);
  }

  private moveTo(to: number): void {
    this.perform((planner, index) => planner.moving(index, to));
  }

  private add(): void {
    this.askName(t('New level'), t('New level'), undefined, (name) =>
      this.perform((planner, index) => planner.adding(index, name), t('{name} is new. Enter opens it.', { name })),
    );
  }

  private copy(row: Row): void {
    this.askName(t('Copy|#a level'), t('{name} (copy)', { name: labelOf(row) }), row, (name) =>
      this.perform(
        (planner, index) => planner.adding(index, name, row.member),
        t('{name} is new. Enter opens it.', { name }),
      ),
    );
  }

  private rename(row: Row): void {
    this.askName(t('Rename'), row.name, row, (name) => {
      if (name !== row.name) this.perform((planner, index) => planner.renaming(index, name));
    });
  }

  /** Only what is on the disk can be brought back, so unsaved work is saved first. */
  private delete(row: Row): void {
    const { app } = this.host;
    const { set } = this.editor;
    const name = labelOf(row);
    const remove = (): void =>
      this.perform((planner, index) => planner.deleting(index), t('{name} is deleted. U brings it back.', { name }));
    if (!row.isUnsaved || row.isPending) return remove();
    const saveAndRemove = (): void =>
      saveDraft(app, set.drafts, set.draftOf(row.member), () => {
        this.refresh();
        this.select(this.editor.indexOf(row));
        remove();
      });
    ask(app, { title: t('Not saved'), text: t('{name} has changes that are not saved.', { name }), width: 50 }, [
      { label: t('Cancel') },
      { label: t('Save, and then delete'), run: saveAndRemove },
    ]);
  }

  private undo(): void {
    this.attempt(() => {
      const row = this.editor.undo();
      this.selected = row ?? this.selected;
      this.message = { text: row === undefined ? t('There is nothing to undo.') : t('That is undone.') };
    });
  }

  private saveAll(): void {
    const tell = (): void => void (this.message = { text: t('All levels are saved.') });
    saveAll(this.host.app, this.editor.set.drafts, tell, () => this.refresh());
  }

  private askName(title: string, initial: string, row: Row | undefined, accept: (name: string) => void): void {
    const { app } = this.host;
    const check = (name: string): string | undefined => this.editor.nameProblem(name, row);
    const text = t('The name that players see:');
    app.push(new Prompt(app, { title, text, initial, maxLength: LONGEST_NAME, check, accept }));
  }

  private perform(plan: (planner: Planner, index: number) => Operation, text?: string): void {
    this.attempt(() => {
      this.selected = this.editor.perform(this.selected, plan);
      this.message = text === undefined ? undefined : { text };
    });
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const cause = shownCause(error);
      const text = error instanceof Refusal ? cause : t('The set cannot be changed: {cause}.', { cause });
      this.message = { text, isError: true };
    }
    this.select(this.selected);
  }
}
