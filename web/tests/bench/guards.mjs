// The weighted searches beside ngraph.path, on battleground with more and more guards.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import { gridFile, root } from "../harness.mjs";
import { printTable, verdict } from "./report.mjs";
import { ourSolver, race, readQueries, timePass } from "./timing.mjs";

const COUNTS = [0, 256, 2048];
const QUERIES = 50;

/** Both sides read the maps that `switchback guards` writes. */
export function exportGuardsMaps(name, counts) {
  const out = mkdtempSync(path.join(tmpdir(), "switchback-"));
  execFileSync(path.join(root, "dist/switchback"), ["guards", gridFile(`${name}.map`), "--guards", counts.join(), "--out", out]);
  const texts = counts.map((count) => {
    const file = readdirSync(path.join(out, name)).find((file) => file.endsWith(`_${count}.map`));
    return readFileSync(path.join(out, name, file), "utf8");
  });
  rmSync(out, { recursive: true });
  return texts;
}

/** Building the graph is not counted. Moves cost the same both ways, so each is one link. */
function buildGraph(text) {
  const weights = text.trim().split("\r\n").slice(4).map((row) => [...row].map((letter) => (letter === "@" ? 0 : 2 ** parseInt(letter, 36))));
  const id = (x, y) => y * weights[0].length + x;
  const graph = createGraph();
  weights.forEach((row, y) => row.forEach((weight, x) => weight && graph.addNode(id(x, y), { x, y })));
  graph.forEachNode(({ data: { x, y } }) => {
    for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [-1, 1]]) {
      const four = [weights[y][x], weights[y][x + dx], weights[y + dy]?.[x], weights[y + dy]?.[x + dx]];
      if (four.every(Boolean)) graph.addLink(id(x, y), id(x + dx, y + dy), (Math.hypot(dx, dy) * four.reduce((a, b) => a + b)) / 4);
    }
  });
  return { graph, id };
}

function peerSolver(finder, { graph, id }) {
  const search = finder(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic(a, b) { // octile, at the lowest weight, which is 1
      const dx = Math.abs(a.data.x - b.data.x), dy = Math.abs(a.data.y - b.data.y);
      return dx + dy + (Math.SQRT2 - 2) * Math.min(dx, dy);
    },
  });
  return ({ from, to }) => {
    const start = performance.now();
    const nodes = search.find(id(...from), id(...to));
    const ms = performance.now() - start;
    const links = nodes.slice(1).map((node, i) => graph.getLink(node.id, nodes[i].id) ?? graph.getLink(nodes[i].id, node.id));
    return { ms, cost: links.reduce((sum, link) => sum + link.data, 0) };
  };
}

export async function benchGuards(engine) {
  const rows = [], overPeer = [], overAStar = [];
  for (const [i, text] of exportGuardsMaps("battleground", COUNTS).entries()) {
    const [map, peerGraph] = [await engine.loadMap(text), buildGraph(text)];
    const queries = readQueries("battleground", QUERIES).filter(({ cost }) => cost > 0);
    for (const query of queries) query.cost = (await map.solve({ from: query.from, to: query.to, algorithm: "dijkstra" })).cost;
    const firstPass = await timePass(queries, ourSolver("jpsw", map)); // its caches are empty
    const [astar, jpsw, ...peers] = await race(queries,
      [ourSolver("astar", map), ourSolver("jpsw", map), peerSolver(ngraph.aStar, peerGraph), peerSolver(ngraph.nba, peerGraph)]);
    overPeer.push(Math.min(...peers) / astar);
    overAStar.push(astar / jpsw);
    rows.push([COUNTS[i], map.wcf.toFixed(2), ...[...peers, astar].map((ms) => ms.toFixed(1)), `${overPeer[i].toFixed(1)}×`,
      jpsw.toFixed(1), `${overAStar[i].toFixed(1)}×`, firstPass.toFixed(1), `${(astar / firstPass).toFixed(1)}×`]);
    map.close();
  }
  printTable("battleground with guards: mean ms per query",
    ["guards", "WCF", "peer A*", "peer NBA*", "astar", "over peer", "jpsw", "over astar", "jpsw, first pass", "over astar"], rows);
  verdict("astar, times as fast as the quicker peer (the least)", Math.min(...overPeer), { atLeast: 4 });
  verdict("jpsw, times as fast as astar with 0 guards", overAStar[0], { atLeast: 2 });
}
