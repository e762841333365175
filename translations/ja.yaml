# Japanese. Model-translated, and not checked by a native speaker.
'1 post': '1 件の記事'
'1 result': '1 件'
A navbar item failed to render. Please check its configuration in navbar.items.: ナビゲーション項目を表示できません。navbar.items の設定を確認してください。
Accept: 同意
Add "{name}": 「{name}」を追加
Add a field: フィールドを追加
Add a field ({count} optional): フィールドを追加（任意 {count} 件）
Add a field by name: 名前を入力してフィールドを追加
Add a field to {name}: '{name} にフィールドを追加'
Add an item: 項目を追加
Add an item to {name}: '{name} に項目を追加'
All: すべて
All fields: すべてのフィールド
All posts: すべての記事
Analytics consent: アクセス解析への同意
Announcement: お知らせ
Answers are quotations from the documentation, not generated text.: 回答はドキュメントからの引用であり、生成された文章ではありません。
API: API
API operations in this guide: このガイドの API 操作
API Reference: API リファレンス
Archive: アーカイブ
Ask a question: 質問する
Ask AI: AI に質問
Author: 著者
Authors: 著者
Blog: ブログ
Blog pages: ブログのページ
Blog posts: ブログ記事
Breadcrumbs: パンくずリスト
'by {author}': '更新者：{author}'
'Cause:': 原因：
Caution: 注意
Changelog: 変更履歴
Clear: クリア
Clear the query: 検索語をクリア
Close: 閉じる
Close navigation bar: ナビゲーションを閉じる
Collapse sidebar: サイドバーを閉じる
"Collapse sidebar category '{label}'": 'カテゴリ「{label}」を閉じる'
Connect your agent: エージェントを接続
Copied: コピーしました
Copy: コピー
Copy as MCP settings: MCP 設定としてコピー
Copy page: ページをコピー
Copy page as Markdown: ページを Markdown でコピー
Could not copy: コピーできませんでした
Danger: 危険
dark mode: ダークモード
Decline: 拒否
Diagram: 図
Docs: ドキュメント
Docs pages: ドキュメントのページ
Docs sidebar: ドキュメントのサイドバー
Edit: 編集
Edit this page: このページを編集
Enlarge: 拡大
Enlarge image: 画像を拡大
'Every operation of the {api}, by topic.': '{api} のすべての操作をトピック別に掲載しています。'
Expand sidebar: サイドバーを開く
"Expand sidebar category '{label}'": 'カテゴリ「{label}」を開く'
Filter: 絞り込み
Filter results: 結果を絞り込む
Filter the API reference: API リファレンスを絞り込む
Form: フォーム
Get started: はじめる
Go to the home page: ホームへ
Guides: ガイド
Home page: ホーム
Important: 重要
In this section →: このセクション →
Info: 情報
Introduction: はじめに
Keywords: キーワード
Languages: 言語
Last updated: 最終更新
light mode: ライトモード
Link to this section: このセクションへのリンク
Loading: 読み込み中
Loading the page: ページを読み込み中
Main: メイン
May we use Google Analytics to see which pages are read? It sets cookies.: どのページが読まれているかを知るために Google Analytics を使用してもよろしいですか。Cookie が保存されます。
Menu: メニュー
Models: モデル
More: その他
Navigate: 移動
Newer post: 次の記事
Newer posts: 新しい記事
Next: 次へ
'No': いいえ
No results found for: 見つかりませんでした：
Note: メモ
Nothing matches.: 一致する項目はありません。
Older post: 前の記事
Older posts: 過去の記事
On this page: このページの内容
Page Not Found: ページが見つかりません
'Page {page} of {pages}': '{page} / {pages} ページ'
Pin this search: この検索を固定
Pinned: 固定済み
'Posts tagged “{tag}”': 'タグ「{tag}」の記事'
Powered by: 提供
Previous: 前へ
Privacy policy: プライバシーポリシー
Read more: 続きを読む
Recent posts: 最近の記事
Recent searches: 最近の検索
Remove {name}: '{name} を削除'
Remove this saved search: この保存済み検索を削除
Remove this search from history: この検索を履歴から削除
'Requests last passed against a live API:': 実際の API でリクエストが最後に成功した日：
Reset: リセット
Reset the guide: ガイドをリセット
Result pages: 結果のページ
Retry: 再試行
RSS feed: RSS フィード
Run: 実行
Search: 検索
Search by Algolia: Algolia による検索
Search docs: ドキュメントを検索
Search in: 検索対象
Search mode: 検索モード
Search needs JavaScript.: 検索には JavaScript が必要です。
Search results: 検索結果
Search the documentation: ドキュメントを検索
'Search {area}': '{area}を検索'
'Searched for "{read}", not "{typed}".': '「{typed}」ではなく「{read}」を検索しました。'
'See all {count} results': '{count} 件の結果をすべて表示'
'See the latest version ({latest})': '最新バージョン（{latest}）を見る'
Select: 選択
Send: 送信
Set {name} to null: '{name} を null にする'
Skip to main content: 本文へスキップ
Stopped while refreshing the token.: トークンの更新中に停止しました。
Success: 成功
'Switch between dark and light mode (currently {mode})': 'ダークモードとライトモードを切り替え（現在：{mode}）'
system mode: システム設定
Table: 表
'Tagged "{tag}"': 'タグ「{tag}」'
Tags: タグ
Thank you for telling us.: ご意見ありがとうございます。
That could not be sent. Please try again.: 送信できませんでした。もう一度お試しください。
The form needs valid JSON with at most {count} values.: フォームには、値が {count} 個以下の有効な JSON が必要です。
'The guide expects the status {status}.': 'ガイドではステータス {status} を想定しています。'
The provider responded with the status {status} and no access token. Try again, or paste a token.: プロバイダーはステータス {status} を返し、アクセストークンはありませんでした。再試行するか、トークンを貼り付けてください。
The provider’s response has no valid {name} parameter.: プロバイダーのレスポンスに有効な {name} パラメーターがありません。
This diagram could not be drawn.: この図を描画できませんでした。
'This is documentation for {site} {version}, which is no longer actively maintained.': 'これは、メンテナンスが終了した {site} {version} のドキュメントです。'
'This is unreleased documentation for {site} {version}.': 'これは未リリースの {site} {version} のドキュメントです。'
This page crashed.: このページでエラーが発生しました。
Tip: ヒント
Toggle navigation bar: ナビゲーションの切り替え
Try again: もう一度試す
Try searching for: 検索の候補
Unable to fetch results: 結果を取得できません
Unable to load this. Check your network connection.: 読み込めません。ネットワーク接続を確認してください。
Variant of {name}: '{name} のバリアント'
Version: バージョン
Versions: バージョン
View as Markdown: Markdown で表示
Warning: 警告
Was this helpful?: 役に立ちましたか？
We could not find what you were looking for. It may have moved, so try searching for it.: お探しのページは見つかりませんでした。移動した可能性があるため、検索をお試しください。
Were you looking for one of these?: お探しのページはこちらですか？
What could be better?: 改善できる点はありますか？
'With nothing to install:': インストール不要：
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: Refbook をインストールすると、このコマンドが MCP サーバーになります。エージェントはこのドキュメントを検索し、API 呼び出しを検証できます。
'Yes': はい
You might want to check your network connection.: ネットワーク接続を確認してください。
'{count} posts': '{count} 件の記事'
'{count} results': '{count} 件'
'{minutes} min read': '約 {minutes} 分で読めます'
'{title}, page {number}': '{title}（{number} ページ）'
'← Back to main menu': '← メインメニューに戻る'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': 'ベース URL にクエリやフラグメントは使えません。? または # 以降を削除してください。'
A base URL cannot have a user name or a password.: ベース URL にユーザー名やパスワードは使えません。
'A browser cannot send a body with {method}. Run the sample in a terminal.': 'ブラウザは {method} でボディを送信できません。ターミナルでサンプルを実行してください。'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: ブラウザは他のサイトの Cookie を設定できません。ここで消去するか、ターミナルでサンプルを実行してください。
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': 'ブラウザはヘッダー {name} を設定できません。ここで消去するか、ターミナルでサンプルを実行してください。'
A browser shows only the headers that the server exposes to it.: ブラウザには、サーバーが公開したヘッダーのみ表示されます。
A copy has a variable in their place.: コピーでは変数に置き換えられます。
A copy has them too.: コピーにも含まれます。
A form field: フォームフィールド
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': '保護されたページから http:// のアドレスは呼び出せません。https:// を使うか、ターミナルでサンプルを実行してください。'
Add: 追加
'Added in {version}': '{version} で追加'
Allowed values: 使用できる値
Always: 常に
'An earlier step failed: {step}.': '先行するステップが失敗しました: {step}。'
An empty one is left out of the request, and the sample reads it from a variable.: 空欄はリクエストに含まれず、サンプルでは変数から読み込みます。
'and {count} more': '他 {count} 件'
Another field: 別のフィールド
Any of: いずれか 1 つ以上
'API version {version}': 'API バージョン {version}'
arriving…: 受信中…
'At least {least} of its items must fit the following:': '{least} 個以上の要素が以下に一致する必要があります：'
Authentication: 認証
Authorization code: 認可コード
Authorization URL: 認可 URL
Base URL: ベース URL
Basic authentication: Basic 認証
Body: ボディ
Breaking: 破壊的変更
Callbacks: コールバック
Check how the client is registered, or paste a token.: クライアントの登録内容を確認するか、トークンを貼り付けてください。
Check the client ID and its secret.: クライアント ID とシークレットを確認してください。
Check the scopes.: スコープを確認してください。
Choose the file to send.: 送信するファイルを選択してください。
'chosen by {name}': '{name} で判別'
Client credentials: クライアント認証情報
Client ID: クライアント ID
Client secret: クライアントシークレット
Collapse all: すべて閉じる
'Condition:': 条件：
Contact: 連絡先
Continue: 続行
Cookie: Cookie
Cookie parameters: Cookie パラメータ
Copied with credentials: 認証情報付きでコピーしました
Copied without credentials: 認証情報なしでコピーしました
Copy with credentials: 認証情報付きでコピー
Copy without credentials: 認証情報なしでコピー
Credentials stay in this tab’s memory until you reload it.: 認証情報は、再読み込みするまでこのタブのメモリに保持されます。
Default: デフォルト
Default variant: デフォルトのバリアント
Deprecated: 非推奨
deprecated: 非推奨
Device authorization URL: デバイス認可 URL
Discard edits: 編集を破棄
Discovery URL: ディスカバリー URL
Documentation: ドキュメント
Download the OpenAPI spec: OpenAPI 仕様をダウンロード
'Each item of level {level}:': '階層 {level} の各要素：'
'Each item:': 各要素：
Edit request: リクエストを編集
Encoding: エンコーディング
'Enter a base URL that starts with https:// or http://.': 'https:// または http:// で始まるベース URL を入力してください。'
Enter the client ID.: クライアント ID を入力してください。
Example: 例
'Example: {name}': '例：{name}'
Examples: 例
Expand all: すべて開く
Field names: フィールド名
Fields: フィールド
File: ファイル
Fill in the part of the base URL that is in braces.: ベース URL の波かっこの部分を入力してください。
'Fill in {name}.': '{name} を入力してください。'
Finish signing in, in the other window.: 別のウィンドウでサインインを完了してください。
Flow: フロー
Flows: フロー
'From {least} to {most} of its items must fit the following:': '{least}～{most} 個の要素が以下に一致する必要があります：'
'From {request}': '{request} から'
header: ヘッダー
Header: ヘッダー
Header parameters: ヘッダーパラメータ
Headers: ヘッダー
Headers and body: ヘッダーとボディ
Hide credentials: 認証情報を隠す
if it has one: ある場合
'If {condition}, {result}.': '条件「{condition}」を満たす場合：{result}。'
'It cannot be {value}.': '{value} は指定できません。'
it fits the condition above: 上記の条件に合う
'it is one of {value}': '値が {value} のいずれか'
'it is {value}': '値が {value}'
'It must not fit the following:': 以下に一致してはいけません：
its name: フィールド名
'Kind: {kind}': '種類：{kind}'
Language: 言語
Leave it out: 含めない
Less than: 次より小さい
License: ライセンス
Links: リンク
Max fields: 最大フィールド数
Max items: 最大要素数
Max length: 最大文字数
Maximum: 最大値
May be empty: 空でも可
Media type: メディアタイプ
Metadata URL: メタデータ URL
Min fields: 最小フィールド数
Min items: 最小要素数
Min length: 最小文字数
Minimum: 最小値
More than: 次より大きい
Multiple of: 倍数
Name: 名前
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': '{server} からの応答を読み取れませんでした。ネットワークから到達できないか、{origin} からのリクエストが許可されていません（CORS）。ターミナルで実行するサンプルは CORS の制限を受けません。'
No example body: ボディの例はありません
No other fields: 他のフィールドは不可
No other items: 他の要素は不可
None: なし
None of the body has come.: ボディはまったく届いていません。
Not allowed: 使用不可
'Nothing was sent. {reason}': '何も送信されていません。{reason}'
'Once decoded, its content must fit the following:': デコード後の内容は以下に一致する必要があります：
One of: いずれか 1 つ
Only a part of the body is shown.: ボディの一部のみを表示しています。
Operations: 操作
'Optional: {needed}': '任意：{needed}'
or: または
'Otherwise, {result}.': 'それ以外の場合：{result}。'
Output: 出力
Parameters: パラメータ
Path parameters: パスパラメータ
Pattern: パターン
Payload: ペイロード
'Public: no credentials needed': 公開：認証情報は不要です
Query: クエリ
Query parameters: クエリパラメータ
Query string: クエリ文字列
read-only: 読み取り専用
'Recursive: the fields of {name}': '再帰：{name} のフィールド'
'Redirected to {address}.': '{address} にリダイレクトされました。'
Refresh the token: トークンを更新
Refresh URL: リフレッシュ URL
Repeat the request and follow it: 再送信してリダイレクトを追跡
Request: リクエスト
Request body: リクエストボディ
required: 必須
Reserved characters are not encoded: 予約文字はエンコードされません
Response: レスポンス
Responses: レスポンス
Run only this step: このステップのみ実行
Run them first: 先に実行する
Sandbox: サンドボックス
'Save the body ({size} bytes)': 'ボディを保存（{size} バイト）'
Schema: スキーマ
Schemas: スキーマ
Scheme: 方式
Scopes: スコープ
Secret sent as: シークレットの送信方法
'Send to {origin}': '{origin} に送信'
Sending…: 送信中…
Server: サーバー
Server and credentials: サーバーと認証情報
Servers: サーバー
Show credentials: 認証情報を表示
Sign in: サインイン
Sign in again and allow access.: 再度サインインして、アクセスを許可してください。
Sign in again.: 再度サインインしてください。
Sign out: サインアウト
'Signed in until {time}.': '{time} までサインイン中です。'
Signed in.: サインインしました。
'Signing in failed: {reason}': 'サインインに失敗しました：{reason}'
'Signing in needs an https:// address, and {address} is not one.': 'サインインには https:// のアドレスが必要ですが、{address} は該当しません。'
'Signing in needs this site to be served over https://.': 'サインインするには、このサイトを https:// で配信する必要があります。'
Signing in…: サインイン中…
Simulated response: シミュレートされたレスポンス
Stop: 停止
'Stopped after {size} bytes.': '{size} バイトで停止しました。'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': '{size} MB で停止しました。続きはターミナルでサンプルを実行してください。'
Stopped before an answer came. The server may still act on the request.: 応答の前に停止しました。サーバーはリクエストを処理する可能性があります。
Style: スタイル
Target: 送信先
Terms of service: 利用規約
The body: ボディ
The body is not JSON.: ボディは JSON ではありません。
The body is required.: ボディは必須です。
The body matches its schema.: ボディはスキーマに適合しています。
'The body was cut short: the connection ended after {size} bytes.': 'ボディが途切れました。{size} バイトで接続が終了しました。'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: ブラウザがサインイン画面をブロックしました。ポップアップを許可して、再度サインインしてください。
'The client must allow the redirect URI {address}.': 'クライアントでリダイレクト URI {address} を許可する必要があります。'
The credentials are missing, wrong or expired. Enter them or sign in again.: 認証情報がないか、誤っているか、期限切れです。入力するか、再度サインインしてください。
the following also applies: 以下も適用
The image in the response: レスポンスの画像
'The media type is {type}, and the spec gives {types}.': 'メディアタイプは {type} ですが、仕様では {types} です。'
'The name of each field must fit the following:': 各フィールド名は以下に一致する必要があります：
'The next request is to {origin}, which you have not chosen.': '次のリクエストの送信先は、選択されていない {origin} です。'
The path has a part that is only dots, which would lead to another address.: パスにドットだけの部分があり、別のアドレスになってしまいます。
The provider does not offer this flow. Choose another, or paste a token.: プロバイダーはこのフローに対応していません。別のフローを選ぶか、トークンを貼り付けてください。
'The provider refused ({reason}).': 'プロバイダーに拒否されました（{reason}）。'
The provider’s answer had the wrong state, so it was not used. Sign in again.: プロバイダーの応答の state が正しくないため、使用しませんでした。再度サインインしてください。
'The response differs from the spec:': レスポンスが仕様と異なります：
The response has no body.: レスポンスにボディはありません。
The response matches the spec.: レスポンスは仕様どおりです。
The run was stopped.: 実行を停止しました。
'The same fields as {name}': '{name} と同じフィールド'
The sandbox simulates the API in this tab. It needs no server and no credentials.: サンドボックスはこのタブ内で API をシミュレートします。サーバーも認証情報も不要です。
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: サーバーはリダイレクト（3xx）を返しましたが、追跡していません。ブラウザはそのステータスと転送先を隠します。
The sign-in window was closed before it finished. Sign in again.: 完了前にサインイン画面が閉じられました。再度サインインしてください。
'The spec does not list the status {status}.': '仕様にステータス {status} の記載はありません。'
The spec gives a body, and there is none.: 仕様にはボディがありますが、レスポンスにはありません。
'The spec gives no body for the status {status}.': '仕様ではステータス {status} にボディはありません。'
The token has expired. Sign in again.: トークンの有効期限が切れました。再度サインインしてください。
'The token was not granted {scopes}. Sign in again if the API refuses it.': 'トークンに {scopes} が付与されていません。API に拒否された場合は再度サインインしてください。'
'There was no answer in {seconds} seconds.': '{seconds} 秒以内に応答がありませんでした。'
This example is cut short. The whole of it is in the spec.: この例は一部のみです。全体は仕様にあります。
'This is not JSON: {reason}': 'JSON ではありません：{reason}'
'This is version {version} of the API, an older one.': 'これは API の旧バージョン {version} です。'
'This is version {version} of the API, which is not yet released.': 'これは API の未リリースのバージョン {version} です。'
'This step needs these earlier steps:': 'このステップには、先行する次のステップが必要です:'
token: トークン
Token URL: トークン URL
Try it: 試す
Unique items: 要素の重複不可
'Unless {condition}, {result}.': '条件「{condition}」を満たさない場合：{result}。'
'Use {value}': '{value} を使用'
'Use {value} as {name}': '{value} を {name} に使用'
Used by these operations: 使用している操作
Used in these guides: 使用しているガイド
'user:password': 'ユーザー:パスワード'
Variables: 変数
'Version {latest} does not have this page.': 'バージョン {latest} にこのページはありません。'
'Version {version}': 'バージョン {version}'
'Webhook: the API sends this request to you': Webhook：API がこのリクエストを送信します
'What changed from {from} to {to}': '{from} から {to} への変更点'
write-only: 書き込み専用
You are offline.: オフラインです。
'{address} is not an OpenID configuration.': '{address} は OpenID の構成ではありません。'
'{count} more, in {name}': '他 {count} 件は {name} を参照'
'{first} and {second}': '{first}、かつ {second}'
'{name} are not allowed together': '{name} は同時に指定不可'
'{name} are required': '{name} は必須'
'{name} cannot be "{segment}", which would lead to another address.': '{name} を「{segment}」にすると別のアドレスになるため、使えません。'
'{name} is not allowed': '{name} は指定不可'
'{name} is one of {value}': '{name} が {value} のいずれか'
'{name} is one of {value} or absent': '{name} が {value} のいずれか、または未指定'
'{name} is present': '{name} がある'
'{name} is required': '{name} は必須'
'{name} is {value}': '{name} が {value}'
'{name} is {value} or absent': '{name} が {value} または未指定'
'{size} bytes so far': '現在 {size} バイト'
'{version} (lacks this operation)': '{version}（この操作なし）'
'{version} (lacks this page)': '{version}（このページなし）'
'{step} needs these values:': '{step} には次の値が必要です:'
'{url} is not a URL of the API.': '{url} はこの API の URL ではありません。'
