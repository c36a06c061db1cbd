import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { useTranslator } from "../../app/hooks.ts";
import type { Artwork } from "../../render/artwork.ts";
import { Art } from "./art.tsx";
import { ICONS, Icon } from "./icon.tsx";
import { Notices, Toast } from "./notices.tsx";
import "./screen.css";

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly onBack?: (() => void) | undefined;
  readonly children: ComponentChildren;
}

/** A screen's heading. It takes the focus, so that a screen reader says where the player now is. */
export function Heading({ children }: { children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return (
    <h1 class="lettering" ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function BackButton({ onClick }: { onClick?: (() => void) | undefined }): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  return (
    <button type="button" class="button round" aria-label={t("app.back")} onClick={onClick ?? router.back}>
      <Icon path={ICONS.back} />
    </button>
  );
}

async function loadSkyline(): Promise<Artwork> {
  return (await import("../../render/scenery/landscape.ts")).skyline;
}

/** A menu screen under Home. */
export function Screen({ title, class: name = "", onBack, children }: Props): VNode {
  return (
    <main class={`screen ${name}`}>
      <header class="banner">
        <Art load={loadSkyline} class="scenery" />
        <div>
          <BackButton onClick={onBack} />
          <Heading>{title}</Heading>
          <Toast />
        </div>
      </header>
      <div class="screen-body">
        <Notices />
        {children}
      </div>
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Brings a part of the screen to the top, and the focus with it. */
export function goTo(part: Element | null | undefined): void {
  if (!(part instanceof HTMLElement)) return;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}
