import type { GameEntry } from '../../games/contract';
import { LANDSCAPES } from '../../games/registry';
import type { App } from '../app';
import type { Launch } from '../play/session';
import { goBack } from '../ui/go-back';
import { Menu, type MenuItem } from '../ui/menu';
import { drawTitle } from '../ui/title';
import { showSettings } from './settings-menu';

// The menu is the first thing that a user sees, so it loads what lies behind its entries only when one is chosen.
function startGame(app: App, entry: GameEntry, launch: Launch): void {
  (require('./start-screen') as typeof import('./start-screen')).openGame(app, entry, launch);
}

const IDLE_MS = 40_000;

export class MainMenu extends Menu {
  /** There is one demo after each time that someone has been at the keys. Then the menu rests. */
  private idle = { inputs: -1, demoAt: Infinity };

  constructor(
    private readonly app: App,
    private readonly games: GameEntry[],
    launch: Launch,
  ) {
    const quit = (): void => app.exit({ code: 0 });
    const view = (): void =>
      (require('../viewer/viewer-screen') as typeof import('../viewer/viewer-screen')).openViewer(app, launch);
    const items: MenuItem[] = [
      ...games.map((entry) => ({
        label: entry.title,
        detail: entry.blurb,
        run: () => startGame(app, entry, launch),
      })),
      ...(games.some(({ levels }) => levels === LANDSCAPES)
        ? [{ label: 'Map viewer', detail: "Clonk's landscape generator", run: view }]
        : []),
      {
        label: 'Settings',
        detail: 'Keys, screen, sound, speed',
        run: () => showSettings(app),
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
    (require('../play/demo') as typeof import('../play/demo')).showShortDemo(this.app, this.games);
    return undefined;
  }
}
