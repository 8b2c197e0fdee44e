import https from 'node:https';
import { onTestFinished } from 'vitest';
import { listen, SERVER_CERTIFICATE } from './api-server';
import { base64, CA, KEY } from './certificates';

export const clientConfigAt = (port, path) => ({ url: `https://127.0.0.1:${port}/${path}`, caBundle: base64(CA) });

/** A real admission webhook: it allows at /allow, denies at /deny, and has no other path. */
export async function startWebhookServer(port?) {
  const server = https.createServer({ cert: SERVER_CERTIFICATE, key: KEY }, async (request, response) => {
    const review = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const verdict = /^\/(allow|deny)/.exec(request.url)?.[1];
    if (!verdict) return response.writeHead(404).end('404 page not found');
    const answer = {
      uid: review.request.uid,
      allowed: verdict === 'allow',
      status: { code: 403, message: 'changes are frozen' },
    };
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ apiVersion: review.apiVersion, kind: review.kind, response: answer }));
  });
  const actual = port ? server.listen(port, '127.0.0.1') && port : await listen(server);
  onTestFinished(() => void server.close().closeAllConnections());
  return (path) => clientConfigAt(actual, path);
}
