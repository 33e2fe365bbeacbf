// The shipped WebAssembly beside PathFinding.js, on the same published queries.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import PF from "pathfinding";
import { gridFile } from "../harness.mjs";
import { geometricMean, printTable, verdict } from "./report.mjs";

const MAPS = ["den520d", "brc202d", "Berlin_0_256", "16room_000", "random512-10-0"];
const QUERIES_PER_MAP = 100;
// Both sides need time for the optimising compiler.
const WARM_UP_MS = 1500;

const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
const CONTESTS = [
  { algorithm: "astar", finder: new PF.AStarFinder(options), target: 7 },
  { algorithm: "jps", finder: new PF.JumpPointFinder(options), target: 20 },
];

function readQueries(name) {
  const rows = readFileSync(gridFile(`${name}.map.scen`), "utf8").trim().split("\n").slice(1).map((row) => row.split("\t").map(Number));
  const stride = Math.ceil(rows.length / QUERIES_PER_MAP);
  return rows.filter((_, id) => id % stride === 0).map((row) => ({ from: row.slice(4, 6), to: row.slice(6, 8), cost: row[8] }));
}

/** Returns the mean ms of a query in the best of three passes, after a warm-up. Each cost is checked. */
async function time(queries, solve) {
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
  return Math.min(await pass(queries), await pass(queries), await pass(queries));
}

/** The peer needs a fresh grid for each query, which is not counted. */
const peerSolver = (finder, grid) => ({ from, to }) => {
  const copy = grid.clone();
  const start = performance.now();
  const path = finder.findPath(...from, ...to, copy);
  return { ms: performance.now() - start, cost: PF.Util.pathLength(path) };
};

/** Ours is the whole public call, from the query object to the path as arrays. */
const ourSolver = (algorithm, map) => async ({ from, to }) => {
  const start = performance.now();
  const { cost } = await map.solve({ from, to, algorithm });
  return { ms: performance.now() - start, cost };
};

export async function benchPeers(engine) {
  const rows = [];
  const ratios = CONTESTS.map(() => []);
  for (const name of MAPS) {
    const text = readFileSync(gridFile(`${name}.map`), "utf8");
    const map = await engine.loadMap(text);
    const grid = new PF.Grid(text.trim().split(/\r?\n/).slice(4).map((row) => [...row].map((tile) => (".GS".includes(tile) ? 0 : 1))));
    const queries = readQueries(name);
    const row = [name, queries.length];
    for (const [i, { algorithm, finder }] of CONTESTS.entries()) {
      const ours = await time(queries, ourSolver(algorithm, map));
      const peer = await time(queries, peerSolver(finder, grid));
      ratios[i].push(peer / ours);
      row.push(Math.round(1000 * peer), Math.round(1000 * ours), `${(peer / ours).toFixed(1)}×`);
    }
    rows.push(row);
    map.close();
  }
  printTable("Grids: mean µs per query", ["map", "queries", "peer A*", "astar", "ratio", "peer JPS", "jps", "ratio"], rows);
  CONTESTS.forEach(({ algorithm, target }, i) => verdict(`${algorithm}, times as fast (geometric mean)`, geometricMean(ratios[i]), { atLeast: target }));
}
