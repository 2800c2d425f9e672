import type { Rect } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { listTitle, phrase, t, translated } from '../../text/language';
import { shortened, wrapped } from '../../text/width';
import { WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { BRONZE, GAP, GOLD, SILVER, chip, medalName, type Span } from '../../video/medals';
import { MedalCase } from '../scores/medal-case';
import { scoreFilesOf } from '../scores/score-files';
import { shownScore } from '../scores/shown-score';
import type { Launch } from '../session/session';
import type { App } from '../ui/app';
import { goBack } from '../ui/go-back';
import { Menu } from '../ui/menu';
import { CoverPicture, drawTitle } from '../ui/title';
import { lastGameEntry, type Entry } from './last-game-entry';

const IDLE_MS = 40_000;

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
    (require('../scores/score-screen') as typeof import('../scores/score-screen')).showAllScores(app, games);
  const daily = (): void =>
    void (require('../daily/daily-screen') as typeof import('../daily/daily-screen')).showDaily(app, launch);
  const career = (): void =>
    (require('../career/career-screen') as typeof import('../career/career-screen')).showCareer(app, games, (goal) =>
      (require('./start-screen') as typeof import('./start-screen')).playForMedal(app, goal.game, launch, goal),
    );
  const hasMaps = games.some(({ playsMaps }) => playsMaps);
  return [
    ...games.map((game) => ({
      label: game.title,
      key: game.menuKey,
      blurb: translated(game.blurb),
      game,
      run: () => open(game),
    })),
    { label: t('Daily challenge'), blurb: t('Six short tasks with a twist, new each day'), run: daily },
    { label: t('Career'), blurb: t('Your medals, and the next one to go for'), run: career },
    { label: t('Play together'), blurb: t('With a friend, over a network'), run: together },
    ...(hasMaps ? [{ label: t('Map viewer'), blurb: t("Clonk's landscape generator"), run: view }] : []),
    { label: t('High scores'), blurb: t('All lists, and the replays of your runs'), run: scores },
    { label: t('Demo'), blurb: t('Watch the computer play each game'), run: demo },
    {
      label: t('Settings'),
      blurb: t('Keys, screen, sound, speed'),
      run: () => (require('../settings/settings-menu') as typeof import('../settings/settings-menu')).showSettings(app),
    },
    { label: t('Quit'), blurb: t('Back to the prompt'), run: () => app.exit({ code: 0 }) },
  ];
}

/** The best score with its list, and the furthest level, in a line each. */
function recordOf(app: App, game: GameEntry): string[] {
  const list = scoreFilesOf(app, game)
    .read()
    .lists.find(({ entries }) => entries.length);
  const reached = Object.entries(app.settings.current.reached).filter(([name]) => name.startsWith(`${game.id}/`));
  const furthest = Math.max(0, ...reached.map(([, level]) => level));
  const progress = furthest ? [t('Level {level} reached', { level: furthest })] : [];
  if (!list) return [[t('No score yet'), ...progress].join('   ')];
  const [{ score, name }] = list.entries;
  const best = t('Best {score} by {name}', { score: shownScore(score, list.timed), name: shortened(name, 12) });
  return [`${listTitle(list.name)}: ${best}`, ...progress];
}

/** A long list takes the empty lines above and below its box, rather than scroll. */
function grownFor(box: Rect, entries: number): Rect {
  const missing = clamp(entries + 2 - box.height, 0, 2);
  return { ...box, y: box.y - Math.min(missing, 1), height: box.height + missing };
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
    const entries = (): Entry[] => [...lastGameEntry(app, games, launch), ...entriesFor(app, games, launch)];
    const picture = new CoverPicture(() => app.repaintSoon());
    const backdrop = (frame: Frame, selected: number): Rect => {
      const all = entries();
      const { game, blurb } = all[selected] ?? all[0];
      const listWidth = frame.width >= 120 ? 32 : 28;
      const layout = drawTitle(frame, 'Diskette', t('Old German games, back from their manuals'), listWidth);
      const record = game ? recordOf(app, game) : [''];
      const medals = game ? medalCounts(new MedalCase(app.settings, game.id)) : [];
      const room = layout.picture.width - 2;
      const lines: Span[][] = [
        [[shortened(blurb, room), { fg: WHITE }]],
        ...record
          .flatMap((line) => (line ? wrapped(line, room) : ['']))
          .map((line): Span[] => [[line, { fg: YELLOW }]]),
        ...(medals.length ? [medals] : []),
      ];
      const covers = game ?? (require('../ui/disk-art') as typeof import('../ui/disk-art')).DISK_COVERS;
      picture.drawBoxed(frame, grownFor(layout.picture, all.length), covers, lines);
      return grownFor(layout.list, all.length);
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
