// `npm run bench`: the plugin beside its baselines, on a real API server. docs/performance.md has the method.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiServer } from '../support/api-server';
import { findBinaries, HOW_TO_GET } from '../support/binaries';
import { fleet, STUCK_EVERY } from './fleet';
import { compare, memoryOf, startSlowLink, time } from './measure';

const KINDS =
  'clusters,clusterclasses,clusteraddons,clusterstacks,clusterstackreleases,kubeadmcontrolplanes,machinedeployments,machinesets,machines,openstackclusters,openstackmachines,openstackservers';

const binaries = findBinaries();
if (!binaries) throw new Error(HOW_TO_GET);
const node = (...args) => [process.execPath, ...args];
const plugin = (args) => node(path.resolve('bin/kubectl-cso'), ...args.split(' '));
const baseline = (args) => [binaries.kubectl, 'get', KINDS, '-o', 'json', ...args.split(' ')];
const seconds = ({ seconds: value }) => (value < 1 ? `${Math.round(value * 1000)} ms` : `${value.toFixed(2)} s`);
const rows = [];

function report(name, measured, against, ratio, target, isMet) {
  rows.push(isMet);
  console.log(`| ${[name, measured, against, ratio, target, isMet ? 'yes' : 'NO'].join(' | ')} |`);
}

function reportRatio(name, ours, theirs, most) {
  const ratio = ours.seconds / theirs.seconds;
  report(name, seconds(ours), seconds(theirs), `${ratio.toFixed(2)} ×`, `≤ ${most} ×`, ratio <= most);
}

async function withFleet(size, work) {
  const server = await new ApiServer(binaries).start(fleet(size), { audit: false });
  const env = { PATH: process.env.PATH, HOME: server.folder, KUBECONFIG: server.kubeconfig };
  try {
    // The first read fills the server's caches and kubectl's. Its output is the input for the runs from a file.
    const file = server.file('fleet.json');
    await time(baseline('-A'), env, file);
    const { stderr } = await time(plugin('doctor -A -o json -v'), env, server.file('report.json'));
    const stuck = JSON.parse(fs.readFileSync(server.file('report.json'), 'utf8')).clusters.filter(
      ({ state }) => state === 'stuck',
    );
    if (stuck.length !== size / STUCK_EVERY) throw new Error(`${stuck.length} of ${size} clusters are stuck`);
    const [live, theirs, fromFile] = await compare(
      3,
      env,
      plugin('doctor -A'),
      baseline('-A'),
      plugin(`doctor -f ${file}`),
    );
    await work?.(server, env);
    return {
      live,
      theirs,
      fromFile,
      requests: stderr.match(/^GET (?!.*continue=)/gm).length,
      megabytes: Math.round(fs.statSync(file).size / 1e6),
    };
  } finally {
    await server.stop();
  }
}

async function oneCluster(server, env) {
  // This tenant has a machine in trouble, which takes the most requests.
  const pair = (flags = '') => [plugin(`doctor web60 -n tenant-60${flags}`), baseline(`-n tenant-60${flags}`)];
  reportRatio('`doctor CLUSTER` in the fleet', ...(await compare(21, env, ...pair())), 2);
  const link = await startSlowLink(new URL(server.url).port, 50);
  await time(pair(` -s ${link.url}`)[1], env);
  reportRatio('the same with 50 ms a round trip', ...(await compare(7, env, ...pair(` -s ${link.url}`))), 1);
  link.close();

  // On a link this slow, the time is all round trips. One of them is the TLS handshake.
  const slow = await startSlowLink(new URL(server.url).port, 1000);
  const trips = Math.floor((await time(pair(` -s ${slow.url}`)[0], env)).seconds) - 1;
  report('round trips after the handshake', trips, '', '', '≤ 4', trips <= 4);
  slow.close();
}

async function idleWait(env) {
  const [command, ...args] = plugin('upgrade-check web1 -n tenant-1 --wait --expect-version v9.9.9 -v');
  const child = spawn(command, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  await sleep(30_000);
  child.stderr.read();
  const before = memoryOf(child.pid, 'VmRSS');
  // Long enough for every watch to end and be renewed.
  await sleep(150_000);
  const lists = String(child.stderr.read()).match(/^GET (?!.*watch=true)/gm)?.length ?? 0;
  const after = memoryOf(child.pid, 'VmRSS');
  child.kill();
  report('`--wait`, idle for 150 s: list requests', lists, '', '', '0', lists === 0 && after > 0);
  report(
    '`--wait`, idle for 150 s: memory',
    `${Math.round(after)} MiB`,
    `${Math.round(before)} MiB before`,
    `${(after / before).toFixed(2)} ×`,
    '≤ 1.1 ×',
    after <= before * 1.1,
  );
}

console.log(`${os.availableParallelism()} cores (${os.cpus()[0].model}), Node ${process.version}\n`);
console.log('| Case | Plugin | Against | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
const quick = [
  ['`--help`', '--help'],
  ['`explain`', 'explain drain-blocked'],
  ['completion of commands', '__complete do'],
];
const [bare, ...starts] = await compare(
  41,
  { PATH: process.env.PATH },
  node('-e', '0'),
  ...quick.map(([, args]) => plugin(args)),
);
quick.forEach(([name], index) => reportRatio(`${name} against \`node -e 0\``, starts[index], bare, 1.5));

const small = await withFleet(100);
const large = await withFleet(1000, async (server, env) => {
  await oneCluster(server, env);
  await idleWait(env);
});
reportRatio(`\`doctor -A\`, 1,000 clusters (${large.megabytes} MB as JSON)`, large.live, large.theirs, 0.15);
report(
  'its peak memory',
  `${Math.round(large.live.peak)} MiB`,
  `${Math.round(large.theirs.peak)} MiB`,
  '',
  '≤ 400 MiB',
  large.live.peak <= 400,
);
reportRatio('1,000 against 100 clusters, live', large.live, small.live, 11);
reportRatio('1,000 against 100 clusters, from a file', large.fromFile, small.fromFile, 11);
report(
  '1,000 against 100 clusters, requests but for further pages',
  large.requests,
  small.requests,
  '',
  'no more',
  large.requests <= small.requests,
);
process.exitCode = rows.every(Boolean) ? 0 : 1;
