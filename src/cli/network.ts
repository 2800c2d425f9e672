import { GAMES } from '../games/registry';
import { MainMenu } from '../host/menus/main-menu';
import { hostGame } from '../host/network/hosting';
import { joinGame } from '../host/network/joining';
import type { Session } from '../host/session/session';
import type { App } from '../host/ui/app';
import { parseAddress } from '../net/address';
import { quoted } from '../text/phrases';
import { plainText } from '../text/plain';
import { wrongUsage } from './failure';
import { checkedNetworkFlags, type NetworkFlags } from './network-flags';
import { checkRecordPath } from './record-path';
import { requireTerminal, runOnScreen, type ScreenFlags } from './screen';

/** A script that has asked for a game learns from the exit code that there was none. */
function endWith(app: App): (text: string) => void {
  return (text) => app.exit({ code: 1, message: `diskette: error: ${plainText(text)}` });
}

export function host(session: Session): void {
  requireTerminal();
  hostGame(session, { failed: endWith(session.app) });
}

export function join(flags: ScreenFlags & NetworkFlags & { address: string; code: string; record?: string }): void {
  const { code, record } = flags;
  const { name } = checkedNetworkFlags(flags);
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
