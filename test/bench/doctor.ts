// `doctor` and an idle wait, on fleets of 100, 1,000 and 5,000 clusters.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { fleet, STUCK_EVERY, withServer } from './fleet';
import { compare, plugin, startSlowLink, time, watchIdle } from './measure';
import { mebibytes, report, reportCpuRatio, reportPeak, reportRatio } from './table';

const KINDS =
  'clusters,clusterclasses,clusteraddons,clusterstacks,clusterstackreleases,kubeadmcontrolplanes,machinedeployments,machinesets,machines,openstackclusters,openstackmachines,openstackservers';

const baseline = ({ kubectl }, args) => [kubectl, 'get', KINDS, '-o', 'json', ...args.split(' ')];

/** Also fills the server's caches. Counts the requests, without further pages and a filling cache's refusals. */
async function requireRightDiagnosis(size, server, env) {
  const file = server.file('report.json');
  const { stderr } = await time(plugin('doctor -A -o json -v'), env, file);
  const stuck = JSON.parse(fs.readFileSync(file, 'utf8')).clusters.filter(({ state }) => state === 'stuck');
  if (stuck.length !== size / STUCK_EVERY) throw new Error(`${stuck.length} of ${size} clusters are stuck`);
  return stderr.match(/^GET (?!.*(continue=| 429 in ))/gm).length;
}

async function wholeFleet(binaries, size, server, env) {
  // The first read fills kubectl's cache. Its output is the input for the runs from a file.
  const file = server.file('fleet.json');
  await time(baseline(binaries, '-A'), env, file);
  const requests = await requireRightDiagnosis(size, server, env);
  const commands = [plugin('doctor -A -o json'), baseline(binaries, '-A'), plugin(`doctor -f ${file}`)];
  const [live, theirs, fromFile] = await compare(3, env, ...commands);
  return { live, theirs, fromFile, requests, megabytes: Math.round(fs.statSync(file).size / 1e6) };
}

async function oneCluster(binaries, server, env) {
  // This tenant has a machine in trouble, which takes the most requests.
  const pair = (flags = '') => [
    plugin(`doctor web60 -n tenant-60${flags}`),
    baseline(binaries, `-n tenant-60${flags}`),
  ];
  execFileSync(process.execPath, ['scripts/standalone.mjs', server.file('standalone')], { stdio: 'pipe' });
  const executable = [server.file('standalone/kubectl-cso'), ...pair()[0].slice(2)];
  const [npm, theirs, standalone] = await compare(41, env, ...pair(), executable);
  reportRatio('`doctor CLUSTER` in the fleet, npm package', npm, theirs, 1.6);
  reportRatio('the same, executable', standalone, theirs, 1.3);
  const link = await startSlowLink(new URL(server.url).port, 50);
  await time(pair(` -s ${link.url}`)[1], env);
  reportRatio('the same with 50 ms a round trip', ...(await compare(7, env, ...pair(` -s ${link.url}`))), 1);
  link.close();

  // On a link this slow, the time is all round trips. One of them is the TLS handshake.
  const slow = await startSlowLink(new URL(server.url).port, 1000);
  const trips = Math.floor((await time(pair(` -s ${slow.url}`)[0], env)).seconds) - 1;
  report('round trips after the handshake', trips, '', '', 4, trips <= 4);
  slow.close();
}

async function idleWait(env) {
  const command = plugin('upgrade-check web1 -n tenant-1 --wait --expect-version v9.9.9 -v');
  const { lists, before, after } = await watchIdle(command, env, () => true);
  report('`--wait`, idle for 150 s: list requests', lists, '', '', 0, lists === 0);
  // Garbage adds up to a fifth between two full collections, which are minutes apart.
  const growth = `${(after / before).toFixed(2)} ×`;
  report('its memory', mebibytes(after), `${mebibytes(before)} before`, growth, '1.25 ×', after <= before * 1.25);
}

export async function benchDoctor(binaries) {
  const small = await withServer(binaries, fleet(100), (server, env) => wholeFleet(binaries, 100, server, env));
  const large = await withServer(binaries, fleet(1000), async (server, env) => {
    const runs = await wholeFleet(binaries, 1000, server, env);
    await oneCluster(binaries, server, env);
    await idleWait(env);
    return runs;
  });
  reportCpuRatio(`\`doctor -A -o json\`, 1,000 clusters (${large.megabytes} MB)`, large.live, large.theirs, 0.13);
  reportPeak('its peak memory', large.live.peak, 400, large.theirs.peak);
  reportCpuRatio('1,000 against 100 clusters, live', large.live, small.live, 11);
  reportCpuRatio('1,000 against 100 clusters, from a file', large.fromFile, small.fromFile, 11);
  const [more, fewer] = [large.requests, small.requests];
  report('1,000 against 100 clusters, requests without further pages', more, fewer, '', 'no more', more <= fewer);
}

/** The fleet of 5,000 against that of 1,000. */
export async function benchScale(binaries) {
  // Without a limit, the API server's garbage outgrows 24 GiB.
  process.env.GOMEMLIMIT = '13GiB';
  const measure = (size) =>
    withServer(binaries, fleet(size), async (server, env) => {
      // While its caches fill, the server is too slow for the usual time limits.
      await time(plugin('doctor -A --request-timeout 0'), env);
      await requireRightDiagnosis(size, server, env);
      return compare(3, env, plugin('doctor -A -o json'));
    });
  const [[large], [huge]] = [await measure(1000), await measure(5000)];
  reportCpuRatio('5,000 against 1,000 clusters, live', huge, large, 5.5);
  reportPeak('its peak memory', huge.peak, 1024);
}
