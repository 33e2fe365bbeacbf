// Remakes the README's picture from the built site: node web/tests/screenshot.mjs
import path from "node:path";
import { isolate, launch, root, serve } from "./harness.mjs";

const [server, browser] = [await serve(), await launch()];
const context = await browser.newContext({ viewport: { width: 1440, height: 860 }, reducedMotion: "reduce" });
await isolate(context);
const page = await context.newPage();
await page.goto(server.address);
await page.evaluate(() => window.switchback.result());
await page.waitForTimeout(2000);
await page.locator("#scrubber").fill("0.76");
await page.locator("#scrubber").blur();
await page.waitForTimeout(500);
await page.screenshot({ path: path.join(root, "docs/screenshot.png") });
await browser.close();
server.close();
