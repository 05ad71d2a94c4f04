<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The reference validator</source>
        <translation>参考校验器</translation>
    </message>
    <message>
        <source>Claude&apos;s upload</source>
        <translation>Claude 上传校验</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>This is what a new user gets: the skills that someone calls most keep their text first.</source>
        <translation>这是新用户看到的情形：实际使用中，调用最多的技能优先保留描述。</translation>
    </message>
    <message>
        <source>Or raise the budget: set %1 to %2.</source>
        <translation>或提高预算：将 %1 设为 %2。</translation>
    </message>
    <message>
        <source>Or raise the budget: set skillListingBudgetFraction to %1, or %2 to %3.</source>
        <translation>或提高预算：将 skillListingBudgetFraction 设为 %1，或将 %2 设为 %3。</translation>
    </message>
    <message>
        <source>tokens at 4 bytes each</source>
        <translation>token（每个按 4 字节计）</translation>
    </message>
    <message>
        <source>Or use a model with a window of at least %1 tokens: the budget is 2% of it.</source>
        <translation>或改用窗口不小于 %1 token 的模型：预算为窗口的 2%。</translation>
    </message>
    <message>
        <source>Codex with descriptions</source>
        <translation>Codex（含描述）</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is not valid TOML: %1.</source>
        <translation>文件不是有效的 TOML：%1。</translation>
    </message>
    <message>
        <source>It would not be valid TOML on line %1: %2.</source>
        <translation>更改后第 %1 行将不是有效的 TOML：%2。</translation>
    </message>
    <message>
        <source>Generic agent</source>
        <translation>通用智能体</translation>
    </message>
    <message>
        <source>The file holds a list, not an object.</source>
        <translation>文件内容是列表，而非对象。</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1.</source>
        <translation>文件不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Give a field, such as license or metadata.owner. An empty value removes it.</source>
        <translation>请输入字段，如 license 或 metadata.owner。值留空则移除该字段。</translation>
    </message>
    <message>
        <source>1 skill changes.</source>
        <translation>将更改 1 个技能。</translation>
    </message>
    <message>
        <source>%1 skills change.</source>
        <translation>将更改 %1 个技能。</translation>
    </message>
    <message>
        <source>A single file cannot bundle others. Make it a skill with a folder first.</source>
        <translation>单个文件不能附带其他文件。请先将它转换为带文件夹的技能。</translation>
    </message>
    <message>
        <source>Give the file a name, such as references/guide.md.</source>
        <translation>请输入文件名，如 references/guide.md。</translation>
    </message>
    <message>
        <source>The file must lie inside the skill, with forward slashes in its path.</source>
        <translation>文件必须位于技能内，且路径须使用正斜杠。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Give another name or folder. Links and paths are mended.</source>
        <translation>请输入其他名称或文件夹。链接和路径会随之修正。</translation>
    </message>
    <message>
        <source>Paths are mended in 1 file.</source>
        <translation>将修正 1 个文件中的路径。</translation>
    </message>
    <message>
        <source>Paths are mended in %1 files.</source>
        <translation>将修正 %1 个文件中的路径。</translation>
    </message>
    <message>
        <source>It is still named in %1.</source>
        <translation>以下位置仍提到它：%1。</translation>
    </message>
    <message>
        <source>%1 is not a legacy command.</source>
        <translation>%1 不是旧式命令。</translation>
    </message>
    <message>
        <source>%1 is a link. Convert the file that it leads to.</source>
        <translation>%1 是链接。请转换它指向的文件。</translation>
    </message>
    <message>
        <source>It is still called as /%1.</source>
        <translation>仍通过 /%1 调用。</translation>
    </message>
    <message>
        <source>Its description is its first line, as before. Add when to use it.</source>
        <translation>描述仍取自第一行。请补充何时使用。</translation>
    </message>
    <message>
        <source>Its “paths” now take effect.</source>
        <translation>其“paths”字段将开始生效。</translation>
    </message>
    <message>
        <source>No other skill here uses it.</source>
        <translation>这里没有其他技能使用它。</translation>
    </message>
    <message>
        <source>This breaks the skills that use it: %1.</source>
        <translation>使用它的技能将失效：%1。</translation>
    </message>
    <message>
        <source>The skills inside its folder go with it: %1.</source>
        <translation>其文件夹内的技能将一并删除：%1。</translation>
    </message>
    <message>
        <source>No section starts on line %1.</source>
        <translation>没有从第 %1 行开始的章节。</translation>
    </message>
    <message>
        <source>The section cannot stand alone: its heading lies inside a list or a quote.</source>
        <translation>该章节无法独立：其标题位于列表或引用块内。</translation>
    </message>
    <message>
        <source>The section is empty.</source>
        <translation>该章节为空。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .md.</source>
        <translation>文件名必须以 .md 结尾。</translation>
    </message>
    <message>
        <source>Say when the model should read it, or it never will.</source>
        <translation>请说明模型应在何时阅读，否则它永远不会去读。</translation>
    </message>
    <message>
        <source>This saves nothing: the pointer is as long as the section.</source>
        <translation>这样做没有节省：指引语句与章节一样长。</translation>
    </message>
    <message>
        <source>Each load saves %1 (%2).</source>
        <translation>每次加载节省 %1（%2）。</translation>
    </message>
    <message>
        <source>1 token</source>
        <translation>1 token</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>The section holds a variable or a !`command`, which is expanded only in SKILL.md.</source>
        <translation>该章节含有变量或 !`command`，它们只在 SKILL.md 中展开。</translation>
    </message>
    <message>
        <source>%1 is not a skill in a folder of its own. Make it one first.</source>
        <translation>%1 不是拥有独立文件夹的技能。请先转换。</translation>
    </message>
    <message>
        <source>%1 cannot be changed. %2</source>
        <translation>无法更改 %1。%2</translation>
    </message>
    <message>
        <source>No file outside the skill mentions it.</source>
        <translation>技能之外没有文件提到它。</translation>
    </message>
    <message>
        <source>1 file outside the skill mentions it.</source>
        <translation>技能之外有 1 个文件提到它。</translation>
    </message>
    <message>
        <source>%1 files outside the skill mention it.</source>
        <translation>技能之外有 %1 个文件提到它。</translation>
    </message>
    <message>
        <source>That is its name already.</source>
        <translation>与当前名称相同。</translation>
    </message>
    <message>
        <source>Give the copy a description of its own, or the model cannot choose between the two.</source>
        <translation>请为副本另写描述，否则模型无法在两者间选择。</translation>
    </message>
    <message>
        <source>%1 has no skills folder of its own.</source>
        <translation>%1 没有自己的技能文件夹。</translation>
    </message>
    <message>
        <source>In %1, ask for what the description says.</source>
        <translation>在 %1 中，提出符合描述的请求。</translation>
    </message>
    <message>
        <source>In %1, type %2.</source>
        <translation>在 %1 中，输入 %2。</translation>
    </message>
    <message>
        <source>Once it lies in an agent&apos;s skills folder:</source>
        <translation>放入智能体的技能文件夹后：</translation>
    </message>
    <message>
        <source>The description has %1 characters; the limit is %2.</source>
        <translation>描述有 %1 个字符，上限为 %2。</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最简</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Command-line wrapper</source>
        <translation>命令行封装</translation>
    </message>
    <message>
        <source>Review checklist</source>
        <translation>审查清单</translation>
    </message>
    <message>
        <source>Full layout</source>
        <translation>完整结构</translation>
    </message>
    <message>
        <source>%1 (your team&apos;s)</source>
        <translation>%1（团队模板）</translation>
    </message>
    <message>
        <source>The template %1 holds no SKILL.md.</source>
        <translation>模板 %1 中没有 SKILL.md。</translation>
    </message>
    <message>
        <source>The regular expression is broken: %1.</source>
        <translation>正则表达式有误：%1。</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%2：%1。</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 处匹配</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 处匹配</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>The index fits the budget of %1 as it is.</source>
        <translation>索引已在 %1 的预算之内。</translation>
    </message>
    <message>
        <source>%1 has no budget, so the index always fits.</source>
        <translation>%1 没有预算限制，索引总能容纳。</translation>
    </message>
    <message>
        <source>%1 listed</source>
        <translation>%1 个已列出</translation>
    </message>
    <message>
        <source>%1 by name only</source>
        <translation>%1 个仅列名称</translation>
    </message>
    <message>
        <source>%1 switched off</source>
        <translation>%1 个已停用</translation>
    </message>
    <message>
        <source>Shortening descriptions cannot help: the names and the pinned skills leave no room for them.</source>
        <translation>缩短描述无济于事：名称和已固定的技能已占满预算。</translation>
    </message>
    <message>
        <source>Shortening descriptions cannot help: %1 sends names only.</source>
        <translation>缩短描述无济于事：%1 只发送名称。</translation>
    </message>
    <message>
        <source>Or keep every skill, and shorten %1 to at most %2 characters.</source>
        <translation>或保留所有技能，将 %1缩短到 %2 个字符以内。</translation>
    </message>
    <message>
        <source>1 description</source>
        <translation>1 条描述</translation>
    </message>
    <message>
        <source>%1 descriptions</source>
        <translation>%1 条描述</translation>
    </message>
    <message>
        <source>It fits with %1.</source>
        <translation>这样可符合预算：%1。</translation>
    </message>
    <message>
        <source>No choice of skills fits: the built-in ones and any that are pinned are over the budget by themselves.</source>
        <translation>无论如何取舍都无法符合预算：仅内置技能和已固定的技能就已超出。</translation>
    </message>
    <message>
        <source>1 skill</source>
        <translation>1 个技能</translation>
    </message>
    <message>
        <source>%1 skills</source>
        <translation>%1 个技能</translation>
    </message>
    <message>
        <source>The description changes in %1. That affects everyone who uses them, in every agent.</source>
        <translation>将更改 %1的描述。这会影响所有智能体中的所有使用者。</translation>
    </message>
    <message>
        <source>“%1” hides %2 from the model. That affects everyone who uses them in %3; a person can still call them.</source>
        <translation>“%1”会对模型隐藏 %2。这会影响 %3 中的所有使用者；用户仍可手动调用。</translation>
    </message>
    <message>
        <source>%1 switches %2. That affects only you, in %3, in every project.</source>
        <translation>%1 会切换 %2的状态。这只影响你自己的 %3，对所有项目生效。</translation>
    </message>
    <message>
        <source>%1 switches %2. That affects %3 in this project alone, for whoever has that file.</source>
        <translation>%1 会切换 %2的状态。这只影响本项目中的 %3，对持有该文件的人生效。</translation>
    </message>
    <message>
        <source>%1 does not look where %2 lie, so these switches do nothing until the skills are installed.</source>
        <translation>有 %2不在 %1 的查找范围内，安装之前这些开关不起作用。</translation>
    </message>
    <message>
        <source>Settings count only in the view of installed skills, so look there for the result.</source>
        <translation>设置只在“已安装的技能”视图中生效，请到那里查看结果。</translation>
    </message>
    <message>
        <source>%1 has no switch for %2, which stay as they are.</source>
        <translation>有 %2在 %1 中没有开关，将保持原样。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>cut at character %1</source>
        <translation>在第 %1 个字符处截断</translation>
    </message>
    <message>
        <source>name only: over budget</source>
        <translation>仅列名称：超出预算</translation>
    </message>
    <message>
        <source>dropped: over budget</source>
        <translation>未列出：超出预算</translation>
    </message>
    <message>
        <source>listed by name</source>
        <translation>按名称列出</translation>
    </message>
    <message>
        <source>described</source>
        <translation>带描述</translation>
    </message>
    <message>
        <source>hidden: it has no description</source>
        <translation>已隐藏：没有描述</translation>
    </message>
    <message>
        <source>index %1 of the %2 it needs, over budget: %3</source>
        <translation>索引 %1（需要 %2），超出预算：%3</translation>
    </message>
    <message>
        <source>index %1, against %2 if everything were loaded</source>
        <translation>索引 %1，全部加载则为 %2</translation>
    </message>
    <message>
        <source>%1: %2% saved</source>
        <translation>%1，节省 %2%</translation>
    </message>
    <message>
        <source>At a window of %1 the budget is %3 %4, and the index needs %2</source>
        <translation>窗口为 %1 时，预算为 %3 %4，索引需要 %2</translation>
    </message>
    <message>
        <source>%1, about %2 of them for built-in skills.</source>
        <translation>%1，其中约 %2 用于内置技能。</translation>
    </message>
    <message>
        <source>%1 tokens (approximate)</source>
        <translation>%1 token（近似）</translation>
    </message>
    <message>
        <source>%1 cut short</source>
        <translation>%1 个被截断</translation>
    </message>
    <message>
        <source>%1 not listed at all</source>
        <translation>%1 个未列出</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Small icon</source>
        <translation>小图标</translation>
    </message>
    <message>
        <source>A path under assets/, such as ./assets/icon.svg.</source>
        <translation>assets/ 下的路径，如 ./assets/icon.svg。</translation>
    </message>
    <message>
        <source>Large icon</source>
        <translation>大图标</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Written as #RRGGBB.</source>
        <translation>格式为 #RRGGBB。</translation>
    </message>
    <message>
        <source>Default prompt</source>
        <translation>默认提示词</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The MCP servers that the skill needs.</source>
        <translation>技能所需的 MCP 服务器。</translation>
    </message>
    <message>
        <source>In the index</source>
        <translation>列入索引</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Server&apos;s name</source>
        <translation>服务器名称</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输方式</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>an AWS access key</source>
        <translation>AWS 访问密钥</translation>
    </message>
    <message>
        <source>a Google API key</source>
        <translation>Google API 密钥</translation>
    </message>
    <message>
        <source>a GitHub token</source>
        <translation>GitHub 令牌</translation>
    </message>
    <message>
        <source>a GitLab token</source>
        <translation>GitLab 令牌</translation>
    </message>
    <message>
        <source>a Hugging Face token</source>
        <translation>Hugging Face 令牌</translation>
    </message>
    <message>
        <source>an npm token</source>
        <translation>npm 令牌</translation>
    </message>
    <message>
        <source>a PyPI token</source>
        <translation>PyPI 令牌</translation>
    </message>
    <message>
        <source>an API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>a Stripe key</source>
        <translation>Stripe 密钥</translation>
    </message>
    <message>
        <source>a Slack token</source>
        <translation>Slack 令牌</translation>
    </message>
    <message>
        <source>a secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>a password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>a private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>The edit would move the end of the frontmatter. Make it in the YAML itself.</source>
        <translation>此修改会改变前置元数据的结束位置。请直接在 YAML 中修改。</translation>
    </message>
    <message>
        <source>The frontmatter that opens on line %1 has no closing --- line.</source>
        <translation>从第 %1 行开始的前置元数据缺少结尾的 --- 行。</translation>
    </message>
    <message>
        <source>The YAML is broken on line %1: %2.</source>
        <translation>YAML 第 %1 行有误：%2。</translation>
    </message>
    <message>
        <source>The frontmatter on line %1 is not a set of “key: value” lines.</source>
        <translation>第 %1 行的前置元数据不是一组“key: value”行。</translation>
    </message>
    <message>
        <source>The value is not valid UTF-8.</source>
        <translation>值不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>键为空。</translation>
    </message>
    <message>
        <source>“%1” is a map: set one key with %1.KEY.</source>
        <translation>“%1”是映射：请用 %1.KEY 设置单个键。</translation>
    </message>
    <message>
        <source>“%1” is a nested map: edit it as YAML.</source>
        <translation>“%1”是嵌套映射：请以 YAML 编辑。</translation>
    </message>
    <message>
        <source>“%1” takes one value. Put text that holds spaces in quotes.</source>
        <translation>“%1”只接受一个值。含空格的文本请加引号。</translation>
    </message>
    <message>
        <source>“%1” takes true or false, not “%2”.</source>
        <translation>“%1”只接受 true 或 false，不能是“%2”。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>When to use</source>
        <translation>何时使用</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>兼容性</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Allowed tools</source>
        <translation>允许的工具</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发词</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Tools required</source>
        <translation>必需的工具</translation>
    </message>
    <message>
        <source>Hide from model</source>
        <translation>对模型隐藏</translation>
    </message>
    <message>
        <source>In / menu</source>
        <translation>列入 / 菜单</translation>
    </message>
    <message>
        <source>Argument hint</source>
        <translation>参数提示</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Disallowed tools</source>
        <translation>禁用的工具</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>思考强度</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Subagent</source>
        <translation>子智能体</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>后台运行</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>It is not a JSON object: see line %1.</source>
        <translation>它不是 JSON 对象：见第 %1 行。</translation>
    </message>
    <message>
        <source>“%1” in it is not an object.</source>
        <translation>其中的“%1”不是对象。</translation>
    </message>
    <message>
        <source>The file is not valid UTF-8.</source>
        <translation>文件不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, not UTF-8.</source>
        <translation>文件编码为 UTF-16，而非 UTF-8。</translation>
    </message>
    <message>
        <source>The file is binary, not UTF-8 text: it holds NUL bytes.</source>
        <translation>文件含有 NUL 字节，是二进制文件而非 UTF-8 文本。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The YAML cannot be read: %1.</source>
        <translation>无法读取 YAML：%1。</translation>
    </message>
    <message>
        <source>The YAML is not a set of “key: value” lines.</source>
        <translation>YAML 不是一组“key: value”行。</translation>
    </message>
    <message>
        <source>The YAML could not be read after this change: %1.</source>
        <translation>更改后 YAML 将无法读取：%1。</translation>
    </message>
    <message>
        <source>This value cannot be changed without changing others. Edit it as YAML.</source>
        <translation>更改此值会连带更改其他值。请以 YAML 编辑。</translation>
    </message>
    <message>
        <source>“%1” holds a value, not further keys.</source>
        <translation>“%1”包含的是值，而非下级键。</translation>
    </message>
    <message>
        <source>“%1” is an alias of another value. Edit it as YAML.</source>
        <translation>“%1”是另一个值的别名。请以 YAML 编辑。</translation>
    </message>
    <message>
        <source>The list has no item at “%1”.</source>
        <translation>列表在“%1”处没有项。</translation>
    </message>
    <message>
        <source>There is a key “%1” already.</source>
        <translation>键“%1”已存在。</translation>
    </message>
    <message>
        <source>it is larger than %1 KiB</source>
        <translation>大小超过 %1 KiB</translation>
    </message>
    <message>
        <source>a second document starts here</source>
        <translation>此处开始了第二个文档</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>found an alias that names no anchor</source>
        <translation>别名没有对应的锚点</translation>
    </message>
    <message>
        <source>%1 exists already, so nothing was changed.</source>
        <translation>%1 已存在，因此未作任何更改。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read, so nothing was changed.</source>
        <translation>%1 在读取后已在磁盘上被修改，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>无法更改 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2.</source>
        <translation>无法将 %1 移到回收站：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: its name is not UTF-8. Rename it first.</source>
        <translation>无法写入 %1：文件名不是 UTF-8。请先重命名。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. The file is unchanged.</source>
        <translation>无法写入 %1：%2。文件未更改。</translation>
    </message>
    <message>
        <source>Cannot compare the two texts.</source>
        <translation>无法比较这两段文本。</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>已更改 %1。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>已创建 %1。</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1 移到 %2</translation>
    </message>
    <message>
        <source>Moved %1 to %2.</source>
        <translation>已将 %1 移到 %2。</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>将 %1 链接到 %2</translation>
    </message>
    <message>
        <source>Linked %1 to %2.</source>
        <translation>已将 %1 链接到 %2。</translation>
    </message>
    <message>
        <source>Make %1 executable</source>
        <translation>将 %1 设为可执行</translation>
    </message>
    <message>
        <source>Made %1 executable.</source>
        <translation>已将 %1 设为可执行。</translation>
    </message>
    <message>
        <source>Make %1 not executable</source>
        <translation>将 %1 设为不可执行</translation>
    </message>
    <message>
        <source>Made %1 not executable.</source>
        <translation>已将 %1 设为不可执行。</translation>
    </message>
    <message>
        <source>Move %1 to the trash</source>
        <translation>将 %1 移到回收站</translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>已将 %1 移到回收站。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>链接的目标不存在</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>它是管道或设备，而非文件</translation>
    </message>
    <message>
        <source>it is too large, at %1 bytes; the limit is %2 MiB</source>
        <translation>文件过大（%1 字节），上限为 %2 MiB</translation>
    </message>
    <message>
        <source>it is not in that revision</source>
        <translation>该修订版本中没有此文件</translation>
    </message>
    <message>
        <source>the repository does not hold its contents</source>
        <translation>仓库中没有其内容</translation>
    </message>
    <message>
        <source>A folder can be compared with only one path.</source>
        <translation>与文件夹比较时只能指定一个路径。</translation>
    </message>
    <message>
        <source>“%1” is neither a revision of this repository nor a folder. In a shallow clone, fetch it first.</source>
        <translation>“%1”既不是此仓库的修订版本，也不是文件夹。若是浅克隆，请先 fetch。</translation>
    </message>
    <message>
        <source>“%1” is not a folder, and %2 is in no git repository that can be opened.</source>
        <translation>“%1”不是文件夹，且 %2 不在任何可打开的 git 仓库中。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Pre-approves %1</source>
        <translation>预先批准 %1</translation>
    </message>
    <message>
        <source>Registers the hook %1</source>
        <translation>注册钩子 %1</translation>
    </message>
    <message>
        <source>Runs on load: %1</source>
        <translation>加载时运行：%1</translation>
    </message>
    <message>
        <source>Bundles the script %1</source>
        <translation>附带脚本 %1</translation>
    </message>
    <message>
        <source>Needs the MCP server %1</source>
        <translation>需要 MCP 服务器 %1</translation>
    </message>
    <message>
        <source>Installs %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Reads the variable %1</source>
        <translation>读取变量 %1</translation>
    </message>
    <message>
        <source>Links out of the library, to %1</source>
        <translation>链接到技能库之外的 %1</translation>
    </message>
    <message>
        <source>%1: any shell command, without asking</source>
        <translation>%1：可不经询问运行任何 shell 命令</translation>
    </message>
    <message>
        <source>it lies more than %1 folders deep</source>
        <translation>文件夹深度超过 %1 层</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not a skill: expected a SKILL.md, or the folder that holds one.</source>
        <translation>%1 不是技能：应为 SKILL.md 或其所在的文件夹。</translation>
    </message>
    <message>
        <source>The manifest is not valid JSON: %1.</source>
        <translation>清单不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>The plugin is listed as “%1”, but calls itself “%2”.</source>
        <translation>插件在清单中名为“%1”，自身的名称却是“%2”。</translation>
    </message>
    <message>
        <source>%1 lies outside the plugin, and is not installed with it.</source>
        <translation>%1 位于插件之外，不会随插件安装。</translation>
    </message>
    <message>
        <source>%1 is listed, but does not exist.</source>
        <translation>清单列出了 %1，但它不存在。</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>已列出</translation>
    </message>
    <message>
        <source>set to name only</source>
        <translation>已设为仅列名称</translation>
    </message>
    <message>
        <source>hidden from the model</source>
        <translation>对模型隐藏</translation>
    </message>
    <message>
        <source>waits for matching paths</source>
        <translation>等待匹配的路径</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>shadowed</source>
        <translation>被遮蔽</translation>
    </message>
    <message>
        <source>not found where it lies</source>
        <translation>不在查找范围内</translation>
    </message>
    <message>
        <source>skipped as unreadable</source>
        <translation>无法读取，已跳过</translation>
    </message>
    <message>
        <source>does not have it</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>1 legacy command</source>
        <translation>1 个旧式命令</translation>
    </message>
    <message>
        <source>%1 legacy commands</source>
        <translation>%1 个旧式命令</translation>
    </message>
    <message>
        <source>it is not a plain file inside the library</source>
        <translation>它不是技能库内的普通文件</translation>
    </message>
    <message>
        <source>the skill holds more than %1 MiB of text</source>
        <translation>技能包含的文本超过 %1 MiB</translation>
    </message>
    <message>
        <source>The name “%1” holds capital letters.</source>
        <translation>名称“%1”含有大写字母。</translation>
    </message>
    <message>
        <source>The name “%1” holds “%2”.</source>
        <translation>名称“%1”含有“%2”。</translation>
    </message>
    <message>
        <source>The name “%1” has a hyphen at an end, or two in a row.</source>
        <translation>名称“%1”的首尾有连字符，或含有连续的连字符。</translation>
    </message>
    <message>
        <source>Give a name, such as release-notes.</source>
        <translation>请输入名称，如 release-notes。</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits and single hyphens.</source>
        <translation>请使用小写字母、数字和单个连字符。</translation>
    </message>
    <message>
        <source>The name has %1 characters; the limit is %2.</source>
        <translation>名称有 %1 个字符，上限为 %2。</translation>
    </message>
    <message>
        <source>%1:%2: This is not a baseline of version %3.</source>
        <translation>%1:%2: 这不是第 %3 版格式的基线。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 条提示</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>%1 reads the description as “%2”.</source>
        <translation>%1 会将描述读作“%2”。</translation>
    </message>
    <message>
        <source>%1 read the description as “%2”.</source>
        <translation>%1 会将描述读作“%2”。</translation>
    </message>
    <message>
        <source>%1 reads the name as “%2”.</source>
        <translation>%1 会将名称读作“%2”。</translation>
    </message>
    <message>
        <source>%1 read the name as “%2”.</source>
        <translation>%1 会将名称读作“%2”。</translation>
    </message>
    <message>
        <source>%1 loses fields.</source>
        <translation>%1 会丢失字段。</translation>
    </message>
    <message>
        <source>%1 lose fields.</source>
        <translation>%1 会丢失字段。</translation>
    </message>
    <message>
        <source>%1 still shows the skill to the model.</source>
        <translation>%1 仍会向模型展示该技能。</translation>
    </message>
    <message>
        <source>%1 still show the skill to the model.</source>
        <translation>%1 仍会向模型展示该技能。</translation>
    </message>
    <message>
        <source>%1 skips this skill.</source>
        <translation>%1 会跳过此技能。</translation>
    </message>
    <message>
        <source>%1 skip this skill.</source>
        <translation>%1 会跳过此技能。</translation>
    </message>
    <message>
        <source>%1 refuses it.</source>
        <translation>无法通过：%1。</translation>
    </message>
    <message>
        <source>%1 refuse it.</source>
        <translation>无法通过：%1。</translation>
    </message>
    <message>
        <source>%1

