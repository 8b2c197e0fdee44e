import type { WorkloadContents } from '../../inventory/workload';
import type { Api } from '../../kube/api/api';
import type { Cluster } from '../../model/cluster/cluster';

/** How to reach workload clusters. Without a kubeconfig or context of the user's own, it is by their Secrets. */
export interface WorkloadAccess {
  kubeconfig?: string;
  context?: string;
}

export function readWorkloads(_api: Api, clusters: Cluster[], _access: WorkloadAccess): Promise<WorkloadContents[]> {
  const problem = { reason: 'failed', message: 'this build cannot read workload clusters' } as const;
  return Promise.resolve(clusters.map(({ key }) => ({ cluster: key, problem, objects: [], coverage: [] })));
}
