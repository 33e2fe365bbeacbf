import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gridFile } from "../harness.mjs";

const ROUNDS = 3;
const TURN_MS = 700;

/** Returns at most count of a published map's queries, evenly spaced. */
export function readQueries(name, count) {
  const rows = readFileSync(gridFile(`${name}.map.scen`), "utf8").trim().split("\n").slice(1).map((row) => row.split("\t").map(Number));
  const stride = Math.ceil(rows.length / count);
  return rows.filter((_, id) => id % stride === 0).map((row) => ({ from: row.slice(4, 6), to: row.slice(6, 8), cost: row[8] }));
}

/** Returns the mean ms of a query. Each cost is checked. */
export async function timePass(queries, solve) {
  let total = 0;
  for (const query of queries) {
    const { ms, cost } = await solve(query);
    assert(Math.abs(cost - query.cost) <= 1e-5 * query.cost, `from ${query.from} to ${query.to}: ${cost} is not ${query.cost}`);
    total += ms;
  }
  return total / queries.length;
}

/**
 * Returns each solver's best pass. They take turns, so that a machine whose speed drifts
 * treats them alike, and the first turn also warms them up.
 */
export async function race(queries, solvers) {
  const best = solvers.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, solve] of solvers.entries()) {
      for (const start = performance.now(); performance.now() - start < TURN_MS;) best[i] = Math.min(best[i], await timePass(queries, solve));
    }
  }
  return best;
}

/** Ours is the whole public call, from the query object to the path as arrays. */
export const ourSolver = (algorithm, map) => async ({ from, to }) => {
  const start = performance.now();
  const { cost } = await map.solve({ from, to, algorithm });
  return { ms: performance.now() - start, cost };
};
