import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Address } from './address';
import type { Wire } from './link';

/** A peer that is being left has this long to take our last words. */
const LINGER_MS = 500;

function wireOver(socket: Socket): Wire {
  socket.setNoDelay(true);
  return {
    address: socket.remoteAddress ?? '',
    get backlog() {
      return socket.writableLength;
    },
    listen({ data, closed }) {
      socket.on('data', data);
      socket.on('error', (error: NodeJS.ErrnoException) => closed(error.code));
      socket.on('close', () => closed());
    },
    write(text) {
      // The picture for a key goes out first, and all that the key has led to follows in one packet.
      socket.cork();
      socket.write(text);
      process.nextTick(() => socket.uncork());
    },
    setPaused: (isPaused) => (isPaused ? socket.pause() : socket.resume()),
    close() {
      socket.pause().end();
      setTimeout(() => socket.destroy(), LINGER_MS).unref();
    },
  };
}

export function dial({ host, port }: Address): Wire {
  return wireOver(connect({ host, port }));
}

export interface PortListener {
  /** With the port that the system has given, where 0 was asked for. */
  listening(port: number): void;
  failed(code: string): void;
  connected(wire: Wire): void;
}

/** Without a host, it listens on all addresses. Returns the function that ends it. */
export function listenAt({ host, port }: Partial<Address>, listener: PortListener): () => void {
  const server = createServer((socket) => listener.connected(wireOver(socket)));
  server.maxConnections = 256;
  // Once it listens, an error is about one connection that could not be accepted.
  server.on(
    'error',
    (error: NodeJS.ErrnoException) => server.listening || listener.failed(error.code ?? error.message),
  );
  server.listen({ host, port }, () => listener.listening((server.address() as AddressInfo).port));
  return () => void server.close();
}
