// The rules by which the operator's and Cluster API's admission webhooks refuse a change of class and version.
import { text, texts } from '../../inventory/fields';
import { kindKey } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { present, unique } from '../../util/collections';
import type { Cluster } from '../cluster/cluster';
import { allowsChainedUpgrades, fixedTemplates, workerClasses } from '../cluster/cluster-class';
import { minorsBetween, parseStackName, sameFamily } from '../stack/stack-name';
import { compareExactly, parseVersion } from '../versions';
import type { Hop } from './target';

export interface Objection {
  rule: 'no-topology' | 'other-stack' | 'downgrade' | 'skips-minor' | 'version-mismatch' | 'class-mismatch';
  summary: string;
}

function operatorObjections({ stack }: Cluster, { className, version, release }: Hop): Objection[] {
  const target = parseStackName(className);
  if (!stack && !target) return [];
  if (!stack || !target) {
    return [{ rule: 'other-stack', summary: 'a cluster cannot move between a cluster stack and another class' }];
  }
  const minors = minorsBetween(stack, target);
  const oneMinorOnly = `the operator allows only the same minor or the next, not ${stack.minor} to ${target.minor}`;
  const shipped = release?.kubernetesVersion;
  return present<Objection>([
    !sameFamily(stack, target) && {
      rule: 'other-stack',
      summary: `the operator does not allow a move from stack ${stack.provider}-${stack.name} to ${target.provider}-${target.name}`,
    },
    minors < 0 && { rule: 'downgrade', summary: oneMinorOnly },
    minors > 1 && { rule: 'skips-minor', summary: oneMinorOnly },
    shipped !== undefined &&
      version !== undefined &&
      shipped !== version && {
        rule: 'version-mismatch',
        summary: `release ${className} is for Kubernetes ${shipped}, not ${version}`,
      },
  ]);
}

/** Cluster API orders pre-releases, and lets one build suffix follow another. */
function isDowngrade(from: string, to: string): boolean {
  const withoutBuild = (version: string) => version.replace(/\+.*/, '');
  return (compareExactly(withoutBuild(to), withoutBuild(from)) ?? 0) < 0;
}

function versionObjections({ version: from }: Cluster, { version: to, clusterClass }: Hop): Objection[] {
  const [before, after] = [parseVersion(from), parseVersion(to)];
  if (!from || !to || !before || !after) return [];
  const maySkipMinors = clusterClass !== undefined && allowsChainedUpgrades(clusterClass);
  const listed = texts(clusterClass, 'spec.kubernetesVersions');
  return present<Objection>([
    isDowngrade(from, to) && {
      rule: 'downgrade',
      summary: `Cluster API does not lower the version from ${from} to ${to}`,
    },
    after.minor - before.minor > 1 &&
      !maySkipMinors && { rule: 'skips-minor', summary: `Cluster API does not skip a minor, as from ${from} to ${to}` },
    listed.length > 0 &&
      !listed.includes(to) && {
        rule: 'version-mismatch',
        summary: `the class does not list ${to} in spec.kubernetesVersions`,
      },
  ]);
}

function missingWorkerClasses({ workerEntries }: Cluster, clusterClass: KubeObject): string[] {
  const lacking = workerEntries.filter(
    ({ role, className }) => !workerClasses(clusterClass, role).some((worker) => text(worker, 'class') === className),
  );
  return unique(present(lacking.map(({ className }) => className))).map(
    (name) => `the class has no worker class ${name}`,
  );
}

function changedTemplateKinds(from: KubeObject, to: KubeObject): string[] {
  const templates = fixedTemplates(to);
  return [...fixedTemplates(from)].flatMap(([place, before]) => {
    const after = templates.get(place);
    if (!before || !after || kindKey(before.kind) === kindKey(after.kind)) return [];
    return [`the template of ${place} changes from ${before.kind.kind} to ${after.kind.kind}`];
  });
}

function classObjections(cluster: Cluster, { clusterClass }: Hop): Objection[] {
  if (!clusterClass) return [];
  return [
    ...missingWorkerClasses(cluster, clusterClass),
    ...(cluster.clusterClass ? changedTemplateKinds(cluster.clusterClass, clusterClass) : []),
  ].map((summary) => ({ rule: 'class-mismatch', summary }));
}

export function objectionsTo(cluster: Cluster, hop: Hop): Objection[] {
  if (!cluster.className) {
    return [{ rule: 'no-topology', summary: 'the cluster has no topology, so no class can upgrade it' }];
  }
  return [...operatorObjections(cluster, hop), ...versionObjections(cluster, hop), ...classObjections(cluster, hop)];
}
