import type { KeyEvent, MouseEvent } from '../../core/input';
import type { Editor, EditorHost, EditorModule, Form, Question } from '../../games/editing';
import { shownCause } from '../../storage/files';
import { RESCUE_FOLDER } from '../../storage/places';
import { encodingProblem } from '../../storage/text-files';
import { t, translated } from '../../text/language';
import type { TextFile } from '../../text/text-file';
import { padded, shortened } from '../../text/width';
import { BLACK, GREY, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Session } from '../session/session';
import type { App } from '../ui/app';
import { ask, showMessage } from '../ui/dialogs';
import { goBack } from '../ui/go-back';
import { HELP_KEYS } from '../ui/help';
import { barItem } from '../ui/key-bar';
import { localTime } from '../ui/local-time';
import { Prompt } from '../ui/prompt';
import type { BarItem, Screen } from '../ui/screen';
import { BlockTool } from './blocks/block-tool';
import { Trials } from './bot/trials';
import type { Draft, RescuedWork } from './draft';
import { showForm } from './form';
import { showEditorHelp } from './help';
import type { Texts } from './history';

/** What all editors share: undo, saving, test-play and the warning before work is lost. */
class EditorScreen implements Screen, EditorHost {
  private readonly app: App;
  private readonly module: EditorModule;
  private readonly editor: Editor;
  private readonly blocks: BlockTool;
  private readonly trials: Trials;
  private message: string;
  private warning?: Screen;

  constructor(
    private readonly session: Session,
    private readonly draft: Draft,
  ) {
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
    this.apply({ level }, continued);
  }

  changeList(list: string): void {
    this.apply({ list });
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
    this.app.push(new Prompt(this.app, { ...question, text: `${question.title}:`, maxLength: 200, check }));
  }

  bar(): BarItem[] {
    if (this.blocks.mode) return this.blocks.mode.bar();
    return [
      ...this.module.hints.map(([keys, text]) => ({ keys: translated(keys), text: translated(text) })),
      barItem('f1', t('Help')),
      barItem('f2', t('Save')),
      barItem('f3', t('Select|#short')),
      barItem('f5', t('Test')),
      barItem('b', t('Bot')),
      barItem('u', t('Undo|#short')),
      barItem('r', t('Redo|#short')),
      barItem('escape', t('Leave')),
    ];
  }

  draw(frame: Frame): void {
    this.editor.draw(frame, this.app.adapter.look.colours);
    this.trials.marks.draw(frame);
    this.blocks.draw(frame);
    const heading = t('{game} editor: {file}', { game: this.session.entry.title, file: shortened(this.file.name, 40) });
    const title = ` ${heading}  ${this.draft.isUnsaved ? t('(not saved)') : ''}`;
    frame.text(0, 0, padded(title, frame.width), { fg: BLACK, bg: GREY });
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
    else if (phase !== 'press') return;
    else if (this.draft.isUnsaved) this.warnBefore(() => this.app.close(this));
    else goBack(this.app, this);
  }

  mouse(event: MouseEvent): void {
    if (event.kind === 'down') this.message = '';
    if (this.blocks.mouse(event)) return;
    this.editor.mouse(event);
    this.blocks.showPreview();
  }

  /** A second Ctrl+C goes past the warning, and leaves a rescue copy. */
  quit(): boolean {
    if (!this.draft.isUnsaved || this.app.top === this.warning) return false;
    this.app.closeAbove(this);
    this.warnBefore(() => {
      this.app.close(this);
      this.app.exit({ code: 0 });
    });
    return true;
  }

  rescue(): string[] {
    const { isUnsaved, path } = this.draft;
    if (!isUnsaved) return [];
    try {
      this.draft.rescue();
    } catch (error) {
      const values = { path, folder: RESCUE_FOLDER, cause: shownCause(error) };
      return [t('The changes to {path} are lost. They could not be kept in {folder}: {cause}.', values)];
    }
    return [
      t('The changes to {path} were not saved. They are kept, and will be offered when you next edit that file.', {
        path,
      }),
    ];
  }

  /** One after the other, until one is taken. */
  offerRescuedWork([rescued, ...older]: RescuedWork[]): void {
    if (!rescued) return;
    const date = localTime(rescued.date);
    const text = t('Diskette had to end on {date} with changes to {name} that were not saved.', {
      date,
      name: this.file.name,
    });
    const take = (): void => {
      this.draft.take(rescued);
      this.editor.textChanged();
    };
    const discard = (): void => {
      this.draft.discard(rescued);
      this.offerRescuedWork(older);
    };
    const items = [
      { label: t('Bring them back'), run: take },
      { label: t('Throw them away'), run: discard },
      { label: t('Ask me next time'), run: () => this.offerRescuedWork(older) },
    ];
    ask(this.app, { title: t('Rescued work'), text, width: 56 }, items, 2);
  }

  /** These keys work during a selection too, and end it. */
  private commandFor(name: string): (() => void) | undefined {
    if (name === 'u') return () => this.undo();
    if (name === 'r' || name === 'ctrl+y') return () => this.redo();
    if (name === 'f2' || name === 'ctrl+s') return () => this.save();
    if (name === 'f5' || name === 't') return () => this.trials.testPlay();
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

  private apply(texts: Partial<Texts>, continued?: boolean): void {
    this.draft.history.change(texts, continued);
    this.editor.textChanged();
  }

  private warnBefore(then: () => void): void {
    this.warning = ask(
      this.app,
      { title: t('Not saved'), text: t('{name} has changes that are not saved.', { name: this.file.name }), width: 50 },
      [
        { label: t('Keep editing') },
        { label: t('Save and leave'), run: () => this.save(then) },
        { label: t('Leave without saving'), run: then },
      ],
    );
  }

  private save(then?: () => void): void {
    const write = (): void => {
      try {
        const files = this.draft.save().join(', ');
        const isPlayable = 'level' in this.editor.testLevel(true);
        this.say(isPlayable ? t('Saved {files}', { files }) : t('Saved, but not playable yet: {files}', { files }));
      } catch (error) {
        return showMessage(
          this.app,
          t('Not saved'),
          t('{path} could not be saved: {cause}.', { path: this.file.path, cause: shownCause(error) }),
        );
      }
      then?.();
    };
    const text = this.draft.reasonToAsk();
    if (!text) return write();
    ask(this.app, { title: t('Overwrite?'), text, width: 50 }, [
      { label: t('Cancel') },
      { label: t('Overwrite'), run: write },
    ]);
  }
}

export function openEditor(session: Session, draft: Draft): void {
  const screen = new EditorScreen(session, draft);
  session.app.push(screen);
  screen.offerRescuedWork(draft.rescuedWork());
}
