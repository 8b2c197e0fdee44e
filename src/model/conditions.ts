import { isRecord, list, numberAt, time, type Fields } from '../inventory/fields';
import type { KubeObject } from '../inventory/object';
import { latest } from '../util/time';

export interface Condition {
  object: KubeObject;
  /** Its path in the object. */
  field: string;
  type: string;
  status: string;
  reason: string;
  message: string;
  /** Only the older conditions have one. */
  severity?: string;
  since?: number;
  observedGeneration?: number;
}

export const isV1beta2 = (object: KubeObject): boolean => object.apiVersion.endsWith('/v1beta2');

/** Cluster API keeps two sets of conditions, at paths that depend on the API version. The newer set comes first. */
const PATHS = {
  v1beta2: ['status.conditions', 'status.deprecated.v1beta1.conditions'],
  older: ['status.v1beta2.conditions', 'status.conditions'],
} as const;

const conditionPaths = (object: KubeObject) => (isV1beta2(object) ? PATHS.v1beta2 : PATHS.older);

// Conditions are most of a fleet's diagnosis, and a direct field is read faster than a path.
const asText = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

function read(object: KubeObject, path: string, raw: unknown): Condition {
  const { type, status, reason, message, severity } = isRecord(raw) ? raw : ({} as Fields);
  return {
    object,
    field: `${path}[${asText(type) ?? ''}]`,
    type: asText(type) ?? '',
    // An unquoted True or False in YAML is a boolean.
    status: typeof status === 'boolean' ? (status ? 'True' : 'False') : (asText(status) ?? 'Unknown'),
    reason: asText(reason) ?? '',
    // A copy from a web page can have no-break spaces inside a valid string.
    message: asText(message)?.replaceAll('\u00a0', ' ') ?? '',
    severity: asText(severity),
    since: time(raw, 'lastTransitionTime'),
    observedGeneration: numberAt(raw, 'observedGeneration'),
  };
}

function find(object: KubeObject, path: string, type: string): Condition | undefined {
  for (const raw of list(object, path)) if (isRecord(raw) && raw.type === type) return read(object, path, raw);
  return undefined;
}

export const newCondition = (object: KubeObject, type: string) => find(object, conditionPaths(object)[0], type);
export const oldCondition = (object: KubeObject, type: string) => find(object, conditionPaths(object)[1], type);

export function condition(object: KubeObject | undefined, type: string): Condition | undefined {
  return object && (newCondition(object, type) ?? oldCondition(object, type));
}

/** True from Cluster API 1.9 on. */
export const hasNewConditions = (object: KubeObject): boolean => list(object, conditionPaths(object)[0]).length > 0;

export function allConditions(object: KubeObject): Condition[] {
  return conditionPaths(object).flatMap((path) => list(object, path).map((raw) => read(object, path, raw)));
}

export function conditionsMentioning(object: KubeObject, words: string): Condition[] {
  return conditionPaths(object).flatMap((path) =>
    list(object, path)
      .filter((raw) => isRecord(raw) && asText(raw.message)?.includes(words))
      .map((raw) => read(object, path, raw)),
  );
}

function withStatus(status: string) {
  return (object: KubeObject | undefined, type: string): Condition | undefined => {
    const found = condition(object, type);
    return found?.status === status ? found : undefined;
  };
}

export const whenTrue = withStatus('True');
export const whenFalse = withStatus('False');

/** The condition if it is False or Unknown. */
export function unlessTrue(object: KubeObject | undefined, type: string): Condition | undefined {
  const found = condition(object, type);
  return found?.status === 'True' ? undefined : found;
}

/** When one of these conditions last changed; without `types`, any. */
export function lastTransition(object: KubeObject, types?: string[]): number | undefined {
  return latest(allConditions(object).map(({ type, since }) => (!types || types.includes(type) ? since : undefined)));
}
