import { expect, test } from 'vitest';
import { entriesOf, mentions } from '../../src/model/logs/entries';
import { DOCTOR_CASES } from '../findings/all';
import { csoLog, refusedObject, stageFailsToApply } from '../fixtures/logs';
import { world } from '../fixtures/world';
import { diagnosisOf, doctor } from '../support/judge';

const NOW = Date.parse('2026-03-01T10:05:00Z');
const parse = (lines, now = NOW) => entriesOf({ provider: 'capo', pod: 'a/b', lines }, now);

test.each([
  ['klog', ['E0301 10:00:00.000123   1 c.go:3] "Reconciler error" err="no \\"x\\" found" Machine="a/m" n={"b":"c d"}']],
  [
    'klog with a long value',
    ['E0301 10:00:00.000123   1 c.go:3] "Reconciler error" err=<', '\tno "x" found', ' > Machine="a/m"'],
  ],
  [
    "Kubernetes' JSON",
    ['{"ts":1772359200000.1,"msg":"Reconciler error","err":"no \\"x\\" found","Machine":{"name":"m","namespace":"a"}}'],
  ],
  [
    "the operator's JSON",
    [
      '{"level":"ERROR","time":"2026-03-01T10:00:00.000Z","message":"Reconciler error","error":"no \\"x\\" found","Machine":{"name":"m","namespace":"a"}}',
    ],
  ],
  [
    "zap's console",
    [
      '2026-03-01T10:00:00Z\tERROR\tsetup\tReconciler error\t{"Machine": {"name":"m","namespace":"a"}, "error": "no \\"x\\" found"}',
    ],
  ],
  [
    "klog in local time, after the kubelet's timestamp",
    [
      '2026-03-01T10:00:00.000000001Z E0301 12:00:00.000123 1 c.go:3] "Reconciler error" err="no \\"x\\" found" Machine="a/m"',
    ],
  ],
])('reads a line in %s', (_, lines) => {
  expect(parse(lines)).toMatchObject([
    {
      time: Date.parse('2026-03-01T10:00:00Z'),
      isError: true,
      text: 'Reconciler error: no "x" found',
      objects: { Machine: 'a/m' },
    },
  ]);
});

test('a klog line from December is of last year in January', () => {
  const [{ time }] = parse(['I1231 23:59:00.000000 1 c.go:3] "late"'], Date.parse('2027-01-01T00:01:00Z'));
  expect(time).toBe(Date.parse('2026-12-31T23:59:00Z'));
});

test('a line that is cut off is plain text', () => {
  expect(parse(['{"level":"ERROR","message":"fai'])).toMatchObject([{ isError: false, objects: {} }]);
});

test("the etcd client's line mentions only the Node in its target", () => {
  const [entry] = parse(['{"level":"warn","msg":"retrying failed","target":"etcd-endpoints://0xc0/etcd-web-abc"}']);
  expect([mentions(entry, ['web-abc']), mentions(entry, ['web-ab'])]).toEqual([true, false]);
});

test('a finding quotes the newest matching line with its time, and drops the logs command', () => {
  const w = world('v1beta2', stageFailsToApply);
  w.logs = [csoLog(w, [refusedObject({ minutes: 9, name: 'older' }), refusedObject({ minutes: 2 })])];
  const [{ evidence, inspect, summary }] = doctor(w).findings;
  expect(summary).toContain('kube-system/metrics');
  expect(evidence.filter(({ field }) => field === 'log')).toMatchObject([{ object: { kind: 'Pod' }, time: w.ago(2) }]);
  expect(inspect).not.toContain('kubectl logs');
});

test('a log that cannot be read leaves the command, and nothing unchecked', () => {
  const w = world('v1beta2', stageFailsToApply);
  w.logs = [{ ...csoLog(w, []), error: 'forbidden' }];
  expect(doctor(w)).toMatchObject({ unchecked: [], findings: [{ inspect: expect.stringContaining('kubectl logs') }] });
});

test('no log is asked for while a cluster is settled and raises no alarm', () => {
  const healthy = DOCTOR_CASES.filter(({ fires, state, instead }) => !fires && state === 'settled' && !instead.length);
  const asking = healthy.filter(({ change, flavours = ['v1beta2'] }) =>
    diagnosisOf(world(flavours.at(-1), change)).findings.some(({ needsLog }) => needsLog),
  );
  expect(healthy.length).toBeGreaterThan(5);
  expect(asking.map(({ story }) => story)).toEqual([]);
});
