import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import memoize from 'lodash/memoize';
import { memoizeWeak } from './memoize';
import { containsPrivateKey } from './private-key';
import { isFile, toSiteFileName, type SiteFiles } from './site-files';

/** Dot files that are made for a host, or to be shared. Any other is some tool's private state. */
const PUBLIC_DOT_NAME =
  /^\.(\.?|well-known|nojekyll|htaccess|domains|gitbook|(git)?keep|gitattributes|editorconfig|\w+ignore|(eslint|prettier|babel|nvm)rc(\.\w+)?|env\.(example|sample|template))$/i;

const SECRET_NAME =
  /^(.*\.(env|htpasswd|p12|pfx|jks|keystore|kdbx|ppk|tfstate|tfstate\.backup|tfvars)|htpasswd|_netrc|id_(rsa|dsa|ecdsa|ed25519)|(credentials|secrets?|client_secrets?[\w.-]*)\.(json|ya?ml|toml|ini))$/i;

/** What a backup adds to a file's name. */
const BACKUP_SUFFIX = /(\.(bak|backup|old|orig|save|copy|tmp|\d+))+$/i;

const IMAGE_FILE = /\.(png|jpe?g|gif|svg|webp|avif|ico)$/i;

/** In a file with one of these names, even a damaged key counts. */
const KEY_FILE =
  /\.(pem|key|p8|asc)$|service.?account[^/]*\.json$|(^|\/)id_(rsa|dsa|ecdsa|ed25519)[^/]*(?<!\.mdx?)$/i;

/** Only the start of a larger file, such as a video, is searched for a key. */
const MAX_SCANNED_BYTES = 16_000_000;

function hasSecretName(file: string): boolean {
  const segments = file.split('/');
  const isHidden = segments.some((segment) => segment.startsWith('.') && !PUBLIC_DOT_NAME.test(segment));
  const baseName = (segments.at(-1) ?? '').replace(BACKUP_SUFFIX, '');
  return (isHidden && !IMAGE_FILE.test(file)) || SECRET_NAME.test(baseName);
}

function readFileStart(path: string): Buffer {
  const buffer = Buffer.allocUnsafe(Math.min(statSync(path).size, MAX_SCANNED_BYTES));
  const descriptor = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}

function detectSecretFile(files: SiteFiles, file: string): boolean {
  const path = files.absolute(file);
  const isOnDisk = isFile(path);
  const names = isOnDisk
    ? [file, toSiteFileName(realpathSync(files.absolute('')), realpathSync(path))]
    : [file];
  if (names.some(hasSecretName)) return true;
  if (!isOnDisk && !files.has(file)) return false;
  const bytes = isOnDisk ? readFileStart(path) : files.bytes(file);
  if (names.some((name) => KEY_FILE.test(name)) && bytes.includes('PRIVATE KEY')) return true;
  return containsPrivateKey(bytes);
}

const getDetector = memoizeWeak((files: SiteFiles) =>
  memoize((file: string) => detectSecretFile(files, file)),
);

/**
 * Whether `file` must never be published: it contains a private key, its name is that of a credentials file, or it is
 * a symbolic link to such a file. Each file is read once.
 */
export const isSecretFile = (files: SiteFiles, file: string): boolean => getDetector(files)(file);

/** The cause, to start a message with. */
export const describeSecretFile = (file: string): string =>
  hasSecretName(file)
    ? `${file} is a kind of file that holds passwords or keys, so it is never published.`
    : `${file} contains a private key or links to a secret file, so it is never published.`;
