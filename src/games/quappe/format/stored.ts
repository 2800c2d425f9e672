import type { StoredLevel } from '../../../levels/packs';
import { SETTING_NAMES, type Level } from '../rules/level';
import { writeSheet, type Sheet } from './sheet';

export function stored({ name, title, lanes, rivers, settings }: Level): StoredLevel {
  const noRemarks = { above: [], after: '' };
  const values = SETTING_NAMES.map((each) => [each, { value: settings[each], ...noRemarks }]);
  const sheet: Sheet = {
    lanes: [...lanes, ...rivers].map((movers, lane) => ({
      heading: lane ? [] : [`# ${title}`],
      things: movers.map((mover) => ({ ...mover, erase: 2 * Math.abs(mover.speed), ...noRemarks })),
      footer: [],
    })),
    settings: Object.fromEntries(values),
    footer: [],
  };
  // A title that is no good as a comment has come from the name, and does so again.
  if (/[\r\n]/.test(title)) sheet.lanes[0].heading = [];
  return { files: { [`${name}.lvl`]: writeSheet(sheet) } };
}
