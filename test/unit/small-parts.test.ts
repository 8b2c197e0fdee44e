import { expect, test } from 'vitest';
import { addressMasker } from '../../src/collect/bundle/addresses';
import { parseSelector, selects } from '../../src/inventory/selector';
import { bypassesProxy } from '../../src/kube/connection/proxy';
import { errorTail } from '../../src/model/messages';
import { parseDuration } from '../../src/util/time';

test('shortening a message does not uncover a secret', () => {
  expect(errorTail(`${'x'.repeat(100)} token: hunter2 was refused`, 30)).toBe('[masked] was refused');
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
