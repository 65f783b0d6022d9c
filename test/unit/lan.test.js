import { X509Certificate } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { certificateAt } from '../../src/cli/certificate.ts';
import { networkUrls } from '../../src/cli/lan.ts';

const folder = mkdtempSync(join(tmpdir(), 'cubist-lan-'));
const modeOf = (path) => statSync(path).mode & 0o777;
afterEach(() => vi.useRealTimers());
afterAll(() => rmSync(folder, { recursive: true }));

test('a certificate is made once and kept private', async () => {
  const path = join(folder, 'new', 'lan.pem');
  const first = await certificateAt(path);
  expect(modeOf(path)).toBe(0o600);
  chmodSync(path, 0o644);
  expect(await certificateAt(path)).toBe(first);
  expect(modeOf(path)).toBe(0o600);
});

test('an expired certificate is made again', async () => {
  const path = join(folder, 'expired.pem');
  const endOf = async () => Date.parse(new X509Certificate(await certificateAt(path)).validTo);
  vi.setSystemTime((await endOf()) + 1000);
  expect(await endOf()).toBeGreaterThan(Date.now());
});

test('a damaged certificate is made again', async () => {
  const path = join(folder, 'damaged.pem');
  const halves = async (file) => (await certificateAt(file)).split(/(?=-----BEGIN CERTIFICATE)/);
  const [key, certificate] = await halves(path);
  const [otherKey] = await halves(join(folder, 'other.pem'));
  for (const damaged of ['', key, certificate, key + certificate.slice(0, 200), otherKey + certificate]) {
    writeFileSync(path, damaged);
    const pem = await certificateAt(path);
    expect(pem).not.toBe(damaged);
    expect(readFileSync(path, 'utf8')).toBe(pem);
  }
});

test('a home network comes first, and addresses that no phone can reach are left out', () => {
  const v4 = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = {
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    eth0: v4('169.254.3.4'),
    wlan0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, ...v4('192.168.0.7')],
  };
  expect(networkUrls(interfaces, 5374)).toEqual(['https://192.168.0.7:5374/', 'https://172.17.0.1:5374/']);
});
