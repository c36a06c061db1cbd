import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { modeOf } from "../../../app/format.ts";
import { configOf, currentChoices, lastChoices, loadGame } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import type { Route } from "../../../app/router.ts";
import { shortWaitingLine, startPlaying } from "../../../app/runs.ts";
import { useWaitingRun } from "../../../app/slots.ts";
import { BadInput, orBadInput } from "../../../engine/bad-input.ts";
import { checkLinkSize, readSetupLink, type SetupLink } from "../../../engine/link.ts";
import type { ConfigChange, Game, Option } from "../../../game/game.ts";
import type { SetupParts } from "../../../game/screens.ts";
import { newRun } from "../../../session/active-run.ts";
import { Choices } from "../../components/choices.tsx";
import { WithCode } from "../../components/loading.tsx";
import { Problem } from "../../components/problem.tsx";
import { Screen } from "../../components/screen.tsx";
import { StartButtons } from "../../components/start-buttons.tsx";
import { Poster } from "../../components/tile.tsx";
import { OptionField } from "./option-field.tsx";
import "./setup-screen.css";

/** A game, and what it adds to this screen. */
interface Loaded {
  readonly game: Game;
  readonly extras: SetupParts | undefined;
}

interface FormProps extends Loaded {
  readonly link: SetupLink | undefined;
  readonly query: string;
}

function SetupForm({ game, extras, link, query }: FormProps): VNode {
  const app = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const id = game.rules.game;
  const [choices, setChoices] = useState(() => link?.config ?? currentChoices(app.settings, game));
  const waiting = useWaitingRun(id);
  const [refusal, setRefusal] = useState<BadInput>();
  const config = useMemo(() => configOf(game, choices), [choices]);

  /** A change that would leave no run to play, such as a duel in a maze with room for one, is refused. */
  function change(changed: ConfigChange): void {
    const completed = extras?.complete?.(changed, choices, app.settings) ?? changed;
    const entries = Object.entries({ ...choices, ...completed });
    const next = Object.fromEntries(
      entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
    );
    const checked = orBadInput(() => configOf(game, next));
    setRefusal(checked instanceof BadInput ? checked : undefined);
    if (checked instanceof BadInput) return;
    setChoices(next);
    const lasting = Object.entries(next).filter(([key]) => !extras?.passingKeys?.includes(key));
    app.settings.set(lastChoices(id), Object.fromEntries(lasting));
  }

  function start(): void {
    change({});
    startPlaying(newRun(game, config, link?.seed), app.router.replace);
  }

  const seed = link?.seed !== undefined && <p class="muted">{t("app.seedOf", { seed: link.seed })}</p>;
  const footer = (
    <footer>
      {refusal && (
        <p class="notice" role="alert">
          {t(refusal.reason)}
        </p>
      )}
      <StartButtons
        waiting={waiting && { run: waiting, line: shortWaitingLine(translator, game, waiting) }}
        wantsNew={link !== undefined}
        onStart={start}
      />
    </footer>
  );
  const own = extras?.ownMode;
  if (own && own.id === config.mode) {
    return (
      <own.Screen
        game={game}
        config={config}
        choices={choices}
        isLinked={link !== undefined}
        onChange={change}
      >
        {seed}
        {footer}
      </own.Screen>
    );
  }

  const mode = modeOf(game, config);
  const fields = (kind: Option["kind"]): VNode[] =>
    game
      .options(config)
      .filter((option) => option.kind === kind)
      .map((option) => (
        <OptionField
          key={option.key}
          option={option}
          config={config}
          isLinked={new URLSearchParams(query).has(option.key)}
          onChange={change}
        />
      ));
  const modes = game.modes.map(({ id, name, picture }) => ({
    value: id,
    label: (
      <>
        <Poster picture={picture} />
        <b>{t(name)}</b>
      </>
    ),
  }));

  return (
    <Screen title={t(game.tile.title)} class="setup">
      <div class="columns">
        <div class="stack">
          <Choices
            legend={t("app.mode")}
            note={mode && t(mode.summary)}
            class="tiles modes"
            choices={modes}
            value={String(config.mode)}
            onChange={(mode) => change({ mode })}
          />
          {fields("choice")}
        </div>
        <div class="stack">
          {extras?.Setup && <extras.Setup config={config} choices={choices} onChange={change} />}
        </div>
        <div class="stack">
          {fields("slider")}
          {seed}
        </div>
      </div>
      {footer}
    </Screen>
  );
}

function SetupOfGame({ game, extras, query }: Loaded & { query: string }): VNode {
  const { t } = useTranslator();
  const [link, setLink] = useState(() =>
    orBadInput(() => {
      checkLinkSize(query.length);
      return query ? readSetupLink(game.rules, new URLSearchParams(query)) : undefined;
    }),
  );
  if (!(link instanceof BadInput)) {
    if (link && extras?.LevelSetup && game.levels?.has(link.config))
      return <extras.LevelSetup game={game} config={link.config} seed={link.seed} />;
    return <SetupForm game={game} extras={extras} link={link} query={query} />;
  }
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
  async function load(): Promise<Loaded> {
    const game = await loadGame(app, path.join());
    return { game, extras: await game.screens?.setup?.() };
  }
  return <WithCode load={load}>{(loaded) => <SetupOfGame {...loaded} query={query} />}</WithCode>;
}
