# Portuguese. Model-translated, and not checked by a native speaker.
'1 post': '1 publicação'
'1 result': '1 resultado'
A navbar item failed to render. Please check its configuration in navbar.items.: Um item de navegação não pôde ser exibido. Verifique sua configuração em navbar.items.
Accept: Aceitar
Add "{name}": Adicionar "{name}"
Add a field: Adicionar um campo
Add a field ({count} optional): 'Adicionar um campo (opcionais: {count})'
Add a field by name: Adicionar um campo pelo nome
Add a field to {name}: Adicionar um campo a {name}
Add an item: Adicionar um item
Add an item to {name}: Adicionar um item a {name}
All: Tudo
All fields: Todos os campos
All posts: Todas as publicações
Analytics consent: Consentimento para análise
Announcement: Aviso
Answers are quotations from the documentation, not generated text.: As respostas são citações da documentação, não texto gerado.
API: API
API operations in this guide: Operações da API neste guia
API Reference: Referência da API
Archive: Arquivo
Ask a question: Fazer uma pergunta
Ask AI: Perguntar à IA
Author: Autor
Authors: Autores
Blog: Blog
Blog pages: Páginas do blog
Blog posts: Publicações do blog
Breadcrumbs: Trilha de navegação
'by {author}': 'por {author}'
'Cause:': 'Causa:'
Caution: Cuidado
Changelog: Registro de alterações
Clear: Limpar
Clear the query: Limpar a pesquisa
Close: Fechar
Close navigation bar: Fechar a navegação
Collapse sidebar: Recolher a barra lateral
"Collapse sidebar category '{label}'": 'Recolher a categoria "{label}"'
Connect your agent: Conectar seu agente
Copied: Copiado
Copy: Copiar
Copy as MCP settings: Copiar como configuração MCP
Copy page: Copiar página
Copy page as Markdown: Copiar página como Markdown
Could not copy: Não foi possível copiar
Danger: Perigo
dark mode: modo escuro
Decline: Recusar
Diagram: Diagrama
Docs: Documentação
Docs pages: Páginas da documentação
Docs sidebar: Barra lateral da documentação
Edit: Editar
Edit this page: Editar esta página
Enlarge: Ampliar
Enlarge image: Ampliar imagem
'Every operation of the {api}, by topic.': 'Todas as operações de {api}, por tema.'
Expand sidebar: Expandir a barra lateral
"Expand sidebar category '{label}'": 'Expandir a categoria "{label}"'
Filter: Filtrar
Filter results: Filtrar resultados
Filter the API reference: Filtrar a referência da API
Form: Formulário
Get started: Começar
Go to the home page: Ir para a página inicial
Guides: Guias
Home page: Página inicial
Important: Importante
In this section →: Nesta seção →
Info: Informação
Introduction: Introdução
Keywords: Palavras-chave
Languages: Idiomas
Last updated: Última atualização
light mode: modo claro
Link to this section: Link para esta seção
Loading: Carregando
Loading the page: Carregando a página
Main: Principal
May we use Google Analytics to see which pages are read? It sets cookies.: Podemos usar o Google Analytics para ver quais páginas são lidas? Ele define cookies.
Menu: Menu
Models: Modelos
More: Mais
Navigate: Navegar
Newer post: Publicação mais recente
Newer posts: Publicações mais recentes
Next: Próximo
'No': Não
No results found for: Nenhum resultado para
Note: Nota
Nothing matches.: Nada corresponde.
Older post: Publicação mais antiga
Older posts: Publicações mais antigas
On this page: Nesta página
Page Not Found: Página não encontrada
'Page {page} of {pages}': 'Página {page} de {pages}'
Pin this search: Fixar esta pesquisa
Pinned: Fixadas
'Posts tagged “{tag}”': 'Publicações com a etiqueta “{tag}”'
Powered by: Fornecido por
Previous: Anterior
Privacy policy: Política de privacidade
Read more: Ler mais
Recent posts: Publicações recentes
Recent searches: Pesquisas recentes
Remove {name}: Remover {name}
Remove this saved search: Remover esta pesquisa salva
Remove this search from history: Remover esta pesquisa do histórico
'Requests last passed against a live API:': 'Última vez que as requisições passaram em uma API real:'
Reset: Redefinir
Reset the guide: Redefinir o guia
Result pages: Páginas de resultados
Retry: Repetir
RSS feed: Feed RSS
Run: Executar
Search: Pesquisar
Search by Algolia: Pesquisa por Algolia
Search docs: Pesquisar na documentação
Search in: Pesquisar em
Search mode: Modo de pesquisa
Search needs JavaScript.: A pesquisa requer JavaScript.
Search results: Resultados da pesquisa
Search the documentation: Pesquisar na documentação
'Search {area}': 'Pesquisar em {area}'
'Searched for "{read}", not "{typed}".': 'Pesquisamos "{read}" em vez de "{typed}".'
'See all {count} results': 'Ver todos os {count} resultados'
'See the latest version ({latest})': 'Ver a versão mais recente ({latest})'
Select: Selecionar
Send: Enviar
Set {name} to null: Definir {name} como null
Skip to main content: Ir para o conteúdo principal
Stopped while refreshing the token.: Interrompido durante a renovação do token.
Success: Sucesso
'Switch between dark and light mode (currently {mode})': 'Alternar entre os modos escuro e claro (atual: {mode})'
system mode: modo do sistema
Table: Tabela
'Tagged "{tag}"': 'Etiqueta "{tag}"'
Tags: Etiquetas
Thank you for telling us.: Agradecemos a sua opinião.
That could not be sent. Please try again.: Não foi possível enviar. Tente novamente.
The form needs valid JSON with at most {count} values.: O formulário precisa de JSON válido com no máximo {count} valores.
'The guide expects the status {status}.': 'O guia espera o status {status}.'
The provider responded with the status {status} and no access token. Try again, or paste a token.: O provedor respondeu com o status {status} e sem token de acesso. Tente novamente ou cole um token.
The provider’s response has no valid {name} parameter.: A resposta do provedor não tem um parâmetro {name} válido.
This diagram could not be drawn.: Não foi possível desenhar este diagrama.
'This is documentation for {site} {version}, which is no longer actively maintained.': 'Esta é a documentação de {site} {version}, que não recebe mais manutenção.'
'This is unreleased documentation for {site} {version}.': 'Esta é a documentação de {site} {version}, ainda não lançado.'
This page crashed.: Esta página falhou.
Tip: Dica
Toggle navigation bar: Mostrar ou ocultar a navegação
Try again: Tentar novamente
Try searching for: Tente pesquisar
Unable to fetch results: Não foi possível obter os resultados
Unable to load this. Check your network connection.: Não foi possível carregar. Verifique sua conexão.
Variant of {name}: Variante de {name}
Version: Versão
Versions: Versões
View as Markdown: Ver como Markdown
Warning: Aviso
Was this helpful?: Isto foi útil?
We could not find what you were looking for. It may have moved, so try searching for it.: Não encontramos o que você procurava. Talvez tenha mudado de lugar; tente pesquisar.
Were you looking for one of these?: Você procurava uma destas páginas?
What could be better?: O que poderia melhorar?
'With nothing to install:': 'Sem instalar nada:'
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: Com o Refbook instalado, este comando é um servidor MCP. Ele permite que um agente pesquise esta documentação e verifique suas chamadas de API.
'Yes': Sim
You might want to check your network connection.: Verifique sua conexão de rede.
'{count} posts': '{count} publicações'
'{count} results': '{count} resultados'
'{minutes} min read': '{minutes} min de leitura'
'{title}, page {number}': '{title}, página {number}'
'← Back to main menu': '← Voltar ao menu principal'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': 'Uma URL base não pode ter consulta nem fragmento. Remova o ? ou o # e o que vem depois.'
A base URL cannot have a user name or a password.: Uma URL base não pode ter nome de usuário nem senha.
'A browser cannot send a body with {method}. Run the sample in a terminal.': 'O navegador não pode enviar um corpo com {method}. Execute o exemplo em um terminal.'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: O navegador não pode definir cookies para outro site. Limpe-os aqui ou execute o exemplo em um terminal.
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': 'O navegador não pode definir o cabeçalho {name}. Limpe-o aqui ou execute o exemplo em um terminal.'
A browser shows only the headers that the server exposes to it.: O navegador mostra apenas os cabeçalhos que o servidor expõe.
A copy has a variable in their place.: Uma cópia traz uma variável no lugar delas.
A copy has them too.: Uma cópia também as contém.
A form field: Um campo de formulário
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': 'Uma página segura não pode chamar um endereço http://. Use https:// ou execute o exemplo em um terminal.'
Add: Adicionar
'Added in {version}': 'Adicionado em {version}'
Allowed values: Valores permitidos
Always: Sempre
'An earlier step failed: {step}.': 'Um passo anterior falhou: {step}.'
An empty one is left out of the request, and the sample reads it from a variable.: Um valor vazio fica fora da requisição, e o exemplo o lê de uma variável.
'and {count} more': 'e mais {count}'
Another field: Outro campo
Any of: Qualquer um de
'API version {version}': 'Versão {version} da API'
arriving…: recebendo…
'At least {least} of its items must fit the following:': 'Pelo menos {least} dos itens devem corresponder ao seguinte:'
Authentication: Autenticação
Authorization code: Código de autorização
Authorization URL: URL de autorização
Base URL: URL base
Basic authentication: Autenticação Basic
Body: Corpo
Breaking: Incompatível
Callbacks: Callbacks
Check how the client is registered, or paste a token.: Verifique o registro do cliente ou cole um token.
Check the client ID and its secret.: Verifique o ID do cliente e seu segredo.
Check the scopes.: Verifique os escopos.
Choose the file to send.: Escolha o arquivo a enviar.
'chosen by {name}': 'definido por {name}'
Client credentials: Credenciais do cliente
Client ID: ID do cliente
Client secret: Segredo do cliente
Collapse all: Recolher tudo
'Condition:': 'Condição:'
Contact: Contato
Continue: Continuar
Cookie: Cookie
Cookie parameters: Parâmetros de cookie
Copied with credentials: Copiado com credenciais
Copied without credentials: Copiado sem credenciais
Copy with credentials: Copiar com credenciais
Copy without credentials: Copiar sem credenciais
Credentials stay in this tab’s memory until you reload it.: As credenciais ficam na memória desta aba até você recarregá-la.
Default: Padrão
Default variant: Variante padrão
Deprecated: Obsoleto
deprecated: obsoleto
Device authorization URL: URL de autorização do dispositivo
Discard edits: Descartar edições
Discovery URL: URL de descoberta
Documentation: Documentação
Download the OpenAPI spec: Baixar a especificação OpenAPI
'Each item of level {level}:': 'Cada item do nível {level}:'
'Each item:': 'Cada item:'
Edit request: Editar requisição
Encoding: Codificação
'Enter a base URL that starts with https:// or http://.': 'Informe uma URL base que comece com https:// ou http://.'
Enter the client ID.: Informe o ID do cliente.
Example: Exemplo
'Example: {name}': 'Exemplo: {name}'
Examples: Exemplos
Expand all: Expandir tudo
Field names: Nomes dos campos
Fields: Campos
File: Arquivo
Fill in the part of the base URL that is in braces.: Preencha a parte da URL base que está entre chaves.
'Fill in {name}.': 'Preencha {name}.'
Finish signing in, in the other window.: Conclua o login na outra janela.
Flow: Fluxo
Flows: Fluxos
'From {least} to {most} of its items must fit the following:': 'De {least} a {most} dos itens devem corresponder ao seguinte:'
'From {request}': 'De {request}'
header: cabeçalho
Header: Cabeçalho
Header parameters: Parâmetros de cabeçalho
Headers: Cabeçalhos
Headers and body: Cabeçalhos e corpo
Hide credentials: Ocultar credenciais
if it has one: se houver
'If {condition}, {result}.': 'Se {condition}, {result}.'
'It cannot be {value}.': 'O valor não pode ser {value}.'
it fits the condition above: o valor atende à condição acima
'it is one of {value}': 'o valor é um de {value}'
'it is {value}': 'o valor é {value}'
'It must not fit the following:': 'O valor não deve corresponder ao seguinte:'
its name: seu nome
'Kind: {kind}': 'Tipo: {kind}'
Language: Linguagem
Leave it out: Omitir
Less than: Menor que
License: Licença
Links: Links
Max fields: Máx. de campos
Max items: Máx. de itens
Max length: Tamanho máx.
Maximum: Máximo
May be empty: Pode ficar vazio
Media type: Tipo de mídia
Metadata URL: URL de metadados
Min fields: Mín. de campos
Min items: Mín. de itens
Min length: Tamanho mín.
Minimum: Mínimo
More than: Maior que
Multiple of: Múltiplo de
Name: Nome
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': 'Não foi possível ler uma resposta de {server}. Ou a rede não o alcança, ou ele não permite requisições de {origin} (CORS). Um exemplo executado em um terminal não está sujeito a CORS.'
No example body: Sem exemplo de corpo
No other fields: Sem outros campos
No other items: Sem outros itens
None: Nenhum
None of the body has come.: Nada do corpo chegou.
Not allowed: Não permitido
'Nothing was sent. {reason}': 'Nada foi enviado. {reason}'
'Once decoded, its content must fit the following:': 'Depois de decodificado, o conteúdo deve corresponder ao seguinte:'
One of: Um de
Only a part of the body is shown.: Apenas parte do corpo é exibida.
Operations: Operações
'Optional: {needed}': 'Opcional: {needed}'
or: ou
'Otherwise, {result}.': 'Caso contrário, {result}.'
Output: Saída
Parameters: Parâmetros
Path parameters: Parâmetros de caminho
Pattern: Expressão regular
Payload: Conteúdo
'Public: no credentials needed': 'Público: não requer credenciais'
Query: Consulta
Query parameters: Parâmetros de consulta
Query string: String de consulta
read-only: somente leitura
'Recursive: the fields of {name}': 'Recursivo: os campos de {name}'
'Redirected to {address}.': 'Redirecionado para {address}.'
Refresh the token: Renovar o token
Refresh URL: URL de renovação
Repeat the request and follow it: Repetir a requisição e segui-lo
Request: Requisição
Request body: Corpo da requisição
required: obrigatório
Reserved characters are not encoded: Caracteres reservados não são codificados
Response: Resposta
Responses: Respostas
Run only this step: Executar apenas este passo
Run them first: Executá-los primeiro
Sandbox: Sandbox
'Save the body ({size} bytes)': 'Salvar o corpo ({size} bytes)'
Schema: Esquema
Schemas: Esquemas
Scheme: Método
Scopes: Escopos
Secret sent as: Segredo enviado como
'Send to {origin}': 'Enviar para {origin}'
Sending…: Enviando…
Server: Servidor
Server and credentials: Servidor e credenciais
Servers: Servidores
Show credentials: Mostrar credenciais
Sign in: Entrar
Sign in again and allow access.: Entre novamente e permita o acesso.
Sign in again.: Entre novamente.
Sign out: Sair
'Signed in until {time}.': 'Conectado até {time}.'
Signed in.: Conectado.
'Signing in failed: {reason}': 'Falha ao entrar: {reason}'
'Signing in needs an https:// address, and {address} is not one.': 'Para entrar é preciso um endereço https://, e {address} não é.'
'Signing in needs this site to be served over https://.': 'Para entrar, este site precisa ser servido por https://.'
Signing in…: Entrando…
Simulated response: Resposta simulada
Stop: Parar
'Stopped after {size} bytes.': 'Interrompido após {size} bytes.'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': 'Interrompido em {size} MB. Execute o exemplo em um terminal para obter o resto.'
Stopped before an answer came. The server may still act on the request.: Interrompido antes da resposta. O servidor ainda pode executar a requisição.
Style: Estilo
Target: Destino
Terms of service: Termos de serviço
The body: O corpo
The body is not JSON.: O corpo não é JSON.
The body is required.: O corpo é obrigatório.
The body matches its schema.: O corpo corresponde ao esquema.
'The body was cut short: the connection ended after {size} bytes.': 'O corpo foi cortado: a conexão terminou após {size} bytes.'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: O navegador bloqueou a janela de login. Permita pop-ups aqui e entre novamente.
'The client must allow the redirect URI {address}.': 'O cliente deve permitir a URI de redirecionamento {address}.'
The credentials are missing, wrong or expired. Enter them or sign in again.: As credenciais estão ausentes, erradas ou expiradas. Informe-as ou entre novamente.
the following also applies: o seguinte também se aplica
The image in the response: A imagem da resposta
'The media type is {type}, and the spec gives {types}.': 'O tipo de mídia é {type}, e a especificação prevê {types}.'
'The name of each field must fit the following:': 'O nome de cada campo deve corresponder ao seguinte:'
'The next request is to {origin}, which you have not chosen.': 'A próxima solicitação vai para {origin}, que você não escolheu.'
The path has a part that is only dots, which would lead to another address.: O caminho tem um trecho só de pontos, o que levaria a outro endereço.
The provider does not offer this flow. Choose another, or paste a token.: O provedor não oferece este fluxo. Escolha outro ou cole um token.
'The provider refused ({reason}).': 'O provedor recusou ({reason}).'
The provider’s answer had the wrong state, so it was not used. Sign in again.: A resposta do provedor tinha o state errado e não foi usada. Entre novamente.
'The response differs from the spec:': 'A resposta difere da especificação:'
The response has no body.: A resposta não tem corpo.
The response matches the spec.: A resposta corresponde à especificação.
The run was stopped.: A execução foi interrompida.
'The same fields as {name}': 'Os mesmos campos de {name}'
The sandbox simulates the API in this tab. It needs no server and no credentials.: O sandbox simula a API nesta aba. Não precisa de servidor nem de credenciais.
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: O servidor respondeu com um redirecionamento (3xx), que não foi seguido. O navegador oculta seu status e seu destino.
The sign-in window was closed before it finished. Sign in again.: A janela de login foi fechada antes do fim. Entre novamente.
'The spec does not list the status {status}.': 'A especificação não lista o status {status}.'
The spec gives a body, and there is none.: A especificação prevê um corpo, e não há nenhum.
'The spec gives no body for the status {status}.': 'A especificação não prevê corpo para o status {status}.'
The token has expired. Sign in again.: O token expirou. Entre novamente.
'The token was not granted {scopes}. Sign in again if the API refuses it.': 'O token não recebeu {scopes}. Entre novamente se a API o recusar.'
'There was no answer in {seconds} seconds.': 'Não houve resposta em {seconds} segundos.'
This example is cut short. The whole of it is in the spec.: Este exemplo está abreviado. Ele está completo na especificação.
'This is not JSON: {reason}': 'Isto não é JSON: {reason}'
'This is version {version} of the API, an older one.': 'Esta é a versão {version} da API, uma versão anterior.'
'This is version {version} of the API, which is not yet released.': 'Esta é a versão {version} da API, ainda não lançada.'
'This step needs these earlier steps:': 'Este passo precisa destes passos anteriores:'
token: token
Token URL: URL do token
Try it: Testar
Unique items: Itens únicos
'Unless {condition}, {result}.': 'Exceto se {condition}, {result}.'
'Use {value}': 'Usar {value}'
'Use {value} as {name}': 'Usar {value} como {name}'
Used by these operations: Usado por estas operações
Used in these guides: Usado nestes guias
'user:password': 'usuário:senha'
Variables: Variáveis
'Version {latest} does not have this page.': 'A versão {latest} não tem esta página.'
'Version {version}': 'Versão {version}'
'Webhook: the API sends this request to you': 'Webhook: a API envia esta requisição a você'
'What changed from {from} to {to}': 'O que mudou de {from} para {to}'
write-only: somente escrita
You are offline.: Você está offline.
'{address} is not an OpenID configuration.': '{address} não é uma configuração OpenID.'
'{count} more, in {name}': 'Mais {count}, em {name}'
'{first} and {second}': '{first} e {second}'
'{name} are not allowed together': '{name} não são permitidos juntos'
'{name} are required': '{name} são obrigatórios'
'{name} cannot be "{segment}", which would lead to another address.': '{name} não pode ser "{segment}", o que levaria a outro endereço.'
'{name} is not allowed': '{name} não é permitido'
'{name} is one of {value}': '{name} é um de {value}'
'{name} is one of {value} or absent': '{name} é um de {value} ou está ausente'
'{name} is present': '{name} está presente'
'{name} is required': '{name} é obrigatório'
'{name} is {value}': '{name} é {value}'
'{name} is {value} or absent': '{name} é {value} ou está ausente'
'{size} bytes so far': '{size} bytes até agora'
'{version} (lacks this operation)': '{version} (sem esta operação)'
'{version} (lacks this page)': '{version} (sem esta página)'
'{step} needs these values:': '{step} precisa destes valores:'
'{url} is not a URL of the API.': '{url} não é uma URL da API.'
