import { quoted, suggestion } from '../../text/phrases';
import type { TextFile } from '../../text/text-file';
import { draw, skipSeeds, type EngineRandom } from '../arithmetic';
import { MapError } from '../map-error';
import { badAssignment } from './assignment';
import type { Attribute, MapStatement, Node, Operator, Program } from './syntax';
import { Tokens, type Token } from './tokens';

const MAX_DEPTH = 200,
  MAX_LAYERS = 100_000,
  MAX_OBJECTS_IN_FILE = 1_000_000;

interface Scope {
  node?: Node;
  names: Map<string, Node>;
}

class Parser {
  private readonly tokens: Tokens;
  private readonly random: EngineRandom;
  private readonly scopes: Scope[] = [{ names: new Map() }];
  private readonly unusedTemplates = new Set<Node>();
  private readonly counts = { layers: 0, objects: 0 };

  constructor(
    private readonly file: TextFile,
    seed: number,
    private readonly hasFunction: (name: string) => boolean,
    private readonly isOpenClonk: boolean,
  ) {
    this.tokens = new Tokens(file);
    this.random = { state: seed | 0 };
  }

  program(): Program {
    const maps: Omit<MapStatement, 'hidden'>[] = [];
    while (this.tokens.next.kind !== 'end' && this.tokens.next.kind !== '}') {
      this.counts.layers = 0;
      const first = this.expect('name', 'map or overlay');
      if (this.isAssignment(first)) this.assign(first);
      const node = this.object(first);
      this.expect(';', '; after }');
      if (node.kind === 'map') maps.push({ node, state: this.random.state });
      else this.unusedTemplates.add(node);
      // Every statement draws its seeds, whether it is ever painted or not.
      skipSeeds(this.random, node.totals.seeds);
    }
    return {
      maps: maps.map((map) => ({ ...map, hidden: this.lookUp(map.node.name!) !== map.node })),
      state: this.random.state,
      unusedTemplates: [...this.unusedTemplates],
    };
  }

  private get owner(): Node | undefined {
    return this.scopes.at(-1)!.node;
  }

  private fail({ at }: Token, message: string): never {
    throw new MapError(this.file, at, message);
  }

  private expect(kind: string, wanted: string): Token {
    const { next } = this.tokens;
    if (next.kind !== kind)
      this.fail(
        next,
        `expected ${wanted}, ${next.kind === 'end' ? 'but the file ends here' : `not ${quoted(next.text)}`}`,
      );
    return this.tokens.take();
  }

  private lookUp(name: string): Node | undefined {
    return this.scopes.findLast(({ names }) => names.has(name))?.names.get(name);
  }

  private keyword({ text }: Token): Node['kind'] | undefined {
    return text === 'map' || text === 'overlay' || (text === 'point' && !this.lookUp(text)) ? text : undefined;
  }

  private isAssignment(first: Token): boolean {
    return !this.keyword(first) && this.tokens.next.kind === '=';
  }

  private assign({ text: attribute }: Token): void {
    const { tokens, owner } = this;
    tokens.take();
    let value = tokens.next.kind === 'name' ? tokens.take() : this.expect('number', `a value for ${attribute}`);
    const isNumber = value.kind === 'number';
    if (isNumber && tokens.next.kind === '-') {
      tokens.take();
      const upper = this.expect('number', 'the upper end of the range');
      value = {
        ...value,
        unit: upper.unit,
        value: (value.value + draw(this.random, (upper.value - value.value) | 0)) | 0,
      };
    }
    const problem = badAssignment(owner, attribute, value, this.hasFunction);
    if (problem) this.fail(isNumber ? tokens.next : value, problem);
    if (isNumber && /^-\d/.test(tokens.next.text))
      this.fail(
        tokens.next,
        `a range needs spaces around its dash: write ${value.text} - ${tokens.next.text.slice(1)}`,
      );
    this.expect(';', `; after the value of ${attribute}`);
    owner!.settings[attribute as Attribute] = value;
  }

  private chain(first: Token): void {
    let node = this.object(first);
    while (node.kind !== 'point' && ['&', '|', '^'].includes(this.tokens.next.kind)) {
      node.operator = this.tokens.take().kind as Operator;
      node = this.object(this.expect('name', `an overlay or a template after ${node.operator}`));
    }
    this.expect(';', node.kind === 'point' ? '; after a point' : '; or one of & | ^ after an overlay');
  }

