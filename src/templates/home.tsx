import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { useText } from '../browser/layout-data';
import { WidePage } from '../components/doc/WidePage';
import { CardList } from '../components/mdx/CardList';
import { Button, Hero } from '../components/mdx/Hero';

export const query = graphql`
  query HomePage($id: String!, $route: String!) {
    route(id: { eq: $route }) {
      frame
    }
    category(id: { eq: $id }) {
      title
      description
      cards
    }
  }
`;

export default function HomeTemplate({
  data: { category },
}: PageProps<Queries.HomePageQuery>): ReactElement | null {
  const t = useText();
  const first = category?.cards[0];
  return (
    category && (
      <WidePage>
        <Hero title={category.title} tagline={category.description ?? undefined}>
          {first && <Button href={first.href}>{t('Get started')}</Button>}
        </Hero>
        <CardList cards={category.cards} />
      </WidePage>
    )
  );
}
