import { generateKeyPairSync, randomBytes } from 'node:crypto';
import forge from 'node-forge';

const DAY = 86_400_000;

// One key serves every certificate: making one is the slow part.
const { privateKey, publicKey } = generateKeyPairSync('rsa', {
  modulusLength: 2048,
  privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
  publicKeyEncoding: { type: 'spki', format: 'pem' },
});
export const KEY = privateKey;

const AUTHORITY = [{ name: 'commonName', value: 'test authority' }];

function sign(subject, extensions, end = Date.now() + 365 * DAY) {
  const certificate = forge.pki.createCertificate();
  certificate.publicKey = forge.pki.publicKeyFromPem(publicKey);
  certificate.serialNumber = `01${randomBytes(8).toString('hex')}`;
  certificate.validity = { notBefore: new Date(Date.now() - 90 * DAY), notAfter: new Date(end) };
  certificate.setSubject(subject);
  certificate.setIssuer(AUTHORITY);
  certificate.setExtensions(extensions);
  certificate.sign(forge.pki.privateKeyFromPem(KEY), forge.md.sha256.create());
  return forge.pki.certificateToPem(certificate);
}

export const base64 = (text) => Buffer.from(text).toString('base64');

export const authority = (end?) =>
  sign(
    AUTHORITY,
    [
      { name: 'basicConstraints', cA: true },
      { name: 'keyUsage', keyCertSign: true },
    ],
    end,
  );

export const CA = authority();

export function serverCertificate(...names) {
  const altNames = names.map((name) => (/^[\d.]+$/.test(name) ? { type: 7, ip: name } : { type: 2, value: name }));
  return sign([{ name: 'commonName', value: 'server' }], [{ name: 'subjectAltName', altNames }]);
}

export function clientCertificate(user) {
  const subject = [
    { name: 'commonName', value: user },
    { name: 'organizationName', value: 'system:masters' },
  ];
  return sign(subject, [{ name: 'extKeyUsage', clientAuth: true }]);
}
