import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { configOf, currentChoices, lastChoices, loadGame } from "../../../app/games.ts";
import { useLoaded, useTranslator } from "../../../app/hooks.ts";
import type { Route } from "../../../app/router.ts";
import { continueRun, endsWaitingRun, startPlaying, useWaitingRun, waitingLine } from "../../../app/runs.ts";
import { BadInput, orBadInput } from "../../../engine/bad-input.ts";
import { checkLinkSize, readSetupLink, type SetupLink } from "../../../engine/link.ts";
import type { ConfigChange, Game } from "../../../game/game.ts";
import { newRun } from "../../../session/active-run.ts";
import { Choices } from "../../components/choices.tsx";
import { WithCode } from "../../components/loading.tsx";
import { Picture } from "../../components/picture.tsx";
import { Problem } from "../../components/problem.tsx";
import { Screen } from "../../components/screen.tsx";
import { OptionField } from "./option-field.tsx";
import "./setup-screen.css";

function SetupForm({ game, link }: { game: Game; link: SetupLink | undefined }): VNode {
  const app = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const id = game.rules.game;
  const [choices, setChoices] = useState(() => link?.config ?? currentChoices(app.settings, game));
  const waiting = useWaitingRun(id);
  const extras = useLoaded(async () => game.screens?.setup?.().catch(() => undefined), []);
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
    startPlaying(newRun(game, config, link?.seed), app.router.replace);
  }

  const modes = game.modes.map(({ id, name, summary, picture }) => ({
    value: id,
    label: (
      <>
        <Picture picture={picture} />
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
          legend={t("app.mode")}
          class="modes"
          choices={modes}
          value={String(config.mode)}
          onChange={(mode) => change({ mode })}
        />
        <div class="stack">
          {game.options(config).map((option) => (
            <OptionField key={option.key} option={option} config={config} onChange={change} />
          ))}
          {extras && <extras.Setup config={config} choices={choices} onChange={change} />}
          {link?.seed !== undefined && <p class="muted">{t("app.seedOf", { seed: link.seed })}</p>}
        </div>
      </div>
      <footer>
        {refusal && (
          <p class="notice" role="alert">
            {t(refusal.reason)}
          </p>
        )}
        {waiting && (
          <p class="muted">
            {t(endsWaitingRun(waiting))} <b class="waiting-run">{waitingLine(translator, game, waiting)}</b>
          </p>
        )}
        <div class="row">
          <button type="button" class="button primary" onClick={start}>
            {t("app.start")}
          </button>
          {waiting && (
            <button type="button" class="button" onClick={() => continueRun(id, app.router.replace)}>
              {t("app.continue")}
            </button>
          )}
        </div>
      </footer>
    </Screen>
  );
}

function SetupOfGame({ game, query }: { game: Game; query: string }): VNode {
  const { t } = useTranslator();
  const [link, setLink] = useState(() =>
    orBadInput(() => {
      checkLinkSize(query.length);
      return query ? readSetupLink(game.rules, new URLSearchParams(query)) : undefined;
    }),
  );
  if (!(link instanceof BadInput)) return <SetupForm game={game} link={link} />;
  return (
    <Problem title="app.badLink" cause={link.reason}>
      <button type="button" class="button primary" onClick={() => setLink(readSetupLink(game.rules, []))}>
        {t("app.useDefaults")}
      </button>
    </Problem>
  );
}

export function SetupScreen({ route: { path, query } }: { route: Route }): VNode {
  const app = useApp();
  return (
    <WithCode load={() => loadGame(app, path.join())}>
      {(game) => <SetupOfGame game={game} query={query} />}
    </WithCode>
  );
}
