import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import { CLEAR } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { PIXELS_PER_DOT, Surface } from '../../../../video/pixels/surface';
import type { ViewContext } from '../../../view';
import { CLASSIC, TRAINING } from '../../rules/modes';
import type { TetrisState } from '../../rules/state';
import { isAgainstComputer, type VersusState } from '../../rules/versus';
import { celebrationAge, salvoOf } from '../celebration';
import type { Box, PanelContext } from '../column';
import { placeOf, stageOfLevel, stageOfMatch, type Stage } from '../journey';
import { layOutMatch, type Layout } from '../layout';
import { drawPanels, panelContents } from '../panels';
import { drawWins } from '../rounds';
import { drawSidePanel, drawThreatCount } from '../versus-panels';
import { drawAttack } from './attack';
import { drawBanner } from './banner';
import { roomBesideWell, roomInMatch } from './banner-room';
import { drawEmblem, paintCabinets, paintLanding, paintNiche } from './cabinets';
import { blankSheet, drawPlaques, layWords } from './captions';
import { drawCrest } from './crests';
import { Diorama, type Scene } from './diorama';
import { drawRockets } from './fireworks';
import { METALS } from './frames';
import { paintHall } from './hall';
import { belowNiche, levelled, nicheOf, placed } from './places';
import { drawPreviews } from './previews';
import { sceneOf } from './scenery/scene';
import { scaleOf, shaftOf } from './shaft';
import { fabricOf, paintWalls } from './walls';
import { drawHole, drawLamps, drawThreat, paintEntry, paintGauge } from './warnings';
import { drawPortrait, drawWatcher, standOf, watchedSeats } from './watchers';
import { PixelWell, holeOf, type Side } from './well';

/** Whoever has laid so many pieces knows the keys, whose tables then make way for the scenery until a pause. */
const PIECES_TO_LEARN = 12;

/** The boxes beside the wells, and their words. */
interface Panels {
  sheet: Frame;
  boxes: Box[];
  /** Changes when a box comes or goes. */
  plan: string;
}

/** The whole game in pixels. */
export class PixelPicture {
  private readonly surface = new Surface();
  private readonly wells = [new PixelWell(), new PixelWell()];
  private readonly scene = new Memo<Scene>();
  private readonly diorama = new Memo<Diorama>();
  private readonly panels = new Memo<Panels>();
  private readonly sheet = new Memo<Frame>();

  drawSolo(
    frame: Frame,
    layout: Layout,
    state: TetrisState,
    context: ViewContext,
    title: string,
    isHidden: boolean,
  ): void {
    const gap = layout.well.x - layout.left.x - layout.left.width;
    const shaft = shaftOf(layout, gap - 0.5, state.chutes.length > 1);
    // The boxes are fixed to the walls.
    const shift = Math.floor((shaft.x - shaft.wall) / PIXELS_PER_DOT) - layout.well.x + gap;
    const hidesKeys = state.pieces >= PIECES_TO_LEARN && !context.isPaused && !TRAINING.includes(state.mode);
    const panels = this.panelsFor(frame, context, [hidesKeys, ...panelContents(state)], (sheet, noting) =>
      drawPanels(
        sheet,
        { ...layout, left: placed(layout.left, shift), right: placed(layout.right, -shift) },
        state,
        { ...noting, isPaused: isHidden, hidesKeys },
        false,
      ),
    );
    const celebration = isHidden ? undefined : celebrationAge(state, frame.look);
    const sides = [{ layout, shaft, state, title, isHidden, isPlaying: state.outcome === 'playing', celebration }];
    const bitmap = this.paint(frame, sides, panels, stageOfLevel(state), context);
    drawCrest(bitmap, shaft, state);
    for (const seat of watchedSeats(shaft, state, panels.boxes))
      drawWatcher(bitmap, shaft, state, seat, frame.look.isCalm);
    const taken = context.needsSideArea ? [...panels.boxes, layout.left] : panels.boxes;
    this.finish(frame, bitmap, sides, panels, context, () => roomBesideWell(sides[0], taken, bitmap.width));
  }

  drawMatch(frame: Frame, match: VersusState, context: ViewContext, titles: string[], isOver: boolean): void {
    const layouts = layOutMatch(frame, frame.look);
    const isHidden = Boolean(context.isPaused);
    const sides = match.sides.map((state, seat): Side => {
      const layout = layouts[seat];
      const celebration = isOver || isHidden ? undefined : celebrationAge(state, frame.look);
      const shaft = shaftOf(layout, Math.min(3, layout.size), true);
      return { layout, shaft, state, title: titles[seat], isHidden, isPlaying: !isOver, celebration };
    });
    const panels = this.panelsFor(
      frame,
      context,
      [match.round, ...match.sides.flatMap(panelContents)],
      (sheet, noting) =>
        layouts.forEach((layout, seat) =>
          drawSidePanel(sheet, { ...layout, panel: belowNiche(layout) }, match.sides[seat], seat, noting),
        ),
    );
    const bitmap = this.paint(frame, sides, panels, stageOfMatch(match), context);
    sides.forEach((side, seat) => {
      const rival = !context.roster && isAgainstComputer(context.setup.choices) ? 'robot' : 'lass';
      drawPortrait(bitmap, nicheOf(layouts[seat]), seat ? rival : 'cossack', side.state, frame.look.isCalm);
      drawCrest(bitmap, side.shaft, side.state);
      drawThreat(bitmap, side.shaft, seat, side.state);
      if (match.winsNeeded > 1) drawLamps(bitmap, side.shaft, seat, match.wins[seat], match.winsNeeded);
      if (!isOver && !isHidden && !frame.look.isCalm) drawAttack(bitmap, side, sides[1 - seat], 1 - seat);
    });
    const bannerRoomOf = (seat: number): Rect => roomInMatch(layouts[seat]);
    this.finish(frame, bitmap, sides, panels, context, bannerRoomOf, (sheet) => {
      layouts.forEach(({ threatX, well }, seat) => drawThreatCount(sheet, threatX, well, match.sides[seat].exchange));
      if (match.winsNeeded > 1) drawWins(sheet, layouts, match.wins);
    });
  }

