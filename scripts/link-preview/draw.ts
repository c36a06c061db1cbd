// Runs in a page, which render.mjs opens.

import { mascotsOf } from "../../src/games/snake/art/mascot.ts";
import { paintedTankDesign } from "../../src/games/tanks/art/designs.ts";
import { drawDesign } from "../../src/games/tanks/art/kit/piece.ts";
import { PAINTS } from "../../src/games/tanks/art/tank/paints.ts";
import { at, box, verticalFade } from "../../src/render/brush.ts";
import { drawLogo, write } from "../../src/render/lettering.ts";
import { landscape } from "../../src/render/scenery/landscape.ts";
import { GARDEN } from "../../src/render/worlds.ts";

const [WIDTH, HEIGHT] = [1200, 630];

const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const c = document.body.appendChild(canvas).getContext("2d");
if (!c) throw new Error("The browser gave no canvas to draw on");

box(c, 0, 0, WIDTH, HEIGHT, 0, verticalFade(c, 0, 440, "#38b6ee", "#8fdff5", "#fff3c4"));
landscape(c, WIDTH, HEIGHT, GARDEN, {});
drawLogo(c, "Pocket Arcade", 300, 170, 132);
write(c, "Snake and Tank Battle", 300, 322, { size: 40, color: "#ffffff", edge: "#0a4a5e" });
drawDesign(c, paintedTankDesign(PAINTS.clover, { twin: 1 }), 250, 510, 2.3, 0.9);
at(c, 440, 110, 1, 0, () => mascotsOf().greeting(c, 730, 490, GARDEN, {}));
