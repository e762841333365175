# Arabic. Model-translated, and not checked by a native speaker.
'1 post': مقالة واحدة
'1 result': نتيجة واحدة
A navbar item failed to render. Please check its configuration in navbar.items.: تعذّر عرض عنصر في شريط التنقل. تحقق من إعداده في navbar.items.
Accept: قبول
Add "{name}": إضافة "{name}"
Add a field: إضافة حقل
Add a field ({count} optional): 'إضافة حقل (الاختيارية: {count})'
Add a field by name: إضافة حقل بالاسم
Add a field to {name}: إضافة حقل إلى {name}
Add an item: إضافة عنصر
Add an item to {name}: إضافة عنصر إلى {name}
All: الكل
All fields: كل الحقول
All posts: كل المقالات
Analytics consent: الموافقة على التحليلات
Announcement: إعلان
Answers are quotations from the documentation, not generated text.: الإجابات اقتباسات من الوثائق وليست نصًا مولَّدًا.
API: API
API operations in this guide: عمليات API في هذا الدليل
API Reference: مرجع API
Archive: الأرشيف
Ask a question: اطرح سؤالًا
Ask AI: اسأل الذكاء الاصطناعي
Author: الكاتب
Authors: الكتّاب
Blog: المدونة
Blog pages: صفحات المدونة
Blog posts: مقالات المدونة
Breadcrumbs: مسار التنقل
'by {author}': 'بواسطة {author}'
'Cause:': 'السبب:'
Caution: تنبيه
Changelog: سجل التغييرات
Clear: مسح
Clear the query: مسح نص البحث
Close: إغلاق
Close navigation bar: إغلاق شريط التنقل
Collapse sidebar: طيّ الشريط الجانبي
"Collapse sidebar category '{label}'": 'طيّ الفئة «{label}»'
Connect your agent: اربط وكيلك
Copied: تم النسخ
Copy: نسخ
Copy as MCP settings: نسخ كإعدادات MCP
Copy page: نسخ الصفحة
Copy page as Markdown: نسخ الصفحة بصيغة Markdown
Could not copy: تعذّر النسخ
Danger: خطر
dark mode: الوضع الداكن
Decline: رفض
Diagram: مخطط
Docs: الوثائق
Docs pages: صفحات الوثائق
Docs sidebar: الشريط الجانبي للوثائق
Edit: تعديل
Edit this page: تعديل هذه الصفحة
Enlarge: تكبير
Enlarge image: تكبير الصورة
'Every operation of the {api}, by topic.': 'كل عمليات {api} حسب الموضوع.'
Expand sidebar: توسيع الشريط الجانبي
"Expand sidebar category '{label}'": 'توسيع الفئة «{label}»'
Filter: تصفية
Filter results: تصفية النتائج
Filter the API reference: تصفية مرجع API
Form: نموذج
Get started: ابدأ الآن
Go to the home page: الانتقال إلى الصفحة الرئيسية
Guides: الأدلة
Home page: الصفحة الرئيسية
Important: مهم
In this section →: في هذا القسم ←
Info: معلومة
Introduction: مقدمة
Keywords: كلمات مفتاحية
Languages: اللغات
Last updated: آخر تحديث
light mode: الوضع الفاتح
Link to this section: رابط هذا القسم
Loading: جارٍ التحميل
Loading the page: جارٍ تحميل الصفحة
Main: الرئيسية
May we use Google Analytics to see which pages are read? It sets cookies.: هل تسمح لنا باستخدام Google Analytics لمعرفة الصفحات المقروءة؟ فهو يضع ملفات تعريف ارتباط.
Menu: القائمة
Models: النماذج
More: المزيد
Navigate: تنقّل
Newer post: مقالة أحدث
Newer posts: مقالات أحدث
Next: التالي
'No': لا
No results found for: لا توجد نتائج لـ
Note: ملاحظة
Nothing matches.: لا توجد نتائج مطابقة.
Older post: مقالة أقدم
Older posts: مقالات أقدم
On this page: في هذه الصفحة
Page Not Found: الصفحة غير موجودة
'Page {page} of {pages}': 'الصفحة {page} من {pages}'
Pin this search: تثبيت هذا البحث
Pinned: المثبّتة
'Posts tagged “{tag}”': 'مقالات بالوسم «{tag}»'
Powered by: بدعم من
Previous: السابق
Privacy policy: سياسة الخصوصية
Read more: اقرأ المزيد
Recent posts: أحدث المقالات
Recent searches: عمليات البحث الأخيرة
Remove {name}: إزالة {name}
Remove this saved search: إزالة هذا البحث المحفوظ
Remove this search from history: إزالة هذا البحث من السجل
'Requests last passed against a live API:': 'آخر نجاح للطلبات على واجهة فعلية:'
Reset: إعادة تعيين
Reset the guide: إعادة ضبط الدليل
Result pages: صفحات النتائج
Retry: إعادة المحاولة
RSS feed: موجز RSS
Run: تشغيل
Search: بحث
Search by Algolia: البحث بواسطة Algolia
Search docs: ابحث في الوثائق
Search in: البحث في
Search mode: وضع البحث
Search needs JavaScript.: يتطلب البحث JavaScript.
Search results: نتائج البحث
Search the documentation: البحث في الوثائق
'Search {area}': 'ابحث في {area}'
'Searched for "{read}", not "{typed}".': 'تم البحث عن «{read}» بدلًا من «{typed}».'
'See all {count} results': 'عرض كل النتائج ({count})'
'See the latest version ({latest})': 'عرض أحدث إصدار ({latest})'
Select: اختيار
Send: إرسال
Set {name} to null: تعيين {name} إلى null
Skip to main content: تخطَّ إلى المحتوى الرئيسي
Stopped while refreshing the token.: تم الإيقاف أثناء تحديث الرمز.
Success: نجاح
'Switch between dark and light mode (currently {mode})': 'التبديل بين الوضعين الداكن والفاتح (الحالي: {mode})'
system mode: وضع النظام
Table: جدول
'Tagged "{tag}"': 'الوسم «{tag}»'
Tags: الوسوم
Thank you for telling us.: شكرًا لإخبارنا.
That could not be sent. Please try again.: تعذّر الإرسال. حاول مرة أخرى.
The form needs valid JSON with at most {count} values.: يتطلب النموذج JSON صالحًا لا يزيد عدد قيمه على {count}.
'The guide expects the status {status}.': 'يتوقع الدليل الحالة {status}.'
The provider responded with the status {status} and no access token. Try again, or paste a token.: استجاب المزوّد بالحالة {status} دون رمز وصول. حاول مرة أخرى أو الصق رمزًا.
The provider’s response has no valid {name} parameter.: لا تحتوي استجابة المزوّد على معامل {name} صالح.
This diagram could not be drawn.: تعذّر رسم هذا المخطط.
'This is documentation for {site} {version}, which is no longer actively maintained.': 'هذه وثائق {site} {version} الذي لم يعد قيد الصيانة.'
'This is unreleased documentation for {site} {version}.': 'هذه وثائق {site} {version} الذي لم يصدر بعد.'
This page crashed.: تعطّلت هذه الصفحة.
Tip: نصيحة
Toggle navigation bar: إظهار شريط التنقل أو إخفاؤه
Try again: حاول مرة أخرى
Try searching for: جرّب البحث عن
Unable to fetch results: تعذّر جلب النتائج
Unable to load this. Check your network connection.: تعذّر التحميل. تحقق من اتصالك بالشبكة.
Variant of {name}: متغيّر {name}
Version: الإصدار
Versions: الإصدارات
View as Markdown: عرض بصيغة Markdown
Warning: تحذير
Was this helpful?: هل كان هذا مفيدًا؟
We could not find what you were looking for. It may have moved, so try searching for it.: لم نجد ما تبحث عنه. ربما نُقل، فجرّب البحث عنه.
Were you looking for one of these?: هل تبحث عن إحدى هذه الصفحات؟
What could be better?: ما الذي يمكن تحسينه؟
'With nothing to install:': 'دون أي تثبيت:'
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: بعد تثبيت Refbook يعمل هذا الأمر خادم MCP، ويتيح للوكيل البحث في هذه الوثائق وفحص استدعاءاته للواجهة.
'Yes': نعم
You might want to check your network connection.: تحقق من اتصالك بالشبكة.
'{count} posts': 'المقالات: {count}'
'{count} results': 'النتائج: {count}'
'{minutes} min read': 'مدة القراءة: {minutes} د'
'{title}, page {number}': '{title}، الصفحة {number}'
'← Back to main menu': '→ العودة إلى القائمة الرئيسية'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': 'لا يجوز أن يحوي العنوان الأساسي استعلامًا أو جزءًا. احذف ? أو # وما بعدها.'
A base URL cannot have a user name or a password.: لا يجوز أن يحوي العنوان الأساسي اسم مستخدم أو كلمة مرور.
'A browser cannot send a body with {method}. Run the sample in a terminal.': 'لا يستطيع المتصفح إرسال متن مع {method}. شغّل المثال في الطرفية.'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: لا يستطيع المتصفح ضبط ملفات تعريف ارتباط لموقع آخر. امسحها هنا أو شغّل المثال في الطرفية.
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': 'لا يستطيع المتصفح ضبط الترويسة {name}. امسحها هنا أو شغّل المثال في الطرفية.'
A browser shows only the headers that the server exposes to it.: لا يعرض المتصفح إلا الترويسات التي يكشفها الخادم له.
A copy has a variable in their place.: تضع النسخة متغيرًا مكانها.
A copy has them too.: تتضمنها النسخة أيضًا.
A form field: حقل نموذج
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': 'لا تستطيع صفحة آمنة استدعاء عنوان http://. استخدم https:// أو شغّل المثال في الطرفية.'
Add: إضافة
'Added in {version}': 'أُضيف في {version}'
Allowed values: القيم المسموح بها
Always: دائمًا
'An earlier step failed: {step}.': 'فشلت خطوة سابقة: {step}.'
An empty one is left out of the request, and the sample reads it from a variable.: القيمة الفارغة لا تُرسل في الطلب، ويقرؤها المثال من متغير.
'and {count} more': 'و{count} أخرى'
Another field: حقل آخر
Any of: أيٌّ من
'API version {version}': 'إصدار API {version}'
arriving…: جارٍ الاستلام…
'At least {least} of its items must fit the following:': 'يجب أن يطابق {least} من عناصره على الأقل ما يلي:'
Authentication: المصادقة
Authorization code: رمز التفويض
Authorization URL: عنوان التفويض
Base URL: العنوان الأساسي
Basic authentication: المصادقة الأساسية
Body: المتن
Breaking: غير متوافق
Callbacks: الاستدعاءات الراجعة
Check how the client is registered, or paste a token.: تحقق من طريقة تسجيل العميل أو الصق رمزًا.
Check the client ID and its secret.: تحقق من معرّف العميل وسره.
Check the scopes.: تحقق من النطاقات.
Choose the file to send.: اختر الملف المراد إرساله.
'chosen by {name}': 'يحدده {name}'
Client credentials: بيانات اعتماد العميل
Client ID: معرّف العميل
Client secret: سر العميل
Collapse all: طيّ الكل
'Condition:': 'الشرط:'
Contact: التواصل
Continue: متابعة
Cookie: ملف تعريف ارتباط
Cookie parameters: معاملات ملفات تعريف الارتباط
Copied with credentials: نُسخ مع بيانات الاعتماد
Copied without credentials: نُسخ دون بيانات الاعتماد
Copy with credentials: نسخ مع بيانات الاعتماد
Copy without credentials: نسخ دون بيانات الاعتماد
Credentials stay in this tab’s memory until you reload it.: تبقى بيانات الاعتماد في ذاكرة هذا التبويب حتى تعيد تحميله.
Default: الافتراضي
Default variant: الصيغة الافتراضية
Deprecated: مهمَل
deprecated: مهمَل
Device authorization URL: عنوان تفويض الجهاز
Discard edits: تجاهل التعديلات
Discovery URL: عنوان الاكتشاف
Documentation: الوثائق
Download the OpenAPI spec: تنزيل مواصفة OpenAPI
'Each item of level {level}:': 'كل عنصر في المستوى {level}:'
'Each item:': 'كل عنصر:'
Edit request: تعديل الطلب
Encoding: الترميز
'Enter a base URL that starts with https:// or http://.': 'أدخل عنوانًا أساسيًا يبدأ بـ https:// أو http://.'
Enter the client ID.: أدخل معرّف العميل.
Example: مثال
'Example: {name}': 'مثال: {name}'
Examples: أمثلة
Expand all: توسيع الكل
Field names: أسماء الحقول
Fields: الحقول
File: ملف
Fill in the part of the base URL that is in braces.: املأ الجزء المحاط بأقواس معقوفة في العنوان الأساسي.
'Fill in {name}.': 'املأ {name}.'
Finish signing in, in the other window.: أكمل تسجيل الدخول في النافذة الأخرى.
Flow: التدفق
Flows: التدفقات
'From {least} to {most} of its items must fit the following:': 'يجب أن يطابق من {least} إلى {most} من عناصره ما يلي:'
'From {request}': 'من {request}'
header: ترويسة
Header: الترويسة
Header parameters: معاملات الترويسة
Headers: الترويسات
Headers and body: الترويسات والمتن
Hide credentials: إخفاء بيانات الاعتماد
if it has one: إن وُجد
'If {condition}, {result}.': 'إذا تحقق أن {condition}، فإن {result}.'
'It cannot be {value}.': 'لا يمكن أن تكون القيمة {value}.'
it fits the condition above: القيمة تستوفي الشرط أعلاه
'it is one of {value}': 'قيمته إحدى {value}'
'it is {value}': 'قيمته {value}'
'It must not fit the following:': 'يجب ألا يطابق ما يلي:'
its name: اسمه
'Kind: {kind}': 'النوع: {kind}'
Language: اللغة
Leave it out: استبعاده
Less than: أصغر من
License: الترخيص
Links: الروابط
Max fields: أكبر عدد للحقول
Max items: أكبر عدد للعناصر
Max length: أقصى طول
Maximum: الحد الأقصى
May be empty: يجوز أن يكون فارغًا
Media type: نوع الوسائط
Metadata URL: عنوان البيانات الوصفية
Min fields: أقل عدد للحقول
Min items: أقل عدد للعناصر
Min length: أدنى طول
Minimum: الحد الأدنى
More than: أكبر من
Multiple of: من مضاعفات
Name: الاسم
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': 'تعذّرت قراءة رد من {server}. إما أن الشبكة لا تصل إليه أو أنه لا يسمح بطلبات من {origin} (CORS). المثال المشغَّل في الطرفية لا يخضع لـ CORS.'
No example body: لا يوجد مثال للمتن
No other fields: لا حقول أخرى
No other items: لا عناصر أخرى
None: بلا
None of the body has come.: لم يصل شيء من المتن.
Not allowed: غير مسموح
'Nothing was sent. {reason}': 'لم يُرسل شيء. {reason}'
'Once decoded, its content must fit the following:': 'بعد فك ترميزه، يجب أن يطابق محتواه ما يلي:'
One of: واحد من
Only a part of the body is shown.: يُعرض جزء من المتن فقط.
Operations: العمليات
'Optional: {needed}': 'اختياري: {needed}'
or: أو
'Otherwise, {result}.': 'وإلا فإن {result}.'
Output: المخرجات
Parameters: المعاملات
Path parameters: معاملات المسار
Pattern: النمط
Payload: الحمولة
'Public: no credentials needed': 'عام: لا حاجة إلى بيانات اعتماد'
Query: الاستعلام
Query parameters: معاملات الاستعلام
Query string: سلسلة الاستعلام
read-only: للقراءة فقط
'Recursive: the fields of {name}': 'تكراري: حقول {name}'
'Redirected to {address}.': 'أُعيد التوجيه إلى {address}.'
Refresh the token: تجديد الرمز
Refresh URL: عنوان التجديد
Repeat the request and follow it: إعادة الطلب واتباع التوجيه
Request: الطلب
Request body: متن الطلب
required: مطلوب
Reserved characters are not encoded: لا تُرمَّز المحارف المحجوزة
Response: الاستجابة
Responses: الاستجابات
Run only this step: تشغيل هذه الخطوة فقط
Run them first: تشغيلها أولاً
Sandbox: بيئة الاختبار
'Save the body ({size} bytes)': 'حفظ المتن ({size} بايت)'
Schema: المخطط
Schemas: المخططات
Scheme: الطريقة
Scopes: النطاقات
Secret sent as: طريقة إرسال السر
'Send to {origin}': 'إرسال إلى {origin}'
Sending…: جارٍ الإرسال…
Server: الخادم
Server and credentials: الخادم وبيانات الاعتماد
Servers: الخوادم
Show credentials: إظهار بيانات الاعتماد
Sign in: تسجيل الدخول
Sign in again and allow access.: سجّل الدخول مجددًا واسمح بالوصول.
Sign in again.: سجّل الدخول مجددًا.
Sign out: تسجيل الخروج
'Signed in until {time}.': 'مسجَّل الدخول حتى {time}.'
Signed in.: تم تسجيل الدخول.
'Signing in failed: {reason}': 'فشل تسجيل الدخول: {reason}'
'Signing in needs an https:// address, and {address} is not one.': 'يتطلب تسجيل الدخول عنوان https://، و{address} ليس كذلك.'
'Signing in needs this site to be served over https://.': 'يتطلب تسجيل الدخول تقديم هذا الموقع عبر https://.'
Signing in…: جارٍ تسجيل الدخول…
Simulated response: استجابة محاكاة
Stop: إيقاف
'Stopped after {size} bytes.': 'توقف بعد {size} بايت.'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': 'توقف عند {size} ميغابايت. شغّل المثال في الطرفية للحصول على البقية.'
Stopped before an answer came. The server may still act on the request.: توقف قبل وصول الرد. قد ينفّذ الخادم الطلب مع ذلك.
Style: الأسلوب
Target: الوجهة
Terms of service: شروط الخدمة
The body: المتن
The body is not JSON.: المتن ليس JSON.
The body is required.: المتن مطلوب.
The body matches its schema.: المتن مطابق لمخططه.
'The body was cut short: the connection ended after {size} bytes.': 'انقطع المتن: انتهى الاتصال بعد {size} بايت.'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: حظر المتصفح نافذة تسجيل الدخول. اسمح بالنوافذ المنبثقة هنا وسجّل الدخول مجددًا.
'The client must allow the redirect URI {address}.': 'يجب أن يسمح العميل بعنوان إعادة التوجيه {address}.'
The credentials are missing, wrong or expired. Enter them or sign in again.: بيانات الاعتماد مفقودة أو خاطئة أو منتهية. أدخلها أو سجّل الدخول مجددًا.
the following also applies: ما يلي ينطبق أيضًا
The image in the response: الصورة في الاستجابة
'The media type is {type}, and the spec gives {types}.': 'نوع الوسائط هو {type}، والمواصفة تنص على {types}.'
'The name of each field must fit the following:': 'يجب أن يطابق اسم كل حقل ما يلي:'
'The next request is to {origin}, which you have not chosen.': 'الطلب التالي موجّه إلى {origin}، وهو ما لم تختره.'
The path has a part that is only dots, which would lead to another address.: في المسار جزء من نقاط فقط، وسيؤدي إلى عنوان آخر.
The provider does not offer this flow. Choose another, or paste a token.: لا يوفر المزوّد هذا التدفق. اختر غيره أو الصق رمزًا.
'The provider refused ({reason}).': 'رفض المزوّد ({reason}).'
The provider’s answer had the wrong state, so it was not used. Sign in again.: حمل رد المزوّد قيمة state خاطئة فلم يُستخدم. سجّل الدخول مجددًا.
'The response differs from the spec:': 'تختلف الاستجابة عن المواصفة:'
The response has no body.: ليس للاستجابة متن.
The response matches the spec.: الاستجابة مطابقة للمواصفة.
The run was stopped.: تم إيقاف التشغيل.
'The same fields as {name}': 'حقول {name} نفسها'
The sandbox simulates the API in this tab. It needs no server and no credentials.: تحاكي بيئة الاختبار واجهة API في علامة التبويب هذه، ولا تحتاج إلى خادم أو بيانات اعتماد.
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: ردّ الخادم بإعادة توجيه (3xx) لم تُتبع. يخفي المتصفح حالتها ووجهتها.
The sign-in window was closed before it finished. Sign in again.: أُغلقت نافذة تسجيل الدخول قبل اكتماله. سجّل الدخول مجددًا.
'The spec does not list the status {status}.': 'لا تذكر المواصفة الحالة {status}.'
The spec gives a body, and there is none.: تنص المواصفة على متن، ولا يوجد متن.
'The spec gives no body for the status {status}.': 'لا تنص المواصفة على متن للحالة {status}.'
The token has expired. Sign in again.: انتهت صلاحية الرمز. سجّل الدخول مجددًا.
'The token was not granted {scopes}. Sign in again if the API refuses it.': 'لم يُمنح الرمز {scopes}. سجّل الدخول مجددًا إن رفضته الواجهة.'
'There was no answer in {seconds} seconds.': 'لم يصل رد خلال {seconds} ثانية.'
This example is cut short. The whole of it is in the spec.: هذا المثال مختصر، وتجده كاملًا في المواصفة.
'This is not JSON: {reason}': 'هذا ليس JSON: {reason}'
'This is version {version} of the API, an older one.': 'هذا هو الإصدار {version} من الواجهة، وهو إصدار أقدم.'
'This is version {version} of the API, which is not yet released.': 'هذا هو الإصدار {version} من الواجهة، ولم يصدر بعد.'
'This step needs these earlier steps:': 'تحتاج هذه الخطوة إلى الخطوات السابقة التالية:'
token: الرمز
Token URL: عنوان الرمز
Try it: جرّبه
Unique items: عناصر فريدة
'Unless {condition}, {result}.': 'ما لم يتحقق أن {condition}، فإن {result}.'
'Use {value}': 'استخدام {value}'
'Use {value} as {name}': 'استخدام {value} بوصفه {name}'
Used by these operations: تستخدمه هذه العمليات
Used in these guides: مستخدَم في هذه الأدلة
'user:password': 'المستخدم:كلمة المرور'
Variables: المتغيرات
'Version {latest} does not have this page.': 'لا يتضمن الإصدار {latest} هذه الصفحة.'
'Version {version}': 'الإصدار {version}'
'Webhook: the API sends this request to you': 'Webhook: ترسل الواجهة هذا الطلب إليك'
'What changed from {from} to {to}': 'ما تغيّر من {from} إلى {to}'
write-only: للكتابة فقط
You are offline.: أنت غير متصل.
'{address} is not an OpenID configuration.': '{address} ليس إعداد OpenID.'
'{count} more, in {name}': '{count} أخرى في {name}'
'{first} and {second}': '{first} و{second}'
'{name} are not allowed together': '{name} غير مسموح بها معًا'
'{name} are required': '{name} مطلوبة'
'{name} cannot be "{segment}", which would lead to another address.': 'لا يمكن أن يكون {name} «{segment}» لأنه سيؤدي إلى عنوان آخر.'
'{name} is not allowed': '{name} غير مسموح به'
'{name} is one of {value}': '{name} إحدى القيم {value}'
'{name} is one of {value} or absent': '{name} إحدى القيم {value} أو غائب'
'{name} is present': '{name} موجود'
'{name} is required': '{name} مطلوب'
'{name} is {value}': '{name} يساوي {value}'
'{name} is {value} or absent': '{name} يساوي {value} أو غائب'
'{size} bytes so far': '{size} بايت حتى الآن'
'{version} (lacks this operation)': '{version} (لا يتضمن هذه العملية)'
'{version} (lacks this page)': '{version} (لا يتضمن هذه الصفحة)'
'{step} needs these values:': 'تحتاج {step} إلى هذه القيم:'
'{url} is not a URL of the API.': '{url} ليس عنوان URL لواجهة API.'
