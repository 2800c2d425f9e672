import { chance } from '../../../../../core/random';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { isSignalOn, type Landmark } from '../../../rules/endless/lanes';
import { laneAt, type EndlessState } from '../../../rules/endless/state';
import type { Easel } from '../../pixels/easel';
import type { Cutout } from '../../pixels/ground/cutout';
import { paintLand, type Surface } from '../../pixels/ground/land';
import { oneOf } from '../../pixels/ground/plot';
import { drawRails } from '../../pixels/ground/rails';
import { drawWater, paintWater } from '../../pixels/ground/water';
import { RED } from '../../pixels/palette';
import type { Stage } from '../../pixels/stage';
import type { Theme } from '../../pixels/theme';
import { themeNamed } from '../../pixels/themes';
import { SURFACES, themeAt } from '../tiles';
import { themeWith } from './landmarks';

/** A row's ground, which is either water or land. */
interface Painted {
  theme: Theme;
  water?: Bitmap;
  land?: Cutout;
}

/** The strip that tells a stretch's landmark is dropped once Karl is well inside, but then the state knows it. */
function landmarkIn(state: EndlessState, row: number): Landmark | undefined {
  const { stripRow } = laneAt(state, row);
  if (stripRow === undefined) return undefined;
  return stripRow < state.firstRow ? state.landmark : laneAt(state, stripRow).landmark;
}

function themeOfRow(state: EndlessState, row: number): Theme {
  return themeWith(themeNamed(themeAt(laneAt(state, row))), landmarkIn(state, row));
}

/** Each row is painted as it comes into sight, and forgotten when the rules drop it. So no two look alike. */
export class Ground {
  private readonly painted = new Map<number, Painted>();

  constructor(
    private readonly stage: Stage,
    private readonly height: number,
  ) {}

  themeIn(state: EndlessState, row: number): Theme {
    return this.rowOf(state, row).theme;
  }

  /** Lawns come last, since their edges overlap the rows beside them. */
  draw(easel: Easel, state: EndlessState, rows: number[], topOf: (row: number) => number): void {
    for (const row of this.painted.keys()) if (!laneAt(state, row)) this.painted.delete(row);
    for (const surface of ['water', 'road', 'rails', 'grass'])
      for (const row of rows)
        if (SURFACES[laneAt(state, row).ground] === surface) this.drawRow(easel, state, row, topOf(row));
  }

  private drawRow(easel: Easel, state: EndlessState, row: number, top: number): void {
    const { theme, water, land } = this.rowOf(state, row);
    const lane = laneAt(state, row);
    if (water) drawWater(easel, water, theme.water, top, row, lane.speed);
    land?.layOn(easel.bitmap, top);
    if (isSignalOn(lane, state.tick)) drawRails(easel.bitmap, easel, top + this.height / 2, RED);
  }

  private rowOf(state: EndlessState, row: number): Painted {
    if (!this.painted.has(row)) this.painted.set(row, this.paint(state, row));
    return this.painted.get(row)!;
  }

  /** One road is paved alike in all its lanes, and the next one differently. */
  private roadworksAt(state: EndlessState, row: number): Partial<Theme> {
    if (laneAt(state, row).ground !== 'road' || landmarkIn(state, row) === 'motorway') return {};
    if (laneAt(state, row - 1)?.ground === 'road') {
      const { paving, crossing } = this.themeIn(state, row - 1);
      return { paving, crossing };
    }
    const { paving } = themeOfRow(state, row);
    if (paving !== 'asphalt') return {};
    return oneOf<Partial<Theme>>(
      [
        { crossing: 0.1 + 0.7 * chance(row, 4) },
        { paving: 'concrete', crossing: undefined },
        { paving: 'cobbles', crossing: undefined },
      ],
      chance(row, 3),
    );
  }

  private paint(state: EndlessState, row: number): Painted {
    const { stage, height } = this;
    const theme = { ...themeOfRow(state, row), ...this.roadworksAt(state, row) };
    const [below, surface, above] = [row - 1, row, row + 1].map(
      (at): Surface => SURFACES[laneAt(state, at)?.ground ?? 'strip'],
    );
    if (surface === 'water') return { theme, water: paintWater(stage, height, theme.water, row, below !== 'water') };
    const heading = Math.sign(laneAt(state, row).speed);
    const isFrontier =
      surface === 'grass' &&
      below === 'grass' &&
      laneAt(state, row - 1) &&
      themeOfRow(state, row - 1).lawn !== theme.lawn;
    return { theme, land: paintLand(stage, { surface, above, below, row, height, theme, heading, isFrontier }) };
  }
}
