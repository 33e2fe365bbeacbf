// A course's page on one origin, with the site in its frames from another.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { root, site } from "./harness.mjs";
import { usePlayground } from "./playground.mjs";

export const SMALL = "v=1&world=grid&preset=empty&seed=1&size=20&from=1,1&to=18,18&alg=dijkstra";
export const AWKWARD = `</script><img src=x onerror=alert(1)> "a" 'b' \\ --> <!-- &amp; {{x}} $& é.`;

const TYPES = { ".html": "text/html; charset=utf-8", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript", ".svg": "image/svg+xml" };

/** Serves a folder under /files/ as the plainest of hosts would: nothing is cached, and WebAssembly has no type. */
async function host(t, folder, { index, headers } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = path.join(folder, name.replace("/files/", ""));
    const body = index && name === "/index.html" ? index : existsSync(file) && readFileSync(file);
    requests.push(path.basename(name));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[path.extname(name)] ?? "application/octet-stream", "cache-control": "no-store", "access-control-allow-origin": "*", ...headers,
    }).end(body || "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/`, requests };
}

export const iframe = (address, attributes = "") => `<iframe src="${address}" width="480" height="320" style="border:0" ${attributes}></iframe>`;

/** Returns ways to open the site itself, and a course's page, whose HTML is made from the site's address. */
export function useCourse() {
  const open = usePlayground();
  async function course(t, write, { headers, ...options } = {}) {
    const { address, requests } = await host(t, site, { headers });
    const index = `<!doctype html><script>heard = []; addEventListener("message", (m) => heard.push(m.data))</script>${await write(`${address}files/`)}`;
    const parent = await host(t, path.join(root, "web/tests/node_modules/reveal.js/dist"), { index });
    const p = await open(t, "", { address: parent.address, wait: false, ...options });
    const { page } = p;
    return Object.assign(p, {
      requests,
      /** Waits for a frame's results. */
      async frame(selector = "iframe") {
        const frame = await (await page.waitForSelector(selector)).contentFrame();
        await frame.waitForFunction(() => window.switchback);
        await frame.evaluate(() => window.switchback.result());
        return frame;
      },
      post: (message) => page.evaluate((data) => window[0].postMessage(data, "*"), message),
      /** Waits for the next message that has a value, and takes it from the list. */
      async hear(value, key = "type") {
        await page.waitForFunction(([k, v]) => window.heard.some((m) => m[k] === v), [key, value]);
        return page.evaluate(([k, v]) => window.heard.splice(window.heard.findIndex((m) => m[k] === v), 1)[0], [key, value]);
      },
    });
  }
  return { open, course };
}

export const shows = (frame, text) => frame.getByText(text).filter({ visible: true }).first().waitFor();
export const press = (frame, name) => frame.getByRole("button", { name, exact: true }).click();
