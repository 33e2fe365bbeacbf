// WebAssembly's linear memory on the largest voxel maps and searches. It never shrinks, so
// each case has an engine of its own, and its size is the peak.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createEngine } from "../../../dist/site/switchback.mjs";
import { voxelFile } from "../harness.mjs";
import { printTable, verdict } from "./report.mjs";
import { readVoxelQueries } from "./timing.mjs";

const MB = 1e6;

async function measure(name, file, query) {
  const engine = await createEngine();
  const [empty, start] = [engine.memoryBytes(), performance.now()];
  const map = await engine.loadMap(file);
  const [loaded, seconds] = [engine.memoryBytes(), (performance.now() - start) / 1000];
  const run = await map.solve(query);
  assert(run.found, name);
  const [added, peak] = [(loaded - empty) / MB, engine.memoryBytes() / MB];
  const row = [name, (map.width * map.height * map.depth / 1e6).toFixed(0), (file.length / MB).toFixed(1), seconds.toFixed(1), added.toFixed(0), run.expanded, peak.toFixed(0)];
  return { row, added, peak, expanded: run.expanded };
}

export async function benchMemory(engine) {
  const fileOf = async (link, listFree) => {
    const map = await engine.openMap(link);
    const file = await map.writeVoxels({ listFree });
    map.close();
    return file;
  };
  const { from, to } = readVoxelQueries("A1", 1200)[1]; // one of its hardest
  const cases = [
    await measure("A1", readFileSync(voxelFile("A1.3dmap.gz")), { from, to }),
    await measure("sandstone", await fileOf("preset=sandstone&size=400", true), {}),
    await measure("debris", await fileOf("preset=debris&size=1400x1400x665", false), {}),
  ];
  printTable("Memory: a voxel map loaded from its file, and then one search by astar",
    ["map", "million voxels", "file MB", "seconds to load", "MB added", "expanded", "MB in all"], cases.map(({ row }) => row));
  verdict("loading A1, MB added", cases[0].added, { atMost: 32 });
  verdict("the search of A1, million expansions", cases[0].expanded / 1e6, { atLeast: 5 });
  verdict("the search of A1, MB in all", cases[0].peak, { atMost: 512 });
}
