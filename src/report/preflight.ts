import type { PointOfNoReturn, TargetReport } from '../contract/preflight';
import type { Report } from '../contract/report';
import type { Preflight } from '../diagnosis/preflight';
import { KINDS } from '../inventory/kinds';
import { holdsCredential, readVariables } from '../model/class/variable-lists';
import { isV1beta2 } from '../model/conditions';
import { minorsBetween, parseStackName } from '../model/stack/stack-name';
import { newerReleases } from '../model/upgrade/open-targets';
import { jsonPatchFor } from '../model/upgrade/patch';
import type { Proposal } from '../model/upgrade/proposal';
import { pointOfNoReturn } from '../model/upgrade/way-back';
import { minorOf } from '../model/versions';
import type { Commands } from '../util/shell';
import { buildReport, describeFinding } from './build';
import { cleanText } from './clean-text';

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

function describePointOfNoReturn({ cluster: { version: from }, version: to }: Proposal): PointOfNoReturn | null {
  if (!from || !to) return null;
  const description = pointOfNoReturn(from, to);
  if (from === to) return { at: 'none', description };
  return { at: minorOf(from) === minorOf(to) ? 'first-control-plane-machine' : 'patch', description };
}

function newerMinor({ cluster, className, later }: Proposal): string | null {
  const goal = parseStackName(later.at(-1)?.className ?? className);
  const newest = newerReleases(cluster).minor?.id;
  return goal && newest && minorsBetween(goal, newest) > 0 ? newest.className : null;
}

export function describeTarget({ proposal, verdict, accepted }: Preflight, commands: Commands): TargetReport {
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
    hops: hops.map(({ className, version, changes }) => ({ class: className, version: version ?? null, changes })),
    changes: proposal.patch ? proposal.changes : null,
    pointOfNoReturn: verdict === 'passes' ? describePointOfNoReturn(proposal) : null,
    accepted: cleanText(accepted.map(describeFinding)),
    newerMinor: newerMinor(proposal),
  };
}

export function preflightReport(preflight: Preflight, commands: Commands): Report {
  // Added afterwards, because cleaning free text would rewrite the values in the patch.
  const target = describeTarget(preflight, commands);
  return { ...buildReport('upgrade-check', preflight.diagnosis, preflight.exitCode), target };
}
