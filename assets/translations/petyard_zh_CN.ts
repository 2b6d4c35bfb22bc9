<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt. Its art is drawn by code, and its scripted lines are model-written. It uses the network only for a chat model that you set up, and for links and galleries that you open.</source>
        <translation>基于 Qt 的自由软件，采用 MIT 许可证。图画由代码绘制，预设台词由模型撰写。仅在使用你设置的聊天模型，以及打开链接和图库时联网。</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Pat</source>
        <translation>摸摸</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>零食</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>浇水</translation>
    </message>
    <message>
        <source>Reel in</source>
        <translation>收线</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>钓鱼</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>捕虫</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>请它做</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>玩具</translation>
    </message>
</context>
<context>
    <name>AgentCard</name>
    <message>
        <source>Hooks installed</source>
        <translation>已安装钩子</translation>
    </message>
    <message>
        <source>Hooks out of date</source>
        <translation>钩子已过时</translation>
    </message>
    <message>
        <source>Settings unreadable</source>
        <translation>无法读取设置</translation>
    </message>
    <message>
        <source>Needs no hooks</source>
        <translation>无需钩子</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Add a stdio server to your client, with this command:</source>
        <translation>用这条命令在客户端中添加 stdio 服务器：</translation>
    </message>
    <message>
        <source>Command of the MCP server</source>
        <translation>MCP 服务器的命令</translation>
    </message>
    <message>
        <source>Shown by</source>
        <translation>由谁显示</translation>
    </message>
    <message>
        <source>Send a test event</source>
        <translation>发送测试事件</translation>
    </message>
</context>
<context>
    <name>AgentHooks</name>
    <message>
        <source>Update hooks…</source>
        <translation>更新钩子…</translation>
    </message>
    <message>
        <source>Install hooks…</source>
        <translation>安装钩子…</translation>
    </message>
    <message>
        <source>Remove hooks…</source>
        <translation>移除钩子…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>AgentKeepers</name>
    <message>
        <source>Give %1 to %2</source>
        <translation>把 %1 交给%2</translation>
    </message>
    <message>
        <source>First friend</source>
        <translation>第一位伙伴</translation>
    </message>
</context>
<context>
    <name>AgentSettings</name>
    <message>
        <source>Coding agents</source>
        <translation>编程智能体</translation>
    </message>
    <message>
        <source>A friend shows when an agent is working, needs you, is done or has failed. Hooks pass on no prompt or code.</source>
        <translation>智能体在工作、需要你、完成或失败时，伙伴会告诉你。钩子不会传递提示词或代码。</translation>
    </message>
</context>
<context>
    <name>AgentStatus</name>
    <message>
        <source>Needs you</source>
        <translation>需要你</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>虫</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>已发现 %1/%2</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>AlmanacPage</name>
    <message>
        <source>Petting and grazing raise friendship and mood. An animal that was fed and slept indoors gives produce, and a fond and happy one gives better.</source>
        <translation>抚摸和放牧能提升亲密度和心情。吃饱并在屋里过夜的动物会有产出，越亲近、越开心，品质越好。</translation>
    </message>
    <message>
        <source>Friendship: %1</source>
        <translation>亲密度：%1</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>亲密度</translation>
    </message>
    <message>
        <source>Mood: %1</source>
        <translation>心情：%1</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>心情</translation>
    </message>
    <message>
        <source>Its owner has the profession</source>
        <translation>主人有对应专长</translation>
    </message>
    <message>
        <source>Quality score: %1</source>
        <translation>品质分：%1</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银星</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Iridium</source>
        <translation>铱星</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大号</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>额外</translation>
    </message>
    <message>
        <source>Hens, cows and goats can give large produce. A duck&apos;s bonus is a feather.</source>
        <translation>母鸡、奶牛和山羊可能有大号产出。鸭子的额外产出是羽毛。</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>账本</translation>
    </message>
</context>
<context>
    <name>AnimalDetails</name>
    <message>
        <source>Pet</source>
        <translation>抚摸</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>收取</translation>
    </message>
    <message>
        <source>Feed and water</source>
        <translation>喂料喂水</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Give a rest</source>
        <translation>让它休养</translation>
    </message>
    <message>
        <source>Find a new home</source>
        <translation>找个新家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Owner, whose profession counts</source>
        <translation>主人（按其专长计算）</translation>
    </message>
    <message>
        <source>Raise a foal with</source>
        <translation>繁育马驹的对象</translation>
    </message>
    <message>
        <source>Riding course</source>
        <translation>骑乘训练</translation>
    </message>
    <message>
        <source>Get off</source>
        <translation>下马</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>骑马</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>搬到：%1</translation>
    </message>
    <message>
        <source>Nurse</source>
        <translation>照料</translation>
    </message>
    <message>
        <source>Treat: %1</source>
        <translation>加餐：%1</translation>
    </message>
    <message>
        <source>Offer to a neighbour, for</source>
        <translation>卖给邻居，要价</translation>
    </message>
</context>
<context>
    <name>BackupSettings</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Petyard backs itself up every day, on this disk. A backup file holds your friends, chats and imported pets, to keep somewhere else.</source>
        <translation>Petyard 每天会在这块磁盘上自动备份。备份文件包含你的伙伴、聊天和导入的宠物，可以另存到别处。</translation>
    </message>
    <message>
        <source>Replace everything here with %1? What is here now is backed up first.</source>
        <translation>要用 %1 替换这里的一切吗？现有内容会先备份。</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>确定恢复</translation>
    </message>
    <message>
        <source>Back up to</source>
        <translation>备份到</translation>
    </message>
    <message>
        <source>Restore from</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>Backups (*.petyard *.db)</source>
        <translation>备份 (*.petyard *.db)</translation>
    </message>
</context>
<context>
    <name>Bug</name>
    <message>
        <source>A bug</source>
        <translation>一只小虫</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Minnow</source>
        <translation>鱥鱼</translation>
    </message>
    <message>
        <source>Someone very small has brought all their friends.</source>
        <translation>有个小不点把朋友全带来了。</translation>
    </message>
    <message>
        <source>It feels safest in a crowd, and picks familiar company.</source>
        <translation>成群时最安心，还爱挑熟悉的同伴。</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>鲤鱼</translation>
    </message>
    <message>
        <source>A stout bronze neighbour is rummaging in the mud.</source>
        <translation>一位古铜色的胖邻居正在泥里翻找。</translation>
    </message>
    <message>
        <source>It chews with teeth that it keeps in its throat.</source>
        <translation>它用长在喉咙里的牙齿嚼东西。</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>金鱼</translation>
    </message>
    <message>
        <source>Was that a slice of orange under the lily pads?</source>
        <translation>睡莲叶下，是一瓣橘子吗？</translation>
    </message>
    <message>
        <source>Whatever people say, it remembers things for months.</source>
        <translation>别听人瞎说，它能记事好几个月呢。</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>锦鲤</translation>
    </message>
    <message>
        <source>Somebody swims here in a red and white kimono.</source>
        <translation>有谁穿着红白和服在这里游泳。</translation>
    </message>
    <message>
        <source>It can learn to take its dinner from your hand.</source>
        <translation>它能学会从你手里吃晚饭。</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>鲶鱼</translation>
    </message>
    <message>
        <source>There are whiskers down there, but nobody purrs.</source>
        <translation>水下有胡须，却没有呼噜声。</translation>
    </message>
    <message>
        <source>It has taste buds all over, right down to its tail.</source>
        <translation>它全身都是味蕾，一直长到尾巴。</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>河鲈</translation>
    </message>
    <message>
        <source>Look for a striped jumper and red mittens.</source>
        <translation>找找条纹毛衣和红手套吧。</translation>
    </message>
    <message>
        <source>It drapes its eggs over the weeds in long, lacy ribbons.</source>
        <translation>它把卵像长长的蕾丝带一样挂在水草上。</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>蓝鳃太阳鱼</translation>
    </message>
    <message>
        <source>A little saucer with a dark earring is sunbathing.</source>
        <translation>一只戴深色耳环的小碟子在晒太阳。</translation>
    </message>
    <message>
        <source>The father sweeps out a nest with his tail, then guards it.</source>
        <translation>鱼爸爸用尾巴扫出一个窝，再守着它。</translation>
    </message>
    <message>
        <source>Stickleback</source>
        <translation>三刺鱼</translation>
    </message>
    <message>
        <source>A tiny knight carries three lances on his back.</source>
        <translation>小小骑士背着三支长枪。</translation>
    </message>
    <message>
        <source>He builds a nest and does a zigzag dance to show it off.</source>
        <translation>它筑好巢，就跳之字舞来炫耀。</translation>
    </message>
    <message>
        <source>Rainbow trout</source>
        <translation>虹鳟</translation>
    </message>
    <message>
        <source>Someone who likes it cool has a blush from cheek to tail.</source>
        <translation>有个爱凉快的家伙，从脸颊红到了尾巴。</translation>
    </message>
    <message>
        <source>Some go off to sea, and come home dressed in silver.</source>
        <translation>有些会游向大海，再披着银装回家。</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>白斑狗鱼</translation>
    </message>
    <message>
        <source>That long green log has just smiled at you.</source>
        <translation>那根长长的绿木头刚冲你笑了。</translation>
    </message>
    <message>
        <source>It hangs in the reeds, almost still, until lunch swims by.</source>
        <translation>它在芦苇间几乎一动不动，等午饭游过来。</translation>
    </message>
    <message>
        <source>Grayling</source>
        <translation>茴鱼</translation>
    </message>
    <message>
        <source>Who would hoist a violet sail under water?</source>
        <translation>谁会在水下升起紫色的帆？</translation>
    </message>
    <message>
        <source>Its Latin name comes from its faint scent of thyme.</source>
        <translation>它的拉丁名来自身上淡淡的百里香味。</translation>
    </message>
    <message>
        <source>Weather loach</source>
        <translation>泥鳅</translation>
    </message>
    <message>
        <source>A freckled noodle is wriggling about on the bottom.</source>
        <translation>一根长雀斑的面条在水底扭来扭去。</translation>
    </message>
    <message>
        <source>It is famous for fidgeting before a storm.</source>
        <translation>它以暴风雨前坐立不安而出名。</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>鳗鱼</translation>
    </message>
    <message>
        <source>A ribbon slips through the pond with nobody holding it.</source>
        <translation>一条没人牵的丝带滑过池塘。</translation>
    </message>
    <message>
        <source>It hatched in the Sargasso Sea, and means to go back.</source>
        <translation>它出生在马尾藻海，还打算回去。</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>鲟鱼</translation>
    </message>
    <message>
        <source>Something old and armoured is nosing along the deep end.</source>
        <translation>有个披着铠甲的老家伙在深处探头探脑。</translation>
    </message>
    <message>
        <source>Its family was already swimming in the days of the dinosaurs.</source>
        <translation>它的家族在恐龙时代就在游泳了。</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>A red button has gone for a walk.</source>
        <translation>一颗红纽扣出门散步了。</translation>
    </message>
    <message>
        <source>Its spots tell you its kind, never its age.</source>
        <translation>斑点说明的是种类，可不是年龄。</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>熊蜂</translation>
    </message>
    <message>
        <source>Somebody in a fur coat is humming to the flowers.</source>
        <translation>有谁穿着毛大衣对花儿哼歌。</translation>
    </message>
    <message>
        <source>It shivers to warm up before flying on a cold morning.</source>
        <translation>寒冷的早晨，它先抖一抖暖身再起飞。</translation>
    </message>
    <message>
        <source>Swallowtail</source>
        <translation>凤蝶</translation>
    </message>
    <message>
        <source>A stained-glass window flutters by in a tailcoat.</source>
        <translation>一扇彩色玻璃窗穿着燕尾服飞过。</translation>
    </message>
    <message>
        <source>It tastes leaves by standing on them.</source>
        <translation>它往叶子上一站就能尝出味道。</translation>
    </message>
    <message>
        <source>Red dragonfly</source>
        <translation>红蜻蜓</translation>
    </message>
    <message>
        <source>A chilli pepper seems to have learned to hover.</source>
        <translation>一根辣椒好像学会了悬停。</translation>
    </message>
    <message>
        <source>It steers each of its four wings separately.</source>
        <translation>它的四片翅膀能各动各的。</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>One of the stars is flying rather low.</source>
        <translation>有颗星星飞得有点低。</translation>
    </message>
    <message>
        <source>Its lantern gives light with hardly any heat.</source>
        <translation>它的小灯笼发光却几乎不发热。</translation>
    </message>
    <message>
        <source>Stag beetle</source>
        <translation>锹甲</translation>
    </message>
    <message>
        <source>There are antlers by the old tree, but very small ones.</source>
        <translation>老树旁有一对鹿角，不过非常小。</translation>
    </message>
    <message>
        <source>Those great jaws are for wrestling; it would rather sip sap.</source>
        <translation>大颚是摔跤用的，它更爱喝树汁。</translation>
    </message>
    <message>
        <source>Luna moth</source>
        <translation>月形天蚕蛾</translation>
    </message>
    <message>
        <source>A pale green kite is out with nobody on the string.</source>
        <translation>一只淡绿的风筝飞着，却没人牵线。</translation>
    </message>
    <message>
        <source>Its twirling tails muddle the echoes that bats listen for.</source>
        <translation>旋转的尾带能扰乱蝙蝠听的回声。</translation>
    </message>
    <message>
        <source>Cricket</source>
        <translation>蟋蟀</translation>
    </message>
    <message>
        <source>A fiddler is practising one note in the long grass.</source>
        <translation>一位琴手在草丛里反复练一个音。</translation>
    </message>
    <message>
        <source>It listens with ears just below its front knees.</source>
        <translation>它的耳朵就长在前腿膝盖下面。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>A traveller is on the way, and has packed the whole house.</source>
        <translation>一位旅人上路了，把整座房子都带上了。</translation>
    </message>
    <message>
        <source>It hatches with its shell on, and adds to it as it grows.</source>
        <translation>它带着壳出生，边长大边扩建。</translation>
    </message>
    <message>
        <source>December moth</source>
        <translation>杨枯叶蛾</translation>
    </message>
    <message>
        <source>Someone has come to see the lamps in a woolly collar.</source>
        <translation>有谁围着毛领子来看灯了。</translation>
    </message>
    <message>
        <source>Its thick fur lets it fly when most insects are tucked away.</source>
        <translation>别的虫子都躲起来时，厚绒毛让它照样能飞。</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>This one sets out cups, though nobody is pouring tea.</source>
        <translation>它摆好了杯子，却没人来倒茶。</translation>
    </message>
    <message>
        <source>It keeps on growing in the vase.</source>
        <translation>插进花瓶后它还会接着长。</translation>
    </message>
    <message>
        <source>Daffodil</source>
        <translation>黄水仙</translation>
    </message>
    <message>
        <source>A brass band is waiting under the soil.</source>
        <translation>一支铜管乐队在土里候场。</translation>
    </message>
    <message>
        <source>Squirrels dig up other bulbs, but leave this one be.</source>
        <translation>松鼠会挖别的球根，却不碰它。</translation>
    </message>
    <message>
        <source>Pansy</source>
        <translation>三色堇</translation>
    </message>
    <message>
        <source>A small velvet face would like to meet you.</source>
        <translation>一张天鹅绒的小脸想见见你。</translation>
    </message>
    <message>
        <source>Its name comes from the French for a thought.</source>
        <translation>它的名字来自法语的“思念”。</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>虞美人</translation>
    </message>
    <message>
        <source>It unpacks a red silk dress and never irons it.</source>
        <translation>它取出一条红绸裙，却从来不熨。</translation>
    </message>
    <message>
        <source>Its seeds can wait in the soil for decades.</source>
        <translation>它的种子能在土里等上几十年。</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>This one hopes to see over the fence.</source>
        <translation>它想看看篱笆外面。</translation>
    </message>
    <message>
        <source>Young ones follow the sun; grown ones settle facing east.</source>
        <translation>小时候追着太阳转，长大后就朝着东方。</translation>
    </message>
    <message>
        <source>Lavender</source>
        <translation>薰衣草</translation>
    </message>
    <message>
        <source>You may smell these purple wands before you see them.</source>
        <translation>还没看见这些紫色魔杖，就先闻到了。</translation>
    </message>
    <message>
        <source>The scent stays for months after the stems have dried.</source>
        <translation>花枝干了，香气还能留好几个月。</translation>
    </message>
    <message>
        <source>Morning glory</source>
        <translation>牵牛花</translation>
    </message>
    <message>
        <source>An early riser is climbing up with sky-blue trumpets.</source>
        <translation>一位早起的家伙带着天蓝色喇叭往上爬。</translation>
    </message>
    <message>
        <source>Each flower lasts a day, and new ones open tomorrow.</source>
        <translation>每朵只开一天，明天又有新的。</translation>
    </message>
    <message>
        <source>Evening primrose</source>
        <translation>月见草</translation>
    </message>
    <message>
        <source>It opens its yellow parasols just as the sun leaves.</source>
        <translation>太阳刚走，它就撑开黄色的阳伞。</translation>
    </message>
    <message>
        <source>It unfolds so quickly that you can watch it happen.</source>
        <translation>它开得很快，你能亲眼看着它绽放。</translation>
    </message>
    <message>
        <source>Cosmos</source>
        <translation>波斯菊</translation>
    </message>
    <message>
        <source>Pink dancers sway above leaves as fine as thread.</source>
        <translation>粉色的舞者在细丝般的叶子上摇曳。</translation>
    </message>
    <message>
        <source>Its name is Greek for order, after its tidy petals.</source>
        <translation>它的学名是希腊语的“秩序”，因为花瓣很整齐。</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>雪滴花</translation>
    </message>
    <message>
        <source>Little white lamps do not mind the frost.</source>
        <translation>小白灯不怕霜冻。</translation>
    </message>
    <message>
        <source>Its leaves have hard tips for pushing through frozen ground.</source>
        <translation>它的叶尖很硬，能顶开冻土。</translation>
    </message>
    <message>
        <source>Cherry sapling</source>
        <translation>樱花树苗</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>樱花树</translation>
    </message>
    <message>
        <source>A sapling may turn up in a mound.</source>
        <translation>土堆里也许会有树苗。</translation>
    </message>
    <message>
        <source>It saves everything for one fortnight in spring.</source>
        <translation>它把所有力气都留给春天的两个星期。</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>枫树</translation>
    </message>
    <message>
        <source>Its seeds come with their own propellers.</source>
        <translation>它的种子自带螺旋桨。</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>It wears the same coat all year, and is never cold.</source>
        <translation>一年到头穿同一件外套，从不怕冷。</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>橡树</translation>
    </message>
    <message>
        <source>Very likely planted by a forgetful jay.</source>
        <translation>多半是一只健忘的松鸦种下的。</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>白桦</translation>
    </message>
    <message>
        <source>Its bark peels off like notepaper.</source>
        <translation>树皮像信纸一样一张张揭下来。</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>柳树</translation>
    </message>
    <message>
        <source>It is not sad. It is looking at its feet.</source>
        <translation>它不是难过，只是在看自己的脚。</translation>
    </message>
    <message>
        <source>Ginkgo</source>
        <translation>银杏</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>它的家族认识恐龙。</translation>
    </message>
    <message>
        <source>Persimmon tree</source>
        <translation>柿子树</translation>
    </message>
    <message>
        <source>The top fruit is left for the birds.</source>
        <translation>树顶的果子是留给鸟儿的。</translation>
    </message>
    <message>
        <source>Magnolia</source>
        <translation>玉兰</translation>
    </message>
    <message>
        <source>It was flowering before there were bees.</source>
        <translation>世上还没有蜜蜂时它就开花了。</translation>
    </message>
    <message>
        <source>Holly</source>
        <translation>冬青</translation>
    </message>
    <message>
        <source>Prickly low down, and gentler near the top.</source>
        <translation>下面的叶子扎人，越往上越温和。</translation>
    </message>
    <message>
        <source>Striped pebble</source>
        <translation>条纹卵石</translation>
    </message>
    <message>
        <source>It is still under the lawn.</source>
        <translation>它还埋在草地下。</translation>
    </message>
    <message>
        <source>A ring that goes all the way round is good for one wish.</source>
        <translation>绕满一整圈的白纹可以许一个愿。</translation>
    </message>
    <message>
        <source>Sea glass</source>
        <translation>海玻璃</translation>
    </message>
    <message>
        <source>The waves took years to make it this gentle.</source>
        <translation>海浪花了好多年才把它磨得这么温柔。</translation>
    </message>
    <message>
        <source>Leaf fossil</source>
        <translation>叶子化石</translation>
    </message>
    <message>
        <source>It fell one autumn, and was never swept up.</source>
        <translation>某个秋天落下，再也没人扫走。</translation>
    </message>
    <message>
        <source>Clay shard</source>
        <translation>陶片</translation>
    </message>
    <message>
        <source>Somebody said oops, a very long time ago.</source>
        <translation>很久很久以前，有人说了声“哎呀”。</translation>
    </message>
    <message>
        <source>Old button</source>
        <translation>旧纽扣</translation>
    </message>
    <message>
        <source>Somewhere a coat is feeling a draught.</source>
        <translation>某处有件外套正在漏风。</translation>
    </message>
    <message>
        <source>Tiny shell</source>
        <translation>小贝壳</translation>
    </message>
    <message>
        <source>Hold it to your ear for a very small sea.</source>
        <translation>贴在耳边，能听见一片很小的海。</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>It grew six sides in the dark, without a ruler.</source>
        <translation>在黑暗里长出六个面，连尺子都没用。</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀</translation>
    </message>
    <message>
        <source>A drop of an afternoon that never set.</source>
        <translation>一滴永不落山的午后。</translation>
    </message>
    <message>
        <source>Bottle cap</source>
        <translation>瓶盖</translation>
    </message>
    <message>
        <source>It has twenty-one teeth, and has only ever smiled.</source>
        <translation>有二十一颗牙，却只会笑。</translation>
    </message>
    <message>
        <source>Glass marble</source>
        <translation>玻璃弹珠</translation>
    </message>
    <message>
        <source>It won its last game by rolling away.</source>
        <translation>最后一局，它靠滚走赢了。</translation>
    </message>
    <message>
        <source>Old coin</source>
        <translation>古钱币</translation>
    </message>
    <message>
        <source>Worth one fish, by the look of it.</source>
        <translation>看样子值一条鱼。</translation>
    </message>
    <message>
        <source>Blue feather</source>
        <translation>蓝羽毛</translation>
    </message>
    <message>
        <source>There is no blue in it. The light does it all.</source>
        <translation>里面其实没有蓝色，全是光的功劳。</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>松果</translation>
    </message>
    <message>
        <source>It shuts in the wet and opens in the dry.</source>
        <translation>潮了就合上，干了就张开。</translation>
    </message>
    <message>
        <source>Old key</source>
        <translation>旧钥匙</translation>
    </message>
    <message>
        <source>It fits nothing here, which is promising.</source>
        <translation>这里没有一把锁配得上，真让人期待。</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>陀螺</translation>
    </message>
    <message>
        <source>It has had a good long rest, and is ready.</source>
        <translation>它歇够了，随时能转。</translation>
    </message>
    <message>
        <source>Freshwater pearl</source>
        <translation>淡水珍珠</translation>
    </message>
    <message>
        <source>A mussel made the best of a bother.</source>
        <translation>河蚌把一桩烦心事变成了宝贝。</translation>
    </message>
    <message>
        <source>Four-leaf clover</source>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>It miscounted, and became famous.</source>
        <translation>它数错了，于是出了名。</translation>
    </message>
    <message>
        <source>Star fragment</source>
        <translation>星星碎片</translation>
    </message>
    <message>
        <source>Still a little warm.</source>
        <translation>还有一点余温。</translation>
    </message>
    <message>
        <source>Toy robot</source>
        <translation>玩具机器人</translation>
    </message>
    <message>
        <source>Its mission to the centre of the Earth got this far.</source>
        <translation>它的地心之旅走到了这里。</translation>
    </message>
    <message>
        <source>Tiny crown</source>
        <translation>小王冠</translation>
    </message>
    <message>
        <source>The frog says that he has never seen it before.</source>
        <translation>青蛙说它从没见过这东西。</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>野兔</translation>
    </message>
    <message>
        <source>It has not called yet.</source>
        <translation>它还没来过。</translation>
    </message>
    <message>
        <source>It was passing, at forty miles an hour.</source>
        <translation>它只是路过，时速六十公里。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>It brings its own scarf, and sleeps under it.</source>
        <translation>它自带围巾，睡觉时就盖着。</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>松鼠</translation>
    </message>
    <message>
        <source>It is sure that it left something here.</source>
        <translation>它确信自己在这儿放过什么。</translation>
    </message>
    <message>
        <source>Sparrow</source>
        <translation>麻雀</translation>
    </message>
    <message>
        <source>It takes its baths in dust, and comes out cleaner.</source>
        <translation>它用沙土洗澡，居然越洗越干净。</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>喜鹊</translation>
    </message>
    <message>
        <source>It knows itself in a mirror, and approves.</source>
        <translation>它认得镜子里的自己，而且很满意。</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Soft on one side, for those who know.</source>
        <translation>有一面是软的，熟人才知道。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>It arrived some time ago. Nobody heard.</source>
        <translation>它来了有一阵了，谁也没听见。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>It drinks by sitting down.</source>
        <translation>它坐下就算喝水。</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>长椅</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Birdhouse</source>
        <translation>鸟屋</translation>
    </message>
    <message>
        <source>Picnic blanket</source>
        <translation>野餐垫</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Flowerpot</source>
        <translation>花盆</translation>
    </message>
    <message>
        <source>Stump seat</source>
        <translation>树桩凳</translation>
    </message>
    <message>
        <source>Wind chime</source>
        <translation>风铃</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>帐篷</translation>
    </message>
    <message>
        <source>Hay bale</source>
        <translation>干草垛</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>扶手椅</translation>
    </message>
    <message>
        <source>Feather bed</source>
        <translation>羽绒床</translation>
    </message>
    <message>
        <source>Rocking horse</source>
        <translation>摇摇木马</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>蹦床</translation>
    </message>
    <message>
        <source>Dance floor</source>
        <translation>小舞台</translation>
    </message>
    <message>
        <source>Jar of jam</source>
        <translation>一罐果酱</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <translation>毛线围巾</translation>
    </message>
</context>
<context>
    <name>ChainPage</name>
    <message>
        <source>Feed comes from</source>
        <translation>饲料的来源</translation>
    </message>
    <message>
        <source>It waits</source>
        <translation>存放处</translation>
    </message>
    <message>
        <source>It goes to</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>What comes back</source>
        <translation>回报</translation>
    </message>
</context>
<context>
    <name>ChatOptionsPage</name>
    <message>
        <source>Chat with %1</source>
        <translation>和%1聊天</translation>
    </message>
    <message>
        <source>Who writes the replies</source>
        <translation>由谁来写回复</translation>
    </message>
    <message>
        <source>Scripted lines</source>
        <translation>预设台词</translation>
    </message>
    <message>
        <source>No account and no network</source>
        <translation>无需账号，无需联网</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>A model&apos;s server is sent this friend&apos;s personality and your recent messages, only when you chat.</source>
        <translation>只有在你聊天时，才会把这位伙伴的性格和你最近的消息发给模型的服务器。</translation>
    </message>
    <message>
        <source>Let two friends talk</source>
        <translation>让两位伙伴聊聊</translation>
    </message>
    <message>
        <source>A topic, if you like</source>
        <translation>想聊的话题（可不填）</translation>
    </message>
    <message>
        <source>Choose whom %1 talks to:</source>
        <translation>选择%1和谁聊：</translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation>和%1说话</translation>
    </message>
    <message>
        <source>History</source>
        <translation>聊天记录</translation>
    </message>
    <message>
        <source>Keep everyone&apos;s chats</source>
        <translation>保留所有伙伴的聊天</translation>
    </message>
    <message>
        <source>New messages last only until you quit. Older ones stay until you erase them.</source>
        <translation>新消息只保留到退出为止。旧消息会留到你清除它们。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Yes, erase for good</source>
        <translation>是的，永久清除</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>清除…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Text or JSON (*.txt *.json)</source>
        <translation>文本或 JSON (*.txt *.json)</translation>
    </message>
</context>
<context>
    <name>ChatPage</name>
    <message>
        <source>Search the chat</source>
        <translation>搜索聊天</translation>
    </message>
    <message>
        <source>Edit friend</source>
        <translation>编辑伙伴</translation>
    </message>
    <message>
        <source>Chat options</source>
        <translation>聊天选项</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>要找的词</translation>
    </message>
    <message>
        <source>Chat with %1</source>
        <translation>和%1聊天</translation>
    </message>
</context>
<context>
    <name>Closeness</name>
    <message>
        <source>Closeness %1 of %2</source>
        <translation>亲密度 %1/%2</translation>
    </message>
    <message>
        <source>Closeness %1</source>
        <translation>亲密度 %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一级：%1</translation>
    </message>
    <message>
        <source>Today&apos;s kindness is all in. Tomorrow has room for more.</source>
        <translation>今天的心意已经装满了，明天还装得下。</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Say something to %1</source>
        <translation>对%1说点什么</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>No message has those words.</source>
        <translation>没有包含这些词的消息。</translation>
    </message>
    <message>
        <source>Say hello to %1.</source>
        <translation>跟%1打个招呼吧。</translation>
    </message>
    <message>
        <source>These are scripted lines.</source>
        <translation>这些是预设台词。</translation>
    </message>
    <message>
        <source>Written by %1.</source>
        <translation>由 %1 撰写。</translation>
    </message>
    <message>
        <source>History is off.</source>
        <translation>聊天记录已关闭。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>CuttingTable</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>It faces left</source>
        <translation>它朝向左边</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Row %1 is</source>
        <translation>第 %1 行是</translation>
    </message>
    <message>
        <source>Or type a trick&apos;s name</source>
        <translation>或输入特技的名称</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>不使用这一行</translation>
    </message>
</context>
<context>
    <name>DesktopSettings</name>
    <message>
        <source>On the desktop</source>
        <translation>在桌面上</translation>
    </message>
    <message>
        <source>Hop onto title bars</source>
        <translation>跳上标题栏</translation>
    </message>
    <message>
        <source>Hide desktop friends</source>
        <translation>隐藏桌面伙伴</translation>
    </message>
    <message>
        <source>Show a tray icon</source>
        <translation>显示托盘图标</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Bring them to this screen</source>
        <translation>把它们叫到这个屏幕</translation>
    </message>
    <message>
        <source>Make way while I type</source>
        <translation>我打字时让开</translation>
    </message>
    <message>
        <source>Fade under the pointer</source>
        <translation>指针经过时变淡</translation>
    </message>
    <message>
        <source>Clicks go through. To reach a friend, hold Ctrl or rest the pointer on them.</source>
        <translation>点击会穿透过去。想碰到伙伴，请按住 Ctrl 或把指针停在它身上。</translation>
    </message>
    <message>
        <source>Stay behind windows</source>
        <translation>待在窗口后面</translation>
    </message>
    <message>
        <source>Hide for an hour</source>
        <translation>隐藏一小时</translation>
    </message>
    <message>
        <source>A small helper lets friends sit on title bars, watch the pointer, hide for fullscreen and raise an agent&apos;s terminal. It tells Petyard where windows are, and never their titles.</source>
        <translation>一个小助手能让伙伴坐在标题栏上、看着指针、在全屏时躲起来，并把智能体的终端调到最前。它只告诉 Petyard 窗口的位置，从不传递窗口标题。</translation>
    </message>
    <message>
        <source>Remove the helper</source>
        <translation>移除助手</translation>
    </message>
    <message>
        <source>Install the GNOME extension</source>
        <translation>安装 GNOME 扩展</translation>
    </message>
    <message>
        <source>Install the KWin script</source>
        <translation>安装 KWin 脚本</translation>
    </message>
</context>
<context>
    <name>DiscoverPage</name>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Search, or paste a link</source>
        <translation>搜索，或粘贴链接</translation>
    </message>
    <message>
        <source>Paste a link</source>
        <translation>粘贴链接</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>People share thousands of pets on codex-pets.net and OpenPets. To show them, Petyard connects to those sites while this page is open. They see your address and what you search for, and nothing about your friends.</source>
        <translation>codex-pets.net 和 OpenPets 上有人们分享的数千只宠物。为了显示它们，Petyard 会在此页面打开期间连接这些网站。它们能看到你的网络地址和搜索内容，但看不到任何关于你伙伴的信息。</translation>
    </message>
    <message>
        <source>Show me the galleries</source>
        <translation>显示图库</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>没有匹配的宠物。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Stop using the galleries</source>
        <translation>停止使用图库</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Edit friend</source>
        <translation>编辑伙伴</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Relationship</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>恋人</translation>
    </message>
    <message>
        <source>Senior</source>
        <translation>前辈</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>后辈</translation>
    </message>
    <message>
        <source>%1 Only you can change this.</source>
        <translation>%1只有你能更改。</translation>
    </message>
    <message>
        <source>Easy company.</source>
        <translation>相处自在。</translation>
    </message>
    <message>
        <source>Fond of you.</source>
        <translation>很喜欢你。</translation>
    </message>
    <message>
        <source>A steady mentor.</source>
        <translation>可靠的引路人。</translation>
    </message>
    <message>
        <source>A cheeky younger sibling.</source>
        <translation>调皮的弟弟妹妹。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>None that works</source>
        <translation>没有可用的</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Change the look</source>
        <translation>更换外观</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>插画</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>写实</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Walk on my desktop</source>
        <translation>在我的桌面上散步</translation>
    </message>
    <message>
        <source>Stay where I put them</source>
        <translation>待在我放的地方</translation>
    </message>
    <message>
        <source>What they call you</source>
        <translation>怎么称呼你</translation>
    </message>
    <message>
        <source>Your name, or a nickname</source>
        <translation>你的名字或昵称</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>性格</translation>
    </message>
    <message>
        <source>Calm, curious, hums while thinking…</source>
        <translation>沉静、好奇，想事情时爱哼歌…</translation>
    </message>
    <message>
        <source>Say goodbye</source>
        <translation>道别</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>性情</translation>
    </message>
    <message>
        <source>Playful</source>
        <translation>活泼</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>文静</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>好奇</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>贪睡</translation>
    </message>
    <message>
        <source>Runs, dances and is first to any toy.</source>
        <translation>爱跑爱跳，总是第一个冲向玩具。</translation>
    </message>
    <message>
        <source>Takes it slowly, and likes to sit and watch.</source>
        <translation>不慌不忙，喜欢坐着看看。</translation>
    </message>
    <message>
        <source>Roams, climbs and looks into everything.</source>
        <translation>到处逛、爱攀爬，什么都要瞧一瞧。</translation>
    </message>
    <message>
        <source>Lies down often, and naps at any hour.</source>
        <translation>常常躺下，随时都能打盹。</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>按原作</translation>
    </message>
    <message>
        <source>Crisp</source>
        <translation>锐利</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Crisp keeps pixels square at any size.</source>
        <translation>“锐利”让像素在任何大小下都保持方形。</translation>
    </message>
    <message>
        <source>A personality needs a model, which is chosen under Chat options. Scripted lines follow the character and its temper.</source>
        <translation>性格描述需要模型才会生效，可在“聊天选项”中选择。预设台词取决于角色及其性情。</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Only while an agent is busy</source>
        <translation>仅在智能体忙碌时出现</translation>
    </message>
