import { clusterKeyOfAddon, crashesOperator, readAddon } from '../../model/cluster/addon';
import { isChanging } from '../../model/cluster/progress';
import { KINDS } from '../../snapshot/kinds';
import { isDeleting, namespaceOf, splitKey } from '../../snapshot/object';
import type { PlatformCheck } from '../check';
import { describeInvalidSpec } from './deadlocks';

/** One broken addon takes the operator from every cluster, so it counts even outside the scope. */
export const operatorCrasher: PlatformCheck = {
  codes: ['addon-spec-invalid'],
  run(model, { commands }) {
    const inScope = new Set(model.clusters.map(({ key }) => key));
    return model.snapshot
      .all(KINDS.ClusterAddon)
      .filter((object) => !inScope.has(clusterKeyOfAddon(object)) && !isDeleting(object))
      .map(readAddon)
      .filter(crashesOperator)
      .map((addon) => {
        const key = clusterKeyOfAddon(addon.object);
        return {
          ...describeInvalidSpec(addon),
          help: `The addon belongs to cluster ${key}. Set its spec.clusterStack to the release that its machines run.`,
          inspect: commands.cso(['doctor', splitKey(key).name], namespaceOf(addon.object)),
          stops: model.clusters.filter(isChanging),
        };
      });
  },
};
