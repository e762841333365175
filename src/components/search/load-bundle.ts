import React from 'react';
import ReactDOM from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import { getBundleUrl } from './bundle-url';

const SHARED_MODULES: Record<string, unknown> = {
  react: React,
  'react-dom': ReactDOM,
  'react/jsx-runtime': jsxRuntime,
};

interface BundleScript extends HTMLScriptElement {
  factory(require: (name: string) => unknown, module: { exports?: unknown }): void;
}

/** Appends to `body`, so that the modal's styles come after the site's. */
const loadElement = <T extends HTMLElement>(element: T): Promise<T> =>
  new Promise((resolve, reject) => {
    element.onload = () => resolve(element);
    element.onerror = () => {
      element.remove();
      reject(new Error(`Failed to load ${element.getAttribute('src') ?? element.getAttribute('href')}.`));
    };
    document.body.append(element);
  });

async function fetchBundle(name: string): Promise<unknown> {
  const [script] = await Promise.all([
    loadElement(
      Object.assign(document.createElement('script') as BundleScript, { src: getBundleUrl(`${name}.js`) }),
    ),
    loadElement(
      Object.assign(document.createElement('link'), {
        rel: 'stylesheet',
        href: getBundleUrl(`${name}.css`),
      }),
    ),
  ]);
  const module: { exports?: unknown } = {};
  script.factory((library) => SHARED_MODULES[library], module);
  return module.exports;
}

const bundles = new Map<string, Promise<unknown>>();

/** Loads a prebuilt DocSearch bundle with its stylesheet, and returns its exports. A failure is not cached. */
export function loadBundle<T>(name: string): Promise<T> {
  const bundle = bundles.get(name) ?? fetchBundle(name);
  bundles.set(name, bundle);
  bundle.catch(() => bundles.delete(name));
  return bundle as Promise<T>;
}
