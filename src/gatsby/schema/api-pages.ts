import type { SchemaModule } from './schema-module';
import { PAGE_FIELDS, getPageFields } from './docs';

/** What the site adds to the pages of the reference. A Route leads to all of it. */
export const apiPagesSchema: SchemaModule = {
  typeDefs: `
    "A file of content/api, as one page of the reference shows it in one locale."
    type ApiProse implements Node @dontInfer {
      ${PAGE_FIELDS}
    }

    "Where a page of the reference is in one version of its API."
    type ApiVersionLink {
      "The version's name in the settings."
      name: String!
      "Its name for readers."
      label: String!
      "The same page in that version, or else that version's introduction."
      path: String!
      "Whether that version has the page."
      hasPage: Boolean!
      "Whether it is the version of the page that was asked."
      isCurrent: Boolean!
      "One of default, older and newer."
      standing: String!
    }

    "What differs in an operation from one version of its API to a newer one."
    type ApiVersionChanges {
      "The label of the older version."
      from: String!
      "The label of the newer version."
      to: String!
      "The changes, breaking ones first."
      changes: [ApiChange!]!
      "How many more there are than a page shows."
      more: Int!
    }

    "One difference between two versions of an operation."
    type ApiChange {
      "One of added, removed and changed."
      kind: String!
      "Whether a client that was right for the older version may now fail."
      breaking: Boolean!
      "A sentence in English, with names from the spec in backticks."
      message: String!
    }
  `,
  nodes: (site) =>
    [...site.routes.values()].flatMap(({ section, page, canonical }) =>
      section && page && !canonical
        ? { id: page.key, type: 'ApiProse', fields: getPageFields(page, site) }
        : [],
    ),
};
