// The one way to cut a diagnosis down to a cluster, and to put such parts together again.
import { splitKey } from '../inventory/object';
import { groupBy, uniqueBy } from '../util/collections';
import type { Finding } from './causes';
import type { Diagnosis } from './diagnose';

type Cut = (key: string) => Diagnosis;

/** A fleet's diagnosis is cut once for each cluster, so it is indexed only once. */
const cutters = new WeakMap<Diagnosis, Cut>();

function cutterOf({ model, commands, verdicts, findings, ignored, unchecked }: Diagnosis): Cut {
  function index<T>(items: T[], keyOf: (item: T) => string | undefined) {
    const groups = groupBy(items, keyOf);
    return (key: string) => [...(groups.get(undefined) ?? []), ...(groups.get(key) ?? [])];
  }
  const ownerOf = ({ cluster, isOutage }: Finding) => (isOutage ? undefined : cluster?.key);
  const verdictsOf = index(verdicts, ({ cluster }) => cluster.key);
  const findingsOf = index(findings, ownerOf);
  const ignoredOf = index(ignored, ownerOf);
  const uncheckedOf = index(unchecked, ({ cluster }) => cluster);
  return (key) => ({
    model: { ...model, scope: splitKey(key), clusters: verdictsOf(key).map(({ cluster }) => cluster) },
    commands,
    verdicts: verdictsOf(key),
    findings: findingsOf(key),
    ignored: ignoredOf(key),
    unchecked: uncheckedOf(key),
  });
}

/** What concerns the cluster `namespace/name`, as if the user had named it. */
export function forCluster(whole: Diagnosis, key: string): Diagnosis {
  const cut = cutters.get(whole) ?? cutterOf(whole);
  cutters.set(whole, cut);
  return cut(key);
}

/** The parts as one diagnosis, with the model of `base`. What several parts hold stands once. */
export function merge(
  { model, commands }: Pick<Diagnosis, 'model' | 'commands'>,
  parts: Partial<Diagnosis>[],
): Diagnosis {
  return {
    model,
    commands,
    verdicts: parts.flatMap(({ verdicts = [] }) => verdicts),
    findings: uniqueBy(
      parts.flatMap(({ findings = [] }) => findings),
      ({ id }) => id,
    ),
    ignored: uniqueBy(
      parts.flatMap(({ ignored = [] }) => ignored),
      ({ id }) => id,
    ),
    unchecked: uniqueBy(
      parts.flatMap(({ unchecked = [] }) => unchecked),
      (entry) => JSON.stringify(entry),
    ),
  };
}
