// What --charts adds for one cluster whose addon is Cilium. CILIUM_CHART names the archive, as `helm pull` saves it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseManifests } from '../../src/collect/sources/charts/manifests';
import { multiStage } from '../fixtures/upgrade';
import { inside, kubeconfigSecret } from '../fixtures/workload';
import { OLD, V1, world } from '../fixtures/world';
import { archive, multiStageRelease, ReleaseServer } from '../support/releases';
import { withServer } from './fleet';
import { compare, plugin, time } from './measure';
import { report, seconds } from './table';

const MOST_EXTRA_SECONDS = 10;

function install({ helm, kubectl }, chart, { kubeconfig }) {
  const args = ['template', '--include-crds', '--kube-version', OLD, 'cluster-addon', chart, '-n', 'kube-system'];
  const items = parseManifests(execFileSync(helm, args).toString(), 'cni').map(({ content }) => content);
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: items.filter(isForOperator) });
  execFileSync(kubectl, ['--kubeconfig', kubeconfig, 'apply', '--server-side', '-f', '-'], { input });
  return items.length;
}

const isForOperator = ({ metadata: { namespace = 'kube-system' } }) => namespace === 'kube-system';

function releaseOf(chart) {
  const unpack = (folder) => {
    fs.mkdirSync(path.join(folder, 'cni'));
    execFileSync('tar', ['-xzf', chart, '--strip-components=1', '-C', path.join(folder, 'cni')]);
  };
  return {
    ...multiStageRelease('v1', OLD, { cni: [] }),
    'openstack-scs-1-31-cluster-addon-v1.tgz': archive({}, unpack),
  };
}

export async function benchCharts(binaries) {
  if (!process.env.CILIUM_CHART) return console.error('Skipping `charts`: set CILIUM_CHART to the chart of Cilium.');
  const chart = path.resolve(process.env.CILIUM_CHART);
  const w = world('v1beta2', inside, multiStage);
  const registry = new ReleaseServer();
  await registry.start();
  registry.serve({ [V1]: releaseOf(chart) });
  const measure = async (management, workload, common) => {
    await management.update([...w.objects, kubeconfigSecret(w.cluster, workload.config())]);
    const objects = install(binaries, chart, workload);
    const PATH = [path.dirname(binaries.helm), common.PATH].join(path.delimiter);
    const env = { ...common, PATH, SSL_CERT_FILE: management.file('ca.crt') };
    const withCharts = plugin(`doctor web --releases oci://${registry.host}/kaas/stacks -o json`);
    const cold = await time(withCharts, env, management.file('report.json'));
    const { unchecked } = JSON.parse(fs.readFileSync(management.file('report.json'), 'utf8'));
    const unread = unchecked.find(({ resource }) => resource === 'charts');
    if (unread) throw new Error(unread.message);
    const [warm, without] = await compare(3, env, withCharts, plugin('doctor web --workload -o json'));
    const rows = {
      [`\`doctor CLUSTER --charts\`, Cilium (${objects} objects), first run`]: cold,
      'the same from the cache': warm,
    };
    for (const [name, run] of Object.entries(rows)) {
      const extra = run.seconds - without.seconds;
      const limit = `+ ${MOST_EXTRA_SECONDS} s`;
      report(
        name,
        seconds(run.seconds),
        seconds(without.seconds),
        `+ ${seconds(extra)}`,
        limit,
        extra <= MOST_EXTRA_SECONDS,
      );
    }
  };
  await withServer(binaries, w.objects, (management, env) =>
    withServer(binaries, inside(w).objects, (workload) => measure(management, workload, env)),
  ).finally(() => registry.stop());
}
