// What the page shows until Go draws it, or when Go cannot.
import { parentPage } from "./frame.mjs";

// The build writes the binary's size into the page. Content-Length would not do: it may be
// missing, and it counts compressed bytes where a script is given the plain ones.
const binaryBytes = Number(document.querySelector('meta[name="switchback-release"]')?.getAttribute("data-binary-bytes"));
const bar = document.querySelector("progress");

document.querySelector(".splash .late")?.remove();

/** @param {number} received bytes of the binary */
export function showProgress(received) {
  if (bar && binaryBytes) bar.value = received / binaryBytes;
}

/** @param {string} problem */
export function showFailure(problem) {
  const splash = Object.assign(document.createElement("main"), { className: "splash" });
  splash.append(
    Object.assign(document.createElement("p"), { role: "alert", textContent: problem }),
    Object.assign(document.createElement("button"), { textContent: "Reload", onclick: () => location.reload() }),
  );
  document.body.replaceChildren(splash);
  parentPage?.tell(JSON.stringify({ type: "switchback:error", message: problem }));
}
