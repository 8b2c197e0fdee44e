import type { ObjectRef } from '../../../contract/common';
import type { CloudCredential } from '../../../inventory/cloud';
import { at, isRecord, record, text, type Fields } from '../../../inventory/fields';
import { KINDS, qualifiedResource } from '../../../inventory/kinds';
import type { Api } from '../../../kube/api/api';
import type { Cluster } from '../../../model/cluster/cluster';
import { utcTime, type Keystone } from './keystone';
import type { CloudEntry } from './login';
import { requireSameProject, type OwnLogin } from './own-login';
import { Project } from './project';
import { getObject, loginOfIdentity } from './secret';
import { declinedWith, Rejected, Unreadable } from './unreadable';

/** What came of logging in for a cluster. Without `project`, the credential is rejected. */
export interface Entry {
  project?: Project;
  /** Absent under the user's own login. */
  credential?: CloudCredential;
}

async function expiryOf(project: Project): Promise<Pick<CloudCredential, 'expiresAt' | 'expiryUnknown'>> {
  const { userId, applicationCredentialId: id, proofExpiresAt } = project.token;
  const path = id ? ['users', userId, 'application_credentials', id] : undefined;
  if (!path) {
    // A token from an earlier look says nothing of the credential now. Using it makes a dead one show.
    await project.get('compute', ['limits']);
    return { expiresAt: proofExpiresAt };
  }
  const answer = at(await project.get('identity', path).catch(declinedWith(401, 403, 404)), 'application_credential');
  if (!isRecord(answer)) return { expiryUnknown: 'Keystone does not let it read itself' };
  return { expiresAt: utcTime(answer, 'expires_at') };
}

/** One look at the clouds of some clusters. Each Secret is read once, and each question is asked once. */
export class Look {
  private readonly known = new Map<string, Promise<unknown>>();

  constructor(
    private readonly management: Api,
    private readonly keystone: Keystone,
    readonly own?: OwnLogin,
  ) {}

  /** The cluster's OpenStackCluster. A diagnosis reads it only for a cluster in trouble. */
  infrastructureOf({ infra, infraRef, key, namespace }: Cluster): Promise<unknown> {
    return this.once(['infrastructure', key], async () => {
      const [kind, name = ''] = [KINDS.OpenStackCluster, infraRef?.name];
      if (infra) return infra;
      const path = await this.management.path(kind, namespace, name);
      return getObject(this.management, path, `${kind.kind} ${name}`, qualifiedResource(kind));
    });
  }

  /** A machine's own `identityRef` goes before the cluster's. */
  async enter(cluster: Cluster, identityRef?: unknown): Promise<Entry> {
    const infrastructure = await this.infrastructureOf(cluster);
    const identity = record(identityRef ?? at(infrastructure, 'spec.identityRef'), '');
    const { own } = this;
    if (!own) return this.enterBySecret(identity, cluster.namespace);
    try {
      const project = await this.project(own, identity);
      await requireSameProject(own, cluster, infrastructure, project);
      return { project };
    } catch (error) {
      // That says nothing of the cluster's own credential.
      throw error instanceof Rejected ? new Unreadable(`--os-cloud ${own.name} is rejected (${error.message})`) : error;
    }
  }

  private enterBySecret(identity: Fields, namespace: string): Promise<Entry> {
    const { type = 'Secret', name, cloudName, region } = identity;
    return this.once(['identity', namespace, type, name, cloudName, region], async () => {
      const entry = await loginOfIdentity(this.management, identity, namespace);
      return this.tryCredential(entry.secret, this.project(entry, identity));
    });
  }

  private async tryCredential(secret: ObjectRef, entering: Promise<Project>): Promise<Entry> {
    try {
      const project = await entering;
      return { project, credential: { secret, ...(await expiryOf(project)) } };
    } catch (error) {
      if (error instanceof Rejected) return { credential: { secret, rejected: error.message } };
      throw error;
    }
  }

  private async project({ title, login, place: usual }: CloudEntry, identity: Fields): Promise<Project> {
    const place = { ...usual, region: text(identity, 'region') ?? usual.region };
    const token = await this.once(['token', login], () => this.keystone.tokenFor(login)).catch((error: unknown) => {
      if (error instanceof Rejected || !(error instanceof Unreadable)) throw error;
      throw new Unreadable(`cannot log in with ${title}: ${error.message}`);
    });
    return this.once(['project', login, place], () => Promise.resolve(new Project(this.keystone, login, place, token)));
  }

  private once<T>(name: unknown[], read: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(name);
    const result = (this.known.get(key) as Promise<T> | undefined) ?? read();
    this.known.set(key, result);
    return result;
  }
}
