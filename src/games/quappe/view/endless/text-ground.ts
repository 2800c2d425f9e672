import { Memo } from '../../../../core/memo';
import { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import type { EndlessState } from '../../rules/endless/state';
import { KERB, strew, writeLaneLine, writeWater } from '../text/terrain';
import { TEXT_THEMES } from '../text/themes';
import type { Shot } from './camera';
import { RAILS } from './text-art';
import { VARIANTS, tileAt, type Tile } from './tiles';

function writeRails(pane: Pane, top: number, lines: number, isWarned: boolean): void {
  const attribute = isWarned ? RAILS.warned : RAILS.quiet;
  const track = pane.isPlain ? '==#' : '══╪';
  pane.text(0, top + lines - 1, track.repeat(Math.ceil(pane.width / track.length)), attribute);
}

function writeTile(pane: Pane, { surface, variant, theme, isLikeBelow }: Tile, lines: number): void {
  const { water, grass, marking } = TEXT_THEMES[theme];
  const area = { x: 0, y: variant * lines, width: pane.width, height: lines };
  if (surface === 'water') writeWater(pane, area, water);
  else if (surface === 'grass') strew(pane, area, grass);
  else if (surface !== 'road') writeRails(pane, area.y, lines, surface === 'warned-rails');
  else if (isLikeBelow) writeLaneLine(pane, area.y + lines - 1, marking);
  else pane.fill('_', KERB, { ...area, y: area.y + lines - 1, height: 1 });
}

/** The ground in characters. Each kind of lane is written once for each window. */
export class TextGround {
  private readonly kept = new Memo<Map<string, Frame>>();

  write(frame: Frame, shot: Shot, state: EndlessState): void {
    const { area, laneLines } = shot;
    for (const row of shot.rows) {
      const tile = tileAt(state, row);
      const { glyphs, fgs, bgs, flags } = this.written(frame, shot, tile);
      for (let line = 0; line < laneLines; line++) {
        const y = shot.topOf(row) + line;
        if (y < 0 || y >= area.height) continue;
        for (let x = 0, at = (tile.variant * laneLines + line) * area.width; x < area.width; x++, at++)
          frame.put(area.x + x, area.y + y, glyphs[at], fgs[at], bgs[at], flags[at]);
      }
    }
  }

  /** The textures go by the line, so each variant is on lines of its own. */
  private written({ look }: Frame, { area: { width }, laneLines }: Shot, tile: Tile): Frame {
    const tiles = this.kept.get([width, laneLines, look], () => new Map());
    if (!tiles.has(tile.key)) {
      const height = VARIANTS * laneLines;
      const sheet = new Frame(width, height, look);
      writeTile(new Pane(sheet, { x: 0, y: 0, width, height }), tile, laneLines);
      tiles.set(tile.key, sheet);
    }
    return tiles.get(tile.key)!;
  }
}
