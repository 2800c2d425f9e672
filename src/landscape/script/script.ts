import { quoted, suggestion } from '../../text/phrases';
import type { TextFile } from '../../text/text-file';
import { draw, type EngineRandom } from '../arithmetic';
import { MapError } from '../map-error';
import { Compiler, type Callable, type Expression, type ScriptHost } from './compiler';
import { BUILT_INS } from './operations';
import { wordsOf, type Word } from './words';

const MAX_STEPS = 200_000,
  MAX_CALL_DEPTH = 512;

interface Definition {
  name: Word;
  isGlobal: boolean;
  run?: Callable;
}

/** A Script.c. Only the functions that a map calls are compiled, so the rest may hold anything. */
export class Script implements ScriptHost {
  readonly random: EngineRandom = { state: 0 };
  isLazy = false;
  usesRandom = false;
  private readonly definitions = new Map<string, Definition>();
  private readonly wanted = new Set<Definition>();
  private steps = 0;
  private depth = 0;

  constructor(private readonly file: TextFile) {
    if (file.fault) this.fail(0, file.fault);
    let [access, last] = ['', ''];
    for (const word of wordsOf(file.text)) {
      if (/^#strict\s+[2-9]/.test(word.text)) this.isLazy = true;
      if (last === 'func') this.definitions.set(word.text, { name: word, isGlobal: access === 'global' });
      access = last;
      last = word.text;
    }
  }

  /** The engine does not find global functions from a map. */
  has(name: string): boolean {
    return this.definitions.get(name)?.isGlobal === false;
  }

  /** Compiles a function and all that it calls. */
  entry(name: string): Callable | undefined {
    if (!this.has(name)) return undefined;
    const definition = this.definitions.get(name)!;
    const { text } = this.file;
    for (const each of this.wanted.add(definition)) {
      each.run ??= new Compiler(wordsOf(text, each.name.at + each.name.text.length), text.length, this).function();
    }
    return (values) => {
      this.steps = this.depth = 0;
      try {
        return definition.run!(values);
      } catch (error) {
        if (error instanceof RangeError)
          this.fail(definition.name.at, `${name} nests its calls and operators too deeply`);
        throw error;
      }
    };
  }

  call({ text: name, at }: Word, operands: Expression[]): Expression {
    const definition = this.definitions.get(name);
    if (definition) {
      this.wanted.add(definition);
      return (variables) => {
        const values = operands.map((operand) => operand(variables));
        if (++this.depth > MAX_CALL_DEPTH)
          this.fail(at, `${name} calls itself too deeply: the limit is ${MAX_CALL_DEPTH} calls`);
        const result = definition.run!(values);
        this.depth--;
        return result;
      };
    }
    this.usesRandom ||= name === 'Random';
    const builtIn = name === 'Random' ? (limit: number): number => draw(this.random, limit) : BUILT_INS.get(name);
    const known = ['Random', ...BUILT_INS.keys()];
    if (!builtIn)
      this.fail(
        at,
        `there is no function ${quoted(name)} in this file or among those that a map can use${suggestion(name, [...known, ...this.definitions.keys()])}`,
      );
    return (variables) => {
      const [a = 0, b = 0, c = 0, d = 0] = operands.map((operand) => operand(variables));
      return builtIn(a, b, c, d);
    };
  }

  spend(steps: number, at: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS)
      this.fail(at, `the script is past its limit of ${MAX_STEPS} steps for one pixel; does a loop never end?`);
  }

  fail(at: number, message: string): never {
    throw new MapError(this.file, at, message);
  }
}
