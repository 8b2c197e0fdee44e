import { applyPatch } from 'fast-json-patch';
import { describe, expect, test } from 'vitest';
import { judgePreflight } from '../../src/diagnosis/preflight';
import { at } from '../../src/inventory/fields';
import { checkValue } from '../../src/model/class/schema';
import { openTargets } from '../../src/model/upgrade/open-targets';
import { propose } from '../../src/model/upgrade/propose';
import { resolveTarget } from '../../src/model/upgrade/target';
import { sameExactVersion, sameVersion } from '../../src/model/versions';
import {
  defineVariable,
  fromTemplate,
  fromVariable,
  setVariable,
  workerPatch,
  workerTemplates,
} from '../fixtures/class-templates';
import { multiStage } from '../fixtures/upgrade';
import { NEW, OLD, V1, V2, world } from '../fixtures/world';
import { diagnosisOf, modelOf, SETTINGS, stacks } from '../support/judge';
import { judgeTarget, preflight } from '../support/preflight';

const [V132, V133] = ['openstack-scs-1-32-v2', 'openstack-scs-1-33-v1'];
const STRING = { type: 'string' };

function laterMinors(w) {
  w.addRelease('openstack-scs-1-32-v1', 'v1.32.1');
  w.addRelease(V132, 'v1.32.4');
  w.addRelease('openstack-scs-1-32-v3-alpha.1', 'v1.32.5');
  w.addRelease(V133, 'v1.33.0');
}

const given = (...changes) => world('v1beta2', multiStage, ...changes);
const errorsOf = ({ diagnosis }) => diagnosis.findings.filter(({ severity }) => severity === 'error');

test('suffixes count in a spec, and not for a kubelet', () => {
  expect(['1.31.6', 'v1.31.6-rc.1', 'v1.31.6+rke2r1'].map((version) => sameExactVersion(version, 'v1.31.6'))).toEqual([
    true,
    false,
    false,
  ]);
  expect(sameVersion('v1.31.6-eks-1', 'v1.31.6')).toBe(true);
});

describe('targets', () => {
  test.each([
    ['latest', [V2]],
    ['1.31', [V2]],
    ['v1.32.1', ['openstack-scs-1-32-v1']],
    ['1.33', [V132, V133]],
    [V133, [V132, V133]],
    [V1, 'already-there'],
    [OLD, 'already-there'],
    ['1.30', 'beyond'],
    ['v1.31.1', 'beyond'],
    ['v1.32.5', 'unresolved'],
    ['1.34', 'unresolved'],
  ])('%s resolves to %s', (word, expected) => {
    const model = modelOf(given(laterMinors));
    const route = resolveTarget(model.clusters[0], word, model);
    expect(route.outcome === 'hops' ? route.hops.map(({ className }) => className) : route.outcome).toEqual(expected);
  });

  test('the newest release of the same minor is recommended, and another channel is not offered', () => {
    const model = modelOf(given(laterMinors));
    expect(
      openTargets(model.clusters[0], model).map(({ className, hops, recommended }) => [className, hops, recommended]),
    ).toEqual([
      [V2, 1, true],
      ['openstack-scs-1-32-v1', 1, false],
      [V132, 1, false],
      [V133, 2, false],
    ]);
  });

  test('stacks and latest name the newest patch and minor', () => {
    const w = given(laterMinors);
    expect(stacks(w).releasesOfClusters).toMatchObject([{ release: V1, newestPatch: V2, newestMinor: V133 }]);
    expect(preflight(w, 'latest').target).toMatchObject({ class: V2, newerMinor: V133 });
  });

  test('a later hop is checked at the start, and gets the variable that only it defines', () => {
    const w = given(laterMinors, defineVariable(V133, 'zone', STRING, true));
    expect(errorsOf(judgeTarget(w, '1.33')).map(({ summary }) => summary)).toEqual([
      `at the later hop to ${V133}, variable zone is required by the new class, and not set`,
    ]);
    const { target } = preflight(w, '1.33', { set: { zone: 'a' } });
    expect(target.verdict).toBe('passes');
    expect(target.hops.map(({ changes }) => changes.variables.set)).toEqual([[], ['zone']]);
  });
});

