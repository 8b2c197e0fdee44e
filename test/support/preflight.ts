import { propose } from '../../src/model/upgrade/proposal';
import { preflightReport } from '../../src/report/preflight';
import { diagnosisOf, SETTINGS } from './judge';

export function preflight(w, target, options = {}) {
  const diagnosis = diagnosisOf(w, options);
  return preflightReport(
    diagnosis,
    {
      ...propose(diagnosis.model.clusters[0], target, diagnosis.model),
      dryRun: options.dryRun ?? { outcome: 'accepted' },
    },
    SETTINGS,
  );
}
