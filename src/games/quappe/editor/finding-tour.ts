import { findingsOf, type Finding } from './checks';
import type { Workbench } from './workbench';

/** The checker's findings: which of them the status line shows, and which F goes to. */
export class FindingTour {
  findings: Finding[] = [];
  /** The one that F has last gone to. */
  private visited?: Finding;

  constructor(private readonly bench: Workbench) {}

  get shown(): Finding | undefined {
    const { findings, visited } = this;
    if (this.isOnVisit) return visited;
    return findings.find((finding) => this.isAtCursor(finding)) ?? visited ?? findings[0];
  }

  /** F goes to the finding that is shown, and from there to the next. */
  get due(): Finding | undefined {
    const { findings, shown } = this;
    return this.isOnVisit ? findings[(findings.indexOf(shown!) + 1) % findings.length] : shown;
  }

  read(): void {
    this.findings = findingsOf(this.bench.sheet);
    this.visited = this.findings.find(({ message }) => message === this.visited?.message);
  }

  goOn(): Finding | undefined {
    this.visited = this.due;
    const place = this.visited && this.placeOf(this.visited);
    if (place) this.bench.moveTo(place.lane, place.x);
    return this.visited;
  }

  isAtCursor({ lane, object }: Finding): boolean {
    const { bench } = this;
    return lane === bench.lane && bench.moment.covers(lane, bench.things[object!], bench.x);
  }

  placeOf({ lane, object }: Finding): { lane: number; x: number } | undefined {
    const { moment } = this.bench;
    return lane === undefined ? undefined : { lane, x: moment.edgeOf(lane, moment.thingsIn(lane)[object!]) };
  }

  /** A finding on a setting has no place that the cursor could leave. */
  private get isOnVisit(): boolean {
    const { visited } = this;
    return visited !== undefined && (visited.lane === undefined || this.isAtCursor(visited));
  }
}
