// The Lab in Chromium, on one worker and on two. $LAB names another experiment, such as
// "lab=timestar&preset=full", and $LAB_CSV a file for the trials of the one worker.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { launch, serve } from "../harness.mjs";
import { printTable, verdict } from "./report.mjs";

const LINK = process.env.LAB ?? "lab=timestar&preset=full&count=6";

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
    const [two, one] = [await run(browser, server.address, 2), await run(browser, server.address, 1)];
    assert.deepEqual(two.trials, one.trials);
    printTable(`The Lab: ${LINK}`, ["workers", "trials", "seconds"], [one, two].map(({ trials, seconds }, i) => [i + 1, trials.length, seconds.toFixed(1)]));
    verdict("two workers, times as fast", one.seconds / two.seconds, { atLeast: 1.6 });
    if (process.env.LAB_CSV) writeFileSync(process.env.LAB_CSV, one.csv);
  } finally {
    await browser.close();
    server.close();
  }
}
