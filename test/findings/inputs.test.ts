// Holds each check to the inputs that it declares.
import { expect, test } from 'vitest';
import { KINDS } from '../../src/inventory/kinds';
import { FLAVOURS, world } from '../fixtures/world';
import { doctor, finished } from '../support/judge';
import { preflight } from '../support/preflight';
import { DOCTOR_CASES, PREFLIGHT_CASES } from './all';

const firing = (cases) => cases.filter(({ fires }) => fires);
const lastFlavour = ({ flavours = FLAVOURS }) => flavours.at(-1);
const kindsIn = (objects) => [...new Set(objects.map(({ kind }) => kind))].filter((kind) => kind in KINDS);

function denials(w) {
  return [
    ...kindsIn(w.objects).map((kind) => ({ forbidden: [kind] })),
    ...kindsIn((w.workloads ?? []).flatMap(({ objects }) => objects)).map((kind) => ({ forbiddenInside: [kind] })),
  ];
}

function isLostInSilence(code, { findings, unchecked }) {
  return !findings.some((finding) => finding.code === code) && !unchecked.some(({ codes }) => codes.includes(code));
}

test.each(firing(DOCTOR_CASES))('$code stays or is unchecked, whichever kind is denied: $story', (item) => {
  const w = finished(world(lastFlavour(item), item.change));
  expect(denials(w).filter((denial) => isLostInSilence(item.code, doctor(w, denial)))).toEqual([]);
});

test.each(firing(PREFLIGHT_CASES))('before an upgrade, $code stays or is unchecked: $story', (item) => {
  const w = finished(world(lastFlavour(item), item.change));
  // Without its Cluster there is no preflight at all, and the command exits with 3.
  const possible = denials(w).filter(({ forbidden }) => !forbidden?.includes('Cluster'));
  const lost = possible.filter((denial) => isLostInSilence(item.code, preflight(w, item.to, { ...item, ...denial })));
  expect(lost).toEqual([]);
});
