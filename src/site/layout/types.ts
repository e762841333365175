import type { Area } from '../../config/docs';
import type { SearchSettings } from '../../config/search';
import type { Settings } from '../../config/settings';
import type { PublicWildcardRule } from '../urls/wildcard-rules';

/** A link of the navbar or the footer. With `html` and no `href`, it is only markup. */
export interface NavLink {
  label?: string;
  html?: string;
  href?: string;
  /** `href` is a file of the site, not a page. */
  file?: boolean;
  className?: string;
  ariaLabel?: string;
  /** `page` for the page being read, `true` for the section, version or locale that it is in. */
  current?: 'page' | 'true';
  lang?: string;
  /** It leads to this page in another form, so the reader's query and hash go along. */
  keepsQueryAndHash?: boolean;
  /** Following it makes this the reader's remembered version. */
  version?: string;
  /** On a page of no version: what replaces the fields above for each version that may be remembered. */
  byVersion?: Record<string, NavbarItem>;
}

export interface NavbarItem extends NavLink {
  isSearch?: boolean;
  items?: NavLink[];
  /** The label of a dropdown in the mobile menu. */
  mobileLabel?: string;
  isLocales?: boolean;
}

/** Images are site paths or full URLs. */
export interface Logo {
  src: string;
  srcDark?: string;
  alt: string;
  width?: number;
  height?: number;
}

export interface Navbar {
  title: string;
  home: NavLink;
  logo?: Logo;
  hideOnScroll: boolean;
  left: NavbarItem[];
  right: NavbarItem[];
  /** The row under the bar: the product switcher and the tabs. Unset on a site that has neither. */
  tabs?: NavbarItem[];
}

export interface Footer {
  style: 'light' | 'dark';
  columns: { title?: string; items: NavLink[] }[];
  row: NavLink[];
  logo?: Logo & { link: NavLink };
  copyright?: string;
}

export interface Announcement {
  id: string;
  html: string;
  isCloseable: boolean;
  backgroundColor?: string;
  textColor?: string;
}

export interface VersionBanner {
  kind: 'unreleased' | 'unmaintained';
  label: string;
  latest: NavLink;
}

/** URLs are ready to use: they have the base URL, and the origin when the site sets one. */
export interface Head {
  title: string;
  siteTitle: string;
  /** For a React page, which gives its own title: what follows that. */
  titleEnding?: string;
  description: string;
  type: 'article' | 'website';
  /** The origin and the base URL, with no trailing slash. Only a site that sets `url` has it. */
  siteUrl?: string;
  canonical?: string;
  image?: string;
  keywords?: string;
  noindex?: boolean;
  favicon?: string;
  alternates: { hrefLang: string; href: string }[];
  feeds: { title: string; type: string; href: string }[];
  /** The `theme` settings as CSS variables. */
  css?: string;
}

export type AlgoliaSettings = Omit<SearchSettings, 'searchPagePath' | 'translations'> & {
  appId: string;
  apiKey: string;
};

/** A search in it finds the pages that have one of its tags. */
export interface SearchScope {
  name: string;
  label: string;
  tags: string[];
  search?: Area['search'];
}

/** It is in every page's data, so an edit to a page's text must not change it. */
export interface SearchClientSettings {
  /** The search page, in this locale. */
  pagePath: string;
  /** What a search can look in: each version of the docs and of an API, then each docs area. */
  versions: SearchScope[];
  /** The tags of this page. */
  pageTags?: string[];
  /** Queries to offer when nothing is found. */
  suggestions: string[];
  translations?: SearchSettings['translations'];
  algolia?: AlgoliaSettings;
}

/** The settings as one page shows them, with every link resolved and every label translated. */
export interface LayoutConfig {
  head: Head;
  navbar: Navbar;
  footer?: Footer;
  announcement?: Announcement;
  versionBanner?: VersionBanner;
  /** For each older version, where the page's own links lead a reader who chose it. */
  linksByVersion?: Record<string, Record<string, string>>;
  colorMode: Settings['colorMode'];
  sidebar: Settings['docs']['sidebar'];
  search: SearchClientSettings;
  /** Only on a not-found page, which applies them. */
  wildcardRedirects?: PublicWildcardRule[];
}

/** What settings add to every page. It is in the site's code, not in each page's data, and only where it is used. */
export interface Additions {
  /** HTML for the end of the head. */
  head: string;
  /** Set where analytics waits. A tool of the site's own remembers the reader's choice by itself. */
  consent?: { trackingId: string; isRemembered: boolean };
  /** `policies` is the link to the privacy policy, by locale. */
  banner?: { policies: Record<string, NavLink> };
  feedback?: { url?: string; analytics: boolean; needsConsent: boolean };
}
