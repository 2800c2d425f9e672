import type { Rect } from '../../core/geometry';
import type { HandlingActions } from '../../engine/controls';
import { LANGUAGE_IDS } from '../../storage/language-files';
import { OPTIONS, type OptionName } from '../../storage/settings';
import { named, phrase, t, translated } from '../../text/language';
import { BLACK, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { App } from '../ui/app';
import { Menu, wholeDesktop, type MenuItem } from '../ui/menu';
import { showHandling } from './handling-screen';
import { showKeysMenu } from './keys-menu';
import { nameItems } from './name-items';
import { stepOption } from './switches';

/** The handling has a screen of its own. */
type Listed = Exclude<OptionName, keyof HandlingActions>;

const LABELS: Record<Listed, [label: string, unit?: string]> = {
  keyReleases: [phrase('Key releases')],
  video: [phrase('Graphics card')],
  pictures: [phrase('Pictures')],
  depth: [phrase('Colours')],
  ascii: [phrase('ASCII only')],
  blink: [phrase('Flashing and blinking')],
  banner: [phrase('Banner')],
  sound: [phrase('Sound')],
  music: [phrase('Fanfare, march, title tunes')],
  dropSound: [phrase('Drop sound')],
  language: [phrase('Language')],
  speed: [phrase('Game speed'), '%'],
};

/** Shown below the menu for the setting that is chosen. */
const NOTES: Record<Listed, string> = {
  keyReleases: phrase('Lets you hold keys down, in terminals that report their release.'),
  video: phrase('Imitates an old graphics card. mda is green, and hgc is amber.'),
  pictures: phrase('With auto, you get real pixels if your terminal shows images.'),
  depth: phrase('Choose fewer colours if the pictures look wrong.'),
  ascii: phrase('For fonts that lack blocks and boxes.'),
  blink: phrase('With off, nothing flashes, shakes or blinks, and warnings stand still.'),
  banner: phrase('A line of text scrolls by as you play. F9 switches it too.'),
  sound: phrase('Switches all sounds and music.'),
  music: phrase('The music alone. F7 switches it too.'),
  dropSound: phrase('A sound for each piece that is dropped. F8 switches it too.'),
  language: phrase('With auto, Diskette speaks the language of your system.'),
  speed: phrase('Slower games are for practice, and enter no high-score list.'),
};

const NAMES = Object.keys(LABELS) as Listed[];

const SUBMENUS = [
  { label: phrase('Keys'), note: phrase('Choose your own keys for each game.'), show: showKeysMenu },
  {
    label: phrase('Handling'),
    note: phrase('How fast held keys act, with a Tetris well to try it in.'),
    show: showHandling,
  },
];

function noteFor(app: App, selected: number): string {
  const nameNotes = nameItems(app).map(() => phrase('The name that goes on the high-score lists.'));
  return [...SUBMENUS.map(({ note }) => note), ...nameNotes, ...NAMES.map((name) => NOTES[name])][selected];
}

function drawBackdrop(frame: Frame, note: string): Rect {
  const room = wholeDesktop(frame);
  const style = { fg: WHITE, bg: BLACK };
  frame.fill({ x: 0, y: room.height, width: frame.width, height: 1 }, ' ', style);
  frame.centred(room.height, translated(note), style);
  return room;
}

function isFlag(name: OptionName): name is 'video' | 'pictures' | 'language' | 'ascii' {
  return name === 'video' || name === 'pictures' || name === 'language' || name === 'ascii';
}

/** The value that a flag has given a setting for this start. */
function flagged({ options }: App, name: OptionName): string | undefined {
  const value = isFlag(name) ? options[name] : undefined;
  if (typeof value !== 'boolean') return value;
  return value ? 'on' : 'off';
}

function itemFor(app: App, name: Listed): MenuItem {
  const [label, unit = ''] = LABELS[name];
  const value = flagged(app, name) ?? app.settings.option(name);
  const isLanguage = name === 'language' && LANGUAGE_IDS.includes(value);
  // A language is named in itself, so that whoever has strayed into another finds the way back.
  const shown = isLanguage ? new Intl.DisplayNames(value, { type: 'language' }).of(value)! : named(value) + unit;
  const isPractice = name === 'speed' && value !== OPTIONS.speed[0];
  return {
    label: translated(label),
    detail: isPractice ? t('{speed}, not for the lists', { speed: shown }) : shown,
    change(step) {
      // What the player chooses here wins over the flag.
      if (isFlag(name)) app.options[name] = undefined;
      stepOption(app, name, step, value);
      app.applyVideoSettings();
      app.applyLanguage();
    },
  };
}

export function showSettings(app: App, then?: () => void): void {
  const items = (): MenuItem[] => [
    ...SUBMENUS.map(({ label, show }) => ({ label: translated(label), run: () => show(app) })),
    ...nameItems(app),
    ...NAMES.map((name) => itemFor(app, name)),
  ];
  const leave = (): void => {
    app.close(menu);
    then?.();
  };
  const escape = { text: phrase('Back'), run: leave };
  const backdrop = (frame: Frame, selected: number): Rect => drawBackdrop(frame, noteFor(app, selected));
  const menu = new Menu(app, { title: phrase('Settings'), width: 64, items, backdrop, escape });
  app.push(menu);
}
