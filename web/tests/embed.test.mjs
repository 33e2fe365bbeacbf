// The embedded view, its locks, its element and its messages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AWKWARD, iframe, press, shows, SMALL, useCourse } from "./course.mjs";
import { native } from "./harness.mjs";

const { open, course } = useCourse();

test("every world fits 480 × 320, with a caption", async (t) => {
  const p = await open(t, `${SMALL}&embed=1`, { viewport: { width: 480, height: 320 } });
  for (const world of ["terrain&size=32", "grid&size=32&alg=astar,jps,theta,bfs", "guards&size=32", "voxel&size=32&view=slice", "race"]) {
    await p.page.evaluate((link) => (location.hash = link), `world=${world}&embed=1&caption=${world[0]}${world[1]}&question=Why`);
    const { runs } = await p.result();
    await p.frames();
    assert.equal(await p.page.locator("#summary li").count(), runs.length);
    for (const part of ["#caption", "#stage", "#scrubber", "#summary li:last-child", "#open-in-full"]) {
      const box = await p.page.locator(part).boundingBox();
      assert(box.x + box.width <= 480 && box.y + box.height <= 320, `${world}: ${part}`);
    }
    assert((await p.box()).height >= 160, world);
    assert(await p.page.evaluate(() => [document.documentElement, document.getElementById("summary")].every((e) => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth)), world);
  }
});

test("controls choose what is shown, and a wide embed has the side bar", async (t) => {
  const p = await open(t, `${SMALL}&embed=1`, { viewport: { width: 800, height: 500 } });
  const shown = async (fields) => {
    await p.page.evaluate((link) => (location.hash = link), `${SMALL}&embed=1${fields}`);
    await p.result();
    await p.frames();
    return p.page.evaluate(() => [".playback", "#summary", "#results", ".setup", ".zoom"].filter((part) => document.querySelector(part).checkVisibility()).join(" "));
  };
  assert.equal(await shown(""), ".playback #results .zoom");
  assert.equal(await shown("&controls=none"), "");
  assert.equal(await shown("&controls=summary,setup"), "#summary .setup");
  await p.page.setViewportSize({ width: 480, height: 320 });
  assert.equal(await shown(""), ".playback #summary .zoom");
  assert.equal(await shown("&controls=results"), "#results");
});

test("locks hold against the pointer, the keyboard and dropped files", async (t) => {
  const p = await open(t, `${SMALL}&embed=1&lock=all`);
  const { page } = p, link = await p.link(), cell = await p.cells(20);
  const stage = async () => {
    await page.mouse.move(0, 0);
    await page.locator("#stage").blur();
    await p.frames();
    return page.locator("#stage").screenshot();
  };
  const before = await stage();
  await p.drag(cell(1, 1), cell(6, 6));
  await page.mouse.wheel(0, -200);
  await page.keyboard.press("+");
  assert(before.equals(await stage()));
  await page.locator("#stage").press("ArrowRight");
  await page.keyboard.press("s");
  await p.see("has locked the endpoints");
  await p.drop({ "a.map": "type octile\nheight 1\nwidth 3\nmap\n...\n" });
  await p.see("has locked the map");
  assert.equal(await p.link(), link);
  assert.equal(await page.getByRole("link", { name: "Open in full" }).getAttribute("href"), page.url().replace(/&embed=.*/, ""));
});

test("locked settings are disabled, and the others are not", async (t) => {
  const p = await open(t, `${SMALL}&embed=1&controls=all&lock=map`);
  const usable = () => p.page.locator(".setup :is(input, select):enabled").evaluateAll((all) => all.map(({ id }) => id).filter((id) => !id.startsWith("alg-")));
  await p.press("More");
  await p.frames();
  assert.deepEqual(await usable(), ["from", "to"]);
  assert(await p.page.locator("#alg-bfs").isEnabled());
});

test("an exercise in a small frame zooms in until its cells can show their numbers", async (t) => {
  const p = await open(t, "preset=empty&size=11x8&from=1,4&to=9,3&alg=astar&embed=1&exercise=1", { viewport: { width: 620, height: 400 } });
  await p.see("expand next?");
  await p.frames();
  const { x, y, width, height } = await p.box();
  await p.drag({ x: x + width / 2 + 36, y: y + height / 2 }); // the start is in the middle, and a cell is this wide
  await p.see("(2, 4)");
});

test("Reset goes back to the link and its step", async (t) => {
  const p = await open(t, `${SMALL}&embed=1&step=12`);
  const link = await p.link(), cell = await p.cells(20);
  await p.see("Expansion 12 of");
  await p.drag(cell(18, 18), cell(9, 9));
  await p.page.waitForURL(/to=9,9/);
  await p.press("Reset");
  await p.see("Expansion 12 of");
  assert.equal(await p.link(), link);
});

