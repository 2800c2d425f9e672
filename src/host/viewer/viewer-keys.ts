import { sum } from '../../core/numbers';
import { phrase, t, translated } from '../../text/language';
import { textWidth } from '../../text/width';
import type { App } from '../ui/app';
import { showHelp, type KeyRow } from '../ui/help';
import { barItem } from '../ui/key-bar';
import type { BarItem } from '../ui/screen';

const KEYS: KeyRow[] = [
  [phrase('←↑↓→ Click'), phrase('Move the cursor')],
  [phrase('WASD Drag'), phrase('Pan')],
  [phrase('+ - Wheel'), phrase('Zoom')],
  ['0', phrase('Fit the window')],
  ['N P', phrase('Next, previous variant')],
  ['V', phrase('View many variants')],
  ['M', phrase('Choose a map')],
  ['L', phrase('Legend on, off')],
  ['T', phrase('Textures, underground')],
  ['H', phrase('Mark the layer')],
  ['E', phrase('Edit the layer')],
  ['X', phrase('Export')],
  ['G', phrase('Play Digger here')],
];
const HELP = phrase(
  "Shows what Clonk's map generator makes of a scenario. The line below the map tells the material between the cursor's arrows, and which layer painted it. T shows each texture as a weave, where the colours allow it, and marks whatever is not underground. For your own maps, run: diskette landscape FOLDER --watch",
);
const AUTHORS_HELP = phrase(
  'H marks all that the layer under the cursor paints: solid where it shows, and striped where later layers cover it. E opens the editor that VISUAL or EDITOR names at the line of that layer, or at the first error.',
);
/** In the order in which they leave a bar that is too long. */
const DISPENSABLE = ['+', 't', 'n'];

export function showViewerHelp(app: App): void {
  showHelp(app, t('Map viewer'), [HELP, AUTHORS_HELP].map(translated), { [t('Keys')]: KEYS });
}

export function viewerBar(width: number): BarItem[] {
  const all = [
    barItem('n', t('Variant')),
    barItem('v', t('Sheet')),
    barItem('m', t('Map')),
    { keys: '+-', key: '+', text: t('Zoom') },
    barItem('t', t('Textures')),
    barItem('h', t('Mark')),
    barItem('e', t('Edit')),
    barItem('x', t('Export')),
    barItem('g', t('Dig')),
    barItem('f1', t('Help')),
    barItem('escape', t('Back')),
  ];
  const fits = (items: BarItem[]): boolean =>
    sum(items.map(({ keys, text }) => textWidth(`${keys} ${text} `))) <= width;
  return DISPENSABLE.reduce((items, spare) => (fits(items) ? items : items.filter(({ key }) => key !== spare)), all);
}
