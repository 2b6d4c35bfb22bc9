<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>About</name>
    <message>
        <source>About</source>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt. Its art is drawn by code, and its scripted lines are model-written. It uses the network only for a chat model that you set up, and for links and galleries that you open.</source>
        <translation>Qt で作られた MIT ライセンスの自由ソフトウェアです。絵はコードで描かれ、台本のせりふはモデルが書きました。ネットワークは、設定したチャットモデルと、あなたが開いたリンクやギャラリーにだけ使います。</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Pat</source>
        <translation>なでる</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>おやつ</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水やり</translation>
    </message>
    <message>
        <source>Reel in</source>
        <translation>引く</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>釣り</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>虫とり</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>おでかけ</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>おねがい</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>おもちゃ</translation>
    </message>
</context>
<context>
    <name>AgentCard</name>
    <message>
        <source>Hooks installed</source>
        <translation>フック導入済み</translation>
    </message>
    <message>
        <source>Hooks out of date</source>
        <translation>フックが古くなっています</translation>
    </message>
    <message>
        <source>Settings unreadable</source>
        <translation>設定を読めません</translation>
    </message>
    <message>
        <source>Needs no hooks</source>
        <translation>フックは不要</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Add a stdio server to your client, with this command:</source>
        <translation>次のコマンドで、クライアントに stdio サーバーを追加してください：</translation>
    </message>
    <message>
        <source>Command of the MCP server</source>
        <translation>MCP サーバーのコマンド</translation>
    </message>
    <message>
        <source>Shown by</source>
        <translation>担当のともだち</translation>
    </message>
    <message>
        <source>Send a test event</source>
        <translation>テストイベントを送る</translation>
    </message>
</context>
<context>
    <name>AgentHooks</name>
    <message>
        <source>Update hooks…</source>
        <translation>フックを更新…</translation>
    </message>
    <message>
        <source>Install hooks…</source>
        <translation>フックを導入…</translation>
    </message>
    <message>
        <source>Remove hooks…</source>
        <translation>フックを削除…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>導入</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>AgentKeepers</name>
    <message>
        <source>Give %1 to %2</source>
        <translation>%1を%2にまかせる</translation>
    </message>
    <message>
        <source>First friend</source>
        <translation>最初のともだち</translation>
    </message>
</context>
<context>
    <name>AgentSettings</name>
    <message>
        <source>Coding agents</source>
        <translation>コーディングエージェント</translation>
    </message>
    <message>
        <source>A friend shows when an agent is working, needs you, is done or has failed. Hooks pass on no prompt or code.</source>
        <translation>エージェントの作業中・確認待ち・完了・失敗を、ともだちが知らせます。フックはプロンプトやコードを渡しません。</translation>
    </message>
</context>
<context>
    <name>AgentStatus</name>
    <message>
        <source>Needs you</source>
        <translation>確認待ち</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>作業中</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Fish</source>
        <translation>さかな</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>むし</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>はな</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%2種のうち%1種を発見</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>いま</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>たからもの</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>お客さん</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
</context>
<context>
    <name>AlmanacPage</name>
    <message>
        <source>Petting and grazing raise friendship and mood. An animal that was fed and slept indoors gives produce, and a fond and happy one gives better.</source>
        <translation>なでたり放牧したりすると、なかよし度ときげんが上がります。えさを食べて小屋で眠った動物は生産物をくれ、なついてごきげんなほど質がよくなります。</translation>
    </message>
    <message>
        <source>Friendship: %1</source>
        <translation>なかよし度：%1</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>なかよし度</translation>
    </message>
    <message>
        <source>Mood: %1</source>
        <translation>きげん：%1</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>きげん</translation>
    </message>
    <message>
        <source>Its owner has the profession</source>
        <translation>飼い主に専門あり</translation>
    </message>
    <message>
        <source>Quality score: %1</source>
        <translation>品質スコア：%1</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Iridium</source>
        <translation>イリジウム</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>おまけ</translation>
    </message>
    <message>
        <source>Hens, cows and goats can give large produce. A duck&apos;s bonus is a feather.</source>
        <translation>ニワトリ、ウシ、ヤギは大きな生産物をくれることがあります。アヒルのおまけは羽根です。</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>帳簿</translation>
    </message>
</context>
<context>
    <name>AnimalDetails</name>
    <message>
        <source>Pet</source>
        <translation>なでる</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>集める</translation>
    </message>
    <message>
        <source>Feed and water</source>
        <translation>飼料と水</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>調教する</translation>
    </message>
    <message>
        <source>Give a rest</source>
        <translation>休ませる</translation>
    </message>
    <message>
        <source>Find a new home</source>
        <translation>ゆずる</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Owner, whose profession counts</source>
        <translation>飼い主（専門が反映されます）</translation>
    </message>
    <message>
        <source>Raise a foal with</source>
        <translation>子馬を育てる相手</translation>
    </message>
    <message>
        <source>Riding course</source>
        <translation>乗馬の調教</translation>
    </message>
    <message>
        <source>Get off</source>
        <translation>降りる</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>乗る</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>移す：%1</translation>
    </message>
    <message>
        <source>Nurse</source>
        <translation>看病する</translation>
    </message>
    <message>
        <source>Treat: %1</source>
        <translation>ごちそう：%1</translation>
    </message>
    <message>
        <source>Offer to a neighbour, for</source>
        <translation>ご近所に売る値段</translation>
    </message>
</context>
<context>
    <name>BackupSettings</name>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Petyard backs itself up every day, on this disk. A backup file holds your friends, chats and imported pets, to keep somewhere else.</source>
        <translation>Petyard は毎日このディスクに自動でバックアップします。バックアップファイルにはともだち、おしゃべり、取りこんだペットが入るので、別の場所に保管できます。</translation>
    </message>
    <message>
        <source>Replace everything here with %1? What is here now is backed up first.</source>
        <translation>ここにあるすべてを %1 で置き換えますか？今の内容は先にバックアップされます。</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Back up to</source>
        <translation>バックアップ先</translation>
    </message>
    <message>
        <source>Restore from</source>
        <translation>復元するファイル</translation>
    </message>
    <message>
        <source>Backups (*.petyard *.db)</source>
        <translation>バックアップ (*.petyard *.db)</translation>
    </message>
</context>
<context>
    <name>Bug</name>
    <message>
        <source>A bug</source>
        <translation>むし</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Minnow</source>
        <translation>ミノー</translation>
    </message>
    <message>
        <source>Someone very small has brought all their friends.</source>
        <translation>とても小さなだれかが、仲間をみんな連れてきました。</translation>
    </message>
    <message>
        <source>It feels safest in a crowd, and picks familiar company.</source>
        <translation>群れの中がいちばん安心。顔なじみを選んで泳ぎます。</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>コイ</translation>
    </message>
    <message>
        <source>A stout bronze neighbour is rummaging in the mud.</source>
        <translation>ブロンズ色の太ったご近所さんが、泥をごそごそ。</translation>
    </message>
    <message>
        <source>It chews with teeth that it keeps in its throat.</source>
        <translation>のどの奥にある歯で、えさをかみます。</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>キンギョ</translation>
    </message>
    <message>
        <source>Was that a slice of orange under the lily pads?</source>
        <translation>スイレンの葉の下に、オレンジがひと切れ？</translation>
    </message>
    <message>
        <source>Whatever people say, it remembers things for months.</source>
        <translation>うわさとちがって、何か月もおぼえています。</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>ニシキゴイ</translation>
    </message>
    <message>
        <source>Somebody swims here in a red and white kimono.</source>
        <translation>紅白の着物で泳ぐだれかがいます。</translation>
    </message>
    <message>
        <source>It can learn to take its dinner from your hand.</source>
        <translation>なれると、手からごはんを食べてくれます。</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>ナマズ</translation>
    </message>
    <message>
        <source>There are whiskers down there, but nobody purrs.</source>
        <translation>水の底におひげ。でもゴロゴロとは鳴きません。</translation>
    </message>
    <message>
        <source>It has taste buds all over, right down to its tail.</source>
        <translation>しっぽの先まで、全身で味がわかります。</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>パーチ</translation>
    </message>
    <message>
        <source>Look for a striped jumper and red mittens.</source>
        <translation>しましまセーターと赤いミトンが目じるし。</translation>
    </message>
    <message>
        <source>It drapes its eggs over the weeds in long, lacy ribbons.</source>
        <translation>長いレースのような卵を水草にかけます。</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>ブルーギル</translation>
    </message>
    <message>
        <source>A little saucer with a dark earring is sunbathing.</source>
        <translation>黒いイヤリングの小皿が、ひなたぼっこ中。</translation>
    </message>
    <message>
        <source>The father sweeps out a nest with his tail, then guards it.</source>
        <translation>お父さんが尾びれで巣を掘り、見張ります。</translation>
    </message>
    <message>
        <source>Stickleback</source>
        <translation>イトヨ</translation>
    </message>
    <message>
        <source>A tiny knight carries three lances on his back.</source>
        <translation>小さな騎士が、やりを三本せおっています。</translation>
    </message>
    <message>
        <source>He builds a nest and does a zigzag dance to show it off.</source>
        <translation>巣を作ると、ジグザグダンスでお披露目します。</translation>
    </message>
    <message>
        <source>Rainbow trout</source>
        <translation>ニジマス</translation>
    </message>
    <message>
        <source>Someone who likes it cool has a blush from cheek to tail.</source>
        <translation>すずしいのが好きなだれかは、ほおから尾までほんのり赤。</translation>
    </message>
    <message>
        <source>Some go off to sea, and come home dressed in silver.</source>
        <translation>海へ出て、銀色の服で帰ってくるものもいます。</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>カワカマス</translation>
    </message>
    <message>
        <source>That long green log has just smiled at you.</source>
        <translation>あの長い緑の丸太、いま笑いましたよ。</translation>
    </message>
    <message>
        <source>It hangs in the reeds, almost still, until lunch swims by.</source>
        <translation>アシの間でじっと、お昼ごはんが通るのを待ちます。</translation>
    </message>
    <message>
        <source>Grayling</source>
        <translation>カワヒメマス</translation>
    </message>
    <message>
        <source>Who would hoist a violet sail under water?</source>
        <translation>水の中ですみれ色の帆をあげるのはだれ？</translation>
    </message>
    <message>
        <source>Its Latin name comes from its faint scent of thyme.</source>
        <translation>学名は、ほのかなタイムの香りにちなみます。</translation>
    </message>
    <message>
        <source>Weather loach</source>
        <translation>ドジョウ</translation>
    </message>
    <message>
        <source>A freckled noodle is wriggling about on the bottom.</source>
        <translation>そばかすのうどんが、底でくねくね。</translation>
    </message>
    <message>
        <source>It is famous for fidgeting before a storm.</source>
        <translation>嵐の前にそわそわすることで有名です。</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>ウナギ</translation>
    </message>
    <message>
        <source>A ribbon slips through the pond with nobody holding it.</source>
        <translation>だれも持っていないリボンが、池をするり。</translation>
    </message>
    <message>
        <source>It hatched in the Sargasso Sea, and means to go back.</source>
        <translation>サルガッソ海の生まれで、いつか帰るつもりです。</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>チョウザメ</translation>
    </message>
    <message>
        <source>Something old and armoured is nosing along the deep end.</source>
        <translation>よろいを着た古いなにかが、深みをさぐっています。</translation>
    </message>
    <message>
        <source>Its family was already swimming in the days of the dinosaurs.</source>
        <translation>一族は恐竜の時代から泳いでいます。</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <translation>テントウムシ</translation>
    </message>
    <message>
        <source>A red button has gone for a walk.</source>
        <translation>赤いボタンがお散歩に出かけました。</translation>
    </message>
    <message>
        <source>Its spots tell you its kind, never its age.</source>
        <translation>星の数でわかるのは種類。年ではありません。</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>マルハナバチ</translation>
    </message>
    <message>
        <source>Somebody in a fur coat is humming to the flowers.</source>
        <translation>毛皮のコートのだれかが、花に鼻歌を聞かせています。</translation>
    </message>
    <message>
        <source>It shivers to warm up before flying on a cold morning.</source>
        <translation>寒い朝は、ふるえて体を温めてから飛びます。</translation>
    </message>
    <message>
        <source>Swallowtail</source>
        <translation>アゲハチョウ</translation>
    </message>
    <message>
        <source>A stained-glass window flutters by in a tailcoat.</source>
        <translation>ステンドグラスが、えんび服でひらひら。</translation>
    </message>
    <message>
        <source>It tastes leaves by standing on them.</source>
        <translation>葉っぱにとまって、足で味見をします。</translation>
    </message>
    <message>
        <source>Red dragonfly</source>
        <translation>アカトンボ</translation>
    </message>
    <message>
        <source>A chilli pepper seems to have learned to hover.</source>
        <translation>とうがらしが、宙に浮くことをおぼえたようです。</translation>
    </message>
    <message>
        <source>It steers each of its four wings separately.</source>
        <translation>四枚のはねを別々に動かせます。</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>ホタル</translation>
    </message>
    <message>
        <source>One of the stars is flying rather low.</source>
        <translation>星がひとつ、ずいぶん低く飛んでいます。</translation>
    </message>
    <message>
        <source>Its lantern gives light with hardly any heat.</source>
        <translation>そのあかりは、ほとんど熱を出しません。</translation>
    </message>
    <message>
        <source>Stag beetle</source>
        <translation>クワガタムシ</translation>
    </message>
    <message>
        <source>There are antlers by the old tree, but very small ones.</source>
        <translation>古い木のそばにシカの角。とても小さいけれど。</translation>
    </message>
    <message>
        <source>Those great jaws are for wrestling; it would rather sip sap.</source>
        <translation>大あごはすもう用。好物は樹液です。</translation>
    </message>
    <message>
        <source>Luna moth</source>
        <translation>オオミズアオ</translation>
    </message>
    <message>
        <source>A pale green kite is out with nobody on the string.</source>
        <translation>うす緑のたこが、糸もなしに飛んでいます。</translation>
    </message>
    <message>
        <source>Its twirling tails muddle the echoes that bats listen for.</source>
        <translation>くるくる回る尾で、コウモリの耳をまどわせます。</translation>
    </message>
    <message>
        <source>Cricket</source>
        <translation>コオロギ</translation>
    </message>
    <message>
        <source>A fiddler is practising one note in the long grass.</source>
        <translation>草むらで、バイオリン弾きが同じ音を練習中。</translation>
    </message>
    <message>
        <source>It listens with ears just below its front knees.</source>
        <translation>耳は前あしのひざのすぐ下にあります。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>A traveller is on the way, and has packed the whole house.</source>
        <translation>旅人がやってきます。家をまるごと荷物にして。</translation>
    </message>
    <message>
        <source>It hatches with its shell on, and adds to it as it grows.</source>
        <translation>からをつけて生まれ、育ちながら建て増しします。</translation>
    </message>
    <message>
        <source>December moth</source>
        <translation>ウスズミカレハ</translation>
    </message>
    <message>
        <source>Someone has come to see the lamps in a woolly collar.</source>
        <translation>ふわふわのえりまきで、あかりを見に来ただれか。</translation>
    </message>
    <message>
        <source>Its thick fur lets it fly when most insects are tucked away.</source>
        <translation>厚い毛のおかげで、虫たちが眠る季節にも飛べます。</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>This one sets out cups, though nobody is pouring tea.</source>
        <translation>カップを並べても、お茶をつぐ人はいません。</translation>
    </message>
    <message>
        <source>It keeps on growing in the vase.</source>
        <translation>花びんの中でものび続けます。</translation>
    </message>
    <message>
        <source>Daffodil</source>
        <translation>ラッパスイセン</translation>
    </message>
    <message>
        <source>A brass band is waiting under the soil.</source>
        <translation>土の下でブラスバンドが出番待ち。</translation>
    </message>
    <message>
        <source>Squirrels dig up other bulbs, but leave this one be.</source>
        <translation>リスも、この球根だけは掘りません。</translation>
    </message>
    <message>
        <source>Pansy</source>
        <translation>パンジー</translation>
    </message>
    <message>
        <source>A small velvet face would like to meet you.</source>
        <translation>小さなビロードの顔が、会いたがっています。</translation>
    </message>
    <message>
        <source>Its name comes from the French for a thought.</source>
        <translation>名前はフランス語の「思い」から。</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>ヒナゲシ</translation>
    </message>
    <message>
        <source>It unpacks a red silk dress and never irons it.</source>
        <translation>赤い絹のドレスを出しても、アイロンはかけません。</translation>
    </message>
    <message>
        <source>Its seeds can wait in the soil for decades.</source>
        <translation>種は土の中で何十年も待てます。</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>ヒマワリ</translation>
    </message>
    <message>
        <source>This one hopes to see over the fence.</source>
        <translation>垣根の向こうを見てみたいそうです。</translation>
    </message>
    <message>
        <source>Young ones follow the sun; grown ones settle facing east.</source>
        <translation>若いうちは太陽を追い、育つと東を向きます。</translation>
    </message>
    <message>
        <source>Lavender</source>
        <translation>ラベンダー</translation>
    </message>
    <message>
        <source>You may smell these purple wands before you see them.</source>
        <translation>紫のつえは、見るより先に香りでわかるかも。</translation>
    </message>
    <message>
        <source>The scent stays for months after the stems have dried.</source>
        <translation>乾いたあとも、香りは何か月も残ります。</translation>
    </message>
    <message>
        <source>Morning glory</source>
        <translation>アサガオ</translation>
    </message>
    <message>
        <source>An early riser is climbing up with sky-blue trumpets.</source>
        <translation>早起きさんが、空色のラッパを持って登ってきます。</translation>
    </message>
    <message>
        <source>Each flower lasts a day, and new ones open tomorrow.</source>
        <translation>花は一日かぎり。あしたはまた新しい花が咲きます。</translation>
    </message>
    <message>
        <source>Evening primrose</source>
        <translation>マツヨイグサ</translation>
    </message>
    <message>
        <source>It opens its yellow parasols just as the sun leaves.</source>
        <translation>日がしずむころに、黄色い日がさを開きます。</translation>
    </message>
    <message>
        <source>It unfolds so quickly that you can watch it happen.</source>
        <translation>見ているうちに開くほど、すばやく咲きます。</translation>
    </message>
    <message>
        <source>Cosmos</source>
        <translation>コスモス</translation>
    </message>
    <message>
        <source>Pink dancers sway above leaves as fine as thread.</source>
        <translation>糸のような葉の上で、ピンクの踊り子がゆらゆら。</translation>
    </message>
    <message>
        <source>Its name is Greek for order, after its tidy petals.</source>
        <translation>整った花びらから、ギリシャ語の「秩序」が名前に。</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>スノードロップ</translation>
    </message>
    <message>
        <source>Little white lamps do not mind the frost.</source>
        <translation>小さな白いランプは、霜もへっちゃら。</translation>
    </message>
    <message>
        <source>Its leaves have hard tips for pushing through frozen ground.</source>
        <translation>かたい葉先で、こおった土をつきやぶります。</translation>
    </message>
    <message>
        <source>Cherry sapling</source>
        <translation>桜の苗木</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>スイカ</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>カボチャ</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪だるま</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>桜の木</translation>
    </message>
    <message>
        <source>A sapling may turn up in a mound.</source>
        <translation>土の山から苗木が出るかも。</translation>
    </message>
    <message>
        <source>It saves everything for one fortnight in spring.</source>
        <translation>春の二週間のために、すべてをとっておく。</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>かえで</translation>
    </message>
    <message>
        <source>Its seeds come with their own propellers.</source>
        <translation>種にはプロペラがついている。</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松</translation>
    </message>
    <message>
        <source>It wears the same coat all year, and is never cold.</source>
        <translation>一年中同じ上着で、寒がらない。</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>ならの木</translation>
    </message>
    <message>
        <source>Very likely planted by a forgetful jay.</source>
        <translation>忘れっぽいカケスが植えたらしい。</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>しらかば</translation>
    </message>
    <message>
        <source>Its bark peels off like notepaper.</source>
        <translation>樹皮が便せんのようにはがれる。</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>やなぎ</translation>
    </message>
    <message>
        <source>It is not sad. It is looking at its feet.</source>
        <translation>悲しいのではない。足もとを見ているだけ。</translation>
    </message>
    <message>
        <source>Ginkgo</source>
        <translation>いちょう</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>一族は恐竜と知り合いだった。</translation>
    </message>
    <message>
        <source>Persimmon tree</source>
        <translation>柿の木</translation>
    </message>
    <message>
        <source>The top fruit is left for the birds.</source>
        <translation>てっぺんの実は鳥のために残しておく。</translation>
    </message>
    <message>
        <source>Magnolia</source>
        <translation>もくれん</translation>
    </message>
    <message>
        <source>It was flowering before there were bees.</source>
        <translation>ハチがいない時代から咲いている。</translation>
    </message>
    <message>
        <source>Holly</source>
        <translation>ひいらぎ</translation>
    </message>
    <message>
        <source>Prickly low down, and gentler near the top.</source>
        <translation>下の葉はとげとげ、上の葉はおだやか。</translation>
    </message>
    <message>
        <source>Striped pebble</source>
        <translation>しまもようの小石</translation>
    </message>
    <message>
        <source>It is still under the lawn.</source>
        <translation>まだ芝生の下にある。</translation>
    </message>
    <message>
        <source>A ring that goes all the way round is good for one wish.</source>
        <translation>ぐるりと一周する線は、願いごと一回分。</translation>
    </message>
    <message>
        <source>Sea glass</source>
        <translation>シーグラス</translation>
    </message>
    <message>
        <source>The waves took years to make it this gentle.</source>
        <translation>波が何年もかけて、ここまでまるくした。</translation>
    </message>
    <message>
        <source>Leaf fossil</source>
        <translation>葉の化石</translation>
    </message>
    <message>
        <source>It fell one autumn, and was never swept up.</source>
        <translation>ある秋に落ちて、掃かれないままだった。</translation>
    </message>
    <message>
        <source>Clay shard</source>
        <translation>土器のかけら</translation>
    </message>
    <message>
        <source>Somebody said oops, a very long time ago.</source>
        <translation>ずっと昔、だれかが「あっ」と言った。</translation>
    </message>
    <message>
        <source>Old button</source>
        <translation>古いボタン</translation>
    </message>
    <message>
        <source>Somewhere a coat is feeling a draught.</source>
        <translation>どこかの上着がすうすうしている。</translation>
    </message>
    <message>
        <source>Tiny shell</source>
        <translation>小さな貝がら</translation>
    </message>
    <message>
        <source>Hold it to your ear for a very small sea.</source>
        <translation>耳にあてると、とても小さな海が聞こえる。</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>It grew six sides in the dark, without a ruler.</source>
        <translation>暗やみで、定規もなしに六角形になった。</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>こはく</translation>
    </message>
    <message>
        <source>A drop of an afternoon that never set.</source>
        <translation>暮れなかった午後のひとしずく。</translation>
    </message>
    <message>
        <source>Bottle cap</source>
        <translation>びんのふた</translation>
    </message>
    <message>
        <source>It has twenty-one teeth, and has only ever smiled.</source>
        <translation>歯が二十一本。笑ったことしかない。</translation>
    </message>
    <message>
        <source>Glass marble</source>
        <translation>ビー玉</translation>
    </message>
    <message>
        <source>It won its last game by rolling away.</source>
        <translation>最後の勝負は、転がって逃げ勝ち。</translation>
    </message>
    <message>
        <source>Old coin</source>
        <translation>古いコイン</translation>
    </message>
    <message>
        <source>Worth one fish, by the look of it.</source>
        <translation>見たところ、魚一匹分。</translation>
    </message>
    <message>
        <source>Blue feather</source>
        <translation>青い羽根</translation>
    </message>
    <message>
        <source>There is no blue in it. The light does it all.</source>
        <translation>青い色素はない。ぜんぶ光のしわざ。</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>まつぼっくり</translation>
    </message>
    <message>
        <source>It shuts in the wet and opens in the dry.</source>
        <translation>ぬれると閉じて、かわくと開く。</translation>
    </message>
    <message>
        <source>Old key</source>
        <translation>古い鍵</translation>
    </message>
    <message>
        <source>It fits nothing here, which is promising.</source>
        <translation>ここのどの鍵穴にも合わない。楽しみだ。</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>こま</translation>
    </message>
    <message>
        <source>It has had a good long rest, and is ready.</source>
        <translation>たっぷり休んで、準備万端。</translation>
    </message>
    <message>
        <source>Freshwater pearl</source>
        <translation>淡水パール</translation>
    </message>
    <message>
        <source>A mussel made the best of a bother.</source>
        <translation>貝が、なやみごとを宝にした。</translation>
    </message>
    <message>
        <source>Four-leaf clover</source>
        <translation>四つ葉のクローバー</translation>
    </message>
    <message>
        <source>It miscounted, and became famous.</source>
        <translation>数えまちがえて有名になった。</translation>
    </message>
    <message>
        <source>Star fragment</source>
        <translation>星のかけら</translation>
    </message>
    <message>
        <source>Still a little warm.</source>
        <translation>まだ少しあたたかい。</translation>
    </message>
    <message>
        <source>Toy robot</source>
        <translation>おもちゃのロボット</translation>
    </message>
    <message>
        <source>Its mission to the centre of the Earth got this far.</source>
        <translation>地球の中心への任務は、ここまで進んだ。</translation>
    </message>
    <message>
        <source>Tiny crown</source>
        <translation>小さな王冠</translation>
    </message>
    <message>
        <source>The frog says that he has never seen it before.</source>
        <translation>かえるは、見たこともないと言っている。</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>野うさぎ</translation>
    </message>
    <message>
        <source>It has not called yet.</source>
        <translation>まだ来ていない。</translation>
    </message>
    <message>
        <source>It was passing, at forty miles an hour.</source>
        <translation>時速六十キロで通りかかった。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>きつね</translation>
    </message>
    <message>
        <source>It brings its own scarf, and sleeps under it.</source>
        <translation>えりまき持参。寝るときはふとんになる。</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>りす</translation>
    </message>
    <message>
        <source>It is sure that it left something here.</source>
        <translation>ここに何か置いたはずなのだ。</translation>
    </message>
    <message>
        <source>Sparrow</source>
        <translation>すずめ</translation>
    </message>
    <message>
        <source>It takes its baths in dust, and comes out cleaner.</source>
        <translation>砂のおふろで、きれいになる。</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>かささぎ</translation>
    </message>
    <message>
        <source>It knows itself in a mirror, and approves.</source>
        <translation>鏡の自分がわかる。そして気に入っている。</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>はりねずみ</translation>
    </message>
    <message>
        <source>Soft on one side, for those who know.</source>
        <translation>片側はやわらかい。知る人ぞ知る。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>It arrived some time ago. Nobody heard.</source>
        <translation>だいぶ前に着いた。だれも気づかなかった。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>かえる</translation>
    </message>
    <message>
        <source>It drinks by sitting down.</source>
        <translation>すわるだけで水が飲める。</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>ベンチ</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>ランタン</translation>
    </message>
    <message>
        <source>Birdhouse</source>
        <translation>巣箱</translation>
    </message>
    <message>
        <source>Picnic blanket</source>
        <translation>ピクニックシート</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>かざぐるま</translation>
    </message>
    <message>
        <source>Flowerpot</source>
        <translation>植木鉢</translation>
    </message>
    <message>
        <source>Stump seat</source>
        <translation>切り株のいす</translation>
    </message>
    <message>
        <source>Wind chime</source>
        <translation>風鈴</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>道しるべ</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>テント</translation>
    </message>
    <message>
        <source>Hay bale</source>
        <translation>干し草ブロック</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>ひじかけいす</translation>
    </message>
    <message>
        <source>Feather bed</source>
        <translation>羽根のベッド</translation>
    </message>
    <message>
        <source>Rocking horse</source>
        <translation>木馬</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>トランポリン</translation>
    </message>
    <message>
        <source>Dance floor</source>
        <translation>ダンスステージ</translation>
    </message>
    <message>
        <source>Jar of jam</source>
        <translation>びん入りジャム</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <translation>毛糸のマフラー</translation>
    </message>
</context>
<context>
    <name>ChainPage</name>
    <message>
        <source>Feed comes from</source>
        <translation>飼料の入り口</translation>
    </message>
    <message>
        <source>It waits</source>
        <translation>置き場所</translation>
    </message>
    <message>
        <source>It goes to</source>
        <translation>使い道</translation>
    </message>
    <message>
        <source>What comes back</source>
        <translation>戻ってくるもの</translation>
    </message>
</context>
<context>
    <name>ChatOptionsPage</name>
    <message>
        <source>Chat with %1</source>
        <translation>%1とおしゃべり</translation>
    </message>
    <message>
        <source>Who writes the replies</source>
        <translation>返事を書くのは</translation>
    </message>
    <message>
        <source>Scripted lines</source>
        <translation>用意されたセリフ</translation>
    </message>
    <message>
        <source>No account and no network</source>
        <translation>アカウントも通信も不要</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>A model&apos;s server is sent this friend&apos;s personality and your recent messages, only when you chat.</source>
        <translation>おしゃべりするときだけ、この子の性格と最近のメッセージがモデルのサーバーに送られます。</translation>
    </message>
    <message>
        <source>Let two friends talk</source>
        <translation>ふたりでおしゃべり</translation>
    </message>
    <message>
        <source>A topic, if you like</source>
        <translation>話題（なくてもOK）</translation>
    </message>
    <message>
        <source>Choose whom %1 talks to:</source>
        <translation>%1の話し相手を選んでください：</translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation>%1と話す</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Keep everyone&apos;s chats</source>
        <translation>みんなの履歴を残す</translation>
    </message>
    <message>
        <source>New messages last only until you quit. Older ones stay until you erase them.</source>
        <translation>新しいメッセージは終了すると消えます。以前のものは消すまで残ります。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Yes, erase for good</source>
        <translation>完全に消す</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>消す…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>書き出し形式</translation>
    </message>
    <message>
        <source>Text or JSON (*.txt *.json)</source>
        <translation>テキストか JSON (*.txt *.json)</translation>
    </message>
</context>
<context>
    <name>ChatPage</name>
    <message>
        <source>Search the chat</source>
        <translation>おしゃべりを検索</translation>
    </message>
    <message>
        <source>Edit friend</source>
        <translation>ともだちを編集</translation>
    </message>
    <message>
        <source>Chat options</source>
        <translation>おしゃべりの設定</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>さがす言葉</translation>
    </message>
    <message>
        <source>Chat with %1</source>
        <translation>%1とおしゃべり</translation>
    </message>
</context>
<context>
    <name>Closeness</name>
    <message>
        <source>Closeness %1 of %2</source>
        <translation>なかよし度 %1/%2</translation>
    </message>
    <message>
        <source>Closeness %1</source>
        <translation>なかよし度 %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>つぎ：%1</translation>
    </message>
    <message>
        <source>Today&apos;s kindness is all in. Tomorrow has room for more.</source>
        <translation>今日のやさしさは、もういっぱい。明日また入ります。</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Say something to %1</source>
        <translation>%1に話しかける</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>No message has those words.</source>
        <translation>その言葉をふくむメッセージはありません。</translation>
    </message>
    <message>
        <source>Say hello to %1.</source>
        <translation>%1にあいさつしてみましょう。</translation>
    </message>
    <message>
        <source>These are scripted lines.</source>
        <translation>用意されたセリフです。</translation>
    </message>
    <message>
        <source>Written by %1.</source>
        <translation>%1が書いています。</translation>
    </message>
    <message>
        <source>History is off.</source>
        <translation>履歴はオフです。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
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
        <translation>1秒あたりのコマ数</translation>
    </message>
    <message>
        <source>It faces left</source>
        <translation>左を向いている</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Row %1 is</source>
        <translation>%1 行目の動き</translation>
    </message>
    <message>
        <source>Or type a trick&apos;s name</source>
        <translation>または芸の名前を入力</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>この行を使わない</translation>
    </message>
</context>
<context>
    <name>DesktopSettings</name>
    <message>
        <source>On the desktop</source>
        <translation>デスクトップ</translation>
    </message>
    <message>
        <source>Hop onto title bars</source>
        <translation>タイトルバーに飛び乗る</translation>
    </message>
    <message>
        <source>Hide desktop friends</source>
        <translation>デスクトップのともだちを隠す</translation>
    </message>
    <message>
        <source>Show a tray icon</source>
        <translation>トレイアイコンを表示</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>ログイン時に起動</translation>
    </message>
    <message>
        <source>Bring them to this screen</source>
        <translation>この画面に呼ぶ</translation>
    </message>
    <message>
        <source>Make way while I type</source>
        <translation>入力中は場所をあける</translation>
    </message>
    <message>
        <source>Fade under the pointer</source>
        <translation>ポインターの下で薄くなる</translation>
    </message>
    <message>
        <source>Clicks go through. To reach a friend, hold Ctrl or rest the pointer on them.</source>
        <translation>クリックは後ろに届きます。ともだちにふれるには、Ctrl を押すか、ポインターを上で止めてください。</translation>
    </message>
    <message>
        <source>Stay behind windows</source>
        <translation>ウィンドウの後ろにいる</translation>
    </message>
    <message>
        <source>Hide for an hour</source>
        <translation>1 時間かくす</translation>
    </message>
    <message>
        <source>A small helper lets friends sit on title bars, watch the pointer, hide for fullscreen and raise an agent&apos;s terminal. It tells Petyard where windows are, and never their titles.</source>
        <translation>小さなヘルパーを入れると、ともだちがタイトルバーに座り、ポインターを目で追い、全画面のときはかくれ、エージェントの端末を前に出せるようになります。Petyard に伝えるのはウィンドウの位置だけで、タイトルは伝えません。</translation>
    </message>
    <message>
        <source>Remove the helper</source>
        <translation>ヘルパーを削除</translation>
    </message>
    <message>
        <source>Install the GNOME extension</source>
        <translation>GNOME 拡張機能を入れる</translation>
    </message>
    <message>
        <source>Install the KWin script</source>
        <translation>KWin スクリプトを入れる</translation>
    </message>
</context>
<context>
    <name>DiscoverPage</name>
    <message>
        <source>Discover</source>
        <translation>さがす</translation>
    </message>
    <message>
        <source>Search, or paste a link</source>
        <translation>検索、またはリンクを貼り付け</translation>
    </message>
    <message>
        <source>Paste a link</source>
        <translation>リンクを貼り付け</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取りこむ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>People share thousands of pets on codex-pets.net and OpenPets. To show them, Petyard connects to those sites while this page is open. They see your address and what you search for, and nothing about your friends.</source>
        <translation>codex-pets.net と OpenPets では何千ものペットが公開されています。表示のため、このページを開いている間 Petyard はこれらのサイトに接続します。サイトに伝わるのは接続元のアドレスと検索語だけで、ともだちの情報は伝わりません。</translation>
    </message>
    <message>
        <source>Show me the galleries</source>
        <translation>ギャラリーを見る</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>さがしています…</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>該当するペットはいません。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>もっと見る</translation>
    </message>
    <message>
        <source>Stop using the galleries</source>
        <translation>ギャラリーを使うのをやめる</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Edit friend</source>
        <translation>ともだちを編集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Relationship</source>
        <translation>関係</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>ともだち</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>恋人</translation>
    </message>
    <message>
        <source>Senior</source>
        <translation>先輩</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>後輩</translation>
    </message>
    <message>
        <source>%1 Only you can change this.</source>
        <translation>%1変えられるのはあなただけです。</translation>
    </message>
    <message>
        <source>Easy company.</source>
        <translation>気楽な仲間。</translation>
    </message>
    <message>
        <source>Fond of you.</source>
        <translation>あなたが大好き。</translation>
    </message>
    <message>
        <source>A steady mentor.</source>
        <translation>たよれる相談相手。</translation>
    </message>
    <message>
        <source>A cheeky younger sibling.</source>
        <translation>ちょっと生意気な弟や妹。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>すがた</translation>
    </message>
    <message>
        <source>None that works</source>
        <translation>使えるものがありません</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Change the look</source>
        <translation>すがたを変える</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>イラスト</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>リアル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Walk on my desktop</source>
        <translation>デスクトップを歩く</translation>
    </message>
    <message>
        <source>Stay where I put them</source>
        <translation>置いた場所にいる</translation>
    </message>
    <message>
        <source>What they call you</source>
        <translation>あなたの呼び方</translation>
    </message>
    <message>
        <source>Your name, or a nickname</source>
        <translation>名前やニックネーム</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>性格</translation>
    </message>
    <message>
        <source>Calm, curious, hums while thinking…</source>
        <translation>おだやか、知りたがり、考えるとき鼻歌…</translation>
    </message>
    <message>
        <source>Say goodbye</source>
        <translation>さよならする</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>気質</translation>
    </message>
    <message>
        <source>Playful</source>
        <translation>あそび好き</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>おだやか</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>好奇心旺盛</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>ねぼすけ</translation>
    </message>
    <message>
        <source>Runs, dances and is first to any toy.</source>
        <translation>走って、おどって、おもちゃには一番乗りです。</translation>
    </message>
    <message>
        <source>Takes it slowly, and likes to sit and watch.</source>
        <translation>のんびりしていて、すわって眺めるのが好きです。</translation>
    </message>
    <message>
        <source>Roams, climbs and looks into everything.</source>
        <translation>歩きまわり、よじのぼり、なんでものぞきこみます。</translation>
    </message>
    <message>
        <source>Lies down often, and naps at any hour.</source>
        <translation>よく寝ころび、いつでもお昼寝します。</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>ドット絵</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>原作どおり</translation>
    </message>
    <message>
        <source>Crisp</source>
        <translation>くっきり</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Crisp keeps pixels square at any size.</source>
        <translation>「くっきり」は、どの大きさでもドットを四角いままにします。</translation>
    </message>
    <message>
        <source>A personality needs a model, which is chosen under Chat options. Scripted lines follow the character and its temper.</source>
        <translation>性格の設定にはモデルが必要です。「おしゃべりの設定」で選べます。台本のせりふは、キャラクターと気性に従います。</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>思い出</translation>
    </message>
    <message>
        <source>Only while an agent is busy</source>
        <translation>エージェントの作業中だけ出る</translation>
    </message>
