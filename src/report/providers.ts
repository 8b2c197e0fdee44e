import type { ProviderOutlook } from '../contract/providers';
import type { Report } from '../contract/report';
import type { Diagnosis } from '../diagnosis/diagnose';
import { exitForGaps } from '../diagnosis/exit-code';
import { judgeProviders, outlookOf, withUnchecked, type Outlook, type ProviderSettings } from '../diagnosis/providers';
import { isChanging } from '../model/cluster/progress';
import type { Model } from '../model/model';
import { installerOf } from '../model/platform/installer';
import { otherProviders } from '../model/platform/other-providers';
import {
  changesFor,
  followsCore,
  inInstallOrder,
  providerName,
  type ProviderTarget,
} from '../model/platform/provider-upgrade';
import type { Provider } from '../model/platform/providers';
import { stepsFor, type Tools } from '../model/platform/upgrade-steps';
import { minorOf } from '../model/versions';
import { present } from '../util/collections';
import { worstExit } from '../util/errors';
import { listOf } from '../util/words';
import { buildReport, describeFinding } from './build';

const WITHOUT_TABLE = { installer: null, follows: null, next: null, limit: 'unknown', heldBack: null } as const;

function describeOutlook({ id, version, deployment }: Provider, outlook: Outlook | undefined): ProviderOutlook {
  const { next = null, limit = 'unknown', heldBack } = outlook ?? {};
  return {
    name: providerName(id),
    version: version ?? null,
    installer: installerOf(deployment),
    follows: followsCore(id) ? providerName('core') : null,
    next,
    limit,
    heldBack: heldBack
      ? {
          minor: heldBack.minor,
          by: heldBack.by.map(({ code, reason, summary }) => ({ code, reason: reason ?? null, summary })),
        }
      : null,
  };
}

/** What the table does not show, and matters before any upgrade. */
function remarks(model: Model): string[] {
  const changing = model.clusters.filter(isChanging).map(({ key }) => key);
  const core = minorOf(model.provider('core')?.version);
  const lagging = model.providers.filter(
    ({ id, version }) => followsCore(id) && core && version && minorOf(version) !== core,
  );
  return present([
    changing.length > 0 && `No provider should be upgraded before the change of ${listOf(changing)} is complete.`,
    lagging.length > 0 &&
      `The kubeadm providers should have the minor of cluster-api, ${core ?? ''}. --to cluster-api:VERSION brings them to one version.`,
  ]);
}

/** Each provider, and how far it can go. */
export function providerListReport(whole: Diagnosis, settings: ProviderSettings): Report {
  const providers = inInstallOrder(whole.model.providers);
  const leading = providers.filter(({ id }) => !followsCore(id));
  const outlooks = new Map(leading.map((provider) => [provider.id, outlookOf(provider, whole, settings)]));
  const now = judgeProviders(whole, [], settings);
  const unread = [...outlooks.values()].flatMap(({ unchecked }) => unchecked);
  const isBlind = [...outlooks.values()].some((outlook) => outlook.isBlind);
  const diagnosis = withUnchecked(now.diagnosis, unread, settings);
  const report = buildReport(
    'providers',
    diagnosis,
    worstExit([now.exitCode, exitForGaps(diagnosis, settings, isBlind)]),
    {
      providerOutlooks: [
        ...providers.map((provider) =>
          describeOutlook(provider, outlooks.get(followsCore(provider.id) ? 'core' : provider.id)),
        ),
        ...otherProviders(whole.model).map(({ name, version = null }) => ({ name, version, ...WITHOUT_TABLE })),
      ],
    },
  );
  return { ...report, notes: [...remarks(whole.model), ...report.notes] };
}

/** The preflight of `--to`. */
export function providerUpgradeReport(
  whole: Diagnosis,
  targets: ProviderTarget[],
  settings: ProviderSettings & Tools,
): Report {
  const changes = changesFor(targets, whole.model);
  const { verdict, diagnosis, accepted, exitCode } = judgeProviders(whole, changes, settings);
  return buildReport('providers', diagnosis, exitCode, {
    providerUpgrade: {
      verdict,
      changes: changes.map(({ id, version, to }) => ({ name: providerName(id), from: version ?? null, to })),
      accepted: accepted.map(describeFinding),
      steps: verdict === 'passes' ? stepsFor(changes, whole.model, settings) : [],
    },
  });
}
