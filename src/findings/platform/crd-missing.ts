import { KINDS } from '../../inventory/kinds';
import { isAtLeast } from '../../model/versions';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';
import { clustersNeeding } from './shared/dependents';

const ORC_GROUP = 'openstack.k-orc.cloud';

const check: PlatformCheck = {
  requires: ({ snapshot }) => [KINDS.Deployment, ...(snapshot.contents.groups ? [] : [KINDS.CustomResourceDefinition])],
  run(model) {
    const capo = model.provider('capo');
    const { groups = [] } = model.snapshot.contents;
    // Files that lack even CAPO's own CRDs are no complete list.
    if (
      !capo ||
      !isAtLeast(capo.version, '0.11.0') ||
      !groups.includes(KINDS.OpenStackMachine.group) ||
      groups.includes(ORC_GROUP)
    ) {
      return [];
    }
    return [
      {
        severity: 'error',
        object: { kind: KINDS.CustomResourceDefinition.kind, namespace: null, name: `images.${ORC_GROUP}` },
        summary: `CAPO ${capo.version ?? ''} cannot run without the CRD images.${ORC_GROUP}`,
        help: 'Install the OpenStack Resource Controller (ORC), which is separate from CAPO since 0.12.',
        evidence: [fact(capo.deployment, 'image', capo.version ?? '')],
        provider: 'capo',
        isOutage: true,
        affects: clustersNeeding('capo', model),
      },
    ];
  },
};

export const crdMissing = defineFinding({
  code: 'crd-missing',
  title: 'CAPO lacks the CRD of the OpenStack Resource Controller',
  cause:
    'From 0.11 on CAPO watches images.openstack.k-orc.cloud, and crashes in a loop without it. From 0.12 on the OpenStack Resource Controller (ORC), which brings that CRD, is a separate install.',
  help: "Install ORC in the version that CAPO's release notes name.",
  reasons: {},
  rank: 20,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { platform: check },
  repair: null,
});
