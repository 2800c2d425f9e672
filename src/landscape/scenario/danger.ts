import type { Findings } from '../../levels/diagnostics';
import { quoted } from '../../text/phrases';
import { entriesOf } from './entries';

const LEAST = 1,
  MOST = 8;
export const USUAL_DANGER = 3;

/** `Danger` in the section `[Digger]` is our own entry, which Clonk passes over. */
export function scenarioDanger(findings: Findings): number {
  let danger = USUAL_DANGER;
  for (const { section, key, value, at } of entriesOf(findings.file.text)) {
    if (section !== 'digger' || key !== 'danger') continue;
    danger = /^\d+$/.test(value) ? Number(value) : NaN;
    if (danger >= LEAST && danger <= MOST) continue;
    findings.error(at, `Danger takes a whole number from ${LEAST} to ${MOST}, not ${quoted(value)}`);
    danger = USUAL_DANGER;
  }
  return danger;
}
