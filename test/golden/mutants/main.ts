import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { REPLAYS, frozenTrails } from '../frozen';
import { constantsIn, decidingFiles, type Constant } from './constants';
import type { Frozen } from './probe';
import { programWith, type Program } from './program';

// Changes one number of the rules at a time, and names the changes that no frozen replay notices.
// `npm run mutants -- [WORD...]` takes only the constants whose `file:line owner` has one of the words.

interface Witness {
  replay: Frozen;
  /** The indexes of the constants that it reads. It cannot notice a change of another. */
  reads: Set<number>;
}

const placeOf = ({ file, line, owner }: Constant) => `${file}:${line} ${owner}`;

/** The quickest first. */
function witnessesFor(program: Program): Witness[] {
  const trails = frozenTrails();
  const witnesses = readdirSync(REPLAYS).map((name) => {
    const replay = { bytes: readFileSync(join(REPLAYS, name)), trail: trails.get(name)! };
    const reads = new Set<number>();
    const verifies = program((index, value) => {
      reads.add(index);
      return value;
    });
    const began = performance.now();
    if (!verifies(replay)) throw new Error(`${name} fails without any change`);
    return { replay, reads, ms: performance.now() - began };
  });
  return witnesses.sort((a, b) => a.ms - b.ms);
}

function isCaught(program: Program, witnesses: Witness[], mutant: number, changed: number): boolean {
  const verifies = program((index, value) => (index === mutant ? changed : value));
  const place = witnesses.findIndex(({ replay, reads }) => reads.has(mutant) && !verifies(replay));
  if (place < 0) return false;
  // It is likely to notice the next mutant too.
  witnesses.unshift(...witnesses.splice(place, 1));
  return true;
}

function printFigures(constants: Constant[], caught: Constant[], groupOf: (constant: Constant) => string): void {
  console.log();
  for (const group of new Set(constants.map(groupOf))) {
    const count = (among: Constant[]) => among.filter((each) => groupOf(each) === group).length;
    console.log(`${group}: ${count(caught)} of ${count(constants)} caught`);
  }
}

async function main(words: string[]): Promise<void> {
  const isWanted = (constant: Constant) => !words.length || words.some((word) => placeOf(constant).includes(word));
  const constants = decidingFiles().flatMap(constantsIn).filter(isWanted);
  const program = await programWith(constants);
  const witnesses = witnessesFor(program);
  const caught: Constant[] = [];
  for (const [index, constant] of constants.entries()) {
    if (isCaught(program, witnesses, index, constant.changed)) caught.push(constant);
    else console.log(`${placeOf(constant)}: ${constant.value} may be ${constant.changed}`);
  }
  printFigures(constants, caught, ({ file }) => file);
  printFigures(constants, caught, ({ file }) => file.replace('games/', '').split('/')[1]);
}

void main(process.argv.slice(2));
