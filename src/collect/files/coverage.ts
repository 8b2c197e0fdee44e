// What a set of files and bundles is known to hold completely.
import { isPlatformKind } from '../../inventory/how-to-save';
import { ALL_KINDS, kindKey, KINDS } from '../../inventory/kinds';
import { keyOf, kindOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Coverage } from '../../inventory/snapshot';
import { groupBy, present, unique } from '../../util/collections';
import type { OpenedBundle } from '../bundle/format';

interface Sources {
  bundles: OpenedBundle[];
  kindsInFiles: Set<string>;
  bundledClusters: Set<string>;
}

const PLATFORM_KINDS = new Set(ALL_KINDS.filter(isPlatformKind).map(kindKey));
/** A bundle of one cluster still holds all objects of these kinds in its namespace. */
const SHARED_KINDS = new Set(ALL_KINDS.filter(({ management }) => management?.read === 'class').map(kindKey));

const kindKeyOf = (object: KubeObject) => kindKey(kindOf(object));
const isCluster = (object: KubeObject) => kindOf(object) === KINDS.Cluster;

/** A question about all namespaces, as with -A, is about those in the input. So a bundle's own namespace answers it. */
function claimsOf({ coverage, namespace }: OpenedBundle): Coverage[] {
  const own = coverage.filter((entry) => namespace !== undefined && entry.namespace === namespace);
  return [...coverage, ...own.map((entry) => ({ ...entry, namespace: undefined }))];
}

/** What a bundle says about a namespace: nothing, if that is outside its scope. */
function claimsAbout(namespace: string, bundle: OpenedBundle): Coverage[] {
  const own = bundle.coverage.filter((entry) => entry.namespace === namespace);
  if (bundle.namespace !== undefined && bundle.namespace !== namespace) return own;
  const ownKinds = new Set(own.map(({ kind }) => kind));
  return [...own, ...bundle.coverage.filter((entry) => !entry.namespace && !ownKinds.has(entry.kind))];
}

/** The coverage of one namespace. `plain` are its objects from files that are not bundles. */
function coverageIn(namespace: string, kinds: string[], plain: KubeObject[], sources: Sources): Coverage[] {
  const { bundles, kindsInFiles, bundledClusters } = sources;
  const claims = groupBy(
    bundles.flatMap((bundle) => claimsAbout(namespace, bundle)),
    ({ kind }) => kind,
  );
  const kindsHere = new Set(plain.map(kindKeyOf));
  const hasUnbundledCluster = plain.some((object) => isCluster(object) && !bundledClusters.has(keyOf(object)));
  return kinds.flatMap((kind): Coverage[] => {
    if (kindsHere.has(kind)) return [{ kind, namespace, outcome: 'listed' }];
    const fromFiles: Coverage = { kind, namespace, outcome: kindsInFiles.has(kind) ? 'listed' : 'not-in-files' };
    const fromBundles = claims.get(kind)?.map((entry) => ({ ...entry, namespace }));
    if (!fromBundles) return [fromFiles];
    return hasUnbundledCluster && !SHARED_KINDS.has(kind) ? [...fromBundles, fromFiles] : fromBundles;
  });
}

/**
 * Plain files that hold one object of a kind are assumed to hold them all. A bundle knows what was listed, but
 * only for its own namespace and clusters, so beside other input each namespace gets its own answer.
 */
export function coverageOf(plain: KubeObject[], bundles: OpenedBundle[]): Coverage[] {
  const kindsInFiles = new Set(plain.map(kindKeyOf));
  const listed = [...kindsInFiles].map((kind): Coverage => ({ kind, outcome: 'listed' }));
  const claimed = bundles.flatMap(claimsOf);
  if (!bundles.length) return listed;
  if (bundles.length === 1 && !plain.length) return claimed;

  const bundled = bundles.flatMap(({ objects }) => objects);
  const sources = { bundles, kindsInFiles, bundledClusters: new Set(bundled.filter(isCluster).map(keyOf)) };
  const kinds = unique(claimed.map(({ kind }) => kind)).filter((kind) => !PLATFORM_KINDS.has(kind));
  const plainByNamespace = groupBy(plain, namespaceOf);
  const namespaces = unique(present([...plain, ...bundled].map(namespaceOf)));
  const isGeneral = ({ kind, namespace }: Coverage) => !namespace || PLATFORM_KINDS.has(kind);
  return [
    ...listed,
    ...claimed.filter((entry) => isGeneral(entry) && !kindsInFiles.has(entry.kind)),
    ...namespaces.flatMap((namespace) => coverageIn(namespace, kinds, plainByNamespace.get(namespace) ?? [], sources)),
  ];
}
