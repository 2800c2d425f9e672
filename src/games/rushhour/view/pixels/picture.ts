import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import { Surface, pixelsIn } from '../../../../video/pixels/surface';
import { areaBelowStatus, type ViewContext } from '../../../view';
import type { Network } from '../../rules/network';
import type { RushState } from '../../rules/state';
import { isLost } from '../alarm';
import { BoatNotices } from '../notices/boats';
import { announceTrains } from '../notices/trains';
import type { Looks, TownPicture } from '../picture';
import { drawPlayerTags } from '../tags';
import { Plan, type Arrow } from '../ways/plan';
import { pixelCameraForTown, type PixelCamera } from './camera';
import { Cursors, drawHelpers } from './cursors';
import { drawSmoke, drawStrollers, drawWeather, strollsIn } from './life';
import { drawBoatNews, drawWavePoints, markBlame, markStreets } from './notices';
import { Panel } from './panel';
import { Queues } from './queues';
import { Sprites } from './sprites';
import { restore, type Stage } from './stage';
import { drawTailbacks } from './tailbacks';
import { paintPixelTown, type Town } from './town/town';
import { drawBridges, liftIn } from './traffic/bridges';
import { Cars } from './traffic/cars';
import { drawBoats, drawRivers, drawTrains } from './traffic/craft';
import { approachesOf, drawSignalHeads, drawStopLines } from './traffic/signals';

export class PixelPicture implements TownPicture {
  readonly camera: PixelCamera;
  readonly board = new Panel();
  private readonly town: Town;
  private readonly cars: Cars;
  private readonly queues: Queues;
  private readonly strolls: Arrow[];
  private readonly surface = new Surface();
  private readonly sprites = new Sprites();
  private readonly cursors = new Cursors();
  private readonly boats = new BoatNotices();

  constructor(
    frame: Frame,
    network: Network,
    private readonly looks: Looks,
  ) {
    const plan = new Plan(network);
    this.camera = pixelCameraForTown(pixelsIn(areaBelowStatus(frame)), network);
    this.town = paintPixelTown(this.camera, network.rows, plan, looks);
    this.cars = new Cars(this.camera, network, looks.gfx);
    this.queues = new Queues(this.camera, network, looks.gfx);
    this.strolls = strollsIn(network.rows, plan);
  }

  draw(frame: Frame, state: RushState, { ticks, roster }: ViewContext): void {
    const { camera, town, sprites } = this;
    const { look } = frame;
    const area = areaBelowStatus(frame);
    const pane = new Pane(frame, area);
    const bitmap = this.surface.begin(frame, area);
    const stage = { bitmap, camera, town, sprites, look, state, time: look.isCalm ? 0 : ticks };
    this.drawTown(stage);
    drawHelpers(stage);
    this.queues.drawSigns(stage);
    this.cursors.draw(stage, ticks);
    drawTailbacks(stage);
    if (isLost(state)) markBlame(stage, pane);
    drawBoatNews(stage, pane, this.boats);
    drawWavePoints(stage);
    announceTrains(pane, camera, state);
    if (state.cursors.length > 1) drawPlayerTags(frame, area, camera, state, roster);
  }

  private drawTown(stage: Stage): void {
    const { cars, town } = this;
    const approaches = approachesOf(stage);
    stage.bitmap.tile(town.bitmap);
    markStreets(stage);
    cars.drawBeneath(stage);
    drawRivers(stage);
    drawBoats(stage);
    drawBridges(stage, stage.state.traffic.network, (crossing, river) => liftIn(stage.state, crossing, river));
    drawStrollers(stage, this.strolls);
    this.queues.draw(stage);
    drawStopLines(stage, approaches);
    cars.draw(stage);
    drawTrains(stage);
    for (const cover of town.covers) restore(stage, cover);
    drawSmoke(stage);
    drawWeather(stage, this.looks.scenery);
    cars.drawMoods(stage);
    drawSignalHeads(stage, approaches);
  }
}