describe('variables', () => {
  const withSecret = [V1, V2]
    .map((name) => defineVariable(name, 'password', STRING))
    .concat(setVariable('password', 'hunter2'));
  const staleDefault = [defineVariable(V1, 'balancer', { ...STRING, default: 'ovn' }), setVariable('balancer', 'ovn')];

  test('the printed patch has the effect of the merge patch, and holds no value that stays', () => {
    const w = given(
      ...staleDefault,
      ...withSecret,
      defineVariable(V1, 'own', STRING),
      setVariable('own', 'x'),
      defineVariable(V2, 'disk', { type: 'integer' }),
      defineVariable(V2, 'series', STRING),
    );
    const edits = { set: { disk: '20', series: '1.30', worker_flavor: 'large' }, unset: ['own'] };
    const report = preflight(w, V2, edits);
    const { topology } = applyPatch(structuredClone(w.cluster), report.target.patchData.body, true).newDocument.spec;
    expect(topology.variables).toEqual([
      { name: 'worker_flavor', value: 'large' },
      { name: 'password', value: 'hunter2' },
      { name: 'disk', value: 20 },
      { name: 'series', value: '1.30' },
    ]);
    expect(topology).toMatchObject(judgeTarget(w, V2, edits).proposal.patch.spec.topology);
    expect(report.target.changes.variables).toMatchObject({ unset: ['own'], dropped: ['balancer'] });
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });

  test('no output holds a credential that is set, kept or refused', () => {
    const w = given(...staleDefault, ...withSecret);
    const typed = preflight(w, V2, { set: { password: 'hunter3' } });
    expect(typed.target).toMatchObject({ verdict: 'passes', patch: null });
    const refused = preflight(
      given(defineVariable(V2, 'pin', { ...STRING, pattern: '^\\d+$' }), setVariable('pin', 'hunter4')),
      V2,
    );
    expect(refused.target.verdict).toBe('refused');
    expect(JSON.stringify([typed, refused])).not.toContain('hunter');
  });

  test('an old default is a warning for a change through Git, which may not own it', () => {
    const { verdict, diagnosis } = judgeTarget(given(...staleDefault), V2, { startedBy: 'git' });
    expect(verdict).toBe('passes');
    expect(diagnosis.findings.find(({ reason }) => reason === 'stale-default')?.severity).toBe('warning');
  });

  test('--unset also removes an override', () => {
    const w = given(
      (w) =>
        (w.cluster.spec.topology.workers.machineDeployments[0].variables = { overrides: [{ name: 'gone', value: 1 }] }),
    );
    expect(judgeTarget(w, V2).verdict).toBe('refused');
    const { proposal, verdict } = judgeTarget(w, V2, { unset: ['gone'] });
    expect(verdict).toBe('passes');
    expect(at(proposal.patch, 'spec.topology.workers.machineDeployments')).toEqual([
      expect.not.objectContaining({ variables: expect.anything() }),
    ]);
  });

  test('a value is checked with its nested defaults, ranges and unknown fields', () => {
    const properties = {
      size: { type: 'integer', minimum: 0, exclusiveMinimum: true },
      type: { ...STRING, default: 'ssd' },
    };
    const schema = { type: 'object', required: ['type'], properties };
    expect(checkValue({ name: 'disk', required: false, schema }, { size: 0, speed: 1 })).toEqual({
      problems: ['disk.speed is not in the schema', 'disk.size must be > 0'],
    });
  });
});

test('the plan shows the image and the flavor, and a class alone rolls only what it changes', () => {
  const image = fromTemplate('{filter: {name: node-{{ .builtin.machineDeployment.version }} }}');
  const classes = [V1, V2].flatMap((name) => [
    workerTemplates(name, { flavor: 'small' }),
    workerPatch(name, 'image', image),
  ]);
  const sameVersion = (w) => (w.find('ClusterStackRelease', V2).status.kubernetesVersion = OLD);
  const workers = (...changes) => preflight(given(...classes, ...changes), V2).target.changes.groups[1];
  expect(workers()).toMatchObject({ rolls: 'yes', image: { from: `node-${OLD}`, to: `node-${NEW}` }, flavor: null });
  expect(workers(sameVersion)).toMatchObject({ rolls: 'no', image: null });
  expect(workers(sameVersion, workerPatch(V2, 'flavor', fromVariable('worker_flavor')))).toMatchObject({
    rolls: 'yes',
    flavor: { from: 'small' },
  });
});

describe('the verdict', () => {
  const ofFlux = (w) => (w.cluster.metadata.labels['kustomize.toolkit.fluxcd.io/name'] = 'clusters');

  test('--accept takes a risk, and never a refusal of the API server', () => {
    const accepted = judgeTarget(given(ofFlux), V2, { startedBy: 'upgrade', accept: ['gitops-managed'] });
    expect(accepted).toMatchObject({ verdict: 'passes', accepted: [{ code: 'gitops-managed' }] });
    const refused = judgeTarget(given(defineVariable(V2, 'zone', STRING, true)), V2, {
      accept: ['variable-missing/required'],
    });
    expect(refused).toMatchObject({ verdict: 'refused', accepted: [] });
    expect(errorsOf(refused)[0].help).toContain('--accept does not apply');
  });

  test('neither --fail-on never nor --ignore passes a target that does not exist', () => {
    for (const options of [{ failOn: 'never' }, { ignore: ['target-not-found'] }]) {
      expect(judgeTarget(given(), '1.32', options)).toMatchObject({ verdict: 'refused', exitCode: 1 });
    }
  });

  test('what cannot be read is never "there already"', () => {
    expect(judgeTarget(given(), V1)).toMatchObject({ verdict: 'already-there', exitCode: 0 });
    for (const kind of ['ClusterStackRelease', 'Machine']) {
      expect(judgeTarget(given(), V1, { forbidden: [kind] })).toMatchObject({ verdict: 'unknown', exitCode: 3 });
    }
  });

  test("another cluster's trouble does not count, and the diagnosis stays as it is", () => {
    const w = given();
    w.objects.push(...w.tenantIn('team-b'));
    w.cluster.spec.paused = true;
    const diagnosis = diagnosisOf(w);
    const severities = () => diagnosis.findings.map(({ severity }) => severity);
    const before = severities();
    const { model } = diagnosis;
    const verdicts = model.clusters.map(
      (cluster) => judgePreflight(diagnosis, propose(cluster, V2, model), SETTINGS).verdict,
    );
    expect(verdicts).toEqual(['refused', 'passes']);
    expect(severities()).toEqual(before);
  });
});