Example:
    %2

Remedy: %3</source>
        <translation>%1

示例：
    %2

解决方法：%3</translation>
    </message>
    <message>
        <source>Nothing follows the frontmatter, so loading the skill tells the model nothing.</source>
        <translation>前置元数据之后没有内容，加载技能不会给模型任何信息。</translation>
    </message>
    <message>
        <source>Write the instructions below the closing ---.</source>
        <translation>请在结尾的 --- 下方写上指令。</translation>
    </message>
    <message>
        <source>Move the sections that only some requests need into references/.</source>
        <translation>请将只有部分请求才需要的章节移入 references/。</translation>
    </message>
    <message>
        <source>A SKILL.md that holds a whole API reference.</source>
        <translation>包含整份 API 参考的 SKILL.md。</translation>
    </message>
    <message>
        <source>A template&apos;s placeholder, such as [TODO: …], is still in the description or in the body&apos;s prose.</source>
        <translation>描述或正文中仍留有模板占位符，如 [TODO: …]。</translation>
    </message>
    <message>
        <source>Fill it in, or remove it.</source>
        <translation>请填写或移除。</translation>
    </message>
    <message>
        <source>Put a backslash before the dollar sign.</source>
        <translation>请在美元符号前加反斜杠。</translation>
    </message>
    <message>
        <source>The description is still a placeholder. Say what the skill does and when to use it.</source>
        <translation>描述仍是占位符。请说明技能做什么、何时使用。</translation>
    </message>
    <message>
        <source>A placeholder is left: “%1”. Fill it in or remove it.</source>
        <translation>留有占位符：“%1”。请填写或移除。</translation>
    </message>
    <message>
        <source>%1 puts an argument in place of the “%2” in this amount. Write “\%2”.</source>
        <translation>%1 会用参数替换此金额中的“%2”。请写成“\%2”。</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>转义</translation>
    </message>
    <message>
        <source>The body is empty, so loading the skill tells the model nothing. Write its instructions.</source>
        <translation>正文为空，加载技能不会给模型任何信息。请写上指令。</translation>
    </message>
    <message>
        <source>The skills in an agent&apos;s own folders need more than its index budget, so some lose their description or are not listed.</source>
        <translation>智能体文件夹中的技能超出其索引预算，部分技能会失去描述或不被列出。</translation>
    </message>
    <message>
        <source>Switch skills off, shorten descriptions or raise the budget. The Budget page and “skillctl fit” propose how.</source>
        <translation>请停用技能、缩短描述或提高预算。“预算”页和“skillctl fit”会给出方案。</translation>
    </message>
    <message>
        <source>Two hundred skills with long descriptions in .claude/skills.</source>
        <translation>.claude/skills 中有两百个描述很长的技能。</translation>
    </message>
    <message>
        <source>The index of %1 needs %2 of %3 %4, so it has %5. Run “skillctl fit” to see what would fit.</source>
        <translation>%1 的索引需要 %2，而预算为 %3 %4，因此有 %5。运行“skillctl fit”可查看符合预算的方案。</translation>
    </message>
    <message>
        <source>Mend the YAML at the place that the finding gives.</source>
        <translation>请在问题指出的位置修正 YAML。</translation>
    </message>
    <message>
        <source>“display_name: Logs: daily”, without quotes.</source>
        <translation>“display_name: Logs: daily”，值未加引号。</translation>
    </message>
    <message>
        <source>Change the value as the finding says.</source>
        <translation>请按问题的说明修改该值。</translation>
    </message>
    <message>
        <source>“brand_color: blue”</source>
        <translation>“brand_color: blue”</translation>
    </message>
    <message>
        <source>Each tool needs a “type” and a “value”.</source>
        <translation>每个工具都需要“type”和“value”。</translation>
    </message>
    <message>
        <source>The summary has %1 characters; 25 to 64 are advised.</source>
        <translation>摘要有 %1 个字符，建议 25 至 64 个。</translation>
    </message>
    <message>
        <source>It has %1 characters; the limit is %2.</source>
        <translation>有 %1 个字符，上限为 %2。</translation>
    </message>
    <message>
        <source>Write the colour as &quot;#RRGGBB&quot;, in quotes.</source>
        <translation>请将颜色写成 &quot;#RRGGBB&quot;，并带上引号。</translation>
    </message>
    <message>
        <source>The icon must lie under assets/.</source>
        <translation>图标必须位于 assets/ 下。</translation>
    </message>
    <message>
        <source>The skill does not hold %1.</source>
        <translation>技能中没有 %1。</translation>
    </message>
    <message>
        <source>The default prompt should mention %1.</source>
        <translation>默认提示词应提到 %1。</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>请写 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>It should be text.</source>
        <translation>应为文本。</translation>
    </message>
    <message>
        <source>it is not a map of “key: value” lines</source>
        <translation>它不是由“key: value”行组成的映射</translation>
    </message>
    <message>
        <source>The description is under 40 columns wide, a Chinese character counting two: too little for a model to choose by.</source>
        <translation>描述宽度不足 40 列（一个汉字计两列），信息太少，模型无从选择。</translation>
    </message>
    <message>
        <source>Say what the skill does, to what, and when to use it.</source>
        <translation>请说明技能做什么、针对什么、何时使用。</translation>
    </message>
    <message>
        <source>An English or Chinese description says what the skill does, but not when to use it.</source>
        <translation>英文或中文描述说明了技能做什么，却没有说明何时使用。</translation>
    </message>
    <message>
        <source>Add a sentence that starts “Use when”.</source>
        <translation>请加一句“当……时使用”。</translation>
    </message>
    <message>
        <source>The words that say when to use the skill start past the place where an agent cuts the description.</source>
        <translation>说明何时使用的文字位于智能体截断描述的位置之后。</translation>
    </message>
    <message>
        <source>Put those words first.</source>
        <translation>请把这些文字放到最前面。</translation>
    </message>
    <message>
        <source>1,600 characters of features, then “Use when…”.</source>
        <translation>先是 1,600 个字符的功能介绍，然后才是“当……时使用”。</translation>
    </message>
    <message>
        <source>The name is very short or made of general words, and an agent that sends names only has nothing else to go by.</source>
        <translation>名称过短或过于笼统，而只发送名称的智能体没有其他依据。</translation>
    </message>
    <message>
        <source>Name the task and its subject.</source>
        <translation>请在名称中写明任务及其对象。</translation>
    </message>
    <message>
        <source>The description is too short to choose by. Say what the skill does, to what, and when to use it.</source>
        <translation>描述太短，模型无从选择。请说明技能做什么、针对什么、何时使用。</translation>
    </message>
    <message>
        <source>The description says what, but not when. Add the requests or situations that call for the skill.</source>
        <translation>描述说明了做什么，却没有说明何时使用。请补充需要此技能的请求或场景。</translation>
    </message>
    <message>
        <source>%1 sends names only.</source>
        <translation>%1 只发送名称。</translation>
    </message>
    <message>
        <source>%1 send names only.</source>
        <translation>%1 只发送名称。</translation>
    </message>
    <message>
        <source>The name “%1” says too little.</source>
        <translation>名称“%1”信息太少。</translation>
    </message>
    <message>
        <source>%1 cuts it after character %2.</source>
        <translation>%1 会在第 %2 个字符后截断。</translation>
    </message>
    <message>
        <source>%1 cut it after character %2.</source>
        <translation>%1 会在第 %2 个字符后截断。</translation>
    </message>
    <message>
        <source>The description says when to use the skill too late.</source>
        <translation>描述中说明何时使用的文字太靠后。</translation>
    </message>
    <message>
        <source>Rename or remove one of the two.</source>
        <translation>请重命名或移除两者之一。</translation>
    </message>
    <message>
        <source>skills/deploy and skills/deploy-v2 both say “name: deploy”.</source>
        <translation>skills/deploy 和 skills/deploy-v2 都写着“name: deploy”。</translation>
    </message>
    <message>
        <source>An agent finds a different skill or command of this name first, in another of its folders, and never loads this one.</source>
        <translation>智能体会先在它的另一个文件夹中找到同名但不同的技能或命令，因而永远不会加载这一个。</translation>
    </message>
    <message>
        <source>~/.claude/skills/deploy differs from the project&apos;s .claude/skills/deploy.</source>
        <translation>~/.claude/skills/deploy 与项目中的 .claude/skills/deploy 不同。</translation>
    </message>
    <message>
        <source>%1 has the same name and is found first.</source>
        <translation>%1 与它同名，且会先被找到。</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>请重命名或移除其中一个。</translation>
    </message>
    <message>
        <source>%1 has the same name, in the same skills folder. Rename one of them.</source>
        <translation>%1 与它同名，且在同一技能文件夹中。请重命名其中一个。</translation>
    </message>
    <message>
        <source>%1 has the same name, so the two cannot be installed in one folder.</source>
        <translation>%1 与它同名，两者无法安装到同一文件夹。</translation>
    </message>
    <message>
        <source>The description is over 1,024 characters, or compatibility over 500. Characters count, not bytes.</source>
        <translation>描述超过 1,024 个字符，或 compatibility 超过 500 个字符。按字符计，而非字节。</translation>
    </message>
    <message>
        <source>Shorten the value, and move the detail into the body.</source>
        <translation>请缩短该值，并将细节移入正文。</translation>
    </message>
    <message>
        <source>A description of 1,300 characters.</source>
        <translation>长达 1,300 个字符的描述。</translation>
    </message>
    <message>
        <source>Shorten either field.</source>
        <translation>请缩短任一字段。</translation>
    </message>
    <message>
        <source>A description of 900 characters with a when_to_use of 800.</source>
        <translation>描述有 900 个字符，when_to_use 有 800 个。</translation>
    </message>
    <message>
        <source>A field holds the wrong kind of value, or a word that is not among its choices, so it has no effect.</source>
        <translation>字段值的类型有误，或不在可选值之列，因此不起作用。</translation>
    </message>
    <message>
        <source>Write the kind of value that the finding names.</source>
        <translation>请按问题指出的类型填写。</translation>
    </message>
    <message>
        <source>Flatten the value into text.</source>
        <translation>请将该值展平为文本。</translation>
    </message>
    <message>
        <source>agent and background do nothing without context: fork.</source>
        <translation>没有 context: fork 时，agent 和 background 不起作用。</translation>
    </message>
    <message>
        <source>Add “context: fork”, or remove the field.</source>
        <translation>请添加“context: fork”，或移除该字段。</translation>
    </message>
    <message>
        <source>Use forward slashes, and no leading ./</source>
        <translation>请使用正斜杠，且不要以 ./ 开头。</translation>
    </message>
    <message>
        <source>Put the phrase in the description too.</source>
        <translation>请将该短语同时写入描述。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>文本列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>“%1” has %2 characters; the limit is %3.</source>
        <translation>“%1”有 %2 个字符，上限为 %3。</translation>
    </message>
    <message>
        <source>With when_to_use, the description is too long for one index entry.</source>
        <translation>加上 when_to_use 后，描述超出单个索引条目的长度上限。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请缩短。</translation>
    </message>
    <message>
        <source>“%1” should be %2.</source>
        <translation>“%1”应为%2。</translation>
    </message>
    <message>
        <source>The file or folder cannot be read: it is a dead link, a pipe or a device, it is past a limit, or access is denied.</source>
        <translation>无法读取文件或文件夹：它是失效链接、管道或设备，或超出限制，或没有访问权限。</translation>
    </message>
    <message>
        <source>Restore the file, grant access to it, or split it.</source>
        <translation>请恢复文件、授予访问权限，或将其拆分。</translation>
    </message>
    <message>
        <source>SKILL.md is a link to a file that was deleted.</source>
        <translation>SKILL.md 链接到一个已删除的文件。</translation>
    </message>
    <message>
        <source>Save the file again as UTF-8.</source>
        <translation>请将文件重新保存为 UTF-8。</translation>
    </message>
    <message>
        <source>A SKILL.md written by “&gt;” in Windows PowerShell 5, which makes UTF-16.</source>
        <translation>在 Windows PowerShell 5 中用“&gt;”写出的 SKILL.md，其编码为 UTF-16。</translation>
    </message>
    <message>
        <source>A plugin manifest or an agent&apos;s settings file cannot be parsed, so what it says is left out of the results.</source>
        <translation>无法解析插件清单或智能体的设置文件，其内容未计入结果。</translation>
    </message>
    <message>
        <source>Mend the syntax at the line that the finding gives.</source>
        <translation>请在问题指出的行修正语法。</translation>
    </message>
    <message>
        <source>A plugin.json with a comma after its last member.</source>
        <translation>最后一个成员后多了逗号的 plugin.json。</translation>
    </message>
    <message>
        <source>A plugin&apos;s or marketplace&apos;s manifest lists a path that does not exist or lies outside it, or lists a plugin under another name than its own.</source>
        <translation>插件或插件市场的清单列出了不存在或位于其外的路径，或所列的插件名称与插件自身的不符。</translation>
    </message>
    <message>
        <source>Correct the manifest, or restore the folder.</source>
        <translation>请更正清单，或恢复该文件夹。</translation>
    </message>
    <message>
        <source>“skills”: [“./skills/deploy”], after that folder was renamed.</source>
        <translation>文件夹已重命名，清单中仍是“skills”: [“./skills/deploy”]。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The skill bundles more than %1 files; the rest are neither checked nor counted.</source>
        <translation>技能附带的文件超过 %1 个；其余文件不检查也不计数。</translation>
    </message>
    <message>
        <source>The file is not read: %1.</source>
        <translation>未读取该文件：%1。</translation>
    </message>
    <message>
        <source>It is neither checked nor counted.</source>
        <translation>该文件不检查也不计数。</translation>
    </message>
    <message>
        <source>The folder is not searched: %1.</source>
        <translation>未搜索该文件夹：%1。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without the mark.</source>
        <translation>请将文件保存为不带该标记的 UTF-8。</translation>
    </message>
    <message>
        <source>A SKILL.md saved as “UTF-8 with BOM”.</source>
        <translation>以“带 BOM 的 UTF-8”保存的 SKILL.md。</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF.</source>
        <translation>请以 LF 或 CRLF 保存文件。</translation>
    </message>
    <message>
        <source>A SKILL.md saved with classic Mac line ends.</source>
        <translation>以经典 Mac 换行符保存的 SKILL.md。</translation>
    </message>
    <message>
        <source>Start the file with a name and a description between two --- lines.</source>
        <translation>请在文件开头的两行 --- 之间写上 name 和 description。</translation>
    </message>
    <message>
        <source>The file holds only a path. Git writes a symbolic link that way where links are off, as on Windows by default.</source>
        <translation>文件中只有一个路径。在未启用链接的环境（Windows 默认如此）中，Git 会这样写出符号链接。</translation>
    </message>
    <message>
        <source>Check the repository out with core.symlinks on, or put a copy in the link&apos;s place.</source>
        <translation>请启用 core.symlinks 后重新检出仓库，或用副本代替链接。</translation>
    </message>
    <message>
        <source>Make --- the first line.</source>
        <translation>请将 --- 放在第一行。</translation>
    </message>
    <message>
        <source>Add a --- line after the last field.</source>
        <translation>请在最后一个字段之后添加一行 ---。</translation>
    </message>
    <message>
        <source>Leave exactly three dashes on the line.</source>
        <translation>请在该行只保留三个短横线。</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone.</source>
        <translation>行尾只有回车符。</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF line ends.</source>
        <translation>请以 LF 或 CRLF 换行符保存文件。</translation>
    </message>
    <message>
        <source>Use LF</source>
        <translation>改用 LF</translation>
    </message>
    <message>
        <source>The file holds only a path: it is a symbolic link that was checked out as text.</source>
        <translation>文件中只有一个路径：它是被检出为文本的符号链接。</translation>
    </message>
    <message>
        <source>Check it out with core.symlinks on, or put a copy in its place.</source>
        <translation>请启用 core.symlinks 后重新检出，或用副本代替。</translation>
    </message>
    <message>
        <source>The file is empty, with no frontmatter.</source>
        <translation>文件为空，没有前置元数据。</translation>
    </message>
    <message>
        <source>The frontmatter is TOML between +++ lines, not YAML.</source>
        <translation>前置元数据是夹在 +++ 行之间的 TOML，而非 YAML。</translation>
    </message>
    <message>
        <source>The file has no frontmatter.</source>
        <translation>文件没有前置元数据。</translation>
    </message>
    <message>
        <source>Start it with a name and a description between two --- lines.</source>
        <translation>请在开头的两行 --- 之间写上 name 和 description。</translation>
    </message>
    <message>
        <source>The --- line is indented.</source>
        <translation>--- 行有缩进。</translation>
    </message>
    <message>
        <source>Blanks follow the --- on its line.</source>
        <translation>--- 之后有空白。</translation>
    </message>
    <message>
        <source>The fence line is “%1”, not ---.</source>
        <translation>分隔行是“%1”，而非 ---。</translation>
    </message>
    <message>
        <source>Mend the line</source>
        <translation>修正此行</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark (BOM).</source>
        <translation>文件以字节顺序标记（BOM）开头。</translation>
    </message>
    <message>
        <source>Remove the mark.</source>
        <translation>请移除该标记。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The frontmatter is never closed.</source>
        <translation>前置元数据没有闭合。</translation>
    </message>
    <message>
        <source>A blank line stands before the frontmatter.</source>
        <translation>前置元数据之前有空行。</translation>
    </message>
    <message>
        <source>Text stands before the frontmatter.</source>
        <translation>前置元数据之前有文本。</translation>
    </message>
    <message>
        <source>An unknown key is a letter or two away from a field that agents read, so it silently does nothing.</source>
        <translation>某个未知的键与智能体读取的字段只差一两个字母，因此不起作用，也不会报错。</translation>
    </message>
    <message>
        <source>Correct the key.</source>
        <translation>请更正键名。</translation>
    </message>
    <message>
        <source>An unindented line right after the description holds a colon, so YAML takes it for a key and the description ends early.</source>
        <translation>紧跟描述的一行没有缩进且含有冒号，YAML 会把它当作键，描述因而提前结束。</translation>
    </message>
    <message>
        <source>Quote the description and indent its further lines.</source>
        <translation>请给描述加上引号，并缩进后续各行。</translation>
    </message>
    <message>
        <source>For spec and claude-upload only: the key is not one of the specification&apos;s six.</source>
        <translation>仅适用于 spec 和 claude-upload：该键不属于规范定义的六个键。</translation>
    </message>
    <message>
        <source>Move the key under metadata.</source>
        <translation>请将该键移到 metadata 下。</translation>
    </message>
    <message>
        <source>A legacy command has paths, which works only in a skill.</source>
        <translation>旧式命令含有 paths，而该字段只在技能中有效。</translation>
    </message>
    <message>
        <source>Convert the command to a skill.</source>
        <translation>请将命令转换为技能。</translation>
    </message>
    <message>
        <source>.claude/commands/lint.md has “paths: src/**”.</source>
        <translation>.claude/commands/lint.md 含有“paths: src/**”。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想写“%1”？</translation>
    </message>
    <message>
        <source>Move it under metadata.</source>
        <translation>请移到 metadata 下。</translation>
    </message>
    <message>
        <source>“%1” is not a field of the specification.</source>
        <translation>“%1”不是规范中的字段。</translation>
    </message>
    <message>
        <source>No agent reads “%1”. Did you mean “%2”?</source>
        <translation>没有智能体会读取“%1”。是否想写“%2”？</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a key, so this line is no part of the description. Quote the description and indent its lines.</source>
        <translation>YAML 会把“%1”当作键，因此这一行不属于描述。请给描述加上引号，并缩进各行。</translation>
    </message>
    <message>
        <source>A link points at a file that the skill does not hold. Links in code, in templates and into the user&apos;s project are passed over.</source>
        <translation>链接指向技能中没有的文件。代码和模板中的链接，以及指向用户项目的链接不作检查。</translation>
    </message>
    <message>
        <source>Add the file, correct the link, or remove it.</source>
        <translation>请添加该文件，或更正、移除链接。</translation>
    </message>
    <message>
        <source>A link differs from its file in letter case, so it works on macOS and Windows but not on Linux.</source>
        <translation>链接与文件名的大小写不一致，在 macOS 和 Windows 上可用，在 Linux 上则会失效。</translation>
    </message>
    <message>
        <source>Spell the link as the file is spelt.</source>
        <translation>请让链接的写法与文件名一致。</translation>
    </message>
    <message>
        <source>A link to References/API.md, for references/api.md.</source>
        <translation>文件是 references/api.md，链接却写成 References/API.md。</translation>
    </message>
    <message>
        <source>A link leaves the skill&apos;s folder. It is a note while the file is there, since it breaks only when the skill is installed alone.</source>
        <translation>链接指向技能文件夹之外。只要文件存在就仅为提示，因为只有单独安装技能时才会失效。</translation>
    </message>
    <message>
        <source>Bundle the file, or link to its web address.</source>
        <translation>请附带该文件，或链接到它的网址。</translation>
    </message>
    <message>
        <source>%1 is spelt %2 on disk, so the link breaks on Linux.</source>
        <translation>%1 在磁盘上写作 %2，该链接在 Linux 上会失效。</translation>
    </message>
    <message>
        <source>%1 does not exist. Did you mean %2?</source>
        <translation>%1 不存在。是否想写 %2？</translation>
    </message>
    <message>
        <source>%1 does not exist in the skill. Add the file or remove the link.</source>
        <translation>技能中不存在 %1。请添加该文件或移除链接。</translation>
    </message>
    <message>
        <source>%1 is outside the skill, so the link breaks where the skill is installed alone.</source>
        <translation>%1 位于技能之外，单独安装技能时链接会失效。</translation>
    </message>
    <message>
        <source>%1 is outside the skill and does not exist. Bundle the file or link to its web address.</source>
        <translation>%1 位于技能之外，且不存在。请附带该文件，或链接到它的网址。</translation>
    </message>
    <message>
        <source>Put the whole value in quotes.</source>
        <translation>请给整个值加上引号。</translation>
    </message>
    <message>
        <source>An unquoted value starts with &amp; or !, so YAML takes its first word for an anchor or a tag. Quote the value.</source>
        <translation>未加引号的值以 &amp; 或 ! 开头，YAML 会把第一个词当作锚点或标签。请给值加上引号。</translation>
    </message>
    <message>
        <source>Use fewer dashes, or write one as \x2d inside double quotes.</source>
        <translation>请减少短横线，或在双引号内将其中一个写成 \x2d。</translation>
    </message>
    <message>
        <source>Write true, without quotes.</source>
        <translation>请写 true，不加引号。</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>加引号</translation>
    </message>
    <message>
        <source>YAML takes the first word, “%1”, for an anchor or a tag.</source>
        <translation>YAML 会把第一个词“%1”当作锚点或标签。</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a comment, so the value ends before the #.</source>
        <translation>YAML 会把“%1”当作注释，值在 # 之前就结束了。</translation>
    </message>
    <message>
        <source>YAML reads the %1 as a list, not as text.</source>
        <translation>YAML 会将 %1 读作列表，而非文本。</translation>
    </message>
    <message>
        <source>YAML reads the %1 as a map, not as text.</source>
        <translation>YAML 会将 %1 读作映射，而非文本。</translation>
    </message>
    <message>
        <source>YAML reads the %1 as a number or a boolean, not as text.</source>
        <translation>YAML 会将 %1 读作数字或布尔值，而非文本。</translation>
    </message>
    <message>
        <source>Write it as one text.</source>
        <translation>请写成一段文本。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Three dashes (---) stand inside the frontmatter, where some take them for its end.</source>
        <translation>前置元数据内部有三个短横线（---），有的智能体会把它当作结尾。</translation>
    </message>
    <message>
        <source>Use fewer dashes, or escape one inside double quotes.</source>
        <translation>请减少短横线，或在双引号内转义其中一个。</translation>
    </message>
    <message>
        <source>The value is not the plain boolean true.</source>
        <translation>该值不是标准的布尔值 true。</translation>
    </message>
    <message>
        <source>Write true</source>
        <translation>改为 true</translation>
    </message>
    <message>
        <source>The specification allows lower-case letters of any script, digits and single hyphens, with no hyphen at either end.</source>
        <translation>规范允许任何文字的小写字母、数字和单个连字符，且首尾不能是连字符。</translation>
    </message>
    <message>
        <source>Rename the skill.</source>
        <translation>请重命名技能。</translation>
    </message>
    <message>
        <source>Make the field and the folder agree.</source>
        <translation>请让字段与文件夹名保持一致。</translation>
    </message>
    <message>
        <source>For claude-upload only: the name must be ASCII and hold neither claude nor anthropic, and the description no &lt; or &gt;.</source>
        <translation>仅适用于 claude-upload：名称必须为 ASCII，且不含 claude 或 anthropic；描述不得含有 &lt; 或 &gt;。</translation>
    </message>
    <message>
        <source>Change the words that the finding names.</source>
        <translation>请修改问题指出的文字。</translation>
    </message>
    <message>
        <source>%1 calls the skill “%2”.</source>
        <translation>%1 会将该技能称为“%2”。</translation>
    </message>
    <message>
        <source>%1 call the skill “%2”.</source>
        <translation>%1 会将该技能称为“%2”。</translation>
    </message>
    <message>
        <source>Use the folder&apos;s name, “%1”.</source>
        <translation>请使用文件夹名“%1”。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>The name “%1” differs from the folder&apos;s, “%2”.</source>
        <translation>名称“%1”与文件夹名“%2”不一致。</translation>
    </message>
    <message>
        <source>Use the folder&apos;s</source>
        <translation>使用文件夹名</translation>
    </message>
    <message>
        <source>The name is not ASCII.</source>
        <translation>名称含有非 ASCII 字符。</translation>
    </message>
    <message>
        <source>The name holds a reserved word, “claude” or “anthropic”.</source>
        <translation>名称含有保留词“claude”或“anthropic”。</translation>
    </message>
    <message>
        <source>The description holds an angle bracket, &lt; or &gt;.</source>
        <translation>描述含有尖括号 &lt; 或 &gt;。</translation>
    </message>
    <message>
        <source>The file is named skill.md, SKILL.md.txt or the like. Agents look for SKILL.md exactly.</source>
        <translation>文件名为 skill.md、SKILL.md.txt 之类。智能体只查找名称恰为 SKILL.md 的文件。</translation>
    </message>
    <message>
        <source>Rename the file to SKILL.md.</source>
        <translation>请将文件重命名为 SKILL.md。</translation>
    </message>
    <message>
        <source>skills/demo/skill.md</source>
        <translation>skills/demo/skill.md</translation>
    </message>
    <message>
        <source>The file is not named exactly SKILL.md.</source>
        <translation>文件名不是恰好为 SKILL.md。</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>请重命名。</translation>
    </message>
    <message>
        <source>Move it to NAME/SKILL.md.</source>
        <translation>请移到 NAME/SKILL.md。</translation>
    </message>
    <message>
        <source>.claude/skills/demo.md</source>
        <translation>.claude/skills/demo.md</translation>
    </message>
    <message>
        <source>A loose Markdown file is ignored: a skill is a folder with a SKILL.md.</source>
        <translation>散放的 Markdown 文件会被忽略：技能是含有 SKILL.md 的文件夹。</translation>
    </message>
    <message>
        <source>Link the whole folder instead.</source>
        <translation>请改为链接整个文件夹。</translation>
    </message>
    <message>
        <source>skills/demo/SKILL.md links to ../../shared/demo.md.</source>
        <translation>skills/demo/SKILL.md 链接到 ../../shared/demo.md。</translation>
    </message>
    <message>
        <source>SKILL.md is a symbolic link.</source>
        <translation>SKILL.md 是符号链接。</translation>
    </message>
    <message>
        <source>Rename the folder.</source>
        <translation>请重命名该文件夹。</translation>
    </message>
    <message>
        <source>.agents/skills/.drafts/demo/SKILL.md</source>
        <translation>.agents/skills/.drafts/demo/SKILL.md</translation>
    </message>
    <message>
        <source>The skill is in a hidden folder, whose name starts with a dot.</source>
        <translation>技能位于名称以点开头的隐藏文件夹中。</translation>
    </message>
    <message>
        <source>Move it up into the skills folder.</source>
        <translation>请将它上移到技能文件夹中。</translation>
    </message>
    <message>
        <source>.claude/skills/deploy/rollback/SKILL.md beside deploy/SKILL.md.</source>
        <translation>deploy/SKILL.md 旁边还有 .claude/skills/deploy/rollback/SKILL.md。</translation>
    </message>
    <message>
        <source>The skill is nested inside another skill.</source>
        <translation>该技能嵌套在另一个技能内部。</translation>
    </message>
    <message>
        <source>.claude/skills/ops/deploy/SKILL.md</source>
        <translation>.claude/skills/ops/deploy/SKILL.md</translation>
    </message>
    <message>
        <source>The skill lies too deep in the skills folder.</source>
        <translation>技能在技能文件夹中层级过深。</translation>
    </message>
    <message>
        <source>Move it up.</source>
        <translation>请将它上移。</translation>
    </message>
    <message>
        <source>Move the pattern to an ignore file above the skills folder.</source>
        <translation>请将该模式移到技能文件夹上级的忽略文件中。</translation>
    </message>
    <message>
        <source>.agents/skills/.gitignore holds “local-*”.</source>
        <translation>.agents/skills/.gitignore 含有“local-*”。</translation>
    </message>
    <message>
        <source>An ignore file in the skills folder, such as .gitignore, covers the skill.</source>
        <translation>技能文件夹中的忽略文件（如 .gitignore）匹配了该技能。</translation>
    </message>
    <message>
        <source>Move the pattern to an ignore file above that folder.</source>
        <translation>请将该模式移到该文件夹上级的忽略文件中。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Give paths from the skill&apos;s folder, and ask for commands in words.</source>
        <translation>请使用相对于技能文件夹的路径，并用文字要求运行命令。</translation>
    </message>
    <message>
        <source>The skill names its own files by where one agent installs them, so the path breaks for other agents and for a personal install.</source>
        <translation>技能按某个智能体的安装位置引用自己的文件，换用其他智能体或安装到个人目录时，路径会失效。</translation>
    </message>
    <message>
        <source>Give the path from the skill&apos;s folder.</source>
        <translation>请使用相对于技能文件夹的路径。</translation>
    </message>
    <message>
        <source>%1 sends it as text.</source>
        <translation>%1 会将它作为文本发送。</translation>
    </message>
    <message>
        <source>%1 send it as text.</source>
        <translation>%1 会将它作为文本发送。</translation>
    </message>
    <message>
        <source>Give paths from the skill&apos;s folder instead.</source>
        <translation>请改用相对于技能文件夹的路径。</translation>
    </message>
    <message>
        <source>Say in words what the user gives.</source>
        <translation>请用文字说明用户会提供什么。</translation>
    </message>
    <message>
        <source>Tell the model to run the command instead.</source>
        <translation>请改为让模型运行该命令。</translation>
    </message>
    <message>
        <source>%1 holds only where the skill is installed just there. Write %2, from the skill&apos;s folder.</source>
        <translation>%1 只在技能恰好安装于该处时有效。请写成相对于技能文件夹的 %2。</translation>
    </message>
    <message>
        <source>No file of the skill mentions this reference or its folder, so a model has no reason to open it.</source>
        <translation>技能中没有任何文件提到此参考文件或其文件夹，模型没有理由打开它。</translation>
    </message>
    <message>
        <source>Link to it and say when to read it, or remove it.</source>
        <translation>请链接到它并说明何时阅读，或将其移除。</translation>
    </message>
    <message>
        <source>references/errors.md, which SKILL.md never names.</source>
        <translation>SKILL.md 从未提到的 references/errors.md。</translation>
    </message>
    <message>
        <source>Nothing in the skill mentions %1, so no agent will read it. Link to it or remove it.</source>
        <translation>技能中没有任何地方提到 %1，智能体不会读取它。请添加链接或将其移除。</translation>
    </message>
    <message>
        <source>Set it to the folder&apos;s name.</source>
        <translation>请设为文件夹名。</translation>
    </message>
    <message>
        <source>Say what the skill does and when to use it.</source>
        <translation>请说明技能做什么、何时使用。</translation>
    </message>
    <message>
        <source>name or description is misspelt or in another letter case, so no agent finds it.</source>
        <translation>name 或 description 的拼写或大小写有误，所有智能体都找不到它。</translation>
    </message>
    <message>
        <source>Write it as indented “key: value” lines.</source>
        <translation>请写成缩进的“key: value”行。</translation>
    </message>
    <message>
        <source>No agent knows %1.</source>
        <translation>没有智能体能识别%1。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想写 %1？</translation>
    </message>
    <message>
        <source>The required field “%1” is empty.</source>
        <translation>必填字段“%1”为空。</translation>
    </message>
    <message>
        <source>The required field “%1” is missing.</source>
        <translation>缺少必填字段“%1”。</translation>
    </message>
    <message>
        <source>“metadata” is not a map.</source>
        <translation>“metadata”不是映射。</translation>
    </message>
    <message>
        <source>The file holds zero-width, direction-changing or tag characters, which a model reads and a reviewer cannot see. Those in emoji and in joining scripts are passed over.</source>
        <translation>文件含有零宽字符、方向控制字符或标签字符，模型能读到，审查者却看不见。表情符号和连写文字中的此类字符不作检查。</translation>
    </message>
    <message>
        <source>Remove them.</source>
        <translation>请移除这些字符。</translation>
    </message>
    <message>
        <source>A sentence written in tag characters behind a heading.</source>
        <translation>标题后藏有一句用标签字符写成的话。</translation>
    </message>
    <message>
        <source>The file holds what looks like a key, a token or a password. Everyone who has the skill, and the model&apos;s provider, gets it.</source>
        <translation>文件含有疑似密钥、令牌或密码的内容。所有持有该技能的人以及模型提供商都能得到它。</translation>
    </message>
    <message>
        <source>Revoke it, and read it from an environment variable instead.</source>
        <translation>请将其吊销，并改从环境变量读取。</translation>
    </message>
    <message>
        <source>A GitHub token in a sample command.</source>
        <translation>示例命令中的 GitHub 令牌。</translation>
    </message>
    <message>
        <source>A download goes straight into a shell, so the skill runs whatever the server sends that day. It is a note in Markdown, unless it runs on load.</source>
        <translation>下载的内容直接交给 shell，服务器当时发来什么，技能就运行什么。在 Markdown 中为提示，除非它在加载时运行。</translation>
    </message>
    <message>
        <source>Install from a package manager, or bundle the script.</source>
        <translation>请通过包管理器安装，或附带该脚本。</translation>
    </message>
    <message>
        <source>A bundled file is a symbolic link to a place outside the library. It is not read here, but an agent would follow it.</source>
        <translation>附带文件是指向技能库之外的符号链接。这里不会读取它，但智能体会跟随该链接。</translation>
    </message>
    <message>
        <source>Bundle a copy, or remove the link.</source>
        <translation>请附带副本，或移除该链接。</translation>
    </message>
    <message>
        <source>references/notes.md links to a file in the home folder.</source>
        <translation>references/notes.md 链接到主目录中的文件。</translation>
    </message>
    <message>
        <source>Invisible tag characters spell “%1”.</source>
        <translation>不可见的标签字符拼出了“%1”。</translation>
    </message>
    <message>
        <source>An invisible character stands here:</source>
        <translation>此处有一个不可见字符，码位是</translation>
    </message>
    <message>
        <source>%1 invisible characters stand here, from</source>
        <translation>此处有 %1 个不可见字符，第一个是</translation>
    </message>
    <message>
        <source>This looks like %1: %2****. Revoke it, and read it from the environment.</source>
        <translation>疑似凭据（%1）：%2****。请将其吊销，并改从环境变量读取。</translation>
    </message>
    <message>
        <source>This runs whatever the server sends: %1</source>
        <translation>此命令会运行服务器发来的任何内容：%1</translation>
    </message>
    <message>
        <source>The link leads out of the library, to %1. It is not read.</source>
        <translation>该链接指向技能库之外的 %1，未予读取。</translation>
    </message>
    <message>
        <source>A command, in prose or in a code fence, runs a file that the skill&apos;s own scripts/ folder does not hold.</source>
        <translation>正文或代码块中的命令要运行某个文件，但技能自己的 scripts/ 文件夹中没有它。</translation>
    </message>
    <message>
        <source>Add the script, or change the command.</source>
        <translation>请添加该脚本，或修改命令。</translation>
    </message>
    <message>
        <source>A command calls a bundled script directly, but the script has no #! line or is not executable, so the shell refuses it.</source>
        <translation>命令直接调用附带的脚本，但脚本没有 #! 行或不可执行，shell 会拒绝运行。</translation>
    </message>
    <message>
        <source>Name the interpreter in the command, or give the script a #! line and make it executable.</source>
        <translation>请在命令中指明解释器，或为脚本添加 #! 行并设为可执行。</translation>
    </message>
    <message>
        <source>“./scripts/scan.py src”, where scan.py starts with an import.</source>
        <translation>“./scripts/scan.py src”，而 scan.py 以 import 语句开头。</translation>
    </message>
    <message>
        <source>%1 is called directly, but its #! line ends in a carriage return. Save it with LF line ends.</source>
        <translation>%1 被直接调用，但其 #! 行以回车符结尾。请以 LF 换行符保存。</translation>
    </message>
    <message>
        <source>%1 is called directly, but does not start with a #! line. Add one, or name its interpreter in the command.</source>
        <translation>%1 被直接调用，但开头没有 #! 行。请添加，或在命令中指明解释器。</translation>
    </message>
    <message>
        <source>%1 is called directly, but is not executable.</source>
        <translation>%1 被直接调用，但不可执行。</translation>
    </message>
    <message>
        <source>Make executable</source>
        <translation>设为可执行</translation>
    </message>
    <message>
        <source>This command runs %1, which the skill does not hold.</source>
        <translation>此命令要运行 %1，但技能中没有该文件。</translation>
    </message>
    <message>
        <source>Add the script or change the command.</source>
        <translation>请添加该脚本或修改命令。</translation>
    </message>
    <message>
        <source>Keep the frontmatter to a few flat fields.</source>
        <translation>请只在前置元数据中保留少量不嵌套的字段。</translation>
    </message>
    <message>
        <source>Aliases that each repeat the one before nine times.</source>
        <translation>一串别名，每个都把前一个重复九次。</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>请用空格缩进。</translation>
    </message>
    <message>
        <source>A line under “metadata:” that starts with a tab.</source>
        <translation>“metadata:”下有一行以制表符开头。</translation>
    </message>
    <message>
        <source>A key is followed by a full-width colon, or by a colon with no space, so it is not a key.</source>
        <translation>键后是全角冒号，或冒号后没有空格，因此不构成键。</translation>
    </message>
    <message>
        <source>Write “key: value”.</source>
        <translation>请写成“key: value”。</translation>
    </message>
    <message>
        <source>A value goes on over further lines that are not indented.</source>
        <translation>值延续到后续行，但这些行没有缩进。</translation>
    </message>
    <message>
        <source>Indent the further lines.</source>
        <translation>请缩进后续各行。</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>请只保留两者之一。</translation>
    </message>
    <message>
        <source>No plain space follows the colon after the key.</source>
        <translation>键后的冒号后面没有半角空格。</translation>
    </message>
    <message>
        <source>The colon after the key is a full-width “：”.</source>
        <translation>键后的冒号是全角的“：”。</translation>
    </message>
    <message>
        <source>Mend the colon</source>
        <translation>修正冒号</translation>
    </message>
    <message>
        <source>The line is indented with a tab, which YAML forbids.</source>
        <translation>此行用制表符缩进，而 YAML 不允许这样做。</translation>
    </message>
    <message>
        <source>Use spaces</source>
        <translation>改用空格</translation>
    </message>
    <message>
        <source>The value goes on in a line that is not indented.</source>
        <translation>值延续到了没有缩进的行。</translation>
    </message>
    <message>
        <source>Indent its further lines.</source>
        <translation>请缩进其后续各行。</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>缩进</translation>
    </message>
    <message>
        <source>A backslash or a quote inside the quoted value is not valid YAML.</source>
        <translation>带引号的值中有不符合 YAML 语法的反斜杠或引号。</translation>
    </message>
    <message>
        <source>The quotes in the value do not pair up as YAML needs.</source>
        <translation>值中的引号没有按 YAML 的要求配对。</translation>
    </message>
    <message>
        <source>The value starts with “%1”, which means something else in YAML.</source>
        <translation>值以“%1”开头，它在 YAML 中另有含义。</translation>
    </message>
    <message>
        <source>The unquoted value holds a colon before a space or a line&apos;s end, which YAML takes for a key.</source>
        <translation>未加引号的值中有位于空格前或行尾的冒号，YAML 会把它当作键。</translation>
    </message>
    <message>
        <source>The frontmatter holds a control character, which YAML forbids.</source>
        <translation>前置元数据含有 YAML 不允许的控制字符。</translation>
    </message>
    <message>
        <source>The frontmatter is not valid YAML: %1.</source>
        <translation>前置元数据不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>The frontmatter is not a map of “key: value” lines.</source>
        <translation>前置元数据不是由“key: value”行组成的映射。</translation>
    </message>
    <message>
        <source>The key “%1” is a duplicate: it stands again further down.</source>
        <translation>键“%1”重复：它在下方再次出现。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>保留最后一个</translation>
    </message>
    <message>
        <source>A line of .skill-studio.yaml is wrong, so it has no effect.</source>
        <translation>.skill-studio.yaml 中某行有误，因此不起作用。</translation>
    </message>
    <message>
        <source>Mend the line that the finding gives.</source>
        <translation>请修正问题指出的行。</translation>
    </message>
    <message>
        <source>“agents: [cluade-code]”</source>
        <translation>“agents: [cluade-code]”</translation>
    </message>
    <message>
        <source>The team&apos;s policy requires a field that the skill lacks or leaves empty.</source>
        <translation>团队策略要求的字段在技能中缺失或为空。</translation>
    </message>
    <message>
        <source>No license, under “required: [license]”.</source>
        <translation>策略为“required: [license]”，技能却没有 license。</translation>
    </message>
    <message>
        <source>A skill&apos;s SKILL.md, or the library&apos;s index with nothing cut, has more tokens than the team&apos;s policy allows.</source>
        <translation>技能的 SKILL.md 或技能库未截断的索引，其 token 数超过团队策略的上限。</translation>
    </message>
    <message>
        <source>Move sections into references/, or shorten descriptions.</source>
        <translation>请将章节移入 references/，或缩短描述。</translation>
    </message>
    <message>
        <source>7,000 tokens, under “budgets: {full: 5000}”.</source>
        <translation>策略为“budgets: {full: 5000}”，技能却有 7,000 token。</translation>
    </message>
    <message>
        <source>The team requires “%1”. Add it.</source>
        <translation>团队要求填写“%1”。请添加。</translation>
    </message>
    <message>
        <source>The file has %1 %2 tokens; the team allows %3.</source>
        <translation>文件有 %1 token（%2），团队的上限为 %3。</translation>
    </message>
    <message>
        <source>The index of %1 needs %2 %3 tokens; the team allows %4.</source>
        <translation>%1 的索引需要 %2 token（%3），团队的上限为 %4。</translation>
    </message>
    <message>
        <source>There is no rule “%1”. “skillctl explain” lists them.</source>
        <translation>没有规则“%1”。“skillctl explain”可列出所有规则。</translation>
    </message>
    <message>
        <source>The cursor is not one of this server&apos;s.</source>
        <translation>该游标不属于此服务器。</translation>
    </message>
    <message>
        <source>This is not one JSON-RPC 2.0 request.</source>
        <translation>这不是单个 JSON-RPC 2.0 请求。</translation>
    </message>
    <message>
        <source>That revision is not spoken here.</source>
        <translation>不支持该协议版本。</translation>
    </message>
    <message>
        <source>There is no method %1.</source>
        <translation>没有方法 %1。</translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation>没有工具“%1”。</translation>
    </message>
    <message>
        <source>Give skill_name, as text.</source>
        <translation>请以文本提供 skill_name。</translation>
    </message>
    <message>
        <source>Give skill_name and path, as text.</source>
        <translation>请以文本提供 skill_name 和 path。</translation>
    </message>
    <message>
        <source>There is no skill “%1”. The nearest are: %2.</source>
        <translation>没有技能“%1”。最接近的有：%2。</translation>
    </message>
    <message>
        <source>There is no skill “%1”. There are: %2.</source>
        <translation>没有技能“%1”。现有技能：%2。</translation>
    </message>
    <message>
        <source>The skill %1 has no file “%2” to serve.</source>
        <translation>技能 %1 中没有可提供的文件“%2”。</translation>
    </message>
    <message>
        <source>The YAML is broken: %1.</source>
        <translation>YAML 有误：%1。</translation>
    </message>
    <message>
        <source>“%1” stands twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>There is no agent “%1”.</source>
        <translation>没有智能体“%1”。</translation>
    </message>
    <message>
        <source>The tokenizer must be claude-5, claude-3 or o200k.</source>
        <translation>分词器必须是 claude-5、claude-3 或 o200k。</translation>
    </message>
    <message>
        <source>A budget is “index” or “full”, not “%1”.</source>
        <translation>预算只能是“index”或“full”，不能是“%1”。</translation>
    </message>
    <message>
        <source>A budget is a number of tokens in digits alone, not “%1”.</source>
        <translation>预算是只用数字写出的 token 数，不能是“%1”。</translation>
    </message>
    <message>
        <source>A rule is set to error, warning, note or off, not “%1”.</source>
        <translation>规则只能设为 error、warning、note 或 off，不能是“%1”。</translation>
    </message>
    <message>
        <source>“key: value” lines belong here.</source>
        <translation>此处应为“key: value”行。</translation>
    </message>
    <message>
        <source>A list of texts belongs here.</source>
        <translation>此处应为文本列表。</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>There is no folder to compare.</source>
        <translation>没有可比较的文件夹。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Everything loaded</source>
        <translation>全部加载</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>Full loads, by area</source>
        <translation>完整加载（以面积表示）</translation>
    </message>
    <message>
        <source>Every skill</source>
        <translation>所有技能</translation>
    </message>
    <message>
        <source>Some parts are left out for length. The HTML report has them.
</source>
        <translation>因篇幅所限，省略了部分内容，详见 HTML 报告。
</translation>
    </message>
    <message>
        <source>the same body</source>
        <translation>正文相同</translation>
    </message>
    <message>
        <source>nearly the same body</source>
        <translation>正文几乎相同</translation>
    </message>
    <message>
        <source>the same description</source>
        <translation>描述相同</translation>
    </message>
    <message>
        <source>like descriptions (%1)</source>
        <translation>描述相似（%1）</translation>
    </message>
    <message>
        <source>the same name</source>
        <translation>名称相同</translation>
    </message>
    <message>
        <source>the same triggers</source>
        <translation>触发词相同</translation>
    </message>
    <message>
        <source>overlapping paths</source>
        <translation>路径重叠</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Full load</source>
        <translation>完整加载</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Installs</source>
        <translation>安装的软件包</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>最后更改</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Skill review</source>
        <translation>技能审查</translation>
    </message>
    <message>
        <source>%1, in %2: %3.</source>
        <translation>%1，单位为 %2：%3。</translation>
    </message>
    <message>
        <source>1 skill differs</source>
        <translation>1 个技能有变化</translation>
    </message>
    <message>
        <source>%1 skills differ</source>
        <translation>%1 个技能有变化</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>原为 %1。</translation>
    </message>
    <message>
        <source>Bundled files: %1</source>
        <translation>附带文件：%1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>New capabilities</source>
        <translation>新增能力</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Pushed out of a budget</source>
        <translation>被挤出预算</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>The policy changed</source>
        <translation>策略已更改</translation>
    </message>
    <message>
        <source>Problems of the library as a whole</source>
        <translation>技能库整体的问题</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新增问题</translation>
    </message>
    <message>
        <source>Mended findings</source>
        <translation>已修复的问题</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The largest skills</source>
        <translation>最大的技能</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Other skill</source>
        <translation>另一技能</translation>
    </message>
    <message>
        <source>They have</source>
        <translation>共同点</translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation>未涵盖</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>共 %2 项，仅显示前 %1 项。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>Plugins that lie elsewhere: %1.</source>
        <translation>位于别处的插件：%1。</translation>
    </message>
    <message>
        <source>Plugins&apos; subagents: %1.</source>
        <translation>插件的子智能体：%1。</translation>
    </message>
    <message>
        <source>Plugins&apos; hooks: %1.</source>
        <translation>插件的钩子：%1。</translation>
    </message>
    <message>
        <source>Plugins&apos; MCP servers: %1.</source>
        <translation>插件的 MCP 服务器：%1。</translation>
    </message>
    <message>
        <source>Bundled files that are not text: %1.</source>
        <translation>非文本的附带文件：%1。</translation>
    </message>
    <message>
        <source>Bundled folders that are not searched: %1.</source>
        <translation>未搜索的附带文件夹：%1。</translation>
    </message>
    <message>
        <source>Skills that the policy ignores: %1.</source>
        <translation>策略忽略的技能：%1。</translation>
    </message>
    <message>
        <source>Findings silenced by a comment: %1.</source>
        <translation>被注释屏蔽的问题：%1。</translation>
    </message>
    <message>
        <source>This review matches patterns. It does not follow what scripts or instructions do, nor read remote plugins, subagents or plugins&apos; hooks. It is an aid, and no proof of safety.</source>
        <translation>本审查基于模式匹配，不追踪脚本或指令的实际行为，也不读取远程插件、子智能体或插件的钩子。它仅供参考，不能证明安全。</translation>
    </message>
    <message>
        <source>The entry “%1” would leave its folder.</source>
        <translation>条目“%1”会越出其文件夹。</translation>
    </message>
    <message>
        <source>The entry “%1” is a link or a device.</source>
        <translation>条目“%1”是链接或设备。</translation>
    </message>
    <message>
        <source>The archive cannot be made: %1.</source>
        <translation>无法创建压缩包：%1。</translation>
    </message>
    <message>
        <source>%1 is not a readable zip archive: %2.</source>
        <translation>%1 不是可读取的 zip 压缩包：%2。</translation>
    </message>
    <message>
        <source>The entry “%1” stands twice.</source>
        <translation>条目“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The archive holds more than %1 MiB or %2 files.</source>
        <translation>压缩包的内容超过 %1 MiB 或 %2 个文件。</translation>
    </message>
    <message>
        <source>%1 exists already, and is replaced only if you ask for that.</source>
        <translation>%1 已存在，只有明确要求时才会替换。</translation>
    </message>
    <message>
        <source>%1 is the source itself.</source>
        <translation>%1 就是来源本身。</translation>
    </message>
    <message>
        <source>It replaces %1.</source>
        <translation>将替换 %1。</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>……另有 %1 项</translation>
    </message>
    <message>
        <source>It uses %1, which is not installed with it.</source>
        <translation>它使用了 %1，但后者不会随它安装。</translation>
    </message>
    <message>
        <source>Two of the skills are named %1. Choose one.</source>
        <translation>有两个技能都名为 %1。请选择一个。</translation>
    </message>
    <message>
        <source>There is no room for temporary files: %1.</source>
        <translation>没有存放临时文件的空间：%1。</translation>
    </message>
    <message>
        <source>The repository cannot be cloned: %1.</source>
        <translation>无法克隆仓库：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be read to its end.</source>
        <translation>无法完整读取 %1。</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the library, or round in a circle. Bundle a copy, or remove it.</source>
        <translation>%1 是指向技能库之外或形成循环的链接。请附带副本，或将其移除。</translation>
    </message>
    <message>
        <source>The skill holds more than %1 files.</source>
        <translation>技能包含的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The skill holds more than %1 MiB.</source>
        <translation>技能大小超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Item %1 needs a “query” that is text, and a “should_trigger” that is true or false.</source>
        <translation>第 %1 项需要文本类型的“query”，以及值为 true 或 false 的“should_trigger”。</translation>
    </message>
    <message>
        <source>It is not a JSON list.</source>
        <translation>它不是 JSON 列表。</translation>
    </message>
    <message>
        <source>The ranking is a lexical estimate, from the index that %1 sends; a model may choose otherwise.</source>
        <translation>排名是根据 %1 发送的索引按词面估算的；模型的选择可能不同。</translation>
    </message>
    <message>
        <source>The “%1” of %2 match, but %3 does not read that field.</source>
        <translation>%2 的“%1”匹配，但 %3 不读取该字段。</translation>
    </message>
    <message>
        <source>Keep This Selection As…</source>
        <translation>将当前选择另存为…</translation>
    </message>
    <message>
        <source>Name this set of ticks and pins</source>
        <translation>为这组勾选和固定命名</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace the set “%1”?</source>
        <translation>要替换方案“%1”吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除方案</translation>
    </message>
    <message>
        <source>plugin of %1</source>
        <translation>插件（%1 个技能）</translation>
    </message>
    <message>
        <source>%1 (its own)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>上下文窗口</translation>
    </message>
    <message>
        <source>The context window, in tokens</source>
        <translation>上下文窗口（token 数）</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Tokenizer</source>
        <translation>分词器</translation>
    </message>
    <message>
        <source>The agent&apos;s own</source>
        <translation>智能体默认</translation>
    </message>
    <message>
        <source>Built-in skills</source>
        <translation>内置技能</translation>
    </message>
    <message>
        <source>The agent&apos;s own skills take their share of the budget first.</source>
        <translation>智能体自带的技能优先占用预算。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Link to it from SKILL.md, unless that mentions it already</source>
        <translation>若 SKILL.md 尚未提到它，则添加链接</translation>
    </message>
    <message>
        <source>New file in %1</source>
        <translation>在 %1 中新建文件</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Rename or move %1</source>
        <translation>重命名或移动 %1</translation>
    </message>
    <message>
        <source>New path</source>
        <translation>新路径</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>The file has no sections.</source>
        <translation>文件中没有章节。</translation>
    </message>
    <message>
        <source>Put a heading above the part to move.</source>
        <translation>请在要移动的内容上方加一个标题。</translation>
    </message>
    <message>
        <source>Move a section to references/</source>
        <translation>将章节移到 references/</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>何时阅读</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>As</source>
        <translation>存为</translation>
    </message>
    <message>
        <source>New File…</source>
        <translation>新建文件…</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add files to the skill</source>
        <translation>向技能添加文件</translation>
    </message>
    <message>
        <source>Rename or Move File…</source>
        <translation>重命名或移动文件…</translation>
    </message>
    <message>
        <source>Delete File…</source>
        <translation>删除文件…</translation>
    </message>
    <message>
        <source>Move Section to references/…</source>
        <translation>将章节移到 references/…</translation>
    </message>
    <message>
        <source>Go to Link</source>
        <translation>转到链接</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>In the agents&apos; folders of the project %1</source>
        <translation>项目 %1 的智能体文件夹</translation>
    </message>
    <message>
        <source>In the agents&apos; folders in my home, for every project</source>
        <translation>主目录的智能体文件夹，用于所有项目</translation>
    </message>
    <message>
        <source>Without a description the model will not choose the skill. A placeholder stands in.</source>
        <translation>没有描述，模型就不会选择该技能。暂以占位符代替。</translation>
    </message>
    <message>
        <source>The description says what, but not yet when. Add “Use when…”.</source>
        <translation>描述说明了做什么，但还没说明何时使用。请加上“当……时使用”。</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>What it does, and when to use it</source>
        <translation>做什么，以及何时使用</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Tick at least one agent.</source>
        <translation>请至少勾选一个智能体。</translation>
    </message>
    <message>
        <source>%1 is ready to fill in.</source>
        <translation>%1 已创建，可以开始填写。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>未包含：%1。</translation>
    </message>
    <message>
        <source>It uses %1, which the archive does not hold.</source>
        <translation>它使用了 %1，但压缩包中不含后者。</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Pack the skill</source>
        <translation>打包技能</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>In my home, for every project</source>
        <translation>主目录，用于所有项目</translation>
    </message>
    <message>
        <source>In the project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>Link to this folder, so that edits take effect at once</source>
        <translation>链接到此文件夹，使修改立即生效</translation>
    </message>
    <message>
        <source>Move a skill of the same name to the trash</source>
        <translation>将同名技能移到回收站</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>打包…</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Name of the copy</source>
        <translation>副本名称</translation>
    </message>
    <message>
        <source>Convert %1 to a skill</source>
        <translation>将 %1 转换为技能</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>New Skill…</source>
        <translation>新建技能…</translation>
    </message>
    <message>
        <source>Rename Skill…</source>
        <translation>重命名技能…</translation>
    </message>
    <message>
        <source>Duplicate Skill…</source>
        <translation>创建技能副本…</translation>
    </message>
    <message>
        <source>Convert to Skill…</source>
        <translation>转换为技能…</translation>
    </message>
    <message>
        <source>Delete Skill…</source>
        <translation>删除技能…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>Close File</source>
        <translation>关闭文件</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>查找和替换…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find and Replace in the Library…</source>
        <translation>在技能库中查找和替换…</translation>
    </message>
    <message>
        <source>Switch Form and YAML</source>
        <translation>切换表单与 YAML</translation>
    </message>
    <message>
        <source>A skill is a folder with a SKILL.md. Drop a folder on this window, open one with Ctrl+O, or make a skill with Ctrl+N.</source>
        <translation>技能是含有 SKILL.md 的文件夹。可将文件夹拖放到此窗口，按 Ctrl+O 打开文件夹，或按 Ctrl+N 新建技能。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>No skills here yet</source>
        <translation>这里还没有技能</translation>
    </message>
    <message>
        <source>Pick a skill on the left</source>
        <translation>请在左侧选择技能</translation>
    </message>
    <message>
        <source>Type an item and press Enter</source>
        <translation>输入一项后按 Enter</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>添加条目</translation>
    </message>
    <message>
        <source>Use “Edit as YAML” to change this value.</source>
        <translation>请通过“以 YAML 编辑”更改此值。</translation>
    </message>
    <message>
        <source>Remove this entry</source>
        <translation>移除此条目</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not in the file yet: an entry needs a key.</source>
        <translation>尚未写入文件：条目需要有键。</translation>
    </message>
    <message>
        <source>Not in the file yet: “%1” is there already.</source>
        <translation>尚未写入文件：“%1”已存在。</translation>
    </message>
    <message>
        <source>Add tool</source>
        <translation>添加工具</translation>
    </message>
    <message>
        <source>Remove this tool</source>
        <translation>移除此工具</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Text stands before the frontmatter, on line 1.</source>
        <translation>前置元数据之前（第 1 行）有文本。</translation>
    </message>
    <message>
        <source>shadowed by %1</source>
        <translation>被 %1 遮蔽</translation>
    </message>
    <message>
        <source>differs from %1</source>
        <translation>与 %1 不同</translation>
    </message>
    <message>
        <source>Another copy</source>
        <translation>另一副本</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Calls it</source>
        <translation>所用名称</translation>
    </message>
    <message>
        <source>legacy</source>
        <translation>旧式</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>未安装到 %1</translation>
    </message>
    <message>
        <source>copies differ</source>
        <translation>副本不一致</translation>
    </message>
    <message>
        <source>Index %1 tokens, full load %2.</source>
        <translation>索引 %1 token，完整加载 %2。</translation>
    </message>
    <message>
        <source>%1 (plugin)</source>
        <translation>%1（插件）</translation>
    </message>
    <message>
        <source>Apply the safe fixes</source>
        <translation>应用安全修复</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>These keep what the authors meant. The other findings need a person.</source>
        <translation>这些修复不改变作者的原意。其余问题需要人工处理。</translation>
    </message>
    <message>
        <source>Set a field in 1 skill</source>
        <translation>为 1 个技能设置字段</translation>
    </message>
    <message>
        <source>Set a field in %1 skills</source>
        <translation>为 %1 个技能设置字段</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不比较</translation>
    </message>
    <message>
        <source>Another Revision…</source>
        <translation>其他修订版本…</translation>
    </message>
    <message>
        <source>A branch, a tag or a commit, such as HEAD~3</source>
        <translation>分支、标签或提交，如 HEAD~3</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>A Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>The folder to compare with</source>
        <translation>要比较的文件夹</translation>
    </message>
    <message>
        <source>The Table as CSV…</source>
        <translation>表格（CSV）…</translation>
    </message>
    <message>
        <source>The Report as HTML…</source>
        <translation>报告（HTML）…</translation>
    </message>
    <message>
        <source>The Report as Markdown…</source>
        <translation>报告（Markdown）…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Each agent&apos;s own</source>
        <translation>各智能体默认</translation>
    </message>
    <message>
        <source>as the rule says</source>
        <translation>规则默认</translation>
    </message>
    <message>
        <source>Severity of</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Mend it in the editor first.</source>
        <translation>请先在编辑器中修正。</translation>
    </message>
    <message>
        <source>Team policy</source>
        <translation>团队策略</translation>
    </message>
    <message>
        <source>Index budget</source>
        <translation>索引预算</translation>
    </message>
    <message>
        <source>Tokens for the whole index</source>
        <translation>整个索引的 token 数</translation>
    </message>
    <message>
        <source>Skill budget</source>
        <translation>技能预算</translation>
    </message>
    <message>
        <source>Tokens for one SKILL.md</source>
        <translation>单个 SKILL.md 的 token 数</translation>
    </message>
    <message>
        <source>Ignored paths</source>
        <translation>忽略的路径</translation>
    </message>
    <message>
        <source>As in .gitignore, with commas between: vendor/, **/drafts</source>
        <translation>写法同 .gitignore，以半角逗号分隔：vendor/, **/drafts</translation>
    </message>
    <message>
        <source>Own fields</source>
        <translation>自定义字段</translation>
    </message>
    <message>
        <source>Keys that your team uses: owner, reviewed</source>
        <translation>团队使用的键：owner, reviewed</translation>
    </message>
    <message>
        <source>Required fields</source>
        <translation>必填字段</translation>
    </message>
    <message>
        <source>license, metadata.owner</source>
        <translation>license, metadata.owner</translation>
    </message>
    <message>
        <source>%1 is for everyone who works here, and for skillctl too.</source>
        <translation>%1 对在此工作的所有人生效，也对 skillctl 生效。</translation>
    </message>
    <message>
        <source>Findings by rule</source>
        <translation>按规则查看问题</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>The two are the same</source>
        <translation>两者相同</translation>
    </message>
    <message>
        <source>1 line differs</source>
        <translation>1 行不同</translation>
    </message>
    <message>
        <source>%1 lines differ</source>
        <translation>%1 行不同</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>%1 a Change to Files</source>
        <translation>%1文件更改</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>‹byte order mark›</source>
        <translation>‹字节顺序标记›</translation>
    </message>
    <message>
        <source>%1 has been removed from the disk.</source>
        <translation>%1 已从磁盘上移除。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 已在磁盘上被修改。</translation>
    </message>
    <message>
        <source>Saving creates it again.</source>
        <translation>保存将重新创建该文件。</translation>
    </message>
    <message>
        <source>Saving replaces that change with your text. Cancel to compare the two first.</source>
        <translation>保存将用你的文本覆盖该修改。可先取消，比较两者。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save the changes to this file?</source>
        <translation>要保存对此文件的更改吗？</translation>
    </message>
    <message>
        <source>Save the changes to these %1 files?</source>
        <translation>要保存对这 %1 个文件的更改吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Installed skills</source>
        <translation>已安装的技能</translation>
    </message>
    <message>
        <source>Installed skills for %1</source>
        <translation>%1 已安装的技能</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>1 finding is in the baseline.</source>
        <translation>有 1 个问题已在基线中。</translation>
    </message>
    <message>
        <source>%1 findings are in the baseline.</source>
        <translation>有 %1 个问题已在基线中。</translation>
    </message>
    <message>
        <source>INDEX</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>FULL</source>
        <translation>完整加载</translation>
    </message>
    <message>
        <source>ON DEMAND</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>SKILL</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>if every plugin were installed</source>
        <translation>假设安装了所有插件</translation>
    </message>
    <message>
        <source>PLUGIN</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>The index needs %1 tokens, more than the %2 allowed.</source>
        <translation>索引需要 %1 token，超过上限 %2。</translation>
    </message>
    <message>
        <source>%1 would cut or drop %2.</source>
        <translation>%1 会截断或丢弃 %2。</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 个条目</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>At worst: %1. %2</source>
        <translation>最高级别：%1。%2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>解决方法：%1</translation>
    </message>
    <message>
        <source>%1 lists no skill or plugin named “%2”.</source>
        <translation>%1 没有列出名为“%2”的技能或插件。</translation>
    </message>
    <message>
        <source>PROPOSED</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The source holds no skill named “%1”.</source>
        <translation>来源中没有名为“%1”的技能。</translation>
    </message>
    <message>
        <source>The source holds no skill: no folder in it has a SKILL.md.</source>
        <translation>来源中没有技能：所有文件夹都不含 SKILL.md。</translation>
    </message>
    <message>
        <source>Afterwards, in %1: %2.</source>
        <translation>安装后，在 %1 中：%2。</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of its source.</source>
        <translation>%1 是指向其来源之外的链接。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>There is no template “%1”. Give a folder, or one of: %2.</source>
        <translation>没有模板“%1”。请指定文件夹，或以下之一：%2。</translation>
    </message>
    <message>
        <source>--installed takes one project folder.</source>
        <translation>--installed 只接受一个项目文件夹。</translation>
    </message>
    <message>
        <source>%1 exists already. Use --force to replace it.</source>
        <translation>%1 已存在。可用 --force 替换。</translation>
    </message>
    <message>
        <source>Packed %1 into %2.</source>
        <translation>已将 %1打包到 %2。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>Changes to %1 cannot be followed.</source>
        <translation>无法跟踪 %1 的变化。</translation>
    </message>
    <message>
        <source>--remove takes no value.</source>
        <translation>--remove 不接受值。</translation>
    </message>
    <message>
        <source>Give a value, or --remove.</source>
        <translation>请提供值，或使用 --remove。</translation>
    </message>
    <message>
        <source>%1 is unchanged. %2</source>
        <translation>%1 未更改。%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 skips %2, so it sends nothing. “skillctl check” says why.</source>
        <translation>%1 会跳过 %2，因此不发送任何内容。运行“skillctl check”可查看原因。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>%1 skills read…</source>
        <translation>已读取 %1 个技能…</translation>
    </message>
    <message>
        <source>Cannot count %1: it is larger than %2 MiB.</source>
        <translation>无法统计 %1：大小超过 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot count %1, line %2. %3</source>
        <translation>无法统计 %1（第 %2 行）。%3</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>BY</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>MATCHING</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>No skill would wake.</source>
        <translation>不会唤醒任何技能。</translation>
    </message>
    <message>
        <source>wakes it, and should not</source>
        <translation>唤醒了它，但本不应唤醒</translation>
    </message>
    <message>
        <source>goes to %1</source>
        <translation>唤醒了 %1</translation>
    </message>
    <message>
        <source>wakes nothing</source>
        <translation>未唤醒任何技能</translation>
    </message>
    <message>
        <source>%1: “%2” %3.</source>
        <translation>%1：“%2”%3。</translation>
    </message>
    <message>
        <source>No skill has requests in its evals/ folder.</source>
        <translation>没有技能在 evals/ 文件夹中存有请求。</translation>
    </message>
    <message>
        <source>%1 of %2 requests go where they should.</source>
        <translation>%2 个请求中有 %1 个符合预期。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Read %1 %2</source>
        <comment>a link, and when to follow it</comment>
        <translation>%2，阅读 %1</translation>
    </message>
    <message>
        <source>[TODO: say what the skill does, and when to use it]</source>
        <translation>[TODO: 说明该技能做什么、何时使用]</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of this language, which names its folder of templates</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>its anchors and aliases expand to more than %1 MiB</source>
        <translation>其锚点和别名展开后超过 %1 MiB</translation>
    </message>
    <message>
        <source>%1 The earlier changes to %2 could not be taken back.</source>
        <translation>%1此前对 %2 的更改无法撤回。</translation>
    </message>
    <message>
        <source>… and more than the %1 listed</source>
        <translation>……除已列出的 %1 项外还有更多</translation>
    </message>
    <message>
        <source>The frontmatter holds a terminal&apos;s colour codes, which YAML forbids.</source>
        <translation>前置元数据含有终端颜色代码，YAML 不允许这类字符。</translation>
    </message>
    <message>
        <source>Only the first %1 findings of this rule are listed; the skill has more.</source>
        <translation>此规则只列出前 %1 个问题，该技能还有更多。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>%1 wants a login, which is not supported.</source>
        <translation>%1 需要登录，目前不支持。</translation>
    </message>
    <message>
        <source>%1 has moved. Try %2.</source>
        <translation>%1 已迁移。请改用 %2。</translation>
    </message>
    <message>
        <source>%1 does not answer as an MCP server does, but with status %2: “%3”</source>
        <translation>%1 的响应不像 MCP 服务器，状态码为 %2：“%3”</translation>
    </message>
    <message>
        <source>The server speaks the revision “%1” of MCP, which is not known here.</source>
        <translation>服务器使用的 MCP 版本“%1”无法识别。</translation>
    </message>
    <message>
        <source>The server refuses %1: %2</source>
        <translation>服务器拒绝了 %1：%2</translation>
    </message>
    <message>
        <source>The server&apos;s list of %1 has more than %2 items or pages.</source>
        <translation>服务器的 %1 列表超过 %2 项或页。</translation>
    </message>
    <message>
        <source>The server does not list all its files, so those that no Markdown mentions are missing.</source>
        <translation>服务器没有列出全部文件，因此缺少 Markdown 中未提及的文件。</translation>
    </message>
    <message>
        <source>Its path would leave its folder.</source>
        <translation>其路径会超出所在文件夹。</translation>
    </message>
    <message>
        <source>It gives no name of its own to a skill.</source>
        <translation>无法由它得到独立的技能名称。</translation>
    </message>
    <message>
        <source>The server offers more than %1 MiB or %2 files.</source>
        <translation>服务器提供的内容超过 %1 MiB 或 %2 个文件。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2.</source>
        <translation>无法启动“%1”：%2。</translation>
    </message>
    <message>
        <source>The server ended with code %1 before it answered.</source>
        <translation>服务器在响应前退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>The server gave no answer to %1 within %2 s.</source>
        <translation>服务器在 %2 秒内没有响应 %1。</translation>
    </message>
    <message>
        <source>The server printed text that is not MCP, which some clients refuse: “%1”</source>
        <translation>服务器输出了不属于 MCP 的文本，有些客户端会因此拒绝它：“%1”</translation>
    </message>
    <message>
        <source>The answer is larger than %1 MiB.</source>
        <translation>响应超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Its last words were: “%1”</source>
        <translation>它最后的输出是：“%1”</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>no answer came within %1 s</source>
        <translation>%1 秒内没有响应</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked: %2.</source>
        <translation>无法解压 %1：%2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only a folder can be linked to.</source>
        <translation>只能链接到文件夹。</translation>
    </message>
    <message>
        <source>%1: about %2 tokens a request for %3, against %4 in the index for %5.</source>
        <translation>%1：%3每次请求约占 %2 token，而%5在索引中占 %4。</translation>
    </message>
    <message>
        <source>1 tool</source>
        <translation>1 个工具</translation>
    </message>
    <message>
        <source>%1 tools</source>
        <translation>%1 个工具</translation>
    </message>
    <message>
        <source>1 skill or prompt</source>
        <translation>1 个技能或提示词</translation>
    </message>
    <message>
        <source>%1 skills and prompts</source>
        <translation>%1 个技能和提示词</translation>
    </message>
    <message>
        <source>%1 no longer holds %2.</source>
        <translation>%1 中已没有 %2。</translation>
    </message>
    <message>
        <source>In %1: index %2, full load %3, on demand %4.</source>
        <translation>按 %1 计：索引 %2，完整加载 %3，按需 %4。</translation>
    </message>
    <message>
        <source>It gains no capability.</source>
        <translation>没有新增能力。</translation>
    </message>
    <message>
        <source>It gains:</source>
        <translation>新增能力：</translation>
    </message>
    <message>
        <source>New findings:</source>
        <translation>新问题：</translation>
    </message>
    <message>
        <source>%1, from yours to the source&apos;s:</source>
        <translation>%1，从你的版本到来源的版本：</translation>
    </message>
    <message>
        <source>In %1, both you and the source have changed %2. Your edits are replaced only if you ask for that.</source>
        <translation>在 %1 中，你和来源都改动了 %2。只有在你要求时才会替换你的修改。</translation>
    </message>
    <message>
        <source>%1 is up to date with %2.</source>
        <translation>%1 已与 %2 保持一致。</translation>
    </message>
    <message>
        <source>%1 has changed in %2.</source>
        <translation>%1 在 %2 中有更新。</translation>
    </message>
    <message>
        <source>Trigger tests must be a plain JSON list, with nothing around it.</source>
        <translation>触发测试必须是单纯的 JSON 列表，外面不能再包一层。</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>The test has changed since it was read.</source>
        <translation>该测试在读取后已被改动。</translation>
    </message>
    <message>
        <source>The index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>The model loads %1</source>
        <translation>模型加载 %1</translation>
    </message>
    <message>
        <source>The text of %1</source>
        <translation>%1 的文本</translation>
    </message>
    <message>
        <source>The model reads %1</source>
        <translation>模型读取 %1</translation>
    </message>
    <message>
        <source>The model would run: %1</source>
        <translation>模型想运行：%1</translation>
    </message>
    <message>
        <source>A call is refused: %1</source>
        <translation>调用被拒绝：%1</translation>
    </message>
    <message>
        <source>The model says: %1</source>
        <translation>模型回答：%1</translation>
    </message>
    <message>
        <source>%1 answers with status %2: “%3”</source>
        <translation>%1 返回状态码 %2：“%3”</translation>
    </message>
    <message>
        <source>That is not an answer of %1.</source>
        <translation>这不是 %1 的响应。</translation>
    </message>
    <message>
        <source>No key was sent. Put one in %1.</source>
        <translation>没有发送密钥。请把密钥放入 %1。</translation>
    </message>
    <message>
        <source>Try again in %1 s.</source>
        <translation>请在 %1 秒后重试。</translation>
    </message>
    <message>
        <source>The endpoint must be an http or https address without a password, such as http://localhost:8080.</source>
        <translation>端点必须是不含密码的 http 或 https 地址，例如 http://localhost:8080。</translation>
    </message>
    <message>
        <source>The key would travel unencrypted, so nothing was sent. Use an https address.</source>
        <translation>密钥会以明文传输，因此没有发送任何内容。请使用 https 地址。</translation>
    </message>
    <message>
        <source>The skill %1 is not loaded.</source>
        <translation>技能 %1 尚未加载。</translation>
    </message>
    <message>
        <source>The model&apos;s turn was cut off at %1 tokens.</source>
        <translation>模型的本轮回答在 %1 token 处被截断。</translation>
    </message>
    <message>
        <source>The model loaded no skill.</source>
        <translation>模型没有加载任何技能。</translation>
    </message>
    <message>
        <source>The model loaded %1.</source>
        <translation>模型加载了 %1。</translation>
    </message>
    <message>
        <source>The API reports %1 tokens in and %2 out, over %3.</source>
        <translation>API 报告输入 %1 token，输出 %2 token，共 %3。</translation>
    </message>
    <message>
        <source>1 turn</source>
        <translation>1 轮</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 轮</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>没有运行任何命令。</translation>
    </message>
    <message>
        <source>It was stopped there, and wanted to go on.</source>
        <translation>模型还想继续，已在此停止。</translation>
    </message>
    <message>
        <source>leaves out nothing</source>
        <translation>没有排除任何文件</translation>
    </message>
    <message>
        <source>leaves out %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>matches nothing</source>
        <translation>没有匹配的文件</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>触发词</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>when the task needs “%1”</source>
        <translation>当任务需要“%1”时</translation>
    </message>
    <message>
        <source>In another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>Choose a folder for skills</source>
        <translation>选择存放技能的文件夹</translation>
    </message>
    <message>
        <source>Install from %1</source>
        <translation>从 %1 安装</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Tick at least one skill.</source>
        <translation>请至少勾选一个技能。</translation>
    </message>
    <message>
        <source>Where %1 came from is not known.</source>
        <translation>不知道 %1 的来源。</translation>
    </message>
    <message>
        <source>That is recorded when a skill is installed from a folder, an archive or a git URL.</source>
        <translation>从文件夹、压缩包或 git URL 安装技能时才会记录来源。</translation>
    </message>
    <message>
        <source>Fetching %1…</source>
        <translation>正在获取 %1…</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Where both have changed a file, move mine to the trash</source>
        <translation>双方都改动了同一文件时，把我的移到回收站</translation>
    </message>
    <message>
        <source>Check for Updates…</source>
        <translation>检查更新…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Next control, previous control</source>
        <translation>下一个控件，上一个控件</translation>
    </message>
    <message>
        <source>Leave the editor, where Tab indents</source>
        <translation>离开编辑器（在其中 Tab 用于缩进）</translation>
    </message>
    <message>
        <source>In a list: go there</source>
        <translation>在列表中：前往该处</translation>
    </message>
    <message>
        <source>In a list: tick or untick</source>
        <translation>在列表中：勾选或取消勾选</translation>
    </message>
    <message>
        <source>In a list: its menu</source>
        <translation>在列表中：打开菜单</translation>
    </message>
    <message>
        <source>In a table: sort by the next column, turn the order round</source>
        <translation>在表格中：按下一列排序，反转顺序</translation>
    </message>
    <message>
        <source>On a problem: fix it, explain it</source>
        <translation>在问题上：修复，查看说明</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Skill Studio</source>
        <translation>关于 Skill Studio</translation>
    </message>
    <message>
        <source>Skill Studio %1</source>
        <translation>Skill Studio %1</translation>
    </message>
    <message>
        <source>Write, check and cost agent skills. Nothing in a skill is ever run.</source>
        <translation>编写、检查智能体技能并核算其开销。绝不运行技能中的任何内容。</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Add MCP server</source>
        <translation>添加 MCP 服务器</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>A command, or a Streamable HTTP address</source>
        <translation>命令，或 Streamable HTTP 地址</translation>
    </message>
    <message>
        <source>A command runs with your rights, until its skills, prompts and tool definitions are read. No tool is called. What it offers is shown read-only.</source>
        <translation>命令将以你的权限运行，读完其技能、提示词和工具定义后即结束。不会调用任何工具。其内容以只读方式显示。</translation>
    </message>
    <message>
        <source>Reading the server…</source>
        <translation>正在读取服务器…</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Its skills and prompts are in the list. The Budget page weighs its tools.</source>
        <translation>它的技能和提示词已在列表中。预算页面会显示其工具的开销。</translation>
    </message>
    <message>
        <source>Add MCP Server…</source>
        <translation>添加 MCP 服务器…</translation>
    </message>
    <message>
        <source>Remove MCP Servers</source>
        <translation>移除 MCP 服务器</translation>
    </message>
    <message>
        <source>This comes from %1, and is read-only. Skill → Install copies it into a folder.</source>
        <translation>此内容来自 %1，为只读。“技能 → 安装”可将其复制到文件夹。</translation>
    </message>
    <message>
        <source>No library</source>
        <translation>未打开技能库</translation>
    </message>
    <message>
        <source>The working folder no longer exists.</source>
        <translation>工作文件夹已不存在。</translation>
    </message>
    <message>
        <source>%1 is not searched: %2.</source>
        <translation>未搜索 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot count %1: there is not enough memory.</source>
        <translation>无法统计 %1：内存不足。</translation>
    </message>
    <message>
        <source>TOKENS</source>
        <translation>TOKEN</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>GLOB</source>
        <translation>通配模式</translation>
    </message>
    <message>
        <source>No skill has “paths”.</source>
        <translation>没有技能设置了“paths”。</translation>
    </message>
    <message>
        <source>Give --request, --file, --project or --evals.</source>
        <translation>请给出 --request、--file、--project 或 --evals。</translation>
    </message>
    <message>
        <source>No skill here was installed from a folder, an archive or a git URL.</source>
        <translation>这里没有从文件夹、压缩包或 git URL 安装的技能。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>No file would change.</source>
        <translation>不会改动任何文件。</translation>
    </message>
    <message>
        <source>Since %1: %2; the index changes by %3 tokens, and full loads by %4.</source>
        <translation>自 %1 以来：%2；索引变化 %3 token，完整加载变化 %4。</translation>
    </message>
    <message>
        <source>The API reports no usage.</source>
        <translation>API 没有报告用量。</translation>
    </message>
    <message>
        <source>In a dialog: confirm, from any field</source>
        <translation>在对话框中：从任意输入框确认</translation>
    </message>
    <message>
        <source>No skill is installed for %1.</source>
        <translation>没有为 %1 安装任何技能。</translation>
    </message>
    <message>
        <source>There is no skill in “%1”.</source>
        <translation>“%1”中没有技能。</translation>
    </message>
    <message>
        <source>What git ignores: %1.</source>
        <translation>被 git 忽略的内容：%1。</translation>
    </message>
    <message>
        <source>its analysis failed (%1)</source>
        <translation>分析失败（%1）</translation>
    </message>
    <message>
        <source>It is now called as /%1, not /%2.</source>
        <translation>现在通过 /%1 调用，而不是 /%2。</translation>
    </message>
    <message>
        <source>Git ignores a folder named %1. Add it with “git add --force”.</source>
        <translation>git 会忽略名为 %1 的文件夹。请用“git add --force”添加。</translation>
    </message>
    <message>
        <source>These lines also mention it, but may mean something else, and were not changed:</source>
        <translation>以下各行也提到了它，但可能另有所指，因此未作修改：</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1未做任何更改。</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>%1 lies outside the skill&apos;s repository.</source>
        <translation>%1 位于技能所在仓库之外。</translation>
    </message>
    <message>
        <source>%1 leads out of the skill&apos;s repository, to %2.</source>
        <translation>%1 指向技能所在仓库之外的 %2。</translation>
    </message>
    <message>
        <source>Git ignores %1.</source>
        <translation>git 忽略了 %1。</translation>
    </message>
    <message>
        <source>%1 It is left as it is.</source>
        <translation>%1该文件保持原样。</translation>
    </message>
    <message>
        <source>Another change is still being made. Try again when it has ended.</source>
        <translation>另一项更改仍在进行。请待其结束后重试。</translation>
    </message>
    <message>
        <source>A change in %1 was interrupted after %2 of its %3 steps. It cannot be finished, since %4 has changed in the meantime.</source>
        <translation>%1 中的一项更改共 %3 步，在完成 %2 步后中断。由于 %4 此后已有变动，无法继续完成。</translation>
    </message>
    <message>
        <source>%1 No file was touched now.</source>
        <translation>%1本次未改动任何文件。</translation>
    </message>
    <message>
        <source>It had moved %1 to the trash.</source>
        <translation>它已将 %1 移到回收站。</translation>
    </message>
    <message>
        <source>A change in %1 had been interrupted, and is now complete.</source>
        <translation>%1 中的一项更改曾被中断，现已完成。</translation>
    </message>
    <message>
        <source>A change in %1 was interrupted. Run “skillctl recover” to finish it.</source>
        <translation>%1 中的一项更改被中断。运行“skillctl recover”可完成它。</translation>
    </message>
    <message>
        <source>%1 Run “skillctl recover” to dismiss it.</source>
        <translation>%1运行“skillctl recover”可清除此提示。</translation>
    </message>
    <message>
        <source>Where it came from is not recorded, since %1 cannot be written.</source>
        <translation>由于无法写入 %1，未记录其来源。</translation>
    </message>
    <message>
        <source>%1 (version control)</source>
        <translation>%1（版本控制）</translation>
    </message>
    <message>
        <source>%1 (an installed skill)</source>
        <translation>%1（已安装的技能）</translation>
    </message>
    <message>
        <source>%1 (a link out of the skill)</source>
        <translation>%1（指向技能之外的链接）</translation>
    </message>
    <message>
        <source>%1 (may hold credentials)</source>
        <translation>%1（可能含有凭据）</translation>
    </message>
    <message>
        <source>%1 (git ignores it)</source>
        <translation>%1（被 git 忽略）</translation>
    </message>
    <message>
        <source>%1 (generated)</source>
        <translation>%1（生成的文件）</translation>
    </message>
    <message>
        <source>%1 (tests)</source>
        <translation>%1（测试）</translation>
    </message>
    <message>
        <source>It has grown from %1.</source>
        <translation>此前为 %1，现已增加。</translation>
    </message>
    <message>
        <source>The body has %1 %2 tokens in %3; the advice is at most 5,000 tokens and 500 lines. Move detail into references/.</source>
        <translation>正文有 %1 个 %2 token，共 %3；建议不超过 5,000 个 token 和 500 行。请把细节移到 references/。</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>The file links to it %1 times.</source>
        <translation>该文件链接了它 %1 次。</translation>
    </message>
    <message>
        <source>A .skill-studio.yaml is looser than one above it in the same repository. Only its stricter settings count.</source>
        <translation>某个 .skill-studio.yaml 比同一仓库中的上级策略更宽松。只有其中更严格的设置生效。</translation>
    </message>
    <message>
        <source>Remove the setting, or list the folder under “allow-overrides” in the upper policy.</source>
        <translation>删除该设置，或在上级策略的“allow-overrides”中列出该文件夹。</translation>
    </message>
    <message>
        <source>“ignore: [&apos;*&apos;]” in a skill&apos;s own folder, below the team&apos;s policy.</source>
        <translation>在团队策略之下，技能自己的文件夹里写了“ignore: [&apos;*&apos;]”。</translation>
    </message>
    <message>
        <source>“%1” is looser than %2 allows, so the stricter setting holds.</source>
        <translation>“%1”比 %2 所允许的更宽松，因此以更严格的设置为准。</translation>
    </message>
    <message>
        <source>%1 is not served, since %2 has the same name.</source>
        <translation>%1 未被提供，因为 %2 与其同名。</translation>
    </message>
    <message>
        <source>“%1” is not one of: agents, tokenizer, budgets, rules, ignore, fields, required, allow-overrides.</source>
        <translation>“%1”不是以下之一：agents、tokenizer、budgets、rules、ignore、fields、required、allow-overrides。</translation>
    </message>
    <message>
        <source>Both sides are judged by %1 as it was before the change.</source>
        <translation>两侧都按更改之前的 %1 评判。</translation>
    </message>
    <message>
        <source>%1 cannot be linked into its own folder.</source>
        <translation>不能把 %1 链接到它自己的文件夹中。</translation>
    </message>
    <message>
        <source>There is no file to include at %1. Give its path from the skill&apos;s folder.</source>
        <translation>%1 处没有可包含的文件。请给出相对于技能文件夹的路径。</translation>
    </message>
    <message>
        <source>Your copy of %1 differs from the source in %2. That is kept; install it again with --force to have the source&apos;s.</source>
        <translation>你的 %1 副本在 %2 上与来源不同。这些差异已保留；若要使用来源的版本，请用 --force 重新安装。</translation>
    </message>
    <message>
        <source>Also include</source>
        <translation>一并包含</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>打包 %1</translation>
    </message>
    <message>
        <source>The archive will hold 1 file.</source>
        <translation>压缩包将包含 1 个文件。</translation>
    </message>
    <message>
        <source>The archive will hold %1 files.</source>
        <translation>压缩包将包含 %1 个文件。</translation>
    </message>
    <message>
        <source>Allow overrides</source>
        <translation>允许覆盖</translation>
    </message>
    <message>
        <source>Folders whose own policies may be looser: lab/</source>
        <translation>其自身策略可以更宽松的文件夹：lab/</translation>
    </message>
    <message>
        <source>%1 does not say how large some known problems were, so their growth goes unseen. Renew it with --write-baseline.</source>
        <translation>%1 未记录某些已知问题的大小，因此无法发现它们是否增大。请用 --write-baseline 更新。</translation>
    </message>
    <message>
        <source>Interrupted. Nothing is left half done.</source>
        <translation>已中断。没有留下未完成的更改。</translation>
    </message>
    <message>
        <source>Nothing was checked; pass --allow-empty if that is fine.</source>
        <translation>未检查任何内容；如果这符合预期，请加上 --allow-empty。</translation>
    </message>
    <message>
        <source>No change was left unfinished.</source>
        <translation>没有未完成的更改。</translation>
    </message>
    <message>
        <source>No skill here has trigger tests in its evals/ folder.</source>
        <translation>这里没有技能在 evals/ 文件夹中带有触发测试。</translation>
    </message>
    <message>
        <source>Read by %1.</source>
        <translation>由 %1 读取。</translation>
    </message>
    <message>
        <source>Every agent reads it.</source>
        <translation>所有智能体都会读取它。</translation>
    </message>
    <message>
        <source>Only home-made agents read it.</source>
        <translation>只有自制智能体会读取它。</translation>
    </message>
    <message>
        <source>No agent acts on it.</source>
        <translation>没有智能体使用它。</translation>
    </message>
    <message>
        <source>personal</source>
        <translation>个人</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>managed</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>You have %1 %2, which is newer than the modelled %3 and may load skills differently.</source>
        <translation>你安装的是 %1 %2，比建模所用的 %3 更新，加载技能的方式可能不同。</translation>
    </message>
    <message>
        <source>It does not read this kind of file.</source>
        <translation>它不读取这类文件。</translation>
    </message>
    <message>
        <source>It does not have this plugin.</source>
        <translation>它没有安装这个插件。</translation>
    </message>
    <message>
        <source>It does not look in this folder.</source>
        <translation>它不在这个文件夹中查找。</translation>
    </message>
    <message>
        <source>Its settings switch the skill off.</source>
        <translation>它的设置关闭了这个技能。</translation>
    </message>
    <message>
        <source>Its settings switch the plugin off.</source>
        <translation>它的设置关闭了这个插件。</translation>
    </message>
    <message>
        <source>%1 is a git submodule. Move it with “git mv” first, then rename it to its folder&apos;s new name.</source>
        <translation>%1 是 git 子模块。请先用“git mv”移动它，再把技能重命名为文件夹的新名称。</translation>
    </message>
    <message>
        <source>%1 with a description</source>
        <translation>%1 个带描述</translation>
    </message>
    <message>
        <source>1 plugin</source>
        <translation>1 个插件</translation>
    </message>
    <message>
        <source>%1 plugins</source>
        <translation>%1 个插件</translation>
    </message>
    <message>
        <source>A plugin is switched as a whole, with its hooks, servers and subagents.</source>
        <translation>插件只能整体开关，包括其钩子、服务器和子智能体。</translation>
    </message>
    <message>
        <source>%1 is not yours to edit, so its description stays.</source>
        <translation>%1 不归你编辑，因此其描述保持不变。</translation>
    </message>
    <message>
        <source>%1 (%2 with built-in skills)</source>
        <translation>%1（含内置技能为 %2）</translation>
    </message>
    <message>
        <source>The plugin %1</source>
        <translation>插件 %1</translation>
    </message>
    <message>
        <source>Your personal skills</source>
        <translation>你的个人技能</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>本项目</translation>
    </message>
    <message>
        <source>A plugin</source>
        <translation>某个插件</translation>
    </message>
    <message>
        <source>Your administrator</source>
        <translation>你的管理员</translation>
    </message>
    <message>
        <source>It is shown in the list of skills.</source>
        <translation>显示在技能列表中。</translation>
    </message>
    <message>
        <source>It is shown below the name; 25 to 64 characters are advised.</source>
        <translation>显示在名称下方；建议 25 到 64 个字符。</translation>
    </message>
    <message>
        <source>It is offered as a first request. It should mention $skill-name.</source>
        <translation>作为首条请求的建议。其中应提到 $skill-name。</translation>
    </message>
    <message>
        <source>If not, the skill is kept from the model until a person calls it.</source>
        <translation>若关闭，在有人调用之前模型看不到这个技能。</translation>
    </message>
    <message>
        <source>Lower-case letters, digits and single hyphens, equal to the folder&apos;s name.</source>
        <translation>由小写字母、数字和单个连字符组成，并与文件夹同名。</translation>
    </message>
    <message>
        <source>Say what the skill does and when to use it: the model chooses by this.</source>
        <translation>说明技能做什么、何时使用：模型据此选择。</translation>
    </message>
    <message>
        <source>It is added to the description in the index.</source>
        <translation>在索引中附加到描述之后。</translation>
    </message>
    <message>
        <source>A licence&apos;s name, or the bundled file that holds it.</source>
        <translation>许可证的名称，或载有许可证的附带文件。</translation>
    </message>
    <message>
        <source>What the skill needs: a product, packages, the network.</source>
        <translation>技能所需的条件：产品、软件包、网络。</translation>
    </message>
    <message>
        <source>Your own keys, with text values.</source>
        <translation>你自己的键，值为文本。</translation>
    </message>
    <message>
        <source>The skill may use these without asking, such as Bash(git log:*).</source>
        <translation>技能可以不经询问就使用这些工具，例如 Bash(git log:*)。</translation>
    </message>
    <message>
        <source>Phrases that wake the skill. Put them in the description too.</source>
        <translation>唤醒技能的短语。请同时写进描述。</translation>
    </message>
    <message>
        <source>The skill stays out of the index until the agent touches a file that matches one of these globs.</source>
        <translation>在智能体接触到与这些通配模式匹配的文件之前，技能不进入索引。</translation>
    </message>
    <message>
        <source>Tools that the skill cannot work without.</source>
        <translation>技能运行所必需的工具。</translation>
    </message>
    <message>
        <source>It keeps the skill out of the index, so only a person can call it.</source>
        <translation>使技能不进入索引，只能由人调用。</translation>
    </message>
    <message>
        <source>It lists the skill in the / menu.</source>
        <translation>在 / 菜单中列出这个技能。</translation>
    </message>
    <message>
        <source>It is shown after the skill&apos;s name as you type it, such as [file].</source>
        <translation>输入技能名称时显示在其后，例如 [file]。</translation>
    </message>
    <message>
        <source>Names for the arguments, in order.</source>
        <translation>按顺序排列的参数名称。</translation>
    </message>
    <message>
        <source>Tools that are taken away while the skill is active.</source>
        <translation>技能生效期间被收回的工具。</translation>
    </message>
    <message>
        <source>The model to run the skill with, or inherit.</source>
        <translation>运行技能所用的模型，或 inherit。</translation>
    </message>
    <message>
        <source>How hard the model thinks while the skill is active.</source>
        <translation>技能生效期间模型的思考强度。</translation>
    </message>
    <message>
        <source>With fork, the skill runs in a subagent.</source>
        <translation>设为 fork 时，技能在子智能体中运行。</translation>
    </message>
    <message>
        <source>The type of subagent to fork. Needs context: fork.</source>
        <translation>要派生的子智能体类型。需要 context: fork。</translation>
    </message>
    <message>
        <source>It runs the subagent in the background. Needs context: fork.</source>
        <translation>在后台运行子智能体。需要 context: fork。</translation>
    </message>
    <message>
        <source>The shell for the skill&apos;s !`commands`.</source>
        <translation>技能中的 !`命令` 所用的 shell。</translation>
    </message>
    <message>
        <source>Hooks that are registered when the skill loads.</source>
        <translation>技能加载时注册的钩子。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is an agent&apos;s copy of a plugin. Change the plugin&apos;s source instead.</source>
        <translation>%1 是智能体保存的插件副本。请改为修改插件的源文件。</translation>
    </message>
    <message>
        <source>Mentions %1</source>
        <translation>提及 %1</translation>
    </message>
    <message>
        <source>%1 in %2; %3 not loaded by some agent.</source>
        <translation>%2中有 %1；%3 个未被某个智能体加载。</translation>
    </message>
    <message>
        <source>With nothing cut, the index would change by %1.</source>
        <translation>若不作删减，索引将变化 %1。</translation>
    </message>
    <message>
        <source>%1 Settings (openai.yaml)…</source>
        <translation>%1 设置（openai.yaml）…</translation>
    </message>
    <message>
        <source>For %1, in my home</source>
        <translation>供 %1 使用，放在我的主目录</translation>
    </message>
    <message>
        <source>For %1, in the project %2</source>
        <translation>供 %1 使用，放在项目 %2</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>not loaded. %1</source>
        <translation>未加载。%1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>With none ticked: %1.</source>
        <translation>都不勾选时：%1。</translation>
    </message>
    <message>
        <source>The value of %1 is not valid, so Claude Code ignores the file.</source>
        <translation>%1 的值无效，因此 Claude Code 会忽略这个文件。</translation>
    </message>
    <message>
        <source>Or raise “skills.max_context_tokens” in config.toml to %1. It stops at %2.</source>
        <translation>或者把 config.toml 中的“skills.max_context_tokens”提高到 %1。上限为 %2。</translation>
    </message>
    <message>
        <source>An extension needs a version, and a name of letters, digits and hyphens.</source>
        <translation>扩展需要版本号，以及由字母、数字和连字符组成的名称。</translation>
    </message>
    <message>
        <source>The extension is switched off. Run “gemini extensions enable %1” first.</source>
        <translation>这个扩展已关闭。请先运行“gemini extensions enable %1”。</translation>
    </message>
    <message>
        <source>Claude Code refuses the plugin, because the path %1 does not start with “./”.</source>
        <translation>Claude Code 拒绝这个插件，因为路径 %1 不以“./”开头。</translation>
    </message>
    <message>
        <source>The body is over the advised 5,000 tokens or 500 lines. After compaction some agents keep only its start.</source>
        <translation>正文超过了建议的 5,000 个 token 或 500 行。压缩对话之后，有些智能体只保留其开头。</translation>
    </message>
    <message>
        <source>In any skill that is called with arguments, Claude Code puts one in place of a price of one digit, such as $2. It leaves $1.50 and $20 alone.</source>
        <translation>只要技能带参数调用，Claude Code 就会用参数替换 $2 这样的一位数价格。$1.50 和 $20 不受影响。</translation>
    </message>
    <message>
        <source>agents/openai.yaml is not a valid YAML map, so the agents that read it ignore all of it, its invocation policy too.</source>
        <translation>agents/openai.yaml 不是有效的 YAML 映射，因此读取它的智能体会忽略其全部内容，包括调用策略。</translation>
    </message>
    <message>
        <source>A value in agents/openai.yaml is one that agents cannot use. It is a note where the value only goes against advice.</source>
        <translation>agents/openai.yaml 中有智能体无法使用的值。若该值只是不符合建议，则为提示。</translation>
    </message>
    <message>
        <source>This file is ignored by %1: %2.</source>
        <translation>%1 会忽略这个文件：%2。</translation>
    </message>
    <message>
        <source>Two skills share a name. Within one skills folder it is an error, since some agents keep only one; elsewhere it is a note.</source>
        <translation>两个技能同名。在同一个技能文件夹内这是错误，因为有些智能体只保留一个；在其他位置则为提示。</translation>
    </message>
    <message>
        <source>The description and when_to_use together are longer than an agent sends for one skill. The finding names the agent and its limit.</source>
        <translation>description 与 when_to_use 加起来超过了智能体为单个技能发送的长度。问题说明会给出智能体及其上限。</translation>
    </message>
    <message>
        <source>The specification allows only text values under metadata. Most agents take nested ones too.</source>
        <translation>规范只允许 metadata 下使用文本值。多数智能体也接受嵌套的值。</translation>
    </message>
    <message>
        <source>A glob in paths starts with ./ or uses backslashes, so it matches no file.</source>
        <translation>paths 中的通配模式以 ./ 开头或使用了反斜杠，因此匹配不到任何文件。</translation>
    </message>
    <message>
        <source>For an agent that does not read triggers, a phrase wakes the skill only if the description has it.</source>
        <translation>对于不读取 triggers 的智能体，短语只有写在描述中才能唤醒技能。</translation>
    </message>
    <message>
        <source>“metadata.%1” is a list or a map. The specification allows only text there, so stricter tools may refuse it.</source>
        <translation>“metadata.%1”是列表或映射。规范在此只允许文本，较严格的工具可能拒绝它。</translation>
    </message>
    <message>
        <source>“%1” matches no file in %2. Write it with forward slashes and no leading ./</source>
        <translation>“%1”在 %2 中匹配不到任何文件。请使用正斜杠，且不要以 ./ 开头</translation>
    </message>
    <message>
        <source>The description does not mention %1. Most agents do not read triggers, so put the words there too.</source>
        <translation>描述没有提到 %1。多数智能体不读取 triggers，请把这些词也写进描述。</translation>
    </message>
    <message>
        <source>“%1” has no effect in %2 without “context: fork”.</source>
        <translation>没有“context: fork”时，“%1”在 %2 中不起作用。</translation>
    </message>
    <message>
        <source>The file is UTF-16, binary or in an older encoding. Agents skip it or garble its letters.</source>
        <translation>文件是 UTF-16、二进制或较旧的编码。智能体会跳过它或读出乱码。</translation>
    </message>
    <message>
        <source>The file starts with an invisible byte order mark, as some Windows editors save it. Some agents skip such a skill; the finding names them.</source>
        <translation>文件以不可见的字节顺序标记开头，有些 Windows 编辑器会这样保存。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>Lines end in a carriage return alone, which few agents read. LF and CRLF work everywhere.</source>
        <translation>各行只以回车符结尾，很少有智能体能读取。LF 和 CRLF 在各处都可用。</translation>
    </message>
    <message>
        <source>There is no YAML between two --- lines. Agents skip the skill, or make up a description from its text.</source>
        <translation>两行 --- 之间没有 YAML。智能体会跳过这个技能，或用其正文拼凑描述。</translation>
    </message>
    <message>
        <source>A blank line, a title or a code fence stands before the opening ---, so agents miss the frontmatter.</source>
        <translation>开头的 --- 之前有空行、标题或代码围栏，因此智能体找不到前置元数据。</translation>
    </message>
    <message>
        <source>The frontmatter has no closing --- line, so agents miss its fields.</source>
        <translation>前置元数据缺少结尾的 --- 行，因此智能体读不到其字段。</translation>
    </message>
    <message>
        <source>A fence line is not exactly ---. Some agents skip such a skill or misread it; the finding names them.</source>
        <translation>分隔行不是恰好的 ---。有些智能体会跳过这样的技能或读错它；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>“paths” has no effect in a legacy command. Convert it to a skill.</source>
        <translation>“paths”在旧式命令中不起作用。请把它转换为技能。</translation>
    </message>
    <message>
        <source>In an unquoted value, a space and # start a comment, so the rest is lost. Quote the value.</source>
        <translation>在未加引号的值中，空格加 # 表示注释开始，其后的内容会丢失。请给值加上引号。</translation>
    </message>
    <message>
        <source>The name or description reads as a number, a boolean, a list or a map. Some agents skip such a skill; the finding names them.</source>
        <translation>名称或描述被读成数字、布尔值、列表或映射。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>Some agents end the frontmatter at the first --- anywhere, even inside a value or a comment; the finding names them.</source>
        <translation>有些智能体在遇到第一个 --- 时就结束前置元数据，即使它在值或注释之中；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>disable-model-invocation is true in a spelling that only some agents take. Others need the bare word true; the finding names them. It is an error where one skips the skill for it.</source>
        <translation>disable-model-invocation 为真，但这种写法只有部分智能体接受。其他智能体需要不带引号的 true；问题说明会列出它们。若有智能体因此跳过技能，则为错误。</translation>
    </message>
    <message>
        <source>The name differs from the folder&apos;s. Some agents call the skill by its folder, others by the field.</source>
        <translation>名称与文件夹不同。有些智能体按文件夹称呼技能，有些按字段。</translation>
    </message>
    <message>
        <source>A Markdown file lies directly in a skills folder. Most agents ignore it there; the finding names them.</source>
        <translation>Markdown 文件直接放在技能文件夹中。多数智能体会忽略它；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>SKILL.md is a symbolic link. Some agents skip it, though they follow a linked folder; the finding names them.</source>
        <translation>SKILL.md 是符号链接。有些智能体会跳过它，尽管它们会跟随链接的文件夹；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>The skill is in a folder whose name starts with a dot. Some agents do not look there; the finding names them.</source>
        <translation>技能位于名称以点开头的文件夹中。有些智能体不在那里查找；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>In an agent&apos;s skills folder, the skill lies inside another. Some agents do not search there; the finding names them.</source>
        <translation>在智能体的技能文件夹中，这个技能位于另一个技能之内。有些智能体不在那里查找；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>The skill lies further down in a skills folder than some agents search; the finding names them.</source>
        <translation>技能在技能文件夹中的层级比有些智能体查找的更深；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>A .gitignore, .ignore or .fdignore in the skills folder covers the skill. Some agents obey those; the finding names them.</source>
        <translation>技能文件夹中的 .gitignore、.ignore 或 .fdignore 涵盖了这个技能。有些智能体遵从这些文件；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>A plugin holds the skill, but Claude Code never loads it. It reads skills/NAME/SKILL.md and the paths that the manifest lists, one level deep.</source>
        <translation>插件包含这个技能，但 Claude Code 从不加载它。它只读取 skills/NAME/SKILL.md 和清单列出的路径，且只深入一层。</translation>
    </message>
    <message>
        <source>Move it to skills/NAME/, or list its folder under “skills” in the manifest.</source>
        <translation>请把它移到 skills/NAME/，或在清单的“skills”下列出其文件夹。</translation>
    </message>
    <message>
        <source>skills/build/logs/SKILL.md beside .claude-plugin/plugin.json.</source>
        <translation>与 .claude-plugin/plugin.json 并存的 skills/build/logs/SKILL.md。</translation>
    </message>
    <message>
        <source>The plugin is refused whole: a path in its manifest does not start with “./”, or both plugin.json and an entry with “strict”: false describe it.</source>
        <translation>整个插件被拒绝：清单中有路径不以“./”开头，或者 plugin.json 与带有“strict”: false 的条目同时描述了它。</translation>
    </message>
    <message>
        <source>Mend the manifest.</source>
        <translation>请修正清单。</translation>
    </message>
    <message>
        <source>The skill lies in .claude-plugin, which is only for manifests.</source>
        <translation>技能位于 .claude-plugin 中，而那里只用于存放清单。</translation>
    </message>
    <message>
        <source>The plugin&apos;s skills folder has a SKILL.md of its own, and so counts as one skill.</source>
        <translation>插件的 skills 文件夹自身有一个 SKILL.md，因此只算作一个技能。</translation>
    </message>
    <message>
        <source>Move that SKILL.md into a folder.</source>
        <translation>请把那个 SKILL.md 移入一个文件夹。</translation>
    </message>
    <message>
        <source>The skill is nested inside another skill of the plugin.</source>
        <translation>这个技能嵌套在插件的另一个技能之内。</translation>
    </message>
    <message>
        <source>The skill lies too deep: a plugin&apos;s skills folder is searched one level down.</source>
        <translation>技能的层级太深：插件的 skills 文件夹只向下查找一层。</translation>
    </message>
    <message>
        <source>A SKILL.md at a plugin&apos;s root counts only if the plugin has no skills folder and lists no skills.</source>
        <translation>只有插件既没有 skills 文件夹也没有列出技能时，其根目录下的 SKILL.md 才算数。</translation>
    </message>
    <message>
        <source>The manifest&apos;s “commands” takes the place of the commands folder.</source>
        <translation>清单中的“commands”取代了 commands 文件夹。</translation>
    </message>
    <message>
        <source>The skill is not among those that the plugin lists.</source>
        <translation>这个技能不在插件列出的技能之中。</translation>
    </message>
    <message>
        <source>Add it to the list.</source>
        <translation>请把它加入列表。</translation>
    </message>
    <message>
        <source>Most agents send ${CLAUDE_…}, $ARGUMENTS and !`command` as text; the finding names them. It is a note for $ARGUMENTS, and where the skill lies in a plugin or in the folder of an agent that expands them.</source>
        <translation>多数智能体把 ${CLAUDE_…}、$ARGUMENTS 和 !`命令` 当作文本发送；问题说明会列出它们。对于 $ARGUMENTS，以及技能位于插件或会展开它们的智能体的文件夹中时，则为提示。</translation>
    </message>
    <message>
        <source>%1 is expanded only by %2.</source>
        <translation>只有 %2 会展开 %1。</translation>
    </message>
    <message>
        <source>The frontmatter is valid YAML, but an agent has a stricter rule for one value and skips the whole skill. The finding names the agent and the field.</source>
        <translation>前置元数据是有效的 YAML，但某个智能体对其中一个值有更严格的规则，因而跳过整个技能。问题说明会给出智能体和字段。</translation>
    </message>
    <message>
        <source>“argument-hint: [log folder]”, which YAML reads as a list.</source>
        <translation>“argument-hint: [log folder]”，YAML 会把它读成列表。</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>“%1”为空。</translation>
    </message>
    <message>
        <source>“%1” is not a plain boolean.</source>
        <translation>“%1”不是普通的布尔值。</translation>
    </message>
    <message>
        <source>YAML reads “%1” as a list, not as text.</source>
        <translation>YAML 把“%1”读成列表，而不是文本。</translation>
    </message>
    <message>
        <source>YAML does not read “%1” as text.</source>
        <translation>YAML 没有把“%1”读成文本。</translation>
    </message>
    <message>
        <source>“%1” holds something other than text.</source>
        <translation>“%1”含有文本以外的内容。</translation>
    </message>
    <message>
        <source>Write it as a list of texts.</source>
        <translation>请把它写成文本列表。</translation>
    </message>
    <message>
        <source>Use the letters a to z, digits and single hyphens.</source>
        <translation>请使用字母 a 到 z、数字和单个连字符。</translation>
    </message>
    <message>
        <source>Not every agent takes this value of “%1”.</source>
        <translation>并非所有智能体都接受“%1”的这个值。</translation>
    </message>
    <message>
        <source>Change it, or remove the field.</source>
        <translation>请修改它，或删除这个字段。</translation>
    </message>
    <message>
        <source>Not every agent takes this file.</source>
        <translation>并非所有智能体都接受这个文件。</translation>
    </message>
    <message>
        <source>Give it an ordinary ASCII name, and a frontmatter of plain “key: value” lines.</source>
        <translation>请给它一个普通的 ASCII 名称，并使用由简单的“key: value”行组成的前置元数据。</translation>
    </message>
    <message>
        <source>The required name is absent or empty. Some agents skip such a skill; the finding names them.</source>
        <translation>必需的名称缺失或为空。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>The required description is absent or empty. Agents skip the skill, or make up a description from its body.</source>
        <translation>必需的描述缺失或为空。智能体会跳过这个技能，或用其正文拼凑描述。</translation>
    </message>
    <message>
        <source>The name has more than 64 characters. Some agents skip such a skill; the finding names them.</source>
        <translation>名称超过 64 个字符。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>metadata is text or a list instead of a map. Some agents skip such a skill; the finding names them.</source>
        <translation>metadata 是文本或列表，而不是映射。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>The frontmatter is not valid YAML, or not a map. Some agents skip the skill, and others try a repair of their own; the finding names those that it harms.</source>
        <translation>前置元数据不是有效的 YAML，或不是映射。有些智能体会跳过技能，有些会自行尝试修复；问题说明会列出受影响的智能体。</translation>
    </message>
    <message>
        <source>The frontmatter is too large, nests too deeply, or its aliases expand too far for Skill Studio to check it. Agents have other limits, and may still load the skill.</source>
        <translation>前置元数据过大、嵌套过深或别名展开过多，Skill Studio 无法检查。智能体的限制与此不同，仍可能加载这个技能。</translation>
    </message>
    <message>
        <source>A line is indented with a tab, which YAML forbids. Some agents skip such a skill; the finding names them.</source>
        <translation>有一行用制表符缩进，这是 YAML 所禁止的。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>A value holds a colon before a space or a control character, starts with a sign that YAML reserves, or has stray quotes. Some agents skip such a skill; the finding names them.</source>
        <translation>值中含有后跟空格的冒号或控制字符，以 YAML 保留的符号开头，或有多余的引号。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>A key stands twice in one map. Some agents skip such a skill; the finding names them.</source>
        <translation>同一映射中有重复的键。有些智能体会跳过这样的技能；问题说明会列出它们。</translation>
    </message>
    <message>
        <source>The value holds a control character, which YAML takes only as an escape inside double quotes.</source>
        <translation>值中含有控制字符，YAML 只接受双引号内的转义形式。</translation>
    </message>
    <message>
        <source>Remove it, or quote the value and escape it.</source>
        <translation>请删除它，或给值加上引号并转义。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请删除它。</translation>
    </message>
    <message>
        <source>Skill Studio does not check this frontmatter: %1.</source>
        <translation>Skill Studio 不检查这段前置元数据：%1。</translation>
    </message>
    <message>
        <source>The limit is its own; agents may still load the skill.</source>
        <translation>这是它自身的限制；智能体仍可能加载这个技能。</translation>
    </message>
    <message>
        <source>Add the field, or fill it in.</source>
        <translation>请添加这个字段，或填写它。</translation>
    </message>
    <message>
        <source>The team requires “%1”, which is empty. Fill it in.</source>
        <translation>团队要求提供“%1”，但它为空。请填写。</translation>
    </message>
    <message>
        <source>%1 would cut a built-in skill.</source>
        <translation>%1 会删减某个内置技能。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Write, check and cost agent skills.</source>
        <translation>编写、检查智能体技能并核算其开销。</translation>
    </message>
    <message>
        <source>Take PATH as a project, and open what agents find there and in your home folder.</source>
        <translation>将 PATH 视为项目，打开智能体在该项目和主目录中找到的技能。</translation>
    </message>
    <message>
        <source>Folders of skills (default: what was open last time).</source>
        <translation>技能文件夹（默认为上次打开的内容）。</translation>
    </message>
