import type { Code } from '../catalog/codes';
import { fact, gist } from '../checks/evidence';
import { addonMayBlock, targetVersion, upgradeInProgress } from '../checks/preflight/readiness';
import { targetKinds, targetNotFound, targetNotReady, type Proposal } from '../checks/preflight/target';
import { targetImmutableChange } from '../checks/preflight/target-immutable-change';
import { targetIncompatible } from '../checks/preflight/target-incompatible';
import { variableMissing } from '../checks/preflight/variable-missing';
import { present } from '../common/collections';
import { worstExit } from '../common/errors';
import { upgradePatch } from '../model/cluster';
import { isV1beta2 } from '../model/conditions';
import { KINDS, qualifiedResource } from '../snapshot/kinds';
import { refOf } from '../snapshot/object';
import { buildReport } from './build';
import type { Issue } from './causes';
import { ignoring, type Diagnosis, type Settings } from './diagnose';
import { exitForGaps, exitForIssues, restsOnGap, type Policy } from './exit-code';
import type { Report, Unchecked } from './types';

const CHECKS = [
  targetNotFound,
  targetNotReady,
  targetIncompatible,
  variableMissing,
  targetImmutableChange,
  upgradeInProgress,
  targetVersion,
  addonMayBlock,
];

/** What the API server said to the change as a dry run. */
export type DryRun = { refusal?: string } | { unchecked: Omit<Unchecked, 'resource' | 'codes'> };

/** Harmless while the cluster rests, and in the way as soon as it moves. */
const IN_THE_WAY: Code[] = [
  'cluster-paused',
  'control-plane-unhealthy',
  'node-not-ready',
  'workload-unreachable',
  'hook-not-registered',
];
const IN_THE_WAY_ONCE_LASTED: Code[] = [
  'machine-not-provisioned',
  'server-not-resumed',
  'node-not-joined',
  'drain-blocked',
  'machine-delete-blocked',
];

function asObstacle(issue: Issue, { cluster, version }: Proposal): Issue | undefined {
  const { code, severity, object } = issue;
  const isAboutOtherReleases = !issue.cluster && object.kind.startsWith('ClusterStack');
  const isAboutOldVersion = code === 'version-unsupported' && issue.cluster && version !== cluster.version;
  if (isAboutOtherReleases || isAboutOldVersion) return undefined;
  if (code === 'hook-not-registered' && !cluster.addon?.multiStage) return issue;
  const blocks = IN_THE_WAY.includes(code) || (severity === 'warning' && IN_THE_WAY_ONCE_LASTED.includes(code));
  return blocks ? { ...issue, severity: 'error' } : issue;
}

export const changesAnything = ({ cluster, className, version }: Proposal): boolean =>
  className !== cluster.className || version !== cluster.version;

function refusalIssue({ cluster }: Proposal, refusal: string): Issue {
  return {
    code: 'upgrade-refused',
    severity: 'error',
    cluster,
    object: refOf(cluster.object),
    summary: `the API server refuses the change: ${gist(refusal)}`,
    help: 'Mend what the answer names.',
    evidence: [fact(cluster.object, 'server-side dry run', refusal)],
  };
}

export function preflightReport(
  diagnosis: Diagnosis,
  proposal: Proposal,
  dryRun: DryRun,
  settings: Settings & Policy,
): Report {
  const { model, runner } = diagnosis;
  const { cluster, className, version } = proposal;
  const predicted: Issue[] = runner.run(CHECKS, proposal, cluster.namespace).map((draft) => ({ ...draft, cluster }));
  if ('unchecked' in dryRun)
    runner.note({ resource: 'clusters (dry run)', codes: ['upgrade-refused'], ...dryRun.unchecked });
  const refusal = 'refusal' in dryRun && dryRun.refusal && refusalIssue(proposal, dryRun.refusal);
  const found = present([...predicted, refusal]);
  const isIgnored = ignoring(model, settings);
  const issues = [
    ...found.filter((issue) => !isIgnored(issue)),
    ...present(diagnosis.issues.map((issue) => asObstacle(issue, proposal))),
  ];

  const blind =
    diagnosis.verdicts.some(restsOnGap) ||
    targetKinds(proposal).some(({ kind, namespace }) => model.snapshot.gap(kind, namespace));
  const exitCode = worstExit([exitForIssues(issues, settings), exitForGaps(diagnosis, settings, blind)]);
  const goesThrough = !blind && version !== undefined && !issues.some(({ severity }) => severity === 'error');
  // The version is spelled out, because the patch's fields differ between the two.
  const resource = qualifiedResource(KINDS.Cluster).replace('.', isV1beta2(cluster.object) ? '.v1beta2.' : '.v1beta1.');
  const words = [
    'patch',
    resource,
    cluster.name,
    '--type=merge',
    '-p',
    JSON.stringify(upgradePatch(cluster, className, version)),
  ];
  const patch = goesThrough && changesAnything(proposal) ? settings.commands.kubectl(words, cluster.namespace) : null;
  const ignored = [...diagnosis.ignored, ...found.filter(isIgnored)];
  return buildReport('upgrade-check', { ...diagnosis, issues, ignored }, exitCode, {
    target: { class: className, version: version ?? null, patch },
  });
}
