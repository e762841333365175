# Simplified Chinese. Model-translated, and not checked by a native speaker.
'1 post': '1 篇文章'
'1 result': '1 条结果'
A navbar item failed to render. Please check its configuration in navbar.items.: 导航栏项目渲染失败，请检查 navbar.items 中的配置。
Accept: 接受
Add "{name}": 添加“{name}”
Add a field: 添加字段
Add a field ({count} optional): 添加字段（{count} 个可选）
Add a field by name: 按名称添加字段
Add a field to {name}: 向 {name} 添加字段
Add an item: 添加项
Add an item to {name}: 向 {name} 添加项
All: 全部
All fields: 全部字段
All posts: 全部文章
Analytics consent: 统计分析授权
Announcement: 公告
Answers are quotations from the documentation, not generated text.: 答案摘自文档，并非生成的文本。
API: API
API operations in this guide: 本指南中的 API 操作
API Reference: API 参考
Archive: 归档
Ask a question: 提问
Ask AI: 询问 AI
Author: 作者
Authors: 作者
Blog: 博客
Blog pages: 博客分页
Blog posts: 博客文章
Breadcrumbs: 面包屑导航
'by {author}': '作者：{author}'
'Cause:': 原因：
Caution: 注意
Changelog: 更新日志
Clear: 清除
Clear the query: 清除搜索内容
Close: 关闭
Close navigation bar: 关闭导航栏
Collapse sidebar: 收起侧边栏
"Collapse sidebar category '{label}'": '收起侧边栏分类“{label}”'
Connect your agent: 连接您的智能体
Copied: 已复制
Copy: 复制
Copy as MCP settings: 复制为 MCP 配置
Copy page: 复制页面
Copy page as Markdown: 以 Markdown 复制页面
Could not copy: 复制失败
Danger: 危险
dark mode: 深色模式
Decline: 拒绝
Diagram: 图表
Docs: 文档
Docs pages: 文档分页
Docs sidebar: 文档侧边栏
Edit: 编辑
Edit this page: 编辑此页
Enlarge: 放大
Enlarge image: 放大图片
'Every operation of the {api}, by topic.': '按主题列出 {api} 的全部操作。'
Expand sidebar: 展开侧边栏
"Expand sidebar category '{label}'": '展开侧边栏分类“{label}”'
Filter: 筛选
Filter results: 筛选结果
Filter the API reference: 筛选 API 参考
Form: 表单
Get started: 开始使用
Go to the home page: 返回首页
Guides: 指南
Home page: 首页
Important: 重要
In this section →: 本部分内容 →
Info: 信息
Introduction: 简介
Keywords: 关键词
Languages: 语言
Last updated: 最后更新
light mode: 浅色模式
Link to this section: 本节链接
Loading: 加载中
Loading the page: 正在加载页面
Main: 主导航
May we use Google Analytics to see which pages are read? It sets cookies.: 是否允许我们使用 Google Analytics 了解哪些页面被阅读？它会设置 Cookie。
Menu: 菜单
Models: 模型
More: 更多
Navigate: 切换
Newer post: 较新一篇
Newer posts: 较新的文章
Next: 下一页
'No': 否
No results found for: 未找到相关结果：
Note: 备注
Nothing matches.: 没有匹配项。
Older post: 较早一篇
Older posts: 较早的文章
On this page: 本页内容
Page Not Found: 找不到页面
'Page {page} of {pages}': '第 {page} 页，共 {pages} 页'
Pin this search: 固定此搜索
Pinned: 已固定
'Posts tagged “{tag}”': '标签为“{tag}”的文章'
Powered by: 技术支持
Previous: 上一页
Privacy policy: 隐私政策
Read more: 阅读全文
Recent posts: 最新文章
Recent searches: 最近搜索
Remove {name}: 移除 {name}
Remove this saved search: 移除此已保存的搜索
Remove this search from history: 从历史记录中移除此搜索
'Requests last passed against a live API:': 请求最近一次通过真实 API 验证：
Reset: 重置
Reset the guide: 重置指南
Result pages: 结果分页
Retry: 重试
RSS feed: RSS 订阅
Run: 运行
Search: 搜索
Search by Algolia: 由 Algolia 提供搜索
Search docs: 搜索文档
Search in: 搜索范围
Search mode: 搜索模式
Search needs JavaScript.: 搜索需要 JavaScript。
Search results: 搜索结果
Search the documentation: 搜索文档
'Search {area}': '搜索{area}'
'Searched for "{read}", not "{typed}".': '已搜索“{read}”，而非“{typed}”。'
'See all {count} results': '查看全部 {count} 条结果'
'See the latest version ({latest})': '查看最新版本（{latest}）'
Select: 选择
Send: 发送
Set {name} to null: 将 {name} 设为 null
Skip to main content: 跳到主要内容
Stopped while refreshing the token.: 已在刷新令牌时停止。
Success: 成功
'Switch between dark and light mode (currently {mode})': '切换深色和浅色模式（当前：{mode}）'
system mode: 跟随系统
Table: 表格
'Tagged "{tag}"': '标签“{tag}”'
Tags: 标签
Thank you for telling us.: 感谢您的反馈。
That could not be sent. Please try again.: 发送失败，请重试。
The form needs valid JSON with at most {count} values.: 表单需要最多包含 {count} 个值的有效 JSON。
'The guide expects the status {status}.': '指南预期的状态码为 {status}。'
The provider responded with the status {status} and no access token. Try again, or paste a token.: 提供方返回了状态 {status}，但没有访问令牌。请重试或粘贴令牌。
The provider’s response has no valid {name} parameter.: 提供方的响应中没有有效的 {name} 参数。
This diagram could not be drawn.: 无法绘制此图表。
'This is documentation for {site} {version}, which is no longer actively maintained.': '这是 {site} {version} 的文档，该版本已不再维护。'
'This is unreleased documentation for {site} {version}.': '这是尚未发布的 {site} {version} 的文档。'
This page crashed.: 页面出错了。
Tip: 提示
Toggle navigation bar: 切换导航栏
Try again: 再试一次
Try searching for: 试试搜索
Unable to fetch results: 无法获取结果
Unable to load this. Check your network connection.: 无法加载，请检查网络连接。
Variant of {name}: '{name} 的变体'
Version: 版本
Versions: 版本
View as Markdown: 以 Markdown 查看
Warning: 警告
Was this helpful?: 本页有帮助吗？
We could not find what you were looking for. It may have moved, so try searching for it.: 没有找到您要的内容。它可能已被移动，请试试搜索。
Were you looking for one of these?: 您要找的是这些页面吗？
What could be better?: 哪些地方可以改进？
'With nothing to install:': 无需安装：
With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.: 安装 Refbook 后，此命令即为 MCP 服务器，可让智能体搜索本文档并检查其 API 调用。
'Yes': 是
You might want to check your network connection.: 请检查网络连接。
'{count} posts': '{count} 篇文章'
'{count} results': '{count} 条结果'
'{minutes} min read': '阅读约 {minutes} 分钟'
'{title}, page {number}': '{title}，第 {number} 页'
'← Back to main menu': '← 返回主菜单'
'A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.': '基础 URL 不能包含查询或片段。请删除 ? 或 # 及其后的内容。'
A base URL cannot have a user name or a password.: 基础 URL 不能包含用户名或密码。
'A browser cannot send a body with {method}. Run the sample in a terminal.': '浏览器无法随 {method} 发送正文。请在终端运行示例。'
A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.: 浏览器无法为其他站点设置 Cookie。请在此清除，或在终端运行示例。
'A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.': '浏览器无法设置标头 {name}。请在此清除，或在终端运行示例。'
A browser shows only the headers that the server exposes to it.: 浏览器只显示服务器向其公开的标头。
A copy has a variable in their place.: 复制的内容会以变量代替它们。
A copy has them too.: 复制的内容也包含它们。
A form field: 表单字段
'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.': '安全页面无法调用 http:// 地址。请使用 https://，或在终端运行示例。'
Add: 添加
'Added in {version}': '新增于 {version}'
Allowed values: 允许的值
Always: 固定为
'An earlier step failed: {step}.': '之前的步骤失败：{step}。'
An empty one is left out of the request, and the sample reads it from a variable.: 留空则不随请求发送，示例会从变量中读取。
'and {count} more': '另有 {count} 项'
Another field: 其他字段
Any of: 任意一个或多个
'API version {version}': 'API 版本 {version}'
arriving…: 接收中…
'At least {least} of its items must fit the following:': '至少 {least} 项必须符合以下内容：'
Authentication: 身份验证
Authorization code: 授权码
Authorization URL: 授权 URL
Base URL: 基础 URL
Basic authentication: Basic 认证
Body: 正文
Breaking: 不兼容
Callbacks: 回调
Check how the client is registered, or paste a token.: 请检查客户端的注册信息，或粘贴令牌。
Check the client ID and its secret.: 请检查客户端 ID 及其密钥。
Check the scopes.: 请检查权限范围。
Choose the file to send.: 请选择要发送的文件。
'chosen by {name}': '由 {name} 决定'
Client credentials: 客户端凭据
Client ID: 客户端 ID
Client secret: 客户端密钥
Collapse all: 全部收起
'Condition:': 条件：
Contact: 联系方式
Continue: 继续
Cookie: Cookie
Cookie parameters: Cookie 参数
Copied with credentials: 已复制（含凭据）
Copied without credentials: 已复制（不含凭据）
Copy with credentials: 复制（含凭据）
Copy without credentials: 复制（不含凭据）
Credentials stay in this tab’s memory until you reload it.: 凭据仅保存在此标签页的内存中，刷新后即清除。
Default: 默认值
Default variant: 默认变体
Deprecated: 已弃用
deprecated: 已弃用
Device authorization URL: 设备授权 URL
Discard edits: 放弃修改
Discovery URL: 发现 URL
Documentation: 文档
Download the OpenAPI spec: 下载 OpenAPI 规范
'Each item of level {level}:': '第 {level} 层的每一项：'
'Each item:': 每一项：
Edit request: 编辑请求
Encoding: 编码
'Enter a base URL that starts with https:// or http://.': '请输入以 https:// 或 http:// 开头的基础 URL。'
Enter the client ID.: 请输入客户端 ID。
Example: 示例
'Example: {name}': '示例：{name}'
Examples: 示例
Expand all: 全部展开
Field names: 字段名
Fields: 字段
File: 文件
Fill in the part of the base URL that is in braces.: 请填写基础 URL 中花括号内的部分。
'Fill in {name}.': '请填写 {name}。'
Finish signing in, in the other window.: 请在另一个窗口中完成登录。
Flow: 授权流程
Flows: 授权流程
'From {least} to {most} of its items must fit the following:': '必须有 {least} 至 {most} 项符合以下内容：'
'From {request}': '来自 {request}'
header: 标头
Header: 标头
Header parameters: 标头参数
Headers: 标头
Headers and body: 标头和正文
Hide credentials: 隐藏凭据
if it has one: 如有
'If {condition}, {result}.': '如果{condition}，则{result}。'
'It cannot be {value}.': '不能为 {value}。'
it fits the condition above: 满足上述条件
'it is one of {value}': '其值为 {value} 之一'
'it is {value}': '其值为 {value}'
'It must not fit the following:': 不得符合以下内容：
its name: 字段名
'Kind: {kind}': '类别：{kind}'
Language: 语言
Leave it out: 不发送
Less than: 小于
License: 许可证
Links: 链接
Max fields: 最多字段数
Max items: 最多项数
Max length: 最大长度
Maximum: 最大值
May be empty: 可为空
Media type: 媒体类型
Metadata URL: 元数据 URL
Min fields: 最少字段数
Min items: 最少项数
Min length: 最小长度
Minimum: 最小值
More than: 大于
Multiple of: 倍数
Name: 名称
'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.': '无法读取 {server} 的响应。可能是网络不可达，或它不允许来自 {origin} 的请求（CORS）。在终端运行示例不受 CORS 限制。'
No example body: 没有正文示例
No other fields: 不允许其他字段
No other items: 不允许其他项
None: 无
None of the body has come.: 尚未收到任何正文。
Not allowed: 不允许
'Nothing was sent. {reason}': '未发送任何内容。{reason}'
'Once decoded, its content must fit the following:': 解码后，其内容必须符合以下内容：
One of: 其中之一
Only a part of the body is shown.: 仅显示部分正文。
Operations: 操作
'Optional: {needed}': '可选：{needed}'
or: 或
'Otherwise, {result}.': '否则，{result}。'
Output: 输出
Parameters: 参数
Path parameters: 路径参数
Pattern: 匹配模式
Payload: 负载
'Public: no credentials needed': 公开：无需凭据
Query: 查询
Query parameters: 查询参数
Query string: 查询字符串
read-only: 只读
'Recursive: the fields of {name}': '递归：{name} 的字段'
'Redirected to {address}.': '已重定向到 {address}。'
Refresh the token: 刷新令牌
Refresh URL: 刷新 URL
Repeat the request and follow it: 重新请求并跟随重定向
Request: 请求
Request body: 请求正文
required: 必填
Reserved characters are not encoded: 保留字符不编码
Response: 响应
Responses: 响应
Run only this step: 仅运行此步骤
Run them first: 先运行这些步骤
Sandbox: 沙盒
'Save the body ({size} bytes)': '保存正文（{size} 字节）'
Schema: 结构
Schemas: 结构
Scheme: 认证方式
Scopes: 权限范围
Secret sent as: 密钥发送方式
'Send to {origin}': '发送到 {origin}'
Sending…: 正在发送…
Server: 服务器
Server and credentials: 服务器和凭据
Servers: 服务器
Show credentials: 显示凭据
Sign in: 登录
Sign in again and allow access.: 请重新登录并允许访问。
Sign in again.: 请重新登录。
Sign out: 退出登录
'Signed in until {time}.': '已登录，有效期至 {time}。'
Signed in.: 已登录。
'Signing in failed: {reason}': '登录失败：{reason}'
'Signing in needs an https:// address, and {address} is not one.': '登录需要 https:// 地址，而 {address} 不是。'
'Signing in needs this site to be served over https://.': '登录要求本站通过 https:// 提供。'
Signing in…: 正在登录…
Simulated response: 模拟响应
Stop: 停止
'Stopped after {size} bytes.': '已在 {size} 字节后停止。'
'Stopped at {size} MB. Run the sample in a terminal for the rest.': '已在 {size} MB 处停止。请在终端运行示例以获取其余内容。'
Stopped before an answer came. The server may still act on the request.: 已在响应到达前停止。服务器仍可能处理该请求。
Style: 样式
Target: 目标
Terms of service: 服务条款
The body: 正文
The body is not JSON.: 正文不是 JSON。
The body is required.: 正文为必填。
The body matches its schema.: 正文符合其结构。
'The body was cut short: the connection ended after {size} bytes.': '正文不完整：连接在 {size} 字节后中断。'
The browser blocked the sign-in window. Allow pop-ups here, and sign in again.: 浏览器拦截了登录窗口。请允许本站弹出窗口后重新登录。
'The client must allow the redirect URI {address}.': '客户端必须允许重定向 URI {address}。'
The credentials are missing, wrong or expired. Enter them or sign in again.: 凭据缺失、有误或已过期。请输入凭据或重新登录。
the following also applies: 还需满足以下内容
The image in the response: 响应中的图片
'The media type is {type}, and the spec gives {types}.': '媒体类型为 {type}，而规范定义的是 {types}。'
'The name of each field must fit the following:': 每个字段名必须符合以下内容：
'The next request is to {origin}, which you have not chosen.': '下一个请求将发往 {origin}，您尚未选择该来源。'
The path has a part that is only dots, which would lead to another address.: 路径中有一段只包含点，会指向其他地址。
The provider does not offer this flow. Choose another, or paste a token.: 提供方不支持此流程。请选择其他流程或粘贴令牌。
'The provider refused ({reason}).': '提供方已拒绝（{reason}）。'
The provider’s answer had the wrong state, so it was not used. Sign in again.: 提供方响应的 state 不正确，未予采用。请重新登录。
'The response differs from the spec:': 响应与规范不符：
The response has no body.: 响应没有正文。
The response matches the spec.: 响应符合规范。
The run was stopped.: 运行已停止。
'The same fields as {name}': '字段与 {name} 相同'
The sandbox simulates the API in this tab. It needs no server and no credentials.: 沙盒在此标签页中模拟 API，无需服务器和凭据。
The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.: 服务器返回了重定向（3xx），未跟随。浏览器会隐藏其状态码和目标地址。
The sign-in window was closed before it finished. Sign in again.: 登录窗口在完成前被关闭，请重新登录。
'The spec does not list the status {status}.': '规范未列出状态码 {status}。'
The spec gives a body, and there is none.: 规范定义了正文，但响应中没有。
'The spec gives no body for the status {status}.': '规范未为状态码 {status} 定义正文。'
The token has expired. Sign in again.: 令牌已过期，请重新登录。
'The token was not granted {scopes}. Sign in again if the API refuses it.': '令牌未获授 {scopes}。如被 API 拒绝，请重新登录。'
'There was no answer in {seconds} seconds.': '{seconds} 秒内没有响应。'
This example is cut short. The whole of it is in the spec.: 此示例已截断，完整内容见规范。
'This is not JSON: {reason}': '这不是 JSON：{reason}'
'This is version {version} of the API, an older one.': '这是 API 的旧版本 {version}。'
'This is version {version} of the API, which is not yet released.': '这是 API 尚未发布的版本 {version}。'
'This step needs these earlier steps:': 此步骤需要先运行以下步骤：
token: 令牌
Token URL: 令牌 URL
Try it: 试一试
Unique items: 各项唯一
'Unless {condition}, {result}.': '除非{condition}，否则{result}。'
'Use {value}': '使用 {value}'
'Use {value} as {name}': '将 {value} 用作 {name}'
Used by these operations: 使用它的操作
Used in these guides: 相关指南
'user:password': '用户名:密码'
Variables: 变量
'Version {latest} does not have this page.': '版本 {latest} 没有此页面。'
'Version {version}': '版本 {version}'
'Webhook: the API sends this request to you': Webhook：API 会向您发送此请求
'What changed from {from} to {to}': '从 {from} 到 {to} 的变更'
write-only: 只写
You are offline.: 您已离线。
'{address} is not an OpenID configuration.': '{address} 不是 OpenID 配置。'
'{count} more, in {name}': '另有 {count} 个，见 {name}'
'{first} and {second}': '{first}且{second}'
'{name} are not allowed together': '{name} 不能同时出现'
'{name} are required': '{name} 均为必填'
'{name} cannot be "{segment}", which would lead to another address.': '{name} 不能为“{segment}”，否则会指向其他地址。'
'{name} is not allowed': '不允许 {name}'
'{name} is one of {value}': '{name} 为 {value} 之一'
'{name} is one of {value} or absent': '{name} 为 {value} 之一或不存在'
'{name} is present': '{name} 存在'
'{name} is required': '{name} 为必填'
'{name} is {value}': '{name} 为 {value}'
'{name} is {value} or absent': '{name} 为 {value} 或不存在'
'{size} bytes so far': '已接收 {size} 字节'
'{version} (lacks this operation)': '{version}（无此操作）'
'{version} (lacks this page)': '{version}（无此页面）'
'{step} needs these values:': '{step} 需要以下值：'
'{url} is not a URL of the API.': '{url} 不是此 API 的 URL。'
