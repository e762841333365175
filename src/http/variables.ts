/** Matches a variable marker and captures its name. The delimiters are noncharacters, which no text contains. */
export const VARIABLE_MARKER = /\uFDD1([^\uFDD2]*)\uFDD2/;

const VARIABLE_MARKERS = new RegExp(VARIABLE_MARKER, 'g');

/** Represents the value of the variable `name` inside a string. With no `name`, the unknown output of a command. */
export const createVariableMarker = (name = ''): string => `\uFDD1${name}\uFDD2`;

export const hasVariableMarker = (text: string): boolean => text.includes('\uFDD1');

export const replaceVariableMarkers = (text: string, getValue: (name: string) => string): string =>
  text.replace(VARIABLE_MARKERS, (_, name: string) => getValue(name));

export type TextSegment = string | { variable: string };

/** The literal text and the variables of `text`, in order. */
export const splitVariableMarkers = (text: string): TextSegment[] =>
  text.split(VARIABLE_MARKER).flatMap((piece, index): TextSegment[] => {
    if (index % 2 === 1) return [{ variable: piece }];
    return piece ? [piece] : [];
  });
