// Why Cluster API cannot use the API of a workload cluster. Its conditions say only that it cannot.
import { ACCESS_ERRORS, CONNECTION_ERROR } from '../../../model/api-error';
import { expiredMachines } from '../../../model/cluster/cluster';
import type { Condition } from '../../../model/conditions';
import { fact } from '../../../model/evidence';
import { classify, errorTail, machinesNamed } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import { earliest, formatTime, MINUTE } from '../../../util/time';
import type { Context } from '../../check';
import { wakeAdvice } from '../../kit/advice';
import { linesFor, searchLog } from '../../kit/logs';
import { isOverdue, type Symptom } from '../../kit/symptom';
import { expiryEvidence, RENEW_BY_HAND } from '../control-plane/certificates-expiring';

export const ACCESS_REASONS = {
  'certificates-expired': "The control plane's certificates have expired.",
  'kubeconfig-rejected': 'The API answers, and rejects the credential in the kubeconfig Secret.',
  'kubeconfig-invalid': "The kubeconfig in the Secret cannot be read, or does not trust the API's certificate.",
  'kubeconfig-missing': 'The kubeconfig Secret does not exist.',
};
type Reason = keyof typeof ACCESS_REASONS;
type Access = Symptom<Reason> & { cause: string };

function describe(reason: Reason, { name, namespace, controlPlane }: AssessedCluster, context: Context) {
  const { commands } = context;
  // It does not watch the Secret.
  const wake = controlPlane ? wakeAdvice(controlPlane.object, 'the provider', context) : undefined;
  const secret = `${name}-kubeconfig`;
  const renew = {
    help: `The endpoint and the load balancer are not at fault. Restore Secret ${secret} in the management cluster, or delete it: the kubeadm control plane provider then makes a new one from Secret ${name}-ca, once an annotation has woken it.`,
    manual: [commands.kubectl(['delete', 'secret', secret], namespace), ...(wake?.manual ?? [])],
    retryWithin: wake?.retryWithin,
  };
  switch (reason) {
    case 'certificates-expired':
      return {
        cause: "the workload cluster's API cannot be used, because a certificate has expired",
        help: `Run \`kubeadm certs check-expiration\` on the control plane machines. ${RENEW_BY_HAND} If they are valid, the one in Secret ${secret} has expired: delete that Secret, and the control plane provider makes a new one.`,
      };
    case 'kubeconfig-rejected':
      return { cause: `the workload cluster's API answers, but rejects the kubeconfig in Secret ${secret}`, ...renew };
    case 'kubeconfig-invalid':
      return { cause: `the kubeconfig in Secret ${secret} does not fit the workload cluster's API`, ...renew };
    case 'kubeconfig-missing':
      return {
        cause: `Secret ${secret} does not exist, so nothing can reach the workload cluster`,
        help: `The kubeadm control plane provider makes a new one from Secret ${name}-ca, once an annotation has woken it. If it does not, restore that Secret, or read the provider's log.`,
        manual: wake?.manual,
        retryWithin: wake?.retryWithin,
        inspect: commands.kubectl(['get', 'secrets', '-l', `cluster.x-k8s.io/cluster-name=${name}`], namespace),
      };
  }
}

function pastExpiry(cluster: AssessedCluster, { model }: Context): Access | undefined {
  const machines = expiredMachines(cluster, model.now);
  const end = earliest(machines.map(({ certificatesExpireAt }) => certificatesExpireAt));
  if (end === undefined) return undefined;
  return {
    reason: 'certificates-expired',
    cause: `the workload cluster's API is down, and the certificates of control plane ${machinesNamed(machines)} expired from ${formatTime(end)} on`,
    help: `No rollout can mend that, because it needs the API. ${RENEW_BY_HAND} Then roll the control plane.`,
    evidence: expiryEvidence(machines),
  };
}

/** Cluster API tries to connect every 30 seconds. */
const LONGEST_BETWEEN_ATTEMPTS = 2 * MINUTE;

/** If Cluster API's log ends with failed attempts to connect: the time of the first. */
export function failingSince({ object }: AssessedCluster, context: Context): number | undefined {
  const attempts = linesFor(context, { provider: 'core', about: [object], since: undefined }).filter(
    ({ text }) => text === 'Connected' || CONNECTION_ERROR.test(text),
  );
  let since: number | undefined;
  for (const { isError, time = 0 } of attempts) {
    if (!isError || (since ?? context.model.now) - time > LONGEST_BETWEEN_ATTEMPTS) break;
    since = time;
  }
  return since;
}

/** What --workload met with the controllers' own kubeconfig. The user's login says nothing about that. */
const problemWithSecret = ({ workload }: AssessedCluster) =>
  workload?.isOwnLogin ? undefined : workload?.problem?.message;

export const isSecretRejected = (cluster: AssessedCluster): boolean =>
  ACCESS_ERRORS['kubeconfig-rejected'].test(problemWithSecret(cluster) ?? '');

/** `shown` are the conditions that report the failure. Their messages, Cluster API's log and --workload may say why. */
export function whyUnreachable(
  shown: Condition[],
  since: number | undefined,
  cluster: AssessedCluster,
  context: Context,
): Access {
  const log = searchLog(context, {
    provider: 'core',
    about: [cluster.object],
    since,
    signatures: { failed: CONNECTION_ERROR },
  });
  const logged = log.match && { text: log.match.text, evidence: log.evidence };
  const own = problemWithSecret(cluster);
  const errors = present([
    logged,
    ...shown.map(({ message }) => ({ text: message, evidence: [] })),
    own && { text: own, evidence: [fact(cluster.object, '--workload', own)] },
  ]);
  const [known] = errors.flatMap((error) => {
    const reason = classify(error.text, ACCESS_ERRORS);
    return reason ? [{ reason, evidence: error.evidence }] : [];
  });
  const definite = { since, isFault: true, stopsEveryMachine: true, needsLog: log.needsLog };
  // A recorded date can be stale after a renewal by hand, so an error that names another cause comes first.
  const expired = !known || known.reason === 'certificates-expired' ? pastExpiry(cluster, context) : undefined;
  if (expired) return { ...definite, ...expired };
  if (known) return { ...definite, ...known, ...describe(known.reason, cluster, context) };
  return {
    needsLog: log.needsLog,
    inspect: log.inspect,
    cause: logged
      ? `the workload cluster's API does not answer: ${errorTail(logged.text, 160)}`
      : "the controllers cannot connect to the workload cluster's API",
    help: logged
      ? 'Check its endpoint and load balancer from inside the management cluster, and the control plane servers behind them.'
      : `Cluster API's log, or --workload, tells an API that is down from one that rejects the kubeconfig in Secret ${cluster.name}-kubeconfig. If it is down, check its endpoint and load balancer from inside the management cluster.`,
    since,
    isUnusual: isOverdue(since, context),
    evidence: logged?.evidence ?? [],
  };
}