</context>
<context>
    <name>widgets::AgentGauge</name>
    <message>
        <source>Over budget: %1</source>
        <translation>超出预算：%1</translation>
    </message>
    <message>
        <source>%1% of its budget</source>
        <translation>占预算的 %1%</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>1 skill is not loaded</source>
        <translation>1 个技能未加载</translation>
    </message>
    <message>
        <source>%1 skills are not loaded</source>
        <translation>%1 个技能未加载</translation>
    </message>
    <message>
        <source>room for about %1 more</source>
        <translation>约可再容纳 %1 个</translation>
    </message>
    <message>
        <source>%1 sends %2 %3.</source>
        <translation>%1 发送 %2 个 %3。</translation>
    </message>
    <message>
        <source>no room for more</source>
        <translation>已无余量</translation>
    </message>
</context>
<context>
    <name>widgets::Appearance</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
</context>
<context>
    <name>widgets::BackgroundFailures</name>
    <message>
        <source>The cause is not known.</source>
        <translation>原因不明。</translation>
    </message>
</context>
<context>
    <name>widgets::BlockView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Copy the text in view</source>
        <translation>复制可见文本</translation>
    </message>
</context>
<context>
    <name>widgets::BudgetPage</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation>应用…</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Make it fit…</source>
        <translation>适配预算…</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Struck text never reaches the model</source>
        <translation>带删除线的文本不会发送给模型</translation>
    </message>
    <message>
        <source>Index text</source>
        <translation>索引文本</translation>
    </message>
    <message>
        <source>A conversation</source>
        <translation>对话模拟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Over budget: %1</source>
        <translation>超出预算：%1</translation>
    </message>
    <message>
        <source>%1 tokens are sent, of %2.</source>
        <translation>共 %2 token，实际发送 %1。</translation>
    </message>
    <message>
        <source>%1 lists no skill here</source>
        <translation>%1 在这里没有列出任何技能</translation>
    </message>
    <message>
        <source>Open a folder of skills with Ctrl+O, or make one with Ctrl+N.</source>
        <translation>按 Ctrl+O 打开技能文件夹，或按 Ctrl+N 新建技能。</translation>
    </message>
    <message>
        <source>The index costs %1 tokens a request</source>
        <translation>索引在每次请求中占用 %1 token</translation>
    </message>
    <message>
        <source>%1, %2% less than loading everything</source>
        <translation>%1，比全部加载少 %2%</translation>
    </message>
    <message>
        <source>%1 sets no limit on its index.</source>
        <translation>%1 不限制索引大小。</translation>
    </message>
    <message>
        <source>Totals are as if every plugin were installed.</source>
        <translation>合计假设安装了所有插件。</translation>
    </message>
    <message>
        <source>What %1 is told</source>
        <translation>%1 收到的内容</translation>
    </message>
    <message>
        <source>Written to the settings; shown as if installed</source>
        <translation>已写入设置；按已安装的情形显示</translation>
    </message>
    <message>
        <source>Untick a skill to try without it</source>
        <translation>取消勾选技能，试试没有它的效果</translation>
    </message>
    <message>
        <source>1 skill is pinned.</source>
        <translation>已固定 1 个技能。</translation>
    </message>
    <message>
        <source>%1 skills are pinned.</source>
        <translation>已固定 %1 个技能。</translation>
    </message>
    <message>
        <source>Pinned skills stay as they are; of the rest the cheapest stay first.</source>
        <translation>已固定的技能保持不变；其余技能优先保留开销最小的。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Apply the budget changes</source>
        <translation>应用预算更改</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Switch off in</source>
        <translation>停用位置</translation>
    </message>
    <message>
        <source>The settings of %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>The skills&apos; own files, for everyone</source>
        <translation>技能自身的文件，对所有人生效</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Show as installed</source>
        <translation>按已安装状态显示</translation>
    </message>
    <message>
        <source>It leaves out all that are open. Double-click one below to see why.</source>
        <translation>已打开的技能都不在它的索引中。双击下方的技能可查看原因。</translation>
    </message>
    <message>
        <source>The agent&apos;s settings and your personal skills count only when shown as installed.</source>
        <translation>只有按已安装状态显示时，才会计入智能体的设置和你的个人技能。</translation>
    </message>
    <message>
        <source>Saved selections</source>
        <translation>已保存的选择</translation>
    </message>
    <message>
        <source>A description has been changed here, and is in no file yet.</source>
        <translation>有一条描述已在此修改，但尚未写入文件。</translation>
    </message>
    <message>
        <source>%1 descriptions have been changed here, and are in no file yet.</source>
        <translation>有 %1 条描述已在此修改，但尚未写入文件。</translation>
    </message>
    <message>
        <source>%1 of them are for the agent&apos;s built-in skills.</source>
        <translation>其中 %1 用于智能体的内置技能。</translation>
    </message>
    <message>
        <source>What if: %1 tokens, from %2</source>
        <translation>假设：%1 个 token，原为 %2</translation>
    </message>
    <message>
        <source>1 description is no longer cut</source>
        <translation>1 条描述不再被删减</translation>
    </message>
    <message>
        <source>%1 descriptions are no longer cut</source>
        <translation>%1 条描述不再被删减</translation>
    </message>
