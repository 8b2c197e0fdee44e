import type { ExitCode } from '../contract/common';

export const EXIT = {
  ok: 0,
  problems: 1,
  usage: 2,
  unknown: 3,
  incomplete: 4,
  interrupted: 130,
  terminated: 143,
} as const;

/** A failure that the user can act on: it is printed as a message, never as a stack trace. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly exitCode: ExitCode,
    readonly hint?: string,
  ) {
    super(message);
  }
}

export const usageError = (message: string, hint?: string) => new UserError(message, EXIT.usage, hint);
export const cannotTell = (message: string, hint?: string) => new UserError(message, EXIT.unknown, hint);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'no such file or directory',
  EACCES: 'permission denied',
  EISDIR: 'it is a directory',
  ENOTDIR: 'a part of the path is not a directory',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

export const fileProblem = (error: unknown): string => FILE_ERRORS[systemCode(error) ?? ''] ?? messageOf(error);

/** Of several exit codes the one that wins: 1 outranks 3, and 3 outranks 4. */
export function worstExit(codes: ExitCode[]): ExitCode {
  return [EXIT.problems, EXIT.unknown, EXIT.incomplete].find((code) => codes.includes(code)) ?? EXIT.ok;
}
