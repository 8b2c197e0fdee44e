import { GROUP, type KindSpec } from '../kind';

export const KubeadmControlPlane: KindSpec = {
  kind: 'KubeadmControlPlane',
  group: GROUP.controlPlane,
  resource: 'kubeadmcontrolplanes',
  namespaced: true,
  management: {
    read: 'member',
    keep: [
      'spec.kubeadmConfigSpec.clusterConfiguration.{etcd.external.?,apiServer.{extraArgs.*,timeoutForControlPlane}}',
      'spec.kubeadmConfigSpec.joinConfiguration.controlPlane.?',
      'spec.{rolloutBefore,rollout.before}.certificatesExpiryDays',
    ],
  },
};
