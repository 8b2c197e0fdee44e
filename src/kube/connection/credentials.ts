import fs from 'node:fs';
import { at, text } from '../../inventory/fields';
import { cannotTell, fileProblem, usageError } from '../../util/errors';
import { MINUTE, SECOND } from '../../util/time';
import { readPem, type Connection } from './connection';
import { runExecPlugin, type Credential } from './exec-plugin';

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

/** Refreshing could use up the refresh token, and only kubectl writes the next one back to the kubeconfig. */
function legacyOidcToken({ user }: Connection): string | undefined {
  const provider = text(user, 'auth-provider.name');
  if (provider && provider !== 'oidc') {
    throw cannotTell(`the auth provider "${provider}" was removed from kubectl`, 'Use its exec plugin instead.');
  }
  return text(user, 'auth-provider.config.id-token');
}

async function obtain(connection: Connection): Promise<Credential> {
  const { user, server } = connection;
  if (server.protocol !== 'https:') return {};
  const identity = { cert: readPem(user, 'client-certificate'), key: readPem(user, 'client-key') };
  const tokenFile = text(user, 'tokenFile');
  const username = text(user, 'username');
  const token = tokenFile
    ? readTokenFile(tokenFile, text(user, 'token'))
    : (text(user, 'token') ?? legacyOidcToken(connection));
  if (token) {
    return { ...identity, authorization: `Bearer ${token}`, expires: tokenFile ? Date.now() + MINUTE : undefined };
  }
  if (username) {
    return {
      ...identity,
      authorization: `Basic ${Buffer.from(`${username}:${text(user, 'password') ?? ''}`).toString('base64')}`,
    };
  }
  return at(user, 'exec') && !identity.cert ? runExecPlugin(connection) : identity;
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

  /** The server refused `credential`. Says whether another is worth a try. */
  reject(credential: Credential): boolean {
    if (credential !== this.current) return true;
    const { user } = this.connection;
    if (!(at(user, 'exec') ?? at(user, 'tokenFile')) || Date.now() - this.renewedAt < LOGIN_PAUSE) return false;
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
