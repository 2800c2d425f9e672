import { Findings } from '../../levels/diagnostics';
import { reportOf, type FileReport, type Folder } from '../../levels/packs';
import { MapError } from '../map-error';
import { IniFile } from './entries';
import { CODE_PAGE } from './ground';
import { scenarioAround } from './places';

export const SETTINGS = 'Scenario.txt';

/** Errors in Scenario.txt. */
export class BadSettings extends MapError {
  constructor(private readonly findings: Findings) {
    super(findings.file, 0, 'it has errors');
  }

  override get report(): FileReport<never> {
    return reportOf(this.findings);
  }
}

/** A section without a Scenario.txt has its scenario's. */
export function settingsOf(folder: Folder): IniFile {
  const file = folder.read(SETTINGS, CODE_PAGE, true) ?? scenarioAround(folder)?.read(SETTINGS, CODE_PAGE, true);
  const empty = { path: folder.path, name: SETTINGS, encoding: CODE_PAGE, text: '' };
  return new IniFile(new Findings(file ?? empty), folder.isStored);
}
