// What `upgrade --emit` prints: the next hop of each cluster, as a YAML patch for Git.
import { dump } from 'js-yaml';
import type { Fields } from '../../inventory/fields';
import { holdsCredential, readVariables, variableLists } from '../../model/class/variable-lists';
import type { Proposal } from '../../model/upgrade/proposal';
import { present } from '../../util/collections';
import { oneLine } from '../../util/words';

/** A patch replaces the list of variables whole, so the list is left out if any of them holds a credential. */
function printableTopology({ patch, topology }: Proposal): { fields: Fields; isComplete: boolean } {
  const { variables, controlPlane, workers, ...classAndVersion } = patch?.spec.topology ?? {};
  const editsVariables = [variables, controlPlane, workers].some((part) => part !== undefined);
  const values = variableLists(topology).flatMap(({ items }) => readVariables(items, ''));
  return editsVariables && values.some(holdsCredential)
    ? { fields: classAndVersion, isComplete: false }
    : { fields: patch?.spec.topology ?? {}, isComplete: true };
}

function comments({ changes, later }: Proposal, isComplete: boolean): string[] {
  const { set, unset, dropped } = changes.variables;
  const removed = [...unset, ...dropped];
  return present([
    later.length > 0 && `The first of ${later.length + 1} hops. Run the same command again when it is complete.`,
    !isComplete && 'The variables are left out, because one looks like a credential. Edit them in the same commit.',
    set.length > 0 && `Variables to set: ${set.join(', ')}.`,
    removed.length > 0 && `Variables to remove: ${removed.join(', ')}.`,
    dropped.length > 0 &&
      'Server-side apply removes only what Git has set: if Git lacks one of these, commit it with its present value first.',
  ]);
}

function gitPatch(proposal: Proposal): string {
  const { object, name, namespace } = proposal.cluster;
  const { fields, isComplete } = printableTopology(proposal);
  const { apiVersion, kind } = object;
  const document = { apiVersion, kind, metadata: { name, namespace }, spec: { topology: fields } };
  const header = comments(proposal, isComplete).map((line) => `# ${oneLine(line)}\n`);
  return `---\n${header.join('')}${dump(document, { lineWidth: -1, noRefs: true })}`;
}

/** One YAML document for each proposal that changes something. */
export function gitPatches(proposals: Proposal[]): string {
  return proposals
    .filter(({ patch }) => patch)
    .map(gitPatch)
    .join('');
}
