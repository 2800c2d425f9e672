import type { Rect } from '../../../../core/geometry';
import type { MouseEvent } from '../../../../core/input';
import { Memo } from '../../../../core/memo';
import type { Action } from '../../../../engine/actions';
import type { LandscapeMap } from '../../../../landscape/scenario/map';
import type { Frame } from '../../../../video/frame';
import type { View, ViewContext } from '../../../view';
import { COUNTING_TICKS } from '../../rules/expedition/rules';
import type { ExpeditionState, Mine } from '../../rules/expedition/state';
import { drawWithoutRound } from '../cards';
import { DEATH_TICKS } from '../poses';
import { BlockScene } from './blocks/scene';
import { drawCardOf } from './cards';
import { Finale } from './finale';
import { Hud } from './hud/hud';
import { Overlay } from './hud/overlay';
import type { MineScene } from './scene';
import { Shop } from './shop/shop';
import { TextScene } from './text/scene';

/** What waits for a key would rest for ever. */
const LONG_REST_TICKS = 600;

function sceneFor(frame: Frame, area: Rect, mine: Mine): MineScene {
  if (frame.look.kind === 'text') return new TextScene(frame, area, mine);
  if (frame.look.kind === 'blocks') return new BlockScene(frame, area, mine);
  const { PixelScene } = require('./pixels/scene') as typeof import('./pixels/scene');
  return new PixelScene(area, mine);
}

export class ExpeditionView implements View<ExpeditionState, LandscapeMap> {
  private readonly scene = new Memo<MineScene>();
  private readonly hud = new Hud();
  private readonly shop = new Shop();
  private readonly finale = new Finale();

  draw(state: ExpeditionState, frame: Frame, context: ViewContext<LandscapeMap>): void {
    const { mine, phase, phaseAge } = state;
    if (!mine) return drawWithoutRound(frame, state, context);
    if (phase === 'shop') return this.shop.draw(frame, state, context);
    if (phase === 'cleared' && state.level === state.lastLevel) return this.finale.draw(frame, state, mine, context);
    const area = { x: 0, y: 1, width: frame.width, height: frame.height - 3 };
    const scene = this.scene.get([mine.terrain, area.width, area.height, frame.look], () =>
      sceneFor(frame, area, mine),
    );
    // Behind a card, the picture stands still, but for his fall.
    if (phase === 'digging') scene.draw(frame, mine, context.ticks, context.sinceTick ?? 1);
    else scene.draw(frame, mine, context.ticks - phaseAge, 0, phaseAge);
    const isDying = frame.look.kind === 'pixels' && !mine.miner.hearts && phaseAge < DEATH_TICKS;
    if (state.outcome === 'playing' && !isDying) drawCardOf(frame, state, mine, context, scene.cellOf(mine.miner).y);
    this.hud.draw(new Overlay(frame, area, scene, mine), state, mine, context);
  }

  ticksAtRest({ phase, phaseAge }: ExpeditionState): number {
    return phase === 'digging' || phase === 'loading' || phaseAge <= COUNTING_TICKS ? 0 : LONG_REST_TICKS;
  }

  /** A drag would buy again and again. */
  actionAt({ phase }: ExpeditionState, event: MouseEvent): Action | undefined {
    const target = phase === 'shop' && event.kind === 'down' ? this.shop.rowAt(event) : undefined;
    return target === undefined ? undefined : { seat: 0, name: 'choose', target };
  }
}
