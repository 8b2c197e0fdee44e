import type { CloudCredential, CloudReading } from '../../../inventory/cloud';
import type { ReadProblem } from '../../../inventory/cluster-reading';
import type { Cluster } from '../../../model/cluster/cluster';
import type { Look } from './look';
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

  reading(): CloudReading {
    const credentials = this.look.own ? undefined : [...this.credentials];
    return { cluster: this.cluster.key, problem: this.problem, credentials };
  }
}
