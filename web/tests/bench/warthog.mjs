// The shipped WebAssembly beside Warthog's native build, on the same queries. $WARTHOG is the
// folder that holds its programs, warthog and warthog-jps.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gridFile } from "../harness.mjs";
import { exportGuardsMaps } from "./guards.mjs";
import { MAPS } from "./peers.mjs";
import { geometricMean, printTable, verdict } from "./report.mjs";
import { checkCost, ourSolver, racePasses, readQueries, timePass } from "./timing.mjs";

const QUERIES = 100, WEIGHTED_QUERIES = 25;
const GUARD_COUNTS = [0, 256, 2048];
/** Its first pass in a process pays for memory, as ours does, so each process makes several. */
const PASSES = 3;

const allMatch = (queries, costs) => queries.forEach((query, i) => checkCost(query, costs[i]));

/** With weights, version 0.5 prints the cost of its first arrival at the goal, which may not be its best. */
function noneCheaper(queries, costs) {
  const shares = queries.map(({ cost }, i) => costs[i] / cost);
  assert(Math.abs(Math.min(...shares) - 1) <= 1e-5, `Warthog's costs are not those of the same map: ${shares}`);
}

/** Returns a pass for racePasses(): the mean ms of a query by Warthog's own clock, which times the search alone. */
function warthogPass(folder, program, flags, mapFile, { width, height }, queries, check = allMatch) {
  const rows = queries.map(({ from, to, cost }) => [0, "map", width, height, ...from, ...to, cost].join("\t"));
  const scenario = path.join(folder, "queries.scen");
  return () => {
    writeFileSync(scenario, `version 1\n${`${rows.join("\n")}\n`.repeat(PASSES)}`);
    const output = execFileSync(path.join(process.env.WARTHOG, program), [...flags, "--scen", scenario, "--map", mapFile], { encoding: "utf8", stdio: "pipe" });
    const [header, ...results] = output.trim().split("\n").map((row) => row.split("\t"));
    const nanos = new Array(PASSES).fill(0);
    check(queries, results.slice(0, queries.length).map((row) => Number(row[header.indexOf("pcost")])));
    for (let i = 0; i < PASSES * queries.length; i++) {
      nanos[Math.floor(i / queries.length)] += Number(results[i][header.indexOf("nanos")]);
    }
    return Math.min(...nanos) / queries.length / 1e6;
  };
}

const ourPass = (algorithm, map, queries) => () => timePass(queries, ourSolver(algorithm, map));
const micros = (ms) => Math.round(1000 * ms);

async function benchGrids(engine, folder) {
  const rows = [], ratios = { astar: [], jps: [], "jps-plus": [] };
  for (const name of MAPS) {
    const file = gridFile(`${name}.map`);
    const [map, queries] = [await engine.loadMap(readFileSync(file)), readQueries(name, QUERIES)];
    const { timings } = await map.solve({ from: queries[0].from, to: queries[0].to, algorithm: "jps-plus", timings: true });
    const [theirAStar, astar] = await racePasses([warthogPass(folder, "warthog", ["--alg", "astar"], file, map, queries), ourPass("astar", map, queries)]);
    const [theirJPS, jps, plus] = await racePasses(
      [warthogPass(folder, "warthog-jps", ["--alg", "jps"], file, map, queries), ourPass("jps", map, queries), ourPass("jps-plus", map, queries)]);
    const beside = (algorithm, ours, theirs) => [micros(ours), ratios[algorithm][ratios[algorithm].push(ours / theirs) - 1].toFixed(2)];
    rows.push([name, micros(theirAStar), ...beside("astar", astar, theirAStar), micros(theirJPS), ...beside("jps", jps, theirJPS),
      ...beside("jps-plus", plus, theirJPS), timings.preparationMs.toFixed(1), (timings.preparationBytes / 2 ** 20).toFixed(1)]);
    map.close();
  }
  printTable("Grids beside Warthog: mean µs per query",
    ["map", "its A*", "astar", "ratio", "its JPS", "jps", "ratio", "jps-plus", "ratio", "preparation ms", "MiB"], rows);
  for (const [algorithm, atMost] of Object.entries({ astar: 0.7, jps: 2, "jps-plus": 1 })) {
    verdict(`${algorithm}, share of Warthog's time (geometric mean)`, geometricMean(ratios[algorithm]), { atMost });
  }
}

async function benchWeighted(engine, folder) {
  const [costs, file] = [path.join(folder, "costs"), path.join(folder, "guards.map")];
  writeFileSync(costs, `@ 0\n${[..."0123456789ABCDEFGHIJKLMN"].map((letter, power) => `${letter} ${2 ** power}\n`).join("")}`);
  const rows = [], ratios = GUARD_COUNTS.map(() => []);
  for (const name of MAPS) {
    const row = [name];
    for (const [i, text] of exportGuardsMaps(name, GUARD_COUNTS).entries()) {
      writeFileSync(file, text);
      const [map, queries] = [await engine.loadMap(text), readQueries(name, WEIGHTED_QUERIES)];
      for (const query of queries) query.cost = (await map.solve({ from: query.from, to: query.to, algorithm: "dijkstra" })).cost;
      const [theirs, ours] = await racePasses(
        [warthogPass(folder, "warthog", ["--alg", "astar_wgm", "--costs", costs], file, map, queries, noneCheaper), ourPass("astar", map, queries)], 1);
      ratios[i].push(ours / theirs);
      row.push(micros(theirs), micros(ours), (ours / theirs).toFixed(2));
      map.close();
    }
    rows.push(row);
  }
  printTable("Guards beside Warthog: mean µs per query", ["map", ...GUARD_COUNTS.flatMap((count) => [`its A*, ${count} guards`, "astar", "ratio"])], rows);
  GUARD_COUNTS.forEach((count, i) => verdict(`astar with ${count} guards, share of Warthog's time (geometric mean)`, geometricMean(ratios[i]), { atMost: 1 }));
}

export async function benchWarthog(engine) {
  if (!process.env.WARTHOG) {
    console.log("\nThe comparison with Warthog was skipped: give the folder of its programs with --warthog.");
    return;
  }
  const folder = mkdtempSync(path.join(tmpdir(), "switchback-"));
  try {
    await benchGrids(engine, folder);
    await benchWeighted(engine, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
