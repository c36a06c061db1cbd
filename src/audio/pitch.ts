/** Each letter is at its semitone of the octave. */
const LETTERS = "C.D.EF.G.A.B";
const NOTE = /^([A-G])([#b]?)(\d)$/;

/** A note such as `C5`, `F#4` or `Bb3`, in semitones above A4. */
export function semitonesOf(note: string): number {
  const [, letter, accidental, octave] = NOTE.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note`);
  const shift = Number(accidental === "#") - Number(accidental === "b");
  return LETTERS.indexOf(letter) - LETTERS.indexOf("A") + shift + 12 * (Number(octave) - 4);
}

export function hertzOf(note: string): number {
  return 440 * 2 ** (semitonesOf(note) / 12);
}
