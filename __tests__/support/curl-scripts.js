import { array, constantFrom, oneof, record, tuple } from 'fast-check';

export const ENVIRONMENT = { TOKEN: 'tok-12345', TITLE: 'Tides & "times" é', WORDS: ' a  b ', EMPTY: '' };

export const FILES = {
  'book.json': '{\r\n"title": "Tides"\n}\n',
  'cover.png': Buffer.from([137, 0, 13, 10, 255]),
  'rows.csv': 'a,b\n1,2\n',
  'note.txt': 'a note\n',
  'page.html': '<p>é</p>',
  'dir/my file.PDF': '%PDF',
  'headers.txt': 'X-One: 1\n\nX-Two: 2\n',
};

/** One script a line. `⏎` is a line break, `¶` the start of another block, `⇥` a tab, `§{` is `${`, and `´` is a backtick. */
const toScript = (line) =>
  line.replaceAll('⏎', '\n').replaceAll('⇥', '\t').replaceAll('§', '$').replaceAll('´', '`');
const listLines = ({ raw }) => raw[0].trim().split('\n').map(toScript);

/** `verify` must send exactly what bash and curl send for each. */
export const IDENTICAL_SCRIPTS = listLines`
curl -sS "$API_URL/books?limit=5" -H "Authorization: Bearer $TOKEN" -H 'X-Name: é'
curl "$API_URL/é/a/../b/./c?x=%c3%A9&y='a'|b#fragment"
curl --path-as-is $API_URL/a/../b
curl $API_URL
curl "$API_URL?a=1"
curl $AUTHORITY/books
curl "§{API_URL%/}/books"
curl -g "$API_URL/books?filter[status]=open&set={a,b}"
curl "$API_URL/books?ids[]=1&filter\[a\]=2"
curl $API_URL/books?a=1\&b=2
curl "$API_URL/books?\⏎limit=1"
curl $API_URL/a $API_URL/b -d x=1
curl --url "$API_URL/books" --request PATCH --header 'A: 1' --data b=2
curl -G $API_URL/books --data-urlencode "q=$TITLE" -d limit=2
curl -G "$API_URL/books?a=1" --data-urlencode 'z=é /*~' --data-urlencode n@note.txt
curl -G "$API_URL/books?a=1&" -d b=2
curl -G $API_URL/books --url-query a=1 -d b=2
curl -G -X DELETE $API_URL/books -d a=1
curl -I -G $API_URL/books -d a=1
curl $API_URL/books --url-query 'q=é /' --url-query '+r=%2F' --url-query bare --url-query f@note.txt
curl $API_URL/books --url-query "callback=$API_URL/hook" -d a=1
curl -u "ann:$TOKEN" -b a=1 -e there -A agent/1 -XDELETE "§{API_URL}/books/b-1"
curl -u $TOKEN: $API_URL/books
curl -u 'ann:pä:ss' $API_URL/books -H 'Authorization: Custom x'
curl http://ann%40x:p%3Ass@$AUTHORITY/books
curl http://ann@$AUTHORITY/books
curl http://ann:one@$AUTHORITY/books -u bob:two
curl --oauth2-bearer $TOKEN $API_URL/books
curl $API_URL/books -b a=1 -b 'b=2; c=3'
curl $API_URL/books -b a=1 -H 'Cookie: d=4'
curl $API_URL/books -H 'X-Empty;' -H 'X-Gone:' -H 'Accept:' -H NoColon -A ''
curl $API_URL/books -H 'X-A: 1' -H 'x-a: 2' -H 'X-B:  padded  ' -H 'Accept: a/b' -H 'User-Agent: me'
curl $API_URL/books -H @headers.txt
curl $API_URL/books -H 'Host: api.example.com'
curl $API_URL/books -H 'Content-Length: 3' -d a=1
curl $API_URL/books -H 'Transfer-Encoding: chunked' -d a=1
curl $API_URL/books -r 0-99; curl $API_URL/books -r 5
curl -X POST $API_URL/books
curl -X POST $API_URL/books -d ''
curl -X GET $API_URL/books -d a=1
curl --head $API_URL/books
curl $API_URL/books -d title=a -d state=binding -d ''
curl $API_URL/books -H 'Content-Type: application/json' -d @book.json
curl $API_URL/books --json @book.json
curl $API_URL/books --json '{"a":' --json '1}' -H 'Accept: text/csv'
curl $API_URL/books --data-binary @cover.png -H "Content-Type:"
curl $API_URL/books --data-raw '@{"a": "<b>bold</b> $X"}'
curl $API_URL/books --json '{"pre": "<mark>", "post": "</mark>", "type": "API_KEY", "$ref": "a $HOME b"}'
curl $API_URL/books --data-urlencode '=a b' --data-urlencode 'a@b=c d' --data-urlencode @note.txt --data-urlencode n=
curl $API_URL/books --data-urlencode image@cover.png
curl $API_URL/books -d '{"name":"Bob'\''s", "other":"Ann'"'"'s", "token":"'"$TOKEN"'"}'
curl $API_URL/books -d "{\"a\": \"\$5 \\ \x\"}"
curl $API_URL/books -d $'a\tb\n\x41\101\u00e9\xc3\xa9\'\\\q\xff'
curl -X POST $API_URL/books -T cover.png
curl $API_URL/files/ -T 'dir/my file.PDF'
echo hello | curl $API_URL/files/a -T -
curl $API_URL/books -F "title=$TITLE" -F cover=@cover.png -F 'm=@book.json;type=a/b;filename=x' -F 'n=<book.json'
curl $API_URL/books -F a=@rows.csv -F b=@book.json -F c=@note.txt -F 'd=@"dir/my file.PDF"'
curl $API_URL/books -F 'a=<note.txt' -F 'b=<page.html' -F 'c=@note.txt;filename=b.pdf' -F 'd=@note.txt;filename=b.zzz'
curl $API_URL/books -F 'a=x;filename=c.png' -F 'b=x;filename=c.zz' -F 'c=@note.txt;filename='
curl $API_URL/books -F 'a= x y ;other' -F 'b="q\"r;" ;type=text/plain; charset=utf-8;filename=z' -F '=anon' -F 'd"e='
curl $API_URL/books -F 'a=x;headers=X-A: 1;headers="X-B: 2;3";type=a/b' -F 'b=y;headers=Content-Type: c/d'
curl $API_URL/books --form-string 'a=@not;type=a/b' -F 'meta={"a":1,"b":"x"};type=application/json'
curl $API_URL/books -H 'Content-Type: multipart/mixed' -F a=1 -F =2 -F f=@note.txt
curl $API_URL/books -H 'Content-Type: multipart/form-data' -F a=1
echo hello | curl $API_URL/books -F f=@-
curl $API_URL/books --json @- <<EOF⏎{"title": "$TOKEN \$5 \" $(echo a)"}⏎EOF
curl $API_URL/books --data-binary @- <<-'EOF'⏎⇥a $TOKEN⏎⇥⇥b⇥c⏎⇥EOF
curl $API_URL/books --data-binary @- <<< "$TITLE"
curl $API_URL/books --data-binary @- < cover.png
cat > b.json <<'EOF'⏎{"title": "$TOKEN"}⏎EOF⏎curl $API_URL/books --json @./b.json
curl $API_URL/books -d "$(cat <<EOF⏎a=(1)⏎EOF⏎)"
curl $API_URL/books -d "$(< book.json)"
cat cover.png note.txt | curl $API_URL/books --data-binary @-
printf '{"title": "%s", "n": %d}\n' "$TOKEN" 5 | curl $API_URL/books --json @-
printf '%s,\t' a b c | curl $API_URL/books --data-binary @-
echo -n -e 'a\tb\0101' $WORDS "$WORDS" | curl $API_URL/books --data-binary @-
echo a > out.txt; echo b >> out.txt; echo c >&2; curl $API_URL/books --data-binary @out.txt; rm out.txt
echo a | tee one.txt > two.txt; cat one.txt two.txt | curl $API_URL/books --data-binary @-
B=$(base64 -w 0 cover.png) && curl $API_URL/books --json '{"title": "'"$B"'"}'
curl $API_URL/books -H "Authorization: Basic $(echo -n "ann:$TOKEN" | base64)"
printf '%s' "$TITLE$TITLE$TITLE$TITLE" | base64 | curl $API_URL/books --data-binary @-
echo iQANCv8= | base64 -d | curl $API_URL/books --data-binary @-
export BOOKS="$API_URL/books" ARGS="-H X-A:1"; curl $ARGS "$BOOKS"
E=; curl "$API_URL/books?a=§{E:-d}&b=§{E-d}&c=§{UNSET:-$TOKEN}&d=§{EMPTY:-"x"}&e=§{TOKEN:+y}&f=§{E:+y}"
: "§{LIMIT:=7}"; curl "$API_URL/books?limit=§{LIMIT:?required}" §{TOKEN:+-H "X-T: $TOKEN"} §{UNSET:+-H "X-U: 1"}
F=dir/a.tar.gz; curl "$API_URL/§{F##*/}/§{F#*.}/§{F%.*}/§{F%%.*}/§{F#dir/}/§{F%.gz}"
A=1 B=2; C=$A$B; curl $API_URL/books -d "c=$C" -d w=$A'x'
X=1 curl $API_URL/books
X=1; X=2 curl "$API_URL/books?x=$X"; curl "$API_URL/books?x=$X"
curl -f $API_URL/books || exit 1⏎curl $API_URL/next
curl $API_URL/books; jq -en null || exit 0⏎curl $API_URL/never
curl -fs $API_URL/status/404 > out && A=ok || A="failed-$?"¶curl $API_URL/books/$A
curl -s --fail-with-body $API_URL/status/404 > out || { echo failed; A=1; }¶curl $API_URL/books/$A -d @out
set -o pipefail; curl -fs $API_URL/status/404 | cat && A=ok || A=failed¶curl $API_URL/books/$A
curl -fs $API_URL/status/404 | cat && A=ok || A=failed¶curl $API_URL/books/$A
curl -s $API_URL/books &&⏎  curl -s $API_URL/next # a comment's quote
ID=´curl -s $API_URL/books | jq -r .id´; curl $API_URL/books/$ID
curl -s $API_URL/books | jq -r .note | curl $API_URL/books --data-binary @-
curl -s $API_URL/books | jq -j '.id, .note' | curl $API_URL/books --data-binary @-
curl -s $API_URL/books | jq '{id, tags}' | curl $API_URL/books --data-binary @-
ID=$(curl -s $API_URL/books | jq .id | tr -d '"'); curl $API_URL/books/$ID
ID=$(curl -s $API_URL/books | jq -er .missing) || ID=none; curl $API_URL/books/$ID
curl $API_URL/books --json "$(jq -nc --arg t "$TITLE" --argjson n 5 --arg u "$API_URL/a" '{$t, $n, $u}')"
export A=1; B=2; C=3 jq -nc '{a: env.A, b: env.B, c: $ENV.C, env: "env \(env.TOKEN)"}' | curl $API_URL/books --json @-
jq -Rs . note.txt | curl $API_URL/books --json @-
jq -n --rawfile n note.txt '{$n}' > body.json; curl $API_URL/books --json @body.json
curl -s $API_URL/books | python3 -m json.tool | curl $API_URL/books --data-binary @-
curl -s --compressed $API_URL/books | curl $API_URL/books --data-binary @-
CODE=$(curl -so /dev/null -w '%{http_code}-%header{x-request-id}\n' $API_URL/books); curl "$API_URL/books?code=$CODE"
curl -s -w '%{time_total}\n' $API_URL/books
curl -sO $API_URL/files/a.json?v=1; curl $API_URL/books --data-binary @a.json
curl -sOJ $API_URL/files/1; curl $API_URL/books --data-binary @saved.json
curl -s -o out.json $API_URL/books 2>&1 >/dev/null; curl $API_URL/books -F f=@out.json
curl -c jar.txt $API_URL/login; curl -b jar.txt $API_URL/books/1; curl -b jar.txt -b a=1 $API_URL/other
curl -c jar $API_URL/login; curl -b jar -c jar $API_URL/logout; curl -b jar $API_URL/books
curl -b missing.txt -L $API_URL/redirect/302
curl $API_URL/redirect/302
curl -L $API_URL/redirect/302 -b a=1 -u a:b
curl -L -X DELETE $API_URL/redirect/301
curl -L $API_URL/redirect/301 -d a=1
curl -L -X POST $API_URL/redirect/302 -d a=1 -H 'Content-Type: a/b'
curl -L $API_URL/redirect/303 --json '{}'
curl -L -X PUT $API_URL/redirect/303 -d a=1
curl -L --post301 $API_URL/redirect/301 -d a=1
curl -L $API_URL/redirect/307 -F a=@note.txt
curl -L $API_URL/redirect/302 -F a=1
curl -L $API_URL/redirect/308 --json '{}'
curl -L $API_URL/redirect/301 -T note.txt
curl -L $API_URL/redirect/303 -T note.txt
curl -LI $API_URL/redirect/303
curl -L $API_URL/away/307 -u a:b -H 'Cookie: a=1' -H 'X-Plain: 1' -d a=1
`;

