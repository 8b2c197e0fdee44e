import { expect, test } from 'vitest';
import { diagnose } from '../../src/diagnosis/diagnose';
import { Snapshot } from '../../src/inventory/snapshot';
import { buildModel } from '../../src/model/model';
import { CSO_WEBHOOK_DOWN, failsWith, HOOK_REFUSED, overQuota, scaledToZero } from '../fixtures/faults';
import { world } from '../fixtures/world';
import { diagnosisOf, doctor, modelOf, SETTINGS } from '../support/judge';

const withCoverage = (w, coverage) => {
  const { contents } = modelOf(w).snapshot;
  const others = contents.coverage.filter(({ kind }) => !coverage.some((entry) => entry.kind === kind));
  return diagnose(buildModel(new Snapshot({ ...contents, coverage: [...others, ...coverage] }), {}), SETTINGS);
};

test.each([
  ['the hook fails', failsWith(HOOK_REFUSED), 'cso-controller-manager'],
  ['a server is not created', overQuota, 'capo-controller-manager'],
])('with CAPO and the operator down, the one that is needed is blamed when %s', (_, fault, name) => {
  const [{ root }] = diagnosisOf(world('v1beta2', fault, scaledToZero('capo'), scaledToZero('cso'))).verdicts;
  expect(root).toMatchObject({ code: 'controller-down', object: { name } });
});

test('a Service is missing only if the list would have returned it', () => {
  const w = world('v1beta2', (w) => w.remove(w.find('Service', 'cso')));
  const byLabel = { kind: 'Service', selector: 'cluster.x-k8s.io/provider', outcome: 'listed' };
  const whole = { kind: 'Service', namespace: 'cso-system', outcome: 'listed' };
  expect(withCoverage(w, [byLabel]).findings).toEqual([]);
  expect(withCoverage(w, [byLabel, whole]).findings).toMatchObject([{ reason: 'service-missing' }]);
});

test('a kind that cannot be listed shows that its conversion webhook is down', () => {
  const message =
    'conversion webhook for cluster.x-k8s.io/v1beta1, Kind=MachineSet failed: Post "https://capi-webhook-service.capi-system.svc:443/convert": EOF';
  const { findings } = withCoverage(world('v1beta2'), [
    { kind: 'MachineSet.cluster.x-k8s.io', outcome: 'failed', message },
  ]);
  expect(findings).toMatchObject([{ code: 'webhook-unreachable', reason: 'list-failed', provider: 'core' }]);
});

test.each([HOOK_REFUSED, CSO_WEBHOOK_DOWN])('an error may be gone only once its provider is back: %s', (error) => {
  const w = world('v1beta2', failsWith(error, 10));
  expect(diagnosisOf(w).verdicts[0].root.retryWithin).toBeUndefined();
  w.set(w.find('Deployment', 'cso'), 'Available', 'True', { minutes: 1 });
  expect(diagnosisOf(w).verdicts[0].root.retryWithin).toBeGreaterThan(9 * 60_000);
});

test("without a tag on CAPO's image, a missing ORC is unchecked", () => {
  const w = world('v1beta2', (w) => w.remove(w.find('CustomResourceDefinition', 'images')));
  w.setImage('capo', 'latest');
  expect(doctor(w).unchecked).toContainEqual(expect.objectContaining({ reason: 'unverified', codes: ['crd-missing'] }));
});
