import { quoted } from '../../text/phrases';
import type { IniFile } from './entries';

const LEAST = 1,
  MOST = 8;
const USUAL_DANGER = 3;

/** `Danger` in the section `[Digger]` is our own entry, which Clonk passes over. */
export function scenarioDanger(ini: IniFile): number {
  const entry = ini.get('Digger.Danger');
  const danger = entry ? ini.number('Digger.Danger') : USUAL_DANGER;
  if (danger >= LEAST && danger <= MOST) return danger;
  ini.findings.error(entry!.at, `Danger takes a whole number from ${LEAST} to ${MOST}, not ${quoted(entry!.value)}`);
  return USUAL_DANGER;
}
