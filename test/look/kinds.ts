import { TimedHost } from '../support/hosts';

export const KINDS = ['text', 'blocks', 'pixels'];

/** A host that shows one of the three kinds of picture. */
export function hostIn(kind: string, language = 'en'): TimedHost {
  const host = new TimedHost(language, kind === 'pixels');
  host.app.options.video = kind === 'text' ? 'cga' : 'vga';
  host.app.applyVideoSettings();
  return host;
}
