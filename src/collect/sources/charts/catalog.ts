import type { Api } from '../../../kube/api/api';
import type { StackName } from '../../../model/stack/stack-name';
import { SECOND } from '../../../util/time';
import { loadAddonRelease, type AddonRelease } from './addon-release';
import { namedSource } from './releases';
import { operatorSource } from './releases/operator-settings';
import type { ReleaseSource } from './releases/source';

/** A fleet asks a source that is down only once, and a wait asks it again. */
const FAILURE_LASTS = 30 * SECOND;

function remembered<T>(): (key: string, load: () => Promise<T>) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key, load) => {
    const kept = known.get(key);
    if (kept) return kept;
    const loading = load();
    known.set(key, loading);
    loading.catch(() => setTimeout(() => known.delete(key), FAILURE_LASTS).unref());
    return loading;
  };
}

export type Catalog = (release: StackName) => Promise<AddonRelease>;

/** Gets each release once. `releases` is the value of `--releases`; without it the operator's source is used. */
export function openCatalog(management: Api, releases: string | undefined): Catalog {
  const named = releases === undefined ? undefined : namedSource(releases);
  const [sources, loaded] = [remembered<ReleaseSource>(), remembered<AddonRelease>()];
  const source = async () => named ?? sources('operator', () => operatorSource(management));
  return (id) => loaded(id.className, async () => loadAddonRelease(await source(), id));
}
