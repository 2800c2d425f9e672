import type { Form } from '../../games/editing';
import type { App } from '../ui/app';
import { Menu, type MenuItem } from '../ui/menu';

/** Shows an editor's fields as a menu: the arrows step a value, and Enter lets it be typed. */
export function showForm(app: App, { title, fields }: Form): void {
  const items = (): MenuItem[] =>
    fields().map(({ label, value, step, edit }) => ({ label, detail: value, change: step, run: edit }));
  app.push(new Menu(app, { title, width: 72, items }));
}
