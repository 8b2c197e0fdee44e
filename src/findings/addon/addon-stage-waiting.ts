import { refOf } from '../../inventory/object';
import { whenFalse } from '../../model/conditions';
import { defineFinding } from '../finding';
import { conditions } from '../shared/evidence';
import { waitTiming } from '../shared/timing';
import { addonCheck, stageEvidence, type Signature } from './shared';

const stageWaiting: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'EvaluatedCEL');
  const stage = addon.stages.find(({ phase }) => phase.startsWith('waitingFor'));
  // Without a hook and a waiting stage, the condition is left over from a run that has ended.
  if (!stage && !(failing && addon.hook)) return undefined;
  const what = (stage?.phase ?? failing?.reason)?.includes('Post') ? 'postcondition' : 'precondition';
  return {
    ...waitTiming(context, (failing ?? whenFalse(addon.object, 'Ready'))?.since, cluster),
    object: refOf(addon.object),
    summary: `${stage ? `stage ${stage.name}` : 'a stage'} waits for its ${what}`,
    help: `Look up that ${what} in the release's clusteraddon.yaml, and check the objects that it names in the workload cluster.`,
    evidence: [...conditions(failing), ...stageEvidence(addon)],
  };
};

export const addonStageWaiting = defineFinding({
  code: 'addon-stage-waiting',
  title: 'A stage of the addon waits for its condition',
  cause:
    'A stage of a multi-stage addon can wait for a CEL expression over objects of the workload cluster, before or after it applies. That is normal for a while, and an error once it has lasted --stuck-after.',
  help: "Look up the stage's waitForPreCondition or waitForPostCondition in the release's clusteraddon.yaml, and find out why those objects of the workload cluster do not meet it.",
  reasons: {},
  rank: 180,
  explains: [],
  symptomOfOutage: ['cso'],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('stage-waiting', stageWaiting) },
  repair: null,
});
