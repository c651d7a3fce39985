<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>&quot;{first}&quot; and &quot;{second}&quot; ask for opposite things of the same files.</source>
        <translation>“{first}”与“{second}”对同一批文件的要求相反。</translation>
    </message>
    <message>
        <source>&quot;{new}&quot; replaces &quot;{old}&quot;, and agents are still given both.</source>
        <translation>“{new}”取代了“{old}”，但智能体仍会同时收到两者。</translation>
    </message>
    <message>
        <source>&quot;{others}&quot; or &quot;{last}&quot;</source>
        <translation> &quot;{others}&quot; 或 &quot;{last}&quot;</translation>
    </message>
    <message>
        <source>&quot;{title}&quot;</source>
        <translation>“{title}”</translation>
    </message>
    <message>
        <source>&quot;{title}&quot; is the more specific.</source>
        <translation>“{title}”更为具体。</translation>
    </message>
    <message>
        <source>1 of {hits:d} hit(s) was a false alarm.</source>
        <translation>{hits:d} 次命中中有 1 次误报。</translation>
    </message>
    <message>
        <source>A later operation has overtaken operation {number:d}.</source>
        <translation>操作 {number:d} 已被之后的操作覆盖。</translation>
    </message>
    <message>
        <source>A model found and generalised the statements.</source>
        <translation>由模型找出并归纳了这些陈述。</translation>
    </message>
    <message>
        <source>A preference needs some words.</source>
        <translation>偏好不能为空。</translation>
    </message>
    <message>
        <source>A run is worth starting.</source>
        <translation>建议提炼一次。</translation>
    </message>
    <message>
        <source>A run would review it.</source>
        <translation>再提炼一次即可复核。</translation>
    </message>
    <message>
        <source>A skill in {folder}.</source>
        <translation>位于 {folder} 的技能。</translation>
    </message>
    <message>
        <source>A skill needs a `description`.</source>
        <translation>技能需要 `description`。</translation>
    </message>
    <message>
        <source>A skill needs a `name`.</source>
        <translation>技能需要 `name`。</translation>
    </message>
    <message>
        <source>Accept {subject!s}</source>
        <translation>接受{subject!s}</translation>
    </message>
    <message>
        <source>Accepting copies this into .stillroom/, which you commit.</source>
        <translation>接受后，内容会复制到将被提交的 .stillroom/ 中。</translation>
    </message>
    <message>
        <source>Add `checks` for Guard to run.</source>
        <translation>请添加 `checks` 供守卫运行。</translation>
    </message>
    <message>
        <source>Add a check to &quot;{title}&quot;</source>
        <translation>为“{title}”添加检查</translation>
    </message>
    <message>
        <source>Add the provider {name}</source>
        <translation>添加提供商 {name}</translation>
    </message>
    <message>
        <source>Add the tool {name}</source>
        <translation>添加工具 {name}</translation>
    </message>
    <message>
        <source>Add the widget {name}</source>
        <translation>添加小组件 {name}</translation>
    </message>
    <message>
        <source>Added as notes under the heading {heading}; a model can merge them into the text.</source>
        <translation>已作为备注添加在标题 {heading} 下；可由模型合并进正文。</translation>
    </message>
    <message>
        <source>Adds a `!` command, which Claude Code runs as it loads the skill.</source>
        <translation>添加了 `!` 命令，Claude Code 加载技能时会运行它。</translation>
    </message>
    <message>
        <source>Agents found it wrong in {count:d} conversation(s).</source>
        <translation>智能体在 {count:d} 次对话中认为它有误。</translation>
    </message>
    <message>
        <source>All that it applies to is gone: {patterns}.</source>
        <translation>它适用的文件都已不存在：{patterns}。</translation>
    </message>
    <message>
        <source>All that it cites is gone.</source>
        <translation>它引用的内容都已不存在。</translation>
    </message>
    <message>
        <source>Approve the stillroom server when Claude Code asks.</source>
        <translation>Claude Code 询问时，请批准 stillroom 服务器。</translation>
    </message>
    <message>
        <source>Arrange the widgets</source>
        <translation>排列小组件</translation>
    </message>
    <message>
        <source>Asking the model for signals</source>
        <translation>正在请模型提取信号</translation>
    </message>
    <message>
        <source>Baseline {count:d} violation(s)</source>
        <translation>将 {count:d} 处违规纳入基线</translation>
    </message>
    <message>
        <source>Blocked and left out: {count:d} belief(s).</source>
        <translation>受阻而未纳入：{count:d} 条信念。</translation>
    </message>
    <message>
        <source>Both cite {path}.</source>
        <translation>两者都引用了 {path}。</translation>
    </message>
    <message>
        <source>Bring back {memories!s}</source>
        <translation>找回{memories!s}</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cannot change {path}: {cause}.</source>
        <translation>无法更改 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read or write {path}: {cause}.</source>
        <translation>无法读写 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot write to {path}: it is read-only ({cause}).</source>
        <translation>无法写入 {path}：它是只读的（{cause}）。</translation>
    </message>
    <message>
        <source>Cannot write to {path}: it is read-only.</source>
        <translation>无法写入 {path}：它是只读的。</translation>
    </message>
    <message>
        <source>Cannot write to {path}: the disk is full ({cause}).</source>
        <translation>无法写入 {path}：磁盘已满（{cause}）。</translation>
    </message>
    <message>
        <source>Cannot write to {path}: the disk is full.</source>
        <translation>无法写入 {path}：磁盘已满。</translation>
    </message>
    <message>
        <source>Cannot write to {path}: {cause}.</source>
        <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cascade reads MCP servers only from a file for all projects.</source>
        <translation>Cascade 只从全局文件读取 MCP 服务器。</translation>
    </message>
    <message>
        <source>Change &quot;{title}&quot;</source>
        <translation>修改“{title}”</translation>
    </message>
    <message>
        <source>Change the caps on models</source>
        <translation>修改模型用量上限</translation>
    </message>
    <message>
        <source>Change where the key for {name} is read</source>
        <translation>修改 {name} 的密钥来源</translation>
    </message>
    <message>
        <source>Check that it is running, and that the address is right.</source>
        <translation>请确认它正在运行且地址正确。</translation>
    </message>
    <message>
        <source>Check that its disk is connected, and try again.</source>
        <translation>请确认其磁盘已连接，然后重试。</translation>
    </message>
    <message>
        <source>Choose one in Settings, or with `{add}` and `{use}`.</source>
        <translation>请在“设置”中选择，或使用 `{add}` 和 `{use}`。</translation>
    </message>
    <message>
        <source>Cite a second place in `sources`, to show that it is a habit.</source>
        <translation>请在 `sources` 中再引用一处，以表明这是惯例。</translation>
    </message>
    <message>
        <source>Cite the line or symbol that shows it in `sources`.</source>
        <translation>请在 `sources` 中引用体现它的行或符号。</translation>
    </message>
    <message>
        <source>Cline reads MCP servers only from a file for all projects.</source>
        <translation>Cline 只从全局文件读取 MCP 服务器。</translation>
    </message>
    <message>
        <source>Collecting sources</source>
        <translation>正在收集来源</translation>
    </message>
    <message>
        <source>Compliance is falling: {breaks:d} places break it, where {broke:d} did.</source>
        <translation>遵循率在下降：现在有 {breaks:d} 处违反，此前是 {broke:d} 处。</translation>
    </message>
    <message>
        <source>Compliance is falling: {follows:d} of {sites:d} places follow it, where {followed:d} of {before:d} did.</source>
        <translation>遵循率在下降：现在 {sites:d} 处中有 {follows:d} 处遵循，此前 {before:d} 处中有 {followed:d} 处。</translation>
    </message>
    <message>
        <source>Confirm {memories!s}</source>
        <translation>确认{memories!s}</translation>
    </message>
    <message>
        <source>Connect {clients}</source>
        <translation>连接 {clients}</translation>
    </message>
    <message>
        <source>Correct the file and try again.</source>
        <translation>请修正该文件后重试。</translation>
    </message>
    <message>
        <source>Correct the file.</source>
        <translation>请修正该文件。</translation>
    </message>
    <message>
        <source>Correct the skill {name}</source>
        <translation>纠正技能 {name}</translation>
    </message>
    <message>
        <source>Deliver &quot;{title}&quot; in place of its original</source>
        <translation>分发“{title}”以代替原文</translation>
    </message>
    <message>
        <source>Did you mean `{name}`?</source>
        <translation>你是指 `{name}` 吗？</translation>
    </message>
    <message>
        <source>Disable the widget &quot;{name}&quot;</source>
        <translation>禁用小组件“{name}”</translation>
    </message>
    <message>
        <source>Disconnect {clients}</source>
        <translation>断开 {clients}</translation>
    </message>
    <message>
        <source>Distilled from memory.</source>
        <translation>提炼自记忆。</translation>
    </message>
    <message>
        <source>Distilled from {folder}.</source>
        <translation>提炼自 {folder}。</translation>
    </message>
    <message>
        <source>Edit &quot;{title}&quot;</source>
        <translation>编辑“{title}”</translation>
    </message>
    <message>
        <source>Edit it to say more.</source>
        <translation>可编辑它以补充内容。</translation>
    </message>
    <message>
        <source>Edit memory {id}</source>
        <translation>编辑记忆 {id}</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>正在生成向量</translation>
    </message>
    <message>
        <source>Enable the widget &quot;{name}&quot;</source>
        <translation>启用小组件“{name}”</translation>
    </message>
    <message>
        <source>End it with a line of three dashes.</source>
        <translation>请用一行三个短横线结束它。</translation>
    </message>
    <message>
        <source>Every quotation was checked.</source>
        <translation>每条引文都已核对。</translation>
    </message>
    <message>
        <source>Exports, your own backups and your IDE&apos;s transcripts are not Stillroom&apos;s to erase, and may still hold the text.</source>
        <translation>导出的文件、你自己的备份和 IDE 的对话记录不归 Stillroom 清除，其中可能仍有这些文字。</translation>
    </message>
    <message>
        <source>Extracting signals</source>
        <translation>正在提取信号</translation>
    </message>
    <message>
        <source>False alarm of &quot;{title}&quot; at {place}</source>
        <translation>标记“{title}”在 {place} 的误报</translation>
    </message>
    <message>
        <source>Filed the card {id}.</source>
        <translation>已提交卡片 {id}。</translation>
    </message>
    <message>
        <source>Filing the card</source>
        <translation>正在提交卡片</translation>
    </message>
    <message>
        <source>Fill in a question in the Ask panel, for you to send</source>
        <translation>在提问面板中填入问题，由你发送</translation>
    </message>
    <message>
        <source>Finding conventions</source>
        <translation>正在查找约定</translation>
    </message>
    <message>
        <source>Finding sessions</source>
        <translation>正在查找会话</translation>
    </message>
    <message>
        <source>Fix the code, or tell agents not to copy it.</source>
        <translation>请修复代码，或告诉智能体不要照搬。</translation>
    </message>
    <message>
        <source>Fix {count:d} violation(s) in {files:d} file(s)</source>
        <translation>修复 {files:d} 个文件中的 {count:d} 处违规</translation>
    </message>
    <message>
        <source>Following calls</source>
        <translation>正在追踪调用</translation>
    </message>
    <message>
        <source>Forget {memories!s}</source>
        <translation>遗忘{memories!s}</translation>
    </message>
    <message>
        <source>Free some space on that disk, and try again.</source>
        <translation>请释放该磁盘的空间后重试。</translation>
    </message>
    <message>
        <source>From {files}</source>
        <translation>来自 {files}</translation>
    </message>
    <message>
        <source>Give `applies_to`, so that it reaches only the files that it concerns.</source>
        <translation>请填写 `applies_to`，使它只作用于相关文件。</translation>
    </message>
    <message>
        <source>Give it a title or some text.</source>
        <translation>请填写标题或正文。</translation>
    </message>
    <message>
        <source>Give such a value.</source>
        <translation>请给出这样的值。</translation>
    </message>
    <message>
        <source>Go back to just after operation {number:d}</source>
        <translation>回到操作 {number:d} 之后</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>回到最初</translation>
    </message>
    <message>
        <source>Grant {permission} for the widget &quot;{name}&quot;</source>
        <translation>授予小组件“{name}”权限 {permission}</translation>
    </message>
    <message>
        <source>Grouping signals</source>
        <translation>正在归并信号</translation>
    </message>
    <message>
        <source>Guard holds the code to it.</source>
        <translation>守卫会按它检查代码。</translation>
    </message>
    <message>
        <source>Guard will flag {names}.</source>
        <translation>守卫会标出 {names}。</translation>
    </message>
    <message>
        <source>History lists the operations, as does `{command}`.</source>
        <translation>“历史”列出了所有操作，也可以用 `{command}` 查看。</translation>
    </message>
    <message>
        <source>If it is a text, it needs quotes.</source>
        <translation>如果是文本，需要加引号。</translation>
    </message>
    <message>
        <source>If they are an example, indent them.</source>
        <translation>如果它们只是示例，请将其缩进。</translation>
    </message>
    <message>
        <source>Import 1 memory</source>
        <translation>导入 1 条记忆</translation>
    </message>
    <message>
        <source>Import {count:d} memories</source>
        <translation>导入 {count:d} 条记忆</translation>
    </message>
    <message>
        <source>Import {count:d} remark(s) from past chats</source>
        <translation>从历史对话导入 {count:d} 条发言</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Importing rules</source>
        <translation>正在导入规则</translation>
    </message>
    <message>
        <source>In the IDE, copy that entry to the MCP settings.</source>
        <translation>在 IDE 中，请把该条目复制到 MCP 设置。</translation>
    </message>
    <message>
        <source>In {count:d} of the last {commits:d} commits that changed {path}</source>
        <translation>在最近修改 {path} 的 {commits:d} 次提交中出现 {count:d} 次</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>正在建立索引</translation>
    </message>
    <message>
        <source>Install the widget &quot;{name}&quot;</source>
        <translation>安装小组件“{name}”</translation>
    </message>
    <message>
        <source>It asks for what is gone.</source>
        <translation>它要求的内容已不存在。</translation>
    </message>
    <message>
        <source>It could be written better.</source>
        <translation>还可以写得更好。</translation>
    </message>
    <message>
        <source>It flagged nothing new, and no new code put it to the test.</source>
        <translation>它没有标出新问题，也没有新代码可供检验。</translation>
    </message>
    <message>
        <source>It flagged nothing new, and {count:d} more place(s) came to follow it.</source>
        <translation>它没有标出新问题，且又有 {count:d} 处代码遵循了它。</translation>
    </message>
    <message>
        <source>It has been retired.</source>
        <translation>已停用。</translation>
    </message>
    <message>
        <source>It has {count:d} independent support(s) ({kinds!s}), and one is external.</source>
        <translation>有 {count:d} 项独立佐证（{kinds!s}），其中一项来自外部。</translation>
    </message>
    <message>
        <source>It has {count:d} independent support(s) ({kinds!s}), and one questions it.</source>
        <translation>有 {count:d} 项独立佐证（{kinds!s}），其中一项提出了质疑。</translation>
    </message>
    <message>
        <source>It helped in {count:d} conversation(s).</source>
        <translation>在 {count:d} 次对话中起了作用。</translation>
    </message>
    <message>
        <source>It is a global skill, so this holds for all your projects.</source>
        <translation>这是全局技能，因此对你的所有项目生效。</translation>
    </message>
    <message>
        <source>It is ignored.</source>
        <translation>已忽略。</translation>
    </message>
    <message>
        <source>It needs {needs!s}.</source>
        <translation>还需要：{needs!s}。</translation>
    </message>
    <message>
        <source>It was last written or used on {day}.</source>
        <translation>最近一次编写或使用是在 {day}。</translation>
    </message>
    <message>
        <source>It would have flagged {count:d} new violation(s), with {mended:d} mended since.</source>
        <translation>它本会标出 {count:d} 处新违规，其中 {mended:d} 处已修正。</translation>
    </message>
    <message>
        <source>Its check matches nothing any more.</source>
        <translation>它的检查已匹配不到任何内容。</translation>
    </message>
    <message>
        <source>Its check no longer matches anything.</source>
        <translation>它的检查已匹配不到任何内容。</translation>
    </message>
    <message>
        <source>Its last good values are kept.</source>
        <translation>已保留它上一次的有效值。</translation>
    </message>
    <message>
        <source>Its opposite is at least as well supported: {belief}.</source>
        <translation>相反观点的佐证不比它少：{belief}。</translation>
    </message>
    <message>
        <source>Its original has changed.</source>
        <translation>原文已更改。</translation>
    </message>
    <message>
        <source>Its source is gone.</source>
        <translation>其来源已不存在。</translation>
    </message>
    <message>
        <source>Its source no longer says this.</source>
        <translation>其来源已不再这样说。</translation>
    </message>
    <message>
        <source>Its source now denies this.</source>
        <translation>其来源现已否定这一点。</translation>
    </message>
    <message>
        <source>Its {hours:d}-hour trial is over.</source>
        <translation>{hours:d} 小时的试用已结束。</translation>
    </message>
    <message>
        <source>Keep &quot;{title}&quot; out of {place}</source>
        <translation>“{title}”不再适用于 {place}</translation>
    </message>
    <message>
        <source>Keep a little data of its own</source>
        <translation>保存少量自己的数据</translation>
    </message>
    <message>
        <source>Leave out {count:d} remark(s) from past chats</source>
        <translation>略过历史对话中的 {count:d} 条发言</translation>
    </message>
    <message>
        <source>Look before you commit it.</source>
        <translation>提交前请先查看。</translation>
    </message>
    <message>
        <source>Looking for changes</source>
        <translation>正在查找变更</translation>
    </message>
    <message>
        <source>Make it and its folder writable, and try again.</source>
        <translation>请确保它及其所在文件夹可写，然后重试。</translation>
    </message>
    <message>
        <source>May be stale: it cites {paths}, which are gone.</source>
        <translation>可能已过时：它引用的 {paths} 都已不存在。</translation>
    </message>
    <message>
        <source>May be stale: it cites {paths}, which is gone.</source>
        <translation>可能已过时：它引用的 {paths} 已不存在。</translation>
    </message>
    <message>
        <source>Memory: {new:d} card(s), {withdrawn:d} withdrawn</source>
        <translation>记忆：{new:d} 张卡片，撤回 {withdrawn:d} 张</translation>
    </message>
    <message>
        <source>Mend &quot;{title}&quot;</source>
        <translation>修正“{title}”</translation>
    </message>
    <message>
        <source>Merge {count:d} memories into {id}</source>
        <translation>将 {count:d} 条记忆合并到 {id}</translation>
    </message>
    <message>
        <source>Move &quot;{title}&quot; to the global folder</source>
        <translation>将“{title}”移到全局文件夹</translation>
    </message>
    <message>
        <source>Move &quot;{title}&quot; to the project</source>
        <translation>将“{title}”移到项目</translation>
    </message>
    <message>
        <source>Move {memories!s} to global memory</source>
        <translation>移到全局：{memories!s}</translation>
    </message>
    <message>
        <source>Move {memories!s} to this project</source>
        <translation>移到本项目：{memories!s}</translation>
    </message>
    <message>
        <source>Name a new or an empty folder.</source>
        <translation>请指定新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>Name the exact function, type or file, with no hedge.</source>
        <translation>请写明具体的函数、类型或文件，不要含糊。</translation>
    </message>
    <message>
        <source>Name the mistake in `dont`.</source>
        <translation>请在 `dont` 中指出错误做法。</translation>
    </message>
    <message>
        <source>Name your project&apos;s folder.</source>
        <translation>请指定项目所在的文件夹。</translation>
    </message>
    <message>
        <source>Name your project&apos;s own folder.</source>
        <translation>请指定项目自己的文件夹。</translation>
    </message>
    <message>
        <source>No agent&apos;s task or search has called for it in {days:d} days of work on the project.</source>
        <translation>在项目的 {days:d} 个工作日里，没有智能体的任务或搜索用到它。</translation>
    </message>
    <message>
        <source>No belief passes the bar yet, so no card was filed.</source>
        <translation>还没有信念达到门槛，因此未提交卡片。</translation>
    </message>
    <message>
        <source>No client is connected.</source>
        <translation>尚未连接任何客户端。</translation>
    </message>
    <message>
        <source>No editor was found: not VS Code, Cursor, Zed or the like.</source>
        <translation>未找到 VS Code、Cursor、Zed 之类的编辑器。</translation>
    </message>
    <message>
        <source>No evidence can unblock it.</source>
        <translation>任何证据都无法使它通过。</translation>
    </message>
    <message>
        <source>No file changed: that had been taken back by other means.</source>
        <translation>没有文件变化：该操作已通过其他方式撤销。</translation>
    </message>
    <message>
        <source>No file matches {patterns}.</source>
        <translation>没有文件匹配 {patterns}。</translation>
    </message>
    <message>
        <source>No model was used: explicit statements of preference were grouped by similarity, and each group is worded by its most central statement.</source>
        <translation>未使用模型：明确的偏好陈述按相似度分组，每组以最有代表性的一句来表述。</translation>
    </message>
    <message>
        <source>No rule file is out of date.</source>
        <translation>规则文件都是最新的。</translation>
    </message>
    <message>
        <source>Note the exceptions to &quot;{title}&quot;</source>
        <translation>注明“{title}”的例外</translation>
    </message>
    <message>
        <source>Nothing changed: there was nothing left to take back.</source>
        <translation>没有变化：已没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Nothing in {folder} follows it.</source>
        <translation>{folder} 中没有代码遵循它。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Now {follows:d} of {sites:d} {noun!s} follow it.</source>
        <translation>现在有 {follows:d}/{sites:d} {noun!s}遵循它。</translation>
    </message>
    <message>
        <source>Offered as your own: {count:d} preference(s) stated three times.</source>
        <translation>作为你的自述提出：{count:d} 项偏好已说过三次。</translation>
    </message>
    <message>
        <source>Open the project where it is now.</source>
        <translation>请在项目现在的位置打开它。</translation>
    </message>
    <message>
        <source>Operation {number:d} ({summary!s}) was made on the branch {branch}.</source>
        <translation>操作 {number:d}（{summary!s}）是在分支 {branch} 上进行的。</translation>
    </message>
    <message>
        <source>Operation {number:d} has been undone already.</source>
        <translation>操作 {number:d} 已经撤销过了。</translation>
    </message>
    <message>
        <source>Out of date: {files}.</source>
        <translation>已过期：{files}。</translation>
    </message>
    <message>
        <source>Outside edit: {changes!s}</source>
        <translation>外部编辑：{changes!s}</translation>
    </message>
    <message>
        <source>Pin {memories!s}</source>
        <translation>置顶{memories!s}</translation>
    </message>
    <message>
        <source>Postpone {subject!s}</source>
        <translation>推迟{subject!s}</translation>
    </message>
    <message>
        <source>Promote memory {id} to a Recipe</source>
        <translation>将记忆 {id} 提升为配方</translation>
    </message>
    <message>
        <source>Propose &quot;{title}&quot;</source>
        <translation>提议“{title}”</translation>
    </message>
    <message>
        <source>Propose Recipes, as cards for you to decide</source>
        <translation>以卡片形式提议配方，由你决定</translation>
    </message>
    <message>
        <source>Propose a card</source>
        <translation>提议卡片</translation>
    </message>
    <message>
        <source>Prove a check with `passes` and `fails` examples.</source>
        <translation>请用 `passes` 和 `fails` 示例验证检查。</translation>
    </message>
    <message>
        <source>Put it in lines that fit a rule file: a title of up to {title:d} characters, and `when`, `do` and `dont` of up to {line:d} each.</source>
        <translation>请写成适合规则文件的短句：标题不超过 {title:d} 个字符，`when`、`do` 和 `dont` 各不超过 {line:d} 个字符。</translation>
    </message>
    <message>
        <source>Qoder&apos;s CLI reads .mcp.json.</source>
        <translation>Qoder 的命令行会读取 .mcp.json。</translation>
    </message>
    <message>
        <source>Read Guard’s reports</source>
        <translation>读取守卫的报告</translation>
    </message>
    <message>
        <source>Read the accepted Recipes</source>
        <translation>读取已接受的配方</translation>
    </message>
    <message>
        <source>Read the project map</source>
        <translation>读取项目地图</translation>
    </message>
    <message>
        <source>Read the project’s files that match {pattern}, except ignored ones</source>
        <translation>读取项目中匹配 {pattern} 的文件（被忽略的除外）</translation>
    </message>
    <message>
        <source>Read what your agents asked, and which rules they broke</source>
        <translation>读取智能体问过什么、违反过哪些规则</translation>
    </message>
    <message>
        <source>Read your memories, also those kept for all projects</source>
        <translation>读取你的记忆，包括全局记忆</translation>
    </message>
    <message>
        <source>Reading layers, history and manifests</source>
        <translation>正在读取分层、历史和清单文件</translation>
    </message>
    <message>
        <source>Reading memory files</source>
        <translation>正在读取记忆文件</translation>
    </message>
    <message>
        <source>Reading rule files</source>
        <translation>正在读取规则文件</translation>
    </message>
    <message>
        <source>Reading sessions</source>
        <translation>正在读取会话</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>正在读取代码</translation>
    </message>
    <message>
        <source>Rechecking Recipes</source>
        <translation>正在复查配方</translation>
    </message>
    <message>
        <source>Recommend {name} in &quot;{title}&quot;</source>
        <translation>在“{title}”中推荐 {name}</translation>
    </message>
    <message>
        <source>Redo follows an undo.</source>
        <translation>撤销之后才能重做。</translation>
    </message>
    <message>
        <source>Redo: {summary!s}</source>
        <translation>重做：{summary!s}</translation>
    </message>
    <message>
        <source>Reinforce memory {id}</source>
        <translation>强化记忆 {id}</translation>
    </message>
    <message>
        <source>Reinstate &quot;{title}&quot;</source>
        <translation>重新启用“{title}”</translation>
    </message>
    <message>
        <source>Reject for good {subject!s}</source>
        <translation>永久拒绝{subject!s}</translation>
    </message>
    <message>
        <source>Reject {subject!s}</source>
        <translation>拒绝{subject!s}</translation>
    </message>
    <message>
        <source>Rejected on {day}, but the evidence has changed since.</source>
        <translation>曾于 {day} 被拒绝，但此后证据有了变化。</translation>
    </message>
    <message>
        <source>Rejected on {day}, over {count:d} days ago.</source>
        <translation>曾于 {day} 被拒绝，已超过 {count:d} 天。</translation>
    </message>
    <message>
        <source>Remember decision {id}</source>
        <translation>记住决策 {id}</translation>
    </message>
    <message>
        <source>Remember fact {id}</source>
        <translation>记住事实 {id}</translation>
    </message>
    <message>
        <source>Remember preference {id}</source>
        <translation>记住偏好 {id}</translation>
    </message>
    <message>
        <source>Remove it, or choose another name.</source>
        <translation>请将其移除，或换一个名称。</translation>
    </message>
    <message>
        <source>Remove the preference {id}</source>
        <translation>移除偏好 {id}</translation>
    </message>
    <message>
        <source>Remove the provider {name}</source>
        <translation>移除提供商 {name}</translation>
    </message>
    <message>
        <source>Remove the tool &quot;{name}&quot;</source>
        <translation>移除工具“{name}”</translation>
    </message>
    <message>
        <source>Remove the widget &quot;{name}&quot;</source>
        <translation>移除小组件“{name}”</translation>
    </message>
    <message>
        <source>Rename it, then try again.</source>
        <translation>请将其重命名后重试。</translation>
    </message>
    <message>
        <source>Renew the examples of &quot;{title}&quot;</source>
        <translation>更新“{title}”的示例</translation>
    </message>
    <message>
        <source>Replace &quot;{old}&quot; with &quot;{new}&quot;</source>
        <translation>用“{new}”取代“{old}”</translation>
    </message>
    <message>
        <source>Replace memory {id}</source>
        <translation>替换记忆 {id}</translation>
    </message>
    <message>
        <source>Resize the widget &quot;{name}&quot;</source>
        <translation>调整小组件“{name}”的大小</translation>
    </message>
    <message>
        <source>Resolve it, and remove the markers.</source>
        <translation>请解决冲突并删除标记。</translation>
    </message>
    <message>
        <source>Restore version {number:d} of &quot;{name}&quot;</source>
        <translation>恢复“{name}”的版本 {number:d}</translation>
    </message>
    <message>
        <source>Restore version {number:d} of the persona</source>
        <translation>恢复画像的版本 {number:d}</translation>
    </message>
    <message>
        <source>Retire &quot;{old}&quot; for &quot;{new}&quot;</source>
        <translation>停用“{old}”，改用“{new}”</translation>
    </message>
    <message>
        <source>Retire &quot;{title}&quot;</source>
        <translation>停用“{title}”</translation>
    </message>
    <message>
        <source>Review: {new:d} new, {withdrawn:d} withdrawn</source>
        <translation>复查：新增 {new:d} 张，撤回 {withdrawn:d} 张</translation>
    </message>
    <message>
        <source>Revoke {permission} for the widget &quot;{name}&quot;</source>
        <translation>收回小组件“{name}”的权限 {permission}</translation>
    </message>
    <message>
        <source>Run `stillroom doctor`, which restores the latest backup and deletes nothing.</source>
        <translation>请运行 `stillroom doctor`，它会恢复最新的备份，且不删除任何内容。</translation>
    </message>
    <message>
        <source>Run `stillroom scan`, and accept some cards.</source>
        <translation>请运行 `stillroom scan` 并接受一些卡片。</translation>
    </message>
    <message>
        <source>Run `{command}`.</source>
        <translation>请运行 `{command}`。</translation>
    </message>
    <message>
        <source>Run the tool {name}, within its own permissions</source>
        <translation>运行工具 {name}（限于该工具自身的权限）</translation>
    </message>
    <message>
        <source>Said in {count:d} separate conversation(s), with confidence {confidence}.</source>
        <translation>在 {count:d} 次不同的对话中提到，置信度 {confidence}。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>Say `when` it applies.</source>
        <translation>请在 `when` 中说明何时适用。</translation>
    </message>
    <message>
        <source>Say in a few words what it asks for.</source>
        <translation>请用几个字说明它的要求。</translation>
    </message>
    <message>
        <source>Say in a sentence how you want an agent to work.</source>
        <translation>请用一句话说明你希望智能体如何工作。</translation>
    </message>
    <message>
        <source>Say what it does, and when to use it.</source>
        <translation>请说明它做什么、何时使用。</translation>
    </message>
    <message>
        <source>Say what to `do`.</source>
        <translation>请在 `do` 中说明该怎么做。</translation>
    </message>
    <message>
        <source>Say which of the two you want, or remove the notes that no longer hold.</source>
        <translation>请说明你要哪一个，或删除不再成立的笔记。</translation>
    </message>
    <message>
        <source>Say why in `body`: what goes wrong without.</source>
        <translation>请在 `body` 中说明原因：不这样做会出什么问题。</translation>
    </message>
    <message>
        <source>Scan: {new:d} new, {withdrawn:d} withdrawn</source>
        <translation>扫描：新增 {new:d} 张，撤回 {withdrawn:d} 张</translation>
    </message>
    <message>
        <source>See whether what it says still holds.</source>
        <translation>请确认它是否仍然成立。</translation>
    </message>
    <message>
        <source>Set {key} to {value}</source>
        <translation>将 {key} 设为 {value}</translation>
    </message>
    <message>
        <source>Sets `{key}`, by which a client may run commands without asking.</source>
        <translation>设置了 `{key}`，客户端可借此不经询问就运行命令。</translation>
    </message>
    <message>
        <source>Show an example in a code block in `body`.</source>
        <translation>请在 `body` 中用代码块给出示例。</translation>
    </message>
    <message>
        <source>Something looked like a secret, and was saved as {mark}.</source>
        <translation>有内容疑似机密，已保存为 {mark}。</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>请将其拆分。</translation>
    </message>
    <message>
        <source>Start a new session in {client}.</source>
        <translation>请在 {client} 中开始新会话。</translation>
    </message>
    <message>
        <source>Stillroom never runs it, but an agent may.</source>
        <translation>Stillroom 从不运行它，但智能体可能会。</translation>
    </message>
    <message>
        <source>Switch to that branch to undo it.</source>
        <translation>请切换到该分支再撤销。</translation>
    </message>
    <message>
        <source>Switch to {branch}: {changes!s}</source>
        <translation>切换到 {branch}：{changes!s}</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>这不会带来任何变化。</translation>
    </message>
    <message>
        <source>That would loosen a promise of the core: &quot;{promise}&quot;</source>
        <translation>这会放宽核心的一项承诺：“{promise}”</translation>
    </message>
    <message>
        <source>The Inbox lists the open cards, as does `{command}`.</source>
        <translation>收件箱列出了待处理的卡片，也可以用 `{command}` 查看。</translation>
    </message>
    <message>
        <source>The Recipe has no title.</source>
        <translation>配方没有标题。</translation>
    </message>
    <message>
        <source>The Recipe is empty.</source>
        <translation>配方是空的。</translation>
    </message>
    <message>
        <source>The analyst is at work</source>
        <translation>正在分析</translation>
    </message>
    <message>
        <source>The app is running, at version {version}.</source>
        <translation>应用正在运行，版本 {version}。</translation>
    </message>
    <message>
        <source>The card {id} has been accepted already.</source>
        <translation>卡片 {id} 已被接受。</translation>
    </message>
    <message>
        <source>The card {id} has been rejected already.</source>
        <translation>卡片 {id} 已被拒绝。</translation>
    </message>
    <message>
        <source>The code follows it in {follows:d} of {sites:d} place(s).</source>
        <translation>{sites:d} 处代码中有 {follows:d} 处遵循它。</translation>
    </message>
    <message>
        <source>The file holds a merge conflict.</source>
        <translation>该文件含有合并冲突。</translation>
    </message>
    <message>
        <source>The file is larger than {size:d} KB.</source>
        <translation>该文件超过 {size:d} KB。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text.</source>
        <translation>该文件不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>The front matter is never closed.</source>
        <translation>Front matter 没有结束。</translation>
    </message>
    <message>
        <source>The front matter is not valid YAML: {cause}.</source>
        <translation>Front matter 不是有效的 YAML：{cause}。</translation>
    </message>
    <message>
        <source>The front matter must be `key: value` lines.</source>
        <translation>Front matter 必须由 `key: value` 行组成。</translation>
    </message>
    <message>
        <source>The hook command in {path} starts, and answers.</source>
        <translation>{path} 中的钩子命令可以启动并应答。</translation>
    </message>
    <message>
        <source>The job `{job}` needs a model, and none is chosen.</source>
        <translation>任务 `{job}` 需要模型，但尚未选择。</translation>
    </message>
    <message>
        <source>The last good value, {value}, is kept.</source>
        <translation>已保留上一个有效值 {value}。</translation>
    </message>
    <message>
        <source>The producer is at work</source>
        <translation>正在撰写提议</translation>
    </message>
    <message>
        <source>The rule files stay as they are.</source>
        <translation>规则文件保持不变。</translation>
    </message>
    <message>
        <source>The rule files were not all updated.</source>
        <translation>部分规则文件未能更新。</translation>
    </message>
    <message>
        <source>The rule itself still holds.</source>
        <translation>规则本身仍然成立。</translation>
    </message>
    <message>
        <source>The server in {path} starts, and lists {count:d} tool(s).</source>
        <translation>{path} 中的服务器可以启动，并列出了 {count:d} 个工具。</translation>
    </message>
    <message>
        <source>The skill was used, and then corrected {count:d} time(s).</source>
        <translation>此技能在使用后被纠正了 {count:d} 次。</translation>
    </message>
    <message>
        <source>There are no Recipes to deliver yet.</source>
        <translation>还没有可分发的配方。</translation>
    </message>
    <message>
        <source>There is a provider {name} already.</source>
        <translation>提供商 {name} 已存在。</translation>
    </message>
    <message>
        <source>There is no key for {name}.</source>
        <translation>{name} 没有密钥。</translation>
    </message>
    <message>
        <source>There is nothing left to undo.</source>
        <translation>没有可撤销的操作了。</translation>
    </message>
    <message>
        <source>There is nothing to distil in memory, so no card was filed.</source>
        <translation>记忆中没有可提炼的内容，因此未提交卡片。</translation>
    </message>
    <message>
        <source>There is nothing to distil in {folder}, so no card was filed.</source>
        <translation>{folder} 中没有可提炼的内容，因此未提交卡片。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>They are in no one place, so mend the check by hand, or retire it.</source>
        <translation>误报并不集中，请手动修正检查，或将其停用。</translation>
    </message>
    <message>
        <source>They ask for opposite things.</source>
        <translation>两者的要求相反。</translation>
    </message>
    <message>
        <source>They say the same.</source>
        <translation>两者内容相同。</translation>
    </message>
    <message>
        <source>This contradicts a memory of yours, which stands unless you accept.</source>
        <translation>这与你的一条记忆矛盾；除非你接受，否则原记忆保持不变。</translation>
    </message>
    <message>
        <source>This machine has no keyring, and Stillroom keeps no key in a file.</source>
        <translation>本机没有密钥环，而 Stillroom 不会把密钥存入文件。</translation>
    </message>
    <message>
        <source>This needs a model, and none is chosen.</source>
        <translation>此功能需要模型，但尚未选择。</translation>
    </message>
    <message>
        <source>This one stays, and supersedes the others.</source>
        <translation>保留这一条，并取代其余各条。</translation>
    </message>
    <message>
        <source>This project sets its own `{key}`, which wins.</source>
        <translation>本项目设置了自己的 `{key}`，以它为准。</translation>
    </message>
    <message>
        <source>To decide again, undo that in History, or with `{history}` and `{undo}`.</source>
        <translation>要重新决定，请在“历史”中撤销该操作，或使用 `{history}` 和 `{undo}`。</translation>
    </message>
    <message>
        <source>To go on, first undo operation {number:d} ({summary!s}).</source>
        <translation>若要继续，请先撤销操作 {number:d}（{summary!s}）。</translation>
    </message>
    <message>
        <source>To keep the first instead, retire the second.</source>
        <translation>若想保留前者，请停用后者。</translation>
    </message>
    <message>
        <source>To keep the rule, reject this card and fix the code.</source>
        <translation>若要保留规则，请拒绝此卡片并修复代码。</translation>
    </message>
    <message>
        <source>Trust the folder when Gemini CLI asks.</source>
        <translation>Gemini CLI 询问时，请信任此文件夹。</translation>
    </message>
    <message>
        <source>Trust the project in Codex, then trust Stillroom&apos;s hooks in /hooks.</source>
        <translation>请在 Codex 中信任本项目，再在 /hooks 中信任 Stillroom 的钩子。</translation>
    </message>
    <message>
        <source>Trust the stillroom server when VS Code asks.</source>
        <translation>VS Code 询问时，请信任 stillroom 服务器。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>Try again, or choose another model in Settings.</source>
        <translation>请重试，或在“设置”中选择其他模型。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>Turn off Pause in the app.</source>
        <translation>请在应用中取消暂停。</translation>
    </message>
    <message>
        <source>Turn off {rule}</source>
        <translation>关闭 {rule}</translation>
    </message>
    <message>
        <source>Turn on project MCP servers in Trae&apos;s settings.</source>
        <translation>请在 Trae 的设置中开启项目级 MCP 服务器。</translation>
    </message>
    <message>
        <source>Turn on {rule}</source>
        <translation>开启 {rule}</translation>
    </message>
    <message>
        <source>Turn the stillroom server on in Cursor&apos;s MCP settings.</source>
        <translation>请在 Cursor 的 MCP 设置中开启 stillroom 服务器。</translation>
    </message>
    <message>
        <source>Undo that one instead.</source>
        <translation>请改为撤销那一项。</translation>
    </message>
    <message>
        <source>Undo: {summary!s}</source>
        <translation>撤销：{summary!s}</translation>
    </message>
    <message>
        <source>Unpin {memories!s}</source>
        <translation>取消置顶{memories!s}</translation>
    </message>
    <message>
        <source>Unset {key}</source>
        <translation>重置 {key}</translation>
    </message>
    <message>
        <source>Update &quot;{title}&quot;</source>
        <translation>更新“{title}”</translation>
    </message>
    <message>
        <source>Update the rule files</source>
        <translation>更新规则文件</translation>
    </message>
    <message>
        <source>Update the tool {name}</source>
        <translation>更新工具 {name}</translation>
    </message>
    <message>
        <source>Update the widget &quot;{name}&quot;</source>
        <translation>更新小组件“{name}”</translation>
    </message>
    <message>
        <source>Update the widget {name}</source>
        <translation>更新小组件 {name}</translation>
    </message>
    <message>
        <source>Update what &quot;{title}&quot; depends on</source>
        <translation>更新“{title}”的依赖</translation>
    </message>
    <message>
        <source>Update your persona: {steps!s}</source>
        <translation>更新你的画像：{steps!s}</translation>
    </message>
    <message>
        <source>Use no model for {job}</source>
        <translation>{job} 不使用模型</translation>
    </message>
    <message>
        <source>Use one of: {choices}.</source>
        <translation>可选值：{choices}。</translation>
    </message>
    <message>
        <source>Use up to {count:d} lower-case letters and digits, with single hyphens.</source>
        <translation>请使用不超过 {count:d} 个小写字母和数字，以单个连字符分隔。</translation>
    </message>
    <message>
        <source>What is sent to {address} is not encrypted.</source>
        <translation>发送到 {address} 的内容未加密。</translation>
    </message>
    <message>
        <source>What it speaks of is gone.</source>
        <translation>它所说的内容已不存在。</translation>
    </message>
    <message>
        <source>With this Recipe the next one finds an answer.</source>
        <translation>有了这条配方，下次搜索就有答案。</translation>
    </message>
    <message>
        <source>Wording axioms</source>
        <translation>正在表述信念</translation>
    </message>
    <message>
        <source>Write &quot;{title}&quot;</source>
        <translation>编写“{title}”</translation>
    </message>
    <message>
        <source>Write the preference {id}</source>
        <translation>编写偏好 {id}</translation>
    </message>
    <message>
        <source>Write the wiki</source>
        <translation>生成 Wiki</translation>
    </message>
    <message>
        <source>Writing the persona</source>
        <translation>正在撰写画像</translation>
    </message>
    <message>
        <source>Written in {files}.</source>
        <translation>出自 {files}。</translation>
    </message>
    <message>
        <source>You have denied it ({place}), and have never asked for it.</source>
        <translation>你否定过它（{place}），且从未要求过。</translation>
    </message>
    <message>
        <source>You have rejected this very change, so no card was filed.</source>
        <translation>你已拒绝过同样的更改，因此未提交卡片。</translation>
    </message>
    <message>
        <source>You have said so at least three times.</source>
        <translation>你至少说过三次。</translation>
    </message>
    <message>
        <source>You have written that preference already.</source>
        <translation>你已写过这项偏好。</translation>
    </message>
    <message>
        <source>You wrote it.</source>
        <translation>由你编写。</translation>
    </message>
    <message>
        <source>Your Recipes are files, and are not affected.</source>
        <translation>你的配方是文件，不受影响。</translation>
    </message>
    <message>
        <source>Your persona changes when you accept it.</source>
        <translation>接受后画像才会改变。</translation>
    </message>
    <message>
        <source>Your persona has lost {count:d} support(s).</source>
        <translation>你的画像失去了 {count:d} 项佐证。</translation>
    </message>
    <message>
        <source>Your persona would not change, so no card was filed.</source>
        <translation>画像不会有变化，因此未提交卡片。</translation>
    </message>
    <message>
        <source>Your team loses the skill once you commit this.</source>
        <translation>提交后，团队将不再拥有此技能。</translation>
    </message>
    <message>
        <source>`stillroom settings` lists them.</source>
        <translation>可用 `stillroom settings` 查看全部设置。</translation>
    </message>
    <message>
        <source>`{command}` adds Stillroom there.</source>
        <translation>`{command}` 可将 Stillroom 加入其中。</translation>
    </message>
    <message>
        <source>`{command}` restores the default.</source>
        <translation>`{command}` 可恢复默认值。</translation>
    </message>
    <message>
        <source>`{key}` cannot be `{value}`.</source>
        <translation>`{key}` 不能是 `{value}`。</translation>
    </message>
    <message>
        <source>`{key}` is given twice.</source>
        <translation>`{key}` 出现了两次。</translation>
    </message>
    <message>
        <source>`{key}` is no setting.</source>
        <translation>`{key}` 不是设置项。</translation>
    </message>
    <message>
        <source>`{key}` must be text.</source>
        <translation>`{key}` 必须是文本。</translation>
    </message>
    <message>
        <source>`{key}` must be {expected!s}, not {value}.</source>
        <translation>`{key}` 必须是{expected!s}，不能是 {value}。</translation>
    </message>
    <message>
        <source>`{key}` must be {expected!s}.</source>
        <translation>`{key}` 必须是{expected!s}。</translation>
    </message>
    <message>
        <source>`{name}` cannot name a skill.</source>
        <translation>`{name}` 不能用作技能名称。</translation>
    </message>
    <message>
        <source>a script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>a second kind of source</source>
        <translation>第二类来源</translation>
    </message>
    <message>
        <source>a statement in 1 more file or conversation</source>
        <translation>另外 1 个文件或对话中的陈述</translation>
    </message>
    <message>
        <source>a statement in {count:d} more files or conversations</source>
        <translation>另外 {count:d} 个文件或对话中的陈述</translation>
    </message>
    <message>
        <source>a whole number from {least:d} to {most:d}</source>
        <translation>介于 {least:d} 和 {most:d} 之间的整数</translation>
    </message>
    <message>
        <source>a whole number, {least:d} or more</source>
        <translation>不小于 {least:d} 的整数</translation>
    </message>
    <message>
        <source>add {count:d} preference(s)</source>
        <translation>添加 {count:d} 项偏好</translation>
    </message>
    <message>
        <source>added {file}</source>
        <translation>新增 {file}</translation>
    </message>
    <message>
        <source>an agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>an external source or a correction of yours</source>
        <translation>一个外部来源或你的一次纠正</translation>
    </message>
    <message>
        <source>called a tool</source>
        <translation>调用过工具</translation>
    </message>
    <message>
        <source>called a tool or run a hook</source>
        <translation>调用过工具或运行过钩子</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>处调用</translation>
    </message>
    <message>
        <source>changed {file}</source>
        <translation>修改 {file}</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>个类</translation>
    </message>
    <message>
        <source>curated</source>
        <translation>本人确认</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>处异常抛出</translation>
    </message>
    <message>
        <source>external</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>files</source>
        <translation>个文件</translation>
    </message>
    <message>
        <source>files of several words</source>
        <translation>个多词命名的文件</translation>
    </message>
    <message>
        <source>files with annotations</source>
        <translation>个含类型注解的文件</translation>
    </message>
    <message>
        <source>functions</source>
        <translation>个函数</translation>
    </message>
    <message>
        <source>imports</source>
        <translation>处导入</translation>
    </message>
    <message>
        <source>it has one kind of source: only the agent says so (self)</source>
        <translation>来源单一：只有智能体这样说（智能体自述）</translation>
    </message>
    <message>
        <source>it has one kind of source: only third parties say so (external)</source>
        <translation>来源单一：只有第三方这样说（外部）</translation>
    </message>
    <message>
        <source>it has one kind of source: only you say so (curated)</source>
        <translation>来源单一：只有你这样说（本人确认）</translation>
    </message>
    <message>
        <source>it has {count:d} independent support(s) of the {needed:d} needed</source>
        <translation>需要 {needed:d} 项独立佐证，现有 {count:d} 项</translation>
    </message>
    <message>
        <source>literals</source>
        <translation>个字面量</translation>
    </message>
    <message>
        <source>memory {id}</source>
        <translation>记忆 {id}</translation>
    </message>
    <message>
        <source>methods</source>
        <translation>个方法</translation>
    </message>
    <message>
        <source>no support is external or questions it</source>
        <translation>没有来自外部或提出质疑的佐证</translation>
    </message>
    <message>
        <source>one line of text, in quotes</source>
        <translation>带引号的单行文本</translation>
    </message>
    <message>
        <source>places</source>
        <translation>处代码</translation>
    </message>
    <message>
        <source>relative imports</source>
        <translation>处相对导入</translation>
    </message>
    <message>
        <source>removed {file}</source>
        <translation>删除 {file}</translation>
    </message>
    <message>
        <source>renamed {old} to {new}</source>
        <translation>将 {old} 重命名为 {new}</translation>
    </message>
    <message>
        <source>run a hook</source>
        <translation>运行过钩子</translation>
    </message>
    <message>
        <source>self</source>
        <translation>智能体自述</translation>
    </message>
    <message>
        <source>test files</source>
        <translation>个测试文件</translation>
    </message>
    <message>
        <source>the card about memory {id}</source>
        <translation>关于记忆 {id} 的卡片</translation>
    </message>
    <message>
        <source>the terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>types</source>
        <translation>个类型</translation>
    </message>
    <message>
        <source>update {count:d} preference(s)</source>
        <translation>更新 {count:d} 项偏好</translation>
    </message>
    <message>
        <source>withdraw {count:d} preference(s)</source>
        <translation>撤回 {count:d} 项偏好</translation>
    </message>
    <message>
        <source>write its text anew</source>
        <translation>重写其文本</translation>
    </message>
    <message>
        <source>your own word for it (curated)</source>
        <translation>你本人的确认</translation>
    </message>
    <message>
        <source>{client} has not yet {undone!s} here.</source>
        <translation>{client} 还没有在这里{undone!s}。</translation>
    </message>
    <message>
        <source>{client} is not connected in this work tree.</source>
        <translation>此工作树尚未连接 {client}。</translation>
    </message>
    <message>
        <source>{count:d} binary</source>
        <translation>{count:d} 个二进制文件</translation>
    </message>
    <message>
        <source>{count:d} cards</source>
        <translation> {count:d} 张卡片</translation>
    </message>
    <message>
        <source>{count:d} generated</source>
        <translation>{count:d} 个生成的文件</translation>
    </message>
    <message>
        <source>{count:d} memories</source>
        <translation> {count:d} 条记忆</translation>
    </message>
    <message>
        <source>{count:d} memories look alike.</source>
        <translation>{count:d} 条记忆内容相近。</translation>
    </message>
    <message>
        <source>{count:d} minified</source>
        <translation>{count:d} 个压缩过的文件</translation>
    </message>
    <message>
        <source>{count:d} new memories have not been distilled.</source>
        <translation>有 {count:d} 条新记忆尚未提炼。</translation>
    </message>
    <message>
        <source>{count:d} not UTF-8</source>
        <translation>{count:d} 个非 UTF-8 文件</translation>
    </message>
    <message>
        <source>{count:d} of those are in {place}.</source>
        <translation>其中 {count:d} 次在 {place}。</translation>
    </message>
    <message>
        <source>{count:d} of {hits:d} hit(s) were false alarms.</source>
        <translation>{hits:d} 次命中中有 {count:d} 次误报。</translation>
    </message>
    <message>
        <source>{count:d} searches for &quot;{topic}&quot; found nothing.</source>
        <translation>对“{topic}”的 {count:d} 次搜索都没有结果。</translation>
    </message>
    <message>
        <source>{count:d} symbolic link</source>
        <translation>{count:d} 个符号链接</translation>
    </message>
    <message>
        <source>{count:d} too large</source>
        <translation>{count:d} 个过大的文件</translation>
    </message>
    <message>
        <source>{count:d} unreadable</source>
        <translation>{count:d} 个无法读取的文件</translation>
    </message>
    <message>
        <source>{count:d} unsupported language</source>
        <translation>{count:d} 个语言不受支持的文件</translation>
    </message>
    <message>
        <source>{count:d} vendored</source>
        <translation>{count:d} 个第三方文件</translation>
    </message>
    <message>
        <source>{file} seems to hold a secret.</source>
        <translation>{file} 似乎含有机密。</translation>
    </message>
    <message>
        <source>{folder} holds far more than one project.</source>
        <translation>{folder} 包含的内容远不止一个项目。</translation>
    </message>
    <message>
        <source>{folder} is not a folder.</source>
        <translation>{folder} 不是文件夹。</translation>
    </message>
    <message>
        <source>{folder} is not empty.</source>
        <translation>{folder} 不是空文件夹。</translation>
    </message>
    <message>
        <source>{name} cannot be reached at {address}.</source>
        <translation>无法连接 {name}：{address}。</translation>
    </message>
    <message>
        <source>{name} failed on its side ({answer}).</source>
        <translation>{name} 服务端出错（{answer}）。</translation>
    </message>
    <message>
        <source>{name} is limiting your requests ({answer}).</source>
        <translation>{name} 正在限制你的请求（{answer}）。</translation>
    </message>
    <message>
        <source>{old} moved to {new}.</source>
        <translation>{old} 已移到 {new}。</translation>
    </message>
    <message>
        <source>{old} was renamed to {new} in {path}.</source>
        <translation>{path} 中的 {old} 已重命名为 {new}。</translation>
    </message>
    <message>
        <source>{path} has been edited since, in the same lines.</source>
        <translation>{path} 的相同行此后已被编辑。</translation>
    </message>
    <message>
        <source>{path} has no Stillroom hook for {events}.</source>
        <translation>{path} 中缺少 {events} 的 Stillroom 钩子。</translation>
    </message>
    <message>
        <source>{path} has no command for the stillroom server.</source>
        <translation>{path} 中没有 stillroom 服务器的命令。</translation>
    </message>
    <message>
        <source>{path} is gone.</source>
        <translation>{path} 已不存在。</translation>
    </message>
    <message>
        <source>{path} is personal: it is not meant for git.</source>
        <translation>{path} 是个人文件，不应进入 git。</translation>
    </message>
    <message>
        <source>{path} no longer has the stillroom server.</source>
        <translation>{path} 中已没有 stillroom 服务器。</translation>
    </message>
    <message>
        <source>{path} was not written by Stillroom, so it is left as it is.</source>
        <translation>{path} 不是 Stillroom 写的，因此保持原样。</translation>
    </message>
    <message>
        <source>{symbol} is gone from {path}.</source>
        <translation>{path} 中已没有 {symbol}。</translation>
    </message>
    <message>
        <source>{symbol} moved from {old} to {new}.</source>
        <translation>{symbol} 已从 {old} 移到 {new}。</translation>
    </message>
