// Forward proxies that lead to one port on loopback, whatever host they are asked for.
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { onTestFinished } from 'vitest';
import { listen } from './api-server';

async function serve(server, scheme, port, accept) {
  const proxy = { url: '', tunnels: 0 };
  const sockets = [];
  accept((client) => {
    const upstream = net.connect(port, '127.0.0.1');
    proxy.tunnels++;
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  proxy.url = `${scheme}://127.0.0.1:${await listen(server)}`;
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return proxy;
}

export function startHttpProxy(port) {
  const server = http.createServer();
  return serve(server, 'http', port, (tunnel) =>
    server.on('connect', (_, client) => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      tunnel(client);
    }),
  );
}

export function startSocksProxy(port) {
  const server = net.createServer();
  return serve(server, 'socks5', port, (tunnel) =>
    server.on('connection', async (client) => {
      for (const reply of [
        [5, 0],
        [5, 0, 0, 1, 0, 0, 0, 0, 0, 0],
      ]) {
        await once(client, 'data').catch(() => {});
        client.write(Buffer.from(reply));
      }
      tunnel(client);
    }),
  );
}
