// The three writes that make the operator run its addon step again. Others do nothing, or crash it.
import { at, list, record, text } from '../../inventory/fields';
import { APPLIED, RETRIGGERED, UPGRADE_HOOK, type Addon } from '../../model/cluster/addon';
import { formatTime } from '../../util/time';
import { plural } from '../../util/words';
import type { Plan } from './plan';

export type AddonWrite = Pick<Plan, 'title' | 'write' | 'changes' | 'consequences' | 'irreversible' | 'inverse'>;

export function specWrite(addon: Addon, spec: Record<string, string>): Pick<Plan, 'write' | 'changes' | 'inverse'> {
  const before = (key: string) => text(addon.object, `spec.${key}`) ?? null;
  return {
    write: { verb: 'patch', patch: { spec } },
    changes: Object.entries(spec).map(([key, after]) => ({ field: `spec.${key}`, before: before(key), after })),
    inverse: { verb: 'patch', patch: { spec: Object.fromEntries(Object.keys(spec).map((key) => [key, before(key)])) } },
  };
}

const APPLIES_MISSING = {
  consequences: [
    "The operator applies the chart's objects that it does not list as synced, and deletes those that the chart no longer has.",
  ],
  irreversible: 'what the operator then does in the workload cluster',
};

/** Single-stage: the chart is applied only if both fields differ from the release. */
export function rewindSpec(addon: Addon, runningClass: string): AddonWrite {
  // No chart has this version, so it also differs where spec.version is wrong already.
  const version = addon.version === 'v0-retrigger' ? 'v0-retrigger-again' : 'v0-retrigger';
  return {
    title: 'retrigger the single-stage addon',
    ...specWrite(addon, { clusterStack: runningClass, version }),
    ...APPLIES_MISSING,
  };
}

/** Single-stage: a False condition makes it apply too. It must replace the old one, as a second would stay for good. */
export function failCondition(addon: Addon, now: number, rewriteObjects: boolean): AddonWrite {
  const conditions = list(addon.object, 'status.conditions');
  const resources = list(addon.object, 'status.resources');
  const request = {
    type: APPLIED,
    status: 'False',
    severity: 'Info',
    reason: RETRIGGERED,
    lastTransitionTime: formatTime(now),
  };
  const rewrites = rewriteObjects && resources.length > 0;
  const status = {
    conditions: [...conditions.filter((entry) => at(entry, 'type') !== APPLIED), request],
    ...(rewrites && { resources: resources.map((entry) => ({ ...record(entry, ''), status: 'not-synced' })) }),
  };
  const listed = plural(resources.length, 'object');
  return {
    title: rewriteObjects
      ? 'rewrite every object of the single-stage addon'
      : 'retrigger the single-stage addon through its status',
    write: { verb: 'patch', subresource: 'status', patch: { status } },
    changes: [
      { field: `status.conditions[${APPLIED}]`, before: addon.applied?.status ?? null, after: 'False' },
      ...(rewrites ? [{ field: `status.resources (${listed})`, before: 'synced', after: 'not-synced' }] : []),
    ],
    inverse: {
      verb: 'patch',
      subresource: 'status',
      patch: { status: { conditions, ...(rewrites && { resources }) } },
    },
    ...APPLIES_MISSING,
    ...(rewriteObjects && {
      consequences: [
        'The operator rewrites every object of the addon in the workload cluster, and its Pods may restart.',
        'Risk: a chart may generate new certificates, and a changed selector is refused, which then blocks the upgrade.',
      ],
    }),
  };
}

/** Multi-stage. The caller must have seen that spec.clusterStack is set: without it, this crashes the operator. */
export function setHook(addon: Addon): AddonWrite {
  return {
    title: 'run the stages of the multi-stage addon',
    ...specWrite(addon, { hook: UPGRADE_HOOK }),
    consequences: [
      `The operator applies every chart of ${UPGRADE_HOOK} in the workload cluster, runs its delete stages and prunes objects, as an upgrade does.`,
      'Risk: Pods of the addons may restart, and edits by hand to their objects are lost.',
    ],
    irreversible: 'anything, once the stages have begun',
  };
}
