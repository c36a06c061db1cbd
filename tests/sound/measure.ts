export const SAMPLE_RATE = 48_000;

/** The two filters of ITU-R BS.1770's K-weighting at 48 kHz, each as b0, b1, b2, a1, a2. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
/** Most effects are shorter than the standard's 400 ms. */
const LOUDNESS_WINDOW = 0.2 * SAMPLE_RATE;
/** This many differences in a row leave only what lies above about 18 kHz, where no tone of ours has anything. */
const CLICK_FILTER_ORDER = 24;

const decibels = (amplitude) => 20 * Math.log10(amplitude);

function peakOf(samples) {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

function biquad(samples, [b0, b1, b2, a1, a2]) {
  const filtered = new Float32Array(samples.length);
  let [first, second] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const output = b0 * samples[index] + first;
    first = b1 * samples[index] - a1 * output + second;
    second = b2 * samples[index] - a2 * output;
    filtered[index] = output;
  }
  return filtered;
}

/** In LUFS: of the loudest window, and of the whole. */
function loudnessOf(samples) {
  const weighted = K_WEIGHTING.reduce(biquad, samples);
  let [total, energy, most] = [0, 0, 0];
  for (let index = 0; index < weighted.length; index++) {
    const square = weighted[index] ** 2;
    total += square;
    energy += square - (index < LOUDNESS_WINDOW ? 0 : weighted[index - LOUDNESS_WINDOW] ** 2);
    most = Math.max(most, energy);
  }
  const lufs = (meanSquare) => 10 * Math.log10(meanSquare) - 0.691;
  return { loudest: lufs(most / LOUDNESS_WINDOW), average: lufs(total / weighted.length) };
}

function treblePeakOf(samples) {
  const rest = samples.slice();
  for (let pass = 0; pass < CLICK_FILTER_ORDER; pass++) {
    for (let index = rest.length - 1; index > 0; index--) rest[index] -= rest[index - 1];
  }
  return peakOf(rest);
}

const UNIT_JUMP = treblePeakOf(new Float32Array(4 * CLICK_FILTER_ORDER).fill(1, 2 * CLICK_FILTER_ORDER));

/** `peak` and `click` are in dBFS. `click` is the height of the jump that would leave as much treble. */
export function measure(samples) {
  return {
    peak: decibels(peakOf(samples)),
    click: decibels(treblePeakOf(samples) / UNIT_JUMP),
    ...loudnessOf(samples),
    endsAt: samples.findLastIndex((sample) => sample !== 0) / SAMPLE_RATE,
  };
}
