/** A picture is late if the terminal takes longer over it than this. */
const LATE_MS = 100;
/** It has fallen behind when pictures have been late for this long. One alone may be a hiccup. */
const PATIENCE_MS = 1000;
/** After a rest, as between two keys in a menu, the pictures before no longer count. */
const REST_MS = 250;

/** Notices a terminal that gets too few pictures a second to play by. */
export class PictureMeter {
  hasFallenBehind = false;
  private lateSince?: number;
  private lastArrivedAt = -Infinity;

  arrived(sentAt: number, now: number): void {
    const isLate = now - sentAt > LATE_MS;
    if (!isLate || sentAt - this.lastArrivedAt > REST_MS) this.lateSince = undefined;
    if (this.lateSince !== undefined && now - this.lateSince >= PATIENCE_MS) this.hasFallenBehind = true;
    if (isLate) this.lateSince ??= sentAt;
    this.lastArrivedAt = now;
  }
}