</context>
<context>
    <name>widgets::CardPreview</name>
    <message>
        <source>Preview of the card</source>
        <translation>卡片预览</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>需要 %1。</translation>
    </message>
    <message>
        <source>Only a person can call it.</source>
        <translation>只能由用户手动调用。</translation>
    </message>
    <message>
        <source>The model may choose it.</source>
        <translation>模型可以自行选用。</translation>
    </message>
</context>
<context>
    <name>widgets::ChangeDialog</name>
    <message>
        <source>This touches files that have unsaved edits.</source>
        <translation>此操作涉及有未保存修改的文件。</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>保存并继续</translation>
    </message>
</context>
<context>
    <name>widgets::CommandPalette</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>A command, a skill, a file or a heading</source>
        <translation>命令、技能、文件或标题</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>on this page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>widgets::ConflictBanner</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Close the file and lose your edits?</source>
        <translation>要关闭文件并放弃修改吗？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This file is no longer on the disk.</source>
        <translation>此文件已不在磁盘上。</translation>
    </message>
    <message>
        <source>This file has changed on disk, in lines that you edited.</source>
        <translation>此文件已在磁盘上被修改，且涉及你编辑过的行。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Lines with − are on the disk; lines with + are yours.</source>
        <translation>带 − 的行来自磁盘，带 + 的行是你的版本。</translation>
    </message>
    <message>
        <source>The disk against your text</source>
        <translation>比较磁盘版本与你的版本</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>This file has changed on disk. That change is merged with your unsaved edits.</source>
        <translation>此文件在磁盘上已被修改。该修改已与你未保存的编辑合并。</translation>
    </message>
    <message>
        <source>Undo has taken back a change that was made on disk. Saving would overwrite it.</source>
        <translation>撤销操作撤回了磁盘上的一处修改。保存会覆盖它。</translation>
    </message>
