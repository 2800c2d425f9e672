import type { Rect } from '../../../../core/geometry';
import type { MouseEvent } from '../../../../core/input';
import { Memo } from '../../../../core/memo';
import type { Action } from '../../../../engine/actions';
import { drawCard } from '../../../../video/card';
import type { Frame } from '../../../../video/frame';
import type { View, ViewContext } from '../../../view';
import { ARENA } from '../../rules/arcade/field';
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
import { drawWarnings } from './warnings';

export class ArcadeView implements View<ArcadeState, Level> {
  /** The ship can be anywhere but on the status line. */
  readonly toastLine = 0;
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
    if (isHome) this.homecoming.draw(frame, area, state.phaseAge, context);
    else if (kind === 'pixels') this.pixels().draw(frame, area, state, stage.terrain, context);
    else this.scenes[kind].draw(frame, area, state, stage.terrain);
    if (kind !== 'pixels') drawStatus(frame, state, stage);
    else (require('./pixels/status') as typeof import('./pixels/status')).drawPanel(frame, state, stage);
    if (isHome) return;
    const overlay = new Overlay(frame, area, sortie.bullets);
    drawNotes(overlay, sortie);
    drawWarnings(overlay, state);
    if (kind !== 'pixels') drawCharges(overlay, sortie);
    const card = state.outcome === 'playing' && cardFor(state, context);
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
