import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';

export const DEFAULT_PORT = 4189;
/** A code is three syllables that can be said aloud, and that no keyboard moves. There are 343,000. */
const CONSONANTS = 'bdfghklmnprstv',
  VOWELS = 'aeiou';
const ALL_ADDRESSES = ['0.0.0.0', '::'];

export interface Address {
  host: string;
  port: number;
}

export function randomCode(): string {
  return [CONSONANTS, VOWELS, CONSONANTS, VOWELS, CONSONANTS, VOWELS].map((all) => all[randomInt(all.length)]).join('');
}

/** A code is one word that needs no quotes in a shell. */
export function isCode(text: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,39}$/u.test(text);
}

/** Takes `HOST`, `HOST:PORT`, and an IPv6 address alone or in square brackets. */
export function parseAddress(text: string): Address | undefined {
  const forms = [/^([\p{L}\p{N}_.-]+)(?::(\d+))?$/u, /^\[([\w:.%]+)\](?::(\d+))?$/, /^([\da-f]*:[\da-f]*:[\w:.%]*)$/i];
  const [, host, digits] = forms.map((form) => form.exec(text)).find(Boolean) ?? [];
  const port = Number(digits ?? DEFAULT_PORT);
  return host && port >= 1 && port <= 65535 ? { host, port } : undefined;
}

export function addressText({ host, port }: Address): string {
  if (port === DEFAULT_PORT) return host;
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Where a friend may find a host that listens on `bind`, the likeliest first. */
export function ownHosts(bind?: string): string[] {
  if (bind && !ALL_ADDRESSES.includes(bind)) return [bind];
  const outer = Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // Home networks use 192.168, and containers and tunnels mostly do not.
  const isAtHome = (host: string): number => Number(host.startsWith('192.168.'));
  return outer.length ? outer.sort((a, b) => isAtHome(b) - isAtHome(a)) : ['127.0.0.1'];
}

/** zsh takes square brackets for a pattern. Double quotes suit every shell, and the friend's may be any. */
export function joinLine(address: Address, code: string): string {
  const text = addressText(address);
  const word = text.startsWith('[') ? `"${text}"` : text;
  return `diskette join ${word} --code ${code}`;
}

/** Takes the whole line that a host shows, or only its address and its code. */
export function parseJoinLine(line: string): { address?: Address; code?: string } {
  const words = line.replace(/^.*\bjoin\s/, '').replace(/--code[\s=]/, ' ');
  const [address, code] = words.replaceAll('"', '').trim().split(/\s+/);
  return { address: parseAddress(address), code };
}
