import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { giveCommand } from "../../../../src/engine/run.ts";
import { cellAt, wayBetween } from "../../../../src/games/snake/rules/grid.ts";
import { cellsOf, createSnake } from "../../../../src/games/snake/rules/snake.ts";
import { begin } from "./support.ts";

/** A duel on 12×12, unless the choices say otherwise. */
export function duel(choices = {}, seed = 1) {
  const game = begin({ mode: "duel", rival: "human", board: "12x12", ...choices }, seed);
  const { run, state } = game;
  return Object.assign(game, {
    heads: () => game.now().snakes.map(({ cells }) => cells[0]),
    crashed: () => state.snakes.map(({ crash }) => crash !== null),
    /** One step for each letter of the two seats' paths: u, d, l or r. */
    both(...paths) {
      for (let index = 0; index < paths[0].length; index++) {
        for (const [seat, path] of paths.entries())
          giveCommand(run, [DIRECTIONS.find((name) => name[0] === path[index]), seat]);
        game.step();
      }
      return game;
    },
    /** Lays each seat's snake along its cells, head first, written as "x,y x,y". */
    lay(...bodies) {
      state.snakes = bodies.map((body) => {
        const cells = body.split(" ").map((point) => cellAt(state, point.split(",").map(Number)));
        return createSnake(cells, wayBetween(state, cells[1], cells[0]));
      });
      state.bodies.fill(0);
      for (const cell of state.snakes.flatMap(cellsOf)) state.bodies[cell] = 1;
      return game;
    },
  });
}
