import { list } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { patchNamed } from '../../model/class/refused-field';
import type { RenderProblem } from '../../model/class/render';
import { fact } from '../../model/evidence';
import type { Proposal } from '../../model/upgrade/proposal';
import { groupBy, present, unique, uniqueBy } from '../../util/collections';
import { listOf } from '../../util/words';
import { unverified, type PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { targetKinds, targetRef } from './proposal-evidence';

const reasons = {
  fails: 'Cluster API cannot apply the patch, or the API server would refuse what it renders.',
  'no-value': 'A warning: the template prints a variable that is not set, and Go writes "<no value>" for it.',
};

const TEMPLATE_KINDS = [
  KINDS.OpenStackClusterTemplate,
  KINDS.OpenStackMachineTemplate,
  KINDS.KubeadmControlPlaneTemplate,
  KINDS.KubeadmConfigTemplate,
];

function advice(patch: string, clusterClass: KubeObject, { startedBy }: Proposal): string {
  const { variables = [], switches = [] } = patchNamed(patch, clusterClass) ?? {};
  const names = unique([...variables, ...switches]);
  const how = startedBy === 'git' ? 'in spec.topology.variables' : 'with --set NAME=VALUE';
  return names.length
    ? `The patch reads ${listOf(names, 6)}. If a value is missing or wrong, set it ${how}. Otherwise use a release that corrects the patch.`
    : 'Use a release that corrects the patch.';
}

function draft(
  alike: [RenderProblem, ...RenderProblem[]],
  clusterClass: KubeObject,
  proposal: Proposal,
): FindingDraft<keyof typeof reasons> {
  const [{ patch, why, kind, outcome }] = alike;
  const groups = unique(present(alike.map(({ group }) => group)));
  const template = groups.length ? `the ${kind} of ${listOf(groups)}` : `the ${kind}`;
  const fails = outcome === 'fails';
  const effect = fails
    ? 'The dry run passes, and Cluster API then stops reconciling the topology.'
    : 'Cluster API accepts that, and passes the text on.';
  return {
    severity: fails ? 'error' : 'warning',
    reason: fails ? 'fails' : 'no-value',
    object: targetRef(proposal),
    summary: `patch ${patch} of the new class ${fails ? 'fails on' : 'writes "<no value>" into'} ${template}`,
    help: `${effect} ${advice(patch, clusterClass, proposal)}`,
    evidence: [fact(clusterClass, `spec.patches[${patch}]`, why)],
  };
}

const check: PreflightCheck<keyof typeof reasons> = {
  requires: targetKinds,
  optional: ({ cluster: { classNamespace: namespace }, clusterClass }) =>
    list(clusterClass, 'spec.patches').length ? TEMPLATE_KINDS.map((kind) => ({ kind, namespace })) : [],
  run(proposal) {
    const { clusterClass, patch, rendered, variableProblems } = proposal;
    // Cluster API renders nothing with variables that it refuses.
    if (!clusterClass || !patch || variableProblems.some(({ reason }) => reason !== 'unchecked')) return [];
    const { problems } = rendered.after;
    // A step that fails takes the later ones with it, so the first of each patch is the cause.
    const failures = groupBy(
      problems.filter(({ outcome }) => outcome === 'fails'),
      ({ patch: name }) => name,
    );
    const unknown = uniqueBy(
      problems.filter(({ outcome }) => outcome === 'over-limit' || outcome === 'not-evaluated'),
      ({ outcome }) => outcome,
    );
    const isNew = ({ why, group }: RenderProblem) =>
      !rendered.before.problems.some((old) => old.why === why && old.group === group);
    const unset = uniqueBy(
      problems.filter((each) => each.outcome === 'no-value' && isNew(each)),
      (each) => each.patch,
    );
    return [
      ...unset.map((problem) => draft([problem], clusterClass, proposal)),
      ...[...failures.values()].map(([first, ...rest]) =>
        draft(
          [first, ...rest.filter(({ why, kind }) => why === first.why && kind === first.kind)],
          clusterClass,
          proposal,
        ),
      ),
      ...unknown.map(({ patch: name, why, outcome }) => {
        const all = unique(problems.filter((each) => each.outcome === outcome).map((each) => each.patch));
        const subject =
          all.length > 1
            ? `patches ${listOf(all)} of ${proposal.className} (${name}, `
            : `patch ${name} of ${proposal.className} (`;
        return unverified(KINDS.ClusterClass.resource, `the result of ${subject}${why})`);
      }),
    ];
  },
};

export const targetPatchFails = defineFinding({
  code: 'target-patch-fails',
  title: 'A patch of the target class fails',
  cause:
    "The plugin renders the new class with the cluster's variables, as Cluster API does. A patch has a Go template that fails or that does not yield YAML, reads a variable that is not set, has a path that the template lacks, or yields a number where a field such as the flavor takes a string. A dry run of the Cluster does not show that.",
  help: 'Set the variable that the patch reads with `--set NAME=VALUE`, or use a release that corrects the patch.',
  reasons,
  checks: { preflight: check },
});
