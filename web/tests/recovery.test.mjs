// Workers that crash, and canvases that lose their contexts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { usePlayground } from "./playground.mjs";

// With 128 MiB to an instance, a large map really runs out of memory.
const open = usePlayground("--js-flags=--wasm-max-mem-pages=2048");

/** Makes Go panic in the workers, by spoiling the next window.spoil requests that hold window.cursed. */
const prepare = (page) => page.addInitScript(() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message[0] && new TextDecoder().decode(message[0]).includes(window.cursed) && window.spoil-- > 0) message[0].fill(0);
    post.call(this, message, ...rest);
  };
});
const curse = (p, cursed, spoil) => p.page.evaluate((values) => void Object.assign(window, values), { cursed, spoil });
const spoilsLeft = (p) => p.page.evaluate(() => window.spoil);
const go = (p, link) => p.page.evaluate((hash) => (location.hash = hash), link);

test("a worker that crashes is replaced, with the scenario intact", async (t) => {
  const p = await open(t, "size=16&seed=1&edits=wall:1:5,5", { prepare, panics: true });
  const first = [await p.link(), await p.result()];
  const refused = async () => {
    await p.see("stopped unexpectedly");
    assert.deepEqual([await p.link(), await p.result()], first);
    await p.press("Dismiss");
  };

  await t.test("a scenario that always panics is tried twice", async () => {
    await curse(p, "seed=13", 100);
    await go(p, "size=16&seed=13");
    await refused();
    assert.equal(await spoilsLeft(p), 98);
  });
  await t.test("one that is too big for the memory is refused", async () => {
    const fatal = p.page.waitForEvent("console", (message) => message.text().includes("out of memory"));
    await go(p, "world=guards&preset=empty&size=2048");
    await fatal;
    await refused();
  });
  await t.test("a single panic goes unnoticed", async () => {
    await curse(p, "seed=14", 1);
    await go(p, "size=16&seed=14");
    await p.agreesWithCommandLine();
    assert.match(await p.link(), /seed=14/);
    assert(await spoilsLeft(p) < 0);
  });
  await t.test("after an error event, a new worker goes on with the search", async () => {
    await go(p, "size=256&change=1&alg=dijkstra-time");
    await p.see("Travelling with Dijkstra-Time");
    const link = await p.link();
    const crash = () => Promise.all([p.page.waitForEvent("worker"), p.page.workers().at(-1).evaluate(() => void setTimeout(() => reportError(new Error("a fault"))))]);
    await crash();
    await p.frames();
    await p.see("Travelling with Dijkstra-Time");
    await crash();
    await p.see("stopped unexpectedly");
    assert.equal(await p.link(), link);
    await p.page.getByLabel("Size").selectOption("16");
    await p.agreesWithCommandLine();
  });
  await t.test("the Lab loses no trial to one panic, and reports a job that always panics", async () => {
    const jobsDone = async (seed, spoil) => {
      await curse(p, '"Job":1}', spoil);
      await go(p, `lab=timestar&sizes=16&count=3&seed=${seed}`);
      return (await p.result()).csv.trim().split("\n");
    };
    const whole = await jobsDone(1, 1);
    assert(await spoilsLeft(p) < 0 && !whole.join().includes("unexpectedly"));
    const spoiled = await jobsDone(2, 100);
    assert.equal(await spoilsLeft(p), 98);
    assert(spoiled.length > 3 && spoiled.length < whole.length);
    await p.see("a job stopped unexpectedly");
  });
});

/** The pixels of each of the stage's canvases. */
async function picture(p) {
  await p.frames();
  const files = await p.page.locator("#stage canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL().split(",")[1]));
  return files.map((file) => PNG.sync.read(Buffer.from(file, "base64")).data);
}

/** The share of two canvases' bytes that differ by more than rounding. */
const difference = (a, b) => a.reduce((count, byte, i) => count + (Math.abs(byte - b[i]) > 2), 0) / a.length;

test("a lost context is replaced, and the same picture drawn", async (t) => {
  const p = await open(t, "size=16", { viewport: { width: 600, height: 500 } });
  const lose = (restore) => p.page.evaluate(async (restoring) => {
    const canvas = document.querySelector("canvas.blocks"), extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", (event) => resolve(restoring && event.preventDefault())));
    extension.loseContext();
    await lost;
    if (restoring) setTimeout(() => extension.restoreContext());
    await new Promise(requestAnimationFrame);
    return document.querySelector("canvas.blocks") ? "replaced" : "flat";
  }, restore);
  const same = async (before) => assert.deepEqual((await picture(p)).map((pixels, i) => difference(pixels, before[i])), before.map(() => 0));

  await t.test("a wiped 2D picture is painted again", async () => {
    const before = await picture(p);
    await p.page.evaluate(async () => {
      const { drawImage } = CanvasRenderingContext2D.prototype, layers = new Set();
      CanvasRenderingContext2D.prototype.drawImage = function (layer, ...place) {
        layers.add(layer);
        drawImage.call(this, layer, ...place);
      };
      document.getElementById("scrubber").dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      if (layers.size < 2) throw new Error("no layers were drawn");
      for (const layer of layers) layer.getContext("2d").reset();
      for (const layer of layers) layer.dispatchEvent(new Event("contextrestored"));
    });
    await same(before);
  });
  for (const link of ["size=16&view=3d&edits=wall:1:5,5", "world=voxel&size=16"]) {
    await t.test(link, async () => {
      await go(p, link);
      await p.page.reload();
      const [result, address] = [await p.result(), await p.link()];
      const unmoved = await picture(p);
      await p.page.keyboard.press("+");
      const before = await picture(p);
      assert(before.length === 2 && difference(before[0], unmoved[0]) > 0.01);
      for (const restore of [false, true]) {
        assert.equal(await lose(restore), "replaced");
        await same(before);
      }
      assert.equal(await lose(false), "flat"); // a third so soon rests the 3D view
      await p.page.locator("canvas.blocks").waitFor();
      await same(unmoved);
      assert.deepEqual([await p.result(), await p.link()], [result, address]);
    });
  }
  await t.test("while no context can be had, the map is flat", async () => {
    await p.page.reload();
    await p.result();
    const before = await picture(p);
    await p.page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      Object.assign(window, { denied: true, refusals: 0 });
      HTMLCanvasElement.prototype.getContext = function (...request) {
        if (!window.denied || this.isConnected) return getContext.apply(this, request);
        window.refusals++;
        return null;
      };
    });
    await lose(false);
    await p.see("3D needs WebGL2");
    await p.page.waitForFunction(() => window.refusals === 2);
    assert.equal((await picture(p)).length, 1);
    await p.page.evaluate(() => (window.denied = false));
    await p.page.locator("canvas.blocks").waitFor();
    await same(before);
  });
});
