import AdmZip from 'adm-zip';
import { randomBytes } from 'node:crypto';
import { crc32, gzipSync } from 'node:zlib';
import { range } from '../../src/core/numbers';

export type Tree = { [name: string]: string | Buffer | Tree };

const isFile = (content): content is string | Buffer => typeof content === 'string' || Buffer.isBuffer(content);

export const numbered = (count: number, name: (number: number) => string) => range(1, count).map(name);

/** A group's header, entries and data, before they are compressed. */
export function groupData(tree: Tree): Buffer {
  const header = Buffer.alloc(204);
  header.write('RedWolf Design GrpFolder');
  header.writeUInt32LE(Object.keys(tree).length, 36);
  for (let at = 0; at < header.length; at += 3) header.subarray(at, at + 3).reverse();
  const contents: Buffer[] = [];
  let offset = 0;
  const entries = Object.entries(tree).map(([name, content]) => {
    const data = isFile(content) ? Buffer.from(content) : groupData(content);
    const entry = Buffer.alloc(316);
    entry.write(name, 'latin1');
    entry.writeUInt32LE(Number(!isFile(content)), 264);
    entry.writeUInt32LE(data.length, 268);
    entry.writeUInt32LE(offset, 276);
    offset += data.length;
    contents.push(data);
    return entry;
  });
  return Buffer.concat([header.map((byte) => byte ^ 237), ...entries, ...contents]);
}

export function packed(data: Buffer) {
  const stream = gzipSync(data, { level: 1 });
  stream.set([0x1e, 0x8c]);
  return stream;
}

export const group = (tree: Tree) => packed(groupData(tree));

/** By path, as `scratch` takes them. */
export function flat(tree: Tree, prefix = ''): Record<string, string | Buffer> {
  const parts = Object.entries(tree).map(([name, content]) =>
    isFile(content) ? { [prefix + name]: content } : flat(content, `${prefix}${name}/`),
  );
  return Object.assign({}, ...parts);
}

export function zip(tree: Tree) {
  const archive = new AdmZip();
  for (const [path, content] of Object.entries(flat(tree))) archive.addFile(path, Buffer.from(content));
  return archive.toBuffer();
}

/** A zip with these very names, all of which point at one unpacked file. */
export function zipOfNames(names: (string | Buffer)[], content = Buffer.alloc(0), claimedSize = content.length) {
  const local = Buffer.alloc(30);
  local.write('PK\x03\x04');
  const entries = names.map((name) => {
    const entry = Buffer.alloc(46);
    entry.write('PK\x01\x02');
    entry.writeUInt32LE(crc32(content), 16);
    entry.writeUInt32LE(content.length, 20);
    entry.writeUInt32LE(claimedSize, 24);
    entry.writeUInt16LE(Buffer.byteLength(name), 28);
    return Buffer.concat([entry, Buffer.from(name)]);
  });
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(names.length, 8);
  end.writeUInt16LE(names.length, 10);
  end.writeUInt32LE(local.length + content.length, 16);
  return Buffer.concat([local, content, ...entries, end]);
}

/** A group's data, in which `count` entries all point at the one content. */
function sharing(count: number, content: Buffer, isGroup = false) {
  const names = numbered(count, (number) => (isGroup ? `${number}.c4s` : `${number}.lev`));
  const data = groupData(Object.fromEntries(names.map((name) => [name, ''])));
  for (let at = 204; at < data.length; at += 316) {
    data.writeUInt32LE(Number(isGroup), at + 264);
    data.writeUInt32LE(content.length, at + 268);
  }
  return Buffer.concat([data, content]);
}

/** A Windows bitmap of 8 bits a pixel, with a palette that is all black. */
export function bitmap(rows: number[][], bits = 8) {
  const stride = 4 * Math.ceil((rows[0].length * bits) / 32);
  const bytes = Buffer.alloc(1078 + stride * rows.length);
  bytes.write('BM');
  const fields = { 2: bytes.length, 10: 1078, 14: 40, 18: rows[0].length, 22: rows.length, 26: 1 + (bits << 16) };
  for (const [at, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(at));
  rows.toReversed().forEach((row, y) => bytes.set(row, 1078 + y * stride));
  return bytes;
}

/** Changes a number of 32 bits, counted from the end if `at` is negative. */
export function patched(bytes: Buffer, at: number, value: number) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, at < 0 ? copy.length + at : at);
  return copy;
}

