import type { Code } from '../../catalog/codes';
import type { Draft, Evidence } from '../check';

/** What is wrong with one Machine. Machines with the same trouble become one finding. */
export interface Trouble extends Pick<Draft, 'help' | 'inspect' | 'repair' | 'selfEvident' | 'since'> {
  code: Code;
  /** Goes after "Machine x" or "3 machines": first for one, then for several. */
  state: [string, string];
  /** Why, in the words of the object that knows. */
  cause?: string;
  /** It cannot be a normal wait. */
  isFault?: boolean;
  /** It ends by itself, at a time that is still ahead. */
  endsAt?: number;
  /** The object to blame, if it is not the Machine. */
  object?: Draft['object'];
  evidence: Evidence[];
}