</context>
<context>
    <name>AcceptAlert</name>
    <message numerus="yes">
        <source>%n more before it</source>
        <translation>
            <numerusform>之前还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted by a script</source>
        <translation>已由脚本接受</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>From a script or an agent’s shell, in {project}</source>
        <translation>来自脚本或智能体的终端，位于 {project}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>ActivityPage</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n 个请求</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>请求内容</translation>
    </message>
    <message>
        <source>Connect an IDE</source>
        <translation>连接 IDE</translation>
    </message>
    <message>
        <source>Each call and hook appears here as it happens, with the answer that it got.</source>
        <translation>每次调用和钩子都会实时显示在这里，并附上得到的回答。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>返回内容</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>No IDE has asked anything yet</source>
        <translation>还没有 IDE 发来请求</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>工具调用</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>%n Recipe(s)</source>
        <translation>
            <numerusform>%n 条配方</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>还剩 %n 张卡片</numerusform>
        </translation>
    </message>
    <message>
        <source>Connected {client}</source>
        <translation>已连接 {client}</translation>
    </message>
    <message>
        <source>Connections says what is left to do in each IDE.</source>
        <translation>“连接”页会说明每个 IDE 中还需要做什么。</translation>
    </message>
    <message>
        <source>Every IDE that was found is connected already.</source>
        <translation>找到的 IDE 都已连接。</translation>
    </message>
    <message>
        <source>Found: {names}. Below is all that Connect (C) writes, and one Undo takes it back. Click an IDE to connect it alone.</source>
        <translation>已找到：{names}。下面是“连接”（C）将写入的全部内容，一次撤销即可收回。点击某个 IDE 可单独连接它。</translation>
    </message>
    <message>
        <source>Looking for the conventions that your code keeps. No file is changed.</source>
        <translation>正在查找代码遵循的约定，不会改动任何文件。</translation>
    </message>
    <message>
        <source>No IDE was found on this machine or in the project. Pick yours from the list, or connect AGENTS.md, which most agents read.</source>
        <translation>本机和项目中都没有找到 IDE。请从列表中选择，或连接大多数智能体都会读取的 AGENTS.md。</translation>
    </message>
    <message>
        <source>No agent receives your Recipes until you connect its IDE.</source>
        <translation>连接 IDE 之前，智能体不会收到你的配方。</translation>
    </message>
    <message>
        <source>Start with a project that you work on. The rest takes about a minute.</source>
        <translation>先选一个你正在开发的项目，其余步骤大约需要一分钟。</translation>
    </message>
    <message>
        <source>That is enough for a start. The other cards can wait in the Inbox.</source>
        <translation>这些已足够起步，其余卡片可以留在收件箱里。</translation>
    </message>
    <message>
        <source>The best cards come first. Accept one (A) and it becomes a Recipe for your agents, or reject it (R). Decided: {decided} of {goal}.</source>
        <translation>最好的卡片排在最前。接受（A）后它会成为智能体的配方，也可以拒绝（R）。已决定 {decided}/{goal}。</translation>
    </message>
    <message>
        <source>The scan did not finish. Scan again, or go on without it.</source>
        <translation>扫描未完成。可以重新扫描，或直接继续。</translation>
    </message>
    <message>
        <source>There is no card to review. That is usual in a small or new project: once connected, your agent proposes cards as you work.</source>
        <translation>没有可审阅的卡片。这在小项目或新项目中很常见：连接后，智能体会在你工作时提议卡片。</translation>
    </message>
    <message>
        <source>Try asking your agent what this project’s conventions are.</source>
        <translation>试着问问智能体这个项目有哪些约定。</translation>
    </message>
    <message>
        <source>{keys} finds any action, Recipe or memory.</source>
        <translation>按 {keys} 可查找任何操作、配方或记忆。</translation>
    </message>
