import type { QuotaReport } from '../../contract/cloud';
import { titleOfQuota } from '../../model/cloud/quota-words';
import type { Style } from './style';
import { table } from './table';

const INDENT = '  ';

/** What the upgrade needs at its peak, against what the cloud has. */
export function quotaLines(quotas: QuotaReport[], style: Style): string[] {
  if (!quotas.length) return [];
  const shortOf = ({ need, free }: QuotaReport) => Math.max(need - (free ?? Infinity), 0);
  const head = ['QUOTA', 'NEED', 'FREE', 'LIMIT', ...(quotas.some(shortOf) ? ['SHORT'] : [])];
  const rows = quotas.map((quota) =>
    [titleOfQuota(quota), quota.need, quota.free ?? '-', quota.limit ?? 'none', shortOf(quota) || ''].map(String),
  );
  return table({ ...style, width: style.width - INDENT.length }, head, rows).map((line) => INDENT + line);
}
