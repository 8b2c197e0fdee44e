import { at, isRecord, text } from '../../inventory/fields';
import { GROUP } from '../../inventory/kind';
import { KINDS } from '../../inventory/kinds';
import { keyOf, refOf, type KubeObject } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { apiVersionsLost, changeOf, targetTitle } from '../../model/platform/provider-upgrade';
import { groupBy, unique } from '../../util/collections';
import { listOf } from '../../util/words';
import type { ProviderUpgradeCheck } from '../check';
import { defineFinding } from '../finding';

const reasons = {
  reference: 'The class refers to a template in that version.',
  'patch-selector':
    'Only patches select that version. Cluster API skips such a patch without an error, and the machines roll without it.',
};

/** Every place that names a kind in an API version: the references to templates, and the selectors of patches. */
function typesNamed(value: unknown, path: string): { path: string; kind: string; apiVersion: string }[] {
  if (Array.isArray(value)) {
    return value.flatMap((item, index) =>
      typesNamed(item, `${path}[${text(item, 'name') ?? text(item, 'class') ?? index}]`),
    );
  }
  if (!isRecord(value)) return [];
  const [kind, apiVersion] = [text(value, 'kind'), text(value, 'apiVersion')];
  if (kind && apiVersion) return [{ path, kind, apiVersion }];
  // The values of patches and variables are free-form.
  const inner = Object.entries(value).filter(([key]) => key !== 'jsonPatches' && key !== 'variables');
  return inner.flatMap(([key, item]) => typesNamed(item, `${path}.${key}`));
}

function usesOf(clusterClass: KubeObject, versions: string[]) {
  return typesNamed(at(clusterClass, 'spec'), 'spec').filter(
    ({ kind, apiVersion }) =>
      kind.startsWith('OpenStack') && versions.some((each) => apiVersion === `${GROUP.capo}/${each}`),
  );
}

// No known Cluster API stops serving a version that a class could use.
const check: ProviderUpgradeCheck<keyof typeof reasons> = {
  applies: ({ changes }) =>
    changes.some((change) => change.id === 'capo' && apiVersionsLost(change, 'stopsServing').length > 0),
  requires: () => [KINDS.ClusterClass],
  optional: () => [KINDS.Cluster],
  run(upgrade, { model }) {
    const capo = changeOf('capo', upgrade);
    if (!capo) return [];
    const lost = apiVersionsLost(capo, 'stopsServing');
    const users = groupBy(model.clusters, ({ clusterClass }) => clusterClass);
    const affected = model.snapshot
      .all(KINDS.ClusterClass)
      .map((object) => ({ object, uses: usesOf(object, lost), clusters: users.get(object) ?? [] }))
      .filter(({ uses }) => uses.length > 0);
    // Every tenant has a copy of the same classes, so there is one finding for those in use, and one for the rest.
    return [...groupBy(affected, ({ clusters }) => clusters.length > 0)].map(([isInUse, classes]) => {
      const uses = classes.flatMap(({ object, uses: own }) => own.map((use) => ({ object, ...use })));
      const versions = listOf(unique(uses.map(({ apiVersion }) => apiVersion.replace(/.*\//, ''))));
      const clusters = classes.flatMap((each) => each.clusters.map(({ key }) => key));
      return {
        severity: isInUse ? 'error' : 'warning',
        reason: uses.every(({ path }) => path.endsWith('.selector')) ? 'patch-selector' : 'reference',
        object: refOf(classes[0].object),
        summary: `${targetTitle(capo)} does not serve ${versions}, which is used by ClusterClass ${listOf(classes.map(({ object }) => keyOf(object)))}`,
        help: isInUse
          ? `Upgrade ${listOf(clusters)} to a release of the stack that uses v1beta1 first.`
          : 'No cluster is on such a class. Remove its version from the ClusterStack, so that none moves to it.',
        evidence: uses.map(({ object, path, apiVersion }) => fact(object, path, apiVersion)),
      };
    });
  },
};

export const classApiDropped = defineFinding({
  code: 'class-api-dropped',
  title: 'A class uses an API version that the new provider does not serve',
  cause:
    'A ClusterClass names the API version of each template that it refers to, and of each that a patch selects. CAPO stops serving v1alpha5 in 0.10, v1alpha6 in 0.11 and v1alpha7 in 0.12. It is an error for a class that a cluster uses, and otherwise a warning.',
  help: 'Move the clusters to a release of their stack that uses v1beta1, and only then upgrade CAPO.',
  reasons,
  checks: { providers: check },
});
