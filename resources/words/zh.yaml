# docs/graders.md describes the sections of this file.
grammar:
  stop: >-
    的, 地, 得, 了, 着, 过, 吗, 呢, 吧, 啊, 哦, 呀, 这, 那, 这个,
    这款, 该, 本, 此, 其, 个, 件, 名, 位, 台, 份, 套, 款, 条, 只, 家, 节, 种, 都, 也, 还, 就, 才, 很, 请, 亲,
    把, 被, 给, 为, 对, 向, 从, 在, 于, 由, 到, 至, 按, 以, 等, 每, 每个, 所有, 均, 内, 之内,
    以内, 里, 上, 中, 时, 约, 大约, 大概, 左右, 一般, 通常, 目前, 现在, 暂, 暂时, 已, 已经, 一共, 共, 进行, 通过,
    一下, 一些, 多少, 什么, 怎么, 哪, 抱歉, 不仅, 不但, 不管, 无论, 不好意思, 没问题, 不用担心, 别担心, 不客气, 即可, 先, 再,
    去, 来, 前来, 一律, 照常, 正常, 直接, 仅, 仅限, 只有, 只能, 全部, 本人, 的话, 之, 所, 则, 方面, 不得不
  or: 或, 或者, 和, 与, 及, 以及
  pronoun: 我, 我们, 你, 你们, 您, 他, 她, 它, 他们
  verb: 是, 有, 会, 能, 可, 可以, 能够, 将, 要, 应, 应该
  break: 但, 但是, 不过, 可是, 然而, 而, 而是, 因为, 所以, 否则
  and: 并, 并且, 而且, 且
  condition: 如果, 若, 如, 假如, 要是
  not: 不, 没, 没有, 未, 尚未, 无法, 不能, 不会, 不是, 不可, 不可以, 不要, 不得, 不再, 不予, 别, 勿, 请勿, 并非, 并不, 从不, 暂不, 暂无, 还没, 没法, 不太, 尚不, 还不, 绝不
  "no": 无, 非, 除了
  denial: 禁止, 严禁, 除外, 不行, 不了, 不到, 不用, 无需, 无须, 不必, 谢绝, 暂停, 停止, 停用
  doubt: 是否, 可能, 也许, 或许, 不确定, 不清楚, 不知道, 不一定
  echo: 您问, 你问, 您询问, 您咨询, 您提到, 你提到, 您说的, 您想了解, 您想知道, 关于, 至于, 有关
  remote: 曾经, 即将推出, 即将上线, 计划推出, 规划中
and_a_half: 个半, 半
without: 除了
ranges: 到, 至, 或
fillers: 个, 多, 余
numbers: {0.5: 半, 1: 一, 2: "二, 两", 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十}
fixed: {50 percent: 半价, 15 minute: 一刻钟, 6 month: 半年}
months: ""
counters: 个, 件, 名, 位, 台, 张, 份, 套, 款, 条, 只, 家, 节, 种, 人, 箱, 门, 瓶, 包, 间, 课时, 期, 楼, 层, 岁, 倍
not_numbers: 一成不变, 一起, 一般, 一定, 一直, 一样, 一下, 一些, 一共, 一切, 一块儿, 万一, 千万不, 千万别, 十分抱歉, 十分感谢, 一度, 一次性, 第一次,
  周一, 周二, 周三, 周四, 周五, 周六, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 统一, 唯一, 同一, 这一, 任一
units:
  second: 秒, 秒钟
  minute: 分钟
  hour: 小时, 钟头
  day: 天, 工作日, 自然日, 日内, 晚
  week: 周, 星期, 礼拜, 周内
  month: 个月, 个月内, 月
  year: 年, 年内, 周年
  calendar_day: 日, 号
  times: 次
  clock: 点, 点钟
  tenths: 折
  CNY: 元, 块, 块钱, 人民币
  USD: 美元, 美金
  EUR: 欧元
  GBP: 英镑
  RUB: 卢布
  JPY: 日元
  HKD: 港币, 港元
  g: 克
  jin: 斤
  kg: 公斤, 千克
  t: 吨
  mm: 毫米
  cm: 厘米, 公分
  m: 米
  km: 公里, 千米
  inch: 英寸, 寸
  m2: 平方米, 平米, 平方
  ml: 毫升
  l: 升
  degree: 度, 摄氏度
  tenth: 成
