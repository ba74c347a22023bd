spelling:
  letters: '[\u4e00-\u9fff]'
  filler: 请问 你们 我们 可以 什么 怎么 哪些 你好 您好 的 吗 呢 了 是 我 有 t
cues:
  greet: '^(你好|您好|嗨|在吗)|你是谁'
  thank: '谢谢|感谢|再见'
  handoff: '人工|真人|(找|转|接).{0,4}(客服|经理)'
  place_order: '(我要|我想|帮我)要?(下单|下个单|订|买|购买)|^下单\W*$'
  return_order: '(我要|我想|帮我|申请)要?退'
  cancel: '取消|算了|不要了'
  agree: '^(是|好|对|确认|可以|行)'
  decline: '^(不|否)'
  before_city: '^请?(送|寄|发)(到|往)'
colours:
  white: {title: 白色, pattern: '(?<!明)白'}
  black: {title: 黑色, pattern: 黑}
  blue: {title: 蓝色, pattern: 蓝}
  red: {title: 红色, pattern: 红}
says:
  greeting: 您好！我是虚构商店 Inkwell Shirts 的示例客服。您可以咨询价格、配送和退货，也可以直接下单。
  welcome: 不客气！
  unknown: 抱歉，这个我不知道。我可以解答价格、配送、退货和下单方面的问题。
  handoff: 好的，正在为您转接人工客服。
  no_handoff: 这个我就能帮您处理。您想了解什么？
  anything_else: 还有什么可以帮您？
  not_understood: 我没有听明白。
  cancelled: 好的，已为您取消。
  order_started: 很高兴为您下单。
  ask_colour: 您要哪种颜色：白色、黑色、蓝色还是红色？
  ask_quantity: 您需要多少件？请用阿拉伯数字。
  ask_size: 要哪个尺码：S、M、L、XL 还是 XXL？
  ask_city: 送到哪个城市？
  ask_confirmation: "{colour} T 恤 {quantity} 件，尺码 {size}，送到{city}。确认下单吗？"
  order_created: 谢谢！您的订单号是 {order_id}。
  ask_order_id: 请问您的订单号是多少？
  return_created: 订单 {order_id} 的退货已登记，退货面单会发到您的邮箱。
  apology: 抱歉，查询库存时出了问题。
  ask_person: 需要为您转接人工客服吗？
  agree: 是
  decline: 否
