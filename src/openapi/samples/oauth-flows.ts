import { CALLBACK_CHANNEL, CALLBACK_PATH, type OAuthFlow, type OAuthFlowName } from '../shared/builder-rules';
import type { Api, SecurityScheme } from '../model/types';

const FLOWS: OAuthFlowName[] = ['authorizationCode', 'clientCredentials'];

function listSchemeFlows({ type, flows, openIdConnectUrl: discoveryUrl }: SecurityScheme): OAuthFlow[] {
  if (type === 'openIdConnect') return discoveryUrl ? FLOWS.map((name) => ({ name, discoveryUrl })) : [];
  return FLOWS.flatMap((name) => {
    const { authorizationUrl, tokenUrl, refreshUrl } = flows?.[name] ?? {};
    const isComplete = tokenUrl && (authorizationUrl || name === 'clientCredentials');
    return isComplete ? [{ name, authorizationUrl, tokenUrl, refreshUrl }] : [];
  });
}

/** The OAuth flows, by scheme. Without `tryIt` there are none, as the site then calls no server. */
export const getOAuthFlows = ({ settings, securitySchemes }: Api): Record<string, OAuthFlow[]> =>
  Object.fromEntries(
    settings.tryIt ? securitySchemes.map((scheme) => [scheme.id, listSchemeFlows(scheme)]) : [],
  );

/**
 * It loads no resources, so the authorization code in its URL does not leak. A broadcast stays within this origin,
 * and arrives even if the provider's Cross-Origin-Opener-Policy has detached the window from its opener.
 */
const CALLBACK_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="robots" content="noindex">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Sign-in</title>
<main><h1>Sign-in</h1><p>Close this window, and go back to the request.</p></main>
<script>
new BroadcastChannel(${JSON.stringify(CALLBACK_CHANNEL)}).postMessage(location.search);
history.replaceState(null, "", location.pathname);
close();
</script>
</html>
`;

/** The OAuth callback page, if any API has an authorization code flow. */
export const createOAuthCallbackFiles = (apis: Api[]): { path: string; content(): string }[] =>
  apis
    .flatMap((api) => Object.values(getOAuthFlows(api)).flat())
    .some(({ name }) => name === 'authorizationCode')
    ? [{ path: CALLBACK_PATH, content: () => CALLBACK_PAGE }]
    : [];
