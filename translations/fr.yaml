# French. Model-translated, and not checked by a native speaker.
'1 post': '1 article'
'1 result': '1 résultat'
A navbar item failed to render. Please check its configuration in navbar.items.: Un élément de navigation n’a pas pu s’afficher. Vérifiez sa configuration dans navbar.items.
Accept: Accepter
Add "{name}": Ajouter « {name} »
Add a field: Ajouter un champ
Add a field ({count} optional): 'Ajouter un champ (facultatifs : {count})'
Add a field by name: Ajouter un champ par son nom
Add a field to {name}: Ajouter un champ à {name}
Add an item: Ajouter un élément
Add an item to {name}: Ajouter un élément à {name}
All: Tout
All fields: Tous les champs
All posts: Tous les articles
Analytics consent: Consentement à la mesure d’audience
Announcement: Annonce
Answers are quotations from the documentation, not generated text.: Les réponses sont des citations de la documentation, et non du texte généré.
API: API
API operations in this guide: Opérations d’API de ce guide
API Reference: Référence de l’API
Archive: Archives
Ask a question: Poser une question
Ask AI: Demander à l’IA
Author: Auteur
Authors: Auteurs
Blog: Blog
Blog pages: Pages du blog
Blog posts: Articles du blog
Breadcrumbs: Fil d’Ariane
'by {author}': 'par {author}'
'Cause:': 'Cause :'
Caution: Attention
Changelog: Journal des modifications
Clear: Effacer
Clear the query: Effacer la recherche
Close: Fermer
Close navigation bar: Fermer la navigation
Collapse sidebar: Replier la barre latérale
"Collapse sidebar category '{label}'": 'Replier la catégorie « {label} »'
Connect your agent: Connecter votre agent
Copied: Copié
Copy: Copier
Copy as MCP settings: Copier en configuration MCP
Copy page: Copier la page
Copy page as Markdown: Copier la page en Markdown
Could not copy: Copie impossible
Danger: Danger
dark mode: mode sombre
Decline: Refuser
Diagram: Diagramme
Docs: Documentation
Docs pages: Pages de la documentation
Docs sidebar: Barre latérale de la documentation
Edit: Modifier
Edit this page: Modifier cette page
Enlarge: Agrandir
Enlarge image: Agrandir l’image
'Every operation of the {api}, by topic.': 'Toutes les opérations de {api}, par thème.'
Expand sidebar: Déplier la barre latérale
"Expand sidebar category '{label}'": 'Déplier la catégorie « {label} »'
Filter: Filtrer
Filter results: Filtrer les résultats
Filter the API reference: Filtrer la référence de l’API
Form: Formulaire
Get started: Commencer
Go to the home page: Aller à la page d’accueil
Guides: Guides
Home page: Page d’accueil
Important: Important
In this section →: Dans cette section →
Info: Information
Introduction: Introduction
Keywords: Mots-clés
Languages: Langues
Last updated: Dernière mise à jour
light mode: mode clair
Link to this section: Lien vers cette section
Loading: Chargement
Loading the page: Chargement de la page
Main: Principal
May we use Google Analytics to see which pages are read? It sets cookies.: Pouvons-nous utiliser Google Analytics pour savoir quelles pages sont lues ? Il dépose des cookies.
Menu: Menu
Models: Modèles
More: Plus
Navigate: Naviguer
Newer post: Article plus récent
Newer posts: Articles plus récents
Next: Suivant
'No': Non
No results found for: Aucun résultat pour
Note: Remarque
Nothing matches.: Aucune correspondance.
Older post: Article plus ancien
Older posts: Articles plus anciens
On this page: Sur cette page
Page Not Found: Page introuvable
'Page {page} of {pages}': 'Page {page} sur {pages}'
Pin this search: Épingler cette recherche
Pinned: Épinglées
'Posts tagged “{tag}”': 'Articles étiquetés « {tag} »'
Powered by: Propulsé par
Previous: Précédent
Privacy policy: Politique de confidentialité
Read more: Lire la suite
Recent posts: Articles récents
Recent searches: Recherches récentes
Remove {name}: Supprimer {name}
Remove this saved search: Retirer cette recherche enregistrée
Remove this search from history: Retirer cette recherche de l’historique
'Requests last passed against a live API:': 'Dernière réussite des requêtes sur une API réelle :'
Reset: Réinitialiser
Reset the guide: Réinitialiser le guide
Result pages: Pages de résultats
Retry: Réessayer
RSS feed: Flux RSS
Run: Exécuter
Search: Rechercher
Search by Algolia: Recherche par Algolia
Search docs: Rechercher dans la documentation
Search in: Chercher dans
Search mode: Mode de recherche
Search needs JavaScript.: La recherche nécessite JavaScript.
Search results: Résultats de la recherche
Search the documentation: Rechercher dans la documentation
'Search {area}': 'Rechercher dans {area}'
'Searched for "{read}", not "{typed}".': 'Recherche de « {read} » au lieu de « {typed} ».'
'See all {count} results': 'Voir les {count} résultats'
'See the latest version ({latest})': 'Voir la dernière version ({latest})'
Select: Choisir
Send: Envoyer
Set {name} to null: Définir {name} à null
Skip to main content: Aller au contenu principal
Stopped while refreshing the token.: Arrêté pendant le renouvellement du jeton.
Success: Réussite
'Switch between dark and light mode (currently {mode})': 'Basculer entre les modes sombre et clair (actuellement : {mode})'
system mode: mode du système
Table: Tableau
'Tagged "{tag}"': 'Étiquette « {tag} »'
Tags: Étiquettes
Thank you for telling us.: Merci pour votre avis.
That could not be sent. Please try again.: L’envoi a échoué. Veuillez réessayer.
The form needs valid JSON with at most {count} values.: Le formulaire nécessite un JSON valide d’au plus {count} valeurs.
'The guide expects the status {status}.': 'Le guide attend le statut {status}.'
The provider responded with the status {status} and no access token. Try again, or paste a token.: Le fournisseur a répondu avec le statut {status} et sans jeton d’accès. Réessayez ou collez un jeton.
The provider’s response has no valid {name} parameter.: La réponse du fournisseur n’a pas de paramètre {name} valide.
This diagram could not be drawn.: Ce diagramme n’a pas pu être dessiné.
'This is documentation for {site} {version}, which is no longer actively maintained.': 'Cette documentation concerne {site} {version}, qui n’est plus maintenu.'
'This is unreleased documentation for {site} {version}.': 'Cette documentation concerne {site} {version}, pas encore publié.'
This page crashed.: Cette page a planté.
Tip: Astuce
Toggle navigation bar: Afficher ou masquer la navigation
Try again: Réessayer
Try searching for: Essayez de chercher
Unable to fetch results: Impossible d’obtenir les résultats
Unable to load this. Check your network connection.: Chargement impossible. Vérifiez votre connexion.
Variant of {name}: Variante de {name}
Version: Version
Versions: Versions
View as Markdown: Afficher en Markdown
Warning: Avertissement
Was this helpful?: Cette page vous a-t-elle aidé ?
We could not find what you were looking for. It may have moved, so try searching for it.: 'Nous n’avons pas trouvé cette page. Elle a peut-être été déplacée : essayez la recherche.'
Were you looking for one of these?: Cherchiez-vous l’une de ces pages ?
What could be better?: Que pourrions-nous améliorer ?
'With nothing to install:': 'Sans rien installer :'
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: Une fois Refbook installé, cette commande est un serveur MCP. Elle permet à un agent de chercher dans cette documentation et de vérifier ses appels d’API.
'Yes': Oui
You might want to check your network connection.: Vérifiez votre connexion réseau.
'{count} posts': '{count} articles'
'{count} results': '{count} résultats'
'{minutes} min read': '{minutes} min de lecture'
'{title}, page {number}': '{title}, page {number}'
'← Back to main menu': '← Retour au menu principal'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': 'Une URL de base ne peut avoir ni requête ni fragment. Retirez le ? ou le # et ce qui suit.'
A base URL cannot have a user name or a password.: Une URL de base ne peut contenir ni nom d’utilisateur ni mot de passe.
'A browser cannot send a body with {method}. Run the sample in a terminal.': 'Un navigateur ne peut pas envoyer de corps avec {method}. Lancez l’exemple dans un terminal.'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: Un navigateur ne peut pas définir de cookies pour un autre site. Effacez-les ici, ou lancez l’exemple dans un terminal.
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': 'Un navigateur ne peut pas définir l’en-tête {name}. Effacez-le ici, ou lancez l’exemple dans un terminal.'
A browser shows only the headers that the server exposes to it.: Un navigateur n’affiche que les en-têtes que le serveur lui expose.
A copy has a variable in their place.: Une copie les remplace par une variable.
A copy has them too.: Une copie les contient aussi.
A form field: Un champ de formulaire
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': 'Une page sécurisée ne peut pas appeler une adresse http://. Utilisez https://, ou lancez l’exemple dans un terminal.'
Add: Ajouter
'Added in {version}': 'Ajouté en {version}'
Allowed values: Valeurs autorisées
Always: Toujours
'An earlier step failed: {step}.': 'Une étape précédente a échoué : {step}.'
An empty one is left out of the request, and the sample reads it from a variable.: Une valeur vide est omise de la requête, et l’exemple la lit dans une variable.
'and {count} more': 'et {count} de plus'
Another field: Autre champ
Any of: Un ou plusieurs parmi
'API version {version}': 'Version {version} de l’API'
arriving…: réception…
'At least {least} of its items must fit the following:': 'Au moins {least} de ses éléments doivent correspondre à ceci :'
Authentication: Authentification
Authorization code: Code d’autorisation
Authorization URL: URL d’autorisation
Base URL: URL de base
Basic authentication: Authentification Basic
Body: Corps
Breaking: Incompatible
Callbacks: Rappels
Check how the client is registered, or paste a token.: Vérifiez l’enregistrement du client, ou collez un jeton.
Check the client ID and its secret.: Vérifiez l’ID du client et son secret.
Check the scopes.: Vérifiez les portées.
Choose the file to send.: Choisissez le fichier à envoyer.
'chosen by {name}': 'selon {name}'
Client credentials: Identifiants du client
Client ID: ID du client
Client secret: Secret du client
Collapse all: Tout replier
'Condition:': 'Condition :'
Contact: Contact
Continue: Continuer
Cookie: Cookie
Cookie parameters: Paramètres de cookie
Copied with credentials: Copié avec les identifiants
Copied without credentials: Copié sans les identifiants
Copy with credentials: Copier avec les identifiants
Copy without credentials: Copier sans les identifiants
Credentials stay in this tab’s memory until you reload it.: Les identifiants restent dans la mémoire de cet onglet jusqu’à son rechargement.
Default: Par défaut
Default variant: Variante par défaut
Deprecated: Obsolète
deprecated: obsolète
Device authorization URL: URL d’autorisation de l’appareil
Discard edits: Annuler les modifications
Discovery URL: URL de découverte
Documentation: Documentation
Download the OpenAPI spec: Télécharger la spécification OpenAPI
'Each item of level {level}:': 'Chaque élément du niveau {level} :'
'Each item:': 'Chaque élément :'
Edit request: Modifier la requête
Encoding: Encodage
'Enter a base URL that starts with https:// or http://.': 'Saisissez une URL de base commençant par https:// ou http://.'
Enter the client ID.: Saisissez l’ID du client.
Example: Exemple
'Example: {name}': 'Exemple : {name}'
Examples: Exemples
Expand all: Tout déplier
Field names: Noms des champs
Fields: Champs
File: Fichier
Fill in the part of the base URL that is in braces.: Complétez la partie de l’URL de base entre accolades.
'Fill in {name}.': 'Renseignez {name}.'
Finish signing in, in the other window.: Terminez la connexion dans l’autre fenêtre.
Flow: Flux
Flows: Flux
'From {least} to {most} of its items must fit the following:': 'De {least} à {most} de ses éléments doivent correspondre à ceci :'
'From {request}': 'Depuis {request}'
header: en-tête
Header: En-tête
Header parameters: Paramètres d’en-tête
Headers: En-têtes
Headers and body: En-têtes et corps
Hide credentials: Masquer les identifiants
if it has one: s’il en a un
'If {condition}, {result}.': 'Si {condition}, {result}.'
'It cannot be {value}.': 'La valeur ne peut pas être {value}.'
it fits the condition above: la valeur remplit la condition ci-dessus
'it is one of {value}': 'la valeur est l’une de {value}'
'it is {value}': 'la valeur est {value}'
'It must not fit the following:': 'La valeur ne doit pas correspondre à ceci :'
its name: son nom
'Kind: {kind}': 'Type : {kind}'
Language: Langage
Leave it out: Omettre
Less than: Inférieur à
License: Licence
Links: Liens
Max fields: Champs max.
Max items: Éléments max.
Max length: Longueur max.
Maximum: Maximum
May be empty: Peut être vide
Media type: Type de média
Metadata URL: URL des métadonnées
Min fields: Champs min.
Min items: Éléments min.
Min length: Longueur min.
Minimum: Minimum
More than: Supérieur à
Multiple of: Multiple de
Name: Nom
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': 'Aucune réponse de {server} n’a pu être lue. Soit le réseau ne l’atteint pas, soit il refuse les requêtes de {origin} (CORS). Un exemple lancé dans un terminal n’est pas soumis à CORS.'
No example body: Aucun exemple de corps
No other fields: Aucun autre champ
No other items: Aucun autre élément
None: Aucune
None of the body has come.: Rien du corps n’est arrivé.
Not allowed: Non autorisé
'Nothing was sent. {reason}': 'Rien n’a été envoyé. {reason}'
'Once decoded, its content must fit the following:': 'Une fois décodé, son contenu doit correspondre à ceci :'
One of: Un seul parmi
Only a part of the body is shown.: Seule une partie du corps est affichée.
Operations: Opérations
'Optional: {needed}': 'Facultatif : {needed}'
or: ou
'Otherwise, {result}.': 'Sinon, {result}.'
Output: Sortie
Parameters: Paramètres
Path parameters: Paramètres de chemin
Pattern: Motif
Payload: Contenu
'Public: no credentials needed': 'Public : aucun identifiant requis'
Query: Requête
Query parameters: Paramètres de requête
Query string: Chaîne de requête
read-only: lecture seule
'Recursive: the fields of {name}': 'Récursif : les champs de {name}'
'Redirected to {address}.': 'Redirigé vers {address}.'
Refresh the token: Renouveler le jeton
Refresh URL: URL de renouvellement
Repeat the request and follow it: Répéter la requête et la suivre
Request: Requête
Request body: Corps de la requête
required: obligatoire
Reserved characters are not encoded: Les caractères réservés ne sont pas encodés
Response: Réponse
Responses: Réponses
Run only this step: Exécuter uniquement cette étape
Run them first: Les exécuter d’abord
Sandbox: Bac à sable
'Save the body ({size} bytes)': 'Enregistrer le corps ({size} octets)'
Schema: Schéma
Schemas: Schémas
Scheme: Méthode
Scopes: Portées
Secret sent as: Secret envoyé par
'Send to {origin}': 'Envoyer à {origin}'
Sending…: Envoi…
Server: Serveur
Server and credentials: Serveur et identifiants
Servers: Serveurs
Show credentials: Afficher les identifiants
Sign in: Se connecter
Sign in again and allow access.: Reconnectez-vous et autorisez l’accès.
Sign in again.: Reconnectez-vous.
Sign out: Se déconnecter
'Signed in until {time}.': 'Connecté jusqu’à {time}.'
Signed in.: Connecté.
'Signing in failed: {reason}': 'Échec de la connexion : {reason}'
'Signing in needs an https:// address, and {address} is not one.': 'La connexion exige une adresse https://, et {address} n’en est pas une.'
'Signing in needs this site to be served over https://.': 'La connexion exige que ce site soit servi en https://.'
Signing in…: Connexion…
Simulated response: Réponse simulée
Stop: Arrêter
'Stopped after {size} bytes.': 'Arrêté après {size} octets.'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': 'Arrêté à {size} Mo. Lancez l’exemple dans un terminal pour la suite.'
Stopped before an answer came. The server may still act on the request.: Arrêté avant la réponse. Le serveur peut tout de même traiter la requête.
Style: Style
Target: Cible
Terms of service: Conditions d’utilisation
The body: Le corps
The body is not JSON.: Le corps n’est pas du JSON.
The body is required.: Le corps est obligatoire.
The body matches its schema.: Le corps respecte son schéma.
'The body was cut short: the connection ended after {size} bytes.': 'Le corps est tronqué : la connexion s’est terminée après {size} octets.'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: Le navigateur a bloqué la fenêtre de connexion. Autorisez les fenêtres surgissantes ici, puis reconnectez-vous.
'The client must allow the redirect URI {address}.': 'Le client doit autoriser l’URI de redirection {address}.'
The credentials are missing, wrong or expired. Enter them or sign in again.: Les identifiants sont absents, erronés ou expirés. Saisissez-les ou reconnectez-vous.
the following also applies: ce qui suit s’applique aussi
The image in the response: L’image de la réponse
'The media type is {type}, and the spec gives {types}.': 'Le type de média est {type}, et la spécification prévoit {types}.'
'The name of each field must fit the following:': 'Le nom de chaque champ doit correspondre à ceci :'
'The next request is to {origin}, which you have not chosen.': 'La requête suivante vise {origin}, que vous n’avez pas choisi.'
The path has a part that is only dots, which would lead to another address.: Le chemin a un segment fait seulement de points, ce qui mènerait à une autre adresse.
The provider does not offer this flow. Choose another, or paste a token.: Le fournisseur ne propose pas ce flux. Choisissez-en un autre, ou collez un jeton.
'The provider refused ({reason}).': 'Le fournisseur a refusé ({reason}).'
The provider’s answer had the wrong state, so it was not used. Sign in again.: La réponse du fournisseur avait un state erroné et a été ignorée. Reconnectez-vous.
'The response differs from the spec:': 'La réponse diffère de la spécification :'
The response has no body.: La réponse n’a pas de corps.
The response matches the spec.: La réponse respecte la spécification.
The run was stopped.: L’exécution a été arrêtée.
'The same fields as {name}': 'Les mêmes champs que {name}'
The sandbox simulates the API in this tab. It needs no server and no credentials.: Le bac à sable simule l’API dans cet onglet. Il ne nécessite ni serveur ni identifiants.
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: Le serveur a répondu par une redirection (3xx), qui n’a pas été suivie. Un navigateur en masque le statut et la destination.
The sign-in window was closed before it finished. Sign in again.: La fenêtre de connexion a été fermée avant la fin. Reconnectez-vous.
'The spec does not list the status {status}.': 'La spécification ne mentionne pas le statut {status}.'
The spec gives a body, and there is none.: La spécification prévoit un corps, et il n’y en a pas.
'The spec gives no body for the status {status}.': 'La spécification ne prévoit pas de corps pour le statut {status}.'
The token has expired. Sign in again.: Le jeton a expiré. Reconnectez-vous.
'The token was not granted {scopes}. Sign in again if the API refuses it.': 'Le jeton n’a pas reçu {scopes}. Reconnectez-vous si l’API le refuse.'
'There was no answer in {seconds} seconds.': 'Aucune réponse en {seconds} secondes.'
This example is cut short. The whole of it is in the spec.: Cet exemple est tronqué. Il figure en entier dans la spécification.
'This is not JSON: {reason}': 'Ce n’est pas du JSON : {reason}'
'This is version {version} of the API, an older one.': 'Ceci est la version {version} de l’API, une version antérieure.'
'This is version {version} of the API, which is not yet released.': 'Ceci est la version {version} de l’API, pas encore publiée.'
'This step needs these earlier steps:': 'Cette étape nécessite ces étapes précédentes :'
token: jeton
Token URL: URL du jeton
Try it: Essayer
Unique items: Éléments uniques
'Unless {condition}, {result}.': 'Sauf si {condition}, {result}.'
'Use {value}': 'Utiliser {value}'
'Use {value} as {name}': 'Utiliser {value} comme {name}'
Used by these operations: Utilisé par ces opérations
Used in these guides: Utilisé dans ces guides
'user:password': 'utilisateur:mot de passe'
Variables: Variables
'Version {latest} does not have this page.': 'La version {latest} n’a pas cette page.'
'Version {version}': 'Version {version}'
'Webhook: the API sends this request to you': 'Webhook : l’API vous envoie cette requête'
'What changed from {from} to {to}': 'Changements de {from} à {to}'
write-only: écriture seule
You are offline.: Vous êtes hors ligne.
'{address} is not an OpenID configuration.': '{address} n’est pas une configuration OpenID.'
'{count} more, in {name}': '{count} de plus, dans {name}'
'{first} and {second}': '{first} et {second}'
'{name} are not allowed together': '{name} ne sont pas autorisés ensemble'
'{name} are required': '{name} sont obligatoires'
'{name} cannot be "{segment}", which would lead to another address.': '{name} ne peut pas valoir « {segment} », ce qui mènerait à une autre adresse.'
'{name} is not allowed': '{name} n’est pas autorisé'
'{name} is one of {value}': '{name} est l’un de {value}'
'{name} is one of {value} or absent': '{name} est l’un de {value} ou est absent'
'{name} is present': '{name} est présent'
'{name} is required': '{name} est obligatoire'
'{name} is {value}': '{name} vaut {value}'
'{name} is {value} or absent': '{name} vaut {value} ou est absent'
'{size} bytes so far': '{size} octets reçus'
'{version} (lacks this operation)': '{version} (sans cette opération)'
'{version} (lacks this page)': '{version} (sans cette page)'
'{step} needs these values:': '{step} nécessite ces valeurs :'
'{url} is not a URL of the API.': '{url} n’est pas une URL de l’API.'
