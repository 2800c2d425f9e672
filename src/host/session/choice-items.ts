import { cycled, wrap } from '../../core/numbers';
import type { Choice } from '../../engine/game';
import { named, phrase, t, translated } from '../../text/language';
import { ask } from '../ui/dialogs';
import { wholeDesktop, type MenuItem } from '../ui/menu';
import type { Session } from './session';

/** The levels, and those of the game's choices that are wanted and matter. */
export function choiceItems(session: Session, isWanted: (choice: Choice) => boolean = () => true): MenuItem[] {
  const { choices, module, packList, entry } = session;
  const items: MenuItem[] = [];
  const playsFiles = packList !== undefined && !module.game.startLevels?.(choices);
  if (playsFiles && packList.packs.length > 1) {
    const change = (step: number): void => session.choosePack(wrap(packList.index + step, packList.packs.length));
    items.push({ label: translated(entry.packLabel ?? phrase('Levels')), detail: named(packList.pack.name), change });
  }
  if (session.startLevels.length > 1 || playsFiles)
    items.push({
      label: t('Level'),
      detail: String(session.level),
      change: (step) => (session.level = cycled(session.startLevels, session.level, step)),
    });
  const matters = ({ applies }: Choice): boolean => !applies || applies(choices);
  const wanted = module.game.choices.filter(isWanted).filter(matters);
  return [...items, ...wanted.map((choice) => choiceItem(session, choice))];
}

function valueLabel({ labels }: Choice, value: string): string {
  return labels?.[value] ? translated(labels[value]) : named(value);
}

/** Lists the values of a choice that has a line about each. */
export function showValues(session: Session, choice: Choice, chosen?: () => void): void {
  const { name, label, values, blurbs } = choice;
  const items = values.map((value) => ({
    label: valueLabel(choice, value),
    detail: translated(blurbs![value]),
    run() {
      session.choose(name, value);
      chosen?.();
    },
  }));
  const options = { title: label, width: 78, backdrop: wholeDesktop };
  const list = ask(session.app, options, [...items, { label: t('Back') }], items.length);
  list.selected = values.indexOf(session.choices[name]);
}

export function choiceItem(session: Session, choice: Choice): MenuItem {
  const { name, label, values, blurbs } = choice;
  const value = session.choices[name];
  return {
    label: translated(label),
    detail: valueLabel(choice, value),
    change: (step) => session.choose(name, cycled(values, value, step)),
    showValues: blurbs && (() => showValues(session, choice)),
  };
}
