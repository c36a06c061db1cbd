import { BATTLE_MS, openBattle } from "./battle.ts";
import { busiestCrowd, CROWD_MS, openCrowd } from "./crowd.ts";
import { FLOOR_PAGE, percentile, sleep } from "./lab.ts";
import { checkStillGoing, snakeOfLength } from "./situations.ts";

const ENDLESS = "#/snake?twists=wrap&seed=1";
const MINUTE = 60_000;
const TURNS = 40;

/** Notes the time from an input's own time stamp to the end of the frame that first draws the face turned. */
function watchFace() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  const { fill } = OffscreenCanvasRenderingContext2D.prototype;
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  const request = requestAnimationFrame;
  let [facing, input] = [null, null];
  /** The angle of each sprite of a face, and of the canvas that it is painted on. */
  const angles = new WeakMap();
  window.answers = [];
  for (const type of ["keydown", "pointerdown", "pointermove"]) {
    addEventListener(
      type,
      ({ timeStamp }) => {
        const noted = { timeStamp, heardAt: performance.now(), late: false };
        input = noted;
        // Asked for now, this runs in the very next frame, after the app has drawn.
        request(() => Object.assign(noted, { late: true }));
      },
      true,
    );
  }
  // A face is known by its pink cheeks, which are painted turned as the head is.
  OffscreenCanvasRenderingContext2D.prototype.fill = function (...given) {
    fill.apply(this, given);
    if (this.fillStyle !== "#ff9aa0") return;
    const { c, d } = this.getTransform();
    angles.set(this.canvas, Math.atan2(c, d).toFixed(2));
  };
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const sprite = transferToImageBitmap.call(this);
    angles.set(sprite, angles.get(this));
    return sprite;
  };
  CanvasRenderingContext2D.prototype.drawImage = function (sprite, ...place) {
    drawImage.call(this, sprite, ...place);
    const way = angles.get(sprite);
    if (way === undefined) return;
    if (input && facing !== way) {
      const { timeStamp, heardAt, late } = input;
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = () => {
        const now = performance.now();
        window.answers.push({ ms: now - timeStamp, inPage: now - heardAt, late });
      };
      afterFrame.port2.postMessage(null);
      input = null;
    }
    facing = way;
  };
}

const INPUTS = {
  Key: (phone, up) => phone.page.keyboard.press(up ? "ArrowUp" : "ArrowRight"),
  async Swipe(phone, up) {
    await phone.touch("touchStart", { x: 150, y: 400 });
    await phone.touch("touchMove", up ? { x: 150, y: 370 } : { x: 180, y: 400 });
    await phone.touch("touchEnd");
  },
  async "D-pad"(phone, up) {
    await phone.touch("touchStart", await phone.centreOf(phone.button(up ? "Up" : "Right")));
    await phone.touch("touchEnd");
  },
};

export async function latency(lab) {
  const rows = [];
  for (const [name, turn] of Object.entries(INPUTS)) {
    const answers = await lab.onPhone(async (phone) => {
      await phone.page.addInitScript(watchFace);
      await phone.start(ENDLESS);
      await phone.untilPhase("running");
      await phone.page.evaluate(() => window.answers.splice(0));
      for (let count = 0; count < TURNS; count++) {
        await turn(phone, count % 2 === 0);
        await sleep(260 + ((count * 37) % 90));
      }
      return phone.page.evaluate(() => window.answers);
    });
    const [p95, inPage] = ["ms", "inPage"].map((key) =>
      percentile(
        answers.map((answer) => answer[key]),
        0.95,
      ),
    );
    const prompt = answers.filter(({ late }) => !late).length;
    rows.push([
      `${name} to a visible turn`,
      `p95 ${p95.toFixed(0)} ms (${inPage.toFixed(0)} in the page), next frame ${prompt} of ${TURNS}`,
      "≤ 34 ms, all",
      p95 <= 34 && prompt === TURNS,
    ]);
  }
  return rows;
}

