import { t } from '../../../../text/language';
import type { Crossing, Lane } from '../../rules/network';
import { TICKS_PER_SECOND } from '../../rules/rules';
import { BEAT } from '../../rules/traffic';
import type { Traffic } from '../../rules/state';

/** A queue takes about this many beats to get going, so what ended since then is still to blame. */
const AFTERMATH_BEATS = 20;
/** A shorter red is part of any fair turn. */
const LONG_RED_SECONDS = 3;

export interface JamCause {
  /** From the fullest entry to the place that holds it up. */
  chain: Lane[];
  /** There is none on a street that runs straight through the town. */
  crossing?: Crossing;
}

export function worstEntry({ waiting }: Traffic): number {
  return waiting.indexOf(Math.max(...waiting));
}

function isClosed({ network, lights }: Traffic, { crossing, lastHeading }: Lane): boolean {
  return network.crossings[crossing!].kind !== 'roundabout' && lights[crossing!].axis !== lastHeading % 2;
}

/** The full lane that the first car of this one may drive into, but cannot. */
function fullLaneBeyond(traffic: Traffic, lane: Lane): Lane | undefined {
  const { lanes, crossings } = traffic.network;
  if (lane.crossing === undefined || isClosed(traffic, lane)) return undefined;
  const carsIn = (wanted: Lane): Traffic['cars'] => traffic.cars.filter((car) => lanes[car.lane] === wanted);
  const [first] = carsIn(lane).sort((a, b) => a.route.length - b.route.length);
  const beyond = first && lanes[crossings[lane.crossing].outs[first.onward]!];
  return beyond?.crossing !== undefined && carsIn(beyond).length >= beyond.cells.length - 1 ? beyond : undefined;
}

export function jamCause(traffic: Traffic): JamCause {
  const { lanes, entries, crossings } = traffic.network;
  const chain: Lane[] = [];
  let lane: Lane | undefined = lanes[entries[worstEntry(traffic)]];
  for (; lane && !chain.includes(lane); lane = fullLaneBeyond(traffic, lane)) chain.push(lane);
  return { chain, crossing: crossings[chain.at(-1)!.crossing ?? -1] };
}

/** In one sentence. */
export function explained(traffic: Traffic, { chain, crossing }: JamCause): string {
  const lane = chain.at(-1)!;
  if (!crossing) return t('More cars came than this street could take.');
  const { age } = traffic.lights[lane.crossing!];
  const isShut = isClosed(traffic, lane);
  const wasShut = isShut || age < AFTERMATH_BEATS;
  const seconds = Math.round((age * BEAT) / TICKS_PER_SECOND);
  if (crossing.kind === 'bridge' && wasShut) return t('The bridge was up, and the cars backed up behind it.');
  if (crossing.kind === 'rails' && wasShut) return t('A train closed this street, and the cars backed up.');
  if (isShut && seconds >= LONG_RED_SECONDS) {
    return chain.length > 1
      ? t('The street beyond was full: this light was red for {seconds} seconds.', { seconds })
      : t('This light was red for {seconds} seconds.', { seconds });
  }
  if (chain.length > 1 || fullLaneBeyond(traffic, lane)) return t('The street beyond was full, so green did not help.');
  if (crossing.kind !== 'lights') return t('More cars came than this street could take.');
  if (!isShut && wasShut) return t('This light turned green too late.');
  return t('Too many cars came for one green at this light.');
}
