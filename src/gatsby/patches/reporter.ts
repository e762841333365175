import { join } from 'node:path';
import type { Reporter } from 'gatsby';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { requireInGatsby } from '../../support/require-package';

const TEMPLATES = join(PACKAGE_SOURCE, 'templates').replaceAll('\\', '/');

const THEME_WARNINGS = [
  `The GraphQL query in the non-page component "${TEMPLATES}`,
  'gatsby-plugin-react-helmet:',
  'The gatsby-source-openapi plugin has generated no Gatsby nodes',
];

/** Drops Gatsby's advice about our own code, such as a blog template that a site with no blog does not use. */
export function suppressThemeWarnings(): void {
  const reporter = requireInGatsby('gatsby-cli/lib/reporter') as Reporter;
  const { warn, log } = reporter;
  let wasSuppressed = false;
  reporter.warn = (text = '') => {
    wasSuppressed = THEME_WARNINGS.some((start) => text.startsWith(start));
    return wasSuppressed ? undefined : warn(text);
  };
  reporter.log = (text = '') =>
    wasSuppressed && text.startsWith('Exported queries are only executed') ? undefined : log(text);
}
