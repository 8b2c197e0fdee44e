import { kindKey, KINDS, type KindSpec } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { Snapshot, type Coverage } from '../../inventory/snapshot';
import type { Api, Listing } from '../../kube/api/api';
import type { Cluster } from '../../model/cluster/cluster';
import { drainRulesOf } from '../../model/workload/drain-rules';
import { isDeploymentNeeded, podFilter, servesWebhook } from './needed';
import { trimmer } from './trim';

/** Lists a workload cluster's kinds, and keeps of each page only what a finding can be about. */
export class WorkloadLister {
  readonly objects: KubeObject[] = [];
  readonly coverage: Coverage[] = [];

  constructor(
    private readonly api: Api,
    private readonly cluster: Cluster,
  ) {}

  async list(kind: KindSpec, keep?: (object: KubeObject) => boolean): Promise<Listing> {
    const listing = await this.api.list({ kind, metadataOnly: kind.workload?.metadataOnly, keep, trim: trimmer(kind) });
    const { objects, outcome, message } = listing;
    for (const object of objects) this.objects.push(object);
    this.coverage.push({ kind: kindKey(kind), cluster: this.cluster.key, outcome, message });
    return listing;
  }

  /** Everything but the Nodes. Each round decides what the next one keeps. */
  async listRest(management: Snapshot): Promise<void> {
    const soFar = () => new Snapshot({ ...management.contents, objects: this.objects, coverage: this.coverage });
    await Promise.all([
      this.list(KINDS.Namespace),
      this.list(KINDS.PodDisruptionBudget),
      this.list(KINDS.MutatingWebhookConfiguration),
      this.list(KINDS.ValidatingWebhookConfiguration),
      this.list(KINDS.DaemonSet),
      this.list(KINDS.StatefulSet),
      this.list(KINDS.Deployment, isDeploymentNeeded),
    ]);
    const isNeeded = servesWebhook(soFar());
    await Promise.all([this.list(KINDS.Service, isNeeded), this.list(KINDS.EndpointSlice, isNeeded)]);
    await this.list(KINDS.Pod, podFilter(soFar(), drainRulesOf(this.cluster, management)));
  }
}
