import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FIXED_MATERIALS } from '../games/digger/rules/terrain';
import { GAMES } from '../games/registry';
import { markedLists } from '../host/scores/marked-lists';
import { STANDARD_MATERIALS } from '../landscape/materials';
import { OPENCLONK_MATERIALS } from '../landscape/scenario/openclonk';
import { MAP_KINDS } from '../landscape/scenario/map';
import { OWN_PACK, shippedPacks } from '../levels/disk/library';
import { OPTIONS } from '../storage/settings';

const LITERAL = String.raw`('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`;
const CALL = new RegExp(String.raw`\b(?:t|phrase)\(\s*${LITERAL}|\bplural\(\s*${LITERAL},\s*${LITERAL}`, 'g');

function valueOf(literal: string): string {
  return literal.slice(1, -1).replace(/\\(.)/g, '$1');
}

/** The English of each call of `t`, `phrase` and `plural` in a source, and whether it has plural forms. */
export function textsIn(source: string): [english: string, isPlural: boolean][] {
  return [...source.matchAll(CALL)].map(([, single, , other]) => [valueOf(single ?? other), !single]);
}

export function textsInUse(folder: string): Map<string, boolean> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  return new Map(files.flatMap((name) => textsIn(readFileSync(join(folder, name), 'utf8'))));
}

/** Of a level, as far as its game has them. */
interface LevelWords {
  name: string;
  title?: string | null;
  arcade?: { tip: string };
}

function namesOfGames(): string[] {
  return GAMES.flatMap((entry) => {
    const module = entry.load();
    const packs = entry.levels && shippedPacks(entry.levels);
    const levels = (packs ?? []).flatMap((pack) => pack.levels as LevelWords[]);
    return [
      ...markedLists(module, packs).flatMap(({ list }) => list.split(', ')),
      ...module.game.choices.flatMap(({ values }) => values),
      ...(module.keySets.length > 1 ? module.keySets.map(({ name }) => name) : []),
      ...levels.flatMap(({ name, title, arcade }) => [name, title ?? '', arcade?.tip ?? '']),
    ];
  });
}

/** All that `named` may be asked for. Figures, numbered levels and the names of files in capitals are left out. */
export function namesInUse(): Set<string> {
  const materials = [...STANDARD_MATERIALS, ...OPENCLONK_MATERIALS, ...FIXED_MATERIALS].map(({ name }) => name);
  const { video, language, ...worded } = OPTIONS;
  const values = [...Object.values(worded).flat(), language[0]].filter((value) => !video.includes(value));
  const all = [...namesOfGames(), ...materials, ...values, ...MAP_KINDS, OWN_PACK];
  return new Set(all.filter((name) => /[a-z]/.test(name) && !/^level \d+$/.test(name)));
}
