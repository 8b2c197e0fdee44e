import { expect, test } from 'vitest';
import { addressMasker } from '../../src/collect/bundle/addresses';
import { errorTail } from '../../src/findings/shared/evidence';
import { parseSelector, selects } from '../../src/inventory/selector';
import { bypassesProxy } from '../../src/kube/connection/proxy';
import { maskSecrets } from '../../src/util/secrets';
import { parseDuration } from '../../src/util/time';
import { CSO_WEBHOOK_DOWN, HOOK_REFUSED } from '../fixtures/faults';

test.each([
  ['https://user:p@ss@host/path', 'https://[masked]@host/path'],
  ['--password hunter2 --verbose', '--password [masked] --verbose'],
  ['{\\"client_secret\\":\\"a b\\"}', '{\\"client_secret\\":[masked]}'],
  ['X-Auth-Token: gAAAAABk0123456789abcdefghij', 'X-Auth-Token: [masked]'],
  ['join with abcdef.0123456789abcdef now', 'join with [masked] now'],
  ['sent Basic dXNlcjpwYXNz', 'sent Basic [masked]'],
])('masks %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test.each([
  HOOK_REFUSED,
  CSO_WEBHOOK_DOWN,
  'failed to get secret: Secret "web-kubeconfig" not found',
  'Basic authentication failed',
  'Waiting for the bootstrap token to expire',
])('leaves alone: %s', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('shortening a message does not uncover a secret', () => {
  expect(errorTail(`${'x'.repeat(100)} password: hunter2 was refused`, 30)).toBe('[masked] was refused');
});

test('addresses get stable stand-ins, and versions and times stay', () => {
  const mask = addressMasker();
  expect(mask('10.0.0.1, 10.0.0.2. [fd00::1]:443 10.0.0.1:80')).toBe(
    '198.18.0.1, 198.18.0.2. [2001:db8::3]:443 198.18.0.1:80',
  );
  expect(mask('v1.31.6 at 2026-03-01T14:30:00Z, 14:30:00, std::vector')).toBe(
    'v1.31.6 at 2026-03-01T14:30:00Z, 14:30:00, std::vector',
  );
});

test.each([
  ['https://api.example.org', 'example.org', true],
  ['https://example.org', '.example.org', false],
  ['https://notexample.org', 'example.org', false],
  ['https://api.example.org:6443', 'x, *.example.org:6443', true],
  ['https://api.example.org:6443', 'api.example.org:443', false],
  ['https://10.1.2.3', '10.0.0.0/8', true],
  ['https://11.1.2.3', '10.0.0.0/8,bad/99', false],
  ['https://[fd00::1]', 'fd00::/8', true],
  ['https://anything', '*', true],
])('%s with NO_PROXY=%s goes direct: %s', (server, noProxy, expected) => {
  expect(bypassesProxy(new URL(server), noProxy)).toBe(expected);
});

test.each([
  ['tier=gold', true],
  ['tier==gold,zone', false],
  ['tier in (gold, silver),!zone', true],
  ['tier notin (gold)', false],
  ['zone!=a', true],
])('the selector %s matches: %s', (selector, expected) => {
  expect(selects(parseSelector(selector), { tier: 'gold' })).toBe(expected);
});

test('durations', () => {
  expect(['90', '1h30m', '1.5s', '500ms', '2d', '-1s', 'm'].map(parseDuration)).toEqual([
    90_000,
    5_400_000,
    1500,
    500,
    172_800_000,
    undefined,
    undefined,
  ]);
});
