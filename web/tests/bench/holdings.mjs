// Counts what the page and its worker hold on to.

/** Runs in the page and in each worker, before Go starts. */
function watchGo() {
  const { run } = globalThis.Go.prototype;
  globalThis.Go.prototype.run = function (instance) {
    globalThis.goHoldings = () => ({ memory: instance.exports.mem.buffer.byteLength, values: this._values.length });
    return run.call(this, instance);
  };
}

/** Runs in the page. A context's objects go with it when it is lost. */
function watchWebGL() {
  const live = new Map();
  const prototype = WebGL2RenderingContext.prototype;
  for (const [name, step] of ["Texture", "Buffer", "Program", "Shader"].flatMap((kind) => [[`create${kind}`, 1], [`delete${kind}`, -1]])) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      live.set(this, (live.get(this) ?? 0) + step);
      return original.apply(this, values);
    };
  }
  window.glObjects = () => {
    for (const context of live.keys()) if (context.isContextLost()) live.delete(context);
    return [...live.values()].reduce((sum, count) => sum + count, 0);
  };
}

/** Call before the page opens. */
export async function watchHoldings(page) {
  await page.addInitScript(watchWebGL);
  await page.context().route(/wasm_exec\.js/, async (route) => route.fulfill({ contentType: "text/javascript", body: `${await (await route.fetch()).text()}\n(${watchGo})();` }));
}

/** Launch the browser with these. */
export const HOLDINGS_ARGUMENTS = ["--js-flags=--expose-gc"];

async function workerHeap(page) {
  const browser = await page.context().browser().newBrowserCDPSession();
  const { targetId } = (await browser.send("Target.getTargets")).targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: false });
  const answer = new Promise((resolve) => browser.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { result } = JSON.parse(message);
    if (result) resolve(result);
  }));
  await browser.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }) });
  const usage = await answer;
  await browser.detach();
  return usage;
}

export async function holdings(page) {
  const collected = () => {
    globalThis.gc();
    return { gl: globalThis.glObjects?.(), ...globalThis.goHoldings() };
  };
  const [inPage, inWorker] = await Promise.all([page, page.workers()[0]].map((scope) => scope.evaluate(collected)));
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const [heap, { nodes, jsEventListeners }] = await Promise.all([session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")]);
  await session.detach();
  const megabytes = (bytes) => bytes / 1e6;
  return {
    "page: WebAssembly MB": megabytes(inPage.memory),
    "page: JavaScript heap MB": megabytes(heap.usedSize),
    "page: JavaScript buffers MB": megabytes(heap.backingStorageSize),
    "page: Go's table of values": inPage.values,
    "page: DOM nodes": nodes,
    "page: listeners": jsEventListeners,
    "page: WebGL objects": inPage.gl,
    "worker: WebAssembly MB": megabytes(inWorker.memory),
    "worker: JavaScript heap MB": megabytes((await workerHeap(page)).usedSize),
    "worker: Go's table of values": inWorker.values,
    workers: page.workers().length,
  };
}
