import { judgePreflight } from '../../src/diagnosis/preflight';
import { propose, proposeTarget } from '../../src/model/upgrade/propose';
import { parseTarget } from '../../src/model/upgrade/target';
import { preflightReport } from '../../src/report/preflight';
import { diagnosisOf, SETTINGS } from './judge';

/** As `upgrade-check --to` does it. `options` also takes `set`, `unset`, `accept`, `startedBy` and `dryRun`. */
export function judgeTarget(w, target, options = {}) {
  const diagnosis = diagnosisOf(w, options);
  const { model } = diagnosis;
  const isClass = parseTarget(target).kind === 'class';
  const proposal = (isClass ? propose : proposeTarget)(model.clusters[0], target, model, options);
  const dryRun = options.dryRun ?? { outcome: 'accepted' };
  const { accept, startedBy, failOn = 'error', ignore = [] } = options;
  return judgePreflight(diagnosis, { ...proposal, dryRun }, { ...SETTINGS, accept, startedBy, failOn, ignore });
}

export const preflight = (w, target, options = {}) =>
  preflightReport(judgeTarget(w, target, options), SETTINGS.commands);
