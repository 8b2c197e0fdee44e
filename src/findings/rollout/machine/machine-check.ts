import { KINDS, type Kind } from '../../../inventory/kinds';
import { isDeleting, refOf } from '../../../inventory/object';
import { groupOfMachine } from '../../../model/cluster/cluster';
import { dependsOnProvider, isOnOpenStack, layersOf, type Machine } from '../../../model/cluster/machine';
import type { AssessedCluster } from '../../../model/model';
import { groupBy, present, unique } from '../../../util/collections';
import { earliest } from '../../../util/time';
import type { ClusterCheck, Context } from '../../check';
import { bySeverity, type FindingDraft } from '../../finding';
import { NORMAL_WAIT } from '../../kit/advice';
import { pauseOver, timingOf, timingUnderPause } from '../../kit/symptom';
import { errorOnlyIf, GRACE, type Timing } from '../../kit/timing';
import { inputsInside } from '../../workload/workload-check';
import { blocksChange } from './blocks-change';
import { replacementLoop } from './replacement-loop';
import type { MachineProblem, Trouble } from './trouble';

type Judged<Reason extends string> = Trouble<Reason> & Timing & { machine: Machine };

function judge<Reason extends string>(
  trouble: Trouble<Reason>,
  machine: Machine,
  cluster: AssessedCluster,
  context: Context,
): Judged<Reason> | undefined {
  const paused = pauseOver(cluster, layersOf(machine));
  if (paused) {
    const timing = timingUnderPause(trouble, paused, context);
    return timing && { ...trouble, ...timing, machine };
  }
  const group = groupOfMachine(cluster, machine);
  const blocks = !trouble.isHarmless && blocksChange(machine, group, cluster);
  const own = timingOf(trouble, cluster, context);
  const loop = group && !trouble.isHarmless && replacementLoop(machine, group, cluster, context);
  if (loop && own.severity === 'info') {
    return {
      ...trouble,
      ...errorOnlyIf(blocks, { severity: 'error', since: loop.since ?? own.since }),
      machine,
      cause: present([trouble.cause, loop.summary]).join('; '),
      evidence: [loop.evidence, ...trouble.evidence],
    };
  }
  const timeout = trouble.endsAt === undefined ? 0 : trouble.endsAt + GRACE;
  const timing: Timing = timeout > context.model.now ? { ...own, severity: 'info', dueAt: timeout } : own;
  // A wait that the change does not depend on must not account for a stall.
  const dueAt = blocks || trouble.repair || !cluster.progress.changes.length ? timing.dueAt : undefined;
  return { ...trouble, ...errorOnlyIf(blocks, timing), dueAt, machine };
}

const isNormalWait = ({ severity, isFault, repair }: Judged<string>) => severity === 'info' && !isFault && !repair;

function sameTroubleKey(judged: Judged<string>): string {
  if (isNormalWait(judged)) return `normal|${judged.isHarmless === true}`;
  const { reason, key, cause, machine, repair } = judged;
  const withoutNames = cause?.replaceAll(machine.name, '').replace(/[\da-f-]*\d[\da-f-]*/g, '');
  return [reason, key ?? withoutNames, repair].join('|');
}

function merge<Reason extends string>(
  troubles: [Judged<Reason>, ...Judged<Reason>[]],
  { normal, problem }: MachineProblem<Reason>,
): FindingDraft<Reason> {
  const all = troubles.sort(bySeverity);
  const [worst] = all;
  const summarize = ([one, several]: typeof normal, detail: string | undefined) =>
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
    needsLog: all.find(({ severity, isUnusual, needsLog }) => needsLog && (severity !== 'info' || isUnusual))?.needsLog,
  };
  if (isNormalWait(worst)) {
    // A preflight judges a harmless trouble by its reason, also while it is young.
    const reason = worst.isHarmless ? worst.reason : undefined;
    return { ...common, reason, summary: summarize(normal, worst.waitsFor), help: NORMAL_WAIT };
  }
  const { reason, help, inspect, repair, hasOwnCause, retryWithin } = worst;
  const manual = unique(all.flatMap((judged) => judged.manual ?? []));
  return {
    ...common,
    summary: summarize(problem, worst.cause),
    reason,
    help,
    inspect,
    repair,
    manual: manual.length ? manual : undefined,
    hasOwnCause,
    retryWithin,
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
          const trouble = kind.describe(machine, cluster, context);
          return trouble && judge(trouble, machine, cluster, context);
        });
      return [...groupBy(present(judged), sameTroubleKey).values()].map((troubles) => merge(troubles, kind));
    },
  };
}
