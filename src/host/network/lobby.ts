import type { Rect } from '../../core/geometry';
import type { GameEntry } from '../../games/contract';
import type { Disconnect, Room } from '../../net/room';
import { phrase, t } from '../../text/language';
import { padded, shortened, textWidth } from '../../text/width';
import { BLUE, GREY, LIGHT_GREEN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Span } from '../../video/medals';
import { PlayScreen } from '../play/play-screen';
import type { Session } from '../session/session';
import type { App } from '../ui/app';
import { showMessage } from '../ui/dialogs';
import { DISK_COVERS } from '../ui/disk-art';
import { Menu, type MenuItem } from '../ui/menu';
import { CoverPicture, drawTitle } from '../ui/title';
import { askOwnName, keepOwnName, shownName } from './identity';
import { SharedMatch, type SharedOptions } from './shared-match';

const POLL_MS = 100;

/** What differs between a host's lobby and a guest's. */
export interface LobbySide {
  readonly room: Room;
  /** A guest does not know it until the host has answered. */
  readonly entry?: GameEntry;
  /** How many may still come, for the empty places in the list. */
  readonly mostPlayers: number;
  readonly host?: SharedOptions['host'];
  status(): string;
  /** Lines above the key bar. Those that are to be typed stand out. */
  footer(): [text: string, isToType: boolean][];
  /** The first of them is what Enter does. */
  items(nameItem: MenuItem): MenuItem[];
  sessionForRun(): Session;
  closed?(): void;
}

function memberLines({ room, mostPlayers }: LobbySide, width: number): Span[][] {
  const seats = Array.from({ length: Math.max(mostPlayers, room.members.length) }, (_, seat) => room.members[seat]);
  return seats.map((member, seat): Span[] => {
    const isThere = member && !['dropped', 'left', 'bot'].includes(member.presence);
    const name = isThere ? shownName(member, seat) : t('(free)');
    const text = `${seat + 1}  ${seat === room.seat ? t('{name} (you)', { name }) : name}`;
    return [[padded(shortened(text, width), width), { fg: isThere ? LIGHT_GREEN : GREY }]];
  });
}

function drawBackdrop(frame: Frame, app: App, side: LobbySide, picture: CoverPicture): Rect {
  const footer = side.footer();
  const listWidth = frame.width >= 120 ? 46 : 42;
  const layout = drawTitle(frame, side.entry?.title ?? 'Diskette', side.status(), listWidth, footer.length);
  const top = frame.height - 1 - footer.length;
  const left = Math.max(0, (frame.width - Math.max(0, ...footer.map(([text]) => textWidth(text)))) >> 1);
  const members = memberLines(side, Math.min(32, layout.picture.width - 4));
  picture.drawBoxed(frame, layout.picture, side.entry ?? DISK_COVERS, members);
  frame.fill({ x: 0, y: top, width: frame.width, height: footer.length }, ' ', { fg: WHITE, bg: BLUE });
  footer.forEach(([text, isToType], line) => frame.text(left, top + line, text, { fg: isToType ? YELLOW : WHITE }));
  return layout.list;
}

/** Where players meet before and between their runs. The room lasts as long as this screen. */
export class Lobby extends Menu {
  private readonly timer: NodeJS.Timeout;
  private screen?: PlayScreen;
  /** Why the room is gone. It is told once the player has seen the end of their run. */
  private farewell?: { text: string; then?(): void };

  constructor(
    private readonly app: App,
    private readonly side: LobbySide,
  ) {
    const picture = new CoverPicture();
    const items = (): MenuItem[] => {
      const { members, seat } = side.room;
      const rename = (): void => askOwnName(app, { accept: (name) => keepOwnName(app, name, side.room) });
      return side.items({ label: t('Your name'), detail: shownName(members[seat] ?? { name: '' }, seat), run: rename });
    };
    super(app, {
      title: t('Play together'),
      items,
      enter: () => items()[0].run?.(),
      backdrop: (frame) => drawBackdrop(frame, app, side, picture),
    });
    this.timer = setInterval(() => side.room.poll(), POLL_MS);
  }

  update(): undefined {
    if (!this.farewell) return;
    this.app.close(this);
    showMessage(this.app, t('Play together'), this.farewell.text, this.farewell.then);
  }

  changed(): void {
    if (this.screen && this.app.shows(this.screen)) this.screen.match.follow();
    this.app.repaintSoon();
  }

  started(): void {
    const { app, side } = this;
    app.stopSound();
    app.closeAbove(this);
    const match = new SharedMatch(side.sessionForRun(), side.room, { host: side.host, leave: () => app.close(this) });
    this.screen = new PlayScreen(match);
    app.push(this.screen);
    app.repaintSoon();
  }

  disconnected({ reason }: Disconnect, text: string, then?: () => void): void {
    const { app, screen } = this;
    const isMismatch = reason === 'mismatch';
    this.farewell = { text, then };
    if (screen && isMismatch) screen.outcome.unranked = phrase('Out of step');
    if (isMismatch || !screen?.outcome.run.isOver) app.closeAbove(this);
    app.repaintSoon();
  }

  override closed(): void {
    clearInterval(this.timer);
    this.side.room.leave();
    this.side.closed?.();
  }

  rescue(): string[] {
    this.closed();
    return [];
  }
}