</context>
<context>
    <name>widgets::ConversationChart</name>
    <message>
        <source>Tokens sent so far, by request</source>
        <translation>各次请求累计发送的 token</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部加载</translation>
    </message>
    <message>
        <source>on demand</source>
        <translation>按需</translation>
    </message>
</context>
<context>
    <name>widgets::ConversationPane</name>
    <message>
        <source>Requests</source>
        <translation>请求次数</translation>
    </message>
    <message>
        <source>Price of fresh input</source>
        <translation>未缓存输入的价格</translation>
    </message>
    <message>
        <source>Price of cached input</source>
        <translation>已缓存输入的价格</translation>
    </message>
    <message>
        <source>Select skills on the left to choose which are loaded. One more arrives with each request, and stays in all later ones. Text is fresh when first sent, then cached.</source>
        <translation>在左侧选择要加载的技能。每次请求多加载一个，并保留在之后的所有请求中。文本首次发送时按未缓存计价，此后按已缓存计价。</translation>
    </message>
    <message>
        <source>Price of a million tokens: fresh</source>
        <translation>每百万 token 价格：未缓存</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>%1: %2 tokens, costing %3 at these prices</source>
        <translation>%1：%2 token，按此价格费用为 %3</translation>
    </message>
    <message>
        <source>Everything in the prompt</source>
        <translation>全部放入提示词</translation>
    </message>
    <message>
        <source>The index and 1 skill on demand</source>
        <translation>索引加 1 个按需加载的技能</translation>
    </message>
    <message>
        <source>The index and %1 skills on demand</source>
        <translation>索引加 %1 个按需加载的技能</translation>
    </message>
