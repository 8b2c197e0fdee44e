import type { ClusterReport } from '../contract/cluster';
import type { Report } from '../contract/report';
import type { Diagnosis } from '../diagnosis/diagnose';
import { clusterExits, upgradeExit, type Policy } from '../diagnosis/exit-code';
import { asUpgradeCheck, type Expectation } from '../diagnosis/expectation';
import type { Verdict } from '../diagnosis/state';
import { EXIT } from '../util/errors';
import { buildReport } from './build';
import { oldContentNotes } from './charts';

export function upgradeCheckReport(diagnosis: Diagnosis, policy: Policy & Expectation): Report {
  const judged = asUpgradeCheck(diagnosis, policy);
  const exits = clusterExits(judged, policy);
  const fails = (verdict: Verdict) => exits.get(verdict) !== EXIT.ok;
  const report = buildReport('upgrade-check', judged, upgradeExit(judged, policy), {}, fails);
  return { ...report, notes: [...report.notes, ...oldContentNotes(judged)] };
}

/** A wait that ended before it could confirm that the upgrade is complete must not say that it is. */
export function endedEarly(report: Report, ended: NonNullable<Report['ended']>): Report {
  if (report.exitCode !== EXIT.ok) return { ...report, ended };
  const why = 'the wait ended before a second look could confirm that the upgrade is complete';
  const unconfirmed = (cluster: ClusterReport): ClusterReport => ({
    ...cluster,
    complete: false,
    failsCheck: true,
    assessment: 'not confirmed',
    waitingFor: why,
    left: [why],
  });
  const clusters = report.clusters.map((cluster) => (cluster.state === 'settled' ? unconfirmed(cluster) : cluster));
  return { ...report, exitCode: EXIT.incomplete, ended, clusters };
}
