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

/**
 * The mean time to make a map, over the seeds from 1 up.
 * @param {number} seeds
 * @param {() => void} make
 */
function secondsAMap(seeds, make) {
  const makeAll = () => {
    for (let seed = 1; seed <= seeds; seed++) {
      ROT.RNG.setSeed(seed);
      make();
    }
  };
  return secondsFor(makeAll) / seeds;
}

/** Four generations from half floor, then tunnels to every pocket. */
function growCave() {
  const cave = new ROT.Map.Cellular(257, 257).randomize(0.5);
  for (let generation = 0; generation < 4; generation++) cave.create();
  cave.connect(() => undefined, 0);
}

/** @type {Record<string, () => number>} */
const jobs = {
  "digger-per-floor-cell": () => secondsFor(digFloors) / digFloors(),
  digger: () => secondsAMap(diggerSeeds, () => new ROT.Map.Digger(81, 41).create()),
  "eller-maze": () =>
    secondsAMap(4, () => new ROT.Map.EllerMaze(1025, 1025).create(() => undefined)),
  "connected-cave": () => secondsAMap(3, growCave),
};

const job = jobs[process.argv[2] ?? ""];
if (!job) throw new Error(`name a job: ${Object.keys(jobs).join(", ")}`);
console.log(job());
