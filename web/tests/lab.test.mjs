import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gridFile, needsData, root } from "./harness.mjs";
import { usePlayground } from "./playground.mjs";

const open = usePlayground();
const MAP = "type octile\nheight 4\nwidth 6\nmap\n......\n..@@..\n..@...\n......\n";

const labCommand = (...args) => String(execFileSync(path.join(root, "dist/switchback"), ["lab", ...args], { maxBuffer: 2 ** 28 }));
const rowsOf = (csv) => csv.trim().split("\n").slice(1);
const untimed = (csv) => {
  const timings = csv.split("\n")[0].split(",").flatMap((name, i) => (name.endsWith("micros") ? [i] : []));
  return rowsOf(csv).map((row) => row.split(",").filter((_, i) => !timings.includes(i)).join());
};

// Each has a small form that is run to its end, and a long one that is cancelled.
for (const [name, small, long] of [
  ["suite", "queries=3&maps=caves:size=32,debris:size=16", "queries=20000&maps=caves:size=64"],
  ["timestar", "sizes=16,32&count=3", "sizes=16,32&count=5000"],
  ["guards", "queries=3&guards=0,8,16,32&maps=rooms:size=40", "queries=20000&guards=0,8&maps=rooms:size=40"],
  ["voxel", "queries=4&maps=mine:size=24", "queries=20000&maps=mine:size=24"],
  ["race", "maps=circuit", `maps=${Array.from({ length: 150 }, (_, seed) => `circuit:seed=${seed}`)}`],
]) {
  test(`${name} runs as on the command line, exports, and keeps its trials when cancelled`, async (t) => {
    const p = await open(t, `lab=${name}&${small}`);
    const csv = String((await p.download("Download trials")).data);
    assert.equal(csv, (await p.result()).csv);
    assert.deepEqual(untimed(csv), untimed(labCommand(await p.link(), "--csv")));

    const chart = await p.download(p.page.getByRole("button", { name: /^Download as SVG/ }).first());
    const parsed = await p.page.evaluate((text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.localName, String(chart.data));
    assert.deepEqual([parsed, path.extname(chart.name)], ["svg", ".svg"]);
    if (name !== "suite") assert(await p.page.locator("#claims [data-verdict]").count() >= 5);

    await p.page.evaluate((link) => (location.hash = link), `lab=${name}&${long}`);
    await p.see(/[1-9][\d,]* trials so far; about .* left/);
    await p.page.locator(".charts svg").first().waitFor();
    await p.press("Cancel");
    await p.see(/Stopped at \d+%/);
    const kept = Number((await p.page.locator("#lab-status").textContent()).match(/with ([\d,]+)/)[1].replaceAll(",", ""));
    assert(kept > 0 && rowsOf(String((await p.download("Download trials")).data)).length >= kept);
    await assert.rejects(p.result(), /cancelled/);
    await Promise.all(p.page.workers().map((worker) => new Promise((ended) => worker.once("close", ended))));
  });
}

test("a trial opens in the playground, and Back returns to the same results", async (t) => {
  const p = await open(t, "lab=timestar&sizes=16,32&count=3");
  const { csv } = await p.result();
  await p.page.locator(".charts svg a").last().click({ force: true });
  await p.page.waitForURL(/world=terrain/);
  const { runs } = await p.agreesWithCommandLine();
  assert(runs.every((run) => csv.includes(`,${run.cost},`)));
  assert(await p.page.locator("#stage").isVisible());
  await p.page.goBack();
  assert.equal((await p.result()).csv, csv);
});

test("dropped maps are run though one is bad, their names stay text, and their trials open", async (t) => {
  const p = await open(t, "lab=suite&queries=2&maps=empty:size=8");
  const name = "=1+1 <img src=x onerror=alert(1)>.map";
  await p.drop({ [name]: MAP, "broken.map": MAP.slice(0, -4) });
  const { csv } = await p.result();
  await p.see(/broken.map.*line 8/);
  assert.equal(await p.page.locator(".report img").count(), 0);
  assert(rowsOf(csv).filter((row) => row.includes(",'=1+1 <img")).length >= 8, csv);
  await p.page.locator(".charts svg a[href*=onerror]").last().dispatchEvent("click");
  await p.page.waitForURL(/data=/);
  await p.agreesWithCommandLine();
  await p.page.goBack();
  assert.equal((await p.result()).csv, csv);
});

test("published maps are checked against their costs", needsData, async (t) => {
  const p = await open(t, "lab=suite&queries=5&maps=arena&alg=astar,jps");
  await p.drop({ "den312d.map.scen": readFileSync(gridFile("den312d.map.scen"), "utf8"), "den312d.map": readFileSync(gridFile("den312d.map"), "utf8") });
  const [header, ...rows] = (await p.result()).csv.trim().split("\n").map((row) => row.split(","));
  assert.equal(rows.filter((row) => row[header.indexOf("published")] !== "" && row[header.indexOf("mismatch")] === "false").length, 20);
});

test("shards from the command line are charted together, and advice leads to auto", async (t) => {
  const link = "lab=guards&queries=10&guards=0,8,32,128&maps=rooms:size=40";
  const shards = Object.fromEntries([1, 2].map((part) => [`part${part}.csv`, labCommand(link, "--shard", `${part}/2`, "--csv")]));
  const p = await open(t, "size=16");
  await p.drop(shards);
  await p.see("160 trials from files");
  await p.page.getByRole("link", { name: "Try it as auto" }).click();
  await p.page.waitForURL(/alg=auto/);
  assert((await p.agreesWithCommandLine()).runs[0].chosen);
  await p.see("it chose");
});

test("a bad setting is named and changes nothing, and an outside map waits for consent", async (t) => {
  const p = await open(t, "lab=timestar&sizes=16&count=2");
  const link = await p.link();
  await p.page.locator("#lab-sizes").fill("8");
  await p.page.keyboard.press("Enter");
  await p.page.locator("#lab-sizes-problem", { hasText: '"8"' }).waitFor();
  assert.equal(await p.page.locator("#lab-sizes").inputValue(), "8");
  assert.equal(await p.link(), link);
  await p.page.evaluate(() => (location.hash = "lab=suite&maps=https://maps.test/a.map"));
  await p.press("Don’t fetch");
  assert.deepEqual(p.asked, []);
});
