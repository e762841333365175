import { listManualCodeBlocks } from './manual';
import { SMALL_SPEC } from './site-in-memory';

const createSvg = (id, padding = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" id="${id}" width="8" height="8"><!--${padding}--></svg>`;

/** The component, the pages, the slots and the shadow that the manual shows. */
export const MANUAL_COMPONENTS = Object.fromEntries(
  listManualCodeBlocks(/^(tsx|mdx) title=/)
    .filter(([location]) => location.startsWith('docs/customising.md'))
    .map(([, code, info]) => [/title="(.*)"/.exec(info)[1], code]),
);

/** A site that uses each kind of custom code, and has no gatsby-config or gatsby-node. */
export const CUSTOM_CODE_SITE = {
  ...MANUAL_COMPONENTS,
  'content/site.yaml':
    'baseUrl: /manual/\ntheme: { customCss: content/custom.scss }\ngtag: { trackingId: G-TEST }',
  'content/custom.scss': '@use "./colors";\n.ordered { color: colors.$last }\nh1 { font-weight: 300 }',
  'content/_colors.scss': '$last: rgb(1, 2, 3);',
  'content/components.jsx': 'export const Shared = () => <b id="shared">Shared</b>;',
  'content/docs/a.md': '# Alpha\n\n:::tip\nCall `GET /books`.\n:::',
  'content/docs/b.mdx': "import { Card } from '@site/src/Card';\n\n# Bravo\n\n<Card /> <Shared /> {6 * 7}",
  'content/blog/2025-01-02-news.md': '# News',
  'openapi/api.yaml': SMALL_SPEC,
  '.env.production': 'FROM_ENV_FILE=env file',
  'postcss.config.js': `module.exports = { plugins: [
    { postcssPlugin: 'brand', Declaration(declaration) { if (declaration.value === 'brand') declaration.value = 'rgb(4, 5, 6)'; } },
  ] };`,
  'gatsby-browser.js': 'exports.onClientEntry = () => { window.hasUserHook = true; };',
  'gatsby-ssr.jsx':
    'export const onRenderBody = ({ setHeadComponents }) => setHeadComponents([<meta key="a" name="user-hook" />]);',
  'src/Card.js': `import { useState } from 'react';
    import { graphql, useStaticQuery } from 'gatsby';
    import styles from './Card.module.css';
    import { darkText } from './Card.module.css';
    import sass from './Card.module.scss';
    import './plain.css';
    import small from './img/small.svg';
    import large from './img/large.svg';
    import data from './data.yaml';
    import source from '!!raw-loader!./example.py';
    const images = require.context('./img', false, /small/);
    export function Card({ name = 'small' }) {
      const [count, setCount] = useState(0);
      const { doc } = useStaticQuery(graphql\`query Alpha { doc(docId: { eq: "a" }) { title } }\`);
      return (
        <span id="card" className={styles.card}>
          <i id="dashes" className={[styles['dark-text'], darkText].join(' ')} />
          <i id="sass" className={sass.nested} />
          <i id="ordered" className="ordered" />
          <img alt="" src={small} /> <img id="large" alt="" src={large} />
          <img alt="" src={require(\`./img/\${name}.svg\`).default} />
          <span id="values">{[doc.title, data.key, source, process.env.FROM_ENV_FILE, ...images.keys()].join('|')}</span>
          <button id="counter" onClick={() => import('./lazy').then(({ step }) => setCount(count + step))}>{count}</button>
        </span>
      );
    }`,
  'src/lazy.ts': 'export const step: number = 5;',
  'src/Card.module.css': `.base { font-style: italic }
    .card { composes: base; color: brand; background-image: url(./img/large.svg) }
    .dark-text { color: rgb(7, 8, 9) }`,
  'src/Card.module.scss': '.nested { &:not(.other) { color: rgb(10, 11, 12) } }',
  'src/plain.css': '.ordered { color: red }',
  'src/img/small.svg': createSvg('small'),
  'src/img/large.svg': createSvg('large', 'x'.repeat(10_000)),
  'src/data.yaml': 'key: from YAML',
  'src/example.py': 'print(1)',
  'src/pages/team.tsx': `import { graphql } from 'gatsby';
    export default function Team({ data }: any) { return <p id="team">{data.doc.title}</p>; }
    export const Head = () => <meta name="team-head" content="yes" />;
    export const query = graphql\`query Team { doc(docId: { eq: "b" }) { title } }\`;`,
};
