import { describe, expect, test } from 'vitest';
import { judgePreflight } from '../../src/diagnosis/preflight';
import { proposeTarget } from '../../src/model/upgrade/propose';
import { stacksReport } from '../../src/report/stacks';
import { multiStage, request } from '../fixtures/upgrade';
import { NEW, OLD, V2, world } from '../fixtures/world';
import { diagnosisOf, modelOf, SETTINGS } from '../support/judge';

const given = (...changes) => world('v1beta2', multiStage, ...changes);
const source = (...releases) => ({
  source: 'test',
  names: ['latest', 'openstack-other-1-32-v9', ...releases.map((name) => `openstack-scs-${name}`)],
});

function stackFor132(w) {
  Object.assign(w.copy(w.stack, 'next').spec, { kubernetesVersion: '1.32', versions: [] });
}

describe('a target that needs ClusterStacks', () => {
  function refusal(w, target, published?) {
    const diagnosis = diagnosisOf(w);
    const proposal = proposeTarget(diagnosis.model.clusters[0], target, diagnosis.model);
    return judgePreflight(diagnosis, { ...proposal, published }, SETTINGS).diagnosis.findings.find(
      ({ code }) => code === 'target-not-found',
    );
  }
  const brief = ({ manifests = [] }) =>
    manifests.map(({ metadata, spec }) => [metadata.name, ...spec.versions].join(' '));

  test('gets all of them at once, made from the present one', () => {
    const w = given();
    const finding = refusal(w, '1.33');
    expect(brief(finding)).toEqual(['openstack-scs-1-32 v1', 'openstack-scs-1-33 v1']);
    expect(finding.manifests[0]).toEqual({
      apiVersion: w.stack.apiVersion,
      kind: 'ClusterStack',
      metadata: { name: 'openstack-scs-1-32', namespace: 'team-a' },
      spec: { ...w.stack.spec, kubernetesVersion: '1.32', versions: ['v1'] },
    });
    expect(finding.help).toContain('First check spec.versions for 1.32 and 1.33');
  });

  test('gets the newest published releases, or the one that it names', () => {
    const published = source('1-32-v2', '1-32-v10', '1-32-v11-alpha.1', '1-33-v1', '1-33-v2');
    const finding = refusal(given(), 'openstack-scs-1-33-v1', published);
    expect(brief(finding)).toEqual(['openstack-scs-1-32 v10', 'openstack-scs-1-33 v1']);
    expect(finding.help).toContain('For 1.32, the release source has v2 and v10.');
    expect(finding.help).not.toContain('First check');
  });

  test('gets none for a minor that has a ClusterStack, or that has no release', () => {
    const finding = refusal(given(stackFor132), '1.33', source('1-32-v2'));
    expect(finding.manifests).toBeUndefined();
    expect(finding.help).toMatch(/ClusterStack next\. The release source has no release for 1\.33/);
  });

  test('gets no guess where the operator subscribes by itself, and no name that is taken', () => {
    const subscribing = (w) =>
      Object.assign(w.stack, {
        metadata: { ...w.stack.metadata, name: 'scs' },
        spec: { ...w.stack.spec, autoSubscribe: true },
      });
    expect(brief(refusal(given(subscribing), '1.33'))).toEqual(['scs-1-32', 'scs-1-33']);
  });
});

describe('stacks', () => {
  const report = (w, published?, options?) => stacksReport(modelOf(w, options), SETTINGS, published);
  const unused = (w, options?) => report(w, undefined, options).stacks[0].unused;

  test('does not call the next upgrade unused', () => {
    expect(unused(given())).toEqual([]);
    expect(unused(given((w) => w.remove(w.cluster)))).toEqual(['v1', 'v2']);
  });

  test('keeps the release that the control plane still runs', () => {
    const [{ unused: none, releases }] = report(given(request)).stacks;
    expect([none, releases[0].wayBackOf]).toEqual([[], ['team-a/web']]);
  });

  test('keeps the last release of the same Kubernetes version, and none of an earlier version', () => {
    const arrived = (className, version) => (w) => {
      request(w, className, version);
      w.controlPlane.spec.version = w.controlPlane.status.version = version;
      w.annotate(w.controlPlane, 'cluster.x-k8s.io/cloned-from-name', `${className}-control-plane`);
    };
    expect(unused(given(arrived(V2, NEW)))).toEqual(['v1']);
    const V3 = 'openstack-scs-1-31-v3';
    expect(unused(given((w) => w.addRelease(V3, OLD), arrived(V3, OLD)))).toEqual(['v2']);
  });

  test('calls nothing unused without having seen every cluster', () => {
    expect(unused(given(), { forbidden: ['KubeadmControlPlane'] })).toBeNull();
    expect(unused(given(), { scope: { selector: 'env=test' } })).toBeNull();
  });

  test('shows what the release source has beyond each ClusterStack', () => {
    const published = source('1-30-v9', '1-31-v1', '1-31-v3', '1-32-v1', '1-33-v1', '1-33-v2');
    const { stacks } = report(given(stackFor132), published);
    expect(Object.fromEntries(stacks.map(({ name, newerAtSource }) => [name, newerAtSource]))).toEqual({
      'openstack-scs-1-31': ['openstack-scs-1-31-v3'],
      next: ['openstack-scs-1-32-v1', 'openstack-scs-1-33-v2'],
    });
    expect(report(given(), { error: 'no answer' })).toMatchObject({ exitCode: 3, stacks: [{ newerAtSource: null }] });
  });
});
