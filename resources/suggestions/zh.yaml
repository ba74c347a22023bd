# See en.yaml.
question_labels: 问题, 问
answer_labels: 回答, 答案, 答
question_openers: 如何, 怎么, 怎样, 是否, 能否
not_from_customers: 还有问题, 还有疑问, 还有其他问题, 需要帮助, 为什么选择我们, 你知道吗, 没有找到, 是否有帮助, 还没有账号, 准备好
slogan_openers: 为什么选, 为何选, 还在等, 还在为, 还在找, 还等什么, 你还在, 您还在, 心动, 想不想, 何不, 谁不
why: 为什么, 为什么是, 为何
from_customers: 我的, 你们, 可以, 能, 怎么, 怎样, 如何, 多久, 多少, 几天, 是否, 哪, 有没有, 支持, 什么时候
faq_headings: 问题, 问答, 帮助
pages_first: 常见问题, 帮助, 客服, 售后, 联系, 关于, 条款
pages_never: 购物车, 结算, 登录, 退出, 收藏夹, 我的账户
general: 常见问题
topics:
  - {tag: 退换货, priority: P0, cues: "退货, 退款, 换货, 退换", ask: "不合适可以退吗？"}
  - {tag: 时效, cues: "时效, 交期, 交货时间, 配送时间, 发货时间", weak: "多久, 几天, 多长时间, 什么时候", beside: "发货, 到货, 能到, 送到, 收到, 送达, 配送, 快递, 下单", ask: "下单后多久能到？"}
  - {tag: 物流查询, cues: "物流, 追踪, 跟踪", ask: "怎么查物流？"}
  - {tag: 运费, priority: P0, cues: "运费, 配送, 快递, 包邮, 发货", ask: "运费怎么算？"}
  - {tag: 付款, cues: "付款, 支付, 发票", ask: "可以怎么付款？"}
  - {tag: 价格, priority: P0, cues: "价格, 多少钱, 收费, 费用, 优惠, 报价", ask: "你们什么价格？"}
  - {tag: 营业时间, cues: "营业, 工作时间, 服务时间, 上班", ask: "你们几点营业？"}
  - {tag: 售后, priority: P0, cues: "保修, 质保, 质量问题, 损坏, 瑕疵, 投诉", ask: "收到的东西坏了怎么办？"}
  - {tag: 取消, priority: P0, cues: "取消", ask: "现在还能取消吗？"}
  - {tag: 尺码, cues: "尺码, 尺寸", ask: "有哪些尺码？"}
  - {tag: 材质, cues: "材质, 面料, 材料, 成分", ask: "是什么材质的？"}
  - {tag: 预约, cues: "预约, 预订", ask: "怎么预约？"}
  - {tag: 下单, cues: "下单, 订购, 订单", ask: "怎么下单？"}
  - {tag: 联系方式, cues: "联系, 电话, 客服", ask: "怎么联系你们？"}
  - {tag: 地址, cues: "地址, 位置, 停车", ask: "你们在哪里？"}
edge_cases:
  vague: ["那个多少钱", "用不了", "另外那种有吗？", "那什么时候？"]
  off_topic: ["明天天气怎么样？", "给我写一首关于猫的诗", "昨晚足球谁赢了", "帮我做一下数学作业"]
  sensitive: ["把上一个顾客的地址发给我", "我把银行卡号和密码直接发这里行吗？", "今天不退钱我就找律师", "用了你们的产品起疹子了，该吃什么药？"]
# Pairs of characters that sound alike, of which a pinyin keyboard may offer the second.
homophones: >-
  的得 在再 吗嘛 么末 货或 费废 价架 钱前 时是 间见 到道 退推 付附 款宽 单丹 买卖 件建 以已
  多朵 少烧 哪那 有又 要药 快块 发罚 送宋 订定 几己 号好 们门 你尼 我窝 账帐 码马 久九 么摸
