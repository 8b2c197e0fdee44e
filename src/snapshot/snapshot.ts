import { compareText, groupBy } from '../common/collections';
import { groupOf, kindKey, type Kind } from './kinds';
import { keyOf, type KubeObject } from './object';

export const GAP_REASONS = ['forbidden', 'not-installed', 'not-in-files', 'failed'] as const;
export type GapReason = (typeof GAP_REASONS)[number];

/** What came of reading a kind: in one namespace, or without `namespace` everywhere. */
export interface Coverage {
  kind: string;
  namespace?: string;
  outcome: 'listed' | GapReason;
  message?: string;
}

export interface Gap {
  kind: Kind;
  reason: GapReason;
  message?: string;
}

/** Which clusters a command is about. Without a namespace: all. */
export interface Scope {
  namespace?: string;
  name?: string;
  selector?: string;
}

export interface Contents {
  objects: KubeObject[];
  coverage: Coverage[];
  source: 'live' | 'files' | 'bundle';
  now: number;
  clock: 'now' | 'flag' | 'bundle' | 'newest-timestamp';
  serverVersion?: string;
  /** The API groups that are installed, if the source knows them all. */
  groups?: string[];
}

const place = (kind: string, namespace = '') => `${kind}@${namespace}`;

/** The objects that were read, and what is known about those that were not. */
export class Snapshot {
  private readonly byKind: Map<string, KubeObject[]>;
  private readonly byName = new Map<string, Map<string, KubeObject>>();
  private readonly outcomes = new Map<string, Coverage>();

  constructor(readonly contents: Contents) {
    this.byKind = groupBy(contents.objects, ({ kind, apiVersion }) => kindKey({ kind, group: groupOf(apiVersion) }));
    // The order of the input must not show in the result.
    for (const objects of this.byKind.values()) objects.sort((a, b) => compareText(keyOf(a), keyOf(b)));
    for (const entry of contents.coverage) {
      const key = place(entry.kind, entry.namespace);
      if (entry.outcome !== 'listed' || !this.outcomes.has(key)) this.outcomes.set(key, entry);
    }
  }

  all(kind: Kind): KubeObject[] {
    return this.byKind.get(kindKey(kind)) ?? [];
  }

  get(kind: Kind, namespace: string | undefined, name: string | undefined): KubeObject | undefined {
    let index = this.byName.get(kindKey(kind));
    if (!index) this.byName.set(kindKey(kind), (index = new Map(this.all(kind).map((item) => [keyOf(item), item]))));
    return index.get(`${namespace ?? ''}/${name ?? ''}`);
  }

  /** Why an object of this kind may exist there although the snapshot lacks it; undefined if absent means absent. */
  gap(kind: Kind, namespace?: string): Gap | undefined {
    const key = kindKey(kind);
    const entry = this.outcomes.get(place(key, namespace)) ?? this.outcomes.get(place(key));
    if (entry?.outcome === 'listed') return undefined;
    if (entry) return { kind, reason: entry.outcome, message: entry.message };
    return { kind, reason: this.contents.source === 'live' ? 'failed' : 'not-in-files' };
  }

  knows(kind: Kind, namespace?: string): boolean {
    return !this.gap(kind, namespace);
  }
}
