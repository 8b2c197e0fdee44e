import type { Diagnosis } from '../diagnosis/diagnose';
import { upgradeExit, type Policy } from '../diagnosis/exit-code';
import type { Verdict } from '../diagnosis/state';
import { sameVersion } from '../model/versions';
import { EXIT } from '../util/errors';
import { buildReport } from './build';
import type { Report } from './types';

/** A cluster that does not ask for the expected version yet has its whole upgrade still ahead. */
function expecting(version: string, verdict: Verdict): Verdict {
  const { cluster, state } = verdict;
  if (sameVersion(cluster.version, version)) return verdict;
  const changes = [
    `the Cluster asks for ${cluster.version ?? 'no version'}, not yet for ${version}`,
    ...cluster.progress.changes,
  ];
  return {
    ...verdict,
    state: state === 'settled' ? 'upgrading' : state,
    cluster: { ...cluster, progress: { ...cluster.progress, changes } },
  };
}

function asUpgrade(diagnosis: Diagnosis, expectedVersion: string | undefined): Diagnosis {
  const verdicts = expectedVersion
    ? diagnosis.verdicts.map((verdict) => expecting(expectedVersion, verdict))
    : diagnosis.verdicts;
  // The other releases of a stack have no bearing on whether this upgrade is through.
  const findings = diagnosis.findings.filter(
    ({ cluster, affects, object }) => cluster ?? (affects?.length || !object.kind.startsWith('ClusterStack')),
  );
  return { ...diagnosis, verdicts, findings };
}

/** Whether the upgrade is through, apart from what `--strict` and `--fail-on` make of it. */
export function isUpgradeThrough(diagnosis: Diagnosis, expectedVersion?: string): boolean {
  return upgradeExit(asUpgrade(diagnosis, expectedVersion), { failOn: 'error', strict: false }) === EXIT.ok;
}

export function upgradeReport(diagnosis: Diagnosis, policy: Policy, expectedVersion?: string): Report {
  const judged = asUpgrade(diagnosis, expectedVersion);
  return buildReport('upgrade-check', judged, upgradeExit(judged, policy));
}
