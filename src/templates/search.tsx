import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { WithSlots } from '../components/layout/Slot';
import { SearchPage } from '../components/search/SearchPage';

export const query = graphql`
  query SearchPage($route: String!) {
    route(id: { eq: $route }) {
      frame
    }
  }
`;

export default function SearchTemplate({ location }: PageProps): ReactElement {
  return (
    <WithSlots>
      <SearchPage visit={location} />
    </WithSlots>
  );
}
