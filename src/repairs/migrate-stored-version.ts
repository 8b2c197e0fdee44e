import { text, texts } from '../inventory/fields';
import { GROUP } from '../inventory/kind';
import { findKind, KINDS, type Kind } from '../inventory/kinds';
import { keyOf, nameOf, type KubeObject } from '../inventory/object';
import type { Api } from '../kube/api/api';
import { oldStoredVersions, storageVersion } from '../model/platform/stored-versions';
import { cannotTell } from '../util/errors';
import { listOf } from '../util/words';
import { nothingToDo, planned, refuse, targetOf, type Decision, type Step, type Write } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { readMainObject } from './engine/write';
import { owningClusterKey, untouchable } from './kit/guards';
import { undoMainStep } from './kit/undo';

interface Trimmed {
  type: 'stored-versions-trimmed';
}

async function listAll(api: Api, kind: Kind, metadataOnly: boolean): Promise<KubeObject[]> {
  const { objects, outcome, message } = await api.list({ kind, metadataOnly });
  if (outcome !== 'listed') throw cannotTell(`cannot list ${kind.resource} in all namespaces: ${message ?? outcome}`);
  return objects;
}

/** An empty patch makes the API server store the object again, in the CRD's storage version. */
function rewriteStep(object: KubeObject, isNamespaced: boolean): Step<never> {
  const target = { ...targetOf(object), namespace: isNamespaced ? object.metadata.namespace : undefined };
  return { role: 'touch', target, write: { verb: 'patch', patch: {} }, changes: [] };
}

function trimStep(crd: KubeObject, storage: string): Step<never> {
  const before = texts(crd, 'status.storedVersions');
  const patch = (storedVersions: string[]): Write => ({
    verb: 'patch',
    subresource: 'status',
    patch: { status: { storedVersions } },
  });
  return {
    role: 'change',
    target: targetOf(crd),
    write: patch([storage]),
    changes: [{ field: 'status.storedVersions', before: before.join(', '), after: storage }],
    inverse: patch(before),
  };
}

async function plan(code: string, name: string, api: Api): Promise<Decision<Trimmed>> {
  const crd = await api.get(KINDS.CustomResourceDefinition, undefined, name);
  const storage = crd && storageVersion(crd);
  const kind = findKind(text(crd, 'spec.names.kind') ?? '', text(crd, 'spec.group') ?? '');
  if (!crd || !storage || !kind || !oldStoredVersions(crd).length) return nothingToDo(`${name} lists no old version`);
  const [objects, clusters] = await Promise.all([listAll(api, kind, true), listAll(api, KINDS.Cluster, false)]);
  const clusterByKey = new Map(clusters.map((cluster) => [keyOf(cluster), cluster]));
  for (const object of [crd, ...objects]) {
    const refusal = untouchable(clusterByKey.get(owningClusterKey(object) ?? ''), object);
    if (refusal) return refuse(`not every object of ${name} can be rewritten: ${refusal.reason}`, refusal.help);
  }
  const isNamespaced = text(crd, 'spec.scope') === 'Namespaced';
  return planned<Trimmed>({
    code,
    cluster: null,
    title: `store every ${kind.kind} as ${storage}`,
    // The list is trimmed last. In the other order, objects could become unreadable.
    steps: [...objects.map((object) => rewriteStep(object, isNamespaced)), trimStep(crd, storage)],
    goals: [{ type: 'stored-versions-trimmed' }],
    consequences: [
      `Every ${kind.kind} in the management cluster passes its admission webhooks, and is reconciled again. A provider upgrade can then drop ${listOf(oldStoredVersions(crd))}.`,
    ],
    irreversible: `the conversion of the stored objects to ${storage}`,
  });
}

export const migrateStoredVersion: Repair<Trimmed, 'migrate-stored-version'> = {
  name: 'migrate-stored-version',
  rbac: {
    role: 'repair-crds',
    rules: [
      permit(KINDS.CustomResourceDefinition, ['get']),
      permit(KINDS.CustomResourceDefinition, ['patch'], 'status'),
      {
        apiGroups: [GROUP.capi, GROUP.controlPlane, GROUP.bootstrap, GROUP.runtime, GROUP.capo, GROUP.cso, GROUP.cspo],
        resources: ['*'],
        verbs: ['get', 'list', 'patch'],
        why: 'To rewrite every object of a CRD.',
      },
    ],
  },
  // It writes to objects in every namespace, so it runs only when asked for by name.
  tasks: (finding, { session, isRequested }) =>
    (isRequested ? finding.evidence : []).map(({ object: { name } }) => ({
      repair: migrateStoredVersion,
      finding,
      code: finding.code,
      cluster: null,
      key: `${finding.code} ${name}`,
      decide: () => plan(finding.code, name, session.api),
    })),
  async verify(_, done, { api }) {
    const crd = await readMainObject(api, done);
    if (!crd) return { state: 'obsolete', message: 'the CRD is gone' };
    const old = oldStoredVersions(crd);
    return old.length
      ? { state: 'failed', message: `${nameOf(crd)} still lists ${listOf(old)}` }
      : { state: 'met', message: 'every object is rewritten, and the CRD lists only its storage version' };
  },
  undo: (done, current) => undoMainStep(done, current, 'The CRD lists the old version again. No object is converted.'),
};
