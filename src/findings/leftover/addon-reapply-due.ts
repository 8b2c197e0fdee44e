import { ANNOTATION } from '../../inventory/keys';
import { refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { isReapplyDue, REAPPLY_DUE } from '../../model/upgrade/reapply';
import { everyAddon, lastChangeOf } from '../addon/addon-check';
import { defineFinding } from '../finding';
import { faultTiming } from '../kit/timing';

const check = everyAddon<never>(({ addon, cluster }, context) => {
  if (!isReapplyDue(cluster)) return undefined;
  const isWaiting = cluster.progress.addonLeft !== undefined || !cluster.topology.current;
  return {
    ...(isWaiting ? { severity: 'info' } : faultTiming(context, lastChangeOf(addon, cluster), cluster)),
    object: refOf(cluster.object),
    summary: `the addons have yet to be applied again with ${String(cluster.className)}`,
    help: 'If `kubectl cso upgrade` is no longer running, run it again or run the fix.',
    evidence: [fact(cluster.object, `metadata.annotations[${ANNOTATION.reapply}]`, REAPPLY_DUE)],
    repair: context.commands.cso(['fix', cluster.name], cluster.namespace),
    preventsCompletion: true,
  };
});

export const addonReapplyDue = defineFinding({
  code: 'addon-reapply-due',
  title: 'The addons have yet to be applied again',
  cause: `The operator skips the objects of a single-stage addon that it has applied before, and the stages of a multi-stage addon that are done. So \`upgrade --reapply\`, and a switch to a corrected release, note in the annotation ${ANNOTATION.reapply} that all addons have to be applied again. Until that has happened, the upgrade is not complete.`,
  help: 'Run the same `kubectl cso upgrade` again, or `kubectl cso fix CLUSTER`.',
  steps: ['addons'],
  checks: { cluster: check },
  repair: 'reapply-addon',
});
