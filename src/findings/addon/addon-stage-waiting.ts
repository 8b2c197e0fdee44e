import type { Evidence } from '../../contract/common';
import { refOf } from '../../inventory/object';
import type { Addon } from '../../model/cluster/addon';
import { mayHaveStagesOfEarlierClass, unmetStageCondition, waitingStage } from '../../model/cluster/addon-fault';
import { whenFalse } from '../../model/conditions';
import { conditions, fact } from '../../model/evidence';
import { errorTail } from '../../model/messages';
import type { AssessedCluster } from '../../model/model';
import { addonTroubles, describeAddonTrouble } from '../../model/workload/addon-trouble';
import { insideOf } from '../../model/workload/workload';
import type { Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { searchLog } from '../kit/logs';
import { waitTiming } from '../kit/timing';
import { addonCheck, restartStagesCommand, STAGE_RETRY, stageEvidence, type DescribeAddon } from './addon-check';

const reasons = {
  precondition: 'A stage waits before it applies its chart.',
  postcondition: 'A stage has applied its chart, and waits for the result.',
  'condition-failed': "The operator's log shows that it cannot evaluate the stage's condition at all.",
  'earlier-class':
    'The first installation never finished, and the class may have changed since. The operator keeps its hook and its list of stages across such a change.',
};
type Reason = keyof typeof reasons;
type Advice = Pick<FindingDraft<Reason>, 'reason' | 'summary' | 'help' | 'manual'>;

/** The addon's workloads that are not ready. The stage names its objects only in the release, so these are candidates. */
function unreadyWorkloads(cluster: AssessedCluster): Evidence[] {
  const inside = insideOf(cluster);
  return (inside ? addonTroubles(inside) : []).slice(0, 3).map((trouble) => ({
    ...fact(trouble.workload, 'status', describeAddonTrouble(trouble)),
    inWorkload: true,
  }));
}

function adviseRestart(addon: Addon, waits: string, context: Context): Advice {
  return {
    reason: 'earlier-class',
    summary: `the addons were never installed: ${waits}, and may be left over from an earlier class`,
    help: "If you changed the Cluster's class, clear the list of stages, and the operator starts again with those of the current class. Otherwise check what the stage waits for in the release's clusteraddon.yaml.",
    manual: [restartStagesCommand(addon, context)],
  };
}

function adviseWait(what: 'precondition' | 'postcondition', waits: string, candidate: Evidence | undefined): Advice {
  return {
    reason: what,
    summary: candidate ? `${waits}, probably because ${candidate.value}` : waits,
    help: `The release's clusteraddon.yaml names the objects of that ${what}. Check them in the workload cluster.`,
  };
}

const describe: DescribeAddon<Reason> = ({ addon, cluster }, context) => {
  const failing = unmetStageCondition(addon);
  const stage = waitingStage(addon);
  const what = (stage?.phase ?? failing?.reason)?.includes('Post') ? 'postcondition' : 'precondition';
  const title = stage ? `stage ${stage.name}` : 'a stage';
  const waits = `${title} waits for its ${what}`;
  const since = (failing ?? whenFalse(addon.object, 'Ready'))?.since;
  const timing = waitTiming(context, since, cluster);
  const workloads = unreadyWorkloads(cluster);
  const common = {
    ...timing,
    object: refOf(addon.object),
    evidence: [...conditions(failing), ...stageEvidence(addon), ...workloads],
    retryWithin: STAGE_RETRY,
  };
  if (timing.severity === 'info') return { ...common, ...adviseWait(what, waits, workloads[0]) };

  const { match, evidence, needsLog } = searchLog(context, {
    provider: 'cso',
    about: [addon.object],
    since,
    signatures: { unusable: /failed to get dynamic resource and evaluate cel expression/ },
  });
  if (match) {
    return {
      ...common,
      reason: 'condition-failed',
      summary: `the operator cannot evaluate the ${what} of ${title}: ${errorTail(match.text, 160)}`,
      help: 'Create the object that the condition reads if it is missing, or move to a corrected release.',
      evidence: [...common.evidence, ...evidence],
      needsLog,
    };
  }
  const mayBeLeftOver = mayHaveStagesOfEarlierClass(addon, cluster);
  return {
    ...common,
    ...(mayBeLeftOver ? adviseRestart(addon, waits, context) : adviseWait(what, waits, workloads[0])),
    needsLog,
  };
};

export const addonStageWaiting = defineFinding({
  code: 'addon-stage-waiting',
  title: 'A stage of the addon waits for its condition',
  cause:
    'A stage of a multi-stage addon can wait for a CEL expression over objects of the workload cluster, before or after it applies its chart. That is normal for a while, and an error once it has lasted for --stuck-after. With --workload, the finding also shows the addon workloads that are not ready.',
  help: "Look up the stage's waitForPreCondition or waitForPostCondition in the release's clusteraddon.yaml, and find out why those objects of the workload cluster do not meet it.",
  reasons,
  symptomOfOutage: ['cso'],
  steps: ['addons'],
  checks: { cluster: addonCheck('stage-waiting', describe) },
});
