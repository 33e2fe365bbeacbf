import assert from "node:assert/strict";
import { test } from "node:test";
import { usePlayground } from "./playground.mjs";

const open = usePlayground();

/** Checks that each card draws the chart that its own button downloads, and returns their titles. */
async function chartTitles(p) {
  await p.frames();
  const cards = await p.page.locator(".charts figure").evaluateAll((figures) => figures.map((figure) => ({
    drawn: [...figure.querySelectorAll("svg")].map((svg) => svg.querySelector(":scope > text").textContent),
    offered: figure.querySelector("button").ariaLabel.replace("Download as SVG: ", ""),
  })));
  for (const { drawn, offered } of cards) {
    assert.deepEqual(drawn, [offered]);
  }
  return cards.map((card) => card.offered);
}

test("each card holds its own chart after a change of experiment and back", async (t) => {
  const p = await open(t, "lab=timestar&sizes=16&count=2");
  const timestar = await chartTitles(p);
  assert(timestar.includes("Execution time"));
  const drawn = await p.page.locator(".charts").innerHTML();

  await p.page.evaluate(() => (location.hash = "lab=race&maps=circuit"));
  await p.see("Finished: 10 trials");
  const racing = await chartTitles(p);
  assert(racing.includes("Lap time"));

  for (const [name, titles] of [["timestar", timestar], ["race", racing], ["timestar", timestar]]) {
    await p.page.locator(`#experiment-${name}`).check();
    await p.see(titles[0]);
    assert.deepEqual(await chartTitles(p), titles);
  }
  assert.equal(await p.page.locator(".charts").innerHTML(), drawn);
});

test("a verdict shows its interval and its bar, and can be undecided", async (t) => {
  const p = await open(t, "lab=timestar&sizes=16&count=10&alg=astar,timestar");
  const claim = (words) => p.page.locator(".claim", { hasText: words }).innerText();
  assert.match(await claim("traversal time is below A*"), /\d \([\d.]+ to [\d.]+\) times as much.*in true travel time\s+Needs below 1\s+Not reproduced/);
  assert.match(await claim("traversal time is below Dijkstra's"), /needs the algorithm dijkstra.*Undecided/s);
});

test("a mismatch is a result, and a bad option is named for the map's world", async (t) => {
  const p = await open(t, "lab=suite&alg=astar&queries=2&maps=empty:size=8");
  await p.drop({
    "row.map": "type octile\nheight 2\nwidth 4\nmap\n....\n....\n",
    "row.map.scen": "version 1\n0\trow.map\t4\t2\t0\t0\t3\t0\t5\n",
  });
  await p.see("the optimum differs from the published cost");
  assert(await p.page.getByText("Left out", { exact: true }).isHidden());

  await p.page.locator("#lab-alg").fill("astar:weight=abc");
  await p.page.keyboard.press("Enter");
  await p.see(/astar's weight: "abc"/);
});
