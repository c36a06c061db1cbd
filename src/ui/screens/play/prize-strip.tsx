import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { nearestOf, type Prize, SEEN, unseen } from "../../../app/prizes.ts";
import type { Session } from "../../../session/session.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Meter } from "../../components/meter.tsx";
import { PrizePicture, useWearing } from "../../components/prize.tsx";
import "./prize-strip.css";

function WearButton({ prize }: { prize: Prize }): VNode {
  const { t } = useTranslator();
  const [isWorn, wear] = useWearing(prize);
  return (
    <button type="button" class="button wear" aria-pressed={isWorn} onClick={wear}>
      {isWorn && <Icon path={ICONS.tick} />}
      <span class={isWorn ? "unseen" : ""}>{t("collection.wear")}</span>
    </button>
  );
}

/** What has just been earned, one at a time. A feat that unlocks a thing is told with that thing. */
function News({ prizes }: { prizes: readonly Prize[] }): VNode | null {
  const { t } = useTranslator();
  const [turned, setTurned] = useState(0);
  const pages = prizes.filter(({ key }) => !prizes.some(({ shelf, goal }) => shelf && goal?.feat === key));
  const prize = pages[turned % pages.length];
  if (!prize?.goal) return null;
  const count = pages.length - 1;
  return (
    <div class="news">
      <PrizePicture key={prize.key} prize={prize} />
      <p>
        <small>{t(prize.shelf ? "collection.unlocked" : "collection.featDone")}</small> <b>{t(prize.name)}</b>{" "}
        <small class={prize.shelf ? "task" : ""}>{t(prize.goal.task)}</small>
      </p>
      {prize.shelf && <WearButton prize={prize} />}
      {count > 0 && (
        <button
          type="button"
          class="button more"
          aria-label={t("collection.more", { count })}
          onClick={() => setTurned(turned + 1)}
        >
          <Icon path={ICONS.next} />
        </button>
      )}
    </div>
  );
}

function Nearest({ prize }: { prize: Prize }): VNode | null {
  const { t } = useTranslator();
  const { name, goal, shelf } = prize;
  if (!goal) return null;
  return (
    <div>
      <PrizePicture prize={prize} />
      <div>
        <p>
          <b>{t(shelf ? "collection.nextUnlock" : "collection.nextFeat", { name: t(name) })}</b>{" "}
          <small>{t(goal.task)}</small>
        </p>
        <Meter label={t("collection.locked")} value={goal.reached} most={goal.target} />
      </div>
    </div>
  );
}

/** A result's line from its game's part of the Collection. It holds its place while that is read, so no button moves under a thumb. */
export function PrizeStrip({ session }: { session: Session }): VNode | null {
  const app = useApp();
  const [prizes, setPrizes] = useState<readonly Prize[]>();

  useLayoutEffect(() => {
    let isShown = true;
    async function read(): Promise<void> {
      const collection = await import("../../../app/collection.ts").catch(() => undefined);
      const all = (await collection?.readPrizes(app)) ?? [];
      const own = all.filter(({ game }) => game === session.game);
      // What a quick retry has passed over is celebrated on the next result.
      if (!isShown) return;
      setPrizes(own);
      const fresh = unseen(own, SEEN.celebrated);
      collection?.markSeen(app, fresh, SEEN.celebrated);
      if (fresh.length > 0) session.emit({ type: "prize" });
    }
    void read();
    return () => {
      isShown = false;
    };
  }, []);

  const news = unseen(prizes ?? [], SEEN.celebrated);
  const nearest = prizes && nearestOf(prizes, session.game);
  if (prizes && !nearest && news.length === 0) return null;
  return (
    <div class="prize-strip" aria-live={news.length > 0 ? "polite" : "off"}>
      {news.length > 0 ? <News prizes={news} /> : nearest && <Nearest prize={nearest} />}
    </div>
  );
}
