import { KINDS, type Kind } from '../../../inventory/kinds';
import { isDeleting, refOf } from '../../../inventory/object';
import { groupOfMachine } from '../../../model/cluster/cluster';
import {
  dependsOnProvider,
  isOnOpenStack,
  layersOf,
  missingBootstrapData,
  type Machine,
} from '../../../model/cluster/machine';
import type { AssessedCluster } from '../../../model/model';
import { groupBy, present, unique } from '../../../util/collections';
import { earliest } from '../../../util/time';
import type { ClusterCheck, Context } from '../../check';
import { bySeverity, type FindingDraft } from '../../finding';
import { NORMAL_WAIT } from '../../kit/advice';
import { judge, type Judged, type Symptom } from '../../kit/symptom';
import { inputsInside } from '../../workload/workload-check';
import { blocksChange } from './blocks-change';

/** Follows "Machine x", and "3 machines". */
type Predicate = [one: string, several: string];

/** `problem` replaces the check's own. */
export type MachineSymptom<Reason extends string> = Symptom<Reason> & { problem?: Predicate };

interface MachineProblem<Reason extends string> {
  /** Which Machines have it. */
  selects: (machine: Machine, cluster: AssessedCluster, context: Context) => boolean;
  /** What the summary says while the wait is normal. */
  normal: Predicate;
  problem: Predicate;
  /** The kinds that `describe` reads inside the workload cluster. */
  readsInside?: Kind[];
  describe: (machine: Machine, cluster: AssessedCluster, context: Context) => MachineSymptom<Reason> | undefined;
}

type OnMachine<Reason extends string> = Judged<Reason> & { machine: Machine; problem?: Predicate };

function judgeOn<Reason extends string>(
  machine: Machine,
  symptom: Symptom<Reason>,
  cluster: AssessedCluster,
  context: Context,
): OnMachine<Reason> | undefined {
  const blocks = !symptom.isHarmless && blocksChange(machine, groupOfMachine(cluster, machine), cluster);
  const judged = judge(symptom, { cluster, objects: layersOf(machine), machine, blocks }, context);
  // A wait that the change does not depend on must not account for a stall.
  const counts = blocks || symptom.repair !== undefined || !cluster.progress.changes.length;
  return judged && { ...judged, dueAt: counts ? judged.dueAt : undefined, machine };
}

const isNormalWait = ({ severity, isFault, repair }: Judged<string>) => severity === 'info' && !isFault && !repair;

const groupingKey = (judged: Judged<string>): string =>
  (isNormalWait(judged) ? ['normal', judged.isHarmless] : [judged.reason, judged.key, judged.repair]).join('|');

function merge<Reason extends string>(
  symptoms: [OnMachine<Reason>, ...OnMachine<Reason>[]],
  { normal, problem }: MachineProblem<Reason>,
): FindingDraft<Reason> {
  const all = symptoms.sort(bySeverity);
  const [worst] = all;
  const summarize = ([one, several]: Predicate, detail: string | undefined) =>
    present([
      all.length === 1 ? `Machine ${worst.machine.name} ${one}` : `${all.length} machines ${several}`,
      detail,
    ]).join(': ');
  const common = {
    severity: worst.severity,
    since: earliest(all.map(({ since }) => since)),
    dueAt: earliest(all.map(({ dueAt }) => dueAt)),
    object: worst.object ?? refOf(worst.machine.object),
    evidence: all.flatMap(({ evidence }) => evidence),
    needsLog: all.find(({ needsLog }) => needsLog)?.needsLog,
  };
  if (isNormalWait(worst)) {
    // A preflight judges a harmless symptom by its reason, also while it is young.
    const reason = worst.isHarmless ? worst.reason : undefined;
    return { ...common, reason, summary: summarize(normal, worst.waitsFor), help: NORMAL_WAIT };
  }
  return {
    ...worst,
    ...common,
    summary: summarize(worst.problem ?? problem, worst.cause),
    manual: unique(all.flatMap(({ manual = [] }) => manual)),
    subjects: all.flatMap(({ subjects = [] }) => subjects),
  };
}

function unreadyMachines(cluster: AssessedCluster): Machine[] {
  const isGoing = isDeleting(cluster.object);
  // The workers of a new cluster wait for its control plane, as they should.
  const candidates = cluster.initialized || isGoing ? cluster.machines : (cluster.controlPlane?.machines ?? []);
  return candidates.filter(
    ({ stage, object }) =>
      stage !== 'ready' && (stage === 'deleting' || !isGoing) && !cluster.progress.statusless.includes(object),
  );
}

/** What explains a Machine that is not ready. CAPO's Deployment shows whether it is a version that drops servers. */
function kindsBelow(cluster: AssessedCluster): Kind[] {
  const machines = unreadyMachines(cluster).filter(dependsOnProvider);
  if (!machines.length) return [];
  return [
    ...unique(present(machines.map(({ infraRef }) => infraRef?.kind))),
    ...(machines.some(isOnOpenStack) ? [KINDS.OpenStackServer, KINDS.Deployment] : []),
    ...present(machines.map((machine) => missingBootstrapData(machine) && machine.bootstrapRef?.kind)),
    KINDS.Event,
  ];
}

/** A check over the Machines that have one kind of problem. Those with the same cause become one finding. */
export function machineCheck<Reason extends string>(kind: MachineProblem<Reason>): ClusterCheck<Reason> {
  return {
    requires: () => [KINDS.Machine],
    optional: (cluster) => [
      ...kindsBelow(cluster),
      ...(cluster.workload && unreadyMachines(cluster).length ? inputsInside(cluster, kind.readsInside ?? []) : []),
    ],
    run(cluster, context) {
      const judged = unreadyMachines(cluster)
        .filter((machine) => kind.selects(machine, cluster, context))
        .map((machine) => {
          const symptom = kind.describe(machine, cluster, context);
          return symptom && judgeOn(machine, symptom, cluster, context);
        });
      return [...groupBy(present(judged), groupingKey).values()].map((symptoms) => merge(symptoms, kind));
    },
  };
}
