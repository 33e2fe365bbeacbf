import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createEngine } from "../../dist/site/switchback.mjs";
import { dataFolder, native, needsData, root, scratch } from "./harness.mjs";
import { COLOURS, near, usePlayground } from "./playground.mjs";

const open = usePlayground();
const ALARM = [208, 32, 26];
const lapTimes = ({ runs }) => runs.map((run) => run.lap_seconds);

/** Writes an 800 × 500 image of a grey oval on green, with a smaller blue one inside it. */
function ovals(t) {
  const image = new PNG({ width: 800, height: 500 });
  for (let i = 0; i < 800 * 500; i++) {
    const [x, y] = [i % 800, Math.floor(i / 800)];
    const fromAxis = Math.hypot(Math.max(0, Math.abs(x - 400) - 150), y - 250);
    const colour = Math.abs(fromAxis - 200) < 24 ? [90, 90, 90] : Math.abs(fromAxis - 100) < 22 ? [40, 80, 200] : [60, 160, 70];
    image.data.set([...colour, 255], 4 * i);
  }
  const file = path.join(scratch(t), "ovals.png");
  writeFileSync(file, PNG.sync.write(image));
  return file;
}

test("an image is raced, an obstacle is dropped during the lap, and the link and the command line agree", async (t) => {
  const [p, file] = [await open(t, "world=race"), ovals(t)];
  await p.page.locator("#picker").setInputFiles(file);
  await p.result();
  await p.press("Pick the road’s colour");
  await p.see("Click on the road in the image.");
  const pixel = await p.cells(800, 500);
  assert(near((await p.picture()).at(pixel(400, 150)), [40, 80, 200]));
  await p.drag(pixel(400, 50));
  const clear = await p.agreesWithCommandLine();
  assert(clear.runs.length === 5 && clear.runs.every((run) => run.finished && run.distance > 1600), JSON.stringify(clear.runs));

  await p.scrub(0.25);
  await p.frames();
  const frame = (await p.page.locator("#moment").textContent()).match(/frame (\d+)/)[1];
  const farSide = clear.start[1] < 250 ? 438 : 62;
  await p.drag(pixel(400, farSide));
  const raced = await p.agreesWithCommandLine();
  const link = await p.link();
  assert.match(link, new RegExp(`edits=obstacle@${frame}:6:`));
  await p.see(`frame ${frame}`);
  const hits = Object.fromEntries(raced.runs.map((run) => [run.driver, run.collisions]));
  assert(hits["line-of-sight"] === 1 && hits.hybrid === 0, JSON.stringify(hits));
  assert.notDeepEqual(lapTimes(raced), lapTimes(clear));

  const box = await p.box();
  assert.equal((await p.picture()).find(ALARM, box).length, 0);
  await p.press("Skip to the end");
  assert((await p.picture()).find(ALARM, box).length > 10);

  const fields = new URLSearchParams(link);
  assert.deepEqual(lapTimes(native("race", file, "--pick", fields.get("pick"), "--edits", fields.get("edits"))), lapTimes(raced));
  assert.deepEqual(await (await open(t, link)).result(), raced);
});

test("golden races give the same result in the page, in the module and natively", async (t) => {
  const [p, engine] = [await open(t, "world=race"), await createEngine()];
  for (const { link, runs } of JSON.parse(readFileSync(path.join(root, "core/scenario/testdata/golden-races.json")))) {
    await p.page.evaluate((hash) => (location.hash = hash), link);
    const result = await p.result();
    assert.deepEqual(result.runs.map((run) => run.frames), runs.map((run) => run.frames), link);
    assert.deepEqual(result, native("run", link), link);
    assert.deepEqual(result, await engine.run(link), link);
  }
});

test("a track is drawn by hand, a crossing is ringed, and the start line moves", async (t) => {
  const p = await open(t, "world=race&alg=line-of-sight");
  const [pixel, first] = [await p.cells(1280, 782), await p.link()];
  const loop = (turns) => Array.from({ length: 41 }, (_, i) => pixel(640 + 450 * Math.cos(i * Math.PI / 20), 390 + 250 * Math.sin(turns * i * Math.PI / 20)));
  await p.press("Draw");
  await p.drag(...loop(2));
  await p.see(/crosses itself at 6\d\d,3\d\d/);
  const ring = (await p.picture()).find(ALARM, await p.box());
  assert(ring.length > 100 && ring.every(({ x, y }) => Math.hypot(x - pixel(640, 390).x, y - pixel(640, 390).y) < 45));
  assert.equal(await p.link(), first);

  await p.drag(...loop(1));
  assert((await p.agreesWithCommandLine()).runs[0].finished);
  assert.match(await p.link(), /curve=/);
  await p.press("Start");
  await p.drag(pixel(1090, 390));
  const { start } = await p.agreesWithCommandLine();
  assert(Math.hypot(start[0] - 1090, start[1] - 390) < 15, `${start}`);
});

test("the gallery has the published circuits, says how they were widened, and shows where Suzuka crosses", needsData, async (t) => {
  const p = await open(t, "world=race");
  await p.press("Maps");
  await p.page.getByRole("button", { name: /^monza Circuits/ }).click();
  await p.agreesWithCommandLine("--maps", path.join(dataFolder, "tracks"));
  assert.match(await p.page.locator("#world .hint").textContent(), /40 px/);
  await p.press("Maps");
  await p.page.getByRole("button", { name: /^suzuka/ }).click();
  await p.see("crosses itself at");
  assert((await p.picture()).find(ALARM, await p.box()).length > 100);
  await p.press("Dismiss");
  assert.equal((await p.picture()).find(ALARM, await p.box()).length, 0);
  assert.match(await p.link(), /map=monza/);
});

test("layers can be hidden, and the arrow keys drive a car", async (t) => {
  const p = await open(t, "world=race&alg=hybrid&layout=side");
  const box = await p.box();
  const inked = async () => (await p.picture()).find(COLOURS.blue, box).length;
  const all = await inked();
  await p.page.locator("#trails").uncheck();
  const withoutTrails = await inked();
  await p.page.locator("#waypoints").uncheck();
  assert(all > withoutTrails + 200 && withoutTrails > await inked() + 100);
  assert.match(await p.link(), /trails=0&waypoints=0/);

  const before = await p.result();
  await p.page.locator("#rate").selectOption("4");
  await p.press("Drive a car");
  await p.see(/frame \d+/);
  const waiting = await p.picture();
  await p.page.keyboard.down("ArrowUp");
  await p.page.waitForFunction((since) => Number(document.getElementById("moment").textContent.split(" ")[0]) > since + 2,
    parseFloat(await p.page.locator("#moment").textContent()));
  await p.page.keyboard.up("ArrowUp");
  // The camera follows the car, so the road has moved under it.
  assert.notDeepEqual((await p.picture()).find(COLOURS.ground, box).slice(0, 500), waiting.find(COLOURS.ground, box).slice(0, 500));
  await p.see("You");
  await p.press("Stop driving");
  assert.deepEqual(await p.result(), before);
});
