import type { Evidence, ObjectRef } from '../../contract/common';
import type { CloudCredential, GroupInCloud } from '../../inventory/cloud';
import { KINDS } from '../../inventory/kinds';
import { cloudOf, cloudOfHop } from '../../model/cloud/readings';
import { rollingGroups, type RollingGroup } from '../../model/cloud/rolling-groups';
import type { Cluster } from '../../model/cluster/cluster';
import type { Proposal } from '../../model/upgrade/proposal';
import { groupBy, present, unique, uniqueBy } from '../../util/collections';
import { listOf } from '../../util/words';
import type { CannotTell, ClusterCheck, Context, Input, PreflightCheck } from '../check';
import type { FindingDraft } from '../finding';

/** Something in the cloud, such as an image. It is no Kubernetes object, so it has no namespace. */
export const inCloud = (kind: string, name: string): ObjectRef => ({ kind, namespace: null, name });

export const cloudFact = (object: ObjectRef, field: string, value: string): Evidence => ({ object, field, value });

export const notAsked = ({ key }: Cluster, what: string, why: string): CannotTell => ({
  cannotTell: { resource: 'cloud', reason: 'unverified', cluster: key, message: `${what} of ${key}: ${why}` },
});

export const groupsNamed = (names: string[]): string =>
  listOf(unique(names).map((name) => (name === 'control plane' ? 'the control plane' : `group ${name}`)));

/** What decides which servers a hop makes. */
export const rolloutInputs = ({ cluster }: Proposal): Input[] => [
  KINDS.KubeadmControlPlane,
  KINDS.MachineDeployment,
  ...[KINDS.ClusterClass, KINDS.OpenStackMachineTemplate].map((kind) => ({ kind, namespace: cluster.classNamespace })),
];

/** Why one group's new servers would fail. */
export interface Obstacle<Reason extends string> extends Omit<FindingDraft<Reason>, 'severity'> {
  /** The default is `error`, or `warning` for a group that may not roll. */
  severity?: 'warning' | 'info';
}

export interface GroupSubject extends RollingGroup {
  cloud: GroupInCloud;
  hop: Proposal;
}

/** A check of each group that a hop replaces. Groups with the same obstacle share one finding, which names them. */
export function groupCheck<Reason extends string>(
  examine: (subject: GroupSubject, context: Context) => (Obstacle<Reason> | CannotTell | undefined)[],
  moreInputs: (hop: Proposal) => Input[] = () => [],
): PreflightCheck<Reason> {
  return {
    applies: (hop, model) => cloudOfHop(hop, model) !== undefined,
    optional: (hop) => [...rolloutInputs(hop), ...moreInputs(hop)],
    run(hop, context) {
      const reading = cloudOfHop(hop, context.model);
      const answers = rollingGroups(hop).flatMap((rolling) => {
        const cloud = reading?.groups?.find(({ name }) => name === rolling.group.name);
        return present(cloud ? examine({ ...rolling, cloud, hop }, context) : []).map((answer) => ({
          rolling,
          answer,
        }));
      });
      const obstacles = answers.flatMap(({ rolling, answer }) => ('cannotTell' in answer ? [] : { rolling, answer }));
      const findings = [...groupBy(obstacles, ({ answer }) => answer.summary).values()].map(
        (alike): FindingDraft<Reason> => ({
          severity: alike.some(({ rolling }) => rolling.isCertain) ? 'error' : 'warning',
          ...alike[0].answer,
          summary: `for ${groupsNamed(alike.map(({ rolling }) => rolling.group.name))}, ${alike[0].answer.summary}`,
        }),
      );
      // What could not be read is listed once, with its cause.
      const unknown = reading?.problem ? [] : answers.flatMap(({ answer }) => ('cannotTell' in answer ? answer : []));
      return [...findings, ...unknown];
    },
  };
}

export const NOT_RENDERED = 'the machine template cannot be computed';

type CredentialAnswer<Reason extends string> = FindingDraft<Reason> | CannotTell | undefined;

/** A check of the credentials that a cluster uses, and before an upgrade of those that it will begin to use. */
export function credentialChecks<Reason extends string>(
  examine: (credential: CloudCredential, cluster: Cluster, context: Context) => CredentialAnswer<Reason>,
  beforeUpgrade: (draft: FindingDraft<Reason>) => FindingDraft<Reason> = (same) => same,
): { cluster: ClusterCheck<Reason>; preflight: PreflightCheck<Reason> } {
  const identity = (credential: CloudCredential) => JSON.stringify(credential);
  const examineAll = (credentials: CloudCredential[], cluster: Cluster, context: Context) =>
    present(uniqueBy(credentials, identity).map((credential) => examine(credential, cluster, context)));
  return {
    cluster: {
      run: (cluster, context) => examineAll(cloudOf(cluster, context.model)?.credentials ?? [], cluster, context),
    },
    preflight: {
      run(hop, context) {
        const used = (cloudOf(hop.cluster, context.model)?.credentials ?? []).map(identity);
        const added = (cloudOfHop(hop, context.model)?.credentials ?? []).filter((it) => !used.includes(identity(it)));
        return examineAll(added, hop.cluster, context).map((it) => ('cannotTell' in it ? it : beforeUpgrade(it)));
      },
    },
  };
}

export const replaceCredential = ({ name }: ObjectRef): string =>
  `Create a new credential in the same project, as with \`openstack application credential create\`, and put it into clouds.yaml in Secret ${name}. The cloud controller manager and the CSI driver in the workload cluster may hold a copy of the old one.`;
