import { keyLabel } from '../core/input';
import { wrap } from '../core/numbers';
import { shortened } from '../core/text';
import { BLUE, LIGHT_CYAN, WHITE } from '../video/colour';
import type { Frame } from '../video/frame';
import { drawErrorStrip } from './notices';
import { HELP_KEYS } from './help';
import { drawTitle } from './main-menu';
import { Menu, cycled, type MenuItem } from './menu';
import { showScores } from './score-screen';
import type { Session } from './session';

function items(session: Session): MenuItem[] {
  const { choices, module, startLevels, shelf, furthestLevel } = session;
  return [
    { label: session.launch.demo ? 'Start the demo' : 'Start', run: () => session.play() },
    ...(furthestLevel > 1
      ? [
          {
            label: `Go on at level ${furthestLevel}`,
            run: () => {
              session.level = furthestLevel;
              session.play();
            },
          },
        ]
      : []),
    ...(shelf && shelf.packs.length > 1
      ? [
          {
            label: session.entry.packLabel ?? 'Levels',
            detail: shelf.pack.name,
            change: (step: number) => session.choosePack(wrap(shelf.index + step, shelf.packs.length)),
          },
        ]
      : []),
    {
      label: 'Level',
      detail: String(session.level),
      change: (step) => (session.level = cycled(startLevels, session.level, step)),
    },
    ...module.game.choices
      .filter(({ applies }) => applies?.(choices) ?? true)
      .map(({ name, label, values, labels }) => ({
        label,
        detail: labels?.[choices[name]] ?? choices[name],
        change: (step: number) => session.choose(name, cycled(values, choices[name], step)),
      })),
    ...(module.saves ? [{ label: 'Load a game', run: () => session.saves().showLoadMenu(session) }] : []),
    ...(session.entry.editor
      ? [
          {
            label: 'Level editor',
            run: () => (require('./editor-menu') as typeof import('./editor-menu')).showEditorMenu(session),
          },
        ]
      : []),
    { label: 'High scores', run: () => showScores(session, session.scores.read()) },
  ];
}

function drawBackdrop(frame: Frame, session: Session): void {
  drawTitle(frame, session.entry.title, session.entry.credit);
  const keys = session
    .keySet()
    .controls.slice(0, 5)
    .map(({ keys, label }) => `${keyLabel(keys[0] ?? '(no key)')} ${label}`);
  frame.fill({ x: 0, y: 22, width: frame.width, height: 1 }, ' ', { fg: WHITE, bg: BLUE });
  frame.centred(22, shortened(keys.join('   '), frame.width), { fg: WHITE });
  const { shelf, launch } = session;
  if (shelf?.source.path) {
    const { name, reports } = shelf.pack;
    frame.centred(6, `${shortened(name, 24)}: read as ${reports[0].encoding} (--encoding changes that)`, {
      fg: LIGHT_CYAN,
    });
  }
  if (shelf && launch.watch) drawErrorStrip(frame, shelf.errors);
}

export class StartScreen extends Menu {
  constructor(session: Session) {
    super(session.app, {
      title: session.entry.title,
      width: 50,
      items: () => items(session),
      enter: () => session.play(),
      backdrop: { draw: (frame) => drawBackdrop(frame, session), top: 8, bottom: 20 },
      shortcuts: [{ keys: HELP_KEYS, text: 'Help', run: () => session.showHelp() }],
      closed: () => session.shelf?.close(),
    });
  }
}
