// Resolves Refbook's syntax ahead of the peers' builds, so that all tools build the same pages.
import path from 'node:path';
import { copyIfExists, listFiles, readText, writeFiles } from './files.mts';
import { FRONT_MATTER, mapMarkdown } from './markdown.mts';
import type { Doc, Example, Tool } from './types.mts';
import { SCREENSHOT_DIRECTORY } from './variants.mts';

export interface PortableGuide {
  doc: Doc;
  /** The path in the peer's site. */
  file: string;
  frontMatter: string;
  body: string;
  /** The components that it uses and does not import. */
  components: string[];
}

const SCREENSHOT_URL = new RegExp(`\\]\\((?:\\.\\./)+${path.posix.basename(SCREENSHOT_DIRECTORY)}/`, 'g');

/** The doc's path for a tool that accepts neither upper case nor spaces. */
export const getLowerCasePath = (doc: Doc): string => doc.path.toLowerCase().replaceAll(' ', '-');

export function substituteProduct(text: string, { site }: Example): string {
  const { product } = site.settings;
  if (!product) return text;
  return text.replace(/\{product(\.name|\.slug)?\}/g, (_, field) =>
    field === '.name' ? product.name : product.slug,
  );
}

/** The names of the JSX elements outside code. */
export function listComponents(text: string): string[] {
  const names = new Set<string>();
  mapMarkdown(text, {
    prose(prose) {
      for (const [name] of prose.replace(/`[^`\n]*`/g, '').matchAll(/(?<=<)(?!Api)[A-Z]\w*/g))
        names.add(name);
      return prose;
    },
  });
  return [...names];
}

/** Removes explicit heading ids and HTML comments, which are not MDX. */
export function removeNonMdxSyntax(prose: string): string {
  return prose.replace(/^(#+ .*?) \{#[^}]+\}$/gm, '$1').replace(/<!--[\s\S]*?-->/g, '');
}

/** Replaces `api:` URLs with paths. A link to an operation that a reduced site omits targets the home page. */
function createOperationLinkResolver({ site }: Example, tool: Tool): (text: string) => string {
  const operations = site.reference.models[0]?.operations ?? [];
  const paths = new Map(
    operations.map((operation) => [operation.operationId, tool.getOperationPath(operation)]),
  );
  return (text) => text.replace(/\]\(api:(\w+)/g, (_, id) => `](${paths.get(id) ?? '/'}`);
}

/** Writes the spec, the static files (into `staticDirectory`), and the variant's components and images. */
export function writeSharedFiles(
  directory: string,
  example: Example,
  tool: Tool,
  staticDirectory: string,
): void {
  const resolveOperationLinks = createOperationLinkResolver(example, tool);
  for (const name of listFiles(path.join(example.directory, 'openapi'))) {
    const text = substituteProduct(readText(example.directory, 'openapi', name), example);
    writeFiles(directory, { [`openapi/${name}`]: resolveOperationLinks(text) });
  }
  copyIfExists(path.join(example.directory, 'static'), path.join(directory, staticDirectory));
  for (const name of ['src/components', SCREENSHOT_DIRECTORY])
    copyIfExists(path.join(example.directory, name), path.join(directory, name));
}

/**
 * The guides, with URLs and imports that resolve in the site of `tool`. `<ApiSchema>` and `<ApiOperation>` are
 * omitted, so the peers have less to render.
 */
export function listPortableGuides(example: Example, tool: Tool): PortableGuide[] {
  const resolveOperationLinks = createOperationLinkResolver(example, tool);
  const { docs } = example.site;
  const docsByFile = new Map(docs.map((doc) => [substituteProduct(doc.file, example), doc]));
  const docsByPath = new Map(docs.map((doc) => [doc.path, doc]));

  return [...docsByFile].map(([sourceFile, doc]) => {
    const file = tool.getSourceFile(doc, example);
    const relativeRoot = path.posix.relative(path.posix.dirname(file), '.');
    const resolveLink = (link: string, url: string, fragment = '') => {
      const name = decodeURI(url.replace(/^<|>$/g, ''));
      const target =
        docsByFile.get(path.posix.join(path.posix.dirname(sourceFile), name)) ?? docsByPath.get(name);
      if (!target) return /\.mdx?$/.test(name) ? '](/)' : link;
      return `](${encodeURI(tool.getDocPath(target))}${fragment.replace(/>$/, '')})`;
    };
    const text = mapMarkdown(substituteProduct(readText(example.directory, doc.file), example), {
      prose: (prose) =>
        resolveOperationLinks(prose)
          .replace(/<Api\w+[^>]*\/>/g, '')
          .replace(/\]\((<?[./][^)#]*)(#[^)]*)?\)/g, resolveLink)
          .replace(SCREENSHOT_URL, `](${relativeRoot}/${SCREENSHOT_DIRECTORY}/`)
          .replaceAll("from '@site/", `from '${relativeRoot}/`),
    });
    const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? '';
    const components = listComponents(text).filter((name) => !text.includes(`import { ${name} }`));
    return { doc, file, frontMatter, body: text.slice(frontMatter.length), components };
  });
}
