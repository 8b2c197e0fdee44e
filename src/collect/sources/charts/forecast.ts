// Tries the hops of an upgrade on a workload cluster, one after the other and without changing it.
import type { AddonObject, Failure, Forecast } from '../../../inventory/charts';
import { text } from '../../../inventory/fields';
import { groupOf } from '../../../inventory/kinds';
import { among, storedKey, wantedObjects } from '../../../model/charts/objects';
import { present } from '../../../util/collections';
import type { DryRuns } from './dry-run';
import type { Manifest } from './manifests';
import { planOf } from './plan';
import { transitionTo, type Predecessor } from './predecessor';
import type { Renderer } from './render';
import { tryApply, type Trial } from './trial';

const definedKind = ({ content }: Manifest) => `${text(content, 'spec.group')} ${text(content, 'spec.names.kind')}`;

export class Forecaster {
  /** The objects as the earlier hops leave them. A deleted one is there as undefined. */
  private readonly expected = new Map<string, unknown>();
  /** The cluster answers for its present objects and CRDs, which says little about those that are replaced first. */
  private readonly recreated = new Set<string>();
  private readonly redefinedKinds = new Set<string>();

  constructor(private readonly cluster: DryRuns) {}

  async hop(renderer: Renderer, old: Predecessor): Promise<Forecast> {
    const stages = await renderer.stages(renderer.release.atUpgrade);
    const wanted = wantedObjects(stages);
    const { deleted, skipped, traps, failures } = await transitionTo(renderer.release, stages, old);
    const trials = await Promise.all(
      wanted.map(async (manifest) => tryApply(manifest, await this.before(manifest), this.cluster, renderer)),
    );
    const removed = await this.existing(deleted);
    const isThere = among(await this.existing(traps.map(({ object }) => object)));
    const sprung = traps.filter(({ reason, object }) => reason !== 'left-behind' || isThere(object));

    for (const { action, objects } of stages) {
      if (action === 'delete') for (const object of objects) this.recreated.add(storedKey(object));
    }
    const isChanged = among(trials.filter(({ before, differences }) => !before || differences.length).map(objectOf));
    for (const manifest of wanted.filter(isChanged)) {
      if (manifest.kind === 'CustomResourceDefinition') this.redefinedKinds.add(definedKind(manifest));
    }
    const refusals = [
      ...trials.flatMap((trial) => this.refusalOf(trial)),
      ...present(await Promise.all(removed.map((object) => this.refusalToDelete(object)))),
    ];
    for (const { object, before, after } of trials) this.expected.set(storedKey(object), after ?? before);
    for (const object of removed) {
      this.expected.set(storedKey(object), undefined);
      this.recreated.add(storedKey(object));
    }
    const identified = sprung.map(async (trap) => ({ ...trap, object: await this.cluster.identify(trap.object) }));
    return {
      failures: [...refusals, ...failures, ...(await Promise.all(identified))],
      plan: planOf(trials, removed, skipped),
    };
  }

  private before(object: AddonObject): Promise<unknown> {
    const key = storedKey(object);
    return this.expected.has(key) ? Promise.resolve(this.expected.get(key)) : this.cluster.stored(object);
  }

  private async existing(objects: AddonObject[]): Promise<AddonObject[]> {
    const found = objects.map(async (object) =>
      (await this.before(object)) ? this.cluster.identify(object) : undefined,
    );
    return present(await Promise.all(found));
  }

  private refusalOf({ object, refusal }: Trial): Failure[] {
    if (!refusal || this.redefinedKinds.has(`${groupOf(object.apiVersion)} ${object.kind}`)) return [];
    if (refusal.kind === 'immutable' && this.recreated.has(storedKey(object))) return [];
    return [{ reason: 'object-refused', object, message: refusal.message, isImmutable: refusal.kind === 'immutable' }];
  }

  private async refusalToDelete(object: AddonObject): Promise<Failure | undefined> {
    const refusal = await this.cluster.refusalToDelete(object);
    return refusal && refusal.kind !== 'not-served'
      ? { reason: 'deletion-refused', object, message: refusal.message }
      : undefined;
  }
}

const objectOf = ({ object }: Trial) => object;
