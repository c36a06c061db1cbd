import * as v from "valibot";
import { type Text, verbatim } from "../../engine/text.ts";
import {
  type Conflict,
  type Setting,
  type SettingsMerge,
  type SettingsMerger,
  type SettingValues,
  valueIn,
} from "../../kit/setting.ts";
import { messages as shell } from "../messages.ts";
import {
  DPAD,
  KEYS,
  LANGUAGE,
  NAME,
  SMOOTH,
  SOUND,
  SPLITS,
  SWIPE_REACH,
  THEME,
  VIBRATION,
} from "../preferences.ts";
import { settingsAdded } from "./import-messages.ts";
import { LANGUAGE_NAMES, messages } from "./messages.ts";

/** A setting that the player chooses on the settings screen. */
interface Preference<Value> {
  readonly setting: Setting<Value>;
  readonly label: Text;
  show?(value: Value): Text;
}

function preference<Value>(
  setting: Setting<Value>,
  label: Text,
  show?: (value: Value) => Text,
): Preference<unknown> {
  return { setting, label, show };
}

const onOrOff = (on: boolean): Text => (on ? messages.on : messages.off);
const PLACES = {
  auto: messages.auto,
  left: shell.left,
  centre: messages.centre,
  right: shell.right,
  hidden: messages.hidden,
};
const REACHES = { 32: messages.low, 20: messages.normal, 12: messages.high };

const PREFERENCES = [
  preference(NAME, messages.playerName, verbatim),
  preference(LANGUAGE, messages.language, (language) => verbatim(LANGUAGE_NAMES[language])),
  preference(THEME, messages.theme, (theme) => messages[theme]),
  preference(SOUND, shell.sound, onOrOff),
  preference(VIBRATION, messages.vibration, onOrOff),
  preference(SPLITS, messages.splits, onOrOff),
  preference(SMOOTH, messages.smooth, onOrOff),
  preference(DPAD, messages.dpad, (place) => PLACES[place]),
  preference(SWIPE_REACH, messages.sensitivity, (reach) => REACHES[reach]),
  preference(KEYS, messages.keys),
];

/** What suits a phone does not suit a desktop, so these come in unasked only from the same kind of device. */
const FOR_ONE_DEVICE = [DPAD.key, SWIPE_REACH.key, SMOOTH.key];

function mergePreferences(own: SettingValues, theirs: SettingValues, sameDevice: boolean): SettingsMerge {
  // What the app only remembers, such as the last set-up, comes in where there is none.
  const values = new Map([...theirs].filter(([key]) => !own.has(key)));
  const [added, conflicts]: [Text[], Conflict[]] = [[], []];
  for (const { setting, label, show } of PREFERENCES) {
    const { key } = setting;
    const [mine, other] = [valueIn(own, setting), theirs.get(key)];
    if (!v.is(setting.schema, other) || other === "" || JSON.stringify(mine) === JSON.stringify(other))
      continue;
    const isUnset = !own.has(key) || mine === "";
    if (isUnset && (sameDevice || !FOR_ONE_DEVICE.includes(key))) {
      values.set(key, other);
      added.push(label);
    } else {
      values.delete(key);
      conflicts.push({ key, label, shown: show && [show(mine), show(other)] });
    }
  }
  return { values, notes: added.length > 0 ? [settingsAdded(added)] : [], conflicts };
}

/** Works out what to take of a backup's settings. Each game merges its own, and the rest are the shell's. */
export function mergeSettings(
  own: SettingValues,
  theirs: SettingValues,
  mergers: readonly SettingsMerger[],
  sameDevice: boolean,
): SettingsMerge {
  const unowned = new Map([...theirs].filter(([key]) => !mergers.some(({ owns }) => owns(key))));
  const merges = [
    mergePreferences(own, unowned, sameDevice),
    ...mergers.map(({ merge }) => merge(own, theirs)),
  ];
  return {
    values: new Map(merges.flatMap(({ values }) => [...values])),
    notes: merges.flatMap(({ notes }) => notes),
    conflicts: merges.flatMap(({ conflicts }) => conflicts),
  };
}
