import * as v from "valibot";

/** Of a player's name, in characters. */
export const MAX_NAME_LENGTH = 24;

export function isWhole(input: unknown, min: number, max: number): boolean {
  return typeof input === "number" && Number.isInteger(input) && input >= min && input <= max;
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom<number>(
    (input) => isWhole(input, min, max),
    max === Number.MAX_SAFE_INTEGER ? `${min}, ${min + 1}, ${min + 2} …` : `${min}–${max}`,
  );
}

export const seedSchema = wholeNumber(0, 2 ** 32 - 1);

export function oneOf<const Choice extends string | number>(
  choices: readonly Choice[],
): v.GenericSchema<unknown, Choice> {
  return v.picklist(choices, choices.join(", "));
}

/** Valibot's object schemas let a list through, which would read `[]` as all defaults. */
export const keyedSchema = v.custom<Record<string, unknown>>(
  (input) => typeof input === "object" && input !== null && !Array.isArray(input),
  "{…}",
);

/** A list whose entries are checked later, or not by a schema. */
export const listSchema = v.custom<readonly unknown[]>(Array.isArray, "[…]");
