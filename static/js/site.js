// What every page does.

import { listenToCopyButtons } from "./copy.js";
import { followOtherTabs } from "./settings.js";

export function startSite() {
  followOtherTabs();
  listenToCopyButtons();
}
