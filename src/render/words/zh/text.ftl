## Reading text, dates and sheets

text-binary = 这是二进制文件，不是文本
text-not-in = 这些字节与其余部分不同，不是 { $encoding } 编码：文件是二进制的、已损坏或混用了多种编码
text-guessed = 文本的编码被推测为 { $encoding }；如果不对，请用 { OPTION("encoding") } 指定
text-no-such-encoding = { $label } 不是编码名称，应如 utf-8、gbk、big5、shift_jis 或 windows-1252
text-long-line = 这一行超过了 { $most } 字节
text-ends-early = 输入提前结束，缺少{ $wanted }
text-past-the-end = 声明的 { $declared }之后还有数据
text-miscounted = 应为{ $layout }，但这一行有 { $found } 项
text-not-whole = { $what }必须是不带正负号的整数，不能是 { $found }
text-not-a-date = { $text } 不是形如 2025-04-08 的日期

strict-blank-line = 严格模式：有空行
strict-encoding = 严格模式：有字节序标记，或编码不是 ASCII
strict-character = 严格模式：有不是可打印 ASCII 的字符
strict-leading-space = 严格模式：行首有空格
strict-trailing-space = 严格模式：行末有空格
strict-spaces = 严格模式：有连续的空格
strict-carriage-return = 严格模式：行以 CR 结束，而不是单独的 LF
strict-no-newline = 严格模式：最后一行没有换行符
strict-leading-zero = 严格模式：{ $what }有前导零

sheet-in-text = 这是文本文件，没有工作表可选
sheet-unknown = 没有名为 { $name } 的工作表
sheet-several-fit = 有多个工作表都符合：{ $names }
sheet-pick-one = 请用 { OPTION("sheet") } 选择其中一个
sheet-too-many = 一个文件最多只能有 { $most } 个工作表或记录列表
sheet-too-many-rows = 工作簿或 JSON 文件总共最多只能有 { $most } 行
workbook-unreadable = 这不是可以读取的 .xlsx、.xls 或 .ods 工作簿，文件可能已损坏或已加密
workbook-too-large = 工作簿超出了限制：文件 { $packed } MB，解压后 .xlsx 工作表 { $streamed } MB、其余部分 { $held } MB，.ods 单元格 { $cells } 个
workbook-not-built = 这是一个工作簿，但构建程序库时没有启用 `workbooks` 特性
workbook-save-as-csv = 请把工作表另存为 CSV
workbook-uncomputed = 单元格 { $cell } 里的公式没有保存计算结果
workbook-compute = 请用电子表格软件打开工作簿后重新保存，或直接填入数值
workbook-hidden-row = 这一行被隐藏或被筛选掉了，无法确定是否应当计入
workbook-unhide = 请取消隐藏并清除筛选，删掉不需要计入的行，再保存工作簿
json-broken = JSON 格式有误：请检查这里的引号、逗号和括号，以及文件是否完整
json-long-record = 有一条记录超过了 { $most } 字节
json-long-key = 有一个键超过了 { $most } 字节
json-many-keys = 记录的字段超过了 { $most } 个
json-too-large = 各条记录的值总共超过了 { $most } MB
