import { named, plural, t, translated } from '../../../text/language';
import { drawCard, type Card } from '../../../video/card';
import { BLACK, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { livesText } from '../../../video/status';
import { awardFor } from '../../medals';
import { areaBelowStatus, type Ending, type View, type ViewContext } from '../../view';
import { Camera } from './camera';
import { EARNING_TEXTS, alarmStyle, areEarningsShown, deathCaption } from './captions';
import { drawFace } from './faces';
import { Field } from './field';
import { drawHomeSigns } from './home-signs';
import { hiddenLines, lineOfRow, type Layout } from './layout';
import type { PixelScene } from './pixels/scene';
import { drawPortrait } from './portraits';
import type { Level } from '../rules/level';
import { levelMarks, marking } from '../marks';
import { isFull, isLevelCardUp, playerOf, type QuappeState } from '../rules/rules';
import { Scenery } from './scenery';
import { drawStatus } from './status';
import { TextField } from './text/field';
import { drawKarl } from './text/karl';
import { TextScenery } from './text/scenery';

function earningsOf({ caption }: QuappeState): [string, string][] {
  return (caption.earnings ?? []).map(([reason, points]) => [translated(EARNING_TEXTS[reason]), `+${points}`]);
}

/** On the lawn or the lowest line, where it hides no danger. */
function drawEarnings(frame: Frame, { area, rows }: Layout, state: QuappeState): void {
  if (!areEarningsShown(state)) return;
  const text = earningsOf(state)
    .map((pair) => pair.join(' '))
    .join('  ');
  const style = frame.look.kind === 'blocks' ? { fg: BLACK, bg: YELLOW } : { fg: YELLOW, bg: BLACK };
  const line = lineAt(rows[0].top + 1);
  frame.text(area.x + 1, area.y + Math.min(area.height - 1, line), ` ${text} `, style);
}

function handoverCard({ players, turn, level }: QuappeState, key?: string): Card {
  return {
    headline: t('Player {number}', { number: turn + 1 }),
    title: t('Level {level}', { level }),
    lines: [t('Player {number}, ready?', { number: turn + 1 })],
    tally: players.map(({ score, lives }, index) => [
      `${t('Player {number}', { number: index + 1 })}  ${livesText(lives)}`,
      score,
    ]),
    footer: t('Press {key}', { key: key ?? t('your key') }),
  };
}

function drawCaption(frame: Frame, layout: Layout, state: QuappeState, { keysFor, isPaused }: ViewContext): void {
  if (isPaused) return;
  const { caption, frog, players, turn, level } = state;
  const { world } = playerOf(state);
  if (state.isHandingOver) return drawCard(frame, handoverCard(state, keysFor('ready')[0]), 0.3);
  if (!caption.ticks || state.outcome !== 'playing') return;
  if (caption.about === 'level') {
    const title =
      players.length > 1
        ? t('Player {number}, level {level}', { number: turn + 1, level })
        : t('Level {level}', { level });
    // He may set out at once, and then needs to see the whole way.
    if (isLevelCardUp(state))
      drawCard(
        frame,
        {
          headline: t('Ready'),
          title,
          lines: [named(world.level.title)],
          marks: levelMarks(world.level, state),
          footer: t('For gold, lose no frog'),
        },
        0.15,
      );
  } else if (frog.death) {
    // The player's eyes are on the frog, so a death is told in the field, on the half where the frog is not.
    const line = lineOfRow(layout, frog.row > 5 ? 3 : 9);
    frame.centred(line, `  ${deathCaption(frog.death, frame.look)}  `, alarmStyle(frame.look));
  } else if (state.interlude && isFull(world)) {
    const attempt = marking.passedLevel(state)!;
    const { score, scoreBefore, extras } = playerOf(state);
    const tally: Card['tally'] = [
      [t('For the medal'), attempt.score],
      [t('Extras'), `+${extras}`],
      [t('In this level'), score - scoreBefore],
    ];
    drawCard(
      frame,
      { headline: t('All home'), title: t('Level {level}', { level }), mood: 'good', tally, award: awardFor(attempt) },
      0.7,
    );
  }
}

export class QuappeView implements View<QuappeState, Level> {
  /** Karl starts on the lowest line. */
  readonly toastLine = 0;
  private readonly camera = new Camera();
  private readonly scenery = new Scenery();
  private readonly textScenery = new TextScenery();
  private pixelScene?: PixelScene;

  draw(state: QuappeState, frame: Frame, context: ViewContext<Level>): void {
    const layout = this.drawField(state, frame);
    drawStatus(frame, state, context);
    drawHomeSigns(frame, layout, playerOf(state).world);
    drawCaption(frame, layout, state, context);
  }

  private drawField(state: QuappeState, frame: Frame): Layout {
    if (frame.look.kind === 'pixels') return this.drawPixels(state, frame);
    const scroll = this.camera.follow(state, hiddenLines(frame));
    return frame.look.kind === 'text' ? this.drawText(state, frame, scroll) : this.drawBlocks(state, frame, scroll);
  }

  private drawPixels(state: QuappeState, frame: Frame): Layout {
    this.pixelScene ??= new (require('./pixels/scene') as typeof import('./pixels/scene')).PixelScene();
    return this.pixelScene.draw(frame, areaBelowStatus(frame), state);
  }

  private drawBlocks(state: QuappeState, frame: Frame, scroll: number): Layout {
    const { colours, isCalm } = frame.look;
    const { layout, canvas, theme } = this.scenery.begin(frame, scroll, state.level);
    const { area } = layout;
    const field = new Field(canvas, layout, playerOf(state).world, colours, isCalm, theme);
    field.draw(state);
    frame.addLayer(canvas, area.x, area.y);
    drawEarnings(frame, layout, state);
    for (const portrait of field.portraits) drawPortrait(frame, area, portrait);
    for (const face of field.faces) drawFace(frame, area, face);
    return layout;
  }

  private drawText(state: QuappeState, frame: Frame, scroll: number): Layout {
    const { layout, pane } = this.textScenery.begin(frame, scroll, state.level);
    new TextField(pane, layout, playerOf(state).world).drawWorld();
    drawEarnings(frame, layout, state);
    drawKarl(pane, layout, state);
    return layout;
  }
}

export function ending({ outcome, players }: QuappeState): Ending {
  const tally: Ending['tally'] = [[t('Level reached'), Math.max(...players.map(({ level }) => level))]];
  if (players.length > 1) {
    const lead = players[0].score - players[1].score;
    const winner = lead > 0 ? 1 : 2;
    if (!lead) return { headline: t('Draw'), title: t('A draw'), story: t('The pond cannot tell you apart.'), tally };
    const story = plural(
      'Player {number} wins by {count} point.',
      'Player {number} wins by {count} points.',
      Math.abs(lead),
      { number: winner },
    );
    return {
      headline: t('P{number} wins', { number: winner }),
      title: t('Player {number} has won!', { number: winner }),
      story,
      tally,
    };
  }
  if (outcome === 'won')
    return { headline: t('Quak!'), story: t('Every frog is home, and the pond sings all night.'), tally };
  return { headline: t('Croaked'), story: t('That was the last frog. The pond is very quiet.'), tally };
}
