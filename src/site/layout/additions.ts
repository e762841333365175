import type { Locale } from '../../content/types';
import { createWarning } from '../../support/problem';
import { renderHeadTags } from './head-tags';
import { locateSetting, resolveLink } from './links';
import type { SiteIndex } from './site-index';
import type { Additions, NavLink } from './types';

export function resolveAdditions(index: SiteIndex): Additions {
  const { settings, locales } = index.site;
  const { trackingId, privacyPolicy } = settings.gtag;
  const consent = trackingId ? settings.gtag.consent : undefined;
  const { url } = settings.feedback;
  const analytics = settings.feedback.analytics && trackingId !== undefined;
  if (settings.feedback.analytics && !trackingId && !url) {
    const message =
      '"Was this helpful?" is not shown, as it has nowhere to report to. Set gtag.trackingId or feedback.url.';
    index.problems.push(createWarning(locateSetting(index, ['feedback', 'analytics']), message));
  }
  const getPolicyEntries = (locale: Locale): [string, NavLink][] =>
    privacyPolicy
      ? [[locale.name, resolveLink(index, privacyPolicy, locale, ['gtag', 'privacyPolicy'])]]
      : [];
  const policies = Object.fromEntries(locales.flatMap(getPolicyEntries));
  return {
    head: renderHeadTags(index),
    consent: trackingId && consent ? { trackingId, isRemembered: consent === 'banner' } : undefined,
    banner: consent === 'banner' ? { policies } : undefined,
    feedback: url || analytics ? { url, analytics, needsConsent: !url && consent !== undefined } : undefined,
  };
}
