import { refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { gitOpsMarker } from '../../model/gitops';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { targetKinds } from './proposal-evidence';

const check: PreflightCheck = {
  applies: ({ isLaterHop, startedBy }) => !isLaterHop && startedBy !== 'git',
  optional: targetKinds,
  run({ cluster, startedBy, className, patch }, { commands }) {
    const marker = gitOpsMarker(cluster.object);
    if (!marker || !patch) return [];
    const { owner, place, key } = marker;
    const source = owner === 'Helm' ? "the release's values" : 'Git';
    const emit = commands.cso(['upgrade', cluster.name, '--to', className, '--emit'], cluster.namespace);
    return [
      {
        severity: startedBy === 'upgrade' ? 'error' : 'warning',
        object: refOf(cluster.object),
        summary: `${owner} manages this Cluster, and would try to revert a direct patch`,
        help: `Make the change in ${source}: \`${emit}\` prints it. To patch the Cluster anyway, give \`upgrade\` the flag --accept gitops-managed.`,
        evidence: [fact(cluster.object, `metadata.${place}[${key}]`, 'is set')],
      },
    ];
  },
};

export const gitopsManaged = defineFinding({
  code: 'gitops-managed',
  title: 'Flux, Argo CD or Helm manages the Cluster',
  cause:
    "The Cluster has the label or annotation of a tool that applies it from Git or from a chart. After a direct patch, that tool tries to restore the old version. Cluster API refuses that as a downgrade, so the upgrade goes on while the tool's sync keeps failing. It is an error for `upgrade` and its fleet plan, and a warning for `upgrade-check CLUSTER --to`.",
  help: 'Commit what `kubectl cso upgrade CLUSTER --to TARGET --emit` prints, and check the pull request with `kubectl cso upgrade-check --proposed FILE`. `--accept gitops-managed` patches the Cluster anyway.',
  checks: { preflight: check },
});
