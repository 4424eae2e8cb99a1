// Runs the solution.cjs beside this file on one case, as the judge would.
"use strict";

const fs = require("fs");
const source = require("path").join(__dirname, "solution.cjs");
const kind = process.argv[2];

/** @returns {unknown[]} */
function readArguments() {
  const lines = fs.readFileSync(0, "utf8").trimEnd().split("\n");
  if (kind === "cards") {
    const numbers = lines.map((line) => line.split(" ").map(Number));
    return [numbers.slice(0, 4), ...numbers[4]];
  }
  const applicants = parseInt(lines[0]);
  return [lines.slice(1, 1 + applicants), lines.slice(1 + applicants)];
}

/** @param {any} value @returns {string} */
function shown(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(/** @type {any} */ (value), shown)}]`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

if (kind === "treasure") {
  process.argv = [process.argv[0], source];
  require("module").runMain();
} else {
  const answerPath = process.env.KEYPAR_ANSWER;
  const given = readArguments();
  // Compiled apart from this file, so it is not strict and may assign undeclared variables.
  const text = fs.readFileSync(source, "utf8") + '\n;return typeof solution === "function" ? solution : undefined;';
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const load = require("vm").compileFunction(text, names, { filename: source });
  const own = { exports: /** @type {any} */ ({}) };
  const declared = load.call(own.exports, require, own, own.exports, source, __dirname);
  const solution = declared || own.exports.solution || own.exports;
  fs.writeFileSync(answerPath, typeof solution === "function" ? shown(solution(...given)) : "no solution");
}
