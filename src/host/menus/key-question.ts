import { contains, type Rect } from '../../core/geometry';
import type { KeyEvent, MouseEvent } from '../../core/input';
import { fullLabel, type KeySet } from '../../engine/controls';
import { keyLabel } from '../../text/key-names';
import { t, translated } from '../../text/language';
import { shortened, wrapped } from '../../text/width';
import { centredRect, drawBox, drawDesktop } from '../../video/boxes';
import { BLACK, BLUE, DARK_GREY, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Session } from '../session/session';
import type { App } from '../ui/app';
import { barItem } from '../ui/key-bar';
import type { BarItem, Screen } from '../ui/screen';

const PANEL_WIDTH = 39;
/** A key's cap, with the gap to the next. */
const PITCH = { width: 12, height: 3 };
const NO_KEY = '.';

interface Offer {
  value: string;
  title: string;
  keySet: KeySet;
}

function drawKey(frame: Frame, x: number, y: number, name: string, { controls }: KeySet): void {
  const control = controls.find(({ keys }) => keys.includes(name));
  const cap = { x, y, width: PITCH.width - 1, height: 2 };
  const middle = x + cap.width / 2;
  const names = control?.keys.filter((key) => key === name || isOnPad(name, key)) ?? [name];
  const bg = control ? WHITE : DARK_GREY;
  frame.fill(cap, ' ', { fg: BLACK, bg });
  frame.fill({ ...cap, y: y + 2, height: 1 }, '▀', { fg: BLACK });
  frame.centred(y, names.map(keyLabel).join(' '), { fg: BLACK }, middle);
  if (control) frame.centred(y + 1, shortened(fullLabel(control), cap.width), { fg: BLUE }, middle);
}

/** Whether the numeric pad has both on one key. */
function isOnPad(digit: string, other: string): boolean {
  return other === ['', 'end', 'down', 'pagedown', 'left', '', 'right', 'home', 'up', 'pageup'][Number(digit)];
}

function drawOffer(frame: Frame, box: Rect, { title, keySet }: Offer, isChosen: boolean): void {
  const { rows, note } = keySet.picture!;
  const middle = box.x + box.width / 2;
  drawBox(frame, box, '', BLUE, false);
  const heading = isChosen ? { fg: BLACK, bg: YELLOW } : { fg: LIGHT_CYAN };
  frame.centred(box.y, isChosen ? ` ► ${title} ◄ ` : ` ${title} `, heading, middle);
  rows.forEach((row, line) =>
    row.split(' ').forEach((name, column) => {
      if (name === NO_KEY) return;
      drawKey(frame, box.x + 2 + column * PITCH.width, box.y + 2 + line * PITCH.height, name, keySet);
    }),
  );
  wrapped(translated(note), box.width - 4).forEach((text, line) =>
    frame.centred(box.y + box.height - 3 + line, text, { fg: isChosen ? WHITE : GREY }, middle),
  );
}

/** Shows two sets of keys side by side, and lets the player take one. */
class KeyQuestion implements Screen {
  private boxes: Rect[] = [];

  constructor(
    private readonly app: App,
    private readonly offers: Offer[],
    private chosen: number,
    private readonly accept: (value: string) => void,
  ) {}

  bar(): BarItem[] {
    return [{ keys: '←→', text: t('Choose'), key: 'tab' }, barItem('enter', t('Play')), barItem('escape', t('Back'))];
  }

  draw(frame: Frame): void {
    const rows = Math.max(...this.offers.map(({ keySet }) => keySet.picture!.rows.length));
    const both = centredRect(frame, 2 * PANEL_WIDTH + 2, rows * PITCH.height + 5);
    drawDesktop(frame);
    frame.centred(both.y - 2, `  ${t('Which keys would you like?')}  `, { fg: YELLOW, bg: BLUE });
    this.boxes = this.offers.map((_, index) => ({
      ...both,
      x: both.x + index * (PANEL_WIDTH + 2),
      width: PANEL_WIDTH,
    }));
    this.offers.forEach((offer, index) => drawOffer(frame, this.boxes[index], offer, index === this.chosen));
    frame.centred(both.y + both.height + 1, `  ${t('The start screen changes them later.')}  `, { fg: GREY, bg: BLUE });
  }

  key({ name, phase }: KeyEvent): void {
    if (name === 'left' || name === '4') this.chosen = 0;
    else if (name === 'right' || name === '6') this.chosen = 1;
    else if (name === 'tab') this.chosen = 1 - this.chosen;
    else if (name === 'escape') this.app.close(this);
    else if (name === 'enter' && phase === 'press') this.take(this.chosen);
  }

  mouse(event: MouseEvent): void {
    const index = this.boxes.findIndex((box) => contains(box, event));
    if (event.kind === 'down' && index >= 0) this.take(index);
  }

  private take(index: number): void {
    this.app.close(this);
    this.accept(this.offers[index].value);
  }
}

/** Calls back at once, unless the player has never said which keys to use. */
export function withChosenKeys(session: Session, then: () => void): void {
  const { app, module, choices, launch } = session;
  const choice = module.game.choices.find(({ picksKeys, applies }) => picksKeys && (applies?.(choices) ?? true));
  if (!choice || launch.demo || session.hasAnswered(choice.name)) return then();
  const offers = choice.values.map((value): Offer => {
    const keySet = session.keySet({ ...choices, [choice.name]: value });
    return { value, keySet, title: translated(keySet.picture!.title) };
  });
  const accept = (value: string): void => {
    session.choose(choice.name, value);
    then();
  };
  app.push(new KeyQuestion(app, offers, choice.values.indexOf(choices[choice.name]), accept));
}
