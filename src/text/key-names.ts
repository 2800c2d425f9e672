import { phrase, t, translated } from './language';

const LABELS: Record<string, string> = {
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  escape: 'Esc',
  ß: 'ß',
  pageup: phrase('PgUp'),
  pagedown: phrase('PgDn'),
  delete: phrase('Del'),
  insert: phrase('Insert'),
  home: phrase('Home|#key'),
  end: phrase('End|#key'),
  space: phrase('Space'),
  backspace: phrase('Backspace'),
  ctrl: phrase('Ctrl'),
  shift: phrase('Shift'),
};

/** What is printed on a key, from its name in the settings, such as `ctrl+s`. */
export function keyLabel(name: string): string {
  const labelOf = (part: string): string =>
    Object.hasOwn(LABELS, part) ? translated(LABELS[part]) : part.replace(/^./u, (initial) => initial.toUpperCase());
  return name.replace(/[^+]+/gu, labelOf);
}

/** For the key bar, which has little room. */
export function shortKeyLabel(name: string): string {
  return name === 'space' ? t('Space|#short') : keyLabel(name);
}
