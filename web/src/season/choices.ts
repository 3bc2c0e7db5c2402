/** What the host has said about a table's season, and the nights that this makes it of. */

import { localDay } from "../device/clock";
import type { SeasonOrder } from "../python/bridge";
import { madeAt } from "../storage/ids";
import { asWritten, nights } from "../storage/nights";
import { NO_CHOICES, type SeasonChoices } from "../storage/season-choices";
import { settings } from "../storage/settings";
import type { SavedNight } from "../table/tonight";

export const choicesAt = (table: string): SeasonChoices => settings.seasons.value?.[table] ?? NO_CHOICES;

export function choose(table: string, change: (before: SeasonChoices) => Partial<SeasonChoices>) {
  const before = choicesAt(table);
  settings.seasons.value = { ...settings.seasons.value, [table]: { ...before, ...change(before) } };
}

export const isOffered = (table: string, { id, value }: SavedNight) =>
  choicesAt(table).nights[id] ?? value.table === table;

const begun = ({ id, changed }: SavedNight) => madeAt(id) ?? changed;

/** Those that have something on the pad, as they came onto this device. */
export const playedNights = () =>
  nights.all.value.filter(({ value }) => value.log.length).sort((one, other) => begun(one) - begun(other));

export function seasonOrder(table: string): SeasonOrder {
  const { nights: chosen, same } = choicesAt(table);
  const offered = playedNights().filter((night) => isOffered(table, night));
  return {
    nights: offered.map((night) => ({
      id: night.id,
      night: asWritten(night.value),
      begun: localDay(begun(night)),
      is_insisted_on: chosen[night.id] === true,
    })),
    same,
  };
}
