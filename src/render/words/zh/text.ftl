## Reading text, dates and sheets


text-binary = 这是二进制文件，不是文本
text-not-in = 这些字节与其余部分不同，不是 { $encoding } 编码：文件是二进制的、已损坏或混用了多种编码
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
