import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { loadAllGames } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import type { Message } from "../../../engine/message.ts";
import type { Game, Help } from "../../../game/game.ts";
import { Icon } from "../../components/icon.tsx";
import { KeyList } from "../../components/key-list.tsx";
import { WithCode } from "../../components/loading.tsx";
import { Picture } from "../../components/picture.tsx";
import { Screen, Section } from "../../components/screen.tsx";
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

interface TopicProps {
  readonly title: Message;
  readonly picture: ComponentChildren;
  readonly paragraphs: readonly Message[];
}

function Topic({ title, picture, paragraphs }: TopicProps): VNode {
  const { t } = useTranslator();
  return (
    <div class="topic">
      {picture}
      <h3>{t(title)}</h3>
      {paragraphs.map((paragraph) => (
        <p key={t(paragraph)}>{t(paragraph)}</p>
      ))}
    </div>
  );
}

function GameHelp({ game, help }: { game: Game; help: Help }): VNode {
  const { t } = useTranslator();
  return (
    <>
      <Section title={t(game.name)}>
        {game.modes.map(({ id, name, picture }) => (
          <Topic
            key={id}
            title={name}
            picture={<Picture picture={picture} />}
            paragraphs={help.modes[id] ?? []}
          />
        ))}
      </Section>
      {help.sections?.map(({ title, topics }) => (
        <Section key={t(title)} title={t(title)}>
          {topics.map((topic) => (
            <Topic key={t(topic.title)} {...topic} picture={<Picture picture={topic.picture} />} />
          ))}
        </Section>
      ))}
    </>
  );
}

export function HelpScreen(): VNode {
  const app = useApp();
  const load = async (): Promise<{ game: Game; help: Help }[]> =>
    Promise.all((await loadAllGames(app)).map(async (game) => ({ game, help: await game.help() })));
  const { t } = useTranslator();
  return (
    <WithCode load={load}>
      {(loaded) => (
        <Screen title={t("app.help")}>
          <div class="masonry">
            <Section title={t("help.steering")}>
              {WAYS_TO_STEER.map(([title, how, path]) => (
                <Topic key={path} title={title} picture={<Icon path={path} />} paragraphs={[how]} />
              ))}
              <KeyList actions={[]} />
            </Section>
            {loaded.map(({ game, help }) => (
              <GameHelp key={game.rules.game} game={game} help={help} />
            ))}
            <Section title={t("help.races")}>
              <p>{t("help.racesHow")}</p>
            </Section>
            <Section title={t("app.sound")}>
              <p>{t("help.silentSwitch")}</p>
            </Section>
            <Section title={t("help.about")}>
              <p>{t("help.privacy")}</p>
              <p class="muted">{t("help.version", { version: APP_VERSION })}</p>
            </Section>
          </div>
        </Screen>
      )}
    </WithCode>
  );
}
