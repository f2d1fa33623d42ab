import type { IncomingMessage } from 'node:http';
import { Refusal, t } from '@tiny-tables/rules/engine/index';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import type { Settings } from './settings.js';

/** What limits are counted by. One home has a whole IPv6 /64, so that counts as one address. */
export function networkOf(address = ''): string {
  // Some proxies add the port.
  const bare = address.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return 'unknown';
  const parsed = ipaddr.process(bare);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Where a request comes from. `X-Forwarded-For` counts only as far as `TRUST_PROXY` says. */
export function addressOf(request: IncomingMessage, { TRUST_PROXY }: Settings): string {
  return networkOf(TRUST_PROXY ? proxyAddress(request, TRUST_PROXY) : request.socket.remoteAddress);
}

function hostnameOf(host: string | string[] | undefined): string | undefined {
  return typeof host === 'string' ? URL.parse(`http://${host}`)?.hostname : undefined;
}

/**
 * Refuses what another site's page makes a visitor's browser send. Programs send no origin. Ports
 * are not compared: proxies often drop them, and the servers of a cluster may differ by them.
 */
export function requireOwnOrigin({ headers, socket }: IncomingMessage, settings: Settings): void {
  if (headers.origin === undefined) return;
  const proxied = settings.TRUST_PROXY?.(socket.remoteAddress ?? '', 0);
  const ours = [
    headers.host,
    settings.PUBLIC_URL?.host,
    proxied ? headers['x-forwarded-host'] : undefined,
  ];
  const from = URL.parse(headers.origin)?.hostname;
  if (from && ours.some((host) => hostnameOf(host) === from)) return;
  throw new Refusal(
    'foreign-origin',
    t('This server answers only its own pages. If it is behind a proxy, set its PUBLIC_URL.'),
  );
}
