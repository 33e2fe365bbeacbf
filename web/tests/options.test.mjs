// The module uses every option and every setting of a link, or else refuses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../dist/site/switchback.mjs";

const engine = await createEngine();
const FLAT_MAP = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n";
const VOXEL_MAP = "voxel 3 1 1\n1 0 0\n";

test("a call's edits are made after the link's, and for that call only", async () => {
  const link = "world=grid&preset=empty&size=16&from=0,0&to=8,0&alg=astar&edits=wall:0:2,0:2,5";
  const map = await engine.openMap(link);
  const edits = "wall:0:5,15:5,3";
  assert.deepEqual(await map.solve({ edits }), (await engine.run(`${link};${edits}`)).runs[0]);
  assert.equal((await map.measure({ edits })).passable, 256 - 6 - 13);
  assert.deepEqual(await map.solve(), (await engine.run(link)).runs[0]);
  assert.deepEqual(await map.solve({ edits: "" }), await map.solve());

  const track = await engine.openMap("preset=circuit&alg=waypoints&edits=obstacle@0:6:400,90");
  assert.equal((await track.race({ edits: "obstacle@120:6:300,200" })).obstacles.length, 2);
});

test("solve uses the link's algorithm unless it is given another", async () => {
  const link = "world=grid&preset=caves&size=32&alg=greedy,jps";
  const [map, { runs }] = [await engine.openMap(link), await engine.run(link)];
  const ends = { from: runs[0].path[0], to: runs[0].path.at(-1) };
  assert.deepEqual(await map.solve(), runs[0]);
  assert.deepEqual(await map.solve(ends), runs[0]);
  assert.deepEqual(await map.solve({ ...ends, alg: "jps" }), runs[1]);
  assert.equal((await (await engine.loadMap(FLAT_MAP)).solve()).algorithm, "astar");
});

test("a voxel map's files are made with the call's fields", async () => {
  const volume = await engine.loadMap(VOXEL_MAP);
  assert.equal(new TextDecoder().decode(await volume.writeVoxels({ invert: 1 })), "voxel 3 1 1\n0 0 0\n2 0 0\n");
  const [link, edits] = ["preset=sandstone&size=24", "erase:9:12,12,12"];
  const [plain, edited] = [await engine.openMap(link), await engine.openMap(`${link}&edits=${edits}`)];
  assert.equal(await plain.problems({ count: 3, edits }), await edited.problems({ count: 3 }));
});

test("an option that would do nothing is refused", async () => {
  const [flat, volume] = [await engine.loadMap(FLAT_MAP), await engine.loadMap(VOXEL_MAP)];
  await assert.rejects(createEngine({ binary: "a.wasm" }), /binary: createEngine has no such option/);
  await assert.rejects(createEngine(new URL("file:///a.wasm")), /takes its options as an object/);
  await assert.rejects(engine.loadMap(FLAT_MAP, { wieghted: true }), /wieghted: loadMap has no such option; it has weighted/);
  await assert.rejects(engine.loadMap(FLAT_MAP, "guards"), /takes its options as an object/);
  await assert.rejects(engine.loadMap(FLAT_MAP, { world: "gird" }), /world: "gird"/);
  await assert.rejects(engine.loadMap(FLAT_MAP, { track: true, world: "grid" }), /cannot go with world/);
  await assert.rejects(engine.loadMap(FLAT_MAP, { onProgress: true }), /must be a function/);
  await assert.rejects(engine.loadMap(VOXEL_MAP, { weighted: true }), /read in the voxel world/);
  await assert.rejects(engine.run("size=16", { alg: "jps" }), /alg: run has no such option/);
  await assert.rejects(engine.openMap("size=16", { map: FLAT_MAP }), /the link names no file/);
  await assert.rejects(flat.solve({ alg: "jps", algorithm: "theta" }), /give only one/);
  await assert.rejects(flat.measure({ alg: "jps" }), /takes no algorithm/);
  await assert.rejects(flat.measure({ from: [0, 0], to: [1, 1] }), /this map is flat/);
  await assert.rejects(volume.problems({ cuont: 3 }), /cuont: problems has no such option/);
  await assert.rejects(volume.problems(3), /takes its options as an object/);
  await assert.rejects(volume.writeVoxels({ listfree: true }), /listfree: writeVoxels has no such option/);
});