/** Each line is a script that fails for readers, a part of its cause, and the corrected command. */
export const DEFECTIVE_SCRIPTS = listLines`
curl "$API_URL/books?filter[status]=open" → [status] in the URL as a glob → curl -g "$API_URL/books?filter[status]=open"
curl "$API_URL/books/{a,b}" → {a,b} in the URL as a glob → curl -g "$API_URL/books/{a,b}"
curl "$API_URL/books?q={\"a\":1}" → as a glob → curl -g "$API_URL/books?q={\"a\":1}"
curl $API_URL/books/{a,b} → expands unquoted braces → curl -g "$API_URL/books/{a,b}"
curl $API_URL/books -d {"a":1,"b":2} → expands unquoted braces → curl $API_URL/books -d '{"a":1,"b":2}'
curl $API_URL/books?q=a&n=2 → unquoted & → curl "$API_URL/books?q=a&n=2"
curl "$API_URL"/books?q=a&n=2&m=3 -H 'A: 1' → unquoted & → curl "$API_URL"/books?q=a\&n=2\&m=3 -H 'A: 1'
curl $API_URL/books -d a=1&b=2 → unquoted & → curl $API_URL/books -d "a=1&b=2"
curl $API_URL/books?q=a&f[b]=2 -X post → unquoted & → curl -g "$API_URL/books?q=a&f[b]=2" -X POST
curl $API_URL/books?filter=eq(a,b) → unquoted ( → curl "$API_URL/books?filter=eq(a,b)"
curl $API_URL/books -F f=@rows.csv;type=text/csv → unquoted ; → curl $API_URL/books -F "f=@rows.csv;type=text/csv"
curl $API_URL/books \ ⏎  -H 'A: 1' → only as the last character → curl $API_URL/books -H 'A: 1'
curl $API_URL/books \ # the list⏎  -H 'A: 1' → only as the last character → curl $API_URL/books -H 'A: 1'
curl $API_URL/books \ -H 'A: 1' → only as the last character → curl $API_URL/books -H 'A: 1'
curl $API_URL/books⏎  -H 'A: 1' \⏎  -d a=1 → no trailing backslash → curl $API_URL/books -H 'A: 1' -d a=1
curl $API_URL/books \⏎⏎  -H 'A: 1' → no trailing backslash → curl $API_URL/books -H 'A: 1'
curl $API_URL/books \⏎  # a header⏎  -H 'A: 1' → no trailing backslash → curl $API_URL/books -H 'A: 1'
curl $API_URL/books⏎  | jq . → no trailing backslash → curl $API_URL/books | jq .
curl "$API_URL/books → never closed → curl "$API_URL/books"
curl $API_URL/books -H 'A: 1'' -H 'B: 2' → never closed → curl $API_URL/books -H 'A: 1' -H 'B: 2'
curl "$API_URL/books -H "A: 1" → never closed → curl "$API_URL/books" -H "A: 1"
curl $API_URL/books -H 'A: 1 \⏎  -H 'B: 2' → never closed → curl $API_URL/books -H 'A: 1' -H 'B: 2'
curl $API_URL/books -d '{"a": 1} | jq . → never closed → curl $API_URL/books -d '{"a": 1}'
curl $API_URL/books -d '{"name":"Bob's"}' → An apostrophe → curl $API_URL/books -d '{"name":"Bob'\''s"}'
curl $API_URL/books -d '{"q":"a = 'b'"}' → An apostrophe → curl $API_URL/books -d '{"q":"a = '\''b'\''"}'
curl $API_URL/books -d 'name=Bob's' → An apostrophe → curl $API_URL/books -d 'name=Bob'\''s'
curl "$API_URL/books?q=a b" → whitespace → curl "$API_URL/books?q=a%20b"
curl -G $API_URL/books -d 'q=a b' → whitespace → curl -G $API_URL/books -d 'q=a%20b'
curl $API_URL/books?q=a b → for another URL → curl "$API_URL/books?q=a%20b"
curl $API_URL/books -H Authorization: Bearer $TOKEN → for another URL → curl $API_URL/books -H "Authorization: Bearer $TOKEN"
curl DELETE $API_URL/books/1 → for another URL → curl -X DELETE $API_URL/books/1
curl $API_URL/books -F f=@note.txt -d title=a → -F with -d → curl $API_URL/books -F f=@note.txt -F title=a
curl $API_URL/books -I -d a=1 → -I with -d → curl $API_URL/books -I
curl -X post $API_URL/books → case-sensitive → curl -X POST $API_URL/books
curl -Xdelete $API_URL/books → case-sensitive → curl -XDELETE $API_URL/books
curl $API_URL/books -H 'Authorization: Bearer §{TOKEN}' → inside single quotes → curl $API_URL/books -H "Authorization: Bearer §{TOKEN}"
curl $API_URL/books -u 'ann:$TOKEN' → inside single quotes → curl $API_URL/books -u "ann:$TOKEN"
curl '$API_URL/books' → inside single quotes → curl "$API_URL/books"
curl $API_URL/books --json '{"t": "$TOKEN"}' → inside single quotes → curl $API_URL/books --json '{"t": "'"$TOKEN"'"}'
curl $API_URL/books -H “A: 1” → typographic quotes → curl $API_URL/books -H "A: 1"
curl –X PUT $API_URL/books → not with a dash → curl -X PUT $API_URL/books
N=5 curl "$API_URL/books?n=$N" → before it applies the assignment → N=5; curl "$API_URL/books?n=$N"
`.map((line) => line.split(' → '));

