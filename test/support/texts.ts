export const textFile = (text: string, name = 'test') => ({ path: name, name, encoding: 'utf8', text });

/** Diagnostics as `line:column severity message`. */
export const said = ({ diagnostics }) =>
  diagnostics.map(({ line, column, severity, message }) => `${line}:${column} ${severity} ${message}`);

/** The ways in which people save a file, none of which may change its meaning. */
export const SAVED_AS: Record<string, (text: string) => string> = {
  LF: (text) => text.replace(/\r\n/g, '\n'),
  CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
  CR: (text) => text.replace(/\r?\n/g, '\r'),
  'trailing blanks': (text) => text.replace(/\r?\n/g, ' \t$&'),
  'empty lines': (text) => `\n${text.replace(/\r?\n/g, '$&$&')}`,
  'no last newline': (text) => text.trimEnd(),
};
