import type { Entry } from './entry';

export const STACK = {
  'stack-status-wrong': {
    title: "A ClusterStack's status does not match its releases",
    cause:
      "Older operators show one release several times, or the release of another stack, in usableVersions and latestRelease. The truth is the ready ClusterStackReleases that bear the stack's provider, name and minor.",
    remedy: 'Choose releases by `kubectl cso stacks`. Only a newer operator corrects the status.',
  },
  'stack-duplicate': {
    title: 'Two ClusterStacks describe the same stack',
    cause:
      'ClusterStacks in one namespace have the same provider, name, Kubernetes minor and channel. The operator does not support that and nothing refuses it. Each shows only the releases that it owns.',
    remedy:
      'List all versions in one of them. Deleting a ClusterStack deletes its releases and their ClusterClasses, so first make sure that no cluster runs on those.',
  },
  'release-not-ready': {
    title: 'A release is not ready',
    cause:
      'The release, its provider release or one of its node images is not ready. A release never takes back its own ready flag, so the plugin follows the chain to the end. It is a normal wait at first, a warning once it has lasted, and an error if a cluster waits for it.',
    remedy:
      "For a download, check that the version exists in the registry and that the operator may read it. For a node image, check CSPO's cloud credentials and the import in Glance, which has no time limit by default.",
  },
  'class-missing': {
    title: "The cluster's ClusterClass does not exist",
    cause:
      'The Cluster names a class that is not there. A release creates its class only once it is ready, and takes it along when it is deleted. Cluster API then refuses every update of the Cluster that keeps this class.',
    remedy: 'Add the version to spec.versions of the ClusterStack, or restore the class.',
  },
  'class-not-a-stack': {
    title: "The cluster's class is not a cluster stack",
    cause:
      'The operator makes a ClusterAddon for every Cluster with a topology, and cannot find a release for a hand-written class. That is harmless until the Kubernetes version changes. Then its hook blocks for ever.',
    remedy:
      "Exclude the namespace through the namespaceSelector of the operator's ExtensionConfig, but only if it holds no cluster of a stack, since those need the hook. This way out follows from the source and has not been tried.",
  },
} satisfies Record<string, Entry>;
