import { text } from '../inventory/fields';
import { findKind, groupOf, type Kind } from '../inventory/kinds';

export interface Reference {
  kind: Kind;
  name: string;
}

/** An object reference of either API version: v1beta1 gives `apiVersion`, v1beta2 `apiGroup`. */
export function readReference(raw: unknown): Reference | undefined {
  const kindName = text(raw, 'kind');
  const name = text(raw, 'name');
  const kind = kindName && findKind(kindName, text(raw, 'apiGroup') ?? groupOf(text(raw, 'apiVersion') ?? ''));
  return kind && name ? { kind, name } : undefined;
}
