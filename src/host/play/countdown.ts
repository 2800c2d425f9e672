import { t } from '../../text/language';
import { BLACK, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { Headline } from '../../video/headline';

const FIRST_NUMBER = 3,
  NUMBER_MS = 450;

/** Three, two, one, before a game that would be under way at once. It is no part of the run. */
export class Countdown {
  private endsAt?: number;
  private number = FIRST_NUMBER;

  /** Returns when the number changes, or nothing once it is over. */
  update(now: number): number | undefined {
    this.endsAt ??= now + FIRST_NUMBER * NUMBER_MS;
    this.number = Math.ceil((this.endsAt - now) / NUMBER_MS);
    return this.number > 0 ? this.endsAt - (this.number - 1) * NUMBER_MS : undefined;
  }

  draw(frame: Frame): void {
    const headline = new Headline(String(this.number), { width: frame.width, height: frame.height / 3 }, frame.look);
    const top = (frame.height - headline.size.height) >> 1;
    frame.centred(top - 2, t('Ready?'), { fg: WHITE, bg: BLACK });
    headline.draw(frame, frame.width / 2, top);
  }
}
