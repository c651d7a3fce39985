"""Words that mean the same when a developer says how to work, in English and Chinese."""

# Each row is one concept, named by its first word. A hyphen joins the words of a phrase.
SUBJECTS = """
    answer reply replies response respond output communication 回答 回复 答复 答案 回应 沟通
    explain explanation reasoning rationale 解释 说明 理由
    summary summarize summarise recap tldr 总结 摘要
    commit 提交
    commit-message commit-subject commit-description 提交信息 提交消息 提交说明
    pr prs pull-request merge-request diff patch changeset 合并请求
    push 推送
    force-push 强推 强制推送
    deploy deployment 部署 上线
    release 发布 发版
    branch 分支
    test test-suite unit-test 测试 单元测试 单测
    write-test write-the-test write-a-test write-unit-test add-test add-a-test tests-written
        include-test come-with-test 写测试 写单元测试 编写测试
    mock mocking stub 模拟
    lint linter 静态检查
    type-hint type-annotation annotation annotate typed typing 类型注解 类型标注 类型提示
    comment 注释
    docstring doc-comment 文档字符串
    docs doc documentation document 文档
    changelog 更新日志 变更日志
    function method 函数 方法
    variable 变量
    name naming 命名 名字 名称
    dependency dependencies library libraries deps package 依赖 第三方库
    error exception 错误 异常
    log 日志
    secret credential password api-key api-keys 密钥 密码 凭据 敏感信息
    emoji emoticon 表情符号 表情包 表情
    fluff filler preamble padding pleasantry pleasantries waffle 废话 客套话 客套 寒暄
    jargon buzzword 术语 行话
    bullet bullet-point bulleted-list bullet-list list 列表 要点
    table 表格
    example 例子 示例 举例
    ask confirm confirmation permission approval approve consent check-with check-in sign-off
        go-ahead clarify clarification clarifying-question
        问清楚 询问 确认 征求 同意 许可 批准 提问 问
    delete deletion remove removal erase rm destructive 删除 删掉 删
    refactor 重构
    implement implementation 实现
    plan outline 计划 方案
    backup back-up 备份
    cite citation 引用 注明
    source 来源 出处
    feedback 反馈
    requirement 需求
    composition 组合
    inheritance 继承
    repository repo git version-control 仓库 版本库
    guess speculate assume 猜测 猜
    database db 数据库
    migration migrate 迁移
    indent indentation 缩进
    tabs 制表符
    spaces 空格
    chinese mandarin 中文 汉语
    english 英文 英语
    postgres postgresql
    typescript ts
    javascript js
"""
QUALITIES = """
    small smaller short shorter brief briefly brevity concise concisely conciseness terse succinct
        tiny compact minimal to-the-point bite-sized
        简洁 简短 简明 精简 简练 简要 言简意赅 短小 小步 短 小
    large larger big bigger huge giant massive long longer lengthy verbose verbosity wordy
        detailed thorough rambling long-winded wall-of-text sprawling in-depth
        冗长 啰嗦 详细 详尽 长篇大论 长 大
    focused atomic single-purpose one-thing one-logical-change single-change self-contained
        聚焦 专注 原子 一件事
    clear descriptive meaningful readable 清晰 清楚 有意义 易读
    simple simpler simplest simplicity plain straightforward 简单 直白
    honest honesty candid blunt frank truthful 诚实 坦诚 坦率
    dark 深色 暗色
    light 浅色 亮色
    theme mode 主题 模式
    file 文件
    change edit modify modification 修改 改动 变更 改
    direct 直截了当
    tell told say saying said admit acknowledge 告诉 告知 承认 直说
    functional 函数式
    screenshot 截图
    compare comparison 对比 比较
    long-term long-run long-running long-lived 长期
    big-picture
    apologize apologise apology apologies 道歉
    unsure uncertain uncertainty doubt unclear ambiguous ambiguity
        不明确 不清楚 模糊 不确定 不知道 没把握 拿不准
    nest nesting nested 嵌套
    main master 主分支 主干
    review 评审 审查
    merge 合并
    rebase 变基
    production prod 生产环境
"""
# The words that give a statement its shape. In Chinese, "ahead" and "behind" follow their event.
GRAMMAR = """
    not never no dont avoid avoids avoided skip skipping stop quit omit needless refrain forbidden
        banned 不 不要 别 別 勿 请勿 不能 不许 不准 不得 禁止 严禁 避免
        不应 不应该 不必 不需要 无需 不再 不可以 不允许 跳过
    without unless until 未经 没有 没
    before
    after once
    first 先 首先
    scope for in on at when whenever if while during inside within across
    ahead 前 之前 以前
    behind 后 之后
"""
# These say nothing of what is wanted.
FILLERS = """
    a an the this that these those i we you me us my our your his her their them they he she it its
    please always just really simply actually ever any all every each should must shall will would
    do does doing is are be been being am was have has to of as with via by from and or but so very
    more most much too also only than into up out about one ones may can rather instead per which
    thing things stuff anything something way code possible again whole entire full new sure what
    user agent assistant good proper properly strongly overly unnecessary easier better best
    kept made given written wrote preferred preferable preference style anymore coding programming
    worth solution solutions
    there allowed mandatory adding added using used going engineers developers programmers
    assistants agents
    的 地 得 了 吧 啊 呢 请 我 我们 你 他 她 都 要 来 把 被 给 对 和 与 或 且 并 而 也 还 就 再
    很 更 太 些 一些 一点 点 个 是 在 里 中 时 时候 上 用 使用 采用 写 做 加 添加 跑 运行 执行 有
    进行 保持 偏好 喜欢 总是 始终 永远 一律 统一 一定 必须 务必 应该 应当 需要 千万 尽量 尽可能
    最好 优先 记得 以后 每次 所有 任何 代码 一遍 一下 用户 直接 风格 方式 内容 明了 过于 每个 只
    次 能 编写 通过 完整 全部 给出 确保 太多 过多 多余 那么 新 情况 遇到 包含 写法
    加上 多用 所以 引入 得到 到 向
"""
LIGHT_VERBS = """
    use using prefer like want favor favour keep make give provide stick stay run execute write add
    include put try need go ensure get pass introduce pull bring
"""
# These only look as if they held one of the words above.
WHOLE_WORDS = """
    不同 不错 特别 别名 区别 级别 用例 调用 应用 前端 后端 前缀 后缀 当前 问题 大小 大家 大写 小写
    小时 长度 时间 时区 重要 主要 中间 对象 上下文 地址 加密 功能 性能 提前 信息 结果 输出 结论 细节
    配置 接口 环境 版本 格式 顺序 数据 项目 任务 会议 details
"""
