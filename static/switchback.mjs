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
 * @property {string} [alg] the same, by its name in a link
 * @property {boolean} [timings] adds them to the result
 * @property {4 | 8} [moves]
 * @property {"avoid" | "cut" | "squeeze"} [corners]
 * @property {number} [seed]
 * @property {"patches" | "scattered"} [speeds]
 * @property {number} [climb]
 * @property {number} [change]
 * @property {number} [guards]
 * @property {number} [placement]
 * @property {number | "auto"} [range]
 * @property {number} [cap]
 * @property {"exponential" | "linear"} [weighting]
 * @property {number} [patrol]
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
 * @property {{searchMs: number, preparationMs: number, preparationBytes: number}} [timings]
 */

/**
 * @typedef {object} MapInfo
 * @property {"grid" | "guards" | "terrain"} kind
 * @property {number} width
 * @property {number} height
 * @property {number} depth
 * @property {number} passable
 * @property {number | null} wcf
 * @property {{uniform_paths: number, weighted_paths: number, ratio: number | null}} [complexity] a null ratio is infinite
 */

/** @typedef {MapInfo & MapFunctions} LoadedMap */

/**
 * @typedef {object} MapFunctions
 * @property {(query?: Query) => Promise<Run>} solve
 * @property {(settings?: Query & {complexity?: "chunked" | "exact"}) => Promise<MapInfo>} measure describes the map under other settings
 * @property {() => void} close frees the map's memory now rather than eventually
 */

/**
 * Bad input rejects with an Error that names the cause.
 * @typedef {object} Engine
 * @property {(content: FileContent, options?: {weighted?: boolean, table?: FileContent}) => Promise<LoadedMap>} loadMap
 *   reads a map file. Either option reads a Moving AI map as weighted terrain, which guards need.
 * @property {(link: string, options?: LinkOptions) => Promise<LoadedMap>} openMap makes a link's map, with its edits and rules
 * @property {(link: string, options?: LinkOptions) => Promise<{runs: Run[]}>} run runs a link
 */

/**
 * @typedef {object} LinkOptions
 * @property {FileContent} [map] the file that the link names. Only a published map is fetched without it.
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

/** @param {unknown} value */
function oneLine(value) {
  const text = Array.isArray(value) && value.length === 2 ? `${value[0]},${value[1]}` : String(value); // much quicker than a join
  return text.includes("\n") ? text.replaceAll("\n", " ") : text;
}

/** @param {Record<string, unknown>} fields */
function toLines(fields) {
  let lines = "";
  for (const [key, value] of Object.entries(fields)) {
    lines += value === undefined ? "" : `${oneLine(key)}\n${oneLine(value)}\n`;
  }
  return lines;
}

/**
 * Reads the answer that wasm/app/solve.go leaves.
 * @param {Float64Array} numbers
 * @param {LoadedMap["kind"]} kind
 * @param {boolean} withTimings
 * @returns {Omit<Run, "algorithm">}
 */
function readMailbox(numbers, kind, withTimings) {
  const [points, cost, gap, optimal, length, paperCost, expanded, generated, searchMs, preparationMs, preparationBytes] = numbers;
  const firstPoint = 11;
  /** @type {Point[]} */
  const path = [];
  for (let i = firstPoint; i < firstPoint + 2 * points; i += 2) {
    path.push([numbers[i] | 0, numbers[i + 1] | 0]); // arrays of integers are quicker to make
  }
  const found = points > 0;
  /** @param {number} value */
  const ifFound = (value) => (found ? value : null);
  return Object.assign(
    { found, cost: ifFound(cost), gap: ifFound(gap), optimal: optimal === 1, length: ifFound(length), expanded, generated, path },
    kind === "terrain" && { time: ifFound(cost), distance: ifFound(length), paper_cost: ifFound(paperCost) },
    withTimings && { timings: { searchMs, preparationMs, preparationBytes } },
  );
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

  /** @type {(loaded: [id: number, json: string]) => LoadedMap} */
  const toMap = ([id, json]) => {
    const info = JSON.parse(json);
    const handle = { id }; // it lives for as long as any of the map's functions
    /** @type {LoadedMap["solve"]} */
    const solve = async ({ alg = "astar", algorithm = alg, timings = false, ...fields } = {}) => {
      const [choice, caveat] = call("solve", handle.id, toLines({ ...fields, alg: algorithm })) ?? [oneLine(algorithm).split(":")[0].trim()];
      const [name, ...options] = choice.split(":");
      const run = readMailbox(glue.mailbox, info.kind, timings);
      return Object.assign({ algorithm: name }, options.length > 0 && { options: options.join(":") }, caveat && { caveat }, run);
    };
    /** @type {LoadedMap["measure"]} */
    const measure = async ({ complexity = "", ...fields } = {}) => JSON.parse(call("measure", handle.id, toLines(fields), String(complexity)));
    forgotten.register(handle, id);
    return { ...info, solve, measure, close: () => call("release", id) };
  };

  /** @type {(name: string, link: string, options?: LinkOptions) => Promise<any>} */
  const callWithLink = async (name, link, { map } = {}) => {
    const [address, published] = call("remote", String(link));
    if (address && map === undefined && !published) {
      throw new Error(`the link names the map ${address}: pass its content as { map }`);
    }
    return call(name, String(link), toBytes(map ?? (address ? await fetchBytes(address) : "")));
  };

  return {
    loadMap: async (content, { weighted = false, table = "" } = {}) => toMap(call("loadMap", toBytes(content), Boolean(weighted), toBytes(table))),
    openMap: async (link, options) => toMap(await callWithLink("openMap", link, options)),
    run: async (link, options) => JSON.parse(await callWithLink("run", link, options)),
  };
}
