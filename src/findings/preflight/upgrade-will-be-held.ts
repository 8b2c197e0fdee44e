import { ANNOTATION } from '../../inventory/keys';
import { KINDS, qualifiedResource } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { changesVersion } from '../../model/upgrade/proposal';
import { listOf } from '../../util/words';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { targetKinds } from './proposal-evidence';

const check: PreflightCheck = {
  applies: ({ cluster, version, isLaterHop }) => version !== cluster.version && !isLaterHop,
  requires: targetKinds,
  run(proposal, { commands }) {
    const { object, name, namespace } = proposal.cluster;
    const gates = Object.keys(object.metadata.annotations).filter(
      (key) => key.startsWith(ANNOTATION.upgradeGate) && key !== ANNOTATION.ownGate,
    );
    if (!gates.length || !changesVersion(proposal)) return [];
    const removals = gates.map((key) => `${key}-`);
    return [
      {
        severity: 'warning',
        object: refOf(object),
        summary: `annotation ${listOf(gates)} will hold the upgrade before it starts`,
        help: 'Cluster API accepts the change, and then waits until the annotation is gone. Ask whoever set it before you remove it.',
        evidence: gates.map((key) => fact(object, `metadata.annotations[${key}]`, 'is set')),
        manual: [commands.kubectl(['annotate', qualifiedResource(KINDS.Cluster), name, ...removals], namespace)],
      },
    ];
  },
};

export const upgradeWillBeHeld = defineFinding({
  code: 'upgrade-will-be-held',
  title: 'An annotation will hold the upgrade',
  cause:
    'The Cluster has an annotation that begins with before-upgrade.hook.cluster.cluster.x-k8s.io. From 1.10 on, Cluster API starts no change of the Kubernetes version while one is set.',
  help: 'Remove the annotation when whoever set it agrees, before or after you change the Cluster.',
  checks: { preflight: check },
});
