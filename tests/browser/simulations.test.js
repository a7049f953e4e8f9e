import assert from "node:assert/strict";
import { test } from "node:test";

import { figures, position, puri, shown } from "./support.js";

const LISTED = puri(["problems"]).split("\n");
const SIMULATIONS = LISTED.slice(0, LISTED.findIndex((line) => line.startsWith("stars"))).map((line) => line.split(" ")[0]);

test("every simulation is listed before stars", () => {
  assert.equal(SIMULATIONS.length, 14);
});

for (const problem of SIMULATIONS) {
  test(`the replay of ${problem} explains each phase, fits a phone, and ends on the answer`, async (t) => {
    const input = puri(["gen", problem, "--seed", "3", "--size", "5"]);
    const page = await shown(t, problem, input, [], { viewport: { width: 360, height: 740 } });
    assert.equal(await position(page), "Start");
    for (let step = 0; step < 6; step += 1) {
      await page.keyboard.press("ArrowRight");
      assert.match(await page.textContent("figcaption p"), /\.$/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    await page.keyboard.press("End");
    const answer = puri(["solve", problem], { input }).trim().replaceAll("\n", " ");
    assert.ok(` ${answer}`.endsWith(` ${await figures(page, "figcaption")}`), answer);
  });
}
