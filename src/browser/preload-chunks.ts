// The bundler calls `___preloadChunks` before each `import()`, with the URLs of all that the chunk imports.
// They then load in parallel with it, and not one level after another.

function preloadChunks(urls: string[]): void {
  for (const href of urls)
    if (!document.querySelector(`link[href="${href}"]`))
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

Object.assign(window, { ___preloadChunks: preloadChunks });

export {};
