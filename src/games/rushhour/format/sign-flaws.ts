import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { HEADINGS, beside, reverse, type Sign, type Town } from '../rules/level';
import { buildNetwork, cornerOf, type Network } from '../rules/network';
import { ARROWS, LEVEL_CROSSING, ROUNDABOUT, isBarrier, signAt, switchesOf, townOf } from '../rules/signs';
import { armsAt, flawsOf, pieceAt, type Flaw } from '../rules/streets';

function error({ x, y }: Point, message: string): Flaw {
  return { x, y, severity: 'error', message };
}

/** Its railway or river runs across the whole town. */
function barrierFlaws(town: Town, barrier: Sign): Flaw[] {
  const { map } = town;
  const piece = pieceAt(map, barrier);
  const [name, way] = barrier.sign === LEVEL_CROSSING ? ['level crossing', 'railway'] : ['lift bridge', 'river'];
  const isPlain = (at: Point): boolean => pieceAt(map, at) === piece && !isBarrier(signAt(town, at));
  if (!armsAt(map, barrier).every((heading) => isPlain(beside(barrier, heading))))
    return [error(barrier, `a ${name} needs a straight piece of street on both sides`)];
  const line =
    piece === '-'
      ? range(0, map.length - 1).map((y) => ({ x: barrier.x, y }))
      : range(0, map[0].length - 1).map((x) => ({ x, y: barrier.y }));
  const met = line.find(
    (at) => pieceAt(map, at) !== ' ' && (pieceAt(map, at) !== piece || signAt(town, at) !== barrier.sign),
  );
  if (!met) return [];
  const advice = pieceAt(map, met) === piece ? `put a ${barrier.sign} here too` : 'it can only cross a street';
  return [error(met, `the ${way} runs across the whole town and meets this street: ${advice}`)];
}

/** Follows the street from an arrow to the next crossing, barrier or edge. */
function arrowFlaws(town: Town, arrow: Sign): Flaw[] {
  let heading = ARROWS.indexOf(arrow.sign);
  for (let at = beside(arrow, heading); armsAt(town.map, at).length === 2; at = beside(at, heading)) {
    const sign = signAt(town, at);
    if (isBarrier(sign)) break;
    if (sign === ARROWS[reverse(heading)]) return [error(at, 'two arrows of one street point at each other')];
    heading = armsAt(town.map, at).find((arm) => arm !== reverse(heading))!;
  }
  return [];
}

function signFlaws(town: Town, sign: Sign): Flaw[] {
  if (isBarrier(sign.sign)) return barrierFlaws(town, sign);
  if (sign.sign !== ROUNDABOUT) return [];
  return armsAt(town.map, sign).length > 2 ? [] : [error(sign, 'a roundabout needs three or four arms')];
}

/** The lanes from which a car can get out of the town. It never turns back at a crossing. */
function lanesLeadingOut({ lanes, crossings }: Network): Set<number> {
  const found = new Set([...lanes.keys()].filter((lane) => lanes[lane].crossing === undefined));
  for (const lane of found) {
    const from = crossings.find(({ outs }) => outs.includes(lane));
    const headings = HEADINGS.filter((heading) => heading !== reverse(lanes[lane].firstHeading));
    for (const heading of headings) if (typeof from?.ins[heading] === 'number') found.add(from.ins[heading]);
  }
  return found;
}

/** The lanes that a car can get to. */
function lanesInUse({ lanes, crossings, entries }: Network): Set<number> {
  const found = new Set(entries);
  for (const lane of found) {
    const { crossing, lastHeading } = lanes[lane];
    const outs = crossing === undefined ? [] : crossings[crossing].outs;
    for (const [heading, out] of outs.entries()) if (out !== null && heading !== reverse(lastHeading)) found.add(out);
  }
  return found;
}

function trafficFlaws(town: Town): Flaw[] {
  const [first] = town.signs!;
  if (!switchesOf(town).length)
    return [error(first, 'there is nothing to switch: a town needs a + with lights, or a lift bridge')];
  const network = buildNetwork({ ...town, connections: [], generated: false });
  if (!network.entries.length) return [error(first, 'no car can come in: all streets at the edge lead out')];
  const leadingOut = lanesLeadingOut(network);
  const inUse = lanesInUse(network);
  const trapped = network.lanes.find((_, lane) => inUse.has(lane) && !leadingOut.has(lane));
  if (!trapped) return [];
  const { x, y } = network.crossings[trapped.crossing!];
  const corner = cornerOf(town.map);
  return [
    error({ x: x - corner.x, y: y - corner.y }, 'the one-way streets leave cars that get here no way out of the town'),
  ];
}

/** What is wrong with a drawing. Each kind of flaw is looked for only when those before it are mended. */
export function flawsOfDrawing(drawing: string[]): Flaw[] {
  const town = townOf(drawing);
  const flaws = flawsOf(town.map);
  const arrows = town.signs?.filter(({ sign }) => ARROWS.includes(sign)) ?? [];
  const checks = [
    () => town.signs!.flatMap((sign) => signFlaws(town, sign)),
    () => arrows.flatMap((arrow) => arrowFlaws(town, arrow)).slice(0, 1),
    () => trafficFlaws(town),
  ];
  for (const check of checks)
    if (town.signs && flaws.every(({ severity }) => severity !== 'error')) flaws.push(...check());
  return flaws.filter((flaw, index) => flaws.findIndex(({ x, y }) => x === flaw.x && y === flaw.y) === index);
}
