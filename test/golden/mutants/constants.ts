import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../../support/folders';

/** What decides a replay besides the games' `rules` folders. */
const OTHER_FILES = [
  'src/core/random.ts',
  'src/games/rushhour/format/generated-map.ts',
  'src/landscape/scenario/classic.ts',
  'src/landscape/scenario/danger.ts',
];
/** A file with fewer constants than this has its other zeros and ones changed too. */
const FEW = 5;

/** A number in the source, and what its mutant has in its place. */
export interface Constant {
  file: string;
  line: number;
  start: number;
  end: number;
  /** The declaration that it is part of. */
  owner: string;
  isNamed: boolean;
  value: number;
  changed: number;
}

export function decidingFiles(): string[] {
  const inGames = readdirSync(join(ROOT, 'src/games'), { recursive: true, encoding: 'utf8' });
  const paths = inGames.map((path) => `src/games/${path.replaceAll('\\', '/')}`);
  return [...paths.filter((path) => /\/rules\/.+\.ts$/.test(path)).sort(), ...OTHER_FILES];
}

/** Small whole numbers grow by one, and the others by a tenth. */
function changedValue(value: number): number {
  if (!Number.isInteger(value)) return Number((1.1 * value).toPrecision(6));
  return value < 100 ? value + 1 : Math.round(1.1 * value);
}

function isValue(node: ts.NumericLiteral): boolean {
  const isKey = ts.isPropertyAssignment(node.parent) && node.parent.name === node;
  return !isKey && !ts.findAncestor(node, ts.isTypeNode);
}

function ownerOf(node: ts.Node): string {
  const owners: string[] = [];
  for (let at = node.parent; at; at = at.parent)
    if (ts.isVariableDeclaration(at) || ts.isFunctionDeclaration(at)) owners.push(at.name!.getText());
  return owners.at(-1) ?? '';
}

/** Each number of a named constant or table, and each other number but 0 and 1, which mostly count or index. */
export function constantsIn(file: string): Constant[] {
  const source = ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true);
  const all: Constant[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isNumericLiteral(node) && isValue(node)) {
      const value = Number(node.text);
      const start = node.getStart();
      const line = source.getLineAndCharacterOfPosition(start).line + 1;
      const isNamed = !ts.findAncestor(node, ts.isFunctionLike);
      all.push({
        file,
        line,
        start,
        end: node.end,
        owner: ownerOf(node),
        isNamed,
        value,
        changed: changedValue(value),
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  const telling = all.filter(({ isNamed, value }) => isNamed || (value !== 0 && value !== 1));
  return telling.length < FEW ? all : telling;
}
