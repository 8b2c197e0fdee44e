import type { Diagnosis, Settings } from '../diagnosis/diagnose';
import type { Policy } from '../diagnosis/exit-code';
import { judgePreflight } from '../diagnosis/preflight';
import { KINDS, qualifiedResource } from '../inventory/kinds';
import { isV1beta2 } from '../model/conditions';
import { patchFor, type Proposal } from '../model/upgrade/proposal';
import { buildReport } from './build';
import type { Report } from './types';

function patchCommand(proposal: Proposal, { commands }: Settings): string | null {
  const { cluster } = proposal;
  const patch = patchFor(proposal);
  if (!patch) return null;
  // The version is spelled out, because the patch's fields differ between the two.
  const resource = qualifiedResource(KINDS.Cluster).replace('.', isV1beta2(cluster.object) ? '.v1beta2.' : '.v1beta1.');
  return commands.kubectl(
    ['patch', resource, cluster.name, '--type=merge', '-p', JSON.stringify(patch)],
    cluster.namespace,
  );
}

export function preflightReport(diagnosis: Diagnosis, proposal: Proposal, settings: Settings & Policy): Report {
  const preflight = judgePreflight(diagnosis, proposal, settings);
  const patch = preflight.passes ? patchCommand(proposal, settings) : null;
  return buildReport('upgrade-check', preflight.diagnosis, preflight.exitCode, {
    target: { class: proposal.className, version: proposal.version ?? null, patch },
  });
}
