/** Browsers from 2023 on. The styles need `color-mix` and `:has`, so older ones are out of reach anyway. */
export const BROWSER_TARGETS = ['chrome111', 'firefox121', 'safari16.4'];

/**
 * Chrome compiles a script with this first line on another thread, as it arrives. Otherwise it compiles each function
 * when that is first called, which more than doubles the time for which start-up blocks the page.
 */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
