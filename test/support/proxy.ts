import http2 from 'node:http2';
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

/** As `startProxy`, but it speaks HTTP/2, as an API server does. `intercept` also gets the request's stream. */
export async function startHttp2Proxy(server, intercept) {
  const upstream = http2.connect(server.url, { ca: CA });
  const [requests, sockets] = [[], []];
  const proxy = http2.createSecureServer({ cert: SERVER_CERTIFICATE, key: KEY });
  proxy.on('secureConnection', (socket) => sockets.push(socket));
  proxy.on('stream', (stream, headers) => {
    const pass = () => {
      const answer = upstream.request(headers).on('error', () => stream.destroy());
      answer.on('response', (head) => stream.destroyed || (stream.respond(head), answer.pipe(stream)));
    };
    requests.push(`${headers[':method']} ${headers[':path']}`);
    intercept({ stream: stream.on('error', () => {}), url: headers[':path'], pass, sockets });
  });
  const url = `https://127.0.0.1:${await listen(proxy)}`;
  onTestFinished(() => {
    for (const open of [upstream, ...sockets]) open.destroy();
    proxy.close();
  });
  return { requests, sockets, env: { KUBECONFIG: saved(server.config(url), 'kubeconfig') } };
}

export function refuseWith(response, code, message, headers = {}) {
  response
    .writeHead(code, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ kind: 'Status', code, message }));
}
