import { KINDS, qualifiedResource } from '../../../inventory/kinds';
import { fact } from '../../../model/evidence';
import { changeOf, targetTitle } from '../../../model/platform/provider-upgrade';
import { providerByLabel } from '../../../model/platform/providers';
import { releaseOf } from '../../../model/platform/releases';
import { isBelow } from '../../../model/versions';
import { unverified, type ProviderUpgradeCheck } from '../../check';

const CRD = qualifiedResource(KINDS.Image);

export const ORC_REASONS = {
  'orc-needed': 'The CAPO of `providers --to` needs ORC, which is not installed.',
  'orc-bundled': "ORC's CRD came with CAPO 0.11, whose image controller the upgrade removes.",
};

export const orcAhead: ProviderUpgradeCheck<keyof typeof ORC_REASONS> = {
  applies: (upgrade) => releaseOf('capo', changeOf('capo', upgrade)?.to)?.orc !== undefined,
  requires: () => [KINDS.CustomResourceDefinition],
  run(upgrade, { model: { snapshot } }) {
    const capo = changeOf('capo', upgrade);
    if (!capo) return [];
    const orc = releaseOf('capo', capo.to)?.orc ?? '';
    const crd = snapshot.get(KINDS.CustomResourceDefinition, undefined, CRD);
    const common = {
      object: { kind: KINDS.CustomResourceDefinition.kind, namespace: null, name: CRD },
      evidence: [fact(capo.deployment, 'image', capo.version ?? '')],
    };
    if (!snapshot.contents.groups?.includes(KINDS.Image.group)) {
      const summary = `${targetTitle(capo)} will crash in a loop without the CRD ${CRD}`;
      const help = `Install the OpenStack Resource Controller (ORC) first, from the install.yaml of a release at github.com/k-orc/openstack-resource-controller. This CAPO is built with ORC ${orc}.`;
      return [{ ...common, severity: 'error', reason: 'orc-needed', summary, help }];
    }
    if (isBelow(capo.version, '0.12.0') && crd && providerByLabel(crd) === 'capo') {
      const summary = `${targetTitle(capo)} no longer brings the controller of ${CRD}`;
      const help = `Install the OpenStack Resource Controller (ORC) ${orc} with this upgrade, or no Image gets ready. Then add \`--accept crd-missing/orc-bundled\`.`;
      return [{ ...common, severity: 'error', reason: 'orc-bundled', summary, help }];
    }
    if (orc === releaseOf('capo', capo.version)?.orc) return [];
    return [
      unverified(
        KINDS.Image.resource,
        `the version of ORC's controller is not read; ${targetTitle(capo)} is built with ORC ${orc}`,
      ),
    ];
  },
};
