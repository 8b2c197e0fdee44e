import type { V1Status } from '@kubernetes/client-node';
import { text } from '../../inventory/fields';
import { EXIT, messageOf, systemCode, UserError } from '../../util/errors';

/** The server answered, and said no. */
export class ApiError extends UserError {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfter?: number,
    hint?: string,
  ) {
    super(message, EXIT.unknown, hint);
  }

  /** RBAC said no, as opposed to an admission webhook, which may use the same status. */
  get isForbidden(): boolean {
    return (
      this.status === 403 && !this.message.includes('admission webhook') && !this.message.includes('AdmissionPolicy')
    );
  }
}

/** No complete answer came, so a write may or may not have happened. */
export class NetworkError extends UserError {
  constructor(
    readonly code: string,
    message: string,
    hint?: string,
  ) {
    super(message, EXIT.unknown, hint);
  }
}

export const hasStatusCode = (error: unknown, ...statuses: number[]): error is ApiError =>
  error instanceof ApiError && statuses.includes(error.status);

export function statusMessage(status: number, body: string): string {
  try {
    const message = text(JSON.parse(body) as V1Status, 'message');
    if (message) return message;
  } catch {
    // Not a Status, so something in between answered.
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
  const isTls = /CERT|SSL|TLS|SIGNATURE/.test(code);
  return new NetworkError(
    code,
    `cannot reach ${server}: ${NETWORK_PROBLEMS[code] ?? messageOf(error)}`,
    isTls
      ? "Check the kubeconfig's certificates and tls-server-name."
      : 'Check that this is the management cluster, and that it is up.',
  );
}
