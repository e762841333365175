import { graphql } from 'gatsby';
import type { PropsWithChildren, ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { TagList } from '../doc/TagList';
import { Link } from '../layout/Link';
import { Author } from './Author';
import { BlogHeader } from './BlogPage';
import * as styles from './Post.module.css';

export const fragment = graphql`
  fragment BlogPostDetails on BlogPost {
    title
    path
    date
    formattedDate
    readingMinutes
    authors {
      ...BlogByline
    }
    tags {
      label
      path
    }
  }
`;

type PostProps = PropsWithChildren<{ post: Queries.BlogPostDetailsFragment }>;

function Dateline({ post }: PostProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.dateline}>
      <time dateTime={post.date}>{post.formattedDate}</time>
      {post.readingMinutes && ` · ${t('{minutes} min read', { minutes: post.readingMinutes })}`}
    </div>
  );
}

function Authors({ post }: PostProps): ReactElement | null {
  if (post.authors.length === 0) return null;
  return (
    <div className={styles.authors}>
      {post.authors.map((author, index) => (
        <Author key={index} {...author} />
      ))}
    </div>
  );
}

export function Post({ post, children }: PostProps & { post: { heading?: string | null } }): ReactElement {
  return (
    <article>
      <Dateline post={post} />
      <BlogHeader title={post.heading ?? post.title}>
        <Authors post={post} />
      </BlogHeader>
      {children}
      <footer className={styles.footer}>
        <TagList tags={post.tags} />
      </footer>
    </article>
  );
}

export function PostExcerpt({ post, truncated, children }: PostProps & { truncated: boolean }): ReactElement {
  const t = useText();
  return (
    <article className={styles.excerpt}>
      <Dateline post={post} />
      <h2 className={styles.title}>
        <Link href={post.path}>{post.title}</Link>
      </h2>
      <Authors post={post} />
      {children}
      <footer className={styles.footer}>
        {truncated && (
          <Link className={styles.more} href={post.path}>
            {t('Read more')}
            <span className="visually-hidden">: {post.title}</span>
          </Link>
        )}
        <TagList tags={post.tags} />
      </footer>
    </article>
  );
}
