import fc from "fast-check";

const ODD_VALUES = [null, -1, 0.5, 2 ** 53, "", "constructor", "__proto__", [], {}, [[]], true];

function pathsIn(data, path = []) {
  if (typeof data !== "object" || data === null || ArrayBuffer.isView(data)) return [];
  const entries = Object.entries(data).slice(0, Array.isArray(data) ? 3 : undefined);
  return entries.flatMap(([key, value]) => [[...path, key], ...pathsIn(value, [...path, key])]);
}

/** Copies of some data with one value, at any depth, replaced or removed. */
export function damagedData(data, values = fc.jsonValue({ maxDepth: 2 })) {
  const replacement = fc.oneof(fc.constantFrom(undefined, ...ODD_VALUES), fc.nat(), values);
  return fc.tuple(fc.constantFrom(...pathsIn(data)), replacement).map(([path, value]) => {
    const copy = structuredClone(data);
    const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
    if (value === undefined) delete parent[path.at(-1)];
    else parent[path.at(-1)] = value;
    return copy;
  });
}

/** Copies of a JSON file that are cut short, scribbled on, or wrong in one value. */
export function damagedText(text) {
  const place = fc.nat(text.length - 1);
  return fc.oneof(
    place.map((end) => text.slice(0, end)),
    fc
      .tuple(place, fc.nat(4), fc.oneof(fc.string({ maxLength: 3 }), fc.constant("e999")))
      .map(([at, length, junk]) => text.slice(0, at) + junk + text.slice(at + length)),
    { arbitrary: damagedData(JSON.parse(text)).map((data) => JSON.stringify(data)), weight: 3 },
  );
}
