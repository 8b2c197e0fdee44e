import type { ProviderOutlook } from '../contract/providers';
import type { Report } from '../contract/report';
import type { Diagnosis } from '../diagnosis/diagnose';
import { exitForGaps } from '../diagnosis/exit-code';
import { judgeProviders, outlookOf, withUnchecked, type Outlook, type ProviderSettings } from '../diagnosis/providers';
import { installerOf } from '../model/platform/installer';
import {
  changesFor,
  followsCore,
  inInstallOrder,
  providerName,
  type ProviderTarget,
} from '../model/platform/provider-upgrade';
import type { Provider } from '../model/platform/providers';
import { stepsFor, type Tools } from '../model/platform/upgrade-steps';
import { worstExit } from '../util/errors';
import { buildReport, describeFinding } from './build';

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

/** Each provider, and how far it can go. */
export function providerListReport(whole: Diagnosis, settings: ProviderSettings): Report {
  const providers = inInstallOrder(whole.model.providers);
  const leading = providers.filter(({ id }) => !followsCore(id));
  const outlooks = new Map(leading.map((provider) => [provider.id, outlookOf(provider, whole, settings)]));
  const now = judgeProviders(whole, [], settings);
  const unread = [...outlooks.values()].flatMap(({ unchecked }) => unchecked);
  const isBlind = [...outlooks.values()].some((outlook) => outlook.isBlind);
  const diagnosis = withUnchecked(now.diagnosis, unread, settings);
  return buildReport('providers', diagnosis, worstExit([now.exitCode, exitForGaps(diagnosis, settings, isBlind)]), {
    providerOutlooks: providers.map((provider) =>
      describeOutlook(provider, outlooks.get(followsCore(provider.id) ? 'core' : provider.id)),
    ),
  });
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
