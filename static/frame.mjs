// What the page does when it is in a frame. The messages are in docs/embedding.md.

/** @param {unknown} message */
const post = (message) => parent.postMessage(message, "*");

/** Canvas sets the frame's height to this. It is never less than the author gave. */
function askForHeight() {
  post({ subject: "lti.frameResize", height: Math.max(innerHeight, Math.min(Math.max(Math.round(innerWidth * 0.6), 320), 480)) });
}

/** Starts hearing the page round this one, and keeps its commands until Go listens. */
function join() {
  /** @type {string[]} */
  const early = [];
  /** @type {(command: string) => unknown} */
  let obey = (command) => early.push(command);
  /** @type {(resting: boolean) => void} */
  let rest = () => {};
  let inDeck = false, slideLeft = false, offScreen = false;
  /** @param {boolean} left */
  const leaveSlide = (left) => {
    slideLeft = left;
    rest(slideLeft || offScreen);
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data === "slide:start" || data === "slide:stop") {
      inDeck = true;
      leaveSlide(data === "slide:stop");
    } else if (typeof data?.type === "string" && data.type.startsWith("switchback:")) {
      let command = "";
      try {
        command = JSON.stringify(data);
      } catch {
        // Go refuses the empty command, and says what one should be.
      }
      obey(command);
    }
  });
  addEventListener("pointerdown", () => leaveSlide(false));
  addEventListener("keydown", (event) => {
    const method = { PageUp: "prev", PageDown: "next" }[event.key];
    if (!method || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    post({ type: "switchback:key", key: event.key });
    post(JSON.stringify({ method, args: [] })); // as reveal.js takes it
    if (inDeck) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
  new IntersectionObserver((entries) => {
    offScreen = !entries.at(-1)?.isIntersecting;
    leaveSlide(slideLeft);
  }).observe(document.documentElement);
  addEventListener("resize", askForHeight);
  askForHeight();

  return {
    /** @param {string} event as JSON */
    tell: (event) => post(JSON.parse(event)),
    /**
     * @param {(command: string) => void} onCommand
     * @param {(resting: boolean) => void} onRest
     */
    listen(onCommand, onRest) {
      queueMicrotask(() => {
        [obey, rest] = [onCommand, onRest];
        leaveSlide(slideLeft);
        early.splice(0).forEach((command) => obey(command));
      });
    },
  };
}

/** The page round this one, if there is any. */
export const parentPage = parent === window ? undefined : join();

/**
 * @param {Window} frame
 * @returns {Window[]} it, and all the frames inside it
 */
const family = (frame) => [frame, ...Array.from({ length: frame.length }, (_, i) => family(frame[i])).flat()];

/** @typedef {import("./binaries.mjs").OnProgress} OnProgress */

/**
 * Borrows a compiled binary from another frame of this site and release in the same tab, so
 * that many embeds download and compile it once, whatever the host lets browsers cache.
 * @param {string} name
 * @param {(onProgress: OnProgress) => Promise<WebAssembly.Module>} compile
 * @param {OnProgress} onProgress hears of the download, whichever frame makes it
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileOnce(name, compile, onProgress) {
  const release = document.querySelector('meta[name="switchback-release"]')?.getAttribute("content");
  const key = Symbol.for(`${import.meta.url} ${release} ${name}`);
  const followers = [onProgress];
  /** @param {Promise<WebAssembly.Module>} module */
  const offer = (module) => {
    Reflect.set(window, key, { module, followers });
    return module;
  };
  for (const frame of family(top ?? window)) {
    try {
      const offered = Reflect.get(frame, key);
      if (!offered) continue;
      offered.followers.push(onProgress);
      const module = await offered.module;
      offered.followers.length = 0; // or the lender would keep this frame alive
      return offer(Promise.resolve(module));
    } catch {
      // It belongs to another site, or its download failed.
    }
  }
  return offer(new Promise((resolve, reject) => {
    compile((share) => followers.forEach((follow) => follow(share))).then(resolve, reject);
    addEventListener("pagehide", ({ persisted }) => persisted || reject(new Error("the page was closed"))); // or borrowers would wait for ever
  }));
}
