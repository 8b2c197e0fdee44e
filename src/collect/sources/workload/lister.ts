import { kindKey } from '../../../inventory/kinds';
import type { KubeObject } from '../../../inventory/object';
import { Snapshot, type Coverage } from '../../../inventory/snapshot';
import type { Api, Listing } from '../../../kube/api/api';
import type { Cluster } from '../../../model/cluster/cluster';
import { drainRulesOf } from '../../../model/workload/drain-rules';
import { ROUNDS, type Selection } from './needed';
import { trimmer } from './trim';

/** Lists a workload cluster's kinds, and keeps of each page only what a finding can be about. */
export class WorkloadLister {
  readonly objects: KubeObject[] = [];
  readonly coverage: Coverage[] = [];

  constructor(
    private readonly api: Api,
    private readonly cluster: Cluster,
  ) {}

  async list({ kind, keep }: Selection): Promise<Listing> {
    const listing = await this.api.list({ kind, metadataOnly: kind.workload?.metadataOnly, keep, trim: trimmer(kind) });
    const { objects, outcome, message } = listing;
    for (const object of objects) this.objects.push(object);
    this.coverage.push({ kind: kindKey(kind), cluster: this.cluster.key, outcome, message });
    return listing;
  }

  /** Everything but the Nodes. */
  async listRest(management: Snapshot): Promise<void> {
    const rules = drainRulesOf(this.cluster, management);
    for (const round of ROUNDS) {
      const soFar = new Snapshot({ ...management.contents, objects: this.objects, coverage: this.coverage });
      await Promise.all(round(soFar, rules).map((selection) => this.list(selection)));
    }
  }
}
