import { dailyName, type LabelledValue, setupLine } from "../../../app/format.ts";
import type { Translator } from "../../../app/language.ts";
import { type Message, message, nested } from "../../../engine/message.ts";
import { nameInSentence } from "../../../engine/sender.ts";
import type { RaceResult } from "../../../session/race.ts";
import type { SharedRun } from "./shared-run.ts";

/** What a card says. */
export interface CardWords {
  readonly logo: string;
  /** What was played. */
  readonly caption: string;
  /** One score under its name, or several side by side. */
  readonly scores: readonly LabelledValue[];
  /** Which of two has won. */
  readonly winner: number | undefined;
  readonly call: string;
}

/** Without a name, the sender is "I" and the friend whom they raced is "you". */
function toldBySender({ ghost, winner, margin }: RaceResult, ownName: string): Message {
  if (!winner) return "race.draw";
  const name = winner === "player" ? ownName : ghost.sender?.name;
  if (name) return message("race.nameWins", { name: nameInSentence(name), margin });
  return message(winner === "player" ? "race.iWin" : "race.youWin", { margin });
}

function titleOf(translator: Translator, { game, day }: Pick<SharedRun, "game" | "day">): Message {
  return day && game.daily ? dailyName(translator, game.daily, day) : game.name;
}

function namesIn({ t }: Translator, { ghost }: RaceResult, name: string): [own: string, theirs: string] {
  return [name || t("share.me"), ghost.sender?.name || t("share.you")];
}

function scoresOf(translator: Translator, run: SharedRun, name: string): LabelledValue[] {
  const { t, number } = translator;
  const { game, replay, state, race } = run;
  if (game.isMatch?.(replay.config)) {
    const seats = game.figures(replay.config, true);
    return seats.map(({ label, live }, seat) => [(seat === 0 && name) || t(label), number(live(state))]);
  }
  if (!race) return [[name || t("app.score"), number(state.score)]];
  const [own, theirs] = namesIn(translator, race, name);
  return [
    [own, number(state.score)],
    [theirs, number(race.ghost.score)],
  ];
}

/** What was played: "Snake · Classic · 24×24". */
export function captionOf(translator: Translator, run: Pick<SharedRun, "game" | "day" | "replay">): string {
  const { t } = translator;
  return (
    t(titleOf(translator, run)) + t("app.dotSeparator") + setupLine(translator, run.game, run.replay.config)
  );
}

export function cardWords(translator: Translator, run: SharedRun, name: string): CardWords {
  const { t } = translator;
  const { game, replay, race } = run;
  const call = game.isMatch?.(replay.config) ? "share.watchThis" : "share.beatThis";
  return {
    logo: t("app.appName"),
    caption: captionOf(translator, run),
    scores: scoresOf(translator, run, name),
    winner: race?.winner && (race.winner === "player" ? 0 : 1),
    call: t(race ? toldBySender(race, name) : call),
  };
}

/** The line that goes with a card. */
export function lineOf(translator: Translator, run: SharedRun, name: string): string {
  const { t } = translator;
  const { game, replay, state, race } = run;
  const values = {
    title: nested(titleOf(translator, run)),
    setup: setupLine(translator, game, replay.config),
  };
  if (game.isMatch?.(replay.config))
    return name
      ? t("share.namedMatchLine", { ...values, name: nameInSentence(name) })
      : t("share.matchLine", values);
  const { score } = state;
  if (!race)
    return name
      ? t("share.namedLine", { ...values, score, name: nameInSentence(name) })
      : t("share.line", { ...values, score });
  const [own, theirs] = namesIn(translator, race, name);
  return t("share.answerLine", {
    ...values,
    score,
    name: nameInSentence(own),
    theirName: nameInSentence(theirs),
    theirScore: race.ghost.score,
    verdict: nested(toldBySender(race, name)),
  });
}
