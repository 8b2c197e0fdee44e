import type { Verdict } from '../diagnosis/state';
import { GROUP } from '../inventory/kind';
import { KINDS } from '../inventory/kinds';
import { hasStatus } from '../inventory/object';
import { addonName } from '../model/cluster/addon';
import { awaitsFirstInstall } from '../model/cluster/addon-fault';
import type { Cluster } from '../model/cluster/cluster';
import { errorTail } from '../model/messages';
import { present } from '../util/collections';
import { MINUTE } from '../util/time';
import { nothingToDo, planned, refuse, type Decision, type Step } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { readClusterAndAddon } from './kit/addon-goals';
import { clusterTasks, findingFor, nudging } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { runningClass } from './kit/running-class';
import { cannotUndo } from './kit/undo';

type CreationGoal = { type: 'addon-reconciled' } | { type: 'hook-answers' };

/** The object that the operator would create, but with spec.clusterStack set. */
function createStep({ object, name, namespace }: Cluster, running: string): Step<never> {
  const owner = { apiVersion: object.apiVersion, kind: object.kind, name, uid: object.metadata.uid };
  const type = { apiVersion: `${GROUP.cso}/v1alpha1`, kind: KINDS.ClusterAddon.kind };
  const place = { namespace, name: addonName(name) };
  const spec = { clusterRef: { ...owner, namespace }, clusterStack: running };
  return {
    role: 'change',
    target: { ...type, ...place },
    write: { verb: 'create', object: { ...type, metadata: { ...place, ownerReferences: [owner] }, spec } },
    changes: [
      { field: 'spec.clusterRef.name', before: null, after: name },
      { field: 'spec.clusterStack', before: null, after: running },
    ],
  };
}

function plan(verdict: Verdict): Decision<CreationGoal> {
  const { cluster } = verdict;
  const finding = findingFor(createAddon, verdict);
  if (!finding) return nothingToDo('the ClusterAddon exists');
  if (awaitsFirstInstall(cluster)) return refuse('the cluster is still being created', finding.help);
  const running = untouchable(cluster.object) ?? runningClass(cluster);
  if (typeof running !== 'string') return running;
  const hasHookPassed = cluster.controlPlane?.version === cluster.version && running !== cluster.stack?.className;
  return planned<CreationGoal>({
    code: finding.code,
    cluster: cluster.key,
    title: 'create the missing ClusterAddon',
    steps: [{ ...createStep(cluster, running), goals: [{ type: 'addon-reconciled' }] }],
    goals: present([cluster.topology.error !== undefined && { type: 'hook-answers' }]),
    consequences: [
      `The operator takes ${running} as installed, and manages the addons again. It may apply their charts in the workload cluster.`,
    ],
    irreversible: 'this write, because the hook fails every upgrade without a ClusterAddon',
    note: hasHookPassed
      ? "This upgrade's hook has already passed, so a multi-stage addon stays on the old release. `kubectl cso retrigger-addon` runs its stages."
      : undefined,
  });
}

export const createAddon: Repair<CreationGoal, 'create-addon'> = {
  name: 'create-addon',
  rbac: { role: 'repair-clusters', rules: [permit(KINDS.ClusterAddon, ['get', 'create']), MAY_PATCH_CLUSTERS] },
  tasks: (finding, { session }) => clusterTasks(createAddon, finding, session, nudging(plan)),
  async verify({ type }, done, session) {
    const cluster = (await readClusterAndAddon(done, session))?.cluster;
    if (!cluster?.addon) return { state: 'obsolete', message: 'the ClusterAddon is gone' };
    if (type === 'addon-reconciled') {
      const help = 'Check that the operator is running, and read its log.';
      return hasStatus(cluster.addon.object)
        ? { state: 'met', message: 'the operator has reconciled the new ClusterAddon' }
        : { state: 'waiting', message: 'the operator has not reconciled the new ClusterAddon', help };
    }
    const { error } = cluster.topology;
    if (!error) return { state: 'met', message: 'the hook no longer fails' };
    const message = `Cluster API still reports: ${errorTail(error)}`;
    return { state: 'waiting', message, help: '`kubectl cso doctor` says more.', patience: 2 * MINUTE };
  },
  undo: (done) => cannotUndo(done, 'Leave it as it is.'),
};
