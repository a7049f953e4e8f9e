// Loaded before the learner's file, whose last line hands `solution` to `puriCall`. The input is
// standard input, and the return value goes, as JSON, to the file that the first argument names.
"use strict";

const { readFileSync, writeFileSync } = require("fs");

const line = JSON.parse(readFileSync(0, "utf8"));
const answerFile = process.argv[2];

/**
 * @param {string} _key
 * @param {unknown} value
 * @returns {unknown}
 */
function withoutBigInts(_key, value) {
  return typeof value === "bigint" ? Number(value) : value;
}

/**
 * @param {(line: number[][]) => unknown} solution
 * @returns {void}
 */
function puriCall(solution) {
  const answer = JSON.stringify(solution(line), withoutBigInts);
  writeFileSync(answerFile, `${answer}\n`);
  process.exit(0);
}

Object.assign(globalThis, { puriCall });