test("only the parent's messages are heard, and bad ones are answered", async (t) => {
  const p = await course(t, (site) => `${iframe(`${site}#${SMALL}&embed=1&step=3`)}<iframe srcdoc="Sibling"></iframe>`);
  const frame = await p.frame(), other = "world=grid&preset=maze&size=21&alg=bfs";
  await p.hear("switchback:ready");
  await p.hear("switchback:results");
  await p.page.frames()[2].evaluate((link) => parent[0].postMessage({ type: "switchback:load", link }, "*"), other);
  await p.post({ type: "switchback:load", link: "world=moon" });
  assert.match((await p.hear("switchback:error")).message, /"moon" is not one of/);
  await p.post({ type: "switchback:seek", step: 5n });
  assert.match((await p.hear("switchback:error")).message, /a message has a type/);
  await p.post({ type: "switchback:seek", step: 5 });
  await shows(frame, "Expansion 5 of");
  assert.match(frame.url(), /dijkstra/);

  await p.post({ type: "switchback:load", link: other });
  await p.post({ type: "switchback:seek", step: 2 });
  assert.deepEqual((await p.hear("switchback:results")).result, native("run", other));
  await shows(frame, "Expansion 2 of");
  await p.post({ type: "switchback:play" });
  await frame.getByRole("button", { name: "Pause" }).waitFor();
  await p.post({ type: "switchback:pause" });
  await frame.getByRole("button", { name: "Play" }).waitFor();
  assert(await frame.locator("#scrubber").inputValue() < 1);
});

test("the element waits until it is near, keeps its commands, and passes on events", async (t) => {
  const p = await course(t, (site) => `<script type="module" src="${site}switchback-demo.mjs"></script>
    <div style="height:4000px"></div><switchback-demo link="${SMALL}" label="Dijkstra" height="400"></switchback-demo>`);
  const { page } = p, demo = page.locator("switchback-demo");
  await demo.evaluate((element) => {
    element.seek(6);
    for (const name of ["results", "score"]) document.addEventListener(`switchback:${name}`, ({ detail }) => window.heard.push({ type: name, detail }));
  });
  await p.frames();
  assert.deepEqual(p.requests, ["switchback-demo.mjs"]);
  await demo.scrollIntoViewIfNeeded();
  const frame = await p.frame('iframe[title="Dijkstra"]');
  await shows(frame, "Expansion 6 of");
  assert.deepEqual((await p.hear("results")).detail.result, native("run", SMALL));

  await demo.evaluate((element, link) => element.setAttribute("link", link), `${SMALL}&exercise=1`);
  await shows(frame, "expand next?");
  await frame.press("#stage", "ArrowRight");
  await frame.press("#stage", "Enter");
  assert.deepEqual((await p.hear("score")).detail, { right: 1, asked: 1, finished: false });
});

test("Share previews the author's choices, and its snippets keep a caption as text", async (t) => {
  const author = await open(t, SMALL), { page } = author;
  await author.press("Share");
  await page.getByRole("textbox", { name: "Caption" }).fill(AWKWARD);
  await page.getByLabel("At step").fill("8");
  await page.getByLabel("Endpoints", { exact: true }).check();
  await page.getByLabel("Playback", { exact: true }).uncheck();
  const preview = page.frameLocator('iframe[title="Preview"]');
  await shows(preview, "Expansion 8 of");
  await preview.locator(".playback").waitFor({ state: "hidden" });
  assert.equal(await preview.locator("#caption").textContent(), AWKWARD);
  assert.equal((await author.link()).replace(/&caption=[^&]*$/, ""), SMALL); // of the choices, only the words join the scenario

  let snippets = "";
  for (const format of ["HTML", "Element"]) {
    await author.press(format);
    await author.frames();
    snippets += await page.getByLabel("Snippet", { exact: true }).inputValue();
  }
  await page.keyboard.press("Escape");
  await page.locator("iframe").waitFor({ state: "detached" });
  const reader = await course(t, () => snippets);
  for (const selector of ["body > iframe", "switchback-demo > iframe"]) {
    const frame = await reader.frame(selector);
    await reader.page.locator(selector).scrollIntoViewIfNeeded();
    await shows(frame, "Expansion 8 of");
    assert.deepEqual([await frame.textContent("#caption"), await reader.page.getAttribute(selector, "title")], [AWKWARD, AWKWARD]);
    assert.match(frame.url(), /lock=endpoints/);
  }
  assert.equal(await reader.page.locator("img").count(), 0);
});

test("an experiment has a link and snippets", async (t) => {
  const p = await open(t, SMALL);
  await press(p.page, "Lab");
  await p.press("Share");
  await p.see("runs the same trials");
  assert.equal(await p.page.getByLabel("Link", { exact: true }).inputValue(), p.page.url());
  assert((await p.page.getByLabel("Snippet", { exact: true }).inputValue()).startsWith(`<iframe src="${p.page.url().replaceAll("&", "&amp;")}"`));
});
