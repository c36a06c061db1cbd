import type { VNode } from "preact";
import { type Illustration, PICTURE_SLOTS, type PictureSlot } from "../../kit/view.ts";
import { preparePicture } from "../../platform/prepare-picture.ts";
import { writePicture } from "../../storage/pictures.ts";
import { FileButton } from "../components/file-button.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { Section } from "../components/section.tsx";
import { Still } from "../components/still.tsx";
import { useApp, useSignal, useWords } from "../hooks.ts";
import { stored } from "../storage-fault.ts";
import { messages } from "./messages.ts";

function PictureRow({ slot }: { slot: PictureSlot }): VNode {
  const { connection, look } = useApp();
  const { t } = useWords();
  const picture = useSignal(look).pictures[slot];
  const [attempt, outcome] = useOutcome(messages.pictureKept);
  const label = t(messages[slot]);
  const choose = (file: File): void =>
    attempt(async () => stored(writePicture(connection, slot, await preparePicture(file, slot))));
  return (
    <>
      <div class="line">
        {picture && <img src={picture.src} alt="" />}
        <span>{label}</span>
        {picture && (
          <button
            type="button"
            class="button quiet"
            onClick={() => attempt(() => stored(writePicture(connection, slot, null)))}
          >
            {t(messages.reset)} <span class="unseen">{label}</span>
          </button>
        )}
        <FileButton label={label} face={t(messages.choose)} accept="image/*" onFile={choose} />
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
