import type { Level } from "../level.ts";

export const level: Level = {
  pace: 130,
  par: 31,
  board: `
    ..>~.~~~.
    ~#~~p~~#~
    .~c.p~~~.
    ~~~~.~~~~
    ~~~~c~$~~
    .~~~p.c~.
    ~~~~.~~~~
    ~#~~~~~#~
    @~~~.~~~.`,
};
