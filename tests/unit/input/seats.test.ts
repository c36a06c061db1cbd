import { expect, test } from "vitest";
import { DEFAULT_KEYS, keyName, readKey, steeringKeys } from "../../../src/input/keys.ts";
import { cornerOwners, dealSeats, inSeatOrder, seatPads } from "../../../src/input/seats.ts";

const indexes = (pads) => pads.map((pad) => (pad?.isGone ? "gone" : pad?.index));

test("a corner that nobody took goes to the person at the same end, or else on the same side", () => {
  const owners = (players, joined = []) =>
    [false, true].map((sideways) => cornerOwners(dealSeats(players, joined), sideways).join(""));
  expect(owners(2)).toEqual(["1100", "1010"]);
  expect(owners(3)).toEqual(["1120", "1020"]);
  expect(owners(4)).toEqual(["1320", "1320"]);
  expect(owners(2, [{ corner: 2 }, { corner: 3 }])).toEqual(["0101", "0101"]);
});

test.each([
  ["03", "30", "30"],
  ["01", "10", "10"],
  ["02", "20", "20"],
  ["13", "31", "31"],
  ["23", "32", "32"],
  ["12", "21", "12"],
  ["023", "302", "302"],
  ["012", "102", "102"],
  ["123", "312", "312"],
  ["013", "103", "310"],
  ["0123", "3021", "3021"],
])(
  "people in corners %s are numbered %s upright and %s sideways, whoever came first",
  (corners, ...orders) => {
    const joined = [...corners].map((corner) => ({ corner: Number(corner) }));
    for (const came of [joined, [...joined].reverse()]) {
      const order = (sideways) =>
        inSeatOrder(came, sideways)
          .map(({ corner }) => corner)
          .join("");
      expect([false, true].map(order)).toEqual(orders);
    }
  },
);

test("everybody has a set of keys of their own, whatever they joined with", () => {
  const joined = [{ corner: 0, pad: 0 }, { corner: 1, keys: 0 }, { corner: 2 }, { corner: 3, keys: 2 }];
  expect(dealSeats(4, joined).map(({ keys }) => keys)).toEqual([1, 0, 3, 2]);
});

test("where fewer have joined than there are seats, the rest get the corners and keys that are left", () => {
  expect(dealSeats(3, [{ corner: 0, keys: 0 }])).toMatchObject([
    { corner: 0, keys: 0, joinedWith: "keys" },
    { corner: 3, keys: 1, joinedWith: undefined },
    { corner: 2, keys: 2, joinedWith: undefined },
  ]);
});

test("gamepads go round in order, and too few go to the third and fourth seats", () => {
  const deal = (players, connected) => indexes(seatPads(dealSeats(players, []), [], connected, connected));
  expect(deal(2, [5])).toEqual([5, undefined]);
  expect(deal(4, [0, 1])).toEqual([undefined, undefined, 0, 1]);
  expect(deal(3, [0, 1, 2, 3])).toEqual([0, 1, 2]);
});

test("a seat waits for its gamepad, and one that was lying idle does not take it", () => {
  const seats = dealSeats(2, []);
  const gone = seatPads(seats, seatPads(seats, [], [0, 1, 2], [0, 1, 2]), [1, 2], []);
  expect(indexes(gone)).toEqual(["gone", 1]);
  expect(indexes(seatPads(seats, gone, [1, 2, 3], [3]))).toEqual([3, 1]);
});

test("the spare sets of keys keep clear of the player's own", () => {
  const spare = (keys) =>
    steeringKeys(keys)
      .slice(2)
      .map((set) => set.map(keyName).join(""));
  const own = { ...DEFAULT_KEYS, pause: "k" };
  expect(spare(DEFAULT_KEYS)).toEqual(["IJKL", "TFGH"]);
  expect(spare(own)).toEqual(["TFGH", "Numpad8Numpad4Numpad5Numpad6"]);
  expect(readKey(own, { code: "KeyH", key: "h" })).toEqual({ set: 2, controls: ["right"] });
  expect(readKey(own, { code: "KeyI", key: "i" }).controls).toEqual([]);
});
