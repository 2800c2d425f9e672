import { Findings } from '../../../levels/diagnostics';
import { packOf, reportOf, type FileReport, type Folder, type LevelFormat, type Pack } from '../../../levels/packs';
import { counted } from '../../../text/phrases';
import { strandedCrossings } from '../rules/cursor';
import { CODE_PAGE, plainLevel, type Connection, type Level } from '../rules/level';
import { crossingsOf } from '../rules/streets';
import { parseCity, type Entry } from './format';
import { generatedMap } from './generated-map';
import { parseMap } from './map-format';
import { stored } from './stored';

export const CITY_FILE = 'level.txt';

function checkCursor(findings: Findings, at: number, owner: string, map: string[], connections: Connection[]): void {
  const { stranded, mends } = strandedCrossings(crossingsOf(map), connections);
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
  map: string[],
): void {
  const count = crossingsOf(map).length;
  connections.forEach((connection, index) => {
    for (const end of ['from', 'to'] as const)
      if (connection[end] >= count)
        findings.error(
          connectionsAt[index][end],
          `level ${number}, connect: there is no crossing ${connection[end]}; ${number}.map has 0 to ${count - 1}`,
        );
  });
  checkCursor(findings, at, `level ${number}: `, map, connections);
}

function checkRobots(findings: Findings, { level: { robots }, at }: Entry, number: number, map: string[]): void {
  const { length } = crossingsOf(map);
  if (robots > length)
    findings.warning(at, `level ${number} has ${robots} robots, but only ${counted(length, 'crossing')} for them`);
}

function readCity(folder: Folder, findings: Findings, mapNames: string[], firstLevel = 1): Pack<Level> {
  const maps: FileReport<Level>[] = [];
  const levels = parseCity(findings).map((entry, index): Level => {
    const number = index + firstLevel;
    const file = folder.read(`${number}.map`, CODE_PAGE);
    if (!file) {
      if (entry.connectionsAt.length)
        findings.warning(
          entry.connectionsAt[0].from,
          `level ${number} has no ${number}.map, so its streets are generated and connect is left unused`,
        );
      const map = generatedMap(number, entry.level.name);
      checkRobots(findings, entry, number, map);
      return { ...entry.level, map, generated: true, generatedAs: number };
    }
    const mapFindings = new Findings(file);
    const map = parseMap(mapFindings);
    maps.push(reportOf(mapFindings));
    if (map.length) for (const check of [checkConnections, checkRobots]) check(findings, entry, number, map);
    return { ...entry.level, map, generated: false };
  });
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
  const map = parseMap(findings);
  checkCursor(findings, 0, '', map, []);
  return reportOf(findings, [plainLevel(name, map)]);
}

export const format: LevelFormat<Level> = {
  read(folder, names, options) {
    const city = folder.read(CITY_FILE, CODE_PAGE);
    const mapNames = names.filter((name) => name.toLowerCase() !== CITY_FILE);
    return [
      city
        ? readCity(folder, new Findings(city), mapNames, options?.firstLevel)
        : packOf(
            folder.name,
            mapNames.map((name) => readLoneMap(folder, name)),
          ),
    ];
  },

  stored,

  toJson: (level) => ({ ...level, generatedAs: undefined, crossings: crossingsOf(level.map) }),

  summary: ({ name, map, generated, robots }) =>
    `${name}: ${counted(crossingsOf(map).length, 'crossing')}${generated ? ' (generated streets)' : ''}, ${counted(robots, 'robot')}`,
};
