import { type Message, message, nested, verbatim } from "../../../engine/message.ts";
import { hasTouchScreen } from "../../../platform/device.ts";
import { ARENA_BOARD } from "../rules/choices.ts";

export const TALL_BOARD = "16x26";
const WIDE_BOARD = "36x24";
const BOARD_NAMES: Readonly<Record<string, Message>> = {
  "10x10": "snake.boardName.small",
  "16x16": "snake.boardName.medium",
  "24x24": "snake.boardName.large",
  [TALL_BOARD]: "snake.boardName.tall",
  [ARENA_BOARD]: "snake.boardName.upright",
  [WIDE_BOARD]: "snake.boardName.wide",
};
export const BOARDS = ["10x10", "16x16", "24x24", TALL_BOARD];
export const ARENA_BOARDS = [TALL_BOARD, "24x24", ARENA_BOARD, WIDE_BOARD];

/** The board that fills the screen as it is held now. The HUD and D-pad leave a square of a short or sideways phone. */
export function arenaBoard(): string {
  const isUpright = innerWidth <= innerHeight;
  if (hasTouchScreen() && innerHeight <= (isUpright ? 600 : 480)) return "24x24";
  return isUpright ? ARENA_BOARD : WIDE_BOARD;
}

/** On a touch screen, a board that would lie across it gives way to the one that fits, since the screen may have been turned. */
export function boardAsHeld(board: string): string {
  const across = innerWidth <= innerHeight ? WIDE_BOARD : ARENA_BOARD;
  return hasTouchScreen() && board === across ? arenaBoard() : board;
}

/** A link may ask for a board that is not on offer. */
export function boardName(board: string): Message {
  return BOARD_NAMES[board] ?? "snake.boardName.other";
}

export function boardSides(board: string): string {
  return board.replace("x", "×");
}

export function boardLabel(board: string): Message {
  const size = boardSides(board);
  return board in BOARD_NAMES
    ? message("snake.namedBoard", { name: nested(boardName(board)), size })
    : verbatim(size);
}
