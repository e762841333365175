# German. Model-translated, and not checked by a native speaker.
'1 post': '1 Beitrag'
'1 result': '1 Ergebnis'
A navbar item failed to render. Please check its configuration in navbar.items.: Ein Navigationseintrag konnte nicht dargestellt werden. Prüfen Sie seine Einstellung in navbar.items.
Accept: Zustimmen
Add "{name}": „{name}“ hinzufügen
Add a field: Feld hinzufügen
Add a field ({count} optional): Feld hinzufügen ({count} optional)
Add a field by name: Feld mit Namen hinzufügen
Add a field to {name}: Feld hinzufügen zu {name}
Add an item: Element hinzufügen
Add an item to {name}: Element hinzufügen zu {name}
All: Alle
All fields: Alle Felder
All posts: Alle Beiträge
Analytics consent: Einwilligung zur Analyse
Announcement: Ankündigung
Answers are quotations from the documentation, not generated text.: Antworten sind Zitate aus der Dokumentation, kein generierter Text.
API: API
API operations in this guide: API-Operationen in dieser Anleitung
API Reference: API-Referenz
Archive: Archiv
Ask a question: Frage stellen
Ask AI: KI fragen
Author: Autor
Authors: Autoren
Blog: Blog
Blog pages: Blogseiten
Blog posts: Blogbeiträge
Breadcrumbs: Navigationspfad
'by {author}': 'von {author}'
'Cause:': 'Ursache:'
Caution: Vorsicht
Changelog: Änderungsprotokoll
Clear: Leeren
Clear the query: Suchbegriff löschen
Close: Schließen
Close navigation bar: Navigation schließen
Collapse sidebar: Seitenleiste einklappen
"Collapse sidebar category '{label}'": 'Kategorie „{label}“ einklappen'
Connect your agent: Agenten verbinden
Copied: Kopiert
Copy: Kopieren
Copy as MCP settings: Als MCP-Einstellungen kopieren
Copy page: Seite kopieren
Copy page as Markdown: Seite als Markdown kopieren
Could not copy: Kopieren fehlgeschlagen
Danger: Gefahr
dark mode: dunkler Modus
Decline: Ablehnen
Diagram: Diagramm
Docs: Dokumentation
Docs pages: Seiten der Dokumentation
Docs sidebar: Seitenleiste der Dokumentation
Edit: Bearbeiten
Edit this page: Diese Seite bearbeiten
Enlarge: Vergrößern
Enlarge image: Bild vergrößern
'Every operation of the {api}, by topic.': 'Alle Operationen von {api}, nach Thema.'
Expand sidebar: Seitenleiste ausklappen
"Expand sidebar category '{label}'": 'Kategorie „{label}“ ausklappen'
Filter: Filtern
Filter results: Ergebnisse filtern
Filter the API reference: API-Referenz filtern
Form: Formular
Get started: Loslegen
Go to the home page: Zur Startseite
Guides: Anleitungen
Home page: Startseite
Important: Wichtig
In this section →: In diesem Bereich →
Info: Info
Introduction: Einführung
Keywords: Stichwörter
Languages: Sprachen
Last updated: Zuletzt aktualisiert
light mode: heller Modus
Link to this section: Link zu diesem Abschnitt
Loading: Wird geladen
Loading the page: Seite wird geladen
Main: Hauptnavigation
May we use Google Analytics to see which pages are read? It sets cookies.: Dürfen wir mit Google Analytics sehen, welche Seiten gelesen werden? Dabei werden Cookies gesetzt.
Menu: Menü
Models: Modelle
More: Mehr
Navigate: Navigieren
Newer post: Neuerer Beitrag
Newer posts: Neuere Beiträge
Next: Weiter
'No': Nein
No results found for: Keine Ergebnisse für
Note: Hinweis
Nothing matches.: Keine Treffer.
Older post: Älterer Beitrag
Older posts: Ältere Beiträge
On this page: Auf dieser Seite
Page Not Found: Seite nicht gefunden
'Page {page} of {pages}': 'Seite {page} von {pages}'
Pin this search: Diese Suche anheften
Pinned: Angeheftet
'Posts tagged “{tag}”': 'Beiträge mit dem Schlagwort „{tag}“'
Powered by: Bereitgestellt von
Previous: Zurück
Privacy policy: Datenschutzerklärung
Read more: Weiterlesen
Recent posts: Neueste Beiträge
Recent searches: Letzte Suchen
Remove {name}: '{name} entfernen'
Remove this saved search: Diese gespeicherte Suche entfernen
Remove this search from history: Diese Suche aus dem Verlauf entfernen
'Requests last passed against a live API:': 'Anfragen zuletzt an einer echten API bestanden:'
Reset: Zurücksetzen
Reset the guide: Anleitung zurücksetzen
Result pages: Ergebnisseiten
Retry: Wiederholen
RSS feed: RSS-Feed
Run: Ausführen
Search: Suchen
Search by Algolia: Suche von Algolia
Search docs: Dokumentation durchsuchen
Search in: Suchen in
Search mode: Suchmodus
Search needs JavaScript.: Die Suche benötigt JavaScript.
Search results: Suchergebnisse
Search the documentation: Dokumentation durchsuchen
'Search {area}': '{area} durchsuchen'
'Searched for "{read}", not "{typed}".': 'Gesucht wurde „{read}“ statt „{typed}“.'
'See all {count} results': 'Alle {count} Ergebnisse anzeigen'
'See the latest version ({latest})': 'Zur neuesten Version ({latest})'
Select: Auswählen
Send: Senden
Set {name} to null: '{name} auf null setzen'
Skip to main content: Zum Hauptinhalt springen
Stopped while refreshing the token.: Beim Erneuern des Tokens gestoppt.
Success: Erfolg
'Switch between dark and light mode (currently {mode})': 'Zwischen dunklem und hellem Modus wechseln (derzeit: {mode})'
system mode: Systemmodus
Table: Tabelle
'Tagged "{tag}"': 'Schlagwort „{tag}“'
Tags: Schlagwörter
Thank you for telling us.: Danke für Ihre Rückmeldung.
That could not be sent. Please try again.: Das Senden ist fehlgeschlagen. Bitte versuchen Sie es erneut.
The form needs valid JSON with at most {count} values.: Das Formular braucht gültiges JSON mit höchstens {count} Werten.
'The guide expects the status {status}.': 'Die Anleitung erwartet den Status {status}.'
The provider responded with the status {status} and no access token. Try again, or paste a token.: Der Anbieter hat mit dem Status {status} und ohne Zugriffstoken geantwortet. Versuchen Sie es erneut oder fügen Sie ein Token ein.
The provider’s response has no valid {name} parameter.: Die Antwort des Anbieters enthält keinen gültigen Parameter {name}.
This diagram could not be drawn.: Dieses Diagramm konnte nicht gezeichnet werden.
'This is documentation for {site} {version}, which is no longer actively maintained.': 'Dies ist die Dokumentation zu {site} {version}, die nicht mehr gepflegt wird.'
'This is unreleased documentation for {site} {version}.': 'Dies ist die noch unveröffentlichte Dokumentation zu {site} {version}.'
This page crashed.: Diese Seite ist abgestürzt.
Tip: Tipp
Toggle navigation bar: Navigation ein- oder ausblenden
Try again: Erneut versuchen
Try searching for: Suchen Sie doch nach
Unable to fetch results: Ergebnisse konnten nicht geladen werden
Unable to load this. Check your network connection.: Laden nicht möglich. Prüfen Sie Ihre Netzwerkverbindung.
Variant of {name}: Variante von {name}
Version: Version
Versions: Versionen
View as Markdown: Als Markdown anzeigen
Warning: Warnung
Was this helpful?: War das hilfreich?
We could not find what you were looking for. It may have moved, so try searching for it.: Wir konnten das Gesuchte nicht finden. Vielleicht wurde es verschoben, versuchen Sie die Suche.
Were you looking for one of these?: Suchen Sie eine dieser Seiten?
What could be better?: Was könnte besser sein?
'With nothing to install:': 'Ohne Installation:'
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: Mit installiertem Refbook ist dieser Befehl ein MCP-Server. Damit kann ein Agent diese Dokumentation durchsuchen und seine API-Aufrufe prüfen.
'Yes': Ja
You might want to check your network connection.: Prüfen Sie Ihre Netzwerkverbindung.
'{count} posts': '{count} Beiträge'
'{count} results': '{count} Ergebnisse'
'{minutes} min read': '{minutes} Min. Lesezeit'
'{title}, page {number}': '{title}, Seite {number}'
'← Back to main menu': '← Zurück zum Hauptmenü'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': 'Eine Basis-URL darf weder Query noch Fragment haben. Entfernen Sie das ? oder # und alles danach.'
A base URL cannot have a user name or a password.: Eine Basis-URL darf weder Benutzername noch Passwort enthalten.
'A browser cannot send a body with {method}. Run the sample in a terminal.': 'Ein Browser kann mit {method} keinen Body senden. Führen Sie das Beispiel in einem Terminal aus.'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: Ein Browser kann keine Cookies für eine andere Website setzen. Leeren Sie sie hier oder führen Sie das Beispiel in einem Terminal aus.
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': 'Ein Browser kann den Header {name} nicht setzen. Leeren Sie ihn hier oder führen Sie das Beispiel in einem Terminal aus.'
A browser shows only the headers that the server exposes to it.: Ein Browser zeigt nur die Header, die der Server für ihn freigibt.
A copy has a variable in their place.: Eine Kopie enthält stattdessen eine Variable.
A copy has them too.: Eine Kopie enthält sie ebenfalls.
A form field: Ein Formularfeld
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': 'Eine sichere Seite kann keine http://-Adresse aufrufen. Verwenden Sie https:// oder führen Sie das Beispiel in einem Terminal aus.'
Add: Hinzufügen
'Added in {version}': 'Neu in {version}'
Allowed values: Erlaubte Werte
Always: Immer
'An earlier step failed: {step}.': 'Ein früherer Schritt ist fehlgeschlagen: {step}.'
An empty one is left out of the request, and the sample reads it from a variable.: Ein leerer Wert fehlt in der Anfrage, und das Beispiel liest ihn aus einer Variablen.
'and {count} more': 'und {count} weitere'
Another field: Weiteres Feld
Any of: Mindestens eines von
'API version {version}': 'API-Version {version}'
arriving…: wird empfangen…
'At least {least} of its items must fit the following:': 'Mindestens {least} der Elemente müssen Folgendem entsprechen:'
Authentication: Authentifizierung
Authorization code: Autorisierungscode
Authorization URL: Autorisierungs-URL
Base URL: Basis-URL
Basic authentication: Basic-Authentifizierung
Body: Body
Breaking: Inkompatibel
Callbacks: Callbacks
Check how the client is registered, or paste a token.: Prüfen Sie die Registrierung des Clients oder fügen Sie ein Token ein.
Check the client ID and its secret.: Prüfen Sie die Client-ID und ihr Secret.
Check the scopes.: Prüfen Sie die Scopes.
Choose the file to send.: Wählen Sie die zu sendende Datei.
'chosen by {name}': 'bestimmt durch {name}'
Client credentials: Client-Zugangsdaten
Client ID: Client-ID
Client secret: Client-Secret
Collapse all: Alle einklappen
'Condition:': 'Bedingung:'
Contact: Kontakt
Continue: Weiter
Cookie: Cookie
Cookie parameters: Cookie-Parameter
Copied with credentials: Mit Zugangsdaten kopiert
Copied without credentials: Ohne Zugangsdaten kopiert
Copy with credentials: Mit Zugangsdaten kopieren
Copy without credentials: Ohne Zugangsdaten kopieren
Credentials stay in this tab’s memory until you reload it.: Zugangsdaten bleiben bis zum Neuladen im Speicher dieses Tabs.
Default: Standard
Default variant: Standardvariante
Deprecated: Veraltet
deprecated: veraltet
Device authorization URL: URL zur Geräteautorisierung
Discard edits: Änderungen verwerfen
Discovery URL: Discovery-URL
Documentation: Dokumentation
Download the OpenAPI spec: OpenAPI-Spezifikation herunterladen
'Each item of level {level}:': 'Jedes Element der Ebene {level}:'
'Each item:': 'Jedes Element:'
Edit request: Anfrage bearbeiten
Encoding: Kodierung
'Enter a base URL that starts with https:// or http://.': 'Geben Sie eine Basis-URL ein, die mit https:// oder http:// beginnt.'
Enter the client ID.: Geben Sie die Client-ID ein.
Example: Beispiel
'Example: {name}': 'Beispiel: {name}'
Examples: Beispiele
Expand all: Alle ausklappen
Field names: Feldnamen
Fields: Felder
File: Datei
Fill in the part of the base URL that is in braces.: Füllen Sie den Teil der Basis-URL in geschweiften Klammern aus.
'Fill in {name}.': 'Füllen Sie {name} aus.'
Finish signing in, in the other window.: Schließen Sie die Anmeldung im anderen Fenster ab.
Flow: Ablauf
Flows: Abläufe
'From {least} to {most} of its items must fit the following:': '{least} bis {most} der Elemente müssen Folgendem entsprechen:'
'From {request}': 'Aus {request}'
header: Header
Header: Header
Header parameters: Header-Parameter
Headers: Header
Headers and body: Header und Body
Hide credentials: Zugangsdaten verbergen
if it has one: falls vorhanden
'If {condition}, {result}.': 'Wenn gilt: {condition}, dann: {result}.'
'It cannot be {value}.': 'Der Wert darf nicht {value} sein.'
it fits the condition above: der Wert erfüllt die Bedingung oben
'it is one of {value}': 'der Wert ist eines von {value}'
'it is {value}': 'der Wert ist {value}'
'It must not fit the following:': 'Der Wert darf Folgendem nicht entsprechen:'
its name: sein Name
'Kind: {kind}': 'Art: {kind}'
Language: Sprache
Leave it out: Weglassen
Less than: Kleiner als
License: Lizenz
Links: Links
Max fields: Max. Felder
Max items: Max. Elemente
Max length: Höchstlänge
Maximum: Maximum
May be empty: Darf leer sein
Media type: Medientyp
Metadata URL: Metadaten-URL
Min fields: Min. Felder
Min items: Min. Elemente
Min length: Mindestlänge
Minimum: Minimum
More than: Größer als
Multiple of: Vielfaches von
Name: Name
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': 'Von {server} war keine Antwort lesbar. Entweder ist er nicht erreichbar, oder er erlaubt keine Anfragen von {origin} (CORS). Für ein Beispiel im Terminal gilt CORS nicht.'
No example body: Kein Beispiel-Body
No other fields: Keine weiteren Felder
No other items: Keine weiteren Elemente
None: Keines
None of the body has come.: Vom Body ist nichts angekommen.
Not allowed: Nicht erlaubt
'Nothing was sent. {reason}': 'Es wurde nichts gesendet. {reason}'
'Once decoded, its content must fit the following:': 'Dekodiert muss der Inhalt Folgendem entsprechen:'
One of: Genau eines von
Only a part of the body is shown.: Nur ein Teil des Bodys wird angezeigt.
Operations: Operationen
'Optional: {needed}': 'Optional: {needed}'
or: oder
'Otherwise, {result}.': 'Andernfalls: {result}.'
Output: Ausgabe
Parameters: Parameter
Path parameters: Pfadparameter
Pattern: Muster
Payload: Nutzdaten
'Public: no credentials needed': 'Öffentlich: keine Zugangsdaten nötig'
Query: Query
Query parameters: Query-Parameter
Query string: Query-String
read-only: schreibgeschützt
'Recursive: the fields of {name}': 'Rekursiv: die Felder von {name}'
'Redirected to {address}.': 'Weitergeleitet zu {address}.'
Refresh the token: Token erneuern
Refresh URL: Refresh-URL
Repeat the request and follow it: Anfrage wiederholen und folgen
Request: Anfrage
Request body: Anfrage-Body
required: erforderlich
Reserved characters are not encoded: Reservierte Zeichen werden nicht kodiert
Response: Antwort
Responses: Antworten
Run only this step: Nur diesen Schritt ausführen
Run them first: Diese zuerst ausführen
Sandbox: Sandbox
'Save the body ({size} bytes)': 'Body speichern ({size} Bytes)'
Schema: Schema
Schemas: Schemas
Scheme: Verfahren
Scopes: Scopes
Secret sent as: Secret gesendet als
'Send to {origin}': 'An {origin} senden'
Sending…: Wird gesendet…
Server: Server
Server and credentials: Server und Zugangsdaten
Servers: Server
Show credentials: Zugangsdaten anzeigen
Sign in: Anmelden
Sign in again and allow access.: Melden Sie sich erneut an und erlauben Sie den Zugriff.
Sign in again.: Melden Sie sich erneut an.
Sign out: Abmelden
'Signed in until {time}.': 'Angemeldet bis {time}.'
Signed in.: Angemeldet.
'Signing in failed: {reason}': 'Anmeldung fehlgeschlagen: {reason}'
'Signing in needs an https:// address, and {address} is not one.': 'Die Anmeldung braucht eine https://-Adresse, und {address} ist keine.'
'Signing in needs this site to be served over https://.': 'Für die Anmeldung muss diese Website über https:// ausgeliefert werden.'
Signing in…: Anmeldung läuft…
Simulated response: Simulierte Antwort
Stop: Anhalten
'Stopped after {size} bytes.': 'Nach {size} Bytes angehalten.'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': 'Bei {size} MB angehalten. Führen Sie das Beispiel für den Rest in einem Terminal aus.'
Stopped before an answer came. The server may still act on the request.: Vor der Antwort angehalten. Der Server führt die Anfrage womöglich trotzdem aus.
Style: Stil
Target: Ziel
Terms of service: Nutzungsbedingungen
The body: Der Body
The body is not JSON.: Der Body ist kein JSON.
The body is required.: Der Body ist erforderlich.
The body matches its schema.: Der Body entspricht seinem Schema.
'The body was cut short: the connection ended after {size} bytes.': 'Der Body ist unvollständig: Die Verbindung endete nach {size} Bytes.'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: Der Browser hat das Anmeldefenster blockiert. Erlauben Sie hier Pop-ups und melden Sie sich erneut an.
'The client must allow the redirect URI {address}.': 'Der Client muss die Redirect-URI {address} erlauben.'
The credentials are missing, wrong or expired. Enter them or sign in again.: Die Zugangsdaten fehlen, sind falsch oder abgelaufen. Geben Sie sie ein oder melden Sie sich erneut an.
the following also applies: zusätzlich gilt Folgendes
The image in the response: Das Bild in der Antwort
'The media type is {type}, and the spec gives {types}.': 'Der Medientyp ist {type}, die Spezifikation nennt {types}.'
'The name of each field must fit the following:': 'Jeder Feldname muss Folgendem entsprechen:'
'The next request is to {origin}, which you have not chosen.': 'Die nächste Anfrage geht an {origin}, das Sie nicht gewählt haben.'
The path has a part that is only dots, which would lead to another address.: Ein Teil des Pfads besteht nur aus Punkten und würde zu einer anderen Adresse führen.
The provider does not offer this flow. Choose another, or paste a token.: Der Anbieter unterstützt diesen Ablauf nicht. Wählen Sie einen anderen oder fügen Sie ein Token ein.
'The provider refused ({reason}).': 'Der Anbieter hat abgelehnt ({reason}).'
The provider’s answer had the wrong state, so it was not used. Sign in again.: Die Antwort des Anbieters hatte den falschen state und wurde verworfen. Melden Sie sich erneut an.
'The response differs from the spec:': 'Die Antwort weicht von der Spezifikation ab:'
The response has no body.: Die Antwort hat keinen Body.
The response matches the spec.: Die Antwort entspricht der Spezifikation.
The run was stopped.: Die Ausführung wurde angehalten.
'The same fields as {name}': 'Dieselben Felder wie {name}'
The sandbox simulates the API in this tab. It needs no server and no credentials.: Die Sandbox simuliert die API in diesem Tab. Sie benötigt weder Server noch Zugangsdaten.
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: Der Server antwortete mit einer Weiterleitung (3xx), der nicht gefolgt wurde. Ein Browser verbirgt ihren Status und ihr Ziel.
The sign-in window was closed before it finished. Sign in again.: Das Anmeldefenster wurde vorzeitig geschlossen. Melden Sie sich erneut an.
'The spec does not list the status {status}.': 'Die Spezifikation nennt den Status {status} nicht.'
The spec gives a body, and there is none.: Die Spezifikation sieht einen Body vor, doch es gibt keinen.
'The spec gives no body for the status {status}.': 'Die Spezifikation sieht für den Status {status} keinen Body vor.'
The token has expired. Sign in again.: Das Token ist abgelaufen. Melden Sie sich erneut an.
'The token was not granted {scopes}. Sign in again if the API refuses it.': 'Dem Token wurde {scopes} nicht gewährt. Melden Sie sich erneut an, falls die API es ablehnt.'
'There was no answer in {seconds} seconds.': 'Keine Antwort innerhalb von {seconds} Sekunden.'
This example is cut short. The whole of it is in the spec.: Dieses Beispiel ist gekürzt. Vollständig steht es in der Spezifikation.
'This is not JSON: {reason}': 'Das ist kein JSON: {reason}'
'This is version {version} of the API, an older one.': 'Dies ist die ältere Version {version} der API.'
'This is version {version} of the API, which is not yet released.': 'Dies ist die noch unveröffentlichte Version {version} der API.'
'This step needs these earlier steps:': 'Dieser Schritt benötigt diese früheren Schritte:'
token: Token
Token URL: Token-URL
Try it: Ausprobieren
Unique items: Eindeutige Elemente
'Unless {condition}, {result}.': 'Wenn nicht gilt: {condition}, dann: {result}.'
'Use {value}': '{value} verwenden'
'Use {value} as {name}': '{value} als {name} verwenden'
Used by these operations: Von diesen Operationen verwendet
Used in these guides: In diesen Anleitungen verwendet
'user:password': 'Benutzer:Passwort'
Variables: Variablen
'Version {latest} does not have this page.': 'Version {latest} hat diese Seite nicht.'
'Version {version}': 'Version {version}'
'Webhook: the API sends this request to you': 'Webhook: Die API sendet diese Anfrage an Sie'
'What changed from {from} to {to}': 'Änderungen von {from} zu {to}'
write-only: nur schreibbar
You are offline.: Sie sind offline.
'{address} is not an OpenID configuration.': '{address} ist keine OpenID-Konfiguration.'
'{count} more, in {name}': '{count} weitere in {name}'
'{first} and {second}': '{first} und {second}'
'{name} are not allowed together': '{name} sind nicht zusammen erlaubt'
'{name} are required': '{name} sind erforderlich'
'{name} cannot be "{segment}", which would lead to another address.': '{name} darf nicht „{segment}“ sein, das würde zu einer anderen Adresse führen.'
'{name} is not allowed': '{name} ist nicht erlaubt'
'{name} is one of {value}': '{name} ist eines von {value}'
'{name} is one of {value} or absent': '{name} ist eines von {value} oder fehlt'
'{name} is present': '{name} ist vorhanden'
'{name} is required': '{name} ist erforderlich'
'{name} is {value}': '{name} ist {value}'
'{name} is {value} or absent': '{name} ist {value} oder fehlt'
'{size} bytes so far': 'Bisher {size} Bytes'
'{version} (lacks this operation)': '{version} (ohne diese Operation)'
'{version} (lacks this page)': '{version} (ohne diese Seite)'
'{step} needs these values:': '{step} benötigt diese Werte:'
'{url} is not a URL of the API.': '{url} ist keine URL der API.'
