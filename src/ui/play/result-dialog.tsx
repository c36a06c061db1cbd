import type { VNode } from "preact";
import { Figures, type Shown } from "../components/figures.tsx";
import { resultFigures } from "../format.ts";
import { useApp, useLater, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { AgainOrExit } from "./again-or-exit.tsx";
import type { Result } from "./keeper.ts";
import { PlayDialog } from "./play-dialog.tsx";
import type { Session } from "./session.ts";

const STANDINGS = { record: messages.newRecord, first: messages.firstScore };

export function ResultDialog({
  session,
  result: { rank, standing },
}: {
  session: Session;
  result: Result;
}): VNode {
  const app = useApp();
  const words = useWords();
  const { t, number } = words;
  const later = useLater();
  const { gameOver } = useSignal(app.look).pictures;
  const { game, run, ghost, countsAs } = session.kept;
  const { state, config } = run;
  const figures: Shown[] = [
    ...resultFigures(words, game, config, state),
    ...(ghost ? [[t(messages.ghost), number(ghost.score)] as const] : []),
    ...(rank ? [[t(messages.rank), `#${rank}`] as const] : []),
  ];
  const beatGhost = ghost && state.score > ghost.score;
  const badge = beatGhost ? messages.beatGhost : standing && STANDINGS[standing];
  const title = state.outcome === null ? messages.ended : (game.verdict?.(state) ?? messages[state.outcome]);
  return (
    <PlayDialog
      title={t(title)}
      badge={badge ? t(badge) : undefined}
      description={figures.map((figure) => figure.join(" ")).join(", ")}
    >
      {gameOver && state.outcome === "lost" && <img src={gameOver.src} alt="" />}
      <div class={countsAs === "match" ? "" : "headline"}>
        <Figures figures={figures} />
      </div>
      <AgainOrExit session={session} over={true} />
      {later && <later.ResultLinks session={session} />}
    </PlayDialog>
  );
}
