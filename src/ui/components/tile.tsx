import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../../app/app.ts";
import type { Illustration } from "../../game/view.ts";
import { Art } from "./art.tsx";
import { Picture } from "./picture.tsx";
import "./tile.css";

const NO_PICTURES = { pictures: {} };

/** Fills a box of any shape with an illustration's poster or, in a flat theme, with the illustration itself. */
export function Poster({ picture }: { picture: Illustration }): VNode {
  const { world, field } = useApp().look.value.theme;
  return (
    <span class="poster-box" style={{ background: field.ground }}>
      {world && picture.poster ? (
        <Art load={picture.poster} />
      ) : (
        <Picture picture={picture} look={NO_PICTURES} />
      )}
    </span>
  );
}

interface Props {
  readonly href: string;
  readonly title: string;
  /** A line under the title, where there is room. */
  readonly note: string;
  readonly picture: Illustration;
  readonly children?: ComponentChildren;
}

/** A picture with a name, which leads to a screen. */
export function LinkTile({ href, title, note, picture, children }: Props): VNode {
  return (
    <a class="button tile" href={href}>
      <Poster picture={picture} />
      <b>{title}</b> <small>{note}</small> {children}
    </a>
  );
}
