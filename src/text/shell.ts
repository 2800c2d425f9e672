/** sh, bash and zsh take all but a quote as it is between single quotes. */
function forUnix(word: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * cmd knows only double quotes, which PowerShell takes too. No spelling of `$`, a backtick or `%NAME%` suits both, and
 * there cmd wins.
 */
function forWindows(word: string): string {
  if (/^[\p{L}\p{N}_./:\\-]+$/u.test(word)) return word;
  // Backslashes before a quote count half.
  const quoted = (part: string): string => `"${part.replace(/\\+$/, '$&$&')}"`;
  // cmd fills in a variable even between quotes.
  return /%.+%/.test(word) ? word.split('%').map(quoted).join('^%') : quoted(word);
}

/** A path as it must be typed in a command on this platform. */
export function pathForShell(path: string, platform: string): string {
  // It would be taken for a flag.
  const word = path.startsWith('-') ? `./${path}` : path;
  return platform === 'win32' ? forWindows(word) : forUnix(word);
}
