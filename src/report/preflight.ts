import type { PointOfNoReturn, TargetReport } from '../contract/preflight';
import type { Report } from '../contract/report';
import type { Preflight } from '../diagnosis/preflight';
import { KINDS } from '../inventory/kinds';
import { holdsCredential, readVariables } from '../model/class/variable-lists';
import { isV1beta2 } from '../model/conditions';
import type { Model } from '../model/model';
import { minorsBetween, parseStackName } from '../model/stack/stack-name';
import { newerReleases } from '../model/upgrade/open-targets';
import { jsonPatchFor } from '../model/upgrade/patch';
import type { Proposal } from '../model/upgrade/proposal';
import { needsUnconfirmedImage } from '../model/upgrade/unconfirmed-image';
import { pointOfNoReturn } from '../model/upgrade/way-back';
import type { Commands } from '../util/shell';
import { buildReport, describeFinding } from './build';
import { describeAddonPlan, oldContentOutlook } from './charts';
import { cleanText } from './clean-text';
import { describeQuotas } from './cloud';

/** A merge patch replaces the variables whole, and so would print every value. A JSON patch names only the edits. */
function printablePatch(proposal: Proposal): TargetReport['patchData'] {
  const { patch, changes, topology } = proposal;
  const { set, unset, dropped } = changes.variables;
  if (!patch || proposal.startedBy === 'git') return null;
  if (!set.length && !unset.length && !dropped.length) return { type: 'merge', body: patch };
  const typed = readVariables(topology, 'variables').filter(({ name }) => set.includes(name));
  return typed.some(holdsCredential) ? null : { type: 'json', body: jsonPatchFor(proposal) };
}

function patchCommand({ cluster }: Proposal, type: string, body: object, commands: Commands): string {
  // The API version is spelled out, because the patch's fields differ between the two.
  const { resource, group } = KINDS.Cluster;
  const qualified = `${resource}.${isV1beta2(cluster.object) ? 'v1beta2' : 'v1beta1'}.${group}`;
  const words = ['patch', qualified, cluster.name, `--type=${type}`, '-p', JSON.stringify(body)];
  return commands.kubectl(words, cluster.namespace);
}

function describePointOfNoReturn({ cluster, version, isCorrection }: Proposal, model: Model): PointOfNoReturn | null {
  return cluster.version && version && !isCorrection ? pointOfNoReturn(cluster, cluster.version, version, model) : null;
}

function newerMinor({ cluster, className, later }: Proposal): string | null {
  const goal = parseStackName(later.at(-1)?.className ?? className);
  const newest = newerReleases(cluster).minor?.id;
  return goal && newest && minorsBetween(goal, newest) > 0 ? newest.className : null;
}

export function describeTarget(preflight: Preflight, commands: Commands): TargetReport {
  const { proposal, verdict, accepted, diagnosis } = preflight;
  const patchData = verdict === 'passes' ? printablePatch(proposal) : null;
  const hops = proposal.patch ? [proposal, ...proposal.later] : [];
  return {
    cluster: proposal.cluster.key,
    class: proposal.className,
    version: proposal.version ?? null,
    patch: patchData && patchCommand(proposal, patchData.type, patchData.body, commands),
    patchData,
    verdict,
    startedBy: proposal.startedBy ?? 'user',
    hops: hops.map((hop) => ({
      class: hop.className,
      version: hop.version ?? null,
      changes: hop.changes,
      addons: describeAddonPlan(hop, diagnosis.model),
    })),
    isImageUnconfirmed: needsUnconfirmedImage(proposal, diagnosis.model),
    quotas: describeQuotas(preflight),
    changes: proposal.patch ? proposal.changes : null,
    pointOfNoReturn: verdict === 'passes' ? describePointOfNoReturn(proposal, diagnosis.model) : null,
    accepted: cleanText(accepted.map(describeFinding)),
    newerMinor: newerMinor(proposal),
  };
}

export function preflightReport(preflight: Preflight, commands: Commands): Report {
  // Added afterwards, because cleaning free text would rewrite the values in the patch.
  const target = describeTarget(preflight, commands);
  const report = buildReport('upgrade-check', preflight.diagnosis, preflight.exitCode);
  return { ...report, target, notes: [...report.notes, ...oldContentOutlook([preflight])] };
}
