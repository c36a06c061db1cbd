import type { PieceKind } from "../board.ts";
import { crate, pad } from "./crate.ts";
import { bridge, current, ice } from "./floor.ts";
import { hedgehog } from "./hedgehog.ts";
import { gate, key } from "./key.ts";
import { mine } from "./mine.ts";
import type { PieceRules } from "./piece.ts";
import { exit, golden } from "./prizes.ts";
import { shell } from "./shell.ts";
import { skin } from "./skin.ts";

export const PIECES: Readonly<Record<PieceKind, PieceRules>> = {
  gate,
  key,
  crate,
  pad,
  current,
  ice,
  bridge,
  hedgehog,
  mine,
  skin,
  shell,
  golden,
  exit,
};
