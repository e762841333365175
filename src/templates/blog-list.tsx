import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { useText } from '../browser/layout-data';
import { Author } from '../components/blog/Author';
import { BlogHeader, BlogPage } from '../components/blog/BlogPage';
import { PostExcerpt } from '../components/blog/Post';
import { Pagination } from '../components/doc/Pagination';
import { TreeView } from '../components/mdx/TreeView';

export const query = graphql`
  query BlogListPage($id: String!, $route: String!) {
    route(id: { eq: $route }) { frame }
    blogList(id: { eq: $id }) {
      title
      description
      newerPath
      olderPath
      author { ...BlogByline }
      posts { ...BlogPostDetails excerpt truncated }
      blog { ...BlogSidebar }
    }
  }
`;

export default function BlogListTemplate({
  data,
}: PageProps<Queries.BlogListPageQuery>): ReactElement | null {
  const t = useText();
  if (!data.blogList) return null;
  const { title, description, author, posts, blog, newerPath, olderPath } = data.blogList;
  return (
    <BlogPage blog={blog}>
      <BlogHeader title={title}>
        {description && <p>{description}</p>}
        {author && <Author {...author} path={null} />}
      </BlogHeader>
      {posts.map((post) => (
        <PostExcerpt key={post.path} post={post} truncated={post.truncated}>
          <TreeView tree={post.excerpt} />
        </PostExcerpt>
      ))}
      <Pagination
        previous={newerPath ? { label: t('Newer posts'), path: newerPath } : null}
        next={olderPath ? { label: t('Older posts'), path: olderPath } : null}
        labels={{ title: t('Blog pages') }}
      />
    </BlogPage>
  );
}
