import type { PreflightSettings } from '../../diagnosis/preflight';
import { parseSelector, selects } from '../../inventory/selector';
import type { Cluster } from '../../model/cluster/cluster';
import type { VariableEdits } from '../../model/upgrade/variables';

/** What the user asks of an `upgrade`. */
export interface UpgradeRequest extends PreflightSettings {
  /** What the user typed after `--to`. */
  target: string;
  edits: VariableEdits;
  /** The selector of `-l`. */
  selector?: string;
  /** Label selectors, in order. The clusters that none selects come last. */
  waves: string[];
  concurrency: number;
  /** Rewrite the objects of a single-stage addon after each hop. */
  reapply?: boolean;
}

/** How a plan is carried out. Times are in milliseconds. */
export interface RunOptions extends UpgradeRequest {
  /** For each hop; 0 for none. */
  timeout: number;
  /** 0 for none. */
  soak: number;
  /** `N` or `N%`. */
  maxFailures: string;
  /** By the API server's clock. */
  notAfter?: number;
  fix: boolean;
  wait: boolean;
}

/** The number of a cluster's wave, from 1. Undefined if `-l` does not select it. */
export function waveOf({ object }: Cluster, { selector, waves }: UpgradeRequest): number | undefined {
  const selectsIt = (words: string | undefined) => selects(parseSelector(words), object.metadata.labels);
  const index = waves.findIndex(selectsIt);
  return selectsIt(selector) ? 1 + (index < 0 ? waves.length : index) : undefined;
}
