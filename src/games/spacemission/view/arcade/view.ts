import type { Rect } from '../../../../core/geometry';
import type { MouseEvent } from '../../../../core/input';
import type { Action } from '../../../../engine/actions';
import type { Frame } from '../../../../video/frame';
import type { Ending, View, ViewContext } from '../../../view';
import { stageIn } from '../../rules/arcade/rules';
import type { ArcadeState } from '../../rules/arcade/state';
import type { Level } from '../../rules/level';
import { flightTo } from '../steering';
import { fieldArea } from '../view';
import { BlockScene } from './blocks/scene';
import { TextScene } from './text/scene';

export class ArcadeView implements View<ArcadeState, Level> {
  private readonly scenes = { blocks: new BlockScene(), text: new TextScene() };
  private area?: Rect;

  draw(state: ArcadeState, frame: Frame, { setup }: ViewContext<Level>): void {
    this.area = fieldArea(frame);
    this.scenes[frame.look.kind].draw(frame, this.area, state, stageIn(setup, state.level).terrain);
  }

  actionAt(_: ArcadeState, event: MouseEvent): Action | undefined {
    if (event.button === 'left') return this.area && flightTo(this.area, event);
    return event.kind === 'down' ? { seat: 0, name: event.button === 'right' ? 'bomb' : 'swap' } : undefined;
  }
}

export function ending({ outcome }: ArcadeState): Ending {
  return { headline: outcome, story: '', tally: [] };
}
