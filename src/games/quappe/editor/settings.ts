import { t } from '../../../text/language';
import { numberQuestion, type EditorHost, type Form, type FormField } from '../../editing';
import { SETTING_NAMES, SNAKES, type SettingName } from '../rules/level';
import { settingFields, stepped } from '../format/settings';
import { writeSheet, type Sheet } from '../format/sheet';
import { timeQuestion } from './time-question';

/** The settings of one kind of animal. The first stands for them all in the list. */
interface Group {
  title: string;
  names: SettingName[];
}

const UNGROUPED: SettingName[] = ['zeit_zaehler', 'level_breite_strasse', 'level_breite_fluss'];

function groups(): Group[] {
  return [
    ...SNAKES.map((snake, index) => ({
      title: t('Snake {number}', { number: index + 1 }),
      names: SETTING_NAMES.filter((name) => name.startsWith(snake)),
    })),
    { title: t('Girl'), names: ['frog_girl', 'frog_appearence'] },
    { title: t('Otter'), names: ['otter_allow', 'otter_wann'] },
    { title: t('Diving turtles'), names: ['turtel_oben', 'turtel_unten'] },
    { title: t('Biting crocodiles'), names: ['croco_auf', 'croco_zu'] },
    { title: t('Fly in the homes'), names: ['fliege_erlaubt', 'zeit_fliege', 'zeit_keine_fliege'] },
    { title: t('Crocodile in the homes'), names: ['ali_erlaubt', 'zeit_ali', 'zeit_keine_ali'] },
  ];
}

/** The 32 settings of the level that is being edited, under plain names. */
export function settingsForm(host: EditorHost, sheetNow: () => Sheet): Form {
  const set = (name: SettingName, value: number): void => {
    const sheet = sheetNow();
    sheet.settings[name].value = value;
    host.change(writeSheet(sheet));
  };
  const fieldFor = (name: SettingName): FormField => {
    const field = settingFields()[name];
    const { value } = sheetNow().settings[name];
    const shown = { label: field.label, value: field.show(value), note: field.note };
    if (field.highest === 1) return { ...shown, step: () => set(name, Number(!value)) };
    const step = (steps: number): void => set(name, stepped(field, value, steps));
    if (Array.isArray(field.step)) {
      const options = field.step.map((each) => ({ label: field.show(each), choose: () => set(name, each) }));
      return { ...shown, step, options };
    }
    const questionFor = field.isTime ? timeQuestion : numberQuestion;
    const question = questionFor(`${field.label} (${name})`, value, field, (typed) => set(name, typed));
    return { ...shown, step, edit: () => host.ask(question) };
  };
  const doorTo = ({ title, names }: Group): FormField => {
    const { show, summarise = show } = settingFields()[names[0]];
    return {
      label: `${title}…`,
      value: summarise(sheetNow().settings[names[0]].value),
      edit: () => host.showForm({ title, fields: () => names.map(fieldFor) }),
    };
  };
  return { title: t('Settings of this level'), fields: () => [...UNGROUPED.map(fieldFor), ...groups().map(doorTo)] };
}
