// A slot holds one waiting run. An imported run whose slot is taken waits in a spare one: `snake-2`, `snake-3`.

export function mainSlot(slot: string): string {
  return slot.replace(/-\d+$/, "");
}

export function isSpare(slot: string): boolean {
  return slot !== mainSlot(slot);
}

export function freeSlot(main: string, isTaken: (slot: string) => boolean): string {
  let slot = main;
  for (let number = 2; isTaken(slot); number++) slot = `${main}-${number}`;
  return slot;
}
