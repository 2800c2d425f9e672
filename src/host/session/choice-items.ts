import { cycled, wrap } from '../../core/numbers';
import type { Choice } from '../../engine/game';
import { named, phrase, t, translated } from '../../text/language';
import type { MenuItem } from '../ui/menu';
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

export function choiceItem(session: Session, { name, label, values, labels }: Choice): MenuItem {
  const value = session.choices[name];
  const valueLabel = labels?.[value];
  return {
    label: translated(label),
    detail: valueLabel ? translated(valueLabel) : named(value),
    change: (step) => session.choose(name, cycled(values, value, step)),
  };
}