</context>
<context>
    <name>widgets::CostChart</name>
    <message>
        <source>Costs</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Index and 1 typical skill</source>
        <translation>索引加 1 个典型技能</translation>
    </message>
    <message>
        <source>Index and %1 typical skills</source>
        <translation>索引加 %1 个典型技能</translation>
    </message>
    <message>
        <source>Index and 1 selected skill</source>
        <translation>索引加 1 个所选技能</translation>
    </message>
    <message>
        <source>Index and %1 selected skills</source>
        <translation>索引加 %1 个所选技能</translation>
    </message>
    <message>
        <source>Index only</source>
        <translation>仅索引</translation>
    </message>
    <message>
        <source>Index as sent</source>
        <translation>实际发送的索引</translation>
    </message>
    <message>
        <source>Everything loaded</source>
        <translation>全部加载</translation>
    </message>
    <message>
        <source>… with every reference</source>
        <translation>再加所有参考文件</translation>
    </message>
    <message>
        <source>Index with nothing cut</source>
        <translation>未截断的索引</translation>
    </message>
    <message>
        <source>All of it fits in the context window</source>
        <translation>上下文窗口可容纳全部内容</translation>
    </message>
    <message>
        <source>context window</source>
        <translation>上下文窗口</translation>
    </message>
    <message>
        <source>Tools of %1</source>
        <translation>%1 的工具</translation>
    </message>
