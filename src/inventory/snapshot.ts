import type { Clock, GapReason, Skipped } from '../contract/common';
import { compareText, groupBy } from '../util/collections';
import { groupOf, kindKey, type Kind } from './kind';
import { keyOf, nameOf, type KubeObject } from './object';
import type { Readings } from './readings';
import { parseSelector, selects } from './selector';

export const GAP_REASONS = ['forbidden', 'not-installed', 'not-in-files', 'not-requested', 'failed'] as const;

/** What came of reading a kind: in one namespace, or without `namespace` everywhere. */
export interface Coverage {
  kind: string;
  namespace?: string;
  /** The label selector of the list. It says nothing about the objects that this leaves out. */
  selector?: string;
  /** `namespace/name` of the workload cluster that was read. Absent for the management cluster. */
  cluster?: string;
  outcome: 'listed' | GapReason;
  message?: string;
}

/** A kind of which the snapshot may lack objects. */
export interface Gap {
  kind: Kind;
  reason: GapReason;
  message?: string;
  cluster?: string;
}

/** Which clusters a command is about. Without a namespace: all. */
export interface Scope {
  namespace?: string;
  name?: string;
  selector?: string;
  /** Narrows the diagnosis to these clusters, as `namespace/name`, without narrowing what is read. */
  keys?: string[];
}

export const isFleet = ({ name }: Scope): boolean => name === undefined;

export interface Contents extends Readings {
  objects: KubeObject[];
  coverage: Coverage[];
  source: 'live' | 'files' | 'bundle';
  now: number;
  clock: Clock;
  serverVersion?: string;
  /** The API groups that are installed, if the source knows them all. */
  groups?: string[];
  skipped?: Skipped[];
  /** Sentences about the input itself, such as a clock that is wrong. */
  notes?: string[];
}

const place = (kind: string, namespace = '') => `${kind}@${namespace}`;

const byKey = (a: KubeObject, b: KubeObject) =>
  a.metadata.namespace === b.metadata.namespace ? compareText(nameOf(a), nameOf(b)) : compareText(keyOf(a), keyOf(b));

function indexByKind(objects: KubeObject[]): Map<string, KubeObject[]> {
  const byKind = groupBy(objects, ({ kind, apiVersion }) => kindKey({ kind, group: groupOf(apiVersion) }));
  // The order of the input must not show in the result.
  for (const ofKind of byKind.values()) ofKind.sort(byKey);
  return byKind;
}

/** The objects that were read in one cluster, and what is known about those that were not. */
export class Snapshot {
  private readonly byKind: Map<string, KubeObject[]>;
  private readonly byName = new Map<string, Map<string, KubeObject>>();
  private readonly gaps = new Map<Kind, Map<string | undefined, Gap | undefined>>();
  private readonly coverage: Map<string, Coverage[]>;

  /** `indexed` has the same objects and coverage. */
  constructor(
    readonly contents: Contents,
    indexed?: Snapshot,
  ) {
    this.byKind = indexed?.byKind ?? indexByKind(contents.objects);
    this.coverage = indexed?.coverage ?? groupBy(contents.coverage, ({ kind, namespace }) => place(kind, namespace));
  }

  /** The same objects, with other readings of the sources. */
  with(readings: Readings): Snapshot {
    return new Snapshot({ ...this.contents, ...readings }, this);
  }

  all(kind: Kind): KubeObject[] {
    return this.byKind.get(kindKey(kind)) ?? [];
  }

  get(kind: Kind, namespace: string | undefined, name: string | undefined): KubeObject | undefined {
    let index = this.byName.get(kindKey(kind));
    if (!index) this.byName.set(kindKey(kind), (index = new Map(this.all(kind).map((item) => [keyOf(item), item]))));
    return index.get(`${namespace ?? ''}/${name ?? ''}`);
  }

  /**
   * Why an object of this kind may exist there although the snapshot lacks it; undefined if the kind was fully listed.
   * Without `labels`, this is about the objects that the kind's read rule asks for. With them, a list counts only if
   * its selector would have returned an object with these labels.
   */
  gap(kind: Kind, namespace?: string, labels?: Record<string, string>): Gap | undefined {
    if (labels) return this.findGap(kind, namespace, labels);
    // Every check asks this for every cluster.
    let known = this.gaps.get(kind);
    if (!known) this.gaps.set(kind, (known = new Map<string | undefined, Gap | undefined>()));
    if (!known.has(namespace)) known.set(namespace, this.findGap(kind, namespace));
    return known.get(namespace);
  }

  private findGap(kind: Kind, namespace?: string, labels?: Record<string, string>): Gap | undefined {
    const listsIn = (where?: string) =>
      (this.coverage.get(place(kindKey(kind), where)) ?? []).filter(
        ({ selector }) => !labels || selects(parseSelector(selector), labels),
      );
    const own = listsIn(namespace);
    const lists = own.length ? own : listsIn();
    if (!lists.length) return { kind, reason: this.contents.source === 'live' ? 'not-requested' : 'not-in-files' };
    for (const { outcome, message, cluster } of lists) {
      if (outcome !== 'listed') return { kind, reason: outcome, message, cluster };
    }
    return undefined;
  }

  knows(kind: Kind, namespace?: string, labels?: Record<string, string>): boolean {
    return !this.gap(kind, namespace, labels);
  }
}
