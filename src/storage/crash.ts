import { inspect } from 'node:util';
import { plainText } from '../text/plain';
import { causeOf } from './files';

/** A refusal by the system gets one line. Anything else is a fault of ours, and comes with its stack. */
export function describeCrash(error: unknown): string {
  const { syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall) return `Diskette has crashed. Please report this: ${inspect(error)}`;
  if (syscall === 'uv_cwd') return 'diskette: error: the working folder no longer exists; change to another one';
  return plainText(`diskette: error: ${path ?? `cannot ${syscall}`}: ${causeOf(error)}`);
}
