import type { VNode } from "preact";
import { ICONS, Icon } from "../components/icon.tsx";
import { useWords } from "../hooks.ts";
import type { List } from "./lists.ts";
import { messages } from "./messages.ts";

interface Props {
  readonly lists: readonly List[];
  readonly list: List;
  readonly onChange: (key: string) => void;
}

/** A name can be long, so it is shown in full under an unseen `select`. */
export function ListPicker({ lists, list, onChange }: Props): VNode {
  const { t } = useWords();
  return (
    <div class="button picker">
      <span aria-hidden="true">
        {t(list.game.name)} <small>{list.name}</small>
      </span>
      <Icon path={ICONS.up} />
      <select
        aria-label={t(messages.category)}
        value={list.key}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {lists.map(({ key, name, game }) => (
          <option key={key} value={key}>{`${t(game.name)} · ${name}`}</option>
        ))}
      </select>
    </div>
  );
}
