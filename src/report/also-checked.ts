import { comparisonOf } from '../model/charts/readings';
import { cloudOf } from '../model/cloud/readings';
import type { Model } from '../model/model';
import { insideOf } from '../model/workload/workload';
import { present } from '../util/collections';
import { listOf, plural } from '../util/words';

/** For one cluster: what --charts and --cloud have looked at. A healthy report would not show that otherwise. */
export function alsoChecked(model: Model): string | undefined {
  const [cluster, ...others] = model.clusters;
  if (!cluster || others.length) return undefined;
  const compared = comparisonOf(cluster, model);
  const cloud = cloudOf(cluster, model);
  const deep = present([
    compared && `${plural(compared.objects, 'addon object')} against the charts`,
    !cloud?.problem && Boolean(cloud?.credentials?.length) && 'the cloud credential',
  ]);
  const all = present([insideOf(cluster) && 'the inside of the workload cluster', ...deep]);
  return deep.length ? `Also checked: ${listOf(all)}.` : undefined;
}
