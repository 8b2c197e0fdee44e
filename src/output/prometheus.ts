import { splitKey } from '../inventory/object';
import { STATES, type Report } from '../report/types';
import { groupBy } from '../util/collections';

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
      'findings',
      'The number of findings.',
      [...findings.values()].map((alike) => [alike[0], alike.length]),
    ),
    ...gauge(
      'unchecked',
      'What could not be read.',
      report.unchecked.map(({ resource, reason }) => [{ resource, reason }, 1]),
    ),
    ...gauge('ignored_findings', 'The number of ignored findings.', [[{}, report.ignored]]),
    ...gauge('exit_code', 'The exit code of the run; 3 means that it could not tell.', [[{}, report.exitCode]]),
    ...gauge('report_timestamp_seconds', 'The time that the report speaks of.', [[{}, Date.parse(report.time) / 1000]]),
  ];
}
