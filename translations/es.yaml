# Spanish. Model-translated, and not checked by a native speaker.
'1 post': '1 entrada'
'1 result': '1 resultado'
A navbar item failed to render. Please check its configuration in navbar.items.: No se pudo mostrar un elemento de navegación. Revisa su configuración en navbar.items.
Accept: Aceptar
Add "{name}": Añadir «{name}»
Add a field: Añadir un campo
Add a field ({count} optional): 'Añadir un campo (opcionales: {count})'
Add a field by name: Añadir un campo por su nombre
Add a field to {name}: Añadir un campo a {name}
Add an item: Añadir un elemento
Add an item to {name}: Añadir un elemento a {name}
All: Todo
All fields: Todos los campos
All posts: Todas las entradas
Analytics consent: Consentimiento de analítica
Announcement: Anuncio
Answers are quotations from the documentation, not generated text.: Las respuestas son citas de la documentación, no texto generado.
API: API
API operations in this guide: Operaciones de la API en esta guía
API Reference: Referencia de la API
Archive: Archivo
Ask a question: Haz una pregunta
Ask AI: Preguntar a la IA
Author: Autor
Authors: Autores
Blog: Blog
Blog pages: Páginas del blog
Blog posts: Entradas del blog
Breadcrumbs: Ruta de navegación
'by {author}': 'por {author}'
'Cause:': 'Causa:'
Caution: Precaución
Changelog: Registro de cambios
Clear: Borrar
Clear the query: Borrar la búsqueda
Close: Cerrar
Close navigation bar: Cerrar la navegación
Collapse sidebar: Contraer la barra lateral
"Collapse sidebar category '{label}'": 'Contraer la categoría «{label}»'
Connect your agent: Conecta tu agente
Copied: Copiado
Copy: Copiar
Copy as MCP settings: Copiar como configuración MCP
Copy page: Copiar página
Copy page as Markdown: Copiar página como Markdown
Could not copy: No se pudo copiar
Danger: Peligro
dark mode: modo oscuro
Decline: Rechazar
Diagram: Diagrama
Docs: Documentación
Docs pages: Páginas de la documentación
Docs sidebar: Barra lateral de la documentación
Edit: Editar
Edit this page: Editar esta página
Enlarge: Ampliar
Enlarge image: Ampliar imagen
'Every operation of the {api}, by topic.': 'Todas las operaciones de {api}, por tema.'
Expand sidebar: Expandir la barra lateral
"Expand sidebar category '{label}'": 'Expandir la categoría «{label}»'
Filter: Filtrar
Filter results: Filtrar resultados
Filter the API reference: Filtrar la referencia de la API
Form: Formulario
Get started: Empezar
Go to the home page: Ir a la página de inicio
Guides: Guías
Home page: Página de inicio
Important: Importante
In this section →: En esta sección →
Info: Información
Introduction: Introducción
Keywords: Palabras clave
Languages: Idiomas
Last updated: Última actualización
light mode: modo claro
Link to this section: Enlace a esta sección
Loading: Cargando
Loading the page: Cargando la página
Main: Principal
May we use Google Analytics to see which pages are read? It sets cookies.: '¿Podemos usar Google Analytics para ver qué páginas se leen? Instala cookies.'
Menu: Menú
Models: Modelos
More: Más
Navigate: Navegar
Newer post: Entrada más reciente
Newer posts: Entradas más recientes
Next: Siguiente
'No': 'No'
No results found for: No hay resultados para
Note: Nota
Nothing matches.: No hay coincidencias.
Older post: Entrada anterior
Older posts: Entradas anteriores
On this page: En esta página
Page Not Found: Página no encontrada
'Page {page} of {pages}': 'Página {page} de {pages}'
Pin this search: Fijar esta búsqueda
Pinned: Fijadas
'Posts tagged “{tag}”': 'Entradas con la etiqueta «{tag}»'
Powered by: Con tecnología de
Previous: Anterior
Privacy policy: Política de privacidad
Read more: Leer más
Recent posts: Entradas recientes
Recent searches: Búsquedas recientes
Remove {name}: Quitar {name}
Remove this saved search: Quitar esta búsqueda guardada
Remove this search from history: Quitar esta búsqueda del historial
'Requests last passed against a live API:': 'Última vez que las solicitudes funcionaron con una API real:'
Reset: Restablecer
Reset the guide: Restablecer la guía
Result pages: Páginas de resultados
Retry: Reintentar
RSS feed: Canal RSS
Run: Ejecutar
Search: Buscar
Search by Algolia: Búsqueda de Algolia
Search docs: Buscar en la documentación
Search in: Buscar en
Search mode: Modo de búsqueda
Search needs JavaScript.: La búsqueda necesita JavaScript.
Search results: Resultados de la búsqueda
Search the documentation: Buscar en la documentación
'Search {area}': 'Buscar en {area}'
'Searched for "{read}", not "{typed}".': 'Se buscó «{read}» en lugar de «{typed}».'
'See all {count} results': 'Ver los {count} resultados'
'See the latest version ({latest})': 'Ver la última versión ({latest})'
Select: Seleccionar
Send: Enviar
Set {name} to null: Establecer {name} en null
Skip to main content: Saltar al contenido principal
Stopped while refreshing the token.: Se detuvo mientras se renovaba el token.
Success: Éxito
'Switch between dark and light mode (currently {mode})': 'Cambiar entre el modo oscuro y el claro (actual: {mode})'
system mode: modo del sistema
Table: Tabla
'Tagged "{tag}"': 'Etiqueta «{tag}»'
Tags: Etiquetas
Thank you for telling us.: Gracias por tu opinión.
That could not be sent. Please try again.: No se pudo enviar. Inténtalo de nuevo.
The form needs valid JSON with at most {count} values.: El formulario necesita JSON válido con {count} valores como máximo.
'The guide expects the status {status}.': 'La guía espera el estado {status}.'
The provider responded with the status {status} and no access token. Try again, or paste a token.: El proveedor respondió con el estado {status} y sin token de acceso. Inténtalo de nuevo o pega un token.
The provider’s response has no valid {name} parameter.: La respuesta del proveedor no tiene un parámetro {name} válido.
This diagram could not be drawn.: No se pudo dibujar este diagrama.
'This is documentation for {site} {version}, which is no longer actively maintained.': 'Esta es la documentación de {site} {version}, que ya no se mantiene.'
'This is unreleased documentation for {site} {version}.': 'Esta es la documentación de {site} {version}, aún sin publicar.'
This page crashed.: Esta página ha fallado.
Tip: Consejo
Toggle navigation bar: Mostrar u ocultar la navegación
Try again: Intentar de nuevo
Try searching for: Prueba a buscar
Unable to fetch results: No se pudieron obtener los resultados
Unable to load this. Check your network connection.: No se pudo cargar. Comprueba tu conexión.
Variant of {name}: Variante de {name}
Version: Versión
Versions: Versiones
View as Markdown: Ver como Markdown
Warning: Advertencia
Was this helpful?: '¿Te ha resultado útil?'
We could not find what you were looking for. It may have moved, so try searching for it.: No encontramos lo que buscabas. Puede que se haya movido; prueba a buscarlo.
Were you looking for one of these?: '¿Buscabas alguna de estas páginas?'
What could be better?: '¿Qué se podría mejorar?'
'With nothing to install:': 'Sin instalar nada:'
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: Con Refbook instalado, este comando es un servidor MCP. Permite a un agente buscar en esta documentación y comprobar sus llamadas a la API.
'Yes': Sí
You might want to check your network connection.: Comprueba tu conexión de red.
'{count} posts': '{count} entradas'
'{count} results': '{count} resultados'
'{minutes} min read': '{minutes} min de lectura'
'{title}, page {number}': '{title}, página {number}'
'← Back to main menu': '← Volver al menú principal'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': 'Una URL base no puede tener consulta ni fragmento. Quita el ? o el # y lo que sigue.'
A base URL cannot have a user name or a password.: Una URL base no puede tener nombre de usuario ni contraseña.
'A browser cannot send a body with {method}. Run the sample in a terminal.': 'El navegador no puede enviar un cuerpo con {method}. Ejecuta el ejemplo en una terminal.'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: El navegador no puede establecer cookies para otro sitio. Bórralas aquí o ejecuta el ejemplo en una terminal.
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': 'El navegador no puede establecer la cabecera {name}. Bórrala aquí o ejecuta el ejemplo en una terminal.'
A browser shows only the headers that the server exposes to it.: El navegador solo muestra las cabeceras que el servidor le expone.
A copy has a variable in their place.: Una copia lleva una variable en su lugar.
A copy has them too.: Una copia también las incluye.
A form field: Un campo de formulario
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': 'Una página segura no puede llamar a una dirección http://. Usa https:// o ejecuta el ejemplo en una terminal.'
Add: Añadir
'Added in {version}': 'Añadido en {version}'
Allowed values: Valores permitidos
Always: Siempre
'An earlier step failed: {step}.': 'Falló un paso anterior: {step}.'
An empty one is left out of the request, and the sample reads it from a variable.: Un valor vacío se omite de la solicitud, y el ejemplo lo lee de una variable.
'and {count} more': 'y {count} más'
Another field: Otro campo
Any of: Cualquiera de
'API version {version}': 'Versión {version} de la API'
arriving…: recibiendo…
'At least {least} of its items must fit the following:': 'Al menos {least} de sus elementos deben cumplir lo siguiente:'
Authentication: Autenticación
Authorization code: Código de autorización
Authorization URL: URL de autorización
Base URL: URL base
Basic authentication: Autenticación Basic
Body: Cuerpo
Breaking: Incompatible
Callbacks: Callbacks
Check how the client is registered, or paste a token.: Comprueba cómo está registrado el cliente o pega un token.
Check the client ID and its secret.: Comprueba el ID del cliente y su secreto.
Check the scopes.: Comprueba los ámbitos.
Choose the file to send.: Elige el archivo que se enviará.
'chosen by {name}': 'según {name}'
Client credentials: Credenciales del cliente
Client ID: ID del cliente
Client secret: Secreto del cliente
Collapse all: Contraer todo
'Condition:': 'Condición:'
Contact: Contacto
Continue: Continuar
Cookie: Cookie
Cookie parameters: Parámetros de cookie
Copied with credentials: Copiado con credenciales
Copied without credentials: Copiado sin credenciales
Copy with credentials: Copiar con credenciales
Copy without credentials: Copiar sin credenciales
Credentials stay in this tab’s memory until you reload it.: Las credenciales quedan en la memoria de esta pestaña hasta que la recargues.
Default: Predeterminado
Default variant: Variante predeterminada
Deprecated: Obsoleto
deprecated: obsoleto
Device authorization URL: URL de autorización del dispositivo
Discard edits: Descartar cambios
Discovery URL: URL de descubrimiento
Documentation: Documentación
Download the OpenAPI spec: Descargar la especificación OpenAPI
'Each item of level {level}:': 'Cada elemento del nivel {level}:'
'Each item:': 'Cada elemento:'
Edit request: Editar solicitud
Encoding: Codificación
'Enter a base URL that starts with https:// or http://.': 'Introduce una URL base que empiece por https:// o http://.'
Enter the client ID.: Introduce el ID del cliente.
Example: Ejemplo
'Example: {name}': 'Ejemplo: {name}'
Examples: Ejemplos
Expand all: Expandir todo
Field names: Nombres de los campos
Fields: Campos
File: Archivo
Fill in the part of the base URL that is in braces.: Completa la parte de la URL base que está entre llaves.
'Fill in {name}.': 'Completa {name}.'
Finish signing in, in the other window.: Termina de iniciar sesión en la otra ventana.
Flow: Flujo
Flows: Flujos
'From {least} to {most} of its items must fit the following:': 'Entre {least} y {most} de sus elementos deben cumplir lo siguiente:'
'From {request}': 'De {request}'
header: cabecera
Header: Cabecera
Header parameters: Parámetros de cabecera
Headers: Cabeceras
Headers and body: Cabeceras y cuerpo
Hide credentials: Ocultar credenciales
if it has one: si lo tiene
'If {condition}, {result}.': 'Si {condition}, {result}.'
'It cannot be {value}.': 'El valor no puede ser {value}.'
it fits the condition above: el valor cumple la condición anterior
'it is one of {value}': 'el valor es uno de {value}'
'it is {value}': 'el valor es {value}'
'It must not fit the following:': 'El valor no debe cumplir lo siguiente:'
its name: su nombre
'Kind: {kind}': 'Tipo: {kind}'
Language: Lenguaje
Leave it out: Omitir
Less than: Menor que
License: Licencia
Links: Enlaces
Max fields: Máx. de campos
Max items: Máx. de elementos
Max length: Longitud máx.
Maximum: Máximo
May be empty: Puede estar vacío
Media type: Tipo de medio
Metadata URL: URL de metadatos
Min fields: Mín. de campos
Min items: Mín. de elementos
Min length: Longitud mín.
Minimum: Mínimo
More than: Mayor que
Multiple of: Múltiplo de
Name: Nombre
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': 'No se pudo leer ninguna respuesta de {server}. O la red no llega a él, o no permite solicitudes de {origin} (CORS). Un ejemplo ejecutado en una terminal no está sujeto a CORS.'
No example body: Sin ejemplo de cuerpo
No other fields: Sin otros campos
No other items: Sin otros elementos
None: Ninguno
None of the body has come.: No ha llegado nada del cuerpo.
Not allowed: No permitido
'Nothing was sent. {reason}': 'No se envió nada. {reason}'
'Once decoded, its content must fit the following:': 'Una vez decodificado, su contenido debe cumplir lo siguiente:'
One of: Uno de
Only a part of the body is shown.: Solo se muestra parte del cuerpo.
Operations: Operaciones
'Optional: {needed}': 'Opcional: {needed}'
or: o
'Otherwise, {result}.': 'En caso contrario, {result}.'
Output: Salida
Parameters: Parámetros
Path parameters: Parámetros de ruta
Pattern: Patrón
Payload: Contenido
'Public: no credentials needed': 'Público: no requiere credenciales'
Query: Consulta
Query parameters: Parámetros de consulta
Query string: Cadena de consulta
read-only: solo lectura
'Recursive: the fields of {name}': 'Recursivo: los campos de {name}'
'Redirected to {address}.': 'Redirigido a {address}.'
Refresh the token: Renovar el token
Refresh URL: URL de renovación
Repeat the request and follow it: Repetir la solicitud y seguirla
Request: Solicitud
Request body: Cuerpo de la solicitud
required: obligatorio
Reserved characters are not encoded: Los caracteres reservados no se codifican
Response: Respuesta
Responses: Respuestas
Run only this step: Ejecutar solo este paso
Run them first: Ejecutarlos primero
Sandbox: Sandbox
'Save the body ({size} bytes)': 'Guardar el cuerpo ({size} bytes)'
Schema: Esquema
Schemas: Esquemas
Scheme: Método
Scopes: Ámbitos
Secret sent as: Secreto enviado como
'Send to {origin}': 'Enviar a {origin}'
Sending…: Enviando…
Server: Servidor
Server and credentials: Servidor y credenciales
Servers: Servidores
Show credentials: Mostrar credenciales
Sign in: Iniciar sesión
Sign in again and allow access.: Vuelve a iniciar sesión y permite el acceso.
Sign in again.: Vuelve a iniciar sesión.
Sign out: Cerrar sesión
'Signed in until {time}.': 'Sesión iniciada hasta {time}.'
Signed in.: Sesión iniciada.
'Signing in failed: {reason}': 'Error al iniciar sesión: {reason}'
'Signing in needs an https:// address, and {address} is not one.': 'Iniciar sesión requiere una dirección https://, y {address} no lo es.'
'Signing in needs this site to be served over https://.': 'Para iniciar sesión, este sitio debe servirse por https://.'
Signing in…: Iniciando sesión…
Simulated response: Respuesta simulada
Stop: Detener
'Stopped after {size} bytes.': 'Detenido tras {size} bytes.'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': 'Detenido en {size} MB. Ejecuta el ejemplo en una terminal para ver el resto.'
Stopped before an answer came. The server may still act on the request.: Detenido antes de la respuesta. El servidor aún puede procesar la solicitud.
Style: Estilo
Target: Destino
Terms of service: Condiciones del servicio
The body: El cuerpo
The body is not JSON.: El cuerpo no es JSON.
The body is required.: El cuerpo es obligatorio.
The body matches its schema.: El cuerpo cumple su esquema.
'The body was cut short: the connection ended after {size} bytes.': 'El cuerpo quedó cortado: la conexión terminó tras {size} bytes.'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: El navegador bloqueó la ventana de inicio de sesión. Permite aquí las ventanas emergentes y vuelve a intentarlo.
'The client must allow the redirect URI {address}.': 'El cliente debe permitir la URI de redirección {address}.'
The credentials are missing, wrong or expired. Enter them or sign in again.: Las credenciales faltan, son incorrectas o han caducado. Introdúcelas o vuelve a iniciar sesión.
the following also applies: también se aplica lo siguiente
The image in the response: La imagen de la respuesta
'The media type is {type}, and the spec gives {types}.': 'El tipo de medio es {type}, y la especificación indica {types}.'
'The name of each field must fit the following:': 'El nombre de cada campo debe cumplir lo siguiente:'
'The next request is to {origin}, which you have not chosen.': 'La siguiente solicitud va a {origin}, que no ha elegido.'
The path has a part that is only dots, which would lead to another address.: La ruta tiene un tramo solo de puntos, que llevaría a otra dirección.
The provider does not offer this flow. Choose another, or paste a token.: El proveedor no ofrece este flujo. Elige otro o pega un token.
'The provider refused ({reason}).': 'El proveedor lo rechazó ({reason}).'
The provider’s answer had the wrong state, so it was not used. Sign in again.: La respuesta del proveedor tenía un state incorrecto y no se usó. Vuelve a iniciar sesión.
'The response differs from the spec:': 'La respuesta difiere de la especificación:'
The response has no body.: La respuesta no tiene cuerpo.
The response matches the spec.: La respuesta cumple la especificación.
The run was stopped.: Se detuvo la ejecución.
'The same fields as {name}': 'Los mismos campos que {name}'
The sandbox simulates the API in this tab. It needs no server and no credentials.: El sandbox simula la API en esta pestaña. No necesita servidor ni credenciales.
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: El servidor respondió con una redirección (3xx), que no se siguió. El navegador oculta su estado y su destino.
The sign-in window was closed before it finished. Sign in again.: La ventana de inicio de sesión se cerró antes de terminar. Vuelve a iniciar sesión.
'The spec does not list the status {status}.': 'La especificación no incluye el estado {status}.'
The spec gives a body, and there is none.: La especificación indica un cuerpo, y no hay ninguno.
'The spec gives no body for the status {status}.': 'La especificación no indica cuerpo para el estado {status}.'
The token has expired. Sign in again.: El token ha caducado. Vuelve a iniciar sesión.
'The token was not granted {scopes}. Sign in again if the API refuses it.': 'Al token no se le concedió {scopes}. Vuelve a iniciar sesión si la API lo rechaza.'
'There was no answer in {seconds} seconds.': 'No hubo respuesta en {seconds} segundos.'
This example is cut short. The whole of it is in the spec.: Este ejemplo está recortado. Está completo en la especificación.
'This is not JSON: {reason}': 'Esto no es JSON: {reason}'
'This is version {version} of the API, an older one.': 'Esta es la versión {version} de la API, una versión anterior.'
'This is version {version} of the API, which is not yet released.': 'Esta es la versión {version} de la API, aún sin publicar.'
'This step needs these earlier steps:': 'Este paso necesita estos pasos anteriores:'
token: token
Token URL: URL del token
Try it: Probar
Unique items: Elementos únicos
'Unless {condition}, {result}.': 'Salvo si {condition}, {result}.'
'Use {value}': 'Usar {value}'
'Use {value} as {name}': 'Usar {value} como {name}'
Used by these operations: Lo usan estas operaciones
Used in these guides: Se usa en estas guías
'user:password': 'usuario:contraseña'
Variables: Variables
'Version {latest} does not have this page.': 'La versión {latest} no tiene esta página.'
'Version {version}': 'Versión {version}'
'Webhook: the API sends this request to you': 'Webhook: la API te envía esta solicitud'
'What changed from {from} to {to}': 'Qué cambió de {from} a {to}'
write-only: solo escritura
You are offline.: No tienes conexión.
'{address} is not an OpenID configuration.': '{address} no es una configuración de OpenID.'
'{count} more, in {name}': '{count} más, en {name}'
'{first} and {second}': '{first} y {second}'
'{name} are not allowed together': '{name} no se permiten juntos'
'{name} are required': '{name} son obligatorios'
'{name} cannot be "{segment}", which would lead to another address.': '{name} no puede ser «{segment}», pues llevaría a otra dirección.'
'{name} is not allowed': '{name} no está permitido'
'{name} is one of {value}': '{name} es uno de {value}'
'{name} is one of {value} or absent': '{name} es uno de {value} o está ausente'
'{name} is present': '{name} está presente'
'{name} is required': '{name} es obligatorio'
'{name} is {value}': '{name} es {value}'
'{name} is {value} or absent': '{name} es {value} o está ausente'
'{size} bytes so far': '{size} bytes hasta ahora'
'{version} (lacks this operation)': '{version} (sin esta operación)'
'{version} (lacks this page)': '{version} (sin esta página)'
'{step} needs these values:': '{step} necesita estos valores:'
'{url} is not a URL of the API.': '{url} no es una URL de la API.'
