/** A file as text, with where it came from. */
export interface TextFile {
  path: string;
  name: string;
  encoding: string;
  text: string;
  /** It began with a byte order mark, which is no part of the text. */
  hasBom?: boolean;
  /** Why it could not be read. The text is then empty. */
  fault?: string;
}

/** A file as bytes. With a `fault`, there are none. */
export interface ByteFile extends Pick<TextFile, 'path' | 'name' | 'fault'> {
  bytes: Buffer;
}