export const UNSUPPORTED_SCRIPTS = listLines`
for id in 1 2; do curl $API_URL/books/$id; done
if curl -f $API_URL/books; then echo ok; fi
(curl $API_URL/books)
curl $API_URL/books &
curl $API_URL/books ||; echo
curl $API_URL/books;; echo
curl $API_URL/books -d $[1+2]
curl $API_URL/books | grep id
curl "$API_URL/books?n=$((1 + 2))"
curl "$API_URL/books/§{TOKEN:0:3}"
curl "$API_URL/books/§{TOKEN/tok/x}"
curl $API_URL/books -d @<(echo a)
cat *.json | curl $API_URL/books -d @-
curl $API_URL/books -d @-
curl $API_URL/books -u ann
curl $API_URL/books --digest -u a:b
curl $API_URL/books -K config
printf 'A: 1\r\n' | curl $API_URL/books -H @-
curl $API_URL/books --next $API_URL/other
curl $API_URL/books -F f=@note.txt,rows.csv
curl $API_URL/books -H 'Content-Length: 9' -d a=1
curl $API_URL/a/%2e%2e/b
curl $API_URL/books -d "$(jq -nc env)"
curl $API_URL/books -d "t=$(curl -so /dev/null -w '%{time_total}' $API_URL/books)"
curl -v $API_URL/books 2>&1 | curl $API_URL/books -d @-
IFS=,; curl $API_URL/books
A=1 | cat; curl $API_URL/books
https_proxy=127.0.0.1:1 curl $API_URL/books
`;

