import { generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isSecretFile } from '../../../src/support/secret-files';
import { createDiskFiles, createMemoryFiles } from '../../../src/support/site-files';
import { createTempDirectory } from '../../support/directories';

const isSecret = (file, text = '') => isSecretFile(createMemoryFiles({ [file]: text }), file);

test.each(
  `.env ../../.env static/.ENV.production static/a/prod.env static/.htpasswd .npmrc .git/config .aws/credentials
   .dev.vars static/id_ed25519 static/id_rsa.bak static/site.p12 static/terraform.tfstate content/secrets.yaml
   static/.well-known/.env`.split(/\s+/),
)('%s is secret', (file) => expect(isSecret(file)).toBe(true));

test.each(
  `static/.well-known/security.txt static/.nojekyll static/.htaccess static/img/.gitkeep .env.example ../a.pdf
   .github/logo.png content/docs/.gitbook/assets/a.pdf static/id_rsa.pub content/docs/secrets.md
   static/environment.json`.split(/\s+/),
)('%s is not', (file) => expect(isSecret(file)).toBe(false));

test('a private key is secret, and a certificate is not', () => {
  const kinds = ['RSA PRIVATE KEY', 'CERTIFICATE'];
  expect(kinds.map((kind) => isSecret('static/a.pem', `-----BEGIN ${kind}-----`))).toEqual([true, false]);
});

test('a symbolic link is classified by its target, and a site may itself be in a hidden directory', () => {
  const root = join(
    createTempDirectory({ '.sites/a/.env': '', '.sites/a/static/plain.txt': '' }),
    '.sites/a',
  );
  symlinkSync('../.env', join(root, 'static/notes.txt'));
  const files = createDiskFiles(root);
  expect(files.list('static').filter((file) => isSecretFile(files, file))).toEqual(['static/notes.txt']);
});

describe.each([
  ['rsa', { modulusLength: 1024 }],
  ['ec', { namedCurve: 'P-256' }],
  ['ed25519', {}],
])('a generated %s key', (type, options) => {
  const { privateKey, publicKey } = generateKeyPairSync(type, options);
  const pem = privateKey.export({ format: 'pem', type: 'pkcs8' });
  const nativeType = { rsa: 'pkcs1', ec: 'sec1' }[type] ?? 'pkcs8';
  const encryption = { cipher: 'aes-128-cbc', passphrase: 'passphrase' };

  test.each([
    ['PEM', pem],
    ['encrypted PEM', privateKey.export({ format: 'pem', type: nativeType, ...encryption })],
    ['PEM with CRLF', pem.replaceAll('\n', '\r\n')],
    ['PEM on one line', pem.replaceAll('\n', ' ')],
    ['PEM in UTF-16', Buffer.from(`\ufeff${pem}`, 'utf16le')],
    ['PEM in a comment', pem.replace(/^/gm, '// ')],
    ['concatenated strings', pem.replace(/.+/g, '  "$&\\n" +')],
    ["a service account's JSON", JSON.stringify({ type: 'service_account', private_key: pem })],
    ['JSON with escaped slashes', JSON.stringify(pem).replaceAll('/', '\\/')],
    ['a kubeconfig', `client-key-data: ${btoa(pem)}\nname: a`],
    ['an OpenSSH file', pem.replaceAll('PRIVATE', 'OPENSSH PRIVATE')],
    ['an OpenPGP block', pem.replaceAll('KEY-', 'KEY BLOCK-').replace('\n', '\nComment: a\n\n')],
    ['a PuTTY file', pem.replace(/.*/, 'PuTTY-User-Key-File-3: ssh-rsa\nPrivate-Lines: 1')],
    ['DER', privateKey.export({ format: 'der', type: nativeType })],
    ['encrypted DER', privateKey.export({ format: 'der', type: 'pkcs8', ...encryption })],
    ['a JSON Web Key Set', JSON.stringify({ keys: [privateKey.export({ format: 'jwk' })] })],
  ])('is secret as %s, under any file name', (_, content) => {
    expect(['static/notes.txt', 'static/logo.png'].map((file) => isSecret(file, content))).toEqual([
      true,
      true,
    ]);
  });

  test.each([
    ['its public key as PEM', publicKey.export({ format: 'pem', type: 'spki' })],
    ['its public key as DER', publicKey.export({ format: 'der', type: 'spki' })],
    ['its public key as a JSON Web Key', JSON.stringify(publicKey.export({ format: 'jwk' }))],
    ['a shortened copy', pem.replace(/(\n.{50})[^]*(?=\n-)/, '$1...')],
    ['a placeholder', pem.replace(/^[^-].*/gm, 'X'.repeat(64))],
    [
      'code that names the header',
      `pem.startsWith("${pem.split('\n')[0]}") ? parse(pem) : ${'fail() + '.repeat(20)}`,
    ],
  ])('is not secret as %s', (_, content) => expect(isSecret('static/notes.txt', content)).toBe(false));
});
