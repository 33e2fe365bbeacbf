// Switchback's searches for browsers and Node. They run on the calling thread: in a
// page, call them from a worker if they may be long.
import { compile, fetchBytes, start } from "./loader.mjs";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {string | ArrayBuffer | ArrayBufferView} FileContent */

/**
 * The other properties are the link's fields of the same names.
 * @typedef {object} Query
 * @property {Point} [from]
 * @property {Point} [to]
 * @property {string} [algorithm] with any options, such as "astar:weight=1.5"; by default "astar"
 * @property {4 | 8} [moves]
 * @property {"avoid" | "cut" | "squeeze"} [corners]
 * @property {number} [seed]
 * @property {"patches" | "scattered"} [speeds]
 * @property {number} [climb]
 * @property {number} [change]
 * @property {string} [edits]
 */

/**
 * The measures of a path are null if none was found.
 * @typedef {object} Run
 * @property {string} algorithm
 * @property {string} [options]
 * @property {boolean} found
 * @property {number | null} cost
 * @property {number | null} gap cost / optimum - 1
 * @property {boolean} optimal whether the algorithm guarantees it
 * @property {string} [caveat]
 * @property {number | null} length
 * @property {number | null} [time] on terrain
 * @property {number | null} [distance] on terrain
 * @property {number | null} [paper_cost] on terrain
 * @property {number} expanded
 * @property {number} generated
 * @property {Point[]} path
 */

/**
 * @typedef {object} LoadedMap
 * @property {"grid" | "terrain"} kind
 * @property {number} width
 * @property {number} height
 * @property {number} depth
 * @property {number} passable
 * @property {number | null} wcf
 * @property {(query?: Query) => Promise<Run>} solve
 * @property {() => void} close frees the map's memory now rather than eventually
 */

/**
 * Bad input rejects with an Error that names the cause.
 * @typedef {object} Engine
 * @property {(content: FileContent) => Promise<LoadedMap>} loadMap reads a Moving AI map or a PNG height map
 * @property {(link: string, options?: {map?: FileContent}) => Promise<{runs: Run[]}>} run
 *   runs a link. A published map is fetched; any other that the link names must be passed as `map`.
 */

/** @param {FileContent} content */
function toBytes(content) {
  if (typeof content === "string") {
    return new TextEncoder().encode(content);
  }
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  if (content instanceof ArrayBuffer) {
    return new Uint8Array(content);
  }
  throw new TypeError("a map must be given as a string, an ArrayBuffer or a typed array");
}

/** @param {Uint8Array} packed */
function toPath(packed) {
  const numbers = new Int32Array(packed.buffer);
  /** @type {Point[]} */
  const path = [];
  for (let i = 0; i < numbers.length; i += 2) {
    path.push([numbers[i], numbers[i + 1]]);
  }
  return path;
}

/**
 * @param {{wasm?: import("./loader.mjs").Binary}} [options] where the binary is, or its bytes
 * @returns {Promise<Engine>}
 */
export async function createEngine({ wasm } = {}) {
  /** @type {{role: string} & Record<string, any>} */
  const glue = { role: "engine" };
  await start(await compile(wasm), glue);

  /** @type {(name: string, ...args: unknown[]) => any} */
  const call = (name, ...args) => {
    const result = glue[name](...args);
    if (result instanceof Error) {
      throw result;
    }
    return result;
  };
  const forgotten = new FinalizationRegistry((id) => call("release", id));

  return {
    async loadMap(content) {
      const [id, info] = call("loadMap", toBytes(content));
      /** @type {LoadedMap["solve"]} */
      const solve = async ({ algorithm = "astar", ...fields } = {}) => {
        const given = Object.entries(fields).filter(([, value]) => value !== undefined);
        const [outcome, path] = call("solve", id, "alg", String(algorithm), ...given.flat().map(String));
        return Object.assign(JSON.parse(outcome), { path: toPath(path) });
      };
      forgotten.register(solve, id);
      return { ...JSON.parse(info), solve, close: () => call("release", id) };
    },

    async run(link, { map } = {}) {
      const [address, published] = call("remote", String(link));
      if (address && map === undefined && !published) {
        throw new Error(`the link names the map ${address}: pass its content as { map }`);
      }
      const file = map ?? (address ? await fetchBytes(address) : "");
      return JSON.parse(call("run", String(link), toBytes(file)));
    },
  };
}
