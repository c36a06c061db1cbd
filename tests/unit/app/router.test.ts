import { expect, test } from "vitest";
import { hashIn, routeOf } from "../../../src/app/router.ts";

test.each([
  ["#/daily.", "daily", ""],
  ["#/daily)", "daily", ""],
  ["#/daily%E3%80%82", "daily", ""],
  ["#/Daily/?utm_source=x", "daily", ""],
  ["#/daily&fbclid=1", "daily", ""],
  ["#%2Fdaily", "daily", ""],
  ["#/.", "", ""],
  ["#/snake?seed=1&utm_source=x&speed=3", "snake", "seed=1&speed=3"],
  ["#/snake?utm_source=x&seed=1", "snake", "seed=1"],
  ["#/snake?seed=1?utm_medium=chat", "snake", "seed=1"],
  ["#/snake%3Fseed=1", "snake", "seed=1"],
  ["#/snake%3Fseed%3D1%26speed%3D3", "snake", "seed=1&speed=3"],
  ["#/challenge%3FeJ-z", "challenge", "eJ-z"],
  ["#/daily%EF%BC%8C%E5%BF%AB", "daily", ""],
  ["#/daily%E2%80%8B", "daily", ""],
  ["#/snake?seed=4&amp;speed=3&from=singlemessage", "snake", "seed=4&speed=3"],
  ["#/snake%3Fseed%3D4?utm_source=x", "snake", "seed=4"],
  ["#/snake/play", "snake/play", ""],
  ["#/100%", "100", ""],
])("%s is the screen %j with the query %j", (hash, path, query) => {
  const route = routeOf(hash);
  expect([route.path.join("/"), route.query]).toEqual([path, query]);
});

test.each([
  ["hello", undefined],
  ["Try x.org/#/arena?play with me", "#/arena?play"],
  ["x.org/#/journey?end of it", "#/journey?end"],
  ["x.org/#/snake?seed=1 today", "#/snake?seed=1"],
  ["x.org/#/maze?eJab\n> cdz", "#/maze?eJab%20>%20cdz"],
  ["x.org/#/track%3F\neJab cdz", "#/track%3F%20eJab%20cdz"],
  ["#/maze?eJz scored 10: x.org/#/challenge?eJabz", "#/challenge?eJabz"],
])("the message %j leads to %j", (message, hash) => {
  expect(hashIn(message)).toBe(hash);
});
