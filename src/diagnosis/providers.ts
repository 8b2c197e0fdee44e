// The preflight of an upgrade of the providers, and how far each of them could go.
import type { ExitCode, Unchecked } from '../contract/common';
import type { ProviderOutlook, ProviderUpgradeReport } from '../contract/providers';
import { KINDS } from '../inventory/kinds';
import { changesFor, isKnownVersion, laterReleases, type ProviderChange } from '../model/platform/provider-upgrade';
import { PROVIDERS, type Provider } from '../model/platform/providers';
import { RELEASES } from '../model/platform/releases';
import { minorOf } from '../model/versions';
import { EXIT, worstExit } from '../util/errors';
import { isNamedIn, rootOf, type Finding } from './causes';
import type { Diagnosis, Settings } from './diagnose';
import { exitForFindings, exitForGaps, type Policy } from './exit-code';
import { codesAt, Runner } from './runner';

export interface ProviderSettings extends Settings, Policy {
  /** The risks that the user takes, each as `CODE` or `CODE/REASON`. */
  accept: string[];
}

interface Foresight {
  findings: Finding[];
  unchecked: Unchecked[];
  /** A version is beyond the table, or something that a check rests on could not be read. */
  isBlind: boolean;
}

export interface ProviderPreflight {
  changes: ProviderChange[];
  verdict: ProviderUpgradeReport['verdict'];
  diagnosis: Diagnosis;
  accepted: Finding[];
  exitCode: ExitCode;
}

function whyUnknown({ id, version, to }: ProviderChange): string | undefined {
  const { title } = PROVIDERS[id];
  if (!version) return `the image of ${title} has no version tag`;
  const unknown = [to, version].find((each) => !isKnownVersion(id, each));
  return unknown && `this plugin does not know ${title} ${unknown}, and cannot tell what an upgrade would break`;
}

const unknownVersion = (message: string | undefined): Unchecked => ({
  resource: KINDS.Deployment.resource,
  reason: 'unverified',
  message,
  codes: codesAt('providers'),
});

function foresee(changes: ProviderChange[], { model }: Diagnosis, settings: Settings): Foresight {
  const runner = new Runner({ model, ...settings });
  const known = changes.filter((change) => !whyUnknown(change));
  const findings = known.length ? runner.run('providers', { changes: known }) : [];
  const isUnread = runner.unchecked().some(({ reason }) => reason !== 'unverified');
  // One line is enough for Cluster API and the kubeadm providers, which have its version.
  const message = changes.map(whyUnknown).find(Boolean);
  if (message) runner.note(unknownVersion(message));
  return { findings, unchecked: runner.unchecked(), isBlind: isUnread || message !== undefined };
}

/** What is wrong with the providers now, without the clusters and stacks. */
function platformPart(whole: Diagnosis): Diagnosis {
  const codes = new Set<string>(codesAt('platform'));
  const isOfPlatform = ({ code, cluster, isOutage }: Finding) => codes.has(code) && (!cluster || isOutage === true);
  return {
    ...whole,
    verdicts: [],
    findings: whole.findings.filter(isOfPlatform),
    ignored: whole.ignored.filter(isOfPlatform),
    unchecked: whole.unchecked.filter((entry) => !entry.cluster && entry.codes.some((code) => codes.has(code))),
  };
}

/** Entries about the same resource become one. */
export function withUnchecked(diagnosis: Diagnosis, more: Unchecked[], settings: Settings): Diagnosis {
  const runner = new Runner({ model: diagnosis.model, ...settings }, diagnosis);
  for (const entry of more) runner.note(entry);
  return { ...diagnosis, unchecked: runner.unchecked() };
}

/** Neither `--accept` nor `--ignore` gets past what the API server will refuse. */
const isWaivedBy = (names: string[]) => (finding: Finding) => !finding.isRefusal && isNamedIn(names, finding);

/** Judges the changes against a diagnosis of all namespaces. Without any, it judges the providers as they are. */
export function judgeProviders(
  whole: Diagnosis,
  changes: ProviderChange[],
  settings: ProviderSettings,
): ProviderPreflight {
  const now = platformPart(whole);
  const ahead = foresee(changes, whole, settings);
  const predicted = ahead.findings.map((finding) => ({ ...finding, id: `${finding.id}:ahead` }));
  const isIgnored = isWaivedBy(settings.ignore);
  // What is said of the present gives way to the same finding about this upgrade.
  const isSuperseded = ({ code, reason, severity }: Finding) =>
    predicted.some(
      (other) => other.code === code && (code === 'crd-missing' || (severity !== 'error' && other.reason === reason)),
    );
  const counting = [
    ...now.findings.filter((each) => !isSuperseded(each)),
    ...predicted.filter((each) => !isIgnored(each)),
  ];
  const accepted = counting.filter(({ severity }) => severity !== 'info').filter(isWaivedBy(settings.accept));
  const findings = counting.filter((finding) => !accepted.includes(finding) && !accepted.includes(rootOf(finding)));
  const ignored = [...now.ignored, ...predicted.filter(isIgnored)];
  const diagnosis = withUnchecked({ ...now, findings, ignored }, ahead.unchecked, settings);
  const isBlind = ahead.isBlind || !whole.model.providers.length || !whole.model.snapshot.knows(KINDS.Deployment);
  const isRefused = findings.some(({ severity }) => severity === 'error');
  const verdict = !changes.length ? 'already-there' : isRefused ? 'refused' : isBlind ? 'unknown' : 'passes';
  const exitCode = worstExit([
    verdict === 'refused' ? EXIT.problems : exitForFindings(findings, settings),
    exitForGaps(diagnosis, settings, isBlind),
  ]);
  return { changes, verdict, diagnosis, accepted, exitCode };
}

export interface Outlook extends Pick<ProviderOutlook, 'next' | 'limit'> {
  heldBack?: { minor: string; by: Finding[] };
  /** What was not checked on the way to `next`, or kept it from going further. */
  unchecked: Unchecked[];
  isBlind?: boolean;
}

/** Tries each later minor of a provider in turn, up to the first that is not safe. */
export function outlookOf(provider: Provider, whole: Diagnosis, settings: ProviderSettings): Outlook {
  const { id, version } = provider;
  const hasTable = RELEASES[id].length > 0;
  if (!hasTable || !isKnownVersion(id, version)) {
    return {
      next: null,
      limit: 'unknown',
      unchecked: hasTable ? [unknownVersion(whyUnknown({ ...provider, to: version ?? '' }))] : [],
      isBlind: hasTable,
    };
  }
  const isWaived = isWaivedBy([...settings.accept, ...settings.ignore]);
  // A cluster in mid-upgrade decides when to go, not how far.
  const holdsBack = (finding: Finding) =>
    finding.severity === 'error' && finding.code !== 'upgrade-in-progress' && !isWaived(finding);
  let reached: Pick<Outlook, 'next' | 'unchecked'> = { next: null, unchecked: [] };
  for (const to of laterReleases(provider)) {
    const minor = `v${minorOf(to) ?? ''}`;
    const { findings, unchecked, isBlind } = foresee(changesFor([{ id, to }], whole.model), whole, settings);
    const by = findings.filter(holdsBack);
    if (by.length) return { ...reached, limit: 'held', heldBack: { minor, by } };
    if (isBlind) return { ...reached, limit: 'unknown', unchecked, isBlind };
    reached = { next: minor, unchecked };
  }
  return { ...reached, limit: 'newest' };
}
