/** Whether a model is the team's own to change. A pull request may swap such a model and leave every request as it was. */
import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";

const PRIVATE_RANGES = [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "::/127",
  "fc00::/7",
  "fe80::/10",
];
/** A name with no dot is a container's or a machine's. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|internal|lan|svc|home\.arpa)$/;

export async function isOnOwnNetwork(hostname: string): Promise<boolean> {
  const host = hostname.replace(/^\[|\]$|\.$/g, "");
  if (isIP(host)) return isPrivate(host);
  if (PRIVATE_NAME.test(host)) return true;
  // Behind a proxy, public names often do not resolve.
  const found = await lookup(host, { all: true }).catch(() => []);
  return found.some(({ address }) => isPrivate(address));
}

function isPrivate(address: string): boolean {
  const familyOf = (text: string): "ipv4" | "ipv6" => (isIP(text) === 4 ? "ipv4" : "ipv6");
  const ranges = new BlockList();
  for (const [start = "", bits] of PRIVATE_RANGES.map((range) => range.split("/")))
    ranges.addSubnet(start, Number(bits), familyOf(start));
  return ranges.check(address, familyOf(address));
}