</context>
<context>
    <name>AgentButtons</name>
    <message>
        <source>Ask your model what this means, and why it holds</source>
        <translation>请模型说明它的含义和成立的理由</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Have your model propose a check, so that Guard can enforce this</source>
        <translation>请模型提议一项检查，以便守卫强制执行</translation>
    </message>
    <message>
        <source>Write a check</source>
        <translation>编写检查</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>From a script or an agent’s shell: {summary}</source>
        <translation>来自脚本或智能体的终端：{summary}</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>AnswerText</name>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
</context>
<context>
    <name>AppearanceSwitch</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
</context>
<context>
    <name>AskPanel</name>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Ask a follow-up</source>
        <translation>继续追问</translation>
    </message>
    <message>
        <source>Ask panel</source>
        <translation>提问面板</translation>
    </message>
    <message>
        <source>Ask, or describe a widget</source>
        <translation>提问，或描述一个小组件</translation>
    </message>
    <message>
        <source>Close the Ask panel</source>
        <translation>关闭提问面板</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
</context>
<context>
    <name>AuditFilters</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any door</source>
        <translation>任意入口</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the audit log</source>
        <translation>筛选审计日志</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
</context>
<context>
    <name>AuditSection</name>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Each request to change something will appear here.</source>
        <translation>每个更改请求都会显示在这里。</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation>还没有请求</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Stillroom</source>
        <translation>Stillroom</translation>
    </message>
    <message>
        <source>Try a wider filter.</source>
        <translation>请放宽筛选条件。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>发起者</translation>
    </message>
    <message>
        <source>{first}–{last} of {total}</source>
        <translation>第 {first}–{last} 条，共 {total} 条</translation>
    </message>
