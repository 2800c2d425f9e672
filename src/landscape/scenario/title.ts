import type { Folder } from '../../levels/packs';
import { SECTION_NAME } from '../../levels/sections';
import { plainText } from '../../text/plain';
import { beforeNul } from './entries';
import { scenarioAround } from './places';
import { settingsOf } from './settings';

/** A map without a name of its own goes by this, in `--map` and in JSON. */
export function ownTitle(folder: Folder): string {
  const text = beforeNul(folder.read('Title.txt', 'windows-1252', true)?.text ?? '');
  const [english, german] = ['US', 'DE'].map((code) => new RegExp(`^\\W*${code}:(.+)`, 'm').exec(text)?.[1]);
  const title = english ?? german ?? settingsOf(folder).get('Head.Title')?.value ?? '';
  // Titles may have the engine's marks for colour and italics.
  return (
    plainText(title.slice(0, 200).replace(/<\/?[ci]( \w+)?>/g, '')).trim() || folder.name.replace(/\.(c4|oc)s$/i, '')
  );
}

/** A section has its scenario's, and its own name after that. */
export function sectionTitle(folder: Folder): string | undefined {
  const scenario = scenarioAround(folder);
  if (!scenario) return undefined;
  return `${ownTitle(scenario)}: ${plainText(SECTION_NAME.exec(folder.name)![1] || folder.name)}`;
}
