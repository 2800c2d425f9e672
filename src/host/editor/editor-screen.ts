import { dirname, parse } from 'node:path';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { Memo } from '../../core/memo';
import type { Editor, EditorHost, EditorModule, Form, Question } from '../../games/editing';
import { encodingProblem } from '../../storage/text-files';
import { t, translated } from '../../text/language';
import type { TextFile } from '../../text/text-file';
import { shortened } from '../../text/width';
import { BLACK, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Session } from '../session/session';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { HELP_KEYS } from '../ui/help';
import { barItem, itemsThatFit } from '../ui/key-bar';
import { Prompt } from '../ui/prompt';
import type { BarItem } from '../ui/screen';
import { BlockTool } from './blocks/block-tool';
import { Trials } from './bot/trials';
import type { Draft } from './draft';
import { showForm } from './form';
import { showEditorHelp } from './help';
import { saveDraft } from './saving';
import { LevelSet } from './set/level-set';
import { TitleLine } from './title-line';
import { Workshop, type LevelScreen } from './workshop';

/** One level in its game's editor, with the keys that all editors share. */
class EditorScreen implements LevelScreen, EditorHost {
  private readonly app: App;
  private readonly module: EditorModule;
  private readonly editor: Editor;
  private readonly blocks: BlockTool;
  private readonly trials: Trials;
  private readonly title = new TitleLine();
  private readonly levelName = new Memo<string>();
  private message: string;

  constructor(
    private readonly workshop: Workshop,
    private readonly draft: Draft,
  ) {
    const { session } = workshop;
    this.app = session.app;
    this.module = session.entry.editor!.load();
    this.message = draft.note ?? '';
    this.blocks = new BlockTool({
      clipboardOwner: session,
      editor: () => this.editor,
      text: () => this.draft.file.text,
      change: (text) => this.change(text),
      say: (message) => this.say(message),
    });
    this.trials = new Trials(
      session,
      () => this.editor,
      (message) => this.say(message),
    );
    this.editor = this.module.create(this);
  }

  textChanged(): void {
    this.editor.textChanged();
  }

  get file(): TextFile {
    const { file } = this.draft;
    return { ...file, text: this.blocks.preview ?? file.text };
  }

  get list(): TextFile | undefined {
    return this.draft.listFile;
  }

  get isSelecting(): boolean {
    return Boolean(this.blocks.mode);
  }

  change(level: string, continued?: boolean): void {
    this.draft.history.change({ level }, continued);
    this.editor.textChanged();
  }

  changeList(list: string): void {
    this.draft.changeList(list);
    this.editor.textChanged();
  }

  tell(title: string, text: string): void {
    showMessage(this.app, title, text);
  }

  showForm(form: Form): void {
    showForm(this.app, form);
  }

  say(message: string): void {
    this.message = message;
  }

  ask(question: Question): void {
    const check = (answer: string): string | undefined =>
      encodingProblem((this.list ?? this.file).encoding, answer) ?? question.check?.(answer);
    const text = question.note ?? `${question.title}:`;
    this.app.push(new Prompt(this.app, { ...question, text, maxLength: 200, check }));
  }

  bar(): BarItem[] {
    if (this.blocks.mode) return this.blocks.mode.bar();
    return itemsThatFit(this.barItems(), this.app.room.width);
  }

  draw(frame: Frame): void {
    this.blocks.showPreview();
    this.editor.draw(frame, this.app.adapter.look.colours);
    this.trials.marks.draw(frame);
    this.blocks.draw(frame);
    this.drawTitle(frame);
    const message = this.message || this.blocks.hint;
    if (!message) return;
    frame.fill({ x: 0, y: frame.height - 2, width: frame.width, height: 1 }, ' ', { fg: YELLOW, bg: BLACK });
    frame.text(1, frame.height - 2, shortened(message, frame.width - 2), { fg: YELLOW });
  }

  key(event: KeyEvent): void {
    const { name, phase } = event;
    const command = this.commandFor(name);
    this.message = '';
    if (HELP_KEYS.includes(name)) showEditorHelp(this.app, this.module.keys);
    else if (command) {
      this.blocks.enter();
      command();
    } else if (this.blocks.key(event)) return;
    else if (name !== 'escape') this.editor.key(name);
    else if (phase === 'press') this.workshop.leaveLevel();
  }

