/** The slowest of this many round trips counts, so that jitter seldom makes an action late. */
const ROUND_TRIPS = 8;
/** The host takes and reports a few ticks at a time, so an action must be there a little before its own. */
const SPARE_TICKS = 4;
/** Nearer than this to where it should be, the picture keeps an even pace. Further than that, it jumps. */
const SLACK_TICKS = 3,
  JUMP_TICKS = 30;

/** Keeps a guest so far ahead of the host that its actions arrive in time for their ticks. */
export class Lead {
  private roundTrips: number[] = [];

  noteRoundTrip(ms: number): void {
    this.roundTrips = [...this.roundTrips.slice(1 - ROUND_TRIPS), ms];
  }

  /** How many ticks to take in place of those that the clock has made due. `ahead` is of the latest frame. */
  ticksFor(due: number, ahead: number, ticksPerSecond: number): number {
    const wanted = SPARE_TICKS + Math.ceil((Math.max(0, ...this.roundTrips) * ticksPerSecond) / 1000);
    const lag = wanted - (ahead + due);
    if (!due || Math.abs(lag) <= SLACK_TICKS) return due;
    return lag > JUMP_TICKS ? due + lag : due + Math.sign(lag);
  }
}
