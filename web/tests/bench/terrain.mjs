// Exact Time* beside Dijkstra-Time, on random queries.
import assert from "node:assert/strict";
import { printTable, verdict } from "./report.mjs";

const SIZE = 512;
const QUERIES = 40;

export async function benchTerrain(engine) {
  let state = 1;
  const coordinate = () => (state = (state * 48271) % 2147483647) % SIZE;
  const rows = [];
  let worst = 0;
  for (const preset of ["hills", "paper"]) {
    const map = await engine.openMap(`world=terrain&preset=${preset}&size=${SIZE}`);
    const blind = { expanded: 0, ms: 0 }, exact = { expanded: 0, ms: 0 };
    let preparation;
    for (let i = -2; i < QUERIES; i++) { // the first two warm up
      const query = { from: [coordinate(), coordinate()], to: [coordinate(), coordinate()], timings: true };
      const runs = [await map.solve({ ...query, algorithm: "dijkstra-time" }), await map.solve({ ...query, algorithm: "timestar-exact" })];
      assert.equal(runs[1].cost, runs[0].cost);
      preparation = runs[1].timings;
      (i < 0 ? [] : [blind, exact]).forEach((total, which) => {
        total.expanded += runs[which].expanded;
        total.ms += runs[which].timings.searchMs;
      });
    }
    const share = exact.expanded / blind.expanded;
    worst = Math.max(worst, share);
    rows.push([preset, share.toFixed(3), (blind.ms / QUERIES).toFixed(1), (exact.ms / QUERIES).toFixed(1),
      Math.round(preparation.preparationMs), preparation.preparationBytes / 2 ** 20]);
    map.close();
  }
  printTable(`Terrain at ${SIZE} × ${SIZE}: ${QUERIES} random queries`,
    ["preset", "share of expansions", "dijkstra-time ms", "timestar-exact ms", "preparation ms", "MiB"], rows);
  verdict("timestar-exact, share of Dijkstra-Time's expansions", worst, { atMost: 0.2 });
}