</context>
<context>
    <name>BudgetsSection</name>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>How much of an agent’s context Stillroom may take. A project’s value wins.</source>
        <translation>Stillroom 最多可占用多少智能体上下文。项目的设置优先。</translation>
    </message>
    <message>
        <source>Kept in the project, so that your teammates render the same files.</source>
        <translation>保存在项目中，使团队成员生成相同的文件。</translation>
    </message>
    <message>
        <source>Rule files</source>
        <translation>规则文件</translation>
    </message>
    <message>
        <source>What agents are told</source>
        <translation>告知智能体的内容</translation>
    </message>
</context>
<context>
    <name>BuiltinView</name>
    <message>
        <source>Built-in rules</source>
        <translation>内置规则</translation>
    </message>
    <message>
        <source>These catch likely bugs, and need no Recipe. Your choice is kept in the project’s settings, and holds in CI too.</source>
        <translation>这些规则用于发现可能的缺陷，无需配方。你的选择保存在项目设置中，在 CI 中同样生效。</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Tests, examples and tools</source>
        <translation>测试、示例和工具</translation>
    </message>
</context>
<context>
    <name>CardChanges</name>
    <message numerus="yes">
        <source>Concerns %n Recipe(s)</source>
        <translation>
            <numerusform>涉及 %n 条配方</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The agent’s reason</source>
        <translation>智能体的理由</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>What agents would no longer be told</source>
        <translation>智能体将不再得知的内容</translation>
    </message>
    <message>
        <source>“{quote}”</source>
        <translation>“{quote}”</translation>
    </message>
</context>
<context>
    <name>CardGrounds</name>
    <message numerus="yes">
        <source>%n thing(s) missing</source>
        <translation>
            <numerusform>缺少 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n new violation(s) on trial</source>
        <translation>
            <numerusform>试用期间发现 %n 处新违规</numerusform>
        </translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>How its trial went</source>
        <translation>试用结果</translation>
    </message>
    <message>
        <source>Its check applies nowhere in the code today.</source>
        <translation>它的检查目前不适用于任何代码。</translation>
    </message>
    <message>
        <source>Its check runs silently, and no agent is told of it. It then comes to the Inbox with its results. You can decide sooner.</source>
        <translation>它的检查会静默运行，不会告知任何智能体。结束后它会带着结果进入收件箱。你也可以提前决定。</translation>
    </message>
    <message>
        <source>Most of the code does not follow this today.</source>
        <translation>目前大部分代码并未遵循这一条。</translation>
    </message>
    <message>
        <source>On a {hours}-hour trial, until {moment}</source>
        <translation>试用 {hours} 小时，至 {moment}</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Said in</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>The agent’s reason</source>
        <translation>智能体的理由</translation>
    </message>
    <message numerus="yes">
        <source>{counts}, in %n file(s)</source>
        <translation>
            <numerusform>{counts}，分布在 %n 个文件中</numerusform>
        </translation>
    </message>
    <message>
        <source>{follows} of {sites} {noun}</source>
        <translation>{follows}/{sites} {noun}符合</translation>
    </message>
</context>
<context>
    <name>CardNews</name>
    <message numerus="yes">
        <source>%n new card(s)</source>
        <translation>
            <numerusform>%n 张新卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new card(s) in {project}</source>
        <translation>
            <numerusform>{project} 有 %n 张新卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>……另有 %n 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardQueue</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Found in the code</source>
        <translation>来自代码</translation>
    </message>
    <message>
        <source>From agents</source>
        <translation>来自智能体</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>来自记忆</translation>
    </message>
    <message>
        <source>From widgets</source>
        <translation>来自小组件</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>On trial</source>
        <translation>试用中</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>已推迟</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>再显示 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>维护</translation>
    </message>
    <message>
        <source>its trial is over</source>
        <translation>试用已结束</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message numerus="yes">
        <source>%n card(s) selected</source>
        <translation>
            <numerusform>已选 %n 张卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Baseline the %n exception(s), so that only new ones fail Guard</source>
        <translation>
            <numerusform>将 %n 处例外纳入基线，使守卫只拦截新增违规</numerusform>
        </translation>
    </message>
    <message>
        <source>Baseline the exceptions</source>
        <translation>将例外纳入基线</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Cites</source>
        <translation>引用</translation>
    </message>
    <message numerus="yes">
        <source>Comes with %n more file(s)</source>
        <translation>
            <numerusform>另附 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows it</source>
        <translation>遵循之处</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out the %n card(s) that the list does not show.</source>
        <translation>
            <numerusform>不包括列表未显示的 %n 张卡片。</numerusform>
        </translation>
    </message>
    <message>
        <source>One decision covers them all, and one Undo takes it back.</source>
        <translation>一次决定全部生效，一次撤销即可收回。</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>已推迟</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>见于</translation>
    </message>
    <message>
        <source>Select a card to read it.</source>
        <translation>选择一张卡片以查看。</translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n place(s) today</source>
        <translation>
            <numerusform>目前会标出 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Would flag nothing today</source>
        <translation>目前不会标出任何问题</translation>
    </message>
    <message numerus="yes">
        <source>Writes %n file(s)</source>
        <translation>
            <numerusform>写入 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>原文位置</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more card(s)</source>
        <translation>
            <numerusform>……另有 %n 张卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more file(s)</source>
        <translation>
            <numerusform>……另有 %n 个文件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckEditor</name>
    <message>
        <source>Add a template</source>
        <translation>添加模板</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>应当</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>第 {line} 行：{message}</translation>
    </message>
    <message>
        <source>Log, never print</source>
        <translation>使用日志，不要 print</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找……</translation>
    </message>
    <message>
        <source>New check</source>
        <translation>新建检查</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save mine over it</source>
        <translation>用我的版本覆盖</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What an agent should write instead</source>
        <translation>智能体应改用的写法</translation>
    </message>
</context>
<context>
    <name>ClientView</name>
    <message numerus="yes">
        <source>%n duplicate(s)</source>
        <translation>
            <numerusform>%n 处重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已选 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shortened or left out by a budget</source>
        <translation>
            <numerusform>%n 项因预算被缩短或略去</numerusform>
        </translation>
    </message>
    <message>
        <source>A connected agent receives your accepted Recipes. In a file that is yours, only Stillroom’s part is shown here, and only that changes. Disconnect takes it out.</source>
        <translation>连接后，智能体会收到你已接受的配方。对于你自己的文件，这里只显示 Stillroom 的那部分，也只改动那部分。断开连接即可将其移除。</translation>
    </message>
    <message>
        <source>Always-on rules</source>
        <translation>常驻规则</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>在本项目中</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Last fired</source>
        <translation>最近触发</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>No file would change.</source>
        <translation>不会改动任何文件。</translation>
    </message>
    <message>
        <source>Only the title</source>
        <translation>仅标题</translation>
    </message>
    <message>
        <source>Rules by path</source>
        <translation>按路径的规则</translation>
    </message>
    <message>
        <source>Rules by topic</source>
        <translation>按主题的规则</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Starting the server and hooks as the IDE would…</source>
        <translation>正在像 IDE 那样启动服务器和钩子……</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message numerus="yes">
        <source>Test: %n fault(s)</source>
        <translation>
            <numerusform>测试：%n 个故障</numerusform>
        </translation>
    </message>
    <message>
        <source>Test: no faults</source>
        <translation>测试：无故障</translation>
    </message>
    <message>
        <source>These may still arrive by another channel, and MCP serves them all. Give a Recipe a `priority`, or raise `[budgets]` in `.stillroom/settings.toml`.</source>
        <translation>这些内容仍可能经其他渠道送达，MCP 也会全部提供。可为配方设置 `priority`，或调高 `.stillroom/settings.toml` 中的 `[budgets]`。</translation>
    </message>
    <message>
        <source>These will hold paths of this machine: {files}</source>
        <translation>这些文件将包含本机路径：{files}</translation>
    </message>
    <message>
        <source>What Connect again writes</source>
        <translation>重新连接时写入的内容</translation>
    </message>
    <message>
        <source>What Connect writes</source>
        <translation>连接时写入的内容</translation>
    </message>
    <message>
        <source>What Disconnect takes out</source>
        <translation>断开时移除的内容</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>{tokens} of {budget} tokens</source>
        <translation>{tokens}/{budget} token</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation>
            <numerusform>……另有 %n 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>CommandPrompt</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>It runs the code in {folder}</source>
        <translation>它会运行 {folder} 中的代码</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>运行此命令？</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Connect an IDE</source>
        <translation>连接 IDE</translation>
    </message>
    <message>
        <source>Deep scan</source>
        <translation>深度扫描</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>New Recipe</source>
        <translation>新建配方</translation>
    </message>
    <message>
        <source>New memory</source>
        <translation>新建记忆</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Run Guard</source>
        <translation>运行守卫</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Show the guide</source>
        <translation>显示入门引导</translation>
    </message>
    <message>
        <source>Switch project</source>
        <translation>切换项目</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>add create write</source>
        <translation>添加 新建 创建 编写 add create write</translation>
    </message>
    <message>
        <source>help tour first run</source>
        <translation>帮助 引导 入门 help tour first run</translation>
    </message>
    <message>
        <source>theme mode</source>
        <translation>主题 模式 theme mode</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss the question</source>
        <translation>忽略此问题</translation>
    </message>
    <message>
        <source>Filled in by “{widget}”. Nothing is sent until you send it.</source>
        <translation>由“{widget}”填入。在你发送之前不会发出任何内容。</translation>
    </message>
    <message>
        <source>How should an agent work for you?</source>
        <translation>你希望智能体怎样为你工作？</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved the preference</source>
        <translation>已保存偏好</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>“{widget}” suggests:</source>
        <translation>“{widget}”建议：</translation>
    </message>
