import type { Rect } from '../../../../core/geometry';
import type { MouseEvent } from '../../../../core/input';
import { Memo } from '../../../../core/memo';
import type { Action } from '../../../../engine/actions';
import type { Setup } from '../../../../engine/game';
import { drawCard } from '../../../../video/card';
import type { Frame } from '../../../../video/frame';
import type { View, ViewContext } from '../../../view';
import { ARENA, SCROLL_SPEED } from '../../rules/arcade/field';
import { coreOf } from '../../rules/arcade/pilot';
import { stageIn } from '../../rules/arcade/rules';
import type { ArcadeState } from '../../rules/arcade/state';
import type { Level } from '../../rules/level';
import { flightTo } from '../steering';
import { framedField } from '../view';
import { BlockScene } from './blocks/scene';
import { cardFor } from './cards';
import { drawCharges } from './charges';
import { Homecoming } from './homecoming';
import { drawNotes } from './notes';
import { Overlay } from './overlay';
import type { PixelScene } from './pixels/scene';
import { drawStatus } from './status';
import { TextScene } from './text/scene';
import { isStill, writeTwist } from './twists';
import { drawWarnings } from './warnings';

const SKIES = 12;

/** A daily task takes its sky from its seed, and the stars stop when all else does. */
function sceneOf(state: ArcadeState, { seed }: Setup<Level>): ArcadeState {
  const { twist, distance } = state.sortie;
  return twist ? { ...state, level: 1 + (seed % SKIES), steps: distance / SCROLL_SPEED } : state;
}

export class ArcadeView implements View<ArcadeState, Level> {
  private readonly scenes = { blocks: new BlockScene(), text: new TextScene() };
  private readonly clearedPlace = new Memo<number>();
  private readonly homecoming = new Homecoming();
  private pixelScene?: PixelScene;
  private area?: Rect;

  draw(state: ArcadeState, frame: Frame, context: ViewContext<Level>): void {
    const { sortie } = state;
    const stage = stageIn(context.setup, state.level);
    const area = framedField(frame);
    this.area = area;
    const { kind } = frame.look;
    const isHome = state.phase === 'homecoming';
    const scene = sceneOf(state, context.setup);
    const clock = isStill(sortie) ? { ...context, sinceTick: 1 } : context;
    if (isHome) this.homecoming.draw(frame, area, state.phaseAge, context);
    else if (kind === 'pixels') this.pixels().draw(frame, area, scene, stage.terrain, clock);
    else this.scenes[kind].draw(frame, area, scene, stage.terrain);
    if (kind !== 'pixels') drawStatus(frame, state, stage);
    else (require('./pixels/status') as typeof import('./pixels/status')).drawPanel(frame, state, stage);
    if (isHome) return;
    const overlay = new Overlay(frame, area, sortie.bullets);
    drawNotes(overlay, sortie);
    drawWarnings(overlay, state);
    if (kind !== 'pixels') drawCharges(overlay, sortie);
    writeTwist(overlay, sortie);
    const card = state.outcome === 'playing' && !context.isPaused && !context.setup.daily && cardFor(state, context);
    if (card) drawCard(frame, card, this.placeOfCard(state));
  }

  actionAt(_: ArcadeState, event: MouseEvent): Action | undefined {
    if (event.button === 'left') return this.area && flightTo(this.area, event);
    return event.kind === 'down' ? { seat: 0, name: event.button === 'right' ? 'bomb' : 'swap' } : undefined;
  }

  private pixels(): PixelScene {
    this.pixelScene ??= new (require('./pixels/scene') as typeof import('./pixels/scene')).PixelScene();
    return this.pixelScene;
  }

  /** The ship still gathers gems at a level's end, so that card takes the half that the ship was not in. */
  private placeOfCard({ phase, sortie }: ArcadeState): number {
    if (phase !== 'cleared') return 0.4;
    return this.clearedPlace.get([sortie], () => (coreOf(sortie.ship).y < ARENA.height / 2 ? 1 : 0));
  }
}
