import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { variableDefinitions } from '../../model/cluster/cluster-class';
import { fact } from '../../model/evidence';
import type { Proposal } from '../../model/upgrade/proposal';
import { present } from '../../util/collections';
import { didYouMean, listOf } from '../../util/words';
import { unverified, type PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { refusal, targetRef } from './proposal-evidence';

const VERBS = { required: 'Set', 'not-defined': 'Remove', invalid: 'Correct' };

const reasons = {
  required: 'The new class requires a variable that has no default, and the Cluster does not set it.',
  'not-defined': 'The Cluster sets a variable that the new class does not define.',
  invalid: "A value does not fit the new class's schema.",
  'stale-default':
    "A warning for a change through Git: the old class's default stays in the Cluster unless Git has set it.",
};

function advice(reason: keyof typeof VERBS, name: string, { startedBy, changes }: Proposal, defined: string[]): string {
  const near = reason === 'not-defined' ? didYouMean(name, defined) : undefined;
  if (reason === 'not-defined' && changes.variables.set.includes(name)) return near ?? `Leave out --set ${name}.`;
  const flag = reason === 'not-defined' ? `--unset ${name}` : `--set ${name}=VALUE`;
  const how = startedBy === 'git' ? 'in spec.topology.variables' : `with ${flag}`;
  return present([`${VERBS[reason]} it ${how}, in the same change as the class.`, near]).join(' ');
}

function staleDefaults({ cluster, changes, startedBy, dryRun }: Proposal): FindingDraft<'stale-default'>[] {
  const isRemoved = dryRun?.outcome === 'accepted' && dryRun.asApplied;
  return (startedBy === 'git' && !isRemoved ? changes.variables.dropped : []).map((name) => ({
    severity: 'warning',
    reason: 'stale-default',
    object: refOf(cluster.object),
    summary: `variable ${name} holds the old class's default, and the new class does not define it`,
    help: 'Server-side apply removes only what Git has set, and Cluster API refuses the class while the variable stays. If Git has never set it, first commit it with its present value, then remove it together with the change of class.',
    evidence: [fact(cluster.object, `spec.topology.variables[${name}]`, 'is set')],
  }));
}

const check: PreflightCheck<keyof typeof reasons> = {
  requires: ({ cluster }) => [{ kind: KINDS.ClusterClass, namespace: cluster.classNamespace }],
  run(proposal) {
    const { clusterClass, variableProblems } = proposal;
    if (!clusterClass) return [];
    const defined = [...variableDefinitions(clusterClass).keys()];
    const refusals = variableProblems.map(({ reason, name, summary }) =>
      reason === 'unchecked'
        ? unverified(KINDS.ClusterClass.resource, `the value of ${summary}`)
        : refusal({
            reason,
            object: targetRef(proposal),
            summary,
            help: advice(reason, name, proposal, defined),
            evidence: [fact(clusterClass, 'spec.variables', listOf(defined, 8) || 'none')],
          }),
    );
    return [...refusals, ...staleDefaults(proposal)];
  },
};

export const variableMissing = defineFinding({
  code: 'variable-missing',
  title: "The cluster's variables do not fit the target",
  cause:
    "The new class requires a variable that the Cluster does not set, lacks one that it does set, or has a schema that a value does not fit. A variable that only holds the old class's default is not reported: the patch removes it.",
  help: 'Change the variables in the same patch as the class, with `--set NAME=VALUE` and `--unset NAME`.',
  reasons,
  checks: { preflight: check },
});
