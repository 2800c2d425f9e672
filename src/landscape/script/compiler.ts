import { quoted } from '../../text/phrases';
import { BINARY, UNARY } from './operations';
import { isName, type Word } from './words';

type Variables = number[];
/** A piece of script, compiled. */
export type Expression = (variables: Variables) => number;
/** Gives nothing to go on, or the reason not to: a returned value, or a jump in a loop. */
type Statement = (variables: Variables) => number | 'break' | 'continue' | undefined;
/** A function of a script, compiled. */
export type Callable = (values: number[]) => number;

/** What a function needs from the script around it. */
export interface ScriptHost {
  /** With `#strict 2`, && and || skip their right side when they can. */
  isLazy: boolean;
  call(name: Word, operands: Expression[]): Expression;
  /** Counts steps against the limit. */
  spend(steps: number, at: number): void;
  fail(at: number, message: string): never;
}

const MAX_NESTING = 200;
const ASSIGNMENT = /^(\*\*|<<|>>|[-+*/%&|^])?=$/;
const CONSTANTS = new Map([
  ['true', 1],
  ['false', 0],
]);
const NOTHING: Expression = () => 0;

/** Turns one function into closures. No text is ever run as JavaScript. */
export class Compiler {
  private next: Word;
  private taken = 0;
  private nesting = 0;
  private loops = 0;
  private readonly variables = new Map<string, { slot: number; at: number; isDeclared: boolean }>();

  /** The words start after the function's name. */
  constructor(
    private readonly words: Iterator<Word, undefined>,
    private readonly end: number,
    private readonly script: ScriptHost,
  ) {
    this.next = this.read();
  }

  function(): Callable {
    this.expect('(');
    while (!this.accept(')')) {
      const first = this.name();
      this.slotOf(isName(this.next.text) ? this.take() : first, true);
      if (this.next.text !== ')') this.expect(',');
    }
    const parameters = this.variables.size;
    this.expect('{');
    const body = this.block();
    for (const [name, { at, isDeclared }] of this.variables)
      if (!isDeclared)
        this.script.fail(at, `${quoted(name)} is no parameter or variable of this function; declare it with var`);
    const blank = [...this.variables].map(() => 0);
    return (values) => {
      const variables = blank.slice();
      for (let slot = 0; slot < parameters; slot++) variables[slot] = values[slot] ?? 0;
      return (body(variables) as number | undefined) ?? 0;
    };
  }

  private read(): Word {
    return this.words.next().value ?? { text: '', at: this.end };
  }

  private take(): Word {
    const word = this.next;
    this.next = this.read();
    this.taken++;
    return word;
  }

  private accept(text: string): boolean {
    return this.next.text === text && Boolean(this.take());
  }

  private refuse(wanted: string): never {
    const { text, at } = this.next;
    return this.script.fail(
      at,
      `expected ${wanted}, ${text ? `not ${quoted(text)}` : 'but the file ends here'}; a map's script can use only whole numbers, var, if, while, for and return`,
    );
  }

  private expect(text: string): void {
    if (!this.accept(text)) this.refuse(text);
  }

  private name(): Word {
    return isName(this.next.text) ? this.take() : this.refuse('a name');
  }

  private slotOf({ text, at }: Word, declares = false): number {
    const variable = this.variables.get(text) ?? { slot: this.variables.size, at, isDeclared: false };
    variable.isDeclared ||= declares;
    this.variables.set(text, variable);
    return variable.slot;
  }

  private nested<T>(parse: () => T): T {
    if (++this.nesting > MAX_NESTING)
      this.script.fail(this.next.at, `this is nested too deeply: the limit is ${MAX_NESTING} levels`);
    const parsed = parse();
    this.nesting--;
    return parsed;
  }

  private block(): Statement {
    const statements: Statement[] = [];
    while (!this.accept('}')) statements.push(this.statement());
    return (variables) => {
      for (const statement of statements) {
        const jump = statement(variables);
        if (jump !== undefined) return jump;
      }
      return undefined;
    };
  }

  private statement(): Statement {
    return this.nested((): Statement => {
      const { text, at } = this.next;
      if (this.accept('{')) return this.block();
      if (this.accept('if')) return this.branch();
      if (this.accept('while') || this.accept('for')) return this.loop(text === 'for');
      if (this.accept('break') || this.accept('continue')) {
        if (!this.loops) this.script.fail(at, `${text} must be inside a loop`);
        this.expect(';');
        return () => text as 'break' | 'continue';
      }
      if (this.accept('return')) return this.clause(';');
      const effect = this.clause(';');
      return (variables) => void effect(variables);
    });
  }

