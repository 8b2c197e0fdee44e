import { refOf } from '../../../inventory/object';
import { fact, field } from '../../../model/evidence';
import { clustersNeeding } from '../../../model/platform/dependents';
import type { InterruptedUpgrade, MissingProvider } from '../../../model/platform/missing-providers';
import { PROVIDERS, type ProviderId } from '../../../model/platform/providers';
import { oldStoredVersions } from '../../../model/platform/stored-versions';
import { present, unique } from '../../../util/collections';
import { listOf, plural } from '../../../util/words';
import type { Context } from '../../check';
import type { FindingDraft } from '../../finding';
import type { Reason } from './cause';

const WITH_GATES = 'with CLUSTER_TOPOLOGY=true and EXP_RUNTIME_SDK=true exported';

const leftCrds = ({ id, crds }: MissingProvider) =>
  fact(
    crds[0],
    'metadata.labels',
    `one of ${plural(crds.length, 'CRD')} of ${PROVIDERS[id].title}, which has no Deployment`,
  );

/** The API server refuses a CRD that drops a stored version, which ends an upgrade just after the deletion. */
function storedVersionTrap(missing: MissingProvider[]): string | undefined {
  const old = unique(missing.flatMap(({ crds }) => crds.flatMap(oldStoredVersions)));
  return old.length
    ? `Its CRDs still store ${listOf(old)}. If the new release drops that, install the old release first, and then run \`kubectl cso fix --only crd-stored-version\`.`
    : undefined;
}

export function describeMissing(missing: MissingProvider, { commands }: Context): FindingDraft<Reason> {
  const { id, crds } = missing;
  const { title, prefix } = PROVIDERS[id];
  const how =
    id === 'cso'
      ? 'Install it again from its chart or manifests.'
      : `Install it again. If a \`clusterctl upgrade apply\` has stopped, mend its error and run the same command again, ${WITH_GATES}.`;
  return {
    severity: 'error',
    reason: 'missing',
    object: refOf(crds[0]),
    summary: `${title} is missing: its CRDs are installed, but there is no Deployment such as ${prefix}-controller-manager`,
    help: present([how, storedVersionTrap([missing]), 'Do not delete its CRDs: that deletes their objects.']).join(' '),
    evidence: [leftCrds(missing)],
    inspect: commands.kubectl(['get', 'deployments', '-A']),
    provider: id,
    isOutage: true,
  };
}

export function describeInterrupted(upgrade: InterruptedUpgrade, { model, commands }: Context): FindingDraft<Reason> {
  const { stopped, missing, isCertain } = upgrade;
  const [provider, ...alsoDown] = [...missing, ...stopped].map(({ id }) => id);
  const state = (providers: { id: ProviderId }[], what: string) =>
    providers.length > 0 &&
    `${listOf(providers.map(({ id }) => PROVIDERS[id].title))} ${providers.length > 1 ? 'are' : 'is'} ${what}`;
  return {
    severity: 'error',
    reason: 'upgrade-interrupted',
    object: refOf(missing[0]?.crds[0] ?? stopped[0].deployment),
    summary: `a provider upgrade ${isCertain ? 'has not finished' : 'seems to have stopped at its start'}: ${present([state(missing, 'missing'), state(stopped, 'scaled to zero')]).join('; ')}`,
    help: present([
      `Unless it is still running, mend the error that it ended with, and run the same \`clusterctl upgrade apply\` again, ${WITH_GATES}.`,
      isCertain
        ? 'Scaling the stopped providers up does not finish it.'
        : 'If someone stopped them for another reason, scale them up again.',
      storedVersionTrap(missing),
    ]).join(' '),
    evidence: [...missing.map(leftCrds), ...stopped.map(({ deployment }) => field(deployment, 'spec.replicas'))],
    inspect: commands.kubectl(['get', 'providers.clusterctl.cluster.x-k8s.io', '-A']),
    provider,
    alsoDown,
    isOutage: true,
    affects: unique([...missing, ...stopped].flatMap(({ id }) => clustersNeeding(id, model))),
  };
}
