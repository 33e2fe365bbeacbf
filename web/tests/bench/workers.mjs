// The Lab in Chromium, on one worker and on two. $LAB names another experiment, such as
// "lab=timestar&preset=full", and $LAB_CSV a file for the trials of the one worker.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { launch, serve } from "../harness.mjs";
import { printTable, verdict } from "./report.mjs";

const LINK = process.env.LAB ?? "lab=timestar&preset=full&count=6";
/** A short run is at the mercy of other load, so the sides take turns and each one's best counts. */
const ROUNDS = process.env.LAB ? 1 : 3;

/** Leaves out the last columns of figures, which are timings. */
function withoutTimings(csv) {
  const [header, ...rows] = csv.trim().split("\n").map((row) => row.split(","));
  const timed = header.findIndex((name) => name === "micros");
  return rows.map((row) => row.slice(0, timed).join());
}

async function run(browser, address, workers) {
  const page = await browser.newPage();
  await page.addInitScript((cores) => Object.defineProperty(navigator, "hardwareConcurrency", { value: cores }), workers);
  await page.goto(`${address}#lab=timestar&count=4`); // until the code is compiled well
  await page.evaluate(() => window.switchback.result());
  const start = performance.now();
  const { csv } = await page.evaluate((link) => {
    location.hash = link;
    return window.switchback.result();
  }, LINK);
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return { seconds, csv, trials: withoutTimings(csv) };
}

export async function benchWorkers() {
  const [server, browser] = await Promise.all([serve(), launch()]);
  try {
    const [one, two] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      two.push(await run(browser, server.address, 2));
      one.push(await run(browser, server.address, 1));
    }
    for (const { trials } of [...one, ...two]) assert.deepEqual(trials, one[0].trials);
    printTable(`The Lab: ${LINK}`, ["workers", "trials", "seconds"],
      [one, two].map((runs, i) => [i + 1, runs[0].trials.length, runs.map(({ seconds }) => seconds.toFixed(1)).join(", ")]));
    const best = (runs) => Math.min(...runs.map(({ seconds }) => seconds));
    verdict("two workers, times as fast", best(one) / best(two), { atLeast: 1.6 });
    if (process.env.LAB_CSV) writeFileSync(process.env.LAB_CSV, one[0].csv);
  } finally {
    await browser.close();
    server.close();
  }
}
