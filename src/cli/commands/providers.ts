import type { ExitCode } from '../../contract/common';
import { parseTargets } from '../../model/platform/provider-upgrade';
import { providerListReport, providerUpgradeReport } from '../../report/providers';
import type { ProvidersOptions } from '../definitions/providers';
import { printReport } from '../reporting';
import { settingsFor } from '../settings';
import { diagnoseSource } from '../source';

export function run(_: undefined, options: ProvidersOptions): Promise<ExitCode> {
  return printReport('providers', options, async () => {
    const { to, accept = [], kubeconfig, context } = options;
    const targets = to && parseTargets(to);
    const { diagnosis } = await diagnoseSource(
      undefined,
      { ...options, allNamespaces: true, fieldManagers: true },
      'diagnosis',
    );
    const settings = { ...settingsFor(options), accept };
    if (!targets) return providerListReport(diagnosis, settings);
    const clusterctlFlags = [
      ...(kubeconfig ? ['--kubeconfig', kubeconfig] : []),
      ...(context ? ['--kubeconfig-context', context] : []),
    ];
    return providerUpgradeReport(diagnosis, targets, { ...settings, clusterctlFlags });
  });
}
