import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { stored } from "../../../app/storage-errors.ts";
import type { Illustration } from "../../../game/view.ts";
import { preparePicture } from "../../../render/pictures.ts";
import { PICTURE_SLOTS, type PictureSlot } from "../../../render/surface.ts";
import { writePicture } from "../../../storage/pictures.ts";
import { FileButton } from "../../components/file-button.tsx";
import { Icon } from "../../components/icon.tsx";
import { useOutcome } from "../../components/outcome.tsx";
import { Picture } from "../../components/picture.tsx";
import { Section } from "../../components/screen.tsx";

const CROSS = "M7 7l10 10M17 7L7 17";

function PictureRow({ slot }: { slot: PictureSlot }): VNode {
  const { connection, look } = useApp();
  const { t } = useTranslator();
  const picture = look.value.pictures[slot];
  const [attempt, outcome, working] = useOutcome("settings.pictureKept");
  const label = t(`settings.${slot}`);
  const choose = (file: File): void =>
    attempt(async () => stored(writePicture(connection, slot, await preparePicture(file, slot))));
  return (
    <>
      <div class="line">
        {picture && (
          <button
            type="button"
            class="chosen"
            aria-label={t("settings.resetPicture", { picture: label })}
            title={t("settings.reset")}
            onClick={() => attempt(() => stored(writePicture(connection, slot, null)))}
          >
            <img src={picture.src} alt="" />
            <Icon path={CROSS} />
          </button>
        )}
        <span>{label}</span>
        <FileButton
          label={label}
          face={t(working ? "settings.working" : "settings.choose")}
          accept="image/*"
          onFile={choose}
        />
      </div>
      {outcome}
    </>
  );
}

export function PicturesSection({ sample }: { sample: Illustration }): VNode {
  const { t } = useTranslator();
  return (
    <Section title={t("settings.pictures")}>
      <div class="swatch preview">
        <Picture picture={sample} />
      </div>
      {PICTURE_SLOTS.map((slot) => (
        <PictureRow key={slot} slot={slot} />
      ))}
    </Section>
  );
}
