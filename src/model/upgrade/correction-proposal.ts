import { awaitsVersion } from '../cluster/groups';
import { runningReleases } from '../cluster/running-release';
import type { Model } from '../model';
import type { Proposal } from './proposal';
import { proposalFor } from './propose';

/** The proposal as a switch. If no machine has the faulty release yet, its changes count from what the machines run. */
export function asCorrection(proposal: Proposal, model: Model): Proposal {
  const { cluster, className, version, release, clusterClass, topology, changes, variableProblems } = proposal;
  const [running] = cluster.controlPlane && awaitsVersion(cluster.controlPlane) ? runningReleases(cluster) : [];
  if (!running) return { ...proposal, isCorrection: true };
  const asItRuns = { ...cluster, className: running.id.className, version: running.kubernetesVersion };
  const variables = { topology, changes: changes.variables, problems: variableProblems };
  const fromThere = proposalFor(asItRuns, { className, version, release, clusterClass }, variables, model);
  return { ...proposal, rendered: fromThere.rendered, changes: fromThere.changes, isCorrection: true };
}
