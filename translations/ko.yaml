# Korean. Model-translated, and not checked by a native speaker.
'1 post': 글 1개
'1 result': 결과 1개
A navbar item failed to render. Please check its configuration in navbar.items.: 탐색 항목을 표시하지 못했습니다. navbar.items의 설정을 확인하세요.
Accept: 동의
Add "{name}": '"{name}" 추가'
Add a field: 필드 추가
Add a field ({count} optional): 필드 추가(선택 사항 {count}개)
Add a field by name: 이름으로 필드 추가
Add a field to {name}: '{name}에 필드 추가'
Add an item: 항목 추가
Add an item to {name}: '{name}에 항목 추가'
All: 전체
All fields: 모든 필드
All posts: 모든 글
Analytics consent: 분석 동의
Announcement: 공지
Answers are quotations from the documentation, not generated text.: 답변은 문서에서 인용한 것이며 생성된 글이 아닙니다.
API: API
API operations in this guide: 이 가이드의 API 작업
API Reference: API 레퍼런스
Archive: 보관함
Ask a question: 질문하기
Ask AI: AI에게 질문
Author: 작성자
Authors: 작성자
Blog: 블로그
Blog pages: 블로그 페이지
Blog posts: 블로그 글
Breadcrumbs: 탐색 경로
'by {author}': '작성자: {author}'
'Cause:': '원인:'
Caution: 주의
Changelog: 변경 내역
Clear: 지우기
Clear the query: 검색어 지우기
Close: 닫기
Close navigation bar: 탐색 메뉴 닫기
Collapse sidebar: 사이드바 접기
"Collapse sidebar category '{label}'": "'{label}' 카테고리 접기"
Connect your agent: 에이전트 연결
Copied: 복사됨
Copy: 복사
Copy as MCP settings: MCP 설정으로 복사
Copy page: 페이지 복사
Copy page as Markdown: 페이지를 Markdown으로 복사
Could not copy: 복사하지 못했습니다
Danger: 위험
dark mode: 다크 모드
Decline: 거부
Diagram: 다이어그램
Docs: 문서
Docs pages: 문서 페이지
Docs sidebar: 문서 사이드바
Edit: 편집
Edit this page: 이 페이지 편집
Enlarge: 확대
Enlarge image: 이미지 확대
'Every operation of the {api}, by topic.': '{api}의 모든 작업을 주제별로 정리했습니다.'
Expand sidebar: 사이드바 펼치기
"Expand sidebar category '{label}'": "'{label}' 카테고리 펼치기"
Filter: 필터
Filter results: 결과 필터
Filter the API reference: API 레퍼런스 필터
Form: 양식
Get started: 시작하기
Go to the home page: 홈으로 이동
Guides: 가이드
Home page: 홈
Important: 중요
In this section →: 이 섹션 →
Info: 정보
Introduction: 소개
Keywords: 키워드
Languages: 언어
Last updated: 마지막 업데이트
light mode: 라이트 모드
Link to this section: 이 섹션 링크
Loading: 불러오는 중
Loading the page: 페이지를 불러오는 중
Main: 주 메뉴
May we use Google Analytics to see which pages are read? It sets cookies.: 어떤 페이지가 읽히는지 확인하기 위해 Google Analytics를 사용해도 될까요? 쿠키가 저장됩니다.
Menu: 메뉴
Models: 모델
More: 더 보기
Navigate: 이동
Newer post: 다음 글
Newer posts: 최신 글
Next: 다음
'No': 아니요
No results found for: '검색 결과 없음:'
Note: 참고
Nothing matches.: 일치하는 항목이 없습니다.
Older post: 이전 글
Older posts: 이전 글
On this page: 이 페이지의 내용
Page Not Found: 페이지를 찾을 수 없습니다
'Page {page} of {pages}': '{page} / {pages} 페이지'
Pin this search: 이 검색 고정
Pinned: 고정됨
'Posts tagged “{tag}”': '“{tag}” 태그가 있는 글'
Powered by: 제공
Previous: 이전
Privacy policy: 개인정보 처리방침
Read more: 더 읽기
Recent posts: 최근 글
Recent searches: 최근 검색
Remove {name}: '{name} 제거'
Remove this saved search: 저장된 검색 삭제
Remove this search from history: 기록에서 이 검색 삭제
'Requests last passed against a live API:': '실제 API에서 요청이 마지막으로 통과한 날짜:'
Reset: 초기화
Reset the guide: 가이드 초기화
Result pages: 결과 페이지
Retry: 다시 시도
RSS feed: RSS 피드
Run: 실행
Search: 검색
Search by Algolia: Algolia 제공 검색
Search docs: 문서 검색
Search in: 검색 범위
Search mode: 검색 모드
Search needs JavaScript.: 검색하려면 JavaScript가 필요합니다.
Search results: 검색 결과
Search the documentation: 문서 검색
'Search {area}': '{area} 검색'
'Searched for "{read}", not "{typed}".': '"{typed}" 대신 "{read}"(으)로 검색했습니다.'
'See all {count} results': '결과 {count}개 모두 보기'
'See the latest version ({latest})': '최신 버전({latest}) 보기'
Select: 선택
Send: 보내기
Set {name} to null: '{name}을(를) null로 설정'
Skip to main content: 본문으로 건너뛰기
Stopped while refreshing the token.: 토큰을 갱신하는 중에 중지했습니다.
Success: 성공
'Switch between dark and light mode (currently {mode})': '다크 모드와 라이트 모드 전환(현재: {mode})'
system mode: 시스템 모드
Table: 표
'Tagged "{tag}"': '"{tag}" 태그'
Tags: 태그
Thank you for telling us.: 의견을 주셔서 감사합니다.
That could not be sent. Please try again.: 보내지 못했습니다. 다시 시도해 주세요.
The form needs valid JSON with at most {count} values.: 양식에는 값이 {count}개 이하인 유효한 JSON이 필요합니다.
'The guide expects the status {status}.': '가이드는 {status} 상태를 예상합니다.'
The provider responded with the status {status} and no access token. Try again, or paste a token.: 공급자가 액세스 토큰 없이 상태 {status}(으)로 응답했습니다. 다시 시도하거나 토큰을 붙여 넣으세요.
The provider’s response has no valid {name} parameter.: 공급자의 응답에 유효한 {name} 매개변수가 없습니다.
This diagram could not be drawn.: 다이어그램을 그릴 수 없습니다.
'This is documentation for {site} {version}, which is no longer actively maintained.': '더 이상 관리되지 않는 {site} {version} 문서입니다.'
'This is unreleased documentation for {site} {version}.': '아직 출시되지 않은 {site} {version} 문서입니다.'
This page crashed.: 페이지에 오류가 발생했습니다.
Tip: 팁
Toggle navigation bar: 탐색 메뉴 전환
Try again: 다시 시도
Try searching for: 추천 검색어
Unable to fetch results: 결과를 가져올 수 없습니다
Unable to load this. Check your network connection.: 불러올 수 없습니다. 네트워크 연결을 확인하세요.
Variant of {name}: '{name}의 변형'
Version: 버전
Versions: 버전
View as Markdown: Markdown으로 보기
Warning: 경고
Was this helpful?: 도움이 되었나요?
We could not find what you were looking for. It may have moved, so try searching for it.: 찾으시는 내용이 없습니다. 옮겨졌을 수 있으니 검색해 보세요.
Were you looking for one of these?: 이 중에 찾는 페이지가 있나요?
What could be better?: 무엇을 개선하면 좋을까요?
'With nothing to install:': '설치 없이:'
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: Refbook을 설치하면 이 명령이 MCP 서버가 됩니다. 에이전트가 이 문서를 검색하고 API 호출을 검사할 수 있습니다.
'Yes': 예
You might want to check your network connection.: 네트워크 연결을 확인해 보세요.
'{count} posts': '글 {count}개'
'{count} results': '결과 {count}개'
'{minutes} min read': '{minutes}분 분량'
'{title}, page {number}': '{title}, {number}페이지'
'← Back to main menu': '← 주 메뉴로 돌아가기'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': '기본 URL에는 쿼리나 프래그먼트를 쓸 수 없습니다. ? 또는 #과 그 뒤를 지우세요.'
A base URL cannot have a user name or a password.: 기본 URL에는 사용자 이름이나 비밀번호를 쓸 수 없습니다.
'A browser cannot send a body with {method}. Run the sample in a terminal.': '브라우저는 {method}(으)로 본문을 보낼 수 없습니다. 터미널에서 샘플을 실행하세요.'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: 브라우저는 다른 사이트의 쿠키를 설정할 수 없습니다. 여기서 지우거나 터미널에서 샘플을 실행하세요.
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': '브라우저는 {name} 헤더를 설정할 수 없습니다. 여기서 지우거나 터미널에서 샘플을 실행하세요.'
A browser shows only the headers that the server exposes to it.: 브라우저는 서버가 공개한 헤더만 표시합니다.
A copy has a variable in their place.: 복사본에서는 변수로 대체됩니다.
A copy has them too.: 복사본에도 포함됩니다.
A form field: 양식 필드
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': '보안 페이지에서는 http:// 주소를 호출할 수 없습니다. https://를 쓰거나 터미널에서 샘플을 실행하세요.'
Add: 추가
'Added in {version}': '{version}에서 추가됨'
Allowed values: 허용되는 값
Always: 항상
'An earlier step failed: {step}.': '이전 단계가 실패했습니다: {step}.'
An empty one is left out of the request, and the sample reads it from a variable.: 비워 두면 요청에서 빠지며, 샘플은 변수에서 읽습니다.
'and {count} more': '외 {count}개'
Another field: 다른 필드
Any of: 다음 중 하나 이상
'API version {version}': 'API 버전 {version}'
arriving…: 받는 중…
'At least {least} of its items must fit the following:': '항목 중 {least}개 이상이 다음과 일치해야 합니다:'
Authentication: 인증
Authorization code: 인가 코드
Authorization URL: 인가 URL
Base URL: 기본 URL
Basic authentication: Basic 인증
Body: 본문
Breaking: 호환되지 않음
Callbacks: 콜백
Check how the client is registered, or paste a token.: 클라이언트 등록 정보를 확인하거나 토큰을 붙여 넣으세요.
Check the client ID and its secret.: 클라이언트 ID와 시크릿을 확인하세요.
Check the scopes.: 범위를 확인하세요.
Choose the file to send.: 보낼 파일을 선택하세요.
'chosen by {name}': '{name}(으)로 구분'
Client credentials: 클라이언트 자격 증명
Client ID: 클라이언트 ID
Client secret: 클라이언트 시크릿
Collapse all: 모두 접기
'Condition:': '조건:'
Contact: 연락처
Continue: 계속
Cookie: 쿠키
Cookie parameters: 쿠키 매개변수
Copied with credentials: 자격 증명 포함 복사됨
Copied without credentials: 자격 증명 제외 복사됨
Copy with credentials: 자격 증명 포함 복사
Copy without credentials: 자격 증명 제외 복사
Credentials stay in this tab’s memory until you reload it.: 자격 증명은 새로 고칠 때까지 이 탭의 메모리에만 남습니다.
Default: 기본값
Default variant: 기본 변형
Deprecated: 지원 중단
deprecated: 지원 중단
Device authorization URL: 기기 인가 URL
Discard edits: 편집 취소
Discovery URL: 디스커버리 URL
Documentation: 문서
Download the OpenAPI spec: OpenAPI 명세 다운로드
'Each item of level {level}:': '{level}단계의 각 항목:'
'Each item:': '각 항목:'
Edit request: 요청 편집
Encoding: 인코딩
'Enter a base URL that starts with https:// or http://.': 'https:// 또는 http://로 시작하는 기본 URL을 입력하세요.'
Enter the client ID.: 클라이언트 ID를 입력하세요.
Example: 예시
'Example: {name}': '예시: {name}'
Examples: 예시
Expand all: 모두 펼치기
Field names: 필드 이름
Fields: 필드
File: 파일
Fill in the part of the base URL that is in braces.: 기본 URL에서 중괄호 부분을 채우세요.
'Fill in {name}.': '{name}을(를) 입력하세요.'
Finish signing in, in the other window.: 다른 창에서 로그인을 마치세요.
Flow: 플로
Flows: 플로
'From {least} to {most} of its items must fit the following:': '항목 중 {least}~{most}개가 다음과 일치해야 합니다:'
'From {request}': '{request}에서'
header: 헤더
Header: 헤더
Header parameters: 헤더 매개변수
Headers: 헤더
Headers and body: 헤더와 본문
Hide credentials: 자격 증명 숨기기
if it has one: 있는 경우
'If {condition}, {result}.': '조건({condition})을 만족하면: {result}.'
'It cannot be {value}.': '{value}일 수 없습니다.'
it fits the condition above: 위 조건에 맞음
'it is one of {value}': '값이 {value} 중 하나'
'it is {value}': '값이 {value}'
'It must not fit the following:': '다음과 일치하면 안 됩니다:'
its name: 필드 이름
'Kind: {kind}': '종류: {kind}'
Language: 언어
Leave it out: 제외
Less than: 미만
License: 라이선스
Links: 링크
Max fields: 최대 필드 수
Max items: 최대 항목 수
Max length: 최대 길이
Maximum: 최댓값
May be empty: 비워 둘 수 있음
Media type: 미디어 유형
Metadata URL: 메타데이터 URL
Min fields: 최소 필드 수
Min items: 최소 항목 수
Min length: 최소 길이
Minimum: 최솟값
More than: 초과
Multiple of: 배수
Name: 이름
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': '{server}의 응답을 읽지 못했습니다. 네트워크로 연결할 수 없거나 {origin}의 요청을 허용하지 않습니다(CORS). 터미널에서 실행하는 샘플에는 CORS가 적용되지 않습니다.'
No example body: 본문 예시 없음
No other fields: 다른 필드 불가
No other items: 다른 항목 불가
None: 없음
None of the body has come.: 본문이 전혀 도착하지 않았습니다.
Not allowed: 허용되지 않음
'Nothing was sent. {reason}': '아무것도 보내지 않았습니다. {reason}'
'Once decoded, its content must fit the following:': '디코딩한 내용은 다음과 일치해야 합니다:'
One of: 다음 중 하나
Only a part of the body is shown.: 본문의 일부만 표시됩니다.
Operations: 작업
'Optional: {needed}': '선택 사항: {needed}'
or: 또는
'Otherwise, {result}.': '그렇지 않으면: {result}.'
Output: 출력
Parameters: 매개변수
Path parameters: 경로 매개변수
Pattern: 패턴
Payload: 페이로드
'Public: no credentials needed': '공개: 자격 증명이 필요 없습니다'
Query: 쿼리
Query parameters: 쿼리 매개변수
Query string: 쿼리 문자열
read-only: 읽기 전용
'Recursive: the fields of {name}': '재귀: {name}의 필드'
'Redirected to {address}.': '{address}(으)로 리디렉션되었습니다.'
Refresh the token: 토큰 갱신
Refresh URL: 갱신 URL
Repeat the request and follow it: 다시 요청하고 따라가기
Request: 요청
Request body: 요청 본문
required: 필수
Reserved characters are not encoded: 예약 문자는 인코딩하지 않음
Response: 응답
Responses: 응답
Run only this step: 이 단계만 실행
Run them first: 먼저 실행
Sandbox: 샌드박스
'Save the body ({size} bytes)': '본문 저장({size}바이트)'
Schema: 스키마
Schemas: 스키마
Scheme: 방식
Scopes: 범위
Secret sent as: 시크릿 전송 방식
'Send to {origin}': '{origin}(으)로 보내기'
Sending…: 보내는 중…
Server: 서버
Server and credentials: 서버 및 자격 증명
Servers: 서버
Show credentials: 자격 증명 표시
Sign in: 로그인
Sign in again and allow access.: 다시 로그인하고 접근을 허용하세요.
Sign in again.: 다시 로그인하세요.
Sign out: 로그아웃
'Signed in until {time}.': '{time}까지 로그인됨.'
Signed in.: 로그인됨.
'Signing in failed: {reason}': '로그인 실패: {reason}'
'Signing in needs an https:// address, and {address} is not one.': '로그인에는 https:// 주소가 필요하지만 {address}은(는) 아닙니다.'
'Signing in needs this site to be served over https://.': '로그인하려면 이 사이트가 https://로 제공되어야 합니다.'
Signing in…: 로그인 중…
Simulated response: 시뮬레이션된 응답
Stop: 중지
'Stopped after {size} bytes.': '{size}바이트에서 중지했습니다.'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': '{size}MB에서 중지했습니다. 나머지는 터미널에서 샘플을 실행하세요.'
Stopped before an answer came. The server may still act on the request.: 응답이 오기 전에 중지했습니다. 서버가 요청을 처리할 수도 있습니다.
Style: 스타일
Target: 대상
Terms of service: 서비스 약관
The body: 본문
The body is not JSON.: 본문이 JSON이 아닙니다.
The body is required.: 본문은 필수입니다.
The body matches its schema.: 본문이 스키마와 일치합니다.
'The body was cut short: the connection ended after {size} bytes.': '본문이 잘렸습니다. {size}바이트 후 연결이 끊겼습니다.'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: 브라우저가 로그인 창을 차단했습니다. 팝업을 허용하고 다시 로그인하세요.
'The client must allow the redirect URI {address}.': '클라이언트가 리디렉션 URI {address}을(를) 허용해야 합니다.'
The credentials are missing, wrong or expired. Enter them or sign in again.: 자격 증명이 없거나 잘못되었거나 만료되었습니다. 입력하거나 다시 로그인하세요.
the following also applies: 다음도 적용됨
The image in the response: 응답의 이미지
'The media type is {type}, and the spec gives {types}.': '미디어 유형이 {type}이지만 명세에는 {types}입니다.'
'The name of each field must fit the following:': '각 필드 이름은 다음과 일치해야 합니다:'
'The next request is to {origin}, which you have not chosen.': '다음 요청은 선택하지 않은 {origin}(으)로 전송됩니다.'
The path has a part that is only dots, which would lead to another address.: 경로에 점으로만 된 부분이 있어 다른 주소로 이어집니다.
The provider does not offer this flow. Choose another, or paste a token.: 공급자가 이 플로를 지원하지 않습니다. 다른 플로를 고르거나 토큰을 붙여 넣으세요.
'The provider refused ({reason}).': '공급자가 거부했습니다({reason}).'
The provider’s answer had the wrong state, so it was not used. Sign in again.: 공급자 응답의 state가 올바르지 않아 사용하지 않았습니다. 다시 로그인하세요.
'The response differs from the spec:': '응답이 명세와 다릅니다:'
The response has no body.: 응답에 본문이 없습니다.
The response matches the spec.: 응답이 명세와 일치합니다.
The run was stopped.: 실행이 중지되었습니다.
'The same fields as {name}': '{name}과(와) 같은 필드'
The sandbox simulates the API in this tab. It needs no server and no credentials.: 샌드박스는 이 탭에서 API를 시뮬레이션합니다. 서버나 자격 증명이 필요하지 않습니다.
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: 서버가 리디렉션(3xx)으로 응답했으며 따라가지 않았습니다. 브라우저는 그 상태와 대상을 숨깁니다.
The sign-in window was closed before it finished. Sign in again.: 로그인 창이 완료 전에 닫혔습니다. 다시 로그인하세요.
'The spec does not list the status {status}.': '명세에 상태 {status}이(가) 없습니다.'
The spec gives a body, and there is none.: 명세에는 본문이 있지만 응답에는 없습니다.
'The spec gives no body for the status {status}.': '명세에는 상태 {status}의 본문이 없습니다.'
The token has expired. Sign in again.: 토큰이 만료되었습니다. 다시 로그인하세요.
'The token was not granted {scopes}. Sign in again if the API refuses it.': '토큰에 {scopes} 권한이 없습니다. API가 거부하면 다시 로그인하세요.'
'There was no answer in {seconds} seconds.': '{seconds}초 동안 응답이 없었습니다.'
This example is cut short. The whole of it is in the spec.: 예시가 일부만 표시됩니다. 전체는 명세에 있습니다.
'This is not JSON: {reason}': 'JSON이 아닙니다: {reason}'
'This is version {version} of the API, an older one.': 'API의 이전 버전인 {version}입니다.'
'This is version {version} of the API, which is not yet released.': '아직 출시되지 않은 API 버전 {version}입니다.'
'This step needs these earlier steps:': '이 단계에는 다음 이전 단계가 필요합니다:'
token: 토큰
Token URL: 토큰 URL
Try it: 실행해 보기
Unique items: 항목 중복 불가
'Unless {condition}, {result}.': '조건({condition})을 만족하지 않으면: {result}.'
'Use {value}': '{value} 사용'
'Use {value} as {name}': '{value}을(를) {name}(으)로 사용'
Used by these operations: 이 스키마를 쓰는 작업
Used in these guides: 이 작업을 쓰는 가이드
'user:password': '사용자:비밀번호'
Variables: 변수
'Version {latest} does not have this page.': '버전 {latest}에는 이 페이지가 없습니다.'
'Version {version}': '버전 {version}'
'Webhook: the API sends this request to you': '웹훅: API가 이 요청을 보냅니다'
'What changed from {from} to {to}': '{from}에서 {to}(으)로 바뀐 점'
write-only: 쓰기 전용
You are offline.: 오프라인 상태입니다.
'{address} is not an OpenID configuration.': '{address}은(는) OpenID 구성이 아닙니다.'
'{count} more, in {name}': '{name}에 {count}개 더 있음'
'{first} and {second}': '{first}, 그리고 {second}'
'{name} are not allowed together': '{name} 동시 사용 불가'
'{name} are required': '{name} 모두 필수'
'{name} cannot be "{segment}", which would lead to another address.': '{name}은(는) "{segment}"일 수 없습니다. 다른 주소로 이어집니다.'
'{name} is not allowed': '{name} 사용 불가'
'{name} is one of {value}': '{name} 값이 {value} 중 하나'
'{name} is one of {value} or absent': '{name} 값이 {value} 중 하나이거나 없음'
'{name} is present': '{name} 있음'
'{name} is required': '{name} 필수'
'{name} is {value}': '{name} 값이 {value}'
'{name} is {value} or absent': '{name} 값이 {value}이거나 없음'
'{size} bytes so far': '현재 {size}바이트'
'{version} (lacks this operation)': '{version}(이 작업 없음)'
'{version} (lacks this page)': '{version}(이 페이지 없음)'
'{step} needs these values:': '{step}에 다음 값이 필요합니다:'
'{url} is not a URL of the API.': '{url}은(는) API의 URL이 아닙니다.'
