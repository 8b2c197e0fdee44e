import type http from 'node:http';
import { SocksProxyAgent } from 'socks-proxy-agent';

/** As in Go, the proxy resolves the server's name. */
export const socksAgent = (proxy: URL): http.Agent => new SocksProxyAgent(proxy.href.replace(/^socks5:/, 'socks5h:'));
