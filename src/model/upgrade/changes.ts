// What an upgrade will change, for the plan.
import { isDeepStrictEqual } from 'node:util';
import type { GroupChange, ValueChange } from '../../contract/preflight';
import { at, text, type Fields } from '../../inventory/fields';
import { present } from '../../util/collections';
import type { RenderedGroup } from '../class/render';
import { holdsUnknown } from '../class/unknown-value';
import type { Cluster } from '../cluster/cluster';
import type { Proposal } from './proposal';
import type { Hop } from './target';

/** A name, an ID or a reference, in any of CAPO's spellings. */
function nameIn(machine: Fields | undefined, field: 'image' | 'flavor'): string | undefined {
  const paths = [field, `${field}.filter.name`, `${field}.imageRef.name`, `${field}.id`, `${field}ID`];
  return present(paths.map((path) => text(machine, path)))[0];
}

function fieldChange(before: RenderedGroup, after: RenderedGroup, field: 'image' | 'flavor'): ValueChange | null {
  const [from = null, to = null] = [nameIn(before.machine, field), nameIn(after.machine, field)];
  if (!before.machine || !after.machine || from === to) return null;
  return holdsUnknown([at(before.machine, field), at(after.machine, field)]) ? null : { from, to };
}

/** Whether a change of class alone replaces the machines. */
function rollsByTemplate(before: RenderedGroup, after: RenderedGroup): GroupChange['rolls'] {
  const outcomes = (['machine', 'config'] as const).map((part) => {
    if (!before[part] || !after[part]) return 'unknown';
    // Of a control plane's own template, only the kubeadm configuration reaches the machines.
    const [from, to] = [before[part], after[part]].map((spec) => spec.kubeadmConfigSpec ?? spec);
    if (isDeepStrictEqual(from, to)) return 'no';
    return holdsUnknown([from, to]) ? 'unknown' : 'yes';
  });
  return outcomes.find((outcome) => outcome === 'yes') ?? outcomes.find((outcome) => outcome === 'unknown') ?? 'no';
}

export function groupChanges(cluster: Cluster, hop: Hop, { before, after }: Proposal['rendered']): GroupChange[] {
  const isOpaque = before.hasExternalPatches || after.hasExternalPatches;
  return cluster.groups
    .filter(({ managed }) => managed)
    .map((group) => {
      const [from = {}, to = {}] = isOpaque ? [] : [before.groups.get(group), after.groups.get(group)];
      const byVersion = group.deferredBy ? 'deferred' : 'yes';
      return {
        name: group.name,
        machines: group.desired ?? group.machines.length,
        rolls: hop.version === cluster.version ? rollsByTemplate(from, to) : byVersion,
        image: fieldChange(from, to, 'image'),
        flavor: fieldChange(from, to, 'flavor'),
      };
    });
}
