import { list, text, type Fields } from '../../inventory/fields';
import { groupOf } from '../../inventory/kinds';

/**
 * The merge patch that removes the field managers' entries of all but these API versions, as Cluster API's own
 * migrator does. `raw` is the object as the server has it. The first of `versions` is the storage version.
 */
export function keepManagersPatch(raw: unknown, versions: string[]): Fields {
  const apiVersions = versions.map((version) => `${groupOf(text(raw, 'apiVersion') ?? '')}/${version}`);
  const entries = list(raw, 'metadata.managedFields');
  const kept = entries.filter((entry) => apiVersions.includes(text(entry, 'apiVersion') ?? ''));
  if (kept.length === entries.length) return {};
  // With no entry at all, the next apply would make up a manager that owns every field.
  const stub = {
    manager: text(entries[0], 'manager'),
    operation: text(entries[0], 'operation'),
    apiVersion: apiVersions[0],
    fieldsType: 'FieldsV1',
    fieldsV1: { 'f:metadata': { 'f:name': {} } },
  };
  return { metadata: { managedFields: kept.length ? kept : [stub] } };
}