  private object(first: Token): Node {
    const { owner } = this;
    const kind = this.keyword(first);
    const node = kind ? this.fresh(first, kind) : this.copy(first);
    this.count(first, node);
    owner?.children.push(node);
    if (node.name) this.scopes.at(-1)!.names.set(node.name, node);
    if (kind || this.tokens.next.kind === '{') this.block(node);
    return node;
  }

  private fresh(first: Token, kind: Node['kind']): Node {
    const { owner, tokens } = this;
    if (kind === 'map' && owner)
      this.fail(
        first,
        'a map cannot be inside another object: write overlay here, or close the block before it with };',
      );
    if (kind === 'point' && owner?.kind === 'map' && !this.isOpenClonk)
      this.fail(
        first,
        'only OpenClonk allows a point directly in a map: put it inside an overlay with algo=poly, or the file in an .ocs scenario',
      );
    if (kind === 'point' && (!owner || owner.kind === 'point'))
      this.fail(first, 'a point must be directly inside an overlay, usually one with algo=poly');
    if (kind === 'overlay' && !owner && tokens.next.kind === '{')
      this.fail(
        tokens.next,
        'expected a name for this overlay. To paint it, wrap it in a map: map NAME { overlay { ... }; };',
      );
    const name =
      !owner || tokens.next.kind === 'name' ? this.expect('name', `a name for this ${kind}`).text : undefined;
    return {
      kind,
      name,
      at: first.at,
      settings: {},
      children: [],
      totals: { objects: 1, layers: Number(kind !== 'point'), seeds: 0, depth: 1 },
    };
  }

  private copy({ text: name, at }: Token): Node {
    const { next } = this.tokens;
    const template = this.lookUp(name);
    if (!template) {
      const known = ['overlay', 'map', 'point', ...this.scopes.flatMap(({ names }) => [...names.keys()])];
      this.fail(
        next,
        `there is no template ${quoted(name)} earlier in this block or one around it${suggestion(name, known, 2)}`,
      );
    }
    if (!this.owner) this.fail(next, `a copy of ${name} must be inside a map or an overlay`);
    if (template.kind !== 'overlay') this.fail(next, `${name} is a ${template.kind}, and only overlays can be copied`);
    if (this.scopes.some(({ node }) => node === template)) this.fail(next, `${name} cannot hold a copy of itself`);
    this.unusedTemplates.delete(template);
    return {
      kind: 'overlay',
      at,
      settings: { ...template.settings },
      children: [...template.children],
      totals: template.totals,
    };
  }

  private count(first: Token, { totals }: Node): void {
    const { counts } = this;
    // The map itself is not nested in anything.
    if (this.scopes.length + totals.depth - 2 > MAX_DEPTH)
      this.fail(first, `this is nested too deeply: the limit is ${MAX_DEPTH} levels`);
    counts.layers += totals.layers;
    counts.objects += totals.objects;
    if (counts.layers > MAX_LAYERS + 1)
      this.fail(first, 'too many layers once the templates are expanded: the limit is 100,000');
    if (counts.objects > MAX_OBJECTS_IN_FILE)
      this.fail(
        first,
        'too many layers and points in this file once the templates are expanded: the limit is 1,000,000',
      );
  }

  private block(node: Node): void {
    const { tokens } = this;
    this.expect('{', '{');
    this.scopes.push({
      node,
      names: new Map(node.children.flatMap((child) => (child.name ? [[child.name, child]] : []))),
    });
    while (tokens.next.kind !== '}') {
      const first = this.expect('name', `an attribute, an overlay, or the } of ${node.name ?? `this ${node.kind}`}`);
      if (this.isAssignment(first)) this.assign(first);
      else this.chain(first);
    }
    tokens.take();
    this.scopes.pop();
    node.totals = totalsOf(node);
  }
}

function totalsOf({ kind, settings, children }: Node): Node['totals'] {
  const isLayer = kind !== 'point';
  const totals = { objects: 1, layers: Number(isLayer), seeds: Number(isLayer && !settings.seed?.value), depth: 1 };
  for (const child of children) {
    const { objects, layers, seeds, depth } = child.totals;
    totals.objects += objects;
    totals.layers += layers;
    totals.seeds += seeds;
    totals.depth = Math.max(totals.depth, depth + 1);
  }
  return totals;
}

/** Ranges are drawn as they are met, so the result depends on the seed. Throws a MapError. */
export function parse(
  file: TextFile,
  seed: number,
  hasFunction: (name: string) => boolean,
  isOpenClonk = false,
): Program {
  if (file.fault) throw new MapError(file, 0, file.fault);
  return new Parser(file, seed, hasFunction, isOpenClonk).program();
}
