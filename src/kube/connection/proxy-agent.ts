import type http from 'node:http';
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';
import { SocksProxyAgent } from 'socks-proxy-agent';

/** `ca` is what an https proxy's own certificate is checked against. */
export function proxyAgent(proxy: URL, server: URL, ca: string[]): http.Agent {
  // Go lets a SOCKS proxy resolve the name.
  if (proxy.protocol.startsWith('socks')) {
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, 'socks5h:'), { keepAlive: true });
  }
  const Agent = server.protocol === 'https:' ? HttpsProxyAgent : HttpProxyAgent;
  return new Agent({ keepAlive: true, proxy, proxyRequestOptions: { ca } });
}