</context>
<context>
    <name>ConnectionsPage</name>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>已连接 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Also add the MCP server to {file}, which serves all your projects</source>
        <translation>同时将 MCP 服务器加入 {file}，它对你的所有项目生效</translation>
    </message>
    <message>
        <source>Also write the file for all projects</source>
        <translation>同时写入全局文件</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connected {client}</source>
        <translation>已连接 {client}</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Disconnected {client}</source>
        <translation>已断开 {client}</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>在本项目中</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>None connected yet</source>
        <translation>尚无连接</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Select those found</source>
        <translation>选择已找到的</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>An answer is still on its way. Wait for it, or cancel it.</source>
        <translation>上一个回答尚未结束。请等待或将其取消。</translation>
    </message>
    <message>
        <source>Explain “{title}”</source>
        <translation>解释“{title}”</translation>
    </message>
    <message>
        <source>Write a check for “{title}”</source>
        <translation>为“{title}”编写检查</translation>
    </message>
</context>
<context>
    <name>DeepScanStrip</name>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个 token</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) left out</source>
        <translation>
            <numerusform>略过 %n 个模块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) resumed</source>
        <translation>
            <numerusform>续接了 %n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>A deep scan needs a model, and none is chosen.</source>
        <translation>深度扫描需要模型，但尚未选择。</translation>
    </message>
    <message>
        <source>Came to nothing:</source>
        <translation>没有收获：</translation>
    </message>
    <message>
        <source>Deep scan</source>
        <translation>深度扫描</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Dismiss the notice</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Looked for, and not found:</source>
        <translation>找过但未发现：</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Review them</source>
        <translation>去审阅</translation>
    </message>
    <message>
        <source>Studied:</source>
        <translation>已研究：</translation>
    </message>
    <message numerus="yes">
        <source>The deep scan proposed %n card(s)</source>
        <translation>
            <numerusform>深度扫描提议了 %n 张卡片</numerusform>
        </translation>
    </message>
    <message>
        <source>The deep scan stopped. {reason}</source>
        <translation>深度扫描已停止。{reason}</translation>
    </message>
    <message>
        <source>The deep scan was cancelled. What it had finished is kept.</source>
        <translation>深度扫描已取消，已完成的部分会保留。</translation>
    </message>
    <message>
        <source>from excerpts, since the model calls no tools</source>
        <translation>模型不调用工具，因此仅依据摘录</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>EarlierStateNotice</name>
    <message>
        <source>Both folders would share it.</source>
        <translation>两个文件夹将共用这些记录。</translation>
    </message>
    <message numerus="yes">
        <source>Memories: %Ln</source>
        <translation>
            <numerusform>%Ln 条记忆</numerusform>
        </translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>不用了</translation>
    </message>
    <message numerus="yes">
        <source>Operations: %Ln</source>
        <translation>
            <numerusform>%Ln 项操作</numerusform>
        </translation>
    </message>
    <message>
        <source>Stillroom has your history with this project from {root} ({counts}).</source>
        <translation>Stillroom 存有你在 {root} 使用本项目的记录（{counts}）。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>在此沿用</translation>
    </message>
    <message>
        <source>Your earlier memories and history are here.</source>
        <translation>已沿用你之前的记忆和历史。</translation>
    </message>
</context>
<context>
    <name>EditingPage</name>
    <message>
        <source>Keep editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Your changes were not saved.</source>
        <translation>你的更改未保存。</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>All my projects</source>
        <translation>我的所有项目</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>File text</source>
        <translation>文件文本</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>第 {line} 行：{message}</translation>
    </message>
    <message>
        <source>Save mine over it</source>
        <translation>用我的版本覆盖</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>定位到该行</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>本项目</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Where it is kept</source>
        <translation>保存位置</translation>
    </message>
</context>
<context>
    <name>EmptyInbox</name>
    <message>
        <source>A convention needs several places in the code that agree. You can write a Recipe yourself under Knowledge.</source>
        <translation>约定需要多处代码写法一致。你也可以在“知识”中自己编写配方。</translation>
    </message>
    <message>
        <source>A scan finds the conventions that your code keeps. A connected agent can propose cards too.</source>
        <translation>扫描可以找出代码遵循的约定。已连接的智能体也能提议卡片。</translation>
    </message>
    <message>
        <source>Connect an IDE</source>
        <translation>连接 IDE</translation>
    </message>
    <message>
        <source>No cards are waiting</source>
        <translation>没有待处理的卡片</translation>
    </message>
    <message>
        <source>No conventions found</source>
        <translation>未发现约定</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>正在读取代码</translation>
    </message>
    <message>
        <source>Scan the project</source>
        <translation>扫描项目</translation>
    </message>
    <message>
        <source>The conventions that it keeps will arrive here as cards.</source>
        <translation>代码遵循的约定会以卡片形式出现在这里。</translation>
    </message>
    <message>
        <source>Your Recipes reach a coding agent once you connect its IDE.</source>
        <translation>连接 IDE 后，其中的编程智能体就能收到你的配方。</translation>
    </message>
</context>
<context>
    <name>EmptyTab</name>
    <message>
        <source>A belief needs three independent supports, two kinds of source, and one that is external or questions it. Those that fall short are listed here.</source>
        <translation>一条信念需要三项独立佐证、两类来源，且其中一项来自外部或提出过质疑。未达标的会列在这里。</translation>
    </message>
    <message>
        <source>A persona is a few lines on how you want an agent to work. Each can be traced to the words that it came from.</source>
        <translation>画像用几句话说明你希望智能体如何工作，每一句都能追溯到原话。</translation>
    </message>
    <message>
        <source>Distil a persona</source>
        <translation>提炼画像</translation>
    </message>
    <message>
        <source>Each change to your preferences is kept, and can be restored.</source>
        <translation>偏好的每次更改都会保留，并可恢复。</translation>
    </message>
    <message>
        <source>No belief is blocked</source>
        <translation>没有受阻的信念</translation>
    </message>
    <message>
        <source>No persona yet</source>
        <translation>还没有画像</translation>
    </message>
    <message>
        <source>No tensions</source>
        <translation>没有分歧</translation>
    </message>
    <message>
        <source>No versions yet</source>
        <translation>还没有版本</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Try other words, or another tab.</source>
        <translation>请换个关键词或标签页。</translation>
    </message>
    <message>
        <source>Where your sources contradict a belief, both sides show here.</source>
        <translation>若来源与某条信念矛盾，双方说法都会显示在这里。</translation>
    </message>
    <message>
        <source>Write a preference</source>
        <translation>编写偏好</translation>
    </message>
</context>
<context>
    <name>EntryView</name>
    <message numerus="yes">
        <source>%n open card(s) would change it</source>
        <translation>
            <numerusform>有 %n 张待处理卡片会更改它</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Checked by Guard</source>
        <translation>由守卫检查</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>第 {line} 行：{message}</translation>
    </message>
    <message>
        <source>No agent receives it until it is mended.</source>
        <translation>修正之前，智能体不会收到它。</translation>
    </message>
    <message>
        <source>On trial</source>
        <translation>试用中</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Recipe or skill</source>
        <translation>配方或技能</translation>
    </message>
    <message>
        <source>Shadowed: agents here get the project’s own skill of this name.</source>
        <translation>已被遮蔽：这里的智能体会使用项目中的同名技能。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>This file cannot be used</source>
        <translation>此文件无法使用</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>查看日志</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>You can carry on. The error is logged in {file}</source>
        <translation>你可以继续使用。错误已记录在 {file}</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>That error has come again. It is in the log.</source>
        <translation>该错误再次出现，已记入日志。</translation>
    </message>
</context>
<context>
    <name>FindingView</name>
    <message>
        <source>After the fix</source>
        <translation>修复后</translation>
    </message>
    <message>
        <source>Agents receive this Recipe, but Guard cannot enforce it without a check.</source>
        <translation>智能体会收到这条配方，但它没有检查，守卫无法强制执行。</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>No check</source>
        <translation>无检查</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message numerus="yes">
        <source>followed in %n place(s)</source>
        <translation>
            <numerusform>%n 处遵循</numerusform>
        </translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
</context>
<context>
    <name>ForgedSections</name>
    <message numerus="yes">
        <source>%Ln byte(s), not text</source>
        <translation>
            <numerusform>%Ln 字节，非文本</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message numerus="yes">
        <source>From line %Ln</source>
        <translation>
            <numerusform>从第 %Ln 行起</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no network, and changes nothing of yours except by a card.</source>
        <translation>它无法联网，也只能通过卡片更改你的内容。</translation>
    </message>
    <message>
        <source>New permission</source>
        <translation>新增权限</translation>
    </message>
    <message>
        <source>Nothing: it asks for no permission.</source>
        <translation>无：它没有申请任何权限。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>The scan found nothing.</source>
        <translation>扫描未发现问题。</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>权限</translation>
    </message>
</context>
<context>
    <name>GeneralSection</name>
    <message>
        <source>For all your projects. You can also edit {file}, and it holds at once.</source>
        <translation>适用于你的所有项目。也可以直接编辑 {file}，保存后立即生效。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
</context>
<context>
    <name>GuardActions</name>
    <message>
        <source>Baseline all</source>
        <translation>全部纳入基线</translation>
    </message>
    <message>
        <source>Edit the check</source>
        <translation>编辑检查</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n</source>
        <translation>
            <numerusform>修复 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix %n here</source>
        <translation>
            <numerusform>修复此处 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Only new violations of this rule will fail</source>
        <translation>此规则只拦截新增违规</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Open the Recipe</source>
        <translation>打开配方</translation>
    </message>
    <message>
        <source>Puts it in the baseline, and counts it against the rule</source>
        <translation>将其纳入基线，并记为该规则的一次误报</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>关闭规则</translation>
    </message>
    <message>
        <source>Turned off “{title}”</source>
        <translation>已关闭“{title}”</translation>
    </message>
    <message>
        <source>Turned on “{title}”</source>
        <translation>已开启“{title}”</translation>
    </message>
    <message>
        <source>Write a check</source>
        <translation>编写检查</translation>
    </message>
</context>
<context>
    <name>GuardList</name>
    <message>
        <source>Built-in rules</source>
        <translation>内置规则</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>No check</source>
        <translation>无检查</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Trend and coverage</source>
        <translation>趋势与覆盖</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n on</source>
        <translation>
            <numerusform>已开启 {count}/%n 条</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuardPage</name>
    <message>
        <source>All open</source>
        <translation>全部未解决</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>Check the project</source>
        <translation>检查项目</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Checking the code</source>
        <translation>正在检查代码</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Guard finds likely bugs, and the places that break your Recipes.</source>
        <translation>守卫会找出可能的缺陷，以及违反配方的代码。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>New check</source>
        <translation>新建检查</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Run Guard</source>
        <translation>运行守卫</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>违规</translation>
    </message>
</context>
<context>
    <name>GuardWording</name>
    <message numerus="yes">
        <source>%n false alarm(s)</source>
        <translation>
            <numerusform>%n 次误报</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ignored</source>
        <translation>
            <numerusform>%n 处已忽略</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the baseline</source>
        <translation>
            <numerusform>%n 处在基线中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain</source>
        <translation>
            <numerusform>%n 处不确定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n violation(s)</source>
        <translation>
            <numerusform>%n 处违规</numerusform>
        </translation>
    </message>
    <message>
        <source>Across files</source>
        <translation>跨文件</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Ignored by a comment</source>
        <translation>已由注释忽略</translation>
    </message>
    <message>
        <source>In the baseline</source>
        <translation>在基线中</translation>
    </message>
    <message>
        <source>No violations</source>
        <translation>没有违规</translation>
    </message>
    <message>
        <source>Syntax queries</source>
        <translation>语法查询</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>违规</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>入门引导</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Run Guard</source>
        <translation>运行守卫</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>跳过引导</translation>
    </message>
</context>
<context>
    <name>HealthSections</name>
    <message numerus="yes">
        <source>%Ln false alarm(s)</source>
        <translation>
            <numerusform>%Ln 次误报</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln violation(s) caught</source>
        <translation>
            <numerusform>发现 %Ln 处违规</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier change(s)</source>
        <translation>
            <numerusform>更早的 %n 次更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more Recipe(s)</source>
        <translation>
            <numerusform>另有 %n 条配方</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Given to agents %Ln time(s)</source>
        <translation>
            <numerusform>提供给智能体 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Health: {score} of 100</source>
        <translation>健康度：{score}/100</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>No agent has been given it.</source>
        <translation>还没有智能体收到过它。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Use by week</source>
        <translation>每周使用情况</translation>
    </message>
    <message numerus="yes">
        <source>Use in the last %n week(s)</source>
        <translation>
            <numerusform>最近 %n 周的使用情况</numerusform>
        </translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>{day}起的一周</translation>
    </message>
    <message>
        <source>`{id}`, which is not on this branch</source>
        <translation>`{id}`（不在此分支上）</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message numerus="yes">
        <source>found wrong %Ln time(s)</source>
        <translation>
            <numerusform>被指有误 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>health, out of 100</source>
        <translation>健康度，满分 100</translation>
    </message>
    <message numerus="yes">
        <source>helped %Ln time(s)</source>
        <translation>
            <numerusform>起作用 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
</context>
<context>
    <name>HealthWording</name>
    <message>
        <source>A card would change it. Until then it holds as it is.</source>
        <translation>有卡片提议更改它。在此之前它照常生效。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Authority</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Conflicts with</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Decaying</source>
        <translation>衰退中</translation>
    </message>
    <message>
        <source>Delivered to agents and enforced.</source>
        <translation>已分发给智能体并强制执行。</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>演进中</translation>
    </message>
    <message>
        <source>Freshness</source>
        <translation>时效性</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Its evidence is failing. It still holds, but ranks lower.</source>
        <translation>它的证据正在失效。仍然生效，但排序靠后。</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>被依赖</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Related to</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>被取代</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>取代了</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Retired: not delivered or enforced</source>
        <translation>已停用：不再分发或强制执行</translation>
    </message>
    <message>
        <source>To watch</source>
        <translation>需关注</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用度</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>%n operation(s)</source>
        <translation>
            <numerusform>%n 项操作</numerusform>
        </translation>
    </message>
    <message>
        <source>Every change to your Recipes and memories is listed here, and can be undone.</source>
        <translation>配方和记忆的每次更改都会列在这里，并可撤销。</translation>
    </message>
    <message>
        <source>Go back to here</source>
        <translation>回到此处</translation>
    </message>
    <message>
        <source>Go to the Inbox</source>
        <translation>前往收件箱</translation>
    </message>
    <message>
        <source>No file changed.</source>
        <translation>没有文件变化。</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>还没有任何操作</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Operation {number}</source>
        <translation>操作 {number}</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Takes back everything that came after it</source>
        <translation>撤销此后的所有操作</translation>
    </message>
    <message>
        <source>Undo last</source>
        <translation>撤销上一步</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>撤销此项</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>on {branch}</source>
        <translation>分支 {branch}</translation>
    </message>
