import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { isVerifiedOperator, VERIFIED_OPERATORS } from '../../model/platform/operator-versions';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';

const check: PlatformCheck = {
  requires: () => [KINDS.Deployment],
  run(model) {
    const cso = model.provider('cso');
    if (!cso || isVerifiedOperator(cso.version)) return [];
    return [
      {
        severity: 'info',
        object: refOf(cso.deployment),
        summary: `the plugin's rules were not checked against operator ${cso.version ?? 'images without a version'}`,
        help: 'The diagnosis is based on the objects, and every repair is verified by its outcome.',
        evidence: [fact(cso.deployment, 'image', cso.version ?? 'no version tag')],
      },
    ];
  },
};

export const operatorUnverified = defineFinding({
  code: 'operator-unverified',
  title: "The plugin's rules were not checked against this operator version",
  cause: `The addon findings and repairs were checked against the Cluster Stack Operator ${VERIFIED_OPERATORS.first} to ${VERIFIED_OPERATORS.last}. Another version is installed, or its image has no version tag.`,
  help: 'No action is needed. The diagnosis is based on the objects, and every repair is verified by its outcome.',
  checks: { platform: check },
});
