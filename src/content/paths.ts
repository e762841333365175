/** Joins parts into a site path: one leading slash, no trailing one, `.` and `..` resolved. */
export function joinPath(...parts: string[]): string {
  const segments: string[] = [];
  for (const segment of parts.join('/').split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

/** `/a/`, `/a.html` and `/a/index.html` are all the page `/a`. */
export const toPagePath = (path: string): string => joinPath(path.replace(/(^|\/)index\.html$|\.html$/, ''));

/** The files that a host may look for when it is asked for `path`. `/a/index.html` belongs to `/a`. */
export function listHtmlFiles(path: string): string[] {
  if (path === '/') return ['/index.html'];
  return path.endsWith('/index') ? [`${path}/index.html`] : [`${path}/index.html`, `${path}.html`];
}

/** Whether the file system treats `/Setup` and `/setup` as one path, as those of macOS and Windows do by default. */
export const isCaseInsensitiveSystem = (): boolean => process.platform !== 'linux';

/** Lists of host rules. One in static/ is published with the generated rules after its own. */
export const isMergedHostFile = (path: string): boolean => path === '/_redirects' || path === '/_headers';
