export const MATH_DIRECTORY = '/_refbook/math';

export const MATH_STYLESHEET = `${MATH_DIRECTORY}/math.css`;