  mouse(event: MouseEvent): void {
    const name = event.kind === 'down' && this.title.keyAt(event);
    if (name) return this.key({ type: 'key', name, phase: 'press' });
    if (event.kind === 'down') this.message = '';
    if (this.blocks.mouse(event)) return;
    this.editor.mouse(event);
  }

  quit(): boolean {
    return this.workshop.quit();
  }

  rescue(): string[] {
    return this.workshop.rescue();
  }

  /** The longest first. A name that only repeats the file's is left out. */
  private headings(): string[] {
    const { file, entry } = this.draft;
    const describe = (): string => this.module.set.describe(file, { file: file.name, entry }).name;
    const name = this.levelName.get([file.name, file.text, entry], describe);
    const isTelling = name && name.toLowerCase() !== parse(file.name).name.toLowerCase();
    const names = isTelling ? `${file.name} (${name})` : file.name;
    const heading = t('{game} editor: {file}', { game: this.workshop.session.entry.title, file: names });
    return [heading, names, isTelling ? name : file.name];
  }

  private drawTitle(frame: Frame): void {
    const items = this.blocks.mode ? [] : this.barItems();
    const inBar = itemsThatFit(items, frame.width);
    const others = items.filter((item) => !inBar.includes(item));
    this.title.draw(frame, this.headings(), this.draft.isUnsaved ? t('(not saved)') : '', others);
  }

  private barItems(): BarItem[] {
    return [
      ...this.module.hints.map(([keys, text]) => ({ keys: translated(keys), text: translated(text) })),
      barItem('f1', t('Help')),
      barItem('f2', t('Save')),
      barItem('f3', t('Select|#short')),
      barItem('f4', t('Levels|#short')),
      barItem('f5', t('Test')),
      barItem('b', t('Bot')),
      barItem('u', t('Undo|#short')),
      ...(this.draft.history.canRedo ? [barItem('r', t('Redo|#short'))] : []),
      barItem('escape', t('Leave')),
    ];
  }

  /** These keys work during a selection too, and end it. */
  private commandFor(name: string): (() => void) | undefined {
    if (name === 'u') return () => this.undo();
    if (name === 'r' || name === 'ctrl+y') return () => this.redo();
    if (name === 'f2' || name === 'ctrl+s') return () => this.save();
    if (name === 'f4' || name === 'g') return () => this.workshop.callUpList();
    if (name === '[' || name === ']') return () => this.workshop.step(name === '[' ? -1 : 1);
    if (name === 'f5' || name === 't') return () => this.trials.testPlay(this.workshop.levelNumber);
    if (name === 'f6' || name === 'b') return () => this.trials.letBotTry();
    if (name === 'j') return () => this.trials.marks.next();
    return undefined;
  }

  private undo(): void {
    const { history } = this.draft;
    if (history.undo()) this.editor.textChanged();
    else if (history.hasForgotten) this.say(t('Undo ends here: it keeps 32 million characters of changes.'));
    else this.say(t('There is nothing to undo.'));
  }

  private redo(): void {
    if (this.draft.history.redo()) this.editor.textChanged();
    else this.say(t('There is nothing to redo.'));
  }

  private save(): void {
    saveDraft(this.app, this.workshop.set.drafts, this.draft, (written) => {
      const files = written.join(', ');
      const isPlayable = 'level' in this.editor.testLevel(true);
      this.say(isPlayable ? t('Saved {files}', { files }) : t('Saved, but not playable yet: {files}', { files }));
    });
  }
}

function workshopFor(session: Session, folder: string, encoding?: string): Workshop {
  const set = new LevelSet(session.entry.editor!, folder, encoding);
  return new Workshop(session, set, (workshop, draft) => new EditorScreen(workshop, draft));
}

/** Starts with one level. */
export function openEditor(session: Session, draft: Draft): void {
  workshopFor(session, dirname(draft.path), draft.encoding).startWith(draft);
}

/** Starts with the list of the set that has its levels in this folder. */
export function openSet(session: Session, folder: string, encoding?: string, left?: () => void): void {
  workshopFor(session, folder, encoding).startWithList(left);
}
