import { text, texts } from '../inventory/fields';
import { GROUP } from '../inventory/kind';
import { KINDS, type Kind } from '../inventory/kinds';
import { keyOf, nameOf, titleOf, type KubeObject } from '../inventory/object';
import type { Api } from '../kube/api/api';
import { kindOfCrd, lastingVersions, oldStoredVersions, storageVersion } from '../model/platform/stored-versions';
import { present, unique } from '../util/collections';
import { cannotTell } from '../util/errors';
import { listOf } from '../util/words';
import { nothingToDo, planned, refuse, targetOf, type Decision, type Step, type Write } from './engine/plan';
import { permit, type GoalState, type Repair } from './engine/repair';
import { readMainObject } from './engine/write';
import { owningClusterKey, untouchable } from './kit/guards';
import { thenNudge } from './kit/nudge';
import { undoMainStep } from './kit/undo';

interface ManagersCleared {
  type: 'managers-cleared';
  crd: string;
  kept: string[];
}
type MigrationGoal = { type: 'stored-versions-trimmed' } | ManagersCleared;

async function listAll(api: Api, kind: Kind, metadataOnly: boolean): Promise<KubeObject[]> {
  const { objects, outcome, message } = await api.list({ kind, metadataOnly });
  if (outcome !== 'listed') throw cannotTell(`cannot list ${kind.resource} in all namespaces: ${message ?? outcome}`);
  return objects;
}

/** Even an empty patch makes the API server store the object again, in the CRD's storage version. */
function rewriteStep(object: KubeObject, crd: KubeObject, keepManagersOf: string[]): Step<never> {
  const isNamespaced = text(crd, 'spec.scope') === 'Namespaced';
  const target = { ...targetOf(object), namespace: isNamespaced ? object.metadata.namespace : undefined };
  return { role: 'touch', target, write: { verb: 'patch', patch: {} }, changes: [], keepManagersOf };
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

/** The versions whose field managers stay, the storage version first. */
function keptVersions(crd: KubeObject, storage: string): string[] {
  const old = oldStoredVersions(crd);
  return unique([storage, ...lastingVersions(crd).filter((version) => !old.includes(version))]);
}

const oldManagerVersions = ({ metadata }: KubeObject, kept: string[]): string[] =>
  (metadata.managerVersions ?? []).filter((version) => !kept.includes(version));

/** Decides the writes from the CRD, all of its objects and all Clusters. */
function planMigration(
  code: string,
  crd: KubeObject,
  all: KubeObject[],
  clusters: KubeObject[],
): Decision<MigrationGoal> {
  const [name, kind, storage] = [nameOf(crd), text(crd, 'spec.names.kind') ?? '', storageVersion(crd) ?? ''];
  const old = oldStoredVersions(crd);
  const kept = keptVersions(crd, storage);
  const managed = unique(all.flatMap((object) => oldManagerVersions(object, kept)));
  if (!old.length && !managed.length) return nothingToDo(`nothing ties ${name} to an old version`);
  const objects = old.length ? all : all.filter((object) => oldManagerVersions(object, kept).length);
  const clusterByKey = new Map(clusters.map((cluster) => [keyOf(cluster), cluster]));
  for (const object of [crd, ...objects]) {
    const refusal = untouchable(clusterByKey.get(owningClusterKey(object) ?? ''), object);
    if (refusal) return refuse(`not every object of ${name} can be rewritten: ${refusal.reason}`, refusal.help);
  }
  const rewrites = objects.map((object) => rewriteStep(object, crd, kept));
  const cleared: MigrationGoal = { type: 'managers-cleared', crd: name, kept };
  return planned<MigrationGoal>({
    code,
    cluster: null,
    title: old.length ? `store every ${kind} as ${storage}` : `remove old field managers from every ${kind}`,
    // The list is trimmed last. In the other order, objects could become unreadable.
    steps: [...rewrites, ...(old.length ? [trimStep(crd, storage)] : [])],
    goals: present([old.length > 0 && { type: 'stored-versions-trimmed' }, cleared]),
    consequences: present([
      `Each of these objects passes its admission webhooks, and is reconciled again.`,
      managed.length > 0 &&
        `Their managedFields lose the entries of ${listOf(managed)}. A field that only such an entry owned stays when its manager later leaves it out of an apply.`,
      old.length > 0 && `A provider upgrade can then drop ${listOf(old)}.`,
    ]),
    irreversible: listOf(
      present([
        old.length > 0 && `the conversion of the stored objects to ${storage}`,
        managed.length > 0 && 'the removal of those entries',
      ]),
    ),
  });
}

async function plan(code: string, name: string, api: Api): Promise<Decision<MigrationGoal>> {
  const crd = await api.get(KINDS.CustomResourceDefinition, undefined, name);
  const kind = crd && storageVersion(crd) && kindOfCrd(crd);
  if (!crd || !kind) return nothingToDo(`${name} is gone`);
  const [objects, clusters] = await Promise.all([listAll(api, kind, true), listAll(api, KINDS.Cluster, false)]);
  return planMigration(code, crd, objects, clusters);
}

async function verifyCleared({ crd: name, kept }: ManagersCleared, api: Api): Promise<GoalState> {
  const crd = await api.get(KINDS.CustomResourceDefinition, undefined, name);
  const kind = crd && kindOfCrd(crd);
  if (!kind) return { state: 'obsolete', message: 'the CRD is gone' };
  const left = (await listAll(api, kind, true)).find((object) => oldManagerVersions(object, kept).length);
  if (!left) return { state: 'met', message: `no field manager of any ${kind.kind} names an old version` };
  return {
    state: 'failed',
    message: `a field manager of ${titleOf(left)} names ${listOf(oldManagerVersions(left, kept))} again`,
    help: 'Something still writes it in that version: `kubectl get --show-managed-fields` names it. Change that first.',
  };
}

export const migrateStoredVersion: Repair<MigrationGoal, 'migrate-stored-version'> = {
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
    (isRequested ? (finding.subjects ?? []) : []).map(nameOf).map((name) => ({
      repair: migrateStoredVersion,
      finding,
      code: finding.code,
      cluster: null,
      key: `${finding.code} ${name}`,
      decide: async () =>
        thenNudge(await plan(finding.code, name, session.api), finding.affects ?? [], session.api.now()),
    })),
  async verify(goal, done, { api }) {
    if (goal.type === 'managers-cleared') return verifyCleared(goal, api);
    const crd = await readMainObject(api, done);
    if (!crd) return { state: 'obsolete', message: 'the CRD is gone' };
    const old = oldStoredVersions(crd);
    return old.length
      ? { state: 'failed', message: `${nameOf(crd)} still lists ${listOf(old)}` }
      : { state: 'met', message: 'every object is rewritten, and the CRD lists only its storage version' };
  },
  undo: (done, current) => undoMainStep(done, current, 'The CRD lists the old version again. No object is converted.'),
};
