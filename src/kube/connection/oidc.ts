// The `oidc` auth-provider. The client library decides when its ID token needs a refresh.
import fs from 'node:fs';
import { OpenIDConnectAuth } from '@kubernetes/client-node/dist/oidc_auth.js';
import { record, text, type Fields } from '../../inventory/fields';
import { cannotTell, fileProblem } from '../../util/errors';
import { MINUTE, SECOND } from '../../util/time';
import type { Connection } from './connection';
import type { Credential } from './credential';
import { loadKubeconfig } from './kubeconfig';
import { refreshTokens, type Tokens } from './oidc-issuer';

const SETTINGS = 'auth-provider.config';
const LOG_IN_AGAIN = 'Log in again to get new tokens for the kubeconfig.';

/** kubectl or another run may have refreshed the tokens since this process read them. */
function currentSettings({ user, userSource }: Connection): Fields {
  const stored = userSource && loadKubeconfig(userSource.file).users.get(userSource.name);
  return record(stored ?? user, SETTINGS);
}

/** Changes one value in the text of a kubeconfig, and keeps its comments and layout. */
function replaceValue(content: string, key: string, old: string | undefined, value: string | undefined): string {
  if (!old || !value) return content;
  const entry = new RegExp(`(${key}["']?:\\s+(?:[>|]-\\s+)?["']?|"${key}":")([^\\s"',}]+)`, 'g');
  return content.replace(entry, (whole, start: string, found: string) => (found === old ? start + value : whole));
}

/** An issuer may accept each refresh token only once, so kubectl would be locked out unless the next one is saved. */
async function refreshAndSave(settings: Fields, file: string | undefined): Promise<Tokens> {
  if (!file) throw cannotTell('the OIDC token has expired', LOG_IN_AGAIN);
  try {
    fs.accessSync(file, fs.constants.W_OK);
  } catch (error) {
    throw cannotTell(`the OIDC token has expired, and a new one cannot be saved in ${file}: ${fileProblem(error)}`);
  }
  const tokens = await refreshTokens(settings);
  // Latin-1 maps each byte to itself, so the rest of the file stays as it is.
  let content = fs.readFileSync(file, 'latin1');
  content = replaceValue(content, 'id-token', text(settings, 'id-token'), tokens.id_token);
  content = replaceValue(content, 'refresh-token', text(settings, 'refresh-token'), tokens.refresh_token);
  fs.writeFileSync(file, content, 'latin1');
  return tokens;
}

/** In milliseconds; 0 for anything that is not a JWT with an expiry. */
function expiryOf(token: string): number {
  try {
    return OpenIDConnectAuth.expirationFromToken(token) * SECOND || 0;
  } catch {
    return 0;
  }
}

export async function oidcCredential(connection: Connection): Promise<Credential> {
  const settings = currentSettings(connection);
  const stored = text(settings, 'id-token');
  // The library gives up on a missing or damaged ID token, where kubectl refreshes it.
  const config = { ...settings, 'id-token': stored && expiryOf(stored) ? stored : 'expired' };
  const user = { name: 'user', authProvider: { name: 'oidc', config } };
  const headers: { Authorization?: string } = {};
  const issuer = { refresh: () => refreshAndSave(settings, connection.userSource?.file) };
  await new OpenIDConnectAuth().applyAuthentication(user, { headers }, issuer);
  if (headers.Authorization) {
    const token = config['id-token'];
    // If this computer's clock is ahead, a new token looks expired, and every request would refresh it.
    return { token, expires: Math.max(expiryOf(token), Date.now() + MINUTE) };
  }
  // It cannot be refreshed, so the server decides whether it is still valid.
  if (stored) return { token: stored };
  throw cannotTell('the kubeconfig has no OIDC ID token, and nothing to refresh one with', LOG_IN_AGAIN);
}
