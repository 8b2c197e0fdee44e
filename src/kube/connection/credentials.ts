import fs from 'node:fs';
import { at, text } from '../../inventory/fields';
import { cannotTell, fileProblem, usageError } from '../../util/errors';
import { MINUTE, SECOND } from '../../util/time';
import { readPem, type Connection } from './connection';
import type { Credential } from './credential';
import { runExecPlugin } from './exec-plugin';

/** The least time between two logins, so that a login that fails or is refused does not prompt again and again. */
const LOGIN_PAUSE = 5 * SECOND;

function readTokenFile(file: string, fallback: string | undefined): string {
  try {
    return fs.readFileSync(file, 'utf8').trim();
  } catch (error) {
    if (fallback) return fallback;
    throw usageError(`cannot read tokenFile ${file}: ${fileProblem(error)}`);
  }
}

async function bearerToken(connection: Connection): Promise<Credential | undefined> {
  const { user } = connection;
  const token = text(user, 'token');
  const tokenFile = text(user, 'tokenFile');
  const provider = text(user, 'auth-provider.name');
  if (tokenFile) return { token: readTokenFile(tokenFile, token), expires: Date.now() + MINUTE };
  if (token) return { token };
  if (provider === 'oidc') return (await import('./oidc')).oidcCredential(connection);
  if (provider) {
    throw cannotTell(`the auth provider "${provider}" was removed from kubectl`, 'Use its exec plugin instead.');
  }
  return undefined;
}

/** Chooses among the user's credentials as kubectl does. */
async function obtain(connection: Connection): Promise<Credential> {
  const { user, server } = connection;
  if (server.protocol !== 'https:') return {};
  const certificate = { certData: readPem(user, 'client-certificate'), keyData: readPem(user, 'client-key') };
  const bearer = await bearerToken(connection);
  if (bearer) return { ...certificate, ...bearer };
  const username = text(user, 'username');
  if (username) return { ...certificate, username, password: text(user, 'password') ?? '' };
  return at(user, 'exec') && !certificate.certData ? runExecPlugin(connection) : certificate;
}

/** Keeps the credential, so that parallel requests share one login. */
export class Credentials {
  private pending?: Promise<Credential>;
  private current?: Credential;
  private renewedAt = -Infinity;
  private failedAt?: number;

  constructor(private readonly connection: Connection) {}

  /** A credential plugin is running, and may be talking to the user. */
  get isLoggingIn(): boolean {
    return this.pending !== undefined && !this.current && this.failedAt === undefined;
  }

  get(): Promise<Credential> {
    const validUntil = this.failedAt === undefined ? this.current?.expires : this.failedAt + LOGIN_PAUSE;
    if ((validUntil ?? Infinity) <= Date.now()) this.forget();
    return (this.pending ??= this.logIn());
  }

  /** The server refused `credential`. Returns whether a new one is worth trying. */
  reject(credential: Credential): boolean {
    if (credential !== this.current) return true;
    const { user } = this.connection;
    const isRenewable = ['exec', 'tokenFile', 'auth-provider'].some((field) => at(user, field));
    if (!isRenewable || Date.now() - this.renewedAt < LOGIN_PAUSE) return false;
    this.renewedAt = Date.now();
    this.forget();
    return true;
  }

  private async logIn(): Promise<Credential> {
    try {
      this.current = await obtain(this.connection);
      return this.current;
    } catch (error) {
      this.failedAt = Date.now();
      throw error;
    }
  }

  private forget(): void {
    this.pending = this.current = this.failedAt = undefined;
  }
}
