import type { Cluster } from '../model/cluster/cluster';
import { pending } from '../model/cluster/progress';
import { classSpelling } from '../model/stack/stack-name';
import { sameExactVersion } from '../model/versions';
import { present } from '../util/collections';
import type { Finding } from './causes';
import type { Diagnosis } from './diagnose';
import type { Verdict } from './state';

/** What a Cluster must ask for before its upgrade can count as complete. */
export interface Expectation {
  expectVersion?: string;
  expectClass?: string;
}

function unmet({ version, className }: Cluster, { expectVersion, expectClass }: Expectation): string[] {
  const hasClass =
    expectClass === undefined || (className !== undefined && classSpelling(expectClass) === classSpelling(className));
  return present([
    expectVersion !== undefined &&
      !sameExactVersion(version, expectVersion) &&
      `the Cluster asks for ${version ?? 'no version'}, not yet for ${expectVersion}`,
    !hasClass && `the Cluster asks for ${className ?? 'no class'}, not yet for ${expectClass}`,
  ]);
}

/** A cluster that does not ask for what is expected still has its whole upgrade ahead. */
function expecting(verdict: Verdict, expectation: Expectation): Verdict {
  const { cluster, state } = verdict;
  const missing = unmet(cluster, expectation);
  if (!missing.length) return verdict;
  const progress = { ...cluster.progress, changes: [...pending('expectation', missing), ...cluster.progress.changes] };
  return { ...verdict, state: state === 'settled' ? 'upgrading' : state, cluster: { ...cluster, progress } };
}

/** The diagnosis as `upgrade-check` sees it. A stack's other releases have no bearing on whether an upgrade is over. */
export function asUpgradeCheck(diagnosis: Diagnosis, expectation: Expectation = {}): Diagnosis {
  const isRelevant = ({ cluster, affects = [], spec }: Finding) =>
    cluster !== undefined || affects.length > 0 || !spec.checks.stacks;
  return {
    ...diagnosis,
    verdicts: diagnosis.verdicts.map((verdict) => expecting(verdict, expectation)),
    findings: diagnosis.findings.filter(isRelevant),
  };
}
