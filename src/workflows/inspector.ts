import { readLogs } from '../collect/logs/read';
import { collect, type Purpose } from '../collect/management/collect';
import { readWorkloads, type WorkloadAccess } from '../collect/workload/read';
import { diagnose, type Diagnosis, type Settings } from '../diagnosis/diagnose';
import { Snapshot, type Contents, type Scope } from '../inventory/snapshot';
import type { Api, Reader } from '../kube/api/api';
import { describeConnection } from '../kube/connection/connection';
import { buildModel, type Model } from '../model/model';
import { present, unique } from '../util/collections';

export interface Inspection extends Settings {
  /** Set if the workload clusters are to be read too. */
  workload?: WorkloadAccess;
  /** Whether the providers' logs may be read where the objects do not name a cause. */
  logs: boolean;
}

export interface ReadRequest {
  scope: Scope;
  purpose: Purpose;
  /** The watches to answer from. Without them, everything is listed afresh. */
  reader?: Reader;
}

/** Reads a management cluster and diagnoses it. */
export class Inspector {
  constructor(
    readonly api: Api,
    readonly inspection: Inspection,
  ) {}

  async diagnose({ scope, purpose, reader = this.api }: ReadRequest): Promise<Diagnosis> {
    const { workload } = this.inspection;
    const server = describeConnection(this.api.client.transport.connection);
    const snapshot = await collect(reader, server, { scope, purpose, withWorkload: workload !== undefined });
    const model = buildModel(snapshot, scope);
    const inside = workload && extended(model, { workloads: await readWorkloads(this.api, model.clusters, workload) });
    return this.withLogs(diagnose(inside ?? model, this.inspection));
  }

  private async withLogs(diagnosis: Diagnosis): Promise<Diagnosis> {
    const { model, findings } = diagnosis;
    const wanted = unique(present(findings.map(({ needsLog }) => needsLog)));
    if (!this.inspection.logs || !wanted.length) return diagnosis;
    return diagnose(extended(model, { logs: await readLogs(this.api, model, wanted) }), this.inspection);
  }
}

const extended = ({ snapshot, scope }: Model, more: Partial<Contents>): Model =>
  buildModel(new Snapshot({ ...snapshot.contents, ...more }), scope);
