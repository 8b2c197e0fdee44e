import type { Change } from '../../contract/repair';
import { record } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { upgradePatch, type Cluster } from '../../model/cluster/cluster';
import type { Group } from '../../model/cluster/groups';
import { isV1beta2 } from '../../model/conditions';
import { hasOwnVersionOverride, SET_BY_PLUGIN } from '../../model/upgrade/version-override';
import { isAddonAhead, type OpenWay } from '../../model/upgrade/way-back';
import { variablesUnder } from '../../model/upgrade/way-back/old-variables';
import { present } from '../../util/collections';
import { targetOf, type Step } from '../engine/plan';
import { specStep } from '../kit/addon-writes';
import { removeVersionOverride } from '../kit/annotate';
import { deleteMachineStep } from '../kit/delete-machine';

const change = (field: string, before: string | undefined, after: string | null): Change => ({
  field,
  before: before ?? null,
  after,
});
const annotation = (key: string) => `metadata.annotations[${key}]`;

function revertCluster(cluster: Cluster, way: OpenWay, setsOverride: boolean): Step<never> {
  const { object, className, version } = cluster;
  const { patch: variables, dropped } = variablesUnder(way.clusterClass, record(object, 'spec.topology'));
  const topology = record(upgradePatch(cluster, way.className, way.version), 'spec.topology');
  const leftByUpgrade = [ANNOTATION.ownGate, ANNOTATION.upgradeTo, ANNOTATION.reapply].filter(
    (key) => key in object.metadata.annotations,
  );
  const annotations = {
    ...(setsOverride && { [ANNOTATION.skipVersionCheck]: SET_BY_PLUGIN }),
    ...Object.fromEntries(leftByUpgrade.map((key) => [key, null])),
  };
  return {
    role: 'change',
    target: targetOf(object),
    write: { verb: 'patch', patch: { metadata: { annotations }, spec: { topology: { ...topology, ...variables } } } },
    changes: present([
      change(`spec.topology.${isV1beta2(object) ? 'classRef.name' : 'class'}`, className, way.className),
      version !== way.version && change('spec.topology.version', version, way.version),
      ...dropped.map((name) =>
        change(`spec.topology.variables[${name}]`, 'set, and not defined by the old class', null),
      ),
      setsOverride && change(annotation(ANNOTATION.skipVersionCheck), undefined, SET_BY_PLUGIN),
      ...leftByUpgrade.map((key) => change(annotation(key), object.metadata.annotations[key], null)),
    ]),
  };
}

const revertControlPlane = ({ object, version }: Group, oldVersion: string): Step<never> => ({
  role: 'change',
  target: targetOf(object),
  write: { verb: 'patch', patch: { spec: { version: oldVersion } } },
  changes: [change('spec.version', version, oldVersion)],
});

/** The writes that are still needed. In any other order, a controller would redo what a write takes back. */
export function abortSteps(cluster: Cluster, way: OpenWay): Step<never>[] {
  const { object, controlPlane, addon } = cluster;
  const lowersVersion = cluster.version !== way.version;
  const setsOverride = lowersVersion && !(ANNOTATION.skipVersionCheck in object.metadata.annotations);
  return present([
    (lowersVersion || cluster.stack?.className !== way.className) && revertCluster(cluster, way, setsOverride),
    (setsOverride || hasOwnVersionOverride(object)) && removeVersionOverride(cluster),
    controlPlane && controlPlane.version !== way.version && revertControlPlane(controlPlane, way.version),
    ...way.unjoined.map((machine) => deleteMachineStep(machine, `${String(machine.version)}, without a Node`)),
    // This runs no stage. It makes the next upgrade run them, also to the same release.
    addon && isAddonAhead(cluster, way.className, way.version) && specStep(addon, { clusterStack: way.className }),
  ]);
}
