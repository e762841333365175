import type { ResponseLink } from '../model/types';
import { createOptionalConstraint, formatDisplayValue } from './constraints';
import { getApiIndex } from './api-index';
import { toLinkUrl, type PageContext } from './page';
import type { Field } from './types';

/** A row for each link of a response, with the values that its target operation takes. */
export const createLinkFields = (page: PageContext, links: ResponseLink[], id: string): Field[] =>
  links.map(({ name, description, operation, operationRef, parameters, requestBody, server }) => {
    const target = getApiIndex(page.api).operationsByKey.get(operation ?? '');
    const url = toLinkUrl(operationRef);
    const items = Object.entries(parameters).map(([key, value]) => ({
      name: key,
      values: [formatDisplayValue(value)],
    }));
    const constraints = [
      ...createOptionalConstraint(
        'Request body',
        requestBody === undefined ? undefined : formatDisplayValue(requestBody),
      ),
      ...createOptionalConstraint('Server', server?.url),
    ];
    return {
      id: page.claimId(`${id}.link.${name}`),
      name,
      type: target && `${target.method} ${target.path}`,
      link: target
        ? { label: target.title, href: target.pagePath }
        : url
          ? { label: url, href: url }
          : undefined,
      description: page.describe(description),
      facts: constraints.length ? constraints : undefined,
      notes: items.length ? [{ label: 'Parameters', items }] : undefined,
    };
  });
