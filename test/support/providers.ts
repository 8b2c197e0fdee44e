import { parseTargets } from '../../src/model/platform/provider-upgrade';
import { providerListReport, providerUpgradeReport } from '../../src/report/providers';
import { diagnosisOf, SETTINGS } from './judge';

/** The report of `providers`, with `--to` for each word of `to`. */
export function providers(w, to?, options = {}) {
  const settings = { ...SETTINGS, accept: [], clusterctlFlags: [], ...options };
  const diagnosis = diagnosisOf(w, options);
  return to
    ? providerUpgradeReport(diagnosis, parseTargets(to.split(' ')), settings)
    : providerListReport(diagnosis, settings);
}
