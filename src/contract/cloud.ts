// What `--cloud` adds to a report.

/** `ram` is in MiB. `addresses` are the IPv4 addresses of a subnet. */
export type QuotaResource =
  'instances' | 'cores' | 'ram' | 'ports' | 'addresses' | 'volumes' | 'gigabytes' | 'server-group-members';

export interface QuotaReport {
  resource: QuotaResource;
  /** The subnet, volume type or server group that it is for. Null for a quota of the whole project. */
  of: string | null;
  /** What the upgrade takes at its peak beyond today's use. In a fleet, it includes the clusters that share the quota. */
  need: number;
  /** Both are null if there is no limit. */
  free: number | null;
  limit: number | null;
}