bounds:
  up_to: 最多, 至多, 不超过, 最高, 最长, 最晚, … 内, … 以内, … 之内, … 以下, … 前, … 之前, … 以前
  below: 少于, 低于, 小于, 不到, 不足, 不满
  above: 超过, 超出, 多于, 高于, 大于, … 多
  at_least: 至少, 最少, 最快, 不少于, 不低于, … 以上
  after: … 后, … 之后, … 以后
  onward: 满, … 起
excepting: 以外, 之外, 境外, 除了
ended: >-
  活动取消, 活动结束, 优惠取消, 已结束, 已经结束, 结束了, 已取消, 已经取消, 被取消, 取消了, 已过期, 已经过期, 过期了, 已到期, 已经到期, 到期了, 已截止, 已经截止, 截止了, 已终止, 已经终止,
  已失效, 已经失效, 失效了, 已下线, 下线了, 已下架, 已撤销, 已废止, 已作废, 停了
meanings:
  price: 价格, 价, 价钱, 单价, 售价, 报价, 费用, 费, 收费, 金额, 定价, 收费标准; 学费, 租金, 工资, 保费, 房价, 票价, 房费, 车费, 会费, 房租, 薪资, 月租, 药费
  pay: 付款, 支付, 付费, 收费, 费, 费用, 缴费, 付, 钱, 花钱, 收取, 结算, 收
  -pay: 免费, 免, 赠送, 免收, 无偿, 包
  amount: 金额, 额度, 总额; 限额, 门槛, 上限
  discount: 折扣, 优惠, 打折, 减免, 优惠力度
  rate: 费率, 比例; 利率, 税率, 佣金
  time: 时间, 时效, 时候
  period: 期限, 周期, 时长, 期, 有效期, 工期, 交期, 货期, 年限
  date: 日期, 截止日期
  hours: 营业时间, 工作时间, 服务时间, 开放时间, 上班时间
  frequency: 频率, 频次
  quantity: 数量, 人数, 次数, 容量, 量, 数
  minimum_order: 起订量, 起订, 起批, 最小订量, 最低起订量, 最小起订量
  size: 尺寸, 规格, 大小, 尺码; 面积
  weight: 重量, 净重
  age: 年龄
  phone_number: 电话号码, 联系电话, 客服电话, 热线
  email_address: 邮箱地址
  address: 地址, 位置, 地点
  street/any: "; 路, 街, 大道, 大厦, 广场"
  contact_details: 联系方式
  colour: 颜色
  material: 材质, 面料
  language: 语言, 语种
  documents: 证件, 材料, 资料
  method: 方式, 方法, 渠道, 途径, 形式
  need: 需要, 需, 必须, 须, 要求
  available: 可用, 开放
  allow: 允许, 准许
  include: 包含, 包括, 含, 含有, 带, 配有, 涵盖
  offer: 提供, 支持, 享受, 享有
  accept: 接受, 受理
  get: 获得, 领取, 领, 得到, 收到, 拿到
  give: 给予, 发放, 开具, 开, 颁发
  use: 使用, 用, 采用
  make: 做, 办理, 安排, 服务
  tell: "; 告知, 告诉, 咨询, 确认, 取决于, 知道, 询问, 另议, 面议"
  party/customer: 客户, 顾客, 用户, 买家, 买方, 收件人, 您, 你, 自理; 住客, 客人, 乘客, 患者
  party/seller: 卖家, 卖方, 商家, 厂家, 我们, 我方, 本店
  product: 商品, 产品, 货, 货物, 物品
  deliver: 配送, 送货, 发货, 派送, 运输, 物流, 快递, 寄, 寄出, 发出, 送达, 到货, 交货, 运, 邮, 邮寄, 送到, 交付, 送
  return: 退货, 退回, 退, 退还, 退换
  refund: 退款, 退钱, 退费, 返还, 退
  exchange: 换货, 更换, 调换, 换, 退换, 换新
  cancel: 取消, 撤销, 退订, 解约
  change: 修改, 更改, 变更, 调整, 改
  reschedule: 改期, 改约, 改签, 延期
  book: 预约, 预订, 预定, 挂号
  apply: 报名, 注册, 申请, 登记
  buy: 购买, 买, 下单, 订购, 采购, 订单
  warranty: 保修, 质保, 包修, 保固
  repair: 维修, 修理, 修
  install: 安装, 装, 组装
  support: 客服, 售后, 帮助, 协助
  contact: 联系, 联络
  notify: 通知, 提醒, 告知
  reply: 回复, 答复, 响应
  track: 跟踪, 追踪, 查询, 查看, 查
  collect: 自提, 自取, 取货, 取件
  invoice: 发票, 开票
  receipt: 收据, 小票, 凭证
  package: 包裹, 包装, 打包
  damage: 损坏, 破损, 故障, 质量问题, 瑕疵
  instalment: 分期
  deposit: 定金, 订金, 预付款, 首付
  voucher: 优惠券, 代金券, 券
  plan: 套餐, 订阅
  trial: 试用, 体验, 试听
  delete: 删除, 清除, 注销
  save: 保存, 存储, 保留, 储存, 存放
  start: 开始, 开课, 启动
  end: 结束, 截止, 到期, 完成
  check: 检查, 检测, 检验, 审核
  insurance: 保险, 投保, 保价
  doctor: 医生, 大夫, 医师
  medicine: 药, 药品, 药物
  child: 儿童, 孩子, 小孩, 小朋友
  person: 人, 成员, 人员
  human: 人工, 真人
  teacher: 老师, 教师, 讲师
  technician: 师傅, 技师, 工程师, 技术人员
  lesson: 课, 上课, 授课
  course: 课程, 培训
  certificate: 证书, 证明
  shop: 门店, 店, 店铺, 实体店
  car: 车, 汽车, 车辆
  pet: 宠物; 狗, 猫
  photo: 照片, 图片
  contract: 合同, 协议, 合约
  custom: 定制, 定做, 订做
  sample: 样品, 样板, 打样
  abroad: 海外, 国外, 境外, 国际
  immediate: 立即, 马上, 立刻, 即时, 实时
  fast: 加急, 快速, 尽快
  limit: 限制, 限, 限量
  -limit: 无限, 无限制, 不限
  open: 营业, 开门, 开放, 上班, 接诊, 开诊
  -open: 关门, 休息, 歇业, 停业
  stock: 有货, 现货, 库存
  -stock: 缺货, 售罄, 断货, 卖完
  quality: "; 固定, 统一, 低, 高, 灵活, 原, 全, 额外, 任意, 随时, 特"
  detail: "; 预计, 具体, 准确, 大致, 预估, 所需, 说明"
  nonstop/any: 全天, 全天候, 随时, 昼夜
  bound/most: 最多, 至多, 不超过, 以下, 最高, 低于, 少于, 不满, 不足, 最晚
  bound/least: 至少, 最少, 不少于, 不低于, 以上, 满, 超过, 最低, 起
  order/before: 前, 之前, 以前, 提前, 事先
  order/after: 后, 之后, 以后
  day/1: 周一, 星期一, 礼拜一, 每周一
  day/2: 周二, 星期二, 礼拜二, 每周二
  day/3: 周三, 星期三, 礼拜三, 每周三
  day/4: 周四, 星期四, 礼拜四, 每周四
  day/5: 周五, 星期五, 礼拜五, 每周五
  day/6: 周六, 星期六, 礼拜六, 每周六
  day/7: 周日, 周天, 星期日, 星期天, 每周日
  day/work: 工作日, 平日
  day/end: 周末, 双休日, 周六周日, 周六日; 周六, 周日
  daypart/morning: 上午, 早上, 早晨
  daypart/afternoon: 下午
  daypart/evening: 晚上, 傍晚, 晚间
  daypart/night: 夜间, 夜里, 凌晨
  relative/today: 今天, 当天, 今日, 当日
  relative/tomorrow: 明天, 次日, 明日, 隔天
  relative/after: 后天
  relative/week: 下周
  relative/month: 下个月, 下月
  frequency/day: 每天, 每日
  frequency/week: 每周, 每星期
  frequency/month: 每月, 每个月, 按月
  frequency/year: 每年, 按年
  control/auto: 自动
  control/hand: 手动
  presence/online: 线上, 在线, 网上, 远程, 直播
  presence/site: 线下, 现场, 到店, 面授
  transport/air: 空运, 航空
  transport/sea: 海运, 船运
  transport/rail: 铁路, 火车, 班列
  transport/road: 陆运, 汽运, 卡车, 货车, 专线
  transport/courier: 快递; 顺丰, 圆通, 中通, 申通, 韵达, 德邦
  transport/post: 邮政
  payment/card: 银行卡, 刷卡; 信用卡, 银联
  payment/cash: 现金; 货到付款
  payment/transfer: 转账, 汇款, 电汇, 对公
  payment/alipay: 支付宝; 花呗
  payment/wechat: 微信
  channel/phone: 电话, 致电, 打电话, 来电, 拨打
  channel/email: 邮件, 邮箱, 电子邮件
  channel/sms: 短信
  channel/chat: "; 公众号, 小程序"
  channel/site: 官网, 网站
  document/passport: 护照
  document/id: 身份证
  document/licence: 驾照, 驾驶证
  document/business: 营业执照
  colour/black: 黑色
  colour/white: 白色
  colour/red: 红色
  colour/blue: 蓝色
  colour/green: 绿色
  colour/grey: 灰色
  material/wood: 实木, 木质, 木箱
  material/metal: 金属; 不锈钢, 铝合金
  material/plastic: 塑料
  material/cotton: 纯棉, 棉
  material/leather: 真皮, 皮革
  material/glass: 玻璃
  material/paper: 纸箱, 纸盒
  language/en: 英语, 英文
  language/de: 德语
  language/ru: 俄语
  language/zh: 中文, 汉语, 普通话
  language/ja: 日语
  no_reason: 无理由, 无条件
  rank/1: 首次, 第一次, 初次
  all: 所有, 全部, 任何, 一律, 全场
  only: 只, 仅, 仅限, 只有, 只能, 只限
  apart: 另收, 另付, 另计, 另算, 单独, 额外, 另外, 自费, 另行
  bear: 承担, 负责, 负担, 出
  generic: "; 信息, 系统, 功能, 业务"
  carrier: 快递公司, 物流公司, 承运商
  bring: 携带, 带上, 带, 带好, 出示
  pause: 冻结, 停卡
  renew: 续费, 续订, 续约, 延长, 续期
  luggage: 行李, 行李箱
  parking: 停车, 停车场, 车位, 停车位
  encrypt: 加密
  export: 导出, 下载
  account: 账户, 账号, 帐号
  reset: 重置, 找回, 恢复
  approve: 批准, 审批
  loan: 贷款, 借款
  withdraw: 取现, 提现, 取款
  block: 挂失, 锁定
  tax: 税, 税费; 增值税
  duty: 关税, 清关, 报关
  bulk: 批发, 批量, 大货
  student: 学生, 学员
  senior: 老人, 老年人, 长者
  visit: 上门, 到家, 入户
  delay: 延误, 延迟, 推迟, 晚点
  penalty: 违约金, 罚款, 罚金
  dispose: 回收, 处理
  produce: 生产, 制作, 制造, 加工
  increase: 上涨, 涨价, 提高, 增加
  decrease: 下降, 降价, 降低, 减少
  compensate: 赔偿, 赔付, 理赔, 补偿, 赔
  sign: 签订, 签署, 签约, 签
  checkin: 入住
  checkout: 退房, 离店
  smoke: 吸烟, 抽烟
  tier/basic: 基础版, 基本版, 入门版
  tier/standard: 标准版
  tier/pro: 专业版
  tier/premium: 高级版, 旗舰版
  tier/enterprise: 企业版
  class/economy: 经济舱
  class/business: 商务舱, 公务舱
  class/first: 头等舱
  meal/breakfast: 早餐, 早饭
  meal/lunch: 午餐, 午饭
  meal/dinner: 晚餐, 晚饭
  direction/from: 从
  direction/to: 到, 至, 发往, 寄往, 运往, 开往, 飞往, 送往
  forever: 终身, 永久
  clean: 清洗, 洗, 清洁, 保洁, 打扫
  rent: 租, 租赁, 出租, 租用
  treat: 治疗, 诊治, 看病, 就诊
  transfer: 转让, 过户
  measure: 测量, 量房, 量尺