</context>
<context>
    <name>InboxPage</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new card(s)</source>
        <translation>
            <numerusform>%n 张新卡片</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Accepted {cards}</source>
        <translation>已接受：{cards}</translation>
    </message>
    <message>
        <source>Deep scan</source>
        <translation>深度扫描</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>编辑卡片</translation>
    </message>
    <message numerus="yes">
        <source>It may come back in %n day(s), or with new evidence</source>
        <translation>
            <numerusform>它可能在 %n 天后或有新证据时再次出现</numerusform>
        </translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不再询问</translation>
    </message>
    <message>
        <source>Postponed {cards}</source>
        <translation>已推迟：{cards}</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Reject it, and never be asked again</source>
        <translation>拒绝，且不再询问</translation>
    </message>
    <message>
        <source>Rejected {cards}</source>
        <translation>已拒绝：{cards}</translation>
    </message>
    <message>
        <source>Rejected {cards} for good</source>
        <translation>已永久拒绝：{cards}</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message numerus="yes">
        <source>Scanned %n file(s)</source>
        <translation>
            <numerusform>已扫描 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>“{title}”</source>
        <translation>“{title}”</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which “stillroom scan” lists</source>
        <translation>
            <numerusform>……另有 %n 项，可用“stillroom scan”查看</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InstalledFrame</name>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Options of {title}</source>
        <translation>{title} 的选项</translation>
    </message>
    <message>
        <source>Permissions and calls</source>
        <translation>权限与调用</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>{done} of %Ln</source>
        <translation>
            <numerusform>{done}/%Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JobsSection</name>
    <message>
        <source>A corrected skill then goes to the Persona model unasked. You still decide its card.</source>
        <translation>开启后，被纠正的技能会直接发给画像模型。其卡片仍由你决定。</translation>
    </message>
    <message>
        <source>A model for each job</source>
        <translation>各项任务的模型</translation>
    </message>
    <message>
        <source>Also Write a check. Needs tool calls</source>
        <translation>也用于编写检查，需支持工具调用</translation>
    </message>
    <message>
        <source>As the default</source>
        <translation>同默认</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Choose one of your providers, and name the model as it does.</source>
        <translation>选择一个提供商，并按它的叫法填写模型名称。</translation>
    </message>
    <message>
        <source>Deep scan</source>
        <translation>深度扫描</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Distils it, and revises skills</source>
        <translation>提炼画像，修订技能</translation>
    </message>
    <message>
        <source>Embed automatically</source>
        <translation>自动生成向量</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>向量嵌入</translation>
    </message>
    <message>
        <source>Every search, an IDE’s too, then sends its words and any new Recipe or memory. Otherwise only “stillroom index” and “stillroom search” use this model.</source>
        <translation>开启后，每次搜索（包括 IDE 的）都会发送搜索词以及新的配方或记忆。否则只有“stillroom index”和“stillroom search”使用此模型。</translation>
    </message>
    <message>
        <source>For a job with no model</source>
        <translation>用于未指定模型的任务</translation>
    </message>
    <message>
        <source>Merge corrections into skills automatically</source>
        <translation>自动将纠正合并进技能</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Questions, and Explain</source>
        <translation>提问与解释</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by meaning</source>
        <translation>语义搜索</translation>
    </message>
    <message>
        <source>The built-in model runs on this computer. A provider can take its place.</source>
        <translation>内置模型在本机运行，也可改用提供商的模型。</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>小组件</translation>
    </message>
    <message>
        <source>Writes and repairs their code</source>
        <translation>编写并修复其代码</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>删除密钥</translation>
    </message>
    <message>
        <source>It needs a key, in the keyring or in {variable}</source>
        <translation>需要密钥，可存入密钥环或 {variable}</translation>
    </message>
    <message>
        <source>Its key is in the keyring</source>
        <translation>密钥保存在密钥环中</translation>
    </message>
    <message>
        <source>Its key is read from {variable}</source>
        <translation>密钥从 {variable} 读取</translation>
    </message>
    <message>
        <source>Keyring</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>Looking for a key…</source>
        <translation>正在查找密钥……</translation>
    </message>
    <message>
        <source>Name of the variable</source>
        <translation>变量名</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新密钥</translation>
    </message>
    <message>
        <source>No key. A server of your own may need none</source>
        <translation>没有密钥。自建服务器可能不需要</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Set the key</source>
        <translation>设置密钥</translation>
    </message>
    <message>
        <source>Where the key is kept</source>
        <translation>密钥的保存位置</translation>
    </message>
</context>
<context>
    <name>KnowledgeActions</name>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Make it global</source>
        <translation>设为全局</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Move to the project</source>
        <translation>移到项目</translation>
    </message>
    <message>
        <source>New Recipe</source>
        <translation>新建配方</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation>重新启用</translation>
    </message>
    <message>
        <source>Reinstated “{title}”</source>
        <translation>已重新启用“{title}”</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Retired “{title}”</source>
        <translation>已停用“{title}”</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>KnowledgeFilters</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search Recipes and skills</source>
        <translation>搜索配方和技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>State or health</source>
        <translation>状态或健康度</translation>
    </message>
</context>
<context>
    <name>KnowledgeList</name>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>shadowed</source>
        <translation>被遮蔽</translation>
    </message>
</context>
<context>
    <name>KnowledgePage</name>
    <message numerus="yes">
        <source>%n Recipe(s)</source>
        <translation>
            <numerusform>%n 条配方</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken file(s)</source>
        <translation>
            <numerusform>%n 个损坏的文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decaying</source>
        <translation>
            <numerusform>%n 条衰退中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>%n 个技能</numerusform>
        </translation>
    </message>
    <message>
        <source>A Recipe is one thing that your agents should know. Accept a card, or write your own.</source>
        <translation>一条配方就是智能体应当知道的一件事。可以接受卡片，也可以自己编写。</translation>
    </message>
    <message>
        <source>Go to the Inbox</source>
        <translation>前往收件箱</translation>
    </message>
    <message>
        <source>No Recipes yet</source>
        <translation>还没有配方</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Try other words, or no filter.</source>
        <translation>请换个关键词，或清除筛选。</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>A folder with MEMORY.md, USER.md or memory/</source>
        <translation>含有 MEMORY.md、USER.md 或 memory/ 的文件夹</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>From a notes folder</source>
        <translation>来自笔记文件夹</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>来自记忆</translation>
    </message>
    <message>
        <source>No model will be called. Only explicit statements are gathered.</source>
        <translation>不会调用模型，只收集明确的陈述。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Use the model</source>
        <translation>使用模型</translation>
    </message>
    <message>
        <source>Your memories, and your decisions on cards</source>
        <translation>你的记忆，以及你对卡片的决定</translation>
    </message>
    <message>
        <source>{model} will be called, on this computer.</source>
        <translation>将在本机调用 {model}。</translation>
    </message>
    <message>
        <source>{model} will be called. The sources go to {address}.</source>
        <translation>将调用 {model}，来源内容会发送到 {address}。</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Cycle</source>
        <translation>循环依赖</translation>
    </message>
    <message>
        <source>Files depend on one another in a circle</source>
        <translation>文件之间存在循环依赖</translation>
    </message>
    <message>
        <source>Folder cycle</source>
        <translation>文件夹循环</translation>
    </message>
    <message>
        <source>From the selected module. The thicker, the more imports and calls.</source>
        <translation>从所选模块出发。线越粗，导入和调用越多。</translation>
    </message>
    <message>
        <source>Has Recipes</source>
        <translation>有配方</translation>
    </message>
    <message>
        <source>It is large or much used, and no Recipe is particular to it</source>
        <translation>它规模大或使用多，却没有专门针对它的配方</translation>
    </message>
    <message>
        <source>Loose link</source>
        <translation>弱关联</translation>
    </message>
    <message>
        <source>No knowledge</source>
        <translation>缺少知识</translation>
    </message>
    <message>
        <source>Only for types, inside functions, or by way of another module</source>
        <translation>仅用于类型、位于函数内部，或经由其他模块</translation>
    </message>
    <message>
        <source>Some Recipe is particular to it</source>
        <translation>有专门针对它的配方</translation>
    </message>
    <message>
        <source>The folders depend on one another, but no files do so in a circle</source>
        <translation>文件夹互相依赖，但文件之间没有形成循环</translation>
    </message>
    <message>
        <source>To the selected module. The thicker, the more imports and calls.</source>
        <translation>指向所选模块。线越粗，导入和调用越多。</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>被依赖</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>依赖</translation>
    </message>
</context>
<context>
    <name>LimitsSection</name>
    <message>
        <source>Caps</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Tokens used today</source>
        <translation>今日已用 token</translation>
    </message>
    <message>
        <source>Work stops at a cap, and says so. A deep scan can be resumed.</source>
        <translation>达到上限时任务会停止并告知你。深度扫描可以继续。</translation>
    </message>
    <message>
        <source>{used} of {most} tokens used</source>
        <translation>已用 {used}/{most} token</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Stillroom</source>
        <translation>Stillroom</translation>
    </message>
    <message>
        <source>The changes conflict</source>
        <translation>更改存在冲突</translation>
    </message>
    <message>
        <source>What you have typed in the editor would be lost.</source>
        <translation>你在编辑器中输入的内容将会丢失。</translation>
    </message>
    <message>
        <source>You have unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>{name} – Stillroom</source>
        <translation>{name} – Stillroom</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>已隐藏 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n module(s)</source>
        <translation>
            <numerusform>%n 个模块</numerusform>
        </translation>
    </message>
    <message>
        <source>All links</source>
        <translation>全部连线</translation>
    </message>
    <message>
        <source>Draw the map</source>
        <translation>绘制地图</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>正在绘制地图</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter modules</source>
        <translation>筛选模块</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>单独查看</translation>
    </message>
    <message>
        <source>It shows which modules use which, and where knowledge is missing.</source>
        <translation>地图显示模块之间的依赖，以及哪里缺少知识。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Main links</source>
        <translation>主要连线</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>Markdown pages for people, in .stillroom/wiki</source>
        <translation>供人阅读的 Markdown 页面，位于 .stillroom/wiki</translation>
    </message>
    <message>
        <source>No code to map</source>
        <translation>没有可绘制的代码</translation>
    </message>
    <message>
        <source>Not drawn yet</source>
        <translation>尚未绘制</translation>
    </message>
    <message>
        <source>Only {name} and its neighbours</source>
        <translation>仅 {name} 及其相邻模块</translation>
    </message>
    <message>
        <source>Principal</source>
        <translation>主要模块</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品代码</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>重绘</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Shows only this module and its neighbours</source>
        <translation>只显示此模块及其相邻模块</translation>
    </message>
    <message>
        <source>There is no code here in a language that Stillroom reads. Add some and draw the map again, or open another folder.</source>
        <translation>这里没有 Stillroom 支持的语言的代码。请添加代码后重新绘制，或打开其他文件夹。</translation>
    </message>
    <message>
        <source>With tests and examples</source>
        <translation>含测试和示例</translation>
    </message>
    <message>
        <source>Write the wiki</source>
        <translation>生成 Wiki</translation>
    </message>
    <message>
        <source>Writing the wiki</source>
        <translation>正在生成 Wiki</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>MeaningNotice</name>
    <message>
        <source>Download the model</source>
        <translation>下载模型</translation>
    </message>
    <message>
        <source>Search is by keyword only. A 23 MB model from Hugging Face adds meaning, and runs on this computer.</source>
        <translation>目前只按关键词搜索。从 Hugging Face 下载一个 23 MB 的模型即可在本机进行语义搜索。</translation>
    </message>
    <message>
        <source>Search is by keyword only. {problem}</source>
        <translation>目前只按关键词搜索。{problem}</translation>
    </message>
    <message>
        <source>Setting up search by meaning</source>
        <translation>正在准备语义搜索</translation>
    </message>
    <message numerus="yes">
        <source>The model has yet to read %Ln text(s).</source>
        <translation>
            <numerusform>模型还有 %Ln 条文本未读取。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryActions</name>
    <message>
        <source>Bring back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Brought back {}</source>
        <translation>已找回：{}</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Confirmed {}</source>
        <translation>已确认：{}</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>永久清除…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>遗忘</translation>
    </message>
    <message>
        <source>Forgot {}</source>
        <translation>已遗忘：{}</translation>
    </message>
    <message>
        <source>Made a Recipe of {}</source>
        <translation>已提升为配方：{}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Move to global</source>
        <translation>移到全局</translation>
    </message>
    <message>
        <source>Move to this project</source>
        <translation>移到本项目</translation>
    </message>
    <message>
        <source>Moved {} to global memory</source>
        <translation>已移到全局记忆：{}</translation>
    </message>
    <message>
        <source>Moved {} to this project</source>
        <translation>已移到本项目：{}</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Pinned {}</source>
        <translation>已置顶：{}</translation>
    </message>
    <message>
        <source>Promote to a Recipe</source>
        <translation>提升为配方</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Unpinned {}</source>
        <translation>已取消置顶：{}</translation>
    </message>
</context>
<context>
    <name>MemoryEditor</name>
    <message>
        <source>Agents are told preferences and decisions before each task, and facts when they bear on it. Secrets are left out.</source>
        <translation>偏好和决策会在每个任务开始前告知智能体，事实则在相关时告知。机密会被略去。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Edit memory</source>
        <translation>编辑记忆</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Known already, and now reinforced: {new}</source>
        <translation>已有这条记忆，现已强化：{new}</translation>
    </message>
    <message>
        <source>New memory</source>
        <translation>新建记忆</translation>
    </message>
    <message>
        <source>One thing that your agents should know</source>
        <translation>智能体应当知道的一件事</translation>
    </message>
    <message>
        <source>Remembered {new}</source>
        <translation>已记住{new}</translation>
    </message>
    <message>
        <source>Remembered {new}, in place of {old}</source>
        <translation>已记住{new}，取代{old}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved the memory</source>
        <translation>已保存记忆</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>MemoryErasing</name>
    <message>
        <source>Erase for good</source>
        <translation>永久清除</translation>
    </message>
    <message>
        <source>Erase for good?</source>
        <translation>永久清除？</translation>
    </message>
    <message>
        <source>Erased {count} for good</source>
        <translation>已永久清除 {count}</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>正在清除……</translation>
    </message>
    <message>
        <source>This cannot be undone.

Stillroom erases {subject} from memory, and from its history, search index, conversations and backups. To keep a way back, use Forget.</source>
        <translation>此操作无法撤销。

Stillroom 会从记忆及其历史、搜索索引、对话和备份中清除：{subject}。若想留有退路，请使用“遗忘”。</translation>
    </message>
</context>
<context>
    <name>MemoryFiles</name>
    <message numerus="yes">
        <source>%Ln known already</source>
        <translation>
            <numerusform>%Ln 条已存在</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln 条已替换</numerusform>
        </translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Export memory to a folder</source>
        <translation>将记忆导出到文件夹</translation>
    </message>
    <message>
        <source>Exported {count} to {folder}</source>
        <translation>已将 {count}导出到 {folder}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出……</translation>
    </message>
    <message>
        <source>Import memories</source>
        <translation>导入记忆</translation>
    </message>
    <message>
        <source>Imported {count}</source>
        <translation>已导入 {count}</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入……</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>MemoryFilters</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search memories</source>
        <translation>搜索记忆</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>MemoryList</name>
    <message>
        <source>Memories</source>
        <translation>记忆</translation>
    </message>
</context>
<context>
    <name>MemoryPage</name>
    <message>
        <source>Bring your history</source>
        <translation>导入历史对话</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Facts, preferences and decisions arrive here as your agents note them. You can start with what you have already told Claude Code and Codex.</source>
        <translation>智能体记下的事实、偏好和决策会出现在这里。你可以先导入已经对 Claude Code 和 Codex 说过的话。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Look through past chats</source>
        <translation>查看历史对话</translation>
    </message>
    <message>
        <source>New memory</source>
        <translation>新建记忆</translation>
    </message>
    <message>
        <source>No memory is active</source>
        <translation>没有生效中的记忆</translation>
    </message>
    <message>
        <source>Nothing is remembered yet</source>
        <translation>还没有记忆</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Those that were forgotten or superseded can be brought back.</source>
        <translation>被遗忘或被取代的记忆可以找回。</translation>
    </message>
    <message>
        <source>Try other words, or no filter.</source>
        <translation>请换个关键词，或清除筛选。</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>写一条</translation>
    </message>
</context>
<context>
    <name>MemoryView</name>
    <message>
        <source>Agents are always told it, and it never fades.</source>
        <translation>始终告知智能体，且永不淡化。</translation>
    </message>
    <message>
        <source>Agents are no longer told it.</source>
        <translation>不再告知智能体。</translation>
    </message>
    <message>
        <source>Agents are no longer told it. You can bring it back.</source>
        <translation>不再告知智能体。你可以将其找回。</translation>
    </message>
    <message>
        <source>An agent had to depart from it. Edit or confirm it.</source>
        <translation>曾有智能体不得不偏离它。请编辑或确认。</translation>
    </message>
    <message>
        <source>An agent noted this, and you have yet to confirm it.</source>
        <translation>由智能体记下，你尚未确认。</translation>
    </message>
    <message>
        <source>Became a Recipe</source>
        <translation>已成为配方</translation>
    </message>
    <message>
        <source>Cites</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>It cites what is gone: {paths}</source>
        <translation>它引用的内容已不存在：{paths}</translation>
    </message>
    <message>
        <source>It follows you into every project.</source>
        <translation>它会跟随你进入每个项目。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>调取情况</translation>
    </message>
    <message numerus="yes">
        <source>Recalled %Ln time(s)</source>
        <translation>
            <numerusform>被调取 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>审阅时间</translation>
    </message>
    <message numerus="yes">
        <source>Said in %n separate conversation(s)</source>
        <translation>
            <numerusform>在 %n 次不同的对话中提到</numerusform>
        </translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Superseded by</source>
        <translation>被以下记忆取代</translation>
    </message>
    <message>
        <source>Supersedes</source>
        <translation>取代了</translation>
    </message>
    <message numerus="yes">
        <source>Unused for %n day(s) or more, it ranks lower.</source>
        <translation>
            <numerusform>已至少 %n 天未使用，排序靠后。</numerusform>
        </translation>
    </message>
    <message>
        <source>What agents said of it</source>
        <translation>智能体的评价</translation>
    </message>
    <message>
        <source>Where it came from</source>
        <translation>来历</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>confidence {share:.0%}</source>
        <translation>置信度 {share:.0%}</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>起了作用</translation>
    </message>
    <message>
        <source>importance {:+g}</source>
        <translation>重要度 {:+g}</translation>
    </message>
    <message>
        <source>needed a change</source>
        <translation>需要修改</translation>
    </message>
    <message>
        <source>needed a change, since reviewed</source>
        <translation>曾需修改，现已审阅</translation>
    </message>
    <message>
        <source>was wrong</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>……另有 %Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryWording</name>
    <message numerus="yes">
        <source>%Ln memories</source>
        <translation>
            <numerusform>%Ln 条记忆</numerusform>
        </translation>
    </message>
    <message>
        <source>1 memory</source>
        <translation>1 条记忆</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>An agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Faded</source>
        <translation>已淡化</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>已遗忘</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Needs revision</source>
        <translation>待修订</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>未审阅</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <translation>yyyy年M月d日 dddd</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
