import { GROUP, type KindSpec } from '../kind';

export const KubeadmControlPlaneTemplate: KindSpec = {
  kind: 'KubeadmControlPlaneTemplate',
  group: GROUP.controlPlane,
  resource: 'kubeadmcontrolplanetemplates',
  namespaced: true,
  management: { read: 'template', keep: [] },
};
