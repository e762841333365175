import type { Additions } from '../site/layout/types';
import { toScriptJson } from './inline-scripts';
import { STORAGE_KEYS } from './storage';

declare global {
  interface Window {
    gtag?(command: 'event', name: string, parameters: object): void;
    setAnalyticsConsent?(isGiven: boolean): void;
  }
}

export const DEFERRED_ANALYTICS_ID = 'refbook-analytics';

/**
 * Defines `setAnalyticsConsent`, before any script of the site. The first call with `true` runs the deferred scripts, and
 * sends a page view if the page is already hydrated. `ga-disable-…` is Google's flag for consent that is revoked later.
 */
export function createConsentScript({ trackingId, isRemembered }: NonNullable<Additions['consent']>): string {
  const restoreConsent = `try{if(localStorage.getItem(${toScriptJson(STORAGE_KEYS.analyticsConsent)})=="true")setAnalyticsConsent(true)}catch{}`;
  return `{let started;window.setAnalyticsConsent=yes=>{const d=document,r=d.documentElement,l=location;
window[${toScriptJson(`ga-disable-${trackingId}`)}]=!yes;r.toggleAttribute("data-analytics",!!yes);
if(!yes||started)return;started=true;d.head.append(d.importNode(d.getElementById("${DEFERRED_ANALYTICS_ID}").content,true));
if("hydrated"in r.dataset)window.gtag?.("event","page_view",{page_path:l.pathname+l.search+l.hash})};${isRemembered ? restoreConsent : ''}}`;
}
