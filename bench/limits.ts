import { scratch } from '../test/support/folders';
import { OVERSIZED, checkInSmallHeap } from '../test/support/oversized';
import { fastest, report } from './report';

export function limits(): void {
  const time = (files: Record<string, string>): number => {
    const folder = scratch(files);
    return fastest(() => checkInSmallHeap(folder), 2);
  };
  const small = time({ '1.map': '+' });
  report(
    'Refusing a file, in a heap of 256 MB',
    OVERSIZED.map(([name, files]) => {
      const ms = time(files());
      return { File: name, ms, 'x a tiny file': ms / small };
    }),
  );
}