</context>
<context>
    <name>ModuleView</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 处调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could be read only in part</source>
        <translation>
            <numerusform>%n 个文件只能部分读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n import(s)</source>
        <translation>
            <numerusform>%n 处导入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n matching module(s)</source>
        <translation>
            <numerusform>%n 个匹配的模块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) with no knowledge</source>
        <translation>
            <numerusform>%n 个模块缺少知识</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n project-wide Recipe(s)</source>
        <translation>
            <numerusform>%n 条项目级配方</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n user(s)</source>
        <translation>
            <numerusform>%n 个依赖方</numerusform>
        </translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>概况</translation>
    </message>
    <message>
        <source>Calls: {resolved} resolved, {external} external, {unresolved} unresolved</source>
        <translation>调用：{resolved} 处已解析，{external} 处外部，{unresolved} 处未解析</translation>
    </message>
    <message numerus="yes">
        <source>Cycle of %n module(s)</source>
        <translation>
            <numerusform>%n 个模块的循环依赖</numerusform>
        </translation>
    </message>
    <message>
        <source>Each module stands above those that it uses. Select one for all its links.</source>
        <translation>每个模块位于它所依赖的模块之上。选择一个可查看它的全部连线。</translation>
    </message>
    <message>
        <source>Example or tool</source>
        <translation>示例或工具</translation>
    </message>
    <message numerus="yes">
        <source>Folder cycle of %n module(s)</source>
        <translation>
            <numerusform>%n 个模块的文件夹循环</numerusform>
        </translation>
    </message>
    <message>
        <source>It is large or much used, and no Recipe is particular to it.</source>
        <translation>它规模大或使用多，却没有专门针对它的配方。</translation>
    </message>
    <message>
        <source>Its Recipes</source>
        <translation>相关配方</translation>
    </message>
    <message>
        <source>Knowledge is missing</source>
        <translation>缺少知识</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Most called</source>
        <translation>最常调用</translation>
    </message>
    <message>
        <source>Most used</source>
        <translation>最常用</translation>
    </message>
    <message>
        <source>No Recipe is particular to it.</source>
        <translation>没有专门针对它的配方。</translation>
    </message>
    <message>
        <source>No module matches.</source>
        <translation>没有匹配的模块。</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>被依赖</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Write a Recipe</source>
        <translation>编写配方</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Add Ollama, an OpenAI-compatible server, Anthropic or Gemini in Settings. The rest of Stillroom works without one.</source>
        <translation>请在“设置”中添加 Ollama、兼容 OpenAI 的服务器、Anthropic 或 Gemini。Stillroom 的其他功能无需模型。</translation>
    </message>
    <message>
        <source>Answers cite your Recipes and memories. The agent can only propose.</source>
        <translation>回答会引用你的配方和记忆。智能体只能提议。</translation>
    </message>
    <message>
        <source>Answers cite your Recipes and memories. Your question, and the code that the agent reads, go to {address}.</source>
        <translation>回答会引用你的配方和记忆。你的问题和智能体读取的代码会发送到 {address}。</translation>
    </message>
    <message>
        <source>Ask about this project</source>
        <translation>就本项目提问</translation>
    </message>
    <message>
        <source>Asking needs a model</source>
        <translation>提问需要模型</translation>
    </message>
    <message>
        <source>Brief a newcomer</source>
        <translation>给新人的简介</translation>
    </message>
    <message>
        <source>Make me a widget that </source>
        <translation>帮我做一个小组件，用来</translation>
    </message>
    <message>
        <source>Make me a widget…</source>
        <translation>帮我做个小组件…</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Start a deep scan</source>
        <translation>开始深度扫描</translation>
    </message>
    <message>
        <source>What should a newcomer know here?</source>
        <translation>新人在这里需要了解什么？</translation>
    </message>
</context>
<context>
    <name>OverviewView</name>
    <message numerus="yes">
        <source>%n Recipe(s) without a check</source>
        <translation>
            <numerusform>%n 条配方没有检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <translation>
            <numerusform>%n 项检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain</source>
        <translation>
            <numerusform>%n 处不确定</numerusform>
        </translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message numerus="yes">
        <source>Checked {count} of %n file(s)</source>
        <translation>
            <numerusform>已检查 {count}/%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>No check applies</source>
        <translation>没有适用的检查</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message numerus="yes">
        <source>The last %n run(s) that differed</source>
        <translation>
            <numerusform>最近 %n 次结果有变化的运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The trend starts with this run</source>
        <translation>趋势从本次运行开始记录</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>Write a check</source>
        <translation>编写检查</translation>
    </message>
    <message>
        <source>Write a check for {title}</source>
        <translation>为 {title} 编写检查</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, at the end of the list</source>
        <translation>
            <numerusform>……另有 %n 条，见列表末尾</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paged</name>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>显示更多（剩余 %Ln 项）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Search actions, Recipes and memories</source>
        <translation>搜索操作、配方和记忆</translation>
    </message>
    <message>
        <source>Search or run a command</source>
        <translation>搜索或运行命令</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索……</translation>
    </message>
</context>
<context>
    <name>PastChatsView</name>
    <message numerus="yes">
        <source>%Ln memory file(s)</source>
        <translation>
            <numerusform>%Ln 个记忆文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation>
            <numerusform>%Ln 条消息</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remark(s) imported, left out or forgotten before.</source>
        <translation>
            <numerusform>有 %Ln 条发言此前已导入、略过或遗忘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>%Ln 个会话</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unknown line(s) skipped</source>
        <translation>
            <numerusform>跳过 %Ln 行无法识别的内容</numerusform>
        </translation>
    </message>
    <message>
        <source>Already in memory</source>
        <translation>已在记忆中</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Bring your history</source>
        <translation>导入历史对话</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln remark(s)</source>
        <translation>
            <numerusform>导入 %Ln 条发言</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave all out</source>
        <translation>全部略过</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Nothing new to import</source>
        <translation>没有可导入的新内容</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Reading past chats</source>
        <translation>正在读取历史对话</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>发言</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>发言</translation>
    </message>
    <message>
        <source>Said in</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Stillroom looked in:
{places}</source>
        <translation>Stillroom 查找过：
{places}</translation>
    </message>
    <message>
        <source>Stillroom looks for your corrections and standing instructions in this project’s Claude Code and Codex chats. Nothing is kept until you have seen it.</source>
        <translation>Stillroom 会在本项目的 Claude Code 和 Codex 对话中查找你的纠正和长期指示。在你过目之前不会保存任何内容。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>This project has no past chats</source>
        <translation>本项目没有历史对话</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>已勾选</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>What you untick is not offered again.</source>
        <translation>取消勾选的内容不会再次出现。</translation>
    </message>
    <message numerus="yes">
        <source>said %n time(s)</source>
        <translation>
            <numerusform>说过 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>written by an agent</source>
        <translation>由智能体编写</translation>
    </message>
</context>
<context>
    <name>PauseNotice</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stillroom is paused. Agents get no answers, and hooks say nothing.</source>
        <translation>Stillroom 已暂停。智能体得不到回答，钩子也不会响应。</translation>
    </message>
</context>
<context>
    <name>PersonaCardBody</name>
    <message numerus="yes">
        <source>%n support(s)</source>
        <translation>
            <numerusform>%n 项佐证</numerusform>
        </translation>
    </message>
    <message>
        <source>The change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>What it would believe, and why</source>
        <translation>将采纳的信念及其依据</translation>
    </message>
</context>
<context>
    <name>PersonaScreen</name>
    <message numerus="yes">
        <source>%n preference(s)</source>
        <translation>
            <numerusform>%n 项偏好</numerusform>
        </translation>
    </message>
    <message>
        <source>New preference</source>
        <translation>新建偏好</translation>
    </message>
    <message>
        <source>Synthesize</source>
        <translation>提炼</translation>
    </message>
</context>
<context>
    <name>PersonaWording</name>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>A third party’s text</source>
        <translation>第三方的文字</translation>
    </message>
    <message numerus="yes">
        <source>Added %n preference(s)</source>
        <translation>
            <numerusform>添加了 %n 项偏好</numerusform>
        </translation>
    </message>
    <message>
        <source>Added “{text}”</source>
        <translation>已添加“{text}”</translation>
    </message>
    <message>
        <source>An agent’s own note</source>
        <translation>智能体自己的笔记</translation>
    </message>
    <message>
        <source>Brought the same preferences up to date</source>
        <translation>更新了原有偏好</translation>
    </message>
    <message>
        <source>Curated</source>
        <translation>本人确认</translation>
    </message>
    <message>
        <source>Distilled</source>
        <translation>提炼所得</translation>
    </message>
    <message>
        <source>External</source>
        <translation>外部</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n preference(s)</source>
        <translation>
            <numerusform>移除了 %n 项偏好</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed “{text}”</source>
        <translation>已移除“{text}”</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>智能体自述</translation>
    </message>
    <message>
        <source>Your words, or your decision on a card</source>
        <translation>你的原话，或你对卡片的决定</translation>
    </message>
    <message>
        <source>Yours, said often</source>
        <translation>你常说的</translation>
    </message>
    <message>
        <source>Yours, written by hand</source>
        <translation>你手写的</translation>
    </message>
    <message>
        <source>from memory</source>
        <translation>来自记忆</translation>
    </message>
    <message>
        <source>from the notes in {folder}</source>
        <translation>来自 {folder} 中的笔记</translation>
    </message>
</context>
<context>
    <name>ProjectView</name>
    <message>
        <source>That card is no longer waiting.</source>
        <translation>该卡片已不在待处理之列。</translation>
    </message>
    <message>
        <source>That is no longer in the project.</source>
        <translation>它已不在项目中。</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message numerus="yes">
        <source>%Ln signal(s)</source>
        <translation>
            <numerusform>%Ln 个信号</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Principle</source>
        <translation>原则</translation>
    </message>
    <message>
        <source>Questions it</source>
        <translation>提出质疑</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>“{quote}”</source>
        <translation>“{quote}”</translation>
    </message>
</context>
<context>
    <name>ProviderForm</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Added the provider {name}</source>
        <translation>已添加提供商 {name}</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>As the provider names it</source>
        <translation>与提供商的叫法一致</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Default model</source>
        <translation>默认模型</translation>
    </message>
    <message>
        <source>Empty keeps your default</source>
        <translation>留空则沿用当前默认值</translation>
    </message>
    <message>
        <source>If it needs one. Kept in the keyring</source>
        <translation>按需填写，保存在密钥环中</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New provider</source>
        <translation>新建提供商</translation>
    </message>
</context>
<context>
    <name>ProviderPanel</name>
    <message>
        <source>A model to test</source>
        <translation>填写要测试的模型</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Model to test</source>
        <translation>要测试的模型</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Removed the provider {name}</source>
        <translation>已移除提供商 {name}</translation>
    </message>
    <message>
        <source>Sending one fixed sentence…</source>
        <translation>正在发送一句固定的话……</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>{model} works. It answered in {seconds:.1f} s.</source>
        <translation>{model} 工作正常，用时 {seconds:.1f} 秒。</translation>
    </message>
