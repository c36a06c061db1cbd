import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import type { Prize } from "../../../app/prizes.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Meter } from "../../components/meter.tsx";
import { PrizePicture } from "../../components/prize.tsx";
import "./feat-card.css";

interface Props {
  readonly prize: Prize;
  /** The thing that it unlocks. */
  readonly reward: Prize | undefined;
  readonly isNew: boolean;
}

/** It leads to a set-up in which to try the feat. */
export function FeatCard({ prize, reward, isNew }: Props): VNode | null {
  const { t } = useTranslator();
  const { name, goal, isEarned } = prize;
  if (!goal) return null;
  return (
    <li>
      <a class="button feat" href={goal.link}>
        <PrizePicture prize={prize} />
        <div>
          <b>{t(name)}</b> <small>{t(goal.task)}</small>{" "}
          {isEarned ? (
            <p class="done">
              <Icon path={ICONS.tick} />
              {t("collection.done")}
            </p>
          ) : (
            <Meter label={t("collection.locked")} value={goal.reached} most={goal.target} />
          )}
        </div>
        {reward && <PrizePicture prize={reward} />}
        {isNew && <span class="badge">{t("collection.new")}</span>}
      </a>
    </li>
  );
}
