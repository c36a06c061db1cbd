import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { setupLine } from "../../../../app/format.ts";
import { configOf, currentChoices } from "../../../../app/games.ts";
import { useStored, useTranslator } from "../../../../app/hooks.ts";
import { newRun, startPlaying, useLatestResults } from "../../../../app/runs.ts";
import { continueRun } from "../../../../app/slots.ts";
import { passes } from "../../../../engine/bad-input.ts";
import type { Config } from "../../../../engine/rules.ts";
import type { Game } from "../../../../game/game.ts";
import { markedPlayer } from "../../../../game/seats.ts";
import { Lobby } from "../../../../ui/components/lobby.tsx";
import { peopleSkins } from "../../art/seat-skins.ts";
import { arenaBoard, boardAsHeld } from "../../definition/boards.ts";
import { ARENA_PATH, TOGETHER_PATH } from "../../definition/paths.ts";
import { SNAKES, STRENGTHS } from "../../rules/choices.ts";
import { intoArena } from "./choices.ts";
import { colorOf, Portrait } from "./portrait.tsx";

/**
 * With `?play`, as from Home's tile, it goes on with the run that waits in its own slot or starts one against five
 * rivals, who are as strong as the last that the player met alone, and Easy at first. Without, it leads to the set-up.
 */
export function QuickArena({ game, query }: { game: Game; query: string }): null {
  const { router, runs } = useApp();
  const waiting = useStored(runs.waiting, []);
  const latest = useLatestResults();
  useLayoutEffect(() => {
    const choices = { mode: "arena", board: arenaBoard() };
    if (query !== "play") router.replace(`#/${game.rules.game}?${new URLSearchParams(choices)}`);
    else if (waiting?.some(({ slot }) => slot === ARENA_PATH)) continueRun(ARENA_PATH, router.replace);
    else if (waiting && latest) {
      const last = latest.find(({ config }) => config.mode === "arena" && config.players === 1);
      const rival = STRENGTHS.find((strength) => strength === last?.config.rival) ?? "easy";
      startPlaying(
        { ...newRun(game, configOf(game, { ...choices, rival })), slot: ARENA_PATH },
        router.replace,
      );
    }
  }, [waiting, latest]);
  return null;
}

/** The Arena that was set up last, with a snake for everybody. A maze with too little room is left out. */
function configFor(game: Game, last: Config, players: number): Config {
  const chosen = last.mode === "arena" ? last : intoArena({});
  const choices: Config = {
    ...chosen,
    ...(chosen.board && { board: boardAsHeld(String(chosen.board)) }),
    players,
    snakes: Math.max(players, Number(chosen.snakes ?? SNAKES.normal)),
  };
  return configOf(game, passes(() => configOf(game, choices)) ? choices : { ...intoArena({}), players });
}

export function TogetherScreen({ game }: { game: Game }): VNode {
  const { router, settings, look } = useApp();
  const translator = useTranslator();
  const config = (players: number): Config => configFor(game, currentChoices(settings, game), players);
  const seats = peopleSkins().map((skin, seat) => {
    const snake = { seat, skin, isPerson: true, name: markedPlayer(seat) };
    return { color: colorOf(snake, look.value), picture: <Portrait snake={snake} isWhole /> };
  });
  return (
    <Lobby
      game={game}
      title="arena.together"
      slot={TOGETHER_PATH}
      seats={seats}
      noteFor={(players) => setupLine(translator, game, config(players))}
      onStart={(players) =>
        startPlaying({ ...newRun(game, config(players)), slot: TOGETHER_PATH }, router.open)
      }
    />
  );
}
