import type { Size } from '../../core/geometry';
import type { Findings } from '../../levels/diagnostics';
import { linesOf } from '../../text/lines';
import { quoted } from '../../text/phrases';
import { sizeProblem } from '../render/limits';

export const DEFAULT_SIZE: Size = { width: 100, height: 50 };
const DEFAULT_LEAST: Size = { width: 64, height: 40 };
/** The engine puts this in place of the file's own maximum. */
const MOST = 10_000;

/** The size for one player, without its random part. */
export function scenarioSize(findings: Findings): Size {
  const size = { ...DEFAULT_SIZE };
  let [section, last] = ['', 0];
  for (const { text, at } of linesOf(findings.file.text)) {
    section = /^[^\w[;#]*\[\s*(\w+)\s*\]/.exec(text)?.[1].toLowerCase() ?? section;
    if (text.includes('\0')) {
      findings.error(at, `this is not plain text${findings.encodingHint}`);
      break;
    }
    const [, key, value] = /^\s*Map(Width|Height)\s*=([^;/#\x1a]*)/i.exec(text) ?? [];
    if (section !== 'landscape' || !key) continue;
    const side = key.toLowerCase() as keyof Size;
    const parts = value.split(',').map((part) => part.trim());
    const [usual, , least] = parts;
    last = at;
    if (parts.every((part) => /^([-+]?\d+)?$/.test(part)))
      size[side] = Math.max(
        1,
        Math.min(MOST, Math.max(Number(usual || size[side]), Number(least || DEFAULT_LEAST[side]))),
      );
    else
      findings.error(
        at + text.indexOf('=') + 1,
        `Map${key} takes up to four whole numbers, such as 100,0,64,250, not ${quoted(value)}${findings.hintFor(value)}`,
      );
  }
  const problem = sizeProblem(size);
  if (problem) findings.error(last, problem);
  return size;
}
