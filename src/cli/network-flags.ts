import type { Choices } from '../engine/game';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import { isCode } from '../net/address';
import { MAX_NAME_LENGTH, cleanName } from '../storage/score-lists';
import { quoted } from '../text/phrases';
import { wrongUsage } from './failure';

export interface NetworkFlags {
  code?: string;
  name?: string;
  port?: number;
  bind?: string;
}

export function checkedNetworkFlags({ code, name, port, bind }: NetworkFlags): NetworkFlags {
  if (code !== undefined && !isCode(code))
    throw wrongUsage(`--code takes one word of up to 40 letters and digits, not ${quoted(code)}`);
  if (name !== undefined && [...name].length > MAX_NAME_LENGTH)
    throw wrongUsage(`--name takes up to ${MAX_NAME_LENGTH} characters`);
  return { port, bind, code, name: name && cleanName(name) };
}

/** Returns the answers that playing together settles. */
export function choicesForHosting(entry: GameEntry | undefined, asked: Choices): Choices {
  const together = entry?.load().together;
  const ids = GAMES.filter(({ togetherTitle }) => togetherTitle).map(({ id }) => id);
  if (!together) throw wrongUsage(`--host needs one of the games ${ids.join(', ')}`);
  const [fewest, most] = [together.choicesFor(2), together.choicesFor(together.mostPlayers)];
  const clash = Object.keys(fewest).find((name) => ![undefined, fewest[name], most[name]].includes(asked[name]));
  if (clash) throw wrongUsage(`--host does not go with --${clash} ${asked[clash]}`);
  return fewest;
}
