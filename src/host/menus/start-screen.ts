import type { Rect } from '../../core/geometry';
import type { KeySet } from '../../engine/controls';
import type { Choice } from '../../engine/game';
import type { GameEntry } from '../../games/contract';
import type { LandscapeMap } from '../../landscape/scenario/map';
import { UnfinishedRuns, type UnfinishedRun } from '../../storage/runs/unfinished';
import { cleanName } from '../../storage/score-lists';
import { keyLabel } from '../../text/key-names';
import { phrase, t, translated } from '../../text/language';
import { shortened, textWidth } from '../../text/width';
import { BLUE, LIGHT_CYAN, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { Launcher } from '../play/launcher';
import { showScores } from '../scores/score-screen';
import { choiceItems, showValues } from '../session/choice-items';
import type { LastGame } from '../session/last-game';
import { showLoadMenu } from '../session/saves';
import { withSession, type Launch, type Session } from '../session/session';
import type { App } from '../ui/app';
import { ask } from '../ui/dialogs';
import { HELP_KEYS } from '../ui/help';
import { Menu, type MenuItem } from '../ui/menu';
import { drawErrorStrip } from '../ui/notices';
import { CoverPicture, drawTitle } from '../ui/title';
import { withChosenKeys } from './key-question';
import { medalLines } from './medal-lines';

/** A new run takes the place of an unfinished one, so that is asked about first. */
function askBeforeNewRun(launcher: Launcher, play: () => void): void {
  const { app, entry, launch, packList } = launcher.session;
  const unfinished = new UnfinishedRuns(app.options.replaysFolder);
  const left = unfinished.latest(entry.id);
  if (!left || launch.demo || launch.watch || packList?.playable === false) return play();
  const startAnew = (): void => {
    unfinished.giveUp(entry.id);
    play();
  };
  const items = [
    { label: t('Go on with it'), run: () => launcher.goOn(left) },
    { label: t('Give it up, and start anew'), run: startAnew },
    { label: t('Back') },
  ];
  const text = t('You have an unfinished run of {title}.', { title: entry.title });
  ask(app, { title: t('Start anew?'), text, width: 56 }, items, 2);
}

function start(launcher: Launcher): void {
  withChosenKeys(launcher.session, () => askBeforeNewRun(launcher, () => launcher.play()));
}

function hasScenarios({ entry, packList }: Session): boolean {
  return entry.playsMaps === true && packList!.packs.length > 1;
}

function chooseScenario(launcher: Launcher): void {
  const { session } = launcher;
  const { app, packList } = session;
  const choose = (index: number, map: LandscapeMap): void => {
    session.choosePack(index);
    session.level = map.index + 1;
    start(launcher);
  };
  const { showMapList } = require('../viewer/map-list') as typeof import('../viewer/map-list');
  showMapList(app, {
    packs: packList!.packs,
    seed: session.fixedSeed() ?? 1,
    current: packList!.pack.levels.at(-1) as LandscapeMap,
    choose,
  });
}

function startItems(launcher: Launcher): MenuItem[] {
  const { session } = launcher;
  const { furthestLevel } = session;
  const goOn = (): void => {
    session.level = furthestLevel;
    start(launcher);
  };
  const items = [{ label: session.launch.demo ? t('Start the demo') : t('Start'), run: () => start(launcher) }];
  const left = new UnfinishedRuns(session.app.options.replaysFolder).latest(session.entry.id);
  if (left && !session.launch.demo)
    items.push({ label: t('Go on with your last run'), run: () => launcher.goOn(left) });
  if (hasScenarios(session)) items.push({ label: t('Choose a scenario'), run: () => chooseScenario(launcher) });
  if (furthestLevel > 1) items.push({ label: t('Go on at level {level}', { level: furthestLevel }), run: goOn });
  return items;
}

function showListsOf(session: Session): void {
  const { app, entry, module, scores, packList } = session;
  const [chosen] = packList?.playable === false ? [] : module.marking.lists(session.setup());
  showScores(app, entry, scores.read(), { list: chosen?.list, packs: packList?.packs });
}

function furtherItems(launcher: Launcher): MenuItem[] {
  const { session } = launcher;
  const items: MenuItem[] = [];
  const edit = (): void =>
    (require('../editor/editor-menu') as typeof import('../editor/editor-menu')).showEditorMenu(session);
  const host = (): void =>
    (require('../network/together-menu') as typeof import('../network/together-menu')).hostFromMenu(session);
  if (session.module.together) items.push({ label: t('Host a network game'), run: host });
  if (session.module.saves)
    items.push({
      label: t('Load a game'),
      run: () => showLoadMenu(session, (setup) => askBeforeNewRun(launcher, () => launcher.play(setup))),
    });
  if (session.entry.editor) items.push({ label: t('Level editor'), run: edit });
  items.push({ label: t('High scores'), run: () => showListsOf(session) });
  return items;
}

/** The main keys, as one line for each player who has any. */
function keyLines({ module, choices }: Session, { controls }: KeySet): string[] {
  const botSeat = module.botPartner?.(choices)?.seat;
  const seats = [...new Set(controls.map(({ action }) => action.seat))];
  return seats.map((seat) => {
    const own = controls.filter(({ action, owner }) => action.seat === seat && (seats.length === 1 || owner));
    const keys = own
      .slice(0, 5)
      .map(({ keys, label }) => `${translated(label)} ${keys[0] ? keyLabel(keys[0]) : t('(no key)')}`);
    const text = seat === botSeat ? t('the computer') : keys.join(keys.join('').length > 56 ? '  ' : '   ');
    return seats.length > 1 ? `${t('Player {number}', { number: seat + 1 })}:   ${text}` : text;
  });
}

function modeChoice({ module }: Session): Choice | undefined {
  return module.game.choices.find(({ blurbs }) => blurbs);
}

function drawBackdrop(frame: Frame, session: Session, picture: CoverPicture): Rect {
  const { entry, packList, launch } = session;
  const lines = keyLines(session, session.keySet());
  if (packList?.source.path) {
    const { name, reports } = packList.pack;
    lines.unshift(
      t('{name}: character set {encoding} (change: --encoding)', {
        name: shortened(name, 24),
        encoding: reports[0].encoding,
      }),
    );
  }
  const mode = modeChoice(session);
  const footer = lines.length + (mode ? 1 : 0);
  const layout = drawTitle(frame, entry.title, translated(entry.credit), frame.width >= 120 ? 46 : 42, footer);
  const top = frame.height - 1 - lines.length;
  const left = Math.max(0, (frame.width - Math.max(...lines.map(textWidth))) >> 1);
  picture.drawBoxed(frame, layout.picture, entry, medalLines(session, layout.picture.width - 2));
  frame.fill({ x: 0, y: frame.height - 1 - footer, width: frame.width, height: footer }, ' ', { fg: WHITE, bg: BLUE });
  if (mode) frame.centred(top - 1, translated(mode.blurbs![session.choices[mode.name]]), { fg: LIGHT_CYAN });
  lines.forEach((line, index) => frame.text(left, top + index, shortened(line, frame.width), { fg: WHITE }));
  if (packList && launch.watch) drawErrorStrip(frame, packList.errors);
  return layout.list;
}

export class StartScreen extends Menu {
  constructor(launcher: Launcher) {
    const { session } = launcher;
    const picture = new CoverPicture();
    const mode = modeChoice(session);
    // After the list the cursor is on "Start", so that the next Enter plays.
    const showModes = (): void => showValues(session, mode!, () => (this.selected = 0));
    const choices = (): MenuItem[] =>
      choiceItems(session).map((item) => (item.showValues ? { ...item, showValues: showModes } : item));
    super(session.app, {
      title: session.entry.title,
      items: () => [...startItems(launcher), ...choices(), ...furtherItems(launcher)],
      enter: () => start(launcher),
      backdrop: (frame) => drawBackdrop(frame, session, picture),
      shortcuts: [
        ...(mode ? [{ keys: ['m'], text: phrase('Modes'), run: showModes }] : []),
        { keys: HELP_KEYS, text: phrase('Help'), run: () => session.showHelp() },
      ],
      closed() {
        session.app.stopSound();
        session.packList?.close();
      },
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
  else {
    app.play(session.module.titleTune);
    if (hasScenarios(session) && launch.level === undefined) chooseScenario(launcher);
  }
  return launcher;
}

/** Puts up the game's start screen, and on top of it the run that was left. */
export function continueSession(session: Session, left: UnfinishedRun): void {
  const launcher = new Launcher(session);
  session.app.push(new StartScreen(launcher));
  launcher.goOn(left);
}

export function continueGame(app: App, entry: GameEntry, launch: Launch, left: UnfinishedRun): void {
  withSession(app, entry, launch, (session) => continueSession(session, left));
}

type Wish = Pick<LastGame, 'choices' | 'source' | 'pack' | 'level'>;

/** If the levels are gone, the start screen offers those that there are. */
function openAt(app: App, entry: GameEntry, launch: Launch, wish: Wish, begin: (launcher: Launcher) => void): void {
  const { choices, source, level } = wish;
  withSession(app, entry, { ...launch, choices, source: { ...launch.source, ...source } }, (session) => {
    const launcher = new Launcher(session);
    app.push(new StartScreen(launcher));
    if (launch.watch) launcher.watchLevels();
    if (wish.pack) {
      const pack = session.packList?.packs.findIndex(({ name }) => cleanName(name) === wish.pack) ?? -1;
      if (pack < 0) return app.tell(entry.title, [t('The levels "{name}" are no longer there.', { name: wish.pack })]);
      session.choosePack(pack);
    }
    session.level = level;
    session.keepLevelInRange();
    begin(launcher);
  });
}

/** Starts a run like the last one. */
export function repeatGame(app: App, entry: GameEntry, launch: Launch, last: LastGame): void {
  openAt(app, entry, launch, last, (launcher) => launcher.play());
}

/** Starts a run on our own levels, as "Start" would. A seed or levels from the command line could not win its medal. */
export function playForMedal(app: App, entry: GameEntry, { record }: Launch, wish: Omit<Wish, 'source'>): void {
  openAt(app, entry, { record }, { ...wish, source: {} }, start);
}

export function openGame(app: App, entry: GameEntry, launch: Launch): void {
  withSession(app, entry, launch, openSession);
}
