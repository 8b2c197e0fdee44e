import type { V1Status } from '@kubernetes/client-node';
import { text } from '../../inventory/fields';
import { EXIT, messageOf, systemCode, UserError } from '../../util/errors';

/** The server responded with an error. */
export class ApiError extends UserError {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfter?: number,
    hint?: string,
  ) {
    super(message, EXIT.unknown, hint);
  }

  /** Denied by RBAC, as opposed to an admission webhook, which may use the same status. */
  get isForbidden(): boolean {
    return (
      this.status === 403 && !this.message.includes('admission webhook') && !this.message.includes('AdmissionPolicy')
    );
  }
}

/** No complete response arrived, so a write may or may not have happened. */
export class NetworkError extends UserError {
  constructor(
    readonly code: string,
    message: string,
    hint?: string,
  ) {
    super(message, EXIT.unknown, hint);
  }
}

/** Discovery lacks a kind that the plugin cannot do without. */
export class NotInstalledError extends UserError {
  constructor(message: string) {
    super(message, EXIT.unknown, 'Use the context of the management cluster, not that of a workload cluster.');
  }
}

export const hasStatusCode = (error: unknown, ...statuses: number[]): error is ApiError =>
  error instanceof ApiError && statuses.includes(error.status);

const isTlsProblem = (code: string) => /CERT|SSL|TLS|SIGNATURE/.test(code);

/** The server is unreachable or overloaded, so a later attempt may work. A wrong certificate or login is no outage. */
export function isOutage(error: unknown): boolean {
  if (error instanceof NetworkError) return !isTlsProblem(error.code);
  return error instanceof ApiError && (error.status === 429 || error.status >= 500);
}

export function statusMessage(status: number, body: string): string {
  try {
    const message = text(JSON.parse(body) as V1Status, 'message');
    if (message) return message;
  } catch {
    // Not a Status, so a proxy responded.
  }
  return `HTTP ${status}${/^[\w ,.:-]{1,200}\s*$/.test(body) ? `: ${body.trim()}` : ''}`;
}

const NETWORK_PROBLEMS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset',
  ENOTFOUND: 'the host name is not known',
  EAI_AGAIN: 'the host name cannot be looked up',
  EHOSTUNREACH: 'there is no route to the host',
  ENETUNREACH: 'there is no route to the host',
};

export function networkError(error: unknown, server: string): NetworkError {
  const code = systemCode(error) ?? 'EUNKNOWN';
  return new NetworkError(
    code,
    `cannot reach ${server}: ${NETWORK_PROBLEMS[code] ?? messageOf(error)}`,
    isTlsProblem(code)
      ? "Check the kubeconfig's certificates and tls-server-name."
      : 'Check that this is the management cluster, and that it is up.',
  );
}
