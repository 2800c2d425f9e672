import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { range, sum } from '../../../../core/numbers';
import type { Frame } from '../../../../video/frame';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { floatUnder } from '../../rules/hazards';
import { DYING_TICKS, playerOf, type QuappeState } from '../../rules/rules';
import { FIRST_RIVER_ROW, GRASS_ROW, HOME_CENTRES, HOME_ROW, type World } from '../../rules/world';
import { areEarningsShown } from '../captions';
import { hasSettled, shownFacing } from '../figures';
import type { Band, Layout } from '../layout';
import { themeOf } from '../themes';
import { TRUE_LIVERIES } from './art/vehicles';
import { Backdrop } from './backdrop';
import { drawCursor, drawOffScreen, type Cursor, type Overview } from './cursor';
import { drawDeath } from './deaths';
import { pixelsAcross, type Easel } from './easel';
import type { Cutout } from './ground/cutout';
import { paintFarBank } from './ground/far-bank';
import { ORB_PLACE } from './ground/horizon';
import { paintLand, type Surface } from './ground/land';
import { drawGlitter, drawWater, paintWater } from './ground/water';
import { drawHomes } from './homes';
import { Hopper, drawKarl } from './karl';
import { Points } from './rewards';
import { layoutOf, middleOfBand, rowsOn, squeezed, stageIn, type Stage } from './stage';
import { Tally } from './tally';
import type { Theme } from './theme';
import { themeNamed } from './themes';
import { DECK } from './things';
import { Traffic } from './traffic';
import { drawWeather } from './weather';

/** What is painted once for each window and theme. */
interface Scenery {
  stage: Stage;
  rows: Band[];
  layout: Layout;
  theme: Theme;
  /** From the first river up to the homes, and from the start up to the grass. */
  waters: Bitmap[];
  lands: Cutout[];
  farBank: Cutout;
}

/** One frame's picture, on which more can be drawn. */
interface Picture extends Pick<Scenery, 'rows' | 'layout' | 'theme'> {
  easel: Easel;
  traffic: Traffic;
}

interface Staging {
  level?: number;
  span?: number;
  /** In place of the theme's. */
  liveries?: Theme['vehicles'];
}

/** The lawns come last, since their edges overlap the road. */
const LAYING_ORDER = [...range(1, GRASS_ROW), 0];

function surfaceOf(row: number): Surface {
  if (row > GRASS_ROW) return 'water';
  return row > 0 && row < GRASS_ROW ? 'road' : 'grass';
}

function paintScenery(room: Rect, theme: Theme, level: number, headings: number[], span?: number): Scenery {
  const usual = stageIn(room);
  const rows = rowsOn(usual);
  const stage = span ? squeezed(usual, span) : usual;
  const lands = range(0, GRASS_ROW).map((row) => {
    const [below, surface, above] = [row - 1, row, row + 1].map(surfaceOf);
    return paintLand(stage, {
      surface,
      above,
      below,
      theme,
      row: row + HOME_ROW * level,
      height: rows[row].height,
      heading: headings[row - 1],
    });
  });
  const waters = range(FIRST_RIVER_ROW, HOME_ROW).map((row) =>
    paintWater(stage, rows[row].height, theme.water, row, row === FIRST_RIVER_ROW),
  );
  return {
    stage,
    rows,
    theme,
    lands,
    waters,
    layout: layoutOf(stage, rows),
    farBank: paintFarBank(stage, rows[HOME_ROW], theme),
  };
}

/** The classic game in pixels. */
export class PixelScene {
  private readonly scenery = new Memo<Scenery>();
  private readonly backdrop = new Backdrop();
  private readonly hopper = new Hopper();
  private readonly points = new Points();
  private readonly tally = new Tally();

