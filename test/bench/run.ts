// `npm run bench [PART…]`: the plugin beside its baselines, on a real API server. docs/performance.md has the method.
import os from 'node:os';
import { findBinaries, HOW_TO_GET } from '../support/binaries';
import { benchCharts } from './charts';
import { benchDoctor, benchScale } from './doctor';
import { benchStart } from './start';
import { isAllMet, startTable } from './table';
import { benchUpgrade } from './upgrade';
import { benchWorkload } from './workload';

const PARTS = {
  start: benchStart,
  doctor: benchDoctor,
  workload: benchWorkload,
  charts: benchCharts,
  upgrade: benchUpgrade,
  scale: benchScale,
};

const binaries = findBinaries();
if (!binaries) throw new Error(HOW_TO_GET);
// The server for 5,000 clusters can exhaust a machine with 24 GiB, so that part runs only when it is named.
const usual = Object.keys(PARTS).filter((name) => name !== 'scale');
const chosen = process.argv.length > 2 ? process.argv.slice(2) : usual;
if (!chosen.every((name) => name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`${os.availableParallelism()} cores (${os.cpus()[0].model}), Node ${process.version}\n`);
startTable();
for (const name of chosen) await PARTS[name](binaries);
process.exitCode = isAllMet() ? 0 : 1;
