import type { Output } from '../output';
import { SharedMemory } from './shared-memory';

const ONE_PIXEL = new Uint8Array(3);

function command(keys: string, name: string, length: number): string {
  return `\x1b_G${keys},t=s,S=${length};${Buffer.from(name).toString('base64')}\x1b\\`;
}

/** kitty's way past the line, for a terminal on this machine. It spares both sides the packing, and the line its bulk. */
export class Handover {
  /** An answer of OK would not prove it, so it goes by whether the terminal takes what it is offered. */
  works = false;
  private readonly memory = new SharedMemory();
  private offered?: string;

  /** `changed` is called when it has turned out not to work after all, and a picture was lost. */
  constructor(
    output: Output,
    private readonly changed: () => void,
  ) {
    const name = this.memory.put(ONE_PIXEL);
    if (!name) return;
    const question = command('i=32,a=q,q=2,s=1,v=1,f=24', name, ONE_PIXEL.length);
    output.ask(question, () => (this.works = this.memory.remove(name)));
  }

  /** Returns the command that names the image, or nothing if it must go over the line. */
  offer(keys: string, image: Buffer): string | undefined {
    this.offered = this.memory.put(image);
    return this.offered && command(keys, this.offered, image.length);
  }

  /** If an image has been offered since the last call, returns what to do once the terminal has taken in its frame. */
  takeReceipt(): (() => void) | undefined {
    const name = this.offered;
    this.offered = undefined;
    if (!name) return undefined;
    return () => {
      if (this.memory.remove(name)) return;
      this.works = false;
      this.changed();
    };
  }
}
