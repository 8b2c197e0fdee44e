import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redactMessage } from '../../src/util/redact';
import { maskSecrets } from '../../src/util/secrets';
import { Commands } from '../../src/util/shell';
import { applyFails, CSO_WEBHOOK_DOWN, HOOK_REFUSED } from '../fixtures/faults';
import { csoLog, stageFailsToApply } from '../fixtures/logs';
import { world } from '../fixtures/world';
import { bundleOf } from '../support/bundle';
import { doctor } from '../support/judge';

const SECRET = 'Zq7PLANTEDx9';
const SHAPES = fs
  .readFileSync('test/fixtures/data/secret-shapes.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split('\t'));

describe.each(SHAPES)('a credential in the shape %s', (_, shape) => {
  const written = shape.replace('@@', SECRET);

  test.each([written, written.replaceAll('\\n', '\n')])('is in no report and no bundle: %j', (message) => {
    const inStatus = world('v1beta2', applyFails, (w) => {
      w.addon.status.resources.at(-1).error = `refused: ${message}`;
      w.set(w.addon, 'HelmChartApplied', 'False', { message });
    });
    const inLog = world('v1beta2', stageFailsToApply, (w) => {
      w.logs = [csoLog(w, [{ message: 'failed to apply object', error: `refused: ${message}` }])];
    });
    for (const w of [inStatus, inLog]) {
      for (const output of [JSON.stringify(doctor(w)), JSON.stringify(bundleOf(w))]) {
        expect(output).toContain('refused: ');
        expect(output).not.toContain(SECRET);
      }
    }
  });
});

test.each([
  ['https://user:p@ss@host/path', 'https://[masked]@host/path'],
  ['https://user:p/ss@host/path', 'https://[masked]@host/path'],
  ['--password hunter2 --verbose', '--password [masked] --verbose'],
  ['{\\"client_secret\\":\\"a b\\",\\"c\\":1}', '{\\"client_secret\\":[masked],\\"c\\":1}'],
  ['X-Auth-Token: abc was refused', 'X-Auth-Token: [masked] was refused'],
  ['password: correct horse\nuser: bob', 'password: [masked]\nuser: bob'],
  ['password: |\n  one\n\n  two\nuser: bob', 'password: [masked]\nuser: bob'],
  ['map[password:correct horse user:bob]', 'map[password:[masked] user:bob]'],
  [
    'API key: abc, SECRET_KEY_BASE=abc AccountKey=abc',
    'API key: [masked], SECRET_KEY_BASE=[masked] AccountKey=[masked]',
  ],
  ['password2: abc', 'password2: [masked]'],
  ['next=login%3Fpassword%3Dabc', 'next=login%3Fpassword%3D[masked]'],
  ['<password>a b</password>', '<password>[masked]</password>'],
  ['tokens:\n- abc\n- def\nuser: bob', 'tokens:[masked]\nuser: bob'],
  ['passwords: ["a", "b"] refused', 'passwords: [masked] refused'],
  ['["--password","abc","-v"]', '["--password",[masked],"-v"]'],
  ['client secret "abc" is wrong', 'client secret [masked] is wrong'],
  ['login with password hunter22 failed', 'login with password [masked] failed'],
  ['the password is hunter22', 'the password is [masked]'],
  ['dial bob:hunter2@proxy.example:3128', 'dial [masked]@proxy.example:3128'],
  ['x in body must be of type byte: "abc"', 'x in body must be of type byte: [masked]'],
  ['failed to read token: abc', 'failed to read token: [masked]'],
  ['join with abcdef.0123456789abcdef now', 'join with [masked] now'],
  ['spec.files[0]: Invalid value: v1.File{Content:"a}b"}: bad', 'spec.files[0]: Invalid value: [masked]: bad'],
])('any output masks %j', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test.each([
  HOOK_REFUSED,
  CSO_WEBHOOK_DOWN,
  'failed to get secret: Secret "web-kubeconfig" not found',
  'failed to read Secret "cloud-secret": context deadline exceeded',
  'cannot read secret: team-b/web-cloud-config is missing the key clouds.yaml',
  'failed to get credentials: cloud openstack does not exist in clouds.yaml',
  'x in body must be of type string: "integer"',
  'cannot pull cilium:v1.16@sha256:abc',
  'the token expired at 10:00',
  'Basic authentication failed',
  'Waiting for the bootstrap token to expire',
  'the check did not pass: etcd is down',
  'open /etc/passwd: permission denied',
  'oci://registry.example:5000/stacks@sha256:abc',
  'controller-down:team-secret:Deployment:cso',
  'spec.replicas: Invalid value: 2: must be odd',
  'spec.files[0].content: Invalid value: "": must not be empty',
  new Commands(['--context', 'top-secret']).workload({ namespace: 'a', name: 'web' }, ['get', 'pods']),
  'etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --key /etc/kubernetes/pki/etcd/server.key alarm disarm',
])('any output keeps %j', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test.each([
  ['spec.flavor: Invalid value: "big": unknown', 'spec.flavor: Invalid value: [masked]: unknown'],
  ['spec.version: Invalid value: "v1.31.2": too old', 'spec.version: Invalid value: "v1.31.2": too old'],
  ['GET https://a.example/i?sig=abc: 403', 'GET https://a.example/i: 403'],
  ['GET /v1/images?a=b: 403', 'GET /v1/images: 403'],
  ['cannot apply {"a":["}"]}: refused', 'cannot apply [masked]: refused'],
  ['got map[a:b c:[d]] instead', 'got [masked] instead'],
  ['Post "https://a.svc:443/mutate?timeout=10s": EOF', 'Post "https://a.svc:443/mutate": EOF'],
  ['failed to execute template string "a: 1\\nb: 2": bad', 'failed to execute template string [masked]: bad'],
  ['got 403: {"forbidden": {"code": 403, "message": "Quota exceeded"}}', 'got 403: Quota exceeded'],
  ['[one failed, nil pointer evaluating interface {}.x]', '[one failed, nil pointer evaluating interface {}.x]'],
])('a bundle or log line reduces %j', (text, reduced) => {
  expect(redactMessage(text)).toBe(reduced);
  expect(redactMessage(reduced)).toBe(reduced);
});

describe('generated shapes', () => {
  const RUNS = { seed: 20260301, numRuns: 2000 };
  const secretWith = (separators: string[]) =>
    fc
      .array(fc.constantFrom(...separators), { maxLength: 4 })
      .map((inner) => [...inner, ''].map((s) => SECRET + s).join(''));
  const anySecret = secretWith([' ', '"', "'", '\\', '}', ']', '{', ', ', ': ', '\n', '&', '=']);
  const oneWord = secretWith([',', ';', '&', '=', '/', '+', '"', ':']);
  const label = fc.constantFrom('password', 'OS_PASSWORD', 'clientSecret', 'auth-token', 'api_key', 'db_pass');
  const json = JSON.stringify;

  const labelled = fc.oneof(
    fc
      .tuple(label, anySecret)
      .chain(([key, value]) =>
        fc.constantFrom(
          json({ [key]: value }),
          json({ [key]: [value, { nested: value }] }, null, 2).replaceAll('\n', ' '),
          json({ name: key, value }),
          `${key}=${json(value)}`,
          `--${key} ${json(value)}`,
          `${key}: '${value.replaceAll("'", "''").replaceAll('\\', '')}'`,
          `${key}: |\n  ${value.replaceAll('\n', '\n  ')}`,
          `spec.topology.variables[x].value: Invalid value: ${json(json(value))}: too long`,
        ),
      ),
    fc.tuple(label, oneWord).chain(([key, value]) => fc.constantFrom(`${key}=${value}`, `map[${key}:${value} a:b]`)),
  );
  const unlabelled = fc.oneof(
    anySecret.chain((value) =>
      fc.constantFrom(
        json({ content: value }),
        json([value]),
        `spec.flavor: Invalid value: ${json(value)}: unknown`,
        `spec.x: Unsupported value: []string{${json(value)}}: unknown`,
        `&v1beta2.File{Path:"/etc/x", Content:${json(value)}}`,
        `map[string]interface {}{"a":${json(value)}}`,
      ),
    ),
    anySecret.map(encodeURIComponent).map((value) => `https://bob:${value}@host.example/path?x=${value}`),
  );
  /** Go wraps an error in others, and some of them quote it. */
  const wrapped = (shape: fc.Arbitrary<string>) =>
    fc
      .tuple(shape, fc.integer({ min: 0, max: 2 }))
      .map(([text, depth]) => Array.from({ length: depth }).reduce<string>((inner) => `call: ${json(inner)}`, text))
      .map((text) => `failed to reconcile: ${text}`);

  const expectGone = (mask: typeof maskSecrets) => (text: string) => {
    expect(text).toContain(SECRET);
    expect(mask(text)).not.toContain(SECRET);
    expect(mask(text)).toMatch(/^failed to reconcile: /);
  };

  test('no output holds any part of a labelled value', () => {
    fc.assert(fc.property(wrapped(labelled), expectGone(maskSecrets)), RUNS);
  });

  test('no bundle or log line holds any part of quoted data', () => {
    fc.assert(fc.property(wrapped(fc.oneof(labelled, unlabelled)), expectGone(redactMessage)), RUNS);
  });
});
