import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";

const RIGHT = [
  '"app.play"',
  'message("tanks.livesLeft", { lives: 2 })',
  'message("error.tooLarge", { kind: "backup", limit: "1" })',
  'message("error.tooLarge", { kind: "replay", limit: "1" })',
];

const WRONG = [
  '"app.paly"',
  '"tanks.livesLeft"',
  'message("tanks.livesLeft", { lives: "two" })',
  'message("error.tooLarge", { kind: "bakcup", limit: "1" })',
  '{ key: "tanks.livesLeft", values: {} }',
];

test("a wrong key, a wrong value and a message built by hand are type errors", () => {
  const folder = mkdtempSync(join(tmpdir(), "message-types-"));
  const messages = [...RIGHT, ...WRONG];
  const lines = [
    `import { type Message, message } from ${JSON.stringify(resolve("src/engine/message.ts"))};`,
    ...messages.map((source, index) => `export const message${index}: Message = ${source};`),
  ];
  const config = { extends: resolve("src/engine/tsconfig.json"), include: ["messages.ts"] };
  writeFileSync(join(folder, "messages.ts"), lines.join("\n"));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  const refused = Array.from(stdout.matchAll(/messages\.ts\((\d+),/g), ([, line]) => messages[line - 2]);
  expect(refused).toEqual(WRONG);
});
