import { createPrivateKey, X509Certificate } from 'node:crypto';
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const OWNER_ONLY = 0o600;
const DAY_MS = 86_400_000;
/** Apple's devices refuse a certificate that lasts more than 825 days. */
const VALID_DAYS = 800;
/** In X.509, type 2 is a host's name and type 7 an IP address. */
const OWN_NAMES = [
  { type: 2 as const, value: 'localhost' },
  { type: 7 as const, ip: '127.0.0.1' },
];

/** A key and its self-signed certificate in one PEM text. It is kept, so that a phone need not accept it anew. */
export function certificateAt(path: string): Promise<string> {
  return readValid(path).catch(() => renew(path));
}

async function readValid(path: string): Promise<string> {
  const pem = await readFile(path, 'utf8');
  const certificate = new X509Certificate(pem);
  const isWhole =
    certificate.checkPrivateKey(createPrivateKey(pem)) && certificate.verify(certificate.publicKey);
  const isCurrent = Date.parse(certificate.validTo) > Date.now();
  if (!isWhole || !isCurrent) throw new Error('The certificate is damaged or has expired.');
  await chmod(path, OWNER_ONLY);
  return pem;
}

async function renew(path: string): Promise<string> {
  const pem = await selfSigned();
  await mkdir(dirname(path), { recursive: true });
  // A file that is written over would keep its mode.
  await rm(path, { force: true });
  await writeFile(path, pem, { mode: OWNER_ONLY });
  return pem;
}

async function selfSigned(): Promise<string> {
  const { generate } = await import('selfsigned');
  const made = await generate([{ name: 'commonName', value: 'Cubist' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + VALID_DAYS * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: OWN_NAMES },
    ],
  });
  return `${made.private.trim()}\n${made.cert.trim()}\n`;
}
