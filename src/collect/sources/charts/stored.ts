// A comparison as a bundle holds it. No field is trusted to have its type.
import { DRIFT_REASONS, type AddonObject, type Comparison, type Drift, type Stage } from '../../../inventory/charts';
import { at, flag, list, numberAt, text, texts } from '../../../inventory/fields';

export const storedAddonObject = (raw: unknown): AddonObject => ({
  apiVersion: text(raw, 'apiVersion') ?? '',
  kind: text(raw, 'kind') ?? 'object',
  namespace: text(raw, 'namespace'),
  name: text(raw, 'name') ?? '',
  isClusterScoped: flag(raw, 'isClusterScoped'),
  stage: text(raw, 'stage'),
});

export const readStage = (raw: unknown): Stage => ({
  name: text(raw, 'name') ?? '',
  action: text(raw, 'action') === 'apply' ? 'apply' : 'delete',
});

const storedDrift = (raw: unknown): Drift => ({
  object: storedAddonObject(at(raw, 'object')),
  reason: DRIFT_REASONS.find((reason) => reason === text(raw, 'reason')) ?? 'stale',
  fields: list(raw, 'fields').map((entry) => ({
    field: text(entry, 'field') ?? '',
    from: text(entry, 'from'),
    to: text(entry, 'to'),
    editedBy: text(entry, 'editedBy'),
  })),
  refusal: text(raw, 'refusal'),
});

export function storedComparison(raw: unknown): Comparison | undefined {
  const className = text(raw, 'className');
  if (!className) return undefined;
  return {
    className,
    objects: numberAt(raw, 'objects') ?? 0,
    drift: list(raw, 'drift').map(storedDrift),
    generated: list(raw, 'generated').map(storedAddonObject),
    stages: list(raw, 'stages').map((stage) => ({ ...readStage(stage), overrides: texts(stage, 'overrides') })),
    onlyAtCreation: list(raw, 'onlyAtCreation').map(storedAddonObject),
  };
}
