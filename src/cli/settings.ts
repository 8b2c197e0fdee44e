import type { Access } from '../collect/sources/source';
import type { Settings } from '../diagnosis/diagnose';
import type { Policy } from '../diagnosis/exit-code';
import { flagsToRepeat, withoutCredentials } from '../kube/connection/flags';
import { present } from '../util/collections';
import { usageError } from '../util/errors';
import { Commands } from '../util/shell';
import type { Inspection } from '../workflows/inspector';
import { DEFAULT_STUCK_AFTER, type ReadOptions, type ScopeOptions } from './options';

function ownWorkloadLogin({ workloadKubeconfig, workloadContext, kubeconfig }: ScopeOptions): Access['workloads'] {
  if (workloadKubeconfig === undefined && workloadContext === undefined) return undefined;
  // An unset shell variable must not lead to the Secret, or to the management cluster.
  if (workloadKubeconfig === '' || workloadContext === '') {
    throw usageError('the kubeconfig or context of the workload cluster is empty');
  }
  return { kubeconfig: workloadKubeconfig ?? kubeconfig, context: workloadContext };
}

function accessFor(options: ScopeOptions): Access {
  const { deep, releases, osCloud, logs = true } = options;
  if (releases === '' || osCloud === '') {
    throw usageError(`the value of ${releases === '' ? '--releases' : '--os-cloud'} is empty`);
  }
  const charts = deep || options.charts || releases ? { releases } : undefined;
  return {
    workloads: ownWorkloadLogin(options) ?? (options.workload || charts ? {} : undefined),
    charts,
    clouds: deep || options.cloud || osCloud ? { osCloud } : undefined,
    fieldManagers: options.fieldManagers || options.only?.includes('crd-stored-version') ? true : undefined,
    refusedChanges: true,
    logs: logs === true ? 'where-needed' : logs || undefined,
  };
}

/** An `upgrade` that is advised after a deep check must be as deep, or it would leave old content in the addons. */
const deepFlags = ({ deep, charts, releases, cloud, osCloud }: ScopeOptions): string[] =>
  present([
    deep && '--deep',
    charts && '--charts',
    releases && `--releases=${withoutCredentials(releases)}`,
    cloud && '--cloud',
    osCloud && `--os-cloud=${osCloud}`,
  ]);

export function inspectionFor(options: ScopeOptions): Inspection {
  const { stuckAfter = DEFAULT_STUCK_AFTER, ignore = [] } = options;
  const ownLogin = ownWorkloadLogin(options);
  const commands = new Commands(flagsToRepeat(options), ownLogin && flagsToRepeat(ownLogin), deepFlags(options));
  return { commands, stuckAfter, ignore, access: accessFor(options) };
}

export const settingsFor = (options: ReadOptions): Settings & Policy => ({
  ...inspectionFor(options),
  failOn: options.failOn,
  strict: options.strict,
});
