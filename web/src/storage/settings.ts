/** This device's choices. A backup carries all of them. */

import { setting } from "./kept";
import { isChoicesByTable } from "./season-choices";
import { isText } from "./shapes";

export const settings = {
  /** The current table's id. */
  table: setting("table", isText),
  paper: setting("paper", (stored) => stored === "letter" || stored === "a4"),
  seasons: setting("seasons", isChoicesByTable),
};
