// How comparing in any order under a tolerance grows with the number of lines: node bench/compare.mjs [LINES...]
import { firstDifference } from "../dist/index.js";

let state = 1;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

const nudged = (numbers) => numbers.map((number) => number + (random() - 0.5) * 0.018);

/** Each gives the numbers of the expected line `i` of `n`, and what is printed for them. */
const SHAPES = {
  reversed: [(i) => [i], nudged],
  "each close to the next": [(i) => [i / 100], ([x]) => [x + 0.01]],
  "crowded points": [(_, n) => [random(), random()].map((x) => x * Math.sqrt(n) * 0.01), nudged],
  "one line wrong": [(i) => [i / 100], ([x]) => (x === 5 ? [-1] : nudged([x]))],
  "all wrong": [(i) => [i], ([x]) => [x + 0.5]],
};

function measure(length, [numbersOf, printed]) {
  const rows = Array.from({ length }, (_, i) => numbersOf(i, length));
  const [expected, actual] = [rows, rows.map(printed).reverse()].map((side) =>
    Buffer.from(side.map((numbers) => numbers.map((x) => x.toFixed(3).padStart(10)).join("")).join("\n")),
  );
  const started = process.cpuUsage();
  const difference = firstDifference(expected, actual, { anyOrder: true, tolerance: 0.01 });
  const { user, system } = process.cpuUsage(started);
  return `${((user + system) / 1e6).toFixed(2)} s of CPU, ${difference ? "differs" : "agrees"}`;
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [12_500, 125_000];
console.table(
  Object.fromEntries(
    Object.entries(SHAPES).map(([name, shape]) => [name, Object.fromEntries(sizes.map((n) => [n, measure(n, shape)]))]),
  ),
);
