import type { Settings } from '../diagnosis/diagnose';
import type { Policy } from '../diagnosis/exit-code';
import { flagsToRepeat } from '../kube/connection/flags';
import { Commands } from '../util/shell';
import type { Inspection } from '../workflows/inspector';
import { DEFAULT_STUCK_AFTER, type ReadOptions, type ScopeOptions } from './options';

export function inspectionFor(options: ScopeOptions): Inspection {
  const { stuckAfter = DEFAULT_STUCK_AFTER, ignore = [], logs = true } = options;
  const { workload, workloadKubeconfig: kubeconfig, workloadContext: context } = options;
  const looksInside = workload === true || kubeconfig !== undefined || context !== undefined;
  return {
    commands: new Commands(flagsToRepeat(options)),
    stuckAfter,
    ignore,
    logs,
    workload: looksInside ? { kubeconfig, context } : undefined,
  };
}

export const settingsFor = (options: ReadOptions): Settings & Policy => ({
  ...inspectionFor(options),
  failOn: options.failOn,
  strict: options.strict,
});
