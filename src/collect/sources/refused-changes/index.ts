// Renders the class of a cluster whose OpenStackCluster CAPO refuses to change. No other diagnosis needs the templates.
import { text, texts } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import type { KubeObject } from '../../../inventory/object';
import type { RefusedChange } from '../../../inventory/refused-change';
import { Snapshot } from '../../../inventory/snapshot';
import { refusedInfrastructure } from '../../../model/class/refused-field';
import type { Cluster } from '../../../model/cluster/cluster';
import { buildModel, type Model } from '../../../model/model';
import { MINUTE } from '../../../util/time';
import type { Source } from '../source';

const refusedIn = ({ clusters }: Model) => clusters.filter(refusedInfrastructure);

async function read(cluster: Cluster, model: Model, templates: KubeObject[]): Promise<RefusedChange[]> {
  const { findRefusedChange } = await import('../../../model/class/refused-change');
  const { contents } = model.snapshot;
  const snapshot = templates.length
    ? new Snapshot({ ...contents, objects: [...contents.objects, ...templates] })
    : model.snapshot;
  return findRefusedChange(cluster, snapshot, model.provider('capo')?.version);
}

/** For files, which hold the templates or do not. */
export async function refusedChangesIn(snapshot: Snapshot): Promise<RefusedChange[]> {
  const model = buildModel(snapshot, {});
  return (await Promise.all(refusedIn(model).map((cluster) => read(cluster, model, [])))).flat();
}

export const refusedChangeSource: Source<'refusedChanges'> = {
  id: 'refusedChanges',
  open: (management) =>
    Promise.resolve({
      reuseFor: MINUTE,
      wanted: (model) =>
        refusedIn(model).map((cluster) => ({
          key: cluster.key,
          async read() {
            const query = { kind: KINDS.OpenStackClusterTemplate, namespace: cluster.classNamespace };
            return read(cluster, model, (await management.list(query)).objects);
          },
        })),
    }),
  toBundle: (readings) => readings,
  fromBundle(raw) {
    const cluster = text(raw, 'cluster');
    return cluster ? { cluster, fields: texts(raw, 'fields') } : undefined;
  },
};
