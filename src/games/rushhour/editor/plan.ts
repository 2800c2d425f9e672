import { flawsOfDrawing } from '../format/sign-flaws';
import type { Town } from '../rules/level';
import { buildNetwork, waysOf, type Network } from '../rules/network';
import { townOf } from '../rules/signs';
import { Plan } from '../view/ways/plan';

/** There is one only if the drawing is sound as it lies, up to the edges. */
export function networkOf(drawing: string[]): Network | undefined {
  const isSound = !flawsOfDrawing(drawing).some(({ severity }) => severity === 'error');
  return isSound ? buildNetwork({ ...townOf(drawing), connections: [], generated: false }) : undefined;
}

/** Rivers, railways and roundabouts show in any drawing. Only one-way streets need a network. */
export function planOf(town: Town, network: Network | undefined): Plan {
  return new Plan(network ?? waysOf(town));
}
