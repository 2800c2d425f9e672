import { join } from 'node:path';
import { CORPUS, hasCorpus } from '../test/support/corpus';
import { ROOT } from '../test/support/folders';
import { run } from '../test/support/pty';
import { report } from './report';

export function solving(): void {
  const originals = hasCorpus ? ['v1.0', 'v1.2'].map((version) => join(CORPUS, 'spacemission', version)) : [];
  const sets = Object.entries({ 'All that we ship': [join(ROOT, 'levels')], "SpaceMission's own": originals });
  report(
    'check --solve',
    sets
      .filter(([, paths]) => paths.length)
      .map(([name, paths]) => {
        const start = performance.now();
        const files: { levels: { solved: boolean }[] }[] = JSON.parse(
          run('check', '--solve', '--json', ...paths).stdout,
        ).files;
        const levels = files.flatMap((file) => file.levels);
        return {
          Levels: name,
          Solved: `${levels.filter(({ solved }) => solved).length} of ${levels.length}`,
          Seconds: (performance.now() - start) / 1000,
        };
      }),
  );
}