</context>
<context>
    <name>EveryoneOut</name>
    <message>
        <source>Everyone is out, and hidden</source>
        <translation>大家都在外面，且已隐藏</translation>
    </message>
    <message>
        <source>Everyone is out on the desktop</source>
        <translation>大家都在桌面上</translation>
    </message>
    <message>
        <source>Click a face to call them home.</source>
        <translation>点击头像即可叫回。</translation>
    </message>
    <message>
        <source>Call %1 home</source>
        <translation>叫%1回家</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>ExampleOffer</name>
    <message>
        <source>Import the example, %1</source>
        <translation>导入示例 %1</translation>
    </message>
    <message>
        <source>Two styles, outfits and tricks</source>
        <translation>两种画风，还有服装和才艺</translation>
    </message>
    <message>
        <source>Stop offering the example pet</source>
        <translation>不再提示示例宠物</translation>
    </message>
</context>
<context>
    <name>ExportRow</name>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>v1</source>
        <translation>v1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动图</translation>
    </message>
    <message>
        <source>A zip with every sheet, portrait and key.</source>
        <translation>包含所有精灵图、头像和字段的 zip。</translation>
    </message>
    <message>
        <source>A zip for other pet apps: one WebP sheet, the standard keys and the credit.</source>
        <translation>给其他宠物应用的 zip：一张 WebP 精灵图、标准字段和署名。</translation>
    </message>
    <message>
        <source>The portable zip without gazes, for apps that read only nine rows.</source>
        <translation>不含视线的通用 zip，给只读九行的应用。</translation>
    </message>
    <message>
        <source>An animated WebP of every state, to show people.</source>
        <translation>展示所有状态的 WebP 动图，方便分享。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>WebP 动图 (*.webp)</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
</context>
<context>
    <name>FaceRow</name>
    <message>
        <source>More friends</source>
        <translation>更多伙伴</translation>
    </message>
</context>
<context>
    <name>Farm</name>
    <message>
        <source>Hen</source>
        <translation>母鸡</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>小鸭</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Calf</source>
        <translation>牛犊</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>山羊</translation>
    </message>
    <message>
        <source>Kid</source>
        <translation>小山羊</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>Lamb</source>
        <translation>小绵羊</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>马驹</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>鸡蛋</translation>
    </message>
    <message>
        <source>Duck egg</source>
        <translation>鸭蛋</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>牛奶</translation>
    </message>
    <message>
        <source>Goat&apos;s milk</source>
        <translation>羊奶</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>羊毛</translation>
    </message>
    <message>
        <source>Truffle</source>
        <translation>松露</translation>
    </message>
    <message>
        <source>Compost</source>
        <translation>堆肥</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>干草</translation>
    </message>
    <message>
        <source>For the troughs, on days without grazing.</source>
        <translation>不能放牧的日子，放进食槽。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>饲料</translation>
    </message>
    <message>
        <source>For horses, at home and on the road.</source>
        <translation>给马吃，在家和路上都要用。</translation>
    </message>
    <message>
        <source>Meal</source>
        <translation>餐食</translation>
    </message>
    <message>
        <source>For friends who work or travel.</source>
        <translation>给工作或出行的伙伴吃。</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>药</translation>
    </message>
    <message>
        <source>Cures a cold or an injury at once.</source>
        <translation>立刻治好感冒或伤痛。</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>草帽</translation>
    </message>
    <message>
        <source>No colds from working in the wet.</source>
        <translation>雨雪天干活不会感冒。</translation>
    </message>
    <message>
        <source>Gloves</source>
        <translation>手套</translation>
    </message>
    <message>
        <source>Chores take half the energy.</source>
        <translation>农活只耗一半体力。</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>靴子</translation>
    </message>
    <message>
        <source>No falls on a detour.</source>
        <translation>绕路时不会摔倒。</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>挎包</translation>
    </message>
    <message>
        <source>The bag takes more.</source>
        <translation>背包能装更多。</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>马鞍</translation>
    </message>
    <message>
        <source>Lets one friend ride a trained horse.</source>
        <translation>让一位伙伴骑上训练过的马。</translation>
    </message>
    <message>
        <source>Silo</source>
        <translation>筒仓</translation>
    </message>
    <message>
        <source>Keeps the hay that you scythe.</source>
        <translation>存放你割下的干草。</translation>
    </message>
    <message>
        <source>Coop heater</source>
        <translation>鸡舍暖炉</translation>
    </message>
    <message>
        <source>Turns winter evenings from a misery into a comfort.</source>
        <translation>让难熬的冬夜变得暖和舒服。</translation>
    </message>
    <message>
        <source>Barn heater</source>
        <translation>畜棚暖炉</translation>
    </message>
    <message>
        <source>Coop feeder</source>
        <translation>鸡舍喂食器</translation>
    </message>
    <message>
        <source>Fills the trough from the silo each morning.</source>
        <translation>每天早上从筒仓取草，添满食槽。</translation>
    </message>
    <message>
        <source>Barn feeder</source>
        <translation>畜棚喂食器</translation>
    </message>
    <message>
        <source>Coop grabber</source>
        <translation>鸡舍收集器</translation>
    </message>
    <message>
        <source>Collects produce each morning, with no experience or friendship.</source>
        <translation>每天早上收取农产品，但不加经验和亲密度。</translation>
    </message>
    <message>
        <source>Barn grabber</source>
        <translation>畜棚收集器</translation>
    </message>
    <message>
        <source>Incubator</source>
        <translation>孵化器</translation>
    </message>
    <message>
        <source>Hatches an egg, once the coop has room.</source>
        <translation>鸡舍有空位时，就能孵出一枚蛋。</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>牧草田</translation>
    </message>
    <message>
        <source>A friend who works it grows feed.</source>
        <translation>伙伴在这里工作，就能种出饲料。</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>围场</translation>
    </message>
    <message>
        <source>A home for a pair of horses and a foal.</source>
        <translation>可住一对马和一匹马驹。</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>马厩</translation>
    </message>
    <message>
        <source>A home for three more horses.</source>
        <translation>可再住三匹马。</translation>
    </message>
    <message>
        <source>Handcart</source>
        <translation>手推车</translation>
    </message>
    <message>
        <source>Two friends pull far more than they can carry.</source>
        <translation>两位伙伴拉车，比背的多得多。</translation>
    </message>
    <message>
        <source>Grass or hay; wheat and berries</source>
        <translation>青草或干草；小麦和浆果</translation>
    </message>
    <message>
        <source>Grass or hay; wheat and cabbage</source>
        <translation>青草或干草；小麦和卷心菜</translation>
    </message>
    <message>
        <source>Grass or hay; turnips and cabbage</source>
        <translation>青草或干草；芜菁和卷心菜</translation>
    </message>
    <message>
        <source>Grass or hay; berries and strawberries</source>
        <translation>青草或干草；浆果和草莓</translation>
    </message>
    <message>
        <source>Grass or hay; turnips and wheat</source>
        <translation>青草或干草；芜菁和小麦</translation>
    </message>
    <message>
        <source>Grass or hay; pumpkins and mushrooms</source>
        <translation>青草或干草；南瓜和蘑菇</translation>
    </message>
    <message>
        <source>Its own suppers, and the bowl; cheese</source>
        <translation>自己的晚饭和水碗；奶酪</translation>
    </message>
    <message>
        <source>Its own suppers, and the bowl; eggs</source>
        <translation>自己的晚饭和水碗；鸡蛋</translation>
    </message>
    <message>
        <source>Feed and water; turnips</source>
        <translation>饲料和水；芜菁</translation>
    </message>
    <message>
        <source>Mayonnaise</source>
        <translation>蛋黄酱</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Goat&apos;s cheese</source>
        <translation>羊奶酪</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Turnip</source>
        <translation>芜菁</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>小麦</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Cabbage</source>
        <translation>卷心菜</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>浆果</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Mayonnaise maker</source>
        <translation>蛋黄酱机</translation>
    </message>
    <message>
        <source>Turns eggs into mayonnaise overnight.</source>
        <translation>一夜之间把鸡蛋做成蛋黄酱。</translation>
    </message>
    <message>
        <source>Cheese press</source>
        <translation>压酪机</translation>
    </message>
    <message>
        <source>Turns milk into cheese overnight.</source>
        <translation>一夜之间把奶做成奶酪。</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>织布机</translation>
    </message>
    <message>
        <source>Turns wool into cloth overnight.</source>
        <translation>一夜之间把羊毛织成布料。</translation>
    </message>
    <message>
        <source>Second field</source>
        <translation>第二块田</translation>
    </message>
    <message>
        <source>Lets crops grow in another row of the meadow.</source>
        <translation>草地上可以再种一排作物。</translation>
    </message>
    <message>
        <source>Bigger coop</source>
        <translation>大鸡舍</translation>
    </message>
    <message>
        <source>Houses four more hens or ducks.</source>
        <translation>可以多住四只鸡或鸭。</translation>
    </message>
    <message>
        <source>Bigger barn</source>
        <translation>大畜棚</translation>
    </message>
    <message>
        <source>Houses four more barn animals.</source>
        <translation>可以多住四头牲畜。</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>稻草人</translation>
    </message>
    <message>
        <source>Draws visitors, so the stall takes more before its prices fall.</source>
        <translation>能吸引游客，小摊可以多收一些才降价。</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>彩旗</translation>
    </message>
    <message>
        <source>Lamp post</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>鸭池</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Golden hen</source>
        <translation>金母鸡</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>一篮鸡蛋</translation>
    </message>
    <message>
        <source>Collect five eggs. A hen that was fed lays overnight.</source>
        <translation>收集五个鸡蛋。吃饱的母鸡会在夜里下蛋。</translation>
    </message>
    <message>
        <source>Something of your own sowing</source>
        <translation>亲手种下的</translation>
    </message>
    <message>
        <source>Plant a crop at the front of the meadow, water it each day, and reap it.</source>
        <translation>在草地前排种下作物，每天浇水，然后收获。</translation>
    </message>
    <message>
        <source>Make hay</source>
        <translation>晒干草</translation>
    </message>
    <message>
        <source>Build the silo, and scythe ten hay for wet days.</source>
        <translation>建好筒仓，割十份干草留给雨天。</translation>
    </message>
    <message>
        <source>A good neighbour</source>
        <translation>好邻居</translation>
    </message>
    <message>
        <source>Fill a request from the board.</source>
        <translation>完成告示板上的一个委托。</translation>
    </message>
    <message>
        <source>Many hands</source>
        <translation>人多力量大</translation>
    </message>
    <message>
        <source>Give a friend a job in My Pets, for a whole shift.</source>
        <translation>在“我的宠物”里给伙伴安排工作，做满一班。</translation>
    </message>
    <message>
        <source>Into the woods</source>
        <translation>走进树林</translation>
    </message>
    <message>
        <source>Send the active friend exploring, by the trail on the left.</source>
        <translation>从左边的小路，让当班的伙伴去探索。</translation>
    </message>
    <message>
        <source>To market</source>
        <translation>赶集去</translation>
    </message>
    <message>
        <source>Take produce down the road. Buyers there pay more, above all before noon.</source>
        <translation>把产品沿路送去卖。那里出价更高，中午前尤其如此。</translation>
    </message>
    <message>
        <source>A calling</source>
        <translation>一技之长</translation>
    </message>
    <message>
        <source>Choose a profession for a friend who has reached level 2.</source>
        <translation>为达到 2 级的伙伴选择专长。</translation>
    </message>
    <message>
        <source>Life in the barn</source>
        <translation>热闹的畜棚</translation>
    </message>
    <message>
        <source>Keep a cow, a goat, a sheep or a pig.</source>
        <translation>养一头牛、山羊、绵羊或猪。</translation>
    </message>
    <message>
        <source>Home-made</source>
        <translation>自家制作</translation>
    </message>
    <message>
        <source>Build a machine, and make mayonnaise, cheese or cloth.</source>
        <translation>造一台机器，做出蛋黄酱、奶酪或布料。</translation>
    </message>
    <message>
        <source>Something for home</source>
        <translation>带点东西回家</translation>
    </message>
    <message>
        <source>Take a snack, a toy or a gift from the stall to your friends.</source>
        <translation>从小摊给伙伴们带一份零食、玩具或礼物。</translation>
    </message>
    <message>
        <source>A day at the fair</source>
        <translation>逛品评会</translation>
    </message>
    <message>
        <source>Enter an animal or some produce, on the 25th to the 27th of a season.</source>
        <translation>在每季的 25 日到 27 日，送动物或产品参赛。</translation>
    </message>
    <message>
        <source>Ready for winter</source>
        <translation>准备过冬</translation>
    </message>
    <message>
        <source>Nothing grazes in winter. Put up a heater, and lay in 100 hay.</source>
        <translation>冬天没有草吃。装上暖炉，并存下 100 份干草。</translation>
    </message>
    <message>
        <source>Horse sense</source>
        <translation>懂马的人</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry, on the Herd page.</source>
        <translation>在“马群”页让一位伙伴学习养马。</translation>
    </message>
    <message>
        <source>A horse of your own</source>
        <translation>自己的马</translation>
    </message>
    <message>
        <source>Fence a paddock, and fetch a horse from the supplier.</source>
        <translation>围好围场，从马商那里接回一匹马。</translation>
    </message>
    <message>
        <source>In harness</source>
        <translation>套上挽具</translation>
    </message>
    <message>
        <source>Train a horse, and take it on a trip. It can reach the outpost by noon.</source>
        <translation>训练一匹马并带它出行。它能在中午前赶到边哨。</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>形影不离</translation>
    </message>
    <message>
        <source>Bring an animal to full friendship.</source>
        <translation>让一只动物的友好度达到最高。</translation>
    </message>
    <message>
        <source>The very finest</source>
        <translation>极品</translation>
    </message>
    <message>
        <source>Get produce of the iridium grade.</source>
        <translation>得到铱星品质的产品。</translation>
    </message>
    <message>
        <source>Room to grow</source>
        <translation>更宽敞的家</translation>
    </message>
    <message>
        <source>Build both the bigger coop and the bigger barn.</source>
        <translation>建好大鸡舍和大畜棚。</translation>
    </message>
    <message>
        <source>In the saddle</source>
        <translation>马背上</translation>
    </message>
    <message>
        <source>Give a horse the riding course and a saddle, move it to the stable, and ride it.</source>
        <translation>让马完成骑乘训练并配上马鞍，搬进马厩，然后骑上它。</translation>
    </message>
    <message>
        <source>New life</source>
        <translation>新生命</translation>
    </message>
    <message>
        <source>Leave a place in the barn, and a well-loved animal may have young.</source>
        <translation>在畜棚里留个空位，备受疼爱的动物也许会生宝宝。</translation>
    </message>
    <message>
        <source>The talk of the village</source>
        <translation>村里的名人</translation>
    </message>
    <message>
        <source>Fill twenty requests.</source>
        <translation>完成二十个委托。</translation>
    </message>
    <message>
        <source>A foal</source>
        <translation>小马驹</translation>
    </message>
    <message>
        <source>Raise a foal from a mare and a stallion.</source>
        <translation>让母马和公马生下一匹小马驹。</translation>
    </message>
    <message>
        <source>Best in show</source>
        <translation>全场最佳</translation>
    </message>
    <message>
        <source>Win first prize at a fair.</source>
        <translation>在品评会上获得一等奖。</translation>
    </message>
    <message>
        <source>Worth a visit</source>
        <translation>值得一游</translation>
    </message>
    <message>
        <source>Put up five decorations.</source>
        <translation>摆上五件装饰。</translation>
    </message>
    <message>
        <source>One of everything</source>
        <translation>样样齐全</translation>
    </message>
    <message>
        <source>Complete the collection. Its curios turn up on outings.</source>
        <translation>集齐收藏。稀罕物会在外出时找到。</translation>
    </message>
    <message>
        <source>A year of ribbons</source>
        <translation>奖章满年</translation>
    </message>
    <message>
        <source>Win first prize at four fairs.</source>
        <translation>在四次品评会上获得一等奖。</translation>
    </message>
    <message>
        <source>The wonder of the valley</source>
        <translation>山谷奇观</translation>
    </message>
    <message>
        <source>Put up all nine decorations.</source>
        <translation>摆上全部九件装饰。</translation>
    </message>
    <message>
        <source>Old horseshoe</source>
        <translation>旧马蹄铁</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>空鸟巢</translation>
    </message>
    <message>
        <source>Lost cowbell</source>
        <translation>遗落的牛铃</translation>
    </message>
    <message>
        <source>Shed antler</source>
        <translation>脱落的鹿角</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>晶洞</translation>
    </message>
    <message>
        <source>Custard</source>
        <translation>布丁</translation>
    </message>
    <message>
        <source>Three helpings, among the snacks.</source>
        <translation>三份，放在零食里。</translation>
    </message>
    <message>
        <source>Strawberry tart</source>
        <translation>草莓挞</translation>
    </message>
    <message>
        <source>Cheese toastie</source>
        <translation>奶酪吐司</translation>
    </message>
    <message>
        <source>Jar of jam</source>
        <translation>一罐果酱</translation>
    </message>
    <message>
        <source>For one friend, who grows closer and remembers it.</source>
        <translation>送给一位伙伴，你们会更亲近，对方也会记得。</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <translation>毛线围巾</translation>
    </message>
    <message>
        <source>Rocking horse</source>
        <translation>摇摇木马</translation>
    </message>
    <message>
        <source>A toy for the yard, which friends ride.</source>
        <translation>小院里的玩具，伙伴们会骑上去。</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>蹦床</translation>
    </message>
    <message>
        <source>A toy for the yard, on which friends bounce.</source>
        <translation>小院里的玩具，伙伴们会在上面蹦跳。</translation>
    </message>
    <message>
        <source>Dance floor</source>
        <translation>小舞台</translation>
    </message>
    <message>
        <source>A toy for the yard, on which friends dance.</source>
        <translation>小院里的玩具，伙伴们会在上面跳舞。</translation>
    </message>
    <message>
        <source>Hay bale</source>
        <translation>干草垛</translation>
    </message>
    <message>
        <source>A seat for the yard.</source>
        <translation>小院里的座位。</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>扶手椅</translation>
    </message>
    <message>
        <source>Feather bed</source>
        <translation>羽绒床</translation>
    </message>
    <message>
        <source>For the yard, and for naps.</source>
        <translation>放在小院里，用来打盹。</translation>
    </message>
    <message>
        <source>Outpost of your own</source>
        <translation>自己的边哨</translation>
    </message>
    <message>
        <source>Teams can restock there. While it has meals, its keeper gathers and finds buyers.</source>
        <translation>队伍可以在那里补给。只要有餐食，看守人就会采集并寻找买家。</translation>
    </message>
    <message>
        <source>A hedgehog with an orchard, who bakes.</source>
        <translation>一只有果园的刺猬，爱烤点心。</translation>
    </message>
    <message>
        <source>A hare with wide fields.</source>
        <translation>一只田地广阔的野兔。</translation>
    </message>
    <message>
        <source>An owl who sews, and knows her herbs.</source>
        <translation>一只会缝纫、懂草药的猫头鹰。</translation>
    </message>
</context>
<context>
    <name>FarmFigure</name>
    <message>
        <source>About %1</source>
        <translation>关于%1</translation>
    </message>
</context>
<context>
    <name>FarmPanel</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>My Pets</source>
        <translation>我的宠物</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>小摊</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>马群</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Almanac</source>
        <translation>农事历</translation>
    </message>
    <message>
        <source>The supplier</source>
        <translation>马商</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>安排行程</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>外出</translation>
    </message>
    <message>
        <source>From pasture to use</source>
        <translation>从牧草田到用途</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <translation>发起交易</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>管家</translation>
    </message>
    <message>
        <source>Real friends</source>
        <translation>现实中的朋友</translation>
    </message>
</context>
<context>
    <name>FarmScreen</name>
    <message>
        <source>The yard</source>
        <translation>小院</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>金币：%1</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>出去</translation>
    </message>
</context>
<context>
    <name>FarmWelcome</name>
    <message>
        <source>The farm behind the yard</source>
        <translation>小院后面的农场</translation>
    </message>
    <message>
        <source>Open the farm</source>
        <translation>开办农场</translation>
    </message>
    <message>
        <source>Keep hens, cows and horses with your friends, and take the produce to market. Time passes here only while you let it, and what you earn can buy treats and toys for your friends.</source>
        <translation>和伙伴们一起养鸡、牛和马，把产品送去集市。这里的时间只在你允许时流逝，赚到的钱还能给伙伴们买零食和玩具。</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Nothing to mend</source>
        <translation>没有要修的地方</translation>
    </message>
</context>
<context>
    <name>FocusCard</name>
    <message>
        <source>Focus</source>
        <translation>专注</translation>
    </message>
    <message>
        <source>Focus until %1</source>
        <translation>专注到 %1</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>休息到 %1</translation>
    </message>
    <message>
        <source>A friend sits down to work beside you, and calls the break.</source>
        <translation>伙伴会坐在你身边一起工作，并提醒你休息。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the focus timer</source>
        <translation>停止专注计时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Focus for %1 minutes</source>
        <translation>专注 %1 分钟</translation>
    </message>
</context>
<context>
    <name>ForecastPage</name>
    <message>
        <source>The next seven mornings, if you did nothing and only those with jobs worked.</source>
        <translation>如果你什么都不做，只有安排了工作的伙伴干活，接下来七个早晨会是这样。</translation>
    </message>
    <message>
        <source>Chance will not go just so.</source>
        <translation>运气不会完全照此发展。</translation>
    </message>
</context>
<context>
    <name>FriendCard</name>
    <message>
        <source>Gone home</source>
        <translation>已回家</translation>
    </message>
    <message>
        <source>Parked. %1</source>
        <translation>暂歇中。%1</translation>
    </message>
    <message>
        <source>On the desktop</source>
        <translation>在桌面上</translation>
    </message>
    <message>
        <source>In the yard</source>
        <translation>在小院里</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>小院</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Call %1 back to the yard</source>
        <translation>把%1叫回小院</translation>
    </message>
    <message>
        <source>Send %1 to the desktop</source>
        <translation>让%1去桌面</translation>
    </message>
    <message>
        <source>New look</source>
        <translation>新外观</translation>
    </message>
    <message>
        <source>Choose a new look for %1</source>
        <translation>为%1选个新外观</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>欢迎回来</translation>
    </message>
    <message>
        <source>Welcome %1 back</source>
        <translation>欢迎%1回来</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑%1</translation>
    </message>
    <message>
        <source>Delete %1 for good</source>
        <translation>永久删除%1</translation>
    </message>
    <message>
        <source>Delete %1 for good? Their closeness and everything about them goes too. This cannot be undone.</source>
        <translation>要永久删除%1吗？亲密度和有关的一切都会消失，且无法撤销。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>FriendSummary</name>
    <message>
        <source>Here since %1</source>
        <translation>%1来到这里</translation>
    </message>
    <message>
        <source>Parked. %1 Another look brings them back.</source>
        <translation>暂歇中。%1换个外观就能回来。</translation>
    </message>
    <message>
        <source>Pat %1</source>
        <translation>摸摸%1</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Nobody lives here yet.</source>
        <translation>这里还没有住客。</translation>
    </message>
    <message>
        <source>Desktop friends are hidden. Show them</source>
        <translation>桌面伙伴已隐藏，点此显示</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>邀请伙伴</translation>
    </message>
</context>
<context>
    <name>GalleryCard</name>
    <message>
        <source>%1 is imported</source>
        <translation>%1 已导入</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
</context>
<context>
    <name>GardenPage</name>
    <message>
        <source>Dig up plot %1</source>
        <translation>挖掉第 %1 块地</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>采摘</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>播种</translation>
    </message>
    <message>
        <source>Pick plot %1</source>
        <translation>采摘第 %1 块地</translation>
    </message>
    <message>
        <source>Sow plot %1</source>
        <translation>在第 %1 块地播种</translation>
    </message>
    <message>
        <source>Drag one on the lawn, or Tab to it and use the arrow keys.</source>
        <translation>在草坪上拖动它，或用 Tab 选中后按方向键。</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>摆放</translation>
    </message>
    <message>
        <source>Put away %1</source>
        <translation>收起%1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>摆放%1</translation>
    </message>
    <message>
        <source>Water the bed</source>
        <translation>给花坛浇水</translation>
    </message>
    <message>
        <source>Gifts and trees</source>
        <translation>礼物和树</translation>
    </message>
    <message>
        <source>Festivals, wishes, closeness and digging bring them.</source>
        <translation>节日、愿望、亲密度和挖掘都会带来它们。</translation>
    </message>
</context>
<context>
    <name>GazeDial</name>
    <message>
        <source>Gaze</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>No gazes</source>
        <translation>无视线</translation>
    </message>
</context>
<context>
    <name>GearList</name>
    <message>
        <source>Gear</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>None yet. The stall sells it.</source>
        <translation>还没有。小摊有卖。</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>卸下</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Put on: %1</source>
        <translation>装备：%1</translation>
    </message>
</context>
<context>
    <name>GoalsPage</name>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>告示板</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>品评会</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Reward: %1 coins.</source>
        <translation>奖励：%1 金币。</translation>
    </message>
    <message>
        <source>Nothing is wanted today. Requests go up in the morning.</source>
        <translation>今天没有委托。委托会在早上贴出。</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>计划出行</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>参赛</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Skip the guide</source>
        <translation>跳过引导</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 金币</translation>
    </message>
    <message>
        <source>All the goals</source>
        <translation>全部目标</translation>
    </message>
</context>
<context>
    <name>HandDetails</name>
    <message>
        <source>Make active</source>
        <translation>设为当班</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>吃饭</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>喝水</translation>
    </message>
    <message>
        <source>Learn husbandry</source>
        <translation>学养马</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>等级 %1 · %2</translation>
    </message>
    <message>
        <source>Petting and harvesting give experience, and in time a profession.</source>
        <translation>抚摸和收获能积累经验，日后还能获得专长。</translation>
    </message>
    <message>
        <source>Bag: %1 of %2</source>
        <translation>背包：%1/%2</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>取出</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>装入：%1</translation>
    </message>
    <message>
        <source>Make successor</source>
        <translation>设为接班人</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>批准</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Hearts</name>
    <message>
        <source>%1 of 5 hearts</source>
        <translation>5 颗心中的 %1 颗</translation>
    </message>
</context>
<context>
    <name>HerdPage</name>
    <message>
        <source>Call off</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The supplier&apos;s horses: %1</source>
        <translation>马商的马：%1</translation>
    </message>
    <message>
        <source>The way to a herd</source>
        <translation>养成马群之路</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Who studies</source>
        <translation>谁来学习</translation>
    </message>
    <message>
        <source>From pasture to use</source>
        <translation>从牧草田到用途</translation>
    </message>
