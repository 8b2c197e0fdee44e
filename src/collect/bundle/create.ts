import { isClusterApiGroup, kindKey, KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { crashesOperator, readAddon } from '../../model/cluster/addon';
import { objectsOf, type Model } from '../../model/model';
import { PROVIDERS } from '../../model/platform/providers';
import { parseFailedCall } from '../../model/platform/webhooks';
import { mapStrings, present } from '../../util/collections';
import { maskSecrets } from '../../util/secrets';
import { VERSION } from '../../util/version';
import { addressMasker } from './addresses';
import { BUNDLE_KIND, BUNDLE_VERSION, type Bundle, type Log } from './format';
import { redactor } from './redact';

const STACK_KINDS = [
  KINDS.ClusterStack,
  KINDS.ClusterStackRelease,
  KINDS.ClusterClass,
  KINDS.OpenStackClusterStackRelease,
  KINDS.OpenStackNodeImageRelease,
  KINDS.Namespace,
];
const PLATFORM_KINDS = [
  KINDS.Service,
  KINDS.EndpointSlice,
  KINDS.MutatingWebhookConfiguration,
  KINDS.ValidatingWebhookConfiguration,
  KINDS.CustomResourceDefinition,
  KINDS.ExtensionConfig,
];

/** What the diagnosis of the clusters in scope reads, and nothing of their neighbours. */
function relevantObjects(model: Model): KubeObject[] {
  const { snapshot, clusters, providers, scope } = model;
  const namespaces = new Set([
    scope.namespace,
    ...clusters.flatMap(({ namespace, classNamespace }) => [namespace, classNamespace]),
  ]);
  const own = new Set([
    ...clusters.flatMap(objectsOf),
    ...snapshot.all(KINDS.ClusterAddon).filter((addon) => crashesOperator(readAddon(addon))),
    ...STACK_KINDS.flatMap((kind) => snapshot.all(kind)).filter(
      (object) => !scope.namespace || namespaces.has(object.metadata.namespace ?? object.metadata.name),
    ),
    ...providers.flatMap(({ deployment, pods }) => [deployment, ...pods]),
    ...PLATFORM_KINDS.flatMap((kind) => snapshot.all(kind)),
  ]);
  const warnings = [
    ...[...own].flatMap((object) => model.warningsAbout(object)),
    ...model.warnings.filter(({ message }) => parseFailedCall(message)),
  ];
  return [...own, ...new Set(warnings.map(({ event }) => event))];
}

export function createBundle(model: Model, logs: Log[] | undefined): Bundle {
  const { snapshot, scope, providers } = model;
  const { coverage, groups, source, serverVersion } = snapshot.contents;
  const maskAddresses = addressMasker();
  const mask = (message: string) => maskAddresses(maskSecrets(message));
  return {
    kind: BUNDLE_KIND,
    formatVersion: BUNDLE_VERSION,
    capturedAt: new Date(model.now).toISOString(),
    source: source === 'files' ? 'files' : 'cluster',
    scope: { namespace: scope.namespace, name: scope.name },
    versions: {
      plugin: VERSION,
      kubernetes: serverVersion,
      providers: Object.fromEntries(providers.map(({ id, version }) => [PROVIDERS[id].label, version ?? null])),
    },
    apiGroups: groups?.filter((group) => isClusterApiGroup(group) || group.endsWith('k-orc.cloud')),
    coverage: present(
      // A template's spec is left out, so a preflight must not take the bundle to have it.
      coverage.map(
        (entry) =>
          entry.kind !== kindKey(KINDS.OpenStackClusterTemplate) && {
            ...entry,
            message: entry.message && mask(entry.message),
          },
      ),
    ),
    objects: relevantObjects(model).map(redactor(snapshot, maskAddresses)),
    logs: mapStrings(logs, mask),
  };
}
