import { describe, expect, test } from 'vitest';
import { parseDocuments, parseManifests } from '../../src/collect/sources/charts/manifests';
import { differences } from '../../src/model/charts/differences';
import { mayHaveOldContent } from '../../src/model/charts/old-content';
import { pruneSingleStage, pruneStages } from '../../src/model/charts/pruning';
import { obstacleToReapply, stagesToRun } from '../../src/model/charts/reapply';
import { classifyRefusal } from '../../src/model/charts/refusals';
import { fieldChange, refusalText } from '../../src/model/charts/shown-values';
import { markObjects } from '../../src/repairs/reapply-drifted/writes';
import { compared } from '../findings/charts';
import { multiStage, request } from '../fixtures/upgrade';
import { OLD, V1, V2, world } from '../fixtures/world';
import { doctor, modelOf } from '../support/judge';

const object = (kind, name, more = {}) => ({ apiVersion: 'v1', kind, namespace: 'kube-system', name, ...more });
const titles = (objects) => objects.map(({ kind, name }) => `${kind} ${name}`);
const trapsOf = ({ traps }) => traps.map(({ reason, object }) => `${reason} ${object.kind} ${object.name}`);

describe("helm's output", () => {
  test('is read as Go reads YAML', () => {
    const text =
      'mode: 0400\na: yes\nb: "no"\nc: 1:30\nd: 2020-01-01\ne: 0x1F\nf: 1.5\ng: 1.2.3\nh: 089\ni:\nj: 1\nj: 2';
    expect(parseDocuments(`---\n# Source: empty\n---\n${text}`, 'it')).toEqual([
      { mode: 256, a: true, b: 'no', c: '1:30', d: '2020-01-01', e: 31, f: 1.5, g: '1.2.3', h: 89, i: null, j: 2 },
    ]);
  });

  test("gets the operator's label on a Pod template, and not on its selector", () => {
    const text = '{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a}, spec: {selector: {}, template: {}}}';
    const labels = { 'clusterstack.x-k8s.io/instance': 'owned' };
    expect(parseManifests(text, '')[0].content).toMatchObject({
      metadata: { labels },
      spec: { selector: {}, template: { metadata: { labels } } },
    });
  });

  test('is refused if an object has no name', () => {
    expect(() => parseManifests('{apiVersion: v1, kind: List}', '')).toThrow('a List without');
  });
});

describe('differences', () => {
  const ownsImage = { 'f:spec': { 'f:containers': { 'k:{"name":"a"}': { '.': {}, 'f:name': {}, 'f:image': {} } } } };
  const ownsName = { 'f:spec': { 'f:containers': { 'k:{"name":"a"}': { '.': {}, 'f:name': {} } } } };
  const operator = (fieldsV1) => ({ manager: 'kubectl', operation: 'Apply', fieldsV1 });
  const other = (manager) => ({ manager, operation: 'Update', fieldsV1: ownsImage });
  const pod = (image, ...managedFields) => ({
    metadata: { managedFields, generation: image },
    spec: { containers: [{ name: 'injected' }, { name: 'a', image }] },
  });
  const found = (stored) => differences(stored, pod('new', operator(ownsImage)));
  const image = { field: 'spec.containers[a].image', to: 'new' };

  test.each([
    ['the operator set it', pod('old', operator(ownsImage)), [{ ...image, from: 'old' }]],
    ['another manager shares it', pod('old', operator(ownsImage), other('helm')), [{ ...image, from: 'old' }]],
    ['it was edited', pod('x', operator(ownsName), other('kubectl')), [{ ...image, from: 'x', editedBy: 'kubectl' }]],
    ['it was edited back', pod('new', operator(ownsName), other('kubectl-edit')), []],
    ['a controller manages it', pod('x', operator(ownsName), other('kube-controller-manager')), []],
    ['it is not set', pod(undefined, operator(ownsName)), [image]],
  ])('of a field when %s', (_, stored, expected) => expect(found(stored)).toEqual(expected));
});

describe('what is shown', () => {
  const shown = (kind, field, from, to) => {
    const change = fieldChange(object(kind, 'a'), { field, from, to });
    return [change.from, change.to];
  };

  test('of a file are the lines that differ', () => {
    expect(shown('ConfigMap', 'data.config', 'a: 1\nb: 1', 'a: 1\nb: 2')).toEqual(['… b: 1 …', '… b: 2 …']);
  });

  test.each([
    ['Secret', 'data.anything', 'PLANTED'],
    ['Deployment', 'spec.containers[a].env[API_TOKEN].value', 'PLANTED'],
    ['Deployment', 'spec.containers[a].args', ['--v=2', '--password', 'PLANTED1x']],
    ['ConfigMap', 'data[cloud.conf]', '[Global]\npassword = PLANTED1x'],
  ])('of %s %s is no credential', (kind, field, value) => {
    expect(shown(kind, field, undefined, value).join()).not.toContain('PLANTED');
  });

  test("of a Secret's refusal is the field alone", () => {
    const message = 'failed to create typed patch object: .data.pin: expected string, got 123456';
    expect(refusalText(object('Secret', 'a'), message)).toBe('data.pin: must be a string');
    expect(
      refusalText(object('Secret', 'a'), 'Secret "a" is invalid: type: Invalid value: "x": field is immutable'),
    ).toBe('type is not accepted, because it is immutable');
  });
});