const text = array(constantFrom(...'aZ19 _-.,:;=&?/+*%#@!~()[]{}<>|"\'\\$`é日\t', '%20'), {
  maxLength: 8,
}).map((characters) => characters.join(''));

const QUOTINGS = [
  (value) => `'${value.replaceAll("'", "'\\''")}'`,
  (value) => `"${value.replace(/["\\$`]/g, '\\$&')}"`,
  (value) => `$'${value.replace(/['\\]/g, '\\$&').replaceAll('\t', '\\t')}'`,
  (value) => value.replace(/[^\w./=é日-]/g, '\\$&') || "''",
];
const literal = tuple(constantFrom(...QUOTINGS), text).map(([quote, value]) => quote(value));
const expansion = constantFrom(
  '"$TITLE"',
  '$TOKEN',
  '"${EMPTY:-d e}"',
  '"$(echo "$WORDS")"',
  '"$(< note.txt)"',
  '"`printf %s 5`"',
);
const value = array(oneof({ arbitrary: literal, weight: 4 }, expansion), { minLength: 1, maxLength: 2 }).map(
  (parts) => parts.join(''),
);
const withValue = (...prefixes) => tuple(constantFrom(...prefixes), value).map((parts) => parts.join(''));

const generalOption = oneof(
  withValue('-H X-A:', '--header "X-B: "', '-A ', '-e ', '-b c=', '-u ann:', '--url-query q='),
  constantFrom(
    '-s',
    '-sSL',
    '-g',
    '-X PUT',
    '-XPATCH',
    '--compressed',
    "-H 'X-Empty;'",
    '-H Accept:',
    '-c jar',
  ),
);
const dataOption = oneof(
  withValue('-d a=', '--data-raw ', '--data-urlencode b=', '--data-binary c=', '--json j'),
  constantFrom(
    '-d @book.json',
    '--data-binary @cover.png',
    '--data-urlencode f@rows.csv',
    '-H Content-Type:a/b',
  ),
);
const formOption = oneof(
  withValue('-F a=', '--form-string b=', '-F "c=@rows.csv;filename="', '-F "d=x;headers=X-A: "'),
  constantFrom('-F f=@cover.png', "-F 'g=<page.html'", "-F 'h=@note.txt;type=a/b'"),
);

/** A curl command with random options, values and quoting. */
export const generatedScript = record({
  url: oneof(
    constantFrom('$API_URL/books', '"$API_URL/redirect/302"', '${API_URL}/redirect/307'),
    tuple(constantFrom('"$API_URL"/books/x', '$API_URL/books\\?q='), literal).map((parts) => parts.join('')),
  ),
  options: array(generalOption, { maxLength: 3 }),
  body: oneof(array(dataOption, { maxLength: 3 }), array(formOption, { maxLength: 3 })),
  separator: constantFrom(' ', ' \\\n  '),
}).map(({ url, options, body, separator }) => ['curl', ...options, url, ...body].join(separator));
