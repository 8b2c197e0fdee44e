// The data that the preflight's checks read. propose.ts computes it, with libraries that --help must not load.
import type { Changes, Starter } from '../../contract/preflight';
import type { DryRun } from '../../inventory/dry-run';
import type { Fields } from '../../inventory/fields';
import type { Published } from '../../inventory/published';
import type { RenderedClass } from '../class/render';
import type { AssessedCluster } from '../model';
import type { ClusterPatch } from './patch';
import type { Hop, Unresolved } from './target';
import type { VariableProblem } from './variables';

/** An upgrade that has not been started: its next hop, and what can be foreseen of the later ones. */
export interface Proposal extends Hop {
  /** For a later hop, the cluster as the hops before will leave it. */
  cluster: AssessedCluster;
  /** Set if the target leads to no hop. `className` is then what the user typed. */
  noRoute?: Unresolved | { outcome: 'beyond' };
  /** The merge patch that starts it, unless the version is unknown or nothing would change. It may hold secrets. */
  patch?: ClusterPatch;
  /** `spec.topology` with the proposed variables. Its class and version are not updated. */
  topology: Fields;
  /** The templates under the present class and variables, and under the proposed ones. */
  rendered: { before: RenderedClass; after: RenderedClass };
  changes: Changes;
  variableProblems: VariableProblem[];
  later: Proposal[];
  isLaterHop?: boolean;
  /** It leaves an upgrade that is stuck on a faulty release for another release of the same minor. */
  isCorrection?: boolean;
  /** With `--charts`, if a release that the target needs is missing. */
  published?: Published;
  startedBy?: Starter;
  /** In the plan of a fleet: the upgrades of the earlier waves, the others of its own, and how many run at once. */
  fleet?: { earlier?: Proposal[]; others: Proposal[]; concurrency: number };
  /** Absent for files, and until it has been asked for. */
  dryRun?: DryRun;
}

export const changesVersion = ({ cluster, version }: Proposal): boolean =>
  version !== undefined && version !== cluster.version;
