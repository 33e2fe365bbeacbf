// Drives a stock Firefox by Marionette, its own protocol: JSON over a socket, each message
// after its length and a colon. Playwright drives only a patched Firefox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./harness.mjs";

export const firefoxBinary = process.env.FIREFOX ?? findProgram("firefox", "firefox-esr");

const PREFERENCES = {
  "marionette.port": 0,
  // With no names to look up, it can reach only the test's server.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.startup.page": 0,
  "browser.newtabpage.enabled": false,
  "webgl.force-enabled": true,
};

/** @param {import("node:net").Socket} socket */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon).toString());
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end).toString());
      unread = unread.subarray(end);
    }
  }
}

/**
 * Starts Firefox with a new profile.
 * @param {{headless?: boolean, preferences?: object}} [options]
 */
export async function launchFirefox({ headless = true, preferences } = {}) {
  const profile = mkdtempSync(path.join(tmpdir(), "switchback-firefox-"));
  writeFileSync(path.join(profile, "user.js"), Object.entries({ ...PREFERENCES, ...preferences }).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""));
  const child = spawn(firefoxBinary, ["--marionette", "--no-remote", "--profile", profile, ...(headless ? ["--headless"] : [])], { stdio: "ignore" });
  const exited = once(child, "exit");
  await once(child, "spawn");
  const portFile = path.join(profile, "MarionetteActivePort");
  const port = () => existsSync(portFile) && Number(readFileSync(portFile, "utf8"));
  while (!port()) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${firefoxBinary} stopped as it started`);
    await sleep(50);
  }
  const socket = connect(port(), "127.0.0.1"), messages = messagesOf(socket);
  await messages.next(); // its greeting

  /** Sends one command of WebDriver. Wait for each before the next. */
  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession");
  return {
    send,
    /** Runs a function in the page, and waits for its result. */
    evaluate: (action, ...args) => send("ExecuteScript", { script: `return (${action})(...arguments)`, args }),
    async close() {
      socket.destroy();
      child.kill();
      await exited;
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}
