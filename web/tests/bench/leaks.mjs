// What the page and its worker hold over 500 changes of scenario across the worlds.
import { isolate, launch, serve } from "../harness.mjs";
import { holdings, HOLDINGS_ARGUMENTS, watchHoldings } from "./holdings.mjs";
import { printTable, verdict } from "./report.mjs";

const [CHANGES, EVERY] = [500, 100];
// Each is shown with two seeds in a row, so that a WebGL context is reused as well as replaced.
const LINKS = [
  "world=terrain&size=64", "world=grid&size=64&explain=1", "world=guards&size=64&guards=16", "world=terrain&size=24&view=3d", "world=race&alg=feelers",
  "world=grid&preset=rooms&size=48&layout=side&alg=astar:h=dx,jps", "world=terrain&size=32&change=8", "world=guards&size=32&guards=8&patrol=4",
  "world=voxel&size=16&view=slice", "world=voxel&size=16",
];

async function change(links) {
  for (const link of links) {
    location.hash = link;
    await window.switchback.result();
    await new Promise(requestAnimationFrame);
  }
}

export async function benchLeaks() {
  const [server, browser] = [await serve(), await launch(...HOLDINGS_ARGUMENTS)];
  try {
    const context = await browser.newContext({ viewport: { width: 1120, height: 480 }, reducedMotion: "reduce", serviceWorkers: "block" });
    await isolate(context);
    const page = await context.newPage();
    await watchHoldings(page);
    await page.goto(server.address);
    const samples = [];
    for (let done = 0; done < CHANGES; done += EVERY) {
      await page.evaluate(change, Array.from({ length: EVERY }, (_, i) => `${LINKS[(i >> 1) % LINKS.length]}&seed=${done + i}`));
      samples.push(await holdings(page));
    }
    const kinds = Object.keys(samples[0]);
    printTable(`What is held, in Chromium ${browser.version()}`, ["after changes", ...samples.map((_, i) => EVERY * (i + 1))],
      kinds.map((kind) => [kind, ...samples.map((sample) => sample[kind].toFixed(kind.endsWith("MB") ? 1 : 0))]));
    // Undo keeps 200 scenarios, so the first 200 changes may add something.
    const peak = (kind, some) => Math.max(1, ...some.map((sample) => sample[kind]));
    verdict("the most that any grew after change 200, as a ratio", Math.max(...kinds.map((kind) => peak(kind, samples) / peak(kind, samples.slice(0, 2)))), { atMost: 1.25 });
  } finally {
    await browser.close();
    server.close();
  }
}
