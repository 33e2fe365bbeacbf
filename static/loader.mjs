// Loads a WebAssembly binary and starts it in one of its roles.
import "./wasm_exec.js";

/** @typedef {URL | string | BufferSource | WebAssembly.Module} Binary */
/** @typedef {Uint8Array<ArrayBuffer>[]} Message */

/**
 * Downloads a file, giving up as soon as it passes a limit.
 * @param {URL | string} address
 * @param {number} [limit] in bytes
 * @param {(received: number, beginning: Uint8Array) => void} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchBytes(address, limit = Infinity, onProgress) {
  const response = await fetch(address, { referrerPolicy: "no-referrer" }).catch(() => {
    throw new Error("there is no connection, or that site does not let other pages read its files");
  });
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  }
  const reader = response.body.getReader();
  const read = () => reader.read().catch(() => {
    throw new Error("the connection was lost");
  });
  const chunks = [];
  let received = 0;
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    received += chunk.value.length;
    if (received > limit) {
      await reader.cancel();
      throw new Error(`the file is larger than the limit of ${limit / 2 ** 20} MiB`);
    }
    chunks.push(chunk.value);
    onProgress?.(received, chunks[0]);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * Compiles from bytes, so it does not matter what type the host gives the file.
 * @param {Binary} [binary] by default, switchback.wasm beside this file
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(binary = new URL("./switchback.wasm", import.meta.url)) {
  if (binary instanceof WebAssembly.Module) {
    return binary;
  }
  if (binary instanceof URL && binary.protocol === "file:") {
    const nodeFiles = "node:fs/promises"; // in a variable, so that bundlers leave it alone
    return WebAssembly.compile(await (await import(nodeFiles)).readFile(binary));
  }
  const remote = binary instanceof URL || typeof binary === "string";
  return WebAssembly.compile(remote ? await fetchBytes(binary) : binary);
}

/**
 * Runs the binary's main function until it first waits. Its source also goes into the
 * worker, so it may use nothing else from this file.
 * @param {WebAssembly.Module} module
 * @param {{role: string} & Record<string, unknown>} glue
 * @param {() => void} [onExit] called only if the program crashes
 * @returns {Promise<WebAssembly.Memory>}
 */
export async function start(module, glue, onExit) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  Object.assign(globalThis, { switchbackGlue: Object.assign(glue, { exports: instance.exports }) });
  void go.run(instance).then(onExit, onExit);
  Reflect.deleteProperty(globalThis, "switchbackGlue");
  return /** @type {WebAssembly.Memory} */ (instance.exports.mem);
}

/**
 * The whole script of a worker. Its first message is the compiled binary.
 * @param {typeof start} startBinary
 */
function workerMain(startBinary) {
  /** @type {Message[]} */
  const early = [];
  // A timer would be slowed to one call in 4 ms.
  const turn = new MessageChannel();
  const crash = () => reportError(new Error("the worker stopped"));
  onmessageerror = crash; // there was no memory for a message
  onmessage = (first) => {
    onmessage = (event) => early.push(event.data);
    const glue = {
      role: "worker",
      /** @param {Message} message */
      send: (message) => postMessage(message, { transfer: message.map((array) => array.buffer) }),
      /** @param {() => void} resume */
      afterMessages(resume) {
        turn.port1.onmessage = () => resume();
        turn.port2.postMessage(null);
      },
      /** @param {(message: Message) => void} receive */
      listen(receive) {
        onmessage = (event) => receive(event.data);
        queueMicrotask(() => early.splice(0).forEach((message) => receive(message)));
      },
    };
    startBinary(first.data, glue, crash).catch(crash);
  };
}

/**
 * Starts a worker from a Blob, which works in sandboxed frames too. If it crashes or is
 * ended, the next message starts another.
 * @param {WebAssembly.Module} module
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onLost
 * @returns {(message: (Message[number] | Blob)[] | null) => void} sends a message, and gives up its
 *   buffers. Null ends the worker.
 */
export function startWorker(module, onMessage, onLost) {
  // The service worker cannot tell which page a worker belongs to, and so which release it needs.
  const release = document.querySelector('meta[name="switchback-release"]')?.getAttribute("content") ?? "";
  const runtime = JSON.stringify(new URL(`./wasm_exec.js?release=${release}`, import.meta.url).href);
  const source = `importScripts(${runtime}); (${workerMain})(${start});`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  const end = () => {
    if (worker) {
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
      worker = undefined;
    }
  };
  return (message) => {
    if (!message) {
      end();
      return;
    }
    if (!worker) {
      worker = new Worker(script, { name: "switchback" });
      worker.onmessage = (event) => onMessage(event.data);
      worker.onerror = worker.onmessageerror = () => {
        end();
        onLost();
      };
      worker.postMessage(module);
    }
    worker.postMessage(message, message.flatMap((part) => (part instanceof Blob ? [] : [part.buffer])));
  };
}
