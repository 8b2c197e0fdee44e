import { readManifests } from '../../collect/files/manifests';
import type { Report } from '../../contract/report';
import type { PreflightSettings } from '../../diagnosis/preflight';
import { splitKey } from '../../inventory/object';
import { propose, proposeTarget } from '../../model/upgrade/propose';
import { parseTarget } from '../../model/upgrade/target';
import { preflightReport } from '../../report/preflight';
import { proposedReport } from '../../report/proposed';
import { unique } from '../../util/collections';
import { preflightOf } from '../../workflows/preflight';
import { judgeManifests } from '../../workflows/proposed';
import { variableEdits, type PreflightOptions } from '../definitions/preflight';
import type { ReadOptions } from '../options';
import { settingsFor } from '../settings';
import { connectToCluster, diagnoseLive, diagnoseSource, theCluster, type Diagnosed } from '../source';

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
  const preflight = await preflightOf(diagnosis, proposal, settings, { inspector: management?.inspector });
  return preflightReport(preflight, settings.commands);
}

async function diagnoseClusters(keys: string[], options: Options): Promise<Diagnosed> {
  if (options.filename) return diagnoseSource(undefined, { ...options, allNamespaces: true }, 'preflight');
  const [namespace, ...others] = unique(keys.map((key) => splitKey(key).namespace));
  const { management } = await connectToCluster(undefined, options);
  const scope = { namespace: others.length ? undefined : namespace, keys };
  return { management, diagnosis: await diagnoseLive(management, scope, 'preflight') };
}

/** `upgrade-check [CLUSTER] --proposed FILE`. */
export async function checkProposed(name: string | undefined, paths: string[], options: Options): Promise<Report> {
  const { namespace, recursive } = options;
  const input = await readManifests(paths, { name, namespace, recursive });
  const { diagnosis, management } = await diagnoseClusters([...input.manifests.keys()], options);
  const settings: PreflightSettings = { ...settingsFor(options), accept: options.accept, startedBy: 'git' };
  const preflights = await judgeManifests(input.manifests, diagnosis, settings, management?.inspector);
  return proposedReport(diagnosis.model, preflights, { ...input, keys: [...input.manifests.keys()] }, settings);
}
