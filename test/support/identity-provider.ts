import https from 'node:https';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listen, SERVER_CERTIFICATE } from './api-server';
import { base64, KEY } from './certificates';

/** An unsigned JWT that expires in this many seconds. */
export function idToken(lifetime) {
  const parts = [{ alg: 'none' }, { exp: Math.round(Date.now() / 1000) + lifetime }];
  return [...parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')), 'signature'].join('.');
}

/** An OIDC issuer that, like Dex, accepts each refresh token once: `refresh-0`, then `refresh-1`, and so on. */
export async function startIdentityProvider(clientId, clientSecret, secretIn = 'header') {
  const provider = { url: '', issued: [] };
  const server = https.createServer({ cert: SERVER_CERTIFICATE, key: KEY }, async (request, response) => {
    const reply = (status, body) => response.writeHead(status).end(JSON.stringify(body));
    if (request.url === '/dex/.well-known/openid-configuration') {
      return reply(200, { token_endpoint: `${provider.url}/token` });
    }
    const form = new URLSearchParams(await text(request));
    const isClient =
      secretIn === 'header'
        ? request.headers.authorization === `Basic ${base64(`${clientId}:${clientSecret}`)}`
        : form.get('client_secret') === clientSecret;
    if (!isClient) {
      return reply(401, { error: 'invalid_client' });
    }
    if (form.get('refresh_token') !== `refresh-${provider.issued.length}`) {
      return reply(400, { error: 'invalid_grant' });
    }
    provider.issued.push(idToken(3600));
    reply(200, { id_token: provider.issued.at(-1), refresh_token: `refresh-${provider.issued.length}` });
  });
  provider.url = `https://127.0.0.1:${await listen(server)}/dex`;
  onTestFinished(() => server.close().closeAllConnections());
  return provider;
}
