import { cloudOf } from '../../model/cloud/readings';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { cloudFact, credentialChecks, notAsked, replaceCredential } from './cloud-check';

const checks = credentialChecks<never>(({ secret, rejected }) =>
  rejected === undefined
    ? undefined
    : {
        severity: 'error',
        object: secret,
        summary: `OpenStack rejects the credential in Secret ${secret.name}, so CAPO can neither create nor delete a server`,
        help: `${replaceCredential(secret)} CAPO does not watch the Secret, so a Machine that waits can take several minutes to go on.`,
        evidence: [cloudFact(secret, 'login', rejected)],
        stopsEveryMachine: true,
      },
);

const cluster: ClusterCheck = {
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
  title: "OpenStack rejects the cluster's credential",
  cause:
    'With --cloud, the plugin logs in with the credential that CAPO uses, and Keystone refuses it. It has expired, has been deleted, or is wrong. On an idle cluster no object shows that, but no Machine can be created, replaced or deleted.',
  help: "Put a working credential into clouds.yaml in the Secret that the OpenStackCluster's identityRef names.",
  explains: ['machine-not-provisioned', 'infrastructure-failed', 'machine-delete-blocked'],
  steps: ['machines'],
  beforeUpgrade: 'blocks',
  checks: { ...checks, cluster },
});
