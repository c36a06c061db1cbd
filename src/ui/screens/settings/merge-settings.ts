import * as v from "valibot";
import { LANGUAGE, LANGUAGES } from "../../../app/language.ts";
import {
  DPAD,
  KEYS,
  MUSIC,
  SMOOTH,
  SOUND,
  SPLITS,
  SWIPE_REACH,
  THEME,
  VIBRATION,
  WORLD,
} from "../../../app/preferences.ts";
import { joined, type Message, message, verbatim } from "../../../engine/message.ts";
import {
  type Conflict,
  type Setting,
  type SettingsMerge,
  type SettingsMerger,
  type SettingValues,
  valueIn,
} from "../../../game/settings.ts";
import { NAME } from "../../../storage/settings.ts";
import { DPAD_LABELS, REACH_LABELS } from "./labels.ts";

/** A setting that the player chooses. */
interface Preference<Value> {
  readonly setting: Setting<Value>;
  readonly label: Message;
  show?(value: Value): Message;
}

function preference<Value>(
  setting: Setting<Value>,
  label: Message,
  show?: (value: Value) => Message,
): Preference<unknown> {
  return { setting, label, show };
}

const onOrOff = (on: boolean): Message => (on ? "settings.on" : "settings.off");

const PREFERENCES = [
  preference(NAME, "settings.playerName", verbatim),
  preference(LANGUAGE, "settings.language", (language) => verbatim(LANGUAGES[language]?.name ?? language)),
  preference(THEME, "settings.theme", (theme) => `settings.${theme}`),
  preference(WORLD, "world.world", (world) => `world.${world}`),
  preference(SOUND, "app.sound", onOrOff),
  preference(MUSIC, "settings.music", onOrOff),
  preference(VIBRATION, "settings.vibration", onOrOff),
  preference(SPLITS, "settings.splits", onOrOff),
  preference(SMOOTH, "settings.smooth", onOrOff),
  preference(DPAD, "settings.dpad", (place) => DPAD_LABELS[place]),
  preference(SWIPE_REACH, "settings.sensitivity", (reach) => REACH_LABELS[reach]),
  preference(KEYS, "settings.keys"),
];

/** What suits a phone does not suit a desktop, so these come in unasked only from the same kind of device. */
const FOR_ONE_DEVICE = [DPAD.key, SWIPE_REACH.key, SMOOTH.key];

function mergePreferences(own: SettingValues, theirs: SettingValues, sameDevice: boolean): SettingsMerge {
  // What the app only remembers, such as the last set-up, comes in where there is none.
  const values = new Map([...theirs].filter(([key]) => !own.has(key)));
  const [added, conflicts]: [Message[], Conflict[]] = [[], []];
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
  return {
    values,
    notes: added.length > 0 ? [message("import.settingsAdded", { names: joined(added) })] : [],
    conflicts,
  };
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
