import { createHash } from 'node:crypto';
import { conditionLost, drainBlocked, hookLost, overQuota } from '../fixtures/faults';
import { addMachine, addServer } from '../fixtures/upgrade';
import { NEW, world } from '../fixtures/world';
import { ApiServer } from '../support/api-server';

const PROVIDER = 'cluster.x-k8s.io/provider';
const WORKERS = 10;
const FAULTS = [conditionLost, hookLost, drainBlocked, overQuota];
export const STUCK_EVERY = 20;

function fieldsOf(value) {
  if (typeof value !== 'object' || value === null) return {};
  if (Array.isArray(value)) {
    return Object.fromEntries(
      value.filter((item) => item?.type).map((item) => [`k:{"type":"${item.type}"}`, fieldsOf(item)]),
    );
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [`f:${key}`, fieldsOf(item)]));
}

/** The API server records an owner for every field, which roughly doubles an object. */
function addManagedFields(object) {
  const entry = (fields, more) => ({
    manager: 'manager',
    operation: 'Update',
    apiVersion: object.apiVersion,
    time: object.metadata.creationTimestamp,
    fieldsType: 'FieldsV1',
    fieldsV1: fieldsOf(fields),
    ...more,
  });
  const { labels, annotations } = object.metadata;
  object.metadata.managedFields = [
    entry({ metadata: { labels, annotations }, spec: object.spec }),
    entry({ status: object.status }, { subresource: 'status' }),
  ];
}

/** The CRDs of Cluster API 1.12, CAPO and the operator have 2.1 MB, and about this many fields in their schemas. */
const SCHEMA_FIELDS = 10_000;

function withRealSchemas(objects) {
  const crds = objects.filter(({ kind, metadata }) => kind === 'CustomResourceDefinition' && metadata.labels[PROVIDER]);
  for (const { metadata, spec } of crds) {
    const properties = Array.from({ length: SCHEMA_FIELDS / crds.length }, (_, index) => {
      const words = createHash('sha256').update(`${metadata.name}${index}`).digest('hex').slice(0, 20);
      return [`field${index}`, { type: 'string', description: `${words} is a field of this kind. `.repeat(4) }];
    });
    const { schema } = spec.versions[0];
    schema.openAPIV3Schema = { ...schema.openAPIV3Schema, properties: Object.fromEntries(properties) };
  }
  return objects;
}

/** One cluster of 11 machines, each with its OpenStack objects, and a stack of three releases. */
export function tenant(fault = () => {}) {
  const w = world('v1beta2');
  w.addRelease('openstack-scs-1-31-v3', NEW);
  w.deployment.spec.replicas = w.cluster.spec.topology.workers.machineDeployments[0].replicas = WORKERS;
  while (w.machinesOf(w.deployment).length < WORKERS) addMachine(w, w.deployment, 'ready', 9000);
  for (const machine of w.all('Machine')) {
    w.set(addServer(w, machine, { ready: true, instanceState: 'ACTIVE' }, 9000), 'InstanceReady', 'True');
  }
  fault(w);
  for (const object of w.objects) addManagedFields(object);
  return w;
}

/** `size` namespaces, each with a copy of the tenant that `pattern` gives for its index. */
export function fleetOf(size, pattern) {
  const copy = (index) =>
    JSON.parse(JSON.stringify(pattern(index).tenantIn(`tenant-${index}`)).replace(/\bweb\b/g, `web${index}`));
  const platform = withRealSchemas(pattern(1).objects.filter(({ metadata }) => metadata.namespace !== 'team-a'));
  return [...platform, ...Array.from({ length: size }, (_, index) => copy(index)).flat()];
}

/** One cluster in twenty is stuck, on one of four faults. */
export function fleet(size) {
  const [healthy, stuck] = [tenant(), FAULTS.map(tenant)];
  return fleetOf(size, (index) => (index % STUCK_EVERY ? healthy : stuck[(index / STUCK_EVERY) % stuck.length]));
}

export async function withServer(binaries, objects, work) {
  const server = new ApiServer(binaries);
  try {
    await server.start(objects, { audit: false });
    return await work(server, { PATH: process.env.PATH, HOME: server.folder, KUBECONFIG: server.kubeconfig });
  } finally {
    await server.stop();
  }
}
