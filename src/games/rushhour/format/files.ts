import type { Meter } from '../../../core/progress';
import { Findings } from '../../../levels/diagnostics';
import {
  packOf,
  reportOf,
  type FileReport,
  type Folder,
  type LevelFormat,
  type Pack,
  type ReadOptions,
} from '../../../levels/packs';
import { counted } from '../../../text/phrases';
import { strandedCrossings } from '../rules/cursor';
import { CODE_PAGE, plainLevel, type Connection, type Level, type Town } from '../rules/level';
import { switchesOf } from '../rules/signs';
import { parseCity, type Entry } from './format';
import { generatedMap } from './generated-map';
import { parseMap } from './map-format';
import { stored } from './stored';
import { hopelessness, needsTrial, newBudget } from './trial';

export const CITY_FILE = 'level.txt';

function checkCursor(findings: Findings, at: number, owner: string, town: Town, connections: Connection[]): void {
  const { stranded, mends } = strandedCrossings(switchesOf(town), connections);
  const lines = mends.map(({ from, direction, to }) => `${from},${direction},${to},`).join(' ');
  if (stranded.length)
    findings.warning(
      at,
      `${owner}the cursor cannot reach or leave crossing ${stranded.join(', ')}; add this in ${CITY_FILE}: connect, ${lines} endconnect,`,
    );
}

function checkConnections(
  findings: Findings,
  { level: { connections }, at, connectionsAt }: Entry,
  number: number,
  town: Town,
): void {
  const count = switchesOf(town).length;
  connections.forEach((connection, index) => {
    for (const end of ['from', 'to'] as const)
      if (connection[end] >= count)
        findings.error(
          connectionsAt[index][end],
          `level ${number}, connect: there is no crossing ${connection[end]}; ${number}.map has 0 to ${count - 1}`,
        );
  });
  checkCursor(findings, at, `level ${number}: `, town, connections);
}

function checkRobots(findings: Findings, { level: { robots }, at }: Entry, number: number, town: Town): void {
  const { length } = switchesOf(town);
  if (robots > length)
    findings.warning(at, `level ${number} has ${robots} robots, but only ${counted(length, 'crossing')} for them`);
}

function checkChances(findings: Findings, entries: Entry[], levels: Level[], meter?: Meter): void {
  const budget = newBudget();
  for (const [index, level] of levels.entries()) {
    if (!needsTrial(level)) continue;
    const { at } = entries[index];
    if (budget.ticks <= 0)
      return findings.warning(
        at,
        `from level ${index + 1} on, the bot has not tried whether the levels can be won, as that takes long; check --solve plays them all`,
      );
    meter?.report(`Trying level ${index + 1}`, index / levels.length);
    const problem = hopelessness(level, budget);
    if (problem) findings.warning(at, `level ${index + 1} ${problem}`);
  }
}

function readCity(folder: Folder, findings: Findings, mapNames: string[], options: ReadOptions = {}): Pack<Level> {
  const { firstLevel = 1, isThorough, meter } = options;
  const entries = parseCity(findings);
  const maps: FileReport<Level>[] = [];
  const levels = entries.map((entry, index): Level => {
    const number = index + firstLevel;
    const file = folder.read(`${number}.map`, CODE_PAGE);
    if (!file) {
      if (entry.connectionsAt.length)
        findings.warning(
          entry.connectionsAt[0].from,
          `level ${number} has no ${number}.map, so its streets are generated and connect is left unused`,
        );
      const map = generatedMap(number, entry.level.name);
      checkRobots(findings, entry, number, { map });
      return { ...entry.level, map, generated: true, generatedAs: number };
    }
    const mapFindings = new Findings(file);
    const town = parseMap(mapFindings);
    maps.push(reportOf(mapFindings));
    if (town.map.length) for (const check of [checkConnections, checkRobots]) check(findings, entry, number, town);
    return { ...entry.level, ...town, generated: false };
  });
  if (isThorough && !findings.failed) checkChances(findings, entries, levels, meter);
  for (const file of mapNames.map((name) => folder.read(name, CODE_PAGE)!)) {
    if (maps.some(({ path }) => path === file.path)) continue;
    const spare = new Findings(file);
    parseMap(spare);
    if (!findings.failed) spare.warning(0, `this map is not played: ${CITY_FILE} takes 1.map to ${levels.length}.map`);
    maps.push(reportOf(spare));
  }
  return {
    ...packOf(folder.name, [reportOf(findings, levels), ...maps]),
    startAt: folder.onlyNamed ? parseInt(mapNames[0]) : undefined,
  };
}

function readLoneMap(folder: Folder, name: string): FileReport<Level> {
  const findings = new Findings(folder.read(name, CODE_PAGE)!);
  const town = parseMap(findings);
  checkCursor(findings, 0, '', town, []);
  return reportOf(findings, [plainLevel(name, town)]);
}

export const format: LevelFormat<Level> = {
  read(folder, names, options) {
    const city = folder.read(CITY_FILE, CODE_PAGE);
    const mapNames = names.filter((name) => name.toLowerCase() !== CITY_FILE);
    return [
      city
        ? readCity(folder, new Findings(city), mapNames, options)
        : packOf(
            folder.name,
            mapNames.map((name) => readLoneMap(folder, name)),
          ),
    ];
  },

  stored,

  toJson: (level) => ({ ...level, generatedAs: undefined, crossings: switchesOf(level) }),

  summary: ({ name, generated, robots, ...town }) =>
    `${name}: ${counted(switchesOf(town).length, 'crossing')}${generated ? ' (generated streets)' : ''}, ${counted(robots, 'robot')}`,
};