</context>
<context>
    <name>ProvidersSection</name>
    <message>
        <source>A model lets Stillroom answer questions, make widgets and scan deeply. It is called only when you start one of these. Secrets and ignored files are never sent.</source>
        <translation>有了模型，Stillroom 就能回答问题、制作小组件和深度扫描。只有你发起这些操作时才会调用模型。机密和被忽略的文件绝不会发送。</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>All files, or patterns such as src/**/*.py, tests/**</source>
        <translation>所有文件，或 src/**/*.py, tests/** 这样的模式</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>应当</translation>
    </message>
    <message>
        <source>Don’t</source>
        <translation>避免</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Guard’s checks are written under File text.</source>
        <translation>守卫的检查请在“文件文本”中编写。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Reasons and examples, in Markdown</source>
        <translation>理由和示例，使用 Markdown</translation>
    </message>
    <message>
        <source>The mistake to avoid</source>
        <translation>要避免的错误</translation>
    </message>
    <message>
        <source>The right way</source>
        <translation>正确的做法</translation>
    </message>
    <message>
        <source>The situation that it is for</source>
        <translation>适用的场景</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What to do, in one line</source>
        <translation>用一句话说明该怎么做</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
</context>
<context>
    <name>Resident</name>
    <message>
        <source>The language will change once your typing is saved and your work is done.</source>
        <translation>输入的内容保存且任务完成后，语言就会切换。</translation>
    </message>
</context>
<context>
    <name>Reviewer</name>
    <message>
        <source>The Recipes of {project} were not rechecked: {error}</source>
        <translation>{project} 的配方未能复查：{error}</translation>
    </message>
</context>
<context>
    <name>RulesNotice</name>
    <message>
        <source>Update them</source>
        <translation>更新</translation>
    </message>
    <message numerus="yes">
        <source>Updated %n rule file(s)</source>
        <translation>
            <numerusform>已更新 %n 个规则文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Your IDEs’ rules are behind the Recipes: {files}</source>
        <translation>IDE 的规则文件落后于配方：{files}</translation>
    </message>
</context>
<context>
    <name>RunStrip</name>
    <message numerus="yes">
        <source>%n problem(s) came up.</source>
        <translation>
            <numerusform>出现了 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>A change to your persona waits in the Inbox.</source>
        <translation>收件箱中有一项画像更改待处理。</translation>
    </message>
    <message>
        <source>Dismiss the notice</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Review the card</source>
        <translation>审阅卡片</translation>
    </message>
    <message>
        <source>Synthesize now</source>
        <translation>立即提炼</translation>
    </message>
    <message>
        <source>Synthesizing</source>
        <translation>正在提炼</translation>
    </message>
    <message>
        <source>The synthesis stopped. {reason}</source>
        <translation>提炼已停止。{reason}</translation>
    </message>
    <message>
        <source>The synthesis was cancelled. Your persona is as it was.</source>
        <translation>提炼已取消，画像保持不变。</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>应当</translation>
    </message>
    <message>
        <source>Don’t</source>
        <translation>避免</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Uncertain: {reason}</source>
        <translation>不确定：{reason}</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>何时使用</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more file(s)</source>
        <translation>
            <numerusform>……另有 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more place(s)</source>
        <translation>
            <numerusform>……另有 %n 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SentSection</name>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln 个字符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Clear the log</source>
        <translation>清空日志</translation>
    </message>
    <message>
        <source>Clear the log?</source>
        <translation>清空日志？</translation>
    </message>
    <message>
        <source>Each request to a provider appears here in full, as it left.</source>
        <translation>发给提供商的每个请求都会原样完整显示在这里。</translation>
    </message>
    <message>
        <source>Nothing has been sent</source>
        <translation>尚未发送任何内容</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>This cannot be undone. Today’s count of tokens stays.</source>
        <translation>此操作无法撤销。今日的 token 计数会保留。</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>发送记录</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Wrote the wiki in {folder}</source>
        <translation>已在 {folder} 生成 Wiki</translation>
    </message>
</context>
<context>
    <name>SettingChoices</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>SettingRow</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>For me</source>
        <translation>个人</translation>
    </message>
    <message>
        <source>For this project</source>
        <translation>本项目</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Reset {name}</source>
        <translation>重置{name}</translation>
    </message>
    <message>
        <source>{name}: whose setting</source>
        <translation>{name}：设置范围</translation>
    </message>
</context>
<context>
    <name>SettingWording</name>
    <message>
        <source>After a rate limit or a server’s error</source>
        <translation>遇到限流或服务器错误时</translation>
    </message>
    <message>
        <source>All projects together</source>
        <translation>所有项目合计</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>任务简报</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>From this project’s settings</source>
        <translation>来自本项目的设置</translation>
    </message>
    <message>
        <source>From your settings</source>
        <translation>来自你的设置</translation>
    </message>
    <message>
        <source>How many Recipes every session reads in full</source>
        <translation>每次会话完整读取多少条配方</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>One answer, or one scan</source>
        <translation>一次回答或一次扫描</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Rules always loaded</source>
        <translation>常驻规则</translation>
    </message>
    <message>
        <source>Rules for paths</source>
        <translation>按路径的规则</translation>
    </message>
    <message>
        <source>Seconds that a model may be silent</source>
        <translation>允许模型无响应的秒数</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Tell of new cards while the window is out of sight</source>
        <translation>窗口不可见时通知新卡片</translation>
    </message>
    <message>
        <source>The command that opens a file, such as: myeditor +{line} {file}</source>
        <translation>用于打开文件的命令，例如：myeditor +{line} {file}</translation>
    </message>
    <message>
        <source>The room for those Recipes</source>
        <translation>这些配方可用的空间</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Tokens always loaded</source>
        <translation>常驻 token</translation>
    </message>
    <message>
        <source>Tokens for a day</source>
        <translation>每日 token 上限</translation>
    </message>
    <message>
        <source>Tokens for a run</source>
        <translation>单次 token 上限</translation>
    </message>
    <message>
        <source>Tokens for the index of the other Recipes</source>
        <translation>其余配方的索引可用的 token 数</translation>
    </message>
    <message>
        <source>Tokens for the list of its pages</source>
        <translation>页面列表可用的 token 数</translation>
    </message>
    <message>
        <source>Tokens for their descriptions</source>
        <translation>其描述可用的 token 数</translation>
    </message>
    <message>
        <source>Tokens in each file of rules for particular paths</source>
        <translation>每个按路径的规则文件可用的 token 数</translation>
    </message>
    <message>
        <source>Tokens that a hook may add to a prompt</source>
        <translation>钩子可向提示词添加的 token 数</translation>
    </message>
    <message>
        <source>Tokens that an agent is told before a task</source>
        <translation>任务开始前告知智能体的 token 数</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>按主题的规则</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>the last good value</source>
        <translation>上一个有效值</translation>
    </message>
</context>
<context>
    <name>SettingsNotice</name>
    <message numerus="yes">
        <source>… and %n more, which `stillroom settings` lists.</source>
        <translation>
            <numerusform>……另有 %n 项，可用 `stillroom settings` 查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>发送记录</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search everything</source>
        <translation>搜索全部内容</translation>
    </message>
    <message>
        <source>Sidebar widgets</source>
        <translation>侧栏小组件</translation>
    </message>
    <message>
        <source>Stillroom</source>
        <translation>Stillroom</translation>
    </message>
    <message>
        <source>Switch project</source>
        <translation>切换项目</translation>
    </message>
</context>
<context>
    <name>SkillForm</name>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Lower case with hyphens: cut-a-release</source>
        <translation>小写字母加连字符：cut-a-release</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The steps, in Markdown</source>
        <translation>具体步骤，使用 Markdown</translation>
    </message>
    <message>
        <source>What it does, and when an agent should use it</source>
        <translation>它做什么，智能体应在何时使用</translation>
    </message>
</context>
<context>
    <name>SkillMerge</name>
    <message>
        <source>A model wrote this change. Read it before you accept it.</source>
        <translation>此更改由模型编写，请先阅读再接受。</translation>
    </message>
    <message>
        <source>Back to notes</source>
        <translation>改回备注</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merging the notes into the text needs a model, and none is chosen.</source>
        <translation>将备注合并进正文需要模型，但尚未选择。</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并……</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>{model} can work the notes into the text.</source>
        <translation>{model} 可以将备注融入正文。</translation>
    </message>
    <message>
        <source>{model} can work the notes into the text. The skill goes to {address}.</source>
        <translation>{model} 可以将备注融入正文。技能内容会发送到 {address}。</translation>
    </message>
</context>
<context>
    <name>SkillSections</name>
    <message numerus="yes">
        <source>%n more file(s), which Stillroom never runs</source>
        <translation>
            <numerusform>另有 %n 个文件，Stillroom 从不运行它们</numerusform>
        </translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>It breaks the Agent Skills format</source>
        <translation>不符合 Agent Skills 格式</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>第 {line} 行：{message}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>版本 {number}</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>That memory is another project’s, or it is gone.</source>
        <translation>这条记忆属于其他项目，或已不存在。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>This widget could not start. {reason}</source>
        <translation>此小组件无法启动。{reason}</translation>
    </message>
    <message>
        <source>This widget was stopped. {reason}</source>
        <translation>此小组件已被停止。{reason}</translation>
    </message>
    <message>
        <source>Widgets do not run in safe mode.</source>
        <translation>安全模式下不运行小组件。</translation>
    </message>
</context>
<context>
    <name>Switches</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Start at &amp;login</source>
        <translation>登录时启动(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by words or file</source>
        <translation>按关键词或文件筛选</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知识</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Tensions</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>小组件</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>TopicActions</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removed “{text}”</source>
        <translation>已移除“{text}”</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restores the version before, with its provenance</source>
        <translation>恢复上一个版本及其出处</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>撤销此项</translation>
    </message>
    <message>
        <source>What you write by hand needs no support</source>
        <translation>你手写的内容无需佐证</translation>
    </message>
    <message>
        <source>Write it as mine</source>
        <translation>写为我的偏好</translation>
    </message>
</context>
<context>
    <name>TopicList</name>
    <message numerus="yes">
        <source>%n denial(s)</source>
        <translation>
            <numerusform>%n 次否定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n support(s)</source>
        <translation>
            <numerusform>%n 项佐证</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n withdrawn</source>
        <translation>
            <numerusform>%n 项已撤回</numerusform>
        </translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Core identity</source>
        <translation>核心身份</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>Found, and not accepted</source>
        <translation>已发现，未接受</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Offered as yours</source>
        <translation>作为你的自述提出</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>SOUL.md, which nothing can write</source>
        <translation>SOUL.md，任何功能都无法改写</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>版本 {number}</translation>
    </message>
    <message>
        <source>What agents are told</source>
        <translation>告知智能体的内容</translation>
    </message>
</context>
<context>
    <name>TopicView</name>
    <message numerus="yes">
        <source>%Ln blocked</source>
        <translation>
            <numerusform>%Ln 条受阻</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln promoted</source>
        <translation>
            <numerusform>%Ln 条通过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln signal(s)</source>
        <translation>
            <numerusform>%Ln 个信号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation>
            <numerusform>%Ln 个来源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n signal(s) withdrawn since. Agents are still told this: the next run weighs it again.</source>
        <translation>
            <numerusform>此后有 %n 个信号被撤回。智能体仍会得知这一条，下次提炼时将重新权衡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Core identity</source>
        <translation>核心身份</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>No card, agent or preference can change it, or loosen its promises.</source>
        <translation>任何卡片、智能体或偏好都不能更改它，也不能放宽它的承诺。</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>未接受</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>简记</translation>
    </message>
    <message>
        <source>Nothing yet: no preference is accepted.</source>
        <translation>暂无：还没有接受任何偏好。</translation>
    </message>
    <message>
        <source>Only the provenance.</source>
        <translation>仅出处有变。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Prose</source>
        <translation>自然语言</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Said against it</source>
        <translation>反对的说法</translation>
    </message>
    <message>
        <source>Said for it</source>
        <translation>支持的说法</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>The last run</source>
        <translation>最近一次提炼</translation>
    </message>
    <message>
        <source>The rival belief</source>
        <translation>对立的信念</translation>
    </message>
    <message>
        <source>Through `prime` and the hooks, never a committed file.</source>
        <translation>通过 `prime` 和钩子告知，绝不写入会被提交的文件。</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>版本 {number}</translation>
    </message>
    <message>
        <source>What agents are told</source>
        <translation>告知智能体的内容</translation>
    </message>
    <message>
        <source>What agents were told</source>
        <translation>当时告知智能体的内容</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>What would unblock it</source>
        <translation>如何使它通过</translation>
    </message>
    <message>
        <source>Why it is believed</source>
        <translation>采纳的依据</translation>
    </message>
    <message>
        <source>You have said it three times, so it is offered as your own instead.</source>
        <translation>你已说过三次，因此改为作为你的自述提出。</translation>
    </message>
    <message>
        <source>Your sources disagree. A denial never counts as a support.</source>
        <translation>你的来源说法不一。否定绝不会算作佐证。</translation>
    </message>
    <message>
        <source>{sources} to {prose} of prose, or {notation} of notation</source>
        <translation>从 {sources} 压缩到 {prose} 个（自然语言）或 {notation} 个（简记）</translation>
    </message>
    <message numerus="yes">
        <source>{used} of %Ln token(s)</source>
        <translation>
            <numerusform>{used}/%Ln token</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>TrayIcon</name>
    <message numerus="yes">
        <source>%n card(s) waiting</source>
        <translation>
            <numerusform>%n 张卡片待处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Stillroom</source>
        <translation>Stillroom</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>TrayMenu</name>
    <message numerus="yes">
        <source>%n card(s) waiting</source>
        <translation>
            <numerusform>%n 张卡片待处理</numerusform>
        </translation>
    </message>
    <message>
        <source>No IDE is connected</source>
        <translation>尚未连接 IDE</translation>
    </message>
    <message>
        <source>Open Stillroom</source>
        <translation>打开 Stillroom</translation>
    </message>
    <message>
        <source>Undo last</source>
        <translation>撤销上一步</translation>
    </message>
    <message>
        <source>Undo last in {project}: {summary}</source>
        <translation>撤销 {project} 的上一步：{summary}</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>没有卡片</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
</context>
<context>
    <name>TrayMessages</name>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Stillroom has logged it, and goes on. Open the window to see it.</source>
        <translation>Stillroom 已记录此错误并继续运行。打开窗口即可查看。</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>Add `passes` and `fails` examples to test it.</source>
        <translation>添加 `passes` 和 `fails` 示例即可测试它。</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>通俗解释</translation>
    </message>
    <message numerus="yes">
        <source>Its examples hold: %n of %n</source>
        <translation>
            <numerusform>示例全部成立：%n/%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Pick a template, or type a check. What it finds in the project shows here as you type.</source>
        <translation>选择模板或输入检查。它在项目中的匹配结果会随输入显示在这里。</translation>
    </message>
    <message numerus="yes">
        <source>followed in %n place(s)</source>
        <translation>
            <numerusform>%n 处遵循</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n file(s)</source>
        <translation>
            <numerusform>分布在 %n 个文件中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制回答</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Proposed in the Inbox</source>
        <translation>已提议到收件箱</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Review the card</source>
        <translation>审阅卡片</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>出错了。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理……</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a repository, or drop its folder here, and its conventions arrive as cards. Accept one, and every coding agent learns it. Nothing leaves this machine.</source>
        <translation>打开一个仓库，或把文件夹拖到这里，它的约定就会以卡片形式呈现。接受一张，所有编程智能体都能学会。任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Welcome to Stillroom</source>
        <translation>欢迎使用 Stillroom</translation>
    </message>
</context>
<context>
    <name>WhyStrip</name>
    <message>
        <source>Score {score:.0%}</source>
        <translation>得分 {score:.0%}</translation>
    </message>
    <message>
        <source>checked by Guard</source>
        <translation>由守卫检查</translation>
    </message>
    <message>
        <source>cites a file that is gone</source>
        <translation>引用的文件已不存在</translation>
    </message>
    <message>
        <source>decaying</source>
        <translation>衰退中</translation>
    </message>
    <message>
        <source>fits the files at hand</source>
        <translation>与当前文件相关</translation>
    </message>
    <message>
        <source>has helped</source>
        <translation>起过作用</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>keywords {share:.0%}, in the turns around it</source>
        <translation>关键词 {share:.0%}，出现在前后几轮对话中</translation>
    </message>
    <message>
        <source>keywords {share:.0%}: {words}</source>
        <translation>关键词 {share:.0%}：{words}</translation>
    </message>
    <message>
        <source>long unused</source>
        <translation>长期未用</translation>
    </message>
    <message>
        <source>meaning {share:.0%}</source>
        <translation>语义 {share:.0%}</translation>
    </message>
    <message>
        <source>needs revision</source>
        <translation>待修订</translation>
    </message>
    <message>
        <source>no longer active</source>
        <translation>已不再生效</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>recent</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>was reported wrong</source>
        <translation>曾被指有误</translation>
    </message>
</context>
<context>
    <name>WidgetActions</name>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>收窄</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>变矮</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>加高</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>加宽</translation>
    </message>
</context>
<context>
    <name>WidgetDetails</name>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Calls, the newest first</source>
        <translation>调用记录（最新在前）</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>It has made no call yet.</source>
        <translation>它还没有发起过调用。</translation>
    </message>
    <message>
        <source>Nothing: it asks for no permission.</source>
        <translation>无：它没有申请任何权限。</translation>
    </message>
    <message>
        <source>Place and size</source>
        <translation>位置和大小</translation>
    </message>
    <message>
        <source>Refused: {reason}</source>
        <translation>已拒绝：{reason}</translation>
    </message>
    <message>
        <source>Untick one to revoke it.</source>
        <translation>取消勾选即可收回权限。</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>小组件</translation>
    </message>
    <message>
        <source>Will not run</source>
        <translation>无法运行</translation>
    </message>
</context>
<context>
    <name>WidgetFiles</name>
    <message>
        <source>Export into a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Exported to {folder}</source>
        <translation>已导出到 {folder}</translation>
    </message>
    <message>
        <source>Import a widget’s folder</source>
        <translation>导入小组件文件夹</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Install “{name}”?</source>
        <translation>安装“{name}”？</translation>
    </message>
    <message>
        <source>It asks for no permission.</source>
        <translation>它没有申请任何权限。</translation>
    </message>
    <message>
        <source>It may:</source>
        <translation>它可以：</translation>
    </message>
    <message numerus="yes">
        <source>The scan found %n problem(s).</source>
        <translation>
            <numerusform>扫描发现 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Update “{name}”?</source>
        <translation>更新“{name}”？</translation>
    </message>
    <message>
        <source>• {words} (new)</source>
        <translation>• {words}（新增）</translation>
    </message>
</context>
<context>
    <name>WidgetsPage</name>
    <message numerus="yes">
        <source>%n permission(s)</source>
        <translation>
            <numerusform>%n 项权限</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n widget(s)</source>
        <translation>
            <numerusform>%n 个小组件</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a starter</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Ask your IDE’s agent for one, such as “show me which rules my agents break most”. It arrives in the Inbox, running, for you to accept.</source>
        <translation>可以请 IDE 的智能体做一个，比如“显示我的智能体最常违反哪些规则”。它会带着实时预览进入收件箱，等你接受。</translation>
    </message>
    <message>
        <source>Choose a starter</source>
        <translation>选择示例</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>仪表盘</translation>
    </message>
    <message>
        <source>Dashboard widgets</source>
        <translation>仪表盘小组件</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Installed widgets</source>
        <translation>已安装的小组件</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>No widgets here yet</source>
        <translation>这里还没有小组件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Safe mode: no widget runs until you start Stillroom again.</source>
        <translation>安全模式：重新启动 Stillroom 之前不会运行任何小组件。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Will not run</source>
        <translation>无法运行</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Built-in agent</source>
        <translation>内置智能体</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>仪表盘</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>知识空白</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Memory change</source>
        <translation>记忆更改</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge memories</source>
        <translation>合并记忆</translation>
    </message>
    <message>
        <source>Narrowing</source>
        <translation>缩小范围</translation>
    </message>
    <message>
        <source>New Recipe</source>
        <translation>新配方</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新技能</translation>
    </message>
    <message>
        <source>New tool</source>
        <translation>新工具</translation>
    </message>
    <message>
        <source>New widget</source>
        <translation>新小组件</translation>
    </message>
    <message>
        <source>Outside Stillroom</source>
        <translation>Stillroom 之外</translation>
    </message>
    <message>
        <source>Own page</source>
        <translation>独立页面</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Persona change</source>
        <translation>画像更改</translation>
    </message>
    <message>
        <source>Recipe change</source>
        <translation>配方更改</translation>
    </message>
    <message>
        <source>Recipes disagree</source>
        <translation>配方互相矛盾</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Retirement</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skill change</source>
        <translation>技能更改</translation>
    </message>
    <message>
        <source>Stillroom</source>
        <translation>Stillroom</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Tool change</source>
        <translation>工具更改</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>小组件</translation>
    </message>
    <message>
        <source>Widget change</source>
        <translation>小组件更改</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>a widget</source>
        <translation>小组件</translation>
    </message>
    <message>
        <source>an agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>found in the code</source>
        <translation>来自代码</translation>
    </message>
    <message>
        <source>from memory</source>
        <translation>来自记忆</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>its sources changed</source>
        <translation>来源已变化</translation>
    </message>
    <message>
        <source>long unused</source>
        <translation>长期未用</translation>
    </message>
    <message>
        <source>many false alarms</source>
        <translation>误报过多</translation>
    </message>
    <message>
        <source>noticed by Stillroom</source>
        <translation>由 Stillroom 发现</translation>
    </message>
    <message>
        <source>proposed by a widget</source>
        <translation>由小组件提议</translation>
    </message>
    <message>
        <source>proposed by an agent</source>
        <translation>由智能体提议</translation>
    </message>
    <message>
        <source>said twice</source>
        <translation>内容重复</translation>
    </message>
    <message>
        <source>searches find nothing</source>
        <translation>搜索没有结果</translation>
    </message>
    <message>
        <source>superseded</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>the built-in agent</source>
        <translation>内置智能体</translation>
    </message>
    <message>
        <source>the code has moved on</source>
        <translation>代码已变化</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>_JobRow</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>{job}: model</source>
        <translation>{job}：模型</translation>
    </message>
    <message>
        <source>{job}: provider</source>
        <translation>{job}：提供商</translation>
    </message>
</context>
<context>
    <name>_QuestionBox</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>_Restoring</name>
    <message>
        <source>Restore version {number}</source>
        <translation>恢复版本 {number}</translation>
    </message>
    <message>
        <source>The skill is like this now.</source>
        <translation>这就是技能当前的内容。</translation>
    </message>
</context>
</TS>
