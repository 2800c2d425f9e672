import type { KeySet } from '../../engine/controls';
import { shortKeyLabel } from '../../text/key-names';
import { phrase, t, translated } from '../../text/language';
import { barItem, itemsThatFit } from '../ui/key-bar';
import type { BarItem } from '../ui/screen';

/** Single signs stand close together, as in `←↑↓→`, and names apart. */
function joinedKeys(labels: string[]): string {
  return labels.reduce((all, label) => (label.length > 1 && all ? `${all} ${label}` : all + label), '');
}

/** The key bar during a run. `escape` is where Esc leads. */
export function barFor({ hints, controls }: KeySet, escape: string = phrase('Menu')): BarItem[] {
  const mainKeyOf = (id: string): string => shortKeyLabel(controls.find((each) => each.id === id)!.keys[0] ?? '');
  const moves = Object.entries(hints ?? {}).map(([text, ids]) => ({
    text: translated(text),
    keys: joinedKeys(ids.map(mainKeyOf)),
  }));
  const switches = hints ? [] : [barItem('f7', t('Music')), barItem('f8', t('Drop sound')), barItem('f9', t('Banner'))];
  return [
    ...moves,
    barItem('f1', t('Help')),
    ...switches,
    barItem('f10', t('Pause')),
    barItem('escape', translated(escape)),
  ];
}

/** A task's figures take the room of the switches and the pause key, which the help still lists. */
export function barForTask(figures: BarItem[], usual: BarItem[], width: number): BarItem[] {
  const keys = usual.filter(({ key = '' }) => !['f7', 'f8', 'f9', 'f10'].includes(key));
  return itemsThatFit([...figures, ...keys], width);
}
