// The diagnosis of `kubectl cso stacks`, which runs only the checks on stacks and releases.
import type { ExitCode } from '../contract/common';
import { KINDS } from '../inventory/kinds';
import type { Published } from '../inventory/published';
import type { Model } from '../model/model';
import { worstExit } from '../util/errors';
import type { Diagnosis, Settings } from './diagnose';
import { exitForFindings, exitForGaps, type Policy } from './exit-code';
import { ignoring } from './ignore';
import { codesAt, Runner } from './runner';

export interface StacksDiagnosis {
  diagnosis: Diagnosis;
  /** The stacks or their releases could not be read. */
  isBlind: boolean;
  exitCode: ExitCode;
}

export function diagnoseStacks(model: Model, settings: Settings & Policy, published?: Published): StacksDiagnosis {
  const { snapshot, scope } = model;
  const runner = new Runner({ model, ...settings });
  const found = runner.run('stacks', model);
  const clusterGap = snapshot.gap(KINDS.Cluster, scope.namespace);
  if (clusterGap) runner.noteGap(clusterGap, codesAt('stacks'));
  const message = published && 'error' in published ? published.error : undefined;
  if (message) runner.note({ resource: 'release source', reason: 'failed', codes: [], message });
  const isIgnored = ignoring(model, settings.ignore);
  const diagnosis = {
    commands: settings.commands,
    model,
    unchecked: runner.unchecked(),
    verdicts: [],
    findings: found.filter((finding) => !isIgnored(finding)),
    ignored: found.filter(isIgnored),
  };
  const isBlind = [KINDS.ClusterStack, KINDS.ClusterStackRelease].some((kind) => snapshot.gap(kind, scope.namespace));
  const exitCode = worstExit([
    exitForFindings(diagnosis.findings, settings),
    exitForGaps(diagnosis, settings, isBlind || message !== undefined),
  ]);
  return { diagnosis, isBlind, exitCode };
}
