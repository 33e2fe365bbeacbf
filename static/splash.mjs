// What the page shows until Go draws it, or when Go cannot.
import { parentPage } from "./frame.mjs";

const bar = document.querySelector("progress");

document.querySelector(".splash .late")?.remove();

/** @param {number} share of the page's binary that has arrived */
export function showProgress(share) {
  if (bar) bar.value = share;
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
