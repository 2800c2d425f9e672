import { clamp, wrap } from '../../../core/numbers';
import { Findings } from '../../../levels/diagnostics';
import { decimal, named, phrase, t, translated } from '../../../text/language';
import { numberQuestion, type EditorHost, type Form, type FormField, type Limits } from '../../editing';
import { EntryText } from '../format/entry-text';
import { CITY_FILE } from '../format/files';
import { parseCity } from '../format/format';
import { carsPerTick } from '../rules/arrivals';
import { DIFFICULTIES, type Difficulty } from '../rules/level';
import { TICKS_PER_SECOND } from '../rules/rules';

const LOOKS = [
  [phrase('Colours'), 'palette', [phrase('blue-green'), phrase('green'), phrase('blue'), phrase('grey-green')]],
  [
    phrase('Beside the streets'),
    'backItem',
    [phrase('border box'), phrase('double cross'), phrase('small box'), phrase('big box')],
  ],
  [
    phrase('Cars'),
    'gfx',
    [phrase('long box'), phrase('small cars'), phrase('circles'), phrase('triangles'), phrase('squares')],
  ],
] as const;
const NUMBERS = [
  [phrase('delay between cars'), 'delay', { lowest: 1, highest: 99 }, 1],
  [phrase('how seldom one comes'), 'random', { lowest: 0, highest: 99 }, 1],
  [phrase('cars to do'), 'todo', { lowest: 1, highest: 999_999 }, 10],
] as const;
const ROBOTS = { lowest: 0, highest: 99 };
/** Stands for a new line in a title that is typed on one. */
const LINE_BREAK = '|';

/** At one way in, without rush hours. */
function rateOf(difficulty: Difficulty): string {
  return t('{count} cars a minute', { count: decimal(60 * TICKS_PER_SECOND * carsPerTick(difficulty), 1) });
}

function entryFields(host: EditorHost, number: number): FormField[] {
  const city = host.list!;
  const entry = new EntryText(city, number);
  const { level } = entry;
  const text = (label: string, value: string, withAnswer: (answer: string) => string): FormField => {
    const check = (answer: string): string | undefined => {
      const findings = new Findings({ ...city, text: withAnswer(answer) });
      parseCity(findings);
      if (answer.includes('"')) return t('It cannot hold a ".');
      return findings.diagnostics.find(({ severity }) => severity === 'error')?.message;
    };
    const accept = (answer: string): void => host.changeList(withAnswer(answer));
    return { label, value, edit: () => host.ask({ title: label, initial: value, check, accept }) };
  };
  const numeric = (
    label: string,
    value: number,
    limits: Limits,
    stride: number,
    withValue: (value: number) => string,
  ): FormField => {
    const set = (next: number): void => host.changeList(withValue(clamp(next, limits.lowest, limits.highest)));
    return {
      label,
      value: String(value),
      step: (steps) => set(value + stride * steps),
      edit: () => host.ask(numberQuestion(label, value, limits, set)),
    };
  };
  const setLook = (index: number, value: number): void => host.changeList(entry.withWord(1 + index, String(value)));
  const looks = LOOKS.map(([label, key, names], index): FormField => ({
    label: translated(label),
    value: translated(names[level[key]]),
    step: (steps) => setLook(index, wrap(level[key] + steps, names.length)),
    options: names.map((name, value) => ({ label: translated(name), choose: () => setLook(index, value) })),
  }));
  const traffic = DIFFICULTIES.flatMap((difficulty, row) =>
    NUMBERS.map(([label, key, limits, stride], column) => {
      const place = 1 + LOOKS.length + row * NUMBERS.length + column;
      const field = numeric(
        t('On {difficulty}: {label}', { difficulty: named(difficulty), label: translated(label) }),
        level.difficulties[row][key],
        limits,
        stride,
        (value) => entry.withWord(place, String(value)),
      );
      return key === 'delay' ? { ...field, value: `${field.value}: ${rateOf(level.difficulties[row])}` } : field;
    }),
  );
  const moves = level.connections.map(({ from, direction, to }) => `${from},${direction},${to}`).join(', ');
  return [
    text(t('Name'), level.name, (name) => entry.withWord(0, `"${name}"`)),
    ...looks,
    ...traffic,
    numeric(t('Robots'), level.robots, ROBOTS, 1, (count) =>
      entry.withSection('robots', count ? `robots, ${count},` : ''),
    ),
    text(t('Cursor moves, as 0,r,1'), moves, (answer) =>
      entry.withSection('connect', answer.trim() && `connect, ${answer}, endconnect,`),
    ),
    text(
      t('Title, lines separated by {lineBreak}', { lineBreak: LINE_BREAK }),
      level.title?.replaceAll('\n', LINE_BREAK) ?? '',
      (title) => entry.withSection('title', title && `title "${title.replaceAll(LINE_BREAK, '\n')}"`),
    ),
  ];
}

/** The entry in level.txt of the map that is being edited. */
export function entryForm(host: EditorHost, number: number): Form {
  return {
    title: t('Level {number} in {cityFile}', { number, cityFile: CITY_FILE }),
    fields: () => entryFields(host, number),
  };
}
