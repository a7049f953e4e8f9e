import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { figures, position, puri, scratch, shown } from "./support.js";

// On turn 1 she steps to (1, 3) and gazes down. (3, 4) is seen, and hides (5, 5).
// (3, 3) is seen, and blocks the warrior that comes up behind it.
const BOARD = `7 6
0 3 6 3
3 3 3 4 5 5 5 3 3 0 4 2
${"0 0 0 0 0 0 0\n".repeat(7)}`;

/** A 50 x 50 road that winds through every other row, with 300 warriors. */
function snake() {
  const road = (row, col) => row % 2 === 0 || col === (row % 4 === 1 ? 49 : 0);
  const side = [...Array(50).keys()];
  const rows = side.map((row) => side.map((col) => (road(row, col) ? 0 : 1)).join(" "));
  const cells = [...Array(300).keys()].map((index) => 1 + ((index * index * 31 + index * 977) % 2499));
  const warriors = cells.map((cell) => `${Math.floor(cell / 50)} ${cell % 50}`).join(" ");
  return `50 300\n0 0 48 49\n${warriors}\n${rows.join("\n")}\n`;
}

/** The median and the most milliseconds that the page's thread spends on one of the next 40 steps. */
async function stepCosts(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const readings = [];
  while (readings.length <= 40) {
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    const { metrics } = await session.send("Performance.getMetrics");
    readings.push(metrics.find(({ name }) => name === "ThreadTime").value * 1000);
  }
  const costs = readings.slice(1).map((after, index) => Math.round(after - readings[index]));
  return [costs.sort((a, b) => a - b)[20], costs.at(-1)];
}

test("every phase of every turn shows the numbers that solve prints", async (t) => {
  for (const input of [BOARD, puri(["gen", "medusa", "--seed", "5", "--size", "8"])]) {
    const lines = puri(["solve", "medusa"], { input }).trim().split("\n");
    const page = await shown(t, "medusa", input);
    assert.equal(await position(page), "Start");
    for (const [index, line] of lines.entries()) {
      for (const phase of line === "0" ? [1] : [1, 2, 3, 4]) {
        await page.keyboard.press("ArrowRight");
        assert.equal(await position(page), `Turn ${index + 1} of ${lines.length}, phase ${phase}`);
        assert.equal(await figures(page, "figcaption"), line);
        assert.match(await page.textContent("figcaption p"), /^[A-Z0-9].*\.$/);
      }
    }
  }
});

test("the stones on the board add up to the number that solve prints", async (t) => {
  const input = snake();
  const lines = puri(["solve", "medusa"], { input }).split("\n");
  const page = await shown(t, "medusa", input, ["--turn", "1"]);
  await page.keyboard.press("ArrowRight");
  for (const line of lines.slice(0, 12)) {
    const stones = await page.locator('#scenes use[href^="#stone"]').evaluateAll((icons) =>
      icons.map((icon) => (icon.href.baseVal === "#stone" ? 1 : Number(icon.nextSibling.textContent))),
    );
    assert.equal(`${stones.reduce((sum, count) => sum + count, 0)}`, line.split(" ")[1]);
    await page.keyboard.press("Shift+ArrowRight");
  }
});

test("buttons, keys and the slider all move through the replay", async (t) => {
  const page = await shown(t, "medusa", BOARD, ["--turn", "2"]);
  const moves = [
    [() => {}, "Turn 2 of 6, phase 1"],
    [() => page.click("#next"), "Turn 2 of 6, phase 2"],
    [() => page.click("#next-chapter"), "Turn 3 of 6, phase 2"],
    [() => page.click("#phases button:nth-child(4)"), "Turn 3 of 6, phase 4"],
    [() => page.click("#previous-chapter"), "Turn 2 of 6, phase 4"],
    [() => page.click("#previous"), "Turn 2 of 6, phase 3"],
    [() => page.fill("#slider", "13"), "Turn 4 of 6, phase 1"],
    [() => page.press("#slider", "ArrowLeft"), "Turn 3 of 6, phase 4"],
    [() => page.keyboard.press("End"), "Turn 6 of 6, phase 1"],
    [() => page.keyboard.press("ArrowRight"), "Turn 6 of 6, phase 1"],
    [() => page.keyboard.press("Home"), "Start"],
  ];
  for (const [move, expected] of moves) {
    await move();
    assert.equal(await position(page), expected);
  }
});

test("play runs to the end and stops", async (t) => {
  const page = await shown(t, "medusa", BOARD, ["--turn", "4"]);
  await page.clock.install();
  await page.click("#play");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "true");
  await page.clock.runFor(20_000);
  assert.equal(await position(page), "Turn 6 of 6, phase 1");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
});

