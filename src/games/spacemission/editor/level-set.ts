import { namesIn } from '../../../levels/packs';
import { t } from '../../../text/language';
import { beforeEndOfFile, lineEndOf } from '../../../text/lines';
import { firstError, spelledAs, type SetFormat } from '../../level-sets';
import { numberOf } from '../format/files';
import { CODE_PAGE, HEADER, keywordLine, parseLevel, writeLevel } from '../format/format';
import { DEFAULT_WIDTH, MAX_LEVEL, type Level } from '../rules/level';

// The order is the number in "Level N.lev", so files are renamed. The name that a player sees is inside.

const NAME_LINE = /^[ \t]*name(?![^\s;])(.*)/gim;

function emptyLevel(author: string): { text: string } {
  return { text: writeLevel({ name: '', author, width: DEFAULT_WIDTH, enemies: [] }) };
}

function isEmpty({ enemies, arcade }: Level): boolean {
  return !enemies.length && !arcade?.events.length;
}

/** Of several, the last one counts. */
function nameLineIn(text: string): RegExpExecArray | undefined {
  return [...beforeEndOfFile(text).matchAll(NAME_LINE)].at(-1);
}

/** Format 1.0 has no place for a name. */
function inNewFormat(text: string): string | undefined {
  if (text.trimStart().startsWith(HEADER)) return text;
  const [level] = parseLevel({ path: '', name: '', encoding: CODE_PAGE, text }).levels;
  return level && writeLevel(level).replaceAll('\r\n', lineEndOf(text));
}

export const levelSet: SetFormat = {
  mostLevels: MAX_LEVEL,
  fresh: emptyLevel(''),
  freshAfter: ({ author = '' }) => emptyLevel(author),

  read(folder) {
    const all = namesIn(folder)
      .filter((name) => /^[^.].*\.lev$/i.test(name))
      .map((file) => ({ file }));
    const numbered = all.filter(({ file }) => numberOf(file)).sort((a, b) => numberOf(a.file) - numberOf(b.file));
    if (!numbered.length) return { levels: all, spares: [] };
    const firstAmiss = numbered.findIndex(({ file }, index) => numberOf(file) !== index + 1);
    const obstacle = t('The files are not numbered one by one. Any change in this list mends that.');
    const levels = numbered.map((member, index) => (index === firstAmiss ? { ...member, obstacle } : member));
    return { levels, spares: all.filter(({ file }) => !numberOf(file)) };
  },

  arrange: (_, { levels, spares }) => ({
    files: [
      ...levels.map(({ file }, index) => spelledAs(file, `Level ${index + 1}.lev`)),
      ...spares.map(({ file }) => file),
    ],
  }),

  describe(file, { obstacle }) {
    const report = file && parseLevel(file);
    const level = report?.levels[0];
    return {
      name: nameLineIn(file?.text ?? '')?.[1].trim() ?? '',
      author: level?.author,
      error: (report && firstError(report)) ?? obstacle,
      remark:
        level && isEmpty(level)
          ? t('This level is empty: there is nothing to play yet, so it is won at once.')
          : undefined,
    };
  },

  withName(content, name) {
    const text = inNewFormat(content.text ?? '');
    if (!text) return undefined;
    const line = keywordLine('Name', name);
    const old = nameLineIn(text);
    if (!old) return { text: text.replace(HEADER, () => HEADER + lineEndOf(text) + line) };
    return { text: text.slice(0, old.index) + line + text.slice(old.index + old[0].length) };
  },
};
