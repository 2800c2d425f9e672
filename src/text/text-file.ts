/** A file as text, with where it came from. */
export interface TextFile {
  path: string;
  name: string;
  encoding: string;
  text: string;
  /** Why it could not be read. The text is then empty. */
  fault?: string;
}
