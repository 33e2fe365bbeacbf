import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOURS, near, usePlayground } from "./playground.mjs";

const open = usePlayground();
const moving = { reducedMotion: "no-preference" };

test("the page opens on a comparison that is already playing, and can be skipped", async (t) => {
  const p = await open(t, "", moving);
  await p.page.waitForFunction(() => document.getElementById("scrubber").value > 0.02);
  const { runs } = await p.agreesWithCommandLine();
  assert(runs[0].cost > runs[1].cost && runs[1].cost > runs[2].cost);
  await p.press("Pause");
  await p.frames();
  const paused = await p.page.locator("#moment").textContent();
  await p.frames(10);
  assert.equal(await p.page.locator("#moment").textContent(), paused);
  await p.press("Skip to the end");
  await p.see(`Travelling for ${runs[0].cost.toFixed(2)} ms`);
  assert.deepEqual(p.asked, []);
});

test("with reduced motion the result appears without playing", async (t) => {
  const p = await open(t, "size=32");
  await p.frames();
  assert.equal(await p.page.locator("#scrubber").inputValue(), "1");
});

test("stepping and scrubbing go both ways, pixel for pixel", async (t) => {
  const p = await open(t, "world=grid&preset=empty&size=40x30&from=3,15&to=36,15&alg=astar:heuristic=zero");
  const [cell, box] = [await p.cells(40, 30), await p.box()];
  const seen = (picture, x, y) => !near(picture.at(cell(x, y)), COLOURS.ground, 4);

  await p.press("Back to the beginning");
  const blank = await p.picture();
  assert(!seen(blank, 4, 14));
  await p.press("Step forward");
  await p.see("Expansion 1 of");
  assert(seen(await p.picture(), 4, 14));
  await p.press("Step back");
  assert(!seen(await p.picture(), 4, 14));

  await p.scrub(0.15);
  const early = await p.picture();
  assert(seen(early, 8, 12) && !seen(early, 28, 12));
  await p.scrub(0.45);
  assert(seen(await p.picture(), 28, 12));
  await p.scrub(0.15);
  const again = await p.picture();
  for (const colour of [COLOURS.ground, early.at(cell(8, 12))]) assert.deepEqual(again.find(colour, box), early.find(colour, box));
});

test("side by side, each run has its own pane", async (t) => {
  const p = await open(t, "world=grid&preset=empty&size=20x40&from=3,3&to=16,36&alg=astar,jps");
  await p.press("Side by side");
  const [picture, box] = [await p.picture(), await p.box()];
  const sides = (colour) => [...new Set(picture.find(colour, box).map(({ x }) => x < box.x + box.width / 2))];
  assert.deepEqual([sides(COLOURS.astar), sides(COLOURS.blue)], [[true], [false]]);
});

test("the quicker agent is ahead on the map", async (t) => {
  // A* crosses the slow band, and Exact Time* goes round its end.
  const p = await open(t, "size=32&from=2,10&to=29,10&alg=astar,timestar-exact&edits=lower@15:32:16,16;speed@3:32:16,16;speed@0.5:6:16,0:16,10");
  const box = await p.box();
  await p.scrub(0.7);
  const picture = await p.picture();
  const front = (colour) => Math.max(...picture.find(colour, box).filter(({ x, y }) =>
    [[4, 4], [-4, -4], [4, -4], [-4, 4]].every(([dx, dy]) => near(picture.at({ x: x + dx, y: y + dy }), colour))).map(({ x }) => x));
  assert(front(COLOURS.blue) > front(COLOURS.astar) + 40, `${front(COLOURS.blue)} is not ahead of ${front(COLOURS.astar)}`);
});

test("a frame of a 1024 × 1024 search uploads only the tiles that changed", async (t) => {
  const prepare = (page) => page.addInitScript(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    window.uploaded = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
      window.uploaded += image.width * image.height;
      put.call(this, image, ...rest);
    };
  });
  const p = await open(t, "world=grid&preset=empty&size=1024&alg=dijkstra", { prepare });
  await p.scrub(0.2);
  await p.frames(15);
  const uploadedBy = async (action) => {
    await p.page.evaluate(() => (window.uploaded = 0));
    await action();
    await p.frames();
    return p.page.evaluate(() => window.uploaded);
  };
  const step = await uploadedBy(() => p.press("Step forward"));
  assert(step > 0 && step <= 4 * 32 * 32, `one step uploaded ${step} pixels`);
  assert.equal(await uploadedBy(() => p.press("Zoom in")), 0);
});

test("a search that would take minutes leaves the page live, and can be cancelled", async (t) => {
  const p = await open(t, "size=1024&change=1&alg=dijkstra-time", { wait: false });
  await p.see("Travelling with Dijkstra-Time");
  await p.page.mouse.move(...Object.values((await p.cells(1024))(512, 512)));
  await p.see(/Cell 51\d,51\d: level/);
  await p.press("Cancel");
  await p.see("The search was stopped.");
  await assert.rejects(p.result(), /cancelled/);
  await p.page.getByLabel("Size").selectOption("16");
  await p.agreesWithCommandLine();
});

const BLOCKS = "seed=12&size=24&from=2,21&to=21,2&alg=timestar-exact";

test("the block landscape draws, orbits, and shows the search", async (t) => {
  const p = await open(t, BLOCKS);
  const box = await p.box();
  const solid = () => p.page.evaluate(() => {
    const source = document.querySelector("canvas.blocks");
    const copy = new OffscreenCanvas(source.width, source.height).getContext("2d");
    copy.drawImage(source, 0, 0);
    const { data } = copy.getImageData(0, 0, source.width, source.height);
    let covered = 0, red = 0;
    for (let i = 0; i < data.length; i += 4) [covered, red] = [covered + data[i + 3] / 255, red + data[i]];
    return { share: covered / (source.width * source.height), red };
  });
  await p.press("3D");
  await p.frames(8);
  const first = await solid();
  assert(first.share > 0.2 && first.share < 0.7, `blocks cover ${first.share} of the stage`);
  await p.press("Back to the beginning");
  await p.frames();
  const unsearched = await solid();
  assert(unsearched.share === first.share && unsearched.red > first.red);
  await p.drag({ x: box.x + 30, y: box.y + 30 }, { x: box.x + 130, y: box.y + 90 });
  await p.frames();
  assert.notEqual((await solid()).share, first.share);
  assert.match(await p.link(), /view=3d/);
});

test("without WebGL2, a 3D link shows the 2D map", async (t) => {
  const prepare = (page) => page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  const p = await open(t, `${BLOCKS}&view=3d`, { prepare });
  await p.see("3D needs WebGL2");
  const { runs: [{ path }] } = await p.result();
  assert(near((await p.picture()).at((await p.cells(24))(...path[8])), COLOURS.blue));
});
