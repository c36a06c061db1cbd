import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import type { List } from "./lists.ts";

interface Props {
  readonly lists: readonly List[];
  readonly list: List;
  readonly onChange: (key: string) => void;
}

/** A name can be long, so it is shown in full under an unseen `select`. */
export function ListPicker({ lists, list, onChange }: Props): VNode {
  const { t } = useTranslator();
  return (
    <div class="button picker">
      <span aria-hidden="true">
        {t(list.game.name)} <small>{list.name}</small>
      </span>
      <Icon path={ICONS.down} />
      <select
        aria-label={t("scores.category")}
        value={list.key}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {lists.map(({ key, name, game }) => (
          <option key={key} value={key}>
            {t("scores.listOfGame", { game: t(game.name), list: name })}
          </option>
        ))}
      </select>
    </div>
  );
}
