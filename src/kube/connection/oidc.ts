// The `oidc` auth-provider.
import { numberAt, record, text, type Fields } from '../../inventory/fields';
import { cannotTell } from '../../util/errors';
import { MINUTE, SECOND } from '../../util/time';
import type { Connection } from './connection';
import type { Credential } from './credential';
import { loadKubeconfig } from './kubeconfig';
import { refreshTokens } from './oidc-issuer';
import { checkCanSave, saveTokens } from './oidc-save';

const SETTINGS = 'auth-provider.config';
const LOG_IN_AGAIN = 'Log in again to get new tokens for the kubeconfig.';
/** Like kubectl, it refreshes a token that would expire on its way to the server. */
const MARGIN = 10 * SECOND;

/** kubectl or another run may have refreshed the tokens since this process read them. */
function currentSettings({ user, userSource }: Connection): Fields {
  const stored = userSource && loadKubeconfig(userSource.file).users.get(userSource.name);
  return record(stored ?? user, SETTINGS);
}

/** In milliseconds; 0 for anything that is not a JWT with an expiry. */
function expiryOf(token: string): number {
  try {
    const claims: unknown = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
    return (numberAt(claims, 'exp') ?? 0) * SECOND;
  } catch {
    return 0;
  }
}

/** If this computer's clock is ahead, a new token looks expired, and every request would refresh it. */
const credentialOf = (token: string): Credential => ({
  token,
  expires: Math.max(expiryOf(token), Date.now() + MINUTE),
});

export async function oidcCredential(connection: Connection): Promise<Credential> {
  const settings = currentSettings(connection);
  const stored = text(settings, 'id-token');
  if (stored && expiryOf(stored) > Date.now() + MARGIN) return { token: stored, expires: expiryOf(stored) - MARGIN };

  const refreshToken = text(settings, 'refresh-token');
  if (!refreshToken || !text(settings, 'client-id') || !text(settings, 'idp-issuer-url')) {
    // It cannot be refreshed, so the server decides whether it is still valid.
    if (stored) return { token: stored };
    throw cannotTell('the kubeconfig has no OIDC ID token, and nothing to refresh one with', LOG_IN_AGAIN);
  }
  // An issuer may accept each refresh token only once, so kubectl would be locked out unless the next one is saved.
  const file = connection.userSource?.file;
  if (!file) throw cannotTell('the OIDC token has expired', LOG_IN_AGAIN);
  await checkCanSave(file);
  const tokens = await refreshTokens(settings);
  await saveTokens(file, refreshToken, tokens);
  return credentialOf(tokens.id_token);
}
