// The main thread's work per frame, while the same search plays on a small and a large map.
import { isolate, launch, serve } from "../harness.mjs";
import { printTable, verdict } from "./report.mjs";

function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    window.frameTimes.push(performance.now() - start);
  });
}

async function play(context, address, size, to) {
  const page = await context.newPage();
  await page.addInitScript(timeFrames);
  await page.goto(`${address}#world=grid&preset=empty&size=${size}&from=0,0&to=${to},${to}&alg=dijkstra`);
  const { runs } = await page.evaluate(() => window.switchback.result());
  await page.waitForTimeout(600);
  await page.evaluate(() => window.frameTimes.splice(0));
  await page.waitForTimeout(3000);
  const times = (await page.evaluate(() => window.frameTimes)).sort((a, b) => a - b);
  await page.close();
  return { size, expanded: runs[0].expanded, frames: times.length, median: times[times.length >> 1], worst: times.at(-1) };
}

export async function benchFrames() {
  const [server, browser] = [await serve(), await launch()];
  try {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    await isolate(context);
    const plays = [];
    for (const [size, to] of [[128, 80], [1024, 80], [1024, 1023]]) plays.push(await play(context, server.address, size, to));
    printTable(`Animation in Chromium ${browser.version()}: ms of script per frame`, ["map", "expansions", "frames", "median", "worst"],
      plays.map((p) => [`${p.size} × ${p.size}`, p.expanded, p.frames, p.median.toFixed(1), p.worst.toFixed(1)]));
    verdict("frame cost of the same search on 64 times the cells", plays[1].median / plays[0].median, { atMost: 2 });
  } finally {
    await browser.close();
    server.close();
  }
}
