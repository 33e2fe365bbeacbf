// The shipped WebAssembly beside PathFinding.js, on the same published queries.
import { readFileSync } from "node:fs";
import PF from "pathfinding";
import { gridFile } from "../harness.mjs";
import { geometricMean, printTable, verdict } from "./report.mjs";
import { ourSolver, race, readQueries } from "./timing.mjs";

export const MAPS = ["den520d", "brc202d", "Berlin_0_256", "16room_000", "random512-10-0"];
const QUERIES_PER_MAP = 100;

const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
const CONTESTS = [
  { algorithm: "astar", finder: new PF.AStarFinder(options), target: 7 },
  { algorithm: "jps", finder: new PF.JumpPointFinder(options), target: 20 },
];

/** The peer needs a fresh grid for each query, which is not counted. */
const peerSolver = (finder, grid) => ({ from, to }) => {
  const copy = grid.clone();
  const start = performance.now();
  const path = finder.findPath(...from, ...to, copy);
  return { ms: performance.now() - start, cost: PF.Util.pathLength(path) };
};

export async function benchPeers(engine) {
  const rows = [];
  const ratios = CONTESTS.map(() => []);
  for (const name of MAPS) {
    const text = readFileSync(gridFile(`${name}.map`), "utf8");
    const map = await engine.loadMap(text);
    const grid = new PF.Grid(text.trim().split(/\r?\n/).slice(4).map((row) => [...row].map((tile) => (".GS".includes(tile) ? 0 : 1))));
    const queries = readQueries(name, QUERIES_PER_MAP);
    const row = [name, queries.length];
    for (const [i, { algorithm, finder }] of CONTESTS.entries()) {
      const [ours, peer] = await race(queries, [ourSolver(algorithm, map), peerSolver(finder, grid)]);
      ratios[i].push(peer / ours);
      row.push(Math.round(1000 * peer), Math.round(1000 * ours), `${(peer / ours).toFixed(1)}×`);
    }
    rows.push(row);
    map.close();
  }
  printTable("Grids: mean µs per query", ["map", "queries", "peer A*", "astar", "ratio", "peer JPS", "jps", "ratio"], rows);
  CONTESTS.forEach(({ algorithm, target }, i) => verdict(`${algorithm}, times as fast (geometric mean)`, geometricMean(ratios[i]), { atLeast: target }));
}
