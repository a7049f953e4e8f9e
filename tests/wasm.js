// Runs the module that `.ci/wasm` builds. It is given nothing to import, so it has no operating system.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));

test("every problem solves, checks and draws its example", () => {
  assert.equal(instance.exports.failing_examples(), 0);
});

test("the judge finds, shrinks and names the demo's two mistakes", () => {
  assert.equal(instance.exports.mistakes_in_the_demo(), 2);
});
