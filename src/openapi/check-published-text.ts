import { isJsonObject, type JsonObject } from '../json-schema/json-value';
import { findPrivateKey, PRIVATE_KEY_MESSAGE } from '../support/private-key';
import { createError, createWarning, type Location, type Problem } from '../support/problem';
import { indexOfWord } from '../support/text';
import { locatePart, type Spec } from './load/read-spec';
import {
  formatExcludedMessage,
  listPrivateNames,
  looksLikeIdentifier,
  PROSE_KEYS,
} from './model/excluded-parts';
import type { Api } from './model/types';
import type { TransformedSpec } from './transform';
import { isGatewayExtension } from './transform/private-text';

/** A value of a document, with the entry that contains it. */
interface Entry {
  value: unknown;
  key: string;
  parent?: Entry;
}

interface TextEntry extends Entry {
  text: string;
}

/** Each string of `documents`, and each JSON Web Key as JSON. An object that they share is visited once. */
function listTexts(documents: JsonObject[]): TextEntry[] {
  const texts: TextEntry[] = [];
  const visited = new Set<unknown>();
  function visit(entry: Entry): void {
    const { value } = entry;
    if (typeof value === 'string') texts.push({ ...entry, text: value });
    if (typeof value !== 'object' || value === null || visited.has(value)) return;
    visited.add(value);
    if (isJsonObject(value) && typeof value.kty === 'string')
      texts.push({ ...entry, text: JSON.stringify(value) });
    for (const [key, child] of Object.entries(value)) visit({ value: child, key, parent: entry });
  }
  for (const value of documents) visit({ value, key: '' });
  return texts;
}

function locateEntry(source: Spec, { key, parent }: Entry, keyPath: string[] = []): Location | undefined {
  if (!parent) return undefined;
  const path = [key, ...keyPath];
  return locatePart(source, parent.value as object, path) ?? locateEntry(source, parent, path);
}

const isInGatewayExtension = ({ key, parent }: Entry): boolean =>
  isGatewayExtension(key) || (parent !== undefined && isInGatewayExtension(parent));

/**
 * Reports the private keys that `spec` would publish, and its descriptions that name an internal part of `api`.
 * A text that comes from `translation` is reported in that file.
 */
export function checkPublishedText(api: Api, spec: TransformedSpec, translation?: Spec): Problem[] {
  const published = listTexts([spec.download, spec.document]);
  const translatedByText = Map.groupBy(
    listTexts(translation ? [translation.document] : []),
    ({ text }) => text,
  );
  function locateText(entry: TextEntry): Location {
    const [translated] = translatedByText.get(entry.text) ?? [];
    const location =
      translation && translated ? locateEntry(translation, translated) : locateEntry(spec, entry);
    return location ?? { file: (translation ?? spec).file, line: 1 };
  }

  // No page displays a gateway's configuration, and by default the download omits it.
  const isPublished = (entry: TextEntry): boolean =>
    !isInGatewayExtension(entry) || listTexts([spec.download]).some(({ text }) => text === entry.text);
  const keyErrors = published
    .filter((entry) => findPrivateKey(entry.text) !== undefined && isPublished(entry))
    .map((entry) => createError(locateText(entry), PRIVATE_KEY_MESSAGE));

  const descriptions = published.filter(({ key }) => PROSE_KEYS.includes(key));
  const mentionWarnings = listPrivateNames(api)
    .filter(({ name, part, isDescribed }) => isDescribed && part.isFlagged && looksLikeIdentifier(name))
    .flatMap(({ name, part }) =>
      descriptions
        .filter(({ text }) => indexOfWord(text, name) >= 0)
        .map((entry) =>
          createWarning(
            locateText(entry),
            `A description names what is hidden: ${formatExcludedMessage(name, part)}`,
          ),
        ),
    );
  return [...keyErrors, ...mentionWarnings];
}
