import { GROUP, type KindSpec } from '../kind';

export const KubeadmConfig: KindSpec = {
  kind: 'KubeadmConfig',
  group: GROUP.bootstrap,
  resource: 'kubeadmconfigs',
  namespaced: true,
  // Its spec holds files and a bootstrap token.
  management: { read: 'member-in-trouble', keep: [], withoutSpec: true },
};
