import { describe, expect, test } from 'vitest';
import { KINDS } from '../../src/inventory/kinds';
import { keepManagersPatch } from '../../src/model/platform/managed-fields';
import { parseTargets } from '../../src/model/platform/provider-upgrade';
import { scaledToZero } from '../fixtures/faults';
import { byClusterctl, deploymentOf, managerOf, running } from '../fixtures/providers';
import { controlPlaneRolling, multiStage } from '../fixtures/upgrade';
import { APIS, world } from '../fixtures/world';
import { alarms } from '../support/judge';
import { providers } from '../support/providers';
import { PROVIDER_CASES } from './providers';

describe.each(APIS)('on %s', (api) => {
  test.each(PROVIDER_CASES)('$code, $story', (item) => {
    const { code, fires, severity, reason, count, says = [], beside, instead } = item;
    const report = providers(world(api, item.change), item.to, item);
    expect(alarms(report).sort()).toEqual((fires ? [code, ...beside] : instead).toSorted());
    const isRefused = fires && severity === 'error';
    expect([report.exitCode, report.providerUpgrade.verdict]).toEqual(isRefused ? [1, 'refused'] : [0, 'passes']);
    expect(report.providerUpgrade.steps.length > 0).toBe(!isRefused);
    if (!fires) return;
    const found = report.findings.filter((finding) => finding.code === code);
    expect(found[0]).toMatchObject({ severity, ...(reason && { reason }) });
    if (count) expect(found).toHaveLength(count);
    for (const words of says) expect(JSON.stringify(found)).toContain(words);
  });
});

const REFUSED = PROVIDER_CASES.filter(({ fires, severity }) => fires && severity === 'error');

test.each(REFUSED)('never passes, whichever kind is denied: $story', (item) => {
  const w = world('v1beta2', item.change);
  const kinds = [...new Set(w.objects.map(({ kind }) => kind))].filter(
    (kind) => kind in KINDS && kind !== 'Deployment',
  );
  const passing = kinds.filter((kind) => {
    const { exitCode, unchecked } = providers(w, item.to, { ...item, forbidden: [kind] });
    return exitCode === 0 && !unchecked.some(({ codes }) => codes.includes(item.code));
  });
  expect(passing).toEqual([]);
});

describe('--to', () => {
  const on112 = (...changes) => world('v1beta2', running('v1.12.7'), ...changes);
  const stepsOf = (w, to, options?) => providers(w, to, options).providerUpgrade.steps;

  test.each(['cluster-api:v1.15.0', 'cluster-api:v2.0.0', 'openstack:v0.16.0', 'cluster-stack-operator:v0.3.0'])(
    '%s is unknown, and --accept does not change that',
    (to) => {
      const { exitCode, providerUpgrade } = providers(on112(), to, { accept: ['version-unsupported'] });
      expect([exitCode, providerUpgrade.verdict, providerUpgrade.steps]).toEqual([3, 'unknown', []]);
    },
  );

  test('cannot judge an upgrade from an image without a version', () => {
    expect(
      providers(
        on112((w) => w.setImage('capo', 'main')),
        'openstack:v0.13.9',
      ).exitCode,
    ).toBe(3);
  });

  test('prints the clusterctl command with the variables of what was chosen, and takes new defaults', () => {
    const w = on112(byClusterctl, (each) => {
      managerOf(each, 'capi').args = [
        '--feature-gates=ClusterTopology=true,RuntimeSDK=true,MachinePool=false,PriorityQueue=false',
      ];
      managerOf(each, 'capi-kubeadm-bootstrap').args = ['--bootstrap-token-ttl=1h; reboot'];
    });
    const [upgrade, ...later] = stepsOf(w, 'openstack:0.14 capi:1.13.4', {
      clusterctlFlags: ['--kubeconfig-context', 'my mgmt'],
    });
    expect(upgrade.command).toBe(
      "CLUSTER_TOPOLOGY=true EXP_RUNTIME_SDK=true EXP_MACHINE_POOL=false KUBEADM_BOOTSTRAP_TOKEN_TTL='1h; reboot' " +
        'clusterctl upgrade apply --core cluster-api:v1.13.4 --bootstrap kubeadm:v1.13.4 --control-plane kubeadm:v1.13.4 ' +
        "--infrastructure openstack:v0.14.7 --wait-providers --kubeconfig-context 'my mgmt'",
    );
    expect(later[0].text).toContain('No inventory of clusterctl was seen');
    expect(later.at(-1).text).toContain('turn on PriorityQueue');
  });

  test('says what to change for the Cluster API operator and for Helm', () => {
    const w = on112(byClusterctl, (each) => {
      deploymentOf(each, 'capo').metadata.ownerReferences = [{ kind: 'InfrastructureProvider', name: 'openstack' }];
      each.annotate(deploymentOf(each, 'capi'), 'meta.helm.sh/release-name', 'capi');
    });
    expect(stepsOf(w, 'openstack:v0.13.9')[1].command).toBe(
      `kubectl patch infrastructureprovider openstack --type=merge -p '{"spec":{"version":"v0.13.9"}}' -n capo-system`,
    );
    expect(stepsOf(w, 'cluster-api:v1.12.11')[0].text).toMatch(
      /Helm release.*ClusterTopology=true and RuntimeSDK=true/,
    );
  });

  test('is refused while a provider is down, unless that is accepted with all that follows from it', () => {
    const w = on112(scaledToZero('capo'));
    expect(providers(w, 'openstack:v0.13.9').exitCode).toBe(1);
    const { exitCode, providerUpgrade } = providers(w, 'openstack:v0.13.9', { accept: ['controller-down'] });
    expect([exitCode, providerUpgrade.accepted.map(({ code }) => code)]).toEqual([0, ['controller-down']]);
  });

  test('has nothing to do for the installed version', () => {
    expect(providers(on112(), 'cluster-api:1.12.7').providerUpgrade).toMatchObject({
      verdict: 'already-there',
      changes: [],
    });
  });

  test.each([
    ['opnstack:v0.13.0', 'knows no provider "opnstack"'],
    ['openstack', '--to openstack has no version'],
    ['openstack:latest', '"latest" is not a version'],
    ['bootstrap-kubeadm:v1.13.0', 'take the version of cluster-api'],
    ['openstack:v0.13.0 infrastructure-openstack:v0.14.0', 'two versions of openstack'],
  ])('rejects %s', (to, message) => {
    expect(() => parseTargets(to.split(' '))).toThrow(message);
  });
});

