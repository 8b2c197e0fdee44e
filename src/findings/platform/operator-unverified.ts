import satisfies from 'semver/functions/satisfies.js';
import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';

const VERIFIED_OPERATORS = '>=0.1.0-alpha.8 <=0.2.0-alpha.1';

const check: PlatformCheck = {
  requires: () => [KINDS.Deployment],
  run(model) {
    const cso = model.provider('cso');
    if (!cso || satisfies(cso.version ?? '', VERIFIED_OPERATORS, { includePrerelease: true })) return [];
    return [
      {
        severity: 'info',
        object: refOf(cso.deployment),
        summary: `the plugin's rules were not checked against operator ${cso.version ?? 'images without a version'}`,
        help: 'The diagnosis rests on the objects, and every repair is verified by its outcome.',
        evidence: [fact(cso.deployment, 'image', cso.version ?? 'no version tag')],
      },
    ];
  },
};

export const operatorUnverified = defineFinding({
  code: 'operator-unverified',
  title: "The plugin's rules were not checked against this operator version",
  cause:
    'The addon signatures and repairs come from the Cluster Stack Operator v0.1.0-alpha.8 to v0.2.0-alpha.1. Another version is installed, or its image has no version tag.',
  help: 'Nothing needs doing. The diagnosis rests on the objects, and every repair is verified by its outcome.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { platform: check },
  repair: null,
});
