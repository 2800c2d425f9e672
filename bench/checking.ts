import { parseLevel } from '../src/games/spacemission/format/format';
import { textFile } from '../test/support/texts';
import { fastest, report } from './report';
import { crowdedSpace } from './scenes';

export function checking(): void {
  const [large, small] = [100_000, 10_000].map((units) => {
    const file = textFile(crowdedSpace(units, 48), 'Level 1.lev');
    return fastest(() => parseLevel(file), 7);
  });
  report('Checking a SpaceMission level', [
    { '10,000 units, ms': small, '100,000 units, ms': large, Ratio: large / small },
  ]);
}
