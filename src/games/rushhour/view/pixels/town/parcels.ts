import type { Plan } from '../../ways/plan';
import { Plots, cellsInView } from './plots';
import type { Site } from './site';
import type { Streets } from './streets';
import type { Theme } from './themes';

/** In cells. It has room for a landmark. */
const PARCEL = { width: 10, height: 8 };
/** One parcel in so many may have a landmark. */
const LANDMARK_GAP = 5;

/** Builds on each parcel of a fixed grid by itself, so that a new street changes only the parcels that it touches. */
export function buildInParcels(site: Site, streets: Streets, theme: Theme, plan: Plan): void {
  const view = cellsInView(site.camera);
  const [right, bottom] = [view.x + view.width, view.y + view.height];
  let number = 0;
  for (let y = view.y; y < bottom; y += PARCEL.height) {
    for (let x = view.x; x < right; x += PARCEL.width) {
      const parcel = { x, y, width: Math.min(PARCEL.width, right - x), height: Math.min(PARCEL.height, bottom - y) };
      const landmarks = theme.landmarks.filter((_, index) => index * LANDMARK_GAP + 1 === number);
      site.reseed(number++);
      new Plots(site, streets, { ...theme, landmarks }).build(plan, parcel);
    }
  }
}
