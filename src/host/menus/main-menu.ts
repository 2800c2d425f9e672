import type { Rect } from '../../core/geometry';
import type { GameEntry } from '../../games/contract';
import { UnfinishedRuns } from '../../storage/runs/unfinished';
import { phrase, t, translated } from '../../text/language';
import { shortened } from '../../text/width';
import { WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { BRONZE, GAP, GOLD, SILVER, chip, medalName, type Span } from '../../video/medals';
import { MedalCase } from '../scores/medal-case';
import { scoreFilesOf } from '../scores/score-files';
import { shownScore } from '../scores/shown-score';
import type { Launch } from '../session/session';
import type { App } from '../ui/app';
import { goBack } from '../ui/go-back';
import { Menu, type MenuItem } from '../ui/menu';
import { CoverPicture, drawTitle } from '../ui/title';

const IDLE_MS = 40_000;

/** An entry of the menu, and what is shown beside the list while it is chosen. */
interface Entry extends MenuItem {
  blurb: string;
  game?: GameEntry;
}

// The menu is the first thing that a user sees, so it loads what lies behind its entries only when one is chosen.
function entriesFor(app: App, games: GameEntry[], launch: Launch): Entry[] {
  const open = (game: GameEntry): void =>
    (require('./start-screen') as typeof import('./start-screen')).openGame(app, game, launch);
  const view = (): void =>
    (require('../viewer/viewer-screen') as typeof import('../viewer/viewer-screen')).openViewer(app, launch);
  const demo = (): void => (require('../play/demo') as typeof import('../play/demo')).showAllDemos(app, games, launch);
  const together = (): void =>
    (require('../network/together-menu') as typeof import('../network/together-menu')).showTogetherMenu(
      app,
      games,
      launch,
    );
  const scores = (): void =>
    (require('../scores/score-screen') as typeof import('../scores/score-screen')).showScoreMenu(app, games);
  const hasMaps = games.some(({ playsMaps }) => playsMaps);
  return [
    ...games.map((game) => ({ label: game.title, blurb: translated(game.blurb), game, run: () => open(game) })),
    { label: t('Play together'), blurb: t('With a friend, over a network'), run: together },
    ...(hasMaps ? [{ label: t('Map viewer'), blurb: t("Clonk's landscape generator"), run: view }] : []),
    { label: t('High scores'), blurb: t('The lists of all games'), run: scores },
    {
      label: t('Replays'),
      blurb: t('Watch your runs again'),
      run: () => (require('../replays/watching') as typeof import('../replays/watching')).showReplayList(app, games),
    },
    { label: t('Demo'), blurb: t('Watch the computer play each game'), run: demo },
    {
      label: t('Settings'),
      blurb: t('Keys, screen, sound, speed'),
      run: () => (require('../settings/settings-menu') as typeof import('../settings/settings-menu')).showSettings(app),
    },
    { label: t('Quit'), blurb: t('Back to the prompt'), run: () => app.exit({ code: 0 }) },
  ];
}

/** The latest run that was left before its end, if there is one. */
function entryToGoOn(app: App, games: GameEntry[], launch: Launch): Entry[] {
  const left = new UnfinishedRuns(app.options.replaysFolder)
    .all()
    .find((run) => games.some(({ id }) => id === run.game));
  const game = games.find(({ id }) => id === left?.game);
  if (!left || !game) return [];
  const run = (): void =>
    (require('./start-screen') as typeof import('./start-screen')).continueGame(app, game, launch, left);
  return [
    { label: t('Go on|#with a run'), blurb: t('Your unfinished run of {title}', { title: game.title }), game, run },
  ];
}

/** The best score and the furthest level, in a few words each. */
function recordOf(app: App, game: GameEntry): string[] {
  const list = scoreFilesOf(app, game)
    .read()
    .lists.find(({ entries }) => entries.length);
  const reached = Object.entries(app.settings.current.reached).filter(([name]) => name.startsWith(`${game.id}/`));
  const furthest = Math.max(0, ...reached.map(([, level]) => level));
  const [first] = list?.entries ?? [];
  const best =
    first &&
    t('Best {score} by {name}', { score: shownScore(first.score, list!.timed), name: shortened(first.name, 12) });
  return [best ?? t('No score yet'), ...(furthest ? [t('Level {level} reached', { level: furthest })] : [])];
}

/** How many of each medal a game has brought, or nothing if none. */
function medalCounts(medals: MedalCase): Span[] {
  const won = [GOLD, SILVER, BRONZE].filter((medal) => medals.count(medal));
  return won.flatMap((medal): Span[] => [chip(medal, ` ${medals.count(medal)} ${medalName(medal)} `), GAP]);
}

export class MainMenu extends Menu {
  /** There is one demo after each time that someone has been at the keys. Then the menu rests. */
  private idle = { inputs: -1, demoAt: Infinity };

  constructor(
    private readonly app: App,
    private readonly games: GameEntry[],
    launch: Launch,
  ) {
    const entries = (): Entry[] => [...entryToGoOn(app, games, launch), ...entriesFor(app, games, launch)];
    const picture = new CoverPicture(() => app.repaintSoon());
    const backdrop = (frame: Frame, selected: number): Rect => {
      const { game, blurb } = entries()[selected] ?? entries()[0];
      const listWidth = frame.width >= 120 ? 32 : 24;
      const layout = drawTitle(frame, 'Diskette', t('Old German games, back from their manuals'), listWidth);
      const record = game ? recordOf(app, game).join('   ') : '';
      const medals = game ? medalCounts(new MedalCase(app.settings, game.id)) : [];
      const lines: Span[][] = [
        [[blurb, { fg: WHITE }]],
        [[shortened(record, layout.picture.width - 2), { fg: YELLOW }]],
        ...(medals.length ? [medals] : []),
      ];
      const covers = game ?? (require('../ui/disk-art') as typeof import('../ui/disk-art')).DISK_COVERS;
      picture.drawBoxed(frame, layout.picture, covers, lines);
      return layout.list;
    };
    const escape = { text: phrase('Quit'), run: () => goBack(app, this) };
    super(app, { title: phrase('A:\\GAMES'), items: entries, backdrop, escape });
  }

  update(now: number): number | undefined {
    if (this.idle.inputs !== this.app.inputs) this.idle = { inputs: this.app.inputs, demoAt: now + IDLE_MS };
    if (now < this.idle.demoAt) return this.idle.demoAt;
    this.idle.demoAt = Infinity;
    (require('../play/demo') as typeof import('../play/demo')).showShortDemo(this.app, this.games);
    return undefined;
  }
}
