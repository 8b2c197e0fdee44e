// What an output may say of a field's value. A chart's values can hold any of the Cluster's variables.
import type { FieldChange } from '../../contract/charts';
import { ADDON_NAMESPACE, type AddonObject, type Drift } from '../../inventory/charts';
import { redactMessage } from '../../util/redact';
import { maskSecrets } from '../../util/secrets';
import { MASK } from '../../util/secrets-values';
import type { Difference } from './differences';

const LONGEST_VALUE = 240;
const HARMLESS_FIELD = /ontainers\[[^\]]+\]\.image$|^spec\.replicas$|^metadata\.labels\[[^\]]+\/(chart|version)\]$/;
const CREDENTIAL_FIELD = /passw|secret|token|credential|private|[-_.[]key\b|apikey/i;

const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** For a finding, which a bundle also holds. */
export function driftedField({ field, from, to, editedBy }: Difference): Drift['fields'][number] {
  const shown = (value: unknown) => (value !== undefined && HARMLESS_FIELD.test(field) ? textOf(value) : undefined);
  return { field, from: shown(from), to: shown(to), editedBy };
}

/** Masked whole, because a line or an argument may be a secret only by the one before it. */
function partsOf(value: unknown): string[] {
  if (value === undefined) return [];
  const isWords = Array.isArray(value) && value.every((item) => typeof item === 'string');
  if (isWords) return maskSecrets(value.join(' ')).split(/ (?=-)/);
  return maskSecrets(textOf(value)).split('\n');
}

/** For the plan's diff. Of a file or a list of arguments, it keeps the lines that differ. */
export function fieldChange({ kind }: AddonObject, { field, from, to, editedBy }: Difference): FieldChange {
  const isSecret = kind === 'Secret' ? !field.startsWith('metadata.labels') : CREDENTIAL_FIELD.test(field);
  function shown(value: unknown, other: unknown): string | null {
    if (value === undefined) return null;
    if (isSecret && !HARMLESS_FIELD.test(field)) return MASK;
    const [parts, others] = [partsOf(value), new Set(partsOf(other))];
    const own = parts.length > 1 || others.size > 1 ? parts.filter((part) => !others.has(part)) : parts;
    const words = own.length < parts.length ? `… ${own.map((part) => `${part} … `).join('')}` : own.join(' ');
    return words.length > LONGEST_VALUE ? `${words.slice(0, LONGEST_VALUE)}…` : words.trim();
  }
  return { field, from: shown(from, to), to: shown(to, from), editedBy: editedBy ?? null };
}

function secretRefusal(cause: string): string {
  const [, mistyped, type] = /\.((?:stringData|data)\.[\w.-]+): expected (\w+)/.exec(cause) ?? [];
  if (mistyped) return `${mistyped}: must be a ${type ?? 'string'}`;
  if (cause.includes('illegal base64')) return 'data: a value is not base64';
  const field = /^([\w.]+(?:\[[\w.-]+\])?): (?:Invalid|Forbidden|Required|Too long)/.exec(cause)?.[1];
  return `${field ?? 'its content'} is not accepted${cause.includes('immutable') ? ', because it is immutable' : ''}`;
}

/** The API server's refusal, without the values that it quotes. Of a Secret's, only the field and the fault are kept. */
export function refusalText({ kind, namespace }: AddonObject, message: string): string {
  if (message.includes('does not match the namespace')) {
    return `metadata.namespace: is ${namespace ?? 'not set'}, and the operator applies only into ${ADDON_NAMESPACE}`;
  }
  const cause = message.replace(/^\S+ "[^"]*" is invalid: (?:\[(.*)\]$)?/s, '$1');
  return kind === 'Secret' ? secretRefusal(cause) : redactMessage(cause).replaceAll(`Invalid value: ${MASK}: `, '');
}
