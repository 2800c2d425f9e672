const SAMPLE_RATE = 22050;
const SILENCE = 128,
  VOLUME = 14;
const NOTE_NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

function parseNotes(notes: string): { hertz: number; ms: number }[] {
  return notes.split(' ').map((note) => {
    const [pitch, ms] = note.split(':');
    const fromConcertA = NOTE_NAMES.indexOf(pitch.slice(0, -1)) - 9 + 12 * (Number(pitch.at(-1)) - 4);
    return { hertz: pitch === '-' ? 0 : 440 * 2 ** (fromConcertA / 12), ms: Number(ms) };
  });
}

export function lengthInMs(notes: string): number {
  return parseNotes(notes).reduce((sum, { ms }) => sum + ms, 0);
}

/** The notes as square waves, in an 8-bit mono WAV file. */
export function squareWave(notes: string): Buffer {
  const samples = Buffer.concat(
    parseNotes(notes).map(({ hertz, ms }) => {
      const note = Buffer.alloc(Math.round((ms * SAMPLE_RATE) / 1000), SILENCE);
      const half = SAMPLE_RATE / hertz / 2;
      for (let count = 0; hertz && count * half < note.length; count++) {
        note.fill(
          SILENCE + (count % 2 ? -VOLUME : VOLUME),
          Math.floor(count * half),
          Math.min(note.length, Math.floor((count + 1) * half)),
        );
      }
      return note;
    }),
  );
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....', 'latin1');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE, 28);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
