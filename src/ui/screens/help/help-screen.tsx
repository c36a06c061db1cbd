import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { loadAllGames } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import type { Route } from "../../../app/router.ts";
import type { Message } from "../../../engine/message.ts";
import type { Game, HelpSection } from "../../../game/game.ts";
import { Icon } from "../../components/icon.tsx";
import { keepAim } from "../../components/keep-aim.ts";
import { KeyList } from "../../components/key-list.tsx";
import { WithCode } from "../../components/loading.tsx";
import { goTo, Screen, Section } from "../../components/screen.tsx";
import { Poster } from "../../components/tile.tsx";
import { Topic } from "../../components/topic.tsx";
import "./help-screen.css";

const WAYS_TO_STEER = [
  ["help.swipe", "help.swipeHow", "M5 17a2 2 0 100 4 2 2 0 000-4M5 17v-6a3 3 0 013-3h12m-4-4l4 4-4 4"],
  ["help.dpad", "help.dpadHow", "M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM12 6h0m6 6h0m-6 6h0m-6-6h0"],
  [
    "help.gamepad",
    "help.gamepadHow",
    "M7 6h10c3 0 4.5 6 5 10 .3 3-3 3-5 0H7c-2 3-5.3 3-5 0 .5-4 2-10 5-10M8 9v4m-2-2h4m5-1h0m2 2h0",
  ],
  ["help.keyboard", "help.keyboardHow", "M9 5h6v14H9zM2 12h20v7H2z"],
] as const;

interface Chapter {
  /** What a link to it has after `#/help?`. */
  readonly id?: string;
  readonly title: Message;
  readonly content: ComponentChildren;
}

function topics(list: HelpSection["topics"]): VNode[] {
  return list.map((topic) => (
    <Topic key={JSON.stringify(topic.paragraphs)} {...topic} picture={<Poster picture={topic.picture} />} />
  ));
}

async function chaptersOf(game: Game): Promise<Chapter[]> {
  const [{ modes, sections = [] }, Guide] = await Promise.all([game.help(), game.screens?.guide?.()]);
  const ofModes = game.modes.map(({ id, name, picture }) => ({
    title: name,
    picture,
    paragraphs: modes[id] ?? [],
  }));
  return [
    { id: game.rules.game, title: game.name, content: [topics(ofModes), Guide && <Guide key="guide" />] },
    ...sections.map((section) => ({ title: section.title, content: topics(section.topics) })),
  ];
}

function Chapters({ ofGames, wanted }: { ofGames: readonly Chapter[]; wanted: string }): VNode {
  const { t } = useTranslator();
  const pages = useRef<HTMLDivElement>(null);
  const steering = WAYS_TO_STEER.map(([title, how, path]) => (
    <Topic key={path} title={title} picture={<Icon path={path} />} paragraphs={[how]} />
  ));
  const chapters: Chapter[] = [
    { title: "help.steering", content: [steering, <KeyList key="keys" shortcuts={[]} />] },
    ...ofGames,
    { title: "help.races", content: <p>{t("help.racesHow")}</p> },
    { title: "app.sound", content: <p>{t("help.silentSwitch")}</p> },
    {
      title: "help.about",
      content: (
        <>
          <p>{t("help.privacy")}</p>
          <p class="muted">{t("help.version", { version: APP_VERSION })}</p>
          <p class="muted">{t("help.typeface")}</p>
        </>
      ),
    },
  ];
  useLayoutEffect(() => goTo(pages.current?.children[chapters.findIndex(({ id }) => id === wanted)]), []);
  return (
    <Screen title={t("app.help")} class="help">
      <nav class="contents" aria-label={t("help.contents")}>
        {chapters.map(({ title }, index) => (
          <button
            key={t(title)}
            type="button"
            class="button"
            onClickCapture={keepAim}
            onClick={() => goTo(pages.current?.children[index])}
          >
            {t(title)}
          </button>
        ))}
      </nav>
      <div class="stack chapters" ref={pages}>
        {chapters.map(({ title, content }) => (
          <Section key={t(title)} title={t(title)}>
            {content}
          </Section>
        ))}
      </div>
    </Screen>
  );
}

export function HelpScreen({ route }: { route: Route }): VNode {
  const app = useApp();
  async function load(): Promise<Chapter[]> {
    const games = await loadAllGames(app);
    return (await Promise.all(games.map(chaptersOf))).flat();
  }
  return <WithCode load={load}>{(ofGames) => <Chapters ofGames={ofGames} wanted={route.query} />}</WithCode>;
}
