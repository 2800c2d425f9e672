/** Prints a Markdown table, ready for docs/performance.md. */
export function report(title: string, rows: Record<string, string | number>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: string | number = ''): string =>
    typeof value === 'string' ? value : value.toFixed(value < 10 ? 2 : 1);
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  console.log(
    [
      `## ${title}`,
      '',
      line(columns),
      line(columns.map(() => '---')),
      ...rows.map((row) => line(columns.map((name) => cell(row[name])))),
      '',
    ].join('\n'),
  );
}

/** The shortest of several runs, in ms. */
export function fastest(work: () => unknown, runs: number): number {
  let best = Infinity;
  while (runs--) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}
