import type { Site } from '../../site/types';

export const ADDITIONS_MODULE = 'additions.js';

const toLiteral = (value: unknown): string => JSON.stringify(value) ?? 'undefined';

/** The source of `refbook-additions`. It imports only what the site uses, so other sites get none of that code. */
export function generateAdditionsModule({ additions, slotsFile, extensions, files }: Site): string {
  const { banner, feedback } = additions;
  const builtInSlots = [
    { component: 'Feedback', slot: 'PageBottom', props: feedback },
    { component: 'ConsentBanner', slot: 'FooterTop', props: banner },
  ].filter(({ props }) => props);
  const slots = [
    ...builtInSlots.map(
      ({ component, slot, props }) => `{ ${slot}: () => createElement(${component}, ${toLiteral(props)}) }`,
    ),
    ...(slotsFile ? ['userSlots'] : []),
  ];
  const { componentsFile } = extensions;
  const toImportStatements = (name: string, file?: string): string[] =>
    file ? [`import * as ${name} from ${toLiteral(files.absolute(file).replaceAll('\\', '/'))};`] : [];
  const provider = [
    "import { MDXProvider } from '@mdx-js/react';",
    'const { default: listed, ...named } = { ...shared };',
    'export const withComponents = (page) => createElement(MDXProvider, { components: { ...listed, ...named } }, page);',
  ];
  return [
    "import { createElement } from 'react';",
    ...builtInSlots.map(
      ({ component }) =>
        `import { ${component} } from 'gatsby-theme-refbook/src/components/integrations/${component}';`,
    ),
    ...toImportStatements('userSlots', slotsFile),
    ...toImportStatements('shared', componentsFile),
    ...(componentsFile ? provider : ['export const withComponents = (page) => page;']),
    `export const slots = [${slots.join(', ')}];`,
    `export const head = ${toLiteral(additions.head)};`,
    `export const consent = ${toLiteral(additions.consent)};`,
    '',
  ].join('\n');
}
