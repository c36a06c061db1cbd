import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../../app/app.ts";
import { useLoaded } from "../../app/hooks.ts";
import type { Illustration, TilePicture } from "../../game/view.ts";
import { Art } from "./art.tsx";
import { Picture } from "./picture.tsx";
import "./tile.css";

const NO_PICTURES = { pictures: {} };

/** A box of any shape in the ground's colour. An illustration lies whole in its middle. */
export function PictureBox({
  picture,
  children,
}: {
  picture?: Illustration | undefined;
  children?: ComponentChildren;
}): VNode {
  const { ground } = useApp().look.value.theme.field;
  return (
    <span class="poster-box" style={{ background: ground }}>
      {picture && <Picture picture={picture} look={NO_PICTURES} />}
      {children}
    </span>
  );
}

/** A tile's poster or, in a flat theme, its illustration. */
export function Poster({ picture: { illustration, poster } }: { picture: TilePicture }): VNode {
  const shown = useApp().look.value.theme.world && poster;
  const plain = useLoaded(
    async () => (shown ? undefined : illustration().catch(() => undefined)),
    [shown, illustration],
  );
  return <PictureBox picture={plain}>{shown && <Art load={shown} />}</PictureBox>;
}

interface Props {
  readonly href: string;
  readonly title: string;
  /** A line under the title, where there is room. */
  readonly note: string;
  readonly picture: TilePicture;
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
