import { plainText } from '../text/plain';

/** Ends the program with a message and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

export function badInput(message: string, furtherLines: string[] = []): Failure {
  const lines = [`diskette: error: ${message}`, ...furtherLines];
  return new Failure(lines.map((line) => plainText(line)).join('\n'), 1);
}

export function wrongUsage(message: string): Failure {
  return new Failure(`diskette: error: ${plainText(message).replace(/ +/g, ' ')} (see "diskette --help")`, 2);
}
