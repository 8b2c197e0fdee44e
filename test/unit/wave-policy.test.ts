import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CANARY, haltReason, inRolloutOrder, nextStep } from '../../src/workflows/upgrade/wave-policy';

const SETTINGS = { seed: 20261225, numRuns: 500 };

const fleets = fc.array(
  fc.record({
    wave: fc.integer({ min: 1, max: 3 }),
    hops: fc.integer({ min: 1, max: 3 }),
    /** Ticks for each hop. */
    pace: fc.integer({ min: 1, max: 4 }),
    fault: fc.oneof({ weight: 8, arbitrary: fc.constant(null) }, fc.constantFrom('refused', 'stuck', 'sick-later')),
  }),
  { minLength: 1, maxLength: 14, size: 'max' },
);
const rules = fc.record({
  concurrency: fc.integer({ min: 1, max: 4 }),
  soak: fc.constantFrom(0, 3),
  maxFailures: fc.nat(3),
});

/** All that outlives a run: what the clusters themselves show. */
const clustersOf = (fleet) =>
  fleet.map((cluster, index) => ({
    ...cluster,
    key: `ns/c${index + 10}`,
    started: [],
    hop: 0,
    endsAt: undefined,
    doneAt: undefined,
  }));

function statusOf(cluster, now) {
  if (cluster.endsAt !== undefined) {
    return cluster.fault === 'stuck' && now >= cluster.endsAt ? 'recovering' : 'running';
  }
  return cluster.hop === cluster.hops ? 'done' : 'waiting';
}

/** One run of the driver, from the clusters' state alone, until it ends or is killed. */
function run(clusters, policy, start = 0, killAt = Infinity) {
  const members = inRolloutOrder(
    clusters.map((cluster) => ({
      key: cluster.key,
      wave: cluster.wave,
      hasBegun: cluster.started.length > 0,
      cluster,
      status: statusOf(cluster, start),
      doneAt: cluster.doneAt,
    })),
  );
  const state = { members, soaked: [], hasPlatformFault: false };
  const starts = [];
  const active = () => members.filter(({ status }) => status === 'running' || status === 'recovering');

  function startHop(member, now) {
    const { cluster } = member;
    if (cluster.fault === 'refused') return void (member.status = 'failed');
    cluster.started.push(cluster.hop);
    Object.assign(member, { status: 'running' }).cluster.endsAt = now + cluster.pace;
  }

  function endHop(member, now) {
    const { cluster } = member;
    if (cluster.fault === 'stuck') return void (member.status = 'failed');
    cluster.endsAt = undefined;
    if (++cluster.hop === cluster.hops) Object.assign(member, { status: 'done', doneAt: (cluster.doneAt = now) });
    else if (haltReason(state, policy)) member.status = 'waiting';
    else startHop(member, now);
  }

  for (let now = start; now < killAt; now++) {
    for (const member of active()) if (now >= member.cluster.endsAt) endHop(member, now);
    for (
      let step = nextStep(state, policy, now);
      step.action !== 'wait' && step.action !== 'soak';
      step = nextStep(state, policy, now)
    ) {
      if (step.action === 'end') return { members, starts, now, halt: haltReason(state, policy), ended: true };
      if (step.action === 'start') {
        const member = members.find(({ key }) => key === step.key);
        starts.push({
          member,
          now,
          beside: active().length,
          halt: haltReason(state, policy),
          before: structuredClone(members),
        });
        startHop(member, now);
      } else {
        state.soaked.push(step.wave);
        for (const member of members) {
          if (member.wave === step.wave && member.cluster.fault === 'sick-later') member.status = 'failed';
        }
      }
    }
  }
  return { members, starts, now: killAt, ended: false };
}

test('never more than the concurrency, the canary alone, the waves in order and soaked, and nothing after a halt', () => {
  const seen = { halts: 0, full: 0 };
  fc.assert(
    fc.property(fleets, rules, (fleet, policy) => {
      const { starts, halt, members } = run(clustersOf(fleet), policy);
      for (const { member, now, beside, before, halt: haltedAlready } of starts) {
        expect(haltedAlready).toBeUndefined();
        expect(beside).toBeLessThan(member.wave === CANARY ? 1 : policy.concurrency);
        const earlier = before.filter(({ wave }) => wave < member.wave);
        expect(earlier.filter(({ status }) => status !== 'done' && status !== 'failed')).toEqual([]);
        expect(earlier.filter(({ doneAt }) => doneAt + policy.soak > now)).toEqual([]);
        if (beside > 0 && beside === policy.concurrency - 1) seen.full++;
      }
      const failed = members.filter(({ status }) => status === 'failed');
      expect(halt !== undefined).toBe(members[0].status === 'failed' || failed.length > policy.maxFailures);
      expect(members.filter(({ status }) => status === 'running' || (!halt && status === 'waiting'))).toEqual([]);
      if (halt) seen.halts++;
    }),
    SETTINGS,
  );
  expect(Math.min(seen.halts, seen.full)).toBeGreaterThan(50);
});

test('after a kill at any point, the next run starts no hop twice and comes to the same end', () => {
  let midway = 0;
  fc.assert(
    fc.property(fleets, rules, fc.nat(), (fleet, policy, when) => {
      const whole = run(clustersOf(fleet), policy);
      const clusters = clustersOf(fleet);
      const killed = run(clusters, policy, 0, when % (whole.now + 1));
      const resumed = run(clusters, policy, killed.now);
      if (killed.starts.length && resumed.starts.length) midway++;
      for (const { started } of clusters) expect(started).toEqual(started.map((_, hop) => hop));
      expect(resumed.halt).toBe(whole.halt);
      const ends = ({ members }) => members.map(({ key, status }) => [key, status]);
      // How far the others get before a halt depends on timing, with or without a kill.
      if (!whole.halt) expect(ends(resumed)).toEqual(ends(whole));
    }),
    SETTINGS,
  );
  expect(midway).toBeGreaterThan(100);
});

test('a platform fault starts nothing more, and waits for what runs', () => {
  const members = [
    { key: 'a', wave: CANARY, status: 'done' },
    { key: 'b', wave: 1, status: 'running' },
    { key: 'c', wave: 1, status: 'waiting' },
  ];
  const policy = { concurrency: 5, soak: 0, maxFailures: 5 };
  expect(nextStep({ members, soaked: [], hasPlatformFault: false }, policy, 0)).toEqual({ action: 'start', key: 'c' });
  expect(nextStep({ members, soaked: [], hasPlatformFault: true }, policy, 0)).toEqual({ action: 'wait' });
});

test('an upgrade that is under way is the canary, wherever it stands in the order', () => {
  const order = inRolloutOrder([
    { key: 'a', wave: 1, hasBegun: false },
    { key: 'z', wave: 2, hasBegun: true },
  ]);
  expect(order.map(({ key, wave }) => [key, wave])).toEqual([
    ['z', CANARY],
    ['a', 1],
  ]);
});
