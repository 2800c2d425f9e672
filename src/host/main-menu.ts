import type { GameEntry } from '../games/contract';
import { LANDSCAPES } from '../games/registry';
import { drawDesktop } from '../video/boxes';
import { BLUE, LIGHT_CYAN } from '../video/colour';
import type { Frame } from '../video/frame';
import { drawLogo } from '../video/logo';
import type { App } from './app';
import { goBack } from './dialogs';
import type { Launch } from './session';
import { Menu, type MenuItem } from './menu';

/** The desktop with a logo and a line beneath it. */
export function drawTitle(frame: Frame, title: string, subtitle: string): void {
  drawDesktop(frame);
  frame.fill({ x: 0, y: 0, width: frame.width, height: 7 }, ' ', { fg: BLUE });
  drawLogo(frame, 1, title);
  frame.centred(5, subtitle, { fg: LIGHT_CYAN });
}

function openGame(app: App, entry: GameEntry, launch: Launch): void {
  (require('./session') as typeof import('./session')).withSession(app, entry, launch, (session) => session.open());
}

const IDLE_MS = 40_000;

export class MainMenu extends Menu {
  /** There is one demo after each time that someone has been at the keys. Then the menu rests. */
  private idle = { inputs: -1, demoAt: Infinity };

  constructor(
    app: App,
    private readonly games: GameEntry[],
    launch: Launch,
  ) {
    const quit = (): void => app.exit({ code: 0 });
    const view = (): void => (require('./viewer-screen') as typeof import('./viewer-screen')).openViewer(app, launch);
    const items: MenuItem[] = [
      ...games.map((entry) => ({ label: entry.title, detail: entry.blurb, run: () => openGame(app, entry, launch) })),
      ...(games.some(({ levels }) => levels === LANDSCAPES)
        ? [{ label: 'Map viewer', detail: "Clonk's landscape generator", run: view }]
        : []),
      {
        label: 'Settings',
        detail: 'Keys, screen, sound, speed',
        run: () => (require('./settings-menu') as typeof import('./settings-menu')).showSettings(app),
      },
      { label: 'Quit', run: quit },
    ];
    super(app, {
      title: 'A:\\GAMES',
      width: 64,
      items: () => items,
      backdrop: {
        draw: (frame) => drawTitle(frame, 'Diskette', 'Old German games, back from their manuals'),
        top: 8,
        bottom: 21,
      },
      escape: { text: 'Quit', run: () => goBack(app, this) },
    });
  }

  update(now: number): number | undefined {
    if (this.idle.inputs !== this.app.inputs) this.idle = { inputs: this.app.inputs, demoAt: now + IDLE_MS };
    if (now < this.idle.demoAt) return this.idle.demoAt;
    this.idle.demoAt = Infinity;
    (require('./demo') as typeof import('./demo')).showShortDemo(this.app, this.games);
    return undefined;
  }
}
