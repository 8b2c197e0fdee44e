import { readWorkerEntries } from '../../model/cluster/groups';
import { parseStackName } from '../../model/stack/stack-name';
import { objectionsTo, type Objection } from '../../model/upgrade/admission';
import type { Proposal } from '../../model/upgrade/proposal';
import { wayBack } from '../../model/upgrade/way-back';
import { uniqueBy } from '../../util/collections';
import type { Context, PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { presentTopology, refusal, targetKinds, targetRef } from './proposal-evidence';

const reasons: Record<Objection['rule'], string> = {
  'no-topology': 'The Cluster has no spec.topology.',
  'other-stack': 'The target belongs to another provider or stack, or only one of the two classes is a stack.',
  downgrade: 'The target has an older Kubernetes version.',
  'skips-minor': 'The target is more than one minor ahead.',
  'version-mismatch': 'The version is not the one that the release or class is for.',
  'class-mismatch': 'The class lacks a worker class that is in use, or has a template of another kind.',
};

function adviceOnGoingBack({ cluster }: Proposal, { commands, model }: Context): string {
  const way = wayBack(cluster, model);
  if (way.state === 'none') return 'There is no way back from an upgrade that is complete. Choose a newer release.';
  if (way.state === 'open') {
    const command = commands.cso(['abort-upgrade', cluster.name], cluster.namespace);
    return `The upgrade that has started can still be called off: \`${command}\` returns to ${way.className} (${way.version}).`;
  }
  const lead = way.state === 'closed' ? 'There is no way back' : 'It is not known whether there is a way back';
  return [`${lead}, because ${way.why}.`, ...way.standing, way.forward].join(' ');
}

function advice({ rule }: Objection, proposal: Proposal, context: Context): string {
  const { cluster, className } = proposal;
  const { commands } = context;
  if (rule === 'downgrade') return adviceOnGoingBack(proposal, context);
  if (rule === 'skips-minor') {
    const command = commands.cso(['upgrade', cluster.name, '--to', className], cluster.namespace);
    return `Go one minor at a time. \`${command}\` does that, if each minor on the way has a ready release.`;
  }
  if (rule === 'version-mismatch') return 'Set spec.topology.version to the version of the release.';
  return 'Choose another target.';
}

function objectionsOf(proposal: Proposal): Objection[] {
  const { cluster, className, clusterClass, noRoute } = proposal;
  if (noRoute?.outcome === 'beyond') {
    return [
      { rule: 'downgrade', summary: `the cluster is past ${className} already, and its version cannot be lowered` },
    ];
  }
  if (noRoute || !(clusterClass ?? parseStackName(className))) return [];
  // A proposed manifest can change the worker classes too.
  const workerEntries = readWorkerEntries({ ...cluster.object, spec: { topology: proposal.topology } });
  return objectionsTo({ ...cluster, workerEntries }, proposal);
}

const check: PreflightCheck<keyof typeof reasons> = {
  optional: targetKinds,
  run: (proposal, context) =>
    uniqueBy(objectionsOf(proposal), ({ rule, summary }) => (rule === 'class-mismatch' ? summary : rule)).map(
      (objection) =>
        refusal({
          reason: objection.rule,
          object: targetRef(proposal),
          summary: objection.summary,
          help: advice(objection, proposal, context),
          evidence: [presentTopology(proposal)],
          inspect: context.commands.cso(['stacks'], proposal.cluster.classNamespace),
        }),
    ),
};

export const targetIncompatible = defineFinding({
  code: 'target-incompatible',
  title: 'The step to the target is not allowed',
  cause:
    'The operator allows only the same provider and stack, at the same Kubernetes minor or the next. Cluster API refuses a lower version, a template of another kind, and a class that lacks a worker class in use.',
  help: 'Choose another target, or go one minor at a time with `kubectl cso upgrade`. To call off an upgrade that has started, see `kubectl cso abort-upgrade`.',
  reasons,
  checks: { preflight: check },
});
