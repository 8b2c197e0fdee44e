import type { ClusterReport } from '../contract/cluster';
import type { Report } from '../contract/report';
import { STATES } from '../diagnosis/state';
import { splitKey } from '../inventory/object';
import { groupBy, uniqueBy } from '../util/collections';
import { keyOf } from './describe';

type Sample = [labels: Record<string, string>, value: number];

function gauge(name: string, help: string, samples: Sample[]): string[] {
  const render = ([labels, value]: Sample) => {
    const pairs = Object.entries(labels).map(([key, text]) => `${key}="${text.replace(/[\\"]/g, '\\$&')}"`);
    return `kubectl_cso_${name}${pairs.length ? `{${pairs.join()}}` : ''} ${value}`;
  };
  return [`# HELP kubectl_cso_${name} ${help}`, `# TYPE kubectl_cso_${name} gauge`, ...samples.map(render)];
}

/** The text exposition format. Metric and label names are part of the contract. */
export function prometheusLines(report: Report): string[] {
  const findings = groupBy(
    report.findings.map(({ cluster, object, code, severity }) => {
      const { namespace, name } = cluster ? splitKey(cluster) : { namespace: object.namespace ?? '', name: '' };
      return { namespace, cluster: name, code, severity };
    }),
    (labels) => JSON.stringify(labels),
  );
  const withErrors = new Set(
    report.findings.flatMap(({ severity, cluster, affects }) => (severity === 'error' ? [cluster, ...affects] : [])),
  );
  const perCluster = (test: (cluster: ClusterReport) => boolean) =>
    report.clusters.map((cluster): Sample => [
      { namespace: cluster.namespace, cluster: cluster.name },
      Number(test(cluster)),
    ]);
  const timestamps = (field: 'certificatesExpireAt' | 'cloudCredentialExpiresAt') =>
    report.clusters.flatMap(({ namespace, name, [field]: time }): Sample[] =>
      time ? [[{ namespace, cluster: name }, Date.parse(time) / 1000]] : [],
    );
  return [
    ...gauge(
      'cluster_state',
      '1 for the state that a cluster is in, and 0 for the others.',
      report.clusters.flatMap(({ namespace, name, state: actual }) =>
        STATES.map((state): Sample => [{ namespace, cluster: name, state }, Number(state === actual)]),
      ),
    ),
    ...gauge(
      'cluster_info',
      "A cluster's class, desired version and root cause.",
      report.clusters.map((cluster) => [
        {
          namespace: cluster.namespace,
          cluster: cluster.name,
          class: cluster.class ?? '',
          desired_version: cluster.desiredVersion ?? '',
          root_cause: cluster.rootCause ?? '',
        },
        1,
      ]),
    ),
    ...gauge(
      'cluster_outdated',
      '1 if a newer release of the same Kubernetes minor is ready.',
      perCluster(({ newerRelease }) => newerRelease !== null),
    ),
    ...gauge(
      'cluster_unhealthy',
      '1 if the cluster has an error, or no change outstanding and a machine or addon that is not ready.',
      perCluster((cluster) => withErrors.has(keyOf(cluster)) || (cluster.state === 'settled' && !cluster.complete)),
    ),
    ...gauge(
      'certificates_expiry_timestamp_seconds',
      'When the first certificate of a control plane Machine expires.',
      timestamps('certificatesExpireAt'),
    ),
    ...gauge(
      'cloud_credential_expiry_timestamp_seconds',
      "With --cloud: when the cluster's OpenStack credential expires.",
      timestamps('cloudCredentialExpiresAt'),
    ),
    ...gauge(
      'findings',
      'The number of findings.',
      [...findings.values()].map((alike) => [alike[0], alike.length]),
    ),
    ...gauge(
      'unchecked',
      'What could not be read.',
      uniqueBy(report.unchecked, ({ resource, reason }) => [resource, reason].join()).map(({ resource, reason }) => [
        { resource, reason },
        1,
      ]),
    ),
    ...gauge('skipped_inputs', 'The number of files, or parts of them, that were not read.', [
      [{}, report.skipped.length],
    ]),
    ...gauge('ignored_findings', 'The number of ignored findings.', [[{}, report.ignored]]),
    ...gauge('exit_code', 'The exit code of the run; 3 means that it could not tell.', [[{}, report.exitCode]]),
    ...gauge('report_timestamp_seconds', 'The time that the report speaks of.', [[{}, Date.parse(report.time) / 1000]]),
  ];
}
