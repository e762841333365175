import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createTempDirectory } from './directories';

const ADMIN = 'writer';
const PASSWORD = 'correct-horse-7';
const REPO = `/repos/${ADMIN}/boats`;
const WORKFLOW = 'on: workflow_dispatch\njobs: { a: { runs-on: none, steps: [{ run: "true" }] } }\n';

/** These close the pull request, or may rename the repository, that other operations share. */
const LAST_PATHS = ['/merge', '/transfer', '/{repo}'];

function createClient({ url, token }) {
  return async function send(method, path, body) {
    const isJson = !(body instanceof FormData);
    const headers = {
      Authorization: `token ${token}`,
      ...(isJson && { 'Content-Type': 'application/json' }),
    };
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} returned ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}

/** Creates the resource that `segments`, a prefix of a path template, names. Returns the value of its last parameter. */
async function createResource(send, segments, parentPath, { method, path }, giteaUrl) {
  const create = (body, collection = parentPath) => send('POST', collection, body);
  const createFile = (name, content, rest) =>
    create({ content: btoa(content), ...rest }, `${REPO}/contents/${name}`);
  const createIssue = () => create({ title: 'Leak' }, `${REPO}/issues`);
  const createUser = async () =>
    (await create({ username: 'member', email: 'member@example.com', password: PASSWORD }, '/admin/users'))
      .login;
  const createVariable = async () => {
    if (method === 'PUT') await create({ value: 'a' }, `${parentPath}/${method}`);
    return method;
  };
  const creators = {
    repos: async () =>
      path.endsWith('/merge-upstream')
        ? (await create({ organization: await creators.orgs() }, `${REPO}/forks`)).owner.login
        : ADMIN,
    repo: () => 'boats',
    users: () => (path.startsWith('/admin') ? createUser() : ADMIN),
    collaborators: createUser,
    orgs: async () => (await create({ username: 'fleet' }, '/orgs')).name,
    org: () => creators.orgs(),
    teams: async () =>
      (
        await create(
          { name: 'crew', permission: 'read', units: ['repo.code'] },
          `/orgs/${await creators.orgs()}/teams`,
        )
      ).id,
    hooks: async () =>
      (await create({ type: 'gitea', active: false, config: { url: giteaUrl, content_type: 'json' } })).id,
    git: () => 'pre-receive',
    secrets: () => 'DEPTH',
    variables: createVariable,
    labels: async () => (await create({ name: 'bug', color: '#ff0000' })).id,
    workflows: async () => (await createFile('.gitea/workflows/test.yaml', WORKFLOW)).content.name,
    branch_protections: async () => (await create({ rule_name: 'release' })).rule_name,
    branches: async () => (await create({ new_branch_name: 'draft' })).name,
    contents: () => (method === 'POST' ? 'new.md' : 'README.md'),
    issues: async () => (await createIssue()).number,
    comments: async () =>
      (
        await create(
          { body: 'Here.' },
          `${REPO}/issues/${segments.includes('{index}') ? parentPath.split('/').at(-2) : (await createIssue()).number}/comments`,
        )
      ).id,
    assets: async () => {
      const form = new FormData();
      form.append('attachment', new Blob(['a']), 'a.txt');
      return (await create(form)).id;
    },
    milestones: async () => (await create({ title: 'Launch' })).id,
    pulls: async () => {
      const [existing] = await send('GET', parentPath);
      if (existing) return existing.number;
      await createFile('topic.md', 'a', { new_branch: 'topic' });
      return (await create({ title: 'Topic', head: 'topic', base: 'main' })).number;
    },
    reviews: async () =>
      (await create({ body: 'Fine.', event: path.endsWith('/dismissals') ? 'COMMENT' : 'PENDING' })).id,
    releases: async () => ((await send('GET', parentPath))[0] ?? (await create({ tag_name: '1.0' }))).id,
    statuses: async () => (await send('GET', `${REPO}/branches/main`)).commit.id,
    tag_protections: async () => (await create({ name_pattern: 'v*', whitelist_usernames: [ADMIN] })).id,
    page: async () => (await create({ title: 'Home', content_base64: btoa('a') }, `${REPO}/wiki/new`)).title,
    oauth2: async () => (await create({ name: 'App', redirect_uris: [giteaUrl] })).id,
  };
  return creators[segments.at(-1).endsWith('repo}') ? 'repo' : segments.at(-2)]();
}

async function createPathValues(send, operation, giteaUrl) {
  const segments = operation.path.split('/');
  const values = {};
  let path = '';
  for (const [index, segment] of segments.entries()) {
    const name = /^\{(.+)\}$/.exec(segment)?.[1];
    if (name)
      values[name] = await createResource(send, segments.slice(0, index + 1), path, operation, giteaUrl);
    if (segment) path += `/${name ? values[name] : segment}`;
  }
  return values;
}

/** Samples share their names, so one's repository or user would make the next one conflict. */
async function deleteResources(send) {
  for (const { full_name } of (await send('GET', '/repos/search')).data)
    if (`/repos/${full_name}` !== REPO) await send('DELETE', `/repos/${full_name}`);
  for (const { name } of await send('GET', '/admin/orgs')) await send('DELETE', `/orgs/${name}`);
  for (const { login } of await send('GET', '/admin/users'))
    if (login !== ADMIN) await send('DELETE', `/admin/users/${login}?purge=true`);
}

/** Runs `getCurl(operation, pathValues)` for each operation, with credentials and with the resources of its path. */
export async function runGiteaSamples(gitea, operations, getCurl) {
  const send = createClient(gitea);
  await send('PATCH', `/admin/users/${ADMIN}`, {
    login_name: ADMIN,
    password: PASSWORD,
    must_change_password: false,
  });
  await send('POST', '/user/repos', { name: 'boats', auto_init: true, template: true });
  const getRank = ({ path }) => LAST_PATHS.findIndex((suffix) => path.endsWith(suffix));
  const results = [];
  for (const operation of operations.toSorted((a, b) => getRank(a) - getRank(b))) {
    const curl = getCurl(operation, await createPathValues(send, operation, gitea.url));
    const fileNames = curl.match(/(?<=@)\w+\.bin/g) ?? [];
    const cwd = createTempDirectory(Object.fromEntries(fileNames.map((name) => [name, 'content'])));
    // Only the password can create a token, and it is slow to verify.
    const CREDENTIALS = btoa(`${ADMIN}:${operation.path.endsWith('/tokens') ? PASSWORD : gitea.token}`);
    const env = { PATH: process.env.PATH, CREDENTIALS, PASSWORD };
    const { stdout } = await promisify(execFile)('sh', ['-c', `${curl} -sS -w '%{http_code}'`], { cwd, env });
    results.push({
      name: `${operation.method} ${operation.path}`,
      status: Number(stdout.slice(-3)),
      body: stdout.slice(0, -3),
    });
    if (!operation.path.startsWith('/repos/{owner}') || /collaborator|upstream/.test(operation.path))
      await deleteResources(send);
  }
  return results;
}