  /** Most frames only move a piece, so the boxes' words are kept while `contents` stays the same. */
  private panelsFor(
    frame: Frame,
    context: ViewContext,
    contents: unknown[],
    write: (sheet: Frame, context: PanelContext) => void,
  ): Panels {
    const { keysFor, roster, isPaused } = context;
    return this.panels.get(
      [frame.width, frame.height, frame.look, keysFor, roster?.names.join(), isPaused, ...contents],
      () => {
        const sheet = blankSheet(frame);
        const noted: Box[] = [];
        write(sheet, { ...context, boxes: noted });
        const boxes = levelled(noted);
        return { sheet, boxes, plan: boxes.map(({ x, y, width, height }) => [x, y, width, height]).join() };
      },
    );
  }

  private paint(frame: Frame, sides: Side[], { boxes, plan }: Panels, stage: Stage, { ticks }: ViewContext): Bitmap {
    // The last line is the key bar's.
    const bitmap = this.surface.begin(frame, { x: 0, y: 0, width: frame.width, height: frame.height - 1 });
    const place = placeOf(sides[0].state);
    const scene = this.scene.get([bitmap.width, bitmap.height, stage], () => sceneOf(bitmap, place, stage));
    const diorama = this.diorama.get([scene, plan], () => {
      const fresh = new Diorama(scene);
      const furniture = new Bitmap(bitmap.width, bitmap.height);
      const isMatch = sides.length > 1;
      const { x, width, wall } = sides[0].shaft;
      const fabric = fabricOf(scene.easel, place, stage);
      paintCabinets(furniture, boxes, [x - wall, x + width + wall], fabric);
      if (isMatch)
        layOutMatch(frame, frame.look).forEach((layout, seat) => paintNiche(furniture, nicheOf(layout), seat, fabric));
      else
        for (const seat of watchedSeats(sides[0].shaft, sides[0].state, boxes))
          paintLanding(furniture, standOf(sides[0].shaft, seat), seat, fabric);
      sides.forEach(({ shaft }, seat) => {
        const inside = { ...shaft, y: shaft.y - shaft.headroom, height: shaft.height + shaft.headroom };
        fresh.line(inside, (still) => paintHall(still, shaft, stage));
        paintEntry(furniture, shaft);
        paintWalls(furniture, scene.easel, shaft, place, stage, isMatch ? seat : undefined);
        if (isMatch) paintGauge(furniture, shaft, seat);
      });
      fresh.furnish(furniture);
      return fresh;
    });
    diorama.show(bitmap, ticks, frame.look.isCalm);
    for (const { state, celebration } of sides)
      if (celebration !== undefined) drawRockets(diorama, salvoOf(state), celebration);
    const previewSquare = Math.min(sides[0].shaft.square, PIXELS_PER_DOT * sides[0].layout.previewSize);
    for (const box of boxes) {
      drawPreviews(bitmap, box, previewSquare);
      const isEmptyHold = sides[0].state.mode !== CLASSIC && box.pieces?.length === 1 && !box.pieces[0];
      if (isEmptyHold) drawEmblem(bitmap, box, scaleOf(sides[0].shaft));
    }
    sides.forEach((side, seat) => this.wells[seat].draw(bitmap, diorama.still, side, frame));
    return bitmap;
  }

  /** The words on their plaques, and then the falling pieces. */
  private finish(
    frame: Frame,
    bitmap: Bitmap,
    sides: Side[],
    panels: Panels,
    context: ViewContext,
    bannerRoomOf: (seat: number) => Rect,
    write?: (sheet: Frame) => void,
  ): void {
    const sheet = this.sheet.get([frame.width, frame.height, frame.look], () => blankSheet(frame));
    const { well } = sides[0].layout;
    sheet.clear(CLEAR);
    sides.forEach((side, seat) => this.wells[seat].write(sheet, side));
    write?.(sheet);
    for (const box of panels.boxes) drawPlaques(bitmap, panels.sheet, box, METALS[box.seat ?? 0]);
    // Within a well, words stand on its dark wall.
    for (let y = 0; y < frame.height; y++) {
      if (y < well.y || y === well.y + well.height) drawPlaques(bitmap, sheet, { x: 0, y, width: frame.width });
    }
    const hole = holeOf(sides[0]);
    if (hole !== undefined) drawHole(bitmap, sides[0].shaft, hole);
    sides.forEach((side, seat) => {
      const { big, lines } = this.wells[seat].newsOf(side);
      if (big || lines.length) drawBanner(bitmap, bannerRoomOf(seat), big, lines, scaleOf(side.shaft));
    });
    layWords(panels.sheet, frame);
    layWords(sheet, frame);
    sides.forEach((side, seat) =>
      this.wells[seat].drawPieces(frame, side, Boolean(context.isPaused), context.roster?.seat),
    );
  }
}
