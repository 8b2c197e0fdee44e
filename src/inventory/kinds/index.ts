import { isClusterApiGroup, type Kind, type KindSpec } from '../kind';
import { Cluster } from './cluster';
import { ClusterAddon } from './cluster-addon';
import { ClusterClass } from './cluster-class';
import { ClusterResourceSet, ClusterResourceSetBinding } from './cluster-resource-set';
import { ClusterStack } from './cluster-stack';
import { ClusterStackRelease } from './cluster-stack-release';
import { CustomResourceDefinition } from './custom-resource-definition';
import { DaemonSet } from './daemon-set';
import { Deployment } from './deployment';
import { EndpointSlice } from './endpoint-slice';
import { Event } from './event';
import { ExtensionConfig } from './extension-config';
import { Image } from './image';
import { KubeadmConfig } from './kubeadm-config';
import { KubeadmConfigTemplate } from './kubeadm-config-template';
import { KubeadmControlPlane } from './kubeadm-control-plane';
import { KubeadmControlPlaneTemplate } from './kubeadm-control-plane-template';
import { Machine } from './machine';
import { MachineDeployment } from './machine-deployment';
import { MachineDrainRule } from './machine-drain-rule';
import { MachineHealthCheck } from './machine-health-check';
import { MachinePool } from './machine-pool';
import { MachineSet } from './machine-set';
import { MutatingWebhookConfiguration } from './mutating-webhook-configuration';
import { Namespace } from './namespace';
import { Node } from './node';
import { OpenStackCluster } from './openstack-cluster';
import { OpenStackClusterStackRelease } from './openstack-cluster-stack-release';
import { OpenStackClusterTemplate } from './openstack-cluster-template';
import { OpenStackMachine } from './openstack-machine';
import { OpenStackMachineTemplate } from './openstack-machine-template';
import { OpenStackNodeImageRelease } from './openstack-node-image-release';
import { OpenStackServer } from './openstack-server';
import { Pod } from './pod';
import { PodDisruptionBudget } from './pod-disruption-budget';
import { Service } from './service';
import { StatefulSet } from './stateful-set';
import { ValidatingWebhookConfiguration } from './validating-webhook-configuration';

export { groupOf, isClusterApiGroup, kindKey, qualifiedResource, type Kind, type KindSpec } from '../kind';

/** Every kind that the plugin lists. Secret is not among them, and no reference can lead to one. */
export const KINDS = {
  Cluster,
  ClusterClass,
  MachineDeployment,
  MachineSet,
  MachinePool,
  Machine,
  MachineHealthCheck,
  MachineDrainRule,
  KubeadmControlPlane,
  KubeadmControlPlaneTemplate,
  KubeadmConfig,
  KubeadmConfigTemplate,
  ClusterResourceSet,
  ClusterResourceSetBinding,
  ExtensionConfig,
  ClusterAddon,
  ClusterStack,
  ClusterStackRelease,
  OpenStackCluster,
  OpenStackClusterTemplate,
  OpenStackMachineTemplate,
  OpenStackMachine,
  OpenStackServer,
  OpenStackClusterStackRelease,
  OpenStackNodeImageRelease,
  Image,
  Deployment,
  Pod,
  Service,
  Event,
  Namespace,
  EndpointSlice,
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
  CustomResourceDefinition,
  Node,
  DaemonSet,
  StatefulSet,
  PodDisruptionBudget,
};

export const ALL_KINDS: KindSpec[] = Object.values(KINDS);

const BY_NAME = new Map(ALL_KINDS.map((spec) => [spec.kind, spec]));

export function specOf({ kind, group }: Pick<Kind, 'kind' | 'group'>): KindSpec | undefined {
  const spec = BY_NAME.get(kind);
  return spec?.group === group ? spec : undefined;
}

/** One of KINDS, or a kind of another Cluster API provider; undefined for all else. */
export function findKind(kind: string, group: string): Kind | undefined {
  const known = specOf({ kind, group });
  if (known) return known;
  if (!isClusterApiGroup(group) && !/^(controlplane|infrastructure)\./.test(group)) return undefined;
  // This plural only names the kind in messages. Requests use the one from discovery.
  return { kind, group, namespaced: true, resource: kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's') };
}
