import type { Report } from '../contract/report';
import type { ClusterUpgradeReport, HaltReason, UpgradeReport } from '../contract/upgrade';
import type { Finding } from '../diagnosis/causes';
import { isFailure, type ClusterUpgrade } from '../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../diagnosis/diagnose';
import { groupBy, present, uniqueBy } from '../util/collections';
import { EXIT, worstExit } from '../util/errors';
import { plural } from '../util/words';
import { buildReport } from './build';
import { fleetPlanNotes, resultNotes } from './upgrade-notes';

export interface Halt {
  reason: HaltReason;
  /** For a platform fault. */
  cause?: Finding;
}

export const nameOfWave = (wave: number): string => (wave === 0 ? 'the canary' : `wave ${wave}`);

export function describeHalt({ reason, cause }: Halt): string {
  if (reason === 'canary-failed') return 'the canary failed';
  return cause
    ? `the platform has a fault: ${cause.summary} (${cause.code})`
    : 'more clusters failed than --max-failures allows';
}

function describeClusterUpgrade({ key, verdict, hops, wave, standing }: ClusterUpgrade): ClusterUpgradeReport {
  return {
    cluster: key,
    class: verdict.cluster.className ?? null,
    version: verdict.cluster.version ?? null,
    hops: hops.map(({ className, version }) => ({ class: className, version: version ?? null })),
    wave: wave ?? null,
    status: standing.status,
    why: standing.why ?? null,
    rootCause: standing.cause?.code ?? null,
  };
}

function groupFailures(upgrades: ClusterUpgrade[]): UpgradeReport['failures'] {
  const failed = upgrades.filter(({ standing }) => isFailure(standing));
  const groups = groupBy(failed, ({ standing: { cause, status } }) =>
    cause ? [cause.code, cause.reason].join() : status,
  );
  return [...groups.values()].map((alike) => {
    const { cause, why, status } = alike[0].standing;
    const isSame = alike.every(({ standing }) => standing.why === why);
    return {
      rootCause: cause?.code ?? null,
      reason: cause?.reason ?? null,
      summary: isSame ? (why ?? status) : `for example, in ${alike[0].key}: ${why ?? status}`,
      clusters: alike.map(({ key }) => key),
    };
  });
}

function resultOf(upgrades: ClusterUpgrade[], halt: Halt | undefined): string {
  const counts = [...groupBy(upgrades, ({ standing }) => standing.status)].map(
    ([status, alike]) => `${alike.length} ${status.replace('-', ' ')}`,
  );
  const fleet = `${plural(upgrades.length, 'cluster')}${counts.length ? `: ${counts.join(', ')}` : ''}.`;
  return halt ? `Halted, because ${describeHalt(halt)}. ${fleet}` : fleet;
}

/** The last look at each cluster, as one diagnosis. */
function lastLooks(upgrades: ClusterUpgrade[], first: Diagnosis, halt: Halt | undefined): Diagnosis {
  const looks = present(upgrades.map(({ standing }) => standing.diagnosis));
  const causes = present([halt?.cause, ...upgrades.map(({ standing }) => standing.cause)]);
  return {
    ...first,
    verdicts: upgrades.map(({ standing, verdict }) => standing.diagnosis?.verdicts[0] ?? verdict),
    findings: uniqueBy([...looks.flatMap(({ findings }) => findings), ...causes], ({ id }) => id),
    ignored: uniqueBy(
      looks.flatMap(({ ignored }) => ignored),
      ({ id }) => id,
    ),
    unchecked: uniqueBy(
      (looks.length ? looks : [first]).flatMap(({ unchecked }) => unchecked),
      (entry) => JSON.stringify(entry),
    ),
  };
}

export interface UpgradeOutcome {
  command: Report['command'];
  target: string;
  upgrades: ClusterUpgrade[];
  /** The diagnosis that the plan was made from. */
  diagnosis: Diagnosis;
  wasRun: boolean;
  /** `--reapply` was given. */
  reapplies?: boolean;
  halt?: Halt;
  now: number;
}

export function upgradeReport(outcome: UpgradeOutcome): Report {
  const { command, target, upgrades, diagnosis, wasRun, reapplies = false, halt, now } = outcome;
  const failed = new Set(upgrades.filter(({ standing }) => isFailure(standing)).map(({ key }) => key));
  const exitCode = worstExit([
    ...upgrades.map(({ standing }) => standing.exitCode),
    halt?.cause ? EXIT.problems : EXIT.ok,
    upgrades.length ? EXIT.ok : EXIT.unknown,
  ]);
  const upgrade: UpgradeReport = {
    target,
    isFleet: diagnosis.model.scope.name === undefined,
    wasRun,
    clusters: upgrades.map(describeClusterUpgrade),
    failures: groupFailures(upgrades),
    halt: halt ? { reason: halt.reason, summary: describeHalt(halt) } : null,
    result: resultOf(upgrades, halt),
  };
  const looks = lastLooks(upgrades, diagnosis, halt);
  const report = buildReport(
    command,
    { ...looks, model: { ...looks.model, now } },
    exitCode,
    { upgrade },
    ({ cluster }) => failed.has(cluster.key),
  );
  const ahead = upgrade.isFleet && !wasRun ? fleetPlanNotes(upgrades, reapplies) : [];
  return { ...report, notes: [...report.notes, ...ahead, ...resultNotes(upgrades)] };
}
