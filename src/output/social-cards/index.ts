import { GENERATED_FILES } from '../../site/urls';
import { getSocialCard } from '../../site/urls/social-card';
import type { OutputSource } from '../types';

export const socialCardsOutput: OutputSource = {
  serves: GENERATED_FILES.socialCards,
  files: (site) =>
    [...site.routes.values()]
      .flatMap((route) => getSocialCard(site, route) ?? [])
      .map(({ path, card }) => ({
        path,
        make: async () => (await import('./render')).renderCard(card, site.files),
      })),
};
