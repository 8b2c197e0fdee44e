// What `upgrade --emit` prints: a YAML patch for Git, for each cluster.
import { dump } from 'js-yaml';
import type { DesiredState } from '../../model/upgrade/desired-state';
import { present } from '../../util/collections';
import { oneLine } from '../../util/words';

function comments({ proposal, lacksVariables }: DesiredState): string[] {
  const { set = [], unset = [], dropped = [] } = proposal?.changes.variables ?? {};
  const removed = [...unset, ...dropped];
  const hops = (proposal?.later.length ?? 0) + 1;
  return present([
    hops > 1 && `The first of ${hops} hops. Run the same command again when it is complete.`,
    lacksVariables &&
      "The variables are left out, because one looks like a credential. Keep them all in the Cluster's own manifest, and edit them in the same commit.",
    lacksVariables && set.length > 0 && `Variables to set: ${set.join(', ')}.`,
    removed.length > 0 && `Variables to remove: ${removed.join(', ')}.`,
    dropped.length > 0 &&
      'Server-side apply removes only what Git has set: if Git lacks one of these, commit it with its present value first.',
  ]);
}

function gitPatch(state: DesiredState): string {
  const header = comments(state).map((line) => `# ${oneLine(line)}\n`);
  return `---\n${header.join('')}${dump(state.document, { lineWidth: -1, noRefs: true })}`;
}

export const gitPatches = (states: DesiredState[]): string => states.map(gitPatch).join('');
