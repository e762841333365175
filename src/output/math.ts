import { MATH_DIRECTORY, MATH_STYLESHEET } from '../markdown/shared/math';
import { GENERATED_FILES } from '../site/urls';
import { requireFromPackage } from '../support/require-package';
import type { OutputSource } from './types';

/** Browsers lay out MathML with the tables of a maths font, and most systems have none. */
const FILES = {
  [MATH_STYLESHEET]: 'temml/dist/Temml-STIX2.css',
  [`${MATH_DIRECTORY}/STIXTwoMath.woff2`]:
    '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2',
};

export const mathOutput: OutputSource = {
  serves: GENERATED_FILES.math,
  files: ({ settings }) =>
    Object.entries(settings.markdown.math ? FILES : {}).map(([path, name]) => ({
      path,
      copyOf: requireFromPackage.resolve(name),
    })),
};
