import type { Setup } from '../../engine/game';
import { Playback } from '../../engine/replay';
import type { Run } from '../../engine/run';
import type { GameEntry, GameModule } from '../../games/contract';
import { GAMES } from '../../games/registry';
import { nameForHostsLevels } from '../../levels/disk/library';
import { addressText, type Address } from '../../net/address';
import { GuestRoom } from '../../net/guest-room';
import type { Disconnect } from '../../net/room';
import { dial } from '../../net/tcp';
import { inEnglish, t } from '../../text/language';
import { hashOf } from '../../work/replays/recording';
import type { ResultOf } from '../../work/tasks';
import { Session } from '../session/session';
import type { App } from '../ui/app';
import type { MenuItem } from '../ui/menu';
import { disconnectText } from './errors';
import { ourVersion, ownName, shownName } from './identity';
import { Lobby, type LobbySide } from './lobby';

export interface JoinWishes {
  address: Address;
  code: string;
  name?: string;
  /** A file that each run is written to as well. */
  record?: string;
  /** In place of a dialog, if the host never lets us in. */
  failed?(text: string): void;
  /** Follows the message that the code was wrong. */
  askAgain?(): void;
}

function entryFor(game: string): GameEntry | undefined {
  return GAMES.find(({ id, togetherTitle }) => id === game && togetherTitle);
}

/** Any other choices would enter a list that is meant for playing alone, or against the computer. */
function isForPlayingTogether({ game, together }: GameModule, { choices }: Setup): boolean {
  const settled = together!.choicesFor(game.seats?.(choices) ?? 1);
  return Object.entries(settled).every(([name, value]) => choices[name] === value);
}

function packNameFor({ levels: kind }: GameEntry, { pack, levels }: Setup): string {
  return kind ? nameForHostsLevels(kind, pack, levels) : pack;
}

/** The run at the end of the replay that the host has sent. */
export function runFrom(game: string, opened: ResultOf<'openReplay'>): Run | { fault: string } {
  if ('fault' in opened) return opened;
  const { summary, timeline, mismatch } = opened;
  const entry = entryFor(game);
  if (mismatch) return { fault: mismatch };
  if (!entry || summary.game !== game || !isForPlayingTogether(entry.load(), timeline.setup))
    return { fault: t('it is not for playing together') };
  const setup = { ...timeline.setup, pack: packNameFor(entry, timeline.setup) };
  const playback = new Playback(entry.load().game, { ...timeline, setup });
  playback.seek(timeline.ticks);
  return playback.takenOver();
}

/** A guest's side of a lobby. */
class Joining implements LobbySide {
  readonly room: GuestRoom;
  readonly lobby: Lobby;
  readonly mostPlayers = 0;

  constructor(
    private readonly app: App,
    private readonly wishes: JoinWishes,
  ) {
    const { address, code, name = ownName(app) } = wishes;
    this.room = new GuestRoom(
      {
        ...ourVersion(),
        code,
        name,
        now: () => app.now(),
        dial: () => dial(address),
        open: (game, bytes, done) =>
          app.startTask('openReplay', { bytes }, { done: (opened) => done(runFrom(game, opened)) }),
        hashOf: ({ game, state }) => hashOf(game, state),
      },
      {
        changed: () => this.lobby.changed(),
        started: () => this.lobby.started(),
        disconnected: (disconnect) => this.disconnected(disconnect),
      },
    );
    this.lobby = new Lobby(app, this);
  }

  get entry(): GameEntry | undefined {
    return entryFor(this.room.game);
  }

  status(): string {
    const { isConnected, game, members } = this.room;
    if (isConnected && this.room.agreed) return t('Any of you can start the rematch.');
    if (isConnected) return t('You are in. {name} starts the game.', { name: shownName(members[0], 0) });
    return game
      ? t('The connection is lost. Trying again.')
      : t('Calling {address}', { address: addressText(this.wishes.address) });
  }

  footer(): [] {
    return [];
  }

  items(nameItem: MenuItem): MenuItem[] {
    const again = this.room.agreed ? [{ label: t('Play again'), run: () => this.room.again() }] : [];
    return [...again, nameItem];
  }

  sessionForRun(): Session {
    return new Session(this.app, this.entry!, { choices: this.room.agreed!.setup.choices, record: this.wishes.record });
  }

  private disconnected(disconnect: Disconnect): void {
    const { address, failed, askAgain } = this.wishes;
    if (failed && !this.room.game) failed(inEnglish(() => disconnectText(disconnect, address)));
    else
      this.lobby.disconnected(
        disconnect,
        disconnectText(disconnect, address),
        disconnect.reason === 'code' ? askAgain : undefined,
      );
  }
}

export function joinGame(app: App, wishes: JoinWishes): void {
  app.push(new Joining(app, wishes).lobby);
}