test("pointing at a warrior, or focusing it, says why it was seen, hidden or blocked", async (t) => {
  const page = await shown(t, "medusa", BOARD, ["--turn", "1"]);
  const warrior = (cell) => page.getByRole("img", { name: `1 warrior at ${cell}:` });
  await page.keyboard.press("ArrowRight");
  await warrior("(3, 4)").hover();
  assert.match(await page.innerText("#tip"), /Seen: in her cone/);
  await page.mouse.move(0, 0);
  assert.equal(await page.isVisible("#tip"), false);
  await warrior("(5, 5)").focus();
  assert.match(await page.innerText("#tip"), /Hidden: in the shadow of the warrior at \(3,\s4\)/);
  await warrior("(3, 0)").focus();
  assert.match(await page.innerText("#tip"), /outside her cone/);

  await page.keyboard.press("ArrowRight");
  await warrior("(4, 3)").focus();
  assert.match(await page.innerText("#tip"), /From \(5,\s3\): up.*Blocked: her sight covers \(3,\s3\)/s);
});

test("a hidden warrior's shadow and its caster are picked out, in every phase after the gaze", async (t) => {
  const page = await shown(t, "medusa", BOARD, ["--turn", "1"]);
  for (const phase of [2, 3, 4]) {
    await page.click(`#phases button:nth-child(${phase})`);
    await page.getByRole("img", { name: /shadow of the warrior at \(3,\s4\)/ }).hover({ timeout: 10_000 });
    assert.deepEqual(
      await page.locator(".highlight").evaluateAll(([shadow, caster]) => {
        const covered = [[4, 4], [5, 5], [4, 3], [3, 4]].map(([row, col]) =>
          shadow?.isPointInFill(new DOMPoint(col * 100 + 50, row * 100 + 50)),
        );
        return [covered, caster?.getAttribute("transform")];
      }),
      [[true, true, false, false], "translate(450 350)"],
    );
    await page.mouse.move(0, 0);
    assert.equal(await page.locator(".highlight").count(), 0);
  }
});

test("a stack's tooltip accounts for every warrior in it", async (t) => {
  const page = await shown(t, "medusa", snake(), ["--turn", "1"]);
  const stacks = await page.evaluate(() =>
    Array.from({ length: 120 }, () => {
      document.querySelector("#next").click();
      return [...document.querySelectorAll(".note")].map((note) => note.ariaLabel);
    }).flat().filter((label) => label.split("From").length > 2),
  );
  assert.ok(stacks.length > 0);
  for (const label of stacks) {
    const [total, ...parts] = [...label.matchAll(/(\d+) warriors? (?:at|-)/g)].map((match) => Number(match[1]));
    assert.ok(total === parts.reduce((sum, part) => sum + part, 0) || /more lines$/.test(label), label);
  }
});

test("Space plays after a click, and presses a button that was tabbed to", async (t) => {
  const page = await shown(t, "medusa", BOARD);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const button of ["#next", "#phases button:nth-child(1)"]) {
    await page.click(button);
    for (const playing of ["true", "false"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.getAttribute("#play", "aria-pressed"), playing);
    }
  }
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await position(page), "Turn 1 of 6, phase 3");
});

test("the keyboard stays on a warrior from step to step, and Escape leaves the board", async (t) => {
  const page = await shown(t, "medusa", BOARD, ["--turn", "1"]);
  await page.getByRole("img", { name: "1 warrior at (3, 4):" }).focus();
  await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText("#tip"), /\(3,\s4\).*Seen/s);
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "FOOTER");
});

test("reloading keeps the place, unless the file has changed", async (t) => {
  const page = await shown(t, "medusa", BOARD);
  await page.fill("#slider", "7");
  await page.reload();
  assert.equal(await position(page), "Turn 2 of 6, phase 3");
  puri(["show", "medusa", "-o", scratch("page.html"), "--turn", "4"], { input: BOARD });
  await page.reload();
  assert.equal(await position(page), "Turn 4 of 6, phase 1");
});

