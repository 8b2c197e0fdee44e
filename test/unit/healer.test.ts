// When a wait that repairs reads a cluster afresh. One such read takes some 25 requests.
import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Timeline } from '../../src/workflows/history/timeline';
import { Healer } from '../../src/workflows/wait/healer';
import { addonApplied, OWN_GATE, request, topologyBlocks } from '../fixtures/upgrade';
import { V2, world } from '../fixtures/world';
import { diagnosisOf } from '../support/judge';

function gated(w) {
  w.setImage('capi', 'v1.13.4');
  request(w);
  w.annotate(w.cluster, OWN_GATE, V2);
  topologyBlocks(w, { message: `annotation ${OWN_GATE} is set`, minutes: 0 });
}
const seen = (...changes) => diagnosisOf(world('v1beta2', gated, ...changes));

test.each([
  ['nothing changes', [], 1],
  ['the gate can go', [addonApplied], 2],
  ['the repair would be refused', [(w) => w.remove(w.controlPlane)], 2],
])('a gate that has to stay is read once, and then %s', async (_, changes, expected) => {
  const [waiting, later] = [seen(), seen(...changes)];
  let [minutes, reads] = [0, 0];
  const clock = { elapsed: () => minutes * 60_000 };
  const session = { clock, diagnose: async () => (reads++, waiting) };
  const healer = new Healer(session, new Timeline([], clock.elapsed));
  for (const diagnosis of [waiting, waiting, waiting, later]) {
    healer.heal(diagnosis);
    await settle();
    minutes++;
  }
  expect(reads).toBe(expected);
});
