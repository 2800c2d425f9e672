import type { ScriptEvent } from '../../rules/arcade/script';

/** What Space places. It remembers an event of each kind. */
export class Brush {
  private readonly events: ScriptEvent[] = [
    { kind: 'wave', x: 0, y: 0, count: 5, foe: 'dart', path: 'line' },
    { kind: 'gift', x: 0, y: 0, gift: 'fan' },
    { kind: 'boss', x: 0, boss: 'gatekeeper' },
    { kind: 'checkpoint', x: 0 },
    { kind: 'cave', x: 0, ceiling: 0, floor: 0 },
    { kind: 'flare', x: 0, y: 0 },
    { kind: 'slab', x: 0, y: 0, length: 192, thickness: 64, swing: 0 },
  ];
  private index = 0;

  get event(): ScriptEvent {
    return this.events[this.index];
  }

  /** By its place in the palette. */
  choose(index: number): void {
    this.index = index;
  }

  take(event: ScriptEvent): void {
    this.index = this.events.findIndex(({ kind }) => kind === event.kind);
    this.events[this.index] = event;
  }
}
