import type { Evidence, Severity } from '../../contract/common';
import type { KubeObject } from '../../inventory/object';
import type { Reading, SourceId } from '../../inventory/readings';
import type { Api } from '../../kube/api/api';
import type { Cluster } from '../../model/cluster/cluster';
import type { Model } from '../../model/model';
import type { ProviderId } from '../../model/platform/providers';
import type { Proposal } from '../../model/upgrade/proposal';

/** Which sources the user allows, and with which login. A source without an entry is not read. */
export interface Access {
  /** Without a kubeconfig or context of the user's own, a workload cluster is reached by its Secret. */
  workloads?: { kubeconfig?: string; context?: string };
  /** `releases` is the value of `--releases`. Without it, the operator's own settings are read. */
  charts?: { releases?: string };
  /** `osCloud` is the value of `--os-cloud`. Without it, each cluster's own credential is read. */
  clouds?: { osCloud?: string };
  fieldManagers?: true;
  refusedChanges?: true;
  logs?: 'where-needed' | 'all';
}

/** What a source may know of a finding. */
export interface Lead {
  code: string;
  severity: Severity;
  cluster?: Cluster;
  evidence: Evidence[];
  needsLog?: ProviderId;
}

/** Something to read. A wait reads it again only when it has become old. */
export interface Wanted<T> {
  /** For a reading about one cluster, its `namespace/name`. */
  key: string;
  /** While this stays the same and no finding casts doubt on the cluster, the reading does not become old. */
  version?: string;
  read(): Promise<T[]>;
}

/** A source for the length of one command. It keeps its logins, and limits its requests. */
export interface SourceReader<T> {
  /** How long a wait reuses a reading, in ms. */
  reuseFor: number;
  /** The model holds the readings of the earlier sources. `findings` diagnoses it, which takes time in a fleet. */
  wanted(model: Model, findings: () => Lead[]): Wanted<T>[];
  /** Reads what the preflight of these upgrades needs. Each reading names its hop in `target`. */
  foresee?(proposals: Proposal[], model: Model): Promise<T[]>;
}

export interface BundleContext {
  model: Model;
  /** The management cluster's objects that the bundle holds. */
  members: KubeObject[];
  findings: Pick<Lead, 'evidence'>[];
}

/** A source of evidence other than the management cluster's objects. */
export interface Source<Id extends SourceId> {
  id: Id;
  /** Called only if `access` allows the source. Load heavy code here, because every command imports this object. */
  open(management: Api, access: Access): Promise<SourceReader<Reading[Id]>>;
  /** What is safe to attach to a bug report, and gives the same findings. */
  toBundle(readings: Reading[Id][], context: BundleContext): object[];
  /** No field of `raw` is trusted to have its type. */
  fromBundle(raw: unknown): Reading[Id] | undefined;
}
