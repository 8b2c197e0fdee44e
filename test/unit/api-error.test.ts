import { expect, test } from 'vitest';
import { adviceOnApiError } from '../../src/findings/kit/api-error-advice';
import { errorTail } from '../../src/model/messages';
import { cut } from '../../src/output/shorten';
import { redactMessage } from '../../src/util/redact';
import { maskSecrets } from '../../src/util/secrets';
import { httpError, POLICY_ERROR, PORT_QUOTA, QUOTA_ERROR } from '../fixtures/chain';
import { SETTINGS } from '../support/judge';

const CLUSTER = { namespace: 'team-a', name: 'web' };
const STEPS = 'failed to reconcile: '.repeat(12);

test.each([
  [
    'admission webhook "validate.kyverno.svc" denied the request: resource a was blocked due to the following policies\n\nneed-label:\n a: b',
    'by its policy need-label',
    'webhookconf',
  ],
  [
    POLICY_ERROR('machinesets.cluster.x-k8s.io', 'a'),
    'house-rules in the management',
    'validatingadmissionpolicy house-rules',
  ],
  [`token secret: ${POLICY_ERROR('secrets', 'bootstrap-token-a')}`, 'house-rules in the workload', '--kubeconfig'],
  [
    'failed to create secret: admission webhook "gate.example.org" denied the request: no',
    'gate.example.org',
    'webhookconf',
  ],
  [
    QUOTA_ERROR,
    'ResourceQuota budget in namespace team-a of the management',
    'describe resourcequota budget -n team-a',
  ],
  [
    'bootstrap data secret: secrets "web-x" is forbidden: User "system:serviceaccount:capi:manager" cannot create resource "secrets" in API group "" in the namespace "team-a"',
    'management cluster does not let system:serviceaccount:capi:manager create secrets',
    'auth can-i create secrets --as=system:serviceaccount:capi:manager -n team-a',
  ],
  [
    'nodes "a" is forbidden: User "kubernetes-admin" cannot patch resource "nodes/status" in API group "" at the cluster scope',
    'RBAC in the workload cluster',
    'auth can-i patch nodes --subresource=status --as=kubernetes-admin',
  ],
  [
    'OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io "web-a" not found',
    'Restore it from a backup',
    'get openstackmachinetemplate.',
  ],
  ['Secret "web-etcd" not found', '/etc/kubernetes/pki', 'kubectl get secret -n team-a'],
])('%s', (error, help, inspect) => {
  for (const message of [STEPS + error, redactMessage(STEPS + error)]) {
    const advice = adviceOnApiError(message, CLUSTER, SETTINGS);
    expect(advice).toMatchObject({ help: expect.stringContaining(help), inspect: expect.stringContaining(inspect) });
  }
});

test('another error is no refusal', () => {
  expect(adviceOnApiError('dial tcp: connection refused', CLUSTER, SETTINGS)).toBeUndefined();
});

test.each([
  [STEPS + QUOTA_ERROR, QUOTA_ERROR.replace('failed to create Machine: ', '')],
  [PORT_QUOTA, "Quota exceeded for resources: ['port']."],
  [redactMessage(PORT_QUOTA), 'Quota exceeded for resources: port.'],
  [httpError(503, { page: 1 }), 'OpenStack answers POST https://cloud.example.org/v2.0/ports with status 503'],
])('the headline of %s', (error, headline) => {
  expect(errorTail(error, 80)).toBe(headline);
});

test.each([
  ['spec.ports[0].port: Invalid value: 700000: too large', 'spec.ports[0].port: Invalid value: 700000: too large'],
  [
    'spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"a", "tier":"b"}}: field is immutable',
    'spec.selector: Invalid value: app=a,tier=b: field is immutable',
  ],
  [
    'spec.topology.variables[a].value.labels: Invalid value: {"a":"b"}: no',
    'spec.topology.variables[a].value.labels: Invalid value: [masked]: no',
  ],
  ['got adminPass: hunter2 back', 'got adminPass: [masked] back'],
])('masking makes %s into %s, and keeps it so', (message, masked) => {
  for (const mask of [maskSecrets, redactMessage]) expect([mask(message), mask(masked)]).toEqual([masked, masked]);
});

test('a long message keeps its refusal when it is cut', () => {
  const long = `${STEPS}${QUOTA_ERROR}, ${'limited: cpu=1, '.repeat(40)}`;
  expect(cut(long)).toContain('is forbidden: exceeded quota: budget');
  expect(cut(long).length).toBeLessThan(long.length - 300);
});
