import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { tryParseJson } from '../../../http/body';
import { getHeader } from '../../../http/headers';
import { getEssence } from '../../../http/media-type';
import { useText } from '../../../browser/layout-data';
import { Example } from '../Example';
import { Panel } from '../Panel';
import * as panel from '../Panel.module.css';
import { indentJson } from '../../../browser/request-builder/json-text';
import { toDataUrl, saveResponseBody } from '../../../browser/request-builder/response-body';
import { Actions, Button } from './Control';
import { createBuilderTranslator } from '../../../browser/request-builder/english-text';
import type { ReceivedResponse } from '../../../browser/request-builder/types';

const MAX_VISIBLE_LENGTH = 100_000;
const MAX_IMAGE_BYTES = 20_000_000;

function ResponseImage({ body, type }: { body: Blob; type: string }): ReactElement | null {
  const t = useText();
  const [url, setUrl] = useState<string>();
  useEffect(() => void toDataUrl(body, type).then(setUrl), [body, type]);
  return url ? (
    <img src={url} alt={t('The image in the response')} onError={() => setUrl(undefined)} />
  ) : null;
}

function ResponseBody({ response }: { response: ReceivedResponse }): ReactElement {
  const t = createBuilderTranslator(useText());
  const { state, headers, size, text, body } = response;
  const type = getEssence(getHeader(headers, 'content-type'));
  const formatted = useMemo(() => {
    const isJson = state === 'complete' && tryParseJson(text ?? '') !== undefined;
    return { isJson, text: isJson ? indentJson(text!.slice(0, MAX_VISIBLE_LENGTH + 1)) : text };
  }, [state, text]);
  if (!size)
    return <p>{state === 'complete' ? t('The response has no body.') : t('None of the body has come.')}</p>;
  const isImage = state === 'complete' && type.startsWith('image/') && size <= MAX_IMAGE_BYTES;
  const isTruncated =
    !isImage && Math.max(text?.length ?? 0, formatted.text?.length ?? 0) > MAX_VISIBLE_LENGTH;
  // In a stream, the latest data is at the end.
  const visibleText =
    state === 'streaming' ? text?.slice(-MAX_VISIBLE_LENGTH) : formatted.text?.slice(0, MAX_VISIBLE_LENGTH);
  return (
    <>
      {isImage ? (
        <ResponseImage body={body!} type={type} />
      ) : (
        <Example example={{ text: visibleText, isJson: formatted.isJson }} />
      )}
      {isTruncated && <p>{t('Only a part of the body is shown.')}</p>}
      {body ? (
        <Actions>
          <Button onClick={() => saveResponseBody(response)}>
            {t('Save the body ({size} bytes)', { size })}
          </Button>
        </Actions>
      ) : (
        <p>{t('{size} bytes so far', { size })}</p>
      )}
    </>
  );
}

export function ResponsePanel({
  response,
  title,
}: {
  response: ReceivedResponse;
  title?: string;
}): ReactElement {
  const t = useText();
  const [tab, setTab] = useState(0);
  return (
    <Panel title={title ?? t('Response')} tabs={[t('Body'), t('Headers')]} selected={tab} onSelect={setTab}>
      <div className={panel.item}>
        {tab === 1 ? (
          <>
            <Example example={{ text: response.headers.map((header) => header.join(': ')).join('\n') }} />
            <p>{t('A browser shows only the headers that the server exposes to it.')}</p>
          </>
        ) : (
          <ResponseBody response={response} />
        )}
      </div>
    </Panel>
  );
}
