import { text, texts } from '../../inventory/fields';
import { kindKey } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { allowsChainedUpgrades, fixedTemplates, workerClasses } from '../../model/cluster/cluster-class';
import { minorsBetween, parseStackName, sameFamily } from '../../model/stack/stack-name';
import { compareVersions, parseVersion } from '../../model/versions';
import { present, unique } from '../../util/collections';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';
import { targetKinds, targetRef } from './shared';

function operatorObjections({ stack }: Cluster, className: string): string[] {
  const target = parseStackName(className);
  if (!stack || !target) {
    return stack || target ? ['a cluster cannot move between a cluster stack and another class'] : [];
  }
  const minors = minorsBetween(stack, target);
  return present([
    !sameFamily(stack, target) &&
      `the operator does not let stack ${stack.provider}-${stack.name} become ${target.provider}-${target.name}`,
    (minors < 0 || minors > 1) &&
      `the operator allows the same minor or the next, not ${stack.minor} to ${target.minor}`,
  ]);
}

function versionObjections(
  from: string | undefined,
  to: string | undefined,
  clusterClass: KubeObject | undefined,
): string[] {
  const minors = (parseVersion(to)?.minor ?? 0) - (parseVersion(from)?.minor ?? Infinity);
  const listed = texts(clusterClass, 'spec.kubernetesVersions');
  return present([
    (compareVersions(to, from) ?? 0) < 0 && `Cluster API does not lower the version from ${from ?? ''} to ${to ?? ''}`,
    minors > 1 &&
      !(clusterClass && allowsChainedUpgrades(clusterClass)) &&
      `Cluster API does not skip a minor, as from ${from ?? ''} to ${to ?? ''}`,
    to && listed.length > 0 && !listed.includes(to) && `the class does not list ${to} in spec.kubernetesVersions`,
  ]);
}

function classObjections(cluster: Cluster, clusterClass: KubeObject): string[] {
  const lacking = cluster.workerEntries.filter(
    ({ role, className }) => !workerClasses(clusterClass, role).some((worker) => text(worker, 'class') === className),
  );
  const templates = fixedTemplates(clusterClass);
  const changedKinds = [...(cluster.clusterClass ? fixedTemplates(cluster.clusterClass) : [])].map(
    ([place, before]) => {
      const after = templates.get(place);
      return (
        before &&
        after &&
        kindKey(before.kind) !== kindKey(after.kind) &&
        `the template of ${place} changes from ${before.kind.kind} to ${after.kind.kind}`
      );
    },
  );
  return [
    ...unique(lacking.map(({ className = '' }) => `the class has no worker class ${className}`)),
    ...present(changedKinds),
  ];
}

/** Every rule of the operator's and Cluster API's admission webhooks that the step breaks. */
export function objectionsTo(
  cluster: Cluster,
  className: string,
  version: string | undefined,
  clusterClass?: KubeObject,
): string[] {
  if (!cluster.className) return ['the cluster has no topology, so no class can upgrade it'];
  return [
    ...operatorObjections(cluster, className),
    ...versionObjections(cluster.version, version, clusterClass),
    ...(clusterClass ? classObjections(cluster, clusterClass) : []),
  ];
}

const check: PreflightCheck = {
  applies: ({ className, clusterClass }) => parseStackName(className) !== undefined || clusterClass !== undefined,
  optional: targetKinds,
  run(proposal, { commands }) {
    const { cluster, className, version, clusterClass } = proposal;
    return objectionsTo(cluster, className, version, clusterClass).map((summary) => ({
      severity: 'error',
      object: targetRef(proposal),
      summary,
      help: 'Choose another target, or go there in several steps.',
      evidence: [
        fact(
          cluster.object,
          'spec.topology',
          `class ${cluster.className ?? 'not set'}, version ${cluster.version ?? 'not set'}`,
        ),
      ],
      inspect: commands.cso(['stacks'], cluster.classNamespace),
    }));
  },
};

export const targetIncompatible = defineFinding({
  code: 'target-incompatible',
  title: 'The step to the target is not allowed',
  cause:
    'The operator allows only the same provider and stack name, at the same Kubernetes minor or the next. Cluster API refuses a lower version, a template of another kind, and a class that lacks a worker class in use.',
  help: 'Choose another target, or go one minor at a time. `kubectl cso stacks` shows the open upgrades.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
