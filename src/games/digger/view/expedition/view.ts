import { Memo } from '../../../../core/memo';
import type { LandscapeMap } from '../../../../landscape/scenario/map';
import type { Frame } from '../../../../video/frame';
import type { Ending, View, ViewContext } from '../../../view';
import type { ExpeditionState } from '../../rules/expedition/state';
import { BlockScene } from './blocks/scene';
import type { MineScene } from './scene';
import { TextScene } from './text/scene';

export class ExpeditionView implements View<ExpeditionState, LandscapeMap> {
  private readonly scene = new Memo<MineScene>();

  draw({ mine }: ExpeditionState, frame: Frame, context: ViewContext<LandscapeMap>): void {
    if (!mine) return;
    const area = { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    const scene = this.scene.get([mine.terrain, area.width, area.height, frame.look], () =>
      frame.look.kind === 'text' ? new TextScene(frame, area, mine) : new BlockScene(frame, area, mine),
    );
    scene.draw(frame, mine, context.ticks);
  }
}

export function ending(): Ending {
  return { headline: '', story: '', tally: [] };
}
