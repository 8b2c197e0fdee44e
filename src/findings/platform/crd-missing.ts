import { KINDS, qualifiedResource } from '../../inventory/kinds';
import { fact } from '../../model/evidence';
import { clustersNeeding } from '../../model/platform/dependents';
import { isAtLeast } from '../../model/versions';
import { unverified, type PlatformCheck } from '../check';
import { defineFinding } from '../finding';
import { ORC_REASONS, orcAhead } from './ahead/orc';

const CRD = qualifiedResource(KINDS.Image);

const check: PlatformCheck = {
  requires: ({ snapshot }) => [KINDS.Deployment, ...(snapshot.contents.groups ? [] : [KINDS.CustomResourceDefinition])],
  run(model) {
    const capo = model.provider('capo');
    const { groups = [] } = model.snapshot.contents;
    // Files that lack even CAPO's own CRDs are not a complete list.
    const isMissing = groups.includes(KINDS.OpenStackMachine.group) && !groups.includes(KINDS.Image.group);
    if (!capo || !isMissing) return [];
    if (!capo.version) {
      const message = `CRD ${CRD} is missing, and CAPO's image has no version tag that shows whether it needs it`;
      return [unverified(KINDS.CustomResourceDefinition.resource, message)];
    }
    if (!isAtLeast(capo.version, '0.11.0')) return [];
    return [
      {
        severity: 'error',
        object: { kind: KINDS.CustomResourceDefinition.kind, namespace: null, name: CRD },
        summary: `CAPO ${capo.version} cannot run without the CRD ${CRD}`,
        help: 'Install the OpenStack Resource Controller (ORC), which is separate from CAPO since 0.12.',
        evidence: [fact(capo.deployment, 'image', capo.version)],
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
  reasons: ORC_REASONS,
  checks: { platform: check, providers: orcAhead },
});
