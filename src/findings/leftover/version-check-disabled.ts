import { ANNOTATION } from '../../inventory/keys';
import { isDeleting, refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { hasOwnVersionOverride, SET_BY_PLUGIN } from '../../model/upgrade/version-override';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';

const check: ClusterCheck = {
  applies: ({ object }) => !isDeleting(object),
  run({ object, name, namespace }, { commands }) {
    if (!hasOwnVersionOverride(object)) return [];
    return [
      {
        severity: 'warning',
        object: refOf(object),
        summary: "an interrupted abort-upgrade left Cluster API's version checks turned off",
        help: 'Remove the annotation. Until then, Cluster API accepts any version change, including a downgrade or a skipped minor.',
        evidence: [fact(object, `metadata.annotations[${ANNOTATION.skipVersionCheck}]`, SET_BY_PLUGIN)],
        repair: commands.cso(['fix', name], namespace),
      },
    ];
  },
};

export const versionCheckDisabled = defineFinding({
  code: 'version-check-disabled',
  title: "Cluster API's version checks are still turned off",
  cause: `To lower a Cluster's version, \`abort-upgrade\` sets the annotation ${ANNOTATION.skipVersionCheck}, and removes it with its next write. The command was interrupted between the two. While the annotation is there, Cluster API does not validate any version change.`,
  help: 'Run `kubectl cso abort-upgrade CLUSTER` again, or `kubectl cso fix CLUSTER`. Both remove the annotation only if the plugin set it.',
  beforeUpgrade: 'blocks',
  checks: { cluster: check },
  repair: 'restore-version-check',
});
