import { StringDecoder } from 'node:string_decoder';

const OLD_MOUSE_START = Buffer.from('\x1b[M');
const OLD_MOUSE_LENGTH = OLD_MOUSE_START.length + 3;

/** Input is UTF-8, except for the three bytes of an old-style mouse report, each of which becomes one character. */
export class InputText {
  private readonly utf8 = new StringDecoder('utf8');
  /** How many bytes of such a report have come. */
  private reportBytes = 0;

  read(bytes: Buffer): string {
    let text = '';
    let start = 0;
    bytes.forEach((byte, index) => {
      if (this.reportBytes >= OLD_MOUSE_START.length) {
        text += this.utf8.write(bytes.subarray(start, index)) + String.fromCharCode(byte);
        start = index + 1;
        this.reportBytes = (this.reportBytes + 1) % OLD_MOUSE_LENGTH;
      } else if (byte === OLD_MOUSE_START[0]) this.reportBytes = 1;
      else this.reportBytes = byte === OLD_MOUSE_START[this.reportBytes] ? this.reportBytes + 1 : 0;
    });
    return text + this.utf8.write(bytes.subarray(start));
  }
}
