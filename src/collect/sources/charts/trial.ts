import type { AddonObject } from '../../../inventory/charts';
import { differences, type Difference } from '../../../model/charts/differences';
import { storedKey } from '../../../model/charts/objects';
import type { DryRuns, Refusal } from './dry-run';
import type { Manifest } from './manifests';
import type { Renderer } from './render';

/** What applying one of a chart's objects would do. */
export interface Trial {
  object: AddonObject;
  /** Undefined if it does not exist. */
  before: unknown;
  /** Undefined if it is refused. */
  after: unknown;
  refusal?: Refusal;
  /** Without the values that differ in every rendering. */
  differences: Difference[];
  hasGeneratedValues?: boolean;
  hasGeneratedName?: boolean;
}

/** `before` is the object as stored, or as an earlier hop will leave it. */
export async function tryApply(
  manifest: Manifest,
  before: unknown,
  cluster: DryRuns,
  renderer: Renderer,
): Promise<Trial> {
  const { result: after, refusal } = await cluster.apply(manifest);
  const found = before && after ? differences(before, after) : [];
  const trial = { object: await cluster.identify(manifest), before, after, refusal, differences: found };
  if (before && !found.length) return trial;

  const twin = (await renderer.again(manifest.stage ?? '')).findLast(
    (other) => storedKey(other) === storedKey(manifest),
  );
  if (!twin) return { ...trial, hasGeneratedName: true };
  if (!before) {
    return { ...trial, hasGeneratedValues: JSON.stringify(twin.content) !== JSON.stringify(manifest.content) };
  }
  // The server's answers are compared, because it moves some values, such as a Secret's stringData.
  const second = (await cluster.apply(twin)).result ?? after;
  const generated = new Set(differences(after, second).map(({ field }) => field));
  const lasting = found.filter(({ field }) => !generated.has(field));
  return { ...trial, differences: lasting, hasGeneratedValues: generated.size > 0 };
}
