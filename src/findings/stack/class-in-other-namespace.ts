import { isDeleting, refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { isNewerOperator } from '../../model/platform/operator-versions';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';

const check: ClusterCheck = {
  applies: ({ stack, object }) => stack !== undefined && !isDeleting(object),
  run({ object, namespace, classNamespace, stack }, { model }) {
    if (!stack || classNamespace === namespace || isNewerOperator(model.provider('cso')?.version)) return [];
    return [
      {
        severity: 'warning',
        object: refOf(object),
        summary: `its class is in another namespace, ${classNamespace}, which the operator does not support`,
        help: `The operator does not validate this Cluster's version, and does not count ${stack.className} as in use. Keep ${stack.version} in spec.versions of the ClusterStack in ${classNamespace}, or the operator may delete the release and its class.`,
        evidence: [fact(object, 'spec.topology', `class ${classNamespace}/${stack.className}`)],
      },
    ];
  },
};

export const classInOtherNamespace = defineFinding({
  code: 'class-in-other-namespace',
  title: "The cluster's class is in another namespace",
  cause:
    "Cluster API allows this, and the Cluster Stack Operator up to v0.2.0-alpha.1 does not support it. Its webhook does not check the Cluster's version against the release. It also does not count the release as in use, and deletes it once it is neither listed nor the latest.",
  help: "Keep the version in spec.versions of the ClusterStack for as long as the cluster runs it, and check each upgrade with `kubectl cso upgrade-check --to`. Or create the ClusterStack in the Cluster's own namespace.",
  checks: { cluster: check },
});
