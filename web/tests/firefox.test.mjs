// A quick look at the page in Firefox, if there is one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { firefoxBinary, launchFirefox } from "./firefox.mjs";
import { native, serve } from "./harness.mjs";

const skip = !firefoxBinary && "Firefox is not on PATH, nor named in $FIREFOX";

test("in Firefox, every world draws and agrees with the command line, and the Lab and a drop work", { skip }, async (t) => {
  const [server, firefox] = await Promise.all([serve(), launchFirefox({ preferences: { "ui.prefersReducedMotion": 1 } })]);
  t.after(server.close);
  t.after(firefox.close);
  await firefox.send("Navigate", { url: `${server.address}#size=16` });
  const visit = (link) => firefox.evaluate((fragment) => {
    location.hash = fragment;
    return window.switchback.result();
  }, link);
  async function stageColours() {
    const { data } = PNG.sync.read(Buffer.from(await firefox.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise((next) => requestAnimationFrame(next));
      return document.querySelector("#stage canvas").toDataURL().split(",")[1];
    }), "base64"));
    return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
  }

  for (const link of ["world=terrain&size=32&change=8", "world=grid&size=32", "world=guards&size=32&guards=8", "world=voxel&size=16", "world=race&alg=feelers"]) {
    assert.deepEqual(await visit(link), native("run", link), link);
    assert(await stageColours() > 20, `${link} is blank`);
  }

  // Its clock ticks only every millisecond, and it gives links in SVG their own colour.
  const [header, ...trials] = (await visit("lab=timestar&sizes=16&count=2")).csv.trim().split("\n").map((row) => row.split(","));
  assert.deepEqual([...new Set(trials.map((trial) => trial[header.indexOf("micros")] > 0))], [true]);
  const pointColours = await firefox.evaluate(async () => {
    await new Promise((next) => requestAnimationFrame(next));
    return new Set([...document.querySelectorAll(".charts a circle")].map((point) => getComputedStyle(point).color)).size;
  });
  assert.equal(pointColours, 4);

  await visit("world=grid&size=16");
  const { runs } = await firefox.evaluate((map) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([map], "row.map"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    return window.switchback.result();
  }, "type octile\nheight 1\nwidth 3\nmap\n...\n");
  assert.equal(runs[0].cost, 2);
});
