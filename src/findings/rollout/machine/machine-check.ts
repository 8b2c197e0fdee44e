import { flag } from '../../../inventory/fields';
import { KINDS, type Kind } from '../../../inventory/kinds';
import { hasPauseAnnotation, isDeleting, refOf } from '../../../inventory/object';
import { awaitsVersion, isRolling, type Group } from '../../../model/cluster/groups';
import {
  deletionStep,
  dependsOnProvider,
  isOnOpenStack,
  layersOf,
  type Machine,
  type MachineStage,
} from '../../../model/cluster/machine';
import { isChanging } from '../../../model/cluster/progress';
import type { AssessedCluster } from '../../../model/model';
import { groupBy, present } from '../../../util/collections';
import { earliest } from '../../../util/time';
import type { ClusterCheck, Context } from '../../check';
import { bySeverity, type FindingDraft } from '../../finding';
import { fact } from '../../shared/evidence';
import { errorOnlyIf, faultTiming, GRACE, waitTiming, type Timing } from '../../shared/timing';
import { droppedServer } from './dropped-server';
import { loopingSince } from './replacement-loop';
import type { Trouble } from './trouble';

type Case = Trouble & Timing & { machine: Machine };

/** Whether the outstanding change waits for this machine. */
function blocksChange(machine: Machine, group: Group | undefined, cluster: AssessedCluster): boolean {
  if (!group || !isChanging(cluster) || cluster.progress.creating) return false;
  if (group.role === 'control-plane') return true;
  // A rollout does not wait for an old worker to get well: it replaces it first.
  if (isRolling(group)) return machine.stage === 'deleting' || !group.outdated.has(machine);
  const waitsForOthers = cluster.groups.some((other) => isRolling(other) || awaitsVersion(other));
  return !waitsForOthers && cluster.pendingHooks.length > 0 && !cluster.topology.blockingHooks.length;
}

function assess(
  trouble: Trouble,
  machine: Machine,
  group: Group | undefined,
  cluster: AssessedCluster,
  context: Context,
): Case {
  const own = (trouble.isFault ? faultTiming : waitTiming)(context, trouble.since, cluster);
  const loopStart = own.severity === 'info' && group ? loopingSince(machine, group, cluster) : undefined;
  const loop = waitTiming(context, loopStart, cluster);
  const blocks = blocksChange(machine, group, cluster);
  if (group && loop.severity === 'error') {
    const evidence = [
      fact(group.object, 'status', 'its new machines are replaced before they get ready'),
      ...trouble.evidence,
    ];
    const cause = present(['machines are replaced in a loop', trouble.cause]).join('; ');
    return { ...trouble, ...errorOnlyIf(blocks, loop), machine, cause, evidence };
  }
  const endsByItself = (trouble.endsAt ?? 0) + GRACE > context.model.now;
  return {
    ...trouble,
    ...errorOnlyIf(blocks, own),
    ...(endsByItself && { severity: 'info', dueAt: (trouble.endsAt ?? 0) + GRACE }),
    machine,
  };
}

/** Causes that differ only in names and numbers are the same cause. */
function causeKey({ cause = '', machine, repair }: Case): string {
  const general = cause
    .replaceAll(machine.name, '')
    .replace(/keeps Pod .*|^Pod .*|attached: .*|[\da-f-]*\d[\da-f-]*/g, '');
  return [general, repair].join('|');
}

function merge(all: [Case, ...Case[]]): FindingDraft {
  const cases = all.sort(bySeverity);
  const [{ severity, state, cause, help, inspect, repair, hasOwnCause, object, machine }] = cases;
  const subject = cases.length === 1 ? `Machine ${machine.name} ${state[0]}` : `${cases.length} machines ${state[1]}`;
  return {
    severity,
    since: earliest(cases.map(({ since }) => since)),
    dueAt: earliest(cases.map(({ dueAt }) => dueAt)),
    object: object ?? refOf(machine.object),
    summary: cause ? `${subject}: ${cause}` : subject,
    evidence: cases.flatMap(({ evidence }) => evidence),
    help,
    inspect,
    repair,
    hasOwnCause,
  };
}

function troubled(cluster: AssessedCluster): Machine[] {
  // Workers of a new cluster wait for its control plane, as they should.
  const candidates =
    cluster.initialized || isDeleting(cluster.object) ? cluster.machines : (cluster.controlPlane?.machines ?? []);
  return candidates.filter(
    (machine) =>
      machine.stage !== 'ready' &&
      (machine.stage === 'deleting' || !isDeleting(cluster.object)) &&
      !cluster.progress.statusless.includes(machine.object) &&
      !layersOf(machine).some(hasPauseAnnotation),
  );
}

/** What explains a machine that is not ready. CAPO's Deployment tells whether it is a version that drops servers. */
function kindsBelow(cluster: AssessedCluster): Kind[] {
  const machines = troubled(cluster).filter(dependsOnProvider);
  return [
    ...present(machines.map(({ infraRef }) => infraRef?.kind)),
    ...(machines.some(isOnOpenStack) ? [KINDS.OpenStackServer, KINDS.Deployment] : []),
    ...(machines.length ? [KINDS.Event] : []),
  ];
}

type Problem = MachineStage | 'draining' | 'server-dropped';

function problemOf(machine: Machine, cluster: AssessedCluster, { model }: Context): Problem {
  if (droppedServer(machine, cluster, model)) return 'server-dropped';
  return machine.stage === 'deleting' && deletionStep(machine.object).step === 'DrainingNode'
    ? 'draining'
    : machine.stage;
}

/** A check over the Machines that have one kind of problem. Those with the same cause become one finding. */
export function machineCheck(
  problem: Problem,
  describe: (machine: Machine, cluster: AssessedCluster, context: Context) => Trouble | undefined,
): ClusterCheck {
  return {
    // The annotation pauses only the Cluster's own controllers, and the machines go on.
    applies: (cluster) => !flag(cluster.object, 'spec.paused'),
    requires: () => [KINDS.Machine],
    optional: kindsBelow,
    run(cluster, context) {
      const cases = troubled(cluster).map((machine) => {
        const trouble = problemOf(machine, cluster, context) === problem && describe(machine, cluster, context);
        const group = cluster.groups.find(({ machines }) => machines.includes(machine));
        return trouble && assess(trouble, machine, group, cluster, context);
      });
      return [...groupBy(present(cases), causeKey).values()].map(merge);
    },
  };
}
