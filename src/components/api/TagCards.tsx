import type { ReactElement } from 'react';
import type { TagCard } from '../../openapi/views/types';
import { useFrame } from '../../browser/layout-data';
import { CardList } from '../mdx/CardList';

export function TagCards({ cards }: { cards: readonly TagCard[] }): ReactElement {
  const { prefix } = useFrame().locale;
  return (
    <CardList
      cards={cards.map((card) => ({
        ...card,
        description: card.description ?? undefined,
        href: prefix + card.href,
      }))}
    />
  );
}
