// Picking files, sending them, and saving what the server gives.

import { useState } from "preact/hooks";
import { failureOf } from "./api.js";
import { Refused } from "./requests.js";
import { joinErrand } from "./sending.js";
import { html } from "./view.js";

const MEBIBYTE = 2 ** 20;
const CUT_OFF = "The connection broke before the whole file had gone through. Try again.";

export function textOf(name, bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${name} is not UTF-8 text. Save it as UTF-8, and pick it again.`);
  }
}

/**
 * A button that gives `take` each picked file's `name` and `bytes`. They are read at once, since a
 * browser refuses to read a file that has been saved again after it was picked.
 */
export function FileButton({ label, text, mostMiB, multiple, take }) {
  const [error, setError] = useState();
  async function read(file) {
    try {
      return { name: file.name, bytes: await file.arrayBuffer() };
    } catch {
      throw new Error(`${file.name} could not be read. If it is a folder, zip it first.`);
    }
  }
  async function picked({ target }) {
    const files = [...target.files];
    try {
      if (files.reduce((sum, { size }) => sum + size, 0) > mostMiB * MEBIBYTE) {
        throw new Error(`That is more than ${mostMiB} MiB, which is the most that can be sent.`);
      }
      if (files.length) take(await Promise.all(files.map(read)));
      setError(null);
    } catch (failure) {
      setError(failure);
    }
    // Or picking the same file again would go unnoticed.
    target.value = "";
  }
  return html`
    <label class="file-button">
      <input type="file" aria-label=${label} multiple=${multiple} onChange=${picked} />
      <span aria-hidden="true">${text}</span>
    </label>
    <${Refused} error=${error} />
  `;
}

/**
 * The `Control` of a field whose value is a list of files. With `multiple`, each pick adds.
 * Files cannot be stored, so its form must keep no draft.
 */
export function FilesControl({ field, value, set }) {
  const files = value ?? [];
  function take(picked) {
    const others = files.filter(({ name }) => !picked.some((each) => each.name === name));
    const copies = picked.map(({ name, bytes }) => new File([bytes], name));
    set(field.multiple ? [...others, ...copies] : copies);
  }
  const row = (file) => html`
    <li class="member">
      <span>${file.name}</span>
      <button type="button" class="quiet" aria-label="Leave out ${file.name}"
        onClick=${() => set(files.filter((each) => each !== file))}>✕</button>
    </li>
  `;
  return html`
    <div class="field">
      <ul>${files.map(row)}</ul>
      <${FileButton} ...${field} text="${field.label}…" take=${take} />
      <small>${field.hint}</small>
    </div>
  `;
}

export function pickedFiles(files) {
  if (!files?.length) throw new Error("Pick a file first.");
  return files;
}

async function whole(request, read) {
  const { signal, resume } = joinErrand();
  try {
    const response = await request(signal);
    if (!response.ok) throw await failureOf(response);
    return await read(response);
  } catch (error) {
    throw error instanceof TypeError ? new Error(CUT_OFF) : error;
  } finally {
    resume();
  }
}

/** Posts a file or a form of files to a route under `v1/`. It is slow, so it is tried only once. */
export function upload(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return whole(
    (signal) => fetch(`v1/${path}`, { method: "POST", headers, body, signal }),
    (response) => response.json(),
  );
}

/** Hands text or a blob to the browser to save. */
export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Nothing is saved unless all of it has come. */
export async function download(api, path, name) {
  const content = await whole(
    (signal) => api.open(path, signal),
    (response) => response.blob(),
  );
  save(name, content);
}

export const fileName = (title, ending) =>
  `${title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "campaign"}${ending}`;
