// Times one rot.js job, named by the argument, and prints its CPU seconds.
import * as ROT from "rot-js";

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * The least time of one call, over batches that take about two seconds in all: long enough for
 * the compiler to warm up.
 * @param {() => void} work
 */
function secondsFor(work) {
  const deadline = cpuSeconds() + 2;
  let least = Infinity;
  for (let batch = 0; batch < 3 || cpuSeconds() < deadline; batch++) {
    const start = cpuSeconds();
    let calls = 0;
    for (; cpuSeconds() - start < 0.03; calls++) work();
    least = Math.min(least, (cpuSeconds() - start) / calls);
  }
  return least;
}

const diggerSeeds = 40;

/** Digs the same floors every time, and counts their floor cells. */
function digFloors() {
  let floorCells = 0;
  for (let seed = 1; seed <= diggerSeeds; seed++) {
    ROT.RNG.setSeed(seed);
    new ROT.Map.Digger(81, 41).create((_x, _y, wall) => {
      floorCells += 1 - wall;
    });
  }
  return floorCells;
}

/** @type {Record<string, () => number>} */
const jobs = {
  "digger-per-floor-cell": () => secondsFor(digFloors) / digFloors(),
};

const job = jobs[process.argv[2] ?? ""];
if (!job) throw new Error(`name a job: ${Object.keys(jobs).join(", ")}`);
console.log(job());