describe('the list', () => {
  const outlooks = (w, options?) =>
    Object.fromEntries(
      providers(w, undefined, options).providerOutlooks.map(({ name, next, limit, heldBack }) => [
        name,
        [next, limit, ...(heldBack?.by ?? []).map(({ reason }) => reason)],
      ]),
    );

  test('names the newest safe minor of each provider, and what holds back the next', () => {
    expect(outlooks(world('v1beta1', running('v1.10.10'), multiStage, (w) => controlPlaneRolling(w, 1)))).toMatchObject(
      {
        'cluster-api': ['v1.12', 'held', 'stages-skipped'],
        'bootstrap-kubeadm': ['v1.12', 'held', 'stages-skipped'],
        openstack: [null, 'held', 'needs-newer-core'],
        'cluster-stack-operator': [null, 'unknown'],
      },
    );
  });

  test('shows a provider that it has no table for, a skew and a running change', () => {
    const w = world('v1beta2', running('v1.12.7'), (each) => {
      const pod = each.copy(each.find('Pod', 'capo'), 'capm3');
      Object.assign(pod.metadata, {
        namespace: 'capm3-system',
        labels: { 'cluster.x-k8s.io/provider': 'infrastructure-metal3' },
      });
      each.setImage('capi-kubeadm-bootstrap', 'v1.11.11');
      controlPlaneRolling(each, 1);
    });
    const { providerOutlooks, unchecked, notes } = providers(w);
    expect(providerOutlooks.at(-1)).toMatchObject({
      name: 'infrastructure-metal3',
      version: 'v0.12.7',
      limit: 'unknown',
    });
    expect(JSON.stringify(unchecked)).toContain('infrastructure-metal3 fits');
    expect(notes).toEqual([expect.stringContaining('team-a/web'), expect.stringContaining('kubeadm providers')]);
  });

  test('goes past an accepted risk, and never to a pre-release', () => {
    const w = world('v1beta2', running('v1.13.5', 'v0.12.7', 'v1.33.0'));
    expect(outlooks(w)).toMatchObject({ 'cluster-api': ['v1.14', 'newest'], openstack: ['v0.14', 'newest'] });
    const old = world('v1beta2', running('v1.12.7'), multiStage);
    expect(outlooks(old, { accept: ['addon-may-block'] })['cluster-api']).toEqual(['v1.13', 'held', 'management']);
  });

  test.each([
    ['the CRDs cannot be read', running('v1.12.7'), { forbidden: ['CustomResourceDefinition'] }],
    ['the installed version is beyond the table', running('v1.12.7', 'v0.17.0'), {}],
  ])('exits with 3 if %s', (_, change, options) => {
    const w = world('v1beta2', change);
    expect([providers(w, undefined, options).exitCode, outlooks(w, options).openstack]).toEqual([3, [null, 'unknown']]);
  });
});

test('field managers of other versions are removed, and a stub stands in for the last', () => {
  const [old, current] = ['g/v1alpha7', 'g/v1beta1'].map((apiVersion) => ({
    manager: 'm',
    operation: 'Apply',
    apiVersion,
  }));
  const patchFor = (...managedFields) =>
    keepManagersPatch({ apiVersion: 'g/v1beta1', metadata: { managedFields } }, ['v1beta1']);
  expect(patchFor(current)).toEqual({});
  expect(patchFor(old, current)).toEqual({ metadata: { managedFields: [current] } });
  expect(patchFor(old)).toEqual({
    metadata: { managedFields: [{ ...current, fieldsType: 'FieldsV1', fieldsV1: { 'f:metadata': { 'f:name': {} } } }] },
  });
});
