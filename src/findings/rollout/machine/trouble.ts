import type { Evidence, FindingDraft } from '../../finding';

/** What is wrong with one Machine. Machines with the same trouble become one finding. */
export interface Trouble extends Pick<FindingDraft, 'help' | 'inspect' | 'repair' | 'hasOwnCause' | 'since'> {
  /** Goes after "Machine x" or "3 machines": first for one, then for several. */
  state: [string, string];
  /** Why, in the words of the object that knows. */
  cause?: string;
  /** It cannot be a normal wait. */
  isFault?: boolean;
  /** It ends by itself, at a time that is still ahead. */
  endsAt?: number;
  /** The object to blame, if it is not the Machine. */
  object?: FindingDraft['object'];
  evidence: Evidence[];
}
