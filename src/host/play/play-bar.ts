import { keyLabel } from '../../core/input';
import type { KeySet } from '../../engine/controls';
import { barItem } from '../ui/key-bar';
import type { BarItem } from '../ui/screen';

/** Single signs stand close together, as in `←↑↓→`, and names apart. */
function joinedKeys(labels: string[]): string {
  return labels.reduce((all, label) => (label.length > 1 && all ? `${all} ${label}` : all + label), '');
}

/** The key bar during a run. `escape` is where Esc leads. */
export function barFor({ hints, controls }: KeySet, escape = 'Menu'): BarItem[] {
  const mainKeyOf = (id: string): string => keyLabel(controls.find((each) => each.id === id)!.keys[0] ?? '');
  const moves = Object.entries(hints ?? {}).map(([text, ids]) => ({ text, keys: joinedKeys(ids.map(mainKeyOf)) }));
  const switches = hints ? [] : [barItem('f7', 'Music'), barItem('f8', 'Drop sound'), barItem('f9', 'Banner')];
  return [...moves, barItem('f1', 'Help'), ...switches, barItem('f10', 'Pause'), barItem('escape', escape)];
}
