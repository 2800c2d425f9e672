import { ONE, cosine, scale, sine } from '../arithmetic';

type Binary = (a: number, b: number) => number;

function power(base: number, exponent: number): number {
  let result = exponent < 0 ? 0 : 1;
  for (; exponent > 0; exponent >>= 1) {
    if (exponent & 1) result = Math.imul(result, base);
    base = Math.imul(base, base);
  }
  return result;
}

/** From the loosest to the tightest. Cutting to 32 bits also turns a division by zero into 0, as the engine has it. */
const BINARY_LEVELS: Record<string, Binary>[] = [
  { '||': (a, b) => (a || b ? 1 : 0) },
  { '&&': (a, b) => (a && b ? 1 : 0) },
  { '^': (a, b) => a ^ b, '|': (a, b) => a | b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => Number(a === b), '!=': (a, b) => Number(a !== b) },
  {
    '<': (a, b) => Number(a < b),
    '<=': (a, b) => Number(a <= b),
    '>': (a, b) => Number(a > b),
    '>=': (a, b) => Number(a >= b),
  },
  { '<<': (a, b) => a << b, '>>': (a, b) => a >> b },
  { '+': (a, b) => (a + b) | 0, '-': (a, b) => (a - b) | 0 },
  { '*': Math.imul, '/': (a, b) => (a / b) | 0, '%': (a, b) => (a % b) | 0 },
  { '**': power },
];
export const BINARY = new Map(
  BINARY_LEVELS.flatMap((operators, level) =>
    Object.entries(operators).map(([sign, apply]) => [sign, { level, apply }]),
  ),
);

export const UNARY = new Map<string, (a: number) => number>([
  ['~', (a) => ~a],
  ['!', (a) => Number(!a)],
  ['+', (a) => a],
  ['-', (a) => -a | 0],
]);

function angle(value: number, precision: number): number {
  return ((ONE * (value % Math.imul(360, precision || 1))) / (precision || 1)) | 0;
}

function distance(x1: number, y1: number, x2: number, y2: number): number {
  const root = Math.floor(Math.sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2));
  if (root < 2 ** 26) return root;
  // Out here, a double's root can be off by one.
  const square = BigInt(x1 - x2) ** 2n + BigInt(y1 - y2) ** 2n;
  return [root + 1, root, root - 1].find((each) => BigInt(each) ** 2n <= square)! | 0;
}

/** All but Random, which needs the generator. */
export const BUILT_INS = new Map<string, (a: number, b: number, c: number, d: number) => number>(
  Object.entries({
    Abs: (a: number) => Math.abs(a) | 0,
    Min: (a: number, b: number) => Math.min(a, b),
    Max: (a: number, b: number) => Math.max(a, b),
    BoundBy: (a: number, low: number, high: number) => (a < low ? low : Math.min(a, high)),
    Inside: (a: number, low: number, high: number) => Number(low <= a && a <= high),
    Div: BINARY.get('/')!.apply,
    Mod: BINARY.get('%')!.apply,
    Pow: power,
    Sqrt: (a: number) => (a > 46340 ** 2 ? 46341 : Math.sqrt(a) | 0),
    Distance: distance,
    Sin: (value: number, radius: number, precision: number) => scale(sine(angle(value, precision)), radius),
    Cos: (value: number, radius: number, precision: number) => scale(cosine(angle(value, precision)), radius),
  }),
);
