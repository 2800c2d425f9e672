import { createHash, timingSafeEqual } from 'node:crypto';
import { Link, type Wire } from './link';
import { HOST_LIMITS, SILENCE_MS, type GuestMessage, type Hello, type HostMessage, type Version } from './protocol';

export type LinkToGuest = Link<GuestMessage, HostMessage>;

/** After a wrong code, the next from that address waits this long for its answer, be it right or wrong. */
const GUESS_MS = 1000;
const MOST_PENDING = 32;

export interface AcceptorOptions extends Version {
  code: string;
  now(): number;
  /** Returns false if there is no seat. */
  admit(link: LinkToGuest, name: string): boolean;
}

function isSameCode(first: string, second: string): boolean {
  const digest = (code: string): Buffer => createHash('sha256').update(code.normalize().toLowerCase()).digest();
  return timingSafeEqual(digest(first), digest(second));
}

/** Keeps those who have connected away from the game, until they have given the code. */
export class Acceptor {
  /** In the order of their coming. */
  private readonly pending = new Map<LinkToGuest, Hello | undefined>();
  /** By address, until when it must wait. */
  private readonly penalties = new Map<string, number>();

  constructor(private readonly options: AcceptorOptions) {}

  accept(wire: Wire): void {
    const link: LinkToGuest = new Link(wire, HOST_LIMITS, this.options.now);
    const reject = (): void => this.reject(link);
    link.listener = { message: (message) => this.hear(link, message), rubbish: reject, closed: reject };
    if (this.pending.size >= MOST_PENDING) this.makeRoom();
    this.pending.set(link, undefined);
  }

  poll(): void {
    const now = this.options.now();
    for (const [address, until] of this.penalties) if (now >= until) this.penalties.delete(address);
    for (const [link, hello] of this.pending) {
      if (hello) this.answer(link, hello);
      else if (now - link.messageAt > SILENCE_MS) this.reject(link);
    }
  }

  close(): void {
    for (const link of this.pending.keys()) this.reject(link);
  }

  private hear(link: LinkToGuest, message: GuestMessage): void {
    if (message.type !== 'hello' || this.pending.get(link)) return this.reject(link);
    this.pending.set(link, message);
    this.answer(link, message);
  }

  private answer(link: LinkToGuest, hello: Hello): void {
    const { code, protocol, version, now, admit } = this.options;
    if (this.penalties.has(link.wire.address)) return;
    this.pending.delete(link);
    if (!isSameCode(hello.code, code)) {
      this.penalties.set(link.wire.address, now() + GUESS_MS);
      link.send({ type: 'refused', reason: 'code', protocol: 0, version: '' });
    } else if (hello.protocol !== protocol || hello.version !== version)
      link.send({ type: 'refused', reason: 'version', protocol, version });
    else if (admit(link, hello.name)) return;
    else link.send({ type: 'refused', reason: 'full', protocol, version });
    link.close();
  }

  /** A friend speaks at once, so the silent go first. */
  private makeRoom(): void {
    const links = [...this.pending.keys()];
    this.reject(links.find((link) => !this.pending.get(link)) ?? links[0]);
  }

  private reject(link: LinkToGuest): void {
    this.pending.delete(link);
    link.close();
  }
}
