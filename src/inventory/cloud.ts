// What OpenStack has said about a cluster. It holds nothing of the Secret, not even the project's ID.
import type { QuotaResource } from '../contract/cloud';
import type { ObjectRef } from '../contract/common';
import type { ClusterReading } from './cluster-reading';

/** The credential that CAPO uses. */
export interface CloudCredential {
  secret: ObjectRef;
  /** Why Keystone does not accept it. */
  rejected?: string;
  /** It works, but the cluster's servers are not in its project and region. */
  isForeign?: boolean;
  /** Absent if it does not expire, or if `expiryUnknown` says why that cannot be told. */
  expiresAt?: number;
  expiryUnknown?: string;
}

export interface CloudServer {
  id: string;
  /** Nova's status, or DELETED if it does not know the server. */
  status: string;
  taskState?: string;
  isLocked?: boolean;
  fault?: string;
  /** The lines of the console log that tell how the boot went, masked. Read only for a server without a Node. */
  console?: string[];
  consoleProblem?: string;
}

export interface CloudFlavor {
  vcpus: number;
  ramMiB: number;
  diskGiB: number;
}

export interface CloudImage {
  id: string;
  status: string;
  minRamMiB: number;
  /** The larger of its `min_disk` and its own size. */
  minDiskGiB: number;
}

export interface CloudServerGroup {
  id: string;
  policy: string;
  members: string[];
}

export interface CloudQuota {
  resource: QuotaResource;
  /** Quotas with the same scope and resource are one, also across clusters. */
  scope: string;
  /** The subnet, volume type or server group that it is for. */
  of?: string;
  /** Negative if there is none. */
  limit: number;
  used: number;
}

/** What the cloud has for one group's new servers. A field is absent if it was not asked for, or not answered. */
export interface GroupInCloud {
  name: string;
  /** The scope of the project's quotas. */
  project: string;
  /** Those that match the template, as CAPO looks them up. */
  flavors?: CloudFlavor[];
  images?: CloudImage[];
  serverGroups?: CloudServerGroup[];
  hasKeyPair?: boolean;
  /** The flavor of the servers that run now, which may have left the cloud's list. */
  runningFlavor?: CloudFlavor;
  defaultVolumeType?: string;
  largestVolumeGiB?: number;
  /** The scope of each address that an old and a new server take. */
  addresses?: { before: string[]; after: string[] };
}

export interface CloudReading extends ClusterReading {
  /** The kind of the cluster's infrastructure, if that is not OpenStack. */
  otherProvider?: string;
  /** For a hop: only those that the cluster does not use yet. Absent under the user's own login. */
  credentials?: CloudCredential[];
  /** Those of the Machines that are in trouble. */
  servers?: CloudServer[];
  /** These two are only for a hop. */
  groups?: GroupInCloud[];
  quotas?: CloudQuota[];
}
