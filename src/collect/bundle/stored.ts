// Reads the parts of a bundle that several of its keys share.
import type { ClusterReading, ReadProblem } from '../../inventory/cluster-reading';
import { at, list, text } from '../../inventory/fields';
import { toKubeObject } from '../../inventory/object';
import { GAP_REASONS, type Coverage } from '../../inventory/snapshot';
import { present } from '../../util/collections';

export const objectsIn = (holder: unknown) => present(list(holder, 'objects').map((object) => toKubeObject(object)));

export function readCoverage(entry: unknown): Coverage {
  const said = text(entry, 'outcome');
  return {
    kind: text(entry, 'kind') ?? 'unknown',
    namespace: text(entry, 'namespace'),
    selector: text(entry, 'selector'),
    cluster: text(entry, 'cluster'),
    outcome: said === 'listed' ? said : (GAP_REASONS.find((reason) => reason === said) ?? 'failed'),
    message: text(entry, 'message'),
  };
}

export function storedClusterReading(raw: unknown): ClusterReading | undefined {
  const cluster = text(raw, 'cluster');
  if (!cluster) return undefined;
  const said = text(raw, 'problem.reason');
  const problem: ReadProblem = {
    reason: said === 'forbidden' || said === 'not-installed' ? said : 'failed',
    message: text(raw, 'problem.message') ?? 'the bundle gives no reason',
    permission: text(raw, 'problem.permission'),
  };
  return { cluster, problem: at(raw, 'problem') ? problem : undefined };
}
