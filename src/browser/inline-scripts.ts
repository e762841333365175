import type { LayoutConfig } from '../site/layout/types';
import { getDefaultColorChoice, PREFERS_DARK_QUERY } from './color-mode';
import { STORAGE_KEYS } from './storage';

/** JSON that cannot close the <script> that contains it. */
export const toScriptJson = (value: unknown): string => JSON.stringify(value).replace(/</g, '\\u003c');

const toStorageExpression = (key: string): string => `localStorage.getItem(${toScriptJson(key)})`;

export function createColorModeScript(settings: LayoutConfig['colorMode']): string {
  const readChoice = `try{const s=${toStorageExpression(STORAGE_KEYS.theme)};if(s=="light"||s=="dark")c=s}catch{}`;
  return `{let c=${toScriptJson(getDefaultColorChoice(settings))};${settings.disableSwitch ? '' : readChoice}
const d=document.documentElement.dataset;d.themeChoice=c;
d.theme=c!="system"?c:matchMedia("${PREFERS_DARK_QUERY}").matches?"dark":"light"}`;
}

export const createAnnouncementScript = (id: string): string =>
  `try{if(${toStorageExpression(STORAGE_KEYS.announcementDismissed)}=="true"&&${toStorageExpression(STORAGE_KEYS.announcementId)}==${toScriptJson(id)})
document.documentElement.dataset.announcementDismissed=""}catch{}`;

/** Gatsby and its router decode the path and the hash, and throw on a stray `%`. This script escapes it first. */
export const ESCAPE_URL_SCRIPT = `{const l=location,m=s=>{try{return decodeURIComponent(s),s}catch{return s.replace(/%/g,"%25")}},
f=()=>{const u=l.origin+m(l.pathname)+l.search+m(l.hash);if(u!=l.origin+l.pathname+l.search+l.hash)history.replaceState(history.state,"",u)};
f();addEventListener("popstate",f)}`;

/** `/a.html`, `/a/index.html` and `/a/` become `/a`. The home page keeps its slash, as the base URL has one. */
export function createNormalizeUrlScript(path: string): string {
  if (path.endsWith('.html')) return '';
  const suffixPattern = path === '/' ? /index\.html$/ : /(\/index\.html|\.html|\/+)$/;
  return `{const l=location,p=l.pathname.replace(${suffixPattern},"");
if(p!=l.pathname)history.replaceState(history.state,"",l.origin+p+l.search+l.hash)}`;
}

/** For the not-found page: `matchWildcard` on the requested URL. The reader's query and hash are kept. */
export const createWildcardRedirectScript = (rules: NonNullable<LayoutConfig['wildcardRedirects']>): string =>
  `{const l=location,p=l.pathname,b=s=>(p+"/").startsWith(s+"/"),r=${toScriptJson(rules)}.find(r=>b(r.prefix));
if(r&&!(r.skipsTarget&&b(r.target))){const u=new URL(r.target+(r.keepsRest?p.slice(r.prefix.length).replace(/^\\/+/,"/"):"")||"/",l.origin);
if(u.origin+u.pathname!=l.origin+p){u.search+=u.search?l.search.replace("?","&"):l.search;u.hash=l.hash||u.hash;l.replace(u.href)}}}`;

/** Under a wrong base URL no file loads, so the banner has inline styles. */
export const createBaseUrlWarningScript = (baseUrl: string): string =>
  `addEventListener("load",()=>{if(window.___loader)return;
const b=document.createElement("div");b.setAttribute("role","alert");
b.style.cssText="margin:1rem;padding:1rem;border:2px solid #b3261e;background:#fdeceb;color:#10141c;font:1rem/1.6 sans-serif;white-space:pre-line";
b.textContent="This site did not load properly. A common cause is a wrong baseUrl in content/site.yaml.\\nConfigured baseUrl: "+${toScriptJson(baseUrl)}+"\\nThe address suggests baseUrl: "+location.pathname.replace(/\\/?$/,"/");
document.body.prepend(b)})`;
