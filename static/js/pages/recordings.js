// Uploads recordings in parts, so that progress shows and a lost request costs little. The server
// combines the parts into one upload and renders its report.

import { byId, hiddenFields, onHtmx, setText, showAddress } from "../dom.js";
import { explanationIn, isWorthRetrying } from "../failures.js";
import { message } from "../messages.js";
import { randomName } from "../random.js";
import { filesIn } from "../recordings/drop.js";
import { startSite } from "../site.js";

/** @import { NamedFile } from "../recordings/drop.js" */

const BYTES_PER_PART = 2_000_000;
const FILES_PER_PART = 100;
const RETRY_MS = 2000;

const mistake = byId("mistake", HTMLElement);
const report = () => byId("report", HTMLElement);

/** @type {NamedFile[]} The files that are not yet answered. */
const waiting = [];

/** @param {NamedFile[]} files */
const bytesIn = (files) => files.reduce((sum, { blob }) => sum + blob.size + 1, 0);

/** @param {number} ms */
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** @param {string} text Empty hides the message. */
function complain(text) {
  setText(mistake, text);
  mistake.hidden = text === "";
}

/**
 * Starts an upload, or adds to the one that is being sent.
 * @param {HTMLFormElement} form
 * @param {NamedFile[]} files
 */
async function upload(form, files) {
  const isSending = waiting.length > 0;
  for (const file of files) waiting.push(file);
  if (isSending) return;
  if (files.length === 0) return complain(message("upload-no-file"));

  const [id, progress] = [randomName(), byId("progress", HTMLProgressElement)];
  document.querySelector(".success")?.remove();
  Object.assign(progress, { hidden: false, value: 0 });
  for (let [part, sent] = [0, 0]; waiting.length > 0; part++) {
    const files = waiting.slice(0, FILES_PER_PART);
    while (files.length > 1 && bytesIn(files) > BYTES_PER_PART) files.pop();
    const showSent = (/** @type {number} */ share) => {
      Object.assign(progress, {
        max: sent + bytesIn(waiting),
        value: sent + share * bytesIn(files),
      });
    };
    const refusal = await deliver(form, { id, part, files }, showSent);
    if (refusal)
      complain(message("upload-stopped", { cause: refusal, files: waiting.splice(0).length }));
    sent += bytesIn(waiting.splice(0, files.length));
  }
  progress.hidden = true;
  const { review } = report().dataset;
  if (review && mistake.hidden) location.assign(review);
}

/** @typedef {{ id: string, part: number, files: NamedFile[] }} Part */

/**
 * Sends one part until the server has imported it. Sending a part again is always safe.
 * @param {HTMLFormElement} form
 * @param {Part} part
 * @param {(share: number) => void} showSent
 * @returns {Promise<string | undefined>} Why the server refused it, if it did.
 */
async function deliver(form, part, showSent) {
  const address = `${form.action}/${part.id}`;
  for (;;) {
    const { status, responseText: text } = await post(form, part, showSent);
    if (status === 200) {
      complain("");
      showAddress(address);
      await htmx.swap({ text, target: report(), sourceElement: form, swap: "outerMorph" });
      // If the server has restarted meanwhile, it has lost the rest of this part.
      if (await importEnds()) return undefined;
      continue;
    }
    const cause = explanationIn(text) || message("notice-no-answer");
    if (!isWorthRetrying(status)) return cause;
    complain(message("upload-waiting", { cause }));
    await wait(RETRY_MS);
  }
}

/**
 * Posts one part. It uses `XMLHttpRequest`, because `fetch` cannot report upload progress.
 * @param {HTMLFormElement} form
 * @param {Part} part
 * @param {(share: number) => void} showSent
 * @returns {Promise<XMLHttpRequest>}
 */
async function post(form, { id, part, files }, showSent) {
  const body = new FormData();
  for (const [name, value] of [...hiddenFields(form), ["upload", id], ["part", `${part}`]]) {
    body.append(name, value);
  }
  for (const { name, blob } of files) {
    if (blob.size > Number(form.dataset.maxBytes)) body.append("too_large", new Blob(), name);
    else body.append("file", await readable(blob), name);
  }
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.setRequestHeader("HX-Request", "true");
  request.upload.addEventListener("progress", ({ loaded, total }) =>
    showSent(loaded / (total || 1)),
  );
  request.send(body);
  return new Promise((resolve) => request.addEventListener("loadend", () => resolve(request)));
}

/**
 * Returns `blob`, or an empty one if it is unreadable and so would fail the whole request. The
 * report then still names the file.
 * @param {Blob} blob
 * @returns {Promise<Blob>}
 */
async function readable(blob) {
  try {
    await blob.slice(0, 1).arrayBuffer();
    return blob;
  } catch {
    return new Blob();
  }
}

/**
 * Waits while the report is of a running import. Its htmx attributes keep it up to date.
 * @returns {Promise<boolean>} Whether the import ran to its end.
 */
async function importEnds() {
  while (report().dataset.import === "running") {
    const status = await new Promise((resolve) => {
      onHtmx(report(), "finally:request", ({ response }) => resolve(response?.status));
    });
    if (status === 404) return false;
  }
  setText(byId("announcer", HTMLElement), byId("counts", HTMLElement).textContent ?? "");
  return report().dataset.import === "done";
}

/** @param {HTMLFormElement} form */
function listen(form) {
  const chooser = byId("file", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])].map((blob) => ({ name: blob.name, blob }));
    chooser.value = "";
    if (files.length > 0) upload(form, files);
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, async (event) => {
      event.preventDefault();
      form.classList.toggle("is-target", type === "dragover");
      if (type === "drop" && event.dataTransfer) upload(form, await filesIn(event.dataTransfer));
    });
  }
  addEventListener("beforeunload", (event) => {
    if (waiting.length > 0) event.preventDefault();
  });
}

startSite();
const form = document.getElementById("upload");
// A page that was loaded in mid-import has no form until the import is over.
if (form instanceof HTMLFormElement) listen(form);
else importEnds().then(() => location.reload());
