import { ANNOTATION } from '../../inventory/keys';
import { KINDS, qualifiedResource } from '../../inventory/kinds';
import { refOf, type KubeObject } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { hasGateSupport } from '../../model/upgrade/gate';
import { changesVersion } from '../../model/upgrade/proposal';
import { listOf } from '../../util/words';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { targetKinds } from './proposal-evidence';

const gatesOn = ({ metadata }: KubeObject) =>
  Object.keys(metadata.annotations).filter(
    (key) => key.startsWith(ANNOTATION.upgradeGate) && key !== ANNOTATION.ownGate,
  );

const check: PreflightCheck = {
  applies: ({ cluster, version, isLaterHop }) => version !== cluster.version && !isLaterHop,
  requires: targetKinds,
  optional: ({ cluster }) => (gatesOn(cluster.object).length ? [KINDS.Deployment] : []),
  run(proposal, { commands, model }) {
    const { object, name, namespace } = proposal.cluster;
    const gates = gatesOn(object);
    if (!gates.length || !changesVersion(proposal) || !hasGateSupport(model, proposal.cluster)) return [];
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
