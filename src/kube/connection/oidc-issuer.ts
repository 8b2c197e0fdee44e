// The client library's own exchange with the issuer is not used: it fails on the kubeconfig's issuer URL, and ignores
// client-secret and idp-certificate-authority.
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { text, type Fields } from '../../inventory/fields';
import { cannotTell, messageOf } from '../../util/errors';
import { SECOND } from '../../util/time';
import type { Credential } from './credential';
import { withoutCredentials } from './flags';
import { requestOptions } from './request-options';

export interface Tokens {
  id_token: string;
  /** Absent if the issuer does not rotate it. */
  refresh_token?: string;
}

interface Post {
  form: Record<string, string>;
  login?: Credential;
}

const TIMEOUT = 15 * SECOND;

async function ask(settings: Fields, address: string | undefined, post?: Post): Promise<unknown> {
  if (!address?.startsWith('https://')) throw new Error('the issuer or its token endpoint is not an https URL');
  const server = new URL(address);
  const cluster = {
    'certificate-authority': settings['idp-certificate-authority'],
    'certificate-authority-data': settings['idp-certificate-authority-data'],
  };
  const form = post?.form;
  const options = {
    ...(await requestOptions({ server, cluster }, post?.login ?? {})),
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

/** Issuers differ in where they want the client's secret. Like kubectl, it tries the header and then the body. */
async function exchange(settings: Fields, endpoint: string | undefined): Promise<unknown> {
  const id = String(settings['client-id']);
  const secret = text(settings, 'client-secret');
  const form = { grant_type: 'refresh_token', client_id: id, refresh_token: String(settings['refresh-token']) };
  if (!secret) return ask(settings, endpoint, { form });
  // OAuth 2.0 encodes both parts before it joins them.
  const login = { username: encodeURIComponent(id), password: encodeURIComponent(secret) };
  return ask(settings, endpoint, { form, login }).catch((first: unknown) =>
    ask(settings, endpoint, { form: { ...form, client_secret: secret } }).catch((second: unknown) => {
      throw messageOf(second) === 'invalid_client' ? first : second;
    }),
  );
}

/** Exchanges the refresh token in an `oidc` auth-provider's settings for new tokens. */
export async function refreshTokens(settings: Fields): Promise<Tokens> {
  const issuer = String(settings['idp-issuer-url']).replace(/\/$/, '');
  try {
    const discovered = await ask(settings, `${issuer}/.well-known/openid-configuration`);
    const answer = await exchange(settings, text(discovered, 'token_endpoint'));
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
