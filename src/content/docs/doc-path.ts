import { stripMarkdownExtension } from '../../markdown/file-kinds';
import type { FrontMatter } from '../front-matter-schema';
import { joinPath, toPagePath } from '../paths';

export interface DocPath {
  id: string;
  /** From the docs root. */
  slug: string;
  position?: number;
  isDirectoryPage: boolean;
}

/** `02-setup` is `setup` at position 2. A date or a version, as in `2021-11-notes` or `7.0-upgrade`, is no prefix. */
export function splitNumberPrefix(name: string): { name: string; position?: number } {
  const match = /^\d+[-_.]\d/.test(name) ? null : /^(\d+)\s*[-_.]+\s*([^-_.\s].*)$/.exec(name);
  return match ? { name: match[2] ?? name, position: Number(match[1]) } : { name };
}

/** `index`, `README`, or a file named like its directory. */
export function isIndexPageName(name: string): boolean {
  const [base, directory] = stripMarkdownExtension(name).toLowerCase().split('/').reverse();
  return base === 'index' || base === 'readme' || base === directory;
}

/** The id and the URL that Docusaurus gives the file `name`. */
export function getDocPath(name: string, frontMatter: FrontMatter): DocPath {
  const parse =
    frontMatter.parse_number_prefixes === false
      ? (step: string) => ({ name: step, position: undefined })
      : splitNumberPrefix;
  const steps = stripMarkdownExtension(name).split('/').map(parse);
  const file = steps.pop();
  const directories = steps.map((step) => step.name);
  const base = frontMatter.id ?? file?.name ?? '';
  const { slug } = frontMatter;
  const isDirectoryPage = slug === undefined ? isIndexPageName(name) : slug.endsWith('/');
  const path = slug?.startsWith('/') ? slug : joinPath(...directories, slug ?? (isDirectoryPage ? '' : base));
  return {
    id: [...directories, base].join('/'),
    slug: toPagePath(path.normalize()),
    position: frontMatter.sidebar_position ?? file?.position,
    isDirectoryPage,
  };
}
