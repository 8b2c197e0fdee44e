import type { QuotaReport } from '../contract/cloud';
import type { Preflight } from '../diagnosis/preflight';
import { budgetOf } from '../model/cloud/budget';
import { cleanText } from './clean-text';

/** Empty without `--cloud`, and for an upgrade that replaces no machine. */
export function describeQuotas({ proposal, diagnosis }: Preflight): QuotaReport[] {
  const rows = budgetOf(proposal, diagnosis.model)
    // A volume type or a server group without a limit of its own would only lengthen the table.
    .lines.filter(({ quota }) => quota.of === undefined || quota.limit >= 0)
    .map(({ quota: { resource, of = null, limit }, need, free }) =>
      limit < 0 ? { resource, of, need, free: null, limit: null } : { resource, of, need, free, limit },
    );
  return cleanText(rows);
}
