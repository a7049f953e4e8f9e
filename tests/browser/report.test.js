import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { figures, open, position, puri, scratch } from "./support.js";

const MARKUP = `</script></pre><img src=x onerror="document.title='ran'"><!--<script>&amp;`;

const LAPTOP = { viewport: { width: 1280, height: 800 } };
// Her second step is the last, so the output is `0 0 0` and `0`.
const SHORT_WALK = "4 0\n0 0 0 2\n\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";

function judged(problem, program, status = 1, flags = []) {
  const report = scratch("report.html");
  return [report, JSON.parse(puri(["judge", problem, program, "--json", "--report", report, ...flags], { status }))];
}

/** The report on a program that prints `output`, whatever its input. */
function printing(t, problem, input, output) {
  const program = scratch("prints.c", `#include <stdio.h>\nint main(void) { fwrite(${JSON.stringify(output).replaceAll("\\u0000", "\\000")}, 1, ${output.length}, stdout); }`);
  return open(t, judged(problem, program, 1, ["--input", scratch("input.txt", input)])[0], LAPTOP);
}

async function assertAboveTheFold(locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y + height <= LAPTOP.viewport.height, `${y}`);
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

test("the report opens at the cause, beside the mistake, and copies the input", async (t) => {
  // Both of a warrior's steps now try the directions in the first step's order.
  const sound = readFileSync(new URL("../programs/medusa/right.cpp", import.meta.url), "utf8");
  const [report, verdict] = judged("medusa", scratch("main.cpp", sound.replaceAll("(first + i)", "i")));
  const { input, expected, actual } = verdict.counterexample;
  const [right, wrong] = [expected, actual].map((output) => output.split("\n"));
  const first = right.findIndex((line, index) => line !== wrong[index]);

  const page = await open(t, report, { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] });
  assert.equal(await position(page), "Turn 1 of 3, phase 3");
  assert.equal(await page.textContent("#actual mark"), `${wrong[first]}\n`);
  assert.equal(await page.textContent("#expected mark"), `${right[first]}\n`);
  await assertAboveTheFold(page.locator("#actual mark"));
  await page.getByRole("button", { name: "First wrong line" }).click();
  await assertAboveTheFold(page.locator("#facts .wrong"));
  await assertAboveTheFold(page.locator("figure:first-child .fact").last());
  assert.match(await page.textContent("#chapter"), new RegExp(`^Turn ${first + 1} of`));
  assert.deepEqual(await page.locator("figure h3").allTextContents(), ["By the rules", "With this mistake"]);
  assert.equal(await figures(page, "figure:first-child"), right[first]);
  assert.equal(await figures(page, "figure:last-child"), wrong[first]);
  assert.equal(await figures(page, "#facts"), wrong[first]);

  await page.click("#copy");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), input);
});

test("stray spaces, hidden bytes and an extra line can be seen", async (t) => {
  for (const [output, marked] of [["0  0 0\n0\n", "0␣␣0 0"], ["0 0 0\0\n0\n", "0 0 0<NUL>"], ["0 0 0\n0\n0\n", "0"]]) {
    const page = await printing(t, "medusa", SHORT_WALK, output);
    assert.ok((await page.innerText("#actual")).includes(marked));
    assert.equal(await page.locator("#facts .wrong").count(), 1);
    assert.equal(await page.textContent("#actual mark"), `${marked}\n`);
  }
});

test("a board of queens is only one of the right ones", async (t) => {
  const page = await printing(t, "queens", "4", "1\n2\n3\n4\n");
  assert.equal(await page.textContent("section:has(> #expected) h3"), "One right output");
  assert.equal(await page.locator("#expected mark").count(), 0);
});

test("a picture of stars is listed a row a line", async (t) => {
  const program = scratch("solution.js", 'function solution() { return ["*", "*."]; }');
  const input = scratch("input.txt", "[[1, 0, 0], [0, 1, 0]]");
  const page = await open(t, judged("stars", program, 1, ["--input", input])[0]);
  assert.equal(await page.textContent("#expected"), '"*"\n');
  assert.equal(await page.textContent("#actual"), '"*"\n"*."\n');
  assert.equal(await page.textContent("#actual mark"), '"*."\n');
});

test("Space and End scroll a report until the player has the focus", async (t) => {
  const page = await printing(t, "medusa", SHORT_WALK, "0 0 1\n0\n");
  await page.setViewportSize({ width: 390, height: 500 });
  const opening = await position(page);
  for (const key of ["Space", "End"]) {
    await page.keyboard.press(key);
    await page.waitForFunction(() => scrollY > 100, null, { timeout: 10_000 });
    assert.equal(await position(page), opening);
    await page.keyboard.press("Home");
    await page.waitForFunction(() => scrollY === 0);
  }
  await page.click("#previous");
  await page.keyboard.press("End");
  assert.equal(await position(page), "Turn 2 of 2, phase 1");
});

test("an accepted program gets a verdict and no picture", async (t) => {
  const counts = "[0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]";
  const source = `console.log(${counts}[Number(require("fs").readFileSync(0, "utf8"))]);`;
  const page = await open(t, judged("queens-count", scratch("table.js", source), 0)[0]);
  assert.match(await page.textContent("#verdict"), /accepted/i);
  assert.equal(await page.locator("#player, #copy").count(), 0);
});

test("the source is listed as text, with the faulty line marked and the two boards beside it", async (t) => {
  const right = readFileSync(new URL("../programs/turret/right.py", import.meta.url), "utf8");
  const wrong = `# ${MARKUP}\n${right.replace("power[cell] += 1", "power[cell] += 2")}`;
  const [report, json] = judged("turret", scratch("main.py", wrong), 1, ["--search-time", "120"]);
  const page = await open(t, report, LAPTOP);
  assert.equal(json.location.method, "repair");
  assert.equal(await page.textContent("#source"), wrong);
  assert.equal((await page.textContent("#source mark")).trim(), "power[cell] += 2");
  assert.equal(await page.locator("#mended").count(), 0);
  assert.equal(await page.locator("#parting table:has(mark)").count(), 2);
  await assertAboveTheFold(page.locator("#place"));
  await assertNoMarkupRan(page);
});
