/** Patterns of Infima's variable names, each with its value in Refbook. The first match wins. */
const VARIABLES: [name: RegExp, value: string][] = [
  [/^(color-primary-contrast-background|menu-color-background-active)/, 'var(--accent-soft)'],
  [/^(color-primary|link-(hover-)?color|(menu|tabs)-color-active|navbar-link-hover-color)/, 'var(--accent)'],
  ...Object.entries({ success: 'green', info: 'blue', warning: 'amber', danger: 'red' }).flatMap(
    ([name, colour]): [RegExp, string][] => [
      [new RegExp(`^color-${name}-(contrast-background|lightest)`), `var(--${colour}-soft)`],
      [new RegExp(`^color-${name}`), `var(--${colour})`],
    ],
  ),
  [/^(color-white|color-gray-0)$/, '#fff'],
  [/^(color-black|color-gray-1000)$/, '#000'],
  [
    /^(color-emphasis-0|background-color|navbar-background-color|(font-color-base|color-content)-inverse)$/,
    'var(--background)',
  ],
  [/^(card-background-color|background-surface-color|dropdown-background-color)$/, 'var(--surface-raised)'],
  [
    /^(color-emphasis-100$|color-secondary-contrast-background|(code|pre|table-stripe)-background|footer-background-color)/,
    'var(--surface)',
  ],
  [/^(hover-overlay|menu-color-background-hover)$/, 'var(--surface-hover)'],
  [
    /^(color-emphasis-[23]00$|color-secondary(-light\w*)?$|(toc|table|hr)-(border|background)-color)/,
    'var(--border)',
  ],
  [/^(color-emphasis-[45]00$|color-secondary-dark)/, 'var(--border-strong)'],
  [/^(color-emphasis-[67]00|(font-color|color-content)-secondary|menu-color)$/, 'var(--text-muted)'],
  [
    /^(color-emphasis-800|font-color-base|color-content|navbar-link-color|color-secondary-contrast-foreground)$/,
    'var(--text)',
  ],
  [/^(color-emphasis-(900|1000)|heading-color)$/, 'var(--heading)'],
  [/^font-family-monospace$/, 'var(--font-code)'],
  [/font-family/, 'var(--font)'],
  [/^font-weight-light$/, '300'],
  [/^font-weight-(normal|base)$/, '400'],
  [/^font-weight-semibold$/, '500'],
  [/font-weight/, '700'],
  [/^font-size-base$/, '100%'],
  [/^code-font-size$/, 'var(--text-code)'],
  [/^h1-font-size$/, 'var(--text-2xl)'],
  [/^h2-font-size$/, 'var(--text-xl)'],
  [/^h[3-6]-font-size$/, 'var(--text-lg)'],
  [/line-height/, '1.65'],
  [/radius$/, 'var(--radius)'],
  [/border-width$/, '1px'],
  [/shadow/, 'var(--shadow)'],
  [/^navbar-height$/, 'var(--navbar-height)'],
  [
    /^(global-spacing|spacing-|leading|paragraph-margin|pre-padding)|-(spacing|padding-(horizontal|vertical))$/,
    'var(--space-4)',
  ],
  [/^container-width/, '72rem'],
  [/^transition-timing/, 'var(--ease)'],
  [/^transition-(fast|slow)$/, '200ms'],
];

function getVariableValue(name: string): string | undefined {
  const gray = /^color-gray-([1-9])00$/.exec(name)?.[1];
  return gray
    ? `hsl(220 8% ${104 - 10 * Number(gray)}%)`
    : VARIABLES.find(([start]) => start.test(name))?.[1];
}

const SIZES: Record<string, string> = {
  none: '0',
  xs: '0.25rem',
  sm: '0.5rem',
  md: '1rem',
  lg: '2rem',
  xl: '5rem',
};
const SIDES: Record<string, string> = {
  '': '',
  top: '-top',
  bottom: '-bottom',
  left: '-left',
  right: '-right',
  vert: '-block',
  horiz: '-inline',
};

/** Infima's most common layout classes, styled with the design tokens. */
const CLASSES: Record<string, string> = {
  container: 'width: 100%; max-width: 72rem; margin-inline: auto; padding-inline: 1rem',
  row: 'display: flex; flex-wrap: wrap; margin-inline: -1rem',
  col: 'flex: 1 1 14rem; min-width: 0; padding-inline: 1rem',
  hero: 'display: flex; align-items: center; padding: 4rem 2rem; border-radius: var(--radius-lg); background: var(--surface)',
  'hero--primary': 'background: var(--accent-soft)',
  hero__title: 'font-size: clamp(2rem, 6vw, 3rem)',
  hero__subtitle: 'font-size: var(--text-xl)',
  button:
    'display: inline-block; padding: 0.5rem 1.25rem; border: 1px solid var(--border-strong); border-radius: var(--radius); background: var(--background); color: var(--heading); font-weight: 600; text-decoration: none',
  'button--primary': 'border-color: var(--accent); background: var(--accent); color: var(--on-accent)',
  card: 'display: flex; flex-direction: column; border: 1px solid var(--border); border-radius: var(--radius); background: var(--surface-raised)',
  ...Object.fromEntries(['header', 'body', 'footer'].map((part) => [`card__${part}`, 'padding: 1rem'])),
  ...Object.fromEntries(['center', 'left', 'right'].map((side) => [`text--${side}`, `text-align: ${side}`])),
  ...Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [
      `col--${index + 1}`,
      `flex: 0 1 max(${+((index + 1) / 0.12).toFixed(2)}%, (48rem - 100vw) * 999)`,
    ]),
  ),
  ...Object.fromEntries(
    ['margin', 'padding'].flatMap((space) =>
      Object.entries(SIDES).flatMap(([side, property]) =>
        Object.entries(SIZES).map(([size, length]) => [
          `${space}${side && '-'}${side}--${size}`,
          `${space}${property}: ${length}`,
        ]),
      ),
    ),
  ),
};

/**
 * Returns a stylesheet with the variables and classes of Infima, Docusaurus's CSS framework, that `texts` use.
 * Variables refer to design tokens, so they follow the colour mode. `unknown` lists those that are not defined
 * anywhere.
 */
export function createInfimaStylesheet(texts: string[]): { css: string; unknown: string[] } {
  const allText = texts.join('\n');
  const usedVariables = [...new Set(allText.match(/(?<=var\(\s*--ifm-)[\w-]+/g))].sort();
  const words = new Set(
    allText
      .match(/class(Name)?=("[^"]*"|'[^']*'|\{[^}]*\})/g)
      ?.flatMap((attribute) => attribute.match(/(?<![.\w-])[\w-]+/g) ?? []),
  );
  const variables = usedVariables.flatMap((name) =>
    getVariableValue(name) ? `    --ifm-${name}: ${getVariableValue(name)};\n` : [],
  );
  const rules = [
    ...(variables.length > 0 ? [`  :root {\n${variables.join('')}  }\n`] : []),
    ...Object.entries(CLASSES).flatMap(([name, style]) =>
      words.has(name) ? `  .${name} { ${style}; }\n` : [],
    ),
  ];
  return {
    // In a cascade layer, so that the site's rules win.
    css:
      rules.length > 0
        ? `/* What this site used of Docusaurus's styles. */\n@layer infima {\n${rules.join('')}}\n`
        : '',
    unknown: usedVariables
      .filter((name) => !getVariableValue(name) && !allText.includes(`--ifm-${name}:`))
      .map((name) => `--ifm-${name}`),
  };
}
