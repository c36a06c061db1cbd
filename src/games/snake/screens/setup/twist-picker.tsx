import type { VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { parse, passes } from "../../../../engine/bad-input.ts";
import { joined, type Message, message, type Phrase } from "../../../../engine/message.ts";
import type { SetupProps } from "../../../../game/screens.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { keepAim } from "../../../../ui/components/keep-aim.ts";
import { Poster } from "../../../../ui/components/tile.tsx";
import { SURPRISES } from "../../definition/surprises.ts";
import { SURPRISE_PICTURE } from "../../definition/tiles.ts";
import { groupOf, TWIST_GROUPS, twistsIn, twistTopic } from "../../definition/twists.ts";
import { type FreeConfig, TWIST_NAMES, type TwistName } from "../../rules/choices.ts";
import { configSchema } from "../../rules/config.ts";
import { clashesOf, twistsFor } from "../../rules/twists/index.ts";

const TOPICS = new Map(TWIST_NAMES.map((twist) => [twist, twistTopic(twist)]));

function namesOf(twists: readonly TwistName[]): Phrase {
  return joined(twists.map((twist): Message => `snake.twist.${twist}.name`));
}

function suitsGround(config: FreeConfig, twists: readonly TwistName[]): boolean {
  return passes(() => parse(configSchema, { ...config, twists }, "config"));
}

/** A mix that the mode and the maze allow, with no twist that is on now if there is such a one. */
function surprise(config: FreeConfig, unfit: readonly TwistName[]): readonly TwistName[] {
  const offered = twistsFor(config.mode).filter((twist) => !unfit.includes(twist));
  const mixes = SURPRISES.filter((mix) => mix.every((twist) => offered.includes(twist)));
  const fresh = mixes.filter((mix) => !mix.some((twist) => config.twists.includes(twist)));
  const pool = fresh.length > 0 ? fresh : mixes;
  return pool[Math.floor(Math.random() * pool.length)] ?? [];
}

export function TwistPicker({ config, choices, onChange }: SetupProps<FreeConfig>): VNode {
  const { look } = useApp();
  const { t, number } = useTranslator();
  const { twists, mode, maze } = config;
  const offered = twistsFor(mode);
  const [group, setGroup] = useState(twists[0] ? groupOf(twists[0]) : TWIST_GROUPS[0]);
  const [inHand, setInHand] = useState<TwistName>();
  /** What the twist that was last turned on has turned off. */
  const [replaced, setReplaced] = useState<readonly TwistName[]>([]);
  const [isSurprise, setSurprise] = useState(false);
  const noteRow = useRef<HTMLDivElement>(null);
  const [heading, note] = [useId(), useId()];
  const unfit = useMemo((): TwistName[] => {
    if (mode === "arena") return TWIST_NAMES.filter((twist) => !offered.includes(twist));
    return suitsGround(config, ["mirror", ...twists.filter((twist) => twist === "wrap")]) ? [] : ["mirror"];
  }, [maze, mode]);
  const shown = mode === "arena" ? TWIST_NAMES : offered;

  function choose(chosen: readonly TwistName[]): void {
    // Twists that this mode does not offer stay chosen for the modes that do.
    const hidden = TWIST_NAMES.filter(
      (twist) =>
        !offered.includes(twist) &&
        [choices.twists].flat().includes(twist) &&
        clashesOf(twist, chosen).length === 0,
    );
    onChange({ twists: [...chosen, ...hidden] });
  }

  function hold(twist: TwistName | undefined): void {
    if (twist !== inHand) setReplaced([]);
    setInHand(twist);
    setSurprise(false);
  }

  /** On a small screen the words are below the fold. They are drawn by the next frame. */
  function showNote(): void {
    const behavior = look.peek().reducedMotion ? "instant" : "smooth";
    requestAnimationFrame(() => noteRow.current?.scrollIntoView({ block: "nearest", behavior }));
  }

  function toggle(twist: TwistName): void {
    hold(twist);
    const clashes = clashesOf(twist, twists);
    const others = twists.filter((other) => other !== twist && !clashes.includes(other));
    setReplaced(clashes);
    choose(twists.includes(twist) ? others : [...others, twist]);
  }

  function replaceAll(chosen: readonly TwistName[]): void {
    hold(undefined);
    if (chosen[0]) setGroup(groupOf(chosen[0]));
    choose(chosen);
  }

  function pickSurprise(): void {
    replaceAll(surprise(config, unfit));
    setSurprise(true);
    showNote();
  }

  function warningOf(twist: TwistName): Message | undefined {
    if (unfit.includes(twist)) return mode === "arena" ? "arena.notHere" : "snake.needsSymmetry";
    const clashes = clashesOf(twist, twists);
    if (clashes.length > 0) return message("snake.notWith", { others: namesOf(clashes) });
    return twist === inHand && replaced.length > 0
      ? message("snake.replaced", { others: namesOf(replaced) })
      : undefined;
  }

  const described =
    inHand && shown.includes(inHand) ? [inHand] : isSurprise || twists.length === 1 ? twists : [];
  const sentences = described.map((twist) => {
    const warning = warningOf(twist);
    return (
      <span key={twist}>
        <b>{t(`snake.twist.${twist}.name`)}</b> {t(`snake.twist.${twist}.summary`)}{" "}
        {warning && <strong>{t(warning)}</strong>}
      </span>
    );
  });
  const tabs = TWIST_GROUPS.map((value) => {
    const count = twists.filter((twist) => groupOf(twist) === value).length;
    return {
      value,
      label: (
        <>
          {t(`snake.group.${value}.name`)} {count > 0 && <span class="count">{number(count)}</span>}
        </>
      ),
    };
  });

  return (
    <fieldset class="twists" aria-labelledby={heading}>
      <div class="twists-heading">
        <b id={heading}>{t("snake.twists")}</b>
        <Choices
          legend={t("snake.twistGroups")}
          hidesLegend
          class="twist-groups quiet"
          choices={tabs}
          value={group}
          onChange={(chosen) => {
            hold(undefined);
            setGroup(chosen);
          }}
        />
      </div>
      <div class="tiles">
        {twistsIn(group)
          .filter((twist) => shown.includes(twist))
          .map((twist) => {
            const isBarred = unfit.includes(twist) || clashesOf(twist, twists).length > 0;
            const topic = TOPICS.get(twist);
            return (
              <label
                key={twist}
                class={isBarred ? "choice barred" : "choice"}
                onPointerEnter={() => hold(twist)}
              >
                <input
                  type="checkbox"
                  checked={twists.includes(twist)}
                  aria-describedby={note}
                  aria-disabled={unfit.includes(twist)}
                  onClickCapture={keepAim}
                  onClick={(event) => {
                    if (unfit.includes(twist)) event.preventDefault();
                    showNote();
                  }}
                  onChange={() => toggle(twist)}
                  onFocus={() => hold(twist)}
                />
                {topic && <Poster picture={topic.picture} />}
                <b>{t(`snake.twist.${twist}.name`)}</b>
              </label>
            );
          })}
        <button type="button" class="button tile surprise" onClickCapture={keepAim} onClick={pickSurprise}>
          <Poster picture={SURPRISE_PICTURE} />
          <b>{t("snake.surprise")}</b>
        </button>
      </div>
      <div class="twists-note" ref={noteRow}>
        <small id={note} class="choice-note">
          {sentences.length > 0
            ? sentences
            : t(
                twists.length > 0
                  ? message("snake.twistsOn", { twists: namesOf(twists) })
                  : "snake.twistsNote",
              )}
        </small>
        {twists.length > 0 && (
          <button type="button" class="button quiet" onClick={() => replaceAll([])}>
            {t("snake.none")}
          </button>
        )}
      </div>
    </fieldset>
  );
}
