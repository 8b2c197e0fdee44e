import { expect, test } from 'vitest';
import { clusterPatch, clusterTemplates, defineVariable, fromVariable, setVariable } from '../fixtures/class-templates';
import { failsWith } from '../fixtures/faults';
import { multiStage } from '../fixtures/upgrade';
import { NEW, V1, V2 } from '../fixtures/world';
import { fromFiles, saved } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';

const manifest = ({ class: name, ...topology }, metadata = {}) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  kind: 'Cluster',
  metadata: { name: 'web', namespace: 'team-a', ...metadata },
  spec: { topology: { classRef: { name }, ...topology } },
});

describeLive('before an upgrade', () => {
  const { cso, kubectl, given } = useCluster();
  const check = (...items) =>
    cso([
      'upgrade-check',
      '-o',
      'json',
      '-n',
      'team-a',
      '--proposed',
      saved({ apiVersion: 'v1', kind: 'List', items }),
    ]);
  const liveTopology = async () =>
    (await kubectl('get clusters.cluster.x-k8s.io web -n team-a -o json')).json().spec.topology;

  test('the printed patch sets a variable and removes an old default', async () => {
    await given(
      multiStage,
      defineVariable(V1, 'balancer', { type: 'string', default: 'ovn' }),
      setVariable('balancer', 'ovn'),
      defineVariable(V2, 'zone', { type: 'string' }, true),
    );
    const { type, body } = (await cso('upgrade-check web -n team-a --to latest --set zone=a -o json')).json().target
      .patchData;
    expect((await liveTopology()).classRef.name).toBe(V1);
    await kubectl([
      'patch',
      'clusters.cluster.x-k8s.io',
      'web',
      '-n',
      'team-a',
      '--type',
      type,
      '-p',
      JSON.stringify(body),
    ]);
    expect(await liveTopology()).toMatchObject({
      classRef: { name: V2 },
      version: NEW,
      variables: [{ name: 'worker_flavor' }, { name: 'zone', value: 'a' }],
    });
  });

  test('--proposed judges a manifest, and lists a new Cluster as unchecked', async () => {
    await given(multiStage);
    const topology = { class: V2, version: NEW };
    const report = (
      await check(manifest(topology, { namespace: undefined }), manifest(topology, { name: 'new' }))
    ).json();
    expect(report).toMatchObject({ exitCode: 0, targets: [{ cluster: 'team-a/web', verdict: 'passes', patch: null }] });
    expect(report.unchecked).toContainEqual(expect.objectContaining({ cluster: 'team-a/new' }));
    expect((await liveTopology()).classRef.name).toBe(V1);
  });

  test.each([
    ['version-mismatch', { class: V2 }],
    ['not-defined', { class: V2, version: NEW, variables: [{ name: 'typo', value: 1 }] }],
    ['class-mismatch', { class: V2, version: NEW, workers: { machineDeployments: [{ name: 'gpu', class: 'gpu' }] } }],
  ])('--proposed refuses for the reason %s', async (reason, topology) => {
    await given(multiStage);
    const { exitCode, findings } = (await check(manifest(topology))).json();
    expect([exitCode, findings[0].reason]).toEqual([1, reason]);
  });

  test('doctor names the field that CAPO refuses, live, from files and from a bundle', async () => {
    const w = await given(
      failsWith(
        'OpenStackCluster.infrastructure.cluster.x-k8s.io "web" is invalid: spec: Forbidden: cannot be modified',
      ),
      (each) => clusterTemplates({}, { ...each.find('OpenStackCluster').spec, controlPlaneEndpoint: undefined })(each),
      defineVariable(V2, 'mtu', { type: 'integer', default: 1400 }),
      clusterPatch(V2, 'networkMTU', fromVariable('mtu')),
    );
    const bundle = saved((await cso('bundle web -n team-a --out -')).stdout);
    for (const source of [[], fromFiles(w), ['-f', bundle]]) {
      const { findings } = (await cso(['doctor', 'web', '-n', 'team-a', '-o', 'json', ...source])).json();
      expect(findings[0]).toMatchObject({
        summary: 'the class changes networkMTU of the OpenStackCluster, which cannot be modified',
        help: expect.stringContaining('from variable mtu'),
      });
    }
  });

  test('--proposed does not pass a file of which it judged nothing', async () => {
    await given(multiStage);
    expect((await check(manifest({ class: V2, version: NEW }, { name: 'other' }))).code).toBe(3);
    expect(await check(manifest({ class: V2, version: 1.32 }))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is not a version'),
    });
  });
});
