import type { VNode } from "preact";
import { Figures, type Shown } from "../components/figures.tsx";
import { clock } from "../format.ts";
import { useApp, useLater, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { PlayDialog } from "./play-dialog.tsx";
import type { Result, Session } from "./session.ts";

export function ResultDialog({ session, result: { rank } }: { session: Session; result: Result }): VNode {
  const { router, look } = useApp();
  const { t, number } = useWords();
  const later = useLater();
  const { gameOver } = useSignal(look).pictures;
  const { game, run } = session.kept;
  const { state, config } = run;
  const won = state.outcome === "won";
  const figures: Shown[] = [
    [t(messages.score), number(state.score)],
    ...game
      .figures(config)
      .flatMap(({ label, listed }): Shown[] => (listed ? [[t(label), number(listed(state))]] : [])),
    [t(messages.time), clock(state.elapsedMs)],
    [t(messages.rank), rank ? `#${rank}` : "–"],
  ];
  return (
    <PlayDialog title={t(won ? messages.won : messages.lost)}>
      {gameOver && !won && <img src={gameOver.src} alt="" />}
      {rank === 1 && <p class="badge">{t(messages.newRecord)}</p>}
      <Figures figures={figures} />
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => session.take({ kind: "press", control: "restart" })}
        >
          {t(messages.playAgain)}
        </button>
        <button type="button" class="button" onClick={router.home}>
          {t(messages.exit)}
        </button>
      </div>
      {later && <later.ResultLinks kept={session.kept} />}
    </PlayDialog>
  );
}
