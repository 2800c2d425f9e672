import { quoted, suggestion } from '../../text/phrases';
import { ALGORITHMS, NAME_ATTRIBUTES, NUMBER_ATTRIBUTES, type Node } from './syntax';
import type { Token } from './tokens';

const TEXTURE_LENGTH = 15;
const NAMES: readonly string[] = NAME_ATTRIBUTES,
  NUMBERS: readonly string[] = NUMBER_ATTRIBUTES;

function badName(attribute: string, name: string, hasFunction: (name: string) => boolean): string | undefined {
  if (attribute === 'algo' && !ALGORITHMS.some((known) => known === name))
    return `there is no algorithm ${quoted(name)}${suggestion(name, [...ALGORITHMS])}`;
  if (attribute === 'mat' && name.toLowerCase() === 'sky')
    return 'Sky is no material: leave out mat, and the layer paints sky';
  if (attribute === 'tex' && name.length > TEXTURE_LENGTH)
    return `a texture's name has at most ${TEXTURE_LENGTH} characters`;
  if (attribute.endsWith('Fn') && !hasFunction(name))
    return `${attribute} names ${name}, but no Script.c beside this file has such a function`;
  return undefined;
}

/** What is wrong with an assignment, if anything. Without an owner, it stands at the top level. */
export function badAssignment(
  owner: Node | undefined,
  attribute: string,
  value: Token,
  hasFunction: (name: string) => boolean,
): string | undefined {
  if (!owner) return `${attribute} must be set inside the braces of a map or an overlay`;
  if (owner.kind === 'point' && attribute !== 'x' && attribute !== 'y')
    return `a point has only x and y, not ${quoted(attribute)}`;
  if (NAMES.includes(attribute))
    return value.kind === 'name'
      ? badName(attribute, value.text, hasFunction)
      : `${attribute} takes a name, not a number`;
  if (!NUMBERS.includes(attribute))
    return `there is no attribute ${quoted(attribute)}${suggestion(attribute, [...NAMES, ...NUMBERS])}`;
  if (value.kind === 'name') return `${attribute} takes a number, not ${quoted(value.text)}`;
  return owner.kind === 'point' && !value.unit
    ? `a point's ${attribute} needs a unit: write ${value.value}% or ${value.value}px`
    : undefined;
}
