#!/usr/bin/env node
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import english from "virtual:locales/en";
import { BadInput, parse, quote } from "../engine/bad-input.ts";
import { translate } from "../engine/message.ts";
import { wholeNumber } from "../engine/schemas.ts";
import { autopilotRun, LEVEL_COUNT, solvedRun } from "../games/headless.ts";
import { printReplay, verify } from "./replays.ts";
import { serve } from "./serve.ts";

const USAGE = `Usage:
  pocket-arcade [--port N] [--host H]   Serve the app. The defaults are 4173 and 127.0.0.1.
                                        --port 0 takes any free port.
                                        --host alone means 0.0.0.0, for a phone on the same Wi-Fi.
  pocket-arcade verify FILE [--trace]   Play a replay and print its last snapshot, or every one.
                                        Exits 1 if its score is wrong, and 2 if the file is bad.
  pocket-arcade autoplay [--board WxH] [--seed N]
                                        Let the autopilot fill a Classic board, and print the replay.
                                        Both sides must be even. The defaults are 24x24 and a random seed.
  pocket-arcade autoplay --level N      Print a three-star replay of that level of the Journey, from 1 to 60.`;

const SEEDS = 2 ** 32;

function numberOption(name: string, text: string, max: number, min = 0): number {
  return parse(wholeNumber(min, max), /^\d+$/.test(text) ? Number(text) : text, name);
}

async function runServe(args: string[]): Promise<number> {
  const isBareHost = (arg: string, index: number): boolean =>
    arg === "--host" && (args[index + 1] ?? "-").startsWith("-");
  const { values } = parseArgs({
    args: args.map((arg, index) => (isBareHost(arg, index) ? "--host=0.0.0.0" : arg)),
    options: { port: { type: "string", default: "4173" }, host: { type: "string" } },
  });
  await serve(numberOption("--port", values.port, 65535), values.host || undefined);
  return 0;
}

function runVerify(args: string[]): Promise<number> {
  const options = { trace: { type: "boolean", default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...extra] = positionals;
  if (file === undefined || extra.length > 0) throw new Error("verify takes one replay file");
  return verify(file, values.trace);
}

async function runAutoplay(args: string[]): Promise<number> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ args, options: { board: text, seed: text, level: text } });
  const seed = values.seed === undefined ? randomInt(SEEDS) : numberOption("--seed", values.seed, SEEDS - 1);
  if (values.level === undefined) await printReplay(autopilotRun(values.board, seed).run);
  else if (values.board !== undefined)
    throw new Error("a level has its own board, so --level takes no --board");
  else {
    const run = solvedRun(numberOption("--level", values.level, LEVEL_COUNT, 1));
    await printReplay(values.seed === undefined ? run : { ...run, seed });
  }
  return 0;
}

async function run(args: string[]): Promise<number> {
  const [command, ...rest] = args;
  if (args.includes("--help") || args.includes("-h")) {
    console.log(USAGE);
    return 0;
  }
  if (command === undefined || command.startsWith("-")) return runServe(args);
  if (command === "verify") return runVerify(rest);
  if (command === "autoplay") return runAutoplay(rest);
  throw new Error(`unknown command ${quote(command)}; see pocket-arcade --help`);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  // A reader that has seen enough, as `head` does, is no failure.
  if (code !== "EPIPE") {
    const cause = error instanceof BadInput ? translate(english("en"), error.reason) : message;
    const advice = code === "EADDRINUSE" ? "; choose another with --port" : "";
    console.error(`pocket-arcade: ${cause.replace(/\s+/g, " ")}${advice}`);
    process.exitCode = 2;
  }
}
