// What a seed chooses. Everything shrinks towards one healthy cluster, no flags and no faults.
import fc from 'fast-check';

const rarely = (arbitrary, freq = 4) => fc.oneof({ arbitrary: fc.constant(undefined), weight: freq - 1 }, arbitrary);
const oneOf = fc.constantFrom;

const cluster = fc.record({
  env: oneOf('prod', 'staging'),
  isMultiStage: fc.boolean(),
  controlPlanes: oneOf(1, 1, 1, 1, 1, 3),
  isAtTarget: oneOf(false, false, false, true),
  /** What is so before the first run. */
  trouble: rarely(
    oneOf(
      'edit',
      'edit',
      'upgrade-by-hand',
      'break-cni',
      'kill-node',
      'pause',
      'machines-never-join',
      'fail-smoke-test',
    ),
  ),
});

const flags = fc.record({
  isFleet: oneOf(true, true, true, false),
  hasWaves: fc.boolean(),
  concurrency: oneOf(1, 2, 3),
  soakMinutes: oneOf(0, 0, 3),
  maxFailures: oneOf(0, 0, 0, 1),
  edits: rarely(oneOf({ set: { tier: 'gold' } }, { unset: ['legacy'] })),
  reapply: oneOf(false, false, false, true),
  fix: oneOf(true, true, false),
  verifies: oneOf(false, false, true),
  windowMinutes: rarely(oneOf(1, 4), 6),
});

const DEEDS = [
  ...['pause', 'relabel', 'deselect', 'edit', 'revert-edits', 'recreate', 'upgrade-by-hand'],
  ...['break-cni', 'kill-node', 'fail-smoke-test', 'slow-machines', 'machines-never-join', 'machines-half-join'],
  ...['abort', 'replace-machine', 'lose-control-plane-servers'],
];

const fault = fc.oneof(
  // At second 0, the plan has been made and is not confirmed yet.
  {
    weight: 3,
    arbitrary: fc.record({ at: fc.oneof(fc.constant(0), fc.nat(500)), deed: oneOf(...DEEDS), cluster: fc.nat(3) }),
  },
  fc.record({ at: fc.nat(600), deed: fc.constant('kill') }),
  {
    weight: 3,
    arbitrary: fc.record({
      write: fc.nat(9),
      fate: oneOf('fails', 'answer-lost', 'throttled', 'webhook-down', 'slow', 'kill-before', 'kill-after'),
    }),
  },
  fc.record({ at: fc.nat(400), staleKind: oneOf('all', 'Cluster', 'ClusterAddon', 'Machine'), isMissed: fc.boolean() }),
  fc.record({ at: fc.nat(400), unreadableKind: oneOf('Cluster', 'ClusterAddon', 'Machine') }),
);

export const scenario = fc.record(
  {
    core: oneOf('v1.12.11', 'v1.13.4', 'v1.9.11'),
    minor: oneOf(31, 31, 31, 32, 32, 32, 33),
    flaw: rarely(oneOf('crash', 'template'), 6),
    hasNewVersion: fc.boolean(),
    clusters: fc.oneof(
      { weight: 3, arbitrary: fc.array(cluster, { minLength: 1, maxLength: 2 }) },
      fc.array(cluster, { minLength: 3, maxLength: 4 }),
    ),
    flags,
    faults: fc.array(fault, { maxLength: 3 }),
  },
  { noNullPrototype: true },
);
