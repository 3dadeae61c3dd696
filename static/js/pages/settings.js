// Applies and saves each setting as it is chosen.

import { byId, hiddenFields } from "../dom.js";
import { message } from "../messages.js";
import { applySettings, settings, shareSettings } from "../settings.js";

const TIMEOUT_MS = 10_000;

const form = byId("settings", HTMLFormElement);
const saving = byId("saving", HTMLElement);

const saved = { ...settings };
/** The latest save. Saves run one at a time, to keep their order and create only one player. */
let lastRequest = Promise.resolve();

/**
 * @param {string} name
 * @param {string} value
 * @returns {Promise<string | null>} Why it was not saved, if it was not.
 */
async function save(name, value) {
  try {
    const body = new URLSearchParams([...hiddenFields(form), [name, value]]);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(form.action, { method: "POST", body, signal, keepalive: true });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (page.querySelector(".success")) return null;
    return page.querySelector(".mistake")?.textContent ?? message("settings-not-saved");
  } catch {
    return message("settings-not-saved");
  }
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const { name, value } = target;
  applySettings({ [name]: value });
  saving.textContent = "";
  if (name === "sound" && value === "on") {
    import("../lazy/sound.js").then(({ playSound }) => playSound("won"));
  }
  lastRequest = lastRequest.then(async () => {
    const trouble = await save(name, value);
    saving.className = trouble ? "mistake" : "success";
    saving.textContent = trouble ?? message("settings-saved");
    if (!trouble) saved[name] = value;
    else if (settings[name] === value) applySettings({ [name]: saved[name] });
    shareSettings();
  });
});

document.addEventListener("settings", () => {
  for (const choice of form.querySelectorAll("input")) {
    choice.checked = settings[choice.name] === choice.value;
  }
});
