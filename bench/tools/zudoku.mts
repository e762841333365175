import YAML from 'yaml';
import { writeFiles } from '../files.mts';
import { mapMarkdown } from '../markdown.mts';
import { PACKAGE_SETS, createPackageCommand, linkPackages } from '../packages.mts';
import {
  getLowerCasePath,
  listPortableGuides,
  removeNonMdxSyntax,
  writeSharedFiles,
  type PortableGuide,
} from '../portable.mts';
import type { Tool } from '../types.mts';

function convertGuide({ doc, body, components }: PortableGuide): string {
  const stubs = components.map((name) => `export const ${name} = ({ children }) => <div>{children}</div>;\n`);
  const content = mapMarkdown(body, { prose: removeNonMdxSyntax });
  return `---\n${YAML.stringify({ title: doc.title })}---\n\n${stubs.join('')}\n${content}`;
}

export const zudoku: Tool = {
  label: 'Zudoku',
  outputDirectory: 'dist',
  variants: ['plain'],
  // It has a page per tag and none per operation, which the browser parts need.
  parts: ['build', 'edit'],
  writeSite(directory, example) {
    const guides = listPortableGuides(example, zudoku);
    const config = {
      site: { title: example.site.settings.title },
      search: { type: 'pagefind' },
      navigation: [
        { type: 'category', label: 'Docs', items: guides.map(({ doc }) => getLowerCasePath(doc)) },
        { type: 'link', label: 'API', to: '/api' },
      ],
      apis: [{ type: 'file', input: './openapi/api.yaml', path: '/api' }],
    };
    writeSharedFiles(directory, example, zudoku, 'public');
    for (const guide of guides) writeFiles(directory, { [guide.file]: convertGuide(guide) });
    writeFiles(directory, {
      'package.json': JSON.stringify({ private: true, type: 'module', dependencies: PACKAGE_SETS.zudoku }),
      'zudoku.config.js': `export default ${JSON.stringify(config, null, 2)};\n`,
    });
    linkPackages('zudoku', directory);
  },
  createCommand: (...args) => createPackageCommand('zudoku', 'zudoku/cli.js', args),
  getSourceFile: (doc) => `pages${getLowerCasePath(doc)}.mdx`,
  getHtmlFile: (doc) => `${getLowerCasePath(doc)}.html`,
  getDocPath: getLowerCasePath,
  getOperationPath: () => '/api',
};
