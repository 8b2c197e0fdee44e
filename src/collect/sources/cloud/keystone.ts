import { at, list, text, time } from '../../../inventory/fields';
import { MINUTE } from '../../../util/time';
import type { CloudHttp } from './http';
import type { Login } from './login';
import { Rejected, Unreadable } from './unreadable';

/** Keystone can lock an account after a few failed logins, so a wait repeats them rarely. */
const REJECTION_KEPT_FOR = 10 * MINUTE;
const FAILURE_KEPT_FOR = MINUTE / 2;

export interface Token {
  value: string;
  projectId: string;
  userId: string;
  applicationCredentialId?: string;
  /** When the password or the token that was used to log in expires. */
  proofExpiresAt?: number;
  catalog: unknown[];
}

/** Keystone leaves the zone off some times, which are in UTC. */
export function utcTime(holder: unknown, path: string): number | undefined {
  const stamp = text(holder, path);
  return stamp ? time(/(Z|[+-]\d\d:?\d\d)$/.test(stamp) ? stamp : `${stamp}Z`, '') : undefined;
}

function proofExpiry(token: unknown, { auth }: Login): number | undefined {
  if (at(auth, 'identity.password')) return utcTime(token, 'user.password_expires_at');
  // A token that is made from another one ends with it.
  return at(auth, 'identity.token') ? utcTime(token, 'expires_at') : undefined;
}

async function requestToken(http: CloudHttp, login: Login): Promise<Token> {
  const { url, trust, auth } = login;
  const request = { service: 'Keystone', url: new URL(`${url.href}/auth/tokens`), trust, body: { auth } };
  const { status, token: value, body } = await http.send(request);
  // The code in the body shows that Keystone answered, and not a proxy.
  const refusal = at(body, 'error.code') === status ? (text(body, 'error.message') ?? '') : undefined;
  if (status === 401 && refusal !== undefined) {
    throw new Rejected('Keystone answers 401: it has expired, or it is wrong');
  }
  if (status === 404 && /Could not find (Application Credential|token)/i.test(refusal ?? '')) {
    throw new Rejected('Keystone answers 404: it has been deleted');
  }
  if (status >= 400) throw new Unreadable(`Keystone answered with HTTP ${status}`);
  if (status >= 300) throw new Unreadable('its auth_url answers with a redirect, which is not followed');
  const token = at(body, 'token');
  const [projectId, userId] = [text(token, 'project.id'), text(token, 'user.id')];
  if (!value || !userId) throw new Unreadable('the answer is not a Keystone token; check its auth_url');
  if (!projectId) throw new Unreadable('it names no project');
  return {
    value,
    projectId,
    userId,
    applicationCredentialId: text(token, 'application_credential.id'),
    proofExpiresAt: proofExpiry(token, login),
    catalog: list(token, 'catalog'),
  };
}

/** The logins of one command: one for each credential, however many clusters use it. */
export class Keystone {
  private readonly logins = new Map<string, { token: Promise<Token>; until: number; value?: string }>();

  constructor(readonly http: CloudHttp) {}

  /** With `refused`, a token that a service no longer takes, it logs in again unless that has been done. */
  tokenFor(login: Login, refused?: Token): Promise<Token> {
    const key = JSON.stringify(login);
    const known = this.logins.get(key);
    if (known && performance.now() < known.until && (!refused || known.value !== refused.value)) return known.token;
    const entry: NonNullable<typeof known> = { token: requestToken(this.http, login), until: Infinity };
    entry.token.then(
      ({ value }) => (entry.value = value),
      (error: unknown) => {
        entry.until = performance.now() + (error instanceof Rejected ? REJECTION_KEPT_FOR : FAILURE_KEPT_FOR);
      },
    );
    this.logins.set(key, entry);
    return entry.token;
  }
}
