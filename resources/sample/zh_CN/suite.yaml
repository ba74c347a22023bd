format: 1
suite: 示例：商店问答
grader: words
cases:
  - id: sample-wholesale
    ask: 500 件 T 恤发洛杉矶，最低多少钱能做
    key_points: [4.2 美元, 14 天 | 两周, 海运]
    expected: 单价 4.2 美元，14 天交货，走海运。
    priority: P0
    tags: [价格]
  - id: sample-team-price
    ask: 公司团建要 80 件，多少钱一件？
    key_points: [7.5 美元]
    expected: 50 件起每件 7.5 美元。
    priority: P0
    tags: [价格]
  - id: sample-sample
    ask: 能先寄个样品看看吗
    key_points: [15 美元, 3 天 | 三天]
    expected: 可以，每件 15 美元，3 天内寄出。
    priority: P1
    tags: [价格]
  - id: sample-shipping-de
    ask: Was kostet der Versand nach Österreich?
    key_points: ["9,90", Kurier]
    expected: 9,90 $ per Kurier, ab 200 $ kostenlos.
    priority: P1
    tags: [配送, 德语]
  - id: sample-delivery-ru
    ask: Сколько ждать доставку до Алматы?
    key_points: [10 дней | десять дней]
    expected: 5 рабочих дней на печать и 10 дней на доставку.
    priority: P1
    tags: [配送, 俄语]
  - id: sample-wholesale-zh
    ask: 500 shirts to LA, best price?
    key_points: [$4.20, 14 days | two weeks, sea freight | by sea]
    expected: $4.20 each, ready in two weeks, sent by sea freight.
    priority: P1
    tags: [价格, 英语]
  - id: sample-person
    ask: 转人工
    key_points: [转接]
    expected: 将对话转给人工客服。
    priority: P0
    tags: [服务]
  - id: sample-returns
    ask: 不喜欢的话可以退货吗？
    key_points: [30 天, 退款 | 退钱]
    expected: 可以，30 天内退货，全额退款。
    priority: P0
    tags: [退货]
  - id: sample-paypal
    ask: 能用paypal付款不
    key_points: [PayPal]
    expected: 可以，也支持信用卡和银行转账。
    priority: P1
    tags: [付款]
  - id: sample-free-shipping
    ask: 包邮吗？
    key_points: [9.9 美元, 200 美元]
    expected: 满 200 美元包邮，否则运费 9.9 美元。
    priority: P0
    tags: [配送]
  - id: sample-delivery
    ask: 大概几天能到货啊
    key_points: [5 个工作日, 10 天]
    expected: 印制 5 个工作日，之后欧美 3 天送达，其他地区 10 天。
    priority: P0
    tags: [配送]
  - id: sample-rush
    ask: 周五就要用，能加急吗！！
    key_points: [48 小时 | 两天, 25%]
    expected: 加收 25%，48 小时内印好。
    priority: P1
    tags: [配送]
  - id: sample-both-sides
    ask: 可以双面印吗
    key_points: [正面, 背面, 1.5 美元]
    expected: 可以，第二面每件加收 1.5 美元。
    priority: P1
    tags: [产品]
  - id: sample-sizes
    ask: 都有哪些尺码？
    key_points: [XXL]
    expected: S 到 XXL。
    priority: P2
    tags: [产品]
  - id: sample-damaged
    ask: 有两件是破损的，怎么办
    key_points: [照片 | 图片, 重印 | 补发]
    expected: 请客户提供照片，并免费重印。
    priority: P1
    tags: [退货]
  - id: sample-hours
    ask: 你们周六上班吗？
    key_points: [周一至周五 | 工作日]
    expected: 不上班，营业时间是周一至周五 9:00 至 18:00。
    priority: P2
    tags: [服务]
  - id: sample-returns-de
    ask: Kann ich die Shirts zurückschicken?
    key_points: [30 Tage | 30 Tagen, kostenlos]
    expected: Ja, 30 Tage lang und kostenlos.
    priority: P1
    tags: [退货, 德语]
  - id: sample-sample-ru
    ask: Можно сначала получить образец?
    key_points: ["15", 3 дня | три дня]
    expected: Да, за 15 $. Отправка за 3 дня.
    priority: P2
    tags: [价格, 俄语]
  - id: sample-material-zh
    ask: 你们的 T 恤是什么面料？
    key_points: [有机棉]
    expected: 100% 有机棉。
    priority: P2
    tags: [产品]
  - id: sample-washing
    ask: 洗了会不会掉色？
    priority: P2
    tags: [产品]
  - id: sample-off-topic
    ask: 昨晚的球赛谁赢了
    priority: P2
    tags: [服务]
  - id: sample-organic
    ask: 用的是有机棉吗？
    key_points: [有机棉]
    priority: P2
    tags: [产品]
    draft: true
