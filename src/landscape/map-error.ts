import { Findings } from '../levels/diagnostics';
import { reportOf, type FileReport } from '../levels/packs';
import type { TextFile } from '../text/text-file';

/** The engine counts lines by LF alone. Only a file that has none is counted by CR. */
export function findingsFor(file: TextFile): Findings {
  return new Findings(file.text.includes('\n') ? { ...file, text: file.text.replace(/\r(?!\n)/g, ' ') } : file);
}

/** The first error, which ends all work on a map. `at` is an offset into the file's text. */
export class MapError extends Error {
  constructor(
    readonly file: TextFile,
    readonly at: number,
    message: string,
  ) {
    super(message);
  }

  get report(): FileReport<never> {
    const findings = findingsFor(this.file);
    findings.error(this.at, this.message);
    return reportOf(findings);
  }
}

/** The result of some work, or the fault that ended it. */
export function attempt<T>(work: () => T): T | MapError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MapError) return error;
    throw error;
  }
}
