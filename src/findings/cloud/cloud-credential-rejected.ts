import { cloudOf } from '../../model/cloud/readings';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { cloudFact, credentialChecks, notAsked, replaceCredential } from './cloud-check';

const reasons = {
  'other-project': "The credential works, but the cluster's servers are not in its project and region.",
};

const checks = credentialChecks<keyof typeof reasons>(({ secret, rejected, isForeign }) => {
  const common = { severity: 'error', object: secret, stopsEveryMachine: true } as const;
  if (isForeign) {
    return {
      ...common,
      reason: 'other-project',
      summary: `the credential in Secret ${secret.name} is for another project or region than the cluster's servers`,
      help: `CAPO would take the servers for deleted, leave them running, and build new ones elsewhere. Replace no Machine until clouds.yaml in Secret ${secret.name} has a credential of the cluster's own project.`,
      evidence: [cloudFact(secret, 'project', 'owns none of the servers that were looked up')],
    };
  }
  if (rejected === undefined) return undefined;
  return {
    ...common,
    summary: `OpenStack rejects the credential in Secret ${secret.name}, so CAPO can neither create nor delete a server`,
    help: `${replaceCredential(secret)} CAPO does not watch the Secret, so a Machine that waits can take several minutes to go on.`,
    evidence: [cloudFact(secret, 'login', rejected)],
  };
});

const cluster: ClusterCheck<keyof typeof reasons> = {
  run(subject, context) {
    const provider = cloudOf(subject, context.model)?.otherProvider;
    if (provider) {
      return [notAsked(subject, 'the cloud', `its infrastructure is ${provider}, and --cloud asks only OpenStack`)];
    }
    return checks.cluster.run(subject, context);
  },
};

export const cloudCredentialRejected = defineFinding({
  code: 'cloud-credential-rejected',
  title: "The cluster's OpenStack credential is rejected or wrong",
  cause:
    'With --cloud, the plugin logs in with the credential that CAPO uses, and Keystone refuses it. It has expired, has been deleted, or is wrong. On an idle cluster no object shows that, but no Machine can be created, replaced or deleted.',
  help: "Put a working credential into clouds.yaml in the Secret that the OpenStackCluster's identityRef names.",
  reasons,
  explains: ['machine-not-provisioned', 'infrastructure-failed', 'machine-delete-blocked', 'server-state-conflict'],
  steps: ['machines'],
  beforeUpgrade: 'blocks',
  checks: { ...checks, cluster },
});
