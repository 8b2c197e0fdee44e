import type { Cluster } from '../../../model/cluster/cluster';
import type { Etcd, StrayMember } from '../../../model/cluster/etcd';
import { present } from '../../../util/collections';
import type { Context } from '../../check';

const PKI = '/etc/kubernetes/pki/etcd';
const CONNECTION = ['--cacert', `${PKI}/ca.crt`, '--cert', `${PKI}/peer.crt`, '--key', `${PKI}/peer.key`];

export const LIST_MEMBERS = ['member', 'list', '-w', 'table'];
export const SHOW_STATUS = ['endpoint', 'status', '--cluster', '-w', 'table'];

/** Returns a function that prints an etcdctl command, run in the Pod of a healthy member if there is one. */
export function etcdctlFor(etcd: Etcd, cluster: Cluster, { commands }: Context): (words: string[]) => string {
  const onNodes = etcd.members.filter(({ machine }) => machine.nodeName);
  const host = (onNodes.find(({ state }) => state === 'healthy') ?? onNodes[0])?.machine.nodeName;
  const pod = `etcd-${host ?? 'NODE'}`;
  return (words) =>
    commands.workload(cluster, ['exec', '-n', 'kube-system', pod, '--', 'etcdctl', ...CONNECTION, ...words]);
}

/** The provider gives the ID only of a member that never started. Any other must be taken from the list. */
export function removalCommands(strays: StrayMember[], etcdctl: (words: string[]) => string): string[] {
  const ids = present(strays.map(({ id }) => id));
  return [etcdctl(LIST_MEMBERS), ...ids.map((id) => etcdctl(['member', 'remove', id]))];
}
