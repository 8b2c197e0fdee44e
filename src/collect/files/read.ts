import { resolve } from 'node:path';
import type { Skipped } from '../../contract/common';
import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Reading, SourceId } from '../../inventory/readings';
import { Snapshot, type Contents } from '../../inventory/snapshot';
import { present, unique } from '../../util/collections';
import { latest } from '../../util/time';
import type { OpenedBundle } from '../bundle/format';
import { bySource } from '../sources';
import { refusedChangesIn } from '../sources/refused-changes';
import { coverageOf } from './coverage';
import { futureTimestampNote } from './future';
import { mergeInputs, readInput, type Input, type InputOptions } from './input';
import { newestTimestamp, withoutOlderCopies } from './newest';

export interface ReadOptions extends InputOptions {
  /** `--at` */
  at?: number;
}

function clockOf(
  at: number | undefined,
  bundles: OpenedBundle[],
  objects: KubeObject[],
): Pick<Contents, 'now' | 'clock'> {
  if (at !== undefined) return { now: at, clock: 'flag' };
  const [newest] = [...bundles].sort((a, b) => b.capturedAt - a.capturedAt);
  if (newest) return { now: newest.capturedAt, clock: newest.clock };
  return { now: latest(objects.map(newestTimestamp)) ?? Date.now(), clock: 'newest-timestamp' };
}

function groupsOfCrds(objects: KubeObject[]): string[] | undefined {
  const crds = objects.filter(({ kind }) => kind === KINDS.CustomResourceDefinition.kind);
  return crds.length ? unique(present(crds.map((crd) => text(crd, 'spec.group')))) : undefined;
}

/** Undefined means "not read", which differs from an empty list. */
function joined<T>(lists: (T[] | undefined)[]): T[] | undefined {
  return lists.some(Boolean) ? present(lists).flat() : undefined;
}

/** A subfolder or a file that one path skipped may be named by another. */
export function withoutNamed(skipped: Skipped[], paths: string[]): Skipped[] {
  const named = new Set(paths.map((path) => resolve(path)));
  return skipped.filter(({ place }) => !named.has(resolve(place)));
}

/** A snapshot from files, folders, stdin and bundles. A bundle on its own also gives the namespace that it covers. */
export async function readFiles(
  paths: string[],
  options: ReadOptions = {},
): Promise<{ snapshot: Snapshot; namespace?: string }> {
  const inputs: Input[] = [];
  for (const path of unique(paths)) inputs.push(await readInput(path, options));
  const { objects: plain, bundles, skipped } = mergeInputs(inputs);
  const objects = withoutOlderCopies([...bundles.flatMap((bundle) => bundle.objects), ...plain]);
  const { now, clock } = clockOf(options.at, bundles, objects);
  const onlyBundle = bundles.length === 1 && !plain.length ? bundles[0] : undefined;
  const snapshot = new Snapshot({
    objects,
    coverage: coverageOf(plain, bundles),
    source: onlyBundle?.fromCluster ? 'bundle' : 'files',
    now,
    clock,
    serverVersion: bundles[0]?.serverVersion,
    groups: bundles[0]?.groups ?? groupsOfCrds(plain),
    ...bySource(({ id }) => joined<Reading[SourceId]>(bundles.map((bundle) => bundle[id]))),
    skipped: [...withoutNamed(skipped, paths), ...bundles.flatMap((bundle) => bundle.skipped)],
    notes: unique(present([...bundles.flatMap((bundle) => bundle.notes), futureTimestampNote(objects, now)])),
  });
  // Plain files may hold the templates, which a bundle leaves out.
  if (
    plain.some(({ kind }) => kind === KINDS.OpenStackClusterTemplate.kind) &&
    plain.some(({ kind }) => kind === KINDS.OpenStackCluster.kind)
  ) {
    snapshot.contents.refusedChanges ??= await refusedChangesIn(snapshot);
  }
  return { snapshot, namespace: onlyBundle?.namespace };
}
