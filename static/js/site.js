// What every page does.

import { listenToCopyButtons } from "./copy.js";
import { listenToProofs } from "./proof.js";
import { followOtherTabs } from "./settings.js";

export function startSite() {
  followOtherTabs();
  listenToCopyButtons();
  listenToProofs();
}
