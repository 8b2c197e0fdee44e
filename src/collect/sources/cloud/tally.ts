import type { CloudCredential, CloudReading } from '../../../inventory/cloud';
import type { ReadProblem } from '../../../inventory/cluster-reading';
import type { Cluster } from '../../../model/cluster/cluster';
import type { Look } from './look';
import { ownershipOf } from './ownership';
import type { Project } from './project';
import { problemOf } from './unreadable';

/** What one reading has met so far. A question that fails leaves the answers to the others standing. */
export class Tally {
  private readonly credentials = new Set<CloudCredential>();
  private problem?: ReadProblem;

  constructor(
    readonly look: Look,
    readonly cluster: Cluster,
  ) {}

  async attempt<T>(question: Promise<T> | undefined): Promise<T | undefined> {
    try {
      return await question;
    } catch (error) {
      const problem = problemOf(error);
      this.problem ??= problem;
      return undefined;
    }
  }

  async enter(identityRef?: unknown): Promise<Project | undefined> {
    const { project, credential } = (await this.attempt(this.look.enter(this.cluster, identityRef))) ?? {};
    if (credential) this.credentials.add(credential);
    if (credential?.rejected) this.problem ??= { reason: 'failed', message: 'its credential is rejected' };
    return project;
  }

  /** Logs in with the cluster's own credential, and says whether that leads to the cluster's project. */
  async enterOwnProject(): Promise<boolean> {
    const { look, cluster, credentials } = this;
    const project = await this.enter();
    // The user's own login has been checked already.
    if (!project || look.own) return true;
    const ownership = await this.attempt(ownershipOf(cluster, await look.infrastructureOf(cluster), project));
    if (ownership !== 'foreign' && ownership !== 'absent') return true;
    // Other clusters may share the credential, and be in its project.
    for (const shared of [...credentials]) {
      credentials.delete(shared);
      credentials.add({ ...shared, isForeign: true });
    }
    this.problem = { reason: 'failed', message: 'its credential is for another project or region' };
    return false;
  }

  reading(): CloudReading {
    const credentials = this.look.own ? undefined : [...this.credentials];
    return { cluster: this.cluster.key, problem: this.problem, credentials };
  }
}
