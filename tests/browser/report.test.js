import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { figures, open, puri, scratch } from "./support.js";

const MARKUP = `</script></pre><img src=x onerror="document.title='ran'"><!--<script>&amp;`;

function judged(problem, program, status = 1) {
  const report = scratch("report.html");
  return [report, JSON.parse(puri(["judge", problem, program, "--json", "--report", report], { status }))];
}

async function assertNoMarkupRan(page) {
  assert.equal(await page.locator("img").count(), 0);
  assert.notEqual(await page.title(), "ran");
}

test("markup that a program prints stays text", async (t) => {
  const source = `const text = ${JSON.stringify(MARKUP)}; console.log(text); console.error(text);`;
  for (const problem of ["medusa", "queens"]) {
    const page = await open(t, judged(problem, scratch("<img src=x>.js", source))[0]);
    assert.equal(await page.textContent("#actual"), `${MARKUP}\n`);
    assert.equal(await page.textContent("#stderr"), `${MARKUP}\n`);
    assert.match(await page.textContent("header"), /<img src=x>\.js/);
    assert.ok(await page.isVisible("#scenes svg"));
    if (problem === "medusa") assert.match(await figures(page, "#facts"), /^<\/script><\/pre/);
    await assertNoMarkupRan(page);
  }
});

test("markup in a source line and a compiler's message stays text", async (t) => {
  const [report, verdict] = judged("medusa", scratch("broken.js", `${MARKUP}\n`));
  assert.equal(verdict.verdict, "compile-error");
  const page = await open(t, report);
  assert.ok((await page.innerText("main")).includes(MARKUP));
  assert.equal(await page.locator("#player").count(), 0);
  await assertNoMarkupRan(page);
});

test("the report opens at the first wrong turn, beside the mistake, and copies the input", async (t) => {
  // Both of a warrior's steps now try the directions in the first step's order.
  const sound = readFileSync(new URL("../programs/medusa/right.cpp", import.meta.url), "utf8");
  const [report, verdict] = judged("medusa", scratch("main.cpp", sound.replaceAll("(first + i)", "i")));
  const { input, expected, actual } = verdict.counterexample;
  const [right, wrong] = [expected, actual].map((output) => output.split("\n"));
  const first = right.findIndex((line, index) => line !== wrong[index]);

  const page = await open(t, report, { permissions: ["clipboard-read", "clipboard-write"] });
  assert.match(await page.textContent("#chapter"), new RegExp(`^Turn ${first + 1} of`));
  assert.deepEqual(await page.locator("figure h3").allTextContents(), ["By the rules", "With second-step-order"]);
  assert.equal(await figures(page, "figure:first-child"), right[first]);
  assert.equal(await figures(page, "figure:last-child"), wrong[first]);
  assert.equal(await figures(page, "#facts"), wrong[first]);

  await page.click("#copy");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), input);
});

test("an accepted program gets a verdict and no picture", async (t) => {
  const counts = "[0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]";
  const source = `console.log(${counts}[Number(require("fs").readFileSync(0, "utf8"))]);`;
  const page = await open(t, judged("queens-count", scratch("table.js", source), 0)[0]);
  assert.match(await page.textContent("#verdict"), /accepted/i);
  assert.equal(await page.locator("#player, #copy").count(), 0);
});
