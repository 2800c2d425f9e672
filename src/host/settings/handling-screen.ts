import type { Point } from '../../core/geometry';
import type { KeyEvent } from '../../core/input';
import { clamp, wrap } from '../../core/numbers';
import type { HandlingActions, KeySet } from '../../engine/controls';
import { answerChoices, newSetup, type GameState } from '../../engine/game';
import { Run, type ActionSource } from '../../engine/run';
import type { GameModule } from '../../games/contract';
import { GAMES } from '../../games/registry';
import type { View } from '../../games/view';
import { OPTIONS } from '../../storage/settings';
import { phrase, t, translated } from '../../text/language';
import { wrapped } from '../../text/width';
import { drawBox } from '../../video/boxes';
import { BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { Bindings, keyFinder } from '../input/bindings';
import { Keyboard, keyboardOptions } from '../input/keyboard';
import type { App } from '../ui/app';
import { Clock, type Clocked } from '../ui/clock';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';

interface Setting {
  name: keyof HandlingActions;
  label: string;
  /** What 0 ms is called. */
  none?: string;
  note: string;
}

const SETTINGS: Setting[] = [
  {
    name: 'repeatDelay',
    label: phrase('Repeat delay (DAS)'),
    note: phrase('How long a held key waits before it shifts a piece again.'),
  },
  {
    name: 'repeatInterval',
    label: phrase('Repeat every (ARR)'),
    none: phrase('instant'),
    note: phrase('How fast a held key then shifts the piece.'),
  },
  {
    name: 'softDrop',
    label: phrase('Soft drop, per row'),
    none: phrase('instant'),
    note: phrase('How fast a piece sinks while you hold the key.'),
  },
  {
    name: 'dropGuard',
    label: phrase('Hard drop guard'),
    none: phrase('off'),
    note: phrase('For this long after a piece locks by itself, no hard drop counts.'),
  },
];
const CHOOSING_KEYS: Record<string, number> = { tab: 1, 'shift+tab': -1 };
const CHANGING_KEYS: Record<string, number> = { '+': 1, '=': 1, pageup: 1, '-': -1, pagedown: -1 };
const BOX = { width: 28, height: 17 };

/** The settings for held keys, beside a well in which each change can be felt at once. Nothing of it is kept. */
class HandlingScreen implements Screen, Clocked {
  shown: Run;
  readonly canStep = true;
  private selected = 0;
  private keyboard!: Keyboard;
  private view: View<GameState>;
  private readonly clock = new Clock(this, () => this.app.now());
  private readonly keysFor: ReturnType<typeof keyFinder>;

  constructor(
    private readonly app: App,
    private readonly module: GameModule,
    private readonly keySet: KeySet,
  ) {
    this.keysFor = keyFinder(keySet.controls);
    this.view = module.createView();
    this.shown = this.newRun(1);
    this.useSettings();
  }

  bar(): BarItem[] {
    return [
      barItem('tab', t('Choose')),
      barItem('-', t('Less')),
      barItem('+', t('More')),
      barItem('escape', t('Back')),
    ];
  }

  step(keyboard?: ActionSource): boolean {
    if (this.shown.isOver) {
      this.shown = this.newRun(this.shown.setup.seed + 1);
      this.view = this.module.createView();
      this.useSettings();
    }
    return this.shown.step(keyboard ? [keyboard] : []);
  }

  update(now: number): number | undefined {
    const wake = this.clock.advance(now, this.keyboard);
    for (const sound of new Set(this.shown.takeSounds())) this.app.play(sound);
    return wake;
  }

  draw(frame: Frame): void {
    const { state, setup, ticks } = this.shown;
    this.view.draw(state, frame, { setup, ticks, keysFor: this.keysFor, needsSideArea: true });
    const side = this.view.sideArea!;
    const box = { x: Math.max(0, side.x + side.width - BOX.width), y: side.y + side.height - BOX.height, ...BOX };
    drawBox(frame, box, t('Handling'), BLUE, false);
    SETTINGS.forEach((setting, index) => this.drawSetting(frame, { x: box.x + 2, y: box.y + 1 + 2 * index }, setting));
    const chosen = SETTINGS[this.selected];
    const isLimited = !this.app.keysAreHeld && chosen.name !== 'dropGuard';
    const note = isLimited
      ? t('This terminal reports no key releases, so your system sets the repeat. Only "instant" changes it.')
      : translated(chosen.note);
    wrapped(note, BOX.width - 4).forEach((line, index) =>
      frame.text(box.x + 2, box.y + 10 + index, line, { fg: YELLOW }),
    );
  }

  isGameKey(name: string): boolean {
    return this.keyboard.controlFor(name) !== undefined;
  }

  key({ name, phase }: KeyEvent): void {
    if (name === 'escape') this.app.close(this);
    else if (this.isGameKey(name)) this.keyboard.press(name, phase === 'repeat');
    else if (name in CHOOSING_KEYS) this.selected = wrap(this.selected + CHOOSING_KEYS[name], SETTINGS.length);
    else if (name in CHANGING_KEYS) {
      this.change(SETTINGS[this.selected].name, CHANGING_KEYS[name]);
      this.keyboard.releaseAll();
      this.useSettings();
    }
  }

  release(name: string): void {
    this.keyboard.release(name);
  }

  blurred(): void {
    this.keyboard.releaseAll();
  }

  private change(name: Setting['name'], step: number): void {
    const { settings } = this.app;
    const values = OPTIONS[name].toSorted((a, b) => Number(a) - Number(b));
    const value = values[clamp(values.indexOf(settings.option(name)) + step, 0, values.length - 1)];
    settings.update(({ options }) => (options[name] = value));
  }

  private drawSetting(frame: Frame, { x, y }: Point, setting: Setting): void {
    const { name, label, none } = setting;
    const ms = this.app.settings.option(name);
    const value = ms === '0' && none ? translated(none) : `${ms} ms`;
    const isChosen = setting === SETTINGS[this.selected];
    frame.text(x, y, translated(label), { fg: LIGHT_CYAN });
    frame.text(
      x + 2,
      y + 1,
      isChosen ? ` - ${value} + ` : `   ${value}`,
      isChosen ? { fg: BLACK, bg: GREY } : { fg: WHITE },
    );
  }

  private newRun(seed: number): Run {
    const { game, handlingTrial } = this.module;
    return new Run(game, newSetup(game, { seed, choices: answerChoices(game, handlingTrial!) }));
  }

  private useSettings(): void {
    this.keyboard = new Keyboard(this.keySet, keyboardOptions(this.app), (action) => this.shown.act(action));
  }
}

export function showHandling(app: App): void {
  const entry = GAMES.find((each) => each.load().handlingTrial)!;
  const module = entry.load();
  const name = module.keySetFor!(module.handlingTrial!);
  const standard = module.keySets.find((keySet) => keySet.name === name)!;
  app.push(new HandlingScreen(app, module, new Bindings(app.settings, entry.id, standard).keySet));
}
