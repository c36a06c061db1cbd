import { FLOOR_PAGE, median, sleep } from "./lab.ts";
import { busiestWave, chooseBackground, openSituation, snakeOfLength, steerAlong } from "./situations.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SAMPLE_MS = 4000;

async function floor(phone) {
  await phone.page.setContent(FLOOR_PAGE);
  await sleep(500);
  return phone.busy(SAMPLE_MS);
}

async function switchOffSmoothMotion(phone) {
  await phone.open("#/settings");
  await phone.page.getByLabel("Smooth motion").uncheck();
}

function playing(situation, ...preparations) {
  return async (phone) => {
    for (const prepare of preparations) await prepare(phone);
    await openSituation(phone, situation);
    if (situation.replay.rules.game === "snake") await steerAlong(phone.page, situation);
    await phone.button("Continue").click();
    await sleep(3500);
    const busy = await phone.busy(SAMPLE_MS);
    const { phase } = await phone.snapshot();
    if (phase !== "running") throw new Error(`The run was ${phase} before the sample ended`);
    return busy;
  };
}

/** The medians of several rounds, in each of which the floor is measured beside the app. */
export async function mainThread(lab) {
  const [short, long] = [snakeOfLength(3), snakeOfLength(570)];
  const cases = [
    ["Snake at length 3", 1.5, playing(short)],
    ["  with a background picture", 1.5, playing(short, chooseBackground)],
    ["Snake at length 570", 1.8, playing(long)],
    ["  with a background picture", 1.8, playing(long, chooseBackground)],
    ["Smooth motion off, length 3", 0.25, playing(short, switchOffSmoothMotion)],
    ["Smooth motion off, length 570", 0.25, playing(long, switchOffSmoothMotion)],
    ["The busiest tank wave", 2.5, playing(busiestWave())],
  ];
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const samples = [await lab.onPhone(floor)];
    for (const [, , measure] of cases) samples.push(await lab.onPhone(measure));
    rounds.push(samples);
  }
  const [base, ...busy] = rounds[0].map((_, index) => median(rounds.map((samples) => samples[index])));
  return [
    ["The floor", `${base.toFixed(1)} ms/s`, "", true],
    ...cases.map(([name, most], index) => [
      name,
      `${(busy[index] / base).toFixed(2)} × floor`,
      `≤ ${most}`,
      busy[index] / base <= most,
    ]),
  ];
}

export function atRest(lab) {
  return lab.onPhone(async (phone) => {
    await phone.page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.framesAsked = 0;
      window.requestAnimationFrame = (callback) => {
        window.framesAsked += 1;
        return request(callback);
      };
    });
    async function measure(name) {
      // Long enough for a toast to go and for the sound to rest.
      await sleep(6000);
      const before = await phone.page.evaluate(() => window.framesAsked);
      const busy = await phone.busy(SAMPLE_MS);
      const frames = (await phone.page.evaluate(() => window.framesAsked)) - before;
      return [name, `${busy.toFixed(2)} ms/s, ${frames} frames`, "< 1, no frames", busy < 1 && frames === 0];
    }
    await phone.open();
    const home = await measure("On Home");
    await phone.start("#/snake");
    for (const key of ["ArrowUp", "p"]) await phone.page.keyboard.press(key);
    return [home, await measure("Paused")];
  });
}