</context>
<context>
    <name>EveryoneOut</name>
    <message>
        <source>Everyone is out, and hidden</source>
        <translation>みんな外で隠れています</translation>
    </message>
    <message>
        <source>Everyone is out on the desktop</source>
        <translation>みんなデスクトップにいます</translation>
    </message>
    <message>
        <source>Click a face to call them home.</source>
        <translation>顔をクリックすると呼びもどせます。</translation>
    </message>
    <message>
        <source>Call %1 home</source>
        <translation>%1を呼びもどす</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>ExampleOffer</name>
    <message>
        <source>Import the example, %1</source>
        <translation>サンプルの %1 を取りこむ</translation>
    </message>
    <message>
        <source>Two styles, outfits and tricks</source>
        <translation>2つの画風、服装、得意わざ</translation>
    </message>
    <message>
        <source>Stop offering the example pet</source>
        <translation>サンプルのペットを案内しない</translation>
    </message>
</context>
<context>
    <name>ExportRow</name>
    <message>
        <source>Full</source>
        <translation>フル</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>v1</source>
        <translation>v1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメ</translation>
    </message>
    <message>
        <source>A zip with every sheet, portrait and key.</source>
        <translation>すべてのシート、肖像、キーが入った zip です。</translation>
    </message>
    <message>
        <source>A zip for other pet apps: one WebP sheet, the standard keys and the credit.</source>
        <translation>ほかのペットアプリ向けの zip。WebP シート1枚、標準のキー、クレジット入りです。</translation>
    </message>
    <message>
        <source>The portable zip without gazes, for apps that read only nine rows.</source>
        <translation>9行しか読まないアプリ向けの、視線なしの汎用 zip です。</translation>
    </message>
    <message>
        <source>An animated WebP of every state, to show people.</source>
        <translation>すべての状態を見せられる、動く WebP です。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>書き出し形式</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>アニメーション WebP (*.webp)</translation>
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
        <translation>ほかのともだち</translation>
    </message>
</context>
<context>
    <name>Farm</name>
    <message>
        <source>Hen</source>
        <translation>ニワトリ</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>ヒヨコ</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>アヒル</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>子アヒル</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>ウシ</translation>
    </message>
    <message>
        <source>Calf</source>
        <translation>子ウシ</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>ヤギ</translation>
    </message>
    <message>
        <source>Kid</source>
        <translation>子ヤギ</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>ヒツジ</translation>
    </message>
    <message>
        <source>Lamb</source>
        <translation>子ヒツジ</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>ブタ</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>子ブタ</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>子馬</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>卵</translation>
    </message>
    <message>
        <source>Duck egg</source>
        <translation>アヒルの卵</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽根</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>ミルク</translation>
    </message>
    <message>
        <source>Goat&apos;s milk</source>
        <translation>ヤギのミルク</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>羊毛</translation>
    </message>
    <message>
        <source>Truffle</source>
        <translation>トリュフ</translation>
    </message>
    <message>
        <source>Compost</source>
        <translation>たい肥</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>干し草</translation>
    </message>
    <message>
        <source>For the troughs, on days without grazing.</source>
        <translation>放牧できない日に、えさ箱へ。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>飼料</translation>
    </message>
    <message>
        <source>For horses, at home and on the road.</source>
        <translation>馬のえさ。牧場でも旅先でも。</translation>
    </message>
    <message>
        <source>Meal</source>
        <translation>食事</translation>
    </message>
    <message>
        <source>For friends who work or travel.</source>
        <translation>働いたり旅をしたりするともだちに。</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>薬</translation>
    </message>
    <message>
        <source>Cures a cold or an injury at once.</source>
        <translation>かぜやけがをすぐに治します。</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>麦わら帽子</translation>
    </message>
    <message>
        <source>No colds from working in the wet.</source>
        <translation>雨や雪の中で働いても、かぜをひきません。</translation>
    </message>
    <message>
        <source>Gloves</source>
        <translation>手ぶくろ</translation>
    </message>
    <message>
        <source>Chores take half the energy.</source>
        <translation>作業で使う元気が半分になります。</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>ブーツ</translation>
    </message>
    <message>
        <source>No falls on a detour.</source>
        <translation>回り道でも転びません。</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>肩かけかばん</translation>
    </message>
    <message>
        <source>The bag takes more.</source>
        <translation>バッグにもっと入ります。</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>Lets one friend ride a trained horse.</source>
        <translation>ともだちがひとり、調教ずみの馬に乗れます。</translation>
    </message>
    <message>
        <source>Silo</source>
        <translation>サイロ</translation>
    </message>
    <message>
        <source>Keeps the hay that you scythe.</source>
        <translation>刈った干し草をためておきます。</translation>
    </message>
    <message>
        <source>Coop heater</source>
        <translation>鳥小屋のヒーター</translation>
    </message>
    <message>
        <source>Turns winter evenings from a misery into a comfort.</source>
        <translation>つらい冬の夜が、心地よくなります。</translation>
    </message>
    <message>
        <source>Barn heater</source>
        <translation>家畜小屋のヒーター</translation>
    </message>
    <message>
        <source>Coop feeder</source>
        <translation>鳥小屋のえさやり機</translation>
    </message>
    <message>
        <source>Fills the trough from the silo each morning.</source>
        <translation>毎朝、サイロからえさ箱を満たします。</translation>
    </message>
    <message>
        <source>Barn feeder</source>
        <translation>家畜小屋のえさやり機</translation>
    </message>
    <message>
        <source>Coop grabber</source>
        <translation>鳥小屋の回収機</translation>
    </message>
    <message>
        <source>Collects produce each morning, with no experience or friendship.</source>
        <translation>毎朝、生産物を集めます。経験値となかよし度は増えません。</translation>
    </message>
    <message>
        <source>Barn grabber</source>
        <translation>家畜小屋の回収機</translation>
    </message>
    <message>
        <source>Incubator</source>
        <translation>ふ卵器</translation>
    </message>
    <message>
        <source>Hatches an egg, once the coop has room.</source>
        <translation>鳥小屋に空きがあれば、卵をかえします。</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>牧草地</translation>
    </message>
    <message>
        <source>A friend who works it grows feed.</source>
        <translation>ともだちが働くと、飼料が育ちます。</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>パドック</translation>
    </message>
    <message>
        <source>A home for a pair of horses and a foal.</source>
        <translation>馬のつがいと子馬1頭のすみか。</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>馬小屋</translation>
    </message>
    <message>
        <source>A home for three more horses.</source>
        <translation>さらに馬3頭のすみか。</translation>
    </message>
    <message>
        <source>Handcart</source>
        <translation>荷車</translation>
    </message>
    <message>
        <source>Two friends pull far more than they can carry.</source>
        <translation>ふたりで引けば、背負うよりずっと多く運べます。</translation>
    </message>
    <message>
        <source>Grass or hay; wheat and berries</source>
        <translation>草か干し草。小麦とベリー</translation>
    </message>
    <message>
        <source>Grass or hay; wheat and cabbage</source>
        <translation>草か干し草。小麦とキャベツ</translation>
    </message>
    <message>
        <source>Grass or hay; turnips and cabbage</source>
        <translation>草か干し草。カブとキャベツ</translation>
    </message>
    <message>
        <source>Grass or hay; berries and strawberries</source>
        <translation>草か干し草。ベリーとイチゴ</translation>
    </message>
    <message>
        <source>Grass or hay; turnips and wheat</source>
        <translation>草か干し草。カブと小麦</translation>
    </message>
    <message>
        <source>Grass or hay; pumpkins and mushrooms</source>
        <translation>草か干し草。カボチャとキノコ</translation>
    </message>
    <message>
        <source>Its own suppers, and the bowl; cheese</source>
        <translation>自分のごはんとお皿の水。チーズ</translation>
    </message>
    <message>
        <source>Its own suppers, and the bowl; eggs</source>
        <translation>自分のごはんとお皿の水。卵</translation>
    </message>
    <message>
        <source>Feed and water; turnips</source>
        <translation>飼料と水。カブ</translation>
    </message>
    <message>
        <source>Mayonnaise</source>
        <translation>マヨネーズ</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>チーズ</translation>
    </message>
    <message>
        <source>Goat&apos;s cheese</source>
        <translation>ヤギのチーズ</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Turnip</source>
        <translation>カブ</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>イチゴ</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>小麦</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>カボチャ</translation>
    </message>
    <message>
        <source>Cabbage</source>
        <translation>キャベツ</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>ベリー</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>キノコ</translation>
    </message>
    <message>
        <source>Mayonnaise maker</source>
        <translation>マヨネーズメーカー</translation>
    </message>
    <message>
        <source>Turns eggs into mayonnaise overnight.</source>
        <translation>卵をひと晩でマヨネーズにします。</translation>
    </message>
    <message>
        <source>Cheese press</source>
        <translation>チーズプレス</translation>
    </message>
    <message>
        <source>Turns milk into cheese overnight.</source>
        <translation>ミルクをひと晩でチーズにします。</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>機織り機</translation>
    </message>
    <message>
        <source>Turns wool into cloth overnight.</source>
        <translation>羊毛をひと晩で布にします。</translation>
    </message>
    <message>
        <source>Second field</source>
        <translation>ふたつめの畑</translation>
    </message>
    <message>
        <source>Lets crops grow in another row of the meadow.</source>
        <translation>草原のもう一列で作物を育てられます。</translation>
    </message>
    <message>
        <source>Bigger coop</source>
        <translation>大きな鳥小屋</translation>
    </message>
    <message>
        <source>Houses four more hens or ducks.</source>
        <translation>ニワトリかアヒルがあと4羽住めます。</translation>
    </message>
    <message>
        <source>Bigger barn</source>
        <translation>大きな家畜小屋</translation>
    </message>
    <message>
        <source>Houses four more barn animals.</source>
        <translation>家畜があと4頭住めます。</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>かかし</translation>
    </message>
    <message>
        <source>Draws visitors, so the stall takes more before its prices fall.</source>
        <translation>お客さんが増え、売店の値段が下がりにくくなります。</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>旗かざり</translation>
    </message>
    <message>
        <source>Lamp post</source>
        <translation>街灯</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>ミツバチの巣箱</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>アヒルの池</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴水</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Golden hen</source>
        <translation>金のニワトリ</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>気球</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>かごいっぱいの卵</translation>
    </message>
    <message>
        <source>Collect five eggs. A hen that was fed lays overnight.</source>
        <translation>卵を5個集めましょう。えさを食べたニワトリは夜に卵を産みます。</translation>
    </message>
    <message>
        <source>Something of your own sowing</source>
        <translation>自分でまいた種</translation>
    </message>
    <message>
        <source>Plant a crop at the front of the meadow, water it each day, and reap it.</source>
        <translation>草原の手前に作物を植え、毎日水をやって収穫しましょう。</translation>
    </message>
    <message>
        <source>Make hay</source>
        <translation>干し草づくり</translation>
    </message>
    <message>
        <source>Build the silo, and scythe ten hay for wet days.</source>
        <translation>サイロを建てて、雨の日のために干し草を10刈りましょう。</translation>
    </message>
    <message>
        <source>A good neighbour</source>
        <translation>よいご近所さん</translation>
    </message>
    <message>
        <source>Fill a request from the board.</source>
        <translation>掲示板の依頼をひとつかなえましょう。</translation>
    </message>
    <message>
        <source>Many hands</source>
        <translation>みんなの手で</translation>
    </message>
    <message>
        <source>Give a friend a job in My Pets, for a whole shift.</source>
        <translation>「ペット」でともだちに仕事をまかせ、一日働いてもらいましょう。</translation>
    </message>
    <message>
        <source>Into the woods</source>
        <translation>森の中へ</translation>
    </message>
    <message>
        <source>Send the active friend exploring, by the trail on the left.</source>
        <translation>左の小道から、当番のともだちを探検に出しましょう。</translation>
    </message>
    <message>
        <source>To market</source>
        <translation>市場へ</translation>
    </message>
    <message>
        <source>Take produce down the road. Buyers there pay more, above all before noon.</source>
        <translation>産物を道の先へ運びましょう。高く売れ、昼前ならなおさらです。</translation>
    </message>
    <message>
        <source>A calling</source>
        <translation>天職</translation>
    </message>
    <message>
        <source>Choose a profession for a friend who has reached level 2.</source>
        <translation>レベル2になったともだちの専門を選びましょう。</translation>
    </message>
    <message>
        <source>Life in the barn</source>
        <translation>にぎやかな家畜小屋</translation>
    </message>
    <message>
        <source>Keep a cow, a goat, a sheep or a pig.</source>
        <translation>ウシ、ヤギ、ヒツジかブタを飼いましょう。</translation>
    </message>
    <message>
        <source>Home-made</source>
        <translation>手づくり</translation>
    </message>
    <message>
        <source>Build a machine, and make mayonnaise, cheese or cloth.</source>
        <translation>機械を作り、マヨネーズ、チーズか布を作りましょう。</translation>
    </message>
    <message>
        <source>Something for home</source>
        <translation>おうちへのおみやげ</translation>
    </message>
    <message>
        <source>Take a snack, a toy or a gift from the stall to your friends.</source>
        <translation>売店からおやつ、おもちゃか贈り物をともだちに持ち帰りましょう。</translation>
    </message>
    <message>
        <source>A day at the fair</source>
        <translation>品評会の一日</translation>
    </message>
    <message>
        <source>Enter an animal or some produce, on the 25th to the 27th of a season.</source>
        <translation>各季節の25日から27日に、動物か産物を出品しましょう。</translation>
    </message>
    <message>
        <source>Ready for winter</source>
        <translation>冬じたく</translation>
    </message>
    <message>
        <source>Nothing grazes in winter. Put up a heater, and lay in 100 hay.</source>
        <translation>冬は放牧できません。ヒーターを置き、干し草を100ためましょう。</translation>
    </message>
    <message>
        <source>Horse sense</source>
        <translation>馬の心得</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry, on the Herd page.</source>
        <translation>「馬」のページで、ともだちに馬の飼育を学んでもらいましょう。</translation>
    </message>
    <message>
        <source>A horse of your own</source>
        <translation>自分の馬</translation>
    </message>
    <message>
        <source>Fence a paddock, and fetch a horse from the supplier.</source>
        <translation>パドックを作り、馬商人から馬を連れてきましょう。</translation>
    </message>
    <message>
        <source>In harness</source>
        <translation>馬具をつけて</translation>
    </message>
    <message>
        <source>Train a horse, and take it on a trip. It can reach the outpost by noon.</source>
        <translation>馬を調教して旅に連れていきましょう。昼までに開拓地へ着けます。</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>大のなかよし</translation>
    </message>
    <message>
        <source>Bring an animal to full friendship.</source>
        <translation>動物のなつき度を最大にしましょう。</translation>
    </message>
    <message>
        <source>The very finest</source>
        <translation>最高の品</translation>
    </message>
    <message>
        <source>Get produce of the iridium grade.</source>
        <translation>イリジウム等級の産物を手に入れましょう。</translation>
    </message>
    <message>
        <source>Room to grow</source>
        <translation>もっと広く</translation>
    </message>
    <message>
        <source>Build both the bigger coop and the bigger barn.</source>
        <translation>大きな鳥小屋と大きな家畜小屋を両方建てましょう。</translation>
    </message>
    <message>
        <source>In the saddle</source>
        <translation>馬の背で</translation>
    </message>
    <message>
        <source>Give a horse the riding course and a saddle, move it to the stable, and ride it.</source>
        <translation>馬に乗馬の調教と鞍を与え、馬小屋へ移して乗りましょう。</translation>
    </message>
    <message>
        <source>New life</source>
        <translation>新しい命</translation>
    </message>
    <message>
        <source>Leave a place in the barn, and a well-loved animal may have young.</source>
        <translation>家畜小屋に空きがあれば、かわいがられた動物が子を産むことがあります。</translation>
    </message>
    <message>
        <source>The talk of the village</source>
        <translation>村の評判</translation>
    </message>
    <message>
        <source>Fill twenty requests.</source>
        <translation>依頼を20件かなえましょう。</translation>
    </message>
    <message>
        <source>A foal</source>
        <translation>子馬</translation>
    </message>
    <message>
        <source>Raise a foal from a mare and a stallion.</source>
        <translation>雌馬と雄馬から子馬を育てましょう。</translation>
    </message>
    <message>
        <source>Best in show</source>
        <translation>最優秀賞</translation>
    </message>
    <message>
        <source>Win first prize at a fair.</source>
        <translation>品評会で一等を取りましょう。</translation>
    </message>
    <message>
        <source>Worth a visit</source>
        <translation>見どころいっぱい</translation>
    </message>
    <message>
        <source>Put up five decorations.</source>
        <translation>かざりを5つ置きましょう。</translation>
    </message>
    <message>
        <source>One of everything</source>
        <translation>ぜんぶそろえて</translation>
    </message>
    <message>
        <source>Complete the collection. Its curios turn up on outings.</source>
        <translation>コレクションを完成させましょう。めずらしい物はおでかけで見つかります。</translation>
    </message>
    <message>
        <source>A year of ribbons</source>
        <translation>リボンの一年</translation>
    </message>
    <message>
        <source>Win first prize at four fairs.</source>
        <translation>品評会で4回一等を取りましょう。</translation>
    </message>
    <message>
        <source>The wonder of the valley</source>
        <translation>谷いちばんの名所</translation>
    </message>
    <message>
        <source>Put up all nine decorations.</source>
        <translation>9つのかざりをすべて置きましょう。</translation>
    </message>
    <message>
        <source>Old horseshoe</source>
        <translation>古い蹄鉄</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>からっぽの巣</translation>
    </message>
    <message>
        <source>Lost cowbell</source>
        <translation>落とし物のカウベル</translation>
    </message>
    <message>
        <source>Shed antler</source>
        <translation>抜け落ちた角</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>晶洞石</translation>
    </message>
    <message>
        <source>Custard</source>
        <translation>プリン</translation>
    </message>
    <message>
        <source>Three helpings, among the snacks.</source>
        <translation>3人分。おやつに加わります。</translation>
    </message>
    <message>
        <source>Strawberry tart</source>
        <translation>イチゴのタルト</translation>
    </message>
    <message>
        <source>Cheese toastie</source>
        <translation>チーズトースト</translation>
    </message>
    <message>
        <source>Jar of jam</source>
        <translation>びん入りジャム</translation>
    </message>
    <message>
        <source>For one friend, who grows closer and remembers it.</source>
        <translation>ともだちひとりへ。もっと仲よくなり、覚えていてくれます。</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <translation>毛糸のマフラー</translation>
    </message>
    <message>
        <source>Rocking horse</source>
        <translation>木馬</translation>
    </message>
    <message>
        <source>A toy for the yard, which friends ride.</source>
        <translation>庭のおもちゃ。ともだちが乗ります。</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>トランポリン</translation>
    </message>
    <message>
        <source>A toy for the yard, on which friends bounce.</source>
        <translation>庭のおもちゃ。ともだちが跳びはねます。</translation>
    </message>
    <message>
        <source>Dance floor</source>
        <translation>ダンスステージ</translation>
    </message>
    <message>
        <source>A toy for the yard, on which friends dance.</source>
        <translation>庭のおもちゃ。ともだちが踊ります。</translation>
    </message>
    <message>
        <source>Hay bale</source>
        <translation>干し草ブロック</translation>
    </message>
    <message>
        <source>A seat for the yard.</source>
        <translation>庭に置くいすです。</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>ひじかけいす</translation>
    </message>
    <message>
        <source>Feather bed</source>
        <translation>羽根のベッド</translation>
    </message>
    <message>
        <source>For the yard, and for naps.</source>
        <translation>庭でのお昼寝に。</translation>
    </message>
    <message>
        <source>Outpost of your own</source>
        <translation>自分の開拓地</translation>
    </message>
    <message>
        <source>Teams can restock there. While it has meals, its keeper gathers and finds buyers.</source>
        <translation>一行はそこで補給できます。食事があるあいだ、番人が採集をして買い手を探します。</translation>
    </message>
    <message>
        <source>A hedgehog with an orchard, who bakes.</source>
        <translation>果樹園をもつ、お菓子づくりが得意なハリネズミ。</translation>
    </message>
    <message>
        <source>A hare with wide fields.</source>
        <translation>広い畑をもつノウサギ。</translation>
    </message>
    <message>
        <source>An owl who sews, and knows her herbs.</source>
        <translation>裁縫が得意で、薬草にくわしいフクロウ。</translation>
    </message>
</context>
<context>
    <name>FarmFigure</name>
    <message>
        <source>About %1</source>
        <translation>%1について</translation>
    </message>
</context>
<context>
    <name>FarmPanel</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>My Pets</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>売店</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>見通し</translation>
    </message>
    <message>
        <source>Almanac</source>
        <translation>牧場手帳</translation>
    </message>
    <message>
        <source>The supplier</source>
        <translation>馬商人</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>旅の計画</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>おでかけ</translation>
    </message>
    <message>
        <source>From pasture to use</source>
        <translation>牧草地から使い道まで</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>ご近所</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <translation>取引を申し込む</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>番頭</translation>
    </message>
    <message>
        <source>Real friends</source>
        <translation>本物の友人</translation>
    </message>
</context>
<context>
    <name>FarmScreen</name>
    <message>
        <source>The yard</source>
        <translation>庭へ</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>コイン：%1</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外へ</translation>
    </message>
</context>
<context>
    <name>FarmWelcome</name>
    <message>
        <source>The farm behind the yard</source>
        <translation>庭のうらの牧場</translation>
    </message>
    <message>
        <source>Open the farm</source>
        <translation>牧場を始める</translation>
    </message>
    <message>
        <source>Keep hens, cows and horses with your friends, and take the produce to market. Time passes here only while you let it, and what you earn can buy treats and toys for your friends.</source>
        <translation>ともだちとニワトリやウシや馬を飼い、産物を市場へ運びましょう。ここの時間は進めたときだけ進み、かせいだお金でともだちにおやつやおもちゃを買えます。</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Nothing to mend</source>
        <translation>直すところはありません</translation>
    </message>
</context>
<context>
    <name>FocusCard</name>
    <message>
        <source>Focus</source>
        <translation>集中</translation>
    </message>
    <message>
        <source>Focus until %1</source>
        <translation>%1 まで集中</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>%1 まで休けい</translation>
    </message>
    <message>
        <source>A friend sits down to work beside you, and calls the break.</source>
        <translation>ともだちがとなりで一緒に作業して、休けいを知らせます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止める</translation>
    </message>
    <message>
        <source>Stop the focus timer</source>
        <translation>集中タイマーを止める</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Focus for %1 minutes</source>
        <translation>%1 分集中する</translation>
    </message>
</context>
<context>
    <name>ForecastPage</name>
    <message>
        <source>The next seven mornings, if you did nothing and only those with jobs worked.</source>
        <translation>あなたは何もせず、仕事のあるともだちだけが働いた場合の、この先7日の朝です。</translation>
    </message>
    <message>
        <source>Chance will not go just so.</source>
        <translation>運しだいのことは、このとおりにはなりません。</translation>
    </message>
</context>
<context>
    <name>FriendCard</name>
    <message>
        <source>Gone home</source>
        <translation>おうちに帰りました</translation>
    </message>
    <message>
        <source>Parked. %1</source>
        <translation>お休み中。%1</translation>
    </message>
    <message>
        <source>On the desktop</source>
        <translation>デスクトップにいます</translation>
    </message>
    <message>
        <source>In the yard</source>
        <translation>庭にいます</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>庭へ</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>おでかけ</translation>
    </message>
    <message>
        <source>Call %1 back to the yard</source>
        <translation>%1を庭に呼びもどす</translation>
    </message>
    <message>
        <source>Send %1 to the desktop</source>
        <translation>%1をデスクトップへ</translation>
    </message>
    <message>
        <source>New look</source>
        <translation>すがた変更</translation>
    </message>
    <message>
        <source>Choose a new look for %1</source>
        <translation>%1の新しいすがたを選ぶ</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>おかえり</translation>
    </message>
    <message>
        <source>Welcome %1 back</source>
        <translation>%1をまたむかえる</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Delete %1 for good</source>
        <translation>%1を完全に削除</translation>
    </message>
    <message>
        <source>Delete %1 for good? Their closeness and everything about them goes too. This cannot be undone.</source>
        <translation>%1を完全に削除しますか？なかよし度も思い出もすべて消え、元にもどせません。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
</context>
<context>
    <name>FriendSummary</name>
    <message>
        <source>Here since %1</source>
        <translation>%1から</translation>
    </message>
    <message>
        <source>Parked. %1 Another look brings them back.</source>
        <translation>お休み中。%1別のすがたにすると、もどってきます。</translation>
    </message>
    <message>
        <source>Pat %1</source>
        <translation>%1をなでる</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Nobody lives here yet.</source>
        <translation>まだだれも住んでいません。</translation>
    </message>
    <message>
        <source>Desktop friends are hidden. Show them</source>
        <translation>隠れているともだちを表示する</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>ともだちを招く</translation>
    </message>
</context>
<context>
    <name>GalleryCard</name>
    <message>
        <source>%1 is imported</source>
        <translation>%1 は取りこみ済み</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 を取りこむ</translation>
    </message>
</context>
<context>
    <name>GardenPage</name>
    <message>
        <source>Dig up plot %1</source>
        <translation>区画%1を掘り返す</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>つむ</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>まく</translation>
    </message>
    <message>
        <source>Pick plot %1</source>
        <translation>区画%1の花をつむ</translation>
    </message>
    <message>
        <source>Sow plot %1</source>
        <translation>区画%1に種をまく</translation>
    </message>
    <message>
        <source>Drag one on the lawn, or Tab to it and use the arrow keys.</source>
        <translation>芝生の上でドラッグするか、Tab で選んで矢印キーで動かせます。</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>置く</translation>
    </message>
    <message>
        <source>Put away %1</source>
        <translation>%1をしまう</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1を置く</translation>
    </message>
    <message>
        <source>Water the bed</source>
        <translation>花だんに水をやる</translation>
    </message>
    <message>
        <source>Gifts and trees</source>
        <translation>贈りものと木</translation>
    </message>
    <message>
        <source>Festivals, wishes, closeness and digging bring them.</source>
        <translation>お祭り、お願い、親しさ、穴掘りで手に入ります。</translation>
    </message>
</context>
<context>
    <name>GazeDial</name>
    <message>
        <source>Gaze</source>
        <translation>視線</translation>
    </message>
    <message>
        <source>No gazes</source>
        <translation>視線なし</translation>
    </message>
</context>
<context>
    <name>GearList</name>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>None yet. The stall sells it.</source>
        <translation>まだありません。売店で買えます。</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>はずす</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Put on: %1</source>
        <translation>つける：%1</translation>
    </message>
</context>
<context>
    <name>GoalsPage</name>
    <message>
        <source>To do</source>
        <translation>やること</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>掲示板</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>品評会</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>コレクション</translation>
    </message>
    <message>
        <source>Reward: %1 coins.</source>
        <translation>ごほうび：%1コイン。</translation>
    </message>
    <message>
        <source>Nothing is wanted today. Requests go up in the morning.</source>
        <translation>今日は依頼がありません。依頼は朝に貼り出されます。</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>届ける</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>旅の計画</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>出品</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Skip the guide</source>
        <translation>ガイドをとばす</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1コイン</translation>
    </message>
    <message>
        <source>All the goals</source>
        <translation>すべての目標</translation>
    </message>
</context>
<context>
    <name>HandDetails</name>
    <message>
        <source>Make active</source>
        <translation>当番にする</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>食べる</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>飲む</translation>
    </message>
    <message>
        <source>Learn husbandry</source>
        <translation>馬の飼育を学ぶ</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>仕事</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>レベル %1 · %2</translation>
    </message>
    <message>
        <source>Petting and harvesting give experience, and in time a profession.</source>
        <translation>なでたり収穫したりすると経験値がたまり、やがて専門を選べます。</translation>
    </message>
    <message>
        <source>Bag: %1 of %2</source>
        <translation>バッグ：%1/%2</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>出す</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>入れる：%1</translation>
    </message>
    <message>
        <source>Make successor</source>
        <translation>後任にする</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Hearts</name>
    <message>
        <source>%1 of 5 hearts</source>
        <translation>ハート5つのうち%1つ</translation>
    </message>
</context>
<context>
    <name>HerdPage</name>
    <message>
        <source>Call off</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The supplier&apos;s horses: %1</source>
        <translation>馬商人の馬：%1</translation>
    </message>
    <message>
        <source>The way to a herd</source>
        <translation>馬の群れへの道のり</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Who studies</source>
        <translation>学ぶともだち</translation>
    </message>
    <message>
        <source>From pasture to use</source>
        <translation>牧草地から使い道まで</translation>
    </message>
