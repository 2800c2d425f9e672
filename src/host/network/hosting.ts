import { BotPlayer } from '../../engine/bot';
import { Run } from '../../engine/run';
import type { GameEntry } from '../../games/contract';
import { DEFAULT_PORT, addressText, joinLine, ownHosts, randomCode, type Address } from '../../net/address';
import { HostRoom } from '../../net/host-room';
import type { RoomListener } from '../../net/room';
import { listenAt } from '../../net/tcp';
import { shownCause } from '../../storage/files';
import { dateOf } from '../../storage/score-lists';
import { inEnglish, t } from '../../text/language';
import { Recording, hashOf } from '../../work/replays/recording';
import { choiceItems } from '../session/choice-items';
import { Session, type Launch } from '../session/session';
import { ask } from '../ui/dialogs';
import type { MenuItem } from '../ui/menu';
import { listeningText, disconnectText } from './errors';
import { ourVersion, ownName } from './identity';
import { Lobby, type LobbySide } from './lobby';

export interface HostWishes extends NonNullable<Launch['hosting']> {
  /** In place of a dialog, if the port cannot be opened. */
  failed?(text: string): void;
}

function replayOf({ entry }: Session, run: Run): Buffer {
  return new Recording(entry, run, dateOf(Date.now())).bytes();
}

/** Tells the host if there can be none. */
function createRun(session: Session, players: number): Run | undefined {
  const { app, module, packList } = session;
  if (packList && !packList.playable) return void app.tell(t('These levels have errors'), packList.errors);
  const setup = session.setup();
  const run = new Run(module.game, {
    ...setup,
    choices: { ...setup.choices, ...module.together!.choicesFor(players) },
  });
  try {
    replayOf(session, run);
    return run;
  } catch (error) {
    return void app.tell(t('Play together'), [t('The game cannot be sent: {cause}.', { cause: shownCause(error) })]);
  }
}

function openRoom(session: Session, code: string, name: string, listener: RoomListener): HostRoom {
  const { app, entry, module } = session;
  const { mostPlayers, standIns = {} } = module.together!;
  return new HostRoom(
    {
      ...ourVersion(),
      game: entry.id,
      code,
      name,
      mostPlayers,
      now: () => app.now(),
      createRun: (players) => createRun(session, players),
      createBot: (seat) => new BotPlayer(module.bot, seat),
      isOwnAction: (action) => !Object.hasOwn(standIns, action.name),
      replayOf: (run) => replayOf(session, run),
      hashOf: ({ game, state }) => hashOf(game, state),
    },
    listener,
  );
}

/** The host's side of a lobby, which listens for guests. */
class Hosting implements LobbySide {
  readonly room: HostRoom;
  readonly lobby: Lobby;
  readonly closed: () => void;
  readonly host = { joinLine: () => joinLine(this.addresses[0], this.code), callBot: () => this.room.callBot() };
  private readonly code: string;
  /** Empty until the port is open. */
  private addresses: Address[] = [];

  constructor(
    private readonly session: Session,
    private readonly wishes: HostWishes,
  ) {
    const { app } = session;
    const { bind, port = DEFAULT_PORT, code = randomCode(), name = ownName(app) } = wishes;
    this.code = code;
    this.room = openRoom(session, code, name, {
      changed: () => this.lobby.changed(),
      started: () => this.lobby.started(),
      disconnected: (disconnect) => this.lobby.disconnected(disconnect, disconnectText(disconnect, this.addresses[0])),
    });
    this.lobby = new Lobby(app, this);
    this.closed = listenAt(
      { host: bind, port },
      {
        listening: (given) => {
          this.addresses = ownHosts(bind).map((host) => ({ host, port: given }));
          app.repaint();
        },
        failed: (cause) => this.failed(cause, { host: bind, port }),
        connected: (wire) => this.room.acceptor.accept(wire),
      },
    );
  }

  get entry(): GameEntry {
    return this.session.entry;
  }

  get mostPlayers(): number {
    return this.session.module.together!.mostPlayers;
  }

  status(): string {
    return this.room.canStart ? t('Enter starts the game.') : t('Waiting for a friend');
  }

  footer(): [string, boolean][] {
    const [first, ...others] = this.addresses;
    if (!first) return [];
    const also = others.slice(0, 2).map(addressText).join(', ');
    return [
      [t('Your friend types this in a terminal, or under "Play together" in the menu:'), false],
      [this.host.joinLine(), true],
      ...(also ? [[t('This machine is also {addresses}.', { addresses: also }), false] as [string, boolean]] : []),
    ];
  }

  items(nameItem: MenuItem): MenuItem[] {
    const { session } = this;
    const settled = Object.keys(session.module.together!.choicesFor(2));
    const open = choiceItems(session, ({ name, isPreference }) => !isPreference && !settled.includes(name));
    return [{ label: t('Start'), run: () => this.start() }, nameItem, ...open];
  }

  sessionForRun(): Session {
    return this.session;
  }

  private start(): void {
    if (this.room.canStart) this.room.again();
    else
      this.session.app.tell(t('Play together'), [t('Nobody has joined yet. Give your friend the line at the bottom.')]);
  }

  private failed(cause: string, address: Partial<Address>): void {
    const { session, wishes } = this;
    const { app } = session;
    if (wishes.failed) return wishes.failed(inEnglish(() => listeningText(cause, address)));
    const text = listeningText(cause, address);
    const anyPort = { label: t('Use a free port'), run: () => hostGame(session, { ...wishes, port: 0 }) };
    app.close(this.lobby);
    ask(
      app,
      { title: t('Play together'), text, width: 72 },
      [...(cause === 'EADDRINUSE' ? [anyPort] : []), { label: t('Back') }],
      Number(cause === 'EADDRINUSE'),
    );
    app.repaint();
  }
}

/** Opens a lobby with what the player has chosen so far, as far as it goes with playing together. */
export function hostGame(chosen: Session, wishes: HostWishes = {}): void {
  const { app, entry, module, launch, level, packList } = chosen;
  const choices = { ...chosen.choices, ...module.together!.choicesFor(2) };
  const session = new Session(app, entry, { ...launch, choices, level }, packList?.packs);
  session.packList?.choose(packList!.index);
  const isChosen = launch.level !== undefined || level !== chosen.startLevels[0];
  session.level = isChosen ? level : (module.together!.firstLevel ?? level);
  session.keepLevelInRange();
  app.push(new Hosting(session, { ...launch.hosting, ...wishes }).lobby);
}
