import type { ReadProblem } from '../../../inventory/cluster-reading';
import { UserError } from '../../../util/errors';

/** The cloud cannot be read, or not all of it. The message never quotes the Secret or the cloud's answer. */
export class Unreadable extends Error {
  constructor(
    message: string,
    /** `status` is that of the cloud's answer, and `permission` what a Role must grant. */
    readonly details: { status?: number; permission?: string } = {},
  ) {
    super(message);
  }
}

/** Keystone does not accept the credential. */
export class Rejected extends Unreadable {}

export function problemOf(error: unknown): ReadProblem {
  if (!(error instanceof Unreadable || error instanceof UserError)) throw error;
  const permission = error instanceof Unreadable ? error.details.permission : undefined;
  return { reason: permission ? 'forbidden' : 'failed', message: error.message, permission };
}

/** For a `catch`: these statuses mean that the cloud does not answer this one question. */
export const declinedWith =
  (...statuses: number[]) =>
  (error: unknown): undefined => {
    if (error instanceof Unreadable && statuses.includes(error.details.status ?? 0)) return undefined;
    throw error;
  };