</context>
<context>
    <name>ImportBar</name>
    <message>
        <source>Import 1 pet from Codex</source>
        <translation>从 Codex 导入 1 只宠物</translation>
    </message>
    <message>
        <source>Import %1 pets from Codex</source>
        <translation>从 Codex 导入 %1 只宠物</translation>
    </message>
    <message>
        <source>Stop offering Codex pets</source>
        <translation>不再提示 Codex 宠物</translation>
    </message>
    <message>
        <source>Import a pet…</source>
        <translation>导入宠物…</translation>
    </message>
    <message>
        <source>Workbench…</source>
        <translation>工作台…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Start a new pet</source>
        <translation>新建宠物</translation>
    </message>
    <message>
        <source>Choose a pet to look at without importing it</source>
        <translation>选择要查看的宠物（不导入）</translation>
    </message>
    <message>
        <source>My pet</source>
        <translation>我的宠物</translation>
    </message>
    <message>
        <source>Name the new pet&apos;s folder</source>
        <translation>给新宠物的文件夹起名</translation>
    </message>
    <message>
        <source>A mannequin to draw over. Actions add sitting, sleeping, climbing and more.</source>
        <translation>一个可以照着画的人偶。动作图另有坐下、睡觉、攀爬等。</translation>
    </message>
    <message>
        <source>One sheet…</source>
        <translation>单张图…</translation>
    </message>
    <message>
        <source>With actions…</source>
        <translation>带动作…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Choose a folder with one pet or many</source>
        <translation>选择含有一只或多只宠物的文件夹</translation>
    </message>
    <message>
        <source>Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</source>
        <translation>宠物 (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Drop a pet here to import it</source>
        <translation>把宠物拖到这里即可导入</translation>
    </message>
    <message>
        <source>Choose zips, pictures or a pet.json</source>
        <translation>选择 zip、图片或 pet.json</translation>
    </message>
    <message>
        <source>Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</source>
        <translation>宠物 (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</translation>
    </message>
</context>
<context>
    <name>LawnGift</name>
    <message>
        <source>The arrow keys move it, and Delete puts it away.</source>
        <translation>方向键移动，Delete 收起。</translation>
    </message>
</context>
<context>
    <name>LawnSurprise</name>
    <message>
        <source>Dig here</source>
        <translation>挖这里</translation>
    </message>
    <message>
        <source>Say hello</source>
        <translation>打个招呼</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Choose a look</source>
        <translation>选择外观</translation>
    </message>
</context>
<context>
    <name>MarketHosting</name>
    <message>
        <source>Host a market</source>
        <translation>开办集市</translation>
    </message>
    <message>
        <source>It is open until Petyard quits, and friends connect to this address. Your own farm needs an invitation too.</source>
        <translation>集市开放到 Petyard 退出为止，朋友们连接这个地址。你自己的农场也需要邀请函。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Close the market</source>
        <translation>关闭集市</translation>
    </message>
    <message>
        <source>Open the market</source>
        <translation>开放集市</translation>
    </message>
    <message>
        <source>New invitation</source>
        <translation>新邀请函</translation>
    </message>
    <message>
        <source>Check the books</source>
        <translation>核对账目</translation>
    </message>
    <message>
        <source>The new invitation</source>
        <translation>新的邀请函</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新钥匙</translation>
    </message>
    <message>
        <source>For good?</source>
        <translation>永久移除？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>MarketPage</name>
    <message>
        <source>This farm is in a market. If it has lost its key, join again with a new one from the host.</source>
        <translation>这个农场已加入集市。如果丢了钥匙，请向主办人要一把新的再加入。</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s invitation to trade with real farms. They see your farm&apos;s name and its offers, and nothing else.</source>
        <translation>粘贴朋友的邀请函，就能和真实的农场交易。他们只能看到你的农场名和交易提议。</translation>
    </message>
    <message>
        <source>Ask for news</source>
        <translation>获取消息</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>It is gone for good</source>
        <translation>它再也不会回来了</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>邀请函</translation>
    </message>
    <message>
        <source>Your farm&apos;s name</source>
        <translation>你的农场名</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>MemoriesPage</name>
    <message>
        <source>Memories</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Birthday</source>
        <translation>生日</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>喜欢</translation>
    </message>
    <message>
        <source>Dislikes</source>
        <translation>不喜欢</translation>
    </message>
    <message>
        <source>Tell them something</source>
        <translation>告诉伙伴一件事</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>告诉</translation>
    </message>
    <message>
        <source>History is off, so new memories last until Petyard quits.</source>
        <translation>记录已关闭，新的回忆只保留到 Petyard 退出。</translation>
    </message>
    <message>
        <source>Erase %1: %2</source>
        <translation>删除%1：%2</translation>
    </message>
    <message>
        <source>Press again to erase them all</source>
        <translation>再按一次即全部删除</translation>
    </message>
    <message>
        <source>Erase all memories</source>
        <translation>删除全部回忆</translation>
    </message>
</context>
<context>
    <name>MessageList</name>
    <message>
        <source>Messages</source>
        <translation>消息列表</translation>
    </message>
</context>
<context>
    <name>MessageRow</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>已中断</translation>
    </message>
</context>
<context>
    <name>MiniChat</name>
    <message>
        <source>Next friend</source>
        <translation>下一位伙伴</translation>
    </message>
    <message>
        <source>Close the chat</source>
        <translation>关闭聊天</translation>
    </message>
</context>
<context>
    <name>MiniWindow</name>
    <message>
        <source>Invite a friend</source>
        <translation>邀请伙伴</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Stop keeping on top</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Open the yard</source>
        <translation>打开小院</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Move or resize the window</source>
        <translation>移动窗口或调整大小</translation>
    </message>
    <message>
        <source>Arrows move, Shift+arrows resize</source>
        <translation>方向键移动，加 Shift 调整大小</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>请它做</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>玩具</translation>
    </message>
</context>
<context>
    <name>MyPetPage</name>
    <message>
        <source>%1. Diet: %2.</source>
        <translation>%1。食物：%2。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>饥饿</translation>
    </message>
    <message>
        <source>Thirst</source>
        <translation>口渴</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>心情</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>亲密度</translation>
    </message>
    <message>
        <source>Strength %1 · Agility %2 · Intellect %3</source>
        <translation>力量 %1 · 敏捷 %2 · 智力 %3</translation>
    </message>
    <message>
        <source>Give medicine</source>
        <translation>喂药</translation>
    </message>
</context>
<context>
    <name>MyPetsPage</name>
    <message>
        <source>Chores need a friend. Invite one in the yard.</source>
        <translation>农活需要伙伴来做。去小院邀请一位吧。</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>一只猫</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>一只狗</translation>
    </message>
    <message>
        <source>One of the two can live here, for free.</source>
        <translation>可以免费选一只住在这里。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>Nameplate</name>
    <message>
        <source>Edit the name and credit</source>
        <translation>编辑名称和署名</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Smooth art</source>
        <translation>平滑画风</translation>
    </message>
    <message>
        <source>These are saved in the pet&apos;s own manifest.</source>
        <translation>这些会保存到宠物自己的清单文件中。</translation>
    </message>
    <message>
        <source>These go with copies and exports. The original stays as it is.</source>
        <translation>这些会随副本和导出文件保存。原文件保持不变。</translation>
    </message>
    <message>
        <source>Choose a pet to look at without importing it</source>
        <translation>选择一只宠物来查看，不导入</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close the message</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Cut it in the workbench</source>
        <translation>在工作台中切分</translation>
    </message>
    <message>
        <source>Invite the new pet</source>
        <translation>邀请新宠物</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>You give</source>
        <translation>你给出</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>你得到</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
</context>
<context>
    <name>OfferSide</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Choose goods</source>
        <translation>选择货物</translation>
    </message>
</context>
<context>
    <name>OutfitChooser</name>
    <message>
        <source>Preview of the outfit</source>
        <translation>服装预览</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>This look has no “%1”. They will wear it again when it is back.</source>
        <translation>这个形象没有“%1”。等它回来后会再穿上。</translation>
    </message>
</context>
<context>
    <name>OutingsPage</name>
    <message>
        <source>The active friend goes, with the cat or the dog. Meanwhile a successor does the chores.</source>
        <translation>当班的伙伴会带着猫或狗出发。这期间由接班人做农活。</translation>
    </message>
    <message>
        <source>Wait an hour</source>
        <translation>等一小时</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>出发</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Invite a friend to chat with.</source>
        <translation>邀请一位伙伴来聊天吧。</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>伙伴</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>PetCard</name>
    <message>
        <source>More about %1</source>
        <translation>%1的详情</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>已入住</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Invite %1</source>
        <translation>邀请%1</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选择%1</translation>
    </message>
</context>
<context>
    <name>PetEntry</name>
    <message>
        <source>About %1</source>
        <translation>关于%1</translation>
    </message>
</context>
<context>
    <name>PetPage</name>
    <message>
        <source>Open in the workbench</source>
        <translation>在工作台中打开</translation>
    </message>
    <message>
        <source>Delete Petyard&apos;s copy of %1?</source>
        <translation>要删除 Petyard 中%1的副本吗？</translation>
    </message>
    <message>
        <source>Delete Petyard&apos;s copy? These friends are parked, with everything kept, until you give them another look: %1</source>
        <translation>要删除 Petyard 中的副本吗？这些伙伴会暂歇，一切都会保留，直到你给它们换上别的外观：%1</translation>
    </message>
    <message>
        <source>Remove from the shelf</source>
        <translation>从宠物架移除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Pets</name>
    <message>
        <source>Sketcher</source>
        <translation>速写家</translation>
    </message>
    <message>
        <source>A fictional adult of 25, and no real person&apos;s likeness, who carries a sketchbook everywhere and draws whatever is in bloom.</source>
        <translation>虚构的 25 岁成年人，不以任何真人为原型。走到哪儿都带着速写本，什么花开了就画什么。</translation>
    </message>
    <message>
        <source>The illustrated version of Aria, a fictional adult and no real person&apos;s likeness, who is never far from her sketchbook.</source>
        <translation>插画版的 Aria，虚构的成年人，不以任何真人为原型。速写本从不离身。</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>小园丁</translation>
    </message>
    <message>
        <source>A ginger kitten in teal overalls and a straw hat, who is happiest when something is growing.</source>
        <translation>穿青色背带裤、戴草帽的小橘猫，看到东西生长就最开心。</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探险家</translation>
    </message>
    <message>
        <source>A young explorer with a daisy on her beret and a map in her satchel, who looks under every leaf.</source>
        <translation>贝雷帽上别着雏菊、挎包里装着地图的小探险家，每片叶子都要翻开看看。</translation>
    </message>
    <message>
        <source>Dozy</source>
        <translation>瞌睡虫</translation>
    </message>
    <message>
        <source>A round, sleepy calico with folded ears, who kneads rice cakes and fits in any box.</source>
        <translation>圆滚滚、爱犯困的折耳三花猫，会揉年糕，什么盒子都钻得进。</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>程序员</translation>
    </message>
    <message>
        <source>A fictional adult of 26, and no real person&apos;s likeness, who is always one small fix from closing his laptop.</source>
        <translation>虚构的 26 岁成年人，不以任何真人为原型。总是再改一个小问题就合上电脑。</translation>
    </message>
    <message>
        <source>The illustrated version of Noah, a fictional adult and no real person&apos;s likeness, who thinks best at his little laptop.</source>
        <translation>插画版的 Noah，虚构的成年人，不以任何真人为原型。对着小电脑时思路最清楚。</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>小邮差</translation>
    </message>
    <message>
        <source>A floppy-eared puppy in a blue jacket and a red scarf, who always has a letter for someone.</source>
        <translation>穿蓝夹克、系红围巾的垂耳小狗，总有一封信要送给谁。</translation>
    </message>
    <message>
        <source>Poised</source>
        <translation>优雅</translation>
    </message>
    <message>
        <source>A poised grey cat with a white bib and a brass bell, who keeps a close eye on the fish bowl.</source>
        <translation>白围兜、铜铃铛的优雅灰猫，时刻留意着鱼缸。</translation>
    </message>
    <message>
        <source>Playful</source>
        <translation>爱玩</translation>
    </message>
    <message>
        <source>A lean, lively tabby with tall ears and a high tail, who cannot leave a ball of yarn alone.</source>
        <translation>耳朵尖尖、尾巴高翘的精瘦狸花猫，见了毛线球就停不下来。</translation>
    </message>
</context>
<context>
    <name>PhotoList</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Press Photo in the yard, and it is kept here.</source>
        <translation>在院子里点“拍照”，照片就会存到这里。</translation>
    </message>
</context>
<context>
    <name>PlayPetsPage</name>
    <message>
        <source>Choose the state.json of a PlayPets save</source>
        <translation>选择 PlayPets 存档的 state.json</translation>
    </message>
    <message>
        <source>PlayPets saves (*.json)</source>
        <translation>PlayPets 存档 (*.json)</translation>
    </message>
    <message>
        <source>Friends from PlayPets</source>
        <translation>来自 PlayPets 的伙伴</translation>
    </message>
    <message>
        <source>Reading the save…</source>
        <translation>正在读取存档…</translation>
    </message>
    <message>
        <source>They keep their names, relationships and closeness. Your PlayPets save is not changed.</source>
        <translation>名字、关系和亲密度都会保留。你的 PlayPets 存档不会被改动。</translation>
    </message>
    <message>
        <source>If the save has moved: its old folder</source>
        <translation>若存档移动过：原来的文件夹</translation>
    </message>
    <message>
        <source>Kept, but not used in Petyard</source>
        <translation>已保留，但 Petyard 不使用</translation>
    </message>
    <message>
        <source>Choose another save…</source>
        <translation>选择其他存档…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Bring them over</source>
        <translation>接它们过来</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Its portrait</source>
        <translation>它的头像</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>透明</translation>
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
        <source>Lawn</source>
        <translation>草坪</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>夏</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>秋</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>插画</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>写实</translation>
    </message>
    <message>
        <source>Show the portrait</source>
        <translation>显示头像</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天花板</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Pick the %1</source>
        <translation>采摘%1</translation>
    </message>
    <message>
        <source>Sow something</source>
        <translation>种点什么</translation>
    </message>
</context>
<context>
    <name>ProjectList</name>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>This friend shows every agent that works in these folders.</source>
        <translation>这位伙伴会显示在这些文件夹中工作的所有智能体。</translation>
    </message>
    <message>
        <source>Add a project…</source>
        <translation>添加项目…</translation>
    </message>
    <message>
        <source>Choose a project&apos;s folder</source>
        <translation>选择项目文件夹</translation>
    </message>
</context>
<context>
    <name>ProviderPage</name>
    <message>
        <source>The server has no models yet.</source>
        <translation>服务器上还没有模型。</translation>
    </message>
    <message>
        <source>It works. The model says: %1</source>
        <translation>成功了。模型说：%1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>没能成功</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>OpenAI 兼容</translation>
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
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>The server has %1 models. Type to narrow them.</source>
        <translation>服务器上有 %1 个模型。输入文字可筛选。</translation>
    </message>
    <message>
        <source>Kept in the system&apos;s keychain</source>
        <translation>已存入系统钥匙串</translation>
    </message>
    <message>
        <source>It goes into the system&apos;s keychain</source>
        <translation>会存入系统钥匙串</translation>
    </message>
    <message>
        <source>Key, if it needs one</source>
        <translation>密钥（如需要）</translation>
    </message>
    <message>
        <source>Or an environment variable&apos;s name</source>
        <translation>或环境变量的名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Waiting for an answer…</source>
        <translation>正在等待回答…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>It needs no key: Petyard runs the %1 command that you are signed in to, with its tools off. Replies count toward your plan.</source>
        <translation>无需密钥：Petyard 会运行你已登录的 %1 命令，并关闭其工具。回复会计入你的套餐用量。</translation>
    </message>
    <message>
        <source>Its usual one</source>
        <translation>它的默认模型</translation>
    </message>
</context>
<context>
    <name>QuoteCard</name>
    <message>
        <source>Go ahead</source>
        <translation>就这么办</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不要</translation>
    </message>
    <message>
        <source>A name of your own, if you like</source>
        <translation>也可以自己起个名字</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>ReminderList</name>
    <message>
        <source>Reminders</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Remind me to…</source>
        <translation>提醒我…</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>In</source>
        <translation>多久后</translation>
    </message>
    <message>
        <source>At</source>
        <translation>几点</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add the reminder</source>
        <translation>添加提醒</translation>
    </message>
</context>
<context>
    <name>RemovableRow</name>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>Supplier</source>
        <translation>马商</translation>
    </message>
</context>
<context>
    <name>RoadsPage</name>
    <message>
        <source>Send relief</source>
        <translation>送补给</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>折返</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>安排行程</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Lend</source>
        <translation>借出</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>Your outpost</source>
        <translation>你的边哨</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>To the farm</source>
        <translation>去农场</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>敲门</translation>
    </message>
    <message>
        <source>Have a swing</source>
        <translation>荡秋千</translation>
    </message>
    <message>
        <source>Water the bed</source>
        <translation>给花坛浇水</translation>
    </message>
    <message>
        <source>Reel in</source>
        <translation>收线</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>去钓鱼</translation>
    </message>
    <message>
        <source>A letter has come</source>
        <translation>来信了</translation>
    </message>
</context>
<context>
    <name>SceneChooser</name>
    <message>
        <source>Scene: %1</source>
        <translation>场景：%1</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>季节</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>夏</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>秋</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>跟随时钟</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>傍晚</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>多变</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>晴</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Festivals go by the real date, whatever you choose.</source>
        <translation>无论怎么选，节日都按真实日期来。</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>今天：%1</translation>
    </message>
</context>
<context>
    <name>SeedPage</name>
    <message>
        <source>What shall we sow?</source>
        <translation>种点什么呢？</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>播种</translation>
    </message>
    <message>
        <source>Sow %1</source>
        <translation>种下%1</translation>
    </message>
    <message>
        <source>Each season has its own seeds. Flowers grow while you are away, at half the pace when dry, and never wilt.</source>
        <translation>每个季节都有自己的种子。你不在时花也会长，缺水时慢一半，而且永不枯萎。</translation>
    </message>
</context>
<context>
    <name>Sending</name>
    <message>
        <source>Ask for a quote</source>
        <translation>询价</translation>
    </message>
</context>
<context>
    <name>SessionList</name>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>No agent is at work. Connect one under Settings.</source>
        <translation>没有智能体在工作。可在设置中连接。</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>前往 %1</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Friends wander about</source>
        <translation>伙伴四处走动</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>很少</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>偶尔</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>整天</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>半球</translation>
    </message>
    <message>
        <source>By time zone</source>
        <translation>按时区</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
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
        <source>Offer pets from the Codex folder</source>
        <translation>提示 Codex 文件夹中的宠物</translation>
    </message>
    <message>
        <source>Bring friends from PlayPets…</source>
        <translation>从 PlayPets 接伙伴过来…</translation>
    </message>
    <message>
        <source>Closing the window leaves friends on the desktop where they are. Right-click one to come back.</source>
        <translation>关闭窗口后，桌面上的伙伴会留在原地。右键点击它们即可回来。</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>退出 Petyard</translation>
    </message>
    <message>
        <source>Offer the example pet</source>
        <translation>提示示例宠物</translation>
    </message>
    <message>
        <source>Friends speak first</source>
        <translation>伙伴主动说话</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Once a day</source>
        <translation>每天一次</translation>
    </message>
    <message>
        <source>More often</source>
        <translation>更频繁</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Take it easy on battery</source>
        <translation>使用电池时放慢节奏</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>gazes 0–7</source>
        <translation>视线 0–7</translation>
    </message>
    <message>
        <source>gazes 8–15</source>
        <translation>视线 8–15</translation>
    </message>
    <message>
        <source>Row %1, column %2: finding %3</source>
        <translation>第 %1 行第 %2 列：问题 %3</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
</context>
<context>
    <name>ShelfBrowser</name>
    <message>
        <source>Search by name or creator</source>
        <translation>按名字或作者搜索</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>没有匹配的宠物。</translation>
    </message>
</context>
<context>
    <name>Showcase</name>
    <message>
        <source>The pet</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>Its anchor</source>
        <translation>它的锚点</translation>
    </message>
    <message>
        <source>Its hand</source>
        <translation>它的手</translation>
    </message>
</context>
<context>
    <name>Slab</name>
    <message>
        <source>The wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>The ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>The floor</source>
        <translation>地面</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Petyard finds nothing to play sound on.</source>
        <translation>Petyard 找不到可以播放声音的设备。</translation>
    </message>
</context>
<context>
    <name>StallPage</name>
    <message>
        <source>Store</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>物资</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>Sell all the produce</source>
        <translation>卖出全部农产品</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>孵化</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 金币</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>For friends</source>
        <translation>给伙伴</translation>
    </message>
    <message>
        <source>Sell back</source>
        <translation>卖回</translation>
    </message>
    <message>
        <source>Each piece that a buyer takes lowers the price of the next, for a few days.</source>
        <translation>买家每收一件，下一件的价格就会在几天内降低。</translation>
    </message>
    <message>
        <source>A crop takes a patch from the grass, and needs water each day.</source>
        <translation>作物会占去一块草地，每天都要浇水。</translation>
    </message>
    <message>
        <source>A gift goes to:</source>
        <translation>礼物送给：</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮忙</translation>
    </message>
    <message>
        <source>Start the farm over</source>
        <translation>重新开始农场</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1：减少</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1：增加</translation>
    </message>
</context>
<context>
    <name>StewardPage</name>
    <message>
        <source>Each morning a steward restocks the store, and takes what is over to the best buyer.</source>
        <translation>管家每天早上补足仓库，并把多余的东西卖给出价最好的买家。</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>管家</translation>
    </message>
    <message>
        <source>May sell</source>
        <translation>可以出售</translation>
    </message>
    <message>
        <source>Keeps in store</source>
        <translation>仓库常备</translation>
    </message>
    <message>
        <source>May spend in all</source>
        <translation>总共可以花费</translation>
    </message>
    <message>
        <source>With a horse</source>
        <translation>带上马</translation>
    </message>
    <message>
        <source>Do without a steward</source>
        <translation>不用管家</translation>
    </message>
</context>
<context>
    <name>SupplierPage</name>
    <message>
        <source>These are all that there will ever be. A mare and a stallion can raise more.</source>
        <translation>马商总共只有这些马，不会再有新的。一匹母马和一匹公马可以繁育更多。</translation>
    </message>
    <message>
        <source>Who goes</source>
        <translation>谁去</translation>
    </message>
    <message>
        <source>Mares</source>
        <translation>母马</translation>
    </message>
    <message>
        <source>Stallions</source>
        <translation>公马</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 金币</translation>
    </message>
    <message>
        <source>A strong horse tires slowly, an agile one seldom goes lame, and a clever one learns sooner.</source>
        <translation>强壮的马不易累，敏捷的马很少跛脚，聪明的马学得快。</translation>
    </message>
</context>
<context>
    <name>SurprisesPage</name>
    <message>
        <source>These wait for as long as you like.</source>
        <translation>它们会一直等着你。</translation>
    </message>
    <message>
        <source>Nothing is waiting. Each day brings something small.</source>
        <translation>现在没有新东西。每天都会有一点小惊喜。</translation>
    </message>
    <message>
        <source>Greet</source>
        <translation>打招呼</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Dig here</source>
        <translation>挖这里</translation>
    </message>
</context>
<context>
    <name>TakingsCard</name>
    <message>
        <source>Put the takings away</source>
        <translation>收起账目</translation>
    </message>
</context>
<context>
    <name>TeamPicker</name>
    <message>
        <source>Who goes</source>
        <translation>谁去</translation>
    </message>
    <message>
        <source>With the handcart</source>
        <translation>带上手推车</translation>
    </message>
    <message>
        <source>With a horse</source>
        <translation>带上马</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 needs you</source>
        <translation>%1 需要你</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>在等你</translation>
    </message>
    <message>
        <source>%1 ran into an error</source>
        <translation>%1 出错了</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出了点问题</translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1 完成了</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>全部完成</translation>
    </message>
    <message>
        <source>Working on %1</source>
        <translation>正在处理 %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>Type /hooks in Codex and trust the new hooks: it skips them until you do.</source>
        <translation>请在 Codex 中输入 /hooks 并信任新钩子，否则它会跳过它们。</translation>
    </message>
    <message>
        <source>MCP client</source>
        <translation>MCP 客户端</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2</source>
        <translation>%1 保持原样：%2</translation>
    </message>
    <message>
        <source>it is not a file.</source>
        <translation>它不是文件。</translation>
    </message>
    <message>
        <source>it is not UTF-8 text.</source>
        <translation>它不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>its &quot;hooks&quot; is not an object.</source>
        <translation>其中的 &quot;hooks&quot; 不是对象。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is not a list.</source>
        <translation>其中的 &quot;%1&quot; 不是列表。</translation>
    </message>
    <message>
        <source>MCP has no hooks. Give your client the command &quot;petyard mcp&quot;.</source>
        <translation>MCP 没有钩子。请把命令 &quot;petyard mcp&quot; 交给你的客户端。</translation>
    </message>
    <message>
        <source>That is no JSON-RPC request.</source>
        <translation>这不是 JSON-RPC 请求。</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>没有方法 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;.</source>
        <translation>没有工具 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The message is over the limit of 1 MiB.</source>
        <translation>消息超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string.</source>
        <translation>&quot;%1&quot; 必须是字符串。</translation>
    </message>
    <message>
        <source>%1 has no argument &quot;%2&quot;.</source>
        <translation>%1 没有参数 &quot;%2&quot;。</translation>
    </message>
    <message>
        <source>An address cannot hold a password or a query. A key has a place of its own.</source>
        <translation>地址不能包含密码或查询参数。密钥请填在专门的位置。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as http://localhost:11434.</source>
        <translation>&quot;%1&quot; 不是 http://localhost:11434 这样的地址。</translation>
    </message>
    <message>
        <source>The keychain has no key for this provider. Please enter it again.</source>
        <translation>钥匙串中没有这个服务商的密钥，请重新输入。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used (%1). Unlock it, or keep the key in an environment variable.</source>
        <translation>无法使用系统钥匙串（%1）。请解锁它，或把密钥放在环境变量中。</translation>
    </message>
    <message>
        <source>A key is one word of plain letters, digits and signs. This one is not.</source>
        <translation>密钥应是一串不含空格的英文字母、数字和符号，这个不是。</translation>
    </message>
    <message>
        <source>%1 was not set when Petyard started, so there is no key.</source>
        <translation>Petyard 启动时没有设置 %1，所以没有密钥。</translation>
    </message>
    <message>
        <source>The server sent more than 1 MiB in one piece.</source>
        <translation>服务器一次发来了超过 1 MiB 的内容。</translation>
    </message>
    <message>
        <source>The reply was cut short: the server stopped before its end.</source>
        <translation>回复中断了：服务器没说完就停了。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a chat reply. Check the provider&apos;s type and address.</source>
        <translation>服务器的回答不是聊天回复。请检查服务商的类型和地址。</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>服务器说：%1</translation>
    </message>
    <message>
        <source>The server ended the reply early (%1).</source>
        <translation>服务器提前结束了回复（%1）。</translation>
    </message>
    <message>
        <source>The reply was cut short at %1 characters.</source>
        <translation>回复在 %1 个字符处被截断。</translation>
    </message>
    <message>
        <source>%1 &quot;petyard --help&quot; lists the commands.</source>
        <translation>%1 &quot;petyard --help&quot; 会列出所有命令。</translation>
    </message>
    <message>
        <source>Petyard: little friends for your yard and your desktop.

Usage: petyard [COMMAND] [--json]

With no command, opens the app or raises the running one.

</source>
        <translation>Petyard：住在小院和桌面上的小伙伴。

用法：petyard [COMMAND] [--json]

不带命令时，打开应用或唤起正在运行的应用。

</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>把结果输出为一个 JSON 值</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>
PET and FRIEND are an id or an unambiguous name. PETYARD_DATA overrides the data folder.
Exit codes: 0 success, 1 refused, 2 wrong usage.
</source>
        <translation>
PET 和 FRIEND 是 id 或不会混淆的名字。PETYARD_DATA 可指定数据文件夹。
退出码：0 成功，1 被拒绝，2 用法有误。
</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Write &quot;--key -&quot;, and give the key on standard input.</source>
        <translation>请写 &quot;--key -&quot;，并从标准输入提供密钥。</translation>
    </message>
    <message>
        <source>Key: </source>
        <translation>密钥：</translation>
    </message>
    <message>
        <source>Standard input had no key.</source>
        <translation>标准输入中没有密钥。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>CREATOR</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>LICENCE</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>dismissed</source>
        <translation>已回家</translation>
    </message>
    <message>
        <source>parked: %1</source>
        <translation>暂歇：%1</translation>
    </message>
    <message>
        <source>No friends are here. Try &quot;petyard invite clover&quot;.
</source>
        <translation>这里还没有伙伴。试试 &quot;petyard invite clover&quot;。
</translation>
    </message>
    <message>
        <source>PET</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Back end: %1
</source>
        <translation>后端：%1
</translation>
    </message>
    <message>
        <source>Friends are hidden. &quot;petyard show&quot; brings them back.
</source>
        <translation>伙伴已隐藏。&quot;petyard show&quot; 可让它们回来。
</translation>
    </message>
    <message>
        <source>DOING</source>
        <translation>在做什么</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>不在视线内</translation>
    </message>
    <message>
        <source>Nobody is on the desktop.
</source>
        <translation>桌面上没有伙伴。
</translation>
    </message>
    <message>
        <source>warning: %1
</source>
        <translation>警告：%1
</translation>
    </message>
    <message>
        <source>Imported %1 as %2.
</source>
        <translation>已将 %1 导入为 %2。
</translation>
    </message>
    <message>
        <source>Kept, but not used in Petyard:
</source>
        <translation>已保留，但 Petyard 不使用：
</translation>
    </message>
    <message>
        <source>%1 needs no change.
</source>
        <translation>%1 无需改动。
</translation>
    </message>
    <message>
        <source>This would change %1:
</source>
        <translation>这将改动 %1：
</translation>
    </message>
    <message>
        <source>Changed %1:
</source>
        <translation>已改动 %1：
</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>伙伴</translation>
    </message>
    <message>
        <source>There are none yet.
</source>
        <translation>还没有。
</translation>
    </message>
    <message>
        <source>This pet can be imported.
</source>
        <translation>这只宠物可以导入。
</translation>
    </message>
    <message>
        <source>Friends with that look are parked until &quot;petyard set FRIEND pet=PET&quot; gives them another.
</source>
        <translation>使用该外观的伙伴会暂歇，直到用 &quot;petyard set FRIEND pet=PET&quot; 换上别的外观。
</translation>
    </message>
    <message>
        <source>%1 is off the shelf.
</source>
        <translation>%1已从宠物架移除。
</translation>
    </message>
    <message>
        <source>Wrote %1.
</source>
        <translation>已写入 %1。
</translation>
    </message>
    <message>
        <source>Wrote %1. Draw over its spritesheet.png, and watch it with &quot;petyard preview&quot;.
</source>
        <translation>已写入 %1。在它的 spritesheet.png 上作画，并用 &quot;petyard preview&quot; 查看。
</translation>
    </message>
    <message>
        <source>%1 is in the yard (id %2).
</source>
        <translation>%1来到小院了（id %2）。
</translation>
    </message>
    <message>
        <source>%1 went home. &quot;petyard welcome-back&quot; undoes that.
</source>
        <translation>%1回家了。&quot;petyard welcome-back&quot; 可以撤销。
</translation>
    </message>
    <message>
        <source>%1 is back.
</source>
        <translation>%1回来了。
</translation>
    </message>
    <message>
        <source>%1 is deleted.
</source>
        <translation>%1已删除。
</translation>
    </message>
    <message>
        <source>%1 is out of sight, so nothing showed.
</source>
        <translation>%1不在视线内，所以什么也没显示。
</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>正在运行 %1</translation>
    </message>
    <message>
        <source>%1 failed with code %2</source>
        <translation>%1 失败，退出码 %2</translation>
    </message>
    <message>
        <source>waves when your pointer comes near</source>
        <translation>指针靠近时会挥手</translation>
    </message>
    <message>
        <source>walks over to your pointer</source>
        <translation>会走向你的指针</translation>
    </message>
    <message>
        <source>jumps for joy, unasked</source>
        <translation>会自己高兴得跳起来</translation>
    </message>
    <message>
        <source>celebrates each pat with a golden heart</source>
        <translation>每次摸摸都会冒出金色爱心</translation>
    </message>
    <message>
        <source>From now on, %1 waves when your pointer comes near.</source>
        <translation>从现在起，指针靠近时%1会向你挥手。</translation>
    </message>
    <message>
        <source>From now on, %1 walks over to your pointer.</source>
        <translation>从现在起，%1会走向你的指针。</translation>
    </message>
    <message>
        <source>From now on, %1 jumps for joy, unasked.</source>
        <translation>从现在起，%1会自己高兴得跳起来。</translation>
    </message>
    <message>
        <source>From now on, %1 celebrates each pat with a golden heart.</source>
        <translation>从现在起，每次摸摸%1都会冒出金色爱心。</translation>
    </message>
    <message>
        <source>Cannot create the data folder %1.</source>
        <translation>无法创建数据文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Please install Petyard again.</source>
        <translation>%1 丢失或已损坏。请重新安装 Petyard。</translation>
    </message>
    <message>
        <source>Creator unknown</source>
        <translation>作者不详</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1 不能是 &quot;%2&quot;。可选：%3。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>没有设置项 &quot;%1&quot;。可用的设置：%2。</translation>
    </message>
    <message>
        <source>miniRect is auto, or x,y,width,height in pixels.</source>
        <translation>miniRect 应为 auto，或以像素计的 x,y,width,height。</translation>
    </message>
    <message>
        <source>Pat</source>
        <translation>摸摸</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Wander again</source>
        <translation>继续走动</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>待在这里</translation>
    </message>
    <message>
        <source>Back to the yard</source>
        <translation>回到小院</translation>
    </message>
    <message>
        <source>Hide everyone</source>
        <translation>全部隐藏</translation>
    </message>
    <message>
        <source>Open the yard</source>
        <translation>打开小院</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>退出 Petyard</translation>
    </message>
    <message>
        <source>An animated preview is a WebP file. Give it a name that ends in .webp.</source>
        <translation>动图预览是 WebP 文件，名称请以 .webp 结尾。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name, or add --replace.</source>
        <translation>%1 已存在。请换个名称，或加上 --replace。</translation>
    </message>
    <message>
        <source>%1 holds several pets. Choose one of them.</source>
        <translation>%1 里有多只宠物，请选择其中一只。</translation>
    </message>
    <message>
        <source>%1 is one of the pet&apos;s own files. Choose another name.</source>
        <translation>%1 是宠物自己的文件，请换个名称。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose a new or an empty folder.</source>
        <translation>%1 已存在。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The image could not be encoded. Is memory short?</source>
        <translation>无法编码图像。是内存不足吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>&quot;%1&quot; 不在其中：%2。</translation>
    </message>
    <message>
        <source>--all goes only with &quot;idle&quot;.</source>
        <translation>--all 只能与 &quot;idle&quot; 一起使用。</translation>
    </message>
    <message>
        <source>That is over the limit of %1 characters.</source>
        <translation>超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>A session&apos;s id has at most %1 characters.</source>
        <translation>会话 id 最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Petyard is not running.</source>
        <translation>Petyard 没有在运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs only from the command line.</source>
        <translation>&quot;%1&quot; 只能从命令行运行。</translation>
    </message>
    <message>
        <source>Have a friend show idle, working, waiting, done or error</source>
        <translation>让伙伴显示 idle、working、waiting、done 或 error</translation>
    </message>
    <message>
        <source>Run a command, while a friend shows how it goes</source>
        <translation>运行命令，由伙伴显示进展</translation>
    </message>
    <message>
        <source>Take an agent&apos;s event on stdin; its hooks call this</source>
        <translation>从标准输入接收智能体事件；供钩子调用</translation>
    </message>
    <message>
        <source>Serve the Model Context Protocol on stdin and stdout</source>
        <translation>通过标准输入输出提供 Model Context Protocol</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>无法移除 %1。</translation>
    </message>
    <message>
        <source>--%1 is a whole number from 1 to %2.</source>
        <translation>--%1 应为 1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少参数。</translation>
    </message>
    <message>
        <source>%1 is there already. --replace writes over it.</source>
        <translation>%1 已存在。--replace 可以覆盖它。</translation>
    </message>
    <message>
        <source>Talk to a friend, or have two friends talk</source>
        <translation>和伙伴说话，或让两位伙伴聊天</translation>
    </message>
    <message>
        <source>Show a friend&apos;s conversation</source>
        <translation>显示与伙伴的对话</translation>
    </message>
    <message>
        <source>Write it as text, or as a .json</source>
        <translation>写成文本或 .json</translation>
    </message>
    <message>
        <source>Erase it for good</source>
        <translation>永久清除对话</translation>
    </message>
    <message>
        <source>Manage the models that friends can talk through</source>
        <translation>管理伙伴聊天用的模型</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>多了一个参数：&quot;%1&quot;。</translation>
    </message>
    <message>
        <source>There is no option --%1 here.</source>
        <translation>这里没有 --%1 选项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not key=value.</source>
        <translation>&quot;%1&quot; 不是 key=value 的形式。</translation>
    </message>
    <message>
        <source>Run the app in that mode, or switch the running one</source>
        <translation>以该模式运行应用，或切换正在运行的应用</translation>
    </message>
    <message>
        <source>Stop the running app</source>
        <translation>退出正在运行的应用</translation>
    </message>
    <message>
        <source>Hide the friends on the desktop</source>
        <translation>隐藏桌面上的伙伴</translation>
    </message>
    <message>
        <source>Show them again</source>
        <translation>再次显示它们</translation>
    </message>
    <message>
        <source>Bring them to the pointer&apos;s screen</source>
        <translation>把它们叫到指针所在的屏幕</translation>
    </message>
    <message>
        <source>Say where they are, and what this desktop allows</source>
        <translation>说明它们在哪里，以及这个桌面支持什么</translation>
    </message>
    <message>
        <source>Have a friend say something in a bubble</source>
        <translation>让伙伴用气泡说句话</translation>
    </message>
    <message>
        <source>Have a friend wave or jump</source>
        <translation>让伙伴挥手或跳跃</translation>
    </message>
    <message>
        <source>List the shelf</source>
        <translation>列出宠物架</translation>
    </message>
    <message>
        <source>Validate a pet without importing it</source>
        <translation>检查宠物但不导入</translation>
    </message>
    <message>
        <source>Delete an imported pet; its friends are parked</source>
        <translation>删除导入的宠物；它的伙伴会暂歇</translation>
    </message>
    <message>
        <source>Write a pet as a folder, a .zip or an animated .webp</source>
        <translation>把宠物写成文件夹、.zip 或 .webp 动图</translation>
    </message>
    <message>
        <source>Open a pet in the workbench, which follows your saves</source>
        <translation>在工作台中打开宠物，保存后即时更新</translation>
    </message>
    <message>
        <source>Make a new friend of a pet</source>
        <translation>让一只宠物成为新伙伴</translation>
    </message>
    <message>
        <source>List your friends; with --all, the dismissed ones too</source>
        <translation>列出伙伴；加 --all 也列出已回家的</translation>
    </message>
    <message>
        <source>Change a friend, such as name=Bean size=160 place=desktop</source>
        <translation>修改伙伴，如 name=Bean size=160 place=desktop</translation>
    </message>
    <message>
        <source>Send a friend home, with everything kept</source>
        <translation>送伙伴回家，一切都会保留</translation>
    </message>
    <message>
        <source>Bring a dismissed friend back</source>
        <translation>接回已回家的伙伴</translation>
    </message>
    <message>
        <source>Delete a dismissed friend for good</source>
        <translation>永久删除已回家的伙伴</translation>
    </message>
    <message>
        <source>Bring friends over from a PlayPets save</source>
        <translation>从 PlayPets 存档接伙伴过来</translation>
    </message>
    <message>
        <source>Show or change the settings</source>
        <translation>显示或更改设置</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;petyard --help&quot; lists them.</source>
        <translation>没有命令 &quot;%1&quot;。&quot;petyard --help&quot; 会列出所有命令。</translation>
    </message>
    <message>
        <source>%1
Usage: petyard %2 %3</source>
        <translation>%1
用法：petyard %2 %3</translation>
    </message>
    <message>
        <source>%1 is still here. Dismiss them first.</source>
        <translation>%1还在这里。请先送它回家。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 characters.</source>
        <translation>%1 超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>A friend needs a name.</source>
        <translation>伙伴需要一个名字。</translation>
    </message>
    <message>
        <source>size is a whole number from %1 to %2.</source>
        <translation>size 应为 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>Only an imported pet with a realistic default sheet has a realistic style.</source>
        <translation>只有带写实默认精灵图的导入宠物才有写实风格。</translation>
    </message>
    <message>
        <source>%1 cannot be a partner. Choose another relationship or another look.</source>
        <translation>%1不能成为恋人。请选择其他关系或外观。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. Use one of these ids: %2.</source>
        <translation>&quot;%1&quot; 不唯一。请使用这些 id 之一：%2。</translation>
    </message>
    <message>
        <source>There is no pet &quot;%1&quot;. &quot;petyard pets&quot; lists them.</source>
        <translation>没有宠物 &quot;%1&quot;。&quot;petyard pets&quot; 会列出它们。</translation>
    </message>
    <message>
        <source>There is no friend &quot;%1&quot;. &quot;petyard friends --all&quot; lists them.</source>
        <translation>没有伙伴 &quot;%1&quot;。&quot;petyard friends --all&quot; 会列出它们。</translation>
    </message>
    <message>
        <source>%1 has gone home. &quot;petyard welcome-back&quot; brings them back.</source>
        <translation>%1已经回家了。&quot;petyard welcome-back&quot; 可以接它回来。</translation>
    </message>
    <message>
        <source>No friends are here. Try &quot;petyard invite clover&quot;.</source>
        <translation>这里还没有伙伴。试试 &quot;petyard invite clover&quot;。</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 未导入。%2</translation>
    </message>
    <message>
        <source>%1 is built in, and cannot be removed.</source>
        <translation>%1是内置的，无法移除。</translation>
    </message>
    <message>
        <source>The agent %1 stays with %2.</source>
        <translation>智能体 %1 仍由%2负责。</translation>
    </message>
    <message>
        <source>Of the garden and the album: %1.</source>
        <translation>花园和图鉴中的：%1。</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>A provider needs the name of a model.</source>
        <translation>服务商需要一个模型名称。</translation>
    </message>
    <message>
        <source>The chat provider &quot;%1&quot;. %2</source>
        <translation>聊天服务商 &quot;%1&quot;。%2</translation>
    </message>
    <message>
        <source>The key of &quot;%1&quot;, if it needs one: keys were never in the save.</source>
        <translation>&quot;%1&quot; 的密钥（如需要）：存档里从不保存密钥。</translation>
    </message>
    <message>
        <source>The old key may still be in the keychain. %1</source>
        <translation>旧密钥可能还在钥匙串中。%1</translation>
    </message>
    <message>
        <source>A provider needs a name of at most 80 characters, other than none or scripted.</source>
        <translation>服务商需要一个最多 80 个字符的名称，且不能是 none 或 scripted。</translation>
    </message>
    <message>
        <source>There is a provider called %1 already.</source>
        <translation>已经有名为 %1 的服务商了。</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. &quot;petyard provider list&quot; lists them.</source>
        <translation>没有服务商 &quot;%1&quot;。&quot;petyard provider list&quot; 会列出它们。</translation>
    </message>
    <message>
        <source>A provider needs a type and an address: --type ollama|openai --url URL.</source>
        <translation>服务商需要类型和地址：--type ollama|openai --url URL。</translation>
    </message>
    <message>
        <source>The timeout is a whole number of seconds, from 1 to %1.</source>
        <translation>超时应为 1 到 %1 的整数秒。</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name in capitals, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>请填大写的变量名，如 OPENAI_API_KEY，而不是密钥本身。</translation>
    </message>
    <message>
        <source>Everyone has come over already.</source>
        <translation>大家都已经过来了。</translation>
    </message>
    <message>
        <source>This save has no friends.</source>
        <translation>这个存档里没有伙伴。</translation>
    </message>
    <message>
        <source>1 friend</source>
        <translation>1 位伙伴</translation>
    </message>
    <message>
        <source>%1 friends</source>
        <translation>%1 位伙伴</translation>
    </message>
    <message>
        <source>%1 and 1 imported pet</source>
        <translation>%1和 1 只导入的宠物</translation>
    </message>
    <message>
        <source>%2 and %1 imported pets</source>
        <translation>%2和 %1 只导入的宠物</translation>
    </message>
    <message>
        <source>%1 can come over.</source>
        <translation>%1可以过来。</translation>
    </message>
    <message>
        <source>%1 came over.</source>
        <translation>%1过来了。</translation>
    </message>
    <message>
        <source>There is nothing to say.</source>
        <translation>没有要说的内容。</translation>
    </message>
    <message>
        <source>That plot is not free.</source>
        <translation>那块地不是空的。</translation>
    </message>
    <message>
        <source>Nothing is in bloom there.</source>
        <translation>那里没有花在开。</translation>
    </message>
    <message>
        <source>There is no such gift.</source>
        <translation>没有这件礼物。</translation>
    </message>
    <message>
        <source>A request is one line of JSON with a &quot;verb&quot;.</source>
        <translation>请求应是一行带 &quot;verb&quot; 的 JSON。</translation>
    </message>
    <message>
        <source>The running Petyard gave an answer that cannot be read.</source>
        <translation>无法读懂正在运行的 Petyard 的回答。</translation>
    </message>
    <message>
        <source>Cannot write to the data folder %1. Is it read-only or full?</source>
        <translation>无法写入数据文件夹 %1。它是只读的还是已满？</translation>
    </message>
    <message>
        <source>Another Petyard is using %1, and does not answer.</source>
        <translation>另一个 Petyard 正在使用 %1，且没有响应。</translation>
    </message>
    <message>
        <source>Friends cannot see other windows, so they do not sit on title bars.</source>
        <translation>伙伴看不到其他窗口，所以不会坐上标题栏。</translation>
    </message>
    <message>
        <source>Friends see the pointer only while it is over one of them.</source>
        <translation>只有指针停在某位伙伴身上时，它们才看得到指针。</translation>
    </message>
    <message>
        <source>Friends cannot tell when you are away, so they do not doze.</source>
        <translation>伙伴不知道你何时离开，所以不会打盹。</translation>
    </message>
    <message>
        <source>Friends reach this Wayland desktop through XWayland, and see only programs that do the same. They keep off other title bars, and may cover such a window in fullscreen.</source>
        <translation>伙伴通过 XWayland 来到这个 Wayland 桌面，只能看到同样如此的程序。它们不会上其他标题栏，还可能挡住那些全屏窗口。</translation>
    </message>
    <message>
        <source>They lose sight of the pointer over those programs, and cannot tell when you are away.</source>
        <translation>指针移到那些程序上时它们就看不到了，也不知道你何时离开。</translation>
    </message>
    <message>
        <source>No compositor is running, so friends have hard edges.</source>
        <translation>没有运行合成器，所以伙伴的边缘较生硬。</translation>
    </message>
    <message>
        <source>This X server does not tell when you are away, so friends do not doze.</source>
        <translation>这个 X 服务器不报告你何时离开，所以伙伴不会打盹。</translation>
    </message>
    <message>
        <source>%1 is empty, so idle plays in its place.</source>
        <translation>%1是空的，所以会改播 idle。</translation>
    </message>
    <message>
        <source>%3 lacks %1 of its %2 frames, so only the drawn ones play.</source>
        <translation>%3的 %2 帧中缺了 %1 帧，所以只播放已画的帧。</translation>
    </message>
    <message>
        <source>%3 has %1 frames, so the art in %2 never plays.</source>
        <translation>%3有 %1 帧，所以%2的图不会播放。</translation>
    </message>
    <message>
        <source>%2 is cut off at the cell&apos;s edge in %1.</source>
        <translation>%2在%1被格子边缘截断。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>gazes</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>第 %1 行（%2）</translation>
    </message>
    <message>
        <source>the background is the key colour #%1 and not transparent, so it will show.</source>
        <translation>背景是抠像色 #%1 而不是透明的，所以会显示出来。</translation>
    </message>
    <message>
        <source>the background has no transparency, so it will show.</source>
        <translation>背景不透明，所以会显示出来。</translation>
    </message>
    <message>
        <source>it has no gazes, and %1 has.</source>
        <translation>它没有视线，而 %1 有。</translation>
    </message>
    <message>
        <source>idle stands %1 px to the side of where it does in %2.</source>
        <translation>idle 比在 %2 中横向偏了 %1 px。</translation>
    </message>
    <message>
        <source>row %1 stands %2 px off its ground line in %3.</source>
        <translation>第 %1 行偏离它在 %3 中的地面线 %2 px。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>the file is over the limit of %1.</source>
        <translation>文件超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>cannot be written to %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>this path leads outside the pet&apos;s folder.</source>
        <translation>这个路径指向宠物文件夹之外。</translation>
    </message>
    <message>
        <source>the pet&apos;s folder has no such file.</source>
        <translation>宠物文件夹中没有这个文件。</translation>
    </message>
    <message>
        <source>could mean any of %1.</source>
        <translation>可能指 %1 中的任何一个。</translation>
    </message>
    <message>
        <source>the import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>the image cannot be read: %1.</source>
        <translation>无法读取图像：%1。</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the image.</source>
        <translation>这是 Git LFS 指针，不是图像。</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>this is not a PNG or WebP image.</source>
        <translation>这不是 PNG 或 WebP 图像。</translation>
    </message>
    <message>
        <source>the image is %1×%2, over the limit of %3×%4.</source>
        <translation>图像为 %1×%2，超过了 %3×%4 的上限。</translation>
    </message>
    <message>
        <source>line %1 has a trailing comma.</source>
        <translation>第 %1 行末尾多了逗号。</translation>
    </message>
    <message>
        <source>it has curly quotes where JSON needs straight ones</source>
        <translation>用了弯引号，而 JSON 需要直引号</translation>
    </message>
    <message>
        <source>it has a Markdown code fence, which is no part of the JSON</source>
        <translation>含有不属于 JSON 的 Markdown 代码围栏</translation>
    </message>
    <message>
        <source>it has a word that is not in quotes, and is not true, false or null</source>
        <translation>有个词没加引号，又不是 true、false 或 null</translation>
    </message>
    <message>
        <source>a comma or colon is missing on or just before this line</source>
        <translation>这一行或紧挨着的前面缺少逗号或冒号</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text.</source>
        <translation>第 %1 行不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>the file must hold one JSON object, in { }.</source>
        <translation>文件必须是一个用 { } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>it is nested past the limit of %1 levels.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>it holds a number that is too large.</source>
        <translation>其中有个数字太大了。</translation>
    </message>
    <message>
        <source>spriteVersionNumber is %1, and this Petyard reads versions 1 and 2.</source>
        <translation>spriteVersionNumber 是 %1，而这个 Petyard 只能读版本 1 和 2。</translation>
    </message>
    <message>
        <source>spriteVersionNumber should be 1 or 2. The image decides the version.</source>
        <translation>spriteVersionNumber 应为 1 或 2。版本以图像为准。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a file name, and is ignored.</source>
        <translation>&quot;%1&quot; 应为文件名，已忽略。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should map seasons to files, and is ignored.</source>
        <translation>&quot;%1&quot; 应把季节对应到文件，已忽略。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is ignored. The seasons are: %3.</source>
        <translation>%2 中的 &quot;%1&quot; 已忽略。可用的季节：%3。</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1.</source>
        <translation>无法解压：%1。</translation>
    </message>
    <message>
        <source>the pet&apos;s folder has neither this file nor spritesheet.png, and no spritesheetPath names another.</source>
        <translation>宠物文件夹中既没有这个文件也没有 spritesheet.png，也没有 spritesheetPath 指定别的文件。</translation>
    </message>
    <message>
        <source>spriteVersionNumber is %1, but the image is a version %2 sheet, and is read as one.</source>
        <translation>spriteVersionNumber 是 %1，但图像是版本 %2 的精灵图，将按后者读取。</translation>
    </message>
    <message>
        <source>realisticSpritesheets has no usable &quot;default&quot;, so all of it is ignored.</source>
        <translation>realisticSpritesheets 没有可用的 &quot;default&quot;，所以整项被忽略。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>was left out, with any name and credit in it, because of this: %1</source>
        <translation>已连同其中的名字和署名一起略过，原因：%1</translation>
    </message>
    <message>
        <source>its header is broken</source>
        <translation>文件头已损坏</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Import it again if you want it.</source>
        <translation>需要的话请重新导入。</translation>
    </message>
    <message>
        <source>Shrink or move the art, and leave a clear margin.</source>
        <translation>缩小或移动图案，留出空白边距。</translation>
    </message>
    <message>
        <source>Erase it, or move it into the row&apos;s frames.</source>
        <translation>擦掉它，或移到这一行的帧里。</translation>
    </message>
    <message>
        <source>Check the name, or put the file there.</source>
        <translation>检查名称，或把文件放到那里。</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>把它弄小一些。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>检查它的权限。</translation>
    </message>
    <message>
        <source>Move the frames so that the feet stay on one line.</source>
        <translation>移动各帧，让脚保持在同一条线上。</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>请重新下载或导出。</translation>
    </message>
    <message>
        <source>Export it as one of those.</source>
        <translation>请导出为其中一种格式。</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot;, or download the image itself.</source>
        <translation>运行 &quot;git lfs pull&quot;，或下载图像本身。</translation>
    </message>
    <message>
        <source>Scale it down.</source>
        <translation>请缩小它。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>把文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>&quot;petyard new&quot; writes one to start from.</source>
        <translation>&quot;petyard new&quot; 可以生成一份作为起点。</translation>
    </message>
    <message>
        <source>Mend it in a text editor.</source>
        <translation>请在文本编辑器中修正。</translation>
    </message>
    <message>
        <source>Remove the deepest keys.</source>
        <translation>删掉最深层的字段。</translation>
    </message>
    <message>
        <source>Correct its value, or remove the key.</source>
        <translation>改正它的值，或删掉该字段。</translation>
    </message>
    <message>
        <source>Use the exact name.</source>
        <translation>请使用准确的名称。</translation>
    </message>
    <message>
        <source>Put the file beside pet.json.</source>
        <translation>把文件放在 pet.json 旁边。</translation>
    </message>
    <message>
        <source>Add a &quot;default&quot; sheet.</source>
        <translation>添加一张 &quot;default&quot; 精灵图。</translation>
    </message>
    <message>
        <source>Draw the row, or copy another into it.</source>
        <translation>画出这一行，或复制另一行过来。</translation>
    </message>
    <message>
        <source>Draw the missing frames, or repeat one.</source>
        <translation>补画缺少的帧，或重复某一帧。</translation>
    </message>
    <message>
        <source>Rename or remove it.</source>
        <translation>重命名或删掉它。</translation>
    </message>
    <message>
        <source>Draw idle at least, in the top row.</source>
        <translation>至少在最上面一行画出 idle。</translation>
    </message>
    <message>
        <source>Erase that colour, and export with an alpha channel.</source>
        <translation>擦掉那种颜色，并带 Alpha 通道导出。</translation>
    </message>
    <message>
        <source>Export it with an alpha channel, and no background layer.</source>
        <translation>带 Alpha 通道导出，不要背景图层。</translation>
    </message>
    <message>
        <source>Correct the number, or remove the key.</source>
        <translation>改正数字，或删掉该字段。</translation>
    </message>
    <message>
        <source>Update Petyard, or export the pet as version 2.</source>
        <translation>更新 Petyard，或把宠物导出为版本 2。</translation>
    </message>
    <message>
        <source>Draw it over that sheet, so that the two line up.</source>
        <translation>叠在那张精灵图上画，让两者对齐。</translation>
    </message>
    <message>
        <source>Check for free space and permissions.</source>
        <translation>检查剩余空间和权限。</translation>
    </message>
    <message>
        <source>Download it again, or unpack it and import the folder.</source>
        <translation>重新下载，或解压后导入文件夹。</translation>
    </message>
    <message>
        <source>Unpack it, and import the folder.</source>
        <translation>解压后导入文件夹。</translation>
    </message>
    <message>
        <source>If it holds other zips, unpack it and import those.</source>
        <translation>如果里面还有别的 zip，请解压后导入它们。</translation>
    </message>
    <message>
        <source>Ask its maker for a zip of the pet&apos;s folder alone.</source>
        <translation>请作者提供只含宠物文件夹的 zip。</translation>
    </message>
    <message>
        <source>If you trust it, unpack it and import the pet&apos;s folder.</source>
        <translation>如果信得过，请解压后导入宠物文件夹。</translation>
    </message>
    <message>
        <source>none of the nine states has any art.</source>
        <translation>九种状态都没有图。</translation>
    </message>
    <message>
        <source>The pet&apos;s folder is missing.</source>
        <translation>宠物的文件夹不见了。</translation>
    </message>
    <message>
        <source>it is animated, and a still picture is needed</source>
        <translation>它是动图，而这里需要静态图</translation>
    </message>
    <message>
        <source>its pixels are cut short or broken</source>
        <translation>像素数据不完整或已损坏</translation>
    </message>
    <message>
        <source>the zip cannot be read: %1.</source>
        <translation>无法读取 zip：%1。</translation>
    </message>
    <message>
        <source>the zip is over the limit of %1.</source>
        <translation>zip 超过了上限：%1。</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>%1 MiB unpacked</source>
        <translation>解压后 %1 MiB</translation>
    </message>
    <message>
        <source>the zip has a password.</source>
        <translation>zip 设有密码。</translation>
    </message>
    <message>
        <source>the path of an entry is too long</source>
        <translation>某个条目的路径太长</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; leads outside the zip&apos;s folder.</source>
        <translation>条目 &quot;%1&quot; 指向 zip 的文件夹之外。</translation>
    </message>
    <message>
        <source>two entries are called &quot;%1&quot;</source>
        <translation>有两个条目都叫 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be unpacked: %2.</source>
        <translation>无法解压 &quot;%1&quot;：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than it claims</source>
        <translation>&quot;%1&quot; 比它声称的要大</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>it is cut short, or no zip at all</source>
        <translation>它不完整，或根本不是 zip</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>%1 cannot be a partner, so Partner becomes Friend.</source>
        <translation>%1不能成为恋人，所以“恋人”改为“朋友”。</translation>
    </message>
    <message>
        <source>The full-size look cannot be loaded. It is put on at a later start.</source>
        <translation>无法加载全尺寸外观，以后启动时会换上。</translation>
    </message>
    <message>
        <source>Its pet was not found. If the save has moved, give its original folder.</source>
        <translation>没找到它的宠物。若存档移动过，请提供原来的文件夹。</translation>
    </message>
    <message>
        <source>The pet in %1 is no longer there.</source>
        <translation>%1 中的宠物已经不在了。</translation>
    </message>
    <message>
        <source>The pet in %1 cannot be read. %2</source>
        <translation>无法读取 %1 中的宠物。%2</translation>
    </message>
    <message>
        <source>The relationship &quot;%1&quot; is unknown here, and becomes Friend.</source>
        <translation>这里没有 &quot;%1&quot; 这种关系，已改为“朋友”。</translation>
    </message>
    <message>
        <source>Entry %1 of the friends is not a friend&apos;s record.</source>
        <translation>伙伴列表的第 %1 项不是伙伴记录。</translation>
    </message>
    <message>
        <source>It had no id of its own, and gets a new one.</source>
        <translation>它没有自己的 id，已分配一个新的。</translation>
    </message>
    <message>
        <source>The choice of language.</source>
        <translation>语言选择。</translation>
    </message>
    <message>
        <source>The sound settings.</source>
        <translation>声音设置。</translation>
    </message>
    <message>
        <source>state.json: its schema is not 1, so it comes from a newer PlayPets than Petyard knows.</source>
        <translation>state.json：schema 不是 1，它来自 Petyard 还不认识的新版 PlayPets。</translation>
    </message>
    <message>
        <source>state.json: it has no list of &quot;pets&quot;, so it is not a PlayPets save.</source>
        <translation>state.json：没有 &quot;pets&quot; 列表，所以不是 PlayPets 存档。</translation>
    </message>
    <message>
        <source>state.json: it is over the limit of %1 friends or imported pets.</source>
        <translation>state.json：伙伴或导入的宠物超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>There is no PlayPets save in %1: it has no state.json.</source>
        <translation>%1 中没有 PlayPets 存档：找不到 state.json。</translation>
    </message>
    <message>
        <source>Petyard cannot open a window: no X11 or Wayland display answers. Commands such as &quot;petyard friends&quot; work without one.</source>
        <translation>Petyard 无法打开窗口：没有 X11 或 Wayland 显示服务响应。&quot;petyard friends&quot; 等命令不需要窗口也能用。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Petyard (format %2; this one reads up to %3). It was left untouched. Please update Petyard.</source>
        <translation>%1 由更新的 Petyard 写入（格式 %2；此版本最高支持 %3），未作改动。请更新 Petyard。</translation>
    </message>
    <message>
        <source>And %1 more. The workbench shows them all.</source>
        <translation>还有 %1 项。工作台会全部显示。</translation>
    </message>
    <message>
        <source>%1 is on the shelf</source>
        <translation>%1已放上宠物架</translation>
    </message>
    <message>
        <source>%1 pets are on the shelf</source>
        <translation>%1 只宠物已放上宠物架</translation>
    </message>
    <message>
        <source>Cancelled, after %1 of %2 pets</source>
        <translation>已取消，完成了 %2 只中的 %1 只</translation>
    </message>
    <message>
        <source>That pet could not be imported</source>
        <translation>无法导入这只宠物</translation>
    </message>
    <message>
        <source>%1 of %2 pets were imported</source>
        <translation>已导入 %2 只宠物中的 %1 只</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>×%1 · since %2</source>
        <translation>×%1 · 初见于%2</translation>
    </message>
    <message>
        <source>×%1 · best %2 cm · since %3</source>
        <translation>×%1 · 最大 %2 厘米 · 初见于%3</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>夏</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>秋</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>傍晚</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Blossom festival</source>
        <translation>樱花节</translation>
    </message>
    <message>
        <source>Firefly festival</source>
        <translation>萤火节</translation>
    </message>
    <message>
        <source>Harvest festival</source>
        <translation>丰收节</translation>
    </message>
    <message>
        <source>Festival of lights</source>
        <translation>灯火节</translation>
    </message>
    <message>
        <source>New Year</source>
        <translation>新年</translation>
    </message>
    <message>
        <source>Restored. What was here before is in %1.
</source>
        <translation>已恢复。之前的内容在 %1。
</translation>
    </message>
    <message>
        <source>Give the name of a file, outside Petyard&apos;s data folder.</source>
        <translation>请给出一个文件名，并且不要放在 Petyard 的数据文件夹里。</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>未能写入 %1。%2</translation>
    </message>
    <message>
        <source>Write your friends, chats and imported pets into one file</source>
        <translation>把伙伴、聊天和导入的宠物写入一个文件</translation>
    </message>
    <message>
        <source>Go back to a backup; what is here is backed up first</source>
        <translation>恢复到某个备份；现有内容会先备份</translation>
    </message>
    <message>
        <source>Check the desktop, your data, pets and hooks</source>
        <translation>检查桌面、数据、宠物和钩子</translation>
    </message>
    <message>
        <source>Petyard is running.</source>
        <translation>Petyard 正在运行。</translation>
    </message>
    <message>
        <source>The yard and the mini window are not affected.</source>
        <translation>庭院和迷你窗口不受影响。</translation>
    </message>
    <message>
        <source>No X11 or Wayland display answers.</source>
        <translation>没有可用的 X11 或 Wayland 显示。</translation>
    </message>
    <message>
        <source>Run this from your desktop.</source>
        <translation>请在桌面环境中运行。</translation>
    </message>
    <message>
        <source>This desktop lets no program stand on it.</source>
        <translation>这个桌面不允许程序站在上面。</translation>
    </message>
    <message>
        <source>Friends can walk on this desktop, through the %1 back end.</source>
        <translation>伙伴可以通过 %1 后端在这个桌面上走动。</translation>
    </message>
    <message>
        <source>Friends are hidden.</source>
        <translation>伙伴已隐藏。</translation>
    </message>
    <message>
        <source>The database in %1 is sound.</source>
        <translation>%1 中的数据库完好。</translation>
    </message>
    <message>
        <source>The disk has less than 100 MiB free.</source>
        <translation>磁盘剩余空间不足 100 MiB。</translation>
    </message>
    <message>
        <source>Make some room on it.</source>
        <translation>请腾出一些空间。</translation>
    </message>
    <message>
        <source>A damaged database was set aside in %1.</source>
        <translation>一个损坏的数据库已移到 %1。</translation>
    </message>
    <message>
        <source>If nothing is missing, you can delete that folder.</source>
        <translation>如果没有缺少什么，可以删除该文件夹。</translation>
    </message>
    <message>
        <source>Check the disk, and keep a copy on another with &quot;petyard backup FILE&quot;.</source>
        <translation>请检查磁盘，并用 &quot;petyard backup FILE&quot; 在另一块磁盘上留一份。</translation>
    </message>
    <message>
        <source>Valid automatic backups: %1. The newest is of %2.</source>
        <translation>有效的自动备份：%1 个。最新的是 %2。</translation>
    </message>
    <message>
        <source>There is no valid automatic backup.</source>
        <translation>没有有效的自动备份。</translation>
    </message>
    <message>
        <source>Damaged automatic backups: %1.</source>
        <translation>损坏的自动备份：%1 个。</translation>
    </message>
    <message>
        <source>The built-in pets are missing.</source>
        <translation>内置宠物不见了。</translation>
    </message>
    <message>
        <source>Please install Petyard again.</source>
        <translation>请重新安装 Petyard。</translation>
    </message>
    <message>
        <source>Pets on the shelf: %1.</source>
        <translation>宠物架上的宠物：%1 只。</translation>
    </message>
    <message>
        <source>The pet %1 does not load. %2</source>
        <translation>宠物 %1 无法加载。%2</translation>
    </message>
    <message>
        <source>Import it again, and take this one off with &quot;petyard remove %1&quot;.</source>
        <translation>请重新导入，并用 &quot;petyard remove %1&quot; 移除这一个。</translation>
    </message>
    <message>
        <source>%1 is parked. %2</source>
        <translation>%1暂歇中。%2</translation>
    </message>
    <message>
        <source>Set it, or put the key of %1 into the keychain.</source>
        <translation>请设置它，或把 %1 的密钥放进钥匙串。</translation>
    </message>
    <message>
        <source>The hooks of %1 are installed.</source>
        <translation>%1 的钩子已安装。</translation>
    </message>
    <message>
        <source>The hooks of %1 are not installed.</source>
        <translation>%1 的钩子未安装。</translation>
    </message>
    <message>
        <source>The hooks in %1 are out of date.</source>
        <translation>%1 中的钩子已过期。</translation>
    </message>
    <message>
        <source>Mend that file, if you want Petyard&apos;s hooks in it.</source>
        <translation>如果想在其中使用 Petyard 的钩子，请先修好该文件。</translation>
    </message>
    <message>
        <source>Until that is mended, Petyard cannot start. Your data is untouched.</source>
        <translation>修好之前 Petyard 无法启动。你的数据没有被改动。</translation>
    </message>
    <message>
        <source>Something needs mending.</source>
        <translation>有地方需要修复。</translation>
    </message>
    <message>
        <source>What is here now cannot be backed up first. %1</source>
        <translation>无法先备份现有内容。%1</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed. %2</source>
        <translation>未恢复 %1，一切都没有改变。%2</translation>
    </message>
    <message>
        <source>Your friends are restored, but: %1</source>
        <translation>伙伴已恢复，但是：%1</translation>
    </message>
    <message>
        <source>Petyard cannot start</source>
        <translation>Petyard 无法启动</translation>
    </message>
    <message>
        <source>Petyard had to mend its data</source>
        <translation>Petyard 修复了数据</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; cannot be part of a pet.</source>
        <translation>其中的文件“%1”不可能属于宠物。</translation>
    </message>
    <message>
        <source>It is not a Petyard backup.</source>
        <translation>这不是 Petyard 的备份。</translation>
    </message>
    <message>
        <source>There is no room to unpack it. Is the disk full or read-only?</source>
        <translation>没有空间解开它。磁盘是否已满或只读？</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>它已损坏或不完整。</translation>
    </message>
    <message>
        <source>It was made by a newer Petyard. Please update Petyard.</source>
        <translation>它由更新版本的 Petyard 生成。请更新 Petyard。</translation>
    </message>
    <message>
        <source>The database %1 is damaged: %2.</source>
        <translation>数据库 %1 已损坏：%2。</translation>
    </message>
    <message>
        <source>Start Petyard again to go back to its newest backup.</source>
        <translation>重新启动 Petyard 即可回到最新的备份。</translation>
    </message>
    <message>
        <source>Is the disk full or read-only?</source>
        <translation>磁盘是否已满或只读？</translation>
    </message>
    <message>
        <source>The database was damaged, and is set aside in %1.</source>
        <translation>数据库已损坏，现已移到 %1。</translation>
    </message>
    <message>
        <source>The database was missing.</source>
        <translation>数据库不见了。</translation>
    </message>
    <message>
        <source>No backup here could be used, so Petyard starts afresh. If you have a backup file, restore it from Settings.</source>
        <translation>这里没有可用的备份，Petyard 将重新开始。如果你有备份文件，请在设置中恢复。</translation>
    </message>
    <message>
        <source>The backup of %1 is loaded in its place. Anything newer than that is not in it.</source>
        <translation>已改为载入 %1 的备份。在那之后的内容不在其中。</translation>
    </message>
    <message>
        <source>The database is damaged, and %1 cannot be written to mend it. Is the disk full or read-only?</source>
        <translation>数据库已损坏，且无法写入 %1 来修复。磁盘是否已满或只读？</translation>
    </message>
    <message>
        <source>Cannot write a backup to %1. Is the disk full or read-only?</source>
        <translation>无法把备份写入 %1。磁盘是否已满或只读？</translation>
    </message>
    <message>
        <source>The copy of the database is not sound.</source>
        <translation>数据库的副本不完好。</translation>
    </message>
    <message>
        <source>Say what an action would do and cost, and change nothing</source>
        <translation>说明操作的效果和花费，不做任何改动</translation>
    </message>
    <message>
        <source>This is a quote, and nothing has changed. It would change: %1
</source>
        <translation>这只是估算，没有任何改动。将会改变：%1
</translation>
    </message>
    <message>
        <source>The farm is open already.</source>
        <translation>农场已经开办了。</translation>
    </message>
    <message>
        <source>The farm is open, with %1 coins in the purse.</source>
        <translation>农场开张，钱袋里有 %1 金币。</translation>
    </message>
    <message>
        <source>It is night. End the day.</source>
        <translation>入夜了。请结束这一天。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>时间是 %1。</translation>
    </message>
    <message>
        <source>An animal would die of neglect within %1, so no time has passed.</source>
        <translation>有动物会在 %1内因无人照料而死去，所以时间没有前进。</translation>
    </message>
    <message>
        <source>Those are bought one at a time.</source>
        <translation>这些一次只能买一个。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能为空。</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1改名为%2。</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1的主人是%2。</translation>
    </message>
    <message>
        <source>Open the farm; it is off until then</source>
        <translation>开办农场；在此之前农场不会运行</translation>
    </message>
    <message>
        <source>Do without the guided first day</source>
        <translation>跳过第一天的引导</translation>
    </message>
    <message>
        <source>The guide is put away.</source>
        <translation>引导收起。</translation>
    </message>
    <message>
        <source>Let farm time pass, until nightfall at most</source>
        <translation>让农场时间流逝，最多到入夜</translation>
    </message>
    <message>
        <source>Skip to the next morning</source>
        <translation>跳到第二天早上</translation>
    </message>
    <message>
        <source>Pet an animal</source>
        <translation>抚摸动物</translation>
    </message>
    <message>
        <source>Collect its egg, milk or wool</source>
        <translation>收取它的蛋、奶或羊毛</translation>
    </message>
    <message>
        <source>Pick up a truffle</source>
        <translation>捡起松露</translation>
    </message>
    <message>
        <source>Put hay in a trough, or water in the bowl</source>
        <translation>往食槽添干草，或往碗里添水</translation>
    </message>
    <message>
        <source>Let the animals out, or keep them in</source>
        <translation>放动物出去，或留在屋里</translation>
    </message>
    <message>
        <source>Cut a patch of grass for hay</source>
        <translation>割一丛草做干草</translation>
    </message>
    <message>
        <source>Sow a patch of grass</source>
        <translation>种一丛草</translation>
    </message>
    <message>
        <source>Buy an animal, supplies or gear</source>
        <translation>购买动物、物资或装备</translation>
    </message>
    <message>
        <source>Sell goods at the stall, or all produce</source>
        <translation>在小摊卖出物品或全部农产品</translation>
    </message>
    <message>
        <source>Find an animal a new home</source>
        <translation>给动物找个新家</translation>
    </message>
    <message>
        <source>Put up a building or a machine, or build a cart</source>
        <translation>建造建筑、机器或推车</translation>
    </message>
    <message>
        <source>Put an egg in the incubator</source>
        <translation>把蛋放进孵化器</translation>
    </message>
    <message>
        <source>Take in the farm&apos;s one cat or dog</source>
        <translation>收养农场唯一的猫或狗</translation>
    </message>
    <message>
        <source>Give a wanderer a home</source>
        <translation>给流浪动物一个家</translation>
    </message>
    <message>
        <source>Rename an animal</source>
        <translation>给动物改名</translation>
    </message>
    <message>
        <source>Say whose profession counts for its produce</source>
        <translation>指定它的产出按谁的专长计算</translation>
    </message>
    <message>
        <source>%1 has been petted today.</source>
        <translation>%1今天已经摸过了。</translation>
    </message>
    <message>
        <source>%1 is asleep.</source>
        <translation>%1在睡觉。</translation>
    </message>
    <message>
        <source>%1 likes that.</source>
        <translation>%1很喜欢。</translation>
    </message>
    <message>
        <source>%1 has nothing to harvest now.</source>
        <translation>%1现在没有可收的东西。</translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation>来自%1：%2。</translation>
    </message>
    <message>
        <source>There is no truffle to pick up.</source>
        <translation>没有可捡的松露。</translation>
    </message>
    <message>
        <source>From the meadow: %1.</source>
        <translation>来自草地：%1。</translation>
    </message>
    <message>
        <source>Nobody lives there yet.</source>
        <translation>那里还没有住户。</translation>
    </message>
    <message>
        <source>Everyone there has enough for today.</source>
        <translation>那里的动物今天都够吃了。</translation>
    </message>
    <message>
        <source>There is no hay. The stall sells it, and scythed grass gives it.</source>
        <translation>没有干草。小摊有卖，割草也能得到。</translation>
    </message>
    <message>
        <source>Into the trough: %1.</source>
        <translation>放进食槽：%1。</translation>
    </message>
    <message>
        <source>That is not enough for everyone.</source>
        <translation>这些不够大家吃。</translation>
    </message>
    <message>
        <source>The bowl is full.</source>
        <translation>碗是满的。</translation>
    </message>
    <message>
        <source>The bowl has fresh water.</source>
        <translation>碗里有清水了。</translation>
    </message>
    <message>
        <source>%1: the door is open.</source>
        <translation>%1：门开着。</translation>
    </message>
    <message>
        <source>%1: the door is shut.</source>
        <translation>%1：门关着。</translation>
    </message>
    <message>
        <source>Animals are still outside. Open the door before night.</source>
        <translation>还有动物在外面。请在入夜前开门。</translation>
    </message>
    <message>
        <source>%1 has left for good, so their projects and schedules are called off.</source>
        <translation>%1已永远离开，相关的项目和定期行程都取消了。</translation>
    </message>
    <message>
        <source>Chores need a friend. Invite one in the yard.</source>
        <translation>农活需要伙伴来做。去小院邀请一位吧。</translation>
    </message>
    <message>
        <source>%1 Another friend can be made active.</source>
        <translation>%1可以换一位伙伴当班。</translation>
    </message>
    <message>
        <source>%1 has learnt enough to choose a profession.</source>
        <translation>%1已学有所成，可以选择专长了。</translation>
    </message>
    <message>
        <source>%1 has caught a cold in the wet.</source>
        <translation>%1淋湿后感冒了。</translation>
    </message>
    <message>
        <source>%1 went on while tired, and has a sprain.</source>
        <translation>%1累了还硬撑，扭伤了。</translation>
    </message>
    <message>
        <source>%1 takes medicine, and is well.</source>
        <translation>%1吃药，恢复健康。</translation>
    </message>
    <message>
        <source>%1 does your chores.</source>
        <translation>%1替你做农活。</translation>
    </message>
    <message>
        <source>%1 has a profession already.</source>
        <translation>%1已经有专长了。</translation>
    </message>
    <message>
        <source>A profession takes level %1. Petting and harvesting give experience.</source>
        <translation>专长需要等级 %1。抚摸和收获能积累经验。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 is not hungry.</source>
        <translation>%1不饿。</translation>
    </message>
    <message>
        <source>%1 has a meal.</source>
        <translation>%1吃一顿饭。</translation>
    </message>
    <message>
        <source>%1 is not thirsty.</source>
        <translation>%1不渴。</translation>
    </message>
    <message>
        <source>%1 drinks at the well.</source>
        <translation>%1在井边喝水。</translation>
    </message>
    <message>
        <source>%1 needs no medicine.</source>
        <translation>%1不需要吃药。</translation>
    </message>
    <message>
        <source>Choose who does your chores</source>
        <translation>选择由谁做农活</translation>
    </message>
    <message>
        <source>Give a friend a job: %1</source>
        <translation>给伙伴安排工作：%1</translation>
    </message>
    <message>
        <source>Choose a friend&apos;s profession, for good</source>
        <translation>选择伙伴的专长，选后不能更改</translation>
    </message>
    <message>
        <source>Have a meal</source>
        <translation>吃一顿饭</translation>
    </message>
    <message>
        <source>Drink at the well</source>
        <translation>在井边喝水</translation>
    </message>
    <message>
        <source>Give medicine</source>
        <translation>喂药</translation>
    </message>
    <message>
        <source>Move goods from the store to a bag</source>
        <translation>把物品从仓库装进背包</translation>
    </message>
    <message>
        <source>Move them back</source>
        <translation>把物品放回去</translation>
    </message>
    <message>
        <source>Put on gear from the store</source>
        <translation>穿戴仓库里的装备</translation>
    </message>
    <message>
        <source>Take it off</source>
        <translation>卸下装备</translation>
    </message>
    <message>
        <source>Switch what gear does, or whether it shows</source>
        <translation>切换装备是否生效、是否显示</translation>
    </message>
    <message>
        <source>There is no grazing today, and too little hay. The stall sells it.</source>
        <translation>今天不能放牧，干草也不够。小摊有卖。</translation>
    </message>
    <message>
        <source>There is no grazing today, so the troughs need hay.</source>
        <translation>今天不能放牧，食槽里需要干草。</translation>
    </message>
    <message>
        <source>The store has too little feed.</source>
        <translation>仓库里的饲料不够。</translation>
    </message>
    <message>
        <source>%1 is hungry, and the store has no meals. The stall sells them.</source>
        <translation>%1饿了，仓库里却没有餐食。小摊有卖。</translation>
    </message>
    <message>
        <source>The store is full.</source>
        <translation>仓库满了。</translation>
    </message>
    <message>
        <source>A team is one friend or two.</source>
        <translation>一支队伍由一到两位伙伴组成。</translation>
    </message>
    <message>
        <source>A cart needs two friends.</source>
        <translation>推车需要两位伙伴。</translation>
    </message>
    <message>
        <source>That cart is out with a team.</source>
        <translation>那辆推车已随队伍外出。</translation>
    </message>
    <message>
        <source>The cart is worn, and needs repair.</source>
        <translation>推车磨损了，需要修理。</translation>
    </message>
    <message>
        <source>%1 is not trained for the road.</source>
        <translation>%1还没受过上路训练。</translation>
    </message>
    <message>
        <source>A horse takes one rider. Two friends need a cart.</source>
        <translation>一匹马只能载一位。两位伙伴需要推车。</translation>
    </message>
    <message>
        <source>A night away from home delays the foal of %1.</source>
        <translation>在外过夜会推迟%1的马驹出生。</translation>
    </message>
    <message>
        <source>Every road there is closed for now.</source>
        <translation>去那里的路暂时都封了。</translation>
    </message>
    <message>
        <source>With meals and feed that weighs %1, and this team takes %2.</source>
        <translation>加上餐食和饲料共重 %1，而这支队伍只能带 %2。</translation>
    </message>
    <message>
        <source>%1, and back: %2.</source>
        <translation>%1，往返：%2。</translation>
    </message>
    <message>
        <source>If a detour leaves too little feed, the team turns back on foot.</source>
        <translation>如果绕路导致饲料不够，队伍会步行折返。</translation>
    </message>
    <message>
        <source>Nobody there buys that: %1.</source>
        <translation>那里没人收这个：%1。</translation>
    </message>
    <message>
        <source>The farm has no cart.</source>
        <translation>农场没有推车。</translation>
    </message>
    <message>
        <source>The store has none of that.</source>
        <translation>仓库里没有这个。</translation>
    </message>
    <message>
        <source>The store has no produce to take.</source>
        <translation>仓库里没有可带的农产品。</translation>
    </message>
    <message>
        <source>Meals and feed alone fill what this team can carry.</source>
        <translation>光是餐食和饲料就占满了这支队伍的载重。</translation>
    </message>
    <message>
        <source>%1 is reserved already.</source>
        <translation>%1已被预订。</translation>
    </message>
    <message>
        <source>%1 will fetch %2, and pay at the supplier&apos;s.</source>
        <translation>%1将去接%2，到马商那里再付款。</translation>
    </message>
    <message>
        <source>More rounds at these prices: %1, %2.</source>
        <translation>按此价格再跑 %1 趟，%2一趟。</translation>
    </message>
    <message>
        <source>A scheduled trip waits. %1</source>
        <translation>有一趟定期行程在等待。%1</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1饿了。</translation>
    </message>
    <message>
        <source>%1 is thirsty.</source>
        <translation>%1渴了。</translation>
    </message>
    <message>
        <source>%1 is hurt.</source>
        <translation>%1受伤了。</translation>
    </message>
    <message>
        <source>%1 is with the team that waits at the gate.</source>
        <translation>%1正和队伍一起在大门口等着。</translation>
    </message>
    <message>
        <source>%1 is on a trip.</source>
        <translation>%1出行在外。</translation>
    </message>
    <message>
        <source>%1 is busy: %2.</source>
        <translation>%1正忙：%2。</translation>
    </message>
    <message>
        <source>%1 is tired, and needs a night&apos;s sleep.</source>
        <translation>%1累了，需要睡一晚。</translation>
    </message>
    <message>
        <source>%1 has no boots, and may fall on a detour.</source>
        <translation>%1没穿靴子，绕路时可能摔倒。</translation>
    </message>
    <message>
        <source>%1 has no hat, and may catch a cold.</source>
        <translation>%1没戴帽子，可能会感冒。</translation>
    </message>
    <message>
        <source>The bag of %1 is overloaded.</source>
        <translation>%1的背包超重了。</translation>
    </message>
    <message>
        <source>%1 has gone home.</source>
        <translation>%1已经回家了。</translation>
    </message>
    <message>
        <source>%1 is weak, and needs days of good care.</source>
        <translation>%1很虚弱，需要好好照料几天。</translation>
    </message>
    <message>
        <source>%1 is tired, and needs a day of rest.</source>
        <translation>%1累了，需要休养一天。</translation>
    </message>
    <message>
        <source>%1 is still a foal.</source>
        <translation>%1还是马驹。</translation>
    </message>
    <message>
        <source>%1 needs a saddle to be ridden, or a cart to pull.</source>
        <translation>%1需要马鞍才能骑，或者需要一辆推车来拉。</translation>
    </message>
    <message>
        <source>%1 is expecting a foal.</source>
        <translation>%1怀着马驹。</translation>
    </message>
    <message>
        <source>%1: all %2 places are taken.</source>
        <translation>%1：%2 个位置都满了。</translation>
    </message>
    <message>
        <source>%1 (%2) moves in.</source>
        <translation>%1（%2）入住。</translation>
    </message>
    <message>
        <source>%1 has grown up.</source>
        <translation>%1长大了。</translation>
    </message>
    <message>
        <source>%1 has died of neglect.</source>
        <translation>%1因无人照料而死去了。</translation>
    </message>
    <message>
        <source>%1 is starving, and will die within %2 without care.</source>
        <translation>%1快饿坏了，再不照料会在 %2内死去。</translation>
    </message>
    <message>
        <source>%1 had no water yesterday.</source>
        <translation>%1昨天没喝到水。</translation>
    </message>
    <message>
        <source>%1 went hungry yesterday.</source>
        <translation>%1昨天挨饿了。</translation>
    </message>
    <message>
        <source>A cat or a dog is chosen, not bought.</source>
        <translation>猫狗是选来的，不是买来的。</translation>
    </message>
    <message>
        <source>Horses are fetched from the supplier.</source>
        <translation>马要去马商那里接。</translation>
    </message>
    <message>
        <source>%1 is family, and not for sale.</source>
        <translation>%1是家人，不卖。</translation>
    </message>
    <message>
        <source>%1 is out with a team, and cannot be sold until home.</source>
        <translation>%1正随队伍外出，回来后才能卖。</translation>
    </message>
    <message>
        <source>%1 is promised to a project or a schedule. Cancel that first.</source>
        <translation>%1已安排了项目或定期行程。请先取消。</translation>
    </message>
    <message>
        <source>%1 goes to a good home.</source>
        <translation>%1去一户好人家。</translation>
    </message>
    <message>
        <source>The farm has its cat or dog already.</source>
        <translation>农场已经有猫或狗了。</translation>
    </message>
    <message>
        <source>The farm has no incubator.</source>
        <translation>农场没有孵化器。</translation>
    </message>
    <message>
        <source>The incubator holds an egg already.</source>
        <translation>孵化器里已经有蛋了。</translation>
    </message>
    <message>
        <source>Only an egg can hatch.</source>
        <translation>只有蛋才能孵化。</translation>
    </message>
    <message>
        <source>The egg hatches in %1.</source>
        <translation>蛋会在 %1后孵化。</translation>
    </message>
    <message>
        <source>The coop is full, so it will wait for a place.</source>
        <translation>鸡舍满了，它会等到有空位。</translation>
    </message>
    <message>
        <source>%1 has hatched.</source>
        <translation>%1破壳了。</translation>
    </message>
    <message>
        <source>%1 has wandered on.</source>
        <translation>%1又去别处流浪了。</translation>
    </message>
    <message>
        <source>A wanderer is at the gate: %1 (%2).</source>
        <translation>大门口来了一只流浪动物：%1（%2）。</translation>
    </message>
    <message>
        <source>Welcome! Point at the stall, and buy a hen.</source>
        <translation>欢迎！指向小摊，买一只母鸡吧。</translation>
    </message>
    <message>
        <source>Pet her. Once a day, before 19:00, makes any animal fonder of you.</source>
        <translation>摸摸它。每天 19:00 前摸一次，任何动物都会更亲近你。</translation>
    </message>
    <message>
        <source>Open the coop&apos;s door. On fine days she feeds herself on grass, and comes in at 17:00.</source>
        <translation>打开鸡舍的门。天气好时它会自己吃草，17:00 回屋。</translation>
    </message>
    <message>
        <source>Point at the bowl, and choose a cat or a dog.</source>
        <translation>指向水碗，选一只猫或狗。</translation>
    </message>
    <message>
        <source>Fill the bowl with water.</source>
        <translation>给碗里添满水。</translation>
    </message>
    <message>
        <source>That is a day&apos;s work. Let time run for a while, or end the day.</source>
        <translation>一天的活干完了。让时间走一会儿，或者结束这一天。</translation>
    </message>
    <message>
        <source>A hen that was fed lays overnight. Point at her to collect the egg.</source>
        <translation>吃饱的母鸡会在夜里下蛋。指向它来收蛋。</translation>
    </message>
    <message>
        <source>Sell the egg at the stall. The market, down the road, pays more.</source>
        <translation>在小摊把蛋卖掉。沿路过去的集市出价更高。</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry</source>
        <translation>让一位伙伴学养马</translation>
    </message>
    <message>
        <source>Lay out a pasture, for feed</source>
        <translation>开一块牧草田种饲料</translation>
    </message>
    <message>
        <source>Fence a paddock</source>
        <translation>围起一座围场</translation>
    </message>
    <message>
        <source>Fetch a pair from the supplier</source>
        <translation>从马商那里接回一对马</translation>
    </message>
    <message>
        <source>Feed and water them each day</source>
        <translation>每天给它们喂料喂水</translation>
    </message>
    <message>
        <source>Train one for the road</source>
        <translation>训练一匹马上路</translation>
    </message>
    <message>
        <source>Take it to market</source>
        <translation>带它去集市</translation>
    </message>
    <message>
        <source>Rest it, and repair the cart</source>
        <translation>让它休养，再修好推车</translation>
    </message>
    <message>
        <source>Raise a foal</source>
        <translation>繁育一匹马驹</translation>
    </message>
    <message>
        <source>There is no trip &quot;%1&quot;. &quot;petyard farm roads&quot; lists them.</source>
        <translation>没有行程 &quot;%1&quot;。&quot;petyard farm roads&quot; 会列出它们。</translation>
    </message>
    <message>
        <source>There is no cart &quot;%1&quot;.</source>
        <translation>没有推车 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>No more rounds go out. One that is under way goes on.</source>
        <translation>不再发出新的一趟。已在路上的会继续。</translation>
    </message>
    <message>
        <source>There is no project or schedule &quot;%1&quot;.</source>
        <translation>没有项目或定期行程 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>It is called off, and its uneaten feed goes back.</source>
        <translation>就此取消，没吃完的饲料退回。</translation>
    </message>
    <message>
        <source>The fee and the days so far are lost.</source>
        <translation>费用和已花的天数不退。</translation>
    </message>
    <message>
        <source>Buy horses from the supplier, and walk them home</source>
        <translation>从马商那里买马，并牵回家</translation>
    </message>
    <message>
        <source>Feed and water a horse</source>
        <translation>给马喂料喂水</translation>
    </message>
    <message>
        <source>Give a tired horse its day of rest</source>
        <translation>让累了的马休养一天</translation>
    </message>
    <message>
        <source>Take produce to sell, once or on a schedule</source>
        <translation>运农产品去卖，单次或定期</translation>
    </message>
    <message>
        <source>Turn a team back</source>
        <translation>让队伍折返</translation>
    </message>
    <message>
        <source>Send feed and meals after a team</source>
        <translation>给队伍追送饲料和餐食</translation>
    </message>
    <message>
        <source>Repair a cart</source>
        <translation>修理推车</translation>
    </message>
    <message>
        <source>Call off a project or a schedule</source>
        <translation>取消项目或定期行程</translation>
    </message>
    <message>
        <source>That needs a friend who has learnt husbandry.</source>
        <translation>这需要一位学过养马的伙伴。</translation>
    </message>
    <message>
        <source>Horses need a paddock or a stable.</source>
        <translation>马需要围场或马厩。</translation>
    </message>
    <message>
        <source>There is no place for that: %1 of %2 are taken or reserved.</source>
        <translation>没有空位了：%2 个位置中有 %1 个已占用或预留。</translation>
    </message>
    <message>
        <source>%1 has had feed and water today.</source>
        <translation>%1今天已经喂过料和水了。</translation>
    </message>
    <message>
        <source>The well is dry for today. Friends who work drink first.</source>
        <translation>今天的井水用完了。干活的伙伴优先喝。</translation>
    </message>
    <message>
        <source>%1 is looked after.</source>
        <translation>%1得到照料。</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还要 %1</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>已暂停。%1</translation>
    </message>
    <message>
        <source>On the way there</source>
        <translation>去程中</translation>
    </message>
    <message>
        <source>On the way back</source>
        <translation>返程中</translation>
    </message>
    <message>
        <source>%1; home in %2. Meals %3, feed %4.</source>
        <translation>%1；%2后到家。餐食 %3，饲料 %4。</translation>
    </message>
    <message>
        <source>Rounds left: %1. The next is on %2.</source>
        <translation>还剩 %1 趟。下一趟在%2。</translation>
    </message>
    <message>
        <source>Places taken or reserved: %1 of %2.</source>
        <translation>已占用或预留的位置：%1/%2。</translation>
    </message>
    <message>
        <source>Feed lasts %1, and the well has water for %2 more today. Care is counted each night.</source>
        <translation>饲料够吃 %1，今天的井水还够 %2 匹马喝。照料情况每晚结算。</translation>
    </message>
    <message>
        <source>Wear: %1 of %2</source>
        <translation>磨损：%1/%2</translation>
    </message>
    <message>
        <source>Hay needs a silo. Build one before you cut the grass.</source>
        <translation>干草需要筒仓。割草前请先建一座。</translation>
    </message>
    <message>
        <source>The farm has no pasture.</source>
        <translation>农场没有牧草田。</translation>
    </message>
    <message>
        <source>%1 is not wearing that: %2.</source>
        <translation>%1没有穿戴这个：%2。</translation>
    </message>
    <message>
        <source>The bag of %1 takes a weight of %2 at most.</source>
        <translation>%1的背包最多能装 %2 的重量。</translation>
    </message>
    <message>
        <source>%1 packs %2.</source>
        <translation>%1装入%2。</translation>
    </message>
    <message>
        <source>The bag of %1 does not hold %2.</source>
        <translation>%1的背包里没有%2。</translation>
    </message>
    <message>
        <source>%1 unpacks %2.</source>
        <translation>%1取出%2。</translation>
    </message>
    <message>
        <source>%1 cannot wear that: %2.</source>
        <translation>%1不能穿戴这个：%2。</translation>
    </message>
    <message>
        <source>%1 is wearing that already: %2.</source>
        <translation>%1已经穿戴着这个了：%2。</translation>
    </message>
    <message>
        <source>%1 puts on: %2.</source>
        <translation>%1装备：%2。</translation>
    </message>
    <message>
        <source>%1 takes off: %2.</source>
        <translation>%1卸下：%2。</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>马商</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>流浪中</translation>
    </message>
    <message>
        <source>Coop</source>
        <translation>鸡舍</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>畜棚</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <translation>农场院子</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>围场</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>马厩</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>在路上</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>银星</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>iridium</source>
        <translation>铱星</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>晴</translation>
    </message>
    <message>
        <source>Windy</source>
        <translation>有风</translation>
    </message>
    <message>
        <source>Rainy</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Snowy</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>休息</translation>
    </message>
    <message>
        <source>Carer</source>
        <translation>饲养员</translation>
    </message>
    <message>
        <source>Forager</source>
        <translation>觅食员</translation>
    </message>
    <message>
        <source>Mower</source>
        <translation>割草工</translation>
    </message>
    <message>
        <source>Grower</source>
        <translation>种植员</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>马夫</translation>
    </message>
    <message>
        <source>Lifting</source>
        <translation>举重</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>跑步</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读书</translation>
    </message>
    <message>
        <source>Has no job, and recovers.</source>
        <translation>不工作，恢复体力。</translation>
    </message>
    <message>
        <source>Pets, feeds and harvests, and opens the doors.</source>
        <translation>抚摸、喂食、收获，还会开门。</translation>
    </message>
    <message>
        <source>Brings meals from the hedges.</source>
        <translation>从树篱间找来餐食。</translation>
    </message>
    <message>
        <source>Scythes spare grass into the silo.</source>
        <translation>把多余的草割进筒仓。</translation>
    </message>
    <message>
        <source>Grows feed in the pasture.</source>
        <translation>在牧草田种饲料。</translation>
    </message>
    <message>
        <source>Feeds and waters the horses.</source>
        <translation>给马喂料喂水。</translation>
    </message>
    <message>
        <source>No profession</source>
        <translation>没有专长</translation>
    </message>
    <message>
        <source>Coopmaster</source>
        <translation>养禽能手</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>牧人</translation>
    </message>
    <message>
        <source>Gatherer</source>
        <translation>采集能手</translation>
    </message>
    <message>
        <source>Hens and ducks befriend them faster, and their own lay better.</source>
        <translation>鸡鸭更快与其亲近，自己养的下蛋更好。</translation>
    </message>
    <message>
        <source>Barn animals befriend them faster; their own give better produce, and wool sooner.</source>
        <translation>畜棚的动物更快与其亲近；自己养的产出更好，羊毛也长得更快。</translation>
    </message>
    <message>
        <source>Every truffle that they pick up is of the finest grade.</source>
        <translation>捡到的松露都是最高品质。</translation>
    </message>
    <message>
        <source>Learning husbandry</source>
        <translation>学习养马</translation>
    </message>
    <message>
        <source>Draft training</source>
        <translation>上路训练</translation>
    </message>
    <message>
        <source>A day of rest</source>
        <translation>休养一天</translation>
    </message>
    <message>
        <source>Expecting a foal</source>
        <translation>等待马驹出生</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>农场</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>集市</translation>
    </message>
    <message>
        <source>Waystation</source>
        <translation>驿站</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>边哨</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火灾</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>洪水</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>every %1 days</source>
        <translation>每 %1 天</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>春 %1 日</translation>
    </message>
    <message>
        <source>Summer %1</source>
        <translation>夏 %1 日</translation>
    </message>
    <message>
        <source>Autumn %1</source>
        <translation>秋 %1 日</translation>
    </message>
    <message>
        <source>Winter %1</source>
        <translation>冬 %1 日</translation>
    </message>
    <message>
        <source>Mare</source>
        <translation>母马</translation>
    </message>
    <message>
        <source>Stallion</source>
        <translation>公马</translation>
    </message>
    <message>
        <source>%1 has dug up a truffle.</source>
        <translation>%1拱出了一颗松露。</translation>
    </message>
    <message>
        <source>The grabber has collected %1.</source>
        <translation>收集器收取了%1。</translation>
    </message>
    <message>
        <source>%1 was shut out all night.</source>
        <translation>%1被关在外面一整夜。</translation>
    </message>
    <message>
        <source>%1: the feeder finds too little hay in the silo.</source>
        <translation>%1：筒仓里的干草不够喂食器用。</translation>
    </message>
    <message>
        <source>List the farm&apos;s actions</source>
        <translation>列出农场的操作</translation>
    </message>
    <message>
        <source>The date, the purse and the stores</source>
        <translation>日期、钱袋和库存</translation>
    </message>
    <message>
        <source>The morning report, and what has happened since</source>
        <translation>晨报，以及之后发生的事</translation>
    </message>
    <message>
        <source>My Pets: every friend and animal of yours, or one</source>
        <translation>我的宠物：你的所有伙伴和动物，或其中一位</translation>
    </message>
    <message>
        <source>What is in store, and what can be bought or built</source>
        <translation>仓库里有什么，能买或建什么</translation>
    </message>
    <message>
        <source>Horses, places, feed, projects and the supplier</source>
        <translation>马、位置、饲料、项目和马商</translation>
    </message>
    <message>
        <source>Roads, prices, trips and schedules</source>
        <translation>道路、价格、行程和定期行程</translation>
    </message>
    <message>
        <source>What happens if only those with jobs work</source>
        <translation>只有安排了工作的伙伴干活时会怎样</translation>
    </message>
    <message>
        <source>What came and went, by reason</source>
        <translation>按原因列出的收支</translation>
    </message>
    <message>
        <source>The chances of fine, large and bonus produce</source>
        <translation>优质、大号和额外产出的概率</translation>
    </message>
    <message>
        <source>No grass grows there.</source>
        <translation>那里没有长草。</translation>
    </message>
    <message>
        <source>The silo is full.</source>
        <translation>筒仓满了。</translation>
    </message>
    <message>
        <source>That patch gives no hay.</source>
        <translation>那丛草割不出干草。</translation>
    </message>
    <message>
        <source>Into the silo: %1.</source>
        <translation>存入筒仓：%1。</translation>
    </message>
    <message>
        <source>Grass does not grow in winter.</source>
        <translation>冬天不长草。</translation>
    </message>
    <message>
        <source>The meadow has no bare patch.</source>
        <translation>草地上没有空地了。</translation>
    </message>
    <message>
        <source>A new patch of grass comes up.</source>
        <translation>长出一丛新草。</translation>
    </message>
    <message>
        <source>No friend &quot;%1&quot; is here.</source>
        <translation>这里没有伙伴 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>You have no animal &quot;%1&quot;.</source>
        <translation>你没有动物 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>You have no horse &quot;%1&quot;.</source>
        <translation>你没有马 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The supplier has no horse &quot;%1&quot;.</source>
        <translation>马商没有马 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>No wanderer &quot;%1&quot; is visiting.</source>
        <translation>没有流浪动物 &quot;%1&quot; 来访。</translation>
    </message>
    <message>
        <source>You have no friend or animal &quot;%1&quot;.</source>
        <translation>你没有伙伴或动物 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>There is no such thing as &quot;%1&quot;. &quot;petyard farm stall&quot; lists what there is.</source>
        <translation>没有 &quot;%1&quot; 这种东西。&quot;petyard farm stall&quot; 会列出有哪些。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; 不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名字最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>缺少选项 %1。</translation>
    </message>
    <message>
        <source>The farm has no action &quot;%1&quot;. &quot;petyard farm help&quot; lists them.</source>
        <translation>农场没有操作 &quot;%1&quot;。&quot;petyard farm help&quot; 会列出它们。</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <translation>成年</translation>
    </message>
    <message>
        <source>Meals and water</source>
        <translation>餐食和水</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>当班</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>候补</translation>
    </message>
    <message>
        <source>Grown in %1, if fed</source>
        <translation>吃饱的话，%1后长大</translation>
    </message>
    <message>
        <source>Trained for the road</source>
        <translation>已受上路训练</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>Keeps everyone company</source>
        <translation>陪伴着大家</translation>
    </message>
    <message>
        <source>From the supplier</source>
        <translation>来自马商</translation>
    </message>
    <message>
        <source>Foal of %1 and %2</source>
        <translation>%1和%2的马驹</translation>
    </message>
    <message>
        <source>%1 is born, to %2 and %3.</source>
        <translation>%2和%3的孩子%1出生了。</translation>
    </message>
    <message>
        <source>%1 knows husbandry already.</source>
        <translation>%1已经会养马了。</translation>
    </message>
    <message>
        <source>%1 studies husbandry for %2, instead of any job.</source>
        <translation>%1学习养马 %2，期间不做其他工作。</translation>
    </message>
    <message>
        <source>%1 is trained already.</source>
        <translation>%1已经训练过了。</translation>
    </message>
    <message>
        <source>%1 has not learnt husbandry.</source>
        <translation>%1还没学过养马。</translation>
    </message>
    <message>
        <source>%1 trains %2 for %3, instead of any job.</source>
        <translation>%1用 %3训练%2，期间不做其他工作。</translation>
    </message>
    <message>
        <source>%1 is not tired.</source>
        <translation>%1不累。</translation>
    </message>
    <message>
        <source>%1 rests for %2, with extra feed.</source>
        <translation>%1休养 %2，并加喂饲料。</translation>
    </message>
    <message>
        <source>A foal needs a mare and a stallion.</source>
        <translation>繁育马驹需要一匹母马和一匹公马。</translation>
    </message>
    <message>
        <source>%1 and %2 are close kin.</source>
        <translation>%1和%2是近亲。</translation>
    </message>
    <message>
        <source>%1 had a foal lately, and can have the next in %2.</source>
        <translation>%1刚生过马驹，%2后才能再生。</translation>
    </message>
    <message>
        <source>%1 and %2 have a foal after %3 on which both are at home and cared for.</source>
        <translation>%1和%2都在家并得到照料满 %3后，会生下马驹。</translation>
    </message>
    <message>
        <source>%1 has learnt husbandry.</source>
        <translation>%1学会了养马。</translation>
    </message>
    <message>
        <source>%1 is trained for the road.</source>
        <translation>%1完成了上路训练。</translation>
    </message>
    <message>
        <source>%1 is rested.</source>
        <translation>%1休养好了。</translation>
    </message>
    <message>
        <source>The foal of %1 is a day later: both parents need feed and water at home.</source>
        <translation>%1的马驹要晚一天出生：父母都需要在家吃料喝水。</translation>
    </message>
    <message>
        <source>%1 is too hungry to walk. Send relief.</source>
        <translation>%1饿得走不动了。请送补给。</translation>
    </message>
    <message>
        <source>Relief has reached the team: %1.</source>
        <translation>补给已送到队伍：%1。</translation>
    </message>
    <message>
        <source>The farm&apos;s record is damaged (%1). It was left untouched; a backup can bring it back.</source>
        <translation>农场的记录已损坏（%1）。记录保持原样未动；可以用备份恢复。</translation>
    </message>
    <message>
        <source>%1: the road %2 – %3 is closed.</source>
        <translation>%1：%2 – %3 的道路封闭。</translation>
    </message>
    <message>
        <source>The stall does not sell that: %1.</source>
        <translation>小摊不卖这个：%1。</translation>
    </message>
    <message>
        <source>You buy %1.</source>
        <translation>你买下%1。</translation>
    </message>
    <message>
        <source>The stall gives %1 coins for %2.</source>
        <translation>小摊出 %1 金币收购%2。</translation>
    </message>
    <message>
        <source>The farm has no room for another: %1.</source>
        <translation>农场没地方再添一个了：%1。</translation>
    </message>
    <message>
        <source>A feeder draws on the silo. Build that first.</source>
        <translation>喂食器要从筒仓取草。请先建筒仓。</translation>
    </message>
    <message>
        <source>The farm has none: %1.</source>
        <translation>农场没有这个：%1。</translation>
    </message>
    <message>
        <source>The horses that live there, and any foal to come, would have no other home.</source>
        <translation>住在那里的马和将要出生的马驹会无处可住。</translation>
    </message>
    <message>
        <source>%1: taken down, and its timber sold.</source>
        <translation>%1：拆除，木料卖掉。</translation>
    </message>
    <message>
        <source>Horses on the road lose their place, and will wait at the gate until there is one.</source>
        <translation>路上的马会失去位置，要在大门口等到有空位。</translation>
    </message>
    <message>
        <source>That cart needs no repair.</source>
        <translation>那辆推车不需要修理。</translation>
    </message>
    <message>
        <source>The cart is as good as new.</source>
        <translation>推车焕然一新。</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大号</translation>
    </message>
    <message>
        <source>The store has no room for %1. Sell something first.</source>
        <translation>仓库放不下%1。请先卖掉一些东西。</translation>
    </message>
    <message>
        <source>That takes %1, and the store has %2.</source>
        <translation>这需要%1，而仓库里只有 %2。</translation>
    </message>
    <message>
        <source>That costs %1 coins, and you have %2.</source>
        <translation>这要 %1 金币，而你只有 %2。</translation>
    </message>
    <message>
        <source>The store is short of %1.</source>
        <translation>仓库还缺%1。</translation>
    </message>
    <message>
        <source>Bought, and on the way home: %1.</source>
        <translation>已买下，正在回家的路上：%1。</translation>
    </message>
    <message>
        <source>%1: the load is sold for %2 coins.</source>
        <translation>%1：货物卖得 %2 金币。</translation>
    </message>
    <message>
        <source>Back home with %2 coins: %1.</source>
        <translation>带着 %2 金币回来了：%1。</translation>
    </message>
    <message>
        <source>Back home: %1.</source>
        <translation>回来了：%1。</translation>
    </message>
    <message>
        <source>%1 has had a fall on the detour.</source>
        <translation>%1绕路时摔了一跤。</translation>
    </message>
    <message>
        <source>%1 has gone lame, and is led at a walk.</source>
        <translation>%1跛了脚，只能牵着慢慢走。</translation>
    </message>
    <message>
        <source>Feed is running out, so %1 is led home at a walk.</source>
        <translation>饲料快没了，只好牵着%1慢慢走回家。</translation>
    </message>
    <message>
        <source>A closed road forces a detour on %1.</source>
        <translation>道路封闭，%1只好绕路。</translation>
    </message>
    <message>
        <source>Waiting at the gate for a place: %1. Build or free one, or sell the horse.</source>
        <translation>在大门口等空位：%1。请建造或腾出位置，或把马卖掉。</translation>
    </message>
    <message>
        <source>The store is full, so %1 cannot be unloaded. Sell something.</source>
        <translation>仓库满了，%1卸不下来。请卖掉一些东西。</translation>
    </message>
    <message>
        <source>Every road is closed, so the team waits.</source>
        <translation>所有的路都封了，队伍只能等待。</translation>
    </message>
    <message>
        <source>That team is on its way home already.</source>
        <translation>那支队伍已经在回家的路上了。</translation>
    </message>
    <message>
        <source>The team turns back, with all that it has not eaten.</source>
        <translation>队伍带着没吃完的东西折返。</translation>
    </message>
    <message>
        <source>That team is at the gate. Its horses can be tended there.</source>
        <translation>那支队伍就在大门口，可以在那里照料马。</translation>
    </message>
    <message>
        <source>Relief is on its way already.</source>
        <translation>补给已经在路上了。</translation>
    </message>
    <message>
        <source>That team has all that it needs.</source>
        <translation>那支队伍什么都不缺。</translation>
    </message>
    <message>
        <source>A runner reaches the team with %1 in %2.</source>
        <translation>跑腿的会在 %2后把%1送到队伍。</translation>
    </message>
    <message>
        <source>%1 in store; the stall gives %2 for one</source>
        <translation>库存 %1；小摊收购单价 %2</translation>
    </message>
    <message>
        <source>%1, once grown in %2</source>
        <translation>%1（%2后长大才有）</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>推车</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>%1 came, %2 went, %3 left</source>
        <translation>进 %1，出 %2，余 %3</translation>
    </message>
    <message>
        <source>Coins %1, hay %2, feed %3, meals %4</source>
        <translation>金币 %1，干草 %2，饲料 %3，餐食 %4</translation>
    </message>
    <message>
        <source>The farm is not open. Go through the yard&apos;s gate, or run &quot;petyard farm open&quot;.</source>
        <translation>农场还没开办。请穿过小院的大门，或运行 &quot;petyard farm open&quot;。</translation>
    </message>
    <message>
        <source>Play the farm; &quot;petyard farm help&quot; lists its actions</source>
        <translation>玩农场；&quot;petyard farm help&quot; 会列出它的操作</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>收养%1</translation>
    </message>
    <message>
        <source>Collect from %1: %2</source>
        <translation>从%1收取：%2</translation>
    </message>
    <message>
        <source>Feed and water %1</source>
        <translation>给%1喂料喂水</translation>
    </message>
    <message>
        <source>Pet %1</source>
        <translation>抚摸%1</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>建造：%1</translation>
    </message>
    <message>
        <source>%1: shut the door</source>
        <translation>%1：关门</translation>
    </message>
    <message>
        <source>%1: open the door</source>
        <translation>%1：开门</translation>
    </message>
    <message>
        <source>%1: fill the trough</source>
        <translation>%1：添满食槽</translation>
    </message>
    <message>
        <source>Scythe the grass</source>
        <translation>割草</translation>
    </message>
    <message>
        <source>Pick up the truffle</source>
        <translation>捡起松露</translation>
    </message>
    <message>
        <source>The herd</source>
        <translation>马群</translation>
    </message>
    <message>
        <source>Room for horses</source>
        <translation>养马的地方</translation>
    </message>
    <message>
        <source>Choose an egg to hatch</source>
        <translation>选一枚蛋来孵化</translation>
    </message>
    <message>
        <source>Fill the bowl</source>
        <translation>给碗添水</translation>
    </message>
    <message>
        <source>Choose a cat or a dog</source>
        <translation>选一只猫或狗</translation>
    </message>
    <message>
        <source>Look in the store</source>
        <translation>看看仓库</translation>
    </message>
    <message>
        <source>Visit the stall</source>
        <translation>逛逛小摊</translation>
    </message>
    <message>
        <source>The road to market</source>
        <translation>通往集市的路</translation>
    </message>
    <message>
        <source>The store has no meals, and a very hungry friend stops working.</source>
        <translation>仓库里没有餐食，太饿的伙伴会停工。</translation>
    </message>
    <message>
        <source>%1 is too poorly to work today. Medicine would help.</source>
        <translation>%1今天不舒服，没法工作。吃药会有帮助。</translation>
    </message>
    <message>
        <source>Load %1 of %2. Meals: %3, with %4 to spare.</source>
        <translation>载重 %1/%2。餐食：%3，其中 %4 份备用。</translation>
    </message>
    <message>
        <source>Feed: %1, with %2 to spare.</source>
        <translation>饲料：%1，其中 %2 份备用。</translation>
    </message>
    <message>
        <source>%1 will sell the load for %2 coins.</source>
        <translation>%1将以 %2 金币卖出货物。</translation>
    </message>
    <message>
        <source>Ready to collect: %1.</source>
        <translation>可以收取了：%1。</translation>
    </message>
    <message>
        <source>%1 If it is text, put &quot;--&quot; before it.</source>
        <translation>%1 如果这是文本，请在它前面加上 &quot;--&quot;。</translation>
    </message>
    <message>
        <source>The command was carried out, but its output cannot be written: %1.</source>
        <translation>命令已执行，但无法写出它的输出：%1。</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.
</source>
        <translation>原来的文件已保存为 %1。
</translation>
    </message>
    <message>
        <source>What was said until then is kept.</source>
        <translation>在此之前说的话已保存。</translation>
    </message>
    <message>
        <source>Make room on the disk, and check the folder&apos;s permissions.</source>
        <translation>请腾出磁盘空间，并检查文件夹的权限。</translation>
    </message>
    <message>
        <source>If that is mended, you can delete %1.</source>
        <translation>如果问题已解决，可以删除 %1。</translation>
    </message>
    <message>
        <source>Some data is damaged</source>
        <translation>部分数据已损坏</translation>
    </message>
    <message>
        <source>The end of the database was cut off, so something in it may be lost.</source>
        <translation>数据库的末尾被截断，其中的部分内容可能已丢失。</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Your friends have come over, and the next start brings the rest. %1</source>
        <translation>伙伴们已经搬来了，其余内容会在下次启动时带过来。%1</translation>
    </message>
    <message>
        <source>Its type, &quot;%1&quot;, is unknown here.</source>
        <translation>这里不认识它的类型 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>It is unknown whether the change was kept.</source>
        <translation>无法确定这次改动是否已保存。</translation>
    </message>
    <message>
        <source>The data folder %1 was removed or replaced, so nothing can be saved. Start Petyard again.</source>
        <translation>数据文件夹 %1 已被删除或替换，无法保存任何内容。请重新启动 Petyard。</translation>
    </message>
    <message>
        <source>The database was deleted or damaged while Petyard was running.</source>
        <translation>数据库在 Petyard 运行期间被删除或损坏。</translation>
    </message>
    <message>
        <source>Everything has been written back.</source>
        <translation>所有内容都已重新写入。</translation>
    </message>
    <message>
        <source>Friends, settings and the yard have been written back. Conversations, providers and the farm are those of the newest backup.</source>
        <translation>伙伴、设置和小院已重新写入。对话、服务商和农场来自最新的备份。</translation>
    </message>
    <message>
        <source>The newest good backup is of %1. Restore it in Settings, or with: petyard restore %2</source>
        <translation>最新的完好备份是 %1 的。请在设置中恢复，或运行：petyard restore %2</translation>
    </message>
    <message>
        <source>No automatic backup is good. If you have a backup file, restore that.</source>
        <translation>没有完好的自动备份。如果你有备份文件，请用它恢复。</translation>
    </message>
    <message>
        <source>Petyard is quitting. Nothing was changed.</source>
        <translation>Petyard 正在退出。没有做任何改动。</translation>
    </message>
    <message>
        <source>The running Petyard did not answer. Nothing was changed.</source>
        <translation>正在运行的 Petyard 没有回应。没有做任何改动。</translation>
    </message>
    <message>
        <source>The running Petyard did not answer, so it is unknown whether the command was carried out. Check before you try again.</source>
        <translation>正在运行的 Petyard 没有回应，无法确定命令是否已执行。请先确认再重试。</translation>
    </message>
    <message>
        <source>the pet in &quot;%1&quot; is more than %2 folders deep.</source>
        <translation>“%1”中的宠物所在的文件夹超过了 %2 层。</translation>
    </message>
    <message>
        <source>no pet is in its first %1 folders, and no more are searched.</source>
        <translation>前 %1 个文件夹中没有宠物，其余的不会搜索。</translation>
    </message>
    <message>
        <source>Choose the pet&apos;s own folder. If it is in a zip, unpack that first.</source>
        <translation>请选择宠物自己的文件夹。如果它在 zip 里，请先解压。</translation>
    </message>
    <message>
        <source>The year-end letters.</source>
        <translation>年终信件。</translation>
    </message>
    <message>
        <source>The album&apos;s secrets: %1.</source>
        <translation>图鉴中的秘密：%1。</translation>
    </message>
    <message>
        <source>The album&apos;s shoots: %1.</source>
        <translation>图鉴中的嫩芽：%1。</translation>
    </message>
    <message>
        <source>Other parts of state.json: %1.</source>
        <translation>state.json 的其他部分：%1。</translation>
    </message>
    <message>
        <source>Values that cannot be read: %1.</source>
        <translation>无法读取的值：%1。</translation>
    </message>
    <message>
        <source>The extra poses of %1, such as digging and fishing.</source>
        <translation>%1 的额外动作，例如挖土和钓鱼。</translation>
    </message>
    <message>
        <source>Settings that Petyard does not offer: %1.</source>
        <translation>Petyard 不提供的设置：%1。</translation>
    </message>
    <message>
        <source>%2 and %1 more</source>
        <translation>%2，以及另外 %1 项</translation>
    </message>
    <message>
        <source>The imported backgrounds, which stay in %1.</source>
        <translation>导入的背景，它们仍留在 %1。</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>无法使用数据库 %1：%2。</translation>
    </message>
    <message>
        <source>The database is damaged, and there is no valid automatic backup.</source>
        <translation>数据库已损坏，而且没有有效的自动备份。</translation>
    </message>
    <message>
        <source>A row of the database&apos;s table &quot;%1&quot; is damaged.</source>
        <translation>数据库的表“%1”中有一行已损坏。</translation>
    </message>
    <message>
        <source>The erased conversation is still in the backups. Erase it again later.</source>
        <translation>已清除的对话仍留在备份中。请稍后再清除一次。</translation>
    </message>
    <message>
        <source>Have a friend sit, lie, sleep, dance, climb, come, or do a trick</source>
        <translation>让伙伴坐下、趴下、睡觉、跳舞、攀爬、过来或表演绝活</translation>
    </message>
    <message>
        <source>%1 is not in sight in the yard.</source>
        <translation>小院里看不到%1。</translation>
    </message>
    <message>
        <source>Nothing was caught.</source>
        <translation>什么也没钓到。</translation>
    </message>
    <message>
        <source>Fish from the yard&apos;s jetty, or see whether one is biting</source>
        <translation>在小院的码头钓鱼，或看看有没有鱼上钩</translation>
    </message>
    <message>
        <source>Write: sow PLOT FLOWER, water, pick PLOT or dig PLOT. The plots are 1 to %1.</source>
        <translation>请写：sow PLOT FLOWER、water、pick PLOT 或 dig PLOT。地块编号为 1 到 %1。</translation>
    </message>
    <message>
        <source>That cannot be sown in this season. These can: %1.</source>
        <translation>这个季节不能种这个。可以种：%1。</translation>
    </message>
    <message>
        <source>Show the flower bed, or work in it</source>
        <translation>查看花圃，或在花圃里干活</translation>
    </message>
    <message>
        <source>&quot;%1&quot; skips cells that lie past the sheet&apos;s end: %2.</source>
        <translation>“%1”会跳过超出精灵图范围的格子：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; skips cells that are blank: %2.</source>
        <translation>“%1”会跳过空白的格子：%2。</translation>
    </message>
    <message>
        <source>Draw that cell, or take it out of the clip.</source>
        <translation>请画上该格子，或将其从动画中去掉。</translation>
    </message>
    <message>
        <source>Cells count from 0, left to right and then down. Check the number and &quot;cell&quot;.</source>
        <translation>格子从 0 开始，从左到右、从上到下计数。请检查编号和 &quot;cell&quot;。</translation>
    </message>
    <message>
        <source>Update Petyard.</source>
        <translation>请更新 Petyard。</translation>
    </message>
    <message>
        <source>Export it as one.</source>
        <translation>请导出为该格式。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请将其缩短。</translation>
    </message>
    <message>
        <source>none of its clips has any art.</source>
        <translation>它的动作片段都没有画面。</translation>
    </message>
    <message>
        <source>%1 is ignored: it goes with %2, which is no usable sheet of this pet.</source>
        <translation>已忽略 %1：它对应的 %2 不是此宠物可用的精灵图。</translation>
    </message>
    <message>
        <source>has %1 columns, but the first action sheet has %2, so it is ignored.</source>
        <translation>有 %1 列，而第一张动作精灵图有 %2 列，因此被忽略。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be [x, y] inside the cell, or one for each frame.</source>
        <translation>&quot;%1&quot; 应为格子内的 [x, y]，或每帧一个。</translation>
    </message>
    <message>
        <source>%1 is ignored: %2</source>
        <translation>已忽略 %1：%2</translation>
    </message>
    <message>
        <source>&quot;frames&quot; should list the numbers of cells, from 0.</source>
        <translation>&quot;frames&quot; 应列出格子编号（从 0 开始）。</translation>
    </message>
    <message>
        <source>&quot;ms&quot; should be a whole number from %1 to %2, or one for each frame.</source>
        <translation>&quot;ms&quot; 应为 %1 到 %2 的整数，或每帧一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be true or false.</source>
        <translation>&quot;%1&quot; 应为 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;faces&quot; should be left, right or front.</source>
        <translation>&quot;faces&quot; 应为 left、right 或 front。</translation>
    </message>
    <message>
        <source>&quot;petyard&quot; is of version %1, and is ignored: this Petyard reads %2.</source>
        <translation>&quot;petyard&quot; 的版本为 %1，已忽略：此 Petyard 只能读取版本 %2。</translation>
    </message>
    <message>
        <source>it should be %1.</source>
        <translation>应为 %1。</translation>
    </message>
    <message>
        <source>%1 outfits</source>
        <translation>%1 套服装</translation>
    </message>
    <message>
        <source>its name is &quot;auto&quot;, a season&apos;s or another outfit&apos;s.</source>
        <translation>其名称是 &quot;auto&quot;，或与季节、其他服装重名。</translation>
    </message>
    <message>
        <source>&quot;cell&quot; should be [width, height], each from 1 to %1.</source>
        <translation>&quot;cell&quot; 应为 [宽, 高]，各在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>it has no &quot;sheetPath&quot;.</source>
        <translation>缺少 &quot;sheetPath&quot;。</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 段动画</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>it and all after it are over the limit of %1.</source>
        <translation>此项及其后各项超出了 %1 的上限。</translation>
    </message>
    <message>
        <source>it should be an object, in { }.</source>
        <translation>应为用 { } 括起的对象。</translation>
    </message>
    <message>
        <source>its name should be one line of 1 to %1 characters.</source>
        <translation>其名称应为 1 到 %1 个字符的一行文字。</translation>
    </message>
    <message>
        <source>it should be a file name.</source>
        <translation>应为文件名。</translation>
    </message>
    <message>
        <source>the sound is over the limit of %1 seconds.</source>
        <translation>声音超过了 %1 秒的上限。</translation>
    </message>
    <message>
        <source>this is not an uncompressed WAV file.</source>
        <translation>这不是未压缩的 WAV 文件。</translation>
    </message>
    <message>
        <source>Other windows cannot be seen here, so friends keep off title bars, and do not hide by themselves for a fullscreen window.</source>
        <translation>这里看不到其他窗口，所以伙伴不会上标题栏，也不会为全屏窗口自动隐藏。</translation>
    </message>
    <message>
        <source>Friends doze when the pointer rests, even if you are typing.</source>
        <translation>指针不动时伙伴就会打盹，即使你正在打字。</translation>
    </message>
    <message>
        <source>Come here</source>
        <translation>过来</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Lie down</source>
        <translation>趴下</translation>
    </message>
    <message>
        <source>Take a nap</source>
        <translation>打个盹</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>跳舞</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>爬上去</translation>
    </message>
    <message>
        <source>Hang from the top</source>
        <translation>挂在顶上</translation>
    </message>
    <message>
        <source>%1 cannot do that: the pet has no &quot;%2&quot; clip.</source>
        <translation>%1做不到：这只宠物没有“%2”动作片段。</translation>
    </message>
    <message>
        <source>%1 has nothing to climb in the yard.</source>
        <translation>小院里没有%1可以爬的地方。</translation>
    </message>
    <message>
        <source>%1 has been told to stay, or not to climb.</source>
        <translation>%1被要求留在原地，或者不许攀爬。</translation>
    </message>
    <message>
        <source>%1 has been told to stay, or has no way there.</source>
        <translation>%1被要求留在原地，或者没有路可以过去。</translation>
    </message>
    <message>
        <source>It got away.</source>
        <translation>它溜走了。</translation>
    </message>
    <message>
        <source>A bite!</source>
        <translation>上钩了！</translation>
    </message>
    <message>
        <source>Missed! There it goes.</source>
        <translation>没抓到！飞走啦。</translation>
    </message>
    <message>
        <source>%1 knows no &quot;%2&quot;. Try: %3.</source>
        <translation>%1不会“%2”。可以试试：%3。</translation>
    </message>
    <message>
        <source>sound is a whole number from 0 (off) to 100.</source>
        <translation>sound 是 0（关闭）到 100 的整数。</translation>
    </message>
    <message>
        <source>Its other clips are in actions.png, and actions-guide.png marks their anchors.
</source>
        <translation>其他动作在 actions.png 中，actions-guide.png 标出了它们的锚点。
</translation>
    </message>
    <message>
        <source>TOY</source>
        <translation>玩具</translation>
    </message>
    <message>
        <source>Put a toy where friends are, or put all toys away</source>
        <translation>把玩具放到伙伴身边，或收起所有玩具</translation>
    </message>
    <message>
        <source>Offer a friend a snack</source>
        <translation>给伙伴一份零食</translation>
    </message>
    <message>
        <source>it should be one of: %1.</source>
        <translation>应为以下之一：%1。</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>玩具</translation>
    </message>
    <message>
        <source>Snacks</source>
        <translation>零食</translation>
    </message>
    <message>
        <source>Put the toys away</source>
        <translation>收起玩具</translation>
    </message>
    <message>
        <source>%1 has no wall within reach.</source>
        <translation>%1 附近没有可以爬的墙。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>坐垫</translation>
    </message>
    <message>
        <source>Cardboard box</source>
        <translation>纸箱</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>饼干</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>沙丁鱼</translation>
    </message>
    <message>
        <source>Rice ball</source>
        <translation>饭团</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>Everyday</source>
        <translation>日常</translation>
    </message>
    <message>
        <source>By season</source>
        <translation>随季节</translation>
    </message>
    <message>
        <source>%1 has no such memory.</source>
        <translation>%1没有这条回忆。</translation>
    </message>
    <message>
        <source>Write the birthday so that the month is clear, such as 4 March.</source>
        <translation>请写清月份，例如“3月4日”。</translation>
    </message>
    <message>
        <source>Write: add name|birthday|likes|dislikes TEXT, edit ID TEXT, or erase ID|all.</source>
        <translation>请写：add name|birthday|likes|dislikes TEXT、edit ID TEXT 或 erase ID|all。</translation>
    </message>
    <message>
        <source>Only what you have told can be changed. What happened can be erased.</source>
        <translation>只有你说过的内容可以修改。发生过的事可以删除。</translation>
    </message>
    <message>
        <source>Show or change what a friend remembers</source>
        <translation>查看或修改伙伴记得的事</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your birthday</source>
        <translation>你的生日</translation>
    </message>
    <message>
        <source>You like</source>
        <translation>你喜欢</translation>
    </message>
    <message>
        <source>You dislike</source>
        <translation>你不喜欢</translation>
    </message>
    <message>
        <source>Days together</source>
        <translation>相伴天数</translation>
    </message>
    <message>
        <source>Days apart, last time</source>
        <translation>上次分别的天数</translation>
    </message>
    <message>
        <source>You gave them</source>
        <translation>你送的</translation>
    </message>
    <message>
        <source>Caught together</source>
        <translation>一起捉到的</translation>
    </message>
    <message>
        <source>Dug up together</source>
        <translation>一起挖到的</translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>A snack from you</source>
        <translation>你给的零食</translation>
    </message>
    <message>
        <source>A toy from you</source>
        <translation>你给的玩具</translation>
    </message>
    <message>
        <source>A trick for you</source>
        <translation>为你表演的绝活</translation>
    </message>
    <message>
        <source>A festival together</source>
        <translation>一起过的节日</translation>
    </message>
    <message>
        <source>You took a photo</source>
        <translation>你拍了照</translation>
    </message>
    <message>
        <source>List the fish, bugs, flowers and other things that you have found</source>
        <translation>列出你发现的鱼、虫、花和其他东西</translation>
    </message>
    <message>
        <source>List the gifts and trees, or put one on the lawn or away</source>
        <translation>列出礼物和树，或摆到草地上、收起来</translation>
    </message>
    <message>
        <source>%1 fancies a snack</source>
        <translation>%1想吃点零食</translation>
    </message>
    <message>
        <source>Under Toys: %1</source>
        <translation>在“玩具”里：%1</translation>
    </message>
    <message>
        <source>%1 would like to play</source>
        <translation>%1想玩一会儿</translation>
    </message>
    <message>
        <source>%1 would like to catch a fish</source>
        <translation>%1想钓条鱼</translation>
    </message>
    <message>
        <source>Choose them, and click the pond.</source>
        <translation>选中这位伙伴，再点击池塘。</translation>
    </message>
    <message>
        <source>%1 would like to catch a bug</source>
        <translation>%1想捉虫子</translation>
    </message>
    <message>
        <source>Choose them, and then Net.</source>
        <translation>选中这位伙伴，再点“捕虫”。</translation>
    </message>
    <message>
        <source>%1 would love a flower</source>
        <translation>%1想要一朵花</translation>
    </message>
    <message>
        <source>Choose them, and pick one in bloom.</source>
        <translation>选中这位伙伴，再摘一朵盛开的花。</translation>
    </message>
    <message>
        <source>%1 would like a photo taken</source>
        <translation>%1想拍张照</translation>
    </message>
    <message>
        <source>Press Photo while they are in the yard.</source>
        <translation>趁这位伙伴在院子里时点“拍照”。</translation>
    </message>
    <message>
        <source>%1 feels like dancing</source>
        <translation>%1想跳舞</translation>
    </message>
    <message>
        <source>Choose them, and then Ask.</source>
        <translation>选中这位伙伴，再点“请它做”。</translation>
    </message>
    <message>
        <source>Nothing is waiting. Each day brings something small.</source>
        <translation>现在没有新东西。每天都会有一点小惊喜。</translation>
    </message>
    <message>
        <source>Nothing of that number is waiting.</source>
        <translation>没有这个编号的东西在等你。</translation>
    </message>
    <message>
        <source>A wish is granted by doing what it asks.</source>
        <translation>照愿望去做，愿望才会实现。</translation>
    </message>
    <message>
        <source>A letter from %1</source>
        <translation>%1的来信</translation>
    </message>
    <message>
        <source>Something is buried</source>
        <translation>埋着什么东西</translation>
    </message>
    <message>
        <source>There is a fresh mound on the lawn.</source>
        <translation>草地上有个新土堆。</translation>
    </message>
    <message>
        <source>Somebody has come to visit</source>
        <translation>有客人来了</translation>
    </message>
    <message>
        <source>They are in no hurry.</source>
        <translation>它不着急走。</translation>
    </message>
    <message>
        <source>List what is waiting in the yard, or open one</source>
        <translation>列出院子里等着你的东西，或打开一个</translation>
    </message>
    <message>
        <source>Read your friends&apos; letters</source>
        <translation>阅读伙伴们的来信</translation>
    </message>
    <message>
        <source>it should be a whole number from %1 to %2.</source>
        <translation>应为 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Later: start Petyard, and choose Show</source>
        <translation>稍后：启动 Petyard，再选“显示”</translation>
    </message>
    <message>
        <source>it has more than %1 frames.</source>
        <translation>它的帧数超过 %1。</translation>
    </message>
    <message>
        <source>these frames lie outside the sheet, and are skipped: %1.</source>
        <translation>这些帧位于精灵图之外，已跳过：%1。</translation>
    </message>
    <message>
        <source>these tags name no frame, or are too many, and were left out: %1.</source>
        <translation>这些标签没有对应的帧或数量过多，已略去：%1。</translation>
    </message>
    <message>
        <source>it holds %1 pets to convert, over the limit of %2. Choose a folder inside it.</source>
        <translation>其中有 %1 只宠物需要转换，超过了 %2 的上限。请选择其中的一个文件夹。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Its background has no transparency, so it will show.</source>
        <translation>它的背景不透明，因此会显示出来。</translation>
    </message>
    <message>
        <source>The picture has no transparency, so it was given the edge of a sticker.</source>
        <translation>图片没有透明区域，因此加上了贴纸边。</translation>
    </message>
    <message>
        <source>its other sheets and portraits were left out, since its grid is not the standard one.</source>
        <translation>它的网格不是标准网格，因此略去了其他精灵图和头像。</translation>
    </message>
    <message>
        <source>These were too large or too many, and were left out: %1.</source>
        <translation>这些太大或太多，已略去：%1。</translation>
    </message>
    <message>
        <source>None of its frames has any art.</source>
        <translation>所有帧都没有图案。</translation>
    </message>
    <message>
        <source>the pet&apos;s frames are too many or too large.</source>
        <translation>宠物的帧太多或太大。</translation>
    </message>
    <message>
        <source>this is not a PNG, WebP, GIF or JPEG image.</source>
        <translation>这不是 PNG、WebP、GIF 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>the image is %1×%2 and looks like a sheet of frames, but its grid is not known.</source>
        <translation>图片为 %1×%2，看起来是一张帧图，但无法确定其网格。</translation>
    </message>
    <message>
        <source>breeding</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>carrying and throwing windows</source>
        <translation>搬运和投掷窗口</translation>
    </message>
    <message>
        <source>opening links</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>actions that need its own program (%1)</source>
        <translation>需要其自带程序的动作（%1）</translation>
    </message>
    <message>
        <source>scripts, which Petyard never runs</source>
        <translation>脚本（Petyard 从不运行）</translation>
    </message>
    <message>
        <source>it has no action with a pose that Petyard can show.</source>
        <translation>它没有任何带有 Petyard 可显示姿势的动作。</translation>
    </message>
    <message>
        <source>actions that Petyard has no place for (%1)</source>
        <translation>Petyard 用不上的动作（%1）</translation>
    </message>
    <message>
        <source>frames that still show the white stock mascot (%1)</source>
        <translation>仍是白色默认角色的帧（%1）</translation>
    </message>
    <message>
        <source>sounds that are missing, too long or not WAV (%1)</source>
        <translation>缺失、过长或不是 WAV 的声音（%1）</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已略去：%1。</translation>
    </message>
    <message>
        <source>Poses are skipped where the pack lacks their picture: %1.</source>
        <translation>包中缺少图片的姿势已跳过：%1。</translation>
    </message>
    <message>
        <source>Its actions were written for frames of another size, so their anchors were scaled to fit.</source>
        <translation>它的动作是为另一种尺寸的帧编写的，因此已按比例调整锚点。</translation>
    </message>
    <message>
        <source>It declares entities, which are not read.</source>
        <translation>它声明了实体，而实体不会被读取。</translation>
    </message>
    <message>
        <source>line %1 is not valid XML: %2</source>
        <translation>第 %1 行不是有效的 XML：%2</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>没有匹配的宠物。</translation>
    </message>
    <message>
        <source>Search codex-pets.net and OpenPets, over the network</source>
        <translation>通过网络搜索 codex-pets.net 和 OpenPets</translation>
    </message>
    <message>
        <source>%1 has its new art.</source>
        <translation>%1 已换上新图。</translation>
    </message>
    <message>
        <source>%1 is no imported copy, and cannot be updated.</source>
        <translation>%1 不是导入的副本，无法更新。</translation>
    </message>
    <message>
        <source>Copy pets onto the shelf: folders, zips, Shimeji packs, pictures or links</source>
        <translation>将宠物复制到宠物架：文件夹、zip、Shimeji 包、图片或链接</translation>
    </message>
    <message>
        <source>Give an imported pet new art; its friends wear it at once</source>
        <translation>给已导入的宠物换新图；它的伙伴会立即换上</translation>
    </message>
    <message>
        <source>Start a pet from a template</source>
        <translation>从模板新建宠物</translation>
    </message>
    <message>
        <source>the figure in %2 jumps off its ground line in %1.</source>
        <translation>%2 中的角色在 %1 处偏离了地面线。</translation>
    </message>
    <message>
        <source>&quot;speed&quot; should be pixels a second, or one such number for each frame.</source>
        <translation>&quot;speed&quot; 应为每秒像素数，或每帧一个这样的数字。</translation>
    </message>
    <message>
        <source>&quot;fps&quot; should be above 0, and at most %1.</source>
        <translation>&quot;fps&quot; 应大于 0，且不超过 %1。</translation>
    </message>
    <message>
        <source>&quot;frame&quot; is ignored: it needs width, height, columns and rows, each a whole number above 0.</source>
        <translation>&quot;frame&quot; 已被忽略：它需要 width、height、columns 和 rows，且均为大于 0 的整数。</translation>
    </message>
    <message>
        <source>there are too many clips or frames.</source>
        <translation>动画或帧太多。</translation>
    </message>
    <message>
        <source>converting it takes too long.</source>
        <translation>转换耗时过长。</translation>
    </message>
    <message>
        <source>converting it failed. It may be damaged, or too large for the memory that is free.</source>
        <translation>转换失败。它可能已损坏，或超出了可用内存。</translation>
    </message>
    <message>
        <source>Try again, or download it in a browser and import the file.</source>
        <translation>请重试，或用浏览器下载后导入该文件。</translation>
    </message>
    <message>
        <source>If you trust it, download it in a browser and import the file.</source>
        <translation>如果你信任它，请用浏览器下载后导入该文件。</translation>
    </message>
    <message>
        <source>Cut it in the workbench, which &quot;petyard preview&quot; opens.</source>
        <translation>请在工作台中切分，可用 &quot;petyard preview&quot; 打开。</translation>
    </message>
    <message>
        <source>the folder has no such file, and no sheet, Shimeji pack or pictures named by action.</source>
        <translation>文件夹中没有该文件，也没有精灵图、Shimeji 包或按动作命名的图片。</translation>
    </message>
    <message>
        <source>the zip holds no pet.json, sheet, Shimeji pack or pictures named by action.</source>
        <translation>zip 中没有 pet.json、精灵图、Shimeji 包或按动作命名的图片。</translation>
    </message>
    <message>
        <source>petyard.actions takes its place.</source>
        <translation>已由 petyard.actions 取代。</translation>
    </message>
    <message>
        <source>the image is %1×%2, but the cells of &quot;frame&quot; add up to %3×%4.</source>
        <translation>图片为 %1×%2，但 &quot;frame&quot; 的格子合计为 %3×%4。</translation>
    </message>
    <message>
        <source>&quot;areas&quot; should list [x, y, width, height], with sides from 1 to %1.</source>
        <translation>&quot;areas&quot; 应列出 [x, y, width, height]，边长为 1 到 %1。</translation>
    </message>
    <message>
        <source>&quot;scale&quot; should be a number from %1 to %2.</source>
        <translation>&quot;scale&quot; 应为 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>at that scale its frames are too large.</source>
        <translation>按该比例，它的帧太大。</translation>
    </message>
    <message>
        <source>the image is %1×%2, and its grid is not known: a standard sheet is 1536×2288 (v2) or 1536×1872 (v1), or half or double that.</source>
        <translation>图片为 %1×%2，无法确定其网格：标准精灵图为 1536×2288 (v2) 或 1536×1872 (v1)，或其一半、两倍。</translation>
    </message>
    <message>
        <source>Some of its poses are not drawn, so it stands still for those.</source>
        <translation>有些姿势没有画，因此那时它会站着不动。</translation>
    </message>
    <message>
        <source>The import was cancelled</source>
        <translation>导入已取消</translation>
    </message>
    <message>
        <source>this is not a whole link.</source>
        <translation>这不是完整的链接。</translation>
    </message>
    <message>
        <source>a link cannot hold a name or a password.</source>
        <translation>链接中不能含有用户名或密码。</translation>
    </message>
    <message>
        <source>only https links are opened, and http ones on this computer.</source>
        <translation>只能打开 https 链接，以及本机上的 http 链接。</translation>
    </message>
    <message>
        <source>it leads on from %1 to %2, which is not followed.</source>
        <translation>它从 %1 转到 %2，不予跟随。</translation>
    </message>
    <message>
        <source>it leads on to the local address %1, which is not followed.</source>
        <translation>它转到本地地址 %1，不予跟随。</translation>
    </message>
    <message>
        <source>it leads on and on, and never to a file.</source>
        <translation>它不断跳转，始终到不了文件。</translation>
    </message>
    <message>
        <source>there is nothing at that link (HTTP %1).</source>
        <translation>该链接处没有内容（HTTP %1）。</translation>
    </message>
    <message>
        <source>the server refused (HTTP %1).</source>
        <translation>服务器拒绝了请求（HTTP %1）。</translation>
    </message>
    <message>
        <source>the server has stopped answering.</source>
        <translation>服务器不再响应。</translation>
    </message>
    <message>
        <source>cannot be saved: %1.</source>
        <translation>无法保存：%1。</translation>
    </message>
    <message>
        <source>the download failed: %1.</source>
        <translation>下载失败：%1。</translation>
    </message>
    <message>
        <source>its answer is not a list of pets.</source>
        <translation>它的回应不是宠物列表。</translation>
    </message>
    <message>
        <source>This Codex link names no pet&apos;s picture.</source>
        <translation>此 Codex 链接没有指明宠物的图片。</translation>
    </message>
    <message>
        <source>Petdex does not let other programs download its pets.</source>
        <translation>Petdex 不允许其他程序下载其宠物。</translation>
    </message>
    <message>
        <source>that link is a web page, and not a pet&apos;s zip, pet.json or picture.</source>
        <translation>该链接是网页，而不是宠物的 zip、pet.json 或图片。</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>需要你</translation>
    </message>
    <message>
        <source>it has comments, which this agent does not allow there.</source>
        <translation>其中有注释，而该智能体不允许在此使用注释。</translation>
    </message>
    <message>
        <source>it was not written by Petyard.</source>
        <translation>它不是 Petyard 写的。</translation>
    </message>
    <message>
        <source>The reply was cut short: the model reached its limit of length.</source>
        <translation>回复被截断：模型达到了长度上限。</translation>
    </message>
    <message>
        <source>As the first argument: use that data folder</source>
        <translation>作为第一个参数：使用该数据文件夹</translation>
    </message>
    <message>
        <source>Petyard has no data in %1. Start it once, or name its folder: petyard --data FOLDER mcp</source>
        <translation>Petyard 在 %1 中没有数据。请先启动一次，或指定其文件夹：petyard --data FOLDER mcp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time, such as 90s, 20m or 1h30m.</source>
        <translation>“%1”不是时长，例如 90s、20m 或 1h30m。</translation>
    </message>
    <message>
        <source>A length of time is from a second to a year.</source>
        <translation>时长应在一秒到一年之间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day, such as 17:30.</source>
        <translation>“%1”不是时刻，例如 17:30。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>Say when: --in 20m or --at 17:30, or --every 1h, also with either.</source>
        <translation>请说明时间：--in 20m 或 --at 17:30，或 --every 1h（也可与前两者之一同用）。</translation>
    </message>
    <message>
        <source>The focus timer is off.</source>
        <translation>专注计时已关闭。</translation>
    </message>
    <message>
        <source>Focus until %1</source>
        <translation>专注到 %1</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>休息到 %1</translation>
    </message>
    <message>
        <source>A reminder needs some words.</source>
        <translation>提醒需要有内容。</translation>
    </message>
    <message>
        <source>There are %1 reminders already. Remove one first.</source>
        <translation>已有 %1 条提醒。请先移除一条。</translation>
    </message>
    <message>
        <source>There is no such reminder. &quot;petyard remind list&quot; lists them.</source>
        <translation>没有这条提醒。可用 &quot;petyard remind list&quot; 查看。</translation>
    </message>
    <message>
        <source>A focus lasts a whole number of minutes, from 1 to %1.</source>
        <translation>专注时长为 1 到 %1 的整数分钟。</translation>
    </message>
    <message>
        <source>Have a friend work beside you, and call the break</source>
        <translation>让伙伴在你身边工作，并提醒休息</translation>
    </message>
    <message>
        <source>Have a friend bring you a reminder; remove takes its id</source>
        <translation>让伙伴给你送来提醒；remove 需要其 id</translation>
    </message>
    <message>
        <source>Connect claude, codex, gemini, cursor, copilot or opencode, or undo that</source>
        <translation>连接 claude、codex、gemini、cursor、copilot 或 opencode，或撤销连接</translation>
    </message>
    <message>
        <source>There is no such session. &quot;petyard sessions&quot; lists them.</source>
        <translation>没有这个会话。可用 &quot;petyard sessions&quot; 查看。</translation>
    </message>
    <message>
        <source>No session is running.</source>
        <translation>没有正在运行的会话。</translation>
    </message>
    <message>
        <source>List the agents&apos; sessions, the most urgent first</source>
        <translation>列出智能体的会话，最紧急的在前</translation>
    </message>
    <message>
        <source>Raise the terminal or editor of the most urgent session</source>
        <translation>把最紧急会话的终端或编辑器调到最前</translation>
    </message>
    <message>
        <source>A command needs no key: sign in to it in a terminal.</source>
        <translation>命令不需要密钥：请在终端中登录。</translation>
    </message>
    <message>
        <source>When? Try &quot;remind me in 20 minutes to stretch&quot;, or &quot;at 17:30&quot; for the next time that it is.</source>
        <translation>什么时候呢？试试“20分钟后提醒我伸个懒腰”，或说“17:30”，就是下一个 17:30。</translation>
    </message>
    <message>
        <source>It is time!</source>
        <translation>时间到啦！</translation>
    </message>
    <message>
        <source>I will remind you every %1, from %2: %3</source>
        <translation>我会从 %2 起每 %1 提醒你：%3</translation>
    </message>
    <message>
        <source>I will remind you at %1: %2</source>
        <translation>我会在 %1 提醒你：%2</translation>
    </message>
    <message>
        <source>Give the project &quot;%1&quot; as a whole path, or as a folder&apos;s bare name.</source>
        <translation>请用完整路径或单独的文件夹名给出项目“%1”。</translation>
    </message>
    <message>
        <source>A friend has at most %1 projects.</source>
        <translation>一位伙伴最多有 %1 个项目。</translation>
    </message>
    <message>
        <source>A friend has no &quot;%1&quot;. The keys are: name, pet, visualStyle, outfit, pixelArt, temper, relation, callMe, persona, size, place, stay, agents, appears, projects, provider.</source>
        <translation>伙伴没有 &quot;%1&quot;。可用的字段：name, pet, visualStyle, outfit, pixelArt, temper, relation, callMe, persona, size, place, stay, agents, appears, projects, provider。</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>工作日</translation>
    </message>
    <message>
        <source>Stop the focus timer</source>
        <translation>停止专注计时</translation>
    </message>
    <message>
        <source>Focus for %1 minutes</source>
        <translation>专注 %1 分钟</translation>
    </message>
    <message>
        <source>Reminders…</source>
        <translation>提醒…</translation>
    </message>
    <message>
        <source>Stop being quiet</source>
        <translation>取消安静</translation>
    </message>
    <message>
        <source>Be quiet</source>
        <translation>保持安静</translation>
    </message>
    <message>
        <source>Hide for an hour</source>
        <translation>隐藏一小时</translation>
    </message>
    <message>
        <source>That session has not said where it runs.</source>
        <translation>该会话没有说明它在哪里运行。</translation>
    </message>
    <message>
        <source>That session is in tmux, and no terminal is attached to it.</source>
        <translation>该会话在 tmux 中，且没有终端连接到它。</translation>
    </message>
    <message>
        <source>The window of that session was not found.</source>
        <translation>找不到该会话的窗口。</translation>
    </message>
    <message>
        <source>This desktop does not let Petyard raise another program&apos;s window.</source>
        <translation>此桌面不允许 Petyard 把其他程序的窗口调到最前。</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Well done! Time for a break.</source>
        <translation>辛苦啦！该休息了。</translation>
    </message>
    <message>
        <source>The helper needs GNOME Shell 43 or later.</source>
        <translation>助手需要 GNOME Shell 43 或更高版本。</translation>
    </message>
    <message>
        <source>There is a helper for GNOME and for KDE. This desktop is neither, and needs none.</source>
        <translation>助手适用于 GNOME 和 KDE。此桌面两者都不是，也不需要助手。</translation>
    </message>
    <message>
        <source>The helper is removed.</source>
        <translation>助手已移除。</translation>
    </message>
    <message>
        <source>The helper is gone after you next log in.</source>
        <translation>下次登录后助手就会消失。</translation>
    </message>
    <message>
        <source>The helper is installed, and runs whenever a friend is on the desktop.</source>
        <translation>助手已安装，只要有伙伴在桌面上就会运行。</translation>
    </message>
    <message>
        <source>The helper is installed. GNOME starts it when you next log in.</source>
        <translation>助手已安装。GNOME 会在你下次登录时启动它。</translation>
    </message>
    <message>
        <source>The helper is installed. Log in again, and switch Petyard on in GNOME&apos;s Extensions.</source>
        <translation>助手已安装。请重新登录，并在 GNOME 的“扩展”中开启 Petyard。</translation>
    </message>
    <message>
        <source>Let friends see windows and the pointer on GNOME or KDE, or undo that</source>
        <translation>让伙伴在 GNOME 或 KDE 上看到窗口和指针，或撤销</translation>
    </message>
    <message>
        <source>Friends see only programs that use XWayland: they keep off other title bars, lose the pointer there, and may cover a fullscreen video.</source>
        <translation>伙伴只能看到使用 XWayland 的程序：它们不会上其他标题栏，在那里看不到指针，还可能挡住全屏视频。</translation>
    </message>
    <message>
        <source>Custard</source>
        <translation>布丁</translation>
    </message>
    <message>
        <source>Strawberry tart</source>
        <translation>草莓挞</translation>
    </message>
    <message>
        <source>Cheese toastie</source>
        <translation>奶酪吐司</translation>
    </message>
    <message>
        <source>New on the board: %1</source>
        <translation>告示板上有新委托：%1</translation>
    </message>
    <message>
        <source>%1 would like %2.</source>
        <translation>%1想要%2。</translation>
    </message>
    <message>
        <source>That is wanted down the road. Take it there on a trip: %1.</source>
        <translation>这个要送到路那头。请出行送去：%1。</translation>
    </message>
    <message>
        <source>%1 thanks you with %2 coins.</source>
        <translation>%1给了你 %2 金币作为答谢。</translation>
    </message>
    <message>
        <source>The farm starts over, with %1 coins in the purse.</source>
        <translation>农场重新开始，钱包里有 %1 金币。</translation>
    </message>
    <message>
        <source>Its animals, buildings and coins are gone. The old farm is kept in a backup, and friends keep what it gave them.</source>
        <translation>动物、建筑和金币都会消失。旧农场会保存在备份里，伙伴们得到的东西会留下。</translation>
    </message>
    <message>
        <source>Start the farm over, and keep the old one in a backup</source>
        <translation>重新开始农场，旧农场保存在备份里</translation>
    </message>
    <message>
        <source>Nurse an animal that is ill or hurt</source>
        <translation>照料生病或受伤的动物</translation>
    </message>
    <message>
        <source>Give an animal something of its own diet</source>
        <translation>给动物吃它爱吃的东西</translation>
    </message>
    <message>
        <source>Make murky water safe</source>
        <translation>让浑浊的水变得安全</translation>
    </message>
    <message>
        <source>Every cart is out, or on a schedule.</source>
        <translation>每辆手推车都在外面或已排进日程。</translation>
    </message>
    <message>
        <source>A feeder draws on the silo. Sell that first.</source>
        <translation>喂食器要从筒仓取料。请先卖掉它。</translation>
    </message>
    <message>
        <source>Some of the animals that live there would have no place.</source>
        <translation>住在那里的一些动物会没有地方住。</translation>
    </message>
    <message>
        <source>The carpenter needs %1 of working time. Friends can help, and so can a lent cart.</source>
        <translation>木匠需要 %1 的工时。伙伴可以帮忙，借出手推车也有帮助。</translation>
    </message>
    <message>
        <source>The cart is free for trips.</source>
        <translation>手推车可以用于出行了。</translation>
    </message>
    <message>
        <source>Nothing is being built.</source>
        <translation>现在没有在建的东西。</translation>
    </message>
    <message>
        <source>The builders keep the cart until they are done, and have a fifth less work.</source>
        <translation>手推车会留给工匠直到完工，工作量减少五分之一。</translation>
    </message>
    <message>
        <source>%1 lends a hand. %2: %3% done.</source>
        <translation>%1帮了一把。%2：已完成 %3%。</translation>
    </message>
    <message>
        <source>Finished: %1.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message>
        <source>%1 is the active friend. Name another.</source>
        <translation>%1正在当班。请选另一位。</translation>
    </message>
    <message>
        <source>%1 steps in when the active friend is out or worn out, and takes over if they leave.</source>
        <translation>当班的伙伴外出或累坏时由%1顶替，离开后由其接班。</translation>
    </message>
    <message>
        <source>The well is murky.</source>
        <translation>井水浑浊。</translation>
    </message>
    <message>
        <source>Name who steps in for the active friend</source>
        <translation>指定当班伙伴的接班人</translation>
    </message>
    <message>
        <source>It grows %1 coins&apos; worth of feed a day, on two beds where crops could earn %2.</source>
        <translation>它每天产出价值 %1 金币的饲料，所占的两块田种作物可赚 %2。</translation>
    </message>
    <message>
        <source>That is no crop: %1.</source>
        <translation>这不是作物：%1。</translation>
    </message>
    <message>
        <source>That is not planted in this season: %1.</source>
        <translation>这个季节不能种：%1。</translation>
    </message>
    <message>
        <source>Every bed is taken.</source>
        <translation>每块田都种满了。</translation>
    </message>
    <message>
        <source>No crop can be planted there.</source>
        <translation>那里不能种作物。</translation>
    </message>
    <message>
        <source>Planted and watered: %1. It is ripe after %2 with water.</source>
        <translation>已种下并浇水：%1。浇水 %2 后成熟。</translation>
    </message>
    <message>
        <source>No crop needs water.</source>
        <translation>没有作物需要浇水。</translation>
    </message>
    <message>
        <source>The crops are watered.</source>
        <translation>作物浇过水了。</translation>
    </message>
    <message>
        <source>No crop is ripe there.</source>
        <translation>那里没有成熟的作物。</translation>
    </message>
    <message>
        <source>Ripe: %1.</source>
        <translation>已成熟：%1。</translation>
    </message>
    <message>
        <source>Today&apos;s wages are %1 coins. Work stops when the purse is empty.</source>
        <translation>今天的工钱是 %1 金币。钱包空了就会停工。</translation>
    </message>
    <message>
        <source>That cart is lent to the builders.</source>
        <translation>那辆手推车借给工匠了。</translation>
    </message>
    <message>
        <source>%1 has not had the riding course, and goes at a walk.</source>
        <translation>%1还没受过骑乘训练，只能慢慢走。</translation>
    </message>
    <message>
        <source>That is with the premium for arriving by %1.</source>
        <translation>其中包含 %1 前到达的加价。</translation>
    </message>
    <message>
        <source>Arriving by %1 would pay a premium.</source>
        <translation>在 %1 前到达会有加价。</translation>
    </message>
    <message>
        <source>Fresh goods lose worth with each hour on the road.</source>
        <translation>生鲜在路上每过一小时都会贬值。</translation>
    </message>
    <message>
        <source>That brings %1 coins more.</source>
        <translation>这能多得 %1 金币。</translation>
    </message>
    <message>
        <source>Between rounds the horse is rested and the cart repaired, at the usual cost.</source>
        <translation>每趟之间会让马休息并修理手推车，费用照常。</translation>
    </message>
    <message>
        <source>The fair is on days %1 to %2 of each season.</source>
        <translation>品评会在每季的第 %1 到 %2 天举行。</translation>
    </message>
    <message>
        <source>The farm has had its entry at this fair.</source>
        <translation>农场已经参加过这次品评会了。</translation>
    </message>
    <message>
        <source>Entered at the fair: %1, with %2 points. The prizes are given in the morning.</source>
        <translation>已送去品评会：%1，%2 分。明早颁奖。</translation>
    </message>
    <message>
        <source>The fair. %1: %2, and %3 coins.</source>
        <translation>品评会。%1：%2，获得 %3 金币。</translation>
    </message>
    <message>
        <source>This season&apos;s judges favour: %1.</source>
        <translation>本季评委偏爱：%1。</translation>
    </message>
    <message>
        <source>with the judges</source>
        <translation>评审中</translation>
    </message>
    <message>
        <source>first prize</source>
        <translation>一等奖</translation>
    </message>
    <message>
        <source>second prize</source>
        <translation>二等奖</translation>
    </message>
    <message>
        <source>third prize</source>
        <translation>三等奖</translation>
    </message>
    <message>
        <source>a kind word</source>
        <translation>鼓励奖</translation>
    </message>
    <message>
        <source>%1 is ill.</source>
        <translation>%1生病了。</translation>
    </message>
    <message>
        <source>The fair judges animals and produce.</source>
        <translation>品评会只评动物和产品。</translation>
    </message>
    <message>
        <source>The fair has begun. %1</source>
        <translation>品评会开始了。%1</translation>
    </message>
    <message>
        <source>%1 is on an outing.</source>
        <translation>%1外出了。</translation>
    </message>
    <message>
        <source>%1 is expecting young.</source>
        <translation>%1怀着宝宝。</translation>
    </message>
    <message>
        <source>%1 goes to the supplier, and can be bought again.</source>
        <translation>%1去了马商那里，以后还能再买回来。</translation>
    </message>
    <message>
        <source>%1 was born in the night, to %2.</source>
        <translation>%1在夜里出生了，妈妈是%2。</translation>
    </message>
    <message>
        <source>%1 expects young in %2. Keep a place free in the barn.</source>
        <translation>%1将在 %2 后生宝宝。请在畜棚里留个空位。</translation>
    </message>
    <message>
        <source>A growing fortune</source>
        <translation>家业渐丰</translation>
    </message>
    <message>
        <source>Earn %1 coins in all.</source>
        <translation>累计赚到 %1 金币。</translation>
    </message>
    <message>
        <source>Goal reached: %1. Its %2 coins come with the evening&apos;s takings.</source>
        <translation>目标达成：%1。%2 金币会随晚上的账目一起到账。</translation>
    </message>
    <message>
        <source>Short of coins? An errand in the village always pays: take the trail on the left. Buildings can be sold back, too.</source>
        <translation>金币不够？去村里跑腿总有报酬：走左边的小路。建筑也可以卖回。</translation>
    </message>
    <message>
        <source>Short of coins? The store has produce to sell.</source>
        <translation>金币不够？仓库里有产品可以卖。</translation>
    </message>
    <message>
        <source>A crop</source>
        <translation>作物</translation>
    </message>
    <message>
        <source>%1 coins, until the end of %2.</source>
        <translation>%1 金币，到%2结束为止。</translation>
    </message>
    <message>
        <source>%1: %2 coins on top of the sale, by %3.</source>
        <translation>%1：货款之外另给 %2 金币，截止 %3。</translation>
    </message>
    <message>
        <source>The store has %1.</source>
        <translation>仓库里有 %1。</translation>
    </message>
    <message>
        <source>First prize is %1 coins.</source>
        <translation>一等奖是 %1 金币。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Takings of %1: %2</source>
        <translation>%1的账目：%2</translation>
    </message>
    <message>
        <source>Grows %1 a day.</source>
        <translation>每天产出 %1。</translation>
    </message>
    <message>
        <source>At the stall</source>
        <translation>小摊</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 金币</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>仓库里</translation>
    </message>
    <message>
        <source>Lasts %1.</source>
        <translation>够用 %1。</translation>
    </message>
    <message>
        <source>Daily care</source>
        <translation>日常照料</translation>
    </message>
    <message>
        <source>Takes %1 a day.</source>
        <translation>每天消耗 %1。</translation>
    </message>
    <message>
        <source>Courses and rest</source>
        <translation>课程和休息</translation>
    </message>
    <message>
        <source>A cared-for horse gives one a day, which sows grass.</source>
        <translation>照料好的马每天给一份，可用来种草。</translation>
    </message>
    <message>
        <source>The rain has left the well murky. Clear it, or someone may fall ill.</source>
        <translation>雨后井水变浑了。请清理一下，否则可能有人生病。</translation>
    </message>
    <message>
        <source>The well&apos;s water is clear.</source>
        <translation>井水很清。</translation>
    </message>
    <message>
        <source>%1 is ill from murky water.</source>
        <translation>%1喝了浑水，生病了。</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1康复了。</translation>
    </message>
    <message>
        <source>%1 is ill, and gives nothing until well. Nursing or medicine helps.</source>
        <translation>%1生病了，康复前不会有产出。照料或用药会有帮助。</translation>
    </message>
    <message>
        <source>%1 needs no nursing now.</source>
        <translation>%1现在不需要照料。</translation>
    </message>
    <message>
        <source>%1 feels better, and will be well in %2.</source>
        <translation>%1好些了，%2 后会康复。</translation>
    </message>
    <message>
        <source>%1 has had a treat today.</source>
        <translation>%1今天已经加过餐了。</translation>
    </message>
    <message>
        <source>The store has no treat for %1. Diet: %2.</source>
        <translation>仓库里没有%1爱吃的东西。食性：%2。</translation>
    </message>
    <message>
        <source>That is no treat for %1. Diet: %2.</source>
        <translation>%1不吃这个。食性：%2。</translation>
    </message>
    <message>
        <source>%1 munches happily: %2.</source>
        <translation>%1吃得很开心：%2。</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry, or what it builds on</source>
        <translation>让伙伴学习养马，或它的基础课</translation>
    </message>
    <message>
        <source>Train a horse for the road, or for riding</source>
        <translation>训练马上路或供骑乘</translation>
    </message>
    <message>
        <source>Ride a horse of the stable about the farm</source>
        <translation>骑着马厩里的马逛农场</translation>
    </message>
    <message>
        <source>Get off the horse</source>
        <translation>下马</translation>
    </message>
    <message>
        <source>Move a horse to another home</source>
        <translation>把马搬到另一个住处</translation>
    </message>
    <message>
        <source>Strength %1 · Agility %2 · Intellect %3</source>
        <translation>力量 %1 · 敏捷 %2 · 智力 %3</translation>
    </message>
    <message>
        <source>That job has no place left: %1.</source>
        <translation>这份工作没有空位了：%1。</translation>
    </message>
    <message>
        <source>A day&apos;s wage is %1 coins.</source>
        <translation>一天的工钱是 %1 金币。</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>园丁</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>工匠</translation>
    </message>
    <message>
        <source>Waters and reaps the crops.</source>
        <translation>给作物浇水并收获。</translation>
    </message>
    <message>
        <source>Helps on building sites.</source>
        <translation>在工地帮忙。</translation>
    </message>
    <message>
        <source>Trains strength, for carrying, building and standing firm.</source>
        <translation>锻炼力量，有助于搬运、建造和站稳脚跟。</translation>
    </message>
    <message>
        <source>Trains agility, for foraging, scouting and dodging.</source>
        <translation>锻炼敏捷，有助于采集、侦察和闪避。</translation>
    </message>
    <message>
        <source>Trains intellect, for nursing, building, finer crops and wiser outings.</source>
        <translation>锻炼智力，有助于照料、建造、种出好作物和安全外出。</translation>
    </message>
    <message>
        <source>Seed selection</source>
        <translation>选种</translation>
    </message>
    <message>
        <source>Joinery</source>
        <translation>木工</translation>
    </message>
    <message>
        <source>Riding course</source>
        <translation>骑乘训练</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>侦察</translation>
    </message>
    <message>
        <source>An errand</source>
        <translation>跑腿</translation>
    </message>
    <message>
        <source>Opens the way to horses. It builds on seed selection and joinery.</source>
        <translation>开启养马之路。需要以选种和木工为基础。</translation>
    </message>
    <message>
        <source>Every bed gives about a third more.</source>
        <translation>每块田增产约三分之一。</translation>
    </message>
    <message>
        <source>Friends build faster.</source>
        <translation>伙伴们建造得更快。</translation>
    </message>
    <message>
        <source>The woods have berries, mushrooms and curios, and small dangers.</source>
        <translation>树林里有浆果、蘑菇和稀罕物，也有些小危险。</translation>
    </message>
    <message>
        <source>Makes detours safe for some days, and may turn up a request.</source>
        <translation>让绕路在几天内变得安全，还可能带回委托。</translation>
    </message>
    <message>
        <source>Safe work in the village, for a few coins and a meal.</source>
        <translation>村里的安稳活儿，能得几个金币和一顿饭。</translation>
    </message>
    <message>
        <source>The baker</source>
        <translation>面包师</translation>
    </message>
    <message>
        <source>The innkeeper</source>
        <translation>旅店老板</translation>
    </message>
    <message>
        <source>The weaver</source>
        <translation>织工</translation>
    </message>
    <message>
        <source>The teacher</source>
        <translation>老师</translation>
    </message>
    <message>
        <source>The ranger</source>
        <translation>护林员</translation>
    </message>
    <message>
        <source>one after another</source>
        <translation>一趟接一趟</translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation>没有叫“%1”的工地。</translation>
    </message>
    <message>
        <source>Sell a building, a machine or a cart back, for half</source>
        <translation>以半价卖回建筑、机器或手推车</translation>
    </message>
    <message>
        <source>Help on a building site</source>
        <translation>在工地帮忙</translation>
    </message>
    <message>
        <source>Lend a cart to the builders, or take it back</source>
        <translation>把手推车借给工匠，或收回</translation>
    </message>
    <message>
        <source>Plant a crop in the meadow</source>
        <translation>在草地上种作物</translation>
    </message>
    <message>
        <source>Water the crops</source>
        <translation>给作物浇水</translation>
    </message>
    <message>
        <source>Reap a ripe crop</source>
        <translation>收获成熟的作物</translation>
    </message>
    <message>
        <source>Load a machine, for mayonnaise, cheese or cloth</source>
        <translation>给机器装料，做蛋黄酱、奶酪或布料</translation>
    </message>
    <message>
        <source>What to aim for next</source>
        <translation>接下来的目标</translation>
    </message>
    <message>
        <source>The village&apos;s requests</source>
        <translation>村里的委托</translation>
    </message>
    <message>
        <source>This season&apos;s fair, what could be entered, and past prizes</source>
        <translation>本季的品评会、可参赛的东西和历次奖项</translation>
    </message>
    <message>
        <source>All that the farm can yield or find, and what it has</source>
        <translation>农场能产出或找到的一切，以及已有的</translation>
    </message>
    <message>
        <source>Today&apos;s takings, or in the morning yesterday&apos;s</source>
        <translation>今天的账目；早上则是昨天的</translation>
    </message>
    <message>
        <source>Feed, from the pasture to its uses</source>
        <translation>饲料：从牧草田到各种用途</translation>
    </message>
    <message>
        <source>Where chance has a say, this is only one way that it may go.</source>
        <translation>凡是看运气的地方，这只是其中一种可能。</translation>
    </message>
    <message>
        <source>A cross goose bars the path, and %1 stands firm.</source>
        <translation>一只凶巴巴的鹅挡住了路，%1毫不退让。</translation>
    </message>
    <message>
        <source>%1 stirs up wasps, and is too quick for them.</source>
        <translation>%1惊动了黄蜂，不过跑得比它们快。</translation>
    </message>
    <message>
        <source>%1 sees that the brook is foul, and does not drink.</source>
        <translation>%1看出溪水不干净，没有喝。</translation>
    </message>
    <message>
        <source>A cross goose chases %1, who drops a find.</source>
        <translation>一只凶巴巴的鹅追着%1跑，害其掉了一样收获。</translation>
    </message>
    <message>
        <source>%1 is stung by a wasp, and is sore for the day.</source>
        <translation>%1被黄蜂蜇了，今天都会疼。</translation>
    </message>
    <message>
        <source>%1 drinks from a foul brook, and is queasy for the day.</source>
        <translation>%1喝了不干净的溪水，今天都会不舒服。</translation>
    </message>
    <message>
        <source>%1 is back from the woods, with: %2.</source>
        <translation>%1从树林回来了，带回：%2。</translation>
    </message>
    <message>
        <source>%1 has scouted the roads. Nobody comes to harm on a detour for %2.</source>
        <translation>%1侦察了道路。%2 内绕路不会有人受伤。</translation>
    </message>
    <message>
        <source>By the wayside: %1.</source>
        <translation>路边捡到：%1。</translation>
    </message>
    <message>
        <source>It is too late in the day for that.</source>
        <translation>今天太晚了，来不及。</translation>
    </message>
    <message>
        <source>%1 sets off, and is back at %2.</source>
        <translation>%1出发了，%2 回来。</translation>
    </message>
    <message>
        <source>It pays %1 coins, and a meal.</source>
        <translation>报酬是 %1 金币和一顿饭。</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>接班人</translation>
    </message>
    <message>
        <source>Trained for the road and for riding</source>
        <translation>受过上路和骑乘训练</translation>
    </message>
    <message>
        <source>Trained for riding</source>
        <translation>受过骑乘训练</translation>
    </message>
    <message>
        <source>%1 is ready to be ridden.</source>
        <translation>%1可以骑了。</translation>
    </message>
    <message>
        <source>The farm has learnt that already.</source>
        <translation>农场已经学过这个了。</translation>
    </message>
    <message>
        <source>%1 studies for %2, instead of any job.</source>
        <translation>%1学习 %2，其间不做别的工作。</translation>
    </message>
    <message>
        <source>A tutor teaches what it builds on, for %1 coins: %2. Studied first, that costs %3.</source>
        <translation>由家教讲授基础课，收费 %1 金币：%2。若先自学，只需 %3。</translation>
    </message>
    <message>
        <source>Its supplies are %1, from the store or the stall.</source>
        <translation>所需物资是%1，取自仓库或小摊。</translation>
    </message>
    <message>
        <source>%1 needs feed and water each day.</source>
        <translation>%1每天都需要饲料和水。</translation>
    </message>
    <message>
        <source>%1 has not had the riding course.</source>
        <translation>%1还没受过骑乘训练。</translation>
    </message>
    <message>
        <source>Only a horse that lives in the stable is ridden about the farm.</source>
        <translation>只有住在马厩里的马才能骑着逛农场。</translation>
    </message>
    <message>
        <source>%1 rides %2 about the farm.</source>
        <translation>%1骑着%2逛农场。</translation>
    </message>
    <message>
        <source>Nobody is riding.</source>
        <translation>没有人在骑马。</translation>
    </message>
    <message>
        <source>%1 goes back to the stable.</source>
        <translation>%1回马厩了。</translation>
    </message>
    <message>
        <source>The board pays more: %1</source>
        <translation>告示板出价更高：%1</translation>
    </message>
    <message>
        <source>Say which friend the gift is for.</source>
        <translation>请说明礼物送给哪位伙伴。</translation>
    </message>
    <message>
        <source>That is for all your friends.</source>
        <translation>这是给所有伙伴的。</translation>
    </message>
    <message>
        <source>%1 is delighted: %2.</source>
        <translation>%1高兴极了：%2。</translation>
    </message>
    <message>
        <source>The yard&apos;s Garden tab puts it out or away.</source>
        <translation>可以在小院的“花园”页摆出或收起。</translation>
    </message>
    <message>
        <source>the stall now gives %1 for one</source>
        <translation>小摊现在每件给 %1</translation>
    </message>
    <message>
        <source>Gives %1 after %2</source>
        <translation>%2 后收获 %1</translation>
    </message>
    <message>
        <source>It also takes: %1.</source>
        <translation>还需要：%1。</translation>
    </message>
    <message>
        <source>Down the road</source>
        <translation>沿路买家</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>委托</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>外出</translation>
    </message>
    <message>
        <source>Goals and prizes</source>
        <translation>目标和奖金</translation>
    </message>
    <message>
        <source>Wages</source>
        <translation>工钱</translation>
    </message>
    <message>
        <source>Animals and buildings</source>
        <translation>动物和建筑</translation>
    </message>
    <message>
        <source>Supplies and the rest</source>
        <translation>物资及其他</translation>
    </message>
    <message>
        <source>The day&apos;s takings: %1 coins in, %2 out.</source>
        <translation>今日账目：收入 %1 金币，支出 %2。</translation>
    </message>
    <message>
        <source>The board has no request &quot;%1&quot;.</source>
        <translation>告示板上没有委托“%1”。</translation>
    </message>
    <message>
        <source>Enter an animal or a piece of produce at the fair</source>
        <translation>送一只动物或一件产品参加品评会</translation>
    </message>
    <message>
        <source>Send the active friend on an outing</source>
        <translation>让当班的伙伴外出</translation>
    </message>
    <message>
        <source>Take a snack, a gift, a toy or furniture home to your friends</source>
        <translation>给伙伴们带零食、礼物、玩具或家具回家</translation>
    </message>
    <message>
        <source>%1: at work until the morning.</source>
        <translation>%1：运转到明早。</translation>
    </message>
    <message>
        <source>The store has nothing for it. %1</source>
        <translation>仓库里没有它的原料。%1</translation>
    </message>
    <message>
        <source>Ready in the morning: %1.</source>
        <translation>明早做好：%1。</translation>
    </message>
    <message>
        <source>Made overnight: %1.</source>
        <translation>夜里做好了：%1。</translation>
    </message>
    <message>
        <source>There is none left: %1. It is made on the farm.</source>
        <translation>已经没有了：%1。它是在农场做的。</translation>
    </message>
    <message>
        <source>%1: look inside</source>
        <translation>%1：看看里面</translation>
    </message>
    <message>
        <source>Reap: %1</source>
        <translation>收获：%1</translation>
    </message>
    <message>
        <source>Plant a crop</source>
        <translation>种作物</translation>
    </message>
    <message>
        <source>Load: %1</source>
        <translation>装料：%1</translation>
    </message>
    <message>
        <source>Help to build: %1</source>
        <translation>帮忙建造：%1</translation>
    </message>
    <message>
        <source>The board of requests</source>
        <translation>委托告示板</translation>
    </message>
    <message>
        <source>The trail to the woods</source>
        <translation>通往树林的小路</translation>
    </message>
    <message>
        <source>To the fair</source>
        <translation>去品评会</translation>
    </message>
    <message>
        <source>From the pasture to its uses</source>
        <translation>从牧草田到各种用途</translation>
    </message>
    <message>
        <source>Go outside</source>
        <translation>到外面去</translation>
    </message>
    <message>
        <source>Clear the murky well</source>
        <translation>清理浑浊的井</translation>
    </message>
    <message>
        <source>Nurse %1</source>
        <translation>照料%1</translation>
    </message>
    <message>
        <source>Ride %1</source>
        <translation>骑上%1</translation>
    </message>
    <message>
        <source>Name goods without a size or a grade here.</source>
        <translation>这里的货物名不要带大小或等级。</translation>
    </message>
    <message>
        <source>Leave the market first.</source>
        <translation>请先退出集市。</translation>
    </message>
    <message>
        <source>Only the groom and the steward have a cap.</source>
        <translation>只有马夫和管家有上限。</translation>
    </message>
    <message>
        <source>When the store runs out of feed, the groom buys it, for up to %1 coins in all.</source>
        <translation>仓库的饲料用完时，马夫会去买，总共最多花 %1 金币。</translation>
    </message>
    <message>
        <source>%1 is offered for sale. Withdraw that first.</source>
        <translation>%1正在出售。请先撤回。</translation>
    </message>
    <message>
        <source>An escort is a friend outside the team, or the cat or dog.</source>
        <translation>护卫可以是队伍之外的伙伴，或者猫狗。</translation>
    </message>
    <message>
        <source>%1 will haul to the depot at the waystation: %2 there and back, on %3.</source>
        <translation>%1将把货运到驿站的货栈：往返 %2，消耗 %3。</translation>
    </message>
    <message>
        <source>%1 will collect from the depot.</source>
        <translation>%1将去货栈取货。</translation>
    </message>
    <message>
        <source>%1 will take %2 to the depot.</source>
        <translation>%1将把%2送到货栈。</translation>
    </message>
    <message>
        <source>For your outpost: %1.</source>
        <translation>送往你的边哨：%1。</translation>
    </message>
    <message>
        <source>With no escort, foxes or crows may take some of it.</source>
        <translation>没有护卫的话，狐狸或乌鸦可能会叼走一些。</translation>
    </message>
    <message>
        <source>%1 keeps the team&apos;s pace, and watches for foxes and crows.</source>
        <translation>%1跟着队伍走，提防狐狸和乌鸦。</translation>
    </message>
    <message>
        <source>%1 sees a fox off.</source>
        <translation>%1赶走了一只狐狸。</translation>
    </message>
    <message>
        <source>%1 sees a flock of crows off.</source>
        <translation>%1赶走了一群乌鸦。</translation>
    </message>
    <message>
        <source>A fox makes off with %1.</source>
        <translation>一只狐狸叼走了%1。</translation>
    </message>
    <message>
        <source>Crows make off with %1.</source>
        <translation>乌鸦叼走了%1。</translation>
    </message>
    <message>
        <source>It pays %1 coins once it has the horse.</source>
        <translation>对方收到马后会支付 %1 金币。</translation>
    </message>
    <message>
        <source>Your outpost is out of meals.</source>
        <translation>你的边哨没有餐食了。</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Supplies go to an outpost of your own.</source>
        <translation>补给只能送往自己的边哨。</translation>
    </message>
    <message>
        <source>The outpost takes meals and feed.</source>
        <translation>边哨只收餐食和饲料。</translation>
    </message>
    <message>
        <source>The outpost has room for a weight of %1.</source>
        <translation>边哨还能放下的重量是 %1。</translation>
    </message>
    <message>
        <source>Your outpost is supplied: %1.</source>
        <translation>你的边哨得到了补给：%1。</translation>
    </message>
    <message>
        <source>Offered for sale</source>
        <translation>出售中</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>管家</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>The team sets off by itself when a round is ready, and brings back what is there by then.</source>
        <translation>每轮准备好后队伍会自行出发，并带回那时已到的东西。</translation>
    </message>
    <message>
        <source>Name a team to haul it.</source>
        <translation>请指定运货的队伍。</translation>
    </message>
    <message>
        <source>A new offer. %1</source>
        <translation>新的交易提议。%1</translation>
    </message>
    <message>
        <source>Both sides are in, and the trade with %1 is swapped.</source>
        <translation>双方的货都到了，与%1的交易已交换。</translation>
    </message>
    <message>
        <source>%1 accepts your offer.</source>
        <translation>%1接受了你的提议。</translation>
    </message>
    <message>
        <source>%1 declines your offer.</source>
        <translation>%1拒绝了你的提议。</translation>
    </message>
    <message>
        <source>The trade with %1 is called off.</source>
        <translation>与%1的交易取消了。</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>a former member</source>
        <translation>一位前成员</translation>
    </message>
    <message>
        <source>You offer %1 to %2, for %3.</source>
        <translation>你向%2提议用%1换%3。</translation>
    </message>
    <message>
        <source>%1 offers %2, for %3.</source>
        <translation>%1提议用%2换%3。</translation>
    </message>
    <message>
        <source>Rounds: %1.</source>
        <translation>轮数：%1。</translation>
    </message>
    <message>
        <source>It stays at home, and does no work, until the buyer consents. Then a drover takes it to the depot.</source>
        <translation>在买家同意之前，它留在家里不干活。之后由赶马人送到货栈。</translation>
    </message>
    <message>
        <source>You accept. %1</source>
        <translation>你接受了。%1</translation>
    </message>
    <message>
        <source>Only an offer made to you can be declined.</source>
        <translation>只能拒绝向你发出的提议。</translation>
    </message>
    <message>
        <source>The offer is off.</source>
        <translation>提议取消了。</translation>
    </message>
    <message>
        <source>Your side waits at the depot, for a team to collect.</source>
        <translation>你的货留在货栈，等队伍去取。</translation>
    </message>
    <message>
        <source>That offer has not been accepted yet.</source>
        <translation>那个提议还没有被接受。</translation>
    </message>
    <message>
        <source>Your side of this round is at the depot, or on its way.</source>
        <translation>你这一轮的货已在货栈或在路上。</translation>
    </message>
    <message>
        <source>The depot has nothing of yours.</source>
        <translation>货栈里没有你的东西。</translation>
    </message>
    <message>
        <source>A round of trade waits. %1</source>
        <translation>有一轮交易在等待。%1</translation>
    </message>
    <message>
        <source>A drover takes %1 to the depot.</source>
        <translation>赶马人把%1带去货栈。</translation>
    </message>
    <message>
        <source>The market does not take those goods or amounts.</source>
        <translation>集市不接受这些货物或数量。</translation>
    </message>
    <message>
        <source>That offer is gone, or is not for you.</source>
        <translation>那个提议已不存在，或者不是给你的。</translation>
    </message>
    <message>
        <source>That neighbour is not in the market.</source>
        <translation>那位邻居不在集市里。</translation>
    </message>
    <message>
        <source>That offer is past that step, or not yet at it.</source>
        <translation>那个提议已过了这一步，或者还没到。</translation>
    </message>
    <message>
        <source>That is more than the market holds for one farm.</source>
        <translation>这超过了集市为一个农场保留的上限。</translation>
    </message>
    <message>
        <source>Someone else has that horse, or has reserved it.</source>
        <translation>那匹马已被别人买走或预订。</translation>
    </message>
    <message>
        <source>The supplier is away for now, and sells nothing.</source>
        <translation>马商暂时不在，什么也不卖。</translation>
    </message>
    <message>
        <source>The depot still has something of yours. Withdraw and collect it first.</source>
        <translation>货栈里还有你的东西。请先撤回并取走。</translation>
    </message>
    <message>
        <source>The market does not know this farm&apos;s key. Ask its host for a new invitation.</source>
        <translation>集市不认识这个农场的钥匙。请向主办人要一封新邀请函。</translation>
    </message>
    <message>
        <source>This farm is no longer a member of the market.</source>
        <translation>这个农场已不是集市的成员。</translation>
    </message>
    <message>
        <source>That invitation has been used, or is not for this farm.</source>
        <translation>那封邀请函已用过，或者不是给这个农场的。</translation>
    </message>
    <message>
        <source>That name is taken, or cannot be used.</source>
        <translation>那个名字已被占用或不能使用。</translation>
    </message>
    <message>
        <source>The market and this Petyard speak different versions. Update the older one.</source>
        <translation>集市和这个 Petyard 的版本不同。请更新较旧的一方。</translation>
    </message>
    <message>
        <source>The message was malformed.</source>
        <translation>消息格式有误。</translation>
    </message>
    <message>
        <source>The message was too large.</source>
        <translation>消息太大了。</translation>
    </message>
    <message>
        <source>Too many requests. Try again in a moment.</source>
        <translation>请求太多。请稍后再试。</translation>
    </message>
    <message>
        <source>The market has forgotten some of this farm&apos;s trades. Its host may have restored an old copy.</source>
        <translation>集市忘记了这个农场的部分交易。主办人可能恢复了旧副本。</translation>
    </message>
    <message>
        <source>The market cannot save just now. Nothing has changed.</source>
        <translation>集市现在无法保存。什么都没有改变。</translation>
    </message>
    <message>
        <source>The farm first had to catch up with the market. Try again.</source>
        <translation>农场需要先跟上集市的进度。请再试一次。</translation>
    </message>
    <message>
        <source>%1 has sold %2 back to the supplier.</source>
        <translation>%1把%2卖回给了马商。</translation>
    </message>
    <message>
        <source>%1 has bought %2 from the supplier.</source>
        <translation>%1从马商那里买下了%2。</translation>
    </message>
    <message>
        <source>The farm owes %1 from trades made before it was restored. It trades again once it has that to give.</source>
        <translation>农场因恢复之前的交易欠着%1。还得起之后才能再交易。</translation>
    </message>
    <message>
        <source>The farm has caught up with trades that it had missed.</source>
        <translation>农场补上了错过的交易。</translation>
    </message>
    <message>
        <source>The farm is up to date with its market.</source>
        <translation>农场已与集市同步。</translation>
    </message>
    <message>
        <source>The horse&apos;s trip takes %1 feed, and the cap leaves %2.</source>
        <translation>马这一趟需要 %1 份饲料，上限只剩 %2。</translation>
    </message>
    <message>
        <source>%1 is the steward, and may spend %2 coins and %3 feed in all.</source>
        <translation>%1成为管家，总共可以花 %2 金币和 %3 份饲料。</translation>
    </message>
    <message>
        <source>The farm has no steward.</source>
        <translation>农场没有管家。</translation>
    </message>
    <message>
        <source>%1 has reached the cap of %2 coins, and buys no more: %3.</source>
        <translation>%1已达到 %2 金币的上限，不再购买：%3。</translation>
    </message>
    <message>
        <source>The steward waits. %1</source>
        <translation>管家在等待。%1</translation>
    </message>
    <message>
        <source>There is no neighbour &quot;%1&quot;.</source>
        <translation>没有叫“%1”的邻居。</translation>
    </message>
    <message>
        <source>That offer is not of a horse.</source>
        <translation>那个提议不是卖马的。</translation>
    </message>
    <message>
        <source>A steward sells produce, and keeps goods in store.</source>
        <translation>管家出售农产品，并在仓库里常备货物。</translation>
    </message>
    <message>
        <source>That is no whole invitation. One begins with %1</source>
        <translation>这不是完整的邀请函。邀请函的开头是 %1</translation>
    </message>
    <message>
        <source>Finish or withdraw your trades with the neighbours first, and bring home any horses.</source>
        <translation>请先完成或撤回与邻居的交易，并把马都带回家。</translation>
    </message>
    <message>
        <source>The farm joins the market as %1.</source>
        <translation>农场以“%1”的名字加入集市。</translation>
    </message>
    <message>
        <source>Its members see that name and your offers. The computer-run neighbours rest meanwhile.</source>
        <translation>成员们能看到这个名字和你的提议。电脑邻居在此期间休息。</translation>
    </message>
    <message>
        <source>Petyard will connect to %1.</source>
        <translation>Petyard 将连接到 %1。</translation>
    </message>
    <message>
        <source>The farm is in no market.</source>
        <translation>农场没有加入任何集市。</translation>
    </message>
    <message>
        <source>The farm leaves the market.</source>
        <translation>农场退出集市。</translation>
    </message>
    <message>
        <source>Whatever is at the depot, or has been handed in, is lost.</source>
        <translation>货栈里的和已交出的东西都会丢失。</translation>
    </message>
    <message>
        <source>Whom you can trade with</source>
        <translation>可以和谁交易</translation>
    </message>
    <message>
        <source>Offers, and how they stand</source>
        <translation>交易提议及其进展</translation>
    </message>
    <message>
        <source>What waits at the depot, and for the market</source>
        <translation>货栈里的东西和等待集市处理的请求</translation>
    </message>
    <message>
        <source>What the steward and the groom may spend, and have spent</source>
        <translation>管家和马夫可以花多少、花了多少</translation>
    </message>
    <message>
        <source>Offer a trade, once or for several rounds</source>
        <translation>提议一次或多轮交易</translation>
    </message>
    <message>
        <source>Accept an offer, and name who hauls your side</source>
        <translation>接受提议，并指定谁来运货</translation>
    </message>
    <message>
        <source>Decline an offer</source>
        <translation>拒绝提议</translation>
    </message>
    <message>
        <source>Call off your offer, or an accepted trade</source>
        <translation>取消你的提议或已接受的交易</translation>
    </message>
    <message>
        <source>Fetch what is yours from the depot</source>
        <translation>从货栈取回你的东西</translation>
    </message>
    <message>
        <source>Offer a horse to a neighbour</source>
        <translation>向邻居出售一匹马</translation>
    </message>
    <message>
        <source>Buy a neighbour&apos;s horse, and keep it a place</source>
        <translation>买下邻居的马，并为它留出位置</translation>
    </message>
    <message>
        <source>Let a friend sell and shop within caps, or stop that</source>
        <translation>让伙伴在上限内买卖，或停止</translation>
    </message>
    <message>
        <source>Join a market of real friends</source>
        <translation>加入现实朋友的集市</translation>
    </message>
    <message>
        <source>Leave the market; by force if it is gone for good</source>
        <translation>退出集市；如果它永远消失了可强制退出</translation>
    </message>
    <message>
        <source>Send what waits for the market, and get its news</source>
        <translation>发送等待中的请求，并获取集市消息</translation>
    </message>
    <message>
        <source>Waiting for an answer.</source>
        <translation>等待答复。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Declined.</source>
        <translation>已拒绝。</translation>
    </message>
    <message>
        <source>Withdrawn.</source>
        <translation>已撤回。</translation>
    </message>
    <message>
        <source>Your side is at the depot. Theirs is still to come.</source>
        <translation>你的货已在货栈。对方的还没到。</translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>已接受。</translation>
    </message>
    <message>
        <source>Rounds done: %1 of %2.</source>
        <translation>已完成轮数：%1/%2。</translation>
    </message>
    <message>
        <source>Computer-run. Wants this week: %1. Has %2 coins.</source>
        <translation>由电脑经营。本周想要：%1。有 %2 金币。</translation>
    </message>
    <message>
        <source>It waits for the market to answer.</source>
        <translation>正在等待集市答复。</translation>
    </message>
    <message>
        <source>Yours at the depot: %1.</source>
        <translation>货栈里你的东西：%1。</translation>
    </message>
    <message>
        <source>Requests that wait for the market: %1.</source>
        <translation>等待集市处理的请求：%1。</translation>
    </message>
    <message>
        <source>Owed: %1.</source>
        <translation>欠着：%1。</translation>
    </message>
    <message>
        <source>Allowed %1, spent %2</source>
        <translation>允许 %1，已花 %2</translation>
    </message>
    <message>
        <source>The steward&apos;s coins</source>
        <translation>管家的金币</translation>
    </message>
    <message>
        <source>The steward&apos;s feed</source>
        <translation>管家的饲料</translation>
    </message>
    <message>
        <source>The groom&apos;s coins</source>
        <translation>马夫的金币</translation>
    </message>
    <message>
        <source>The team waits for the market to answer.</source>
        <translation>队伍在等待集市答复。</translation>
    </message>
    <message>
        <source>%1 has given chase, and the team waits.</source>
        <translation>%1追了出去，队伍在等它。</translation>
    </message>
    <message>
        <source>%1 The team turns back with its coins.</source>
        <translation>%1 队伍带着金币返回。</translation>
    </message>
    <message>
        <source>Collected at the depot: %1.</source>
        <translation>在货栈取到：%1。</translation>
    </message>
    <message>
        <source>The team turns back. A runner will bring the market&apos;s answer.</source>
        <translation>队伍返回。集市的答复会由信使送来。</translation>
    </message>
    <message>
        <source>Fill a request from the board, or haul your side of an offer now</source>
        <translation>完成告示板上的委托，或立即运送交易中你的货</translation>
    </message>
    <message>
        <source>The computer at %1 is not the market of the invitation: its fingerprint differs. Nothing was sent.</source>
        <translation>%1 上的电脑不是邀请函里的集市：指纹不符。没有发送任何内容。</translation>
    </message>
    <message>
        <source>The market at %1 does not answer.</source>
        <translation>%1 的集市没有回应。</translation>
    </message>
    <message>
        <source>The farm plays on, and what is for the market waits.</source>
        <translation>农场照常运转，给集市的请求会等着。</translation>
    </message>
    <message>
        <source>Host a market for the farms of real friends</source>
        <translation>为现实朋友的农场开办集市</translation>
    </message>
    <message>
        <source>%1 and %2 are not a PEM certificate and its key, without a passphrase.</source>
        <translation>%1 和 %2 不是 PEM 证书及其无口令的密钥。</translation>
    </message>
    <message>
        <source>Give the address at which friends reach this computer, as HOST:PORT.</source>
        <translation>请按 HOST:PORT 的格式给出朋友连接这台电脑的地址。</translation>
    </message>
    <message>
        <source>%1 is no longer a member.</source>
        <translation>%1已不是成员。</translation>
    </message>
    <message>
        <source>The depot, the books and the history agree.</source>
        <translation>货栈、账目和历史记录一致。</translation>
    </message>
    <message>
        <source>The depot, the books and the history disagree.</source>
        <translation>货栈、账目和历史记录不一致。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>无法监听 %1：%2。</translation>
    </message>
    <message>
        <source>The market is open at %1.</source>
        <translation>集市已在 %1 开放。</translation>
    </message>
    <message>
        <source>There is no market in %1.</source>
        <translation>%1 里没有集市。</translation>
    </message>
    <message>
        <source>The invitation is copied. It lets one farm in, once.</source>
        <translation>邀请函已复制。它只能让一个农场加入一次。</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Stop the clock</source>
        <translation>暂停时间</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>让时间流逝</translation>
    </message>
    <message>
        <source>End the day</source>
        <translation>结束今天</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>The morning report</source>
        <translation>晨报</translation>
    </message>
    <message>
        <source>All is quiet. Point at things on the farm to see what they do.</source>
        <translation>一切安好。指向农场里的东西，看看它们有什么用。</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Almanac</source>
        <translation>农事历</translation>
    </message>
    <message>
        <source>Scythe a patch</source>
        <translation>割一丛草</translation>
    </message>
    <message>
        <source>Sow grass</source>
        <translation>种草</translation>
    </message>
    <message>
        <source>Wait an hour</source>
        <translation>等一小时</translation>
    </message>
    <message>
        <source>It feels like a lucky day.</source>
        <translation>今天感觉运气不错。</translation>
    </message>
    <message>
        <source>Luck is thin today.</source>
        <translation>今天运气不太好。</translation>
    </message>
    <message>
        <source>Luck is middling today.</source>
        <translation>今天运气平平。</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>外出</translation>
    </message>
</context>
<context>
    <name>ToyChooser</name>
    <message>
        <source>Put the toys away</source>
        <translation>收起玩具</translation>
    </message>
</context>
<context>
    <name>TradePage</name>
    <message>
        <source>Make an offer</source>
        <translation>发起交易</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>管家</translation>
    </message>
    <message>
        <source>Real friends</source>
        <translation>现实中的朋友</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>取货</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>立即出发</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>提议</translation>
    </message>
</context>
<context>
    <name>Tricks</name>
    <message>
        <source>Wash</source>
        <translation>洗脸</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>许愿</translation>
    </message>
    <message>
        <source>Knead</source>
        <translation>踩奶</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>看书</translation>
    </message>
    <message>
        <source>Strum</source>
        <translation>弹琴</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>画画</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>瞭望</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳绳</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>揣手手</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>打滚</translation>
    </message>
    <message>
        <source>Juggle</source>
        <translation>抛球</translation>
    </message>
    <message>
        <source>Sip</source>
        <translation>喝一口</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖洞</translation>
    </message>
    <message>
        <source>Howl</source>
        <translation>嚎叫</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>飞扑</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>追尾巴</translation>
    </message>
    <message>
        <source>Spin head</source>
        <translation>转头</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>抬头看</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>绊倒</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>匍匐</translation>
    </message>
</context>
<context>
    <name>TripPage</name>
    <message>
        <source>Pays today: %1</source>
        <translation>今日收购价：%1</translation>
    </message>
    <message>
        <source>Spare feed, for detours</source>
        <translation>备用饲料，以防绕路</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>带什么</translation>
    </message>
    <message>
        <source>The store has no produce to take.</source>
        <translation>仓库里没有可带的农产品。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>趟数</translation>
    </message>
    <message>
        <source>Days from one to the next</source>
        <translation>每趟间隔天数</translation>
    </message>
    <message>
        <source>Rest and repair between rounds</source>
        <translation>每趟之间休息和修理</translation>
    </message>
    <message>
        <source>An escort, against foxes and crows</source>
        <translation>护卫，防狐狸和乌鸦</translation>
    </message>
    <message>
        <source>Supplies for your outpost</source>
        <translation>给你的边哨的补给</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to your yard</source>
        <translation>欢迎来到你的小院</translation>
    </message>
    <message>
        <source>Who would you like to invite first?</source>
        <translation>想先邀请谁呢？</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Invite %1 first</source>
        <translation>先邀请%1</translation>
    </message>
    <message>
        <source>See the whole shelf</source>
        <translation>看看整个宠物架</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Working day</source>
        <translation>工作日</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>通知我</translation>
    </message>
    <message>
        <source>When an agent needs you or is done: a notification, and a chime if sound is on.</source>
        <translation>智能体需要你或完成时：发出通知，若声音已开启还会响铃。</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>安静</translation>
    </message>
    <message>
        <source>No wandering, chatter or sound. Whatever needs you still shows.</source>
        <translation>不走动、不闲聊、不出声。需要你的事仍会显示。</translation>
    </message>
</context>
<context>
    <name>WorkbenchWindow</name>
    <message>
        <source>Petyard Workbench</source>
        <translation>Petyard 工作台</translation>
    </message>
    <message>
        <source>%1, as it last read well</source>
        <translation>%1（上次正常读取的样子）</translation>
    </message>
    <message>
        <source>There is no sheet to show yet. Mend what is listed, and it appears as soon as you save.</source>
        <translation>还没有可显示的精灵图。修好列出的问题，一保存就会出现。</translation>
    </message>
    <message>
        <source>Put a copy on the shelf</source>
        <translation>复制一份到宠物架</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩耍</translation>
    </message>
    <message>
        <source>Cut it as a sheet</source>
        <translation>作为精灵图切分</translation>
    </message>
    <message>
        <source>Update the copy on the shelf</source>
        <translation>更新宠物架上的副本</translation>
    </message>
</context>
<context>
    <name>YardFriend</name>
    <message>
        <source>Space pats, the arrow keys move, and F2 edits.</source>
        <translation>空格摸摸，方向键移动，F2 编辑。</translation>
    </message>
</context>
<context>
    <name>YardToy</name>
    <message>
        <source>Space plays with it, the arrow keys move it, and Delete puts it away.</source>
        <translation>空格键玩耍，方向键移动，Delete 键收起。</translation>
    </message>
</context>
<context>
    <name>YardWindow</name>
    <message>
        <source>Mini window</source>
        <translation>迷你窗口</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>隐藏面板</translation>
    </message>
    <message>
        <source>Show the panel</source>
        <translation>显示面板</translation>
    </message>
    <message>
        <source>To the farm</source>
        <translation>去农场</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>工作日</translation>
    </message>
</context>
<context>
    <name>petyard::AgentsModel</name>
    <message>
        <source>%1 needs no change.</source>
        <translation>%1 无需改动。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>− %1
from %2</source>
        <translation>− %1
从 %2 移除</translation>
    </message>
    <message>
        <source>+ %1
on %2</source>
        <translation>+ %1
添加到 %2</translation>
    </message>
    <message>
        <source>Everything else in it stays.</source>
        <translation>其余内容保持不变。</translation>
    </message>
    <message>
        <source>this is a test</source>
        <translation>这是测试</translation>
    </message>
    <message>
        <source>%1 has the event</source>
        <translation>%1收到事件了</translation>
    </message>
    <message>
        <source>They are out of sight just now.</source>
        <translation>它现在不在视线内。</translation>
    </message>
</context>
<context>
    <name>petyard::AlbumModel</name>
    <message>
        <source>Not found yet</source>
        <translation>尚未发现</translation>
    </message>
    <message>
        <source>All year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>Any hour</source>
        <translation>全天</translation>
    </message>
</context>
<context>
    <name>petyard::App</name>
    <message>
        <source>That did not work</source>
        <translation>没能成功</translation>
    </message>
    <message>
        <source>You and %1 have grown closer</source>
        <translation>你和%1更亲近了</translation>
    </message>
    <message>
        <source>Draw over spritesheet.png</source>
        <translation>在 spritesheet.png 上作画吧</translation>
    </message>
    <message>
        <source>Each save shows here. guide.png is a layer to draw on top of.</source>
        <translation>每次保存都会显示在这里。guide.png 是可以垫在下面的参考图层。</translation>
    </message>
    <message>
        <source>%1 is written</source>
        <translation>%1 已写好</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>保存在 %1。</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>备份已恢复</translation>
    </message>
    <message>
        <source>What was here before is in %1.</source>
        <translation>之前的内容在 %1。</translation>
    </message>
    <message>
        <source>Draw over spritesheet.png and actions.png</source>
        <translation>在 spritesheet.png 和 actions.png 上作画吧</translation>
    </message>
    <message>
        <source>Each save shows here. guide.png and actions-guide.png are layers to draw on top of.</source>
        <translation>每次保存都会显示在这里。guide.png 和 actions-guide.png 是可以垫在下面的参考图层。</translation>
    </message>
</context>
<context>
    <name>petyard::AutoBackups</name>
    <message>
        <source>The backup failed</source>
        <translation>备份失败</translation>
    </message>
</context>
<context>
    <name>petyard::Camera</name>
    <message>
        <source>The photo could not be saved</source>
        <translation>无法保存照片</translation>
    </message>
    <message>
        <source>The photo is in the album</source>
        <translation>照片已存入图鉴</translation>
    </message>
</context>
<context>
    <name>petyard::Chat</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
</context>
<context>
    <name>petyard::CommandCall</name>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>A command lists no models. Leave the model empty to use its own.</source>
        <translation>命令不会列出模型。将模型留空即可使用它自己的。</translation>
    </message>
    <message>
        <source>The %1 command is not on the PATH. Install it, and sign in to it in a terminal.</source>
        <translation>PATH 中没有 %1 命令。请安装它，并在终端中登录。</translation>
    </message>
    <message>
        <source>The reply was cut short at %1 characters.</source>
        <translation>回复在 %1 个字符处被截断。</translation>
    </message>
    <message>
        <source>%1 failed with code %2. It says: %3</source>
        <translation>%1 失败，代码 %2。它说：%3</translation>
    </message>
    <message>
        <source>%1 was silent for %2 s.</source>
        <translation>%1 已有 %2 秒没有响应。</translation>
    </message>
</context>
<context>
    <name>petyard::Conversations</name>
    <message>
        <source>There is nothing to say.</source>
        <translation>没有要说的内容。</translation>
    </message>
    <message>
        <source>That is over the limit of %1 characters.</source>
        <translation>超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>There is no reply to try again.</source>
        <translation>没有可以重试的回复。</translation>
    </message>
    <message>
        <source>The reply was stopped.</source>
        <translation>回复已停止。</translation>
    </message>
    <message>
        <source>%1 has gone home. &quot;petyard welcome-back&quot; brings them back.</source>
        <translation>%1已经回家了。&quot;petyard welcome-back&quot; 可以接它回来。</translation>
    </message>
    <message>
        <source>%1 is still talking.</source>
        <translation>%1还在说话。</translation>
    </message>
    <message>
        <source>%1 went home before the reply was finished.</source>
        <translation>回复还没说完，%1就回家了。</translation>
    </message>
    <message>
        <source>It takes two friends.</source>
        <translation>需要两位伙伴。</translation>
    </message>
    <message>
        <source>The erased words may still be on the disk</source>
        <translation>已清除的内容可能仍在磁盘上</translation>
    </message>
</context>
<context>
    <name>petyard::DayKeeper</name>
    <message>
        <source>Let&apos;s get to work. I will call you at %1.</source>
        <translation>开始工作吧。我会在 %1 叫你。</translation>
    </message>
    <message>
        <source>The break is over. Ready when you are.</source>
        <translation>休息结束啦。你准备好就开始。</translation>
    </message>
    <message>
        <source>%1 (due at %2)</source>
        <translation>%1（原定 %2）</translation>
    </message>
</context>
<context>
    <name>petyard::Desktop</name>
    <message>
        <source>Put it away</source>
        <translation>收起来</translation>
    </message>
</context>
<context>
    <name>petyard::FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>petyard::FriendInfo</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>petyard::Garden</name>
    <message>
        <source>Empty plot</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>%1 hours, if watered</source>
        <translation>浇水的话 %1 小时</translation>
    </message>
    <message>
        <source>In bloom</source>
        <translation>开花了</translation>
    </message>
    <message>
        <source>Opens: %1</source>
        <translation>开花时段：%1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还要 %1</translation>
    </message>
    <message>
        <source>Dry · %1 to go</source>
        <translation>缺水 · 还要 %1</translation>
    </message>
</context>
<context>
    <name>petyard::Gifts</name>
    <message>
        <source>%1: a gift for the yard</source>
        <translation>%1：给小院的礼物</translation>
    </message>
    <message>
        <source>%1. Drag it wherever you like.</source>
        <translation>%1。拖到你喜欢的地方吧。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>%1. It waits under Garden.</source>
        <translation>%1。已放在“花园”里。</translation>
    </message>
    <message>
        <source>A present from %1</source>
        <translation>%1送的礼物</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>%1再见</translation>
    </message>
    <message>
        <source>Still growing</source>
        <translation>还在长</translation>
    </message>
    <message>
        <source>Fully grown</source>
        <translation>已长成</translation>
    </message>
    <message>
        <source>Friends sit on it</source>
        <translation>伙伴们会坐在上面</translation>
    </message>
    <message>
        <source>You and %1 have grown closer</source>
        <translation>你和%1更亲近了</translation>
    </message>
</context>
<context>
    <name>petyard::Importing</name>
    <message>
        <source>Downloading… %1</source>
        <translation>正在下载… %1</translation>
    </message>
    <message>
        <source>Importing %1 of %2…</source>
        <translation>正在导入第 %1 个，共 %2 个…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
</context>
<context>
    <name>petyard::ModelCall</name>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>模型的回复是空的。</translation>
    </message>
</context>
<context>
    <name>petyard::Notifier</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>petyard::Outdoors</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>morning</source>
        <translation>早晨</translation>
    </message>
</context>
<context>
    <name>petyard::Painting</name>
    <message>
        <source>The yard cannot be painted</source>
        <translation>无法绘制小院</translation>
    </message>
</context>
<context>
    <name>petyard::Pastimes</name>
    <message>
        <source>The bugs are all hiding from the rain.</source>
        <translation>虫子都躲雨去了。</translation>
    </message>
    <message>
        <source>The bed is empty. Shall we sow something?</source>
        <translation>花坛还空着。种点什么吧？</translation>
    </message>
    <message>
        <source>For me? Thank you!</source>
        <translation>给我的？谢谢！</translation>
    </message>
    <message>
        <source>Drink up!</source>
        <translation>喝个饱吧！</translation>
    </message>
    <message>
        <source>Still nice and damp.</source>
        <translation>还湿润着呢。</translation>
    </message>
</context>
<context>
    <name>petyard::PastimesView</name>
    <message>
        <source>%1, %2 cm</source>
        <translation>%1，%2 厘米</translation>
    </message>
    <message>
        <source>%1: new in the album!</source>
        <translation>%1：图鉴新发现！</translation>
    </message>
    <message>
        <source>%1: your biggest yet!</source>
        <translation>%1：迄今最大！</translation>
    </message>
</context>
<context>
    <name>petyard::PhotosModel</name>
    <message>
        <source>No program opens pictures here</source>
        <translation>没有可以打开图片的程序</translation>
    </message>
    <message>
        <source>The photo cannot be read</source>
        <translation>无法读取照片</translation>
    </message>
    <message>
        <source>The photo is copied</source>
        <translation>照片已复制</translation>
    </message>
</context>
<context>
    <name>petyard::PlayPetsOffer</name>
    <message>
        <source>%1 · closeness %2</source>
        <translation>%1 · 亲密度 %2</translation>
    </message>
    <message>
        <source>Parked. %1</source>
        <translation>暂歇中。%1</translation>
    </message>
</context>
<context>
    <name>petyard::Playback</name>
    <message>
        <source>gaze %1 · %2°</source>
        <translation>视线 %1 · %2°</translation>
    </message>
    <message>
        <source>%1 is empty · %2 plays</source>
        <translation>%1 为空 · 播放 %2</translation>
    </message>
    <message>
        <source>%1 · column %2 · spare</source>
        <translation>%1 · 第 %2 列 · 备用</translation>
    </message>
    <message>
        <source>%1 · column %2 · %3 ms</source>
        <translation>%1 · 第 %2 列 · %3 ms</translation>
    </message>
    <message>
        <source>gazes</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>%1 · cell %2 · %3 ms</source>
        <translation>%1 · 格子 %2 · %3 毫秒</translation>
    </message>
    <message>
        <source>anchor %1</source>
        <translation>锚点 %1</translation>
    </message>
    <message>
        <source>anchor %1 (the feet)</source>
        <translation>锚点 %1（脚）</translation>
    </message>
    <message>
        <source>hand %1</source>
        <translation>手 %1</translation>
    </message>
</context>
<context>
    <name>petyard::ProviderList</name>
    <message>
        <source>the %1 command</source>
        <translation>%1 命令</translation>
    </message>
</context>
<context>
    <name>petyard::Server</name>
    <message>
        <source>Cannot create the socket %1.</source>
        <translation>无法创建套接字 %1。</translation>
    </message>
    <message>
        <source>Cannot create the socket %1: %2.</source>
        <translation>无法创建套接字 %1：%2。</translation>
    </message>
    <message>
        <source>The request is over the limit of 1 MiB.</source>
        <translation>请求超过了 1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>petyard::ServerCall</name>
    <message>
        <source>The system&apos;s keychain did not answer.</source>
        <translation>系统钥匙串没有响应。</translation>
    </message>
    <message>
        <source>%1 was silent for %2 s.</source>
        <translation>%1 已有 %2 秒没有响应。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is over the limit of 16 MiB.</source>
        <translation>服务器的回答超过了 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <translation>%1 出错了（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 sends Petyard to another address (HTTP %2), which is not followed.</source>
        <translation>%1 让 Petyard 转到另一个地址（HTTP %2），未予跟随。</translation>
    </message>
    <message>
        <source>%1 wants a key (HTTP %2).</source>
        <translation>%1 需要密钥（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 refused the key (HTTP %2).</source>
        <translation>%1 拒绝了密钥（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 does not know that model or address (HTTP %2).</source>
        <translation>%1 不认识该模型或地址（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 has no chat at that address (HTTP %2). An OpenAI-compatible one usually ends in /v1.</source>
        <translation>%1 在该地址没有聊天服务（HTTP %2）。OpenAI 兼容地址通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>%1 is over a rate limit or a quota (HTTP %2).</source>
        <translation>%1 超出了速率限制或配额（HTTP %2）。</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>服务器说：%1</translation>
    </message>
    <message>
        <source>%1 refused the connection. Is the server running?</source>
        <translation>%1 拒绝了连接。服务器在运行吗？</translation>
    </message>
    <message>
        <source>%1 cannot be found. Check the address and the network.</source>
        <translation>找不到 %1。请检查地址和网络。</translation>
    </message>
    <message>
        <source>%1 sends Petyard to another address, which is not followed.</source>
        <translation>%1 让 Petyard 转到另一个地址，未予跟随。</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a list of models. Check the provider&apos;s type and address.</source>
        <translation>服务器的回答不是模型列表。请检查服务商的类型和地址。</translation>
    </message>
</context>
<context>
    <name>petyard::Shell</name>
    <message>
        <source>This desktop lets no program stand on it, so friends stay in the yard. The mini window keeps them close.</source>
        <translation>这个桌面不允许程序站在上面，所以伙伴留在小院里。迷你窗口能让它们陪在你身边。</translation>
    </message>
    <message>
        <source>Here is the mini window</source>
        <translation>这是迷你窗口</translation>
    </message>
    <message>
        <source>Everyone is hidden</source>
        <translation>大家都已隐藏</translation>
    </message>
</context>
<context>
    <name>petyard::Stage</name>
    <message>
        <source>That friend is not here.</source>
        <translation>那位伙伴不在这里。</translation>
    </message>
    <message>
        <source>%1 is being carried.</source>
        <translation>%1正被提着。</translation>
    </message>
</context>
<context>
    <name>petyard::SurprisesModel</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>petyard::ToyBox</name>
    <message>
        <source>Nobody is in sight to play with it.</source>
        <translation>眼下看不到能玩它的伙伴。</translation>
    </message>
</context>
<context>
    <name>petyard::Tray</name>
    <message>
        <source>Open the yard</source>
        <translation>打开小院</translation>
    </message>
    <message>
        <source>Open the mini window</source>
        <translation>打开迷你窗口</translation>
    </message>
    <message>
        <source>Hide desktop friends</source>
        <translation>隐藏桌面伙伴</translation>
    </message>
    <message>
        <source>Show desktop friends</source>
        <translation>显示桌面伙伴</translation>
    </message>
    <message>
        <source>Bring them to this screen</source>
        <translation>把它们叫到这个屏幕</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>退出 Petyard</translation>
    </message>
    <message>
        <source>Hide them for an hour</source>
        <translation>隐藏一小时</translation>
    </message>
</context>
<context>
    <name>petyard::Workbench</name>
    <message>
        <source>That could not be saved</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>没有成功</translation>
    </message>
    <message>
        <source>%1 has its new art</source>
        <translation>%1 已换上新图</translation>
    </message>
</context>
<context>
    <name>petyard::WorkingDay</name>
    <message>
        <source>%1, then every %2</source>
        <translation>%1，之后每 %2</translation>
    </message>
</context>
</TS>
