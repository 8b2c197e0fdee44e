import { at, list, numberAt, stringMap, text, texts } from '../../inventory/fields';
import { LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { namespaceOf, type KubeObject } from '../../inventory/object';
import { readSelector, selects } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { parseVersion } from '../versions';

/** `prefix` begins the names of the provider's Deployment, Services and webhook configurations. */
export const PROVIDERS = {
  bootstrap: {
    title: 'the kubeadm bootstrap provider',
    label: 'bootstrap-kubeadm',
    image: /kubeadm-bootstrap-controller$/,
    prefix: 'capi-kubeadm-bootstrap',
  },
  controlPlane: {
    title: 'the kubeadm control plane provider',
    label: 'control-plane-kubeadm',
    image: /kubeadm-control-plane-controller$/,
    prefix: 'capi-kubeadm-control-plane',
  },
  core: { title: 'Cluster API', label: 'cluster-api', image: /cluster-api-controller$/, prefix: 'capi' },
  capo: { title: 'CAPO', label: 'infrastructure-openstack', image: /capi-openstack-controller$/, prefix: 'capo' },
  cso: {
    title: 'the Cluster Stack Operator',
    label: 'cluster-stack-operator',
    image: /(^|\/)(cso|cluster-stack-operator)(-staging)?$/,
    prefix: 'cso',
  },
  cspo: {
    title: 'CSPO',
    label: 'cluster-stack-provider-openstack',
    image: /(^|\/)(cspo|cluster-stack-provider-openstack)(-staging)?$/,
    prefix: 'cspo',
  },
} as const;

export type ProviderId = keyof typeof PROVIDERS;
export const PROVIDER_IDS = Object.keys(PROVIDERS) as ProviderId[];

export interface Provider {
  id: ProviderId;
  deployment: KubeObject;
  /** The image's tag, if that is a version. */
  version?: string;
  pods: KubeObject[];
}

/** The container that runs the controller, in the spec of a Pod or Pod template. */
export function managerOf(podSpec: unknown): unknown {
  const containers = list(podSpec, 'containers');
  return containers.find((container) => text(container, 'name') === 'manager') ?? containers[0];
}

const managerImage = (podSpec: unknown) => text(managerOf(podSpec), 'image') ?? '';

export function splitImage(image: string): { repository: string; tag?: string } {
  const [, repository = '', tag] = /^(.*?)(?::([^:/@]+))?(?:@.*)?$/s.exec(image) ?? [];
  return { repository, tag };
}

export function providerByLabel(object: KubeObject): ProviderId | undefined {
  return PROVIDER_IDS.find((id) => PROVIDERS[id].label === object.metadata.labels[LABEL.provider]);
}

/** Which provider a Deployment runs, by image, label or its usual name. */
export function identifyProvider(deployment: KubeObject): ProviderId | undefined {
  const { repository } = splitImage(managerImage(at(deployment, 'spec.template.spec')));
  return (
    PROVIDER_IDS.find((id) => PROVIDERS[id].image.test(repository)) ??
    providerByLabel(deployment) ??
    PROVIDER_IDS.find((id) => deployment.metadata.name === `${PROVIDERS[id].prefix}-controller-manager`)
  );
}

export function readProviders(snapshot: Snapshot): Provider[] {
  const providers = snapshot.all(KINDS.Deployment).map((deployment) => {
    const id = identifyProvider(deployment);
    const { tag } = splitImage(managerImage(at(deployment, 'spec.template.spec')));
    const selector = readSelector(at(deployment, 'spec.selector'));
    const isOwn = (pod: KubeObject) =>
      namespaceOf(pod) === namespaceOf(deployment) && selector.length > 0 && selects(selector, pod.metadata.labels);
    return id && { id, deployment, version: parseVersion(tag) && tag, pods: snapshot.all(KINDS.Pod).filter(isOwn) };
  });
  // A copy that was scaled away, such as one left in a former namespace, is not the provider.
  const isScaledAway = ({ deployment }: Provider) => numberAt(deployment, 'spec.replicas') === 0;
  return present(providers).filter(
    (provider, _, all) =>
      !isScaledAway(provider) || !all.some((other) => other.id === provider.id && !isScaledAway(other)),
  );
}

/** The gates that the Deployment sets; undefined if a variable hides them. */
export function featureGates(deployment: KubeObject): Map<string, boolean> | undefined {
  const manager = managerOf(at(deployment, 'spec.template.spec'));
  const line = [...texts(manager, 'command'), ...texts(manager, 'args')].join(' ');
  const gates = [...line.matchAll(/-feature-gates[= ]"?([^\s"]+)/g)].flatMap(([, value = '']) => value.split(','));
  if (gates.some((gate) => gate.includes('$'))) return undefined;
  return new Map(gates.map((gate) => [gate.split('=')[0] ?? '', /=(true|t|1)$/i.test(gate)]));
}

/** Every replica is new and available, and no Pod of another image still answers. */
export function isRolledOut({ deployment, pods }: Provider): boolean {
  const wanted = numberAt(deployment, 'spec.replicas') ?? 1;
  const image = managerImage(at(deployment, 'spec.template.spec'));
  const running = pods.filter((pod) => !/^(Failed|Succeeded)$/.test(text(pod, 'status.phase') ?? ''));
  return (
    wanted > 0 &&
    numberAt(deployment, 'status.observedGeneration') === deployment.metadata.generation &&
    ['replicas', 'updatedReplicas', 'availableReplicas'].every(
      (field) => numberAt(deployment, `status.${field}`) === wanted,
    ) &&
    // Only the tag is compared, since an admission policy may have pointed the Pod at a mirror.
    running.every((pod) => splitImage(managerImage(pod.spec)).tag === splitImage(image).tag)
  );
}

export function isBehindService({ deployment }: Provider, service: KubeObject): boolean {
  const selector = readSelector({ matchLabels: at(service, 'spec.selector') });
  const labels = stringMap(deployment, 'spec.template.metadata.labels');
  return namespaceOf(service) === namespaceOf(deployment) && selector.length > 0 && selects(selector, labels);
}
