import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between a guest and a host on 127.0.0.1. It delays the stream, splits it, and cuts it when told to. */
export class Proxy {
  port = 0;
  /** Towards the host, and towards the guest. */
  readonly bytes = [0, 0];
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((guest) => {
    const host = connect(this.hostPort, '127.0.0.1');
    this.forward(guest, host, 0);
    this.forward(host, guest, 1);
  });

  constructor(
    private readonly hostPort: number,
    private readonly delay: () => number,
  ) {}

  async open() {
    await new Promise<void>((resolve) => this.server.unref().listen(0, '127.0.0.1', resolve));
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  close() {
    this.cut();
    this.server.close();
  }

  private forward(from: Socket, to: Socket, direction: number) {
    let queue = Promise.resolve();
    const later = (step: () => void) => {
      const due = new Promise((resolve) => setTimeout(resolve, this.delay()));
      queue = queue.then(() => due).then(step);
    };
    this.sockets.add(from.setNoDelay().unref());
    from.on('error', () => undefined).on('close', () => later(() => to.end()));
    from.on('data', (bytes) => {
      this.bytes[direction] += bytes.length;
      for (const part of [bytes.subarray(0, 7), bytes.subarray(7)]) later(() => to.writable && to.write(part));
    });
  }
}
