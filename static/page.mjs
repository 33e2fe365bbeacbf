// Starts the page, and gives it the few things that only JavaScript can do.
import { compileOnce, parentPage } from "./frame.mjs";
import { compile, start, startWorker } from "./loader.mjs";
import { fetchBinary, fetchOrRecall } from "./offline.mjs";
import { packPage, packed, page, unpack } from "./packed.mjs";
import { showFailure, showProgress } from "./splash.mjs";
import { openStorage } from "./storage.mjs";
import "./switchback-demo.mjs";

/** @typedef {(resolve: (json: string) => void, reject: (problem: string) => void) => void} AskForResult */

/**
 * Gives an entry of the browser's history its state and its address.
 * @param {object} state
 * @param {string} fragment
 * @param {boolean} push
 * @returns {boolean} false if the browser refused: WebKit throws after many calls, and Chromium ignores them
 */
function writeHistory(state, fragment, push) {
  const address = new URL(`#${fragment}`, location.href);
  const stamp = Math.random();
  try {
    history[push ? "pushState" : "replaceState"]({ ...state, fragment: address.hash.slice(1), stamp }, "", address);
  } catch {
    return false;
  }
  return history.state?.stamp === stamp;
}

function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload";
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function allowsEval() {
  try {
    return globalThis.eval("true");
  } catch {
    return false;
  }
}

/** @param {(received: number) => void} onProgress */
async function download(onProgress) {
  try {
    return await compile(await fetchBinary(onProgress));
  } catch (error) {
    const cause = error instanceof WebAssembly.CompileError ? "it is damaged, or this browser is too old" : /** @type {Error} */ (error).message;
    throw new Error(`switchback.wasm did not load: ${cause}`, { cause: error });
  }
}

/** @returns {Promise<AskForResult>} */
async function startPage() {
  if (!globalThis.WebAssembly) {
    throw new Error("this browser has WebAssembly turned off");
  }
  if (!allowsEval()) {
    throw new Error("this site's Content-Security-Policy must allow 'unsafe-eval', which the interface library needs");
  }
  const opening = openStorage(parentPage !== undefined);
  const module = await (packed ? compile(await unpack("switchback.wasm")) : compileOnce(download, showProgress));
  const storage = await opening;
  return new Promise((ready, fail) => {
    const glue = {
      role: "page",
      ready,
      fetchBytes: packed ? unpack : fetchOrRecall,
      parent: parentPage,
      page,
      packed,
      packPage,
      writeHistory,
      reloaded: wasReloaded(),
      storage,
      saveFile,
      startWorker: startWorker.bind(null, module),
      /** @param {Blob[]} files */
      readFiles: (files) => Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer()))),
      /** @param {string} text */
      copyText: async (text) => navigator.clipboard.writeText(text),
    };
    start(module, glue, () => showFailure("Switchback stopped unexpectedly. Reload the page to get your scenario back.")).catch(fail);
  });
}

const started = startPage();
started.catch((error) => showFailure(`Switchback could not start: ${error.message}.`));

Object.assign(window, {
  switchback: {
    /** Resolves to what `switchback run --json` prints for the link in the address bar, or in the Lab to its trials. */
    async result() {
      const ask = await started;
      return JSON.parse(await new Promise((resolve, reject) => ask(resolve, (problem) => reject(new Error(problem)))));
    },
  },
});