const SMALL = { 'Landscape.txt': `map M { overlay { mat=Earth; y=50; }; }; //${'x'.repeat(5000)}` };
const MEBIBYTE = Buffer.alloc(2 ** 20, ' ');
const centralAt = (bytes: Buffer) => bytes.lastIndexOf('PK\x01\x02');
const nested = (depth: number, wrap: (inner) => Tree) => range(1, depth).reduce(wrap, SMALL);

/** Archives that must be refused: what is wrong, the file's name, its bytes, and the cause to be named. */
export const BAD_ARCHIVES: [string, string, () => Buffer, string][] = [
  ['a cut group', 'a.c4s', () => group(SMALL).subarray(0, -20), 'cut off'],
  [
    'a group that claims a gigabyte',
    'a.c4s',
    () => patched(group({ a: randomBytes(2 ** 21) }), -4, 2 ** 30),
    '256 MiB',
  ],
  ['a group that claims less than it holds', 'a.c4s', () => patched(group(SMALL), -4, 600), 'damaged'],
  [
    'an entry past the end',
    'a.c4s',
    () => packed(patched(groupData(SMALL), 204 + 268, 2 ** 31)),
    "past its group's end",
  ],
  ['more entries than there is room for', 'a.c4s', () => packed(groupData(SMALL).subarray(0, 300)), 'ends before them'],
  ['groups in groups without end', 'a.c4f', () => group(nested(40, (inner) => ({ 'a.c4f': inner }))), '32 levels'],
  ['20,001 entries', 'a.c4f', () => group(Object.fromEntries(range(0, 20_000).map((n) => [n, '']))), '20,000'],
  ['a text that is named as a group', 'a.c4s', () => Buffer.from('Not found'), 'neither a folder nor'],
  ['a cut zip', 'a.zip', () => zip(SMALL).subarray(0, -30), 'cut off'],
  ['a zip that claims a gigabyte', 'a.zip', () => patched(zip(SMALL), centralAt(zip(SMALL)) + 24, 2 ** 30), '256 MiB'],
  [
    'a zip that claims less than it holds',
    'a.zip',
    () => patched(zip(SMALL), centralAt(zip(SMALL)) + 24, 9),
    'damaged',
  ],
  ['a group whose entries share their bytes', 'a.c4f', () => packed(sharing(300, MEBIBYTE)), '256 MiB'],
  [
    'groups that share a group that does so',
    'a.c4f',
    () => packed(sharing(20, sharing(20, MEBIBYTE), true)),
    '256 MiB',
  ],
  ['a zip whose entries share their bytes', 'a.zip', () => zipOfNames(numbered(300, String), MEBIBYTE), '256 MiB'],
  [
    'a zip whose shared bytes claim to be none',
    'a.zip',
    () => zipOfNames(numbered(300, String), MEBIBYTE, 0),
    '256 MiB',
  ],
  [
    'a zip that shares a zip that does so',
    'a.zip',
    () => zipOfNames(['a.zip', 'b.zip'], zipOfNames(numbered(200, String), MEBIBYTE)),
    '256 MiB',
  ],
  ['a name of 30,000 folders', 'a.zip', () => zipOfNames([`${'a/'.repeat(30_000)}x`]), '32 levels'],
  ['a zip of 20,001 entries', 'a.zip', () => zipOfNames(numbered(20_001, String)), '20,000'],
  ['120,000 implied folders', 'a.zip', () => zipOfNames(numbered(4000, (n) => `${n}/`.repeat(30) + 'x')), '100,000'],
  ['a name of 60,000 letters', 'a.zip', () => zipOfNames(['a'.repeat(60_000)]), '1,024 characters'],
  ['a long path through groups', 'a.c4f', () => group(nested(5, (inner) => ({ ['a'.repeat(250)]: inner }))), '1,024'],
  ['a name twice', 'a.zip', () => zipOfNames(['a.lev', 'a.lev']), '"a.lev" twice'],
  ['an entry without a name', 'a.zip', () => zipOfNames(['']), 'damaged'],
  ['an empty file', 'a.zip', () => Buffer.alloc(0), 'cut off'],
  ['a wrong checksum', 'a.zip', () => patched(zip(SMALL), centralAt(zip(SMALL)) + 16, 1), 'checksum'],
  ['a zip with a password', 'a.zip', () => patched(zip(SMALL), centralAt(zip(SMALL)) + 8, 0x80001), 'password'],
  ['a zip that is imploded', 'a.zip', () => patched(zip(SMALL), centralAt(zip(SMALL)) + 8, 0x60000), 'method 6'],
  ['zips in zips without end', 'a.zip', () => zip(nested(40, (inner) => ({ 'a.zip': zip(inner) }))), '32 levels'],
];
