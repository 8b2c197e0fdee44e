// The benchmark's rows for --workload: one large cluster, and a fleet of which some never answer.
import fs from 'node:fs';
import net from 'node:net';
import { CONNECTION_TIMEOUT } from '../../src/collect/sources/workload/connect';
import { inside, kubeconfigSecret } from '../fixtures/workload';
import { world } from '../fixtures/world';
import { listen } from '../support/api-server';
import { withServer } from './fleet';
import { compare, plugin, time } from './measure';
import { report, reportPeak, reportRatio, seconds } from './table';

const PODS_PER_APP = 10;

/** The bulk of an ordinary Pod, which the plugin has to parse and drop. */
function fillOut({ metadata, spec, status }, since) {
  const [container] = spec.containers;
  const probe = { httpGet: { path: '/healthz', port: 8080 }, periodSeconds: 10 };
  Object.assign(container, {
    env: Array.from({ length: 12 }, (_, index) => ({ name: `SETTING_${index}`, value: `${metadata.name}-${index}` })),
    resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '256Mi' } },
    livenessProbe: probe,
    readinessProbe: probe,
    volumeMounts: [{ name: 'config', mountPath: '/etc/app' }],
  });
  spec.volumes = [{ name: 'config', configMap: { name: 'app' } }];
  spec.tolerations = ['not-ready', 'unreachable'].map((taint) => ({
    key: `node.kubernetes.io/${taint}`,
    operator: 'Exists',
    effect: 'NoExecute',
    tolerationSeconds: 300,
  }));
  for (const type of ['Initialized', 'ContainersReady', 'PodScheduled']) {
    status.conditions.push({ type, status: 'True', lastTransitionTime: since });
  }
  const { name, image } = container;
  const running = { startedAt: since };
  status.containerStatuses = [
    { name, image, imageID: `${image}@sha256:${'0'.repeat(64)}`, ready: true, state: { running } },
  ];
}

/** Each Node has a Pod of the CNI. The other Pods belong to applications, each with a budget that has room. */
function largeCluster(nodes, pods) {
  const w = world('v1beta2');
  const cluster = inside(w);
  cluster.remove(cluster.find('DaemonSet', 'cni'), ...cluster.podsOf('cni'));
  for (let index = cluster.all('Node').length; index < nodes; index++) cluster.node(`node-${index}`);
  cluster.daemonSet('cni');
  const names = cluster.all('Node').map(({ metadata }) => metadata.name);
  for (let app = 0; app < (pods - nodes) / PODS_PER_APP; app++) {
    cluster.deployment(`app-${app}`, PODS_PER_APP, { namespace: `team-${app % 50}`, node: names[app % nodes] });
    cluster.budget(`app-${app}`, { maxUnavailable: 1 });
  }
  for (const pod of cluster.all('Pod')) fillOut(pod, w.ago(60));
  return w;
}

const withServers = (binaries, w, work) =>
  withServer(binaries, w.objects, (management, env) =>
    withServer(binaries, inside(w).objects, (workload) => work(management, workload, env)),
  );

/** Runs `doctor` once, to be sure that the runs that are timed read what they should. */
async function requireUnread(count, args, env, file) {
  const run = await time(plugin(`${args} -o json`), env, file);
  const { clusters } = JSON.parse(fs.readFileSync(file, 'utf8'));
  const unread = clusters.filter(({ state }) => state === 'unknown').length;
  if (unread !== count) {
    throw new Error(`${unread} of ${clusters.length} workload clusters were not read, and not ${count}`);
  }
  return run;
}

async function oneLargeCluster(binaries, { nodes, pods }) {
  const w = largeCluster(nodes, pods);
  await withServers(binaries, w, async (management, workload, env) => {
    await management.update([...w.objects, kubeconfigSecret(w.cluster, workload.config())]);
    await requireUnread(0, 'doctor web --workload', env, management.file('report.json'));
    const baseline = [binaries.kubectl, '--kubeconfig', workload.kubeconfig, 'get', 'pods', '-A', '-o', 'json'];
    const [ours, theirs] = await compare(3, env, plugin('doctor web --workload'), baseline);
    const name = `\`doctor CLUSTER --workload\`, ${nodes} Nodes and ${pods.toLocaleString('en')} Pods`;
    reportRatio(name, ours, theirs, 0.5);
    reportPeak('its peak memory', ours.peak, 300, theirs.peak);
  });
}

async function fleetWithSilentClusters(binaries, { clusters, silent }) {
  const w = world('v1beta2', inside);
  const listener = net.createServer((socket) => socket.on('error', () => {}).resume());
  const silentUrl = `https://127.0.0.1:${await listen(listener)}`;
  await withServers(binaries, w, async (management, workload, env) => {
    const platform = w.objects.filter(({ metadata }) => metadata.namespace !== 'team-a');
    const tenants = Array.from({ length: clusters }, (_, index) => {
      const isSilent = (index + 1) % (clusters / silent) === 0;
      const objects = w.tenantIn(`tenant-${index}`);
      const cluster = objects.find(({ kind }) => kind === 'Cluster');
      return {
        isSilent,
        objects: [...objects, kubeconfigSecret(cluster, workload.config(isSilent ? silentUrl : workload.url))],
      };
    });
    const run = async (members, unread) => {
      await management.update([...platform, ...members.flatMap(({ objects }) => objects)]);
      return requireUnread(unread, 'doctor -A --workload', env, management.file('report.json'));
    };
    const without = await run(
      tenants.filter(({ isSilent }) => !isSilent),
      0,
    );
    const all = await run(tenants, silent);
    const [extra, most] = [all.seconds - without.seconds, (2 * CONNECTION_TIMEOUT) / 1000];
    const name = `\`doctor -A --workload\`, ${clusters} clusters of which ${silent} never answer`;
    report(name, seconds(all.seconds), seconds(without.seconds), `+ ${seconds(extra)}`, `+ ${most} s`, extra <= most);
  }).finally(() => listener.close());
}

export async function benchWorkload(binaries, size = { nodes: 500, pods: 15_000, clusters: 50, silent: 10 }) {
  await oneLargeCluster(binaries, size);
  await fleetWithSilentClusters(binaries, size);
}
