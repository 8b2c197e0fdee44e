import https from 'node:https';
import { onTestFinished } from 'vitest';
import { listen, SERVER_CERTIFICATE } from './api-server';
import { CA, KEY } from './certificates';
import { saved } from './cli';

/**
 * Stands between the plugin and the API server. `intercept` gets each request, and calls `pass` to hand it on.
 * `pass` takes a function that gets the server's answer instead of the client.
 */
export async function startProxy(server, intercept, prefix = '') {
  const agent = new https.Agent({ ca: CA, keepAlive: true });
  const requests = [];
  const proxy = https.createServer({ cert: SERVER_CERTIFICATE, key: KEY }, (request, response) => {
    const pass = (
      onAnswer = (answer) =>
        answer.on('error', () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers)),
    ) => {
      const upstream = https.request(
        server.url + request.url.slice(prefix.length),
        { method: request.method, headers: request.headers, agent },
        (answer) => {
          onAnswer(answer);
          if (request.url.includes('watch=')) response.flushHeaders();
        },
      );
      request.pipe(upstream.on('error', () => response.destroy()));
    };
    requests.push(`${request.method} ${request.url}`);
    intercept({
      request,
      response,
      pass,
      url: request.url,
      isWrite: request.method !== 'GET' && !request.url.includes('dryRun'),
    });
  });
  const url = `https://127.0.0.1:${await listen(proxy)}${prefix}`;
  onTestFinished(() => {
    proxy.close().closeAllConnections();
    agent.destroy();
  });
  return { url, requests, env: { KUBECONFIG: saved(server.config(url), 'kubeconfig') } };
}

export function refuseWith(response, code, message, headers = {}) {
  response
    .writeHead(code, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ kind: 'Status', code, message }));
}
