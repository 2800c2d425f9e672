import { keyLabel } from '../../core/input';
import { cycled, wrap } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { shortened } from '../../text/width';
import { BLUE, LIGHT_CYAN, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { App } from '../app';
import { showEditorMenu } from '../editor/editor-menu';
import { Launcher } from '../play/launcher';
import { showLoadMenu } from '../play/saves';
import { withSession, type Launch, type Session } from '../play/session';
import { showScores } from '../scores/score-screen';
import { HELP_KEYS } from '../ui/help';
import { Menu, type MenuItem } from '../ui/menu';
import { drawErrorStrip } from '../ui/notices';
import { drawTitle } from '../ui/title';

function startItems(launcher: Launcher): MenuItem[] {
  const { session } = launcher;
  const { furthestLevel } = session;
  const goOn = (): void => {
    session.level = furthestLevel;
    launcher.play();
  };
  const items = [{ label: session.launch.demo ? 'Start the demo' : 'Start', run: () => launcher.play() }];
  if (furthestLevel > 1) items.push({ label: `Go on at level ${furthestLevel}`, run: goOn });
  return items;
}

function choiceItems(session: Session): MenuItem[] {
  const { choices, module, packList, entry } = session;
  const items: MenuItem[] = [];
  if (packList && packList.packs.length > 1) {
    const change = (step: number): void => session.choosePack(wrap(packList.index + step, packList.packs.length));
    items.push({ label: entry.packLabel ?? 'Levels', detail: packList.pack.name, change });
  }
  items.push({
    label: 'Level',
    detail: String(session.level),
    change: (step) => (session.level = cycled(session.startLevels, session.level, step)),
  });
  for (const { name, label, values, labels, applies } of module.game.choices) {
    if (applies && !applies(choices)) continue;
    const change = (step: number): void => session.choose(name, cycled(values, choices[name], step));
    items.push({ label, detail: labels?.[choices[name]] ?? choices[name], change });
  }
  return items;
}

function furtherItems(launcher: Launcher): MenuItem[] {
  const { session } = launcher;
  const items: MenuItem[] = [];
  if (session.module.saves)
    items.push({ label: 'Load a game', run: () => showLoadMenu(session, (setup) => launcher.play(setup)) });
  if (session.entry.editor) items.push({ label: 'Level editor', run: () => showEditorMenu(session) });
  items.push({ label: 'High scores', run: () => showScores(session, session.scores.read()) });
  return items;
}

function drawBackdrop(frame: Frame, session: Session): void {
  drawTitle(frame, session.entry.title, session.entry.credit);
  const keys = session
    .keySet()
    .controls.slice(0, 5)
    .map(({ keys, label }) => `${keyLabel(keys[0] ?? '(no key)')} ${label}`);
  frame.fill({ x: 0, y: 22, width: frame.width, height: 1 }, ' ', { fg: WHITE, bg: BLUE });
  frame.centred(22, shortened(keys.join('   '), frame.width), { fg: WHITE });
  const { packList, launch } = session;
  if (packList?.source.path) {
    const { name, reports } = packList.pack;
    frame.centred(6, `${shortened(name, 24)}: read as ${reports[0].encoding} (--encoding changes that)`, {
      fg: LIGHT_CYAN,
    });
  }
  if (packList && launch.watch) drawErrorStrip(frame, packList.errors);
}

export class StartScreen extends Menu {
  constructor(launcher: Launcher) {
    const { session } = launcher;
    super(session.app, {
      title: session.entry.title,
      width: 50,
      items: () => [...startItems(launcher), ...choiceItems(session), ...furtherItems(launcher)],
      enter: () => launcher.play(),
      backdrop: { draw: (frame) => drawBackdrop(frame, session), top: 8, bottom: 20 },
      shortcuts: [{ keys: HELP_KEYS, text: 'Help', run: () => session.showHelp() }],
      closed: () => session.packList?.close(),
    });
  }
}

/** Puts up a game's start screen and, if the command line asked for it, a run on top. */
export function openSession(session: Session): Launcher {
  const { app, launch } = session;
  const launcher = new Launcher(session);
  app.push(new StartScreen(launcher));
  if (launch.watch) launcher.watchLevels();
  if (launch.skipStartScreen || launch.demo) launcher.play();
  return launcher;
}

export function openGame(app: App, entry: GameEntry, launch: Launch): void {
  withSession(app, entry, launch, openSession);
}
