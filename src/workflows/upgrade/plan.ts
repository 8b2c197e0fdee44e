import pLimit from 'p-limit';
import { byCausalOrder, rootOf } from '../../diagnosis/causes';
import type { ClusterUpgrade, Standing } from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { restsOnGap } from '../../diagnosis/exit-code';
import { judgePreflight, type Preflight, type PreflightSettings } from '../../diagnosis/preflight';
import { waitingFor, type Verdict } from '../../diagnosis/state';
import { bySeverity } from '../../findings/finding';
import { ANNOTATION } from '../../inventory/keys';
import { parseSelector, selects } from '../../inventory/selector';
import type { Api } from '../../kube/api/api';
import { isChanging } from '../../model/cluster/progress';
import { proposeTarget } from '../../model/upgrade/propose';
import { resolveTarget, type Resolution } from '../../model/upgrade/target';
import type { VariableEdits } from '../../model/upgrade/variables';
import { present } from '../../util/collections';
import { EXIT, usageError } from '../../util/errors';
import { runPreflight } from '../preflight';
import { inRolloutOrder } from './wave-policy';

const PARALLEL_DRY_RUNS = 8;

export interface UpgradeRequest extends PreflightSettings {
  /** What the user typed after `--to`. */
  target: string;
  edits: VariableEdits;
  /** Label selectors, in order. The clusters that none selects come last. */
  waves: string[];
  /** Rewrite the objects of a single-stage addon after each hop. */
  reapply?: boolean;
}

function whyPassedOver({ cluster, state }: Verdict, route: Resolution): string | undefined {
  if (state === 'deleting') return 'it is being deleted';
  if (state === 'creating') return 'it is being created';
  if (!cluster.stack) return 'it is not on a cluster stack';
  if (cluster.pausedBy) return 'it is paused';
  return route.outcome === 'beyond' ? 'it is beyond the target' : undefined;
}

/** Where a preflight leaves a cluster. */
export function standingAfter({ verdict, diagnosis, exitCode }: Preflight): Standing {
  const errors = diagnosis.findings
    .filter(({ severity }) => severity !== 'info')
    .toSorted((a, b) => bySeverity(a, b) || byCausalOrder(a, b));
  const cause = errors[0] && rootOf(errors[0]);
  if (exitCode === EXIT.problems) {
    return { status: 'refused', exitCode, diagnosis, cause, why: cause?.summary ?? 'the target does not exist' };
  }
  if (exitCode !== EXIT.ok) {
    const unread = diagnosis.unchecked.find(({ cluster }) => cluster) ?? diagnosis.unchecked[0];
    return {
      status: 'unknown',
      exitCode,
      diagnosis,
      why: present([unread?.resource, unread?.message ?? unread?.reason]).join(': '),
    };
  }
  return verdict === 'passes' ? { status: 'ready', exitCode, diagnosis } : { status: 'at-target', exitCode, diagnosis };
}

function planCluster(verdict: Verdict, diagnosis: Diagnosis, request: UpgradeRequest): Omit<ClusterUpgrade, 'wave'> {
  const { cluster } = verdict;
  const { model } = diagnosis;
  const route = resolveTarget(cluster, request.target, model);
  const hops = route.outcome === 'hops' ? route.hops : [];
  const isFleet = model.scope.name === undefined;
  const why = isFleet ? whyPassedOver(verdict, route) : undefined;
  const common = { key: cluster.key, verdict, hops };
  if (why) return { ...common, hops: [], hasBegun: false, standing: { status: 'passed-over', exitCode: EXIT.ok, why } };

  const leadsOn = route.outcome === 'hops' || route.outcome === 'already-there';
  if (leadsOn && isChanging(cluster) && !cluster.progress.creating && !cluster.pausedBy) {
    const cause = verdict.state === 'stuck' ? verdict.root : undefined;
    return {
      ...common,
      hasBegun: true,
      standing: {
        status: 'under-way',
        exitCode: cause ? EXIT.problems : EXIT.incomplete,
        cause,
        why: waitingFor(verdict),
      },
    };
  }
  const goal = hops.at(-1)?.className ?? cluster.className;
  const hasBegun = goal !== undefined && cluster.object.metadata.annotations[ANNOTATION.upgradeTo] === goal;
  const editsVariables =
    !isFleet && Object.keys(request.edits.set ?? {}).length + (request.edits.unset?.length ?? 0) > 0;
  if (route.outcome === 'already-there' && !editsVariables && !restsOnGap(verdict)) {
    return { ...common, hasBegun, standing: { status: 'at-target', exitCode: EXIT.ok } };
  }
  const proposal = proposeTarget(cluster, request.target, model, request.edits);
  const preflight = judgePreflight(diagnosis, { ...proposal, dryRun: { outcome: 'deferred' } }, request);
  return {
    ...common,
    hops: hops.length || !proposal.patch ? hops : [proposal],
    hasBegun,
    preflight,
    standing: standingAfter(preflight),
  };
}

/** A cluster that was at the target before this upgrade began takes no part in it. */
const takesPart = ({ standing: { status }, hasBegun }: Omit<ClusterUpgrade, 'wave'>) =>
  status !== 'passed-over' && (status !== 'at-target' || hasBegun);

/** Fixes each cluster's hops and wave, and checks what can be checked without a request. */
export function planUpgrade(diagnosis: Diagnosis, request: UpgradeRequest): ClusterUpgrade[] {
  const selectors = request.waves.map((selector) => {
    const parsed = parseSelector(selector);
    const isUnused = !diagnosis.verdicts.some(({ cluster }) => selects(parsed, cluster.object.metadata.labels));
    // With a typo, a cluster that was meant to go last would become the canary.
    if (isUnused && diagnosis.verdicts.length) throw usageError(`--wave ${selector} selects none of these clusters`);
    return parsed;
  });
  const waveOf = ({ cluster }: Verdict) => {
    const index = selectors.findIndex((selector) => selects(selector, cluster.object.metadata.labels));
    return 1 + (index < 0 ? selectors.length : index);
  };
  const planned = diagnosis.verdicts.map((verdict) => planCluster(verdict, diagnosis, request));
  return [
    ...inRolloutOrder(planned.filter(takesPart).map((upgrade) => ({ ...upgrade, wave: waveOf(upgrade.verdict) }))),
    ...planned.filter((upgrade) => !takesPart(upgrade)),
  ];
}

/** Asks the API server about each first hop that is ready. Nothing is stored. */
export function withDryRuns(
  plan: ClusterUpgrade[],
  api: Api,
  diagnosis: Diagnosis,
  request: UpgradeRequest,
): Promise<ClusterUpgrade[]> {
  const limit = pLimit(PARALLEL_DRY_RUNS);
  const ask = async (upgrade: ClusterUpgrade): Promise<ClusterUpgrade> => {
    if (upgrade.standing.status !== 'ready' || !upgrade.preflight) return upgrade;
    const preflight = await runPreflight(api, diagnosis, upgrade.preflight.proposal, request);
    return { ...upgrade, preflight, standing: standingAfter(preflight) };
  };
  return Promise.all(plan.map((upgrade) => limit(ask, upgrade)));
}
