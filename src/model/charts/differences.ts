// How a stored object differs from what an apply would make of it, and who set each of those fields.
import { isDeepStrictEqual } from 'node:util';
import { isRecord, list, record, text, type Fields } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { unique } from '../../util/collections';

/** The field manager under which the operator applies. */
export const OPERATOR_MANAGER = 'kubectl';

export interface Difference {
  field: string;
  from: unknown;
  to: unknown;
  editedBy?: string;
}

/** The part of one `managedFields` entry that lies at a field. */
interface Ownership {
  manager: string;
  /** `applied`: what the operator would own afterwards. */
  role: 'operator' | 'other' | 'applied';
  fields: Fields;
}

/** The server changes these in any write. */
const BOOKKEEPING = [
  'apiVersion',
  'status',
  ...['managedFields', 'resourceVersion', 'generation', 'uid', 'creationTimestamp'].map((name) => `metadata.${name}`),
  ...[ANNOTATION.lastApplied, 'deprecated.daemonset.template.generation'].map((key) => `metadata.annotations[${key}]`),
];

/** It is their job to fill in or change a field that a chart also sets, such as `replicas` or `caBundle`. */
const CONTROLLERS = /^(kube-controller-manager|kube-apiserver|clusterrole-aggregation-controller)$|cainjector|certgen/;

const isOperator = (entry: unknown) =>
  text(entry, 'manager') === OPERATOR_MANAGER && text(entry, 'operation') === 'Apply';

function ownershipsOf(stored: unknown, applied: unknown): Ownership[] {
  const read = (entry: unknown, role: Ownership['role']) => ({
    manager: text(entry, 'manager') ?? 'unknown',
    role,
    fields: record(entry, 'fieldsV1'),
  });
  return [
    ...list(stored, 'metadata.managedFields').map((entry) => read(entry, isOperator(entry) ? 'operator' : 'other')),
    ...list(applied, 'metadata.managedFields').flatMap((entry) => (isOperator(entry) ? [read(entry, 'applied')] : [])),
  ];
}

const below = (owners: Ownership[], step: string): Ownership[] =>
  owners.flatMap((owner) => {
    const fields = owner.fields[step];
    return isRecord(fields) ? [{ ...owner, fields }] : [];
  });

/** The items that some manager names by their keys, each as `k:{"name":"agent"}`. An atomic list has none. */
function keyedItems(owners: Ownership[]): { step: string; key: Fields }[] {
  const steps = unique(owners.flatMap(({ fields }) => Object.keys(fields))).filter((step) => step.startsWith('k:'));
  return steps.map((step) => ({ step, key: record(JSON.parse(step.slice('k:'.length)), '') }));
}

const itemWith = (key: Fields, items: unknown) =>
  list(items, '').find((item) => isRecord(item) && Object.entries(key).every(([name, value]) => item[name] === value));

const childOf = (field: string, name: string) =>
  /^[\w-]+$/.test(name) ? `${field}${field && '.'}${name}` : `${field}[${name}]`;

function compare(field: string, from: unknown, to: unknown, owners: Ownership[]): Difference[] {
  if (BOOKKEEPING.includes(field) || isDeepStrictEqual(from, to)) return [];
  const items = keyedItems(owners);
  if (items.length) {
    return items.flatMap(({ step, key }) =>
      compare(`${field}[${Object.values(key).join('/')}]`, itemWith(key, from), itemWith(key, to), below(owners, step)),
    );
  }
  const isAtomic = owners.length > 0 && owners.every(({ fields }) => Object.keys(fields).length === 0);
  if (!isAtomic && [from, to].every((value) => value === undefined || isRecord(value))) {
    const [before, after] = [record(from, ''), record(to, '')];
    return unique([...Object.keys(before), ...Object.keys(after)]).flatMap((name) =>
      compare(childOf(field, name), before[name], after[name], below(owners, `f:${name}`)),
    );
  }
  const isOwnValue = from === undefined || owners.some(({ role }) => role === 'operator');
  const editedBy = isOwnValue ? undefined : owners.find(({ role }) => role === 'other')?.manager;
  return editedBy && CONTROLLERS.test(editedBy) ? [] : [{ field, from, to, editedBy }];
}

/** `applied` is the server's answer to a dry run, so both objects have the same defaults. */
export const differences = (stored: unknown, applied: unknown): Difference[] =>
  compare('', stored, applied, ownershipsOf(stored, applied));
