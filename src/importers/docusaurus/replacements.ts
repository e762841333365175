import type { Options } from '../core/types';

const REACT = "import React from 'react';";

/** Docusaurus imports an SVG file as a component, whereas Refbook imports its URL. */
export const createSvgComponent = (specifier: string): string => `${REACT}
import url from ${JSON.stringify(specifier)};

export default function Svg({ title = '', ...props }) {
  return <img src={url} alt={title} {...props} />;
}
`;

/** Returns small replacements for the modules that Docusaurus sites import most, by specifier. */
export function createReplacementModules(config: Options): Record<string, string> {
  const { title, tagline, url, baseUrl, organizationName, projectName, customFields = {} } = config;
  const siteConfig = { title, tagline, url, baseUrl, organizationName, projectName, customFields };
  const reexportComponent = (name: string, file = name): string =>
    `export { ${name} as default } from 'gatsby-theme-refbook/src/components/mdx/${file}';\n`;
  return {
    ...Object.fromEntries(
      ['Admonition', 'Details', 'Tabs'].map((name) => [`@theme/${name}`, reexportComponent(name)]),
    ),
    '@theme/TabItem': reexportComponent('TabItem', 'Tabs'),
    '@theme/CodeBlock': reexportComponent('CodeBlock'),
    '@theme-original/MDXComponents': 'export default {};\n',
    '@theme/Layout': "export { Layout as default } from 'gatsby-theme-refbook';\n",
    '@docusaurus/ExecutionEnvironment': "export default { canUseDOM: typeof window !== 'undefined' };\n",
    '@docusaurus/router': `import React, { useEffect } from 'react';
import { navigate } from 'gatsby';
import { Helmet } from 'react-helmet';

export { useLocation } from '@reach/router';

export const useHistory = () => ({ push: navigate, replace: (to) => navigate(to, { replace: true }) });

export function Redirect({ to }) {
  useEffect(() => location.replace(to), [to]);
  return (
    <a href={to}>
      <Helmet meta={[{ httpEquiv: 'refresh', content: \`1; url=\${to}\` }]} />
      {to}
    </a>
  );
}
`,
    '@docusaurus/theme-common': `import { useSyncExternalStore } from 'react';

function subscribe(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export function useColorMode() {
  const colorMode = useSyncExternalStore(subscribe, () => document.documentElement.dataset.theme, () => 'light');
  return { colorMode, isDarkTheme: colorMode === 'dark' };
}
`,
    clsx: `export default function clsx(...values) {
  return values
    .flat(Infinity)
    .flatMap((value) => (value && typeof value === 'object' ? Object.keys(value).filter((name) => value[name]) : value))
    .filter(Boolean)
    .join(' ');
}

export { clsx };
`,
    '@docusaurus/Link': `${REACT}
import { Link as GatsbyLink, withPrefix } from 'gatsby';

export default function Link({ to, href = to, ...props }) {
  const url = href?.replace(/^pathname:\\/\\//, '');
  if (!/^\\/(?!\\/)/.test(url)) return <a href={url} {...props} />;
  const path = url.startsWith(withPrefix('/')) ? url.slice(withPrefix('/').length - 1) : url;
  return url === href ? <GatsbyLink to={path} {...props} /> : <a href={withPrefix(path)} {...props} />;
}
`,
    '@docusaurus/Head': `export { Helmet as default } from 'react-helmet';\n`,
    '@docusaurus/useBaseUrl': `import { withPrefix } from 'gatsby';

export default function useBaseUrl(url) {
  return !url || /^(#|\\/\\/|[a-z]+:)/i.test(url) || url.startsWith(withPrefix('/')) ? url : withPrefix(url.replace(/^\\/?/, '/'));
}

export const useBaseUrlUtils = () => ({ withBaseUrl: useBaseUrl });
`,
    '@docusaurus/useDocusaurusContext': `const siteConfig = ${JSON.stringify(siteConfig, null, 2)};

export default function useDocusaurusContext() {
  return { siteConfig, i18n: { currentLocale: ${JSON.stringify(config.i18n?.defaultLocale ?? 'en')} } };
}
`,
    '@docusaurus/useIsBrowser': `import { useSyncExternalStore } from 'react';

const subscribe = () => () => {};

export default function useIsBrowser() {
  return useSyncExternalStore(subscribe, () => true, () => false);
}
`,
    '@docusaurus/BrowserOnly': `import { useEffect, useState } from 'react';

export default function BrowserOnly({ children, fallback = null }) {
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return isMounted ? children() : fallback;
}
`,
    '@docusaurus/Translate': `export const translate = ({ message }, values = {}) =>
  message.replace(/\\{(\\w+)\\}/g, (placeholder, name) => values[name] ?? placeholder);

export default function Translate({ children, values }) {
  return translate({ message: children }, values);
}
`,
    '@theme/Heading': `${REACT}

export default function Heading({ as: Tag, ...props }) {
  return <Tag {...props} />;
}
`,
    '@theme/IdealImage': `${REACT}

export default function Image({ img, ...props }) {
  return <img src={img.default ?? img} loading="lazy" {...props} />;
}
`,
    '@theme/ThemedImage': `${REACT}

const HIDE_OTHER = '[data-theme=dark] [data-mode=light], [data-theme=light] [data-mode=dark] { display: none }';

export default function ThemedImage({ sources, ...props }) {
  return (
    <>
      <style>{HIDE_OTHER}</style>
      <img src={sources.light} data-mode="light" {...props} />
      <img src={sources.dark} data-mode="dark" {...props} />
    </>
  );
}
`,
  };
}
