import { t } from '../../../text/language';
import { numberQuestion, type EditorHost, type Form, type FormField } from '../../editing';
import { SETTING_NAMES, type SettingName } from '../rules/level';
import { settingFields, stepped } from '../format/settings';
import { writeSheet, type Sheet } from '../format/sheet';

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
    const type = (): void =>
      host.ask(numberQuestion(`${field.label} (${name})`, value, field, (typed) => set(name, typed)));
    const isList = Array.isArray(field.step) || field.highest === 1;
    return {
      label: field.label,
      value: field.show(value),
      step: (steps) => set(name, stepped(field, value, steps)),
      edit: isList ? undefined : type,
    };
  };
  return { title: t('Settings of this level'), fields: () => SETTING_NAMES.map(fieldFor) };
}
