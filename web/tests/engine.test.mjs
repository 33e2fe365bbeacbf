import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { createEngine } from "../../dist/site/switchback.mjs";
import { gridFile, native, needsData, root, site } from "./harness.mjs";
import { usePlayground } from "./playground.mjs";

const open = usePlayground();
const engine = await createEngine();
const golden = JSON.parse(readFileSync(path.join(root, "core/scenario/testdata/golden.json")));
const SMALL_MAP = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n";

const summarise = ({ runs }) => runs.map(({ cost, expanded, path }) =>
  ({ cost: cost ?? 0, expanded, path: createHash("sha256").update(JSON.stringify(path)).digest("hex").slice(0, 16) }));

test("golden links give the same result in the page, in the module and natively", async (t) => {
  const p = await open(t, "size=16");
  for (const { link, runs } of golden) {
    await p.page.evaluate((hash) => (location.hash = hash), link);
    const result = await p.result();
    assert.deepEqual(summarise(result), runs, link);
    assert.deepEqual(result, native("run", link), link);
    assert.deepEqual(result, await engine.run(link), link);
  }
});

test("solve gives what run does, for every golden link", async () => {
  for (const { link } of golden) {
    const map = await engine.openMap(link);
    for (const run of (await engine.run(link)).runs) {
      assert.deepEqual(await map.solve({ algorithm: [run.algorithm, run.options].filter(Boolean).join(":") }), run, link);
    }
    map.close();
  }
});

test("a search repeated with other endpoints gives what a fresh one does, whatever came between", async () => {
  const worlds = {
    "world=grid&preset=empty&size=40": ["astar", "jps", "jps-plus", "astar:h=2*dx", "theta:smooth"],
    "world=guards&preset=empty&size=40&guards=9&patrol=5": ["astar", "auto"],
    "world=terrain&size=40": ["timestar", "timestar-exact"],
  };
  for (const [link, algorithms] of Object.entries(worlds)) {
    const map = await engine.openMap(link);
    for (const algorithm of algorithms) {
      for (let i = 0; i < 5; i++) {
        const query = { from: [i, 3 * i], to: [39 - 9 * i, 30], algorithm };
        if (i === 2) await assert.rejects(map.solve({ ...query, to: [40, 0] }), /the goal 40,0 is outside/);
        if (i === 4) await map.measure(map.kind === "terrain" ? { climb: 0 } : { seed: 2 });
        assert.deepEqual(await map.solve(query), (await engine.run(`${link}&from=${query.from}&to=${query.to}&alg=${algorithm}`)).runs[0]);
      }
    }
    await assert.rejects(map.solve({ from: [0, 0], to: [1, 1], algorithm: "" }), /name at least one/);
    await assert.rejects(map.solve({ from: [0, 0], to: [1, 1], algorithm: "" }), /name at least one/);
    map.close();
  }
});

test("the module matches the command line on a real map", needsData, async () => {
  const file = gridFile("Berlin_0_256.map");
  const map = await engine.loadMap(readFileSync(file));
  assert.deepEqual(JSON.parse(JSON.stringify(map)), native("info", file));
  assert.deepEqual(await map.solve({ from: [248, 165], to: [10, 20], algorithm: "jps" }), native("solve", file, "--from", "248,165", "--to", "10,20", "--alg", "jps"));
  assert.equal((await map.solve({ alg: "jps" })).algorithm, "jps");
});

test("the module rejects bad input by its cause, and goes on working", async () => {
  const map = await engine.loadMap(SMALL_MAP);
  await assert.rejects(engine.loadMap(SMALL_MAP.slice(0, -3)), /line 6: row 1 has 3 cells/);
  await assert.rejects(engine.loadMap(42), TypeError);
  await assert.rejects(map.solve({ from: [3, 0], to: [0, 0] }), /the start 3,0 is on a blocked cell/);
  await assert.rejects(map.solve({ from: [0.5, 0], to: [0, 0] }), /from: "0.5,0" is not a point/);
  await assert.rejects(map.solve({ algorithm: "best" }), /"best" is not an algorithm/);
  await assert.rejects(map.solve({ goal: [1, 1] }), /goal: there is no such field/);
  await assert.rejects(engine.run("world=grid&map=https://maps.test/a.map"), /pass its content/);
  assert.equal((await engine.run("world=grid&moves=4&map=https://maps.test/a.map", { map: SMALL_MAP })).runs[0].cost, 3);
  assert.equal((await map.solve({ from: [0, 0], to: [4, 0] })).found, false);
  map.close();
  await assert.rejects(map.solve(), /closed/);
});

test("the module works in a browser, from inline bytes too", async (t) => {
  const p = await open(t, "size=16");
  const costs = await p.page.evaluate(async (text) => {
    const { createEngine } = await import("./switchback.mjs");
    const engines = [await createEngine(), await createEngine({ wasm: await (await fetch("switchback.wasm")).arrayBuffer() })];
    return Promise.all(engines.map(async (each) => (await (await each.loadMap(text)).solve({ from: [0, 0], to: [2, 0], algorithm: "jps" })).cost));
  }, SMALL_MAP);
  assert.deepEqual(costs, [2, 2]);
  await p.agreesWithCommandLine();
});

test("a Content-Security-Policy without eval gets a message, not a blank page", async (t) => {
  const prepare = (page, address) => page.route(address, (route) =>
    route.fulfill({ path: path.join(site, "index.html"), headers: { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" } }));
  const p = await open(t, "", { prepare, wait: false });
  await p.see("must allow 'unsafe-eval'");
});
