import { clamp, cycled } from '../../../../core/numbers';
import { phrase, t, translated } from '../../../../text/language';
import { shortened } from '../../../../text/width';
import { numberQuestion, type EditorHost, type FormField, type Limits } from '../../../editing';
import { EVENT_FIELDS, MOST_TIP_LETTERS, VALUES } from '../../format/script-lines';
import { MOST_POWER, MOST_ROCK, type Script, type ScriptEvent } from '../../rules/arcade/script';
import { GRID } from '../../rules/level';
import type { Setting } from './document';
import { nameOf } from './names';

/** The label of each number, and how far an arrow key changes it. */
const NUMBERS = {
  x: [phrase('x, 120 to a second'), GRID.width / 4],
  y: [phrase('y, from the top'), GRID.height / 2],
  count: [phrase('Number of foes'), 1],
  ceiling: [phrase('Rock at the ceiling'), GRID.height / 2],
  floor: [phrase('Rock on the floor'), GRID.height / 2],
  length: [phrase('Length|#slab'), GRID.width / 2],
  thickness: [phrase('Thickness|#slab'), GRID.height / 2],
  swing: [phrase('Swing up and down'), GRID.height / 2],
} as const;
const WORDS = {
  foe: phrase('Foe|#event'),
  path: phrase('Path|#event'),
  gift: phrase('Gift|#event'),
  boss: phrase('Boss'),
};
type NumberName = keyof typeof NUMBERS;
type WordName = keyof typeof WORDS;
type Word = Parameters<typeof nameOf>[0];
type Values = Record<NumberName, number> & Partial<Record<WordName, Word>>;

function numberField(
  host: EditorHost,
  label: string,
  value: number,
  limits: Limits,
  stride: number,
  set: (value: number) => void,
): FormField {
  return {
    label,
    value: String(value),
    step: (steps) => set(clamp(value + stride * steps, limits.lowest, limits.highest)),
    edit: () => host.ask(numberQuestion(label, value, limits, set)),
  };
}

function choiceField<Value>(
  label: string,
  value: Value,
  values: readonly Value[],
  labelFor: (value: Value) => string,
  set: (value: Value) => void,
): FormField {
  return {
    label,
    value: labelFor(value),
    step: (steps) => set(cycled(values, value, steps)),
    options: values.map((each) => ({ label: labelFor(each), choose: () => set(each) })),
  };
}

function labelOf(word?: Word): string {
  return word ? nameOf(word) : t('none|#gift');
}

function yesOrNo(isYes: boolean): string {
  return isYes ? t('yes|#units') : t('no|#units');
}

function limitsOf(name: NumberName, { ceiling, floor }: Values): Limits {
  const [lowest, highest] = VALUES[name];
  if (name === 'ceiling') return { lowest, highest: MOST_ROCK - floor };
  return { lowest, highest: name === 'floor' ? MOST_ROCK - ceiling : highest };
}

function wordFields(event: ScriptEvent, set: (event: ScriptEvent) => void): FormField[] {
  const names = EVENT_FIELDS[event.kind].filter((name): name is WordName => name in WORDS);
  return names.map((name) => {
    const word = (event as Partial<Values>)[name];
    const words = event.kind === 'wave' && name === 'gift' ? [undefined, ...VALUES.gift] : VALUES[name];
    const setWord = (chosen?: Word): void => set({ ...event, [name]: chosen });
    return choiceField<Word | undefined>(translated(WORDS[name]), word, words, labelOf, setWord);
  });
}

/** What the event is, and with `hasPlace` also where. */
export function eventFields(
  host: EditorHost,
  event: ScriptEvent,
  hasPlace: boolean,
  set: (event: ScriptEvent) => void,
): FormField[] {
  const values = event as unknown as Values;
  const sizes: NumberName[] = ['count', 'length', 'thickness', 'swing'];
  const order: NumberName[] = hasPlace ? [...sizes, 'ceiling', 'floor', 'x', 'y'] : sizes;
  const numbers = order
    .filter((name) => name in event)
    .map((name) => {
      const [label, stride] = NUMBERS[name];
      const setValue = (value: number): void => set({ ...event, [name]: value });
      return numberField(host, translated(label), values[name], limitsOf(name, values), stride, setValue);
    });
  return [...wordFields(event, set), ...numbers];
}

export function settingFields(
  host: EditorHost,
  { tip, power, hasUnits }: Script,
  set: (setting: Setting, value: string | number) => void,
): FormField[] {
  const tipLabel = t('Tip|#arcade');
  const check = (answer: string): string | undefined =>
    [...answer.trim()].length > MOST_TIP_LETTERS
      ? t('A tip may have {count} letters.', { count: MOST_TIP_LETTERS })
      : undefined;
  const powers = { lowest: 0, highest: MOST_POWER };
  return [
    {
      label: tipLabel,
      value: shortened(tip, 32) || '-',
      edit: () => host.ask({ title: tipLabel, initial: tip, check, accept: (answer) => set('tip', answer.trim()) }),
    },
    numberField(host, t("Weapons' power at the start"), power, powers, 1, (value) => set('power', value)),
    choiceField(t('The units come too'), hasUnits, [true, false], yesOrNo, (isOn) => set('units', isOn ? 'on' : 'off')),
  ];
}