</context>
<context>
    <name>widgets::CostMap</name>
    <message>
        <source>Full loads, by area</source>
        <translation>完整加载（以面积表示）</translation>
    </message>
    <message>
        <source>%1: %2 tokens</source>
        <translation>%1：%2 token</translation>
    </message>
</context>
<context>
    <name>widgets::CostPanel</name>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Full load</source>
        <translation>完整加载</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>every request</source>
        <translation>每次请求</translation>
    </message>
    <message>
        <source>%1× the index</source>
        <translation>索引的 %1 倍</translation>
    </message>
    <message>
        <source>when it wakes</source>
        <translation>唤醒时</translation>
    </message>
    <message>
        <source>no bundled text</source>
        <translation>无附带文本</translation>
    </message>
    <message>
        <source>1 bundled file</source>
        <translation>1 个附带文件</translation>
    </message>
    <message>
        <source>%1 bundled files</source>
        <translation>%1 个附带文件</translation>
    </message>
    <message>
        <source>shadowed by %1</source>
        <translation>被 %1 遮蔽</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>widgets::DetailPane</name>
    <message>
        <source>… and %1 more</source>
        <translation>……另有 %1 项</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>%1 skills selected</source>
        <translation>已选择 %1 个技能</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>技能库</translation>
    </message>
    <message>
        <source>Select one skill to see all about it, or several to fix them or set a field.</source>
        <translation>选择一个技能可查看其详情；选择多个可批量修复或设置字段。</translation>
    </message>
    <message>
        <source>%1: index %2, full load %3</source>
        <translation>%1：索引 %2，完整加载 %3</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>The policy changed</source>
        <translation>策略已更改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Pushed out of a budget</source>
        <translation>被挤出预算</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新增问题</translation>
    </message>
    <message>
        <source>Mended findings</source>
        <translation>已修复的问题</translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation>未涵盖</translation>
    </message>
    <message>
        <source>No tools, hooks, scripts or hosts were found.</source>
        <translation>未发现工具、钩子、脚本或主机。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Can do</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>It and %1 have %2.</source>
        <translation>与 %1 %2。</translation>
    </message>
    <message>
        <source>It was %1: index %2, full load %3.</source>
        <translation>%1：索引 %2，完整加载 %3。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 以来</translation>
    </message>
    <message>
        <source>Library problems</source>
        <translation>技能库的问题</translation>
    </message>
