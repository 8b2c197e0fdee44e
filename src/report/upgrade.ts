import type { Report } from '../contract/report';
import type { ClusterUpgradeReport, UpgradeReport } from '../contract/upgrade';
import { exitOf, goalOf, isFailure, type ClusterUpgrade, type Halt } from '../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../diagnosis/diagnose';
import { merge } from '../diagnosis/slice';
import { isFleet } from '../inventory/snapshot';
import { groupBy, present } from '../util/collections';
import { EXIT, worstExit } from '../util/errors';
import { plural } from '../util/words';
import { buildReport } from './build';
import { oldContentNotes } from './charts';
import { fleetPlanNotes } from './upgrade-notes';

export const nameOfWave = (wave: number): string => (wave === 0 ? 'the canary' : `wave ${wave}`);

export function describeHalt({ reason, cause }: Halt): string {
  if (reason === 'canary-failed') return 'the canary failed';
  return cause
    ? `the platform has a fault: ${cause.summary} (${cause.code})`
    : 'more clusters failed than --max-failures allows';
}

function describeClusterUpgrade(upgrade: ClusterUpgrade): ClusterUpgradeReport {
  const { key, verdict, hops, wave, isCanary, result, preflight } = upgrade;
  const hasGoal = wave !== undefined && (hops.length > 0 || !preflight);
  return {
    cluster: key,
    class: verdict.cluster.className ?? null,
    version: verdict.cluster.version ?? null,
    target: (hasGoal ? goalOf(upgrade) : undefined) ?? null,
    classNow: (result.diagnosis?.verdicts[0] ?? verdict).cluster.className ?? null,
    hops: hops.map(({ className, version }) => ({ class: className, version: version ?? null })),
    wave: isCanary ? 0 : (wave ?? null),
    status: result.status,
    why: result.why ?? null,
    rootCause: result.cause?.code ?? null,
  };
}

function groupFailures(upgrades: ClusterUpgrade[]): UpgradeReport['failures'] {
  const failed = upgrades.filter(({ result }) => isFailure(result));
  const groups = groupBy(failed, ({ result: { cause, status } }) =>
    cause ? [cause.code, cause.reason].join() : status,
  );
  return [...groups.values()].map((alike) => {
    const { cause, why, status } = alike[0].result;
    const isSame = alike.every(({ result }) => result.why === why);
    return {
      rootCause: cause?.code ?? null,
      reason: cause?.reason ?? null,
      summary: isSame ? (why ?? status) : `for example, in ${alike[0].key}: ${why ?? status}`,
      clusters: alike.map(({ key }) => key),
    };
  });
}

function inASentence({ upgrades, halt, hasWindowClosed }: UpgradeOutcome): string {
  const counts = [...groupBy(upgrades, ({ result }) => result.status)].map(
    ([status, alike]) => `${alike.length} ${status.replace('-', ' ')}`,
  );
  return present([
    halt && `Halted, because ${describeHalt(halt)}.`,
    hasWindowClosed && 'No further hop could start before --not-after.',
    `${plural(upgrades.length, 'cluster')}${counts.length ? `: ${counts.join(', ')}` : ''}.`,
  ]).join(' ');
}

/** The last look at each cluster, as one diagnosis. */
function lastLooks({ upgrades, diagnosis: first, halt, now }: UpgradeOutcome): Diagnosis {
  const parts = upgrades.map(({ result: { diagnosis, cause }, verdict }) => ({
    ...diagnosis,
    verdicts: [diagnosis?.verdicts[0] ?? verdict],
    findings: present([...(diagnosis?.findings ?? []), cause]),
  }));
  const hasLooked = upgrades.some(({ result }) => result.diagnosis);
  const rest = { findings: present([halt?.cause]), unchecked: hasLooked ? [] : first.unchecked };
  return merge({ ...first, model: { ...first.model, now } }, [...parts, rest]);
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
  hasWindowClosed?: boolean;
  now: number;
}

export function upgradeReport(outcome: UpgradeOutcome): Report {
  const { command, target, upgrades, diagnosis, wasRun, reapplies = false, halt } = outcome;
  const failed = new Set(upgrades.filter(({ result }) => isFailure(result)).map(({ key }) => key));
  const exitCode = worstExit([
    ...upgrades.map(({ result }) => exitOf(result)),
    halt?.cause ? EXIT.problems : EXIT.ok,
    upgrades.length ? EXIT.ok : EXIT.unknown,
  ]);
  const upgrade: UpgradeReport = {
    target,
    isFleet: isFleet(diagnosis.model.scope),
    wasRun,
    clusters: upgrades.map(describeClusterUpgrade),
    failures: groupFailures(upgrades),
    halt: halt ? { reason: halt.reason, summary: describeHalt(halt) } : null,
    windowClosed: outcome.hasWindowClosed ?? false,
    result: inASentence(outcome),
  };
  const looks = lastLooks(outcome);
  const arrived = new Set(
    upgrades.filter(({ result: { status } }) => status === 'upgraded' || status === 'at-target').map(({ key }) => key),
  );
  const report = buildReport(command, looks, exitCode, { upgrade }, ({ cluster }) => failed.has(cluster.key));
  const ahead = upgrade.isFleet && !wasRun ? fleetPlanNotes(upgrades, reapplies, diagnosis.model) : [];
  return {
    ...report,
    notes: [
      ...report.notes,
      ...ahead,
      ...oldContentNotes({ ...looks, verdicts: looks.verdicts.filter(({ cluster }) => arrived.has(cluster.key)) }),
    ],
  };
}