test("a zoomed board keeps its coordinates in view, and stays where it was scrolled to", async (t) => {
  const input = puri(["gen", "medusa", "--seed", "3", "--size", "40"]);
  const page = await shown(t, "medusa", input, ["--turn", "1"], { viewport: { width: 390, height: 844 } });
  const viewport = page.locator(".viewport");
  await viewport.evaluate((view) => view.scrollTo(140, 280));
  await page.click("#next-chapter");
  assert.deepEqual(await viewport.evaluate((view) => [view.scrollLeft, view.scrollTop]), [140, 280]);
  const [view, board] = [await viewport.boundingBox(), await page.locator(".viewport svg").boundingBox()];
  const column = await page.locator(".columns").getByText("10", { exact: true }).boundingBox();
  const row = await page.locator(".rows").getByText("15", { exact: true }).boundingBox();
  const cell = board.width / 40;
  assert.ok(Math.abs(column.x + column.width / 2 - (board.x + 10.5 * cell)) < 2 && Math.abs(column.y - view.y) < 5);
  assert.ok(Math.abs(row.y + row.height / 2 - (board.y + 15.5 * cell)) < 2 && Math.abs(row.x - view.x) < 10);
});

test("the point nearest to the pointer is the one described", async (t) => {
  // Two lines cross the x axis an eighth of a cell apart.
  for (const input of [puri(["gen", "stars", "--seed", "1"]), "[[0, 1, 0], [2, 0, -1], [8, 0, -5], [1, 0, 2]]"]) {
    const page = await shown(t, "stars", input, [], { viewport: { width: 1280, height: 1000 } });
    for (const note of await page.locator(".note").all()) {
      const { x, y, width, height } = await note.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      assert.equal(await page.textContent("#tip b"), (await note.getAttribute("aria-label")).split(":")[0]);
    }
  }
});

test("crowded stars stay apart beside a far one, and zooming opens on them", async (t) => {
  const near = [...Array(7).keys()].flatMap((at) => [[1, 0, -at], [0, 1, -at]]);
  for (const far of [58, 580]) {
    const page = await shown(t, "stars", JSON.stringify([...near, [1, 0, -far]]));
    const stars = () =>
      page.locator('figure:last-child use[href="#star"]').evaluateAll((icons) => icons.map((icon) => icon.getBoundingClientRect().toJSON()));
    const [first, second] = await stars();
    assert.ok(first.width < Math.abs(first.y - second.y));
    await page.check("#zoom");
    const view = await page.locator(".viewport").last().boundingBox();
    const isInView = ({ x, y }) => x > view.x && x < view.x + view.width && y > view.y && y < view.y + view.height;
    assert.ok((await stars()).some(isInView));
  }
});

test("a page fits a phone in Korean, and follows dark mode", async (t) => {
  const viewport = { width: 320, height: 640 };
  const page = await shown(t, "medusa", snake(), ["--lang", "ko", "--turn", "1000"], { viewport });
  await page.check("#zoom");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.equal(await page.textContent("h1"), "메두사와 전사들");
  const brightness = () =>
    page.evaluate(() =>
      [getComputedStyle(document.documentElement).backgroundColor, getComputedStyle(document.querySelector(".ground")).fill]
        .map((colour) => Number(colour.match(/\d+/)[0]) > 128),
    );
  assert.deepEqual(await brightness(), [true, true]);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await brightness(), [false, false]);
});

test("a route of over 1,000 turns with 300 warriors is under 5 MB, and right to the end", async (t) => {
  const input = snake();
  const lines = puri(["solve", "medusa"], { input }).trim().split("\n");
  assert.ok(lines.length > 1000);
  const page = await shown(t, "medusa", input, ["--turn", "1"]);
  const { size } = statSync(scratch("page.html"));
  assert.ok(size < 5_000_000);
  const [median, slowest] = await stepCosts(page);
  t.diagnostic(`${lines.length} turns, ${size} bytes; a step takes ${median} ms of CPU, at most ${slowest}`);
  await page.fill("#slider", "1");
  const seen = await page.evaluate((turns) => {
    return Array.from({ length: turns }, () => {
      const numbers = [...document.querySelectorAll("figcaption .fact b")];
      document.querySelector("#next-chapter").click();
      return numbers.map((number) => number.textContent).join(" ");
    });
  }, lines.length);
  assert.deepEqual(seen, lines);
});

test("stars and crossings give their exact coordinates", async (t) => {
  const page = await shown(t, "stars", "[[1, 0, -9000000000000000001], [0, 1, -1], [0, 2, -3]]");
  const labels = await page.locator(".note").evaluateAll((notes) => notes.map((note) => note.ariaLabel));
  const places = labels.map((label) => label.split(":")[0].replace(/\s/, " "));
  assert.deepEqual(places, ["(9000000000000000001, 3/2)", "(9000000000000000001, 1)"]);
  assert.equal(await page.isVisible("#controls"), false);
});
