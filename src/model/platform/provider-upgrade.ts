// An upgrade of the management cluster's providers that has not been started.
import { cannotTell, usageError } from '../../util/errors';
import { didYouMean, listOf } from '../../util/words';
import type { Model } from '../model';
import { compareExactly, minorOf, parseVersion } from '../versions';
import { isVerifiedOperator } from './operator-versions';
import { PROVIDER_IDS, PROVIDERS, type Provider, type ProviderId } from './providers';
import { apiVersionsGone, releaseOf, RELEASES } from './releases';

export interface ProviderTarget {
  id: ProviderId;
  to: string;
}

export interface ProviderChange extends Provider {
  to: string;
}

export interface ProviderUpgrade {
  /** Only those from a known version to a known version. */
  changes: ProviderChange[];
}

/** They are released with Cluster API, and work only with their own minor of it. */
export const followsCore = (id: ProviderId): boolean => id === 'bootstrap' || id === 'controlPlane';

/** The name that `--to` takes, which for CAPO is clusterctl's. */
export const providerName = (id: ProviderId): string => PROVIDERS[id].label.replace('infrastructure-', '');

const NAMES = PROVIDER_IDS.filter((id) => !followsCore(id)).map(providerName);

function parseTarget(word: string): ProviderTarget {
  const [name = '', version = ''] = word.split(/:(.*)/s);
  const id = PROVIDER_IDS.find((each) =>
    [providerName(each), PROVIDERS[each].label, PROVIDERS[each].prefix].includes(name),
  );
  if (name === 'kubeadm' || (id && followsCore(id))) {
    throw usageError('the kubeadm providers take the version of cluster-api', 'Give only --to cluster-api:VERSION.');
  }
  if (!id) {
    const hint = didYouMean(name, NAMES) ?? `--to takes NAME:VERSION, where NAME is one of ${NAMES.join(', ')}.`;
    throw usageError(`this plugin knows no provider "${name}"`, hint);
  }
  const tag = version.replace(/^v?/, 'v');
  const to = /^v\d+\.\d+$/.test(tag) ? (releaseOf(id, `${tag}.0`)?.version ?? `${tag}.0`) : tag;
  if (parseVersion(to) === undefined || to !== to.trim()) {
    throw usageError(
      version ? `"${version}" is not a version` : `--to ${name} has no version`,
      `Write it as in --to ${name}:${RELEASES[id].at(-2)?.version ?? 'v0.2.0'}.`,
    );
  }
  return { id, to };
}

/** Reads the values of `--to`. A minor alone stands for its newest known release. */
export function parseTargets(words: string[]): ProviderTarget[] {
  const targets = words.map(parseTarget);
  const twice = targets.find(({ id, to }) => targets.some((other) => other.id === id && other.to !== to));
  if (twice) throw usageError(`--to gives two versions of ${providerName(twice.id)}`);
  return targets;
}

/** What the targets change, in the order in which clusterctl goes through the providers. */
export function changesFor(targets: ProviderTarget[], model: Model): ProviderChange[] {
  const absent = targets.filter(({ id }) => !model.provider(id)).map(({ id }) => PROVIDERS[id].title);
  if (absent.length) {
    throw cannotTell(
      `no Deployment of ${listOf(absent)} could be read`,
      '`kubectl cso providers` without --to says what is installed, and what could not be read.',
    );
  }
  return inInstallOrder(model.providers).flatMap((provider) => {
    const to = targets.find(({ id }) => id === (followsCore(provider.id) ? 'core' : provider.id))?.to;
    return to && compareExactly(to, provider.version) !== 0 ? [{ ...provider, to }] : [];
  });
}

const INSTALL_ORDER: ProviderId[] = ['core', 'bootstrap', 'controlPlane', 'capo', 'cso', 'cspo'];

export const inInstallOrder = (providers: Provider[]): Provider[] =>
  providers.toSorted((a, b) => INSTALL_ORDER.indexOf(a.id) - INSTALL_ORDER.indexOf(b.id));

export const isKnownVersion = (id: ProviderId, version: string | undefined): boolean =>
  id === 'cso' ? isVerifiedOperator(version) : releaseOf(id, version) !== undefined;

export const changeOf = (id: ProviderId, { changes }: ProviderUpgrade): ProviderChange | undefined =>
  changes.find((change) => change.id === id);

export const versionAfter = (id: ProviderId, upgrade: ProviderUpgrade, model: Model): string | undefined =>
  changeOf(id, upgrade)?.to ?? model.provider(id)?.version;

/** Such as `CAPO v0.13.9`. */
export const targetTitle = ({ id, to }: ProviderChange): string => `${PROVIDERS[id].title} ${to}`;

/** The API versions that this change is the first to stop serving, or to remove. */
export function apiVersionsLost({ id, version, to }: ProviderChange, how: 'stopsServing' | 'removes'): string[] {
  const before = apiVersionsGone(id, version, how);
  return apiVersionsGone(id, to, how).filter((apiVersion) => !before.includes(apiVersion));
}

/** The stable releases of the later minors, the oldest first. */
export function laterReleases({ id, version }: Provider): string[] {
  const stable = RELEASES[id].map((release) => release.version).filter((each) => !each.includes('-'));
  return stable.filter((each) => minorOf(each) !== minorOf(version) && (compareExactly(each, version) ?? 0) > 0);
}

/** What `--to` can be given, for shell completion. */
export const knownTargets = (): string[] =>
  (['core', 'capo'] as const).flatMap((id) => RELEASES[id].map(({ version }) => `${providerName(id)}:${version}`));
