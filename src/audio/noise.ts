const SAMPLE_RATE = 48_000;
/** Each pass takes some more off the top octave, which is only hiss. */
const SMOOTHING_PASSES = 6;

/** A second of noise that loops without a seam. It is the same every time, so its level can be tested. */
export function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, SAMPLE_RATE, SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  let seed = 1;
  for (let index = 0; index < samples.length; index++) {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
    samples[index] = seed / 2 ** 31;
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    let before = samples.at(-1) ?? 0;
    for (let index = 0; index < samples.length; index++) {
      const sample = samples[index] ?? 0;
      samples[index] = (before + sample) / 2;
      before = sample;
    }
  }
  return buffer;
}
