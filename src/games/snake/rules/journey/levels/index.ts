import type { Level } from "../level.ts";
import { level as level1 } from "./01-first-steps.ts";
import { level as level2 } from "./02-hedge-lanes.ts";
import { level as level3 } from "./03-beetle-time.ts";
import { level as level4 } from "./04-the-nook.ts";
import { level as level5 } from "./05-under-lock.ts";
import { level as level6 } from "./06-prickly.ts";
import { level as level7 } from "./07-hedge-hop.ts";
import { level as level8 } from "./08-after-you.ts";
import { level as level9 } from "./09-the-vault.ts";
import { level as level10 } from "./10-bumble.ts";
import { level as level11 } from "./11-round-the-pond.ts";
import { level as level12 } from "./12-downstream.ts";
import { level as level13 } from "./13-figure-eight.ts";
import { level as level14 } from "./14-headwaters.ts";
import { level as level15 } from "./15-stepping-stones.ts";
import { level as level16 } from "./16-whirlpool.ts";
import { level as level17 } from "./17-four-pools.ts";
import { level as level18 } from "./18-grand-tour.ts";
import { level as level19 } from "./19-the-weir.ts";
import { level as level20 } from "./20-bluebell.ts";
import { level as level21 } from "./21-tumbleweed.ts";
import { level as level22 } from "./22-lemon-grove.ts";
import { level as level23 } from "./23-hard-nuts.ts";
import { level as level24 } from "./24-back-to-back.ts";
import { level as level25 } from "./25-old-skin.ts";
import { level as level26 } from "./26-tight-squeeze.ts";
import { level as level27 } from "./27-stampede.ts";
import { level as level28 } from "./28-uncorked.ts";
import { level as level29 } from "./29-the-pyramid.ts";
import { level as level30 } from "./30-tango.ts";
import { level as level31 } from "./31-thin-ice.ts";
import { level as level32 } from "./32-heavy-lifting.ts";
import { level as level33 } from "./33-attraction.ts";
import { level as level34 } from "./34-reserved.ts";
import { level as level35 } from "./35-skating-rink.ts";
import { level as level36 } from "./36-cold-storage.ts";
import { level as level37 } from "./37-ice-fishing.ts";
import { level as level38 } from "./38-walkies.ts";
import { level as level39 } from "./39-downhill.ts";
import { level as level40 } from "./40-robo.ts";
import { level as level41 } from "./41-lights-out.ts";
import { level as level42 } from "./42-toadstools.ts";
import { level as level43 } from "./43-full-of-holes.ts";
import { level as level44 } from "./44-odd-lap.ts";
import { level as level45 } from "./45-looking-glass.ts";
import { level as level46 } from "./46-glow-trail.ts";
import { level as level47 } from "./47-odd-one-out.ts";
import { level as level48 } from "./48-out-of-step.ts";
import { level as level49 } from "./49-catacombs.ts";
import { level as level50 } from "./50-starry.ts";
import { level as level51 } from "./51-short-fuse.ts";
import { level as level52 } from "./52-two-heads.ts";
import { level as level53 } from "./53-demolition.ts";
import { level as level54 } from "./54-close-shave.ts";
import { level as level55 } from "./55-lava-flow.ts";
import { level as level56 } from "./56-there-and-back.ts";
import { level as level57 } from "./57-fire-and-ice.ts";
import { level as level58 } from "./58-deep-wells.ts";
import { level as level59 } from "./59-eruption.ts";
import { level as level60 } from "./60-dragon.ts";

export const JOURNEY: readonly Level[] = [
  level1,
  level2,
  level3,
  level4,
  level5,
  level6,
  level7,
  level8,
  level9,
  level10,
  level11,
  level12,
  level13,
  level14,
  level15,
  level16,
  level17,
  level18,
  level19,
  level20,
  level21,
  level22,
  level23,
  level24,
  level25,
  level26,
  level27,
  level28,
  level29,
  level30,
  level31,
  level32,
  level33,
  level34,
  level35,
  level36,
  level37,
  level38,
  level39,
  level40,
  level41,
  level42,
  level43,
  level44,
  level45,
  level46,
  level47,
  level48,
  level49,
  level50,
  level51,
  level52,
  level53,
  level54,
  level55,
  level56,
  level57,
  level58,
  level59,
  level60,
];
