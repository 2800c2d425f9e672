import { drawDesktop } from '../../../../video/boxes';
import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import type { View, ViewContext } from '../../../view';
import type { EndlessState } from '../../rules/endless/state';
import type { Level } from '../../rules/level';
import { Camera, type Shot } from './camera';
import { Captions } from './captions';
import { Field } from './field';
import { Ground } from './ground';
import type { EndlessScene } from './pixels/scene';
import { drawStatus } from './status';
import { TextField } from './text-field';
import { TextGround } from './text-ground';

export class EndlessView implements View<EndlessState, Level> {
  /** Karl is on the lowest line when the heron comes. */
  readonly toastLine = 0;
  private readonly camera = new Camera();
  private readonly captions = new Captions();
  private readonly ground = new Ground();
  private readonly textGround = new TextGround();
  private pixelScene?: EndlessScene;

  draw(state: EndlessState, frame: Frame, { best, isPaused }: ViewContext<Level>): void {
    const shot = frame.look.kind === 'pixels' ? this.drawPixels(state, frame) : this.drawCells(state, frame);
    drawStatus(frame, state, best);
    if (!isPaused) this.captions.draw(frame, shot, state, best);
  }

  private drawPixels(state: EndlessState, frame: Frame): Shot {
    this.pixelScene ??= new (require('./pixels/scene') as typeof import('./pixels/scene')).EndlessScene();
    return this.pixelScene.draw(frame, state, this.camera.follow(state));
  }

  private drawCells(state: EndlessState, frame: Frame): Shot {
    const shot = this.camera.shot(frame, state);
    const { area } = shot;
    if (area.width < frame.width || area.height < frame.height - 2) drawDesktop(frame);
    if (frame.look.kind === 'text') {
      this.textGround.write(frame, shot, state);
      new TextField(new Pane(frame, area), shot, state).draw();
    } else {
      new Field(frame, this.ground.paint(frame, shot, state), shot, state).draw();
    }
    return shot;
  }
}
