import { BUSIEST_WAVE, openBattle } from "./battle.ts";
import { FLOOR_PAGE, median, sleep } from "./lab.ts";
import { checkStillGoing, chooseBackground, openSituation, snakeOfLength, steerAlong } from "./situations.ts";
import { traceMainThread } from "./trace.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SAMPLE_MS = 4000;
/** Time for the code to be compiled, as it is for most of a run. */
const WARM_UP_MS = 3000;
const SHORT_SNAKE = snakeOfLength(30);
const LONG_SNAKE = snakeOfLength(350);

const busyTime = (phone) => phone.busy(SAMPLE_MS);

async function floor(phone, sample = busyTime) {
  await phone.page.setContent(FLOOR_PAGE);
  await sleep(1000);
  return sample(phone);
}

/** A page that only clears a 16×26 field, and copies one sprite for each cell of a snake. */
function barePage(length) {
  return async (phone) => {
    await phone.page.setContent(`<meta name="viewport" content="width=device-width"><body style="margin:0">
      <canvas width="1140" height="1830" style="width:380px"></canvas>`);
    await phone.page.evaluate((cells) => {
      const sheet = new OffscreenCanvas(67, 76).getContext("2d");
      sheet.fillRect(0, 4, 67, 60);
      const sprite = sheet.canvas.transferToImageBitmap();
      const context = document.querySelector("canvas").getContext("2d");
      requestAnimationFrame(function frame() {
        context.clearRect(0, 0, 1140, 1830);
        for (let cell = 0; cell < cells; cell++)
          context.drawImage(sprite, 67 * (cell % 16), 67 * (cell >> 4));
        requestAnimationFrame(frame);
      });
    }, length);
    await sleep(1000);
    return busyTime(phone);
  };
}

async function switchOffSmoothMotion(phone) {
  await phone.open("#/settings");
  await phone.page.getByLabel("Smooth motion").tap();
}

/** `begin` leaves a run counting down. It taps, since a mouse left on the page would be tracked. */
function playing(begin, ...preparations) {
  return async (phone, sample = busyTime) => {
    for (const prepare of preparations) await prepare(phone);
    await begin(phone);
    await sleep(3000 + WARM_UP_MS);
    const busy = await sample(phone);
    await checkStillGoing(phone);
    return busy;
  };
}

const steered = (situation) => async (phone) => {
  await openSituation(phone, situation);
  await steerAlong(phone.page, situation);
  await phone.button("Continue").tap();
};
const short = steered(SHORT_SNAKE);
const long = steered(LONG_SNAKE);

/** Takes some kinds of drawing out, to show what the frames cost without them. */
function without(...methods) {
  return (phone) =>
    phone.page.addInitScript((names) => {
      for (const name of names) CanvasRenderingContext2D.prototype[name] = () => {};
    }, methods);
}

/** A shared machine's speed drifts, so each sample is set against the floors just before and after it. */
async function againstTheFloor(lab, cases) {
  const floors = [await lab.onPhone(floor)];
  const ratios = cases.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, , measure]] of cases.entries()) {
      const busy = await lab.onPhone(measure);
      floors.push(await lab.onPhone(floor));
      ratios[index].push((2 * busy) / (floors.at(-1) + floors.at(-2)));
    }
  }
  const spread = (values, digits, unit) => {
    const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
      value.toFixed(digits),
    );
    return `${middle} ${unit} (${least}–${most})`;
  };
  return [
    ["The floor", spread(floors, 1, "ms/s"), "", true],
    ...cases.map(([name, most], index) => [
      name,
      spread(ratios[index], 2, "× floor"),
      most ? `≤ ${most}` : "",
      !most || median(ratios[index]) <= most,
    ]),
  ];
}

export const mainThread = (lab) =>
  againstTheFloor(lab, [
    ["Snake at length 30", 2, playing(short)],
    ["  with a background picture", null, playing(short, chooseBackground)],
    ["  with nothing painted", null, playing(short, without("fill", "stroke", "drawImage"))],
    ["  a bare page of 30 sprites", null, barePage(30)],
    ["Snake at length 350", 3.5, playing(long)],
    ["  with a background picture", null, playing(long, chooseBackground)],
    ["  a bare page of 350 sprites", null, barePage(350)],
    ["Smooth motion off, length 30", 0.4, playing(short, switchOffSmoothMotion)],
    ["Smooth motion off, length 350", 0.4, playing(long, switchOffSmoothMotion)],
  ]);

export const battleCost = (lab) =>
  againstTheFloor(lab, [
    [`Co-op wave ${BUSIEST_WAVE.wave}, ${BUSIEST_WAVE.things} pieces`, 4.5, playing(openBattle)],
    ["  with nothing painted", null, playing(openBattle, without("fill", "stroke", "drawImage"))],
  ]);

/** Where the time of the floor and of the dearest cases goes. */
export async function profile(lab) {
  const cases = {
    "The floor": floor,
    "Snake at length 30": playing(short),
    "Snake at length 350": playing(long),
    "The busiest co-op wave": playing(openBattle),
  };
  const rows = [];
  for (const [name, measure] of Object.entries(cases)) {
    const shares = await lab.onPhone((phone) => measure(phone, () => traceMainThread(phone, SAMPLE_MS)));
    rows.push(
      [name, "", "", true],
      ...Object.entries(shares).map(([work, ms]) => [`  ${work}`, `${ms.toFixed(1)} ms/s`, "", true]),
    );
  }
  return rows;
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
