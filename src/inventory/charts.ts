import type { AddonPlan } from '../contract/charts';
import type { ClusterReading } from './cluster-reading';

/** The operator sends every request for a namespaced object there. */
export const ADDON_NAMESPACE = 'kube-system';

/** An object of an addon, named as its chart and the ClusterAddon's list name it. */
export interface AddonObject {
  apiVersion: string;
  kind: string;
  /** As rendered. It can be absent for a namespaced kind, and set for another. */
  namespace?: string;
  name: string;
  isClusterScoped?: boolean;
  /** Only in a multi-stage addon. */
  stage?: string;
}

export interface Stage {
  name: string;
  action: 'apply' | 'delete';
}

export const DRIFT_REASONS = ['missing', 'stale', 'edited'] as const;

/** One way in which an object differs from its chart. */
export interface Drift {
  object: AddonObject;
  reason: (typeof DRIFT_REASONS)[number];
  /** Values are kept only for the fields that cannot hold a secret, such as an image. */
  fields: { field: string; from?: string; to?: string; editedBy?: string }[];
  /** Why the workload cluster would not accept the chart's object. */
  refusal?: string;
}

/** A workload cluster, compared with the release that the operator has applied to it. */
export interface Comparison {
  className: string;
  objects: number;
  drift: Drift[];
  /** The objects with values that differ in every rendering. */
  generated: AddonObject[];
  /** The stages of BeforeClusterUpgrade, each with the earlier ones whose objects it overwrites or deletes. */
  stages: (Stage & { overrides: string[] })[];
  /** The objects that exist, and that BeforeClusterUpgrade would prune because only the first install has them. */
  onlyAtCreation: AddonObject[];
}

export type Failure =
  | { reason: 'render-failed' | 'stage-added'; stage?: string; message: string }
  | { reason: 'object-refused' | 'deletion-refused'; object: AddonObject; message: string; isImmutable?: boolean }
  | { reason: 'applied-then-deleted' | 'left-behind' | 'name-taken'; object: AddonObject; message: string };

/** What the operator will do in a hop that has not been started. */
export interface Forecast {
  failures: Failure[];
  /** Absent if the charts do not render. */
  plan?: AddonPlan;
}

/** It has one of `problem`, `comparison` and `forecast`. While the operator is working, there is no reading. */
export interface ChartReading extends ClusterReading {
  comparison?: Comparison;
  forecast?: Forecast;
  /** The value of `--releases`, for the commands that are printed. */
  releases?: string;
}
