// The client library's own exchange with the issuer is not used: it fails on the kubeconfig's issuer URL, and ignores
// client-secret and idp-certificate-authority.
import https from 'node:https';
import { json } from 'node:stream/consumers';
import type { IncomingMessage } from 'node:http';
import { text, type Fields } from '../../inventory/fields';
import { cannotTell, messageOf } from '../../util/errors';
import { SECOND } from '../../util/time';
import { withoutCredentials } from './flags';
import { requestOptions } from './request-options';

export interface Tokens {
  id_token: string;
  /** Absent if the issuer does not rotate it. */
  refresh_token?: string;
}

type RefreshForm = Record<'grant_type' | 'client_id' | 'refresh_token', string>;

const TIMEOUT = 15 * SECOND;

async function ask(settings: Fields, address: string | undefined, form?: RefreshForm): Promise<unknown> {
  if (!address?.startsWith('https://')) throw new Error('the issuer or its token endpoint is not an https URL');
  const server = new URL(address);
  const cluster = {
    'certificate-authority': settings['idp-certificate-authority'],
    'certificate-authority-data': settings['idp-certificate-authority-data'],
  };
  const secret = text(settings, 'client-secret');
  const client = form && secret ? basicAuthentication(form.client_id, secret) : {};
  const options = {
    ...(await requestOptions({ server, cluster }, client)),
    method: form ? 'POST' : 'GET',
    path: server.pathname + server.search,
    headers: { Accept: 'application/json', ...(form && { 'Content-Type': 'application/x-www-form-urlencoded' }) },
    signal: AbortSignal.timeout(TIMEOUT),
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    https
      .request(options, resolve)
      .on('error', reject)
      .end(form && new URLSearchParams(form).toString());
  });
  // The parser's message would quote the response, which may hold a token.
  const body = await json(response).catch(() => undefined);
  if (response.statusCode === 200) return body;
  throw new Error(text(body, 'error') ?? `HTTP ${String(response.statusCode)}`);
}

/** OAuth 2.0 encodes both parts before it joins them. */
function basicAuthentication(id: string, secret: string) {
  return { username: encodeURIComponent(id), password: encodeURIComponent(secret) };
}

/** Exchanges the refresh token in an `oidc` auth-provider's settings for new tokens. */
export async function refreshTokens(settings: Fields): Promise<Tokens> {
  const issuer = String(settings['idp-issuer-url']).replace(/\/$/, '');
  try {
    const discovered = await ask(settings, `${issuer}/.well-known/openid-configuration`);
    const answer = await ask(settings, text(discovered, 'token_endpoint'), {
      grant_type: 'refresh_token',
      client_id: String(settings['client-id']),
      refresh_token: String(settings['refresh-token']),
    });
    const idToken = text(answer, 'id_token');
    if (!idToken) throw new Error('the response has no id_token');
    return { id_token: idToken, refresh_token: text(answer, 'refresh_token') };
  } catch (error) {
    throw cannotTell(
      `the OIDC token has expired, and ${withoutCredentials(issuer)} did not refresh it: ${messageOf(error)}`,
      'Log in again to get new tokens for the kubeconfig.',
    );
  }
}
