import type { AssessedCluster } from '../../model/model';
import { featureGates, PROVIDERS, type ProviderId } from '../../model/platform/providers';
import { KINDS } from '../../snapshot/kinds';
import { refOf } from '../../snapshot/object';
import type { Draft, PlatformCheck } from '../check';
import { fact } from '../evidence';
import { clustersNeeding } from './dependents';

interface Gate {
  name: string;
  providers: ProviderId[];
  variable: string;
  effect: string;
  stops: (cluster: AssessedCluster) => boolean;
}

const GATES: Gate[] = [
  {
    name: 'ClusterTopology',
    providers: ['core', 'controlPlane'],
    variable: 'CLUSTER_TOPOLOGY',
    effect: 'no ClusterClass works',
    stops: ({ className }) => className !== undefined,
  },
  {
    name: 'RuntimeSDK',
    providers: ['core'],
    variable: 'EXP_RUNTIME_SDK',
    effect: 'upgrades skip every hook',
    stops: ({ addon, progress }) => addon?.multiStage === true && progress.addonLeft !== undefined,
  },
];

export const featureGateOff: PlatformCheck = {
  codes: ['feature-gate-off'],
  needs: () => [KINDS.Deployment],
  run: (model) =>
    model.providers.flatMap((provider) => {
      const gates = featureGates(provider.deployment);
      const isOff = ({ name, providers }: Gate) =>
        providers.includes(provider.id) && gates && !(gates.get(name) ?? gates.get('AllAlpha'));
      return GATES.filter(isOff).map(({ name, variable, effect, stops }): Draft => ({
        code: 'feature-gate-off',
        severity: 'error',
        object: refOf(provider.deployment),
        summary: `${name} is off in ${PROVIDERS[provider.id].title}, so ${effect}`,
        help: `Install the provider again with ${variable}=true, or add ${name}=true to its --feature-gates.`,
        evidence: [
          fact(
            provider.deployment,
            '--feature-gates',
            gates?.has(name) ? `${name}=false` : `no ${name}, which is off by default`,
          ),
        ],
        stops: clustersNeeding(provider.id, model).filter(stops),
      }));
    }),
};
