import { expect, test } from 'vitest';
import { CAPO_GROUP } from '../fixtures/platform';
import { byClusterctl, running } from '../fixtures/providers';
import { pluralOf, until } from '../support/api-server';
import { describeLive, useCluster } from '../support/e2e';

describeLive('a provider upgrade that drops an API version', () => {
  const { server, given, cso, kubectl } = useCluster();
  const crdOf = (kind) => `${pluralOf(kind)}.${CAPO_GROUP}`;
  const FIX = 'fix --only crd-stored-version --yes';
  const UPGRADE = 'providers --to openstack:v0.13.9 -o json';

  const apply = (kind, version, flavor) =>
    kubectl('apply --server-side --force-conflicts --field-manager=topology --validate=false -f -', {
      input: JSON.stringify({
        apiVersion: `${CAPO_GROUP}/${version}`,
        kind,
        metadata: { name: 'old', namespace: 'team-a' },
        spec: { flavor },
      }),
    });

  /** Installs the CRD with these versions, as a release of the provider would. The first is the storage version. */
  async function install(kind, ...versions) {
    const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
    const entries = versions.map((name, index) => ({ name, served: index === 0, storage: index === 0, schema }));
    const result = await kubectl([
      'patch',
      'crd',
      crdOf(kind),
      '--type=merge',
      '-p',
      JSON.stringify({ spec: { versions: entries } }),
    ]);
    const isServed = async (name) =>
      (await server.request('GET', `/apis/${CAPO_GROUP}/${name}/${pluralOf(kind)}`)).status === 200;
    if (result.code === 0) await until(() => isServed(versions[0]));
    return result;
  }

  /** An object that was applied as v1alpha7, under a CRD that has since moved on to v1beta1. */
  async function givenOldObject(kind) {
    await install(kind, 'v1alpha7', 'v1beta1');
    await until(async () => (await apply(kind, 'v1alpha7', 'small')).code === 0);
    await install(kind, 'v1beta1', 'v1alpha7');
  }

  const reasonsOf = ({ findings }) =>
    findings.filter(({ severity }) => severity === 'error').map(({ reason }) => reason);

  test('is refused, passes after the repair, and leaves the objects fit for a later apply', async () => {
    await given(running('v1.12.7'), byClusterctl);
    const kind = 'OpenStackMachineTemplate';
    await givenOldObject(kind);
    const refused = await cso(UPGRADE);
    expect([refused.code, reasonsOf(refused.json()).sort(), server.writes()]).toEqual([
      1,
      ['field-manager', 'stored'],
      [],
    ]);
    expect((await install(kind, 'v1beta1')).stderr).toContain('status.storedVersions');

    expect((await cso(FIX)).code).toBe(0);
    const passed = await cso(UPGRADE);
    expect([passed.code, passed.json().providerUpgrade.steps[0].command]).toEqual([
      0,
      'clusterctl upgrade apply --infrastructure openstack:v0.13.9 --wait-providers',
    ]);
    expect((await install(kind, 'v1beta1')).code).toBe(0);
    expect((await apply(kind, 'v1beta1', 'large')).stdout).toContain('serverside-applied');
  });

  test('is repaired where the version was dropped with its field managers in place', async () => {
    await given(running('v1.12.7', 'v0.13.9'));
    const kind = 'OpenStackClusterTemplate';
    await givenOldObject(kind);
    // A migration that only rewrites the object, and trims the list.
    const object = { apiVersion: `${CAPO_GROUP}/v1beta1`, kind, metadata: { namespace: 'team-a', name: 'old' } };
    const crd = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: crdOf(kind) },
    };
    expect((await server.patch(object, { spec: { image: 'a' } }, '?fieldManager=editor')).status).toBe(200);
    await server.patch(crd, { status: { storedVersions: ['v1beta1'] } }, '/status');
    expect((await install(kind, 'v1beta1')).code).toBe(0);
    await until(
      async () => (await apply(kind, 'v1beta1', 'small')).stderr.includes('invalid group/version'),
      'the error',
    );
    expect(reasonsOf((await cso('providers -o json')).json())).toEqual(['apply-fails']);

    expect((await cso(FIX)).code).toBe(0);
    expect((await apply(kind, 'v1beta1', 'large')).stdout).toContain('serverside-applied');
    const { managedFields } = (await server.get(object)).metadata;
    expect(managedFields.map(({ manager }) => manager).sort()).toEqual(['editor', 'topology']);
    expect((await cso(FIX)).stderr).toContain('Nothing to repair');
  });
});
