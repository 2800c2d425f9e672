// A module of its own, so that the build can keep the library out of starts that read no level file.
export { decode, encode, encodingExists } from 'iconv-lite';
