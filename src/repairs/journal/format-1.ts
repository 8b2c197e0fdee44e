// Format 1 held one write for each plan, and the Clusters to nudge as a list of names.
import { at, list, record, text, texts, type Fields } from '../../inventory/fields';
import { splitKey } from '../../inventory/object';
import { nudgeStep } from '../kit/nudge';

/** Every code that format 1 was written with. */
const REPAIR_OF: Record<string, string> = {
  'addon-applied-condition-lost': 'retrigger-addon',
  'addon-hook-lost': 'retrigger-addon',
  'addon-behind-stack': 'retrigger-addon',
  reapply: 'retrigger-addon',
  'addon-spec-invalid': 'restore-addon-stack',
  'server-not-resumed': 'wake-server',
  'webhook-stale': 'remove-stale-webhooks',
};

/** The same entry in format 2. The caller checks that the result is complete. */
export function migrateFormat1(stored: unknown): Fields {
  const { target, write, changes, inverse, goals, nudge, ...described } = record(stored, 'plan');
  const nudges = texts(nudge, '').map((key) =>
    nudgeStep(
      { apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'Cluster', ...splitKey(key) },
      String(at(stored, 'time')),
    ),
  );
  // The nudges were sent once the first goal was met.
  const change = {
    role: 'change',
    target,
    write,
    changes,
    inverse: inverse ?? undefined,
    goals: list(goals, '').slice(0, 1),
  };
  return {
    ...record(stored, ''),
    formatVersion: 2,
    repair: REPAIR_OF[text(described, 'code') ?? ''],
    plan: { ...described, steps: [change, ...nudges], goals: Array.isArray(goals) ? goals.slice(1) : goals },
    started: at(stored, 'state') === 'verified' ? 1 + nudges.length : 1,
  };
}
