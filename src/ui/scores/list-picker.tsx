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
  const latestDaily = lists.findLast(({ isDaily }) => isDaily);
  // Earlier days would crowd out the rest. They are on the daily challenge's calendar.
  const offered = lists.filter((other) => !other.isDaily || other === latestDaily || other === list);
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
        {offered.map(({ key, name, game }) => (
          <option key={key} value={key}>{`${t(game.name)} · ${name}`}</option>
        ))}
      </select>
    </div>
  );
}
