import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../src/model/class/defaults';
import { checkValue } from '../../src/model/class/schema';
import {
  classSpec,
  defineVariable,
  fromTemplate,
  fromVariable,
  setVariable,
  workerPatch,
  workerTemplates,
} from '../fixtures/class-templates';
import { multiStage } from '../fixtures/upgrade';
import { OLD, V1, V2, world } from '../fixtures/world';
import { judgeTarget } from '../support/preflight';

const sameVersion = (w) => (w.find('ClusterStackRelease', V2).status.kubernetesVersion = OLD);
const templates = [V1, V2].map((name) => workerTemplates(name, { flavor: 'small' }));
const defineInBoth = (name, schema) => [V1, V2].map((className) => defineVariable(className, name, schema));
const given = (...changes) => world('v1beta2', multiStage, sameVersion, ...templates, ...changes);
const workersOf = (w) => w.cluster.spec.topology.workers.machineDeployments[0];
const override = (name, value) => (w) => (workersOf(w).variables = { overrides: [{ name, value }] });
const workers = (w, options?) => judgeTarget(w, V2, options).proposal.changes.groups.at(-1);

describe('enabledIf', () => {
  const large = (enabledIf) => workerPatch(V2, 'flavor', { value: 'large' }, enabledIf);
  const withGpu = [...defineInBoth('gpu', { type: 'boolean', default: false }), large('{{ .gpu }}')];

  test("sees a group's override", () => {
    expect(workers(given(...withGpu))).toMatchObject({ rolls: 'no', flavor: null });
    expect(workers(given(...withGpu, override('gpu', true)))).toMatchObject({
      rolls: 'yes',
      flavor: { from: 'small', to: 'large' },
    });
  });

  test("sees a group's built-in variables, and YAML 1.1's yes is true", () => {
    const byClass = large('{{ if eq .builtin.machineDeployment.class "default-worker" }}yes{{ end }}');
    expect(workers(given(byClass)).rolls).toBe('yes');
  });

  test('sees no replicas for a group that the autoscaler sizes', () => {
    const byReplicas = large('{{ if .builtin.machineDeployment.replicas }}true{{ end }}');
    expect(workers(given(byReplicas)).rolls).toBe('yes');
    expect(workers(given(byReplicas, (w) => delete workersOf(w).replicas)).rolls).toBe('no');
  });
});

test("null takes the schema's default, at every level", () => {
  const size = { type: 'integer', default: 50 };
  const schema = { properties: { size, disks: { items: size }, byZone: { additionalProperties: size } } };
  expect(withDefaults({ size: null, disks: [null, 1], byZone: { a: null }, other: null }, schema)).toEqual({
    size: 50,
    disks: [50, 1],
    byZone: { a: 50 },
    other: null,
  });
  const w = given(
    ...defineInBoth('size', { type: 'string', default: 'large' }),
    setVariable('size', null),
    workerPatch(V2, 'flavor', fromVariable('size')),
  );
  expect(judgeTarget(w, V2).verdict).toBe('passes');
  expect(workers(w).flavor.to).toBe('large');
});

describe('what cannot be told is listed as unchecked, and refuses nothing', () => {
  const outcome = (...changes) => {
    const { verdict, diagnosis } = judgeTarget(given(...changes), V2);
    return { verdict, unchecked: diagnosis.unchecked.map(({ message }) => message).join() };
  };

  test('a template that is over a limit', () => {
    const endless = fromTemplate('{{ range until 10 }}'.repeat(10) + '{{ end }}'.repeat(10));
    expect(outcome(workerPatch(V2, 'flavor', endless))).toEqual({
      verdict: 'passes',
      unchecked: expect.stringMatching(/patch flavor .* more than 100,000 steps/),
    });
  });

  test('a path into a value that is not known', () => {
    const opaque = workerPatch(V2, 'image', fromTemplate('{{ kebabcase "a" }}'));
    expect(outcome(opaque, workerPatch(V2, 'image/filter/name', { value: 'a' })).verdict).toBe('passes');
  });

  test('a path that an external patch may have made', () => {
    const external = (w) => (classSpec(w, V2).patches = [{ name: 'x', external: { generatePatchesExtension: 'x' } }]);
    expect(outcome(external, workerPatch(V2, 'image/filter/name', { value: 'a' })).verdict).toBe('passes');
  });

  test('a value that is too long for its pattern', () => {
    const schema = { type: 'string', pattern: '^([a-z0-9]+-?)*$' };
    expect(outcome(...defineInBoth('name', schema), setVariable('name', 'a'.repeat(900_000)))).toEqual({
      verdict: 'passes',
      unchecked: expect.stringContaining('the value of variable name'),
    });
  });
});

test.each([
  ['^([a-z0-9]+-?)*$', `${'a'.repeat(5000)}!`, false],
  ['^([a-z0-9]+-?)*$', 'a-b', true],
  ['\\A[[:alpha:]]+\\z', 'abc', true],
  ['\\A[[:alpha:]]+\\z', 'ab1', false],
  ['(?i)^abc$', 'ABC', true],
])('the pattern %s is matched as Go matches it (%#)', (pattern, value, fits) => {
  const { problems, unchecked } = checkValue(
    { name: 'x', required: false, schema: { type: 'string', pattern } },
    value,
  );
  expect([problems.length === 0, unchecked]).toEqual([fits, undefined]);
});

describe('an edit that is in force makes no patch', () => {
  const disk = { type: 'object', properties: { size: { type: 'integer' }, type: { type: 'string', default: 'ssd' } } };
  const w = () =>
    given(
      ...defineInBoth('disk', disk),
      ...defineInBoth('zone', { type: 'string', default: 'a' }),
      setVariable('disk', { size: 20, type: 'ssd' }),
      setVariable('zone', 'a'),
    );

  test.each([
    [{ set: { disk: '{size: 20}' } }, 'already-there'],
    [{ set: { disk: '{size: 30}' } }, 'passes'],
    [{ unset: ['zone'] }, 'already-there'],
    [{ unset: ['disk'] }, 'passes'],
  ])('%j', (edits, verdict) => expect(judgeTarget(w(), V1, edits).verdict).toBe(verdict));

  test.each(['.inf', '{size: .nan}', '[-.inf]'])('--set refuses %s, which JSON would make null', (value) => {
    expect(() => judgeTarget(w(), V1, { set: { disk: value } })).toThrow('--set disk: the value holds .inf or .nan');
  });
});
