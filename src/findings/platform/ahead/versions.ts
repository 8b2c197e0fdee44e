import { KINDS } from '../../../inventory/kinds';
import { isDeleting, refOf } from '../../../inventory/object';
import { runningVersion } from '../../../model/cluster/cluster';
import { fact } from '../../../model/evidence';
import type { Model } from '../../../model/model';
import { otherProviders } from '../../../model/platform/other-providers';
import {
  changeOf,
  followsCore,
  targetTitle,
  versionAfter,
  type ProviderChange,
  type ProviderUpgrade,
} from '../../../model/platform/provider-upgrade';
import { PROVIDERS } from '../../../model/platform/providers';
import { releaseOf } from '../../../model/platform/releases';
import { whyUnsupported } from '../../../model/platform/support';
import { compareExactly, isBelow, minorOf, parseVersion } from '../../../model/versions';
import { groupBy, present } from '../../../util/collections';
import { listOf } from '../../../util/words';
import { unverified, type CannotTell, type ProviderUpgradeCheck } from '../../check';
import type { FindingDraft } from '../../finding';

export const PROVIDER_VERSION_REASONS = {
  'provider-downgrade': 'Providers cannot be downgraded.',
  'skips-minors': 'Cluster API supports an upgrade by at most three minors.',
  'needs-newer-core': 'This CAPO needs a newer Cluster API.',
};
type Reason = keyof typeof PROVIDER_VERSION_REASONS | 'management' | 'workload';
type Draft = FindingDraft<Reason>;

const MOST_MINORS = 3;

const errorAbout = ({ deployment, version = '' }: ProviderChange) => ({
  severity: 'error' as const,
  object: refOf(deployment),
  evidence: [fact(deployment, 'image', version)],
});

function badStep(change: ProviderChange): Draft | undefined {
  const { id, version = '', to } = change;
  if ((compareExactly(to, version) ?? 0) < 0) {
    return {
      ...errorAbout(change),
      reason: 'provider-downgrade',
      summary: `${targetTitle(change)} is older than the installed ${version}`,
      help: 'A downgrade is not supported: the older release may not read what the newer one has stored.',
    };
  }
  const furthest = (parseVersion(version)?.minor ?? 0) + MOST_MINORS;
  if ((id !== 'core' && !followsCore(id)) || (parseVersion(to)?.minor ?? 0) <= furthest) return undefined;
  return {
    ...errorAbout(change),
    reason: 'skips-minors',
    summary: `${targetTitle(change)} is more than ${MOST_MINORS} minors ahead of ${version}`,
    help: `Go to v1.${furthest} or an earlier minor first. clusterctl refuses such a step only from 1.10 on.`,
  };
}

function newerThanKnown(change: ProviderChange): CannotTell | undefined {
  const known = releaseOf(change.id, change.to)?.version;
  if (!known || (compareExactly(change.to, known) ?? 0) <= 0) return undefined;
  return unverified(
    KINDS.Deployment.resource,
    `${targetTitle(change)} is judged as ${known}, the newest of its minor that this plugin knows`,
  );
}

function coreTooOld(upgrade: ProviderUpgrade, model: Model): Draft | CannotTell | undefined {
  const capo = changeOf('capo', upgrade);
  const needed = capo && releaseOf('capo', capo.to)?.needsCore;
  if (!needed) return undefined;
  const core = versionAfter('core', upgrade, model);
  if (!core) {
    return unverified(
      KINDS.Deployment.resource,
      `${targetTitle(capo)} needs a version of Cluster API that is not known to be there`,
    );
  }
  if (!isBelow(core, needed)) return undefined;
  return {
    ...errorAbout(capo),
    reason: 'needs-newer-core',
    summary: `${targetTitle(capo)} needs Cluster API ${minorOf(needed) ?? ''} or later, not ${core}`,
    help: 'Upgrade cluster-api first, or in the same step. clusterctl does not check this.',
  };
}

function managementOutOfRange(core: ProviderChange, { snapshot }: Model): Draft | CannotTell | undefined {
  const { serverVersion } = snapshot.contents;
  if (!serverVersion) return unverified('version', "the management cluster's Kubernetes version is not in the input");
  const summary = whyUnsupported(core.to, serverVersion, 'management');
  const help = "Bring the management cluster's Kubernetes version into that range first, or choose another target.";
  return summary ? { ...errorAbout(core), reason: 'management', summary, help } : undefined;
}

function workloadsOutOfRange(core: ProviderChange, { clusters }: Model): Draft[] {
  const misfits = clusters
    .filter(({ object }) => !isDeleting(object))
    .flatMap((cluster) => {
      const version = [runningVersion(cluster), cluster.version].find((each) =>
        whyUnsupported(core.to, each, 'workload'),
      );
      return version ? [{ cluster, version, why: whyUnsupported(core.to, version, 'workload') }] : [];
    });
  return [...groupBy(misfits, ({ why }) => why).values()].map((alike) => ({
    ...errorAbout(core),
    reason: 'workload',
    summary: `${alike[0].why ?? ''}, as in ${listOf(alike.map(({ cluster }) => cluster.key))}`,
    help: `Bring these clusters into that range first, or choose another version of ${PROVIDERS.core.title}.`,
    evidence: alike.map(({ cluster, version }) => fact(cluster.object, 'Kubernetes', `${version} in ${cluster.key}`)),
  }));
}

export const providerVersions: ProviderUpgradeCheck<Reason> = {
  optional: (upgrade) => (changeOf('core', upgrade) ? [KINDS.Cluster] : []),
  run(upgrade, { model }) {
    const core = changeOf('core', upgrade);
    // A kubeadm provider is named only if it starts from another minor than the core.
    const steps = upgrade.changes.filter(
      ({ id, version }) => !followsCore(id) || minorOf(version) !== minorOf(core?.version),
    );
    return present([
      ...steps.map(badStep),
      ...steps.map(newerThanKnown),
      coreTooOld(upgrade, model),
      ...(core ? otherProviders(model) : []).map(({ name }) =>
        unverified(KINDS.Deployment.resource, `whether the provider ${name} fits the new Cluster API`),
      ),
      ...(core ? [managementOutOfRange(core, model), ...workloadsOutOfRange(core, model)] : []),
    ]);
  },
};