test.each([
  [403, 'deployments.apps "a" is forbidden: User "x" cannot patch resource "deployments"', 'no-right'],
  [403, 'namespaces "kube-system" is forbidden: this namespace may not be deleted', 'denied'],
  [400, 'admission webhook "policy.example.org" denied the request', 'denied'],
  [400, 'admission webhook "policy.example.org" does not support dry run', undefined],
  [500, 'failed calling webhook "policy.example.org"', undefined],
  [500, 'failed to create typed patch object: .spec.foo: field not declared in schema', 'invalid'],
  [422, 'DaemonSet.apps "a" is invalid: spec.selector: field is immutable', 'immutable'],
])('%s %s is classified', (status, message, kind) => expect(classifyRefusal(status, message)).toBe(kind));

describe('a single-stage upgrade', () => {
  const [account, service] = [object('ServiceAccount', 'metrics'), object('Service', 'metrics')];
  const prune = (old, next) => pruneSingleStage(old, old, next);

  test('deletes what is dropped, and skips what stays', () => {
    const pruning = prune([account, object('ConfigMap', 'old')], [account, object('ConfigMap', 'new')]);
    expect([titles(pruning.deleted), titles(pruning.skipped), pruning.traps]).toEqual([
      ['ConfigMap old'],
      ['ServiceAccount metrics'],
      [],
    ]);
  });

  test.each([
    [[account, service], [account], 'left-behind Service metrics'],
    [[account], [account, service], 'name-taken Service metrics'],
    [[{ ...service, namespace: undefined }], [service], 'applied-then-deleted Service metrics'],
  ])('falls into a trap (%#)', (old, next, trap) => expect(trapsOf(prune(old, next))).toEqual([trap]));
});

describe('a multi-stage upgrade', () => {
  const stage = (name, objects, action = 'apply') => ({
    name,
    action,
    objects: objects.map((each) => ({ ...each, stage: name })),
  });
  const config = object('ConfigMap', 'config');
  function prune(old, next) {
    const kept = old.filter(({ name }) => next.some((other) => other.name === name));
    return pruneStages(next, {
      installed: old.flatMap(({ objects }) => objects),
      ofStage: new Map(kept.map(({ name, objects }) => [name, objects])),
      atEnd: kept.flatMap(({ objects }) => objects),
    });
  }

  test.each([
    ['moves to a later stage', [stage('a', [config]), stage('b', [])], [stage('a', []), stage('b', [config])], []],
    [
      'moves to an earlier stage',
      [stage('a', []), stage('b', [config])],
      [stage('a', [config]), stage('b', [])],
      ['applied-then-deleted'],
    ],
    [
      'changes its apiVersion',
      [stage('a', [config])],
      [stage('a', [{ ...config, apiVersion: 'v2' }])],
      ['applied-then-deleted'],
    ],
    ['is in a dropped stage', [stage('a', [config])], [stage('b', [])], ['left-behind']],
    ['is deleted by a stage', [stage('a', [config])], [stage('a', [config], 'delete')], []],
    ['is dropped', [stage('a', [config])], [stage('a', [])], []],
  ])('with an object that %s', (_, old, next, traps) => {
    expect(prune(old, next).traps.map(({ reason }) => reason)).toEqual(traps);
  });
});

describe('a repair', () => {
  test('runs the stale stage, and a later one that overrides it', () => {
    const stages = [['cni'], ['csi'], ['patches', 'csi'], ['ccm']].map(([name, ...overrides]) => ({
      name,
      action: 'apply',
      overrides,
    }));
    const running = stagesToRun([object('ConfigMap', 'a', { stage: 'csi' })], { stages });
    expect(running.map(({ name }) => name)).toEqual(['csi', 'patches']);
  });

  test('is refused if the stages would prune what only a first install applies', () => {
    expect(obstacleToReapply([], { onlyAtCreation: [object('ConfigMap', 'seed')] }).reason).toContain('ConfigMap seed');
  });

  test('renews a certificate together with its CA, and marks the namesakes too', () => {
    const all = [object('Secret', 'ca'), object('Secret', 'web'), object('Service', 'web'), object('Service', 'other')];
    const w = world('v1beta2');
    w.addon.status.resources = all.map((each) => ({ ...each, version: 'v1', status: 'synced' }));
    const marked = (outdated) =>
      markObjects(
        modelOf(w).clusters[0].addon,
        [outdated],
        { generated: all.slice(0, 2) },
        w.now,
      ).step.write.patch.status.resources.filter(({ status }) => status === 'not-synced');
    expect(titles(marked(all[2]))).toEqual(['Secret ca', 'Secret web', 'Service web']);
    expect(titles(marked(all[3]))).toEqual(['Service other']);
  });
});

test('charts that were asked for and not compared are listed as unchecked', () => {
  const report = doctor(world('v1beta2', compared([]), request));
  expect(report.unchecked).toContainEqual(expect.objectContaining({ resource: 'charts', cluster: 'team-a/web' }));
});

describe('old content', () => {
  const upgraded = (w) => {
    w.addon.metadata.generation = 9;
    w.set(w.addon, 'HelmChartApplied', 'True');
  };
  const corrected = (w) => {
    w.find('ClusterStackRelease', V2).status.kubernetesVersion = OLD;
    request(w, V2, OLD);
  };

  test.each([
    ['a new single-stage addon', [], false],
    ['an upgraded one', [upgraded], true],
    ['one that was compared', [upgraded, compared([])], false],
    ['one that was rewritten', [upgraded, (w) => w.annotate(w.cluster, 'kubectl-cso/reapply', V1)], false],
    ['an upgraded multi-stage addon', [multiStage, upgraded], false],
    ['one on a corrected release', [multiStage, upgraded, corrected], true],
  ])('in %s', (_, changes, expected) => {
    const model = modelOf(world('v1beta2', ...changes));
    expect(mayHaveOldContent(model.clusters[0], model)).toBe(expected);
  });
});
