import { measure, SAMPLE_RATE } from "./measure.ts";

const FFT_SIZE = 2048;
const HERTZ = { lowest: 50, highest: 22_000 };
const FLOOR_DB = -100;
const HEIGHT = { label: 18, wave: 50, spectrum: 170 };

function fft(real, imaginary) {
  const size = real.length;
  for (let index = 1, reversed = 0; index < size; index++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (index < reversed) [real[index], real[reversed]] = [real[reversed], real[index]];
  }
  for (let half = 1; half < size; half *= 2) {
    for (let offset = 0; offset < half; offset++) {
      const [cos, sin] = [Math.cos((Math.PI * offset) / half), -Math.sin((Math.PI * offset) / half)];
      for (let low = offset; low < size; low += 2 * half) {
        const high = low + half;
        const x = real[high] * cos - imaginary[high] * sin;
        const y = real[high] * sin + imaginary[high] * cos;
        real[high] = real[low] - x;
        imaginary[high] = imaginary[low] - y;
        real[low] += x;
        imaginary[low] += y;
      }
    }
  }
}

/** The level of each frequency around one sample, in dBFS. */
function spectrumAt(samples, centre) {
  const real = Float64Array.from(
    { length: FFT_SIZE },
    (_, index) => (samples[centre - FFT_SIZE / 2 + index] ?? 0) * Math.sin((Math.PI * index) / FFT_SIZE) ** 2,
  );
  const imaginary = new Float64Array(FFT_SIZE);
  fft(real, imaginary);
  return (hertz) => {
    const bin = Math.round((hertz * FFT_SIZE) / SAMPLE_RATE);
    return 20 * Math.log10((4 * Math.hypot(real[bin], imaginary[bin])) / FFT_SIZE);
  };
}

/** A take's figures, over its waveform scaled to its peak, over its spectrogram on a logarithmic axis. */
export function drawPanel(name, whole, width) {
  const { peak, loudest, click, endsAt } = measure(whole);
  const samples = whole.subarray(0, Math.ceil((endsAt + 0.05) * SAMPLE_RATE));
  const top = HEIGHT.label + HEIGHT.wave;
  const canvas = Object.assign(document.createElement("canvas"), { width, height: top + HEIGHT.spectrum });
  const context = canvas.getContext("2d");
  context.fillRect(0, 0, width, canvas.height);
  const sampleAt = (x) => Math.floor((x * samples.length) / width);
  const gain = 10 ** (-peak / 20);
  const span = HERTZ.highest / HERTZ.lowest;
  for (let x = 0; x < width; x++) {
    const column = samples.subarray(sampleAt(x), sampleAt(x + 1));
    const [high, low] = [Math.max(...column) * gain, Math.min(...column) * gain];
    context.fillStyle = "#7fd6ff";
    context.fillRect(x, HEIGHT.label + ((1 - high) * HEIGHT.wave) / 2, 1, ((high - low) * HEIGHT.wave) / 2);
    const levelOf = spectrumAt(samples, sampleAt(x));
    for (let y = 0; y < HEIGHT.spectrum; y++) {
      const heat = Math.max(0, 1 - levelOf(HERTZ.highest / span ** (y / HEIGHT.spectrum)) / FLOOR_DB);
      context.fillStyle = `hsl(${260 + 200 * heat} 90% ${90 * heat}%)`;
      context.fillRect(x, top + y, 1, 1);
    }
  }
  context.fillStyle = "#fff";
  context.font = "11px sans-serif";
  const figures = `${endsAt.toFixed(2)} s, ${loudest.toFixed(1)} LUFS, peak ${peak.toFixed(0)}, click ${click.toFixed(0)}`;
  context.fillText(`${name}: ${figures}`, 4, 13);
  for (const hertz of [100, 1000, 10_000]) {
    context.fillText(
      String(hertz),
      2,
      top + 4 + (HEIGHT.spectrum * Math.log(HERTZ.highest / hertz)) / Math.log(span),
    );
  }
  return canvas;
}
