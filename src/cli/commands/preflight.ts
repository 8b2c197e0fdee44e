import { judgePreflight } from '../../diagnosis/preflight';
import { propose, proposeTarget } from '../../model/upgrade/propose';
import { parseTarget } from '../../model/upgrade/target';
import { preflightReport } from '../../report/preflight';
import type { Report } from '../../report/types';
import { runPreflight } from '../../workflows/preflight';
import { variableEdits, type PreflightOptions } from '../definitions/preflight';
import type { ReadOptions } from '../options';
import { settingsFor } from '../settings';
import { diagnoseSource, theCluster } from '../source';

type Options = ReadOptions & PreflightOptions;

/** `upgrade-check CLUSTER --to TARGET`. */
export async function checkTarget(name: string | undefined, target: string, options: Options): Promise<Report> {
  const edits = variableEdits(options);
  const { diagnosis, management } = await diagnoseSource(name, options, 'preflight');
  const { model } = diagnosis;
  const cluster = theCluster(model);
  // A class is judged as the one patch that a person would write, so one that skips a minor is refused.
  const isClass = parseTarget(target).kind === 'class';
  const proposal = (isClass ? propose : proposeTarget)(cluster, target, model, edits);
  const settings = { ...settingsFor(options), accept: options.accept };
  const preflight = management
    ? await runPreflight(management.api, diagnosis, proposal, settings)
    : judgePreflight(diagnosis, proposal, settings);
  return preflightReport(preflight, settings.commands);
}
