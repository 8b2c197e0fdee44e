import type { Code } from '../catalog/codes';
import { fact, gist } from '../checks/evidence';
import { addonMayBlock, targetVersion, upgradeInProgress } from '../checks/preflight/readiness';
import { targetKinds, targetNotFound, targetNotReady, type Proposal } from '../checks/preflight/target';
import { targetImmutableChange } from '../checks/preflight/target-immutable-change';
import { targetIncompatible } from '../checks/preflight/target-incompatible';
import { variableMissing } from '../checks/preflight/variable-missing';
import { present } from '../common/collections';
import { worstExit } from '../common/errors';
import { upgradePatch } from '../model/cluster/cluster';
import { isV1beta2 } from '../model/conditions';
import { KINDS, qualifiedResource } from '../snapshot/kinds';
import { refOf } from '../snapshot/object';
import type { DryRun } from '../sources/api/dry-run';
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

/** The merge patch that starts the upgrade, unless the version is unknown or nothing would change. */
export function patchFor({ cluster, className, version }: Proposal): object | undefined {
  const changesAnything = className !== cluster.className || version !== cluster.version;
  return version && changesAnything ? upgradePatch(cluster, className, version) : undefined;
}

/** Why the dry run, which files cannot answer, says nothing of this upgrade. */
function dryRunGap(proposal: Proposal, dryRun: DryRun | undefined): Omit<Unchecked, 'resource' | 'codes'> | undefined {
  if (!dryRun) return patchFor(proposal) && { reason: 'not-in-files' };
  if (dryRun.outcome === 'forbidden') return { reason: 'forbidden', permission: dryRun.permission };
  // The operator's webhook has a say only on the classes of a stack.
  if (dryRun.outcome === 'failed' || (dryRun.outcome === 'unverified' && proposal.release)) {
    return { reason: dryRun.outcome, message: dryRun.message };
  }
  return undefined;
}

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

function patchCommand(proposal: Proposal, { commands }: Settings): string | null {
  const { cluster } = proposal;
  const patch = patchFor(proposal);
  if (!patch) return null;
  // The version is spelled out, because the patch's fields differ between the two.
  const resource = qualifiedResource(KINDS.Cluster).replace('.', isV1beta2(cluster.object) ? '.v1beta2.' : '.v1beta1.');
  return commands.kubectl(
    ['patch', resource, cluster.name, '--type=merge', '-p', JSON.stringify(patch)],
    cluster.namespace,
  );
}

export function preflightReport(
  diagnosis: Diagnosis,
  proposal: Proposal,
  dryRun: DryRun | undefined,
  settings: Settings & Policy,
): Report {
  const { model, runner } = diagnosis;
  const { cluster, className, version } = proposal;
  const predicted: Issue[] = runner.run(CHECKS, proposal, cluster.namespace).map((draft) => ({ ...draft, cluster }));
  const gap = dryRunGap(proposal, dryRun);
  if (gap) runner.note({ resource: 'clusters (dry run)', codes: ['upgrade-refused'], ...gap });
  const refusal = dryRun?.outcome === 'refused' && refusalIssue(proposal, dryRun.message);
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
  const goesThrough = !blind && !issues.some(({ severity }) => severity === 'error');
  const patch = goesThrough ? patchCommand(proposal, settings) : null;
  const ignored = [...diagnosis.ignored, ...found.filter(isIgnored)];
  return buildReport('upgrade-check', { ...diagnosis, issues, ignored }, exitCode, {
    target: { class: className, version: version ?? null, patch },
  });
}
