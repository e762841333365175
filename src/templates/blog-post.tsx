import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { useText } from '../browser/layout-data';
import { BlogPage } from '../components/blog/BlogPage';
import { Post } from '../components/blog/Post';
import { Pagination } from '../components/doc/Pagination';
import { TableOfContents } from '../components/doc/TableOfContents';
import { PageBody } from '../components/mdx/PageBody';

export const query = graphql`
  query BlogPostPage($id: String!, $route: String!) {
    route(id: { eq: $route }) { frame }
    blogPost(id: { eq: $id }) {
      ...BlogPostDetails
      heading
      body
      toc
      newer { label path }
      older { label path }
      blog { ...BlogSidebar }
    }
  }
`;

export default function BlogPostTemplate({
  data,
  children,
}: PageProps<Queries.BlogPostPageQuery>): ReactElement | null {
  const t = useText();
  const post = data.blogPost;
  if (!post) return null;
  return (
    <BlogPage blog={post.blog} aside={<TableOfContents headings={post.toc} />}>
      <Post post={post}>
        <PageBody tree={post.body}>{children}</PageBody>
      </Post>
      <Pagination
        previous={post.newer}
        next={post.older}
        labels={{ title: t('Blog posts'), previous: t('Newer post'), next: t('Older post') }}
      />
    </BlogPage>
  );
}
