import type { Rect, Size } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { Memo } from '../../../core/memo';
import type { Action } from '../../../engine/actions';
import { t } from '../../../text/language';
import { drawDesktop } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import { countedUp, drawCard, type Card } from '../../../video/card';
import { BLACK, LIGHT_GREEN, PINK, WHITE } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { fitted } from '../../../video/paint';
import { Pane } from '../../../video/pane';
import { drawFigures, drawGauge, drawStatusLine, livesText } from '../../../video/status';
import { awardFor } from '../../medals';
import { areaBelowStatus, tallyAge, type Ending, type View, type ViewContext } from '../../view';
import { unitsLeft } from '../rules/battle';
import { drawBossWarning } from './boss-warning';
import { briefingCard, lostEnding, wreckedCard } from './cards';
import { drawBattle, drawEdgeMarkers } from './field';
import { BOSS, type Level } from '../rules/level';
import { levelMarks, marking } from '../marks';
import { WRECK_STEPS, stageAt, type SpaceState } from '../rules/rules';
import type { PixelField } from './pixels/field';
import { stretchOf } from './scenery';
import { Sky, drawStarLayers } from './sky';
import { writeBattle } from './text/field';
import { TextSky } from './text/sky';
import { isTouchable } from '../rules/units';
import { flightTo } from './steering';

export function fieldArea(window: Size): Rect {
  return fitted(areaBelowStatus(window), 2.3, 4.6);
}

/** The field's area, with the desktop around it where it does not fill the window. */
export function framedField(frame: Frame): Rect {
  const area = fieldArea(frame);
  if (area.width === frame.width && area.height === frame.height - 2) return area;
  if (frame.look.kind !== 'pixels') drawDesktop(frame);
  else (require('./pixels/surround') as typeof import('./pixels/surround')).drawSurround(frame, area);
  return area;
}

function drawStatus(frame: Frame, { battle, level }: SpaceState, { best }: ViewContext): void {
  const { colours, kind } = frame.look;
  if (kind === 'pixels') {
    const record = String(best ?? '-');
    return (require('./pixels/status') as typeof import('./pixels/status')).drawPanel(frame, battle, level, record);
  }
  drawStatusLine(frame, 0, colours);
  const figures = {
    [t('Score')]: battle.score,
    [t('Level')]: level,
    [t('Lives')]: livesText(battle.lives),
    [t('Units left')]: unitsLeft(battle),
  };
  drawFigures(frame, 1, 0, { ...figures, [t('Best')]: best ?? '-' });
  if (battle.ship.autoFire) frame.text(frame.width - 5, 0, 'AUTO', { fg: LIGHT_GREEN });
}

/** A warning while the boss comes in, and its health once it fights. */
function drawBossBar(frame: Frame, area: Rect, { battle, steps }: SpaceState): void {
  const boss = battle.units.find(({ type }) => type === BOSS);
  if (!boss) return;
  const width = area.width >> 1;
  if (!isTouchable(boss)) return drawBossWarning(frame, area, width, steps);
  // In pixels the bar is a part of the picture.
  if (frame.look.kind === 'pixels') return;
  const left = area.x + (width >> 1);
  frame.fill({ x: left - 6, y: area.y, width: width + 7, height: 1 }, ' ', { fg: WHITE, bg: BLACK });
  frame.text(left - 5, area.y, 'BOSS', { fg: WHITE });
  drawGauge(frame, left, area.y, width, boss.lives / boss.fullLives, PINK);
}

function cardFor(state: SpaceState, context: ViewContext<Level>): Card | undefined {
  const { keysFor, setup } = context;
  const { phase, phaseAge, level, checkpoint, battle } = state;
  if (phase === 'briefing') {
    const stage = stageAt(setup, checkpoint)!;
    return briefingCard(level, stage, levelMarks(stage));
  }
  if (phase === 'cleared') {
    const points = countedUp(battle.score - checkpoint.score, tallyAge(state, context) / 20);
    return {
      title: t('Level {level} cleared', { level }),
      mood: 'good',
      tally: [
        [t('Points in this level'), points],
        [t('Lives'), battle.lives],
      ],
      award: awardFor(marking.passedLevel(state, setup)!),
    };
  }
  return phase === 'wrecked' && phaseAge >= WRECK_STEPS ? wreckedCard({ keysFor }) : undefined;
}

export class SpaceView implements View<SpaceState, Level> {
  private readonly canvas = new Memo<Canvas>();
  private readonly sky = new Memo<Sky>();
  private readonly textSky = new TextSky();
  private pixelField?: PixelField;
  private area?: Rect;

  draw(state: SpaceState, frame: Frame, context: ViewContext<Level>): void {
    const area = framedField(frame);
    this.area = area;
    this.drawField(state, frame, area, context);
    drawBossBar(frame, area, state);
    drawStatus(frame, state, context);
    const card = state.outcome === 'playing' && !context.isPaused && cardFor(state, context);
    // After a win there may be a medikit left to fly to, so that card keeps to the top.
    if (card) drawCard(frame, card, state.phase === 'cleared' ? 0 : 0.4);
  }

  actionAt(_: SpaceState, event: MouseEvent): Action | undefined {
    return this.area && flightTo(this.area, event);
  }

  private drawField(state: SpaceState, frame: Frame, area: Rect, context: ViewContext<Level>): void {
    if (frame.look.kind === 'pixels') {
      this.pixelField ??= new (require('./pixels/field') as typeof import('./pixels/field')).PixelField();
      return this.pixelField.draw(frame, area, state, context);
    }
    if (frame.look.kind === 'text') this.writeField(state, frame, area, context.ticks);
    else this.paintField(state, frame, area, context.ticks);
    drawEdgeMarkers(frame, area, state.battle);
  }

  private paintField({ battle, level, steps }: SpaceState, frame: Frame, area: Rect, ticks: number): void {
    const { look } = frame;
    const stretch = stretchOf(level);
    const canvas = this.canvas.get([area.width, area.height, look], () => frame.canvasFor(area));
    if (look.colours === 'rgb') this.sky.get([canvas, stretch], () => new Sky(canvas, stretch)).paint(canvas, steps);
    else canvas.fill(BLACK);
    drawBattle(canvas, battle, ticks, look);
    frame.addLayer(canvas, area.x, area.y);
    drawStarLayers(frame, area, canvas, steps);
  }

  private writeField({ battle, level, steps }: SpaceState, frame: Frame, area: Rect, ticks: number): void {
    this.textSky.draw(frame, area, stretchOf(level), steps);
    writeBattle(new Pane(frame, area), battle, ticks);
  }
}

export function ending({ outcome, level, battle, retries }: SpaceState): Ending {
  const tally: Ending['tally'] = [
    [t('Level reached'), level],
    [t('Lives lost'), battle.livesLost],
    [t('Retries'), retries],
  ];
  if (outcome === 'won')
    return { headline: t('Victory'), story: t('The sky is clear. Set a course for home, pilot.'), tally };
  return lostEnding(tally);
}
