import type { Sound } from '../engine/sounds';

/** A sound that the host has not confirmed after this many ticks was a wrong guess. */
const FORGET_TICKS = 60;

/** Lets each sound be heard once, although a guest plays many ticks more than once. */
export class SoundLedger {
  private due: Sound[] = [];
  /** Heard ahead of the host. One is spent if the present guess has made it again. */
  private early: { sound: Sound; tick: number; isSpent: boolean }[] = [];

  predicted(sounds: Sound[], tick: number): void {
    for (const sound of sounds) {
      const heard = this.early.find((each) => each.sound === sound && !each.isSpent);
      if (heard) heard.isSpent = true;
      else {
        this.early.push({ sound, tick, isSpent: true });
        this.due.push(sound);
      }
    }
  }

  confirmed(sounds: Sound[], tick: number): void {
    for (const sound of sounds) {
      const index = this.early.findIndex((each) => each.sound === sound);
      if (index < 0) this.due.push(sound);
      else this.early.splice(index, 1);
    }
    this.early = this.early.filter((each) => each.tick > tick - FORGET_TICKS);
  }

  /** The guess is thrown away, and will be made anew. */
  rewind(): void {
    for (const each of this.early) each.isSpent = false;
  }

  take(): Sound[] {
    const sounds = [...new Set(this.due)];
    this.due = [];
    return sounds;
  }
}
