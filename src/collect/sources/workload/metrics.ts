import { StringDecoder } from 'node:string_decoder';
import type { DeprecatedApi, WorkloadContents } from '../../../inventory/workload';
import { ApiError } from '../../../kube/api/errors';
import type { Transport } from '../../../kube/api/transport';
import { UserError } from '../../../util/errors';

const METRIC = 'apiserver_requested_deprecated_apis{';

function parseSample(line: string): DeprecatedApi[] {
  const label = (name: string) => new RegExp(`[{,]${name}="([^"]*)"`).exec(line)?.[1] ?? '';
  const removedIn = label('removed_release');
  if (!removedIn || /\} 0$/.test(line)) return [];
  return [
    {
      group: label('group'),
      version: label('version'),
      resource: label('resource'),
      subresource: label('subresource'),
      removedIn,
    },
  ];
}

/** Picks one metric out of Prometheus text as it arrives. An API server's whole page is several megabytes. */
export class DeprecatedApiScanner {
  readonly used: DeprecatedApi[] = [];
  private readonly decoder = new StringDecoder();
  private partialLine = '';

  add(chunk: Buffer): void {
    const lines = (this.partialLine + this.decoder.write(chunk)).split('\n');
    this.partialLine = lines.pop() ?? '';
    this.used.push(...lines.filter((line) => line.startsWith(METRIC)).flatMap(parseSample));
  }
}

export async function readDeprecatedApis(
  transport: Transport,
): Promise<NonNullable<WorkloadContents['deprecatedApis']>> {
  const scanner = new DeprecatedApiScanner();
  try {
    await transport.send({ path: '/metrics', accept: 'text/plain' }, (chunk) => scanner.add(chunk));
    return { outcome: 'listed', used: scanner.used };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error instanceof ApiError && error.isForbidden
      ? { outcome: 'forbidden', used: [] }
      : { outcome: 'failed', message: error.message, used: [] };
  }
}
