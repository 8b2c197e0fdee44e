// The three writes that make the operator run its addon step again. Other writes do nothing, or crash it.
import { at, list, record, text } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { APPLIED, RETRIGGER_VERSION, RETRIGGERED, UPGRADE_HOOK, type Addon } from '../../model/cluster/addon';
import type { Cluster } from '../../model/cluster/cluster';
import { formatTime } from '../../util/time';
import { plural } from '../../util/words';
import { targetOf, type Plan, type Step, type Write } from '../engine/plan';
import { annotateStep, PRESENT_TIME } from './annotate';

export type AddonWrite = Pick<Plan, 'title' | 'consequences' | 'irreversible'> & { step: Step<never> };

/** With `retriggeredAt`, an annotation records the time, so that `doctor` can tell when the operator does not answer. */
export function specStep(addon: Addon, spec: Record<string, string>, retriggeredAt?: number): Step<never> {
  const oldValue = (key: string) => text(addon.object, `spec.${key}`) ?? null;
  const oldSpec = Object.fromEntries(Object.keys(spec).map((key) => [key, oldValue(key)]));
  const oldTime = addon.object.metadata.annotations[ANNOTATION.retriggered] ?? null;
  const newTime = retriggeredAt === undefined ? null : formatTime(retriggeredAt);
  const patch = (values: object, time: string | null): Write => ({
    verb: 'patch',
    patch: { spec: values, ...(newTime && { metadata: { annotations: { [ANNOTATION.retriggered]: time } } }) },
  });
  const changes = Object.entries(spec).map(([key, after]) => ({ field: `spec.${key}`, before: oldValue(key), after }));
  const stamp = { field: `metadata.annotations[${ANNOTATION.retriggered}]`, before: oldTime, after: PRESENT_TIME };
  return {
    role: 'change',
    target: targetOf(addon.object),
    write: patch(spec, newTime),
    changes: newTime ? [...changes, stamp] : changes,
    inverse: patch(oldSpec, oldTime),
  };
}

const OPERATOR_ACTS = 'what the operator then does in the workload cluster';
const APPLIES_MISSING = [
  "The operator applies the chart's objects that it does not list as synced, and deletes those that the chart no longer has.",
];
const REWRITES_ALL = [
  'The operator rewrites every object of the addon in the workload cluster. Its Pods may restart.',
  'Risk: a chart may generate new certificates. A changed selector is rejected, which then blocks the upgrade.',
];

/** Single-stage: the operator applies the chart only if both fields differ from the release. */
export function rewindSpec(addon: Addon, runningClass: string, now: number): AddonWrite {
  // No chart has this version, so it also differs where spec.version is already wrong.
  const version = addon.version === RETRIGGER_VERSION ? `${RETRIGGER_VERSION}-again` : RETRIGGER_VERSION;
  return {
    title: 'retrigger the single-stage addon',
    step: specStep(addon, { clusterStack: runningClass, version }, now),
    consequences: APPLIES_MISSING,
    irreversible: OPERATOR_ACTS,
  };
}

export const statusPatch = (status: object): Write => ({ verb: 'patch', subresource: 'status', patch: { status } });

/**
 * Single-stage: a False condition also makes it apply. It replaces the old one, because a second is never updated.
 * `marked` are the entries of status.resources that it is to apply again, and `title` names them.
 */
export function requestStep(addon: Addon, now: number, marked: unknown[], title: string): Step<never> {
  const conditions = list(addon.object, 'status.conditions');
  const resources = list(addon.object, 'status.resources');
  const request = {
    type: APPLIED,
    status: 'False',
    severity: 'Info',
    reason: RETRIGGERED,
    lastTransitionTime: formatTime(now),
  };
  const unsynced = resources.map((entry) =>
    marked.includes(entry) ? { ...record(entry, ''), status: 'not-synced' } : entry,
  );
  const marks = marked.length > 0;
  return {
    role: 'change',
    target: targetOf(addon.object),
    write: statusPatch({
      conditions: [...conditions.filter((entry) => at(entry, 'type') !== APPLIED), request],
      ...(marks && { resources: unsynced }),
    }),
    changes: [
      { field: `status.conditions[${APPLIED}]`, before: addon.applied?.status ?? null, after: 'False' },
      ...(marks ? [{ field: `status.resources (${title})`, before: 'synced', after: 'not-synced' }] : []),
    ],
    inverse: statusPatch({ conditions, ...(marks && { resources }) }),
  };
}

export function failCondition(addon: Addon, now: number, rewriteObjects: boolean): AddonWrite {
  const marked = rewriteObjects ? list(addon.object, 'status.resources') : [];
  return {
    title: rewriteObjects
      ? 'rewrite every object of the single-stage addon'
      : 'retrigger the single-stage addon through its status',
    step: requestStep(addon, now, marked, plural(marked.length, 'object')),
    consequences: rewriteObjects ? REWRITES_ALL : APPLIES_MISSING,
    irreversible: OPERATOR_ACTS,
  };
}

/** Multi-stage. The caller must check that spec.clusterStack is set: without it, this write crashes the operator. */
export function setHook(addon: Addon, now: number): AddonWrite {
  return {
    title: 'run the stages of the multi-stage addon',
    step: specStep(addon, { hook: UPGRADE_HOOK }, now),
    consequences: [
      `As in an upgrade, the operator applies every chart of ${UPGRADE_HOOK} in the workload cluster, runs the delete stages and prunes objects.`,
      'Risk: Pods of the addons may restart, and manual edits to their objects are lost.',
    ],
    irreversible: 'the stages once they have started',
  };
}

/** Follows a rewrite of all addons, so that a later command knows that nothing of an older release is left. */
export function noteReapplied({ object, className = '' }: Cluster): Step<never> {
  return { ...annotateStep(object, ANNOTATION.reapply, className), role: 'touch' };
}
