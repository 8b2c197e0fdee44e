// The RBAC manifests, from the declarations of the kinds and of the repairs.
import yaml from 'js-yaml';
import { isPlatformKind } from '../src/inventory/how-to-save';
import { ALL_KINDS, isClusterApiGroup, KINDS, type KindSpec } from '../src/inventory/kinds';
import { EVENT_PERMISSION, REPAIRS } from '../src/repairs';
import { permit, type Permission } from '../src/repairs/engine/repair';
import { groupBy, present, unique } from '../src/util/collections';

const NOTE = '# Written by `npm run docs`. docs/rbac.md says who needs which role.';

type Rule = Permission | { nonResourceURLs: string[]; verbs: string[] };

/** One rule for each API group and set of verbs. */
function merged(rules: Permission[]): Permission[] {
  const alike = groupBy(rules, ({ apiGroups, verbs, resourceNames, why }) =>
    JSON.stringify([apiGroups, verbs, resourceNames, why]),
  );
  return [...alike.values()].map((group) => ({
    ...group[0],
    resources: unique(group.flatMap(({ resources }) => resources)),
  }));
}

function ruleText(rule: Rule): string {
  const { why, ...fields } = { why: undefined, ...rule };
  const lines = yaml.dump([fields], { flowLevel: 2, lineWidth: -1 }).trimEnd().split('\n');
  return present([why && `# ${why}`, ...lines])
    .map((line) => `  ${line}`)
    .join('\n');
}

function role(name: string, rules: Rule[]): string {
  const head = {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: `kubectl-cso-${name}` },
  };
  return `${yaml.dump(head)}rules:\n${rules.map(ruleText).join('\n')}\n`;
}

const manifest = (...roles: string[]) => `${NOTE}\n${roles.join('---\n')}`;
const reading = (kinds: KindSpec[], verbs = ['list', 'watch']) => merged(kinds.map((kind) => permit(kind, verbs)));

export function rbacManifests(): Record<string, string> {
  const withWorkload = ALL_KINDS.filter(({ management }) => management?.read === 'with-workload');
  const always = ALL_KINDS.filter((kind) => kind.management && !withWorkload.includes(kind));
  const writing = [...groupBy(REPAIRS, ({ rbac }) => rbac.role)].map(([name, repairs]) =>
    role(name, merged([...repairs.flatMap(({ rbac }) => rbac.rules), EVENT_PERMISSION])),
  );
  const secrets = {
    apiGroups: [''],
    resources: ['secrets'],
    verbs: ['get'],
    why: 'Add resourceNames, such as [web-kubeconfig], to limit this to the kubeconfigs.',
  };
  const get = (apiGroups: string[], resources: string[], why?: string) => ({
    apiGroups,
    resources,
    verbs: ['get'],
    why,
  });
  const providerGroups = unique(ALL_KINDS.map(({ group }) => group)).filter(isClusterApiGroup);
  const charts = [
    get([''], ['secrets'], "Bind this in the operator's namespace. With --releases, it is not needed."),
    ...reading([KINDS.Cluster, KINDS.KubeadmControlPlane, KINDS.OpenStackCluster], ['get']),
  ];
  const clouds = [
    get([''], ['secrets'], 'The Secret that identityRef names. With --os-cloud, it is not needed.'),
    get([KINDS.OpenStackCluster.group], [KINDS.OpenStackCluster.resource, 'openstackclusteridentities']),
    get([''], ['namespaces']),
  ];
  return {
    'docs/examples/rbac-read.yaml': manifest(
      role('read-clusters', reading(always.filter((kind) => !isPlatformKind(kind)))),
      role('read-platform', reading(always.filter(isPlatformKind))),
      role('read-field-managers', [{ apiGroups: providerGroups, resources: ['*'], verbs: ['list'] }]),
      role('read-logs', [{ apiGroups: [''], resources: ['pods/log'], verbs: ['get'] }]),
    ),
    'docs/examples/rbac-repair.yaml': manifest(...writing),
    'docs/examples/rbac-workload.yaml': manifest(
      role('reach-workloads', [secrets, ...reading(withWorkload)]),
      role('reach-charts', charts),
      role('reach-clouds', clouds),
    ),
    'docs/examples/rbac-inside-workload.yaml': manifest(
      role('read-workload', [
        ...reading(
          ALL_KINDS.filter(({ workload }) => workload),
          ['list'],
        ),
        { nonResourceURLs: ['/metrics', '/version'], verbs: ['get'] },
      ]),
    ),
  };
}