/** The share of some time's frames, at 60 Hz, that never came. */
async function missedShare(phone, rate = 4, sampleMs = MINUTE) {
  await phone.slowDown(rate);
  return phone.page.evaluate(async (ms) => {
    const first = await new Promise(requestAnimationFrame);
    let [frames, last] = [0, first];
    for (; last - first < ms; frames++) last = await new Promise(requestAnimationFrame);
    return Math.max(0, 100 * (1 - frames / Math.round((last - first) * 0.06)));
  }, sampleMs);
}

export async function missedFrames(lab) {
  const floor = await lab.onPhone(async (phone) => {
    await phone.page.setContent(FLOOR_PAGE);
    return missedShare(phone);
  });
  async function played(phone) {
    await phone.start(`${ENDLESS}&board=16x26`);
    await phone.stored();
  }
  // Watched, since keys that are timed in a slowed page would crash it.
  const watched = (length) => async (phone) => {
    await phone.open("#/autopilot?board=16x26&seed=1");
    await phone.stored();
    await phone.page.getByLabel("Show route").uncheck();
    await phone.page.getByLabel("Playback speed").selectOption("1");
    await phone.page.getByLabel("Position").fill(String(snakeOfLength(length).tick));
    await phone.button("Play").tap();
  };
  const rows = [["Frames missed in 60 s, CPU ÷ 4", `the floor ${floor.toFixed(2)}%`, "", true]];
  const cases = {
    "played, from length 3": played,
    "watched, from 30": watched(30),
    "watched, from 350": watched(350),
  };
  for (const [name, begin] of Object.entries(cases)) {
    const missed = await lab.onPhone(async (phone) => {
      await begin(phone);
      await phone.untilPhase("running");
      const share = await missedShare(phone);
      await phone.untilPhase("running");
      return share;
    });
    rows.push([`  ${name}`, `${missed.toFixed(2)}%`, "< 1%", missed < 1]);
  }
  return rows;
}

/** A stretch is short, so it is played several times. */
async function framesOfStretch(lab, name, stretchMs, open) {
  const shares = [];
  for (let ms = 0; ms < MINUTE; ms += stretchMs) {
    await lab.onPhone(async (phone) => {
      await open(phone);
      await phone.untilPhase("running");
      shares.push(await missedShare(phone, 3, stretchMs));
      await checkStillGoing(phone);
    });
  }
  const missed = shares.reduce((sum, share) => sum + share) / shares.length;
  return [[`${name}: frames missed, CPU ÷ 3`, `${missed.toFixed(2)}%`, "< 1%", missed < 1]];
}

export const battleFrames = (lab) => framesOfStretch(lab, "Co-op wave", BATTLE_MS, openBattle);

export function arenaFrames(lab) {
  const stretch = busiestCrowd();
  return framesOfStretch(lab, "Arena of 8", CROWD_MS, (phone) => openCrowd(phone, stretch));
}

/** A headless browser has one refresh rate, so the app is handed frames that are stamped at another. */
export async function stepTiming(lab) {
  const rows = [];
  for (const hertz of [30, 60, 120, 144]) {
    const played = await lab.onPhone(async (phone) => {
      await phone.start(`${ENDLESS}&speed=25`);
      return phone.page.evaluate(
        ([frameMs, ms]) => {
          let asked = [];
          window.requestAnimationFrame = (callback) => asked.push(callback);
          dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
          const start = performance.now();
          for (let frame = 1; frame * frameMs <= ms; frame++) {
            const due = asked;
            asked = [];
            for (const callback of due) callback(start + frame * frameMs);
          }
          return window.arcade.snapshot().elapsedMs;
        },
        [1000 / hertz, MINUTE],
      );
    });
    const error = (100 * Math.abs(played - MINUTE)) / MINUTE;
    rows.push([`Step timing over 60 s at ${hertz} Hz`, `${error.toFixed(2)}% off`, "≤ 0.5%", error <= 0.5]);
  }
  return rows;
}
