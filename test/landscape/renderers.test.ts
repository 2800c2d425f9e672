import fc from 'fast-check';
import { ALGORITHMS } from '../../src/landscape/language/syntax';
import { MapError, attempt } from '../../src/landscape/map-error';
import { OrderedRenderer } from '../../src/landscape/render/ordered-renderer';
import { Picture } from '../../src/landscape/render/picture';
import { ParsedFile } from '../../src/landscape/render/scene';
import { packsIn } from '../support/packs';
import { plainPainters } from './plain-evaluator';
import { sourceOf } from './support';

const between = (min: number, max: number) => fc.integer({ min, max });
const rarelyHuge = (usual) => fc.oneof({ weight: 12, arbitrary: usual }, fc.integer());
const length = (min: number, max: number) =>
  fc.tuple(rarelyHuge(between(min, max)), fc.constantFrom('', '%', 'px')).map((parts) => parts.join(''));
const VALUES = {
  algo: fc.constantFrom(...ALGORITHMS, 'border', 'border', 'sin'),
  x: length(-20, 50),
  y: length(-20, 50),
  wdt: length(-5, 120),
  hgt: length(-5, 120),
  ox: length(-30, 30),
  oy: length(-30, 30),
  a: between(-1, 6),
  b: between(-1, 9),
  zoomX: between(-120, 120),
  zoomY: between(-120, 120),
  turbulence: fc.constantFrom(5, 10, 10, 100, 10000),
  lambda: between(-1, 2),
  rotate: rarelyHuge(between(-100, 100)),
  seed: fc.integer(),
  invert: between(0, 1),
  loosebounds: between(0, 1),
  grp: between(0, 1),
  mask: between(0, 1),
};
const attributes = fc
  .subarray([...Object.keys(VALUES), 'algo', 'algo', 'loosebounds', 'turbulence'], { maxLength: 8 })
  .chain((names) => fc.tuple(...names.map((name) => VALUES[name].map((value) => `${name}=${value};`))))
  .map((all) => all.join(' '));
const point = fc.tuple(between(-9, 40), between(-9, 30)).map(([x, y]) => `point { x=${x}px; y=${y}px; };`);

function overlay(depth: number) {
  const child = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(
          depth ? overlay(depth - 1) : point.map((each) => each.slice(0, -1)),
          depth ? fc.constantFrom(';', ';', ';', '&', '|', '^') : fc.constant(';'),
        )
        .map((parts) => parts.join(' ')),
    },
    point,
  );
  return fc
    .tuple(attributes, fc.array(child, { maxLength: 4 }))
    .map(([own, children]) => `overlay { ${own} ${children.join(' ').replace(/[&|^]$/, ';')} }`);
}

test('both renderers paint what the plain evaluator paints', () => {
  const script = 'func ScriptAlgo(u, v, a) { return (u / 300 + v / 200 + a) % 3; }';
  let compared = 0;
  fc.assert(
    fc.property(
      fc.array(overlay(2), { minLength: 1, maxLength: 3 }),
      fc.nat(),
      between(1, 900),
      (layers, seed, piece) => {
        const scene = attempt(() =>
          new ParsedFile(sourceOf(`map M { ${layers.join('; ')}; };`, script, 37, 29), seed).scene(),
        );
        if (scene instanceof MapError) return void expect(scene.message).toMatch(/border|mandel/);
        const [expected, picture, ordered] = [
          plainPainters(scene).join(),
          new Picture(scene),
          new Uint32Array(37 * 29),
        ];
        while (picture.progress < 1) picture.advance(piece);
        new OrderedRenderer(scene, ordered).render(0, ordered.length);
        expect(picture.painters.join()).toBe(expected);
        expect(ordered.join()).toBe(expected);
        compared++;
      },
    ),
    { numRuns: process.env.SOAK ? 20_000 : 200 },
  );
  expect(compared).toBeGreaterThan(120);
}, 3_600_000);

test('our eight maps are clean, and use every algorithm between them', () => {
  const [{ levels, reports }] = packsIn('landscape');
  const used = levels.flatMap((map) => new ParsedFile(map, 1).scene().layers.map(({ algorithm }) => algorithm));
  expect([levels.length, reports.flatMap(({ diagnostics }) => diagnostics)]).toEqual([8, []]);
  expect(new Set(used)).toEqual(new Set(ALGORITHMS));
});
