// Searches and journeys that are too long: how they show their progress, and how they stop.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { root } from "./harness.mjs";
import { usePlayground } from "./playground.mjs";

const open = usePlayground();

test("a search without end stops, and is not called no path", async (t) => {
  const link = "world=grid&preset=empty&size=40&alg=iddfs,jps";
  const command = new Promise((resolve) => {
    execFile(path.join(root, "dist/switchback"), ["run", link], (error, stdout, stderr) => resolve({ status: error?.code, stdout, stderr }));
  });
  const p = await open(t, link);
  await p.see(/It stopped at its budget of 2 million expansions/);
  assert(await p.page.locator("#no-path").isHidden());
  const { runs } = await p.result();
  assert.deepEqual(runs.map((run) => [run.found, run.out_of_work]), [[false, true], [true, undefined]]);

  const { status, stdout, stderr } = await command;
  assert.equal(status, 1);
  assert.match(stdout, new RegExp(`stopped +${runs[0].expanded}`));
  assert(stderr.includes(runs[0].caveat), stderr);
});

// Natively only: in the page it would take half a minute to show the same.
test("a search that reopens without end stops too", () => {
  const link = "world=grid&preset=maze&size=640&corridor=64&alg=astar:h=(x%2By*3)%257*1000%2B(x*y)%255*99:reopen,jps";
  const { status, stdout } = spawnSync(path.join(root, "dist/switchback"), ["run", link, "--json"]);
  const { runs } = JSON.parse(stdout);
  assert.equal(status, 1);
  assert.deepEqual(runs.map((run) => [run.found, run.out_of_work]), [[false, true], [true, undefined]]);
  assert.match(runs[0].caveat, /stopped at its budget of 38\.3 million expansions/);
});

test("a journey shows its algorithm, its steps, its plans and a bar that moves", async (t) => {
  const p = await open(t, "world=terrain&size=512&change=1&alg=dijkstra-time", { wait: false });
  await p.see(/Travelling with Dijkstra-Time: \d+ steps travelled, \d+ plans made/);
  const bar = p.page.locator("#progress progress");
  const share = await bar.evaluate((element) => element.position);
  assert(share >= 0 && share < 1, `the bar is at ${share}`);
  await p.page.waitForFunction((before) => document.querySelector("#progress progress").position > before, share);
});