  private branch(): Statement {
    this.expect('(');
    const test = this.clause(')');
    const then = this.statement();
    const otherwise = this.accept('else') ? this.statement() : undefined;
    return (variables) => (test(variables) ? then(variables) : otherwise?.(variables));
  }

  private loop(isFor: boolean): Statement {
    this.expect('(');
    const [begin, test, step] = isFor
      ? [this.clause(';'), this.clause(';', () => 1), this.clause(')')]
      : [NOTHING, this.clause(')'), NOTHING];
    this.loops++;
    const body = this.statement();
    this.loops--;
    return (variables) => {
      for (begin(variables); test(variables); step(variables)) {
        const jump = body(variables);
        if (jump === 'break') break;
        if (typeof jump === 'number') return jump;
      }
      return undefined;
    };
  }

  /** An expression or a declaration up to its closing sign. Each of its words costs a step. */
  private clause(closer: string, empty = NOTHING): Expression {
    const { taken, script } = this;
    const { at } = this.next;
    let value = empty;
    if (this.accept('var')) value = this.declaration();
    else if (this.next.text !== closer) value = this.expression();
    this.expect(closer);
    const steps = this.taken - taken;
    return (variables) => {
      script.spend(steps, at);
      return value(variables);
    };
  }

  private declaration(): Expression {
    const starts: [slot: number, value: Expression][] = [];
    do {
      const slot = this.slotOf(this.name(), true);
      if (this.accept('=')) starts.push([slot, this.expression()]);
    } while (this.accept(','));
    return (variables) => {
      for (const [slot, value] of starts) variables[slot] = value(variables);
      return 0;
    };
  }

  private expression(lowestLevel = 0): Expression {
    let result = this.operand();
    for (;;) {
      const operator = BINARY.get(this.next.text);
      if (!operator || operator.level < lowestLevel) return result;
      const { level, apply } = operator;
      const left = result;
      const sign = this.take().text;
      const right = this.expression(level + 1);
      if (this.script.isLazy && sign === '&&') result = (variables) => left(variables) && right(variables);
      else if (this.script.isLazy && sign === '||') result = (variables) => left(variables) || right(variables);
      else result = (variables) => apply(left(variables), right(variables));
    }
  }

  private operand(): Expression {
    return this.nested((): Expression => {
      const { text } = this.next;
      const unary = UNARY.get(text);
      if (unary) {
        this.take();
        const inner = this.operand();
        return (variables) => unary(inner(variables));
      }
      if (this.accept('++') || this.accept('--')) {
        const [slot, step] = [this.slotOf(this.name()), text === '++' ? 1 : -1];
        return (variables) => (variables[slot] = (variables[slot] + step) | 0);
      }
      if (this.accept('(')) return this.clause(')');
      if (/^(\d{1,19}|0x[\da-f]{1,16})$/i.test(text) || CONSTANTS.has(text)) {
        const value = CONSTANTS.get(this.take().text) ?? Number(BigInt.asIntN(32, BigInt(text)));
        return () => value;
      }
      if (!isName(text)) this.refuse('a number, a variable or a call');
      const name = this.take();
      return this.accept('(') ? this.script.call(name, this.operands()) : this.variable(this.slotOf(name));
    });
  }

  private operands(): Expression[] {
    const operands: Expression[] = [];
    do operands.push(this.next.text === ',' || this.next.text === ')' ? NOTHING : this.expression());
    while (this.accept(','));
    this.expect(')');
    return operands;
  }

  private variable(slot: number): Expression {
    const { text } = this.next;
    if (this.accept('++') || this.accept('--')) {
      const step = text === '++' ? 1 : -1;
      return (variables) => {
        const old = variables[slot];
        variables[slot] = (old + step) | 0;
        return old;
      };
    }
    if (!ASSIGNMENT.test(text)) return (variables) => variables[slot];
    const sign = this.take().text.slice(0, -1);
    const apply = BINARY.get(sign)?.apply;
    const value = this.expression();
    return (variables) => (variables[slot] = apply ? apply(variables[slot], value(variables)) : value(variables));
  }
}
