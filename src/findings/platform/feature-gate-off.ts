import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import type { AssessedCluster, Model } from '../../model/model';
import { clustersNeeding } from '../../model/platform/dependents';
import { featureGates, PROVIDERS, type Provider, type ProviderId } from '../../model/platform/providers';
import { unverified, type CannotTell, type PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { SETTINGS_REASONS, settingsWillBeLost } from './ahead/settings';

interface Gate {
  name: string;
  providers: ProviderId[];
  variable: string;
  effect: string;
  affects: (cluster: AssessedCluster) => boolean;
}

const GATES: Gate[] = [
  {
    name: 'ClusterTopology',
    providers: ['core', 'controlPlane'],
    variable: 'CLUSTER_TOPOLOGY',
    effect: 'no ClusterClass works',
    affects: ({ className }) => className !== undefined,
  },
  {
    name: 'RuntimeSDK',
    providers: ['core'],
    variable: 'EXP_RUNTIME_SDK',
    effect: 'upgrades skip every hook',
    affects: ({ addon, progress }) => addon?.multiStage === true && progress.addonLeft !== undefined,
  },
];

function judgeGates({ id, deployment }: Provider, model: Model): (FindingDraft | CannotTell)[] {
  const needed = GATES.filter(({ providers }) => providers.includes(id));
  if (!needed.length) return [];
  const gates = featureGates(deployment);
  const { title } = PROVIDERS[id];
  if (!gates) return [unverified(KINDS.Deployment.resource, `the feature gates of ${title} come from a variable`)];
  return needed
    .filter(({ name }) => !(gates.get(name) ?? gates.get('AllAlpha')))
    .map(({ name, variable, effect, affects }) => ({
      severity: 'error',
      object: refOf(deployment),
      summary: `${name} is off in ${title}, so ${effect}`,
      help: `Install the provider again with ${variable}=true, or add ${name}=true to its --feature-gates.`,
      evidence: [
        fact(deployment, '--feature-gates', gates.has(name) ? `${name}=false` : `no ${name}, which is off by default`),
      ],
      affects: clustersNeeding(id, model).filter(affects),
    }));
}

const check: PlatformCheck = {
  requires: () => [KINDS.Deployment],
  run: (model) => model.providers.flatMap((provider) => judgeGates(provider, model)),
};

export const featureGateOff = defineFinding({
  code: 'feature-gate-off',
  title: 'A feature gate that cluster stacks need is off, or an upgrade would lose a setting',
  cause:
    'ClusterTopology must be on in Cluster API and in the kubeadm control plane provider, and RuntimeSDK in Cluster API. Both are off by default, so a provider upgrade without the install-time variables turns them off. Without RuntimeSDK, upgrades silently skip every hook.',
  help: 'Install the provider again with CLUSTER_TOPOLOGY=true and EXP_RUNTIME_SDK=true, or edit its --feature-gates.',
  explains: ['topology-failed'],
  reasons: SETTINGS_REASONS,
  checks: { platform: check, providers: settingsWillBeLost },
});
