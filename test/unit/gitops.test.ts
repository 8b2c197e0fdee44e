import { describe, expect, test } from 'vitest';
import { applierOf, isWholeManifest } from '../../src/model/upgrade/applier';
import { desiredState } from '../../src/model/upgrade/desired-state';
import { whyMalformed } from '../../src/model/upgrade/malformed';
import { gitPatches } from '../../src/output/text/proposed-patch';
import { defineVariable, setVariable } from '../fixtures/class-templates';
import { multiStage } from '../fixtures/upgrade';
import { NEW, V1, V2, world } from '../fixtures/world';
import { judgeTarget } from '../support/preflight';

const [V1BETA1, V1BETA2] = ['cluster.x-k8s.io/v1beta1', 'cluster.x-k8s.io/v1beta2'];
const entry = (manager, operation, apiVersion, ...fields) => ({
  manager,
  operation,
  apiVersion,
  fieldsV1: { 'f:spec': { 'f:topology': Object.fromEntries(fields.map((field) => [`f:${field}`, {}])) } },
});
const managedBy = (...managedFields) => ({ metadata: { managedFields } });
const FLUX = entry('kustomize-controller', 'Apply', V1BETA1, 'class', 'version', 'workers');

test.each([
  ['Flux', [entry('capi-topology', 'Apply', V1BETA2, 'variables'), FLUX], 'kustomize-controller'],
  [
    'Flux, after this plugin took the version',
    [entry('kubectl-cso', 'Update', V1BETA2, 'version'), entry('flux', 'Apply', V1BETA1, 'workers')],
    'flux',
  ],
  [
    'Argo CD, after a patch by hand',
    [entry('kubectl-patch', 'Update', V1BETA2, 'version'), entry('argocd-controller', 'Update', V1BETA1, 'workers')],
    'argocd-controller',
  ],
  [
    'Flux, beside a tool that scales the workers',
    [entry('scaler', 'Apply', V1BETA2, 'workers'), FLUX],
    'kustomize-controller',
  ],
])('the repository is applied by %s', (_, entries, manager) => {
  expect(applierOf(managedBy(...entries))).toMatchObject({ manager, apiVersion: V1BETA1 });
});

test('a manifest that lacks a section which Git has set is a patch', () => {
  const applier = applierOf(managedBy(FLUX));
  expect(isWholeManifest({ spec: { topology: { class: V2, version: NEW } } }, applier)).toBe(false);
  expect(isWholeManifest({ spec: { topology: { class: V2, version: NEW, workers: {} } } }, applier)).toBe(true);
});

test.each([
  [{ topology: { version: NEW } }, 'it has topology in place of'],
  [{ metadata: { topology: { version: NEW } } }, 'metadata.topology'],
  [{ spec: { clusterNetwork: { topology: { version: NEW } } } }, 'spec.clusterNetwork.topology'],
  [{ spec: { topology: null, version: NEW } }, 'spec.version'],
  [
    { apiVersion: V1BETA1, spec: { topology: { class: V1, classRef: { name: V2 } } } },
    'v1beta1 has no spec.topology.classRef',
  ],
  [{ apiVersion: V1BETA2, spec: { topology: { class: V2 } } }, 'v1beta2 has no spec.topology.class'],
])('%j is malformed', (manifest, words) => expect(whyMalformed(manifest)).toContain(words));

test('a label or a variable may be called topology', () => {
  const variables = [{ name: 'a', value: { topology: 1 } }];
  expect(
    whyMalformed({
      apiVersion: V1BETA1,
      metadata: { labels: { topology: 'a' } },
      spec: { topology: { class: V2, variables } },
    }),
  ).toBeUndefined();
});

describe('the patch for Git', () => {
  const inBoth = (name, schema = { type: 'string' }) => [V1, V2].map((each) => defineVariable(each, name, schema));
  const zone = [...inBoth('zone'), setVariable('zone', 'a')];
  const FLAVOR = { name: 'worker_flavor', value: 'SCS-2V-4' };

  function emitted(changes, edits = {}, more = {}) {
    const w = world('v1beta2', multiStage, ...changes);
    const { proposal } = judgeTarget(w, V2, edits);
    return desiredState({
      cluster: proposal.cluster,
      proposal,
      edits,
      apiVersion: V1BETA2,
      stored: w.cluster,
      ...more,
    });
  }
  const topologyOf = (...args) => emitted(...args).document.spec.topology;

  test('leaves the variables to the base unless they are edited', () => {
    expect(topologyOf(zone)).toEqual({ classRef: { name: V2 }, version: NEW });
  });

  test('keeps a --set that is in force, in this run and in a later one without the flag', () => {
    const { document } = emitted(zone, { set: { zone: 'a' } });
    expect(document.spec.topology.variables).toEqual([FLAVOR, { name: 'zone', value: 'a' }]);
    const synced = (w) => (w.cluster.metadata.annotations = document.metadata.annotations);
    expect(emitted([...zone, synced]).document).toEqual(document);
  });

  test('does not pin a default that Git has not set', () => {
    const applier = applierOf(managedBy(FLUX));
    expect(topologyOf(zone, { set: { zone: 'b' } }, { applier }).variables).toEqual([{ name: 'zone', value: 'b' }]);
  });

  test("takes the workers from the Cluster in the repository's version", () => {
    const overridden = (w) =>
      (w.cluster.spec.topology.workers.machineDeployments[0].variables = { overrides: [{ name: 'zone', value: 'b' }] });
    const worker = { name: 'worker', class: 'default-worker', nodeDrainTimeout: '5m0s' };
    const stored = {
      spec: { topology: { workers: { machineDeployments: [{ ...worker, variables: { overrides: [] } }] } } },
    };
    expect(topologyOf([...zone, overridden], { unset: ['zone'] }, { apiVersion: V1BETA1, stored })).toEqual({
      class: V2,
      version: NEW,
      variables: [FLAVOR],
      workers: { machineDeployments: [worker] },
    });
  });

  test('holds no credential, and says what to edit instead', () => {
    const text = gitPatches([
      emitted([...zone, ...inBoth('password'), setVariable('password', 'hunter2')], { unset: ['zone'] }),
    ]);
    expect(text).toContain('# Variables to remove: zone.');
    expect(text).not.toMatch(/hunter2|annotations/);
  });
});
