import { KINDS } from '../../inventory/kinds';
import { refusedChanges, type FieldChange } from '../../model/class/immutable-fields';
import { patchesWriting } from '../../model/class/refused-field';
import { holdsUnknown } from '../../model/class/unknown-value';
import { infrastructureTemplate } from '../../model/cluster/cluster-class';
import type { Proposal } from '../../model/upgrade/proposal';
import { groupBy, present, unique } from '../../util/collections';
import { listOf } from '../../util/words';
import { unverified, type PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { targetKinds, targetRef } from './proposal-evidence';

const reasons = {
  certain: "Both classes were evaluated with the cluster's variables, and the results differ.",
  possible: 'A warning: the field may change, or CAPO may allow the change. The finding says what cannot be told.',
};

const DOUBTS: Record<NonNullable<FieldChange['doubt']>, string> = {
  'unknown-value': 'a patch that sets the field cannot be evaluated',
  'unknown-capo-version': "CAPO's version is not known",
  'depends-on-status': 'CAPO allows it only if the new value is the address or ID that the cluster has already',
};

function shown(value: unknown): string {
  if (value === undefined) return 'not set';
  return holdsUnknown(value) ? 'unknown' : JSON.stringify(value);
}

const transition = ({ before, after }: FieldChange) => `from ${shown(before)} to ${shown(after)}`;

function wayToKeep({ clusterClass }: Proposal, changes: FieldChange[]): string {
  const { kind } = KINDS.OpenStackCluster;
  const patches = changes.flatMap(({ path }) =>
    clusterClass ? patchesWriting({ kind, path: `spec.${path}` }, clusterClass) : [],
  );
  const variables = unique(patches.flatMap((patch) => [...patch.variables, ...patch.switches]));
  if (!variables.length) return 'No variable of the new class sets this, so use a release that keeps the value.';
  const names = `${variables.length === 1 ? 'variable' : 'variables'} ${listOf(variables)}`;
  return `The new class sets this from the ${names}. If a value gives the present result, pass it with --set NAME=VALUE. Otherwise use a release that keeps it.`;
}

function draft(proposal: Proposal, changes: [FieldChange, ...FieldChange[]]): FindingDraft<keyof typeof reasons> {
  const [first] = changes;
  const fields = listOf(changes.map(({ path }) => path));
  const what = `${fields} of the OpenStackCluster${changes.length === 1 && !first.doubt ? ` ${transition(first)}` : ''}`;
  const object = targetRef(proposal);
  const evidence = changes.map((change) => ({ object, field: change.path, value: `changes ${transition(change)}` }));
  const allowing = unique(
    present(
      changes.map(({ path, mutableFrom }) => mutableFrom && `CAPO ${mutableFrom} and later allow a change of ${path}.`),
    ),
  );
  if (first.doubt) {
    const summary = `the upgrade may change ${what}, which CAPO would refuse`;
    const help = `This is not certain, because ${DOUBTS[first.doubt]}. Compare the new value with the present one before you start: a refused change stops the upgrade.`;
    return { severity: 'warning', reason: 'possible', object, summary, help, evidence };
  }
  const help = ['The dry run passes, and the upgrade then stops.', wayToKeep(proposal, changes), ...allowing].join(' ');
  const summary = `the upgrade changes ${what}, which CAPO refuses`;
  return { severity: 'error', reason: 'certain', object, summary, help, evidence };
}

const check: PreflightCheck<keyof typeof reasons> = {
  applies: ({ clusterClass }) =>
    !clusterClass || infrastructureTemplate(clusterClass)?.kind === KINDS.OpenStackClusterTemplate,
  requires: targetKinds,
  optional: ({ cluster }) => [
    { kind: KINDS.OpenStackClusterTemplate, namespace: cluster.classNamespace },
    KINDS.Deployment,
  ],
  run(proposal, { model }) {
    const { before, after } = proposal.rendered;
    const { resource } = KINDS.OpenStackClusterTemplate;
    if (!proposal.clusterClass || !proposal.patch) return [];
    if (!before.infrastructure || !after.infrastructure) {
      return [
        unverified(
          resource,
          'whether an immutable field changes, because the OpenStackClusterTemplate of a class is missing',
        ),
      ];
    }
    const changes = refusedChanges(before.infrastructure, after.infrastructure, model.provider('capo')?.version);
    const isOpaque = before.hasExternalPatches || after.hasExternalPatches;
    const doubtOf = (change: FieldChange) => (isOpaque ? 'unknown-value' : change.doubt);
    const judged = changes.map((change) => ({ ...change, doubt: doubtOf(change) }));
    return [
      ...[...groupBy(judged, ({ doubt }) => doubt).values()].map((alike) => draft(proposal, alike)),
      ...(isOpaque ? [unverified(resource, 'a class has an external patch, which only Cluster API can evaluate')] : []),
    ];
  },
};

export const targetImmutableChange = defineFinding({
  code: 'target-immutable-change',
  title: 'The upgrade changes an immutable field of the OpenStackCluster',
  cause:
    "The plugin applies each class's defaults and patches to the cluster's variables, and compares the two OpenStackClusters. They differ in a field that the installed CAPO does not allow to change. A dry run of the Cluster passes, and Cluster API then fails to reconcile the topology.",
  help: 'Set the variable behind the field with `--set NAME=VALUE` so that the field keeps its value, or use a release that keeps it.',
  reasons,
  checks: { preflight: check },
});
