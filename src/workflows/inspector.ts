import { readLogs } from '../collect/logs/read';
import { collect, type Purpose } from '../collect/management/collect';
import { readWorkloads, type WorkloadAccess } from '../collect/workload/read';
import type { Finding } from '../diagnosis/causes';
import { diagnose, type Diagnosis, type Settings } from '../diagnosis/diagnose';
import { workloadGap, type Verdict } from '../diagnosis/state';
import type { LogTail } from '../inventory/logs';
import { Snapshot, type Contents, type Scope } from '../inventory/snapshot';
import type { WorkloadContents } from '../inventory/workload';
import type { Api, Reader } from '../kube/api/api';
import { describeConnection } from '../kube/connection/connection';
import type { Cluster } from '../model/cluster/cluster';
import { buildModel, objectsOf, type Model } from '../model/model';
import type { ProviderId } from '../model/platform/providers';
import { present, unique } from '../util/collections';
import { MINUTE, SECOND } from '../util/time';

export interface Inspection extends Settings {
  /** Set if the workload clusters are to be read too. */
  workload?: WorkloadAccess;
  /** Whether the providers' logs may be read where the objects do not name a cause. */
  logs: boolean;
}

export interface ReadRequest {
  scope: Scope;
  purpose: Purpose;
  /** The watches to answer from. Without them, everything is read again. */
  reader?: Reader;
}

/** Workload clusters and logs are not watched, so a wait reuses what it has read of them for this long. */
const REUSE = { workload: 30 * SECOND, logs: MINUTE };

interface Kept<T> {
  value: T;
  at: number;
}

const extended = ({ snapshot, scope }: Model, more: Partial<Contents>): Model =>
  buildModel(new Snapshot({ ...snapshot.contents, ...more }), scope);

const versionsOfObjects = (cluster: Cluster) =>
  objectsOf(cluster)
    .map(({ metadata }) => metadata.resourceVersion)
    .join();

/** Whether the inside of a cluster has to be looked at again although nothing changes outside. */
function isInsideInDoubt({ cluster, findings }: Verdict): boolean {
  const isAboutInside = ({ evidence, severity, preventsCompletion }: Finding) =>
    (severity !== 'warning' || preventsCompletion === true) && evidence.some(({ inWorkload }) => inWorkload);
  return workloadGap(cluster) !== undefined || findings.some(isAboutInside);
}

/** Reads a management cluster, and what else the inspection allows, and diagnoses it. */
export class Inspector {
  private readonly workloads = new Map<string, Kept<WorkloadContents> & { outside: string }>();
  private readonly inDoubt = new Set<string>();
  private logs?: Kept<LogTail[]> & { subject: string };

  constructor(
    readonly api: Api,
    readonly inspection: Inspection,
  ) {}

  async diagnose({ scope, purpose, reader }: ReadRequest): Promise<Diagnosis> {
    const { workload, logs } = this.inspection;
    const mayReuse = reader !== undefined;
    const server = describeConnection(this.api.client.transport.connection);
    const snapshot = await collect(reader ?? this.api, server, {
      scope,
      purpose,
      withWorkload: workload !== undefined,
    });
    let model = buildModel(snapshot, scope);
    if (workload) model = extended(model, { workloads: await this.readInside(model, workload, mayReuse) });
    const diagnosis = diagnose(model, this.inspection);
    for (const verdict of workload ? diagnosis.verdicts : []) {
      if (isInsideInDoubt(verdict)) this.inDoubt.add(verdict.cluster.key);
      else this.inDoubt.delete(verdict.cluster.key);
    }
    const wanted = unique(present(diagnosis.findings.map(({ needsLog }) => needsLog)));
    if (!logs || !wanted.length) return diagnosis;
    return diagnose(extended(model, { logs: await this.readLogs(model, wanted, mayReuse) }), this.inspection);
  }

  private async readInside(model: Model, access: WorkloadAccess, mayReuse: boolean): Promise<WorkloadContents[]> {
    const isCurrent = (cluster: Cluster) => {
      const kept = mayReuse ? this.workloads.get(cluster.key) : undefined;
      if (!kept) return false;
      const isQuiet = kept.outside === versionsOfObjects(cluster) && !this.inDoubt.has(cluster.key);
      return isQuiet || performance.now() - kept.at < REUSE.workload;
    };
    const due = new Map(
      model.clusters.filter((cluster) => !isCurrent(cluster)).map((cluster) => [cluster.key, cluster]),
    );
    for (const value of await readWorkloads(this.api, [...due.values()], access, model.snapshot)) {
      const cluster = due.get(value.cluster);
      if (cluster) {
        this.workloads.set(cluster.key, { value, at: performance.now(), outside: versionsOfObjects(cluster) });
      }
    }
    return present(model.clusters.map(({ key }) => this.workloads.get(key)?.value));
  }

  private async readLogs(model: Model, wanted: ProviderId[], mayReuse: boolean): Promise<LogTail[]> {
    const subject = wanted.toSorted().join();
    const kept = mayReuse && this.logs?.subject === subject ? this.logs : undefined;
    if (kept && performance.now() - kept.at < REUSE.logs) return kept.value;
    const value = await readLogs(this.api, model, wanted);
    this.logs = { value, subject, at: performance.now() };
    return value;
  }
}
