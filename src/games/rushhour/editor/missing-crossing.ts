import type { Connection, Town } from '../rules/level';
import { switchesOf } from '../rules/signs';

/** The first crossing that the cursor moves name, and that the town does not have. */
export function missingCrossing(town: Town, connections: Connection[]): number | undefined {
  const { length } = switchesOf(town);
  return connections.flatMap(({ from, to }) => [from, to]).find((end) => end >= length);
}
