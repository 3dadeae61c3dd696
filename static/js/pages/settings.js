// Applies each setting as it is chosen. htmx saves it, and a choice that was not saved is taken back.

import { byId, onHtmx, setText } from "../dom.js";
import { message } from "../messages.js";
import { applySettings, settings, shareSettings } from "../settings.js";
import { startSite } from "../site.js";
import { playSound } from "../sound.js";

startSite();
const form = byId("settings", HTMLFormElement);
const saving = byId("saving", HTMLElement);
const saved = { ...settings };
/** @type {unknown} htmx's context for the newest request, which holds every choice so far. */
let newest;

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  applySettings({ [target.name]: target.value });
  saving.replaceChildren();
  if (target.name === "sound") playSound("won");
});

onHtmx(form, "config:request", (context) => {
  newest = context;
});

onHtmx(form, "finally:request", (context) => {
  const isSaved = context.response?.status === 200;
  for (const [name, value] of isSaved ? context.request.body : []) {
    if (name in saved) saved[name] = value;
  }
  if (context !== newest) return;
  saving.className = isSaved ? "success" : "mistake";
  if (isSaved) setText(saving, message("settings-saved"));
  else if (!saving.textContent) setText(saving, message("settings-not-saved"));
  applySettings(saved);
  shareSettings();
});

document.addEventListener("settings", () => {
  for (const choice of form.querySelectorAll("input")) {
    choice.checked = settings[choice.name] === choice.value;
  }
});
