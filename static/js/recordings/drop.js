// Finds the files in what was dropped on the page, which may hold folders.

/**
 * @typedef {object} NamedFile
 * @property {string} name The file's name, with its folder path if any.
 * @property {Blob} blob
 */

/**
 * Returns the dropped files. Call it during the drop event, as the browser then empties `dropped`.
 * @param {DataTransfer} dropped
 * @returns {Promise<NamedFile[]>}
 */
export async function filesIn(dropped) {
  const found = [...dropped.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [{ name: file.name, blob: file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * Returns the files under `entry`. An unreadable one is returned empty, so the report names it.
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFile[]>}
 */
async function filesUnder(entry) {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      return [{ name, blob: await new Promise((resolve, reject) => file.file(resolve, reject)) }];
    }
    const children = await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry));
    const shown = children.filter((child) => !child.name.startsWith("."));
    return (await Promise.all(shown.map(filesUnder))).flat();
  } catch {
    return [{ name, blob: new Blob() }];
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function childrenOf(folder) {
  const [reader, all] = [folder.createReader(), /** @type {FileSystemEntry[]} */ ([])];
  // `readEntries` returns only one batch per call.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return all.sort((a, b) => a.name.localeCompare(b.name));
    all.push(...some);
  }
}