  drawEdited(frame: Frame, room: Rect, world: World, cursor?: Cursor, overview?: Overview): Layout {
    const { easel, rows, layout } = this.drawWorld(frame, room, world, {
      span: overview?.span,
      liveries: TRUE_LIVERIES,
    });
    if (overview) drawOffScreen(easel, overview);
    if (cursor) drawCursor(easel, rows[cursor.row], cursor);
    return layout;
  }

  /** All but Karl, in these cells. */
  private drawWorld(frame: Frame, room: Rect, world: World, { level = 1, span, liveries }: Staging): Picture {
    const theme = themeNamed(themeOf(level));
    const headings = world.level.lanes.map((lane) => Math.sign(lane[0]?.speed ?? 0));
    const scenery = this.scenery.get([room.y, room.width, room.height, level, span, ...headings], () =>
      paintScenery(room, theme, level, headings, span),
    );
    const { stage, rows, layout, waters, lands, farBank } = scenery;
    const bitmap = this.backdrop.begin(frame, stage, theme);
    const easel = { bitmap, across: stage.across, down: stage.down, tick: world.tick, isCalm: frame.look.isCalm };
    waters.forEach((water, river) => {
      const row = FIRST_RIVER_ROW + river;
      drawWater(easel, water, theme.water, rows[row].top, row, world.level.rivers[river]?.[0]?.speed ?? 0);
    });
    const { top } = rows[HOME_ROW];
    if (theme.orb) drawGlitter(easel, { top, height: rows[GRASS_ROW].top - top }, ORB_PLACE * bitmap.width);
    farBank.layOn(bitmap, 0);
    for (const row of LAYING_ORDER) lands[row].layOn(bitmap, rows[row].top);
    drawHomes(easel, theme, world, middleOfBand(rows[HOME_ROW]));
    const traffic = new Traffic(easel, liveries ? { ...theme, vehicles: liveries } : theme, rows, world, span);
    traffic.draw();
    return { easel, rows, layout, theme, traffic };
  }

  draw(frame: Frame, room: Rect, state: QuappeState): Layout {
    const picture = this.drawWorld(frame, room, playerOf(state).world, { level: state.level });
    if (areEarningsShown(state))
      this.tally.draw(picture.easel, state.caption.earnings!, middleOfBand(picture.rows[0]) + picture.easel.down);
    this.drawFrog(picture, state);
    drawWeather(picture.easel, picture.theme);
    this.drawPoints(picture, state);
    return picture.layout;
  }

  private drawFrog({ easel, rows, theme, traffic }: Picture, state: QuappeState): void {
    const { frog, interlude } = state;
    const { world } = playerOf(state);
    const band = rows[frog.row];
    if (frog.death) {
      const place = { x: pixelsAcross(easel, frog.x), y: middleOfBand(band) };
      return drawDeath(easel, frog.death, { ...place, progress: 1 - interlude / DYING_TICKS, water: theme.water });
    }
    if (hasSettled(frog, world)) return;
    const flight = this.hopper.follow(frog, world.tick);
    const float = floatUnder(world, frog);
    const x = traffic.riding(frog.x, float) + pixelsAcross(easel, flight.behind.x);
    const y = middleOfBand(band) - flight.behind.row * band.height - (float ? DECK * easel.down : 0);
    drawKarl(easel, { x, y }, shownFacing(frog), flight, frog.hasGirl);
  }

  private drawPoints({ easel, rows }: Picture, state: QuappeState): void {
    const { earnings } = state.caption;
    if (!earnings) return;
    const { homes, tick } = playerOf(state).world;
    const latest = Math.max(...homes.map((filled) => filled ?? -Infinity));
    const x = pixelsAcross(easel, HOME_CENTRES[homes.indexOf(latest)]);
    // The figures would be lost in the scenery behind the homes.
    const [middle, water] = [HOME_ROW, HOME_ROW - 1].map((row) => middleOfBand(rows[row]));
    const total = sum(earnings.map(([, points]) => points));
    this.points.draw(easel, total, x, middle, tick - latest, water + 10 * easel.down);
  }
}
