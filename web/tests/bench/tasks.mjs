// The main thread's longest task, from a change to a 1024 × 1024 scenario until its playback
// ends. The target is on processor time, so that other load on the machine does not count, nor
// the wait for a graphics card that is emulated.
import { isolate, launch, serve } from "../harness.mjs";
import { printTable, verdict } from "./report.mjs";

const SCENARIOS = {
  grid: "world=grid&preset=random&density=10&alg=dijkstra,bfs,astar,jps",
  terrain: "world=terrain&alg=dijkstra-time,astar,timestar",
  "terrain in 3D": "world=terrain&seed=2&alg=dijkstra-time&view=3d",
  "changing terrain": "world=terrain&seed=3&change=400&alg=astar",
  "guards, explained": "world=guards&preset=rooms&guards=2048&alg=dijkstra,astar,bidirectional&explain=1",
  "patrolling guards": "world=guards&preset=rooms&guards=2048&seed=2&patrol=600&alg=astar",
};

function noteFrames() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    window.lastFrame = Infinity;
    return request((now) => {
      window.lastFrame = performance.now();
      callback(now);
    });
  };
}

/** Plays a scenario through, then seeks to both ends and inspects a cell. */
async function watch(page, link) {
  await page.evaluate((fragment) => (location.hash = fragment), `${link}&size=1024`);
  const expanded = await page.evaluate(() => new Promise((done) => {
    // The result itself is left out: a page does not build it unless a script asks.
    const poll = setInterval(() => {
      const total = document.querySelector(".icon-pause") && document.getElementById("moment").textContent.match(/ of (.+)/);
      if (total) done(total[1], clearInterval(poll));
    }, 50);
  }));
  await page.waitForFunction(() => document.querySelector(".icon-play"), null, { polling: 100, timeout: 120_000 });
  await page.focus("#stage");
  // The cursor is put on the start, whose numbers are wanted once the search has begun.
  for (const key of ["Home", "ArrowLeft", ".", "End"]) {
    await page.keyboard.press(key);
    await page.waitForFunction(() => performance.now() - window.lastFrame > 200, null, { polling: 50 });
  }
  return expanded;
}

async function mainThreadTasks(browser, page, action) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const outcome = await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`));
  return { outcome, tasks: traceEvents.filter(({ name, pid, tid, tdur }) => name === "RunTask" && tdur && main.has(`${pid} ${tid}`)) };
}

export async function benchTasks() {
  const [server, browser] = [await serve(), await launch()];
  try {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await isolate(context);
    const page = await context.newPage();
    await page.addInitScript(noteFrames);
    await page.goto(`${server.address}#size=16&step=end`);
    await page.evaluate(() => window.switchback.result());
    await page.locator("#rate").selectOption("4");
    const rows = [];
    for (const [name, link] of Object.entries(SCENARIOS)) {
      const { outcome, tasks } = await mainThreadTasks(browser, page, () => watch(page, link));
      const longest = (clock) => tasks.reduce((most, task) => Math.max(most, task[clock]), 0) / 1000;
      rows.push({ name, expanded: outcome, tasks: tasks.length, processor: longest("tdur"), elapsed: longest("dur") });
    }
    printTable(`The main thread's longest task on 1024 × 1024 maps, in Chromium ${browser.version()}`, ["scenario", "expansions", "tasks", "processor ms", "elapsed ms"],
      rows.map((row) => [row.name, row.expanded, row.tasks, row.processor.toFixed(0), row.elapsed.toFixed(0)]));
    verdict("the longest task, ms of processor time", Math.max(...rows.map((row) => row.processor)), { atMost: 100 });
  } finally {
    await browser.close();
    server.close();
  }
}