</context>
<context>
    <name>ImportBar</name>
    <message>
        <source>Import 1 pet from Codex</source>
        <translation>Codex から1体を取りこむ</translation>
    </message>
    <message>
        <source>Import %1 pets from Codex</source>
        <translation>Codex から%1体を取りこむ</translation>
    </message>
    <message>
        <source>Stop offering Codex pets</source>
        <translation>Codex のペットを案内しない</translation>
    </message>
    <message>
        <source>Import a pet…</source>
        <translation>取りこむ…</translation>
    </message>
    <message>
        <source>Workbench…</source>
        <translation>作業台…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Start a new pet</source>
        <translation>新しいペットを作る</translation>
    </message>
    <message>
        <source>Choose a pet to look at without importing it</source>
        <translation>取りこまずに見るペットを選ぶ</translation>
    </message>
    <message>
        <source>My pet</source>
        <translation>わたしのペット</translation>
    </message>
    <message>
        <source>Name the new pet&apos;s folder</source>
        <translation>新しいペットのフォルダー名</translation>
    </message>
    <message>
        <source>A mannequin to draw over. Actions add sitting, sleeping, climbing and more.</source>
        <translation>上から描けるマネキンです。アクションには、すわる、ねる、のぼるなどが入ります。</translation>
    </message>
    <message>
        <source>One sheet…</source>
        <translation>シート1枚…</translation>
    </message>
    <message>
        <source>With actions…</source>
        <translation>アクションつき…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダーを取りこむ…</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>さがす</translation>
    </message>
    <message>
        <source>Choose a folder with one pet or many</source>
        <translation>ペットの入ったフォルダーを選択</translation>
    </message>
    <message>
        <source>Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</source>
        <translation>ペット (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Drop a pet here to import it</source>
        <translation>ここにドロップして取りこむ</translation>
    </message>
    <message>
        <source>Choose zips, pictures or a pet.json</source>
        <translation>zip、画像、pet.json を選択</translation>
    </message>
    <message>
        <source>Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</source>
        <translation>ペット (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</translation>
    </message>
</context>
<context>
    <name>LawnGift</name>
    <message>
        <source>The arrow keys move it, and Delete puts it away.</source>
        <translation>矢印キーで動かし、Delete でしまいます。</translation>
    </message>
</context>
<context>
    <name>LawnSurprise</name>
    <message>
        <source>Dig here</source>
        <translation>ここを掘る</translation>
    </message>
    <message>
        <source>Say hello</source>
        <translation>あいさつする</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Choose a look</source>
        <translation>すがたを選ぶ</translation>
    </message>
</context>
<context>
    <name>MarketHosting</name>
    <message>
        <source>Host a market</source>
        <translation>市場をひらく</translation>
    </message>
    <message>
        <source>It is open until Petyard quits, and friends connect to this address. Your own farm needs an invitation too.</source>
        <translation>Petyard を終了するまで開いていて、友人はこのアドレスに接続します。自分の農場にも招待状が必要です。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Close the market</source>
        <translation>市場を閉じる</translation>
    </message>
    <message>
        <source>Open the market</source>
        <translation>市場を開く</translation>
    </message>
    <message>
        <source>New invitation</source>
        <translation>新しい招待状</translation>
    </message>
    <message>
        <source>Check the books</source>
        <translation>帳簿を確かめる</translation>
    </message>
    <message>
        <source>The new invitation</source>
        <translation>できた招待状</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しい鍵</translation>
    </message>
    <message>
        <source>For good?</source>
        <translation>本当に？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
</context>
<context>
    <name>MarketPage</name>
    <message>
        <source>This farm is in a market. If it has lost its key, join again with a new one from the host.</source>
        <translation>この農場は市場に参加しています。鍵をなくしたら、主催者から新しい鍵をもらって参加し直してください。</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s invitation to trade with real farms. They see your farm&apos;s name and its offers, and nothing else.</source>
        <translation>友人の招待状を貼り付けると、本物の農場と取引できます。相手に見えるのは農場の名前と申し込みだけです。</translation>
    </message>
    <message>
        <source>Ask for news</source>
        <translation>知らせを受け取る</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退会</translation>
    </message>
    <message>
        <source>It is gone for good</source>
        <translation>市場はもう戻らない</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>招待状</translation>
    </message>
    <message>
        <source>Your farm&apos;s name</source>
        <translation>農場の名前</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
</context>
<context>
    <name>MemoriesPage</name>
    <message>
        <source>Memories</source>
        <translation>思い出</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Birthday</source>
        <translation>誕生日</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>好き</translation>
    </message>
    <message>
        <source>Dislikes</source>
        <translation>苦手</translation>
    </message>
    <message>
        <source>Tell them something</source>
        <translation>伝えたいこと</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>伝える</translation>
    </message>
    <message>
        <source>History is off, so new memories last until Petyard quits.</source>
        <translation>履歴がオフなので、新しい思い出は Petyard の終了までです。</translation>
    </message>
    <message>
        <source>Erase %1: %2</source>
        <translation>%1を消す：%2</translation>
    </message>
    <message>
        <source>Press again to erase them all</source>
        <translation>もう一度押すとすべて消えます</translation>
    </message>
    <message>
        <source>Erase all memories</source>
        <translation>思い出をすべて消す</translation>
    </message>
</context>
<context>
    <name>MessageList</name>
    <message>
        <source>Messages</source>
        <translation>メッセージ一覧</translation>
    </message>
</context>
<context>
    <name>MessageRow</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>途中で終了</translation>
    </message>
</context>
<context>
    <name>MiniChat</name>
    <message>
        <source>Next friend</source>
        <translation>つぎのともだち</translation>
    </message>
    <message>
        <source>Close the chat</source>
        <translation>おしゃべりを閉じる</translation>
    </message>
</context>
<context>
    <name>MiniWindow</name>
    <message>
        <source>Invite a friend</source>
        <translation>ともだちを招く</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>おしゃべり</translation>
    </message>
    <message>
        <source>Stop keeping on top</source>
        <translation>最前面をやめる</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>最前面に表示</translation>
    </message>
    <message>
        <source>Open the yard</source>
        <translation>庭を開く</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Move or resize the window</source>
        <translation>ウィンドウの移動とサイズ変更</translation>
    </message>
    <message>
        <source>Arrows move, Shift+arrows resize</source>
        <translation>矢印で移動、Shift＋矢印でサイズ</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>おねがい</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>おもちゃ</translation>
    </message>
</context>
<context>
    <name>MyPetPage</name>
    <message>
        <source>%1. Diet: %2.</source>
        <translation>%1。食べもの：%2。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Thirst</source>
        <translation>かわき</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>元気</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>きげん</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>なかよし度</translation>
    </message>
    <message>
        <source>Strength %1 · Agility %2 · Intellect %3</source>
        <translation>力 %1 · すばやさ %2 · かしこさ %3</translation>
    </message>
    <message>
        <source>Give medicine</source>
        <translation>薬をあげる</translation>
    </message>
</context>
<context>
    <name>MyPetsPage</name>
    <message>
        <source>Chores need a friend. Invite one in the yard.</source>
        <translation>作業にはともだちが必要です。庭で招きましょう。</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>One of the two can live here, for free.</source>
        <translation>どちらか1匹を、無料で迎えられます。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選ぶ</translation>
    </message>
</context>
<context>
    <name>Nameplate</name>
    <message>
        <source>Edit the name and credit</source>
        <translation>名前とクレジットを編集</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>ドット絵</translation>
    </message>
    <message>
        <source>Smooth art</source>
        <translation>なめらかな絵</translation>
    </message>
    <message>
        <source>These are saved in the pet&apos;s own manifest.</source>
        <translation>ペット自身のマニフェストに保存されます。</translation>
    </message>
    <message>
        <source>These go with copies and exports. The original stays as it is.</source>
        <translation>コピーと書き出しに反映されます。元のファイルは変わりません。</translation>
    </message>
    <message>
        <source>Choose a pet to look at without importing it</source>
        <translation>取りこまずに見るペットを選択</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close the message</source>
        <translation>お知らせを閉じる</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Cut it in the workbench</source>
        <translation>作業台で切り分ける</translation>
    </message>
    <message>
        <source>Invite the new pet</source>
        <translation>新しいペットを招待</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>You give</source>
        <translation>渡すもの</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>受け取るもの</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回数</translation>
    </message>
</context>
<context>
    <name>OfferSide</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Choose goods</source>
        <translation>品物を選ぶ</translation>
    </message>
</context>
<context>
    <name>OutfitChooser</name>
    <message>
        <source>Preview of the outfit</source>
        <translation>服装のプレビュー</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>This look has no “%1”. They will wear it again when it is back.</source>
        <translation>この見た目には「%1」がありません。戻ってきたら、また着ます。</translation>
    </message>
</context>
<context>
    <name>OutingsPage</name>
    <message>
        <source>The active friend goes, with the cat or the dog. Meanwhile a successor does the chores.</source>
        <translation>当番のともだちが、ネコかイヌと出かけます。そのあいだは後任が作業をします。</translation>
    </message>
    <message>
        <source>Wait an hour</source>
        <translation>1時間待つ</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>行く</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Invite a friend to chat with.</source>
        <translation>ともだちを招いて、おしゃべりしましょう。</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>ともだち</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>招く</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>おしゃべり</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花だん</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>PetCard</name>
    <message>
        <source>More about %1</source>
        <translation>%1のくわしい情報</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>います</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>招く</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>Invite %1</source>
        <translation>%1を招く</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1を選ぶ</translation>
    </message>
</context>
<context>
    <name>PetEntry</name>
    <message>
        <source>About %1</source>
        <translation>%1について</translation>
    </message>
</context>
<context>
    <name>PetPage</name>
    <message>
        <source>Open in the workbench</source>
        <translation>作業台で開く</translation>
    </message>
    <message>
        <source>Delete Petyard&apos;s copy of %1?</source>
        <translation>Petyard にある%1のコピーを削除しますか？</translation>
    </message>
    <message>
        <source>Delete Petyard&apos;s copy? These friends are parked, with everything kept, until you give them another look: %1</source>
        <translation>Petyard にあるコピーを削除しますか？次のともだちは、別のすがたを選ぶまで、すべてそのままでお休みします：%1</translation>
    </message>
    <message>
        <source>Remove from the shelf</source>
        <translation>たなから外す</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>削除する</translation>
    </message>
</context>
<context>
    <name>Pets</name>
    <message>
        <source>Sketcher</source>
        <translation>スケッチ好き</translation>
    </message>
    <message>
        <source>A fictional adult of 25, and no real person&apos;s likeness, who carries a sketchbook everywhere and draws whatever is in bloom.</source>
        <translation>実在の人物とは無関係な、架空の25歳。いつもスケッチブックを持ち歩き、咲いている花を描きます。</translation>
    </message>
    <message>
        <source>The illustrated version of Aria, a fictional adult and no real person&apos;s likeness, who is never far from her sketchbook.</source>
        <translation>イラスト版の Aria。実在の人物とは無関係な架空の大人で、スケッチブックを手放しません。</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>庭いじり好き</translation>
    </message>
    <message>
        <source>A ginger kitten in teal overalls and a straw hat, who is happiest when something is growing.</source>
        <translation>青緑のオーバーオールに麦わら帽子の茶トラの子ねこ。なにかが育つのがいちばんの幸せ。</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探検家</translation>
    </message>
    <message>
        <source>A young explorer with a daisy on her beret and a map in her satchel, who looks under every leaf.</source>
        <translation>ベレー帽にヒナギク、かばんに地図の小さな探検家。葉っぱは全部めくってみます。</translation>
    </message>
    <message>
        <source>Dozy</source>
        <translation>ねぼすけ</translation>
    </message>
    <message>
        <source>A round, sleepy calico with folded ears, who kneads rice cakes and fits in any box.</source>
        <translation>まんまるで眠たがりの、折れ耳の三毛ねこ。おもちをこね、どんな箱にもおさまります。</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>プログラマー</translation>
    </message>
    <message>
        <source>A fictional adult of 26, and no real person&apos;s likeness, who is always one small fix from closing his laptop.</source>
        <translation>実在の人物とは無関係な、架空の26歳。いつも「あとひとつ直したら」パソコンを閉じるつもりです。</translation>
    </message>
    <message>
        <source>The illustrated version of Noah, a fictional adult and no real person&apos;s likeness, who thinks best at his little laptop.</source>
        <translation>イラスト版の Noah。実在の人物とは無関係な架空の大人で、小さなパソコンの前がいちばんさえます。</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>ゆうびん屋さん</translation>
    </message>
    <message>
        <source>A floppy-eared puppy in a blue jacket and a red scarf, who always has a letter for someone.</source>
        <translation>青い上着に赤いスカーフの、たれ耳の子犬。いつもだれかへの手紙を持っています。</translation>
    </message>
    <message>
        <source>Poised</source>
        <translation>おすまし</translation>
    </message>
    <message>
        <source>A poised grey cat with a white bib and a brass bell, who keeps a close eye on the fish bowl.</source>
        <translation>白い胸毛に真ちゅうの鈴の、上品な灰色ねこ。金魚鉢から目をはなしません。</translation>
    </message>
    <message>
        <source>Playful</source>
        <translation>やんちゃ</translation>
    </message>
    <message>
        <source>A lean, lively tabby with tall ears and a high tail, who cannot leave a ball of yarn alone.</source>
        <translation>大きな耳にぴんと立つしっぽの、元気なキジトラ。毛糸玉をほうっておけません。</translation>
    </message>
</context>
<context>
    <name>PhotoList</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Press Photo in the yard, and it is kept here.</source>
        <translation>庭で「写真」を押すと、ここに残ります。</translation>
    </message>
</context>
<context>
    <name>PlayPetsPage</name>
    <message>
        <source>Choose the state.json of a PlayPets save</source>
        <translation>PlayPets のセーブの state.json を選ぶ</translation>
    </message>
    <message>
        <source>PlayPets saves (*.json)</source>
        <translation>PlayPets のセーブ (*.json)</translation>
    </message>
    <message>
        <source>Friends from PlayPets</source>
        <translation>PlayPets のともだち</translation>
    </message>
    <message>
        <source>Reading the save…</source>
        <translation>セーブを読んでいます…</translation>
    </message>
    <message>
        <source>They keep their names, relationships and closeness. Your PlayPets save is not changed.</source>
        <translation>名前、関係、なかよし度はそのままです。PlayPets のセーブは変更しません。</translation>
    </message>
    <message>
        <source>If the save has moved: its old folder</source>
        <translation>セーブを移した場合：元のフォルダー</translation>
    </message>
    <message>
        <source>Kept, but not used in Petyard</source>
        <translation>保存しますが、Petyard では使いません</translation>
    </message>
    <message>
        <source>Choose another save…</source>
        <translation>別のセーブを選ぶ…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>やめておく</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Bring them over</source>
        <translation>連れてくる</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Its portrait</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>前のコマ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>次のコマ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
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
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>芝生</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基本</translation>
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
        <translation>イラスト</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>リアル</translation>
    </message>
    <message>
        <source>Show the portrait</source>
        <translation>肖像を表示</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天井</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Pick the %1</source>
        <translation>%1をつむ</translation>
    </message>
    <message>
        <source>Sow something</source>
        <translation>種をまく</translation>
    </message>
</context>
<context>
    <name>ProjectList</name>
    <message>
        <source>Projects</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>This friend shows every agent that works in these folders.</source>
        <translation>これらのフォルダーで作業するエージェントは、このともだちが知らせます。</translation>
    </message>
    <message>
        <source>Add a project…</source>
        <translation>プロジェクトを追加…</translation>
    </message>
    <message>
        <source>Choose a project&apos;s folder</source>
        <translation>プロジェクトのフォルダーを選択</translation>
    </message>
</context>
<context>
    <name>ProviderPage</name>
    <message>
        <source>The server has no models yet.</source>
        <translation>サーバーにはまだモデルがありません。</translation>
    </message>
    <message>
        <source>It works. The model says: %1</source>
        <translation>つながりました。モデルの返事：%1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>OpenAI 互換</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>モデル一覧</translation>
    </message>
    <message>
        <source>The server has %1 models. Type to narrow them.</source>
        <translation>モデルは%1個あります。入力してしぼりこめます。</translation>
    </message>
    <message>
        <source>Kept in the system&apos;s keychain</source>
        <translation>システムのキーチェーンに保存済み</translation>
    </message>
    <message>
        <source>It goes into the system&apos;s keychain</source>
        <translation>システムのキーチェーンに保存します</translation>
    </message>
    <message>
        <source>Key, if it needs one</source>
        <translation>キー（必要な場合）</translation>
    </message>
    <message>
        <source>Or an environment variable&apos;s name</source>
        <translation>または環境変数の名前</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Waiting for an answer…</source>
        <translation>返事を待っています…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>It needs no key: Petyard runs the %1 command that you are signed in to, with its tools off. Replies count toward your plan.</source>
        <translation>キーは不要です。サインイン済みの %1 コマンドを、ツールを切って実行します。返事はプランの使用量に数えられます。</translation>
    </message>
    <message>
        <source>Its usual one</source>
        <translation>いつものモデル</translation>
    </message>
</context>
<context>
    <name>QuoteCard</name>
    <message>
        <source>Go ahead</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>やめておく</translation>
    </message>
    <message>
        <source>A name of your own, if you like</source>
        <translation>好きな名前もつけられます</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>ReminderList</name>
    <message>
        <source>Reminders</source>
        <translation>リマインダー</translation>
    </message>
    <message>
        <source>Remind me to…</source>
        <translation>知らせてほしいこと…</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>リマインダー</translation>
    </message>
    <message>
        <source>In</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>At</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>くり返し</translation>
    </message>
    <message>
        <source>When</source>
        <translation>いつ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add the reminder</source>
        <translation>リマインダーを追加</translation>
    </message>
</context>
<context>
    <name>RemovableRow</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>Supplier</source>
        <translation>馬商人</translation>
    </message>
</context>
<context>
    <name>RoadsPage</name>
    <message>
        <source>Send relief</source>
        <translation>救援を送る</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>引き返す</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>旅の計画</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>返してもらう</translation>
    </message>
    <message>
        <source>Lend</source>
        <translation>貸す</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>ご近所</translation>
    </message>
    <message>
        <source>Your outpost</source>
        <translation>自分の開拓地</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>To the farm</source>
        <translation>牧場へ</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>ノックする</translation>
    </message>
    <message>
        <source>Have a swing</source>
        <translation>ブランコに乗る</translation>
    </message>
    <message>
        <source>Water the bed</source>
        <translation>花だんに水をやる</translation>
    </message>
    <message>
        <source>Reel in</source>
        <translation>引く</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>釣りをする</translation>
    </message>
    <message>
        <source>A letter has come</source>
        <translation>手紙が届いています</translation>
    </message>
</context>
<context>
    <name>SceneChooser</name>
    <message>
        <source>Scene: %1</source>
        <translation>景色：%1</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>季節</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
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
        <translation>時間帯</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>時計どおり</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>夕方</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天気</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>晴れ</translation>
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
        <translation>どれを選んでも、お祭りは実際の日付どおりです。</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>今日：%1</translation>
    </message>
</context>
<context>
    <name>SeedPage</name>
    <message>
        <source>What shall we sow?</source>
        <translation>なにをまきましょう？</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>まく</translation>
    </message>
    <message>
        <source>Sow %1</source>
        <translation>%1をまく</translation>
    </message>
    <message>
        <source>Each season has its own seeds. Flowers grow while you are away, at half the pace when dry, and never wilt.</source>
        <translation>季節ごとに種が変わります。花は留守の間も育ち、かわくと半分の速さになりますが、枯れません。</translation>
    </message>
</context>
<context>
    <name>Sending</name>
    <message>
        <source>Ask for a quote</source>
        <translation>見積もりを見る</translation>
    </message>
</context>
<context>
    <name>SessionList</name>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>No agent is at work. Connect one under Settings.</source>
        <translation>作業中のエージェントはいません。設定からつなげます。</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Friends wander about</source>
        <translation>ともだちが歩きまわる</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>たまに</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>一日中</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>半球</translation>
    </message>
    <message>
        <source>By time zone</source>
        <translation>自動</translation>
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
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Offer pets from the Codex folder</source>
        <translation>Codex フォルダーのペットを案内</translation>
    </message>
    <message>
        <source>Bring friends from PlayPets…</source>
        <translation>PlayPets から連れてくる…</translation>
    </message>
    <message>
        <source>Closing the window leaves friends on the desktop where they are. Right-click one to come back.</source>
        <translation>ウィンドウを閉じても、デスクトップのともだちはそのままです。右クリックでもどれます。</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>Petyard を終了</translation>
    </message>
    <message>
        <source>Offer the example pet</source>
        <translation>サンプルのペットを案内</translation>
    </message>
    <message>
        <source>Friends speak first</source>
        <translation>ともだちから話しかける</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>Once a day</source>
        <translation>一日一回</translation>
    </message>
    <message>
        <source>More often</source>
        <translation>もっと多く</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Take it easy on battery</source>
        <translation>バッテリー使用中はのんびり</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>gazes 0–7</source>
        <translation>視線 0–7</translation>
    </message>
    <message>
        <source>gazes 8–15</source>
        <translation>視線 8–15</translation>
    </message>
    <message>
        <source>Row %1, column %2: finding %3</source>
        <translation>行%1、列%2：指摘%3</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>行%1、列%2</translation>
    </message>
</context>
<context>
    <name>ShelfBrowser</name>
    <message>
        <source>Search by name or creator</source>
        <translation>名前や作者でさがす</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>People</source>
        <translation>ひと</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>どうぶつ</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>当てはまるペットがいません。</translation>
    </message>
</context>
<context>
    <name>Showcase</name>
    <message>
        <source>The pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Its anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Its hand</source>
        <translation>手の位置</translation>
    </message>
</context>
<context>
    <name>Slab</name>
    <message>
        <source>The wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>The ceiling</source>
        <translation>天井</translation>
    </message>
    <message>
        <source>The floor</source>
        <translation>床</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Petyard finds nothing to play sound on.</source>
        <translation>音を鳴らせる機器が見つかりません。</translation>
    </message>
</context>
<context>
    <name>StallPage</name>
    <message>
        <source>Store</source>
        <translation>倉庫</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>用品</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Sell all the produce</source>
        <translation>生産物を全部売る</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>かえす</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1コイン</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>種</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>かざり</translation>
    </message>
    <message>
        <source>For friends</source>
        <translation>ともだちへ</translation>
    </message>
    <message>
        <source>Sell back</source>
        <translation>売り戻す</translation>
    </message>
    <message>
        <source>Each piece that a buyer takes lowers the price of the next, for a few days.</source>
        <translation>ひとつ売るたびに、数日のあいだ次の値段が下がります。</translation>
    </message>
    <message>
        <source>A crop takes a patch from the grass, and needs water each day.</source>
        <translation>作物は草の場所をひとつ使い、毎日水がいります。</translation>
    </message>
    <message>
        <source>A gift goes to:</source>
        <translation>贈り物の相手：</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>手伝う</translation>
    </message>
    <message>
        <source>Start the farm over</source>
        <translation>農場をはじめからやり直す</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1：減らす</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1：増やす</translation>
    </message>
</context>
<context>
    <name>StewardPage</name>
    <message>
        <source>Each morning a steward restocks the store, and takes what is over to the best buyer.</source>
        <translation>番頭は毎朝倉庫を補充し、余った分をいちばんよい買い手に届けます。</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>番頭</translation>
    </message>
    <message>
        <source>May sell</source>
        <translation>売ってよいもの</translation>
    </message>
    <message>
        <source>Keeps in store</source>
        <translation>倉庫に置いておく量</translation>
    </message>
    <message>
        <source>May spend in all</source>
        <translation>使ってよい合計</translation>
    </message>
    <message>
        <source>With a horse</source>
        <translation>馬を連れて</translation>
    </message>
    <message>
        <source>Do without a steward</source>
        <translation>番頭をやめる</translation>
    </message>
</context>
<context>
    <name>SupplierPage</name>
    <message>
        <source>These are all that there will ever be. A mare and a stallion can raise more.</source>
        <translation>馬商人の馬はこれで全部で、もう増えません。めす馬とおす馬がいれば、子馬を育てられます。</translation>
    </message>
    <message>
        <source>Who goes</source>
        <translation>行くともだち</translation>
    </message>
    <message>
        <source>Mares</source>
        <translation>めす馬</translation>
    </message>
    <message>
        <source>Stallions</source>
        <translation>おす馬</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1コイン</translation>
    </message>
    <message>
        <source>A strong horse tires slowly, an agile one seldom goes lame, and a clever one learns sooner.</source>
        <translation>力のある馬は疲れにくく、すばやい馬は足を痛めにくく、かしこい馬は早く覚えます。</translation>
    </message>
</context>
<context>
    <name>SurprisesPage</name>
    <message>
        <source>These wait for as long as you like.</source>
        <translation>いつまでも待っていてくれます。</translation>
    </message>
    <message>
        <source>Nothing is waiting. Each day brings something small.</source>
        <translation>いまは何もありません。毎日ひとつ、小さなことが起きます。</translation>
    </message>
    <message>
        <source>Greet</source>
        <translation>あいさつ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Dig here</source>
        <translation>ここを掘る</translation>
    </message>
</context>
<context>
    <name>TakingsCard</name>
    <message>
        <source>Put the takings away</source>
        <translation>売り上げを閉じる</translation>
    </message>
</context>
<context>
    <name>TeamPicker</name>
    <message>
        <source>Who goes</source>
        <translation>行く人</translation>
    </message>
    <message>
        <source>With the handcart</source>
        <translation>荷車を使う</translation>
    </message>
    <message>
        <source>With a horse</source>
        <translation>馬を連れて</translation>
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
        <translation>%1が待っています</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>待っています</translation>
    </message>
    <message>
        <source>%1 ran into an error</source>
        <translation>%1でエラーが起きました</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>問題が起きました</translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1が終わりました</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>終わりました</translation>
    </message>
    <message>
        <source>Working on %1</source>
        <translation>%1を作業中</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>Type /hooks in Codex and trust the new hooks: it skips them until you do.</source>
        <translation>Codex で /hooks と入力し、新しいフックを信頼してください。それまでは実行されません。</translation>
    </message>
    <message>
        <source>MCP client</source>
        <translation>MCP クライアント</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2</source>
        <translation>%1は変更しません：%2</translation>
    </message>
    <message>
        <source>it is not a file.</source>
        <translation>ファイルではありません。</translation>
    </message>
    <message>
        <source>it is not UTF-8 text.</source>
        <translation>UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>its &quot;hooks&quot; is not an object.</source>
        <translation>&quot;hooks&quot; がオブジェクトではありません。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is not a list.</source>
        <translation>&quot;%1&quot; がリストではありません。</translation>
    </message>
    <message>
        <source>MCP has no hooks. Give your client the command &quot;petyard mcp&quot;.</source>
        <translation>MCP にフックはありません。クライアントにコマンド &quot;petyard mcp&quot; を設定してください。</translation>
    </message>
    <message>
        <source>That is no JSON-RPC request.</source>
        <translation>JSON-RPC のリクエストではありません。</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>メソッド &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;.</source>
        <translation>ツール &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>The message is over the limit of 1 MiB.</source>
        <translation>メッセージが上限の 1 MiB をこえています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string.</source>
        <translation>&quot;%1&quot; は文字列にしてください。</translation>
    </message>
    <message>
        <source>%1 has no argument &quot;%2&quot;.</source>
        <translation>%1に引数 &quot;%2&quot; はありません。</translation>
    </message>
    <message>
        <source>An address cannot hold a password or a query. A key has a place of its own.</source>
        <translation>アドレスにパスワードやクエリは入れられません。キーは専用の欄へどうぞ。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as http://localhost:11434.</source>
        <translation>&quot;%1&quot; は http://localhost:11434 のようなアドレスではありません。</translation>
    </message>
    <message>
        <source>The keychain has no key for this provider. Please enter it again.</source>
        <translation>キーチェーンにこのプロバイダーのキーがありません。もう一度入力してください。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used (%1). Unlock it, or keep the key in an environment variable.</source>
        <translation>システムのキーチェーンを使えません（%1）。ロックを解除するか、キーを環境変数に入れてください。</translation>
    </message>
    <message>
        <source>A key is one word of plain letters, digits and signs. This one is not.</source>
        <translation>キーは空白のない半角の英数字と記号です。これはちがうようです。</translation>
    </message>
    <message>
        <source>%1 was not set when Petyard started, so there is no key.</source>
        <translation>Petyard の起動時に%1が未設定だったため、キーがありません。</translation>
    </message>
    <message>
        <source>The server sent more than 1 MiB in one piece.</source>
        <translation>サーバーが一度に 1 MiB をこえるデータを送りました。</translation>
    </message>
    <message>
        <source>The reply was cut short: the server stopped before its end.</source>
        <translation>サーバーが止まり、返事が途中で切れました。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a chat reply. Check the provider&apos;s type and address.</source>
        <translation>サーバーの応答がチャットの返事ではありません。プロバイダーの種類とアドレスを確かめてください。</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>サーバーの応答：%1</translation>
    </message>
    <message>
        <source>The server ended the reply early (%1).</source>
        <translation>サーバーが返事を途中で終えました（%1）。</translation>
    </message>
    <message>
        <source>The reply was cut short at %1 characters.</source>
        <translation>返事は%1文字で打ち切られました。</translation>
    </message>
    <message>
        <source>%1 &quot;petyard --help&quot; lists the commands.</source>
        <translation>%1 &quot;petyard --help&quot; でコマンドの一覧が見られます。</translation>
    </message>
    <message>
        <source>Petyard: little friends for your yard and your desktop.

Usage: petyard [COMMAND] [--json]

With no command, opens the app or raises the running one.

</source>
        <translation>Petyard：庭とデスクトップの小さなともだち。

使い方：petyard [COMMAND] [--json]

コマンドがなければ、アプリを開くか、起動中のものを前面に出します。

</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>結果をひとつの JSON 値で出力</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>バージョンを表示</translation>
    </message>
    <message>
        <source>
PET and FRIEND are an id or an unambiguous name. PETYARD_DATA overrides the data folder.
Exit codes: 0 success, 1 refused, 2 wrong usage.
</source>
        <translation>
PET と FRIEND は id か、ひとつに決まる名前です。PETYARD_DATA でデータフォルダーを変えられます。
終了コード：0 成功、1 拒否、2 使い方の誤り。
</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1を起動できません：%2。</translation>
    </message>
    <message>
        <source>Write &quot;--key -&quot;, and give the key on standard input.</source>
        <translation>&quot;--key -&quot; と書き、キーは標準入力から渡してください。</translation>
    </message>
    <message>
        <source>Key: </source>
        <translation>キー：</translation>
    </message>
    <message>
        <source>Standard input had no key.</source>
        <translation>標準入力にキーがありませんでした。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>CREATOR</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>LICENCE</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>dismissed</source>
        <translation>帰宅</translation>
    </message>
    <message>
        <source>parked: %1</source>
        <translation>お休み中：%1</translation>
    </message>
    <message>
        <source>No friends are here. Try &quot;petyard invite clover&quot;.
</source>
        <translation>ともだちがいません。&quot;petyard invite clover&quot; をどうぞ。
</translation>
    </message>
    <message>
        <source>PET</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Back end: %1
</source>
        <translation>バックエンド：%1
</translation>
    </message>
    <message>
        <source>Friends are hidden. &quot;petyard show&quot; brings them back.
</source>
        <translation>ともだちは隠れています。&quot;petyard show&quot; でもどります。
</translation>
    </message>
    <message>
        <source>DOING</source>
        <translation>ようす</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>見えない所</translation>
    </message>
    <message>
        <source>Nobody is on the desktop.
</source>
        <translation>デスクトップにはだれもいません。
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
        <translation>%1を%2として取りこみました。
</translation>
    </message>
    <message>
        <source>Kept, but not used in Petyard:
</source>
        <translation>保存しますが、Petyard では使いません：
</translation>
    </message>
    <message>
        <source>%1 needs no change.
</source>
        <translation>%1は変更不要です。
</translation>
    </message>
    <message>
        <source>This would change %1:
</source>
        <translation>%1は次のように変わります：
</translation>
    </message>
    <message>
        <source>Changed %1:
</source>
        <translation>%1を変更しました：
</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>ともだち</translation>
    </message>
    <message>
        <source>There are none yet.
</source>
        <translation>まだありません。
</translation>
    </message>
    <message>
        <source>This pet can be imported.
</source>
        <translation>このペットは取りこめます。
</translation>
    </message>
    <message>
        <source>Friends with that look are parked until &quot;petyard set FRIEND pet=PET&quot; gives them another.
</source>
        <translation>そのすがたのともだちは、&quot;petyard set FRIEND pet=PET&quot; で別のすがたにするまでお休みします。
</translation>
    </message>
    <message>
        <source>%1 is off the shelf.
</source>
        <translation>%1をたなから外しました。
</translation>
    </message>
    <message>
        <source>Wrote %1.
</source>
        <translation>%1を書き出しました。
</translation>
    </message>
    <message>
        <source>Wrote %1. Draw over its spritesheet.png, and watch it with &quot;petyard preview&quot;.
</source>
        <translation>%1を書き出しました。spritesheet.png に描いて、&quot;petyard preview&quot; で確かめましょう。
</translation>
    </message>
    <message>
        <source>%1 is in the yard (id %2).
</source>
        <translation>%1が庭に来ました（id %2）。
</translation>
    </message>
    <message>
        <source>%1 went home. &quot;petyard welcome-back&quot; undoes that.
</source>
        <translation>%1はおうちに帰りました。&quot;petyard welcome-back&quot; で呼びもどせます。
</translation>
    </message>
    <message>
        <source>%1 is back.
</source>
        <translation>%1がもどってきました。
</translation>
    </message>
    <message>
        <source>%1 is deleted.
</source>
        <translation>%1を削除しました。
</translation>
    </message>
    <message>
        <source>%1 is out of sight, so nothing showed.
</source>
        <translation>%1は見えない所にいるため、なにも表示されませんでした。
</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>%1を実行中</translation>
    </message>
    <message>
        <source>%1 failed with code %2</source>
        <translation>%1がコード%2で失敗</translation>
    </message>
    <message>
        <source>waves when your pointer comes near</source>
        <translation>ポインターが近づくと手をふる</translation>
    </message>
    <message>
        <source>walks over to your pointer</source>
        <translation>ポインターのところへ歩いてくる</translation>
    </message>
    <message>
        <source>jumps for joy, unasked</source>
        <translation>うれしくてひとりでにジャンプする</translation>
    </message>
    <message>
        <source>celebrates each pat with a golden heart</source>
        <translation>なでるたびに金のハートを出す</translation>
    </message>
    <message>
        <source>From now on, %1 waves when your pointer comes near.</source>
        <translation>これからは、ポインターが近づくと%1が手をふります。</translation>
    </message>
    <message>
        <source>From now on, %1 walks over to your pointer.</source>
        <translation>これからは、%1がポインターのところへ歩いてきます。</translation>
    </message>
    <message>
        <source>From now on, %1 jumps for joy, unasked.</source>
        <translation>これからは、%1がうれしくてひとりでにジャンプします。</translation>
    </message>
    <message>
        <source>From now on, %1 celebrates each pat with a golden heart.</source>
        <translation>これからは、なでるたびに%1が金のハートを出します。</translation>
    </message>
    <message>
        <source>Cannot create the data folder %1.</source>
        <translation>データフォルダー%1を作れません。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Please install Petyard again.</source>
        <translation>%1がないか、こわれています。Petyard を入れなおしてください。</translation>
    </message>
    <message>
        <source>Creator unknown</source>
        <translation>作者不明</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1に &quot;%2&quot; は使えません。選べるのは：%3。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>設定 &quot;%1&quot; はありません。設定の一覧：%2。</translation>
    </message>
    <message>
        <source>miniRect is auto, or x,y,width,height in pixels.</source>
        <translation>miniRect は auto か、ピクセル単位の x,y,width,height です。</translation>
    </message>
    <message>
        <source>Pat</source>
        <translation>なでる</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>おしゃべり</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Wander again</source>
        <translation>また歩きまわる</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>ここにいて</translation>
    </message>
    <message>
        <source>Back to the yard</source>
        <translation>庭にもどる</translation>
    </message>
    <message>
        <source>Hide everyone</source>
        <translation>みんなを隠す</translation>
    </message>
    <message>
        <source>Open the yard</source>
        <translation>庭を開く</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>Petyard を終了</translation>
    </message>
    <message>
        <source>An animated preview is a WebP file. Give it a name that ends in .webp.</source>
        <translation>動くプレビューは WebP ファイルです。名前の最後を .webp にしてください。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name, or add --replace.</source>
        <translation>%1はすでにあります。別の名前にするか、--replace をつけてください。</translation>
    </message>
    <message>
        <source>%1 holds several pets. Choose one of them.</source>
        <translation>%1には複数のペットがいます。ひとつ選んでください。</translation>
    </message>
    <message>
        <source>%1 is one of the pet&apos;s own files. Choose another name.</source>
        <translation>%1はペット自身のファイルです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose a new or an empty folder.</source>
        <translation>%1はすでにあります。新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The image could not be encoded. Is memory short?</source>
        <translation>画像をエンコードできませんでした。メモリ不足かもしれません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>&quot;%1&quot; は次のどれでもありません：%2。</translation>
    </message>
    <message>
        <source>--all goes only with &quot;idle&quot;.</source>
        <translation>--all は &quot;idle&quot; とだけ使えます。</translation>
    </message>
    <message>
        <source>That is over the limit of %1 characters.</source>
        <translation>上限の%1文字をこえています。</translation>
    </message>
    <message>
        <source>A session&apos;s id has at most %1 characters.</source>
        <translation>セッションの id は%1文字までです。</translation>
    </message>
    <message>
        <source>Petyard is not running.</source>
        <translation>Petyard は起動していません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs only from the command line.</source>
        <translation>&quot;%1&quot; はコマンドラインからのみ実行できます。</translation>
    </message>
    <message>
        <source>Have a friend show idle, working, waiting, done or error</source>
        <translation>ともだちに idle、working、waiting、done、error を表示させる</translation>
    </message>
    <message>
        <source>Run a command, while a friend shows how it goes</source>
        <translation>コマンドを実行し、ようすをともだちが知らせる</translation>
    </message>
    <message>
        <source>Take an agent&apos;s event on stdin; its hooks call this</source>
        <translation>エージェントのイベントを標準入力で受け取る（フック用）</translation>
    </message>
    <message>
        <source>Serve the Model Context Protocol on stdin and stdout</source>
        <translation>標準入出力で Model Context Protocol を提供</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>%1を削除できません。</translation>
    </message>
    <message>
        <source>--%1 is a whole number from 1 to %2.</source>
        <translation>--%1 は1から%2までの整数です。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>引数が足りません。</translation>
    </message>
    <message>
        <source>%1 is there already. --replace writes over it.</source>
        <translation>%1はすでにあります。--replace で上書きできます。</translation>
    </message>
    <message>
        <source>Talk to a friend, or have two friends talk</source>
        <translation>ともだちと話す、またはふたりで話させる</translation>
    </message>
    <message>
        <source>Show a friend&apos;s conversation</source>
        <translation>ともだちとの会話を表示</translation>
    </message>
    <message>
        <source>Write it as text, or as a .json</source>
        <translation>テキストか .json に書き出す</translation>
    </message>
    <message>
        <source>Erase it for good</source>
        <translation>会話を完全に消す</translation>
    </message>
    <message>
        <source>Manage the models that friends can talk through</source>
        <translation>ともだちが話すのに使うモデルを管理</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>&quot;%1&quot; は余分な引数です。</translation>
    </message>
    <message>
        <source>There is no option --%1 here.</source>
        <translation>ここではオプション --%1 は使えません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not key=value.</source>
        <translation>&quot;%1&quot; は key=value の形ではありません。</translation>
    </message>
    <message>
        <source>Run the app in that mode, or switch the running one</source>
        <translation>そのモードで起動、または起動中のアプリを切りかえる</translation>
    </message>
    <message>
        <source>Stop the running app</source>
        <translation>起動中のアプリを終了</translation>
    </message>
    <message>
        <source>Hide the friends on the desktop</source>
        <translation>デスクトップのともだちを隠す</translation>
    </message>
    <message>
        <source>Show them again</source>
        <translation>もう一度表示する</translation>
    </message>
    <message>
        <source>Bring them to the pointer&apos;s screen</source>
        <translation>ポインターのある画面に呼ぶ</translation>
    </message>
    <message>
        <source>Say where they are, and what this desktop allows</source>
        <translation>居場所と、このデスクトップでできることを表示</translation>
    </message>
    <message>
        <source>Have a friend say something in a bubble</source>
        <translation>ともだちにふきだしで話させる</translation>
    </message>
    <message>
        <source>Have a friend wave or jump</source>
        <translation>ともだちに手をふらせる、ジャンプさせる</translation>
    </message>
    <message>
        <source>List the shelf</source>
        <translation>たなの一覧を表示</translation>
    </message>
    <message>
        <source>Validate a pet without importing it</source>
        <translation>取りこまずにペットを検査</translation>
    </message>
    <message>
        <source>Delete an imported pet; its friends are parked</source>
        <translation>取りこんだペットを削除（ともだちはお休み）</translation>
    </message>
    <message>
        <source>Write a pet as a folder, a .zip or an animated .webp</source>
        <translation>ペットをフォルダー、.zip、動く .webp に書き出す</translation>
    </message>
    <message>
        <source>Open a pet in the workbench, which follows your saves</source>
        <translation>ペットを作業台で開く（保存するたびに反映）</translation>
    </message>
    <message>
        <source>Make a new friend of a pet</source>
        <translation>ペットを新しいともだちにする</translation>
    </message>
    <message>
        <source>List your friends; with --all, the dismissed ones too</source>
        <translation>ともだちの一覧（--all で帰った子も）</translation>
    </message>
    <message>
        <source>Change a friend, such as name=Bean size=160 place=desktop</source>
        <translation>ともだちを変更（例：name=Bean size=160 place=desktop）</translation>
    </message>
    <message>
        <source>Send a friend home, with everything kept</source>
        <translation>すべて残したまま、ともだちをおうちに帰す</translation>
    </message>
    <message>
        <source>Bring a dismissed friend back</source>
        <translation>帰ったともだちを呼びもどす</translation>
    </message>
    <message>
        <source>Delete a dismissed friend for good</source>
        <translation>帰ったともだちを完全に削除</translation>
    </message>
    <message>
        <source>Bring friends over from a PlayPets save</source>
        <translation>PlayPets のセーブからともだちを連れてくる</translation>
    </message>
    <message>
        <source>Show or change the settings</source>
        <translation>設定の表示と変更</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;petyard --help&quot; lists them.</source>
        <translation>コマンド &quot;%1&quot; はありません。&quot;petyard --help&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>%1
Usage: petyard %2 %3</source>
        <translation>%1
使い方：petyard %2 %3</translation>
    </message>
    <message>
        <source>%1 is still here. Dismiss them first.</source>
        <translation>%1はまだここにいます。先におうちに帰してください。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 characters.</source>
        <translation>%1が上限の%2文字をこえています。</translation>
    </message>
    <message>
        <source>A friend needs a name.</source>
        <translation>ともだちには名前が必要です。</translation>
    </message>
    <message>
        <source>size is a whole number from %1 to %2.</source>
        <translation>size は%1から%2までの整数です。</translation>
    </message>
    <message>
        <source>Only an imported pet with a realistic default sheet has a realistic style.</source>
        <translation>リアルにできるのは、リアルの標準シートがある取りこんだペットだけです。</translation>
    </message>
    <message>
        <source>%1 cannot be a partner. Choose another relationship or another look.</source>
        <translation>%1は恋人にできません。別の関係かすがたを選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. Use one of these ids: %2.</source>
        <translation>&quot;%1&quot; ではひとつに決まりません。次の id を使ってください：%2。</translation>
    </message>
    <message>
        <source>There is no pet &quot;%1&quot;. &quot;petyard pets&quot; lists them.</source>
        <translation>ペット &quot;%1&quot; はいません。&quot;petyard pets&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>There is no friend &quot;%1&quot;. &quot;petyard friends --all&quot; lists them.</source>
        <translation>ともだち &quot;%1&quot; はいません。&quot;petyard friends --all&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>%1 has gone home. &quot;petyard welcome-back&quot; brings them back.</source>
        <translation>%1はおうちに帰っています。&quot;petyard welcome-back&quot; で呼びもどせます。</translation>
    </message>
    <message>
        <source>No friends are here. Try &quot;petyard invite clover&quot;.</source>
        <translation>ともだちがいません。&quot;petyard invite clover&quot; をどうぞ。</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1は取りこめませんでした。%2</translation>
    </message>
    <message>
        <source>%1 is built in, and cannot be removed.</source>
        <translation>%1は最初からいるペットなので、削除できません。</translation>
    </message>
    <message>
        <source>The agent %1 stays with %2.</source>
        <translation>エージェント%1は引き続き%2が担当します。</translation>
    </message>
    <message>
        <source>Of the garden and the album: %1.</source>
        <translation>花だんと図鑑のうち：%1。</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>%1に書きこめません。</translation>
    </message>
    <message>
        <source>A provider needs the name of a model.</source>
        <translation>プロバイダーにはモデル名が必要です。</translation>
    </message>
    <message>
        <source>The chat provider &quot;%1&quot;. %2</source>
        <translation>チャットのプロバイダー &quot;%1&quot;。%2</translation>
    </message>
    <message>
        <source>The key of &quot;%1&quot;, if it needs one: keys were never in the save.</source>
        <translation>&quot;%1&quot; のキー（必要な場合）：キーはセーブにふくまれていません。</translation>
    </message>
    <message>
        <source>The old key may still be in the keychain. %1</source>
        <translation>古いキーがキーチェーンに残っているかもしれません。%1</translation>
    </message>
    <message>
        <source>A provider needs a name of at most 80 characters, other than none or scripted.</source>
        <translation>プロバイダーには、none と scripted 以外の80文字までの名前が必要です。</translation>
    </message>
    <message>
        <source>There is a provider called %1 already.</source>
        <translation>%1というプロバイダーはすでにあります。</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. &quot;petyard provider list&quot; lists them.</source>
        <translation>プロバイダー &quot;%1&quot; はありません。&quot;petyard provider list&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>A provider needs a type and an address: --type ollama|openai --url URL.</source>
        <translation>プロバイダーには種類とアドレスが必要です：--type ollama|openai --url URL。</translation>
    </message>
    <message>
        <source>The timeout is a whole number of seconds, from 1 to %1.</source>
        <translation>タイムアウトは1から%1までの整数の秒数です。</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name in capitals, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>キーそのものではなく、OPENAI_API_KEY のような大文字の変数名を入れてください。</translation>
    </message>
    <message>
        <source>Everyone has come over already.</source>
        <translation>みんな、もう来ています。</translation>
    </message>
    <message>
        <source>This save has no friends.</source>
        <translation>このセーブにともだちはいません。</translation>
    </message>
    <message>
        <source>1 friend</source>
        <translation>ともだち1人</translation>
    </message>
    <message>
        <source>%1 friends</source>
        <translation>ともだち%1人</translation>
    </message>
    <message>
        <source>%1 and 1 imported pet</source>
        <translation>%1と取りこんだペット1体</translation>
    </message>
    <message>
        <source>%2 and %1 imported pets</source>
        <translation>%2と取りこんだペット%1体</translation>
    </message>
    <message>
        <source>%1 can come over.</source>
        <translation>%1を連れてこられます。</translation>
    </message>
    <message>
        <source>%1 came over.</source>
        <translation>%1がやってきました。</translation>
    </message>
    <message>
        <source>There is nothing to say.</source>
        <translation>話す内容がありません。</translation>
    </message>
    <message>
        <source>That plot is not free.</source>
        <translation>その区画は空いていません。</translation>
    </message>
    <message>
        <source>Nothing is in bloom there.</source>
        <translation>そこにはなにも咲いていません。</translation>
    </message>
    <message>
        <source>There is no such gift.</source>
        <translation>そのおくりものはありません。</translation>
    </message>
    <message>
        <source>A request is one line of JSON with a &quot;verb&quot;.</source>
        <translation>リクエストは &quot;verb&quot; をふくむ1行の JSON です。</translation>
    </message>
    <message>
        <source>The running Petyard gave an answer that cannot be read.</source>
        <translation>起動中の Petyard の応答を読めません。</translation>
    </message>
    <message>
        <source>Cannot write to the data folder %1. Is it read-only or full?</source>
        <translation>データフォルダー%1に書きこめません。読み取り専用か、いっぱいではありませんか？</translation>
    </message>
    <message>
        <source>Another Petyard is using %1, and does not answer.</source>
        <translation>別の Petyard が%1を使っていて、応答しません。</translation>
    </message>
    <message>
        <source>Friends cannot see other windows, so they do not sit on title bars.</source>
        <translation>ほかのウィンドウが見えないため、タイトルバーには座りません。</translation>
    </message>
    <message>
        <source>Friends see the pointer only while it is over one of them.</source>
        <translation>ポインターは、だれかの上にあるときだけ見えます。</translation>
    </message>
    <message>
        <source>Friends cannot tell when you are away, so they do not doze.</source>
        <translation>離席がわからないため、うたた寝はしません。</translation>
    </message>
    <message>
        <source>Friends reach this Wayland desktop through XWayland, and see only programs that do the same. They keep off other title bars, and may cover such a window in fullscreen.</source>
        <translation>ともだちは XWayland 経由でこの Wayland デスクトップにいるため、同じ方式のプログラムしか見えません。ほかのタイトルバーには乗らず、その全画面表示に重なることがあります。</translation>
    </message>
    <message>
        <source>They lose sight of the pointer over those programs, and cannot tell when you are away.</source>
        <translation>それらの上ではポインターを見失い、離席もわかりません。</translation>
    </message>
    <message>
        <source>No compositor is running, so friends have hard edges.</source>
        <translation>コンポジターがないため、ともだちのふちがギザギザになります。</translation>
    </message>
    <message>
        <source>This X server does not tell when you are away, so friends do not doze.</source>
        <translation>この X サーバーは離席を知らせないため、うたた寝はしません。</translation>
    </message>
    <message>
        <source>%1 is empty, so idle plays in its place.</source>
        <translation>%1は空なので、かわりに idle を再生します。</translation>
    </message>
    <message>
        <source>%3 lacks %1 of its %2 frames, so only the drawn ones play.</source>
        <translation>%3は%2コマ中%1コマが足りず、描かれたコマだけ再生します。</translation>
    </message>
    <message>
        <source>%3 has %1 frames, so the art in %2 never plays.</source>
        <translation>%3は%1コマなので、%2の絵は再生されません。</translation>
    </message>
    <message>
        <source>%2 is cut off at the cell&apos;s edge in %1.</source>
        <translation>%2は%1でセルのふちに切られています。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>gazes</source>
        <translation>視線</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>行%1（%2）</translation>
    </message>
    <message>
        <source>the background is the key colour #%1 and not transparent, so it will show.</source>
        <translation>背景が透明ではなくキー色 #%1 なので、そのまま見えます。</translation>
    </message>
    <message>
        <source>the background has no transparency, so it will show.</source>
        <translation>背景が透明ではないので、そのまま見えます。</translation>
    </message>
    <message>
        <source>it has no gazes, and %1 has.</source>
        <translation>%1にはある視線が、これにはありません。</translation>
    </message>
    <message>
        <source>idle stands %1 px to the side of where it does in %2.</source>
        <translation>idle が%2より横に %1 px ずれています。</translation>
    </message>
    <message>
        <source>row %1 stands %2 px off its ground line in %3.</source>
        <translation>行%1が%3の接地線から %2 px ずれています。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>the file is over the limit of %1.</source>
        <translation>ファイルが上限の%1をこえています。</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>読めません：%1。</translation>
    </message>
    <message>
        <source>cannot be written to %1: %2.</source>
        <translation>%1に書きこめません：%2。</translation>
    </message>
    <message>
        <source>this path leads outside the pet&apos;s folder.</source>
        <translation>このパスはペットのフォルダーの外を指しています。</translation>
    </message>
    <message>
        <source>the pet&apos;s folder has no such file.</source>
        <translation>ペットのフォルダーにそのファイルはありません。</translation>
    </message>
    <message>
        <source>could mean any of %1.</source>
        <translation>%1のどれを指すのか決まりません。</translation>
    </message>
    <message>
        <source>the import was cancelled.</source>
        <translation>取りこみはキャンセルされました。</translation>
    </message>
    <message>
        <source>the image cannot be read: %1.</source>
        <translation>画像を読めません：%1。</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the image.</source>
        <translation>これは画像ではなく Git LFS のポインターです。</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>this is not a PNG or WebP image.</source>
        <translation>PNG でも WebP でもありません。</translation>
    </message>
    <message>
        <source>the image is %1×%2, over the limit of %3×%4.</source>
        <translation>画像は %1×%2 で、上限の %3×%4 をこえています。</translation>
    </message>
    <message>
        <source>line %1 has a trailing comma.</source>
        <translation>%1行目の最後に余分なカンマがあります。</translation>
    </message>
    <message>
        <source>it has curly quotes where JSON needs straight ones</source>
        <translation>JSON に必要なまっすぐな引用符ではなく、曲がった引用符があります</translation>
    </message>
    <message>
        <source>it has a Markdown code fence, which is no part of the JSON</source>
        <translation>JSON ではない Markdown のコードフェンスがあります</translation>
    </message>
    <message>
        <source>it has a word that is not in quotes, and is not true, false or null</source>
        <translation>引用符のない、true、false、null 以外の語があります</translation>
    </message>
    <message>
        <source>a comma or colon is missing on or just before this line</source>
        <translation>この行か直前に、カンマかコロンが足りません</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2.</source>
        <translation>%1行目が正しい JSON ではありません：%2。</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text.</source>
        <translation>%1行目が UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>the file must hold one JSON object, in { }.</source>
        <translation>ファイルの中身は { } で囲んだ JSON オブジェクトひとつにしてください。</translation>
    </message>
    <message>
        <source>it is nested past the limit of %1 levels.</source>
        <translation>入れ子が上限の%1段をこえています。</translation>
    </message>
    <message>
        <source>it holds a number that is too large.</source>
        <translation>大きすぎる数があります。</translation>
    </message>
    <message>
        <source>spriteVersionNumber is %1, and this Petyard reads versions 1 and 2.</source>
        <translation>spriteVersionNumber が%1ですが、この Petyard が読めるのは1と2です。</translation>
    </message>
    <message>
        <source>spriteVersionNumber should be 1 or 2. The image decides the version.</source>
        <translation>spriteVersionNumber は1か2にしてください。バージョンは画像で判断します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a file name, and is ignored.</source>
        <translation>&quot;%1&quot; はファイル名ではないため、無視します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should map seasons to files, and is ignored.</source>
        <translation>&quot;%1&quot; は季節とファイルの対応ではないため、無視します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is ignored. The seasons are: %3.</source>
        <translation>%2の &quot;%1&quot; は無視します。使える季節：%3。</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1.</source>
        <translation>展開できません：%1。</translation>
    </message>
    <message>
        <source>the pet&apos;s folder has neither this file nor spritesheet.png, and no spritesheetPath names another.</source>
        <translation>ペットのフォルダーにこのファイルも spritesheet.png もなく、spritesheetPath の指定もありません。</translation>
    </message>
    <message>
        <source>spriteVersionNumber is %1, but the image is a version %2 sheet, and is read as one.</source>
        <translation>spriteVersionNumber は%1ですが、画像はバージョン%2のシートなので、そちらで読みます。</translation>
    </message>
    <message>
        <source>realisticSpritesheets has no usable &quot;default&quot;, so all of it is ignored.</source>
        <translation>realisticSpritesheets に使える &quot;default&quot; がないため、すべて無視します。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>そのファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>was left out, with any name and credit in it, because of this: %1</source>
        <translation>中の名前やクレジットごと除外しました。理由：%1</translation>
    </message>
    <message>
        <source>its header is broken</source>
        <translation>ヘッダーがこわれています</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>メモリ不足です</translation>
    </message>
    <message>
        <source>Import it again if you want it.</source>
        <translation>必要なら、もう一度取りこんでください。</translation>
    </message>
    <message>
        <source>Shrink or move the art, and leave a clear margin.</source>
        <translation>絵を縮めるか動かして、余白を残してください。</translation>
    </message>
    <message>
        <source>Erase it, or move it into the row&apos;s frames.</source>
        <translation>消すか、その行のコマの中へ移してください。</translation>
    </message>
    <message>
        <source>Check the name, or put the file there.</source>
        <translation>名前を確かめるか、そこにファイルを置いてください。</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>小さくしてください。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>アクセス権を確かめてください。</translation>
    </message>
    <message>
        <source>Move the frames so that the feet stay on one line.</source>
        <translation>足が同じ線にそろうようにコマを動かしてください。</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>もう一度ダウンロードするか書き出してください。</translation>
    </message>
    <message>
        <source>Export it as one of those.</source>
        <translation>どちらかの形式で書き出してください。</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot;, or download the image itself.</source>
        <translation>&quot;git lfs pull&quot; を実行するか、画像そのものをダウンロードしてください。</translation>
    </message>
    <message>
        <source>Scale it down.</source>
        <translation>縮小してください。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>&quot;petyard new&quot; writes one to start from.</source>
        <translation>&quot;petyard new&quot; でひな形を作れます。</translation>
    </message>
    <message>
        <source>Mend it in a text editor.</source>
        <translation>テキストエディターで直してください。</translation>
    </message>
    <message>
        <source>Remove the deepest keys.</source>
        <translation>いちばん深いキーを取りのぞいてください。</translation>
    </message>
    <message>
        <source>Correct its value, or remove the key.</source>
        <translation>値を直すか、キーを取りのぞいてください。</translation>
    </message>
    <message>
        <source>Use the exact name.</source>
        <translation>正確な名前を使ってください。</translation>
    </message>
    <message>
        <source>Put the file beside pet.json.</source>
        <translation>ファイルを pet.json と同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>Add a &quot;default&quot; sheet.</source>
        <translation>&quot;default&quot; のシートを追加してください。</translation>
    </message>
    <message>
        <source>Draw the row, or copy another into it.</source>
        <translation>その行を描くか、別の行をコピーしてください。</translation>
    </message>
    <message>
        <source>Draw the missing frames, or repeat one.</source>
        <translation>足りないコマを描くか、同じコマをくり返してください。</translation>
    </message>
    <message>
        <source>Rename or remove it.</source>
        <translation>名前を変えるか、取りのぞいてください。</translation>
    </message>
    <message>
        <source>Draw idle at least, in the top row.</source>
        <translation>少なくとも、いちばん上の行に idle を描いてください。</translation>
    </message>
    <message>
        <source>Erase that colour, and export with an alpha channel.</source>
        <translation>その色を消し、アルファチャンネルつきで書き出してください。</translation>
    </message>
    <message>
        <source>Export it with an alpha channel, and no background layer.</source>
        <translation>背景レイヤーなし、アルファチャンネルつきで書き出してください。</translation>
    </message>
    <message>
        <source>Correct the number, or remove the key.</source>
        <translation>数を直すか、キーを取りのぞいてください。</translation>
    </message>
    <message>
        <source>Update Petyard, or export the pet as version 2.</source>
        <translation>Petyard を更新するか、ペットをバージョン2で書き出してください。</translation>
    </message>
    <message>
        <source>Draw it over that sheet, so that the two line up.</source>
        <translation>そのシートに重ねて描き、位置をそろえてください。</translation>
    </message>
    <message>
        <source>Check for free space and permissions.</source>
        <translation>空き容量とアクセス権を確かめてください。</translation>
    </message>
    <message>
        <source>Download it again, or unpack it and import the folder.</source>
        <translation>もう一度ダウンロードするか、展開してフォルダーを取りこんでください。</translation>
    </message>
    <message>
        <source>Unpack it, and import the folder.</source>
        <translation>展開して、フォルダーを取りこんでください。</translation>
    </message>
    <message>
        <source>If it holds other zips, unpack it and import those.</source>
        <translation>中に別の zip があれば、展開してそれを取りこんでください。</translation>
    </message>
    <message>
        <source>Ask its maker for a zip of the pet&apos;s folder alone.</source>
        <translation>ペットのフォルダーだけの zip を作者に頼んでください。</translation>
    </message>
    <message>
        <source>If you trust it, unpack it and import the pet&apos;s folder.</source>
        <translation>信頼できるなら、展開してペットのフォルダーを取りこんでください。</translation>
    </message>
    <message>
        <source>none of the nine states has any art.</source>
        <translation>9つの状態のどれにも絵がありません。</translation>
    </message>
    <message>
        <source>The pet&apos;s folder is missing.</source>
        <translation>ペットのフォルダーが見つかりません。</translation>
    </message>
    <message>
        <source>it is animated, and a still picture is needed</source>
        <translation>アニメーションですが、静止画が必要です</translation>
    </message>
    <message>
        <source>its pixels are cut short or broken</source>
        <translation>画素データが途切れているか、こわれています</translation>
    </message>
    <message>
        <source>the zip cannot be read: %1.</source>
        <translation>zip を読めません：%1。</translation>
    </message>
    <message>
        <source>the zip is over the limit of %1.</source>
        <translation>zip が上限（%1）をこえています。</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1項目</translation>
    </message>
    <message>
        <source>%1 MiB unpacked</source>
        <translation>展開後 %1 MiB</translation>
    </message>
    <message>
        <source>the zip has a password.</source>
        <translation>zip にパスワードがかかっています。</translation>
    </message>
    <message>
        <source>the path of an entry is too long</source>
        <translation>パスが長すぎる項目があります</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; leads outside the zip&apos;s folder.</source>
        <translation>項目 &quot;%1&quot; が zip のフォルダーの外を指しています。</translation>
    </message>
    <message>
        <source>two entries are called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という項目がふたつあります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be unpacked: %2.</source>
        <translation>&quot;%1&quot; を展開できません：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than it claims</source>
        <translation>&quot;%1&quot; が記載より大きいサイズです</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>it is cut short, or no zip at all</source>
        <translation>途切れているか、zip ではありません</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>こわれています</translation>
    </message>
    <message>
        <source>%1 cannot be a partner, so Partner becomes Friend.</source>
        <translation>%1は恋人にできないため、「ともだち」になります。</translation>
    </message>
    <message>
        <source>The full-size look cannot be loaded. It is put on at a later start.</source>
        <translation>フルサイズのすがたを読みこめません。次回以降の起動時に着がえます。</translation>
    </message>
    <message>
        <source>Its pet was not found. If the save has moved, give its original folder.</source>
        <translation>ペットが見つかりません。セーブを移した場合は、元のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The pet in %1 is no longer there.</source>
        <translation>%1のペットはもうありません。</translation>
    </message>
    <message>
        <source>The pet in %1 cannot be read. %2</source>
        <translation>%1のペットを読めません。%2</translation>
    </message>
    <message>
        <source>The relationship &quot;%1&quot; is unknown here, and becomes Friend.</source>
        <translation>関係 &quot;%1&quot; はここにはないため、「ともだち」になります。</translation>
    </message>
    <message>
        <source>Entry %1 of the friends is not a friend&apos;s record.</source>
        <translation>ともだちの%1番目の項目は、ともだちの記録ではありません。</translation>
    </message>
    <message>
        <source>It had no id of its own, and gets a new one.</source>
        <translation>固有の id がなかったため、新しくつけます。</translation>
    </message>
    <message>
        <source>The choice of language.</source>
        <translation>言語の選択。</translation>
    </message>
    <message>
        <source>The sound settings.</source>
        <translation>音の設定。</translation>
    </message>
    <message>
        <source>state.json: its schema is not 1, so it comes from a newer PlayPets than Petyard knows.</source>
        <translation>state.json：schema が1ではありません。Petyard が知らない新しい PlayPets のものです。</translation>
    </message>
    <message>
        <source>state.json: it has no list of &quot;pets&quot;, so it is not a PlayPets save.</source>
        <translation>state.json：&quot;pets&quot; のリストがないため、PlayPets のセーブではありません。</translation>
    </message>
    <message>
        <source>state.json: it is over the limit of %1 friends or imported pets.</source>
        <translation>state.json：ともだちか取りこんだペットが上限の%1をこえています。</translation>
    </message>
    <message>
        <source>There is no PlayPets save in %1: it has no state.json.</source>
        <translation>%1に PlayPets のセーブはありません：state.json がありません。</translation>
    </message>
    <message>
        <source>Petyard cannot open a window: no X11 or Wayland display answers. Commands such as &quot;petyard friends&quot; work without one.</source>
        <translation>ウィンドウを開けません：X11 も Wayland も応答しません。&quot;petyard friends&quot; などのコマンドは画面なしで使えます。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Petyard (format %2; this one reads up to %3). It was left untouched. Please update Petyard.</source>
        <translation>%1は新しい Petyard のものです（形式%2、この版は%3まで）。手はつけていません。Petyard を更新してください。</translation>
    </message>
    <message>
        <source>And %1 more. The workbench shows them all.</source>
        <translation>ほか%1件。作業台ですべて見られます。</translation>
    </message>
    <message>
        <source>%1 is on the shelf</source>
        <translation>%1がたなに並びました</translation>
    </message>
    <message>
        <source>%1 pets are on the shelf</source>
        <translation>%1体のペットがたなに並びました</translation>
    </message>
    <message>
        <source>Cancelled, after %1 of %2 pets</source>
        <translation>%2体中%1体でキャンセルしました</translation>
    </message>
    <message>
        <source>That pet could not be imported</source>
        <translation>そのペットは取りこめませんでした</translation>
    </message>
    <message>
        <source>%1 of %2 pets were imported</source>
        <translation>%2体中%1体を取りこみました</translation>
    </message>
    <message>
        <source>, </source>
        <translation>・</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>×%1 · since %2</source>
        <translation>×%1 · %2から</translation>
    </message>
    <message>
        <source>×%1 · best %2 cm · since %3</source>
        <translation>×%1 · 最大 %2 cm · %3から</translation>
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
        <translation>昼</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>夕方</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Blossom festival</source>
        <translation>お花見</translation>
    </message>
    <message>
        <source>Firefly festival</source>
        <translation>ほたる祭り</translation>
    </message>
    <message>
        <source>Harvest festival</source>
        <translation>収穫祭</translation>
    </message>
    <message>
        <source>Festival of lights</source>
        <translation>あかり祭り</translation>
    </message>
    <message>
        <source>New Year</source>
        <translation>お正月</translation>
    </message>
    <message>
        <source>Restored. What was here before is in %1.
</source>
        <translation>復元しました。以前の内容は %1 にあります。
</translation>
    </message>
    <message>
        <source>Give the name of a file, outside Petyard&apos;s data folder.</source>
        <translation>Petyard のデータフォルダーの外にあるファイル名を指定してください。</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>%1 は書き込まれませんでした。%2</translation>
    </message>
    <message>
        <source>Write your friends, chats and imported pets into one file</source>
        <translation>ともだち、おしゃべり、取りこんだペットを 1 つのファイルに書き出す</translation>
    </message>
    <message>
        <source>Go back to a backup; what is here is backed up first</source>
        <translation>バックアップに戻す（今の内容は先にバックアップ）</translation>
    </message>
    <message>
        <source>Check the desktop, your data, pets and hooks</source>
        <translation>デスクトップ、データ、ペット、フックを点検する</translation>
    </message>
    <message>
        <source>Petyard is running.</source>
        <translation>Petyard は起動しています。</translation>
    </message>
    <message>
        <source>The yard and the mini window are not affected.</source>
        <translation>庭とミニウィンドウには影響しません。</translation>
    </message>
    <message>
        <source>No X11 or Wayland display answers.</source>
        <translation>X11 や Wayland のディスプレイが応答しません。</translation>
    </message>
    <message>
        <source>Run this from your desktop.</source>
        <translation>デスクトップから実行してください。</translation>
    </message>
    <message>
        <source>This desktop lets no program stand on it.</source>
        <translation>このデスクトップには、どのプログラムも立てません。</translation>
    </message>
    <message>
        <source>Friends can walk on this desktop, through the %1 back end.</source>
        <translation>ともだちは %1 バックエンドでこのデスクトップを歩けます。</translation>
    </message>
    <message>
        <source>Friends are hidden.</source>
        <translation>ともだちは非表示です。</translation>
    </message>
    <message>
        <source>The database in %1 is sound.</source>
        <translation>%1 のデータベースは正常です。</translation>
    </message>
    <message>
        <source>The disk has less than 100 MiB free.</source>
        <translation>ディスクの空きが 100 MiB 未満です。</translation>
    </message>
    <message>
        <source>Make some room on it.</source>
        <translation>空きを作ってください。</translation>
    </message>
    <message>
        <source>A damaged database was set aside in %1.</source>
        <translation>壊れたデータベースを %1 に退避しました。</translation>
    </message>
    <message>
        <source>If nothing is missing, you can delete that folder.</source>
        <translation>足りないものがなければ、そのフォルダーは削除できます。</translation>
    </message>
    <message>
        <source>Check the disk, and keep a copy on another with &quot;petyard backup FILE&quot;.</source>
        <translation>ディスクを点検し、&quot;petyard backup FILE&quot; で別のディスクにも保管してください。</translation>
    </message>
    <message>
        <source>Valid automatic backups: %1. The newest is of %2.</source>
        <translation>有効な自動バックアップ: %1 件。最新は %2 です。</translation>
    </message>
    <message>
        <source>There is no valid automatic backup.</source>
        <translation>有効な自動バックアップがありません。</translation>
    </message>
    <message>
        <source>Damaged automatic backups: %1.</source>
        <translation>壊れた自動バックアップ: %1 件。</translation>
    </message>
    <message>
        <source>The built-in pets are missing.</source>
        <translation>内蔵のペットが見つかりません。</translation>
    </message>
    <message>
        <source>Please install Petyard again.</source>
        <translation>Petyard をインストールし直してください。</translation>
    </message>
    <message>
        <source>Pets on the shelf: %1.</source>
        <translation>たなのペット：%1。</translation>
    </message>
    <message>
        <source>The pet %1 does not load. %2</source>
        <translation>ペット %1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>Import it again, and take this one off with &quot;petyard remove %1&quot;.</source>
        <translation>取りこみ直し、&quot;petyard remove %1&quot; でこちらを外してください。</translation>
    </message>
    <message>
        <source>%1 is parked. %2</source>
        <translation>%1 はお休み中です。%2</translation>
    </message>
    <message>
        <source>Set it, or put the key of %1 into the keychain.</source>
        <translation>設定するか、%1 のキーをキーチェーンに入れてください。</translation>
    </message>
    <message>
        <source>The hooks of %1 are installed.</source>
        <translation>%1 のフックはインストール済みです。</translation>
    </message>
    <message>
        <source>The hooks of %1 are not installed.</source>
        <translation>%1 のフックはインストールされていません。</translation>
    </message>
    <message>
        <source>The hooks in %1 are out of date.</source>
        <translation>%1 のフックは古くなっています。</translation>
    </message>
    <message>
        <source>Mend that file, if you want Petyard&apos;s hooks in it.</source>
        <translation>Petyard のフックを入れたい場合は、そのファイルを直してください。</translation>
    </message>
    <message>
        <source>Until that is mended, Petyard cannot start. Your data is untouched.</source>
        <translation>直るまで Petyard は起動できません。データには手を付けていません。</translation>
    </message>
    <message>
        <source>Something needs mending.</source>
        <translation>直す必要があるものがあります。</translation>
    </message>
    <message>
        <source>What is here now cannot be backed up first. %1</source>
        <translation>今の内容を先にバックアップできません。%1</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed. %2</source>
        <translation>%1 は復元されず、何も変わっていません。%2</translation>
    </message>
    <message>
        <source>Your friends are restored, but: %1</source>
        <translation>ともだちは復元されました。ただし: %1</translation>
    </message>
    <message>
        <source>Petyard cannot start</source>
        <translation>Petyard を起動できません</translation>
    </message>
    <message>
        <source>Petyard had to mend its data</source>
        <translation>Petyard がデータを修復しました</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; cannot be part of a pet.</source>
        <translation>中のファイル「%1」はペットの一部にできません。</translation>
    </message>
    <message>
        <source>It is not a Petyard backup.</source>
        <translation>Petyard のバックアップではありません。</translation>
    </message>
    <message>
        <source>There is no room to unpack it. Is the disk full or read-only?</source>
        <translation>展開する場所がありません。ディスクがいっぱいか、読み取り専用ではありませんか？</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It was made by a newer Petyard. Please update Petyard.</source>
        <translation>新しい Petyard で作られたものです。Petyard を更新してください。</translation>
    </message>
    <message>
        <source>The database %1 is damaged: %2.</source>
        <translation>データベース %1 は壊れています: %2。</translation>
    </message>
    <message>
        <source>Start Petyard again to go back to its newest backup.</source>
        <translation>Petyard を起動し直すと、最新のバックアップに戻ります。</translation>
    </message>
    <message>
        <source>Is the disk full or read-only?</source>
        <translation>ディスクがいっぱいか、読み取り専用ではありませんか？</translation>
    </message>
    <message>
        <source>The database was damaged, and is set aside in %1.</source>
        <translation>データベースが壊れていたため、%1 に退避しました。</translation>
    </message>
    <message>
        <source>The database was missing.</source>
        <translation>データベースが見つかりませんでした。</translation>
    </message>
    <message>
        <source>No backup here could be used, so Petyard starts afresh. If you have a backup file, restore it from Settings.</source>
        <translation>使えるバックアップがないため、Petyard は最初から始めます。バックアップファイルがあれば、設定から復元してください。</translation>
    </message>
    <message>
        <source>The backup of %1 is loaded in its place. Anything newer than that is not in it.</source>
        <translation>代わりに %1 のバックアップを読み込みました。それより新しい内容は含まれません。</translation>
    </message>
    <message>
        <source>The database is damaged, and %1 cannot be written to mend it. Is the disk full or read-only?</source>
        <translation>データベースが壊れていますが、%1 に書き込めないため修復できません。ディスクがいっぱいか、読み取り専用ではありませんか？</translation>
    </message>
    <message>
        <source>Cannot write a backup to %1. Is the disk full or read-only?</source>
        <translation>%1 にバックアップを書き込めません。ディスクがいっぱいか、読み取り専用ではありませんか？</translation>
    </message>
    <message>
        <source>The copy of the database is not sound.</source>
        <translation>データベースのコピーが正常ではありません。</translation>
    </message>
    <message>
        <source>Say what an action would do and cost, and change nothing</source>
        <translation>何も変えずに、操作の結果と費用を表示</translation>
    </message>
    <message>
        <source>This is a quote, and nothing has changed. It would change: %1
</source>
        <translation>これは見積もりで、何も変わっていません。実行すると変わるもの：%1
</translation>
    </message>
    <message>
        <source>The farm is open already.</source>
        <translation>牧場はもう始まっています。</translation>
    </message>
    <message>
        <source>The farm is open, with %1 coins in the purse.</source>
        <translation>牧場が始まります。おさいふには%1コイン。</translation>
    </message>
    <message>
        <source>It is night. End the day.</source>
        <translation>夜です。1日を終えましょう。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>時刻は %1 です。</translation>
    </message>
    <message>
        <source>An animal would die of neglect within %1, so no time has passed.</source>
        <translation>%1以内に世話不足で死んでしまう動物がいるため、時間は進めていません。</translation>
    </message>
    <message>
        <source>Those are bought one at a time.</source>
        <translation>それは一度にひとつずつ買います。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1の名前は%2になります。</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1の飼い主は%2です。</translation>
    </message>
    <message>
        <source>Open the farm; it is off until then</source>
        <translation>牧場を始める（それまではオフ）</translation>
    </message>
    <message>
        <source>Do without the guided first day</source>
        <translation>初日のガイドを使わない</translation>
    </message>
    <message>
        <source>The guide is put away.</source>
        <translation>ガイドをしまいます。</translation>
    </message>
    <message>
        <source>Let farm time pass, until nightfall at most</source>
        <translation>牧場の時間を進める（最長で夜まで）</translation>
    </message>
    <message>
        <source>Skip to the next morning</source>
        <translation>次の朝まで進める</translation>
    </message>
    <message>
        <source>Pet an animal</source>
        <translation>動物をなでる</translation>
    </message>
    <message>
        <source>Collect its egg, milk or wool</source>
        <translation>卵、ミルク、羊毛を集める</translation>
    </message>
    <message>
        <source>Pick up a truffle</source>
        <translation>トリュフを拾う</translation>
    </message>
    <message>
        <source>Put hay in a trough, or water in the bowl</source>
        <translation>えさ箱に干し草を、またはお皿に水を入れる</translation>
    </message>
    <message>
        <source>Let the animals out, or keep them in</source>
        <translation>動物を外に出す、または中に入れておく</translation>
    </message>
    <message>
        <source>Cut a patch of grass for hay</source>
        <translation>草をひと株刈って干し草にする</translation>
    </message>
    <message>
        <source>Sow a patch of grass</source>
        <translation>草の種をひと株ぶんまく</translation>
    </message>
    <message>
        <source>Buy an animal, supplies or gear</source>
        <translation>動物、用品、装備を買う</translation>
    </message>
    <message>
        <source>Sell goods at the stall, or all produce</source>
        <translation>売店で品物を、または生産物を全部売る</translation>
    </message>
    <message>
        <source>Find an animal a new home</source>
        <translation>動物を新しいおうちにゆずる</translation>
    </message>
    <message>
        <source>Put up a building or a machine, or build a cart</source>
        <translation>建物や機械を建てる、または荷車を作る</translation>
    </message>
    <message>
        <source>Put an egg in the incubator</source>
        <translation>卵をふ卵器に入れる</translation>
    </message>
    <message>
        <source>Take in the farm&apos;s one cat or dog</source>
        <translation>牧場に1匹だけのネコかイヌを迎える</translation>
    </message>
    <message>
        <source>Give a wanderer a home</source>
        <translation>迷子の動物を迎える</translation>
    </message>
    <message>
        <source>Rename an animal</source>
        <translation>動物の名前を変える</translation>
    </message>
    <message>
        <source>Say whose profession counts for its produce</source>
        <translation>生産物にだれの専門を反映するか決める</translation>
    </message>
    <message>
        <source>%1 has been petted today.</source>
        <translation>%1は今日もうなでました。</translation>
    </message>
    <message>
        <source>%1 is asleep.</source>
        <translation>%1は眠っています。</translation>
    </message>
    <message>
        <source>%1 likes that.</source>
        <translation>%1はうれしそうです。</translation>
    </message>
    <message>
        <source>%1 has nothing to harvest now.</source>
        <translation>%1から今とれるものはありません。</translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation>%1から：%2。</translation>
    </message>
    <message>
        <source>There is no truffle to pick up.</source>
        <translation>拾えるトリュフはありません。</translation>
    </message>
    <message>
        <source>From the meadow: %1.</source>
        <translation>原っぱから：%1。</translation>
    </message>
    <message>
        <source>Nobody lives there yet.</source>
        <translation>そこにはまだだれも住んでいません。</translation>
    </message>
    <message>
        <source>Everyone there has enough for today.</source>
        <translation>そこのみんなの今日のぶんは足りています。</translation>
    </message>
    <message>
        <source>There is no hay. The stall sells it, and scythed grass gives it.</source>
        <translation>干し草がありません。売店で買うか、草を刈ると手に入ります。</translation>
    </message>
    <message>
        <source>Into the trough: %1.</source>
        <translation>えさ箱へ：%1。</translation>
    </message>
    <message>
        <source>That is not enough for everyone.</source>
        <translation>みんなのぶんには足りません。</translation>
    </message>
    <message>
        <source>The bowl is full.</source>
        <translation>お皿はいっぱいです。</translation>
    </message>
    <message>
        <source>The bowl has fresh water.</source>
        <translation>お皿にきれいな水が入ります。</translation>
    </message>
    <message>
        <source>%1: the door is open.</source>
        <translation>%1：とびらが開きます。</translation>
    </message>
    <message>
        <source>%1: the door is shut.</source>
        <translation>%1：とびらが閉まります。</translation>
    </message>
    <message>
        <source>Animals are still outside. Open the door before night.</source>
        <translation>まだ外に動物がいます。夜までにとびらを開けてください。</translation>
    </message>
    <message>
        <source>%1 has left for good, so their projects and schedules are called off.</source>
        <translation>%1はもういないため、その取り組みと定期便は中止になります。</translation>
    </message>
    <message>
        <source>Chores need a friend. Invite one in the yard.</source>
        <translation>作業にはともだちが必要です。庭で招きましょう。</translation>
    </message>
    <message>
        <source>%1 Another friend can be made active.</source>
        <translation>%1ほかのともだちを当番にできます。</translation>
    </message>
    <message>
        <source>%1 has learnt enough to choose a profession.</source>
        <translation>%1は経験を積み、専門を選べるようになりました。</translation>
    </message>
    <message>
        <source>%1 has caught a cold in the wet.</source>
        <translation>%1はぬれて、かぜをひきました。</translation>
    </message>
    <message>
        <source>%1 went on while tired, and has a sprain.</source>
        <translation>%1は疲れたまま続けて、ねんざしました。</translation>
    </message>
    <message>
        <source>%1 takes medicine, and is well.</source>
        <translation>%1は薬を飲んで、よくなります。</translation>
    </message>
    <message>
        <source>%1 does your chores.</source>
        <translation>%1が作業をします。</translation>
    </message>
    <message>
        <source>%1 has a profession already.</source>
        <translation>%1にはもう専門があります。</translation>
    </message>
    <message>
        <source>A profession takes level %1. Petting and harvesting give experience.</source>
        <translation>専門にはレベル%1が必要です。なでたり収穫したりすると経験値がたまります。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>元にはもどせません。</translation>
    </message>
    <message>
        <source>%1 is not hungry.</source>
        <translation>%1はおなかがすいていません。</translation>
    </message>
    <message>
        <source>%1 has a meal.</source>
        <translation>%1は食事をします。</translation>
    </message>
    <message>
        <source>%1 is not thirsty.</source>
        <translation>%1はのどがかわいていません。</translation>
    </message>
    <message>
        <source>%1 drinks at the well.</source>
        <translation>%1は井戸で水を飲みます。</translation>
    </message>
    <message>
        <source>%1 needs no medicine.</source>
        <translation>%1に薬はいりません。</translation>
    </message>
    <message>
        <source>Choose who does your chores</source>
        <translation>作業をするともだちを選ぶ</translation>
    </message>
    <message>
        <source>Give a friend a job: %1</source>
        <translation>ともだちに仕事をまかせる：%1</translation>
    </message>
    <message>
        <source>Choose a friend&apos;s profession, for good</source>
        <translation>ともだちの専門を選ぶ（変更不可）</translation>
    </message>
    <message>
        <source>Have a meal</source>
        <translation>食事をする</translation>
    </message>
    <message>
        <source>Drink at the well</source>
        <translation>井戸で水を飲む</translation>
    </message>
    <message>
        <source>Give medicine</source>
        <translation>薬をあげる</translation>
    </message>
    <message>
        <source>Move goods from the store to a bag</source>
        <translation>品物を倉庫からバッグへ移す</translation>
    </message>
    <message>
        <source>Move them back</source>
        <translation>倉庫へもどす</translation>
    </message>
    <message>
        <source>Put on gear from the store</source>
        <translation>倉庫の装備をつける</translation>
    </message>
    <message>
        <source>Take it off</source>
        <translation>装備をはずす</translation>
    </message>
    <message>
        <source>Switch what gear does, or whether it shows</source>
        <translation>装備の効果や表示を切りかえる</translation>
    </message>
    <message>
        <source>There is no grazing today, and too little hay. The stall sells it.</source>
        <translation>今日は放牧できず、干し草も足りません。売店で買えます。</translation>
    </message>
    <message>
        <source>There is no grazing today, so the troughs need hay.</source>
        <translation>今日は放牧できないので、えさ箱に干し草が必要です。</translation>
    </message>
    <message>
        <source>The store has too little feed.</source>
        <translation>倉庫の飼料が足りません。</translation>
    </message>
    <message>
        <source>%1 is hungry, and the store has no meals. The stall sells them.</source>
        <translation>%1はおなかがすいていますが、倉庫に食事がありません。売店で買えます。</translation>
    </message>
    <message>
        <source>The store is full.</source>
        <translation>倉庫がいっぱいです。</translation>
    </message>
    <message>
        <source>A team is one friend or two.</source>
        <translation>チームはともだちひとりかふたりです。</translation>
    </message>
    <message>
        <source>A cart needs two friends.</source>
        <translation>荷車にはともだちがふたり必要です。</translation>
    </message>
    <message>
        <source>That cart is out with a team.</source>
        <translation>その荷車はチームと出かけています。</translation>
    </message>
    <message>
        <source>The cart is worn, and needs repair.</source>
        <translation>荷車がいたんでいて、修理が必要です。</translation>
    </message>
    <message>
        <source>%1 is not trained for the road.</source>
        <translation>%1は旅の調教を受けていません。</translation>
    </message>
    <message>
        <source>A horse takes one rider. Two friends need a cart.</source>
        <translation>馬に乗れるのはひとりです。ふたりなら荷車が必要です。</translation>
    </message>
    <message>
        <source>A night away from home delays the foal of %1.</source>
        <translation>外で夜を過ごすと、%1の子馬の誕生が遅れます。</translation>
    </message>
    <message>
        <source>Every road there is closed for now.</source>
        <translation>そこへの道は今、すべて通行止めです。</translation>
    </message>
    <message>
        <source>With meals and feed that weighs %1, and this team takes %2.</source>
        <translation>食事と飼料を合わせると重さは%1ですが、このチームが運べるのは%2までです。</translation>
    </message>
    <message>
        <source>%1, and back: %2.</source>
        <translation>%1、往復で%2。</translation>
    </message>
    <message>
        <source>If a detour leaves too little feed, the team turns back on foot.</source>
        <translation>回り道で飼料が足りなくなると、チームは歩いて引き返します。</translation>
    </message>
    <message>
        <source>Nobody there buys that: %1.</source>
        <translation>そこでは買い手がいません：%1。</translation>
    </message>
    <message>
        <source>The farm has no cart.</source>
        <translation>牧場に荷車がありません。</translation>
    </message>
    <message>
        <source>The store has none of that.</source>
        <translation>それは倉庫にありません。</translation>
    </message>
    <message>
        <source>The store has no produce to take.</source>
        <translation>倉庫に持っていける生産物がありません。</translation>
    </message>
    <message>
        <source>Meals and feed alone fill what this team can carry.</source>
        <translation>食事と飼料だけで、このチームの荷物はいっぱいです。</translation>
    </message>
    <message>
        <source>%1 is reserved already.</source>
        <translation>%1はもう予約されています。</translation>
    </message>
    <message>
        <source>%1 will fetch %2, and pay at the supplier&apos;s.</source>
        <translation>%1が%2を迎えに行き、馬商人のところで支払います。</translation>
    </message>
    <message>
        <source>More rounds at these prices: %1, %2.</source>
        <translation>この値段であと%1回（%2）。</translation>
    </message>
    <message>
        <source>A scheduled trip waits. %1</source>
        <translation>定期便が待機中です。%1</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1はおなかがすいています。</translation>
    </message>
    <message>
        <source>%1 is thirsty.</source>
        <translation>%1はのどがかわいています。</translation>
    </message>
    <message>
        <source>%1 is hurt.</source>
        <translation>%1はけがをしています。</translation>
    </message>
    <message>
        <source>%1 is with the team that waits at the gate.</source>
        <translation>%1は門で待っているチームといっしょです。</translation>
    </message>
    <message>
        <source>%1 is on a trip.</source>
        <translation>%1は旅に出ています。</translation>
    </message>
    <message>
        <source>%1 is busy: %2.</source>
        <translation>%1は手がはなせません：%2。</translation>
    </message>
    <message>
        <source>%1 is tired, and needs a night&apos;s sleep.</source>
        <translation>%1は疲れていて、ひと晩の睡眠が必要です。</translation>
    </message>
    <message>
        <source>%1 has no boots, and may fall on a detour.</source>
        <translation>%1はブーツがないため、回り道で転ぶかもしれません。</translation>
    </message>
    <message>
        <source>%1 has no hat, and may catch a cold.</source>
        <translation>%1は帽子がないため、かぜをひくかもしれません。</translation>
    </message>
    <message>
        <source>The bag of %1 is overloaded.</source>
        <translation>%1のバッグは重すぎます。</translation>
    </message>
    <message>
        <source>%1 has gone home.</source>
        <translation>%1はおうちに帰っています。</translation>
    </message>
    <message>
        <source>%1 is weak, and needs days of good care.</source>
        <translation>%1は弱っていて、何日かしっかりした世話が必要です。</translation>
    </message>
    <message>
        <source>%1 is tired, and needs a day of rest.</source>
        <translation>%1は疲れていて、1日の休養が必要です。</translation>
    </message>
    <message>
        <source>%1 is still a foal.</source>
        <translation>%1はまだ子馬です。</translation>
    </message>
    <message>
        <source>%1 needs a saddle to be ridden, or a cart to pull.</source>
        <translation>%1には、乗るための鞍か、引くための荷車が必要です。</translation>
    </message>
    <message>
        <source>%1 is expecting a foal.</source>
        <translation>%1はおなかに子馬がいます。</translation>
    </message>
    <message>
        <source>%1: all %2 places are taken.</source>
        <translation>%1：定員の%2はすべてうまっています。</translation>
    </message>
    <message>
        <source>%1 (%2) moves in.</source>
        <translation>%1（%2）が仲間入りします。</translation>
    </message>
    <message>
        <source>%1 has grown up.</source>
        <translation>%1がおとなになりました。</translation>
    </message>
    <message>
        <source>%1 has died of neglect.</source>
        <translation>%1は世話が足りず、死んでしまいました。</translation>
    </message>
    <message>
        <source>%1 is starving, and will die within %2 without care.</source>
        <translation>%1は飢えています。世話をしないと%2以内に死んでしまいます。</translation>
    </message>
    <message>
        <source>%1 had no water yesterday.</source>
        <translation>%1はきのう水を飲めませんでした。</translation>
    </message>
    <message>
        <source>%1 went hungry yesterday.</source>
        <translation>%1はきのう何も食べられませんでした。</translation>
    </message>
    <message>
        <source>A cat or a dog is chosen, not bought.</source>
        <translation>ネコやイヌは買うのではなく、選んで迎えます。</translation>
    </message>
    <message>
        <source>Horses are fetched from the supplier.</source>
        <translation>馬は馬商人のところへ迎えに行きます。</translation>
    </message>
    <message>
        <source>%1 is family, and not for sale.</source>
        <translation>%1は家族なので、売れません。</translation>
    </message>
    <message>
        <source>%1 is out with a team, and cannot be sold until home.</source>
        <translation>%1はチームと出かけていて、もどるまで売れません。</translation>
    </message>
    <message>
        <source>%1 is promised to a project or a schedule. Cancel that first.</source>
        <translation>%1には取り組みか定期便の予定があります。先に中止してください。</translation>
    </message>
    <message>
        <source>%1 goes to a good home.</source>
        <translation>%1はよいおうちへ行きます。</translation>
    </message>
    <message>
        <source>The farm has its cat or dog already.</source>
        <translation>牧場にはもうネコかイヌがいます。</translation>
    </message>
    <message>
        <source>The farm has no incubator.</source>
        <translation>牧場にふ卵器がありません。</translation>
    </message>
    <message>
        <source>The incubator holds an egg already.</source>
        <translation>ふ卵器にはもう卵が入っています。</translation>
    </message>
    <message>
        <source>Only an egg can hatch.</source>
        <translation>かえせるのは卵だけです。</translation>
    </message>
    <message>
        <source>The egg hatches in %1.</source>
        <translation>卵は%1でかえります。</translation>
    </message>
    <message>
        <source>The coop is full, so it will wait for a place.</source>
        <translation>鳥小屋がいっぱいなので、空きが出るまで待ちます。</translation>
    </message>
    <message>
        <source>%1 has hatched.</source>
        <translation>%1が卵からかえりました。</translation>
    </message>
    <message>
        <source>%1 has wandered on.</source>
        <translation>%1はどこかへ行ってしまいました。</translation>
    </message>
    <message>
        <source>A wanderer is at the gate: %1 (%2).</source>
        <translation>門に迷子の動物が来ています：%1（%2）。</translation>
    </message>
    <message>
        <source>Welcome! Point at the stall, and buy a hen.</source>
        <translation>ようこそ！売店をポイントして、ニワトリを買いましょう。</translation>
    </message>
    <message>
        <source>Pet her. Once a day, before 19:00, makes any animal fonder of you.</source>
        <translation>なでてあげましょう。1日1回、19:00 までになでると、どの動物もなついていきます。</translation>
    </message>
    <message>
        <source>Open the coop&apos;s door. On fine days she feeds herself on grass, and comes in at 17:00.</source>
        <translation>鳥小屋のとびらを開けましょう。天気のよい日は自分で草を食べ、17:00 にもどります。</translation>
    </message>
    <message>
        <source>Point at the bowl, and choose a cat or a dog.</source>
        <translation>お皿をポイントして、ネコかイヌを選びましょう。</translation>
    </message>
    <message>
        <source>Fill the bowl with water.</source>
        <translation>お皿に水を入れましょう。</translation>
    </message>
    <message>
        <source>That is a day&apos;s work. Let time run for a while, or end the day.</source>
        <translation>これで今日の作業はおしまい。しばらく時間を進めるか、1日を終えましょう。</translation>
    </message>
    <message>
        <source>A hen that was fed lays overnight. Point at her to collect the egg.</source>
        <translation>えさを食べたニワトリは夜のうちに卵を産みます。ポイントして卵を集めましょう。</translation>
    </message>
    <message>
        <source>Sell the egg at the stall. The market, down the road, pays more.</source>
        <translation>売店で卵を売りましょう。道の先の市場なら、もっと高く売れます。</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry</source>
        <translation>ともだちに馬の飼育を学ばせる</translation>
    </message>
    <message>
        <source>Lay out a pasture, for feed</source>
        <translation>飼料のために牧草地を作る</translation>
    </message>
    <message>
        <source>Fence a paddock</source>
        <translation>パドックを作る</translation>
    </message>
    <message>
        <source>Fetch a pair from the supplier</source>
        <translation>馬商人からつがいを連れてくる</translation>
    </message>
    <message>
        <source>Feed and water them each day</source>
        <translation>毎日、飼料と水をあげる</translation>
    </message>
    <message>
        <source>Train one for the road</source>
        <translation>1頭に旅の調教をする</translation>
    </message>
    <message>
        <source>Take it to market</source>
        <translation>市場へ連れていく</translation>
    </message>
    <message>
        <source>Rest it, and repair the cart</source>
        <translation>馬を休ませ、荷車を修理する</translation>
    </message>
    <message>
        <source>Raise a foal</source>
        <translation>子馬を育てる</translation>
    </message>
    <message>
        <source>There is no trip &quot;%1&quot;. &quot;petyard farm roads&quot; lists them.</source>
        <translation>旅 &quot;%1&quot; はありません。&quot;petyard farm roads&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>There is no cart &quot;%1&quot;.</source>
        <translation>荷車 &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>No more rounds go out. One that is under way goes on.</source>
        <translation>次の便はもう出ません。出発ずみの便はそのまま続きます。</translation>
    </message>
    <message>
        <source>There is no project or schedule &quot;%1&quot;.</source>
        <translation>取り組みや定期便に &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>It is called off, and its uneaten feed goes back.</source>
        <translation>中止になり、残った飼料はもどります。</translation>
    </message>
    <message>
        <source>The fee and the days so far are lost.</source>
        <translation>費用とこれまでの日数はもどりません。</translation>
    </message>
    <message>
        <source>Buy horses from the supplier, and walk them home</source>
        <translation>馬商人から馬を買い、歩いて連れ帰る</translation>
    </message>
    <message>
        <source>Feed and water a horse</source>
        <translation>馬に飼料と水をあげる</translation>
    </message>
    <message>
        <source>Give a tired horse its day of rest</source>
        <translation>疲れた馬を1日休ませる</translation>
    </message>
    <message>
        <source>Take produce to sell, once or on a schedule</source>
        <translation>生産物を売りに行く（1回または定期便）</translation>
    </message>
    <message>
        <source>Turn a team back</source>
        <translation>チームを引き返させる</translation>
    </message>
    <message>
        <source>Send feed and meals after a team</source>
        <translation>チームに飼料と食事を届ける</translation>
    </message>
    <message>
        <source>Repair a cart</source>
        <translation>荷車を修理する</translation>
    </message>
    <message>
        <source>Call off a project or a schedule</source>
        <translation>取り組みや定期便を中止する</translation>
    </message>
    <message>
        <source>That needs a friend who has learnt husbandry.</source>
        <translation>馬の飼育を学んだともだちが必要です。</translation>
    </message>
    <message>
        <source>Horses need a paddock or a stable.</source>
        <translation>馬にはパドックか馬小屋が必要です。</translation>
    </message>
    <message>
        <source>There is no place for that: %1 of %2 are taken or reserved.</source>
        <translation>空きがありません。%2頭ぶんのうち%1頭ぶんが使用中か予約ずみです。</translation>
    </message>
    <message>
        <source>%1 has had feed and water today.</source>
        <translation>%1は今日もう飼料と水をもらいました。</translation>
    </message>
    <message>
        <source>The well is dry for today. Friends who work drink first.</source>
        <translation>今日の井戸の水はもうありません。働くともだちが先に飲みます。</translation>
    </message>
    <message>
        <source>%1 is looked after.</source>
        <translation>%1の世話をします。</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>あと%1</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>一時停止中。%1</translation>
    </message>
    <message>
        <source>On the way there</source>
        <translation>行きの途中</translation>
    </message>
    <message>
        <source>On the way back</source>
        <translation>帰りの途中</translation>
    </message>
    <message>
        <source>%1; home in %2. Meals %3, feed %4.</source>
        <translation>%1。あと%2でもどります。食事%3、飼料%4。</translation>
    </message>
    <message>
        <source>Rounds left: %1. The next is on %2.</source>
        <translation>残り%1回。次は%2です。</translation>
    </message>
    <message>
        <source>Places taken or reserved: %1 of %2.</source>
        <translation>使用中・予約ずみの場所：%1/%2。</translation>
    </message>
    <message>
        <source>Feed lasts %1, and the well has water for %2 more today. Care is counted each night.</source>
        <translation>飼料は%1ぶん、井戸の水は今日あと%2頭ぶんあります。世話は毎晩数えられます。</translation>
    </message>
    <message>
        <source>Wear: %1 of %2</source>
        <translation>いたみ：%1/%2</translation>
    </message>
    <message>
        <source>Hay needs a silo. Build one before you cut the grass.</source>
        <translation>干し草にはサイロが必要です。草を刈る前に建てましょう。</translation>
    </message>
    <message>
        <source>The farm has no pasture.</source>
        <translation>牧場に牧草地がありません。</translation>
    </message>
    <message>
        <source>%1 is not wearing that: %2.</source>
        <translation>%1はそれをつけていません：%2。</translation>
    </message>
    <message>
        <source>The bag of %1 takes a weight of %2 at most.</source>
        <translation>%1のバッグに入る重さは%2までです。</translation>
    </message>
    <message>
        <source>%1 packs %2.</source>
        <translation>%1は%2をバッグに入れます。</translation>
    </message>
    <message>
        <source>The bag of %1 does not hold %2.</source>
        <translation>%1のバッグに%2は入っていません。</translation>
    </message>
    <message>
        <source>%1 unpacks %2.</source>
        <translation>%1は%2をバッグから出します。</translation>
    </message>
    <message>
        <source>%1 cannot wear that: %2.</source>
        <translation>%1はそれをつけられません：%2。</translation>
    </message>
    <message>
        <source>%1 is wearing that already: %2.</source>
        <translation>%1はもうそれをつけています：%2。</translation>
    </message>
    <message>
        <source>%1 puts on: %2.</source>
        <translation>%1がつけます：%2。</translation>
    </message>
    <message>
        <source>%1 takes off: %2.</source>
        <translation>%1がはずします：%2。</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>馬商人</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>迷子</translation>
    </message>
    <message>
        <source>Coop</source>
        <translation>鳥小屋</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>家畜小屋</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <translation>牧場の広場</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>パドック</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>馬小屋</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>旅の途中</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>もういません</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>iridium</source>
        <translation>イリジウム</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>晴れ</translation>
    </message>
    <message>
        <source>Windy</source>
        <translation>風</translation>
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
        <translation>休けい</translation>
    </message>
    <message>
        <source>Carer</source>
        <translation>世話係</translation>
    </message>
    <message>
        <source>Forager</source>
        <translation>採集係</translation>
    </message>
    <message>
        <source>Mower</source>
        <translation>草刈り係</translation>
    </message>
    <message>
        <source>Grower</source>
        <translation>栽培係</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>馬係</translation>
    </message>
    <message>
        <source>Lifting</source>
        <translation>筋トレ</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>ランニング</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読書</translation>
    </message>
    <message>
        <source>Has no job, and recovers.</source>
        <translation>仕事をせず、回復します。</translation>
    </message>
    <message>
        <source>Pets, feeds and harvests, and opens the doors.</source>
        <translation>なでて、えさをやり、収穫し、とびらを開けます。</translation>
    </message>
    <message>
        <source>Brings meals from the hedges.</source>
        <translation>生け垣から食事をとってきます。</translation>
    </message>
    <message>
        <source>Scythes spare grass into the silo.</source>
        <translation>余った草を刈ってサイロに入れます。</translation>
    </message>
    <message>
        <source>Grows feed in the pasture.</source>
        <translation>牧草地で飼料を育てます。</translation>
    </message>
    <message>
        <source>Feeds and waters the horses.</source>
        <translation>馬に飼料と水をあげます。</translation>
    </message>
    <message>
        <source>No profession</source>
        <translation>専門なし</translation>
    </message>
    <message>
        <source>Coopmaster</source>
        <translation>鳥飼い</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>牧人</translation>
    </message>
    <message>
        <source>Gatherer</source>
        <translation>トリュフ名人</translation>
    </message>
    <message>
        <source>Hens and ducks befriend them faster, and their own lay better.</source>
        <translation>ニワトリとアヒルが早くなつき、自分の鳥はよりよい卵を産みます。</translation>
    </message>
    <message>
        <source>Barn animals befriend them faster; their own give better produce, and wool sooner.</source>
        <translation>家畜小屋の動物が早くなつきます。自分の動物は生産物の質が上がり、羊毛も早くとれます。</translation>
    </message>
    <message>
        <source>Every truffle that they pick up is of the finest grade.</source>
        <translation>拾うトリュフがすべて最高品質になります。</translation>
    </message>
    <message>
        <source>Learning husbandry</source>
        <translation>馬の飼育の勉強</translation>
    </message>
    <message>
        <source>Draft training</source>
        <translation>旅の調教</translation>
    </message>
    <message>
        <source>A day of rest</source>
        <translation>1日の休養</translation>
    </message>
    <message>
        <source>Expecting a foal</source>
        <translation>子馬の誕生待ち</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>牧場</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市場</translation>
    </message>
    <message>
        <source>Waystation</source>
        <translation>宿場</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>開拓地</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火事</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>洪水</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1時間%2分</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1日</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>毎日</translation>
    </message>
    <message>
        <source>every %1 days</source>
        <translation>%1日ごと</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>春の%1日</translation>
    </message>
    <message>
        <source>Summer %1</source>
        <translation>夏の%1日</translation>
    </message>
    <message>
        <source>Autumn %1</source>
        <translation>秋の%1日</translation>
    </message>
    <message>
        <source>Winter %1</source>
        <translation>冬の%1日</translation>
    </message>
    <message>
        <source>Mare</source>
        <translation>めす馬</translation>
    </message>
    <message>
        <source>Stallion</source>
        <translation>おす馬</translation>
    </message>
    <message>
        <source>%1 has dug up a truffle.</source>
        <translation>%1がトリュフを掘り出しました。</translation>
    </message>
    <message>
        <source>The grabber has collected %1.</source>
        <translation>回収機が%1を集めました。</translation>
    </message>
    <message>
        <source>%1 was shut out all night.</source>
        <translation>%1はひと晩じゅう、しめ出されていました。</translation>
    </message>
    <message>
        <source>%1: the feeder finds too little hay in the silo.</source>
        <translation>%1：えさやり機に使うサイロの干し草が足りません。</translation>
    </message>
    <message>
        <source>List the farm&apos;s actions</source>
        <translation>牧場の操作の一覧</translation>
    </message>
    <message>
        <source>The date, the purse and the stores</source>
        <translation>日付、おさいふ、たくわえ</translation>
    </message>
    <message>
        <source>The morning report, and what has happened since</source>
        <translation>朝のお知らせと、その後のできごと</translation>
    </message>
    <message>
        <source>My Pets: every friend and animal of yours, or one</source>
        <translation>ペット：ともだちと動物の全員、またはひとり</translation>
    </message>
    <message>
        <source>What is in store, and what can be bought or built</source>
        <translation>倉庫の中身と、買えるもの、建てられるもの</translation>
    </message>
    <message>
        <source>Horses, places, feed, projects and the supplier</source>
        <translation>馬、場所、飼料、取り組み、馬商人</translation>
    </message>
    <message>
        <source>Roads, prices, trips and schedules</source>
        <translation>街道、値段、旅、定期便</translation>
    </message>
    <message>
        <source>What happens if only those with jobs work</source>
        <translation>仕事のあるともだちだけが働いた場合の見通し</translation>
    </message>
    <message>
        <source>What came and went, by reason</source>
        <translation>理由ごとの出入り</translation>
    </message>
    <message>
        <source>The chances of fine, large and bonus produce</source>
        <translation>上質・大・おまけの生産物の確率</translation>
    </message>
    <message>
        <source>No grass grows there.</source>
        <translation>そこに草は生えていません。</translation>
    </message>
    <message>
        <source>The silo is full.</source>
        <translation>サイロがいっぱいです。</translation>
    </message>
    <message>
        <source>That patch gives no hay.</source>
        <translation>その草からは干し草がとれません。</translation>
    </message>
    <message>
        <source>Into the silo: %1.</source>
        <translation>サイロへ：%1。</translation>
    </message>
    <message>
        <source>Grass does not grow in winter.</source>
        <translation>冬は草が育ちません。</translation>
    </message>
    <message>
        <source>The meadow has no bare patch.</source>
        <translation>原っぱに空いている場所がありません。</translation>
    </message>
    <message>
        <source>A new patch of grass comes up.</source>
        <translation>新しい草が生えます。</translation>
    </message>
    <message>
        <source>No friend &quot;%1&quot; is here.</source>
        <translation>ともだち &quot;%1&quot; はここにいません。</translation>
    </message>
    <message>
        <source>You have no animal &quot;%1&quot;.</source>
        <translation>動物 &quot;%1&quot; は飼っていません。</translation>
    </message>
    <message>
        <source>You have no horse &quot;%1&quot;.</source>
        <translation>馬 &quot;%1&quot; は飼っていません。</translation>
    </message>
    <message>
        <source>The supplier has no horse &quot;%1&quot;.</source>
        <translation>馬商人のところに馬 &quot;%1&quot; はいません。</translation>
    </message>
    <message>
        <source>No wanderer &quot;%1&quot; is visiting.</source>
        <translation>迷子の動物 &quot;%1&quot; は来ていません。</translation>
    </message>
    <message>
        <source>You have no friend or animal &quot;%1&quot;.</source>
        <translation>ともだちにも動物にも &quot;%1&quot; はいません。</translation>
    </message>
    <message>
        <source>There is no such thing as &quot;%1&quot;. &quot;petyard farm stall&quot; lists what there is.</source>
        <translation>&quot;%1&quot; というものはありません。&quot;petyard farm stall&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; は%2から%3までの整数ではありません。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名前は%1文字までです。</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>オプション %1 がありません。</translation>
    </message>
    <message>
        <source>The farm has no action &quot;%1&quot;. &quot;petyard farm help&quot; lists them.</source>
        <translation>牧場に操作 &quot;%1&quot; はありません。&quot;petyard farm help&quot; で一覧が見られます。</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <translation>おとな</translation>
    </message>
    <message>
        <source>Meals and water</source>
        <translation>食事と水</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>当番</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>ひかえ</translation>
    </message>
    <message>
        <source>Grown in %1, if fed</source>
        <translation>えさを食べれば、あと%1でおとなに</translation>
    </message>
    <message>
        <source>Trained for the road</source>
        <translation>旅の調教ずみ</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>未調教</translation>
    </message>
    <message>
        <source>Keeps everyone company</source>
        <translation>みんなのそばにいます</translation>
    </message>
    <message>
        <source>From the supplier</source>
        <translation>馬商人から</translation>
    </message>
    <message>
        <source>Foal of %1 and %2</source>
        <translation>%1と%2の子</translation>
    </message>
    <message>
        <source>%1 is born, to %2 and %3.</source>
        <translation>%2と%3の子、%1が生まれました。</translation>
    </message>
    <message>
        <source>%1 knows husbandry already.</source>
        <translation>%1はもう馬の飼育を知っています。</translation>
    </message>
    <message>
        <source>%1 studies husbandry for %2, instead of any job.</source>
        <translation>%1は仕事のかわりに、馬の飼育を%2かけて学びます。</translation>
    </message>
    <message>
        <source>%1 is trained already.</source>
        <translation>%1はもう調教ずみです。</translation>
    </message>
    <message>
        <source>%1 has not learnt husbandry.</source>
        <translation>%1は馬の飼育を学んでいません。</translation>
    </message>
    <message>
        <source>%1 trains %2 for %3, instead of any job.</source>
        <translation>%1は仕事のかわりに、%2を%3かけて調教します。</translation>
    </message>
    <message>
        <source>%1 is not tired.</source>
        <translation>%1は疲れていません。</translation>
    </message>
    <message>
        <source>%1 rests for %2, with extra feed.</source>
        <translation>%1は飼料を多めにもらい、%2休みます。</translation>
    </message>
    <message>
        <source>A foal needs a mare and a stallion.</source>
        <translation>子馬には、めす馬とおす馬が必要です。</translation>
    </message>
    <message>
        <source>%1 and %2 are close kin.</source>
        <translation>%1と%2は血のつながりが近すぎます。</translation>
    </message>
    <message>
        <source>%1 had a foal lately, and can have the next in %2.</source>
        <translation>%1は子馬を産んだばかりです。次は%2後になります。</translation>
    </message>
    <message>
        <source>%1 and %2 have a foal after %3 on which both are at home and cared for.</source>
        <translation>%1と%2がそろって牧場で世話を受けた日が%3になると、子馬が生まれます。</translation>
    </message>
    <message>
        <source>%1 has learnt husbandry.</source>
        <translation>%1は馬の飼育を身につけました。</translation>
    </message>
    <message>
        <source>%1 is trained for the road.</source>
        <translation>%1は旅の調教を終えました。</translation>
    </message>
    <message>
        <source>%1 is rested.</source>
        <translation>%1はゆっくり休めました。</translation>
    </message>
    <message>
        <source>The foal of %1 is a day later: both parents need feed and water at home.</source>
        <translation>%1の子馬の誕生が1日遅れます。両親とも牧場で飼料と水が必要です。</translation>
    </message>
    <message>
        <source>%1 is too hungry to walk. Send relief.</source>
        <translation>%1はおなかがすいて歩けません。救援を送ってください。</translation>
    </message>
    <message>
        <source>Relief has reached the team: %1.</source>
        <translation>チームに救援が届きました：%1。</translation>
    </message>
    <message>
        <source>The farm&apos;s record is damaged (%1). It was left untouched; a backup can bring it back.</source>
        <translation>牧場の記録がこわれています（%1）。記録には手をつけていません。バックアップから復元できます。</translation>
    </message>
    <message>
        <source>%1: the road %2 – %3 is closed.</source>
        <translation>%1：%2 – %3 の道は通行止めです。</translation>
    </message>
    <message>
        <source>The stall does not sell that: %1.</source>
        <translation>売店では売っていません：%1。</translation>
    </message>
    <message>
        <source>You buy %1.</source>
        <translation>%1を買います。</translation>
    </message>
    <message>
        <source>The stall gives %1 coins for %2.</source>
        <translation>売店が%2を%1コインで買い取ります。</translation>
    </message>
    <message>
        <source>The farm has no room for another: %1.</source>
        <translation>牧場にこれ以上は置けません：%1。</translation>
    </message>
    <message>
        <source>A feeder draws on the silo. Build that first.</source>
        <translation>えさやり機はサイロの干し草を使います。先にサイロを建ててください。</translation>
    </message>
    <message>
        <source>The farm has none: %1.</source>
        <translation>牧場にありません：%1。</translation>
    </message>
    <message>
        <source>The horses that live there, and any foal to come, would have no other home.</source>
        <translation>そこに住む馬や、これから生まれる子馬のすみかがなくなってしまいます。</translation>
    </message>
    <message>
        <source>%1: taken down, and its timber sold.</source>
        <translation>%1：解体して、木材を売ります。</translation>
    </message>
    <message>
        <source>Horses on the road lose their place, and will wait at the gate until there is one.</source>
        <translation>旅の途中の馬は場所がなくなり、空きが出るまで門で待ちます。</translation>
    </message>
    <message>
        <source>That cart needs no repair.</source>
        <translation>その荷車に修理はいりません。</translation>
    </message>
    <message>
        <source>The cart is as good as new.</source>
        <translation>荷車が新品同様になります。</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>The store has no room for %1. Sell something first.</source>
        <translation>倉庫に%1を置く場所がありません。先に何か売ってください。</translation>
    </message>
    <message>
        <source>That takes %1, and the store has %2.</source>
        <translation>%1が必要ですが、倉庫にあるのは%2です。</translation>
    </message>
    <message>
        <source>That costs %1 coins, and you have %2.</source>
        <translation>%1コイン必要ですが、手持ちは%2です。</translation>
    </message>
    <message>
        <source>The store is short of %1.</source>
        <translation>倉庫に%1が足りません。</translation>
    </message>
    <message>
        <source>Bought, and on the way home: %1.</source>
        <translation>買い終えて、帰る途中です：%1。</translation>
    </message>
    <message>
        <source>%1: the load is sold for %2 coins.</source>
        <translation>%1：積み荷が%2コインで売れました。</translation>
    </message>
    <message>
        <source>Back home with %2 coins: %1.</source>
        <translation>%2コインを持ってもどりました：%1。</translation>
    </message>
    <message>
        <source>Back home: %1.</source>
        <translation>もどりました：%1。</translation>
    </message>
    <message>
        <source>%1 has had a fall on the detour.</source>
        <translation>%1が回り道で転びました。</translation>
    </message>
    <message>
        <source>%1 has gone lame, and is led at a walk.</source>
        <translation>%1は脚をいためたため、引いて歩きます。</translation>
    </message>
    <message>
        <source>Feed is running out, so %1 is led home at a walk.</source>
        <translation>飼料がなくなりそうなので、%1を引いて歩いて帰ります。</translation>
    </message>
    <message>
        <source>A closed road forces a detour on %1.</source>
        <translation>通行止めのため、%1は回り道をします。</translation>
    </message>
    <message>
        <source>Waiting at the gate for a place: %1. Build or free one, or sell the horse.</source>
        <translation>門で空きを待っています：%1。場所を作るか空けるか、馬を売ってください。</translation>
    </message>
    <message>
        <source>The store is full, so %1 cannot be unloaded. Sell something.</source>
        <translation>倉庫がいっぱいで、%1を下ろせません。何か売ってください。</translation>
    </message>
    <message>
        <source>Every road is closed, so the team waits.</source>
        <translation>道がすべて通行止めのため、チームは待機します。</translation>
    </message>
    <message>
        <source>That team is on its way home already.</source>
        <translation>そのチームはもう帰る途中です。</translation>
    </message>
    <message>
        <source>The team turns back, with all that it has not eaten.</source>
        <translation>チームは、食べずに残ったものをすべて持って引き返します。</translation>
    </message>
    <message>
        <source>That team is at the gate. Its horses can be tended there.</source>
        <translation>そのチームは門にいます。馬の世話はそこでできます。</translation>
    </message>
    <message>
        <source>Relief is on its way already.</source>
        <translation>救援はもう向かっています。</translation>
    </message>
    <message>
        <source>That team has all that it needs.</source>
        <translation>そのチームに足りないものはありません。</translation>
    </message>
    <message>
        <source>A runner reaches the team with %1 in %2.</source>
        <translation>使いが%2後に、%1をチームへ届けます。</translation>
    </message>
    <message>
        <source>%1 in store; the stall gives %2 for one</source>
        <translation>在庫%1、売店の買い取りは1つ%2</translation>
    </message>
    <message>
        <source>%1, once grown in %2</source>
        <translation>%1（%2でおとなになってから）</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>荷車</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>%1 came, %2 went, %3 left</source>
        <translation>入り%1、出%2、残り%3</translation>
    </message>
    <message>
        <source>Coins %1, hay %2, feed %3, meals %4</source>
        <translation>コイン%1、干し草%2、飼料%3、食事%4</translation>
    </message>
    <message>
        <source>The farm is not open. Go through the yard&apos;s gate, or run &quot;petyard farm open&quot;.</source>
        <translation>牧場はまだ始まっていません。庭の門をくぐるか、&quot;petyard farm open&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Play the farm; &quot;petyard farm help&quot; lists its actions</source>
        <translation>牧場で遊ぶ（操作の一覧は &quot;petyard farm help&quot;）</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>%1を迎える</translation>
    </message>
    <message>
        <source>Collect from %1: %2</source>
        <translation>%1から集める：%2</translation>
    </message>
    <message>
        <source>Feed and water %1</source>
        <translation>%1に飼料と水をあげる</translation>
    </message>
    <message>
        <source>Pet %1</source>
        <translation>%1をなでる</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>建てる：%1</translation>
    </message>
    <message>
        <source>%1: shut the door</source>
        <translation>%1：とびらを閉める</translation>
    </message>
    <message>
        <source>%1: open the door</source>
        <translation>%1：とびらを開ける</translation>
    </message>
    <message>
        <source>%1: fill the trough</source>
        <translation>%1：えさ箱を満たす</translation>
    </message>
    <message>
        <source>Scythe the grass</source>
        <translation>草を刈る</translation>
    </message>
    <message>
        <source>Pick up the truffle</source>
        <translation>トリュフを拾う</translation>
    </message>
    <message>
        <source>The herd</source>
        <translation>馬の群れ</translation>
    </message>
    <message>
        <source>Room for horses</source>
        <translation>馬のための場所</translation>
    </message>
    <message>
        <source>Choose an egg to hatch</source>
        <translation>かえす卵を選ぶ</translation>
    </message>
    <message>
        <source>Fill the bowl</source>
        <translation>お皿に水を入れる</translation>
    </message>
    <message>
        <source>Choose a cat or a dog</source>
        <translation>ネコかイヌを選ぶ</translation>
    </message>
    <message>
        <source>Look in the store</source>
        <translation>倉庫をのぞく</translation>
    </message>
    <message>
        <source>Visit the stall</source>
        <translation>売店に行く</translation>
    </message>
    <message>
        <source>The road to market</source>
        <translation>市場への道</translation>
    </message>
    <message>
        <source>The store has no meals, and a very hungry friend stops working.</source>
        <translation>倉庫に食事がありません。おなかがすきすぎたともだちは働けなくなります。</translation>
    </message>
    <message>
        <source>%1 is too poorly to work today. Medicine would help.</source>
        <translation>%1は具合が悪く、今日は働けません。薬があればよくなります。</translation>
    </message>
    <message>
        <source>Load %1 of %2. Meals: %3, with %4 to spare.</source>
        <translation>積み荷 %1/%2。食事：%3（うち予備%4）。</translation>
    </message>
    <message>
        <source>Feed: %1, with %2 to spare.</source>
        <translation>飼料：%1（うち予備%2）。</translation>
    </message>
    <message>
        <source>%1 will sell the load for %2 coins.</source>
        <translation>%1が積み荷を%2コインで売ります。</translation>
    </message>
    <message>
        <source>Ready to collect: %1.</source>
        <translation>集められます：%1。</translation>
    </message>
    <message>
        <source>%1 If it is text, put &quot;--&quot; before it.</source>
        <translation>%1 テキストなら、その前に &quot;--&quot; を置いてください。</translation>
    </message>
    <message>
        <source>The command was carried out, but its output cannot be written: %1.</source>
        <translation>コマンドは実行しましたが、出力を書き込めません：%1。</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.
</source>
        <translation>元のファイルは %1 に残してあります。
</translation>
    </message>
    <message>
        <source>What was said until then is kept.</source>
        <translation>そこまでの会話は保存してあります。</translation>
    </message>
    <message>
        <source>Make room on the disk, and check the folder&apos;s permissions.</source>
        <translation>ディスクの空きを増やし、フォルダーの権限を確認してください。</translation>
    </message>
    <message>
        <source>If that is mended, you can delete %1.</source>
        <translation>解決済みなら、%1 は削除してかまいません。</translation>
    </message>
    <message>
        <source>Some data is damaged</source>
        <translation>一部のデータが壊れています</translation>
    </message>
    <message>
        <source>The end of the database was cut off, so something in it may be lost.</source>
        <translation>データベースの末尾が切れているため、一部が失われたかもしれません。</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Your friends have come over, and the next start brings the rest. %1</source>
        <translation>ともだちは引っ越してきました。残りは次の起動時に届きます。%1</translation>
    </message>
    <message>
        <source>Its type, &quot;%1&quot;, is unknown here.</source>
        <translation>種類 &quot;%1&quot; はここでは使えません。</translation>
    </message>
    <message>
        <source>It is unknown whether the change was kept.</source>
        <translation>変更が保存されたかどうかは分かりません。</translation>
    </message>
    <message>
        <source>The data folder %1 was removed or replaced, so nothing can be saved. Start Petyard again.</source>
        <translation>データフォルダー %1 が削除または置き換えられたため、保存できません。Petyard を起動し直してください。</translation>
    </message>
    <message>
        <source>The database was deleted or damaged while Petyard was running.</source>
        <translation>Petyard の実行中にデータベースが削除されたか壊れました。</translation>
    </message>
    <message>
        <source>Everything has been written back.</source>
        <translation>すべて書き戻しました。</translation>
    </message>
    <message>
        <source>Friends, settings and the yard have been written back. Conversations, providers and the farm are those of the newest backup.</source>
        <translation>ともだち、設定、庭は書き戻しました。会話、プロバイダー、牧場は最新のバックアップのものです。</translation>
    </message>
    <message>
        <source>The newest good backup is of %1. Restore it in Settings, or with: petyard restore %2</source>
        <translation>正常な最新のバックアップは %1 のものです。設定から復元するか、次を実行してください: petyard restore %2</translation>
    </message>
    <message>
        <source>No automatic backup is good. If you have a backup file, restore that.</source>
        <translation>正常な自動バックアップがありません。バックアップファイルがあれば、それを復元してください。</translation>
    </message>
    <message>
        <source>Petyard is quitting. Nothing was changed.</source>
        <translation>Petyard は終了中です。なにも変更していません。</translation>
    </message>
    <message>
        <source>The running Petyard did not answer. Nothing was changed.</source>
        <translation>実行中の Petyard が応答しません。なにも変更していません。</translation>
    </message>
    <message>
        <source>The running Petyard did not answer, so it is unknown whether the command was carried out. Check before you try again.</source>
        <translation>実行中の Petyard が応答しないため、コマンドが実行されたかどうか分かりません。確かめてからやり直してください。</translation>
    </message>
    <message>
        <source>the pet in &quot;%1&quot; is more than %2 folders deep.</source>
        <translation>「%1」のペットは、フォルダー%2階層より深いところにあります。</translation>
    </message>
    <message>
        <source>no pet is in its first %1 folders, and no more are searched.</source>
        <translation>最初の%1個のフォルダーにペットがなく、それより先は探しません。</translation>
    </message>
    <message>
        <source>Choose the pet&apos;s own folder. If it is in a zip, unpack that first.</source>
        <translation>ペット自身のフォルダーを選んでください。zip の中にあるなら、先に展開してください。</translation>
    </message>
    <message>
        <source>The year-end letters.</source>
        <translation>年末の手紙。</translation>
    </message>
    <message>
        <source>The album&apos;s secrets: %1.</source>
        <translation>図鑑のひみつ：%1。</translation>
    </message>
    <message>
        <source>The album&apos;s shoots: %1.</source>
        <translation>図鑑の新芽：%1。</translation>
    </message>
    <message>
        <source>Other parts of state.json: %1.</source>
        <translation>state.json のその他の項目：%1。</translation>
    </message>
    <message>
        <source>Values that cannot be read: %1.</source>
        <translation>読み取れない値：%1。</translation>
    </message>
    <message>
        <source>The extra poses of %1, such as digging and fishing.</source>
        <translation>%1 の追加ポーズ（穴掘りや釣りなど）。</translation>
    </message>
    <message>
        <source>Settings that Petyard does not offer: %1.</source>
        <translation>Petyard にない設定：%1。</translation>
    </message>
    <message>
        <source>%2 and %1 more</source>
        <translation>%2 ほか %1 件</translation>
    </message>
    <message>
        <source>The imported backgrounds, which stay in %1.</source>
        <translation>インポートした背景。%1 に残ります。</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>データベース%1を使えません：%2。</translation>
    </message>
    <message>
        <source>The database is damaged, and there is no valid automatic backup.</source>
        <translation>データベースが壊れていて、有効な自動バックアップもありません。</translation>
    </message>
    <message>
        <source>A row of the database&apos;s table &quot;%1&quot; is damaged.</source>
        <translation>データベースのテーブル「%1」に壊れた行があります。</translation>
    </message>
    <message>
        <source>The erased conversation is still in the backups. Erase it again later.</source>
        <translation>消去した会話がバックアップに残っています。あとでもう一度消去してください。</translation>
    </message>
    <message>
        <source>Have a friend sit, lie, sleep, dance, climb, come, or do a trick</source>
        <translation>ともだちに、座る・伏せる・眠る・踊る・登る・来る・芸をするようお願いする</translation>
    </message>
    <message>
        <source>%1 is not in sight in the yard.</source>
        <translation>%1 は庭に見当たりません。</translation>
    </message>
    <message>
        <source>Nothing was caught.</source>
        <translation>何も釣れませんでした。</translation>
    </message>
    <message>
        <source>Fish from the yard&apos;s jetty, or see whether one is biting</source>
        <translation>庭の桟橋で釣りをする、または魚がかかっているか確かめる</translation>
    </message>
    <message>
        <source>Write: sow PLOT FLOWER, water, pick PLOT or dig PLOT. The plots are 1 to %1.</source>
        <translation>sow PLOT FLOWER、water、pick PLOT、dig PLOT のいずれかを指定してください。区画は 1〜%1 です。</translation>
    </message>
    <message>
        <source>That cannot be sown in this season. These can: %1.</source>
        <translation>この季節にはまけません。まけるのは次のとおりです: %1。</translation>
    </message>
    <message>
        <source>Show the flower bed, or work in it</source>
        <translation>花壇を表示する、または手入れをする</translation>
    </message>
    <message>
        <source>&quot;%1&quot; skips cells that lie past the sheet&apos;s end: %2.</source>
        <translation>「%1」はシートの外にあるセルを飛ばします: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; skips cells that are blank: %2.</source>
        <translation>「%1」は空のセルを飛ばします: %2。</translation>
    </message>
    <message>
        <source>Draw that cell, or take it out of the clip.</source>
        <translation>そのセルを描くか、クリップから外してください。</translation>
    </message>
    <message>
        <source>Cells count from 0, left to right and then down. Check the number and &quot;cell&quot;.</source>
        <translation>セルは 0 から、左から右、上から下へ数えます。番号と &quot;cell&quot; を確認してください。</translation>
    </message>
    <message>
        <source>Update Petyard.</source>
        <translation>Petyard を更新してください。</translation>
    </message>
    <message>
        <source>Export it as one.</source>
        <translation>その形式で書き出してください。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>短くしてください。</translation>
    </message>
    <message>
        <source>none of its clips has any art.</source>
        <translation>どのクリップにも絵がありません。</translation>
    </message>
    <message>
        <source>%1 is ignored: it goes with %2, which is no usable sheet of this pet.</source>
        <translation>%1 は無視されます。対応する %2 は、このペットの使えるシートではありません。</translation>
    </message>
    <message>
        <source>has %1 columns, but the first action sheet has %2, so it is ignored.</source>
        <translation>%1 列ですが、最初のアクションシートは %2 列のため、無視されます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be [x, y] inside the cell, or one for each frame.</source>
        <translation>&quot;%1&quot; はセル内の [x, y] にするか、コマごとに 1 つ指定してください。</translation>
    </message>
    <message>
        <source>%1 is ignored: %2</source>
        <translation>%1 は無視されます: %2</translation>
    </message>
    <message>
        <source>&quot;frames&quot; should list the numbers of cells, from 0.</source>
        <translation>&quot;frames&quot; にはセルの番号（0 から）を並べてください。</translation>
    </message>
    <message>
        <source>&quot;ms&quot; should be a whole number from %1 to %2, or one for each frame.</source>
        <translation>&quot;ms&quot; は %1 から %2 の整数にするか、コマごとに 1 つ指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be true or false.</source>
        <translation>&quot;%1&quot; は true か false にしてください。</translation>
    </message>
    <message>
        <source>&quot;faces&quot; should be left, right or front.</source>
        <translation>&quot;faces&quot; は left、right、front のいずれかにしてください。</translation>
    </message>
    <message>
        <source>&quot;petyard&quot; is of version %1, and is ignored: this Petyard reads %2.</source>
        <translation>&quot;petyard&quot; はバージョン %1 のため無視されます。この Petyard が読めるのは %2 です。</translation>
    </message>
    <message>
        <source>it should be %1.</source>
        <translation>%1 にしてください。</translation>
    </message>
    <message>
        <source>%1 outfits</source>
        <translation>衣装 %1 着</translation>
    </message>
    <message>
        <source>its name is &quot;auto&quot;, a season&apos;s or another outfit&apos;s.</source>
        <translation>名前が &quot;auto&quot;、季節、またはほかの衣装と同じです。</translation>
    </message>
    <message>
        <source>&quot;cell&quot; should be [width, height], each from 1 to %1.</source>
        <translation>&quot;cell&quot; は [幅, 高さ] で、それぞれ 1 から %1 にしてください。</translation>
    </message>
    <message>
        <source>it has no &quot;sheetPath&quot;.</source>
        <translation>&quot;sheetPath&quot; がありません。</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>クリップ %1 個</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 コマ</translation>
    </message>
    <message>
        <source>it and all after it are over the limit of %1.</source>
        <translation>これ以降は上限（%1）を超えています。</translation>
    </message>
    <message>
        <source>it should be an object, in { }.</source>
        <translation>{ } で囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>its name should be one line of 1 to %1 characters.</source>
        <translation>名前は 1 から %1 文字の 1 行にしてください。</translation>
    </message>
    <message>
        <source>it should be a file name.</source>
        <translation>ファイル名にしてください。</translation>
    </message>
    <message>
        <source>the sound is over the limit of %1 seconds.</source>
        <translation>音声が上限の %1 秒を超えています。</translation>
    </message>
    <message>
        <source>this is not an uncompressed WAV file.</source>
        <translation>非圧縮の WAV ファイルではありません。</translation>
    </message>
    <message>
        <source>Other windows cannot be seen here, so friends keep off title bars, and do not hide by themselves for a fullscreen window.</source>
        <translation>ここではほかのウィンドウが見えないため、タイトルバーには乗らず、全画面のときも自動では隠れません。</translation>
    </message>
    <message>
        <source>Friends doze when the pointer rests, even if you are typing.</source>
        <translation>ポインターが止まると、入力中でもうたた寝します。</translation>
    </message>
    <message>
        <source>Come here</source>
        <translation>おいで</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>おすわり</translation>
    </message>
    <message>
        <source>Lie down</source>
        <translation>ふせ</translation>
    </message>
    <message>
        <source>Take a nap</source>
        <translation>おひるね</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>おどって</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>のぼって</translation>
    </message>
    <message>
        <source>Hang from the top</source>
        <translation>上にぶらさがって</translation>
    </message>
    <message>
        <source>%1 cannot do that: the pet has no &quot;%2&quot; clip.</source>
        <translation>%1 にはできません。このペットには「%2」のクリップがありません。</translation>
    </message>
    <message>
        <source>%1 has nothing to climb in the yard.</source>
        <translation>庭には %1 が登れるところがありません。</translation>
    </message>
    <message>
        <source>%1 has been told to stay, or not to climb.</source>
        <translation>%1 はその場にいるか、登らないように言われています。</translation>
    </message>
    <message>
        <source>%1 has been told to stay, or has no way there.</source>
        <translation>%1 はその場にいるよう言われているか、そこまでの道がありません。</translation>
    </message>
    <message>
        <source>It got away.</source>
        <translation>にげられちゃった。</translation>
    </message>
    <message>
        <source>A bite!</source>
        <translation>かかった！</translation>
    </message>
    <message>
        <source>Missed! There it goes.</source>
        <translation>おしい！にげちゃった。</translation>
    </message>
    <message>
        <source>%1 knows no &quot;%2&quot;. Try: %3.</source>
        <translation>%1 は「%2」を知りません。次を試してください: %3。</translation>
    </message>
    <message>
        <source>sound is a whole number from 0 (off) to 100.</source>
        <translation>sound は 0（オフ）から 100 までの整数です。</translation>
    </message>
    <message>
        <source>Its other clips are in actions.png, and actions-guide.png marks their anchors.
</source>
        <translation>ほかのクリップは actions.png にあり、actions-guide.png にアンカーの位置があります。
</translation>
    </message>
    <message>
        <source>TOY</source>
        <translation>おもちゃ</translation>
    </message>
    <message>
        <source>Put a toy where friends are, or put all toys away</source>
        <translation>ともだちのそばにおもちゃを出す、またはすべてしまう</translation>
    </message>
    <message>
        <source>Offer a friend a snack</source>
        <translation>ともだちにおやつをあげる</translation>
    </message>
    <message>
        <source>it should be one of: %1.</source>
        <translation>次のいずれかにしてください：%1。</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>おもちゃ</translation>
    </message>
    <message>
        <source>Snacks</source>
        <translation>おやつ</translation>
    </message>
    <message>
        <source>Put the toys away</source>
        <translation>おもちゃをしまう</translation>
    </message>
    <message>
        <source>%1 has no wall within reach.</source>
        <translation>%1の近くに登れる壁がありません。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽根</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>クッション</translation>
    </message>
    <message>
        <source>Cardboard box</source>
        <translation>段ボール箱</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>ビスケット</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>いわし</translation>
    </message>
    <message>
        <source>Rice ball</source>
        <translation>おにぎり</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>Everyday</source>
        <translation>ふだん着</translation>
    </message>
    <message>
        <source>By season</source>
        <translation>季節に合わせる</translation>
    </message>
    <message>
        <source>%1 has no such memory.</source>
        <translation>%1にその思い出はありません。</translation>
    </message>
    <message>
        <source>Write the birthday so that the month is clear, such as 4 March.</source>
        <translation>月がわかるように書いてください（例：3月4日）。</translation>
    </message>
    <message>
        <source>Write: add name|birthday|likes|dislikes TEXT, edit ID TEXT, or erase ID|all.</source>
        <translation>次のように書きます：add name|birthday|likes|dislikes TEXT、edit ID TEXT、erase ID|all。</translation>
    </message>
    <message>
        <source>Only what you have told can be changed. What happened can be erased.</source>
        <translation>変えられるのは、伝えたことだけです。できごとは消せます。</translation>
    </message>
    <message>
        <source>Show or change what a friend remembers</source>
        <translation>ともだちが覚えていることを表示・変更する</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Your birthday</source>
        <translation>あなたの誕生日</translation>
    </message>
    <message>
        <source>You like</source>
        <translation>好きなもの</translation>
    </message>
    <message>
        <source>You dislike</source>
        <translation>苦手なもの</translation>
    </message>
    <message>
        <source>Days together</source>
        <translation>いっしょの日数</translation>
    </message>
    <message>
        <source>Days apart, last time</source>
        <translation>前回会わなかった日数</translation>
    </message>
    <message>
        <source>You gave them</source>
        <translation>もらったもの</translation>
    </message>
    <message>
        <source>Caught together</source>
        <translation>いっしょにつかまえた</translation>
    </message>
    <message>
        <source>Dug up together</source>
        <translation>いっしょに掘り出した</translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>お客さん</translation>
    </message>
    <message>
        <source>A snack from you</source>
        <translation>もらったおやつ</translation>
    </message>
    <message>
        <source>A toy from you</source>
        <translation>もらったおもちゃ</translation>
    </message>
    <message>
        <source>A trick for you</source>
        <translation>見せた芸</translation>
    </message>
    <message>
        <source>A festival together</source>
        <translation>いっしょのお祭り</translation>
    </message>
    <message>
        <source>You took a photo</source>
        <translation>写真を撮った日</translation>
    </message>
    <message>
        <source>List the fish, bugs, flowers and other things that you have found</source>
        <translation>見つけた魚、虫、花などを一覧する</translation>
    </message>
    <message>
        <source>List the gifts and trees, or put one on the lawn or away</source>
        <translation>贈りものと木を一覧する、または芝生に置く・しまう</translation>
    </message>
    <message>
        <source>%1 fancies a snack</source>
        <translation>%1はおやつが食べたいようです</translation>
    </message>
    <message>
        <source>Under Toys: %1</source>
        <translation>「おもちゃ」から：%1</translation>
    </message>
    <message>
        <source>%1 would like to play</source>
        <translation>%1は遊びたいようです</translation>
    </message>
    <message>
        <source>%1 would like to catch a fish</source>
        <translation>%1は魚を釣りたいようです</translation>
    </message>
    <message>
        <source>Choose them, and click the pond.</source>
        <translation>そのともだちを選んで、池をクリックします。</translation>
    </message>
    <message>
        <source>%1 would like to catch a bug</source>
        <translation>%1は虫をつかまえたいようです</translation>
    </message>
    <message>
        <source>Choose them, and then Net.</source>
        <translation>そのともだちを選んで「虫とり」を押します。</translation>
    </message>
    <message>
        <source>%1 would love a flower</source>
        <translation>%1は花がほしいようです</translation>
    </message>
    <message>
        <source>Choose them, and pick one in bloom.</source>
        <translation>そのともだちを選んで、咲いた花を摘みます。</translation>
    </message>
    <message>
        <source>%1 would like a photo taken</source>
        <translation>%1は写真を撮ってほしいようです</translation>
    </message>
    <message>
        <source>Press Photo while they are in the yard.</source>
        <translation>そのともだちが庭にいるときに「写真」を押します。</translation>
    </message>
    <message>
        <source>%1 feels like dancing</source>
        <translation>%1は踊りたい気分です</translation>
    </message>
    <message>
        <source>Choose them, and then Ask.</source>
        <translation>そのともだちを選んで「おねがい」を押します。</translation>
    </message>
    <message>
        <source>Nothing is waiting. Each day brings something small.</source>
        <translation>いまは何もありません。毎日ひとつ、小さなことが起きます。</translation>
    </message>
    <message>
        <source>Nothing of that number is waiting.</source>
        <translation>その番号のものは待っていません。</translation>
    </message>
    <message>
        <source>A wish is granted by doing what it asks.</source>
        <translation>お願いは、その内容をしてあげるとかないます。</translation>
    </message>
    <message>
        <source>A letter from %1</source>
        <translation>%1からの手紙</translation>
    </message>
    <message>
        <source>Something is buried</source>
        <translation>何かがうまっています</translation>
    </message>
    <message>
        <source>There is a fresh mound on the lawn.</source>
        <translation>芝生に新しい土の山があります。</translation>
    </message>
    <message>
        <source>Somebody has come to visit</source>
        <translation>お客さんが来ています</translation>
    </message>
    <message>
        <source>They are in no hurry.</source>
        <translation>急いではいないようです。</translation>
    </message>
    <message>
        <source>List what is waiting in the yard, or open one</source>
        <translation>庭で待っているものを一覧する、または開く</translation>
    </message>
    <message>
        <source>Read your friends&apos; letters</source>
        <translation>ともだちの手紙を読む</translation>
    </message>
    <message>
        <source>it should be a whole number from %1 to %2.</source>
        <translation>%1 から %2 までの整数にしてください。</translation>
    </message>
    <message>
        <source>Later: start Petyard, and choose Show</source>
        <translation>あとで：Petyard を起動して「表示」</translation>
    </message>
    <message>
        <source>it has more than %1 frames.</source>
        <translation>コマ数が %1 を超えています。</translation>
    </message>
    <message>
        <source>these frames lie outside the sheet, and are skipped: %1.</source>
        <translation>次のコマはシートの外にあるため飛ばします：%1。</translation>
    </message>
    <message>
        <source>these tags name no frame, or are too many, and were left out: %1.</source>
        <translation>次のタグはコマがないか多すぎるため省きました：%1。</translation>
    </message>
    <message>
        <source>it holds %1 pets to convert, over the limit of %2. Choose a folder inside it.</source>
        <translation>変換するペットが %1 匹あり、上限の %2 を超えています。中のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>Its background has no transparency, so it will show.</source>
        <translation>背景が透明ではないため、そのまま表示されます。</translation>
    </message>
    <message>
        <source>The picture has no transparency, so it was given the edge of a sticker.</source>
        <translation>画像に透明な部分がないため、シールのふちを付けました。</translation>
    </message>
    <message>
        <source>its other sheets and portraits were left out, since its grid is not the standard one.</source>
        <translation>標準のグリッドではないため、ほかのシートと肖像は省きました。</translation>
    </message>
    <message>
        <source>These were too large or too many, and were left out: %1.</source>
        <translation>次のものは大きすぎるか多すぎるため省きました：%1。</translation>
    </message>
    <message>
        <source>None of its frames has any art.</source>
        <translation>どのコマにも絵がありません。</translation>
    </message>
    <message>
        <source>the pet&apos;s frames are too many or too large.</source>
        <translation>ペットのコマが多すぎるか大きすぎます。</translation>
    </message>
    <message>
        <source>this is not a PNG, WebP, GIF or JPEG image.</source>
        <translation>PNG、WebP、GIF、JPEG の画像ではありません。</translation>
    </message>
    <message>
        <source>the image is %1×%2 and looks like a sheet of frames, but its grid is not known.</source>
        <translation>画像は %1×%2 でコマを並べたシートのようですが、グリッドがわかりません。</translation>
    </message>
    <message>
        <source>breeding</source>
        <translation>増殖</translation>
    </message>
    <message>
        <source>carrying and throwing windows</source>
        <translation>ウィンドウを運んで投げる動き</translation>
    </message>
    <message>
        <source>opening links</source>
        <translation>リンクを開く動き</translation>
    </message>
    <message>
        <source>actions that need its own program (%1)</source>
        <translation>専用プログラムが必要な動き（%1）</translation>
    </message>
    <message>
        <source>scripts, which Petyard never runs</source>
        <translation>スクリプト（Petyard は実行しません）</translation>
    </message>
    <message>
        <source>it has no action with a pose that Petyard can show.</source>
        <translation>Petyard で表示できるポーズを持つ動きがありません。</translation>
    </message>
    <message>
        <source>actions that Petyard has no place for (%1)</source>
        <translation>Petyard では使い道のない動き（%1）</translation>
    </message>
    <message>
        <source>frames that still show the white stock mascot (%1)</source>
        <translation>白い標準キャラのままのコマ（%1）</translation>
    </message>
    <message>
        <source>sounds that are missing, too long or not WAV (%1)</source>
        <translation>見つからない、長すぎる、または WAV ではない音（%1）</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>省いたもの：%1。</translation>
    </message>
    <message>
        <source>Poses are skipped where the pack lacks their picture: %1.</source>
        <translation>パックに画像がないポーズは飛ばします：%1。</translation>
    </message>
    <message>
        <source>Its actions were written for frames of another size, so their anchors were scaled to fit.</source>
        <translation>動きが別のサイズのコマ向けに書かれているため、基準点を合わせて拡大縮小しました。</translation>
    </message>
    <message>
        <source>It declares entities, which are not read.</source>
        <translation>実体が宣言されていますが、実体は読み込みません。</translation>
    </message>
    <message>
        <source>line %1 is not valid XML: %2</source>
        <translation>%1 行目が正しい XML ではありません：%2</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>該当するペットはいません。</translation>
    </message>
    <message>
        <source>Search codex-pets.net and OpenPets, over the network</source>
        <translation>ネットワーク経由で codex-pets.net と OpenPets を検索する</translation>
    </message>
    <message>
        <source>%1 has its new art.</source>
        <translation>%1 の絵が新しくなりました。</translation>
    </message>
    <message>
        <source>%1 is no imported copy, and cannot be updated.</source>
        <translation>%1 は取りこんだコピーではないため更新できません。</translation>
    </message>
    <message>
        <source>Copy pets onto the shelf: folders, zips, Shimeji packs, pictures or links</source>
        <translation>ペットをたなにコピーする：フォルダー、zip、しめじパック、画像、リンク</translation>
    </message>
    <message>
        <source>Give an imported pet new art; its friends wear it at once</source>
        <translation>取りこんだペットの絵を新しくする。ともだちにもすぐ反映される</translation>
    </message>
    <message>
        <source>Start a pet from a template</source>
        <translation>ひな形からペットを作り始める</translation>
    </message>
    <message>
        <source>the figure in %2 jumps off its ground line in %1.</source>
        <translation>%2 のキャラが %1 で地面の線から飛び出します。</translation>
    </message>
    <message>
        <source>&quot;speed&quot; should be pixels a second, or one such number for each frame.</source>
        <translation>&quot;speed&quot; は 1 秒あたりのピクセル数、またはコマごとのその数にしてください。</translation>
    </message>
    <message>
        <source>&quot;fps&quot; should be above 0, and at most %1.</source>
        <translation>&quot;fps&quot; は 0 より大きく %1 以下にしてください。</translation>
    </message>
    <message>
        <source>&quot;frame&quot; is ignored: it needs width, height, columns and rows, each a whole number above 0.</source>
        <translation>&quot;frame&quot; は無視します。width、height、columns、rows がそれぞれ 1 以上の整数で必要です。</translation>
    </message>
    <message>
        <source>there are too many clips or frames.</source>
        <translation>クリップかコマが多すぎます。</translation>
    </message>
    <message>
        <source>converting it takes too long.</source>
        <translation>変換に時間がかかりすぎます。</translation>
    </message>
    <message>
        <source>converting it failed. It may be damaged, or too large for the memory that is free.</source>
        <translation>変換に失敗しました。壊れているか、空きメモリに対して大きすぎる可能性があります。</translation>
    </message>
    <message>
        <source>Try again, or download it in a browser and import the file.</source>
        <translation>もう一度試すか、ブラウザーでダウンロードしてそのファイルを取りこんでください。</translation>
    </message>
    <message>
        <source>If you trust it, download it in a browser and import the file.</source>
        <translation>信頼できる場合は、ブラウザーでダウンロードしてそのファイルを取りこんでください。</translation>
    </message>
    <message>
        <source>Cut it in the workbench, which &quot;petyard preview&quot; opens.</source>
        <translation>&quot;petyard preview&quot; で開く作業台で切り分けてください。</translation>
    </message>
    <message>
        <source>the folder has no such file, and no sheet, Shimeji pack or pictures named by action.</source>
        <translation>フォルダーにそのファイルがなく、シート、しめじパック、動きの名前が付いた画像もありません。</translation>
    </message>
    <message>
        <source>the zip holds no pet.json, sheet, Shimeji pack or pictures named by action.</source>
        <translation>zip に pet.json、シート、しめじパック、動きの名前が付いた画像のどれもありません。</translation>
    </message>
    <message>
        <source>petyard.actions takes its place.</source>
        <translation>代わりに petyard.actions を使います。</translation>
    </message>
    <message>
        <source>the image is %1×%2, but the cells of &quot;frame&quot; add up to %3×%4.</source>
        <translation>画像は %1×%2 ですが、&quot;frame&quot; のマスを合わせると %3×%4 です。</translation>
    </message>
    <message>
        <source>&quot;areas&quot; should list [x, y, width, height], with sides from 1 to %1.</source>
        <translation>&quot;areas&quot; には [x, y, width, height] を並べ、辺は 1 から %1 にしてください。</translation>
    </message>
    <message>
        <source>&quot;scale&quot; should be a number from %1 to %2.</source>
        <translation>&quot;scale&quot; は %1 から %2 の数にしてください。</translation>
    </message>
    <message>
        <source>at that scale its frames are too large.</source>
        <translation>その倍率ではコマが大きすぎます。</translation>
    </message>
    <message>
        <source>the image is %1×%2, and its grid is not known: a standard sheet is 1536×2288 (v2) or 1536×1872 (v1), or half or double that.</source>
        <translation>画像は %1×%2 で、グリッドがわかりません。標準のシートは 1536×2288 (v2) か 1536×1872 (v1)、またはその半分か 2 倍です。</translation>
    </message>
    <message>
        <source>Some of its poses are not drawn, so it stands still for those.</source>
        <translation>描かれていないポーズがあるため、そのときは立ったままです。</translation>
    </message>
    <message>
        <source>The import was cancelled</source>
        <translation>取りこみをキャンセルしました</translation>
    </message>
    <message>
        <source>this is not a whole link.</source>
        <translation>完全なリンクではありません。</translation>
    </message>
    <message>
        <source>a link cannot hold a name or a password.</source>
        <translation>リンクに名前やパスワードは含められません。</translation>
    </message>
    <message>
        <source>only https links are opened, and http ones on this computer.</source>
        <translation>開けるのは https のリンクと、このコンピューター上の http のリンクだけです。</translation>
    </message>
    <message>
        <source>it leads on from %1 to %2, which is not followed.</source>
        <translation>%1 から %2 へ転送されますが、たどりません。</translation>
    </message>
    <message>
        <source>it leads on to the local address %1, which is not followed.</source>
        <translation>ローカルのアドレス %1 へ転送されますが、たどりません。</translation>
    </message>
    <message>
        <source>it leads on and on, and never to a file.</source>
        <translation>転送が続き、ファイルにたどり着きません。</translation>
    </message>
    <message>
        <source>there is nothing at that link (HTTP %1).</source>
        <translation>そのリンク先には何もありません（HTTP %1）。</translation>
    </message>
    <message>
        <source>the server refused (HTTP %1).</source>
        <translation>サーバーに断られました（HTTP %1）。</translation>
    </message>
    <message>
        <source>the server has stopped answering.</source>
        <translation>サーバーが応答しなくなりました。</translation>
    </message>
    <message>
        <source>cannot be saved: %1.</source>
        <translation>保存できません：%1。</translation>
    </message>
    <message>
        <source>the download failed: %1.</source>
        <translation>ダウンロードに失敗しました：%1。</translation>
    </message>
    <message>
        <source>its answer is not a list of pets.</source>
        <translation>応答がペットの一覧ではありません。</translation>
    </message>
    <message>
        <source>This Codex link names no pet&apos;s picture.</source>
        <translation>この Codex のリンクにはペットの画像が指定されていません。</translation>
    </message>
    <message>
        <source>Petdex does not let other programs download its pets.</source>
        <translation>Petdex はほかのプログラムからのダウンロードを認めていません。</translation>
    </message>
    <message>
        <source>that link is a web page, and not a pet&apos;s zip, pet.json or picture.</source>
        <translation>そのリンクはウェブページで、ペットの zip、pet.json、画像ではありません。</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>working</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>あなた待ち</translation>
    </message>
    <message>
        <source>it has comments, which this agent does not allow there.</source>
        <translation>コメントがありますが、このエージェントはそこにコメントを認めていません。</translation>
    </message>
    <message>
        <source>it was not written by Petyard.</source>
        <translation>Petyard が書いたものではありません。</translation>
    </message>
    <message>
        <source>The reply was cut short: the model reached its limit of length.</source>
        <translation>返事が途中で切れました。モデルが長さの上限に達しました。</translation>
    </message>
    <message>
        <source>As the first argument: use that data folder</source>
        <translation>最初の引数として：そのデータフォルダーを使う</translation>
    </message>
    <message>
        <source>Petyard has no data in %1. Start it once, or name its folder: petyard --data FOLDER mcp</source>
        <translation>%1 に Petyard のデータがありません。一度起動するか、フォルダーを指定してください：petyard --data FOLDER mcp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time, such as 90s, 20m or 1h30m.</source>
        <translation>「%1」は 90s、20m、1h30m のような時間の長さではありません。</translation>
    </message>
    <message>
        <source>A length of time is from a second to a year.</source>
        <translation>時間の長さは 1 秒から 1 年までです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day, such as 17:30.</source>
        <translation>「%1」は 17:30 のような時刻ではありません。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>%1 ごと</translation>
    </message>
    <message>
        <source>Say when: --in 20m or --at 17:30, or --every 1h, also with either.</source>
        <translation>時間を指定してください：--in 20m か --at 17:30、または --every 1h（前のどちらかと併用もできます）。</translation>
    </message>
    <message>
        <source>The focus timer is off.</source>
        <translation>集中タイマーは止まっています。</translation>
    </message>
    <message>
        <source>Focus until %1</source>
        <translation>%1 まで集中</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>%1 まで休けい</translation>
    </message>
    <message>
        <source>A reminder needs some words.</source>
        <translation>リマインダーには内容が必要です。</translation>
    </message>
    <message>
        <source>There are %1 reminders already. Remove one first.</source>
        <translation>リマインダーがすでに %1 件あります。先に 1 件削除してください。</translation>
    </message>
    <message>
        <source>There is no such reminder. &quot;petyard remind list&quot; lists them.</source>
        <translation>そのリマインダーはありません。&quot;petyard remind list&quot; で一覧できます。</translation>
    </message>
    <message>
        <source>A focus lasts a whole number of minutes, from 1 to %1.</source>
        <translation>集中の長さは 1 から %1 までの整数の分です。</translation>
    </message>
    <message>
        <source>Have a friend work beside you, and call the break</source>
        <translation>ともだちがとなりで作業し、休けいを知らせる</translation>
    </message>
    <message>
        <source>Have a friend bring you a reminder; remove takes its id</source>
        <translation>ともだちがリマインダーを届ける。remove には id を渡す</translation>
    </message>
    <message>
        <source>Connect claude, codex, gemini, cursor, copilot or opencode, or undo that</source>
        <translation>claude、codex、gemini、cursor、copilot、opencode をつなぐ、または外す</translation>
    </message>
    <message>
        <source>There is no such session. &quot;petyard sessions&quot; lists them.</source>
        <translation>そのセッションはありません。&quot;petyard sessions&quot; で一覧できます。</translation>
    </message>
    <message>
        <source>No session is running.</source>
        <translation>動いているセッションはありません。</translation>
    </message>
    <message>
        <source>List the agents&apos; sessions, the most urgent first</source>
        <translation>エージェントのセッションを急ぎの順に一覧する</translation>
    </message>
    <message>
        <source>Raise the terminal or editor of the most urgent session</source>
        <translation>いちばん急ぎのセッションの端末やエディターを前に出す</translation>
    </message>
    <message>
        <source>A command needs no key: sign in to it in a terminal.</source>
        <translation>コマンドにキーは不要です。端末でサインインしてください。</translation>
    </message>
    <message>
        <source>When? Try &quot;remind me in 20 minutes to stretch&quot;, or &quot;at 17:30&quot; for the next time that it is.</source>
        <translation>いつにしますか？「20分後にストレッチをリマインドして」のように言ってください。「17:30に」なら、次の 17:30 です。</translation>
    </message>
    <message>
        <source>It is time!</source>
        <translation>時間ですよ！</translation>
    </message>
    <message>
        <source>I will remind you every %1, from %2: %3</source>
        <translation>%2 から %1 ごとに知らせますね：%3</translation>
    </message>
    <message>
        <source>I will remind you at %1: %2</source>
        <translation>%1 に知らせますね：%2</translation>
    </message>
    <message>
        <source>Give the project &quot;%1&quot; as a whole path, or as a folder&apos;s bare name.</source>
        <translation>プロジェクト「%1」は完全なパスか、フォルダー名だけで指定してください。</translation>
    </message>
    <message>
        <source>A friend has at most %1 projects.</source>
        <translation>ともだち 1 人につきプロジェクトは %1 件までです。</translation>
    </message>
    <message>
        <source>A friend has no &quot;%1&quot;. The keys are: name, pet, visualStyle, outfit, pixelArt, temper, relation, callMe, persona, size, place, stay, agents, appears, projects, provider.</source>
        <translation>ともだちに &quot;%1&quot; はありません。使えるキー：name, pet, visualStyle, outfit, pixelArt, temper, relation, callMe, persona, size, place, stay, agents, appears, projects, provider。</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>しごとの時間</translation>
    </message>
    <message>
        <source>Stop the focus timer</source>
        <translation>集中タイマーを止める</translation>
    </message>
    <message>
        <source>Focus for %1 minutes</source>
        <translation>%1 分集中する</translation>
    </message>
    <message>
        <source>Reminders…</source>
        <translation>リマインダー…</translation>
    </message>
    <message>
        <source>Stop being quiet</source>
        <translation>静かにするのをやめる</translation>
    </message>
    <message>
        <source>Be quiet</source>
        <translation>静かにする</translation>
    </message>
    <message>
        <source>Hide for an hour</source>
        <translation>1 時間かくす</translation>
    </message>
    <message>
        <source>That session has not said where it runs.</source>
        <translation>そのセッションは、どこで動いているかを伝えていません。</translation>
    </message>
    <message>
        <source>That session is in tmux, and no terminal is attached to it.</source>
        <translation>そのセッションは tmux の中にあり、つながっている端末がありません。</translation>
    </message>
    <message>
        <source>The window of that session was not found.</source>
        <translation>そのセッションのウィンドウが見つかりません。</translation>
    </message>
    <message>
        <source>This desktop does not let Petyard raise another program&apos;s window.</source>
        <translation>このデスクトップでは、Petyard がほかのプログラムのウィンドウを前に出すことはできません。</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>リマインダー</translation>
    </message>
    <message>
        <source>Well done! Time for a break.</source>
        <translation>おつかれさま！休けいの時間です。</translation>
    </message>
    <message>
        <source>The helper needs GNOME Shell 43 or later.</source>
        <translation>ヘルパーには GNOME Shell 43 以降が必要です。</translation>
    </message>
    <message>
        <source>There is a helper for GNOME and for KDE. This desktop is neither, and needs none.</source>
        <translation>ヘルパーは GNOME と KDE 用です。このデスクトップはどちらでもなく、ヘルパーは不要です。</translation>
    </message>
    <message>
        <source>The helper is removed.</source>
        <translation>ヘルパーを削除しました。</translation>
    </message>
    <message>
        <source>The helper is gone after you next log in.</source>
        <translation>次にログインするとヘルパーはなくなります。</translation>
    </message>
    <message>
        <source>The helper is installed, and runs whenever a friend is on the desktop.</source>
        <translation>ヘルパーを入れました。ともだちがデスクトップにいる間、動きます。</translation>
    </message>
    <message>
        <source>The helper is installed. GNOME starts it when you next log in.</source>
        <translation>ヘルパーを入れました。次のログイン時に GNOME が起動します。</translation>
    </message>
    <message>
        <source>The helper is installed. Log in again, and switch Petyard on in GNOME&apos;s Extensions.</source>
        <translation>ヘルパーを入れました。ログインし直して、GNOME の「拡張機能」で Petyard をオンにしてください。</translation>
    </message>
    <message>
        <source>Let friends see windows and the pointer on GNOME or KDE, or undo that</source>
        <translation>GNOME や KDE でウィンドウとポインターが見えるようにする、または元に戻す</translation>
    </message>
    <message>
        <source>Friends see only programs that use XWayland: they keep off other title bars, lose the pointer there, and may cover a fullscreen video.</source>
        <translation>ともだちに見えるのは XWayland を使うプログラムだけです。ほかのタイトルバーには乗らず、そこではポインターを見失い、全画面の動画に重なることがあります。</translation>
    </message>
    <message>
        <source>Custard</source>
        <translation>プリン</translation>
    </message>
    <message>
        <source>Strawberry tart</source>
        <translation>イチゴのタルト</translation>
    </message>
    <message>
        <source>Cheese toastie</source>
        <translation>チーズトースト</translation>
    </message>
    <message>
        <source>New on the board: %1</source>
        <translation>掲示板に新しい依頼：%1</translation>
    </message>
    <message>
        <source>%1 would like %2.</source>
        <translation>%1が%2をほしがっています。</translation>
    </message>
    <message>
        <source>That is wanted down the road. Take it there on a trip: %1.</source>
        <translation>これは道の先で待っています。旅で運んでください：%1。</translation>
    </message>
    <message>
        <source>%1 thanks you with %2 coins.</source>
        <translation>%1からお礼に%2コインもらいました。</translation>
    </message>
    <message>
        <source>The farm starts over, with %1 coins in the purse.</source>
        <translation>農場をやり直します。おさいふには%1コインあります。</translation>
    </message>
    <message>
        <source>Its animals, buildings and coins are gone. The old farm is kept in a backup, and friends keep what it gave them.</source>
        <translation>動物、建物、コインはなくなります。前の農場はバックアップに残り、ともだちがもらった物はそのままです。</translation>
    </message>
    <message>
        <source>Start the farm over, and keep the old one in a backup</source>
        <translation>農場をやり直し、前の農場をバックアップに残す</translation>
    </message>
    <message>
        <source>Nurse an animal that is ill or hurt</source>
        <translation>病気やけがの動物を看病する</translation>
    </message>
    <message>
        <source>Give an animal something of its own diet</source>
        <translation>動物にその好物をあげる</translation>
    </message>
    <message>
        <source>Make murky water safe</source>
        <translation>にごった水を安全にする</translation>
    </message>
    <message>
        <source>Every cart is out, or on a schedule.</source>
        <translation>荷車はすべて出ているか、予定に入っています。</translation>
    </message>
    <message>
        <source>A feeder draws on the silo. Sell that first.</source>
        <translation>給餌機がサイロを使っています。先にそちらを売ってください。</translation>
    </message>
    <message>
        <source>Some of the animals that live there would have no place.</source>
        <translation>そこに住む動物の居場所が足りなくなります。</translation>
    </message>
    <message>
        <source>The carpenter needs %1 of working time. Friends can help, and so can a lent cart.</source>
        <translation>大工さんの作業に%1かかります。ともだちの手伝いや荷車で早くなります。</translation>
    </message>
    <message>
        <source>The cart is free for trips.</source>
        <translation>荷車を旅に使えます。</translation>
    </message>
    <message>
        <source>Nothing is being built.</source>
        <translation>建てているものはありません。</translation>
    </message>
    <message>
        <source>The builders keep the cart until they are done, and have a fifth less work.</source>
        <translation>完成まで荷車を貸します。作業が5分の1減ります。</translation>
    </message>
    <message>
        <source>%1 lends a hand. %2: %3% done.</source>
        <translation>%1が手伝いました。%2：%3%完成。</translation>
    </message>
    <message>
        <source>Finished: %1.</source>
        <translation>完了：%1。</translation>
    </message>
    <message>
        <source>%1 is the active friend. Name another.</source>
        <translation>%1は当番です。ほかのともだちを選んでください。</translation>
    </message>
    <message>
        <source>%1 steps in when the active friend is out or worn out, and takes over if they leave.</source>
        <translation>当番が留守のときや疲れたときは%1が代わり、いなくなれば引き継ぎます。</translation>
    </message>
    <message>
        <source>The well is murky.</source>
        <translation>井戸がにごっています。</translation>
    </message>
    <message>
        <source>Name who steps in for the active friend</source>
        <translation>当番の代わりをするともだちを決める</translation>
    </message>
    <message>
        <source>It grows %1 coins&apos; worth of feed a day, on two beds where crops could earn %2.</source>
        <translation>1日に%1コイン分の飼料が育ちます。同じ2区画で作物なら%2かせげます。</translation>
    </message>
    <message>
        <source>That is no crop: %1.</source>
        <translation>これは作物ではありません：%1。</translation>
    </message>
    <message>
        <source>That is not planted in this season: %1.</source>
        <translation>この季節には植えられません：%1。</translation>
    </message>
    <message>
        <source>Every bed is taken.</source>
        <translation>畑はすべて使われています。</translation>
    </message>
    <message>
        <source>No crop can be planted there.</source>
        <translation>そこには作物を植えられません。</translation>
    </message>
    <message>
        <source>Planted and watered: %1. It is ripe after %2 with water.</source>
        <translation>植えて水をやりました：%1。水をやって%2で実ります。</translation>
    </message>
    <message>
        <source>No crop needs water.</source>
        <translation>水のいる作物はありません。</translation>
    </message>
    <message>
        <source>The crops are watered.</source>
        <translation>作物に水をやりました。</translation>
    </message>
    <message>
        <source>No crop is ripe there.</source>
        <translation>そこに実った作物はありません。</translation>
    </message>
    <message>
        <source>Ripe: %1.</source>
        <translation>実りました：%1。</translation>
    </message>
    <message>
        <source>Today&apos;s wages are %1 coins. Work stops when the purse is empty.</source>
        <translation>今日のお給料は%1コインです。おさいふが空になると仕事は止まります。</translation>
    </message>
    <message>
        <source>That cart is lent to the builders.</source>
        <translation>その荷車は建築に貸しています。</translation>
    </message>
    <message>
        <source>%1 has not had the riding course, and goes at a walk.</source>
        <translation>%1は乗馬の調教がまだなので、歩いて進みます。</translation>
    </message>
    <message>
        <source>That is with the premium for arriving by %1.</source>
        <translation>%1までに着く割増しをふくみます。</translation>
    </message>
    <message>
        <source>Arriving by %1 would pay a premium.</source>
        <translation>%1までに着けば割増しになります。</translation>
    </message>
    <message>
        <source>Fresh goods lose worth with each hour on the road.</source>
        <translation>生ものは道中、1時間ごとに値打ちが下がります。</translation>
    </message>
    <message>
        <source>That brings %1 coins more.</source>
        <translation>さらに%1コインもらえます。</translation>
    </message>
    <message>
        <source>Between rounds the horse is rested and the cart repaired, at the usual cost.</source>
        <translation>合間に馬を休ませ、荷車を修理します。費用はいつもどおりです。</translation>
    </message>
    <message>
        <source>The fair is on days %1 to %2 of each season.</source>
        <translation>品評会は各季節の%1日から%2日です。</translation>
    </message>
    <message>
        <source>The farm has had its entry at this fair.</source>
        <translation>この品評会にはもう出品しました。</translation>
    </message>
    <message>
        <source>Entered at the fair: %1, with %2 points. The prizes are given in the morning.</source>
        <translation>品評会に出品：%1、%2点。表彰は明日の朝です。</translation>
    </message>
    <message>
        <source>The fair. %1: %2, and %3 coins.</source>
        <translation>品評会。%1：%2、%3コイン。</translation>
    </message>
    <message>
        <source>This season&apos;s judges favour: %1.</source>
        <translation>この季節の審査員の好み：%1。</translation>
    </message>
    <message>
        <source>with the judges</source>
        <translation>審査中</translation>
    </message>
    <message>
        <source>first prize</source>
        <translation>一等</translation>
    </message>
    <message>
        <source>second prize</source>
        <translation>二等</translation>
    </message>
    <message>
        <source>third prize</source>
        <translation>三等</translation>
    </message>
    <message>
        <source>a kind word</source>
        <translation>参加賞</translation>
    </message>
    <message>
        <source>%1 is ill.</source>
        <translation>%1は病気です。</translation>
    </message>
    <message>
        <source>The fair judges animals and produce.</source>
        <translation>品評会に出せるのは動物と産物です。</translation>
    </message>
    <message>
        <source>The fair has begun. %1</source>
        <translation>品評会が始まりました。%1</translation>
    </message>
    <message>
        <source>%1 is on an outing.</source>
        <translation>%1はおでかけ中です。</translation>
    </message>
    <message>
        <source>%1 is expecting young.</source>
        <translation>%1はおなかに子どもがいます。</translation>
    </message>
    <message>
        <source>%1 goes to the supplier, and can be bought again.</source>
        <translation>%1は馬商人のもとへ行きます。また買うこともできます。</translation>
    </message>
    <message>
        <source>%1 was born in the night, to %2.</source>
        <translation>夜のあいだに%1が生まれました。お母さんは%2です。</translation>
    </message>
    <message>
        <source>%1 expects young in %2. Keep a place free in the barn.</source>
        <translation>%1は%2後に子を産みます。家畜小屋をひとつ空けておきましょう。</translation>
    </message>
    <message>
        <source>A growing fortune</source>
        <translation>ふえていく財産</translation>
    </message>
    <message>
        <source>Earn %1 coins in all.</source>
        <translation>合計で%1コインかせぎましょう。</translation>
    </message>
    <message>
        <source>Goal reached: %1. Its %2 coins come with the evening&apos;s takings.</source>
        <translation>目標達成：%1。%2コインは夜の売り上げといっしょに届きます。</translation>
    </message>
    <message>
        <source>Short of coins? An errand in the village always pays: take the trail on the left. Buildings can be sold back, too.</source>
        <translation>コインが足りませんか？村のおつかいならいつでもかせげます。左の小道へどうぞ。建物を売り戻すこともできます。</translation>
    </message>
    <message>
        <source>Short of coins? The store has produce to sell.</source>
        <translation>コインが足りませんか？倉庫に売れる産物があります。</translation>
    </message>
    <message>
        <source>A crop</source>
        <translation>作物</translation>
    </message>
    <message>
        <source>%1 coins, until the end of %2.</source>
        <translation>%1コイン。%2の終わりまで。</translation>
    </message>
    <message>
        <source>%1: %2 coins on top of the sale, by %3.</source>
        <translation>%1：代金に加えて%2コイン。%3まで。</translation>
    </message>
    <message>
        <source>The store has %1.</source>
        <translation>倉庫には%1あります。</translation>
    </message>
    <message>
        <source>First prize is %1 coins.</source>
        <translation>一等は%1コインです。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>Takings of %1: %2</source>
        <translation>%1の売り上げ：%2</translation>
    </message>
    <message>
        <source>Grows %1 a day.</source>
        <translation>1日に%1育ちます。</translation>
    </message>
    <message>
        <source>At the stall</source>
        <translation>売店</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1コイン</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>倉庫の中</translation>
    </message>
    <message>
        <source>Lasts %1.</source>
        <translation>あと%1もちます。</translation>
    </message>
    <message>
        <source>Daily care</source>
        <translation>毎日の世話</translation>
    </message>
    <message>
        <source>Takes %1 a day.</source>
        <translation>1日に%1使います。</translation>
    </message>
    <message>
        <source>Courses and rest</source>
        <translation>調教と休養</translation>
    </message>
    <message>
        <source>A cared-for horse gives one a day, which sows grass.</source>
        <translation>世話をした馬から1日にひとつ取れ、草の種まきに使えます。</translation>
    </message>
    <message>
        <source>The rain has left the well murky. Clear it, or someone may fall ill.</source>
        <translation>雨で井戸がにごりました。きれいにしないと、だれかが病気になるかもしれません。</translation>
    </message>
    <message>
        <source>The well&apos;s water is clear.</source>
        <translation>井戸の水はきれいです。</translation>
    </message>
    <message>
        <source>%1 is ill from murky water.</source>
        <translation>%1はにごった水で病気になりました。</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1は元気になりました。</translation>
    </message>
    <message>
        <source>%1 is ill, and gives nothing until well. Nursing or medicine helps.</source>
        <translation>%1は病気で、治るまで何も取れません。看病か薬が効きます。</translation>
    </message>
    <message>
        <source>%1 needs no nursing now.</source>
        <translation>%1にいま看病はいりません。</translation>
    </message>
    <message>
        <source>%1 feels better, and will be well in %2.</source>
        <translation>%1は少しよくなりました。あと%2で治ります。</translation>
    </message>
    <message>
        <source>%1 has had a treat today.</source>
        <translation>%1は今日もうごちそうをもらいました。</translation>
    </message>
    <message>
        <source>The store has no treat for %1. Diet: %2.</source>
        <translation>倉庫に%1の好物はありません。食べもの：%2。</translation>
    </message>
    <message>
        <source>That is no treat for %1. Diet: %2.</source>
        <translation>それは%1の好物ではありません。食べもの：%2。</translation>
    </message>
    <message>
        <source>%1 munches happily: %2.</source>
        <translation>%1はうれしそうに食べています：%2。</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry, or what it builds on</source>
        <translation>ともだちに馬の飼育か、その基礎を学ばせる</translation>
    </message>
    <message>
        <source>Train a horse for the road, or for riding</source>
        <translation>馬に旅か乗馬の調教をする</translation>
    </message>
    <message>
        <source>Ride a horse of the stable about the farm</source>
        <translation>馬小屋の馬に乗って農場を回る</translation>
    </message>
    <message>
        <source>Get off the horse</source>
        <translation>馬から降りる</translation>
    </message>
    <message>
        <source>Move a horse to another home</source>
        <translation>馬を別の住まいへ移す</translation>
    </message>
    <message>
        <source>Strength %1 · Agility %2 · Intellect %3</source>
        <translation>力 %1 · すばやさ %2 · かしこさ %3</translation>
    </message>
    <message>
        <source>That job has no place left: %1.</source>
        <translation>その仕事はもう満員です：%1。</translation>
    </message>
    <message>
        <source>A day&apos;s wage is %1 coins.</source>
        <translation>1日のお給料は%1コインです。</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>畑係</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>大工</translation>
    </message>
    <message>
        <source>Waters and reaps the crops.</source>
        <translation>作物に水をやり、収穫します。</translation>
    </message>
    <message>
        <source>Helps on building sites.</source>
        <translation>建築現場を手伝います。</translation>
    </message>
    <message>
        <source>Trains strength, for carrying, building and standing firm.</source>
        <translation>力をきたえます。運ぶ、建てる、踏んばるのに役立ちます。</translation>
    </message>
    <message>
        <source>Trains agility, for foraging, scouting and dodging.</source>
        <translation>すばやさをきたえます。採集、下見、身をかわすのに役立ちます。</translation>
    </message>
    <message>
        <source>Trains intellect, for nursing, building, finer crops and wiser outings.</source>
        <translation>かしこさをきたえます。看病、建築、作物の出来、おでかけに役立ちます。</translation>
    </message>
    <message>
        <source>Seed selection</source>
        <translation>種の選別</translation>
    </message>
    <message>
        <source>Joinery</source>
        <translation>木工</translation>
    </message>
    <message>
        <source>Riding course</source>
        <translation>乗馬の調教</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>探検</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>下見</translation>
    </message>
    <message>
        <source>An errand</source>
        <translation>おつかい</translation>
    </message>
    <message>
        <source>Opens the way to horses. It builds on seed selection and joinery.</source>
        <translation>馬への道がひらけます。種の選別と木工が基礎になります。</translation>
    </message>
    <message>
        <source>Every bed gives about a third more.</source>
        <translation>どの畑も収穫が3分の1ほど増えます。</translation>
    </message>
    <message>
        <source>Friends build faster.</source>
        <translation>ともだちの建築が速くなります。</translation>
    </message>
    <message>
        <source>The woods have berries, mushrooms and curios, and small dangers.</source>
        <translation>森にはベリー、キノコ、めずらしい物、そして小さな危険があります。</translation>
    </message>
    <message>
        <source>Makes detours safe for some days, and may turn up a request.</source>
        <translation>数日のあいだ回り道が安全になり、依頼が見つかることもあります。</translation>
    </message>
    <message>
        <source>Safe work in the village, for a few coins and a meal.</source>
        <translation>村での安全な仕事。少しのコインと食事がもらえます。</translation>
    </message>
    <message>
        <source>The baker</source>
        <translation>パン屋さん</translation>
    </message>
    <message>
        <source>The innkeeper</source>
        <translation>宿屋さん</translation>
    </message>
    <message>
        <source>The weaver</source>
        <translation>機織りさん</translation>
    </message>
    <message>
        <source>The teacher</source>
        <translation>先生</translation>
    </message>
    <message>
        <source>The ranger</source>
        <translation>森の番人</translation>
    </message>
    <message>
        <source>one after another</source>
        <translation>続けて</translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation>「%1」という現場はありません。</translation>
    </message>
    <message>
        <source>Sell a building, a machine or a cart back, for half</source>
        <translation>建物、機械、荷車を半額で売り戻す</translation>
    </message>
    <message>
        <source>Help on a building site</source>
        <translation>建築現場を手伝う</translation>
    </message>
    <message>
        <source>Lend a cart to the builders, or take it back</source>
        <translation>荷車を建築に貸す、または返してもらう</translation>
    </message>
    <message>
        <source>Plant a crop in the meadow</source>
        <translation>草原に作物を植える</translation>
    </message>
    <message>
        <source>Water the crops</source>
        <translation>作物に水をやる</translation>
    </message>
    <message>
        <source>Reap a ripe crop</source>
        <translation>実った作物を収穫する</translation>
    </message>
    <message>
        <source>Load a machine, for mayonnaise, cheese or cloth</source>
        <translation>機械に材料を入れ、マヨネーズ、チーズ、布を作る</translation>
    </message>
    <message>
        <source>What to aim for next</source>
        <translation>次にめざすこと</translation>
    </message>
    <message>
        <source>The village&apos;s requests</source>
        <translation>村の依頼</translation>
    </message>
    <message>
        <source>This season&apos;s fair, what could be entered, and past prizes</source>
        <translation>この季節の品評会、出品できるもの、これまでの賞</translation>
    </message>
    <message>
        <source>All that the farm can yield or find, and what it has</source>
        <translation>農場で取れるもの・見つかるものと、集めたもの</translation>
    </message>
    <message>
        <source>Today&apos;s takings, or in the morning yesterday&apos;s</source>
        <translation>今日の売り上げ（朝は昨日の分）</translation>
    </message>
    <message>
        <source>Feed, from the pasture to its uses</source>
        <translation>飼料の流れ（牧草地から使い道まで）</translation>
    </message>
    <message>
        <source>Where chance has a say, this is only one way that it may go.</source>
        <translation>運しだいのところは、ひとつの例にすぎません。</translation>
    </message>
    <message>
        <source>A cross goose bars the path, and %1 stands firm.</source>
        <translation>おこったガチョウが道をふさぎましたが、%1はひるみません。</translation>
    </message>
    <message>
        <source>%1 stirs up wasps, and is too quick for them.</source>
        <translation>%1はハチをおこらせましたが、すばやく逃げきりました。</translation>
    </message>
    <message>
        <source>%1 sees that the brook is foul, and does not drink.</source>
        <translation>%1は小川の水が悪いと気づき、飲みませんでした。</translation>
    </message>
    <message>
        <source>A cross goose chases %1, who drops a find.</source>
        <translation>おこったガチョウに追われ、%1は見つけたものを落としました。</translation>
    </message>
    <message>
        <source>%1 is stung by a wasp, and is sore for the day.</source>
        <translation>%1はハチにさされ、今日いっぱい痛みます。</translation>
    </message>
    <message>
        <source>%1 drinks from a foul brook, and is queasy for the day.</source>
        <translation>%1は悪い小川の水を飲み、今日いっぱい気分がすぐれません。</translation>
    </message>
    <message>
        <source>%1 is back from the woods, with: %2.</source>
        <translation>%1が森から帰りました。見つけたもの：%2。</translation>
    </message>
    <message>
        <source>%1 has scouted the roads. Nobody comes to harm on a detour for %2.</source>
        <translation>%1が道を下見しました。%2のあいだ、回り道でけがをしません。</translation>
    </message>
    <message>
        <source>By the wayside: %1.</source>
        <translation>道ばたで発見：%1。</translation>
    </message>
    <message>
        <source>It is too late in the day for that.</source>
        <translation>今日はもう時間が足りません。</translation>
    </message>
    <message>
        <source>%1 sets off, and is back at %2.</source>
        <translation>%1が出かけます。帰りは%2です。</translation>
    </message>
    <message>
        <source>It pays %1 coins, and a meal.</source>
        <translation>%1コインと食事がもらえます。</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>後任</translation>
    </message>
    <message>
        <source>Trained for the road and for riding</source>
        <translation>旅と乗馬の調教ずみ</translation>
    </message>
    <message>
        <source>Trained for riding</source>
        <translation>乗馬の調教ずみ</translation>
    </message>
    <message>
        <source>%1 is ready to be ridden.</source>
        <translation>%1に乗れるようになりました。</translation>
    </message>
    <message>
        <source>The farm has learnt that already.</source>
        <translation>それはもう学んであります。</translation>
    </message>
    <message>
        <source>%1 studies for %2, instead of any job.</source>
        <translation>%1は仕事の代わりに%2勉強します。</translation>
    </message>
    <message>
        <source>A tutor teaches what it builds on, for %1 coins: %2. Studied first, that costs %3.</source>
        <translation>基礎は先生が%1コインで教えます：%2。先に学べば%3ですみます。</translation>
    </message>
    <message>
        <source>Its supplies are %1, from the store or the stall.</source>
        <translation>教材は%1で、倉庫か売店から用意します。</translation>
    </message>
    <message>
        <source>%1 needs feed and water each day.</source>
        <translation>%1には毎日、飼料と水が必要です。</translation>
    </message>
    <message>
        <source>%1 has not had the riding course.</source>
        <translation>%1は乗馬の調教がまだです。</translation>
    </message>
    <message>
        <source>Only a horse that lives in the stable is ridden about the farm.</source>
        <translation>農場で乗れるのは、馬小屋に住む馬だけです。</translation>
    </message>
    <message>
        <source>%1 rides %2 about the farm.</source>
        <translation>%1が%2に乗って農場を回ります。</translation>
    </message>
    <message>
        <source>Nobody is riding.</source>
        <translation>だれも馬に乗っていません。</translation>
    </message>
    <message>
        <source>%1 goes back to the stable.</source>
        <translation>%1は馬小屋へ戻ります。</translation>
    </message>
    <message>
        <source>The board pays more: %1</source>
        <translation>掲示板のほうが高く買います：%1</translation>
    </message>
    <message>
        <source>Say which friend the gift is for.</source>
        <translation>贈り物をどのともだちにあげるか指定してください。</translation>
    </message>
    <message>
        <source>That is for all your friends.</source>
        <translation>それはともだちみんなのものです。</translation>
    </message>
    <message>
        <source>%1 is delighted: %2.</source>
        <translation>%1は大よろこびです：%2。</translation>
    </message>
    <message>
        <source>The yard&apos;s Garden tab puts it out or away.</source>
        <translation>庭の「花だん」タブで出したりしまったりできます。</translation>
    </message>
    <message>
        <source>the stall now gives %1 for one</source>
        <translation>売店ではいま1つ%1</translation>
    </message>
    <message>
        <source>Gives %1 after %2</source>
        <translation>%2で%1個</translation>
    </message>
    <message>
        <source>It also takes: %1.</source>
        <translation>ほかに必要なもの：%1。</translation>
    </message>
    <message>
        <source>Down the road</source>
        <translation>道の先</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>依頼</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>おでかけ</translation>
    </message>
    <message>
        <source>Goals and prizes</source>
        <translation>目標と賞金</translation>
    </message>
    <message>
        <source>Wages</source>
        <translation>お給料</translation>
    </message>
    <message>
        <source>Animals and buildings</source>
        <translation>動物と建物</translation>
    </message>
    <message>
        <source>Supplies and the rest</source>
        <translation>物資など</translation>
    </message>
    <message>
        <source>The day&apos;s takings: %1 coins in, %2 out.</source>
        <translation>今日の売り上げ：収入%1コイン、支出%2。</translation>
    </message>
    <message>
        <source>The board has no request &quot;%1&quot;.</source>
        <translation>掲示板に依頼「%1」はありません。</translation>
    </message>
    <message>
        <source>Enter an animal or a piece of produce at the fair</source>
        <translation>動物か産物を品評会に出す</translation>
    </message>
    <message>
        <source>Send the active friend on an outing</source>
        <translation>当番のともだちをおでかけさせる</translation>
    </message>
    <message>
        <source>Take a snack, a gift, a toy or furniture home to your friends</source>
        <translation>おやつ、贈り物、おもちゃ、家具をともだちに持ち帰る</translation>
    </message>
    <message>
        <source>%1: at work until the morning.</source>
        <translation>%1：朝まで動いています。</translation>
    </message>
    <message>
        <source>The store has nothing for it. %1</source>
        <translation>倉庫に材料がありません。%1</translation>
    </message>
    <message>
        <source>Ready in the morning: %1.</source>
        <translation>朝にできあがります：%1。</translation>
    </message>
    <message>
        <source>Made overnight: %1.</source>
        <translation>夜のあいだにできました：%1。</translation>
    </message>
    <message>
        <source>There is none left: %1. It is made on the farm.</source>
        <translation>もう残っていません：%1。農場で作れます。</translation>
    </message>
    <message>
        <source>%1: look inside</source>
        <translation>%1：中を見る</translation>
    </message>
    <message>
        <source>Reap: %1</source>
        <translation>収穫：%1</translation>
    </message>
    <message>
        <source>Plant a crop</source>
        <translation>作物を植える</translation>
    </message>
    <message>
        <source>Load: %1</source>
        <translation>材料を入れる：%1</translation>
    </message>
    <message>
        <source>Help to build: %1</source>
        <translation>建てるのを手伝う：%1</translation>
    </message>
    <message>
        <source>The board of requests</source>
        <translation>依頼の掲示板</translation>
    </message>
    <message>
        <source>The trail to the woods</source>
        <translation>森への小道</translation>
    </message>
    <message>
        <source>To the fair</source>
        <translation>品評会へ</translation>
    </message>
    <message>
        <source>From the pasture to its uses</source>
        <translation>牧草地から使い道まで</translation>
    </message>
    <message>
        <source>Go outside</source>
        <translation>外へ出る</translation>
    </message>
    <message>
        <source>Clear the murky well</source>
        <translation>にごった井戸をきれいにする</translation>
    </message>
    <message>
        <source>Nurse %1</source>
        <translation>%1を看病する</translation>
    </message>
    <message>
        <source>Ride %1</source>
        <translation>%1に乗る</translation>
    </message>
    <message>
        <source>Name goods without a size or a grade here.</source>
        <translation>ここでは大きさや等級をつけずに品物を指定してください。</translation>
    </message>
    <message>
        <source>Leave the market first.</source>
        <translation>先に市場を退会してください。</translation>
    </message>
    <message>
        <source>Only the groom and the steward have a cap.</source>
        <translation>上限があるのは馬係と番頭だけです。</translation>
    </message>
    <message>
        <source>When the store runs out of feed, the groom buys it, for up to %1 coins in all.</source>
        <translation>倉庫の飼料がなくなると、馬係が合計 %1 コインまで買います。</translation>
    </message>
    <message>
        <source>%1 is offered for sale. Withdraw that first.</source>
        <translation>%1は売りに出ています。先に取り下げてください。</translation>
    </message>
    <message>
        <source>An escort is a friend outside the team, or the cat or dog.</source>
        <translation>護衛になれるのは、一行以外のともだちか、猫か犬です。</translation>
    </message>
    <message>
        <source>%1 will haul to the depot at the waystation: %2 there and back, on %3.</source>
        <translation>%1が宿場の預かり所へ運びます。往復 %2、使うのは %3。</translation>
    </message>
    <message>
        <source>%1 will collect from the depot.</source>
        <translation>%1が預かり所へ受け取りに行きます。</translation>
    </message>
    <message>
        <source>%1 will take %2 to the depot.</source>
        <translation>%1が%2を預かり所へ運びます。</translation>
    </message>
    <message>
        <source>For your outpost: %1.</source>
        <translation>自分の開拓地へ：%1。</translation>
    </message>
    <message>
        <source>With no escort, foxes or crows may take some of it.</source>
        <translation>護衛がいないと、キツネやカラスに少し取られるかもしれません。</translation>
    </message>
    <message>
        <source>%1 keeps the team&apos;s pace, and watches for foxes and crows.</source>
        <translation>%1が一行と同じ速さで歩き、キツネとカラスを見張ります。</translation>
    </message>
    <message>
        <source>%1 sees a fox off.</source>
        <translation>%1がキツネを追い払いました。</translation>
    </message>
    <message>
        <source>%1 sees a flock of crows off.</source>
        <translation>%1がカラスの群れを追い払いました。</translation>
    </message>
    <message>
        <source>A fox makes off with %1.</source>
        <translation>キツネに%1を取られました。</translation>
    </message>
    <message>
        <source>Crows make off with %1.</source>
        <translation>カラスに%1を取られました。</translation>
    </message>
    <message>
        <source>It pays %1 coins once it has the horse.</source>
        <translation>馬が届いたら %1 コインが支払われます。</translation>
    </message>
    <message>
        <source>Your outpost is out of meals.</source>
        <translation>自分の開拓地の食事がなくなりました。</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>だれでも</translation>
    </message>
    <message>
        <source>Supplies go to an outpost of your own.</source>
        <translation>補給品を送れるのは自分の開拓地だけです。</translation>
    </message>
    <message>
        <source>The outpost takes meals and feed.</source>
        <translation>開拓地に置けるのは食事と飼料です。</translation>
    </message>
    <message>
        <source>The outpost has room for a weight of %1.</source>
        <translation>開拓地に置ける重さはあと %1 です。</translation>
    </message>
    <message>
        <source>Your outpost is supplied: %1.</source>
        <translation>自分の開拓地に補給しました：%1。</translation>
    </message>
    <message>
        <source>Offered for sale</source>
        <translation>売り出し中</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>番頭</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>取引</translation>
    </message>
    <message>
        <source>The team sets off by itself when a round is ready, and brings back what is there by then.</source>
        <translation>準備ができた回から一行がひとりでに出発し、届いているものを持ち帰ります。</translation>
    </message>
    <message>
        <source>Name a team to haul it.</source>
        <translation>運ぶ一行を決めてください。</translation>
    </message>
    <message>
        <source>A new offer. %1</source>
        <translation>新しい申し込みです。%1</translation>
    </message>
    <message>
        <source>Both sides are in, and the trade with %1 is swapped.</source>
        <translation>双方の品がそろい、%1との交換がすみました。</translation>
    </message>
    <message>
        <source>%1 accepts your offer.</source>
        <translation>%1が申し込みを受けました。</translation>
    </message>
    <message>
        <source>%1 declines your offer.</source>
        <translation>%1が申し込みを断りました。</translation>
    </message>
    <message>
        <source>The trade with %1 is called off.</source>
        <translation>%1との取引は取りやめになりました。</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>だれか</translation>
    </message>
    <message>
        <source>a former member</source>
        <translation>以前の会員</translation>
    </message>
    <message>
        <source>You offer %1 to %2, for %3.</source>
        <translation>%2に、%1と%3の交換を申し込みます。</translation>
    </message>
    <message>
        <source>%1 offers %2, for %3.</source>
        <translation>%1が%2を出します。ほしいのは%3。</translation>
    </message>
    <message>
        <source>Rounds: %1.</source>
        <translation>回数：%1。</translation>
    </message>
    <message>
        <source>It stays at home, and does no work, until the buyer consents. Then a drover takes it to the depot.</source>
        <translation>買い手が同意するまで家にいて、働きません。そのあと馬追いが預かり所へ連れていきます。</translation>
    </message>
    <message>
        <source>You accept. %1</source>
        <translation>申し込みを受けます。%1</translation>
    </message>
    <message>
        <source>Only an offer made to you can be declined.</source>
        <translation>断れるのは自分あての申し込みだけです。</translation>
    </message>
    <message>
        <source>The offer is off.</source>
        <translation>申し込みは取りやめです。</translation>
    </message>
    <message>
        <source>Your side waits at the depot, for a team to collect.</source>
        <translation>こちらの品は預かり所にあり、受け取りを待っています。</translation>
    </message>
    <message>
        <source>That offer has not been accepted yet.</source>
        <translation>その申し込みはまだ受けられていません。</translation>
    </message>
    <message>
        <source>Your side of this round is at the depot, or on its way.</source>
        <translation>この回のこちらの品は、預かり所にあるか運搬中です。</translation>
    </message>
    <message>
        <source>The depot has nothing of yours.</source>
        <translation>預かり所にあなたのものはありません。</translation>
    </message>
    <message>
        <source>A round of trade waits. %1</source>
        <translation>取引の一回分が待っています。%1</translation>
    </message>
    <message>
        <source>A drover takes %1 to the depot.</source>
        <translation>馬追いが%1を預かり所へ連れていきます。</translation>
    </message>
    <message>
        <source>The market does not take those goods or amounts.</source>
        <translation>市場はその品物や数量を扱いません。</translation>
    </message>
    <message>
        <source>That offer is gone, or is not for you.</source>
        <translation>その申し込みはもうないか、あなたあてではありません。</translation>
    </message>
    <message>
        <source>That neighbour is not in the market.</source>
        <translation>そのご近所さんは市場にいません。</translation>
    </message>
    <message>
        <source>That offer is past that step, or not yet at it.</source>
        <translation>その申し込みはもうその段階を過ぎたか、まだそこまで進んでいません。</translation>
    </message>
    <message>
        <source>That is more than the market holds for one farm.</source>
        <translation>市場が一つの農場のために扱える量を超えています。</translation>
    </message>
    <message>
        <source>Someone else has that horse, or has reserved it.</source>
        <translation>その馬はほかの人のものか、予約済みです。</translation>
    </message>
    <message>
        <source>The supplier is away for now, and sells nothing.</source>
        <translation>馬商人は留守で、いまは何も売っていません。</translation>
    </message>
    <message>
        <source>The depot still has something of yours. Withdraw and collect it first.</source>
        <translation>預かり所にまだあなたのものがあります。先に取り下げて受け取ってください。</translation>
    </message>
    <message>
        <source>The market does not know this farm&apos;s key. Ask its host for a new invitation.</source>
        <translation>市場はこの農場の鍵を知りません。主催者に新しい招待状をもらってください。</translation>
    </message>
    <message>
        <source>This farm is no longer a member of the market.</source>
        <translation>この農場はもう市場の会員ではありません。</translation>
    </message>
    <message>
        <source>That invitation has been used, or is not for this farm.</source>
        <translation>その招待状は使用済みか、この農場あてではありません。</translation>
    </message>
    <message>
        <source>That name is taken, or cannot be used.</source>
        <translation>その名前は使われているか、使えません。</translation>
    </message>
    <message>
        <source>The market and this Petyard speak different versions. Update the older one.</source>
        <translation>市場とこの Petyard のバージョンが違います。古いほうを更新してください。</translation>
    </message>
    <message>
        <source>The message was malformed.</source>
        <translation>メッセージの形式が正しくありません。</translation>
    </message>
    <message>
        <source>The message was too large.</source>
        <translation>メッセージが大きすぎます。</translation>
    </message>
    <message>
        <source>Too many requests. Try again in a moment.</source>
        <translation>リクエストが多すぎます。少し待ってからお試しください。</translation>
    </message>
    <message>
        <source>The market has forgotten some of this farm&apos;s trades. Its host may have restored an old copy.</source>
        <translation>市場がこの農場の取引の一部を忘れています。主催者が古いコピーを復元したのかもしれません。</translation>
    </message>
    <message>
        <source>The market cannot save just now. Nothing has changed.</source>
        <translation>市場はいま保存できません。何も変わっていません。</translation>
    </message>
    <message>
        <source>The farm first had to catch up with the market. Try again.</source>
        <translation>農場はまず市場に追いつく必要がありました。もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 has sold %2 back to the supplier.</source>
        <translation>%1が%2を馬商人に売り戻しました。</translation>
    </message>
    <message>
        <source>%1 has bought %2 from the supplier.</source>
        <translation>%1が馬商人から%2を買いました。</translation>
    </message>
    <message>
        <source>The farm owes %1 from trades made before it was restored. It trades again once it has that to give.</source>
        <translation>農場は復元前の取引で%1を借りています。返せるようになると取引を再開できます。</translation>
    </message>
    <message>
        <source>The farm has caught up with trades that it had missed.</source>
        <translation>農場は抜けていた取引に追いつきました。</translation>
    </message>
    <message>
        <source>The farm is up to date with its market.</source>
        <translation>農場は市場と同期しています。</translation>
    </message>
    <message>
        <source>The horse&apos;s trip takes %1 feed, and the cap leaves %2.</source>
        <translation>馬の旅には飼料が %1 必要ですが、上限の残りは %2 です。</translation>
    </message>
    <message>
        <source>%1 is the steward, and may spend %2 coins and %3 feed in all.</source>
        <translation>%1が番頭になり、合計 %2 コインと飼料 %3 まで使えます。</translation>
    </message>
    <message>
        <source>The farm has no steward.</source>
        <translation>農場に番頭はいません。</translation>
    </message>
    <message>
        <source>%1 has reached the cap of %2 coins, and buys no more: %3.</source>
        <translation>%1は %2 コインの上限に達したので、もう買いません：%3。</translation>
    </message>
    <message>
        <source>The steward waits. %1</source>
        <translation>番頭は待っています。%1</translation>
    </message>
    <message>
        <source>There is no neighbour &quot;%1&quot;.</source>
        <translation>「%1」というご近所さんはいません。</translation>
    </message>
    <message>
        <source>That offer is not of a horse.</source>
        <translation>それは馬の申し込みではありません。</translation>
    </message>
    <message>
        <source>A steward sells produce, and keeps goods in store.</source>
        <translation>番頭が売るのは産物で、倉庫に置くのは品物です。</translation>
    </message>
    <message>
        <source>That is no whole invitation. One begins with %1</source>
        <translation>招待状が欠けています。招待状の先頭は %1</translation>
    </message>
    <message>
        <source>Finish or withdraw your trades with the neighbours first, and bring home any horses.</source>
        <translation>先にご近所との取引を終えるか取り下げて、馬を連れ帰ってください。</translation>
    </message>
    <message>
        <source>The farm joins the market as %1.</source>
        <translation>農場は「%1」として市場に参加します。</translation>
    </message>
    <message>
        <source>Its members see that name and your offers. The computer-run neighbours rest meanwhile.</source>
        <translation>会員にはその名前と申し込みが見えます。そのあいだコンピューターのご近所さんはお休みします。</translation>
    </message>
    <message>
        <source>Petyard will connect to %1.</source>
        <translation>Petyard は %1 に接続します。</translation>
    </message>
    <message>
        <source>The farm is in no market.</source>
        <translation>農場はどの市場にも参加していません。</translation>
    </message>
    <message>
        <source>The farm leaves the market.</source>
        <translation>農場は市場を退会します。</translation>
    </message>
    <message>
        <source>Whatever is at the depot, or has been handed in, is lost.</source>
        <translation>預かり所にあるものや、引き渡したものは失われます。</translation>
    </message>
    <message>
        <source>Whom you can trade with</source>
        <translation>取引できる相手</translation>
    </message>
    <message>
        <source>Offers, and how they stand</source>
        <translation>申し込みとその状況</translation>
    </message>
    <message>
        <source>What waits at the depot, and for the market</source>
        <translation>預かり所にあるものと、市場待ちのもの</translation>
    </message>
    <message>
        <source>What the steward and the groom may spend, and have spent</source>
        <translation>番頭と馬係が使える額と使った額</translation>
    </message>
    <message>
        <source>Offer a trade, once or for several rounds</source>
        <translation>一回または数回の取引を申し込む</translation>
    </message>
    <message>
        <source>Accept an offer, and name who hauls your side</source>
        <translation>申し込みを受け、運ぶ人を決める</translation>
    </message>
    <message>
        <source>Decline an offer</source>
        <translation>申し込みを断る</translation>
    </message>
    <message>
        <source>Call off your offer, or an accepted trade</source>
        <translation>申し込みや成立した取引を取りやめる</translation>
    </message>
    <message>
        <source>Fetch what is yours from the depot</source>
        <translation>預かり所から自分のものを受け取る</translation>
    </message>
    <message>
        <source>Offer a horse to a neighbour</source>
        <translation>ご近所に馬を売り込む</translation>
    </message>
    <message>
        <source>Buy a neighbour&apos;s horse, and keep it a place</source>
        <translation>ご近所の馬を買い、場所を空けておく</translation>
    </message>
    <message>
        <source>Let a friend sell and shop within caps, or stop that</source>
        <translation>ともだちに上限内で売り買いを任せる、またはやめる</translation>
    </message>
    <message>
        <source>Join a market of real friends</source>
        <translation>本物の友人の市場に参加する</translation>
    </message>
    <message>
        <source>Leave the market; by force if it is gone for good</source>
        <translation>市場を退会する。市場がなくなった場合は強制的に</translation>
    </message>
    <message>
        <source>Send what waits for the market, and get its news</source>
        <translation>市場待ちのものを送り、知らせを受け取る</translation>
    </message>
    <message>
        <source>Waiting for an answer.</source>
        <translation>返事待ちです。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Declined.</source>
        <translation>断られました。</translation>
    </message>
    <message>
        <source>Withdrawn.</source>
        <translation>取り下げられました。</translation>
    </message>
    <message>
        <source>Your side is at the depot. Theirs is still to come.</source>
        <translation>こちらの品は預かり所にあります。相手の品はまだです。</translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>成立しました。</translation>
    </message>
    <message>
        <source>Rounds done: %1 of %2.</source>
        <translation>終わった回数：%1/%2。</translation>
    </message>
    <message>
        <source>Computer-run. Wants this week: %1. Has %2 coins.</source>
        <translation>コンピューターが動かしています。今週ほしいもの：%1。所持金 %2 コイン。</translation>
    </message>
    <message>
        <source>It waits for the market to answer.</source>
        <translation>市場の返事を待っています。</translation>
    </message>
    <message>
        <source>Yours at the depot: %1.</source>
        <translation>預かり所にあるあなたのもの：%1。</translation>
    </message>
    <message>
        <source>Requests that wait for the market: %1.</source>
        <translation>市場待ちのリクエスト：%1。</translation>
    </message>
    <message>
        <source>Owed: %1.</source>
        <translation>借り：%1。</translation>
    </message>
    <message>
        <source>Allowed %1, spent %2</source>
        <translation>上限 %1、使用 %2</translation>
    </message>
    <message>
        <source>The steward&apos;s coins</source>
        <translation>番頭のコイン</translation>
    </message>
    <message>
        <source>The steward&apos;s feed</source>
        <translation>番頭の飼料</translation>
    </message>
    <message>
        <source>The groom&apos;s coins</source>
        <translation>馬係のコイン</translation>
    </message>
    <message>
        <source>The team waits for the market to answer.</source>
        <translation>一行は市場の返事を待っています。</translation>
    </message>
    <message>
        <source>%1 has given chase, and the team waits.</source>
        <translation>%1が追いかけていったので、一行は待っています。</translation>
    </message>
    <message>
        <source>%1 The team turns back with its coins.</source>
        <translation>%1 一行はコインを持って引き返します。</translation>
    </message>
    <message>
        <source>Collected at the depot: %1.</source>
        <translation>預かり所で受け取りました：%1。</translation>
    </message>
    <message>
        <source>The team turns back. A runner will bring the market&apos;s answer.</source>
        <translation>一行は引き返します。市場の返事は使いの者が届けます。</translation>
    </message>
    <message>
        <source>Fill a request from the board, or haul your side of an offer now</source>
        <translation>掲示板の依頼に応えるか、取引のこちらの品をいま運ぶ</translation>
    </message>
    <message>
        <source>The computer at %1 is not the market of the invitation: its fingerprint differs. Nothing was sent.</source>
        <translation>%1 のコンピューターは招待状の市場ではありません。フィンガープリントが違います。何も送っていません。</translation>
    </message>
    <message>
        <source>The market at %1 does not answer.</source>
        <translation>%1 の市場が応答しません。</translation>
    </message>
    <message>
        <source>The farm plays on, and what is for the market waits.</source>
        <translation>農場はそのまま続き、市場あてのものは待機します。</translation>
    </message>
    <message>
        <source>Host a market for the farms of real friends</source>
        <translation>本物の友人の農場のために市場をひらく</translation>
    </message>
    <message>
        <source>%1 and %2 are not a PEM certificate and its key, without a passphrase.</source>
        <translation>%1 と %2 は、PEM 証明書とそのパスフレーズなしの鍵ではありません。</translation>
    </message>
    <message>
        <source>Give the address at which friends reach this computer, as HOST:PORT.</source>
        <translation>友人がこのコンピューターに接続するアドレスを HOST:PORT の形で指定してください。</translation>
    </message>
    <message>
        <source>%1 is no longer a member.</source>
        <translation>%1はもう会員ではありません。</translation>
    </message>
    <message>
        <source>The depot, the books and the history agree.</source>
        <translation>預かり所、帳簿、履歴は一致しています。</translation>
    </message>
    <message>
        <source>The depot, the books and the history disagree.</source>
        <translation>預かり所、帳簿、履歴が一致しません。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>%1 で待ち受けできません：%2。</translation>
    </message>
    <message>
        <source>The market is open at %1.</source>
        <translation>市場は %1 で開いています。</translation>
    </message>
    <message>
        <source>There is no market in %1.</source>
        <translation>%1 に市場はありません。</translation>
    </message>
    <message>
        <source>The invitation is copied. It lets one farm in, once.</source>
        <translation>招待状をコピーしました。一つの農場が一度だけ使えます。</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Stop the clock</source>
        <translation>時間を止める</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>時間を進める</translation>
    </message>
    <message>
        <source>End the day</source>
        <translation>1日を終える</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>The morning report</source>
        <translation>朝のお知らせ</translation>
    </message>
    <message>
        <source>All is quiet. Point at things on the farm to see what they do.</source>
        <translation>何ごともありません。牧場のものをポイントすると、できることがわかります。</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>きのう</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>見通し</translation>
    </message>
    <message>
        <source>Almanac</source>
        <translation>牧場手帳</translation>
    </message>
    <message>
        <source>Scythe a patch</source>
        <translation>草を刈る</translation>
    </message>
    <message>
        <source>Sow grass</source>
        <translation>草をまく</translation>
    </message>
    <message>
        <source>Wait an hour</source>
        <translation>1時間待つ</translation>
    </message>
    <message>
        <source>It feels like a lucky day.</source>
        <translation>今日は運がよさそうです。</translation>
    </message>
    <message>
        <source>Luck is thin today.</source>
        <translation>今日は運がいまひとつです。</translation>
    </message>
    <message>
        <source>Luck is middling today.</source>
        <translation>今日の運はまずまずです。</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>おでかけ</translation>
    </message>
</context>
<context>
    <name>ToyChooser</name>
    <message>
        <source>Put the toys away</source>
        <translation>おもちゃをしまう</translation>
    </message>
</context>
<context>
    <name>TradePage</name>
    <message>
        <source>Make an offer</source>
        <translation>取引を申し込む</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>番頭</translation>
    </message>
    <message>
        <source>Real friends</source>
        <translation>本物の友人</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>受け取る</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>取りやめる</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>いま送る</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>申し込む</translation>
    </message>
</context>
<context>
    <name>Tricks</name>
    <message>
        <source>Wash</source>
        <translation>顔をあらう</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>願いごと</translation>
    </message>
    <message>
        <source>Knead</source>
        <translation>ふみふみ</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読書</translation>
    </message>
    <message>
        <source>Strum</source>
        <translation>ウクレレ</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>スケッチ</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>遠くを見る</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>なわとび</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>香箱ずわり</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ごろごろ</translation>
    </message>
    <message>
        <source>Juggle</source>
        <translation>ジャグリング</translation>
    </message>
    <message>
        <source>Sip</source>
        <translation>ひと息</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>穴ほり</translation>
    </message>
    <message>
        <source>Howl</source>
        <translation>遠ぼえ</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>とびかかる</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>しっぽ追い</translation>
    </message>
    <message>
        <source>Spin head</source>
        <translation>首を回す</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>見上げる</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>転ぶ</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>ずりずり</translation>
    </message>
</context>
<context>
    <name>TripPage</name>
    <message>
        <source>Pays today: %1</source>
        <translation>今日の買い値：%1</translation>
    </message>
    <message>
        <source>Spare feed, for detours</source>
        <translation>回り道にそなえる予備の飼料</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>持っていくもの</translation>
    </message>
    <message>
        <source>The store has no produce to take.</source>
        <translation>倉庫に持っていける生産物がありません。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Days from one to the next</source>
        <translation>次の便までの日数</translation>
    </message>
    <message>
        <source>Rest and repair between rounds</source>
        <translation>合間に休養と修理をする</translation>
    </message>
    <message>
        <source>An escort, against foxes and crows</source>
        <translation>護衛（キツネとカラスよけ）</translation>
    </message>
    <message>
        <source>Supplies for your outpost</source>
        <translation>自分の開拓地への補給品</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to your yard</source>
        <translation>あなたの庭へようこそ</translation>
    </message>
    <message>
        <source>Who would you like to invite first?</source>
        <translation>最初にだれを招きますか？</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>招く</translation>
    </message>
    <message>
        <source>Invite %1 first</source>
        <translation>最初に%1を招く</translation>
    </message>
    <message>
        <source>See the whole shelf</source>
        <translation>たなを全部見る</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Working day</source>
        <translation>しごとの時間</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>通知する</translation>
    </message>
    <message>
        <source>When an agent needs you or is done: a notification, and a chime if sound is on.</source>
        <translation>エージェントがあなたを待つときや終わったときに通知します。音がオンならチャイムも鳴ります。</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>静かに</translation>
    </message>
    <message>
        <source>No wandering, chatter or sound. Whatever needs you still shows.</source>
        <translation>歩き回らず、おしゃべりも音もなし。あなたを待つものは表示されます。</translation>
    </message>
</context>
<context>
    <name>WorkbenchWindow</name>
    <message>
        <source>Petyard Workbench</source>
        <translation>Petyard 作業台</translation>
    </message>
    <message>
        <source>%1, as it last read well</source>
        <translation>%1（最後に読めた状態）</translation>
    </message>
    <message>
        <source>There is no sheet to show yet. Mend what is listed, and it appears as soon as you save.</source>
        <translation>表示できるシートがまだありません。一覧の点を直して保存すると、すぐに表示されます。</translation>
    </message>
    <message>
        <source>Put a copy on the shelf</source>
        <translation>コピーをたなに置く</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>衣装</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Cut it as a sheet</source>
        <translation>シートとして切り分ける</translation>
    </message>
    <message>
        <source>Update the copy on the shelf</source>
        <translation>たなのコピーを更新</translation>
    </message>
</context>
<context>
    <name>YardFriend</name>
    <message>
        <source>Space pats, the arrow keys move, and F2 edits.</source>
        <translation>スペースでなで、矢印キーで動かし、F2 で編集します。</translation>
    </message>
</context>
<context>
    <name>YardToy</name>
    <message>
        <source>Space plays with it, the arrow keys move it, and Delete puts it away.</source>
        <translation>スペースで遊び、矢印キーで動かし、Delete でしまいます。</translation>
    </message>
</context>
<context>
    <name>YardWindow</name>
    <message>
        <source>Mini window</source>
        <translation>ミニウィンドウ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>パネルを隠す</translation>
    </message>
    <message>
        <source>Show the panel</source>
        <translation>パネルを表示</translation>
    </message>
    <message>
        <source>To the farm</source>
        <translation>牧場へ</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>しごとの時間</translation>
    </message>
</context>
<context>
    <name>petyard::AgentsModel</name>
    <message>
        <source>%1 needs no change.</source>
        <translation>%1は変更不要です。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1の中で</translation>
    </message>
    <message>
        <source>− %1
from %2</source>
        <translation>− %1
%2から削除</translation>
    </message>
    <message>
        <source>+ %1
on %2</source>
        <translation>+ %1
%2に追加</translation>
    </message>
    <message>
        <source>Everything else in it stays.</source>
        <translation>ほかの内容はそのままです。</translation>
    </message>
    <message>
        <source>this is a test</source>
        <translation>テストです</translation>
    </message>
    <message>
        <source>%1 has the event</source>
        <translation>%1にイベントがとどきました</translation>
    </message>
    <message>
        <source>They are out of sight just now.</source>
        <translation>いまは見えない所にいます。</translation>
    </message>
</context>
<context>
    <name>petyard::AlbumModel</name>
    <message>
        <source>Not found yet</source>
        <translation>未発見</translation>
    </message>
    <message>
        <source>All year</source>
        <translation>一年中</translation>
    </message>
    <message>
        <source>Any hour</source>
        <translation>いつでも</translation>
    </message>
</context>
<context>
    <name>petyard::App</name>
    <message>
        <source>That did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>You and %1 have grown closer</source>
        <translation>%1ともっとなかよくなりました</translation>
    </message>
    <message>
        <source>Draw over spritesheet.png</source>
        <translation>spritesheet.png に描きましょう</translation>
    </message>
    <message>
        <source>Each save shows here. guide.png is a layer to draw on top of.</source>
        <translation>保存するたびにここに表示されます。guide.png は下じきのレイヤーです。</translation>
    </message>
    <message>
        <source>%1 is written</source>
        <translation>%1を書き出しました</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>場所は%1です。</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>バックアップを復元しました</translation>
    </message>
    <message>
        <source>What was here before is in %1.</source>
        <translation>以前の内容は %1 にあります。</translation>
    </message>
    <message>
        <source>Draw over spritesheet.png and actions.png</source>
        <translation>spritesheet.png と actions.png に描きましょう</translation>
    </message>
    <message>
        <source>Each save shows here. guide.png and actions-guide.png are layers to draw on top of.</source>
        <translation>保存するたびにここに表示されます。guide.png と actions-guide.png は下じきのレイヤーです。</translation>
    </message>
</context>
<context>
    <name>petyard::AutoBackups</name>
    <message>
        <source>The backup failed</source>
        <translation>バックアップに失敗しました</translation>
    </message>
</context>
<context>
    <name>petyard::Camera</name>
    <message>
        <source>The photo could not be saved</source>
        <translation>写真を保存できませんでした</translation>
    </message>
    <message>
        <source>The photo is in the album</source>
        <translation>写真を図鑑に入れました</translation>
    </message>
</context>
<context>
    <name>petyard::Chat</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
</context>
<context>
    <name>petyard::CommandCall</name>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1を起動できません：%2。</translation>
    </message>
    <message>
        <source>A command lists no models. Leave the model empty to use its own.</source>
        <translation>コマンドはモデルを一覧しません。モデルを空にすると、いつものモデルを使います。</translation>
    </message>
    <message>
        <source>The %1 command is not on the PATH. Install it, and sign in to it in a terminal.</source>
        <translation>%1 コマンドが PATH にありません。インストールして、端末でサインインしてください。</translation>
    </message>
    <message>
        <source>The reply was cut short at %1 characters.</source>
        <translation>返事は%1文字で打ち切られました。</translation>
    </message>
    <message>
        <source>%1 failed with code %2. It says: %3</source>
        <translation>%1 がコード %2 で失敗しました。内容：%3</translation>
    </message>
    <message>
        <source>%1 was silent for %2 s.</source>
        <translation>%1から%2秒間、応答がありませんでした。</translation>
    </message>
</context>
<context>
    <name>petyard::Conversations</name>
    <message>
        <source>There is nothing to say.</source>
        <translation>話す内容がありません。</translation>
    </message>
    <message>
        <source>That is over the limit of %1 characters.</source>
        <translation>上限の%1文字をこえています。</translation>
    </message>
    <message>
        <source>There is no reply to try again.</source>
        <translation>やりなおす返事がありません。</translation>
    </message>
    <message>
        <source>The reply was stopped.</source>
        <translation>返事を止めました。</translation>
    </message>
    <message>
        <source>%1 has gone home. &quot;petyard welcome-back&quot; brings them back.</source>
        <translation>%1はおうちに帰っています。&quot;petyard welcome-back&quot; で呼びもどせます。</translation>
    </message>
    <message>
        <source>%1 is still talking.</source>
        <translation>%1はまだ話しています。</translation>
    </message>
    <message>
        <source>%1 went home before the reply was finished.</source>
        <translation>返事が終わる前に、%1はおうちに帰りました。</translation>
    </message>
    <message>
        <source>It takes two friends.</source>
        <translation>ともだちがふたり必要です。</translation>
    </message>
    <message>
        <source>The erased words may still be on the disk</source>
        <translation>消去した内容がディスクに残っているかもしれません</translation>
    </message>
</context>
<context>
    <name>petyard::DayKeeper</name>
    <message>
        <source>Let&apos;s get to work. I will call you at %1.</source>
        <translation>さあ、始めましょう。%1 に声をかけますね。</translation>
    </message>
    <message>
        <source>The break is over. Ready when you are.</source>
        <translation>休けいはおしまい。いつでもどうぞ。</translation>
    </message>
    <message>
        <source>%1 (due at %2)</source>
        <translation>%1（%2 の予定）</translation>
    </message>
</context>
<context>
    <name>petyard::Desktop</name>
    <message>
        <source>Put it away</source>
        <translation>しまう</translation>
    </message>
</context>
<context>
    <name>petyard::FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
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
        <translation>空いた区画</translation>
    </message>
    <message>
        <source>%1 hours, if watered</source>
        <translation>水をやれば%1時間</translation>
    </message>
    <message>
        <source>In bloom</source>
        <translation>咲いています</translation>
    </message>
    <message>
        <source>Opens: %1</source>
        <translation>咲くのは：%1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>あと%1</translation>
    </message>
    <message>
        <source>Dry · %1 to go</source>
        <translation>かわいています · あと%1</translation>
    </message>
</context>
<context>
    <name>petyard::Gifts</name>
    <message>
        <source>%1: a gift for the yard</source>
        <translation>%1：庭へのおくりもの</translation>
    </message>
    <message>
        <source>%1. Drag it wherever you like.</source>
        <translation>%1です。好きな場所へドラッグしてください。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%2年の%1</translation>
    </message>
    <message>
        <source>%1. It waits under Garden.</source>
        <translation>%1。「花だん」にしまってあります。</translation>
    </message>
    <message>
        <source>A present from %1</source>
        <translation>%1からの贈りもの</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>%1にまた出ます</translation>
    </message>
    <message>
        <source>Still growing</source>
        <translation>育っています</translation>
    </message>
    <message>
        <source>Fully grown</source>
        <translation>大きくなりました</translation>
    </message>
    <message>
        <source>Friends sit on it</source>
        <translation>ともだちがすわります</translation>
    </message>
    <message>
        <source>You and %1 have grown closer</source>
        <translation>%1ともっとなかよくなりました</translation>
    </message>
</context>
<context>
    <name>petyard::Importing</name>
    <message>
        <source>Downloading… %1</source>
        <translation>ダウンロード中… %1</translation>
    </message>
    <message>
        <source>Importing %1 of %2…</source>
        <translation>取りこみ中（%1／%2）…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>取りこみ中…</translation>
    </message>
</context>
<context>
    <name>petyard::ModelCall</name>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>モデルの返事が空でした。</translation>
    </message>
</context>
<context>
    <name>petyard::Notifier</name>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>petyard::Outdoors</name>
    <message>
        <source>%1 %2</source>
        <translation>%1の%2</translation>
    </message>
    <message>
        <source>morning</source>
        <translation>朝</translation>
    </message>
</context>
<context>
    <name>petyard::Painting</name>
    <message>
        <source>The yard cannot be painted</source>
        <translation>庭を描けません</translation>
    </message>
</context>
<context>
    <name>petyard::Pastimes</name>
    <message>
        <source>The bugs are all hiding from the rain.</source>
        <translation>虫たちはみんな雨やどり中。</translation>
    </message>
    <message>
        <source>The bed is empty. Shall we sow something?</source>
        <translation>花だんが空っぽ。なにかまこうか？</translation>
    </message>
    <message>
        <source>For me? Thank you!</source>
        <translation>くれるの？ありがとう！</translation>
    </message>
    <message>
        <source>Drink up!</source>
        <translation>たっぷり飲んでね！</translation>
    </message>
    <message>
        <source>Still nice and damp.</source>
        <translation>まだしっとりしてるよ。</translation>
    </message>
</context>
<context>
    <name>petyard::PastimesView</name>
    <message>
        <source>%1, %2 cm</source>
        <translation>%1、%2 cm</translation>
    </message>
    <message>
        <source>%1: new in the album!</source>
        <translation>%1：図鑑に初登場！</translation>
    </message>
    <message>
        <source>%1: your biggest yet!</source>
        <translation>%1：自己ベスト！</translation>
    </message>
</context>
<context>
    <name>petyard::PhotosModel</name>
    <message>
        <source>No program opens pictures here</source>
        <translation>画像を開けるプログラムがありません</translation>
    </message>
    <message>
        <source>The photo cannot be read</source>
        <translation>写真を読み込めません</translation>
    </message>
    <message>
        <source>The photo is copied</source>
        <translation>写真をコピーしました</translation>
    </message>
</context>
<context>
    <name>petyard::PlayPetsOffer</name>
    <message>
        <source>%1 · closeness %2</source>
        <translation>%1 · なかよし度 %2</translation>
    </message>
    <message>
        <source>Parked. %1</source>
        <translation>お休み中。%1</translation>
    </message>
</context>
<context>
    <name>petyard::Playback</name>
    <message>
        <source>gaze %1 · %2°</source>
        <translation>視線 %1 · %2°</translation>
    </message>
    <message>
        <source>%1 is empty · %2 plays</source>
        <translation>%1は空 · %2を再生</translation>
    </message>
    <message>
        <source>%1 · column %2 · spare</source>
        <translation>%1 · 列%2 · 予備</translation>
    </message>
    <message>
        <source>%1 · column %2 · %3 ms</source>
        <translation>%1 · 列%2 · %3 ms</translation>
    </message>
    <message>
        <source>gazes</source>
        <translation>視線</translation>
    </message>
    <message>
        <source>%1 · cell %2 · %3 ms</source>
        <translation>%1 · セル %2 · %3 ms</translation>
    </message>
    <message>
        <source>anchor %1</source>
        <translation>アンカー %1</translation>
    </message>
    <message>
        <source>anchor %1 (the feet)</source>
        <translation>アンカー %1（足もと）</translation>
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
        <translation>%1 コマンド</translation>
    </message>
</context>
<context>
    <name>petyard::Server</name>
    <message>
        <source>Cannot create the socket %1.</source>
        <translation>ソケット%1を作れません。</translation>
    </message>
    <message>
        <source>Cannot create the socket %1: %2.</source>
        <translation>ソケット%1を作れません：%2。</translation>
    </message>
    <message>
        <source>The request is over the limit of 1 MiB.</source>
        <translation>リクエストが上限の 1 MiB をこえています。</translation>
    </message>
</context>
<context>
    <name>petyard::ServerCall</name>
    <message>
        <source>The system&apos;s keychain did not answer.</source>
        <translation>システムのキーチェーンが応答しませんでした。</translation>
    </message>
    <message>
        <source>%1 was silent for %2 s.</source>
        <translation>%1から%2秒間、応答がありませんでした。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is over the limit of 16 MiB.</source>
        <translation>サーバーの応答が上限の 16 MiB をこえています。</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <translation>%1でエラーが起きました（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 sends Petyard to another address (HTTP %2), which is not followed.</source>
        <translation>%1が別のアドレスへ転送しようとしました（HTTP %2）。転送には従いません。</translation>
    </message>
    <message>
        <source>%1 wants a key (HTTP %2).</source>
        <translation>%1にはキーが必要です（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 refused the key (HTTP %2).</source>
        <translation>%1がキーを拒否しました（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 does not know that model or address (HTTP %2).</source>
        <translation>%1にそのモデルやアドレスはありません（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 has no chat at that address (HTTP %2). An OpenAI-compatible one usually ends in /v1.</source>
        <translation>%1のそのアドレスにチャットはありません（HTTP %2）。OpenAI 互換ならふつう /v1 で終わります。</translation>
    </message>
    <message>
        <source>%1 is over a rate limit or a quota (HTTP %2).</source>
        <translation>%1のレート制限か利用枠をこえました（HTTP %2）。</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>サーバーの応答：%1</translation>
    </message>
    <message>
        <source>%1 refused the connection. Is the server running?</source>
        <translation>%1が接続を拒否しました。サーバーは動いていますか？</translation>
    </message>
    <message>
        <source>%1 cannot be found. Check the address and the network.</source>
        <translation>%1が見つかりません。アドレスとネットワークを確かめてください。</translation>
    </message>
    <message>
        <source>%1 sends Petyard to another address, which is not followed.</source>
        <translation>%1が別のアドレスへ転送しようとしました。転送には従いません。</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>%1につながりません：%2。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a list of models. Check the provider&apos;s type and address.</source>
        <translation>サーバーの応答がモデルの一覧ではありません。プロバイダーの種類とアドレスを確かめてください。</translation>
    </message>
</context>
<context>
    <name>petyard::Shell</name>
    <message>
        <source>This desktop lets no program stand on it, so friends stay in the yard. The mini window keeps them close.</source>
        <translation>このデスクトップには立てないため、ともだちは庭にいます。ミニウィンドウならそばにいられます。</translation>
    </message>
    <message>
        <source>Here is the mini window</source>
        <translation>ミニウィンドウをどうぞ</translation>
    </message>
    <message>
        <source>Everyone is hidden</source>
        <translation>みんな隠れています</translation>
    </message>
</context>
<context>
    <name>petyard::Stage</name>
    <message>
        <source>That friend is not here.</source>
        <translation>そのともだちはここにいません。</translation>
    </message>
    <message>
        <source>%1 is being carried.</source>
        <translation>%1 は持ち上げられています。</translation>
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
        <translation>遊べるともだちが見あたりません。</translation>
    </message>
</context>
<context>
    <name>petyard::Tray</name>
    <message>
        <source>Open the yard</source>
        <translation>庭を開く</translation>
    </message>
    <message>
        <source>Open the mini window</source>
        <translation>ミニウィンドウを開く</translation>
    </message>
    <message>
        <source>Hide desktop friends</source>
        <translation>デスクトップのともだちを隠す</translation>
    </message>
    <message>
        <source>Show desktop friends</source>
        <translation>デスクトップのともだちを表示</translation>
    </message>
    <message>
        <source>Bring them to this screen</source>
        <translation>この画面に呼ぶ</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>Petyard を終了</translation>
    </message>
    <message>
        <source>Hide them for an hour</source>
        <translation>1 時間かくす</translation>
    </message>
</context>
<context>
    <name>petyard::Workbench</name>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>%1 has its new art</source>
        <translation>%1 の絵が新しくなりました</translation>
    </message>
</context>
<context>
    <name>petyard::WorkingDay</name>
    <message>
        <source>%1, then every %2</source>
        <translation>%1、その後 %2 ごと</translation>
    </message>
</context>
</TS>
