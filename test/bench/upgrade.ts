// `upgrade -A` on 1,000 clusters. No controller runs, so the upgrades that it starts stay under way.
import fs from 'node:fs';
import { upgraded } from '../fixtures/upgrade';
import { V2 } from '../fixtures/world';
import { fleetOf, tenant, withServer } from './fleet';
import { compare, plugin, time, watchIdle } from './measure';
import { report, reportPeak, reportRatio } from './table';

const [SIZE, CONCURRENCY] = [1000, 20];
const UPGRADE = `upgrade -A --to ${V2} --no-workload`;

/** An earlier run has finished the canary, so this one starts a whole wave. */
const finishedCanary = (w) => (upgraded(w), w.annotate(w.cluster, 'kubectl-cso/upgrade-to', V2));

async function plan(server, env) {
  const file = server.file('plan.json');
  await time(plugin(`${UPGRADE} --dry-run -o json`), env, file);
  const ready = JSON.parse(fs.readFileSync(file, 'utf8')).upgrade.clusters.filter(({ status }) => status === 'ready');
  if (ready.length !== SIZE - 1) throw new Error(`${ready.length} of ${SIZE} clusters are ready`);
  const runs = await compare(3, env, plugin(`${UPGRADE} --dry-run`), plugin('doctor -A'));
  reportRatio('the plan of `upgrade -A`, 1,000 clusters, against `doctor -A`', ...runs, 2);
}

async function wave(env) {
  const command = plugin(`${UPGRADE} --concurrency ${CONCURRENCY} --yes -v`);
  const hasStartedAll = (stderr) => stderr.match(/\(journal entry /g)?.length === CONCURRENCY;
  const { lists, peak } = await watchIdle(command, env, hasStartedAll);
  reportPeak(`\`upgrade -A --concurrency ${CONCURRENCY}\`, 1,000 clusters: peak memory`, peak, 1280);
  report('its list requests, idle for 150 s', lists, '', '', 0, lists === 0);
}

export function benchUpgrade(binaries) {
  const [canary, waiting] = [tenant(finishedCanary), tenant()];
  const objects = fleetOf(SIZE, (index) => (index ? waiting : canary));
  return withServer(binaries, objects, async (server, env) => {
    await plan(server, env);
    await wave(env);
  });
}
