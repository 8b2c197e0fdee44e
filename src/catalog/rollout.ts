import type { Entry } from './entry';

export const ROLLOUT = {
  'cluster-paused': {
    title: 'The cluster, or a part of it, is paused',
    cause:
      'spec.paused is set on the Cluster or a MachineDeployment, or an object has the annotation cluster.x-k8s.io/paused, which counts with any value. With a change outstanding, the cluster is held. The status of a paused object is stale.',
    remedy:
      'Find out who paused it before you unpause. `clusterctl move` works under pause, and unpausing halfway lets two management clusters act on the same machines. The plugin never unpauses.',
  },
  'server-not-resumed': {
    title: 'CAPO has not picked up a server again after a pause',
    cause:
      'CAPO 0.11 to 0.13 drops its work on an OpenStackServer while the Cluster is paused, and does not notice the unpause. The status stays empty or frozen, and no condition says why. Bad cloud credentials leave the same empty status; only the log tells them apart.',
    remedy:
      'Run `kubectl cso fix CLUSTER`, which changes an annotation on the OpenStackServer and checks that CAPO reacts. For a server that is being deleted, restart CAPO. CAPO 0.14 mends the fault.',
  },
  'topology-failed': {
    title: 'Cluster API cannot apply the topology',
    cause:
      'TopologyReconciled is False with an error: a provider refused a write, a patch or template is broken, or a hook answered with a failure. A class that changes an immutable field of the OpenStackCluster fails here for good.',
    remedy:
      'Mend what the error names. The Kubernetes version cannot be lowered again, so the way out of a bad class is a corrected class of the same version. Changing any annotation on the Cluster ends the back-off.',
  },
  'workers-deferred': {
    title: 'Workers are kept on the old version on purpose',
    cause:
      "A worker group in the Cluster's topology has the annotation topology.cluster.x-k8s.io/defer-upgrade, or it or an earlier one has hold-upgrade-sequence. Once all else is through, the cluster is held.",
    remedy: 'Remove the annotation from spec.topology.workers when those workers may roll.',
  },
  'control-plane-unhealthy': {
    title: 'The control plane fails its preflight checks',
    cause:
      "Before each step, the kubeadm control plane provider needs the API server, controller manager and scheduler Pods, and with stacked etcd its Pod and member, to be healthy on every machine. One is not. The control plane's own conditions often name no blocker.",
    remedy:
      'Look at that static Pod or etcd member on the Node. Do not delete control plane Machines to get past it: etcd can lose its quorum.',
  },
  'machine-not-provisioned': {
    title: 'A machine gets no server',
    cause:
      "A Machine has no bootstrap data or no running server. The plugin follows it down to the provider's machine and the OpenStackServer. An error from the cloud is reported after a minute, silence after --stuck-after. Machines that are replaced in a loop count from the last time that the rollout got anywhere.",
    remedy:
      "Mend what the cloud names, such as a quota. A server in state ERROR stays there, so delete its Machine afterwards. If the objects are silent, the provider's log tells bad credentials from a missing image or flavor.",
  },
  'node-not-joined': {
    title: 'A server is up, and no Node appears',
    cause:
      'The Machine is provisioned and has no nodeRef. Either kubeadm did not join, or the Node joined and the cloud controller manager did not give it a providerID. The management cluster cannot tell these apart.',
    remedy:
      "List the workload cluster's Nodes. If the Node is there, read the cloud controller manager's log. If not, read the server's console log.",
  },
  'node-not-ready': {
    title: 'A Node is not healthy',
    cause:
      "The Machine's NodeHealthy condition is not True. It is an error if a rollout waits for this Node, and a warning otherwise.",
    remedy:
      'Describe the Node in the workload cluster. On a new Node, look first at the CNI and the container runtime.',
  },
  'drain-blocked': {
    title: 'A Node cannot be drained',
    cause:
      'A Machine is being deleted and Pods do not leave its Node, most often because a disruption budget forbids it. A drain has no time limit unless one is set. From Cluster API 1.9 on, the finding names the Pods and the budget.',
    remedy:
      'Let the Pod move: scale its workload up, or relax the budget. Skipping the drain can lose data, and the plugin never does it.',
  },
  'machine-delete-blocked': {
    title: 'A Machine cannot finish its deletion',
    cause:
      'The Machine waits for a deletion hook, for volumes to detach, or for the provider to delete its server. The hook that ends in /kcp-cleanup is on every control plane Machine, and is normal.',
    remedy:
      "Ask the hook's owner, check the CSI driver, or read the provider's log. Removing a finalizer leaves the server behind, and removing /kcp-cleanup leaves a dead etcd member.",
  },
  'kubelet-version-mismatch': {
    title: 'A new machine runs the wrong kubelet',
    cause:
      "The Machine asks for one Kubernetes version and its Node reports another, because the node image holds another. Cluster API compares only what was asked for, so every condition is green. A vendor's suffix is no mismatch.",
    remedy: 'Correct the node image, or the variable that names it, and replace those machines.',
  },
  'upgrade-stalled': {
    title: 'The change has stopped, for a reason that the plugin does not know',
    cause:
      'A change is outstanding, nothing has moved for --stuck-after, and no other finding explains it. The evidence is the deepest condition that is not well.',
    remedy: "Start at that object and its controller's log. `kubectl cso bundle` makes a file for a bug report.",
  },
} satisfies Record<string, Entry>;
