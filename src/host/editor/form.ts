import type { KeyEvent } from '../../core/input';
import type { Form, FormField } from '../../games/editing';
import { phrase, t } from '../../text/language';
import type { App } from '../ui/app';
import { ask } from '../ui/dialogs';
import { barItem } from '../ui/key-bar';
import { Menu, type MenuItem } from '../ui/menu';
import { Prompt } from '../ui/prompt';
import type { BarItem } from '../ui/screen';

type Option = NonNullable<FormField['options']>[number];

function indexOfValue({ options, value }: FormField): number {
  return options!.findIndex(({ label }) => label === value);
}

function nextStartingWith(field: FormField, letter: string): Option | undefined {
  const after = indexOfValue(field) + 1;
  const inTurn = [...field.options!.slice(after), ...field.options!.slice(0, after)];
  return inTurn.find(({ label }) => label.toLowerCase().startsWith(letter.toLowerCase()));
}

function showOptions(app: App, field: FormField): void {
  const choices = field.options!.map(({ label, choose }) => ({ label, run: choose }));
  const menu = ask(
    app,
    { title: field.label, text: field.note, width: 50 },
    [...choices, { label: t('Cancel') }],
    choices.length,
  );
  menu.selected = Math.max(0, indexOfValue(field));
}

/** An editor's fields. The arrows step a value, and typing or Enter replaces it. Each change holds at once. */
class FormScreen extends Menu {
  constructor(
    private readonly app: App,
    private readonly form: Form,
  ) {
    const items = (): MenuItem[] =>
      form.fields().map((field) => ({
        label: field.label,
        detail: field.value,
        change: field.step,
        run: field.options ? () => showOptions(app, field) : field.edit,
      }));
    const escape = { text: phrase('Done'), run: () => app.close(this) };
    super(app, { title: form.title, width: 72, items, escape });
  }

  override bar(): BarItem[] {
    return super.bar().map((item) => (item.key === 'enter' ? barItem('enter', t('Edit|#a field')) : item));
  }

  override key(event: KeyEvent): void {
    const field = this.form.fields()[this.selected];
    const typed = event.text?.trim();
    if (typed && field.options) return nextStartingWith(field, typed)?.choose();
    if (typed && field.edit) field.edit();
    else super.key(event);
    const prompt = this.app.top;
    if (!(prompt instanceof Prompt)) return;
    prompt.leavingKeys = ['up', 'down', 'tab', 'shift+tab'];
    if (typed) prompt.key(event);
  }
}

export function showForm(app: App, form: Form): void {
  app.push(new FormScreen(app, form));
}
