import type { ReactElement } from 'react';
import { getServerUrl } from '../../../http/build-request';
import { getOwnProperty } from '../../../support/shared/own-property';
import { Actions, Button, toIndexedOptions, TextControl } from './Control';
import { InputSection } from './InputSection';
import {
  validateBaseUrl,
  getBaseUrlText,
  getServerChoice,
} from '../../../browser/request-builder/connection';
import { selectServer } from '../../../browser/request-builder/actions';
import type { BuilderModel } from '../../../browser/request-builder/types';

export function ServerInputs({ model }: { model: BuilderModel }): ReactElement {
  const { t } = model;
  const { servers } = model.samples.form;
  const { index, variables, customUrl } = getServerChoice(model);
  const specUrl = getServerUrl(servers[index], variables);
  // A custom URL is none of the spec's servers, so the other inputs are empty until one is used again.
  const isCustom = customUrl !== undefined;
  const addEmptyOption = (options: [string, string][]): [string, string][] =>
    isCustom ? [['', ''], ...options] : options;

  return (
    <InputSection title={t('Server')}>
      {servers.length > 1 && (
        <TextControl
          label={t('Server')}
          value={isCustom ? '' : `${index}`}
          options={addEmptyOption(toIndexedOptions(servers.map(({ url }) => url)))}
          onChange={(next) =>
            selectServer(model, { index: Number(next), variables: Number(next) === index ? variables : {} })
          }
        />
      )}
      {servers[index]?.variables.map(({ name, default: initial, enum: allowed }) => (
        <TextControl
          key={name}
          label={name}
          value={isCustom ? '' : (getOwnProperty(variables, name) ?? initial)}
          options={
            allowed && addEmptyOption([...new Set([...allowed, initial])].map((value) => [value, value]))
          }
          onChange={(value) => selectServer(model, { index, variables: { ...variables, [name]: value } })}
        />
      ))}
      <TextControl
        label={t('Base URL')}
        value={getBaseUrlText(model)}
        errors={validateBaseUrl(model)}
        after={
          <Actions>
            {isCustom && servers.length === 1 && specUrl !== customUrl && (
              <Button onClick={() => selectServer(model, { index, variables })}>
                {t('Use {value}', { value: specUrl })}
              </Button>
            )}
          </Actions>
        }
        onChange={(text) => selectServer(model, { index, variables, customUrl: text })}
      />
    </InputSection>
  );
}
