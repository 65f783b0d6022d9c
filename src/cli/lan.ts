import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** The likeliest first: home routers give out 192.168, while 172 is often a container's network. */
const USUAL_PREFIXES = ['192.168.', '10.', ''];
/** What an interface calls itself when no network has answered. */
const LINK_LOCAL = '169.254.';

/** The addresses at which a phone may reach this machine. */
export function networkUrls(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>, port: number): string[] {
  const rank = (address: string): number => USUAL_PREFIXES.findIndex((prefix) => address.startsWith(prefix));
  return Object.values(interfaces)
    .flatMap((infos) => infos ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith(LINK_LOCAL),
    )
    .toSorted((a, b) => rank(a.address) - rank(b.address))
    .map(({ address }) => `https://${address}:${port}/`);
}

export function withQrCode(url: string): string {
  return `${url}\n${renderUnicodeCompact(url, { border: 2 })}\n`;
}
