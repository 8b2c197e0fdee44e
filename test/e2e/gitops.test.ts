import path from 'node:path';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { defineVariable, setVariable } from '../fixtures/class-templates';
import { multiStage } from '../fixtures/upgrade';
import { NEW, OLD, V1, V2 } from '../fixtures/world';
import { saved, scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';

const V1BETA1 = 'cluster.x-k8s.io/v1beta1';
const ANY = { 'x-kubernetes-preserve-unknown-fields': true };
const object = (properties) => ({ type: 'object', properties });
const STRING = { type: 'string' };

/** Enough of Cluster API's schema for strict validation, and for an owner of each variable. */
const SCHEMA = object({
  status: ANY,
  spec: object({
    controlPlaneRef: ANY,
    infrastructureRef: ANY,
    controlPlaneEndpoint: ANY,
    topology: {
      ...object({
        class: STRING,
        version: STRING,
        controlPlane: ANY,
        workers: ANY,
        variables: {
          type: 'array',
          items: { ...object({ name: STRING, value: ANY }), required: ['name'] },
          'x-kubernetes-list-type': 'map',
          'x-kubernetes-list-map-keys': ['name'],
        },
      }),
      'x-kubernetes-validations': [
        { rule: `self.class == '${V1}' || !has(self.variables) || self.variables.all(v, v.name != 'old')` },
      ],
    },
  }),
});

const manifest = (topology) => ({
  apiVersion: V1BETA1,
  kind: 'Cluster',
  metadata: { name: 'web', namespace: 'team-a' },
  spec: { topology },
});

const whole = (topology = {}) =>
  manifest({
    class: V1,
    version: OLD,
    controlPlane: { replicas: 1 },
    workers: { machineDeployments: [{ class: 'default-worker', name: 'worker', replicas: 2 }] },
    ...topology,
  });

const appliedByFlux =
  (variables = []) =>
  (w) => {
    const owned = Object.fromEntries(
      variables.map((name) => [`k:{"name":"${name}"}`, { '.': {}, 'f:name': {}, 'f:value': {} }]),
    );
    const topology = {
      'f:class': {},
      'f:version': {},
      'f:controlPlane': { 'f:replicas': {} },
      'f:workers': { 'f:machineDeployments': {} },
    };
    const fieldsV1 = { 'f:spec': { 'f:topology': { ...topology, ...(variables.length && { 'f:variables': owned }) } } };
    w.cluster.metadata.managedFields = [
      { manager: 'kustomize-controller', operation: 'Apply', apiVersion: V1BETA1, fieldsType: 'FieldsV1', fieldsV1 },
    ];
  };

const changeCrd = async (server, change) => {
  const url = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/clusters.cluster.x-k8s.io';
  await server.request('PATCH', url, { spec: { versions: change } });
};
const served = (name, storage, openAPIV3Schema) => ({
  name,
  served: true,
  storage,
  schema: { openAPIV3Schema },
  subresources: { status: {} },
});

describeLive('--proposed', () => {
  const { cso, given, server } = useCluster('v1beta1');
  const check = async (...flags) =>
    (await cso(['upgrade-check', '-o', 'json', '--ignore', 'version-unsupported', '--proposed', ...flags])).json();

  test('has the server validate the manifest strictly, even if it changes nothing else', async () => {
    await changeCrd(server, [served('v1beta1', true, SCHEMA)]);
    await given(multiStage, appliedByFlux());
    const misspelt = whole({ variabels: [] });
    await expect.poll(async () => (await check(saved(misspelt))).exitCode, { timeout: 60_000 }).toBe(1);
    const { findings } = await check(saved(manifest({ class: V2, version: NEW, variabels: [] })));
    expect(findings).toMatchObject([
      {
        code: 'upgrade-refused',
        summary: expect.stringMatching(/change: strict decoding error: unknown field "spec.topology.variabels"$/),
      },
    ]);
    expect(server.writes()).toEqual([]);
  });

  test("applies it as Git's field manager, which removes a variable only if Git has set it", async () => {
    const oldDefault = [defineVariable(V1, 'old', { ...STRING, default: 'a' }), setVariable('old', 'a')];
    const upgrade = saved(whole({ class: V2, version: NEW }));
    await given(multiStage, ...oldDefault, appliedByFlux(['old']));
    expect(await check(upgrade)).toMatchObject({ exitCode: 0, findings: [] });
    await given(multiStage, ...oldDefault, appliedByFlux());
    const { exitCode, findings } = await check(upgrade);
    expect([exitCode, ...findings.map(({ code }) => code)]).toEqual([1, 'upgrade-refused', 'variable-missing']);
  });

  test('reads a folder by the rules of -f, and a patch over its base', async () => {
    await given(multiStage, appliedByFlux());
    const folder = scratchFolder();
    saved(manifest({ class: V2, version: NEW }), 'a-release.json', folder);
    saved(whole(), 'cluster.json', folder);
    saved(whole(), 'other.txt', folder);
    saved(whole(), 'team-b/cluster.json', folder);
    saved({ ...whole(), apiVersion: 'cluster.k8s.io/v1beta1' }, 'typo.json', folder);
    const report = await check(folder, '--strict');
    expect(report).toMatchObject({ exitCode: 3, target: { class: V2, verdict: 'passes' } });
    expect(report.skipped.map(({ place }) => path.relative(folder, place)).sort()).toEqual([
      'other.txt',
      'team-b',
      'typo.json:1',
    ]);
  });
});

describeLive('--emit, where the server prefers v1beta2', () => {
  const { cso, given, server } = useCluster('v1beta2');
  const emit = async (flags) => {
    const { code, stdout, stderr } = await cso(`upgrade web -n team-a --no-workload --emit ${flags}`);
    expect(code, stderr).toBe(0);
    return yaml.load(stdout);
  };

  test('refuses a version that is not served', async () => {
    await given(multiStage);
    expect(await cso('upgrade web -n team-a --no-workload --emit --to latest --api-version v1beta1')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(`does not serve ${V1BETA1}`),
    });
  });

  test("writes the field manager's version, and the whole state at the target", async () => {
    await changeCrd(server, [served('v1beta2', true, { type: 'object', ...ANY }), served('v1beta1', false, SCHEMA)]);
    await expect
      .poll(
        async () => (await cso('upgrade web -n team-a --no-workload --emit --to latest --api-version v1beta1')).code,
        { timeout: 60_000 },
      )
      .toBe(0);
    await given(multiStage, defineVariable(V1, 'zone', STRING), setVariable('zone', 'a'), appliedByFlux(['zone']));
    expect(await emit(`--to ${V1}`)).toEqual(manifest({ class: V1, version: OLD }));
    expect((await emit(`--to ${V1} --set zone=a --api-version v1beta2`)).spec.topology).toEqual({
      classRef: { name: V1 },
      version: OLD,
      variables: [{ name: 'zone', value: 'a' }],
    });
  });
});
