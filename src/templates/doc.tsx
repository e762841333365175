import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Article } from '../components/doc/Article';
import { DocFooter } from '../components/doc/DocFooter';
import { LastPassed } from '../components/doc/LastPassed';
import { PageTitle } from '../components/doc/PageHeader';
import { CollapsibleTableOfContents } from '../components/doc/TableOfContents';
import { FormattedDate } from '../components/layout/FormattedDate';
import { PageBody } from '../components/mdx/PageBody';

export const query = graphql`
  query DocPage($id: String!, $route: String!) {
    route(id: { eq: $route }) {
      frame
    }
    doc(id: { eq: $id }) {
      title
      heading
      hideTitle
      body
      toc
      lastPassed
      editUrl
      lastUpdate: shownUpdate {
        date
        author
      }
      tags {
        label
        path
      }
      operations {
        title
        method
        pagePath
      }
      release {
        date
      }
    }
  }
`;

export default function DocTemplate({
  data,
  children,
}: PageProps<Queries.DocPageQuery>): ReactElement | null {
  if (!data.doc) return null;
  const { body, toc, lastPassed, release, operations, tags, editUrl, lastUpdate } = data.doc;
  return (
    <Article toc={toc}>
      <PageTitle page={data.doc}>{release?.date && <FormattedDate date={release.date} />}</PageTitle>
      {lastPassed && <LastPassed date={lastPassed} />}
      <CollapsibleTableOfContents headings={toc} />
      <PageBody tree={body}>{children}</PageBody>
      {/* A release lists its operations in its own text. */}
      <DocFooter
        tags={tags}
        editUrl={editUrl}
        lastUpdate={lastUpdate}
        operations={release ? [] : operations}
      />
    </Article>
  );
}
