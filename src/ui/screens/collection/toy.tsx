import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import type { Prize } from "../../../app/prizes.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Meter } from "../../components/meter.tsx";
import { PrizePicture, useWearing } from "../../components/prize.tsx";
import "./toy.css";

/** A thing on its shelf. One that is owned is put on by a tap, and one that is locked leads to where it is earned. */
export function Toy({ prize, isNew }: { prize: Prize; isNew: boolean }): VNode {
  const { t } = useTranslator();
  const [isWorn, wear] = useWearing(prize);
  const { name, goal, isEarned } = prize;
  if (goal && !isEarned) {
    return (
      <li>
        <a class="shelf-toy locked" href={goal.link}>
          <PrizePicture prize={prize} />
          <b class="name">
            <Icon path={ICONS.lock} />
            {t(name)}
          </b>{" "}
          <small>{t(goal.task)}</small>{" "}
          <Meter label={t("collection.locked")} value={goal.reached} most={goal.target} />
        </a>
      </li>
    );
  }
  return (
    <li>
      <button type="button" class="shelf-toy" aria-pressed={isWorn} onClick={wear}>
        <PrizePicture prize={prize} />
        <b class="name">
          {isWorn && <Icon path={ICONS.tick} />}
          {t(name)}
        </b>{" "}
        {isNew && <span class="badge">{t("collection.new")}</span>}
      </button>
    </li>
  );
}
