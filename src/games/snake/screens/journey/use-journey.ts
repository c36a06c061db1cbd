import { useApp } from "../../../../app/app.ts";
import { useStored } from "../../../../app/hooks.ts";
import { type JourneyProgress, journeyOf, LEVEL_PREFIX } from "../../definition/journey-progress.ts";

/** How far the player has come, once storage has said. */
export function useJourney(): JourneyProgress | undefined {
  const { runs } = useApp();
  return useStored(async () => journeyOf(await runs.progress(LEVEL_PREFIX)), []);
}