</context>
<context>
    <name>widgets::Document</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, so it was not saved.</source>
        <translation>%1 已在磁盘上被修改，因此未保存。</translation>
    </message>
</context>
<context>
    <name>widgets::EditPage</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>模型所见</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>Filter Skills</source>
        <translation>筛选技能</translation>
    </message>
    <message>
        <source>Go to Problems</source>
        <translation>转到问题</translation>
    </message>
    <message>
        <source>Switch Preview and What the Model Sees</source>
        <translation>切换预览与模型所见</translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation>行 %1，列 %2</translation>
    </message>
    <message>
        <source>UTF-8 with BOM</source>
        <translation>带 BOM 的 UTF-8</translation>
    </message>
    <message>
        <source>Problems %1</source>
        <translation>问题 %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>widgets::EditorPane</name>
    <message>
        <source>%1 It cannot be edited here, and is never written.</source>
        <translation>%1无法在此编辑，也不会写入该文件。</translation>
    </message>
</context>
<context>
    <name>widgets::EndpointSettings</name>
    <message>
        <source>The model to ask</source>
        <translation>要询问的模型</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Goes to the system&apos;s keychain. A local server needs none</source>
        <translation>存入系统钥匙串；本地服务器不需要</translation>
    </message>
    <message>
        <source>%1, or a local one such as %2</source>
        <translation>%1，或本地地址，如 %2</translation>
    </message>
    <message>
        <source>A key is also taken from %1 or, for %2 alone, from %3. Nothing is sent until you press “Ask the model”.</source>
        <translation>密钥也可取自 %1；仅对 %2 还可取自 %3。按下“询问模型”之前不会发送任何内容。</translation>
    </message>
    <message>
        <source>The keychain did not take the key, so it lasts only until you quit.</source>
        <translation>钥匙串未能保存密钥，退出后密钥即失效。</translation>
    </message>
    <message>
        <source>Start a keychain, or put the key in %1.</source>
        <translation>请启动钥匙串服务，或把密钥放入 %1。</translation>
    </message>
</context>
<context>
    <name>widgets::ExchangePane</name>
    <message>
        <source>Waiting for the model</source>
        <translation>正在等待模型</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>交互过程</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Choose the model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>The text of the step</source>
        <translation>该步骤的文本</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Type a request first.</source>
        <translation>请先输入请求。</translation>
    </message>
    <message>
        <source>What the model did</source>
        <translation>模型的实际行为</translation>
    </message>
    <message>
        <source>If the first one is loaded</source>
        <translation>若加载排名第一的技能</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ask the model</source>
        <translation>询问模型</translation>
    </message>
</context>
<context>
    <name>widgets::FailureBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Some results could not be worked out, and may be outdated. Your edits are safe. %1</source>
        <translation>部分结果未能算出，可能已过时。你的编辑不受影响。%1</translation>
    </message>
</context>
<context>
    <name>widgets::FieldRow</name>
    <message>
        <source>Remove %1</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>No agent reads this key. It is kept as it is.</source>
        <translation>没有智能体会读取此键。它将原样保留。</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 / %2 字符</translation>
    </message>
</context>
<context>
    <name>widgets::FileTable</name>
    <message>
        <source>1 hop</source>
        <translation>1 跳</translation>
    </message>
    <message>
        <source>%1 hops</source>
        <translation>%1 跳</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Bundled files</source>
        <translation>附带文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>From SKILL.md</source>
        <translation>距 SKILL.md</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>可执行</translation>
    </message>
    <message>
        <source>No bundled files. Drop one here, or press Ctrl+Shift+N.</source>
        <translation>没有附带文件。可将文件拖放到此处，或按 Ctrl+Shift+N。</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>由 %1 读取</translation>
    </message>
</context>
<context>
    <name>widgets::FileTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
</context>
<context>
    <name>widgets::FindBar</name>
    <message>
        <source>Case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则</translation>
    </message>
    <message>
        <source>Whole library</source>
        <translation>整个技能库</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>关闭搜索</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>A regular expression. In the replacement, \1 stands for its first group.</source>
        <translation>正则表达式。在替换文本中，\1 表示第一个分组。</translation>
    </message>
    <message>
        <source>1 match in this text</source>
        <translation>本文中有 1 处匹配</translation>
    </message>
    <message>
        <source>%1 matches in this text</source>
        <translation>本文中有 %1 处匹配</translation>
    </message>
    <message>
        <source>Replace “%1” in the library</source>
        <translation>在技能库中替换“%1”</translation>
    </message>
</context>
<context>
    <name>widgets::FormPane</name>
    <message>
        <source>Add field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Edit as YAML</source>
        <translation>以 YAML 编辑</translation>
    </message>
    <message>
        <source>Edit as form</source>
        <translation>以表单编辑</translation>
    </message>
    <message>
        <source>In every request</source>
        <translation>随每次请求发送</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 sends names only: its model never sees this</source>
        <translation>%1 只发送名称：其模型看不到此内容</translation>
    </message>
    <message>
        <source>1 token</source>
        <translation>1 token</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 token</translation>
    </message>
</context>
<context>
    <name>widgets::IndexPane</name>
    <message>
        <source>Index text</source>
        <translation>索引文本</translation>
    </message>
    <message>
        <source>Description to try</source>
        <translation>要试用的描述</translation>
    </message>
    <message>
        <source>%1 is told of no skill here.</source>
        <translation>%1 收不到这里的任何技能。</translation>
    </message>
    <message>
        <source>Select one skill to try a shorter description. No file changes before you apply it.</source>
        <translation>选择一个技能，试用更短的描述。应用之前不会更改任何文件。</translation>
    </message>
    <message>
        <source>Try a description for %1</source>
        <translation>为 %1 试用描述</translation>
    </message>
    <message>
        <source>%1 sends names only, so a description changes only the others&apos; indexes</source>
        <translation>%1 只发送名称，描述只影响其他智能体的索引</translation>
    </message>
    <message>
        <source>%1 characters · %2 tokens · %3</source>
        <translation>%1 字符 · %2 token · %3</translation>
    </message>
    <message>
        <source>This description cannot be set. %1</source>
        <translation>无法设置此描述。%1</translation>
    </message>
</context>
<context>
    <name>widgets::LibraryOpener</name>
    <message>
        <source>Open Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a folder of skills</source>
        <translation>打开技能文件夹</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a folder to this library</source>
        <translation>向此技能库添加文件夹</translation>
    </message>
    <message>
        <source>Open Installed Skills</source>
        <translation>打开已安装的技能</translation>
    </message>
    <message>
        <source>Open Installed Skills of a Project…</source>
        <translation>打开项目已安装的技能…</translation>
    </message>
    <message>
        <source>Choose the project that the agents work in</source>
        <translation>选择智能体工作的项目</translation>
    </message>
    <message>
        <source>Open Example Library</source>
        <translation>打开示例技能库</translation>
    </message>
    <message>
        <source>Read the Disk Again</source>
        <translation>重新读取磁盘</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Open Archive…</source>
        <translation>打开压缩包…</translation>
    </message>
    <message>
        <source>Open an archive of skills</source>
        <translation>打开技能压缩包</translation>
    </message>
    <message>
        <source>Skill archives (*.skill *.zip)</source>
        <translation>技能压缩包 (*.skill *.zip)</translation>
    </message>
    <message>
        <source>Open Git URL…</source>
        <translation>打开 Git URL…</translation>
    </message>
    <message>
        <source>Close Library</source>
        <translation>关闭技能库</translation>
    </message>
    <message>
        <source>Unpacking %1…</source>
        <translation>正在解压 %1…</translation>
    </message>
    <message>
        <source>The URL of a git repository that needs no login. It opens read-only, to review and to install from.</source>
        <translation>无需登录的 git 仓库 URL。它将以只读方式打开，供审查和安装。</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Cloning…</source>
        <translation>正在克隆…</translation>
    </message>
</context>
<context>
    <name>widgets::LibraryPage</name>
    <message>
        <source>Set field…</source>
        <translation>设置字段…</translation>
    </message>
    <message>
        <source>Team Policy…</source>
        <translation>团队策略…</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>All loaded</source>
        <translation>全部加载</translation>
    </message>
    <message>
        <source>Overlapping pairs</source>
        <translation>重叠的技能对</translation>
    </message>
    <message>
        <source>Search names and text</source>
        <translation>搜索名称和文本</translation>
    </message>
    <message>
        <source>Which skills to show</source>
        <translation>要显示的技能</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Team policy…</source>
        <translation>团队策略…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Map of full loads</source>
        <translation>完整加载分布图</translation>
    </message>
    <message>
        <source>Findings by rule</source>
        <translation>按规则查看问题</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>较 %2 %1</translation>
    </message>
    <message>
        <source>in 1 folder</source>
        <translation>位于 1 个文件夹</translation>
    </message>
    <message>
        <source>in %1 folders</source>
        <translation>位于 %1 个文件夹</translation>
    </message>
    <message>
        <source>and nobody is told</source>
        <translation>且没有任何提示</translation>
    </message>
    <message>
        <source>each loads wherever it lies</source>
        <translation>均能在所在位置加载</translation>
    </message>
    <message>
        <source>in every request</source>
        <translation>随每次请求发送</translation>
    </message>
    <message>
        <source>over budget: it needs %1</source>
        <translation>超出预算：需要 %1</translation>
    </message>
    <message>
        <source>%1× the whole index</source>
        <translation>完整索引的 %1 倍</translation>
    </message>
    <message>
        <source>copies and look-alikes</source>
        <translation>副本及相似技能</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Fix %1…</source>
        <translation>修复 %1 项…</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>技能库</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在审查…</translation>
    </message>
    <message>
        <source>Not loaded by some agent</source>
        <translation>未被某个智能体加载</translation>
    </message>
</context>
<context>
    <name>widgets::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <translation>技能(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Go to Anything…</source>
        <translation>快速跳转…</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Skill Studio ended with unsaved edits in %1.</source>
        <translation>Skill Studio 上次退出时，%1 中有未保存的修改。</translation>
    </message>
    <message>
        <source>Cancel keeps them for the next start.</source>
        <translation>选择“取消”可将它们保留到下次启动。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>%1 Page</source>
        <translation>%1页</translation>
    </message>
    <message>
        <source>%1[*] – Skill Studio</source>
        <translation>%1[*] – Skill Studio</translation>
    </message>
</context>
<context>
    <name>widgets::MarginedText</name>
    <message>
        <source>The tokens of each section, with its subsections.</source>
        <translation>各章节的 token 数，含其子章节。</translation>
    </message>
    <message>
        <source>Text below the dashed line does not come back after a conversation is compacted.</source>
        <translation>对话压缩后，虚线以下的文本不会恢复。</translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation>截断处</translation>
    </message>
</context>
<context>
    <name>widgets::ModelView</name>
    <message>
        <source>Index entry</source>
        <translation>索引条目</translation>
    </message>
    <message>
        <source>Full load</source>
        <translation>完整加载</translation>
    </message>
    <message>
        <source>In every request of %1: %2.</source>
        <translation>在 %1 的每次请求中：%2。</translation>
    </message>
    <message>
        <source>When the skill wakes:</source>
        <translation>技能唤醒时：</translation>
    </message>
    <message>
        <source>%1 never loads this file.</source>
        <translation>%1 不会加载此文件。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Arguments, as typed after the skill&apos;s name</source>
        <translation>参数，即在技能名称后输入的内容</translation>
    </message>
    <message>
        <source>Underlined commands would run on load, and their output be sent instead.</source>
        <translation>带下划线的命令会在加载时运行，并改为发送其输出。</translation>
    </message>
    <message>
        <source>Blue text was filled in by the agent.</source>
        <translation>蓝色文字由智能体填入。</translation>
    </message>
</context>
<context>
    <name>widgets::OutlineTable</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>No sections. Start a line with # to make one.</source>
        <translation>没有章节。以 # 开始一行即可创建。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>widgets::OverviewTable</name>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>No skill is shown. Choose All, clear the search, or pick something to compare with.</source>
        <translation>没有可显示的技能。请选择“全部”、清除搜索，或选择比较对象。</translation>
    </message>
</context>
<context>
    <name>widgets::PathsPane</name>
    <message>
        <source>Globs</source>
        <translation>通配模式</translation>
    </message>
    <message>
        <source>Glob</source>
        <translation>通配模式</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation>选择项目…</translation>
    </message>
    <message>
        <source>Choose the project that the agents work in</source>
        <translation>选择智能体工作的项目</translation>
    </message>
    <message>
        <source>Choose a project, to see which of its files each glob of “paths” matches.</source>
        <translation>选择一个项目，查看“paths”中每个通配模式匹配其中哪些文件。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>No skill has “paths”.</source>
        <translation>没有技能设置了“paths”。</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>……另有 %1 项</translation>
    </message>
</context>
<context>
    <name>widgets::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Press F1 for more.</source>
        <translation>按 F1 查看详情。</translation>
    </message>
    <message>
        <source>Explain “%1”</source>
        <translation>解释“%1”</translation>
    </message>
    <message>
        <source>No problems. The skill is checked again as you type.</source>
        <translation>没有问题。输入时会自动重新检查技能。</translation>
    </message>
</context>
<context>
    <name>widgets::SearchTable</name>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Press Ctrl+Shift+F to search the whole library.</source>
        <translation>按 Ctrl+Shift+F 搜索整个技能库。</translation>
    </message>
    <message>
        <source>The first %1 matches</source>
        <translation>前 %1 处匹配</translation>
    </message>
    <message>
        <source>1 match in the library</source>
        <translation>技能库中有 1 处匹配</translation>
    </message>
    <message>
        <source>%1 matches in the library</source>
        <translation>技能库中有 %1 处匹配</translation>
    </message>
</context>
<context>
    <name>widgets::ShareTable</name>
    <message>
        <source>Shares of the index</source>
        <translation>索引占比</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整加载</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>“Make it fit” keeps pinned skills described.</source>
        <translation>“适配预算”会保留已固定技能的描述。</translation>
    </message>
    <message>
        <source>In the Index</source>
        <translation>列入索引</translation>
    </message>
    <message>
        <source>By Name Only</source>
        <translation>仅列名称</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
</context>
<context>
    <name>widgets::Sidebar</name>
    <message>
        <source>Filter skills</source>
        <translation>筛选技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Filter 1 skill</source>
        <translation>筛选 1 个技能</translation>
    </message>
    <message>
        <source>Filter %1 skills</source>
        <translation>筛选 %1 个技能</translation>
    </message>
    <message>
        <source>No skill holds these words. Try fewer.</source>
        <translation>没有技能包含这些词。请减少关键词。</translation>
    </message>
    <message>
        <source>Looking for skills…</source>
        <translation>正在查找技能…</translation>
    </message>
    <message>
        <source>No skills here yet.</source>
        <translation>这里还没有技能。</translation>
    </message>
</context>
<context>
    <name>widgets::StatusBar</name>
    <message>
        <source>%1 so far…</source>
        <translation>已找到 %1…</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>Library %1</source>
        <translation>技能库%1</translation>
    </message>
    <message>
        <source>Too many folders to watch: F5 reads the disk again</source>
        <translation>文件夹过多，无法全部监视：按 F5 重新读取磁盘</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Reading the library</source>
        <translation>正在读取技能库</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>按 %1 计</translation>
    </message>
</context>
<context>
    <name>widgets::TestsPane</name>
    <message>
        <source>Trigger tests</source>
        <translation>触发测试</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Should wake</source>
        <translation>应唤醒</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Add a test…</source>
        <translation>添加测试…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Open its file</source>
        <translation>打开其文件</translation>
    </message>
    <message>
        <source>Whose tests</source>
        <translation>测试所属的技能</translation>
    </message>
    <message>
        <source>Enter edits a request; Space ticks it.</source>
        <translation>按 Enter 编辑请求，按空格勾选。</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>全部技能</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>%2 项中通过 %1 项</translation>
    </message>
    <message>
        <source>None yet. Add requests that should, and should not, wake a skill.</source>
        <translation>暂无。请添加应当唤醒和不应唤醒某个技能的请求。</translation>
    </message>
    <message>
        <source>Change a trigger test</source>
        <translation>修改触发测试</translation>
    </message>
    <message>
        <source>Remove a trigger test</source>
        <translation>移除触发测试</translation>
    </message>
    <message>
        <source>There is no skill to test.</source>
        <translation>没有可测试的技能。</translation>
    </message>
    <message>
        <source>Add a trigger test</source>
        <translation>添加触发测试</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>It should</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>wake the skill</source>
        <translation>唤醒该技能</translation>
    </message>
    <message>
        <source>not wake the skill</source>
        <translation>不唤醒该技能</translation>
    </message>
    <message>
        <source>Type what a user would ask for.</source>
        <translation>请输入用户可能提出的请求。</translation>
    </message>
</context>
<context>
    <name>widgets::TextEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>文件文本</translation>
    </message>
</context>
<context>
    <name>widgets::TopBar</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Whose view to take. The version is the one whose behaviour is modelled.</source>
        <translation>选择以哪个智能体的视角查看。版本号是所模拟的版本。</translation>
    </message>
    <message>
        <source>No library</source>
        <translation>未打开技能库</translation>
    </message>
    <message>
        <source>Open another library</source>
        <translation>打开其他技能库</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>As installed</source>
        <translation>按安装状态</translation>
    </message>
    <message>
        <source>With your personal skills, plugins and the agents&apos; settings. Untick it to see the folder alone.</source>
        <translation>包括你的个人技能、插件和智能体的设置。取消勾选则只看这个文件夹。</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>已安装 %1</translation>
    </message>
</context>
<context>
    <name>widgets::TryPage</name>
    <message>
        <source>Skills that wake</source>
        <translation>被唤醒的技能</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>By</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配内容</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Trigger tests</source>
        <translation>触发测试</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Would it wake?</source>
        <translation>会唤醒吗？</translation>
    </message>
    <message>
        <source>What a user asks for</source>
        <translation>用户的请求</translation>
    </message>
    <message>
        <source>The files being touched, with commas between: src/api/user.ts</source>
        <translation>涉及的文件，以半角逗号分隔：src/api/user.ts</translation>
    </message>
    <message>
        <source>Files being touched</source>
        <translation>涉及的文件</translation>
    </message>
    <message>
        <source>No skill would wake.</source>
        <translation>不会唤醒任何技能。</translation>
    </message>
    <message>
        <source>Type a request above.</source>
        <translation>请在上方输入请求。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
</context>
<context>
    <name>widgets::UsesTable</name>
    <message>
        <source>Related skills</source>
        <translation>相关技能</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>当前技能</translation>
    </message>
    <message>
        <source>uses it</source>
        <translation>使用它</translation>
    </message>
    <message>
        <source>is used by it</source>
        <translation>被它使用</translation>
    </message>
    <message>
        <source>This skill neither calls nor links to another here, and none does to it.</source>
        <translation>此技能没有调用或链接这里的其他技能，也没有被它们调用或链接。</translation>
    </message>
</context>
<context>
    <name>widgets::Welcome</name>
    <message>
        <source>%1 has %2</source>
        <translation>%1 有 %2</translation>
    </message>
    <message>
        <source>Looking for them…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Welcome to Skill Studio</source>
        <translation>欢迎使用 Skill Studio</translation>
    </message>
    <message>
        <source>Write agent skills, see what each agent really makes of them, and count what they cost.</source>
        <translation>编写智能体技能，查看每个智能体实际看到的内容，并核算开销。</translation>
    </message>
    <message>
        <source>Your agents&apos; skills</source>
        <translation>你的智能体已有的技能</translation>
    </message>
    <message>
        <source>Open installed</source>
        <translation>打开已安装的技能</translation>
    </message>
    <message>
        <source>The example library</source>
        <translation>示例技能库</translation>
    </message>
    <message>
        <source>A few skills to try things on, some with faults.</source>
        <translation>几个可供试用的技能，其中一些带有问题。</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>A folder of skills</source>
        <translation>技能文件夹</translation>
    </message>
    <message>
        <source>A repository or a single skill. You can also drop it on this window.</source>
        <translation>一个仓库或单个技能。也可以直接拖放到此窗口。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>A new skill</source>
        <translation>新技能</translation>
    </message>
    <message>
        <source>From a template, in the place where your agents look.</source>
        <translation>从模板创建，放在智能体查找的位置。</translation>
    </message>
    <message>
        <source>New skill…</source>
        <translation>新建技能…</translation>
    </message>
    <message>
        <source>No agent has skills in your home folder yet.</source>
        <translation>你的主目录中还没有任何智能体的技能。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>widgets::Workspace</name>
    <message>
        <source>An administrator manages this skill, so it is read-only.</source>
        <translation>这个技能由管理员管理，因此是只读的。</translation>
    </message>
    <message>
        <source>This is part of the installed plugin %1, and is read-only.</source>
        <translation>这是已安装插件 %1 的一部分，是只读的。</translation>
    </message>
</context>
</TS>
