import type { ComponentChildren, VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import type { Game, Help } from "../../kit/game.ts";
import { Icon } from "../components/icon.tsx";
import { KeyList } from "../components/key-list.tsx";
import { WithCode } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { Section } from "../components/section.tsx";
import { Still } from "../components/still.tsx";
import { useApp, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { messages } from "./messages.ts";

const WAYS_TO_STEER = [
  [messages.swipe, messages.swipeHow, "M5 17a2 2 0 100 4 2 2 0 000-4M5 17v-6a3 3 0 013-3h12m-4-4l4 4-4 4"],
  [messages.dpad, messages.dpadHow, "M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM12 6h0m6 6h0m-6 6h0m-6-6h0"],
  [
    messages.gamepad,
    messages.gamepadHow,
    "M7 6h10c3 0 4.5 6 5 10 .3 3-3 3-5 0H7c-2 3-5.3 3-5 0 .5-4 2-10 5-10M8 9v4m-2-2h4m5-1h0m2 2h0",
  ],
  [messages.keyboard, messages.keyboardHow, "M9 5h6v14H9zM2 12h20v7H2z"],
] as const;

interface TopicProps {
  readonly title: Text;
  readonly picture: ComponentChildren;
  readonly paragraphs: readonly Text[];
}

function Topic({ title, picture, paragraphs }: TopicProps): VNode {
  const { t } = useWords();
  return (
    <div class="topic">
      {picture}
      <h3>{t(title)}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph.en}>{t(paragraph)}</p>
      ))}
    </div>
  );
}

function GameHelp({ game, help }: { game: Game; help: Help }): VNode {
  const { t } = useWords();
  return (
    <>
      <Section title={t(game.name)}>
        {game.modes.map(({ id, name, picture }) => (
          <Topic
            key={id}
            title={name}
            picture={<Still picture={picture} />}
            paragraphs={help.modes[id] ?? []}
          />
        ))}
      </Section>
      {help.sections?.map(({ title, topics }) => (
        <Section key={title.en} title={t(title)}>
          {topics.map((topic) => (
            <Topic key={topic.title.en} {...topic} picture={<Still picture={topic.picture} />} />
          ))}
        </Section>
      ))}
    </>
  );
}

export function HelpScreen(): VNode {
  const { games } = useApp();
  const { t } = useWords();
  const load = (): Promise<{ game: Game; help: Help }[]> =>
    Promise.all(games.map((entry) => entry.load().then(async (game) => ({ game, help: await game.help() }))));
  return (
    <WithCode load={load}>
      {(loaded) => (
        <Screen title={t(shell.help)}>
          <div class="masonry">
            <Section title={t(messages.steering)}>
              {WAYS_TO_STEER.map(([title, how, path]) => (
                <Topic key={path} title={title} picture={<Icon path={path} />} paragraphs={[how]} />
              ))}
              <KeyList actions={[]} />
            </Section>
            {loaded.map((props) => (
              <GameHelp key={props.game.rules.game} {...props} />
            ))}
            <Section title={t(messages.races)}>
              <p>{t(messages.racesHow)}</p>
            </Section>
            <Section title={t(shell.sound)}>
              <p>{t(messages.silentSwitch)}</p>
            </Section>
            <Section title={t(messages.about)}>
              <p>{t(messages.privacy)}</p>
              <p class="muted">{`${t(shell.appName)} · ${t(messages.version)} ${APP_VERSION}`}</p>
            </Section>
          </div>
        </Screen>
      )}
    </WithCode>
  );
}
