import type { Choices } from '../engine/game';
import type { GameEntry } from '../games/contract';
import { GAMES } from '../games/registry';
import type { App } from '../host/app';
import { MainMenu } from '../host/menus/main-menu';
import { hostGame } from '../host/network/hosting';
import { joinGame } from '../host/network/joining';
import type { Session } from '../host/play/session';
import { isCode, parseAddress } from '../net/address';
import { MAX_NAME_LENGTH, cleanName } from '../storage/score-lists';
import { quoted } from '../text/phrases';
import { plainText } from '../text/plain';
import { wrongUsage } from './failure';
import { checkRecordPath } from './record-path';
import { requireTerminal, runOnScreen, type ScreenFlags } from './screen';

export interface NetworkFlags {
  code?: string;
  name?: string;
  port?: number;
  bind?: string;
}

function checkedIdentity({ code, name }: NetworkFlags): Pick<NetworkFlags, 'code' | 'name'> {
  if (code !== undefined && !isCode(code))
    throw wrongUsage(`--code takes one word of up to 40 letters and digits, not ${quoted(code)}`);
  if (name !== undefined && [...name].length > MAX_NAME_LENGTH)
    throw wrongUsage(`--name takes up to ${MAX_NAME_LENGTH} characters`);
  return { code, name: name && cleanName(name) };
}

/** A script that has asked for a game learns from the exit code that there was none. */
function endWith(app: App): (text: string) => void {
  return (text) => app.exit({ code: 1, message: `diskette: error: ${plainText(text)}` });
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

export function host(session: Session, flags: NetworkFlags): void {
  const identity = checkedIdentity(flags);
  requireTerminal();
  hostGame(session, { ...identity, bind: flags.bind, port: flags.port, failed: endWith(session.app) });
}

export function join(flags: ScreenFlags & NetworkFlags & { address: string; code: string; record?: string }): void {
  const { code, record } = flags;
  const { name } = checkedIdentity(flags);
  const address = parseAddress(flags.address);
  if (!address)
    throw wrongUsage(`join takes HOST or HOST:PORT, with a port from 1 to 65535, not ${quoted(flags.address)}`);
  if (record !== undefined) checkRecordPath(record);
  requireTerminal();
  runOnScreen(flags, (app) => {
    app.push(new MainMenu(app, GAMES, {}));
    joinGame(app, { address, code, name, record, failed: endWith(app) });
  });
}
