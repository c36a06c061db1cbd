import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BadInput, orBadInput } from "../../engine/bad-input.ts";
import { checkLinkSize, readSetupLink, type SetupLink } from "../../engine/link.ts";
import type { ConfigChange, Game } from "../../kit/game.ts";
import { Choices } from "../components/choices.tsx";
import { Problem } from "../components/problem.tsx";
import { Screen } from "../components/screen.tsx";
import { Still } from "../components/still.tsx";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { continueRun, launch, newRun } from "../play/launch.ts";
import { endsWaitingRun, useWaitingRun, waitingLine } from "../play/waiting-run.ts";
import { configOf, currentChoices, lastChoices } from "./choices.ts";
import { OptionField } from "./option-field.tsx";

function SetupForm({ game, link }: { game: Game; link: SetupLink | undefined }): VNode {
  const app = useApp();
  const words = useWords();
  const { t } = words;
  const id = game.rules.game;
  const [choices, setChoices] = useState(() => link?.config ?? currentChoices(app.settings, game));
  const waiting = useWaitingRun(id);
  const screens = useLoaded(
    () => app.firstScreen.shown.then(() => game.screens?.()).catch(() => undefined),
    [],
  );
  const [refusal, setRefusal] = useState<BadInput>();
  const config = useMemo(() => configOf(game, choices), [choices]);

  /** A change that would leave no run to play, such as a duel in a maze with room for one, is refused. */
  function change(changed: ConfigChange): void {
    const entries = Object.entries({ ...choices, ...changed });
    const next = Object.fromEntries(
      entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
    );
    const checked = orBadInput(() => configOf(game, next));
    setRefusal(checked instanceof BadInput ? checked : undefined);
    if (checked instanceof BadInput) return;
    setChoices(next);
    app.settings.set(lastChoices(id), next);
  }

  function start(): void {
    change({});
    launch(newRun(game, config, link?.seed), app.router.replace);
  }

  const modes = game.modes.map(({ id, name, summary, picture }) => ({
    value: id,
    label: (
      <>
        <Still picture={picture} />
        <span>
          <b>{t(name)}</b> <small>{t(summary)}</small>
        </span>
      </>
    ),
  }));

  return (
    <Screen title={t(game.name)} class="setup">
      <div class="columns">
        <Choices
          legend={t(messages.mode)}
          class="modes"
          choices={modes}
          value={String(config.mode)}
          onChange={(mode) => change({ mode })}
        />
        <div class="stack">
          {game.options(config).map((option) => (
            <OptionField key={option.key} option={option} config={config} onChange={change} />
          ))}
          {screens?.Setup && <screens.Setup config={config} choices={choices} onChange={change} />}
          {link?.seed !== undefined && (
            <p class="muted">
              {t(messages.seed)} {link.seed}
            </p>
          )}
        </div>
      </div>
      <footer>
        {refusal && (
          <p class="notice" role="alert">
            {t(refusal.text)}
          </p>
        )}
        {waiting && (
          <p class="muted">
            {t(endsWaitingRun(waiting))} <b class="waiting-run">{waitingLine(words, game, waiting)}</b>
          </p>
        )}
        <div class="row">
          <button type="button" class="button primary" onClick={start}>
            {t(messages.start)}
          </button>
          {waiting && (
            <button type="button" class="button" onClick={() => continueRun(id, app.router.replace)}>
              {t(messages.continue)}
            </button>
          )}
        </div>
      </footer>
    </Screen>
  );
}

export function SetupScreen({ game, query }: { game: Game; query: string }): VNode {
  const { t } = useWords();
  const [link, setLink] = useState(() =>
    orBadInput(() => {
      checkLinkSize(query.length);
      return query ? readSetupLink(game.rules, new URLSearchParams(query)) : undefined;
    }),
  );
  if (!(link instanceof BadInput)) return <SetupForm game={game} link={link} />;
  return (
    <Problem title={messages.badLink} cause={link.text}>
      <button type="button" class="button primary" onClick={() => setLink(readSetupLink(game.rules, []))}>
        {t(messages.useDefaults)}
      </button>
    </Problem>
  );
}
