import { GROUP, type KindSpec } from '../kind';

export const KubeadmConfigTemplate: KindSpec = {
  kind: 'KubeadmConfigTemplate',
  group: GROUP.bootstrap,
  resource: 'kubeadmconfigtemplates',
  namespaced: true,
  management: { read: 'template', keep: [] },
};
