import { captures, classify } from '../messages';

/** Why a Pod is still on the Node, the most serious first. */
const OBSTACLES = {
  'several-budgets': /more than one PodDisruptionBudget/,
  'disruption-budget': /disruption budget/,
  'eviction-refused': /^failed to evict/,
  'waiting-for-completion': /^waiting for completion/,
  'pods-terminating': /^deletionTimestamp set/,
};

export interface DrainItem {
  kind: keyof typeof OBSTACLES;
  /** Each is `namespace/name`. */
  pods: string[];
  why: string;
  budgets: string[];
}

/** The most serious obstacle that the message of a draining Machine lists, with all Pods that it holds for. */
export function worstDrainItem(message: string): DrainItem | undefined {
  const lines = [...message.matchAll(/\* Pods? ([^:\n]+): ([^\n]*)/g)].map(([, pods = '', why = '']) => ({
    kind: classify(why, OBSTACLES),
    pods: pods.split(', ').filter((pod) => !pod.startsWith('...')),
    why,
  }));
  const kind = (Object.keys(OBSTACLES) as DrainItem['kind'][]).find((key) => lines.some((line) => line.kind === key));
  const own = lines.filter((line) => line.kind === kind);
  const why = own.map((line) => line.why).join('\n');
  const budgets = captures(why, /The disruption budget (\S+) /g);
  return kind && { kind, pods: own.flatMap(({ pods }) => pods), why, budgets };
}
