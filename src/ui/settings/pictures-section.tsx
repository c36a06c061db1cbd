import type { VNode } from "preact";
import { type Illustration, PICTURE_SLOTS, type PictureSlot } from "../../kit/view.ts";
import { preparePicture } from "../../platform/prepare-picture.ts";
import { writePicture } from "../../storage/pictures.ts";
import { FileButton } from "../components/file-button.tsx";
import { Icon } from "../components/icon.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { Section } from "../components/section.tsx";
import { Still } from "../components/still.tsx";
import { useApp, useSignal, useWords } from "../hooks.ts";
import { stored } from "../storage-fault.ts";
import { messages } from "./messages.ts";

const CROSS = "M7 7l10 10M17 7L7 17";

function PictureRow({ slot }: { slot: PictureSlot }): VNode {
  const { connection, look } = useApp();
  const { t } = useWords();
  const picture = useSignal(look).pictures[slot];
  const [attempt, outcome, working] = useOutcome(messages.pictureKept);
  const label = t(messages[slot]);
  const choose = (file: File): void =>
    attempt(async () => stored(writePicture(connection, slot, await preparePicture(file, slot))));
  return (
    <>
      <div class="line">
        {picture && (
          <button
            type="button"
            class="chosen"
            aria-label={`${t(messages.reset)} ${label}`}
            title={t(messages.reset)}
            onClick={() => attempt(() => stored(writePicture(connection, slot, null)))}
          >
            <img src={picture.src} alt="" />
            <Icon path={CROSS} />
          </button>
        )}
        <span>{label}</span>
        <FileButton
          label={label}
          face={t(working ? messages.working : messages.choose)}
          accept="image/*"
          onFile={choose}
        />
      </div>
      {outcome}
    </>
  );
}

export function PicturesSection({ sample }: { sample: Illustration }): VNode {
  const { t } = useWords();
  return (
    <Section title={t(messages.pictures)}>
      <div class="swatch preview">
        <Still picture={sample} />
      </div>
      {PICTURE_SLOTS.map((slot) => (
        <PictureRow key={slot} slot={slot} />
      ))}
    </Section>
  );
}
