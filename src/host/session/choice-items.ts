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
  for (const { name, label, values, labels, applies } of module.game.choices.filter(isWanted)) {
    if (applies && !applies(choices)) continue;
    const change = (step: number): void => session.choose(name, cycled(values, choices[name], step));
    const valueLabel = labels?.[choices[name]];
    items.push({
      label: translated(label),
      detail: valueLabel ? translated(valueLabel) : named(choices[name]),
      change,
    });
  }
  return items;
}
