import type { WorkloadAccess } from '../collect/workload/read';
import type { Settings } from '../diagnosis/diagnose';
import type { Policy } from '../diagnosis/exit-code';
import { flagsToRepeat } from '../kube/connection/flags';
import { usageError } from '../util/errors';
import { Commands } from '../util/shell';
import type { Inspection } from '../workflows/inspector';
import { DEFAULT_STUCK_AFTER, type ReadOptions, type ScopeOptions } from './options';

function ownWorkloadLogin({
  workloadKubeconfig,
  workloadContext,
  kubeconfig,
}: ScopeOptions): WorkloadAccess | undefined {
  if (workloadKubeconfig === undefined && workloadContext === undefined) return undefined;
  // An unset shell variable must not lead to the Secret, or to the management cluster.
  if (workloadKubeconfig === '' || workloadContext === '') {
    throw usageError('the kubeconfig or context of the workload cluster is empty');
  }
  return { kubeconfig: workloadKubeconfig ?? kubeconfig, context: workloadContext };
}

export function inspectionFor(options: ScopeOptions): Inspection {
  const { stuckAfter = DEFAULT_STUCK_AFTER, ignore = [], logs = true } = options;
  const ownLogin = ownWorkloadLogin(options);
  return {
    commands: new Commands(flagsToRepeat(options), ownLogin && flagsToRepeat(ownLogin)),
    stuckAfter,
    ignore,
    logs,
    workload: ownLogin ?? (options.workload ? {} : undefined),
  };
}

export const settingsFor = (options: ReadOptions): Settings & Policy => ({
  ...inspectionFor(options),
  failOn: options.failOn,
  strict: options.strict,
});
