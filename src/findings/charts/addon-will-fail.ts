import type { Evidence } from '../../contract/common';
import type { Failure } from '../../inventory/charts';
import { refOf } from '../../inventory/object';
import { refOfAddonObject, titlesOf } from '../../model/charts/objects';
import { chartReading } from '../../model/charts/readings';
import type { Proposal } from '../../model/upgrade/proposal';
import { groupBy } from '../../util/collections';
import type { PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';

type Reason = Failure['reason'];

const reasons: Record<Reason, string> = {
  'render-failed': "A chart or its values template does not render with the Cluster's values, or a file is missing.",
  'object-refused':
    'The workload cluster refuses an object in a dry run, for example because its selector has changed.',
  'stage-added':
    "The new release has a stage that the old one lacks. The operator looks for it in the old release's archive, and fails.",
  'deletion-refused': 'The workload cluster refuses to delete an object that the new release drops.',
  'applied-then-deleted':
    'An object changes its apiVersion, its stage or the spelling of its namespace. The operator applies it, and then deletes it as an old one.',
  'left-behind':
    'The new release drops an object, and the operator does not delete it: another object has the same name, or its stage is gone.',
  'name-taken':
    'A new object of a single-stage addon has the name of an existing one of another kind, so the operator skips it.',
};

const CORRECT = 'Ask for a corrected release.';
const HELP: Record<Reason, string> = {
  'render-failed': `The operator would block the upgrade. ${CORRECT} If the error asks for a value, check the Cluster's variables.`,
  'object-refused': `The operator would fail on it for ever. ${CORRECT}`,
  'stage-added': `The operator would apply the stages, and then block the upgrade. ${CORRECT}`,
  'deletion-refused': `The operator would retry for ever, and a multi-stage addon shows no condition for that. Remove what refuses the deletion, or ask for a corrected release.`,
  'applied-then-deleted': `${CORRECT} If the cluster can do without the object for a moment, accept this risk with \`upgrade --charts\`, which has it applied again.`,
  'left-behind': 'Accept this risk, and delete the object by hand after the upgrade.',
  'name-taken': 'Upgrade with `kubectl cso upgrade --charts`, which has the operator apply it.',
};

const RECREATE = `${HELP['object-refused']} Or pass --accept addon-will-fail/object-refused, and delete the object once the upgrade has started, which interrupts its Pods.`;

const isImmutable = (failure: Failure) => 'isImmutable' in failure && failure.isImmutable;

const MOST_OBJECTS_SHOWN = 6;

function summaryOf([first, ...others]: [Failure, ...Failure[]], className: string): string {
  if (!('object' in first)) {
    const chart = first.stage ? `stage ${first.stage}` : 'the addon';
    return first.reason === 'stage-added'
      ? `${className} adds ${chart}, which the operator cannot handle in an upgrade`
      : `${chart} of ${className} does not render: ${first.message}`;
  }
  const object = titlesOf([first.object]) + (others.length ? ` (and ${others.length} more)` : '');
  const what = {
    'object-refused': `the workload cluster would refuse ${object} of ${className}`,
    'deletion-refused': `the workload cluster would refuse to delete ${object}, which ${className} drops`,
    'applied-then-deleted': `the operator would apply ${object} of ${className}, and then delete it`,
    'left-behind': `${object} would stay although ${className} drops it`,
    'name-taken': `the new ${object} of ${className} would not be applied`,
  }[first.reason];
  return `${what}: ${first.message}`;
}

function report(failures: [Failure, ...Failure[]], { className, release, cluster }: Proposal): FindingDraft<Reason> {
  const [{ reason }] = failures;
  const target = refOf(release?.object ?? cluster.object);
  const evidenceOf = (failure: Failure): Evidence =>
    'object' in failure
      ? { object: refOfAddonObject(failure.object), field: 'dry run', value: failure.message, inWorkload: true }
      : { object: target, field: failure.stage ? `stage ${failure.stage}` : 'addon chart', value: failure.message };
  const evidence = failures.slice(0, MOST_OBJECTS_SHOWN).map(evidenceOf);
  return {
    severity: 'error',
    reason,
    object: target,
    summary: summaryOf(failures, className),
    help: failures.every(isImmutable) ? RECREATE : HELP[reason],
    evidence,
  };
}

const check: PreflightCheck<Reason> = {
  run(proposal, { model }) {
    const failures = chartReading(model, proposal.cluster, proposal.className)?.forecast?.failures ?? [];
    // `upgrade --charts` finds such an object missing, and has it applied before any machine rolls.
    const lasting = failures.filter(({ reason }) => reason !== 'name-taken' || proposal.startedBy !== 'upgrade');
    return [...groupBy(lasting, ({ reason }) => reason).values()].map((alike) => report(alike, proposal));
  },
};

export const addonWillFail = defineFinding({
  code: 'addon-will-fail',
  title: "The target's addons will not be applied as they should",
  cause:
    "The plugin renders the target's charts as the operator will, tries their objects in a dry run in the workload cluster, and follows the operator's pruning. One of these shows a fault. It needs --charts.",
  help: 'Choose a corrected release, or remove the cause that the finding names.',
  reasons,
  steps: ['addons'],
  checks: { preflight: check },
});
