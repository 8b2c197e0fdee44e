import { groupBy, present } from '../../common/collections';
import { earliest } from '../../common/time';
import { awaitsVersion, isRolling, type Group } from '../../model/cluster/groups';
import { dependsOnProvider, isOnOpenStack, layersOf, type Machine } from '../../model/cluster/machine';
import { isChanging } from '../../model/cluster/progress';
import type { AssessedCluster } from '../../model/model';
import { flag } from '../../snapshot/fields';
import { KINDS, type Kind } from '../../snapshot/kinds';
import { hasPauseAnnotation, isDeleting, refOf } from '../../snapshot/object';
import { bySeverity, type ClusterCheck, type Context, type Draft } from '../check';
import { fact } from '../evidence';
import { errorOnlyIf, fault, GRACE, wait, type Timing } from '../timing';
import { deletionTrouble } from './deletion';
import { joiningTrouble, unhealthyTrouble } from './node';
import { provisioningTrouble } from './provisioning';
import { loopingSince } from './replacement-loop';
import { droppedServerTrouble } from './server-not-resumed';
import type { Trouble } from './trouble';

type Case = Trouble & Timing & { machine: Machine };

function troubleOf(machine: Machine, cluster: AssessedCluster, context: Context): Trouble {
  const dropped = droppedServerTrouble(machine, cluster, context);
  if (dropped) return dropped;
  if (machine.stage === 'deleting') return deletionTrouble(machine, context);
  if (machine.stage === 'provisioning') return provisioningTrouble(machine, cluster, context);
  return machine.stage === 'joining' ? joiningTrouble(machine, context) : unhealthyTrouble(machine);
}

/** Whether the outstanding change waits for this machine. */
function blocksChange(machine: Machine, group: Group | undefined, cluster: AssessedCluster): boolean {
  if (!group || !isChanging(cluster) || cluster.progress.creating) return false;
  if (group.role === 'control-plane') return true;
  // A rollout does not wait for an old worker to get well: it replaces it first.
  if (isRolling(group)) return machine.stage === 'deleting' || !group.outdated.has(machine);
  const waitsForOthers = cluster.groups.some((other) => isRolling(other) || awaitsVersion(other));
  return !waitsForOthers && cluster.pendingHooks.length > 0 && !cluster.topology.blockingHooks.length;
}

function assess(machine: Machine, group: Group | undefined, cluster: AssessedCluster, context: Context): Case {
  const trouble = troubleOf(machine, cluster, context);
  const own = (trouble.isFault ? fault : wait)(context, trouble.since, cluster);
  const loopStart = own.severity === 'info' && group ? loopingSince(machine, group, cluster) : undefined;
  const loop = wait(context, loopStart, cluster);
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
  return { ...trouble, ...errorOnlyIf(blocks, own), ...(endsByItself && { severity: 'info' }), machine };
}

/** Causes that differ only in names and numbers are the same cause. */
function causeKey({ code, cause = '', machine, repair }: Case): string {
  const general = cause
    .replaceAll(machine.name, '')
    .replace(/keeps Pod .*|^Pod .*|attached: .*|[\da-f-]*\d[\da-f-]*/g, '');
  return [code, general, repair].join('|');
}

function merge(all: [Case, ...Case[]]): Draft {
  const cases = all.sort(bySeverity);
  const [{ code, severity, state, cause, help, inspect, repair, selfEvident, object, machine }] = cases;
  const subject = cases.length === 1 ? `Machine ${machine.name} ${state[0]}` : `${cases.length} machines ${state[1]}`;
  return {
    code,
    severity,
    since: earliest(cases.map(({ since }) => since)),
    object: object ?? refOf(machine.object),
    summary: cause ? `${subject}: ${cause}` : subject,
    evidence: cases.flatMap(({ evidence }) => evidence),
    help,
    inspect,
    repair,
    selfEvident,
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

export const machineTroubles: ClusterCheck = {
  codes: [
    'machine-not-provisioned',
    'server-not-resumed',
    'node-not-joined',
    'node-not-ready',
    'drain-blocked',
    'machine-delete-blocked',
  ],
  // The annotation pauses only the Cluster's own controllers, and the machines go on.
  applies: (cluster) => !flag(cluster.object, 'spec.paused'),
  needs: () => [KINDS.Machine],
  uses: kindsBelow,
  run(cluster, context) {
    const cases = troubled(cluster).map((machine) =>
      assess(
        machine,
        cluster.groups.find(({ machines }) => machines.includes(machine)),
        cluster,
        context,
      ),
    );
    return [...groupBy(cases, causeKey).values()].map(merge);
  },
};
