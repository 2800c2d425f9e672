import { drawDesktop } from '../../../../video/boxes';
import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import type { View, ViewContext } from '../../../view';
import type { EndlessState } from '../../rules/endless/state';
import type { Level } from '../../rules/level';
import { Camera } from './camera';
import { Captions } from './captions';
import { Field } from './field';
import { Ground } from './ground';
import { drawStatus } from './status';
import { TextField } from './text-field';
import { TextGround } from './text-ground';

export class EndlessView implements View<EndlessState, Level> {
  private readonly camera = new Camera();
  private readonly captions = new Captions();
  private readonly ground = new Ground();
  private readonly textGround = new TextGround();

  draw(state: EndlessState, frame: Frame, { best }: ViewContext<Level>): void {
    const shot = this.camera.shot(frame, state);
    const { area } = shot;
    if (area.width < frame.width || area.height < frame.height - 2) drawDesktop(frame);
    if (frame.look.kind === 'text') {
      this.textGround.write(frame, shot, state);
      new TextField(new Pane(frame, area), shot, state).draw();
    } else {
      new Field(frame, this.ground.paint(frame, shot, state), shot, state).draw();
    }
    drawStatus(frame, state, best);
    this.captions.draw(frame, shot, state, best);
  }
}
