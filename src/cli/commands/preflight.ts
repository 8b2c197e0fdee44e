import { readFiles } from '../../collect/files/read';
import type { Report } from '../../contract/report';
import type { PreflightSettings } from '../../diagnosis/preflight';
import { at, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, splitKey, type KubeObject } from '../../inventory/object';
import { proposeManifest } from '../../model/upgrade/manifest';
import { propose, proposeTarget } from '../../model/upgrade/propose';
import { parseTarget } from '../../model/upgrade/target';
import { parseVersion } from '../../model/versions';
import { preflightReport } from '../../report/preflight';
import { proposedReport } from '../../report/proposed';
import { unique } from '../../util/collections';
import { cannotTell, usageError } from '../../util/errors';
import { listOf } from '../../util/words';
import { preflightOf, runPreflights } from '../../workflows/preflight';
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

/** The Clusters in the files, by key. One without a namespace is in that of -n, as for kubectl apply. */
async function readManifests(name: string | undefined, paths: string[], options: Options) {
  const { snapshot } = await readFiles(paths, { recursive: options.recursive });
  const manifests = snapshot
    .all(KINDS.Cluster)
    .map((manifest): [string, KubeObject] => {
      const namespace = namespaceOf(manifest) === 'default' ? (options.namespace ?? 'default') : namespaceOf(manifest);
      return [`${namespace}/${nameOf(manifest)}`, manifest];
    })
    .filter(([key, manifest]) => name === undefined || name === key || name === nameOf(manifest));
  if (!manifests.length) {
    throw usageError(`--proposed: there is no Cluster${name ? ` "${name}"` : ''} in ${listOf(paths)}`);
  }
  for (const [key, manifest] of manifests) {
    const version = at(manifest, 'spec.topology.version');
    if (version !== undefined && !parseVersion(text(version, ''))) {
      throw usageError(`--proposed: spec.topology.version of ${key} is not a version such as v1.31.6`);
    }
  }
  return new Map(manifests);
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
  const manifests = await readManifests(name, paths, options);
  const keys = [...manifests.keys()];
  const { diagnosis, management } = await diagnoseClusters(keys, options);
  const { model } = diagnosis;
  const proposals = model.clusters.flatMap((cluster) => {
    const manifest = manifests.get(cluster.key);
    return manifest ? [proposeManifest(cluster, manifest, model)] : [];
  });
  if (!proposals.length) {
    throw cannotTell(
      `${listOf(keys)} cannot be found or read in the management cluster`,
      'If a manifest has no namespace, give it with -n.',
    );
  }
  // The trouble of a cluster that the pull request leaves alone must not fail it.
  const changed = proposals.filter(({ patch }) => patch);
  const settings: PreflightSettings = { ...settingsFor(options), accept: options.accept, startedBy: 'git' };
  const judged = (changed.length ? changed : proposals).map((proposal) => ({
    ...proposal,
    fleet: { others: changed.filter((other) => other !== proposal), concurrency: Infinity },
  }));
  const preflights = await runPreflights(diagnosis, judged, settings, { inspector: management?.inspector });
  const absent = keys.filter((key) => !proposals.some(({ cluster }) => cluster.key === key));
  return proposedReport(model, preflights, absent, settings);
}
