import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gridFile } from "../harness.mjs";

// Both sides of a comparison need time for the optimising compiler.
const WARM_UP_MS = 1500;

/** Returns at most count of a published map's queries, evenly spaced. */
export function readQueries(name, count) {
  const rows = readFileSync(gridFile(`${name}.map.scen`), "utf8").trim().split("\n").slice(1).map((row) => row.split("\t").map(Number));
  const stride = Math.ceil(rows.length / count);
  return rows.filter((_, id) => id % stride === 0).map((row) => ({ from: row.slice(4, 6), to: row.slice(6, 8), cost: row[8] }));
}

/** Returns the mean ms of a query in the better of two passes, after a warm-up. Each cost is checked. */
export async function timeQueries(queries, solve) {
  const pass = async (list) => {
    let total = 0;
    for (const query of list) {
      const { ms, cost } = await solve(query);
      assert(Math.abs(cost - query.cost) <= 1e-5 * query.cost, `from ${query.from} to ${query.to}: ${cost} is not ${query.cost}`);
      total += ms;
    }
    return total / list.length;
  };
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) await pass(queries.filter((_, i) => i % 4 === 0));
  return Math.min(await pass(queries), await pass(queries));
}

/** Ours is the whole public call, from the query object to the path as arrays. */
export const ourSolver = (algorithm, map) => async ({ from, to }) => {
  const start = performance.now();
  const { cost } = await map.solve({ from, to, algorithm });
  return { ms: performance.now() - start, cost };
};
