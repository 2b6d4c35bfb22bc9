<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>About</name>
    <message>
        <source>About</source>
        <translation>정보</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt. Its art is drawn by code, and its scripted lines are model-written. It uses the network only for a chat model that you set up, and for links and galleries that you open.</source>
        <translation>Qt로 만든 MIT 라이선스 자유 소프트웨어입니다. 그림은 코드로 그렸고 대본 대사는 모델이 썼습니다. 네트워크는 직접 설정한 채팅 모델과 직접 연 링크와 갤러리에만 사용합니다.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Pat</source>
        <translation>쓰다듬기</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>간식</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물 주기</translation>
    </message>
    <message>
        <source>Reel in</source>
        <translation>당기기</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>그만</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>낚시</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>채집</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>사진</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>바탕화면</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>부탁</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>치우기</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>장난감</translation>
    </message>
</context>
<context>
    <name>AgentCard</name>
    <message>
        <source>Hooks installed</source>
        <translation>훅 설치됨</translation>
    </message>
    <message>
        <source>Hooks out of date</source>
        <translation>훅이 오래됨</translation>
    </message>
    <message>
        <source>Settings unreadable</source>
        <translation>설정을 읽을 수 없음</translation>
    </message>
    <message>
        <source>Needs no hooks</source>
        <translation>훅 필요 없음</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>연결 안 됨</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 닫기</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Add a stdio server to your client, with this command:</source>
        <translation>이 명령으로 클라이언트에 stdio 서버를 추가하세요:</translation>
    </message>
    <message>
        <source>Command of the MCP server</source>
        <translation>MCP 서버 명령</translation>
    </message>
    <message>
        <source>Shown by</source>
        <translation>담당 친구</translation>
    </message>
    <message>
        <source>Send a test event</source>
        <translation>테스트 이벤트 보내기</translation>
    </message>
</context>
<context>
    <name>AgentHooks</name>
    <message>
        <source>Update hooks…</source>
        <translation>훅 업데이트…</translation>
    </message>
    <message>
        <source>Install hooks…</source>
        <translation>훅 설치…</translation>
    </message>
    <message>
        <source>Remove hooks…</source>
        <translation>훅 제거…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>설치</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>AgentKeepers</name>
    <message>
        <source>Give %1 to %2</source>
        <translation>%2에게 %1 맡기기</translation>
    </message>
    <message>
        <source>First friend</source>
        <translation>첫 번째 친구</translation>
    </message>
</context>
<context>
    <name>AgentSettings</name>
    <message>
        <source>Coding agents</source>
        <translation>코딩 에이전트</translation>
    </message>
    <message>
        <source>A friend shows when an agent is working, needs you, is done or has failed. Hooks pass on no prompt or code.</source>
        <translation>에이전트가 일하거나, 기다리거나, 끝내거나, 실패하면 친구가 알려 줘요. 훅은 프롬프트나 코드를 전달하지 않아요.</translation>
    </message>
</context>
<context>
    <name>AgentStatus</name>
    <message>
        <source>Needs you</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>작업 중</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Fish</source>
        <translation>물고기</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>곤충</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>꽃</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%2종 중 %1종 발견</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>지금</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>보물</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>사진</translation>
    </message>
</context>
<context>
    <name>AlmanacPage</name>
    <message>
        <source>Petting and grazing raise friendship and mood. An animal that was fed and slept indoors gives produce, and a fond and happy one gives better.</source>
        <translation>쓰다듬고 풀을 뜯게 하면 친밀도와 기분이 올라요. 먹이를 먹고 안에서 잔 동물은 생산물을 주고, 친하고 행복할수록 품질이 좋아요.</translation>
    </message>
    <message>
        <source>Friendship: %1</source>
        <translation>친밀도: %1</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>친밀도</translation>
    </message>
    <message>
        <source>Mood: %1</source>
        <translation>기분: %1</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>기분</translation>
    </message>
    <message>
        <source>Its owner has the profession</source>
        <translation>주인에게 특기가 있음</translation>
    </message>
    <message>
        <source>Quality score: %1</source>
        <translation>품질 점수: %1</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>은</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>금</translation>
    </message>
    <message>
        <source>Iridium</source>
        <translation>이리듐</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>대형</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>덤</translation>
    </message>
    <message>
        <source>Hens, cows and goats can give large produce. A duck&apos;s bonus is a feather.</source>
        <translation>암탉, 젖소, 염소는 대형 생산물을 주기도 해요. 오리의 덤은 깃털이에요.</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>장부</translation>
    </message>
</context>
<context>
    <name>AnimalDetails</name>
    <message>
        <source>Pet</source>
        <translation>쓰다듬기</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>거두기</translation>
    </message>
    <message>
        <source>Feed and water</source>
        <translation>사료와 물</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>훈련</translation>
    </message>
    <message>
        <source>Give a rest</source>
        <translation>쉬게 하기</translation>
    </message>
    <message>
        <source>Find a new home</source>
        <translation>새집 찾기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Owner, whose profession counts</source>
        <translation>주인(특기가 적용돼요)</translation>
    </message>
    <message>
        <source>Raise a foal with</source>
        <translation>망아지를 함께 키울 짝</translation>
    </message>
    <message>
        <source>Riding course</source>
        <translation>승마 훈련</translation>
    </message>
    <message>
        <source>Get off</source>
        <translation>내리기</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>타기</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>옮기기: %1</translation>
    </message>
    <message>
        <source>Nurse</source>
        <translation>간호하기</translation>
    </message>
    <message>
        <source>Treat: %1</source>
        <translation>특식: %1</translation>
    </message>
    <message>
        <source>Offer to a neighbour, for</source>
        <translation>이웃에게 팔 가격</translation>
    </message>
</context>
<context>
    <name>BackupSettings</name>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Petyard backs itself up every day, on this disk. A backup file holds your friends, chats and imported pets, to keep somewhere else.</source>
        <translation>Petyard는 매일 이 디스크에 자동으로 백업해요. 백업 파일에는 친구, 대화, 가져온 펫이 담겨 다른 곳에 보관할 수 있어요.</translation>
    </message>
    <message>
        <source>Replace everything here with %1? What is here now is backed up first.</source>
        <translation>여기 있는 모든 것을 %1(으)로 바꿀까요? 지금 내용은 먼저 백업돼요.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>백업…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>복원…</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>복원하기</translation>
    </message>
    <message>
        <source>Back up to</source>
        <translation>백업 위치</translation>
    </message>
    <message>
        <source>Restore from</source>
        <translation>복원할 파일</translation>
    </message>
    <message>
        <source>Backups (*.petyard *.db)</source>
        <translation>백업 (*.petyard *.db)</translation>
    </message>
</context>
<context>
    <name>Bug</name>
    <message>
        <source>A bug</source>
        <translation>곤충</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Minnow</source>
        <translation>피라미</translation>
    </message>
    <message>
        <source>Someone very small has brought all their friends.</source>
        <translation>아주 작은 누군가가 친구들을 다 데려왔어요.</translation>
    </message>
    <message>
        <source>It feels safest in a crowd, and picks familiar company.</source>
        <translation>무리 속에서 가장 안심하고, 낯익은 친구를 골라요.</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>잉어</translation>
    </message>
    <message>
        <source>A stout bronze neighbour is rummaging in the mud.</source>
        <translation>통통한 구릿빛 이웃이 진흙을 뒤지고 있어요.</translation>
    </message>
    <message>
        <source>It chews with teeth that it keeps in its throat.</source>
        <translation>목구멍에 있는 이빨로 먹이를 씹어요.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>금붕어</translation>
    </message>
    <message>
        <source>Was that a slice of orange under the lily pads?</source>
        <translation>수련 잎 아래, 오렌지 한 조각이었나요?</translation>
    </message>
    <message>
        <source>Whatever people say, it remembers things for months.</source>
        <translation>소문과 달리 몇 달이나 기억한답니다.</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>비단잉어</translation>
    </message>
    <message>
        <source>Somebody swims here in a red and white kimono.</source>
        <translation>누군가 빨갛고 하얀 기모노를 입고 헤엄쳐요.</translation>
    </message>
    <message>
        <source>It can learn to take its dinner from your hand.</source>
        <translation>손에서 밥을 받아먹는 법도 배워요.</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>메기</translation>
    </message>
    <message>
        <source>There are whiskers down there, but nobody purrs.</source>
        <translation>물속에 수염이 보이는데, 골골 소리는 없네요.</translation>
    </message>
    <message>
        <source>It has taste buds all over, right down to its tail.</source>
        <translation>꼬리 끝까지 온몸으로 맛을 느껴요.</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>퍼치</translation>
    </message>
    <message>
        <source>Look for a striped jumper and red mittens.</source>
        <translation>줄무늬 스웨터와 빨간 장갑을 찾아보세요.</translation>
    </message>
    <message>
        <source>It drapes its eggs over the weeds in long, lacy ribbons.</source>
        <translation>긴 레이스 같은 알을 물풀에 걸쳐 놓아요.</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>블루길</translation>
    </message>
    <message>
        <source>A little saucer with a dark earring is sunbathing.</source>
        <translation>까만 귀걸이를 한 작은 접시가 볕을 쬐어요.</translation>
    </message>
    <message>
        <source>The father sweeps out a nest with his tail, then guards it.</source>
        <translation>아빠가 꼬리로 둥지를 쓸어 만들고 지켜요.</translation>
    </message>
    <message>
        <source>Stickleback</source>
        <translation>큰가시고기</translation>
    </message>
    <message>
        <source>A tiny knight carries three lances on his back.</source>
        <translation>작은 기사가 창 세 자루를 등에 지고 있어요.</translation>
    </message>
    <message>
        <source>He builds a nest and does a zigzag dance to show it off.</source>
        <translation>둥지를 짓고 지그재그 춤으로 자랑해요.</translation>
    </message>
    <message>
        <source>Rainbow trout</source>
        <translation>무지개송어</translation>
    </message>
    <message>
        <source>Someone who likes it cool has a blush from cheek to tail.</source>
        <translation>시원한 걸 좋아하는 누군가가 볼부터 꼬리까지 발그레해요.</translation>
    </message>
    <message>
        <source>Some go off to sea, and come home dressed in silver.</source>
        <translation>바다로 나갔다가 은빛 옷을 입고 돌아오기도 해요.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>강꼬치고기</translation>
    </message>
    <message>
        <source>That long green log has just smiled at you.</source>
        <translation>저 긴 초록 통나무가 방금 웃었어요.</translation>
    </message>
    <message>
        <source>It hangs in the reeds, almost still, until lunch swims by.</source>
        <translation>갈대 사이에 가만히 떠서 점심이 지나가길 기다려요.</translation>
    </message>
    <message>
        <source>Grayling</source>
        <translation>사루기</translation>
    </message>
    <message>
        <source>Who would hoist a violet sail under water?</source>
        <translation>누가 물속에서 보랏빛 돛을 올릴까요?</translation>
    </message>
    <message>
        <source>Its Latin name comes from its faint scent of thyme.</source>
        <translation>은은한 타임 향에서 학명이 왔어요.</translation>
    </message>
    <message>
        <source>Weather loach</source>
        <translation>미꾸리</translation>
    </message>
    <message>
        <source>A freckled noodle is wriggling about on the bottom.</source>
        <translation>주근깨 난 국수 가락이 바닥에서 꿈틀거려요.</translation>
    </message>
    <message>
        <source>It is famous for fidgeting before a storm.</source>
        <translation>폭풍 전에 안절부절못하기로 유명해요.</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>뱀장어</translation>
    </message>
    <message>
        <source>A ribbon slips through the pond with nobody holding it.</source>
        <translation>아무도 잡지 않은 리본이 연못을 스쳐 가요.</translation>
    </message>
    <message>
        <source>It hatched in the Sargasso Sea, and means to go back.</source>
        <translation>사르가소해에서 태어났고, 언젠가 돌아갈 거예요.</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>철갑상어</translation>
    </message>
    <message>
        <source>Something old and armoured is nosing along the deep end.</source>
        <translation>갑옷 입은 오래된 무언가가 깊은 곳을 더듬어요.</translation>
    </message>
    <message>
        <source>Its family was already swimming in the days of the dinosaurs.</source>
        <translation>이 집안은 공룡 시대부터 헤엄쳤어요.</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <translation>무당벌레</translation>
    </message>
    <message>
        <source>A red button has gone for a walk.</source>
        <translation>빨간 단추가 산책을 나왔어요.</translation>
    </message>
    <message>
        <source>Its spots tell you its kind, never its age.</source>
        <translation>점은 나이가 아니라 종류를 알려 줘요.</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>호박벌</translation>
    </message>
    <message>
        <source>Somebody in a fur coat is humming to the flowers.</source>
        <translation>털 코트를 입은 누군가가 꽃에게 흥얼거려요.</translation>
    </message>
    <message>
        <source>It shivers to warm up before flying on a cold morning.</source>
        <translation>추운 아침엔 몸을 떨어 데운 뒤 날아요.</translation>
    </message>
    <message>
        <source>Swallowtail</source>
        <translation>호랑나비</translation>
    </message>
    <message>
        <source>A stained-glass window flutters by in a tailcoat.</source>
        <translation>스테인드글라스가 연미복을 입고 팔랑여요.</translation>
    </message>
    <message>
        <source>It tastes leaves by standing on them.</source>
        <translation>잎 위에 서서 발로 맛을 봐요.</translation>
    </message>
    <message>
        <source>Red dragonfly</source>
        <translation>고추잠자리</translation>
    </message>
    <message>
        <source>A chilli pepper seems to have learned to hover.</source>
        <translation>고추가 공중에 뜨는 법을 배웠나 봐요.</translation>
    </message>
    <message>
        <source>It steers each of its four wings separately.</source>
        <translation>네 날개를 따로따로 움직여요.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>반딧불이</translation>
    </message>
    <message>
        <source>One of the stars is flying rather low.</source>
        <translation>별 하나가 꽤 낮게 날고 있네요.</translation>
    </message>
    <message>
        <source>Its lantern gives light with hardly any heat.</source>
        <translation>그 등불은 열이 거의 없이 빛나요.</translation>
    </message>
    <message>
        <source>Stag beetle</source>
        <translation>사슴벌레</translation>
    </message>
    <message>
        <source>There are antlers by the old tree, but very small ones.</source>
        <translation>고목 옆에 사슴뿔이 있어요. 아주 작지만요.</translation>
    </message>
    <message>
        <source>Those great jaws are for wrestling; it would rather sip sap.</source>
        <translation>큰 턱은 씨름용이고, 좋아하는 건 수액이에요.</translation>
    </message>
    <message>
        <source>Luna moth</source>
        <translation>긴꼬리산누에나방</translation>
    </message>
    <message>
        <source>A pale green kite is out with nobody on the string.</source>
        <translation>연둣빛 연이 줄 잡은 이도 없이 날아요.</translation>
    </message>
    <message>
        <source>Its twirling tails muddle the echoes that bats listen for.</source>
        <translation>빙글 도는 꼬리로 박쥐가 듣는 메아리를 흩뜨려요.</translation>
    </message>
    <message>
        <source>Cricket</source>
        <translation>귀뚜라미</translation>
    </message>
    <message>
        <source>A fiddler is practising one note in the long grass.</source>
        <translation>풀숲에서 악사가 한 음만 연습하고 있어요.</translation>
    </message>
    <message>
        <source>It listens with ears just below its front knees.</source>
        <translation>앞다리 무릎 바로 아래에 귀가 있어요.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>달팽이</translation>
    </message>
    <message>
        <source>A traveller is on the way, and has packed the whole house.</source>
        <translation>나그네가 집을 통째로 싸 들고 오고 있어요.</translation>
    </message>
    <message>
        <source>It hatches with its shell on, and adds to it as it grows.</source>
        <translation>껍데기를 갖고 태어나, 자라면서 넓혀 가요.</translation>
    </message>
    <message>
        <source>December moth</source>
        <translation>겨울솔나방</translation>
    </message>
    <message>
        <source>Someone has come to see the lamps in a woolly collar.</source>
        <translation>누군가 털목도리를 하고 등불 구경을 왔어요.</translation>
    </message>
    <message>
        <source>Its thick fur lets it fly when most insects are tucked away.</source>
        <translation>두꺼운 털 덕에 다른 곤충이 숨은 철에도 날아요.</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>튤립</translation>
    </message>
    <message>
        <source>This one sets out cups, though nobody is pouring tea.</source>
        <translation>차 따르는 이도 없는데 찻잔을 내놓아요.</translation>
    </message>
    <message>
        <source>It keeps on growing in the vase.</source>
        <translation>꽃병에서도 계속 자라요.</translation>
    </message>
    <message>
        <source>Daffodil</source>
        <translation>수선화</translation>
    </message>
    <message>
        <source>A brass band is waiting under the soil.</source>
        <translation>흙 속에서 관악대가 기다리고 있어요.</translation>
    </message>
    <message>
        <source>Squirrels dig up other bulbs, but leave this one be.</source>
        <translation>다람쥐도 이 알뿌리만은 건드리지 않아요.</translation>
    </message>
    <message>
        <source>Pansy</source>
        <translation>팬지</translation>
    </message>
    <message>
        <source>A small velvet face would like to meet you.</source>
        <translation>작은 벨벳 얼굴이 만나고 싶어 해요.</translation>
    </message>
    <message>
        <source>Its name comes from the French for a thought.</source>
        <translation>이름은 프랑스어 ‘생각’에서 왔어요.</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>개양귀비</translation>
    </message>
    <message>
        <source>It unpacks a red silk dress and never irons it.</source>
        <translation>빨간 비단 드레스를 꺼내고는 다림질은 안 해요.</translation>
    </message>
    <message>
        <source>Its seeds can wait in the soil for decades.</source>
        <translation>씨앗은 흙 속에서 수십 년도 기다려요.</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>해바라기</translation>
    </message>
    <message>
        <source>This one hopes to see over the fence.</source>
        <translation>울타리 너머를 보고 싶대요.</translation>
    </message>
    <message>
        <source>Young ones follow the sun; grown ones settle facing east.</source>
        <translation>어릴 땐 해를 따라 돌고, 다 자라면 동쪽을 봐요.</translation>
    </message>
    <message>
        <source>Lavender</source>
        <translation>라벤더</translation>
    </message>
    <message>
        <source>You may smell these purple wands before you see them.</source>
        <translation>보랏빛 지팡이는 보기 전에 향으로 알 수 있어요.</translation>
    </message>
    <message>
        <source>The scent stays for months after the stems have dried.</source>
        <translation>줄기가 말라도 향은 몇 달이나 남아요.</translation>
    </message>
    <message>
        <source>Morning glory</source>
        <translation>나팔꽃</translation>
    </message>
    <message>
        <source>An early riser is climbing up with sky-blue trumpets.</source>
        <translation>부지런한 누군가가 하늘색 나팔을 들고 올라와요.</translation>
    </message>
    <message>
        <source>Each flower lasts a day, and new ones open tomorrow.</source>
        <translation>꽃은 하루만 피고, 내일은 새 꽃이 피어요.</translation>
    </message>
    <message>
        <source>Evening primrose</source>
        <translation>달맞이꽃</translation>
    </message>
    <message>
        <source>It opens its yellow parasols just as the sun leaves.</source>
        <translation>해가 떠날 때쯤 노란 양산을 펴요.</translation>
    </message>
    <message>
        <source>It unfolds so quickly that you can watch it happen.</source>
        <translation>눈으로 보일 만큼 빠르게 피어나요.</translation>
    </message>
    <message>
        <source>Cosmos</source>
        <translation>코스모스</translation>
    </message>
    <message>
        <source>Pink dancers sway above leaves as fine as thread.</source>
        <translation>실처럼 가는 잎 위에서 분홍 무용수가 한들거려요.</translation>
    </message>
    <message>
        <source>Its name is Greek for order, after its tidy petals.</source>
        <translation>가지런한 꽃잎 덕에 그리스어 ‘질서’가 이름이 됐어요.</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>설강화</translation>
    </message>
    <message>
        <source>Little white lamps do not mind the frost.</source>
        <translation>작고 하얀 등불은 서리도 겁내지 않아요.</translation>
    </message>
    <message>
        <source>Its leaves have hard tips for pushing through frozen ground.</source>
        <translation>단단한 잎끝으로 언 땅을 뚫고 나와요.</translation>
    </message>
    <message>
        <source>Cherry sapling</source>
        <translation>벚나무 묘목</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>수박</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>호박</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>눈사람</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>벚나무</translation>
    </message>
    <message>
        <source>A sapling may turn up in a mound.</source>
        <translation>흙더미에서 묘목이 나올지도 모른다.</translation>
    </message>
    <message>
        <source>It saves everything for one fortnight in spring.</source>
        <translation>봄의 보름을 위해 모든 걸 아껴 둔다.</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>단풍나무</translation>
    </message>
    <message>
        <source>Its seeds come with their own propellers.</source>
        <translation>씨앗에 프로펠러가 달려 있다.</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>It wears the same coat all year, and is never cold.</source>
        <translation>일 년 내내 같은 옷을 입고도 춥지 않다.</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>참나무</translation>
    </message>
    <message>
        <source>Very likely planted by a forgetful jay.</source>
        <translation>건망증 심한 어치가 심은 모양이다.</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>자작나무</translation>
    </message>
    <message>
        <source>Its bark peels off like notepaper.</source>
        <translation>껍질이 편지지처럼 벗겨진다.</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>버드나무</translation>
    </message>
    <message>
        <source>It is not sad. It is looking at its feet.</source>
        <translation>슬픈 게 아니다. 발끝을 보는 중이다.</translation>
    </message>
    <message>
        <source>Ginkgo</source>
        <translation>은행나무</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>집안이 공룡과 아는 사이였다.</translation>
    </message>
    <message>
        <source>Persimmon tree</source>
        <translation>감나무</translation>
    </message>
    <message>
        <source>The top fruit is left for the birds.</source>
        <translation>꼭대기 열매는 새들 몫으로 남겨 둔다.</translation>
    </message>
    <message>
        <source>Magnolia</source>
        <translation>목련</translation>
    </message>
    <message>
        <source>It was flowering before there were bees.</source>
        <translation>벌이 생기기 전부터 꽃을 피웠다.</translation>
    </message>
    <message>
        <source>Holly</source>
        <translation>호랑가시나무</translation>
    </message>
    <message>
        <source>Prickly low down, and gentler near the top.</source>
        <translation>아래 잎은 뾰족하고 위로 갈수록 순하다.</translation>
    </message>
    <message>
        <source>Striped pebble</source>
        <translation>줄무늬 조약돌</translation>
    </message>
    <message>
        <source>It is still under the lawn.</source>
        <translation>아직 잔디밭 아래에 있다.</translation>
    </message>
    <message>
        <source>A ring that goes all the way round is good for one wish.</source>
        <translation>한 바퀴 이어진 줄은 소원 하나짜리.</translation>
    </message>
    <message>
        <source>Sea glass</source>
        <translation>바다 유리</translation>
    </message>
    <message>
        <source>The waves took years to make it this gentle.</source>
        <translation>파도가 몇 년을 들여 이만큼 둥글게 했다.</translation>
    </message>
    <message>
        <source>Leaf fossil</source>
        <translation>나뭇잎 화석</translation>
    </message>
    <message>
        <source>It fell one autumn, and was never swept up.</source>
        <translation>어느 가을에 떨어진 뒤 아무도 쓸지 않았다.</translation>
    </message>
    <message>
        <source>Clay shard</source>
        <translation>토기 조각</translation>
    </message>
    <message>
        <source>Somebody said oops, a very long time ago.</source>
        <translation>아주 오래전 누군가 앗, 했다.</translation>
    </message>
    <message>
        <source>Old button</source>
        <translation>낡은 단추</translation>
    </message>
    <message>
        <source>Somewhere a coat is feeling a draught.</source>
        <translation>어딘가의 외투에 바람이 들고 있다.</translation>
    </message>
    <message>
        <source>Tiny shell</source>
        <translation>작은 조개껍데기</translation>
    </message>
    <message>
        <source>Hold it to your ear for a very small sea.</source>
        <translation>귀에 대면 아주 작은 바다가 들린다.</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>It grew six sides in the dark, without a ruler.</source>
        <translation>어둠 속에서 자도 없이 여섯 면을 만들었다.</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>호박석</translation>
    </message>
    <message>
        <source>A drop of an afternoon that never set.</source>
        <translation>저물지 않은 오후 한 방울.</translation>
    </message>
    <message>
        <source>Bottle cap</source>
        <translation>병뚜껑</translation>
    </message>
    <message>
        <source>It has twenty-one teeth, and has only ever smiled.</source>
        <translation>이가 스물한 개인데 웃기만 한다.</translation>
    </message>
    <message>
        <source>Glass marble</source>
        <translation>유리구슬</translation>
    </message>
    <message>
        <source>It won its last game by rolling away.</source>
        <translation>마지막 판은 굴러가 버려서 이겼다.</translation>
    </message>
    <message>
        <source>Old coin</source>
        <translation>옛날 동전</translation>
    </message>
    <message>
        <source>Worth one fish, by the look of it.</source>
        <translation>보아하니 생선 한 마리 값.</translation>
    </message>
    <message>
        <source>Blue feather</source>
        <translation>파란 깃털</translation>
    </message>
    <message>
        <source>There is no blue in it. The light does it all.</source>
        <translation>파란 색소는 없다. 전부 빛의 솜씨다.</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>솔방울</translation>
    </message>
    <message>
        <source>It shuts in the wet and opens in the dry.</source>
        <translation>젖으면 닫히고 마르면 열린다.</translation>
    </message>
    <message>
        <source>Old key</source>
        <translation>낡은 열쇠</translation>
    </message>
    <message>
        <source>It fits nothing here, which is promising.</source>
        <translation>여기 어디에도 안 맞는다. 기대된다.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>팽이</translation>
    </message>
    <message>
        <source>It has had a good long rest, and is ready.</source>
        <translation>푹 쉬었으니 준비 완료.</translation>
    </message>
    <message>
        <source>Freshwater pearl</source>
        <translation>민물 진주</translation>
    </message>
    <message>
        <source>A mussel made the best of a bother.</source>
        <translation>조개가 골칫거리를 보물로 만들었다.</translation>
    </message>
    <message>
        <source>Four-leaf clover</source>
        <translation>네잎클로버</translation>
    </message>
    <message>
        <source>It miscounted, and became famous.</source>
        <translation>잘못 세는 바람에 유명해졌다.</translation>
    </message>
    <message>
        <source>Star fragment</source>
        <translation>별 조각</translation>
    </message>
    <message>
        <source>Still a little warm.</source>
        <translation>아직 조금 따뜻하다.</translation>
    </message>
    <message>
        <source>Toy robot</source>
        <translation>장난감 로봇</translation>
    </message>
    <message>
        <source>Its mission to the centre of the Earth got this far.</source>
        <translation>지구 중심 탐사는 여기까지 진행됐다.</translation>
    </message>
    <message>
        <source>Tiny crown</source>
        <translation>작은 왕관</translation>
    </message>
    <message>
        <source>The frog says that he has never seen it before.</source>
        <translation>개구리는 처음 보는 물건이라고 한다.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>산토끼</translation>
    </message>
    <message>
        <source>It has not called yet.</source>
        <translation>아직 들르지 않았다.</translation>
    </message>
    <message>
        <source>It was passing, at forty miles an hour.</source>
        <translation>시속 60킬로미터로 지나가던 길이었다.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>여우</translation>
    </message>
    <message>
        <source>It brings its own scarf, and sleeps under it.</source>
        <translation>목도리를 갖고 다니다 덮고 잔다.</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>다람쥐</translation>
    </message>
    <message>
        <source>It is sure that it left something here.</source>
        <translation>분명 여기 뭘 뒀는데.</translation>
    </message>
    <message>
        <source>Sparrow</source>
        <translation>참새</translation>
    </message>
    <message>
        <source>It takes its baths in dust, and comes out cleaner.</source>
        <translation>흙으로 목욕하고 더 깨끗해진다.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>까치</translation>
    </message>
    <message>
        <source>It knows itself in a mirror, and approves.</source>
        <translation>거울 속 자기를 알아보고 흡족해한다.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>고슴도치</translation>
    </message>
    <message>
        <source>Soft on one side, for those who know.</source>
        <translation>한쪽은 부드럽다. 아는 이만 안다.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>It arrived some time ago. Nobody heard.</source>
        <translation>한참 전에 왔다. 아무도 못 들었다.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>개구리</translation>
    </message>
    <message>
        <source>It drinks by sitting down.</source>
        <translation>앉아 있기만 해도 물을 마신다.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>벤치</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>등불</translation>
    </message>
    <message>
        <source>Birdhouse</source>
        <translation>새집</translation>
    </message>
    <message>
        <source>Picnic blanket</source>
        <translation>돗자리</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>바람개비</translation>
    </message>
    <message>
        <source>Flowerpot</source>
        <translation>화분</translation>
    </message>
    <message>
        <source>Stump seat</source>
        <translation>그루터기 의자</translation>
    </message>
    <message>
        <source>Wind chime</source>
        <translation>풍경</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>이정표</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>텐트</translation>
    </message>
    <message>
        <source>Hay bale</source>
        <translation>건초 더미</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>안락의자</translation>
    </message>
    <message>
        <source>Feather bed</source>
        <translation>깃털 침대</translation>
    </message>
    <message>
        <source>Rocking horse</source>
        <translation>흔들 목마</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>트램펄린</translation>
    </message>
    <message>
        <source>Dance floor</source>
        <translation>춤 무대</translation>
    </message>
    <message>
        <source>Jar of jam</source>
        <translation>잼 한 병</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <translation>털목도리</translation>
    </message>
</context>
<context>
    <name>ChainPage</name>
    <message>
        <source>Feed comes from</source>
        <translation>사료가 오는 곳</translation>
    </message>
    <message>
        <source>It waits</source>
        <translation>보관하는 곳</translation>
    </message>
    <message>
        <source>It goes to</source>
        <translation>쓰이는 곳</translation>
    </message>
    <message>
        <source>What comes back</source>
        <translation>돌아오는 것</translation>
    </message>
</context>
<context>
    <name>ChatOptionsPage</name>
    <message>
        <source>Chat with %1</source>
        <translation>%1하고 대화</translation>
    </message>
    <message>
        <source>Who writes the replies</source>
        <translation>답장을 쓰는 쪽</translation>
    </message>
    <message>
        <source>Scripted lines</source>
        <translation>준비된 대사</translation>
    </message>
    <message>
        <source>No account and no network</source>
        <translation>계정도 네트워크도 필요 없어요</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>모델 추가</translation>
    </message>
    <message>
        <source>A model&apos;s server is sent this friend&apos;s personality and your recent messages, only when you chat.</source>
        <translation>대화할 때만 이 친구의 성격과 최근 메시지가 모델 서버로 전송돼요.</translation>
    </message>
    <message>
        <source>Let two friends talk</source>
        <translation>두 친구끼리 대화</translation>
    </message>
    <message>
        <source>A topic, if you like</source>
        <translation>주제 (없어도 돼요)</translation>
    </message>
    <message>
        <source>Choose whom %1 talks to:</source>
        <translation>%1의 대화 상대를 고르세요:</translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation>%1에게 말 걸기</translation>
    </message>
    <message>
        <source>History</source>
        <translation>대화 기록</translation>
    </message>
    <message>
        <source>Keep everyone&apos;s chats</source>
        <translation>모두의 대화 보관</translation>
    </message>
    <message>
        <source>New messages last only until you quit. Older ones stay until you erase them.</source>
        <translation>새 메시지는 종료하면 사라져요. 예전 메시지는 지울 때까지 남아요.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Yes, erase for good</source>
        <translation>네, 영영 지워요</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>지우기…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>내보낼 형식</translation>
    </message>
    <message>
        <source>Text or JSON (*.txt *.json)</source>
        <translation>텍스트 또는 JSON (*.txt *.json)</translation>
    </message>
</context>
<context>
    <name>ChatPage</name>
    <message>
        <source>Search the chat</source>
        <translation>대화 검색</translation>
    </message>
    <message>
        <source>Edit friend</source>
        <translation>친구 편집</translation>
    </message>
    <message>
        <source>Chat options</source>
        <translation>대화 설정</translation>
    </message>
    <message>
        <source>Words to find</source>
        <translation>찾을 말</translation>
    </message>
    <message>
        <source>Chat with %1</source>
        <translation>%1하고 대화</translation>
    </message>
</context>
<context>
    <name>Closeness</name>
    <message>
        <source>Closeness %1 of %2</source>
        <translation>친밀도 %1/%2</translation>
    </message>
    <message>
        <source>Closeness %1</source>
        <translation>친밀도 %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>Today&apos;s kindness is all in. Tomorrow has room for more.</source>
        <translation>오늘의 마음은 가득 찼습니다. 내일 또 채울 수 있어요.</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Say something to %1</source>
        <translation>%1에게 말해 보세요</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>그만</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>보내기</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>No message has those words.</source>
        <translation>그 말이 들어간 메시지가 없어요.</translation>
    </message>
    <message>
        <source>Say hello to %1.</source>
        <translation>%1에게 인사해 보세요.</translation>
    </message>
    <message>
        <source>These are scripted lines.</source>
        <translation>준비된 대사예요.</translation>
    </message>
    <message>
        <source>Written by %1.</source>
        <translation>%1 모델이 써요.</translation>
    </message>
    <message>
        <source>History is off.</source>
        <translation>기록이 꺼져 있어요.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
</context>
<context>
    <name>CuttingTable</name>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>초당 프레임</translation>
    </message>
    <message>
        <source>It faces left</source>
        <translation>왼쪽을 보고 있어요</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>Row %1 is</source>
        <translation>%1행의 동작</translation>
    </message>
    <message>
        <source>Or type a trick&apos;s name</source>
        <translation>또는 재주 이름 입력</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>이 행은 사용 안 함</translation>
    </message>
</context>
<context>
    <name>DesktopSettings</name>
    <message>
        <source>On the desktop</source>
        <translation>바탕화면에서</translation>
    </message>
    <message>
        <source>Hop onto title bars</source>
        <translation>제목 표시줄에 올라가기</translation>
    </message>
    <message>
        <source>Hide desktop friends</source>
        <translation>바탕화면 친구 숨기기</translation>
    </message>
    <message>
        <source>Show a tray icon</source>
        <translation>트레이 아이콘 표시</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>로그인할 때 시작</translation>
    </message>
    <message>
        <source>Bring them to this screen</source>
        <translation>이 화면으로 부르기</translation>
    </message>
    <message>
        <source>Make way while I type</source>
        <translation>입력할 때 비켜 주기</translation>
    </message>
    <message>
        <source>Fade under the pointer</source>
        <translation>포인터 아래에서 흐려지기</translation>
    </message>
    <message>
        <source>Clicks go through. To reach a friend, hold Ctrl or rest the pointer on them.</source>
        <translation>클릭이 뒤로 전달돼요. 친구를 만지려면 Ctrl을 누르거나 포인터를 친구 위에 멈추세요.</translation>
    </message>
    <message>
        <source>Stay behind windows</source>
        <translation>창 뒤에 있기</translation>
    </message>
    <message>
        <source>Hide for an hour</source>
        <translation>한 시간 숨기기</translation>
    </message>
    <message>
        <source>A small helper lets friends sit on title bars, watch the pointer, hide for fullscreen and raise an agent&apos;s terminal. It tells Petyard where windows are, and never their titles.</source>
        <translation>작은 도우미를 설치하면 친구가 제목 표시줄에 앉고, 포인터를 바라보고, 전체 화면일 때 숨고, 에이전트의 터미널을 앞으로 가져올 수 있어요. Petyard에는 창의 위치만 알리고 제목은 알리지 않아요.</translation>
    </message>
    <message>
        <source>Remove the helper</source>
        <translation>도우미 제거</translation>
    </message>
    <message>
        <source>Install the GNOME extension</source>
        <translation>GNOME 확장 설치</translation>
    </message>
    <message>
        <source>Install the KWin script</source>
        <translation>KWin 스크립트 설치</translation>
    </message>
</context>
<context>
    <name>DiscoverPage</name>
    <message>
        <source>Discover</source>
        <translation>둘러보기</translation>
    </message>
    <message>
        <source>Search, or paste a link</source>
        <translation>검색하거나 링크 붙여넣기</translation>
    </message>
    <message>
        <source>Paste a link</source>
        <translation>링크 붙여넣기</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>People share thousands of pets on codex-pets.net and OpenPets. To show them, Petyard connects to those sites while this page is open. They see your address and what you search for, and nothing about your friends.</source>
        <translation>codex-pets.net과 OpenPets에는 사람들이 공유한 펫이 수천 마리 있어요. 이 페이지가 열려 있는 동안 Petyard가 해당 사이트에 연결해 보여 드려요. 사이트에는 접속 주소와 검색어만 전달되고, 친구에 관한 정보는 전달되지 않아요.</translation>
    </message>
    <message>
        <source>Show me the galleries</source>
        <translation>갤러리 보기</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>찾는 중…</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>일치하는 펫이 없어요.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Stop using the galleries</source>
        <translation>갤러리 사용 중지</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Edit friend</source>
        <translation>친구 편집</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Relationship</source>
        <translation>관계</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>친구</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>연인</translation>
    </message>
    <message>
        <source>Senior</source>
        <translation>선배</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>후배</translation>
    </message>
    <message>
        <source>%1 Only you can change this.</source>
        <translation>%1 나만 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>Easy company.</source>
        <translation>편안한 사이.</translation>
    </message>
    <message>
        <source>Fond of you.</source>
        <translation>나를 아끼는 사이.</translation>
    </message>
    <message>
        <source>A steady mentor.</source>
        <translation>든든한 멘토.</translation>
    </message>
    <message>
        <source>A cheeky younger sibling.</source>
        <translation>장난꾸러기 동생.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>모습</translation>
    </message>
    <message>
        <source>None that works</source>
        <translation>쓸 수 있는 게 없어요</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Change the look</source>
        <translation>모습 바꾸기</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>일러스트</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>실사풍</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Walk on my desktop</source>
        <translation>바탕화면에서 산책</translation>
    </message>
    <message>
        <source>Stay where I put them</source>
        <translation>놓아둔 곳에 있기</translation>
    </message>
    <message>
        <source>What they call you</source>
        <translation>나를 부르는 이름</translation>
    </message>
    <message>
        <source>Your name, or a nickname</source>
        <translation>이름이나 별명</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>성격</translation>
    </message>
    <message>
        <source>Calm, curious, hums while thinking…</source>
        <translation>차분함, 호기심, 생각할 때 콧노래…</translation>
    </message>
    <message>
        <source>Say goodbye</source>
        <translation>작별하기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>기질</translation>
    </message>
    <message>
        <source>Playful</source>
        <translation>장난꾸러기</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>차분함</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>호기심</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>잠꾸러기</translation>
    </message>
    <message>
        <source>Runs, dances and is first to any toy.</source>
        <translation>뛰고 춤추고, 장난감에는 늘 제일 먼저 달려가요.</translation>
    </message>
    <message>
        <source>Takes it slowly, and likes to sit and watch.</source>
        <translation>느긋하고, 앉아서 구경하기를 좋아해요.</translation>
    </message>
    <message>
        <source>Roams, climbs and looks into everything.</source>
        <translation>돌아다니고, 기어오르고, 뭐든 들여다봐요.</translation>
    </message>
    <message>
        <source>Lies down often, and naps at any hour.</source>
        <translation>자주 눕고, 아무 때나 낮잠을 자요.</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>옷차림</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>픽셀 아트</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>원작대로</translation>
    </message>
    <message>
        <source>Crisp</source>
        <translation>또렷하게</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>Crisp keeps pixels square at any size.</source>
        <translation>‘또렷하게’는 어떤 크기에서도 픽셀을 네모나게 유지해요.</translation>
    </message>
    <message>
        <source>A personality needs a model, which is chosen under Chat options. Scripted lines follow the character and its temper.</source>
        <translation>성격 설정에는 모델이 필요하며 대화 설정에서 고릅니다. 대본 대사는 캐릭터와 기질을 따릅니다.</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>추억</translation>
    </message>
    <message>
        <source>Only while an agent is busy</source>
        <translation>에이전트가 일할 때만 나타나기</translation>
    </message>
</context>
<context>
    <name>EveryoneOut</name>
    <message>
        <source>Everyone is out, and hidden</source>
        <translation>모두 밖에 숨어 있습니다</translation>
    </message>
    <message>
        <source>Everyone is out on the desktop</source>
        <translation>모두 바탕 화면에 있습니다</translation>
    </message>
    <message>
        <source>Click a face to call them home.</source>
        <translation>얼굴을 클릭하면 돌아옵니다.</translation>
    </message>
    <message>
        <source>Call %1 home</source>
        <translation>%1 불러오기</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
</context>
<context>
    <name>ExampleOffer</name>
    <message>
        <source>Import the example, %1</source>
        <translation>예제 %1 가져오기</translation>
    </message>
    <message>
        <source>Two styles, outfits and tricks</source>
        <translation>두 가지 화풍과 옷, 재주</translation>
    </message>
    <message>
        <source>Stop offering the example pet</source>
        <translation>예제 펫 제안 끄기</translation>
    </message>
</context>
<context>
    <name>ExportRow</name>
    <message>
        <source>Full</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>호환용</translation>
    </message>
    <message>
        <source>v1</source>
        <translation>v1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>움직임</translation>
    </message>
    <message>
        <source>A zip with every sheet, portrait and key.</source>
        <translation>모든 시트, 초상화, 키가 담긴 zip이에요.</translation>
    </message>
    <message>
        <source>A zip for other pet apps: one WebP sheet, the standard keys and the credit.</source>
        <translation>다른 펫 앱용 zip: WebP 시트 한 장, 표준 키, 제작자 표시가 담겨요.</translation>
    </message>
    <message>
        <source>The portable zip without gazes, for apps that read only nine rows.</source>
        <translation>아홉 행만 읽는 앱을 위한, 시선 없는 호환용 zip이에요.</translation>
    </message>
    <message>
        <source>An animated WebP of every state, to show people.</source>
        <translation>모든 상태를 보여 주는 움직이는 WebP예요.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>내보낼 형식</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>움직이는 WebP (*.webp)</translation>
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
        <translation>다른 친구들</translation>
    </message>
</context>
<context>
    <name>Farm</name>
    <message>
        <source>Hen</source>
        <translation>암탉</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>병아리</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>새끼 오리</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>젖소</translation>
    </message>
    <message>
        <source>Calf</source>
        <translation>송아지</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>염소</translation>
    </message>
    <message>
        <source>Kid</source>
        <translation>새끼 염소</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>양</translation>
    </message>
    <message>
        <source>Lamb</source>
        <translation>새끼 양</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>돼지</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>새끼 돼지</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>고양이</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>개</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>말</translation>
    </message>
    <message>
        <source>Foal</source>
        <translation>망아지</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>달걀</translation>
    </message>
    <message>
        <source>Duck egg</source>
        <translation>오리알</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>깃털</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>우유</translation>
    </message>
    <message>
        <source>Goat&apos;s milk</source>
        <translation>염소젖</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>양털</translation>
    </message>
    <message>
        <source>Truffle</source>
        <translation>송로버섯</translation>
    </message>
    <message>
        <source>Compost</source>
        <translation>퇴비</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>건초</translation>
    </message>
    <message>
        <source>For the troughs, on days without grazing.</source>
        <translation>풀을 못 뜯는 날 여물통에 넣어요.</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>사료</translation>
    </message>
    <message>
        <source>For horses, at home and on the road.</source>
        <translation>말이 집에서도 길에서도 먹어요.</translation>
    </message>
    <message>
        <source>Meal</source>
        <translation>식사</translation>
    </message>
    <message>
        <source>For friends who work or travel.</source>
        <translation>일하거나 여행하는 친구가 먹어요.</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>약</translation>
    </message>
    <message>
        <source>Cures a cold or an injury at once.</source>
        <translation>감기나 부상을 바로 낫게 해요.</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>밀짚모자</translation>
    </message>
    <message>
        <source>No colds from working in the wet.</source>
        <translation>궂은 날 일해도 감기에 안 걸려요.</translation>
    </message>
    <message>
        <source>Gloves</source>
        <translation>장갑</translation>
    </message>
    <message>
        <source>Chores take half the energy.</source>
        <translation>농장 일에 기력이 절반만 들어요.</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>장화</translation>
    </message>
    <message>
        <source>No falls on a detour.</source>
        <translation>우회로에서 넘어지지 않아요.</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>어깨 가방</translation>
    </message>
    <message>
        <source>The bag takes more.</source>
        <translation>가방에 더 많이 들어가요.</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>안장</translation>
    </message>
    <message>
        <source>Lets one friend ride a trained horse.</source>
        <translation>친구 한 명이 훈련된 말을 탈 수 있어요.</translation>
    </message>
    <message>
        <source>Silo</source>
        <translation>사일로</translation>
    </message>
    <message>
        <source>Keeps the hay that you scythe.</source>
        <translation>베어 낸 건초를 보관해요.</translation>
    </message>
    <message>
        <source>Coop heater</source>
        <translation>닭장 난로</translation>
    </message>
    <message>
        <source>Turns winter evenings from a misery into a comfort.</source>
        <translation>괴로운 겨울밤이 포근해져요.</translation>
    </message>
    <message>
        <source>Barn heater</source>
        <translation>외양간 난로</translation>
    </message>
    <message>
        <source>Coop feeder</source>
        <translation>닭장 급식기</translation>
    </message>
    <message>
        <source>Fills the trough from the silo each morning.</source>
        <translation>아침마다 사일로에서 여물통을 채워요.</translation>
    </message>
    <message>
        <source>Barn feeder</source>
        <translation>외양간 급식기</translation>
    </message>
    <message>
        <source>Coop grabber</source>
        <translation>닭장 수거기</translation>
    </message>
    <message>
        <source>Collects produce each morning, with no experience or friendship.</source>
        <translation>아침마다 생산물을 거둬요. 경험치와 친밀도는 오르지 않아요.</translation>
    </message>
    <message>
        <source>Barn grabber</source>
        <translation>외양간 수거기</translation>
    </message>
    <message>
        <source>Incubator</source>
        <translation>부화기</translation>
    </message>
    <message>
        <source>Hatches an egg, once the coop has room.</source>
        <translation>닭장에 자리가 있으면 알을 부화시켜요.</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>목초지</translation>
    </message>
    <message>
        <source>A friend who works it grows feed.</source>
        <translation>친구가 여기서 일하면 사료가 자라요.</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>방목장</translation>
    </message>
    <message>
        <source>A home for a pair of horses and a foal.</source>
        <translation>말 한 쌍과 망아지 한 마리의 집이에요.</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>마구간</translation>
    </message>
    <message>
        <source>A home for three more horses.</source>
        <translation>말 세 마리가 더 살 수 있어요.</translation>
    </message>
    <message>
        <source>Handcart</source>
        <translation>손수레</translation>
    </message>
    <message>
        <source>Two friends pull far more than they can carry.</source>
        <translation>두 친구가 끌면 메는 것보다 훨씬 많이 날라요.</translation>
    </message>
    <message>
        <source>Grass or hay; wheat and berries</source>
        <translation>풀이나 건초, 밀과 산딸기</translation>
    </message>
    <message>
        <source>Grass or hay; wheat and cabbage</source>
        <translation>풀이나 건초, 밀과 양배추</translation>
    </message>
    <message>
        <source>Grass or hay; turnips and cabbage</source>
        <translation>풀이나 건초, 순무와 양배추</translation>
    </message>
    <message>
        <source>Grass or hay; berries and strawberries</source>
        <translation>풀이나 건초, 산딸기와 딸기</translation>
    </message>
    <message>
        <source>Grass or hay; turnips and wheat</source>
        <translation>풀이나 건초, 순무와 밀</translation>
    </message>
    <message>
        <source>Grass or hay; pumpkins and mushrooms</source>
        <translation>풀이나 건초, 호박과 버섯</translation>
    </message>
    <message>
        <source>Its own suppers, and the bowl; cheese</source>
        <translation>제 몫의 밥과 물그릇, 치즈</translation>
    </message>
    <message>
        <source>Its own suppers, and the bowl; eggs</source>
        <translation>제 몫의 밥과 물그릇, 달걀</translation>
    </message>
    <message>
        <source>Feed and water; turnips</source>
        <translation>사료와 물, 순무</translation>
    </message>
    <message>
        <source>Mayonnaise</source>
        <translation>마요네즈</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>치즈</translation>
    </message>
    <message>
        <source>Goat&apos;s cheese</source>
        <translation>염소 치즈</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>옷감</translation>
    </message>
    <message>
        <source>Turnip</source>
        <translation>순무</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>딸기</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>밀</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>호박</translation>
    </message>
    <message>
        <source>Cabbage</source>
        <translation>양배추</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>산딸기</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>버섯</translation>
    </message>
    <message>
        <source>Mayonnaise maker</source>
        <translation>마요네즈 기계</translation>
    </message>
    <message>
        <source>Turns eggs into mayonnaise overnight.</source>
        <translation>밤사이 달걀을 마요네즈로 만들어요.</translation>
    </message>
    <message>
        <source>Cheese press</source>
        <translation>치즈 압착기</translation>
    </message>
    <message>
        <source>Turns milk into cheese overnight.</source>
        <translation>밤사이 우유를 치즈로 만들어요.</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>베틀</translation>
    </message>
    <message>
        <source>Turns wool into cloth overnight.</source>
        <translation>밤사이 양털을 옷감으로 만들어요.</translation>
    </message>
    <message>
        <source>Second field</source>
        <translation>두 번째 밭</translation>
    </message>
    <message>
        <source>Lets crops grow in another row of the meadow.</source>
        <translation>풀밭의 한 줄에 작물을 더 기를 수 있어요.</translation>
    </message>
    <message>
        <source>Bigger coop</source>
        <translation>큰 닭장</translation>
    </message>
    <message>
        <source>Houses four more hens or ducks.</source>
        <translation>닭이나 오리 네 마리가 더 살 수 있어요.</translation>
    </message>
    <message>
        <source>Bigger barn</source>
        <translation>큰 외양간</translation>
    </message>
    <message>
        <source>Houses four more barn animals.</source>
        <translation>가축 네 마리가 더 살 수 있어요.</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>허수아비</translation>
    </message>
    <message>
        <source>Draws visitors, so the stall takes more before its prices fall.</source>
        <translation>손님이 늘어서 가판대 값이 천천히 내려가요.</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>장식 깃발</translation>
    </message>
    <message>
        <source>Lamp post</source>
        <translation>가로등</translation>
    </message>
    <message>
        <source>Beehives</source>
        <translation>벌통</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>오리 연못</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>분수</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>풍차</translation>
    </message>
    <message>
        <source>Golden hen</source>
        <translation>황금 암탉</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>열기구</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>달걀 한 바구니</translation>
    </message>
    <message>
        <source>Collect five eggs. A hen that was fed lays overnight.</source>
        <translation>달걀 다섯 개를 모으세요. 배불리 먹은 암탉은 밤에 알을 낳아요.</translation>
    </message>
    <message>
        <source>Something of your own sowing</source>
        <translation>손수 뿌린 씨앗</translation>
    </message>
    <message>
        <source>Plant a crop at the front of the meadow, water it each day, and reap it.</source>
        <translation>풀밭 앞쪽에 작물을 심고 날마다 물을 준 뒤 거두세요.</translation>
    </message>
    <message>
        <source>Make hay</source>
        <translation>건초 만들기</translation>
    </message>
    <message>
        <source>Build the silo, and scythe ten hay for wet days.</source>
        <translation>사일로를 짓고 비 오는 날을 위해 건초 열 개를 베세요.</translation>
    </message>
    <message>
        <source>A good neighbour</source>
        <translation>좋은 이웃</translation>
    </message>
    <message>
        <source>Fill a request from the board.</source>
        <translation>게시판의 부탁을 하나 들어주세요.</translation>
    </message>
    <message>
        <source>Many hands</source>
        <translation>여럿이 함께</translation>
    </message>
    <message>
        <source>Give a friend a job in My Pets, for a whole shift.</source>
        <translation>나의 펫에서 친구에게 일을 맡겨 하루를 채우세요.</translation>
    </message>
    <message>
        <source>Into the woods</source>
        <translation>숲속으로</translation>
    </message>
    <message>
        <source>Send the active friend exploring, by the trail on the left.</source>
        <translation>왼쪽 오솔길로 당번 친구를 탐험 보내세요.</translation>
    </message>
    <message>
        <source>To market</source>
        <translation>시장으로</translation>
    </message>
    <message>
        <source>Take produce down the road. Buyers there pay more, above all before noon.</source>
        <translation>생산물을 길 너머로 가져가세요. 값을 더 쳐주고, 정오 전이면 더 좋아요.</translation>
    </message>
    <message>
        <source>A calling</source>
        <translation>천직</translation>
    </message>
    <message>
        <source>Choose a profession for a friend who has reached level 2.</source>
        <translation>2레벨이 된 친구의 특기를 고르세요.</translation>
    </message>
    <message>
        <source>Life in the barn</source>
        <translation>북적이는 외양간</translation>
    </message>
    <message>
        <source>Keep a cow, a goat, a sheep or a pig.</source>
        <translation>소, 염소, 양이나 돼지를 기르세요.</translation>
    </message>
    <message>
        <source>Home-made</source>
        <translation>집에서 만든 것</translation>
    </message>
    <message>
        <source>Build a machine, and make mayonnaise, cheese or cloth.</source>
        <translation>기계를 만들어 마요네즈, 치즈나 옷감을 만드세요.</translation>
    </message>
    <message>
        <source>Something for home</source>
        <translation>집으로 가져갈 선물</translation>
    </message>
    <message>
        <source>Take a snack, a toy or a gift from the stall to your friends.</source>
        <translation>가판대에서 간식, 장난감이나 선물을 친구들에게 가져가세요.</translation>
    </message>
    <message>
        <source>A day at the fair</source>
        <translation>품평회 나들이</translation>
    </message>
    <message>
        <source>Enter an animal or some produce, on the 25th to the 27th of a season.</source>
        <translation>계절마다 25일부터 27일 사이에 동물이나 생산물을 출품하세요.</translation>
    </message>
    <message>
        <source>Ready for winter</source>
        <translation>겨울 준비</translation>
    </message>
    <message>
        <source>Nothing grazes in winter. Put up a heater, and lay in 100 hay.</source>
        <translation>겨울에는 풀을 뜯지 못해요. 난로를 놓고 건초 100개를 모으세요.</translation>
    </message>
    <message>
        <source>Horse sense</source>
        <translation>말을 아는 친구</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry, on the Herd page.</source>
        <translation>말 페이지에서 친구가 말 사육을 배우게 하세요.</translation>
    </message>
    <message>
        <source>A horse of your own</source>
        <translation>나만의 말</translation>
    </message>
    <message>
        <source>Fence a paddock, and fetch a horse from the supplier.</source>
        <translation>방목장을 만들고 말 상인에게서 말을 데려오세요.</translation>
    </message>
    <message>
        <source>In harness</source>
        <translation>마구를 채우고</translation>
    </message>
    <message>
        <source>Train a horse, and take it on a trip. It can reach the outpost by noon.</source>
        <translation>말을 훈련해 여행에 데려가세요. 정오까지 변경 마을에 닿을 수 있어요.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>단짝</translation>
    </message>
    <message>
        <source>Bring an animal to full friendship.</source>
        <translation>동물 한 마리의 친밀도를 끝까지 올리세요.</translation>
    </message>
    <message>
        <source>The very finest</source>
        <translation>최고의 품질</translation>
    </message>
    <message>
        <source>Get produce of the iridium grade.</source>
        <translation>이리듐 등급 생산물을 얻으세요.</translation>
    </message>
    <message>
        <source>Room to grow</source>
        <translation>더 넓은 집</translation>
    </message>
    <message>
        <source>Build both the bigger coop and the bigger barn.</source>
        <translation>큰 닭장과 큰 외양간을 모두 지으세요.</translation>
    </message>
    <message>
        <source>In the saddle</source>
        <translation>안장 위에서</translation>
    </message>
    <message>
        <source>Give a horse the riding course and a saddle, move it to the stable, and ride it.</source>
        <translation>말에게 승마 훈련과 안장을 주고, 마구간으로 옮겨서 타 보세요.</translation>
    </message>
    <message>
        <source>New life</source>
        <translation>새 생명</translation>
    </message>
    <message>
        <source>Leave a place in the barn, and a well-loved animal may have young.</source>
        <translation>외양간에 자리를 비워 두면 사랑받는 동물이 새끼를 낳기도 해요.</translation>
    </message>
    <message>
        <source>The talk of the village</source>
        <translation>마을의 화제</translation>
    </message>
    <message>
        <source>Fill twenty requests.</source>
        <translation>부탁을 스무 번 들어주세요.</translation>
    </message>
    <message>
        <source>A foal</source>
        <translation>망아지</translation>
    </message>
    <message>
        <source>Raise a foal from a mare and a stallion.</source>
        <translation>암말과 수말에게서 망아지를 얻으세요.</translation>
    </message>
    <message>
        <source>Best in show</source>
        <translation>최고상</translation>
    </message>
    <message>
        <source>Win first prize at a fair.</source>
        <translation>품평회에서 1등을 하세요.</translation>
    </message>
    <message>
        <source>Worth a visit</source>
        <translation>가 볼 만한 곳</translation>
    </message>
    <message>
        <source>Put up five decorations.</source>
        <translation>장식 다섯 개를 세우세요.</translation>
    </message>
    <message>
        <source>One of everything</source>
        <translation>하나도 빠짐없이</translation>
    </message>
    <message>
        <source>Complete the collection. Its curios turn up on outings.</source>
        <translation>수집품을 다 모으세요. 진귀한 물건은 나들이에서 나와요.</translation>
    </message>
    <message>
        <source>A year of ribbons</source>
        <translation>리본 가득한 한 해</translation>
    </message>
    <message>
        <source>Win first prize at four fairs.</source>
        <translation>품평회에서 네 번 1등을 하세요.</translation>
    </message>
    <message>
        <source>The wonder of the valley</source>
        <translation>골짜기의 명물</translation>
    </message>
    <message>
        <source>Put up all nine decorations.</source>
        <translation>장식 아홉 개를 모두 세우세요.</translation>
    </message>
    <message>
        <source>Old horseshoe</source>
        <translation>낡은 편자</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>빈 둥지</translation>
    </message>
    <message>
        <source>Lost cowbell</source>
        <translation>잃어버린 워낭</translation>
    </message>
    <message>
        <source>Shed antler</source>
        <translation>떨어진 사슴뿔</translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>정동석</translation>
    </message>
    <message>
        <source>Custard</source>
        <translation>푸딩</translation>
    </message>
    <message>
        <source>Three helpings, among the snacks.</source>
        <translation>세 접시, 간식에 들어가요.</translation>
    </message>
    <message>
        <source>Strawberry tart</source>
        <translation>딸기 타르트</translation>
    </message>
    <message>
        <source>Cheese toastie</source>
        <translation>치즈 토스트</translation>
    </message>
    <message>
        <source>Jar of jam</source>
        <translation>잼 한 병</translation>
    </message>
    <message>
        <source>For one friend, who grows closer and remembers it.</source>
        <translation>친구 한 명에게 줘요. 더 가까워지고 기억해 줘요.</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <translation>털목도리</translation>
    </message>
    <message>
        <source>Rocking horse</source>
        <translation>흔들 목마</translation>
    </message>
    <message>
        <source>A toy for the yard, which friends ride.</source>
        <translation>친구들이 올라타는 마당 장난감이에요.</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>트램펄린</translation>
    </message>
    <message>
        <source>A toy for the yard, on which friends bounce.</source>
        <translation>친구들이 통통 뛰는 마당 장난감이에요.</translation>
    </message>
    <message>
        <source>Dance floor</source>
        <translation>춤 무대</translation>
    </message>
    <message>
        <source>A toy for the yard, on which friends dance.</source>
        <translation>친구들이 춤추는 마당 장난감이에요.</translation>
    </message>
    <message>
        <source>Hay bale</source>
        <translation>건초 더미</translation>
    </message>
    <message>
        <source>A seat for the yard.</source>
        <translation>마당에 놓는 자리예요.</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>안락의자</translation>
    </message>
    <message>
        <source>Feather bed</source>
        <translation>깃털 침대</translation>
    </message>
    <message>
        <source>For the yard, and for naps.</source>
        <translation>마당에서 낮잠을 자는 곳이에요.</translation>
    </message>
    <message>
        <source>Outpost of your own</source>
        <translation>나만의 전초 기지</translation>
    </message>
    <message>
        <source>Teams can restock there. While it has meals, its keeper gathers and finds buyers.</source>
        <translation>일행이 그곳에서 보급받을 수 있어요. 식사가 있는 동안 관리인이 채집하고 살 사람을 찾아요.</translation>
    </message>
    <message>
        <source>A hedgehog with an orchard, who bakes.</source>
        <translation>과수원을 가꾸며 빵을 굽는 고슴도치예요.</translation>
    </message>
    <message>
        <source>A hare with wide fields.</source>
        <translation>넓은 밭을 가진 산토끼예요.</translation>
    </message>
    <message>
        <source>An owl who sews, and knows her herbs.</source>
        <translation>바느질을 하고 약초를 잘 아는 올빼미예요.</translation>
    </message>
</context>
<context>
    <name>FarmFigure</name>
    <message>
        <source>About %1</source>
        <translation>%1 정보</translation>
    </message>
</context>
<context>
    <name>FarmPanel</name>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>My Pets</source>
        <translation>나의 펫</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>가판대</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>말</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>전망</translation>
    </message>
    <message>
        <source>Almanac</source>
        <translation>농장 수첩</translation>
    </message>
    <message>
        <source>The supplier</source>
        <translation>말 상인</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>여행 계획</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>나들이</translation>
    </message>
    <message>
        <source>From pasture to use</source>
        <translation>목초지에서 쓰임까지</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>이웃</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <translation>거래 제안하기</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>집사</translation>
    </message>
    <message>
        <source>Real friends</source>
        <translation>실제 친구</translation>
    </message>
</context>
<context>
    <name>FarmScreen</name>
    <message>
        <source>The yard</source>
        <translation>마당</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>코인: %1</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>밖으로</translation>
    </message>
</context>
<context>
    <name>FarmWelcome</name>
    <message>
        <source>The farm behind the yard</source>
        <translation>마당 뒤의 농장</translation>
    </message>
    <message>
        <source>Open the farm</source>
        <translation>농장 열기</translation>
    </message>
    <message>
        <source>Keep hens, cows and horses with your friends, and take the produce to market. Time passes here only while you let it, and what you earn can buy treats and toys for your friends.</source>
        <translation>친구들과 닭, 소, 말을 기르고 생산물을 시장에 내다 파세요. 이곳의 시간은 원할 때만 흐르고, 번 돈으로 친구들에게 간식과 장난감을 사 줄 수 있어요.</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Nothing to mend</source>
        <translation>고칠 곳이 없어요</translation>
    </message>
</context>
<context>
    <name>FocusCard</name>
    <message>
        <source>Focus</source>
        <translation>집중</translation>
    </message>
    <message>
        <source>Focus until %1</source>
        <translation>%1까지 집중</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>%1까지 휴식</translation>
    </message>
    <message>
        <source>A friend sits down to work beside you, and calls the break.</source>
        <translation>친구가 옆에 앉아 함께 일하고 쉴 때를 알려 줘요.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Stop the focus timer</source>
        <translation>집중 타이머 중지</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>Focus for %1 minutes</source>
        <translation>%1분 집중하기</translation>
    </message>
</context>
<context>
    <name>ForecastPage</name>
    <message>
        <source>The next seven mornings, if you did nothing and only those with jobs worked.</source>
        <translation>아무것도 하지 않고 일을 맡은 친구만 일할 때, 앞으로 7일의 아침이에요.</translation>
    </message>
    <message>
        <source>Chance will not go just so.</source>
        <translation>운에 달린 일은 이대로 되지 않아요.</translation>
    </message>
</context>
<context>
    <name>FriendCard</name>
    <message>
        <source>Gone home</source>
        <translation>집에 갔어요</translation>
    </message>
    <message>
        <source>Parked. %1</source>
        <translation>쉬는 중. %1</translation>
    </message>
    <message>
        <source>On the desktop</source>
        <translation>바탕화면에 있어요</translation>
    </message>
    <message>
        <source>In the yard</source>
        <translation>마당에 있어요</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>마당</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>바탕화면</translation>
    </message>
    <message>
        <source>Call %1 back to the yard</source>
        <translation>%1 마당으로 부르기</translation>
    </message>
    <message>
        <source>Send %1 to the desktop</source>
        <translation>%1 바탕화면으로 보내기</translation>
    </message>
    <message>
        <source>New look</source>
        <translation>새 모습</translation>
    </message>
    <message>
        <source>Choose a new look for %1</source>
        <translation>%1의 새 모습 고르기</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>다시 맞이하기</translation>
    </message>
    <message>
        <source>Welcome %1 back</source>
        <translation>%1 다시 맞이하기</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 편집</translation>
    </message>
    <message>
        <source>Delete %1 for good</source>
        <translation>%1 영구 삭제</translation>
    </message>
    <message>
        <source>Delete %1 for good? Their closeness and everything about them goes too. This cannot be undone.</source>
        <translation>%1 친구를 영구 삭제할까요? 친밀도와 모든 기록이 함께 사라지고, 되돌릴 수 없어요.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>영구 삭제</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>그대로 두기</translation>
    </message>
</context>
<context>
    <name>FriendSummary</name>
    <message>
        <source>Here since %1</source>
        <translation>%1부터 함께</translation>
    </message>
    <message>
        <source>Parked. %1 Another look brings them back.</source>
        <translation>쉬는 중. %1 다른 모습을 고르면 돌아와요.</translation>
    </message>
    <message>
        <source>Pat %1</source>
        <translation>%1 쓰다듬기</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Nobody lives here yet.</source>
        <translation>아직 아무도 살지 않아요.</translation>
    </message>
    <message>
        <source>Desktop friends are hidden. Show them</source>
        <translation>숨겨진 바탕화면 친구 보이기</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>친구 초대하기</translation>
    </message>
</context>
<context>
    <name>GalleryCard</name>
    <message>
        <source>%1 is imported</source>
        <translation>%1 가져옴</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
</context>
<context>
    <name>GardenPage</name>
    <message>
        <source>Dig up plot %1</source>
        <translation>%1번 밭 파내기</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>따기</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>심기</translation>
    </message>
    <message>
        <source>Pick plot %1</source>
        <translation>%1번 밭 꽃 따기</translation>
    </message>
    <message>
        <source>Sow plot %1</source>
        <translation>%1번 밭에 심기</translation>
    </message>
    <message>
        <source>Drag one on the lawn, or Tab to it and use the arrow keys.</source>
        <translation>잔디 위에서 끌거나, Tab으로 고른 뒤 방향키로 옮기세요.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>치우기</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>놓기</translation>
    </message>
    <message>
        <source>Put away %1</source>
        <translation>%1 치우기</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 놓기</translation>
    </message>
    <message>
        <source>Water the bed</source>
        <translation>꽃밭에 물 주기</translation>
    </message>
    <message>
        <source>Gifts and trees</source>
        <translation>선물과 나무</translation>
    </message>
    <message>
        <source>Festivals, wishes, closeness and digging bring them.</source>
        <translation>축제, 소원, 친밀도, 땅파기로 얻습니다.</translation>
    </message>
</context>
<context>
    <name>GazeDial</name>
    <message>
        <source>Gaze</source>
        <translation>시선</translation>
    </message>
    <message>
        <source>No gazes</source>
        <translation>시선 없음</translation>
    </message>
</context>
<context>
    <name>GearList</name>
    <message>
        <source>Gear</source>
        <translation>장비</translation>
    </message>
    <message>
        <source>None yet. The stall sells it.</source>
        <translation>아직 없어요. 가판대에서 팔아요.</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>벗기</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Put on: %1</source>
        <translation>착용: %1</translation>
    </message>
</context>
<context>
    <name>GoalsPage</name>
    <message>
        <source>To do</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>게시판</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>품평회</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>수집품</translation>
    </message>
    <message>
        <source>Reward: %1 coins.</source>
        <translation>보상: %1코인.</translation>
    </message>
    <message>
        <source>Nothing is wanted today. Requests go up in the morning.</source>
        <translation>오늘은 부탁이 없어요. 부탁은 아침에 붙어요.</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>전달</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>여행 계획</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>출품</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Skip the guide</source>
        <translation>안내 건너뛰기</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1코인</translation>
    </message>
    <message>
        <source>All the goals</source>
        <translation>모든 목표</translation>
    </message>
</context>
<context>
    <name>HandDetails</name>
    <message>
        <source>Make active</source>
        <translation>당번 맡기기</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>먹기</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>마시기</translation>
    </message>
    <message>
        <source>Learn husbandry</source>
        <translation>말 사육 배우기</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>맡은 일</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>레벨 %1 · %2</translation>
    </message>
    <message>
        <source>Petting and harvesting give experience, and in time a profession.</source>
        <translation>쓰다듬고 수확하면 경험치가 쌓이고, 나중에는 특기도 생겨요.</translation>
    </message>
    <message>
        <source>Bag: %1 of %2</source>
        <translation>가방: %1/%2</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>꺼내기</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>넣기: %1</translation>
    </message>
    <message>
        <source>Make successor</source>
        <translation>후임으로 정하기</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>허용</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>Hearts</name>
    <message>
        <source>%1 of 5 hearts</source>
        <translation>하트 5개 중 %1개</translation>
    </message>
</context>
<context>
    <name>HerdPage</name>
    <message>
        <source>Call off</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>The supplier&apos;s horses: %1</source>
        <translation>말 상인의 말: %1</translation>
    </message>
    <message>
        <source>The way to a herd</source>
        <translation>말 무리를 이루는 길</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Who studies</source>
        <translation>배울 친구</translation>
    </message>
    <message>
        <source>From pasture to use</source>
        <translation>목초지에서 쓰임까지</translation>
    </message>
</context>
<context>
    <name>ImportBar</name>
    <message>
        <source>Import 1 pet from Codex</source>
        <translation>Codex에서 펫 1마리 가져오기</translation>
    </message>
    <message>
        <source>Import %1 pets from Codex</source>
        <translation>Codex에서 펫 %1마리 가져오기</translation>
    </message>
    <message>
        <source>Stop offering Codex pets</source>
        <translation>Codex 펫 제안 끄기</translation>
    </message>
    <message>
        <source>Import a pet…</source>
        <translation>펫 가져오기…</translation>
    </message>
    <message>
        <source>Workbench…</source>
        <translation>작업대…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>새로…</translation>
    </message>
    <message>
        <source>Start a new pet</source>
        <translation>새 펫 만들기</translation>
    </message>
    <message>
        <source>Choose a pet to look at without importing it</source>
        <translation>가져오지 않고 살펴볼 펫 고르기</translation>
    </message>
    <message>
        <source>My pet</source>
        <translation>나의 펫</translation>
    </message>
    <message>
        <source>Name the new pet&apos;s folder</source>
        <translation>새 펫의 폴더 이름 정하기</translation>
    </message>
    <message>
        <source>A mannequin to draw over. Actions add sitting, sleeping, climbing and more.</source>
        <translation>위에 덧그릴 수 있는 마네킹이에요. 동작에는 앉기, 잠자기, 오르기 등이 들어 있어요.</translation>
    </message>
    <message>
        <source>One sheet…</source>
        <translation>시트 한 장…</translation>
    </message>
    <message>
        <source>With actions…</source>
        <translation>동작 포함…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>폴더 가져오기…</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>둘러보기</translation>
    </message>
    <message>
        <source>Choose a folder with one pet or many</source>
        <translation>펫이 들어 있는 폴더 선택</translation>
    </message>
    <message>
        <source>Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</source>
        <translation>펫 (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Drop a pet here to import it</source>
        <translation>여기에 펫을 놓으면 가져와요</translation>
    </message>
    <message>
        <source>Choose zips, pictures or a pet.json</source>
        <translation>zip, 그림 또는 pet.json 선택</translation>
    </message>
    <message>
        <source>Pets (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</source>
        <translation>펫 (*.json *.png *.webp *.gif *.jpg *.jpeg *.xml *.zip)</translation>
    </message>
</context>
<context>
    <name>LawnGift</name>
    <message>
        <source>The arrow keys move it, and Delete puts it away.</source>
        <translation>방향키로 옮기고, Delete로 치워요.</translation>
    </message>
</context>
<context>
    <name>LawnSurprise</name>
    <message>
        <source>Dig here</source>
        <translation>여기 파기</translation>
    </message>
    <message>
        <source>Say hello</source>
        <translation>인사하기</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Choose a look</source>
        <translation>모습 고르기</translation>
    </message>
</context>
<context>
    <name>MarketHosting</name>
    <message>
        <source>Host a market</source>
        <translation>시장 열기</translation>
    </message>
    <message>
        <source>It is open until Petyard quits, and friends connect to this address. Your own farm needs an invitation too.</source>
        <translation>Petyard를 끝낼 때까지 열려 있고, 친구들은 이 주소로 접속해요. 내 농장에도 초대장이 필요해요.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Close the market</source>
        <translation>시장 닫기</translation>
    </message>
    <message>
        <source>Open the market</source>
        <translation>시장 개장</translation>
    </message>
    <message>
        <source>New invitation</source>
        <translation>새 초대장</translation>
    </message>
    <message>
        <source>Check the books</source>
        <translation>장부 확인</translation>
    </message>
    <message>
        <source>The new invitation</source>
        <translation>새로 만든 초대장</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>새 열쇠</translation>
    </message>
    <message>
        <source>For good?</source>
        <translation>정말로요?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>내보내기</translation>
    </message>
</context>
<context>
    <name>MarketPage</name>
    <message>
        <source>This farm is in a market. If it has lost its key, join again with a new one from the host.</source>
        <translation>이 농장은 시장에 참여 중이에요. 열쇠를 잃었다면 주최자에게 새 열쇠를 받아 다시 참여하세요.</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s invitation to trade with real farms. They see your farm&apos;s name and its offers, and nothing else.</source>
        <translation>친구의 초대장을 붙여 넣으면 실제 농장과 거래할 수 있어요. 상대에게는 농장 이름과 제안만 보여요.</translation>
    </message>
    <message>
        <source>Ask for news</source>
        <translation>소식 받기</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>탈퇴</translation>
    </message>
    <message>
        <source>It is gone for good</source>
        <translation>시장이 영영 사라졌어요</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>초대장</translation>
    </message>
    <message>
        <source>Your farm&apos;s name</source>
        <translation>농장 이름</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참여</translation>
    </message>
</context>
<context>
    <name>MemoriesPage</name>
    <message>
        <source>Memories</source>
        <translation>추억</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Birthday</source>
        <translation>생일</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>좋은 것</translation>
    </message>
    <message>
        <source>Dislikes</source>
        <translation>싫은 것</translation>
    </message>
    <message>
        <source>Tell them something</source>
        <translation>알려 줄 내용</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>알려 주기</translation>
    </message>
    <message>
        <source>History is off, so new memories last until Petyard quits.</source>
        <translation>기록이 꺼져 있어 새 추억은 Petyard를 끝낼 때까지만 남습니다.</translation>
    </message>
    <message>
        <source>Erase %1: %2</source>
        <translation>%1 지우기: %2</translation>
    </message>
    <message>
        <source>Press again to erase them all</source>
        <translation>한 번 더 누르면 모두 지웁니다</translation>
    </message>
    <message>
        <source>Erase all memories</source>
        <translation>추억 모두 지우기</translation>
    </message>
</context>
<context>
    <name>MessageList</name>
    <message>
        <source>Messages</source>
        <translation>메시지 목록</translation>
    </message>
</context>
<context>
    <name>MessageRow</name>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>중간에 끊김</translation>
    </message>
</context>
<context>
    <name>MiniChat</name>
    <message>
        <source>Next friend</source>
        <translation>다음 친구</translation>
    </message>
    <message>
        <source>Close the chat</source>
        <translation>대화 닫기</translation>
    </message>
</context>
<context>
    <name>MiniWindow</name>
    <message>
        <source>Invite a friend</source>
        <translation>친구 초대하기</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>대화</translation>
    </message>
    <message>
        <source>Stop keeping on top</source>
        <translation>항상 위 끄기</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>항상 위에 표시</translation>
    </message>
    <message>
        <source>Open the yard</source>
        <translation>마당 열기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Move or resize the window</source>
        <translation>창 이동 또는 크기 조절</translation>
    </message>
    <message>
        <source>Arrows move, Shift+arrows resize</source>
        <translation>방향키로 이동, Shift+방향키로 크기</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>부탁</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>장난감</translation>
    </message>
</context>
<context>
    <name>MyPetPage</name>
    <message>
        <source>%1. Diet: %2.</source>
        <translation>%1. 먹이: %2.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>건강</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>배고픔</translation>
    </message>
    <message>
        <source>Thirst</source>
        <translation>목마름</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>기력</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>기분</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>친밀도</translation>
    </message>
    <message>
        <source>Strength %1 · Agility %2 · Intellect %3</source>
        <translation>힘 %1 · 민첩 %2 · 지능 %3</translation>
    </message>
    <message>
        <source>Give medicine</source>
        <translation>약 주기</translation>
    </message>
</context>
<context>
    <name>MyPetsPage</name>
    <message>
        <source>Chores need a friend. Invite one in the yard.</source>
        <translation>농장 일에는 친구가 필요해요. 마당에서 초대해 보세요.</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>고양이</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>개</translation>
    </message>
    <message>
        <source>One of the two can live here, for free.</source>
        <translation>둘 중 하나가 여기서 살 수 있어요. 무료예요.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>고르기</translation>
    </message>
</context>
<context>
    <name>Nameplate</name>
    <message>
        <source>Edit the name and credit</source>
        <translation>이름과 크레딧 편집</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>제작자</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>픽셀 아트</translation>
    </message>
    <message>
        <source>Smooth art</source>
        <translation>부드러운 그림</translation>
    </message>
    <message>
        <source>These are saved in the pet&apos;s own manifest.</source>
        <translation>펫의 매니페스트에 저장돼요.</translation>
    </message>
    <message>
        <source>These go with copies and exports. The original stays as it is.</source>
        <translation>사본과 내보낸 파일에 적용돼요. 원본은 그대로예요.</translation>
    </message>
    <message>
        <source>Choose a pet to look at without importing it</source>
        <translation>가져오지 않고 살펴볼 펫 선택</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close the message</source>
        <translation>알림 닫기</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>초대</translation>
    </message>
    <message>
        <source>Cut it in the workbench</source>
        <translation>작업대에서 자르기</translation>
    </message>
    <message>
        <source>Invite the new pet</source>
        <translation>새 펫 초대</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>You give</source>
        <translation>줄 것</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>받을 것</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>횟수</translation>
    </message>
</context>
<context>
    <name>OfferSide</name>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Choose goods</source>
        <translation>물건 고르기</translation>
    </message>
</context>
<context>
    <name>OutfitChooser</name>
    <message>
        <source>Preview of the outfit</source>
        <translation>옷차림 미리 보기</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>옷차림</translation>
    </message>
    <message>
        <source>This look has no “%1”. They will wear it again when it is back.</source>
        <translation>이 모습에는 ‘%1’이(가) 없어요. 다시 생기면 또 입을 거예요.</translation>
    </message>
</context>
<context>
    <name>OutingsPage</name>
    <message>
        <source>The active friend goes, with the cat or the dog. Meanwhile a successor does the chores.</source>
        <translation>당번 친구가 고양이나 개와 함께 가요. 그동안 후임이 농장 일을 해요.</translation>
    </message>
    <message>
        <source>Wait an hour</source>
        <translation>한 시간 기다리기</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>가기</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Invite a friend to chat with.</source>
        <translation>친구를 초대해 대화해 보세요.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>친구</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>초대</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>대화</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>꽃밭</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
</context>
<context>
    <name>PetCard</name>
    <message>
        <source>More about %1</source>
        <translation>%1 자세히 보기</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>함께</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>초대</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Invite %1</source>
        <translation>%1 초대</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 선택</translation>
    </message>
</context>
<context>
    <name>PetEntry</name>
    <message>
        <source>About %1</source>
        <translation>%1 정보</translation>
    </message>
</context>
<context>
    <name>PetPage</name>
    <message>
        <source>Open in the workbench</source>
        <translation>작업대에서 열기</translation>
    </message>
    <message>
        <source>Delete Petyard&apos;s copy of %1?</source>
        <translation>Petyard에 있는 %1 사본을 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete Petyard&apos;s copy? These friends are parked, with everything kept, until you give them another look: %1</source>
        <translation>Petyard의 사본을 삭제할까요? 다음 친구들은 다른 모습을 고를 때까지 모든 것을 간직한 채 쉬어요: %1</translation>
    </message>
    <message>
        <source>Remove from the shelf</source>
        <translation>선반에서 빼기</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>Pets</name>
    <message>
        <source>Sketcher</source>
        <translation>스케치 화가</translation>
    </message>
    <message>
        <source>A fictional adult of 25, and no real person&apos;s likeness, who carries a sketchbook everywhere and draws whatever is in bloom.</source>
        <translation>실존 인물과 무관한 가상의 25세 성인. 어디든 스케치북을 들고 다니며 피어난 꽃을 그려요.</translation>
    </message>
    <message>
        <source>The illustrated version of Aria, a fictional adult and no real person&apos;s likeness, who is never far from her sketchbook.</source>
        <translation>일러스트판 Aria. 실존 인물과 무관한 가상의 성인으로, 스케치북을 늘 곁에 둬요.</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>정원사</translation>
    </message>
    <message>
        <source>A ginger kitten in teal overalls and a straw hat, who is happiest when something is growing.</source>
        <translation>청록 멜빵바지에 밀짚모자를 쓴 치즈 아기 고양이. 무언가 자랄 때 가장 행복해요.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>탐험가</translation>
    </message>
    <message>
        <source>A young explorer with a daisy on her beret and a map in her satchel, who looks under every leaf.</source>
        <translation>베레모엔 데이지, 가방엔 지도를 넣은 꼬마 탐험가. 잎사귀마다 들춰 봐요.</translation>
    </message>
    <message>
        <source>Dozy</source>
        <translation>잠꾸러기</translation>
    </message>
    <message>
        <source>A round, sleepy calico with folded ears, who kneads rice cakes and fits in any box.</source>
        <translation>동글동글 졸린 접힌 귀 삼색이. 떡을 꾹꾹 빚고, 어떤 상자에도 쏙 들어가요.</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>개발자</translation>
    </message>
    <message>
        <source>A fictional adult of 26, and no real person&apos;s likeness, who is always one small fix from closing his laptop.</source>
        <translation>실존 인물과 무관한 가상의 26세 성인. 늘 하나만 더 고치고 노트북을 덮겠대요.</translation>
    </message>
    <message>
        <source>The illustrated version of Noah, a fictional adult and no real person&apos;s likeness, who thinks best at his little laptop.</source>
        <translation>일러스트판 Noah. 실존 인물과 무관한 가상의 성인으로, 작은 노트북 앞에서 생각이 가장 잘 나요.</translation>
    </message>
    <message>
        <source>Courier</source>
        <translation>우체부</translation>
    </message>
    <message>
        <source>A floppy-eared puppy in a blue jacket and a red scarf, who always has a letter for someone.</source>
        <translation>파란 재킷에 빨간 스카프를 한 귀 처진 강아지. 늘 누군가에게 전할 편지가 있어요.</translation>
    </message>
    <message>
        <source>Poised</source>
        <translation>우아함</translation>
    </message>
    <message>
        <source>A poised grey cat with a white bib and a brass bell, who keeps a close eye on the fish bowl.</source>
        <translation>하얀 턱받이에 놋쇠 방울을 단 우아한 회색 고양이. 어항에서 눈을 떼지 않아요.</translation>
    </message>
    <message>
        <source>Playful</source>
        <translation>장난꾸러기</translation>
    </message>
    <message>
        <source>A lean, lively tabby with tall ears and a high tail, who cannot leave a ball of yarn alone.</source>
        <translation>귀는 쫑긋, 꼬리는 바짝 세운 날렵한 줄무늬 고양이. 털실 뭉치를 그냥 못 지나쳐요.</translation>
    </message>
</context>
<context>
    <name>PhotoList</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Press Photo in the yard, and it is kept here.</source>
        <translation>마당에서 사진을 누르면 여기에 보관됩니다.</translation>
    </message>
</context>
<context>
    <name>PlayPetsPage</name>
    <message>
        <source>Choose the state.json of a PlayPets save</source>
        <translation>PlayPets 저장 파일의 state.json 고르기</translation>
    </message>
    <message>
        <source>PlayPets saves (*.json)</source>
        <translation>PlayPets 저장 파일 (*.json)</translation>
    </message>
    <message>
        <source>Friends from PlayPets</source>
        <translation>PlayPets의 친구들</translation>
    </message>
    <message>
        <source>Reading the save…</source>
        <translation>저장 파일을 읽는 중…</translation>
    </message>
    <message>
        <source>They keep their names, relationships and closeness. Your PlayPets save is not changed.</source>
        <translation>이름, 관계, 친밀도는 그대로예요. PlayPets 저장 파일은 바뀌지 않아요.</translation>
    </message>
    <message>
        <source>If the save has moved: its old folder</source>
        <translation>저장 파일을 옮겼다면: 원래 폴더</translation>
    </message>
    <message>
        <source>Kept, but not used in Petyard</source>
        <translation>보관하지만 Petyard에서는 쓰지 않아요</translation>
    </message>
    <message>
        <source>Choose another save…</source>
        <translation>다른 저장 파일 고르기…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>괜찮아요</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Bring them over</source>
        <translation>데려오기</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Its portrait</source>
        <translation>초상화</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>이전 프레임</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>다음 프레임</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>잔디</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>봄</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>여름</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>가을</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>겨울</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>일러스트</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>실사풍</translation>
    </message>
    <message>
        <source>Show the portrait</source>
        <translation>초상화 표시</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>천장</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Pick the %1</source>
        <translation>%1 따기</translation>
    </message>
    <message>
        <source>Sow something</source>
        <translation>씨앗 심기</translation>
    </message>
</context>
<context>
    <name>ProjectList</name>
    <message>
        <source>Projects</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>This friend shows every agent that works in these folders.</source>
        <translation>이 폴더에서 일하는 모든 에이전트를 이 친구가 보여 줘요.</translation>
    </message>
    <message>
        <source>Add a project…</source>
        <translation>프로젝트 추가…</translation>
    </message>
    <message>
        <source>Choose a project&apos;s folder</source>
        <translation>프로젝트 폴더 선택</translation>
    </message>
</context>
<context>
    <name>ProviderPage</name>
    <message>
        <source>The server has no models yet.</source>
        <translation>서버에 아직 모델이 없어요.</translation>
    </message>
    <message>
        <source>It works. The model says: %1</source>
        <translation>잘 돼요. 모델의 답: %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>잘 되지 않았어요</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>모델 추가</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>OpenAI 호환</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>모델 목록</translation>
    </message>
    <message>
        <source>The server has %1 models. Type to narrow them.</source>
        <translation>서버에 모델이 %1개 있어요. 입력해서 좁혀 보세요.</translation>
    </message>
    <message>
        <source>Kept in the system&apos;s keychain</source>
        <translation>시스템 키체인에 보관됨</translation>
    </message>
    <message>
        <source>It goes into the system&apos;s keychain</source>
        <translation>시스템 키체인에 보관돼요</translation>
    </message>
    <message>
        <source>Key, if it needs one</source>
        <translation>키 (필요한 경우)</translation>
    </message>
    <message>
        <source>Or an environment variable&apos;s name</source>
        <translation>또는 환경 변수 이름</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Waiting for an answer…</source>
        <translation>답을 기다리는 중…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>It needs no key: Petyard runs the %1 command that you are signed in to, with its tools off. Replies count toward your plan.</source>
        <translation>키가 필요 없어요. 로그인된 %1 명령을 도구를 끈 채 실행해요. 답장은 요금제 사용량에 포함돼요.</translation>
    </message>
    <message>
        <source>Its usual one</source>
        <translation>기본 모델</translation>
    </message>
</context>
<context>
    <name>QuoteCard</name>
    <message>
        <source>Go ahead</source>
        <translation>진행</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>A name of your own, if you like</source>
        <translation>원하면 이름을 지어 주세요</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>ReminderList</name>
    <message>
        <source>Reminders</source>
        <translation>리마인더</translation>
    </message>
    <message>
        <source>Remind me to…</source>
        <translation>알려 줄 내용…</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>리마인더</translation>
    </message>
    <message>
        <source>In</source>
        <translation>얼마 뒤</translation>
    </message>
    <message>
        <source>At</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>When</source>
        <translation>언제</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add the reminder</source>
        <translation>리마인더 추가</translation>
    </message>
</context>
<context>
    <name>RemovableRow</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 삭제</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>Supplier</source>
        <translation>말 상인</translation>
    </message>
</context>
<context>
    <name>RoadsPage</name>
    <message>
        <source>Send relief</source>
        <translation>보급 보내기</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>되돌아오기</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Plan a trip</source>
        <translation>여행 계획</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>수리</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>돌려받기</translation>
    </message>
    <message>
        <source>Lend</source>
        <translation>빌려주기</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>이웃</translation>
    </message>
    <message>
        <source>Your outpost</source>
        <translation>내 전초 기지</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>To the farm</source>
        <translation>농장으로</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>노크</translation>
    </message>
    <message>
        <source>Have a swing</source>
        <translation>그네 타기</translation>
    </message>
    <message>
        <source>Water the bed</source>
        <translation>화단에 물 주기</translation>
    </message>
    <message>
        <source>Reel in</source>
        <translation>당기기</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>낚시하기</translation>
    </message>
    <message>
        <source>A letter has come</source>
        <translation>편지가 왔어요</translation>
    </message>
</context>
<context>
    <name>SceneChooser</name>
    <message>
        <source>Scene: %1</source>
        <translation>풍경: %1</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>계절</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>봄</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>여름</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>가을</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>겨울</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>시간대</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>시계대로</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>낮</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>저녁</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>밤</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>날씨</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>맑음</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>비</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>눈</translation>
    </message>
    <message>
        <source>Festivals go by the real date, whatever you choose.</source>
        <translation>무엇을 고르든 축제는 실제 날짜를 따라요.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>오늘: %1</translation>
    </message>
</context>
<context>
    <name>SeedPage</name>
    <message>
        <source>What shall we sow?</source>
        <translation>무엇을 심을까요?</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>심기</translation>
    </message>
    <message>
        <source>Sow %1</source>
        <translation>%1 심기</translation>
    </message>
    <message>
        <source>Each season has its own seeds. Flowers grow while you are away, at half the pace when dry, and never wilt.</source>
        <translation>계절마다 씨앗이 달라요. 꽃은 자리를 비워도 자라고, 마르면 절반 속도가 되지만 시들지 않아요.</translation>
    </message>
</context>
<context>
    <name>Sending</name>
    <message>
        <source>Ask for a quote</source>
        <translation>견적 보기</translation>
    </message>
</context>
<context>
    <name>SessionList</name>
    <message>
        <source>Sessions</source>
        <translation>세션</translation>
    </message>
    <message>
        <source>No agent is at work. Connect one under Settings.</source>
        <translation>일하는 에이전트가 없어요. 설정에서 연결하세요.</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1(으)로 이동</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Friends wander about</source>
        <translation>친구들이 돌아다니기</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>드물게</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>가끔</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>하루 종일</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>반구</translation>
    </message>
    <message>
        <source>By time zone</source>
        <translation>시간대 따라</translation>
    </message>
    <message>
        <source>North</source>
        <translation>북</translation>
    </message>
    <message>
        <source>South</source>
        <translation>남</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Offer pets from the Codex folder</source>
        <translation>Codex 폴더의 펫 제안</translation>
    </message>
    <message>
        <source>Bring friends from PlayPets…</source>
        <translation>PlayPets에서 친구 데려오기…</translation>
    </message>
    <message>
        <source>Closing the window leaves friends on the desktop where they are. Right-click one to come back.</source>
        <translation>창을 닫아도 바탕화면 친구들은 그대로 있어요. 친구를 우클릭하면 돌아올 수 있어요.</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>Petyard 종료</translation>
    </message>
    <message>
        <source>Offer the example pet</source>
        <translation>예제 펫 제안</translation>
    </message>
    <message>
        <source>Friends speak first</source>
        <translation>친구가 먼저 말 걸기</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Once a day</source>
        <translation>하루 한 번</translation>
    </message>
    <message>
        <source>More often</source>
        <translation>더 자주</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Take it easy on battery</source>
        <translation>배터리 사용 중에는 느긋하게</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>gazes 0–7</source>
        <translation>시선 0–7</translation>
    </message>
    <message>
        <source>gazes 8–15</source>
        <translation>시선 8–15</translation>
    </message>
    <message>
        <source>Row %1, column %2: finding %3</source>
        <translation>%1행 %2열: 문제 %3</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
</context>
<context>
    <name>ShelfBrowser</name>
    <message>
        <source>Search by name or creator</source>
        <translation>이름이나 제작자로 검색</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>People</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>동물</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>맞는 펫이 없어요.</translation>
    </message>
</context>
<context>
    <name>Showcase</name>
    <message>
        <source>The pet</source>
        <translation>펫</translation>
    </message>
    <message>
        <source>Its anchor</source>
        <translation>기준점</translation>
    </message>
    <message>
        <source>Its hand</source>
        <translation>손 위치</translation>
    </message>
</context>
<context>
    <name>Slab</name>
    <message>
        <source>The wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The ceiling</source>
        <translation>천장</translation>
    </message>
    <message>
        <source>The floor</source>
        <translation>바닥</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Petyard finds nothing to play sound on.</source>
        <translation>소리를 낼 장치를 찾지 못했어요.</translation>
    </message>
</context>
<context>
    <name>StallPage</name>
    <message>
        <source>Store</source>
        <translation>창고</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>동물</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>물품</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>장비</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>건물</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>무게</translation>
    </message>
    <message>
        <source>Sell all the produce</source>
        <translation>생산물 모두 팔기</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>부화</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>팔기</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1코인</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>씨앗</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>For friends</source>
        <translation>친구에게</translation>
    </message>
    <message>
        <source>Sell back</source>
        <translation>되팔기</translation>
    </message>
    <message>
        <source>Each piece that a buyer takes lowers the price of the next, for a few days.</source>
        <translation>하나 팔 때마다 며칠 동안 다음 값이 내려가요.</translation>
    </message>
    <message>
        <source>A crop takes a patch from the grass, and needs water each day.</source>
        <translation>작물은 풀밭 한 칸을 차지하고 날마다 물이 필요해요.</translation>
    </message>
    <message>
        <source>A gift goes to:</source>
        <translation>선물 받을 친구:</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>돕기</translation>
    </message>
    <message>
        <source>Start the farm over</source>
        <translation>농장 새로 시작하기</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: 줄이기</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: 늘리기</translation>
    </message>
</context>
<context>
    <name>StewardPage</name>
    <message>
        <source>Each morning a steward restocks the store, and takes what is over to the best buyer.</source>
        <translation>집사는 아침마다 창고를 채우고, 남는 것은 가장 좋은 구매자에게 가져가요.</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>집사</translation>
    </message>
    <message>
        <source>May sell</source>
        <translation>팔아도 되는 것</translation>
    </message>
    <message>
        <source>Keeps in store</source>
        <translation>창고에 둘 양</translation>
    </message>
    <message>
        <source>May spend in all</source>
        <translation>쓸 수 있는 총량</translation>
    </message>
    <message>
        <source>With a horse</source>
        <translation>말과 함께</translation>
    </message>
    <message>
        <source>Do without a steward</source>
        <translation>집사 없이 지내기</translation>
    </message>
</context>
<context>
    <name>SupplierPage</name>
    <message>
        <source>These are all that there will ever be. A mare and a stallion can raise more.</source>
        <translation>말은 이게 전부이고 더 들어오지 않아요. 암말과 수말이 있으면 더 늘릴 수 있어요.</translation>
    </message>
    <message>
        <source>Who goes</source>
        <translation>갈 친구</translation>
    </message>
    <message>
        <source>Mares</source>
        <translation>암말</translation>
    </message>
    <message>
        <source>Stallions</source>
        <translation>수말</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1코인</translation>
    </message>
    <message>
        <source>A strong horse tires slowly, an agile one seldom goes lame, and a clever one learns sooner.</source>
        <translation>힘센 말은 덜 지치고, 민첩한 말은 덜 절고, 영리한 말은 빨리 배워요.</translation>
    </message>
</context>
<context>
    <name>SurprisesPage</name>
    <message>
        <source>These wait for as long as you like.</source>
        <translation>언제까지든 기다려 줍니다.</translation>
    </message>
    <message>
        <source>Nothing is waiting. Each day brings something small.</source>
        <translation>기다리는 것이 없습니다. 날마다 작은 일이 하나씩 생깁니다.</translation>
    </message>
    <message>
        <source>Greet</source>
        <translation>인사</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Dig here</source>
        <translation>여기 파기</translation>
    </message>
</context>
<context>
    <name>TakingsCard</name>
    <message>
        <source>Put the takings away</source>
        <translation>수입 닫기</translation>
    </message>
</context>
<context>
    <name>TeamPicker</name>
    <message>
        <source>Who goes</source>
        <translation>누가 갈까요</translation>
    </message>
    <message>
        <source>With the handcart</source>
        <translation>손수레 사용</translation>
    </message>
    <message>
        <source>With a horse</source>
        <translation>말과 함께</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 needs you</source>
        <translation>%1: 확인이 필요해요</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>기다리고 있어요</translation>
    </message>
    <message>
        <source>%1 ran into an error</source>
        <translation>%1: 오류가 났어요</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>문제가 생겼어요</translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1: 끝났어요</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>다 끝났어요</translation>
    </message>
    <message>
        <source>Working on %1</source>
        <translation>%1 작업 중</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1건</translation>
    </message>
    <message>
        <source>Type /hooks in Codex and trust the new hooks: it skips them until you do.</source>
        <translation>Codex에서 /hooks를 입력하고 새 훅을 신뢰하세요. 그 전에는 실행되지 않아요.</translation>
    </message>
    <message>
        <source>MCP client</source>
        <translation>MCP 클라이언트</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2</source>
        <translation>%1 파일은 그대로 둬요: %2</translation>
    </message>
    <message>
        <source>it is not a file.</source>
        <translation>파일이 아니에요.</translation>
    </message>
    <message>
        <source>it is not UTF-8 text.</source>
        <translation>UTF-8 텍스트가 아니에요.</translation>
    </message>
    <message>
        <source>its &quot;hooks&quot; is not an object.</source>
        <translation>&quot;hooks&quot;가 객체가 아니에요.</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is not a list.</source>
        <translation>&quot;%1&quot; 값이 목록이 아니에요.</translation>
    </message>
    <message>
        <source>MCP has no hooks. Give your client the command &quot;petyard mcp&quot;.</source>
        <translation>MCP에는 훅이 없어요. 클라이언트에 &quot;petyard mcp&quot; 명령을 지정하세요.</translation>
    </message>
    <message>
        <source>That is no JSON-RPC request.</source>
        <translation>JSON-RPC 요청이 아니에요.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 메서드는 없어요.</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 도구는 없어요.</translation>
    </message>
    <message>
        <source>The message is over the limit of 1 MiB.</source>
        <translation>메시지가 1 MiB 한도를 넘어요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string.</source>
        <translation>&quot;%1&quot; 값은 문자열이어야 해요.</translation>
    </message>
    <message>
        <source>%1 has no argument &quot;%2&quot;.</source>
        <translation>%1에는 &quot;%2&quot; 인수가 없어요.</translation>
    </message>
    <message>
        <source>An address cannot hold a password or a query. A key has a place of its own.</source>
        <translation>주소에는 비밀번호나 쿼리를 넣을 수 없어요. 키는 따로 입력하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as http://localhost:11434.</source>
        <translation>&quot;%1&quot; 값은 http://localhost:11434 같은 주소가 아니에요.</translation>
    </message>
    <message>
        <source>The keychain has no key for this provider. Please enter it again.</source>
        <translation>키체인에 이 제공자의 키가 없어요. 다시 입력해 주세요.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used (%1). Unlock it, or keep the key in an environment variable.</source>
        <translation>시스템 키체인을 쓸 수 없어요(%1). 잠금을 풀거나 키를 환경 변수에 두세요.</translation>
    </message>
    <message>
        <source>A key is one word of plain letters, digits and signs. This one is not.</source>
        <translation>키는 공백 없는 영문, 숫자, 기호여야 해요. 이 키는 그렇지 않아요.</translation>
    </message>
    <message>
        <source>%1 was not set when Petyard started, so there is no key.</source>
        <translation>Petyard를 시작할 때 %1 변수가 없어서 키가 없어요.</translation>
    </message>
    <message>
        <source>The server sent more than 1 MiB in one piece.</source>
        <translation>서버가 한 번에 1 MiB 넘게 보냈어요.</translation>
    </message>
    <message>
        <source>The reply was cut short: the server stopped before its end.</source>
        <translation>서버가 도중에 멈춰 답장이 끊겼어요.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a chat reply. Check the provider&apos;s type and address.</source>
        <translation>서버의 응답이 대화 답장이 아니에요. 제공자의 종류와 주소를 확인하세요.</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>서버의 응답: %1</translation>
    </message>
    <message>
        <source>The server ended the reply early (%1).</source>
        <translation>서버가 답장을 일찍 끝냈어요(%1).</translation>
    </message>
    <message>
        <source>The reply was cut short at %1 characters.</source>
        <translation>답장이 %1자에서 잘렸어요.</translation>
    </message>
    <message>
        <source>%1 &quot;petyard --help&quot; lists the commands.</source>
        <translation>%1 &quot;petyard --help&quot;로 명령 목록을 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Petyard: little friends for your yard and your desktop.

Usage: petyard [COMMAND] [--json]

With no command, opens the app or raises the running one.

</source>
        <translation>Petyard: 마당과 바탕화면의 작은 친구들.

사용법: petyard [COMMAND] [--json]

명령이 없으면 앱을 열거나 실행 중인 앱을 앞으로 가져와요.

</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>결과를 JSON 값 하나로 출력</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>이 도움말 표시</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>버전 표시</translation>
    </message>
    <message>
        <source>
PET and FRIEND are an id or an unambiguous name. PETYARD_DATA overrides the data folder.
Exit codes: 0 success, 1 refused, 2 wrong usage.
</source>
        <translation>
PET과 FRIEND는 id 또는 겹치지 않는 이름이에요. PETYARD_DATA로 데이터 폴더를 바꿀 수 있어요.
종료 코드: 0 성공, 1 거부, 2 잘못된 사용법.
</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 실행에 실패했어요: %2.</translation>
    </message>
    <message>
        <source>Write &quot;--key -&quot;, and give the key on standard input.</source>
        <translation>&quot;--key -&quot;라고 쓰고, 키는 표준 입력으로 주세요.</translation>
    </message>
    <message>
        <source>Key: </source>
        <translation>키: </translation>
    </message>
    <message>
        <source>Standard input had no key.</source>
        <translation>표준 입력에 키가 없었어요.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>CREATOR</source>
        <translation>제작자</translation>
    </message>
    <message>
        <source>LICENCE</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>dismissed</source>
        <translation>집에 감</translation>
    </message>
    <message>
        <source>parked: %1</source>
        <translation>쉬는 중: %1</translation>
    </message>
    <message>
        <source>No friends are here. Try &quot;petyard invite clover&quot;.
</source>
        <translation>친구가 없어요. &quot;petyard invite clover&quot;를 해 보세요.
</translation>
    </message>
    <message>
        <source>PET</source>
        <translation>펫</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>장소</translation>
    </message>
    <message>
        <source>Back end: %1
</source>
        <translation>백엔드: %1
</translation>
    </message>
    <message>
        <source>Friends are hidden. &quot;petyard show&quot; brings them back.
</source>
        <translation>친구들이 숨어 있어요. &quot;petyard show&quot;로 다시 불러요.
</translation>
    </message>
    <message>
        <source>DOING</source>
        <translation>하는 일</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>보이지 않음</translation>
    </message>
    <message>
        <source>Nobody is on the desktop.
</source>
        <translation>바탕화면에 아무도 없어요.
</translation>
    </message>
    <message>
        <source>warning: %1
</source>
        <translation>경고: %1
</translation>
    </message>
    <message>
        <source>Imported %1 as %2.
</source>
        <translation>%1 펫을 가져왔어요(%2).
</translation>
    </message>
    <message>
        <source>Kept, but not used in Petyard:
</source>
        <translation>보관하지만 Petyard에서는 쓰지 않아요:
</translation>
    </message>
    <message>
        <source>%1 needs no change.
</source>
        <translation>%1 파일은 바꿀 필요가 없어요.
</translation>
    </message>
    <message>
        <source>This would change %1:
</source>
        <translation>%1 파일이 이렇게 바뀌어요:
</translation>
    </message>
    <message>
        <source>Changed %1:
</source>
        <translation>%1 파일을 바꿨어요:
</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>친구</translation>
    </message>
    <message>
        <source>There are none yet.
</source>
        <translation>아직 없어요.
</translation>
    </message>
    <message>
        <source>This pet can be imported.
</source>
        <translation>이 펫은 가져올 수 있어요.
</translation>
    </message>
    <message>
        <source>Friends with that look are parked until &quot;petyard set FRIEND pet=PET&quot; gives them another.
</source>
        <translation>그 모습의 친구들은 &quot;petyard set FRIEND pet=PET&quot;으로 다른 모습을 줄 때까지 쉬어요.
</translation>
    </message>
    <message>
        <source>%1 is off the shelf.
</source>
        <translation>%1 펫을 선반에서 뺐어요.
</translation>
    </message>
    <message>
        <source>Wrote %1.
</source>
        <translation>%1에 저장했어요.
</translation>
    </message>
    <message>
        <source>Wrote %1. Draw over its spritesheet.png, and watch it with &quot;petyard preview&quot;.
</source>
        <translation>%1에 저장했어요. spritesheet.png 위에 그리고 &quot;petyard preview&quot;로 확인하세요.
</translation>
    </message>
    <message>
        <source>%1 is in the yard (id %2).
</source>
        <translation>%1 친구가 마당에 왔어요(id %2).
</translation>
    </message>
    <message>
        <source>%1 went home. &quot;petyard welcome-back&quot; undoes that.
</source>
        <translation>%1 친구가 집에 갔어요. &quot;petyard welcome-back&quot;으로 되돌릴 수 있어요.
</translation>
    </message>
    <message>
        <source>%1 is back.
</source>
        <translation>%1 친구가 돌아왔어요.
</translation>
    </message>
    <message>
        <source>%1 is deleted.
</source>
        <translation>%1 친구를 삭제했어요.
</translation>
    </message>
    <message>
        <source>%1 is out of sight, so nothing showed.
</source>
        <translation>%1 친구가 보이지 않는 곳에 있어 아무것도 표시되지 않았어요.
</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>%1 실행 중</translation>
    </message>
    <message>
        <source>%1 failed with code %2</source>
        <translation>%1 실패(코드 %2)</translation>
    </message>
    <message>
        <source>waves when your pointer comes near</source>
        <translation>포인터가 다가오면 손 흔들기</translation>
    </message>
    <message>
        <source>walks over to your pointer</source>
        <translation>포인터 쪽으로 걸어오기</translation>
    </message>
    <message>
        <source>jumps for joy, unasked</source>
        <translation>기뻐서 저절로 폴짝 뛰기</translation>
    </message>
    <message>
        <source>celebrates each pat with a golden heart</source>
        <translation>쓰다듬을 때마다 금빛 하트 띄우기</translation>
    </message>
    <message>
        <source>From now on, %1 waves when your pointer comes near.</source>
        <translation>이제 포인터가 다가오면 %1 친구가 손을 흔들어요.</translation>
    </message>
    <message>
        <source>From now on, %1 walks over to your pointer.</source>
        <translation>이제 %1 친구가 포인터 쪽으로 걸어와요.</translation>
    </message>
    <message>
        <source>From now on, %1 jumps for joy, unasked.</source>
        <translation>이제 %1 친구가 기뻐서 저절로 폴짝 뛰어요.</translation>
    </message>
    <message>
        <source>From now on, %1 celebrates each pat with a golden heart.</source>
        <translation>이제 쓰다듬을 때마다 %1 친구가 금빛 하트를 띄워요.</translation>
    </message>
    <message>
        <source>Cannot create the data folder %1.</source>
        <translation>데이터 폴더를 만들 수 없어요: %1.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Please install Petyard again.</source>
        <translation>%1 파일이 없거나 손상됐어요. Petyard를 다시 설치해 주세요.</translation>
    </message>
    <message>
        <source>Creator unknown</source>
        <translation>제작자 미상</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1에는 &quot;%2&quot; 값을 쓸 수 없어요. 가능한 값: %3.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation>&quot;%1&quot; 설정은 없어요. 설정 목록: %2.</translation>
    </message>
    <message>
        <source>miniRect is auto, or x,y,width,height in pixels.</source>
        <translation>miniRect는 auto 또는 픽셀 단위의 x,y,width,height예요.</translation>
    </message>
    <message>
        <source>Pat</source>
        <translation>쓰다듬기</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>대화</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Wander again</source>
        <translation>다시 돌아다니기</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>여기 있기</translation>
    </message>
    <message>
        <source>Back to the yard</source>
        <translation>마당으로 돌아가기</translation>
    </message>
    <message>
        <source>Hide everyone</source>
        <translation>모두 숨기기</translation>
    </message>
    <message>
        <source>Open the yard</source>
        <translation>마당 열기</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>Petyard 종료</translation>
    </message>
    <message>
        <source>An animated preview is a WebP file. Give it a name that ends in .webp.</source>
        <translation>움직이는 미리 보기는 WebP 파일이에요. 이름을 .webp로 끝내 주세요.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name, or add --replace.</source>
        <translation>%1 파일이 이미 있어요. 다른 이름을 쓰거나 --replace를 붙이세요.</translation>
    </message>
    <message>
        <source>%1 holds several pets. Choose one of them.</source>
        <translation>%1에 펫이 여럿 있어요. 하나를 고르세요.</translation>
    </message>
    <message>
        <source>%1 is one of the pet&apos;s own files. Choose another name.</source>
        <translation>%1 파일은 펫 자신의 파일이에요. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose a new or an empty folder.</source>
        <translation>%1 경로가 이미 있어요. 새 폴더나 빈 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>The image could not be encoded. Is memory short?</source>
        <translation>이미지를 인코딩하지 못했어요. 메모리가 부족한가요?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>&quot;%1&quot; 값은 다음에 없어요: %2.</translation>
    </message>
    <message>
        <source>--all goes only with &quot;idle&quot;.</source>
        <translation>--all은 &quot;idle&quot;에만 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 characters.</source>
        <translation>%1자 한도를 넘어요.</translation>
    </message>
    <message>
        <source>A session&apos;s id has at most %1 characters.</source>
        <translation>세션 id는 최대 %1자예요.</translation>
    </message>
    <message>
        <source>Petyard is not running.</source>
        <translation>Petyard가 실행 중이 아니에요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs only from the command line.</source>
        <translation>&quot;%1&quot; 명령은 명령줄에서만 실행돼요.</translation>
    </message>
    <message>
        <source>Have a friend show idle, working, waiting, done or error</source>
        <translation>친구가 idle, working, waiting, done, error를 표시하게 하기</translation>
    </message>
    <message>
        <source>Run a command, while a friend shows how it goes</source>
        <translation>명령을 실행하고 친구가 진행 상황을 표시</translation>
    </message>
    <message>
        <source>Take an agent&apos;s event on stdin; its hooks call this</source>
        <translation>표준 입력으로 에이전트 이벤트 받기(훅이 호출)</translation>
    </message>
    <message>
        <source>Serve the Model Context Protocol on stdin and stdout</source>
        <translation>표준 입출력으로 Model Context Protocol 제공</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>%1 제거에 실패했어요.</translation>
    </message>
    <message>
        <source>--%1 is a whole number from 1 to %2.</source>
        <translation>--%1 값은 1부터 %2까지의 정수예요.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>인수가 빠졌어요.</translation>
    </message>
    <message>
        <source>%1 is there already. --replace writes over it.</source>
        <translation>%1 파일이 이미 있어요. --replace로 덮어쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Talk to a friend, or have two friends talk</source>
        <translation>친구와 대화하거나 두 친구끼리 대화시키기</translation>
    </message>
    <message>
        <source>Show a friend&apos;s conversation</source>
        <translation>친구와의 대화 표시</translation>
    </message>
    <message>
        <source>Write it as text, or as a .json</source>
        <translation>텍스트나 .json으로 저장</translation>
    </message>
    <message>
        <source>Erase it for good</source>
        <translation>대화를 영영 지우기</translation>
    </message>
    <message>
        <source>Manage the models that friends can talk through</source>
        <translation>친구가 대화에 쓰는 모델 관리</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>불필요한 인수예요: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no option --%1 here.</source>
        <translation>여기에는 --%1 옵션이 없어요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not key=value.</source>
        <translation>&quot;%1&quot; 값은 key=value 형식이 아니에요.</translation>
    </message>
    <message>
        <source>Run the app in that mode, or switch the running one</source>
        <translation>그 모드로 앱을 실행하거나 실행 중인 앱 전환</translation>
    </message>
    <message>
        <source>Stop the running app</source>
        <translation>실행 중인 앱 종료</translation>
    </message>
    <message>
        <source>Hide the friends on the desktop</source>
        <translation>바탕화면의 친구 숨기기</translation>
    </message>
    <message>
        <source>Show them again</source>
        <translation>다시 보이기</translation>
    </message>
    <message>
        <source>Bring them to the pointer&apos;s screen</source>
        <translation>포인터가 있는 화면으로 부르기</translation>
    </message>
    <message>
        <source>Say where they are, and what this desktop allows</source>
        <translation>친구들의 위치와 이 데스크톱에서 되는 일 표시</translation>
    </message>
    <message>
        <source>Have a friend say something in a bubble</source>
        <translation>친구가 말풍선으로 말하게 하기</translation>
    </message>
    <message>
        <source>Have a friend wave or jump</source>
        <translation>친구가 손을 흔들거나 뛰게 하기</translation>
    </message>
    <message>
        <source>List the shelf</source>
        <translation>선반 목록 표시</translation>
    </message>
    <message>
        <source>Validate a pet without importing it</source>
        <translation>가져오지 않고 펫 검사</translation>
    </message>
    <message>
        <source>Delete an imported pet; its friends are parked</source>
        <translation>가져온 펫 삭제(그 친구들은 쉬게 됨)</translation>
    </message>
    <message>
        <source>Write a pet as a folder, a .zip or an animated .webp</source>
        <translation>펫을 폴더, .zip, 움직이는 .webp로 저장</translation>
    </message>
    <message>
        <source>Open a pet in the workbench, which follows your saves</source>
        <translation>펫을 작업대에서 열기(저장할 때마다 반영)</translation>
    </message>
    <message>
        <source>Make a new friend of a pet</source>
        <translation>펫을 새 친구로 맞이하기</translation>
    </message>
    <message>
        <source>List your friends; with --all, the dismissed ones too</source>
        <translation>친구 목록 표시(--all은 집에 간 친구 포함)</translation>
    </message>
    <message>
        <source>Change a friend, such as name=Bean size=160 place=desktop</source>
        <translation>친구 변경(예: name=Bean size=160 place=desktop)</translation>
    </message>
    <message>
        <source>Send a friend home, with everything kept</source>
        <translation>모든 것을 간직한 채 친구를 집에 보내기</translation>
    </message>
    <message>
        <source>Bring a dismissed friend back</source>
        <translation>집에 간 친구 다시 부르기</translation>
    </message>
    <message>
        <source>Delete a dismissed friend for good</source>
        <translation>집에 간 친구 영구 삭제</translation>
    </message>
    <message>
        <source>Bring friends over from a PlayPets save</source>
        <translation>PlayPets 저장 파일에서 친구 데려오기</translation>
    </message>
    <message>
        <source>Show or change the settings</source>
        <translation>설정 표시 또는 변경</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;petyard --help&quot; lists them.</source>
        <translation>&quot;%1&quot; 명령은 없어요. &quot;petyard --help&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>%1
Usage: petyard %2 %3</source>
        <translation>%1
사용법: petyard %2 %3</translation>
    </message>
    <message>
        <source>%1 is still here. Dismiss them first.</source>
        <translation>%1 친구가 아직 여기 있어요. 먼저 집에 보내세요.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 characters.</source>
        <translation>%1 값이 %2자 한도를 넘어요.</translation>
    </message>
    <message>
        <source>A friend needs a name.</source>
        <translation>친구에게는 이름이 필요해요.</translation>
    </message>
    <message>
        <source>size is a whole number from %1 to %2.</source>
        <translation>size는 %1부터 %2까지의 정수예요.</translation>
    </message>
    <message>
        <source>Only an imported pet with a realistic default sheet has a realistic style.</source>
        <translation>실사풍 기본 시트가 있는 가져온 펫만 실사풍을 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>%1 cannot be a partner. Choose another relationship or another look.</source>
        <translation>%1 펫은 연인이 될 수 없어요. 다른 관계나 모습을 고르세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. Use one of these ids: %2.</source>
        <translation>&quot;%1&quot; 이름이 겹쳐요. 다음 id 중 하나를 쓰세요: %2.</translation>
    </message>
    <message>
        <source>There is no pet &quot;%1&quot;. &quot;petyard pets&quot; lists them.</source>
        <translation>&quot;%1&quot; 펫은 없어요. &quot;petyard pets&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>There is no friend &quot;%1&quot;. &quot;petyard friends --all&quot; lists them.</source>
        <translation>&quot;%1&quot; 친구는 없어요. &quot;petyard friends --all&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>%1 has gone home. &quot;petyard welcome-back&quot; brings them back.</source>
        <translation>%1 친구는 집에 갔어요. &quot;petyard welcome-back&quot;으로 다시 불러요.</translation>
    </message>
    <message>
        <source>No friends are here. Try &quot;petyard invite clover&quot;.</source>
        <translation>친구가 없어요. &quot;petyard invite clover&quot;를 해 보세요.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 펫을 가져오지 못했어요. %2</translation>
    </message>
    <message>
        <source>%1 is built in, and cannot be removed.</source>
        <translation>%1 펫은 기본 펫이라 제거할 수 없어요.</translation>
    </message>
    <message>
        <source>The agent %1 stays with %2.</source>
        <translation>%1 에이전트는 계속 %2 담당이에요.</translation>
    </message>
    <message>
        <source>Of the garden and the album: %1.</source>
        <translation>꽃밭과 도감 중: %1.</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>%1에 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>A provider needs the name of a model.</source>
        <translation>제공자에는 모델 이름이 필요해요.</translation>
    </message>
    <message>
        <source>The chat provider &quot;%1&quot;. %2</source>
        <translation>대화 제공자 &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The key of &quot;%1&quot;, if it needs one: keys were never in the save.</source>
        <translation>&quot;%1&quot;의 키(필요한 경우): 키는 저장 파일에 들어 있지 않아요.</translation>
    </message>
    <message>
        <source>The old key may still be in the keychain. %1</source>
        <translation>예전 키가 키체인에 남아 있을 수 있어요. %1</translation>
    </message>
    <message>
        <source>A provider needs a name of at most 80 characters, other than none or scripted.</source>
        <translation>제공자 이름은 80자 이하여야 하고, none이나 scripted는 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>There is a provider called %1 already.</source>
        <translation>%1 제공자가 이미 있어요.</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. &quot;petyard provider list&quot; lists them.</source>
        <translation>&quot;%1&quot; 제공자는 없어요. &quot;petyard provider list&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>A provider needs a type and an address: --type ollama|openai --url URL.</source>
        <translation>제공자에는 종류와 주소가 필요해요: --type ollama|openai --url URL.</translation>
    </message>
    <message>
        <source>The timeout is a whole number of seconds, from 1 to %1.</source>
        <translation>제한 시간은 1부터 %1까지의 정수(초)예요.</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name in capitals, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>키 자체가 아니라 OPENAI_API_KEY 같은 대문자 변수 이름을 적으세요.</translation>
    </message>
    <message>
        <source>Everyone has come over already.</source>
        <translation>모두 이미 와 있어요.</translation>
    </message>
    <message>
        <source>This save has no friends.</source>
        <translation>이 저장 파일에는 친구가 없어요.</translation>
    </message>
    <message>
        <source>1 friend</source>
        <translation>친구 1명</translation>
    </message>
    <message>
        <source>%1 friends</source>
        <translation>친구 %1명</translation>
    </message>
    <message>
        <source>%1 and 1 imported pet</source>
        <translation>%1, 가져온 펫 1마리</translation>
    </message>
    <message>
        <source>%2 and %1 imported pets</source>
        <translation>%2, 가져온 펫 %1마리</translation>
    </message>
    <message>
        <source>%1 can come over.</source>
        <translation>데려올 수 있어요: %1.</translation>
    </message>
    <message>
        <source>%1 came over.</source>
        <translation>데려왔어요: %1.</translation>
    </message>
    <message>
        <source>There is nothing to say.</source>
        <translation>할 말이 없어요.</translation>
    </message>
    <message>
        <source>That plot is not free.</source>
        <translation>그 밭은 비어 있지 않아요.</translation>
    </message>
    <message>
        <source>Nothing is in bloom there.</source>
        <translation>거기엔 핀 꽃이 없어요.</translation>
    </message>
    <message>
        <source>There is no such gift.</source>
        <translation>그런 선물은 없어요.</translation>
    </message>
    <message>
        <source>A request is one line of JSON with a &quot;verb&quot;.</source>
        <translation>요청은 &quot;verb&quot;가 있는 JSON 한 줄이에요.</translation>
    </message>
    <message>
        <source>The running Petyard gave an answer that cannot be read.</source>
        <translation>실행 중인 Petyard의 응답을 읽을 수 없어요.</translation>
    </message>
    <message>
        <source>Cannot write to the data folder %1. Is it read-only or full?</source>
        <translation>데이터 폴더 %1에 쓸 수 없어요. 읽기 전용이거나 가득 찼나요?</translation>
    </message>
    <message>
        <source>Another Petyard is using %1, and does not answer.</source>
        <translation>다른 Petyard가 %1 폴더를 쓰고 있는데 응답이 없어요.</translation>
    </message>
    <message>
        <source>Friends cannot see other windows, so they do not sit on title bars.</source>
        <translation>다른 창을 볼 수 없어서 제목 표시줄에 앉지 않아요.</translation>
    </message>
    <message>
        <source>Friends see the pointer only while it is over one of them.</source>
        <translation>포인터가 친구 위에 있을 때만 포인터를 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Friends cannot tell when you are away, so they do not doze.</source>
        <translation>자리를 비운 걸 알 수 없어서 졸지 않아요.</translation>
    </message>
    <message>
        <source>Friends reach this Wayland desktop through XWayland, and see only programs that do the same. They keep off other title bars, and may cover such a window in fullscreen.</source>
        <translation>친구들은 XWayland로 이 Wayland 데스크톱에 와 있어서 같은 방식의 프로그램만 볼 수 있어요. 다른 제목 표시줄에는 오르지 않고, 그런 창의 전체 화면을 가릴 수 있어요.</translation>
    </message>
    <message>
        <source>They lose sight of the pointer over those programs, and cannot tell when you are away.</source>
        <translation>그런 프로그램 위에서는 포인터를 놓치고, 자리를 비운 것도 알 수 없어요.</translation>
    </message>
    <message>
        <source>No compositor is running, so friends have hard edges.</source>
        <translation>컴포지터가 없어서 친구들의 가장자리가 거칠어요.</translation>
    </message>
    <message>
        <source>This X server does not tell when you are away, so friends do not doze.</source>
        <translation>이 X 서버는 자리 비움을 알리지 않아서 친구들이 졸지 않아요.</translation>
    </message>
    <message>
        <source>%1 is empty, so idle plays in its place.</source>
        <translation>%1: 비어 있어서 idle이 대신 재생돼요.</translation>
    </message>
    <message>
        <source>%3 lacks %1 of its %2 frames, so only the drawn ones play.</source>
        <translation>%3: %2프레임 중 %1개가 없어 그려진 것만 재생돼요.</translation>
    </message>
    <message>
        <source>%3 has %1 frames, so the art in %2 never plays.</source>
        <translation>%3: %1프레임이라 %2의 그림은 재생되지 않아요.</translation>
    </message>
    <message>
        <source>%2 is cut off at the cell&apos;s edge in %1.</source>
        <translation>%2: %1에서 칸 가장자리에 잘려요.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>gazes</source>
        <translation>시선</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>%1행(%2)</translation>
    </message>
    <message>
        <source>the background is the key colour #%1 and not transparent, so it will show.</source>
        <translation>배경이 투명하지 않고 키 색상 #%1 그대로라 보이게 돼요.</translation>
    </message>
    <message>
        <source>the background has no transparency, so it will show.</source>
        <translation>배경이 투명하지 않아 그대로 보여요.</translation>
    </message>
    <message>
        <source>it has no gazes, and %1 has.</source>
        <translation>%1에는 있는 시선이 여기엔 없어요.</translation>
    </message>
    <message>
        <source>idle stands %1 px to the side of where it does in %2.</source>
        <translation>idle이 %2보다 옆으로 %1 px 벗어나요.</translation>
    </message>
    <message>
        <source>row %1 stands %2 px off its ground line in %3.</source>
        <translation>%1행이 %3의 바닥선에서 %2 px 벗어나요.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>그런 파일이 없어요.</translation>
    </message>
    <message>
        <source>the file is over the limit of %1.</source>
        <translation>파일이 %1 한도를 넘어요.</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>읽을 수 없어요: %1.</translation>
    </message>
    <message>
        <source>cannot be written to %1: %2.</source>
        <translation>%1에 쓸 수 없어요: %2.</translation>
    </message>
    <message>
        <source>this path leads outside the pet&apos;s folder.</source>
        <translation>이 경로는 펫 폴더 밖을 가리켜요.</translation>
    </message>
    <message>
        <source>the pet&apos;s folder has no such file.</source>
        <translation>펫 폴더에 그런 파일이 없어요.</translation>
    </message>
    <message>
        <source>could mean any of %1.</source>
        <translation>%1 중 어느 것인지 알 수 없어요.</translation>
    </message>
    <message>
        <source>the import was cancelled.</source>
        <translation>가져오기가 취소됐어요.</translation>
    </message>
    <message>
        <source>the image cannot be read: %1.</source>
        <translation>이미지를 읽을 수 없어요: %1.</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the image.</source>
        <translation>이미지가 아니라 Git LFS 포인터예요.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있어요</translation>
    </message>
    <message>
        <source>this is not a PNG or WebP image.</source>
        <translation>PNG나 WebP 이미지가 아니에요.</translation>
    </message>
    <message>
        <source>the image is %1×%2, over the limit of %3×%4.</source>
        <translation>이미지가 %1×%2 크기로, %3×%4 한도를 넘어요.</translation>
    </message>
    <message>
        <source>line %1 has a trailing comma.</source>
        <translation>%1번째 줄 끝에 불필요한 쉼표가 있어요.</translation>
    </message>
    <message>
        <source>it has curly quotes where JSON needs straight ones</source>
        <translation>JSON에 필요한 곧은 따옴표 대신 둥근 따옴표가 있어요</translation>
    </message>
    <message>
        <source>it has a Markdown code fence, which is no part of the JSON</source>
        <translation>JSON이 아닌 Markdown 코드 펜스가 있어요</translation>
    </message>
    <message>
        <source>it has a word that is not in quotes, and is not true, false or null</source>
        <translation>따옴표가 없고 true, false, null도 아닌 단어가 있어요</translation>
    </message>
    <message>
        <source>a comma or colon is missing on or just before this line</source>
        <translation>이 줄이나 바로 앞에 쉼표나 콜론이 빠졌어요</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2.</source>
        <translation>%1번째 줄이 올바른 JSON이 아니에요: %2.</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text.</source>
        <translation>%1번째 줄이 UTF-8 텍스트가 아니에요.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>파일이 비어 있어요.</translation>
    </message>
    <message>
        <source>the file must hold one JSON object, in { }.</source>
        <translation>파일에는 { }로 감싼 JSON 객체 하나가 있어야 해요.</translation>
    </message>
    <message>
        <source>it is nested past the limit of %1 levels.</source>
        <translation>중첩이 %1단계 한도를 넘어요.</translation>
    </message>
    <message>
        <source>it holds a number that is too large.</source>
        <translation>너무 큰 숫자가 있어요.</translation>
    </message>
    <message>
        <source>spriteVersionNumber is %1, and this Petyard reads versions 1 and 2.</source>
        <translation>spriteVersionNumber가 %1인데, 이 Petyard는 버전 1과 2만 읽어요.</translation>
    </message>
    <message>
        <source>spriteVersionNumber should be 1 or 2. The image decides the version.</source>
        <translation>spriteVersionNumber는 1이나 2여야 해요. 버전은 이미지로 정해요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a file name, and is ignored.</source>
        <translation>&quot;%1&quot; 값은 파일 이름이어야 해서 무시해요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should map seasons to files, and is ignored.</source>
        <translation>&quot;%1&quot; 값은 계절별 파일이어야 해서 무시해요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is ignored. The seasons are: %3.</source>
        <translation>%2의 &quot;%1&quot; 항목은 무시해요. 가능한 계절: %3.</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>펫</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1.</source>
        <translation>압축을 풀 수 없어요: %1.</translation>
    </message>
    <message>
        <source>the pet&apos;s folder has neither this file nor spritesheet.png, and no spritesheetPath names another.</source>
        <translation>펫 폴더에 이 파일도 spritesheet.png도 없고, spritesheetPath로 지정한 파일도 없어요.</translation>
    </message>
    <message>
        <source>spriteVersionNumber is %1, but the image is a version %2 sheet, and is read as one.</source>
        <translation>spriteVersionNumber는 %1인데 이미지는 버전 %2 시트라서 그렇게 읽어요.</translation>
    </message>
    <message>
        <source>realisticSpritesheets has no usable &quot;default&quot;, so all of it is ignored.</source>
        <translation>realisticSpritesheets에 쓸 수 있는 &quot;default&quot;가 없어 전부 무시해요.</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>그런 파일이나 폴더가 없어요.</translation>
    </message>
    <message>
        <source>was left out, with any name and credit in it, because of this: %1</source>
        <translation>안의 이름, 제작자 표시와 함께 제외했어요. 이유: %1</translation>
    </message>
    <message>
        <source>its header is broken</source>
        <translation>헤더가 손상됐어요</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>메모리가 부족해요</translation>
    </message>
    <message>
        <source>Import it again if you want it.</source>
        <translation>필요하면 다시 가져오세요.</translation>
    </message>
    <message>
        <source>Shrink or move the art, and leave a clear margin.</source>
        <translation>그림을 줄이거나 옮겨 여백을 남기세요.</translation>
    </message>
    <message>
        <source>Erase it, or move it into the row&apos;s frames.</source>
        <translation>지우거나 그 행의 프레임 안으로 옮기세요.</translation>
    </message>
    <message>
        <source>Check the name, or put the file there.</source>
        <translation>이름을 확인하거나 파일을 그곳에 두세요.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>더 작게 만드세요.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>권한을 확인하세요.</translation>
    </message>
    <message>
        <source>Move the frames so that the feet stay on one line.</source>
        <translation>발이 한 선에 오도록 프레임을 옮기세요.</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>다시 내려받거나 내보내세요.</translation>
    </message>
    <message>
        <source>Export it as one of those.</source>
        <translation>그중 한 형식으로 내보내세요.</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot;, or download the image itself.</source>
        <translation>&quot;git lfs pull&quot;을 실행하거나 이미지 자체를 내려받으세요.</translation>
    </message>
    <message>
        <source>Scale it down.</source>
        <translation>크기를 줄이세요.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>파일을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>&quot;petyard new&quot; writes one to start from.</source>
        <translation>&quot;petyard new&quot;로 시작용 파일을 만들 수 있어요.</translation>
    </message>
    <message>
        <source>Mend it in a text editor.</source>
        <translation>텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>Remove the deepest keys.</source>
        <translation>가장 깊은 키를 없애세요.</translation>
    </message>
    <message>
        <source>Correct its value, or remove the key.</source>
        <translation>값을 고치거나 키를 없애세요.</translation>
    </message>
    <message>
        <source>Use the exact name.</source>
        <translation>정확한 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>Put the file beside pet.json.</source>
        <translation>파일을 pet.json 옆에 두세요.</translation>
    </message>
    <message>
        <source>Add a &quot;default&quot; sheet.</source>
        <translation>&quot;default&quot; 시트를 추가하세요.</translation>
    </message>
    <message>
        <source>Draw the row, or copy another into it.</source>
        <translation>그 행을 그리거나 다른 행을 복사하세요.</translation>
    </message>
    <message>
        <source>Draw the missing frames, or repeat one.</source>
        <translation>빠진 프레임을 그리거나 하나를 반복하세요.</translation>
    </message>
    <message>
        <source>Rename or remove it.</source>
        <translation>이름을 바꾸거나 없애세요.</translation>
    </message>
    <message>
        <source>Draw idle at least, in the top row.</source>
        <translation>적어도 맨 윗행에 idle을 그리세요.</translation>
    </message>
    <message>
        <source>Erase that colour, and export with an alpha channel.</source>
        <translation>그 색을 지우고 알파 채널과 함께 내보내세요.</translation>
    </message>
    <message>
        <source>Export it with an alpha channel, and no background layer.</source>
        <translation>배경 레이어 없이 알파 채널과 함께 내보내세요.</translation>
    </message>
    <message>
        <source>Correct the number, or remove the key.</source>
        <translation>숫자를 고치거나 키를 없애세요.</translation>
    </message>
    <message>
        <source>Update Petyard, or export the pet as version 2.</source>
        <translation>Petyard를 업데이트하거나 펫을 버전 2로 내보내세요.</translation>
    </message>
    <message>
        <source>Draw it over that sheet, so that the two line up.</source>
        <translation>그 시트 위에 겹쳐 그려 둘을 맞추세요.</translation>
    </message>
    <message>
        <source>Check for free space and permissions.</source>
        <translation>남은 공간과 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>Download it again, or unpack it and import the folder.</source>
        <translation>다시 내려받거나, 압축을 풀고 폴더를 가져오세요.</translation>
    </message>
    <message>
        <source>Unpack it, and import the folder.</source>
        <translation>압축을 풀고 폴더를 가져오세요.</translation>
    </message>
    <message>
        <source>If it holds other zips, unpack it and import those.</source>
        <translation>안에 다른 zip이 있다면 압축을 풀고 그것을 가져오세요.</translation>
    </message>
    <message>
        <source>Ask its maker for a zip of the pet&apos;s folder alone.</source>
        <translation>제작자에게 펫 폴더만 담은 zip을 부탁하세요.</translation>
    </message>
    <message>
        <source>If you trust it, unpack it and import the pet&apos;s folder.</source>
        <translation>믿을 만하다면 압축을 풀고 펫 폴더를 가져오세요.</translation>
    </message>
    <message>
        <source>none of the nine states has any art.</source>
        <translation>아홉 가지 상태 어디에도 그림이 없어요.</translation>
    </message>
    <message>
        <source>The pet&apos;s folder is missing.</source>
        <translation>펫의 폴더가 없어요.</translation>
    </message>
    <message>
        <source>it is animated, and a still picture is needed</source>
        <translation>움직이는 이미지인데, 정지 이미지가 필요해요</translation>
    </message>
    <message>
        <source>its pixels are cut short or broken</source>
        <translation>픽셀이 잘렸거나 손상됐어요</translation>
    </message>
    <message>
        <source>the zip cannot be read: %1.</source>
        <translation>zip을 읽을 수 없어요: %1.</translation>
    </message>
    <message>
        <source>the zip is over the limit of %1.</source>
        <translation>zip이 한도(%1)를 넘어요.</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>항목 %1개</translation>
    </message>
    <message>
        <source>%1 MiB unpacked</source>
        <translation>압축 해제 후 %1 MiB</translation>
    </message>
    <message>
        <source>the zip has a password.</source>
        <translation>zip에 비밀번호가 걸려 있어요.</translation>
    </message>
    <message>
        <source>the path of an entry is too long</source>
        <translation>경로가 너무 긴 항목이 있어요</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; leads outside the zip&apos;s folder.</source>
        <translation>&quot;%1&quot; 항목이 zip 폴더 밖을 가리켜요.</translation>
    </message>
    <message>
        <source>two entries are called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 항목이 두 개 있어요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be unpacked: %2.</source>
        <translation>&quot;%1&quot; 압축을 풀 수 없어요: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than it claims</source>
        <translation>&quot;%1&quot; 항목이 적힌 것보다 커요</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>it is cut short, or no zip at all</source>
        <translation>잘렸거나 zip이 아니에요</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>손상됐어요</translation>
    </message>
    <message>
        <source>%1 cannot be a partner, so Partner becomes Friend.</source>
        <translation>%1 펫은 연인이 될 수 없어 관계가 친구로 바뀌어요.</translation>
    </message>
    <message>
        <source>The full-size look cannot be loaded. It is put on at a later start.</source>
        <translation>원래 크기의 모습을 불러올 수 없어요. 나중에 시작할 때 입혀요.</translation>
    </message>
    <message>
        <source>Its pet was not found. If the save has moved, give its original folder.</source>
        <translation>펫을 찾지 못했어요. 저장 파일을 옮겼다면 원래 폴더를 알려 주세요.</translation>
    </message>
    <message>
        <source>The pet in %1 is no longer there.</source>
        <translation>%1에 있던 펫이 이제 없어요.</translation>
    </message>
    <message>
        <source>The pet in %1 cannot be read. %2</source>
        <translation>%1의 펫을 읽을 수 없어요. %2</translation>
    </message>
    <message>
        <source>The relationship &quot;%1&quot; is unknown here, and becomes Friend.</source>
        <translation>&quot;%1&quot; 관계는 여기에 없어서 친구로 바뀌어요.</translation>
    </message>
    <message>
        <source>Entry %1 of the friends is not a friend&apos;s record.</source>
        <translation>친구 목록의 %1번째 항목은 친구 기록이 아니에요.</translation>
    </message>
    <message>
        <source>It had no id of its own, and gets a new one.</source>
        <translation>고유한 id가 없어 새로 받아요.</translation>
    </message>
    <message>
        <source>The choice of language.</source>
        <translation>언어 선택.</translation>
    </message>
    <message>
        <source>The sound settings.</source>
        <translation>소리 설정.</translation>
    </message>
    <message>
        <source>state.json: its schema is not 1, so it comes from a newer PlayPets than Petyard knows.</source>
        <translation>state.json: schema가 1이 아니에요. Petyard가 모르는 새 PlayPets의 파일이에요.</translation>
    </message>
    <message>
        <source>state.json: it has no list of &quot;pets&quot;, so it is not a PlayPets save.</source>
        <translation>state.json: &quot;pets&quot; 목록이 없어 PlayPets 저장 파일이 아니에요.</translation>
    </message>
    <message>
        <source>state.json: it is over the limit of %1 friends or imported pets.</source>
        <translation>state.json: 친구나 가져온 펫이 한도(%1)를 넘어요.</translation>
    </message>
    <message>
        <source>There is no PlayPets save in %1: it has no state.json.</source>
        <translation>%1에 PlayPets 저장 파일이 없어요: state.json이 없어요.</translation>
    </message>
    <message>
        <source>Petyard cannot open a window: no X11 or Wayland display answers. Commands such as &quot;petyard friends&quot; work without one.</source>
        <translation>창을 열 수 없어요: 응답하는 X11이나 Wayland 디스플레이가 없어요. &quot;petyard friends&quot; 같은 명령은 화면 없이도 돼요.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Petyard (format %2; this one reads up to %3). It was left untouched. Please update Petyard.</source>
        <translation>%1 파일은 더 새로운 Petyard가 썼어요(형식 %2, 이 버전은 %3까지). 그대로 두었으니 Petyard를 업데이트해 주세요.</translation>
    </message>
    <message>
        <source>And %1 more. The workbench shows them all.</source>
        <translation>외 %1건. 작업대에서 모두 볼 수 있어요.</translation>
    </message>
    <message>
        <source>%1 is on the shelf</source>
        <translation>%1 펫이 선반에 올라왔어요</translation>
    </message>
    <message>
        <source>%1 pets are on the shelf</source>
        <translation>펫 %1마리가 선반에 올라왔어요</translation>
    </message>
    <message>
        <source>Cancelled, after %1 of %2 pets</source>
        <translation>%2마리 중 %1마리에서 취소했어요</translation>
    </message>
    <message>
        <source>That pet could not be imported</source>
        <translation>그 펫을 가져오지 못했어요</translation>
    </message>
    <message>
        <source>%1 of %2 pets were imported</source>
        <translation>%2마리 중 %1마리를 가져왔어요</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>×%1 · since %2</source>
        <translation>×%1 · %2부터</translation>
    </message>
    <message>
        <source>×%1 · best %2 cm · since %3</source>
        <translation>×%1 · 최대 %2 cm · %3부터</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>봄</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>여름</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>가을</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>겨울</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>낮</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>저녁</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>밤</translation>
    </message>
    <message>
        <source>Blossom festival</source>
        <translation>벚꽃 축제</translation>
    </message>
    <message>
        <source>Firefly festival</source>
        <translation>반딧불 축제</translation>
    </message>
    <message>
        <source>Harvest festival</source>
        <translation>수확 축제</translation>
    </message>
    <message>
        <source>Festival of lights</source>
        <translation>빛 축제</translation>
    </message>
    <message>
        <source>New Year</source>
        <translation>새해</translation>
    </message>
    <message>
        <source>Restored. What was here before is in %1.
</source>
        <translation>복원했어요. 이전 내용은 %1에 있어요.
</translation>
    </message>
    <message>
        <source>Give the name of a file, outside Petyard&apos;s data folder.</source>
        <translation>Petyard 데이터 폴더 밖의 파일 이름을 지정해 주세요.</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>%1을(를) 쓰지 못했어요. %2</translation>
    </message>
    <message>
        <source>Write your friends, chats and imported pets into one file</source>
        <translation>친구, 대화, 가져온 펫을 파일 하나에 저장</translation>
    </message>
    <message>
        <source>Go back to a backup; what is here is backed up first</source>
        <translation>백업으로 되돌리기(지금 내용은 먼저 백업)</translation>
    </message>
    <message>
        <source>Check the desktop, your data, pets and hooks</source>
        <translation>바탕화면, 데이터, 펫, 훅 점검</translation>
    </message>
    <message>
        <source>Petyard is running.</source>
        <translation>Petyard가 실행 중이에요.</translation>
    </message>
    <message>
        <source>The yard and the mini window are not affected.</source>
        <translation>마당과 미니 창에는 영향이 없어요.</translation>
    </message>
    <message>
        <source>No X11 or Wayland display answers.</source>
        <translation>X11이나 Wayland 디스플레이가 응답하지 않아요.</translation>
    </message>
    <message>
        <source>Run this from your desktop.</source>
        <translation>바탕화면 환경에서 실행해 주세요.</translation>
    </message>
    <message>
        <source>This desktop lets no program stand on it.</source>
        <translation>이 바탕화면에는 어떤 프로그램도 올라설 수 없어요.</translation>
    </message>
    <message>
        <source>Friends can walk on this desktop, through the %1 back end.</source>
        <translation>친구가 %1 백엔드로 이 바탕화면을 걸을 수 있어요.</translation>
    </message>
    <message>
        <source>Friends are hidden.</source>
        <translation>친구들이 숨겨져 있어요.</translation>
    </message>
    <message>
        <source>The database in %1 is sound.</source>
        <translation>%1의 데이터베이스는 정상이에요.</translation>
    </message>
    <message>
        <source>The disk has less than 100 MiB free.</source>
        <translation>디스크 여유 공간이 100 MiB보다 적어요.</translation>
    </message>
    <message>
        <source>Make some room on it.</source>
        <translation>공간을 조금 비워 주세요.</translation>
    </message>
    <message>
        <source>A damaged database was set aside in %1.</source>
        <translation>손상된 데이터베이스를 %1에 따로 보관했어요.</translation>
    </message>
    <message>
        <source>If nothing is missing, you can delete that folder.</source>
        <translation>빠진 것이 없다면 그 폴더는 지워도 돼요.</translation>
    </message>
    <message>
        <source>Check the disk, and keep a copy on another with &quot;petyard backup FILE&quot;.</source>
        <translation>디스크를 점검하고 &quot;petyard backup FILE&quot;로 다른 디스크에도 보관해 주세요.</translation>
    </message>
    <message>
        <source>Valid automatic backups: %1. The newest is of %2.</source>
        <translation>유효한 자동 백업: %1개. 최신 백업은 %2이에요.</translation>
    </message>
    <message>
        <source>There is no valid automatic backup.</source>
        <translation>유효한 자동 백업이 없어요.</translation>
    </message>
    <message>
        <source>Damaged automatic backups: %1.</source>
        <translation>손상된 자동 백업: %1개.</translation>
    </message>
    <message>
        <source>The built-in pets are missing.</source>
        <translation>기본 펫이 없어요.</translation>
    </message>
    <message>
        <source>Please install Petyard again.</source>
        <translation>Petyard를 다시 설치해 주세요.</translation>
    </message>
    <message>
        <source>Pets on the shelf: %1.</source>
        <translation>선반의 펫: %1.</translation>
    </message>
    <message>
        <source>The pet %1 does not load. %2</source>
        <translation>펫 %1을(를) 불러올 수 없어요. %2</translation>
    </message>
    <message>
        <source>Import it again, and take this one off with &quot;petyard remove %1&quot;.</source>
        <translation>다시 가져온 뒤 &quot;petyard remove %1&quot;로 이것을 치워 주세요.</translation>
    </message>
    <message>
        <source>%1 is parked. %2</source>
        <translation>%1은(는) 쉬고 있어요. %2</translation>
    </message>
    <message>
        <source>Set it, or put the key of %1 into the keychain.</source>
        <translation>설정하거나 %1의 키를 키체인에 넣어 주세요.</translation>
    </message>
    <message>
        <source>The hooks of %1 are installed.</source>
        <translation>%1 훅이 설치되어 있어요.</translation>
    </message>
    <message>
        <source>The hooks of %1 are not installed.</source>
        <translation>%1 훅이 설치되어 있지 않아요.</translation>
    </message>
    <message>
        <source>The hooks in %1 are out of date.</source>
        <translation>%1의 훅이 오래되었어요.</translation>
    </message>
    <message>
        <source>Mend that file, if you want Petyard&apos;s hooks in it.</source>
        <translation>Petyard 훅을 넣으려면 그 파일을 고쳐 주세요.</translation>
    </message>
    <message>
        <source>Until that is mended, Petyard cannot start. Your data is untouched.</source>
        <translation>고치기 전에는 Petyard를 시작할 수 없어요. 데이터는 그대로예요.</translation>
    </message>
    <message>
        <source>Something needs mending.</source>
        <translation>고쳐야 할 것이 있어요.</translation>
    </message>
    <message>
        <source>What is here now cannot be backed up first. %1</source>
        <translation>지금 내용을 먼저 백업할 수 없어요. %1</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed. %2</source>
        <translation>%1을(를) 복원하지 못했고, 바뀐 것은 없어요. %2</translation>
    </message>
    <message>
        <source>Your friends are restored, but: %1</source>
        <translation>친구들은 복원되었지만: %1</translation>
    </message>
    <message>
        <source>Petyard cannot start</source>
        <translation>Petyard를 시작할 수 없어요</translation>
    </message>
    <message>
        <source>Petyard had to mend its data</source>
        <translation>Petyard가 데이터를 복구했어요</translation>
    </message>
    <message>
        <source>Its file &quot;%1&quot; cannot be part of a pet.</source>
        <translation>안에 든 파일 &quot;%1&quot;은(는) 펫의 일부가 될 수 없어요.</translation>
    </message>
    <message>
        <source>It is not a Petyard backup.</source>
        <translation>Petyard 백업이 아니에요.</translation>
    </message>
    <message>
        <source>There is no room to unpack it. Is the disk full or read-only?</source>
        <translation>풀어 놓을 공간이 없어요. 디스크가 가득 찼거나 읽기 전용인가요?</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>손상되었거나 중간에 끊겼어요.</translation>
    </message>
    <message>
        <source>It was made by a newer Petyard. Please update Petyard.</source>
        <translation>더 새로운 Petyard에서 만든 거예요. Petyard를 업데이트해 주세요.</translation>
    </message>
    <message>
        <source>The database %1 is damaged: %2.</source>
        <translation>데이터베이스 %1이(가) 손상되었어요: %2.</translation>
    </message>
    <message>
        <source>Start Petyard again to go back to its newest backup.</source>
        <translation>Petyard를 다시 시작하면 최신 백업으로 돌아가요.</translation>
    </message>
    <message>
        <source>Is the disk full or read-only?</source>
        <translation>디스크가 가득 찼거나 읽기 전용인가요?</translation>
    </message>
    <message>
        <source>The database was damaged, and is set aside in %1.</source>
        <translation>데이터베이스가 손상되어 %1에 따로 보관했어요.</translation>
    </message>
    <message>
        <source>The database was missing.</source>
        <translation>데이터베이스가 없었어요.</translation>
    </message>
    <message>
        <source>No backup here could be used, so Petyard starts afresh. If you have a backup file, restore it from Settings.</source>
        <translation>쓸 수 있는 백업이 없어 Petyard를 새로 시작해요. 백업 파일이 있다면 설정에서 복원해 주세요.</translation>
    </message>
    <message>
        <source>The backup of %1 is loaded in its place. Anything newer than that is not in it.</source>
        <translation>대신 %1 백업을 불러왔어요. 그 이후의 내용은 들어 있지 않아요.</translation>
    </message>
    <message>
        <source>The database is damaged, and %1 cannot be written to mend it. Is the disk full or read-only?</source>
        <translation>데이터베이스가 손상되었지만 %1에 쓸 수 없어 복구하지 못해요. 디스크가 가득 찼거나 읽기 전용인가요?</translation>
    </message>
    <message>
        <source>Cannot write a backup to %1. Is the disk full or read-only?</source>
        <translation>%1에 백업을 쓸 수 없어요. 디스크가 가득 찼거나 읽기 전용인가요?</translation>
    </message>
    <message>
        <source>The copy of the database is not sound.</source>
        <translation>데이터베이스 사본이 온전하지 않아요.</translation>
    </message>
    <message>
        <source>Say what an action would do and cost, and change nothing</source>
        <translation>아무것도 바꾸지 않고 동작의 결과와 비용 표시</translation>
    </message>
    <message>
        <source>This is a quote, and nothing has changed. It would change: %1
</source>
        <translation>견적일 뿐, 아무것도 바뀌지 않았어요. 바뀔 내용: %1
</translation>
    </message>
    <message>
        <source>The farm is open already.</source>
        <translation>농장은 이미 열려 있어요.</translation>
    </message>
    <message>
        <source>The farm is open, with %1 coins in the purse.</source>
        <translation>농장이 열려요. 지갑에는 %1코인이 있어요.</translation>
    </message>
    <message>
        <source>It is night. End the day.</source>
        <translation>밤이에요. 하루를 마치세요.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>시각은 %1이에요.</translation>
    </message>
    <message>
        <source>An animal would die of neglect within %1, so no time has passed.</source>
        <translation>%1 안에 돌봄을 못 받아 죽을 동물이 있어서 시간이 흐르지 않았어요.</translation>
    </message>
    <message>
        <source>Those are bought one at a time.</source>
        <translation>그건 한 번에 하나씩만 살 수 있어요.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>이름은 비워 둘 수 없어요.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1의 새 이름: %2.</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1의 주인: %2.</translation>
    </message>
    <message>
        <source>Open the farm; it is off until then</source>
        <translation>농장 열기(그 전에는 꺼져 있음)</translation>
    </message>
    <message>
        <source>Do without the guided first day</source>
        <translation>첫날 안내 없이 하기</translation>
    </message>
    <message>
        <source>The guide is put away.</source>
        <translation>안내를 치워요.</translation>
    </message>
    <message>
        <source>Let farm time pass, until nightfall at most</source>
        <translation>농장 시간 보내기(최대 밤까지)</translation>
    </message>
    <message>
        <source>Skip to the next morning</source>
        <translation>다음 날 아침으로 건너뛰기</translation>
    </message>
    <message>
        <source>Pet an animal</source>
        <translation>동물 쓰다듬기</translation>
    </message>
    <message>
        <source>Collect its egg, milk or wool</source>
        <translation>알, 젖, 양털 거두기</translation>
    </message>
    <message>
        <source>Pick up a truffle</source>
        <translation>송로버섯 줍기</translation>
    </message>
    <message>
        <source>Put hay in a trough, or water in the bowl</source>
        <translation>여물통에 건초 넣기 또는 그릇에 물 채우기</translation>
    </message>
    <message>
        <source>Let the animals out, or keep them in</source>
        <translation>동물을 내보내거나 안에 두기</translation>
    </message>
    <message>
        <source>Cut a patch of grass for hay</source>
        <translation>풀 한 포기를 베어 건초 만들기</translation>
    </message>
    <message>
        <source>Sow a patch of grass</source>
        <translation>풀 한 포기 심기</translation>
    </message>
    <message>
        <source>Buy an animal, supplies or gear</source>
        <translation>동물, 물품, 장비 사기</translation>
    </message>
    <message>
        <source>Sell goods at the stall, or all produce</source>
        <translation>가판대에서 물건 또는 생산물 전부 팔기</translation>
    </message>
    <message>
        <source>Find an animal a new home</source>
        <translation>동물에게 새집 찾아 주기</translation>
    </message>
    <message>
        <source>Put up a building or a machine, or build a cart</source>
        <translation>건물이나 기계 세우기 또는 수레 만들기</translation>
    </message>
    <message>
        <source>Put an egg in the incubator</source>
        <translation>부화기에 알 넣기</translation>
    </message>
    <message>
        <source>Take in the farm&apos;s one cat or dog</source>
        <translation>농장에 하나뿐인 고양이나 개 들이기</translation>
    </message>
    <message>
        <source>Give a wanderer a home</source>
        <translation>떠돌이 동물 입양하기</translation>
    </message>
    <message>
        <source>Rename an animal</source>
        <translation>동물 이름 바꾸기</translation>
    </message>
    <message>
        <source>Say whose profession counts for its produce</source>
        <translation>생산물에 누구의 특기를 적용할지 정하기</translation>
    </message>
    <message>
        <source>%1 has been petted today.</source>
        <translation>%1: 오늘은 이미 쓰다듬었어요.</translation>
    </message>
    <message>
        <source>%1 is asleep.</source>
        <translation>%1: 자고 있어요.</translation>
    </message>
    <message>
        <source>%1 likes that.</source>
        <translation>%1이(가) 좋아해요.</translation>
    </message>
    <message>
        <source>%1 has nothing to harvest now.</source>
        <translation>%1에게서 지금 거둘 것이 없어요.</translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation>%1에게서: %2.</translation>
    </message>
    <message>
        <source>There is no truffle to pick up.</source>
        <translation>주울 송로버섯이 없어요.</translation>
    </message>
    <message>
        <source>From the meadow: %1.</source>
        <translation>풀밭에서: %1.</translation>
    </message>
    <message>
        <source>Nobody lives there yet.</source>
        <translation>거기엔 아직 아무도 살지 않아요.</translation>
    </message>
    <message>
        <source>Everyone there has enough for today.</source>
        <translation>거기 있는 모두가 오늘 먹을 만큼은 있어요.</translation>
    </message>
    <message>
        <source>There is no hay. The stall sells it, and scythed grass gives it.</source>
        <translation>건초가 없어요. 가판대에서 사거나 풀을 베면 얻어요.</translation>
    </message>
    <message>
        <source>Into the trough: %1.</source>
        <translation>여물통에: %1.</translation>
    </message>
    <message>
        <source>That is not enough for everyone.</source>
        <translation>모두가 먹기에는 모자라요.</translation>
    </message>
    <message>
        <source>The bowl is full.</source>
        <translation>그릇이 가득 차 있어요.</translation>
    </message>
    <message>
        <source>The bowl has fresh water.</source>
        <translation>그릇에 깨끗한 물이 담겨요.</translation>
    </message>
    <message>
        <source>%1: the door is open.</source>
        <translation>%1: 문이 열려요.</translation>
    </message>
    <message>
        <source>%1: the door is shut.</source>
        <translation>%1: 문이 닫혀요.</translation>
    </message>
    <message>
        <source>Animals are still outside. Open the door before night.</source>
        <translation>아직 밖에 동물이 있어요. 밤이 되기 전에 문을 여세요.</translation>
    </message>
    <message>
        <source>%1 has left for good, so their projects and schedules are called off.</source>
        <translation>%1 친구가 영영 떠나서, 맡았던 과제와 정기 여행이 취소돼요.</translation>
    </message>
    <message>
        <source>Chores need a friend. Invite one in the yard.</source>
        <translation>농장 일에는 친구가 필요해요. 마당에서 초대해 보세요.</translation>
    </message>
    <message>
        <source>%1 Another friend can be made active.</source>
        <translation>%1 다른 친구에게 당번을 맡길 수 있어요.</translation>
    </message>
    <message>
        <source>%1 has learnt enough to choose a profession.</source>
        <translation>%1 친구가 특기를 고를 만큼 배웠어요.</translation>
    </message>
    <message>
        <source>%1 has caught a cold in the wet.</source>
        <translation>%1 친구가 젖어서 감기에 걸렸어요.</translation>
    </message>
    <message>
        <source>%1 went on while tired, and has a sprain.</source>
        <translation>%1 친구가 지친 채 무리하다가 삐었어요.</translation>
    </message>
    <message>
        <source>%1 takes medicine, and is well.</source>
        <translation>%1: 약을 먹고 나아요.</translation>
    </message>
    <message>
        <source>%1 does your chores.</source>
        <translation>%1 친구가 농장 일을 해요.</translation>
    </message>
    <message>
        <source>%1 has a profession already.</source>
        <translation>%1 친구는 이미 특기가 있어요.</translation>
    </message>
    <message>
        <source>A profession takes level %1. Petting and harvesting give experience.</source>
        <translation>특기는 레벨 %1부터예요. 쓰다듬고 수확하면 경험치가 쌓여요.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>되돌릴 수 없어요.</translation>
    </message>
    <message>
        <source>%1 is not hungry.</source>
        <translation>%1 친구는 배고프지 않아요.</translation>
    </message>
    <message>
        <source>%1 has a meal.</source>
        <translation>%1 친구가 식사를 해요.</translation>
    </message>
    <message>
        <source>%1 is not thirsty.</source>
        <translation>%1 친구는 목마르지 않아요.</translation>
    </message>
    <message>
        <source>%1 drinks at the well.</source>
        <translation>%1 친구가 우물에서 물을 마셔요.</translation>
    </message>
    <message>
        <source>%1 needs no medicine.</source>
        <translation>%1에게는 약이 필요 없어요.</translation>
    </message>
    <message>
        <source>Choose who does your chores</source>
        <translation>농장 일을 할 친구 고르기</translation>
    </message>
    <message>
        <source>Give a friend a job: %1</source>
        <translation>친구에게 일 맡기기: %1</translation>
    </message>
    <message>
        <source>Choose a friend&apos;s profession, for good</source>
        <translation>친구의 특기 고르기(바꿀 수 없음)</translation>
    </message>
    <message>
        <source>Have a meal</source>
        <translation>식사하기</translation>
    </message>
    <message>
        <source>Drink at the well</source>
        <translation>우물에서 물 마시기</translation>
    </message>
    <message>
        <source>Give medicine</source>
        <translation>약 주기</translation>
    </message>
    <message>
        <source>Move goods from the store to a bag</source>
        <translation>창고의 물건을 가방으로 옮기기</translation>
    </message>
    <message>
        <source>Move them back</source>
        <translation>도로 옮기기</translation>
    </message>
    <message>
        <source>Put on gear from the store</source>
        <translation>창고의 장비 착용하기</translation>
    </message>
    <message>
        <source>Take it off</source>
        <translation>장비 벗기</translation>
    </message>
    <message>
        <source>Switch what gear does, or whether it shows</source>
        <translation>장비의 효과나 표시 켜고 끄기</translation>
    </message>
    <message>
        <source>There is no grazing today, and too little hay. The stall sells it.</source>
        <translation>오늘은 풀을 뜯을 수 없고 건초도 모자라요. 가판대에서 팔아요.</translation>
    </message>
    <message>
        <source>There is no grazing today, so the troughs need hay.</source>
        <translation>오늘은 풀을 뜯을 수 없어서 여물통에 건초가 필요해요.</translation>
    </message>
    <message>
        <source>The store has too little feed.</source>
        <translation>창고에 사료가 모자라요.</translation>
    </message>
    <message>
        <source>%1 is hungry, and the store has no meals. The stall sells them.</source>
        <translation>%1 친구가 배고픈데 창고에 식사가 없어요. 가판대에서 팔아요.</translation>
    </message>
    <message>
        <source>The store is full.</source>
        <translation>창고가 가득 찼어요.</translation>
    </message>
    <message>
        <source>A team is one friend or two.</source>
        <translation>일행은 친구 한 명이나 두 명이에요.</translation>
    </message>
    <message>
        <source>A cart needs two friends.</source>
        <translation>수레에는 친구가 둘 필요해요.</translation>
    </message>
    <message>
        <source>That cart is out with a team.</source>
        <translation>그 수레는 일행과 함께 나가 있어요.</translation>
    </message>
    <message>
        <source>The cart is worn, and needs repair.</source>
        <translation>수레가 낡아서 수리해야 해요.</translation>
    </message>
    <message>
        <source>%1 is not trained for the road.</source>
        <translation>%1: 아직 여행 훈련을 받지 않았어요.</translation>
    </message>
    <message>
        <source>A horse takes one rider. Two friends need a cart.</source>
        <translation>말에는 한 명만 타요. 둘이 가려면 수레가 필요해요.</translation>
    </message>
    <message>
        <source>A night away from home delays the foal of %1.</source>
        <translation>밖에서 밤을 보내면 %1의 망아지가 늦게 태어나요.</translation>
    </message>
    <message>
        <source>Every road there is closed for now.</source>
        <translation>그곳으로 가는 길이 지금은 모두 막혔어요.</translation>
    </message>
    <message>
        <source>With meals and feed that weighs %1, and this team takes %2.</source>
        <translation>식사와 사료를 합친 무게는 %1인데, 이 일행은 %2까지 나를 수 있어요.</translation>
    </message>
    <message>
        <source>%1, and back: %2.</source>
        <translation>%1, 왕복 %2.</translation>
    </message>
    <message>
        <source>If a detour leaves too little feed, the team turns back on foot.</source>
        <translation>우회하다 사료가 모자라면 일행은 걸어서 되돌아와요.</translation>
    </message>
    <message>
        <source>Nobody there buys that: %1.</source>
        <translation>그곳에서는 아무도 사지 않아요: %1.</translation>
    </message>
    <message>
        <source>The farm has no cart.</source>
        <translation>농장에 수레가 없어요.</translation>
    </message>
    <message>
        <source>The store has none of that.</source>
        <translation>창고에 그건 없어요.</translation>
    </message>
    <message>
        <source>The store has no produce to take.</source>
        <translation>창고에 가져갈 생산물이 없어요.</translation>
    </message>
    <message>
        <source>Meals and feed alone fill what this team can carry.</source>
        <translation>식사와 사료만으로 이 일행의 짐이 가득 차요.</translation>
    </message>
    <message>
        <source>%1 is reserved already.</source>
        <translation>%1: 이미 예약됐어요.</translation>
    </message>
    <message>
        <source>%1 will fetch %2, and pay at the supplier&apos;s.</source>
        <translation>%1 일행이 %2을(를) 데리러 가고, 값은 말 상인에게 가서 치러요.</translation>
    </message>
    <message>
        <source>More rounds at these prices: %1, %2.</source>
        <translation>이 가격으로 %1회 더, %2.</translation>
    </message>
    <message>
        <source>A scheduled trip waits. %1</source>
        <translation>정기 여행이 기다리고 있어요. %1</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1: 배가 고파요.</translation>
    </message>
    <message>
        <source>%1 is thirsty.</source>
        <translation>%1: 목이 말라요.</translation>
    </message>
    <message>
        <source>%1 is hurt.</source>
        <translation>%1: 다쳤어요.</translation>
    </message>
    <message>
        <source>%1 is with the team that waits at the gate.</source>
        <translation>%1: 대문에서 기다리는 일행과 함께 있어요.</translation>
    </message>
    <message>
        <source>%1 is on a trip.</source>
        <translation>%1: 여행 중이에요.</translation>
    </message>
    <message>
        <source>%1 is busy: %2.</source>
        <translation>%1: 바빠요(%2).</translation>
    </message>
    <message>
        <source>%1 is tired, and needs a night&apos;s sleep.</source>
        <translation>%1 친구는 지쳐서 하룻밤 자야 해요.</translation>
    </message>
    <message>
        <source>%1 has no boots, and may fall on a detour.</source>
        <translation>%1 친구는 장화가 없어 우회로에서 넘어질 수 있어요.</translation>
    </message>
    <message>
        <source>%1 has no hat, and may catch a cold.</source>
        <translation>%1 친구는 모자가 없어 감기에 걸릴 수 있어요.</translation>
    </message>
    <message>
        <source>The bag of %1 is overloaded.</source>
        <translation>%1의 가방이 너무 무거워요.</translation>
    </message>
    <message>
        <source>%1 has gone home.</source>
        <translation>%1 친구는 집에 갔어요.</translation>
    </message>
    <message>
        <source>%1 is weak, and needs days of good care.</source>
        <translation>%1: 쇠약해서 며칠 잘 돌봐야 해요.</translation>
    </message>
    <message>
        <source>%1 is tired, and needs a day of rest.</source>
        <translation>%1: 지쳐서 하루 쉬어야 해요.</translation>
    </message>
    <message>
        <source>%1 is still a foal.</source>
        <translation>%1: 아직 망아지예요.</translation>
    </message>
    <message>
        <source>%1 needs a saddle to be ridden, or a cart to pull.</source>
        <translation>%1: 타려면 안장이, 끌게 하려면 수레가 필요해요.</translation>
    </message>
    <message>
        <source>%1 is expecting a foal.</source>
        <translation>%1: 망아지를 배고 있어요.</translation>
    </message>
    <message>
        <source>%1: all %2 places are taken.</source>
        <translation>%1: %2자리가 모두 찼어요.</translation>
    </message>
    <message>
        <source>%1 (%2) moves in.</source>
        <translation>새 식구가 들어와요: %1(%2).</translation>
    </message>
    <message>
        <source>%1 has grown up.</source>
        <translation>%1이(가) 다 자랐어요.</translation>
    </message>
    <message>
        <source>%1 has died of neglect.</source>
        <translation>%1이(가) 돌봄을 받지 못해 죽었어요.</translation>
    </message>
    <message>
        <source>%1 is starving, and will die within %2 without care.</source>
        <translation>%1: 굶주리고 있어요. 돌보지 않으면 %2 안에 죽어요.</translation>
    </message>
    <message>
        <source>%1 had no water yesterday.</source>
        <translation>%1: 어제 물을 못 마셨어요.</translation>
    </message>
    <message>
        <source>%1 went hungry yesterday.</source>
        <translation>%1: 어제 굶었어요.</translation>
    </message>
    <message>
        <source>A cat or a dog is chosen, not bought.</source>
        <translation>고양이나 개는 사는 게 아니라 골라서 들여요.</translation>
    </message>
    <message>
        <source>Horses are fetched from the supplier.</source>
        <translation>말은 말 상인에게서 데려와요.</translation>
    </message>
    <message>
        <source>%1 is family, and not for sale.</source>
        <translation>%1: 가족이라 팔 수 없어요.</translation>
    </message>
    <message>
        <source>%1 is out with a team, and cannot be sold until home.</source>
        <translation>%1: 일행과 나가 있어서 돌아와야 팔 수 있어요.</translation>
    </message>
    <message>
        <source>%1 is promised to a project or a schedule. Cancel that first.</source>
        <translation>%1: 과제나 정기 여행이 잡혀 있어요. 먼저 취소하세요.</translation>
    </message>
    <message>
        <source>%1 goes to a good home.</source>
        <translation>%1이(가) 좋은 집으로 가요.</translation>
    </message>
    <message>
        <source>The farm has its cat or dog already.</source>
        <translation>농장에 이미 고양이나 개가 있어요.</translation>
    </message>
    <message>
        <source>The farm has no incubator.</source>
        <translation>농장에 부화기가 없어요.</translation>
    </message>
    <message>
        <source>The incubator holds an egg already.</source>
        <translation>부화기에 이미 알이 있어요.</translation>
    </message>
    <message>
        <source>Only an egg can hatch.</source>
        <translation>알만 부화할 수 있어요.</translation>
    </message>
    <message>
        <source>The egg hatches in %1.</source>
        <translation>알은 %1 뒤에 부화해요.</translation>
    </message>
    <message>
        <source>The coop is full, so it will wait for a place.</source>
        <translation>닭장이 가득 차서 자리가 날 때까지 기다려요.</translation>
    </message>
    <message>
        <source>%1 has hatched.</source>
        <translation>%1이(가) 알에서 깨어났어요.</translation>
    </message>
    <message>
        <source>%1 has wandered on.</source>
        <translation>%1이(가) 다시 길을 떠났어요.</translation>
    </message>
    <message>
        <source>A wanderer is at the gate: %1 (%2).</source>
        <translation>대문에 떠돌이 동물이 왔어요: %1(%2).</translation>
    </message>
    <message>
        <source>Welcome! Point at the stall, and buy a hen.</source>
        <translation>환영해요! 가판대를 가리켜 암탉을 사 보세요.</translation>
    </message>
    <message>
        <source>Pet her. Once a day, before 19:00, makes any animal fonder of you.</source>
        <translation>쓰다듬어 주세요. 하루 한 번 19:00 전에 쓰다듬으면 어떤 동물이든 더 친해져요.</translation>
    </message>
    <message>
        <source>Open the coop&apos;s door. On fine days she feeds herself on grass, and comes in at 17:00.</source>
        <translation>닭장 문을 여세요. 맑은 날에는 알아서 풀을 먹고 17:00에 들어와요.</translation>
    </message>
    <message>
        <source>Point at the bowl, and choose a cat or a dog.</source>
        <translation>그릇을 가리켜 고양이나 개를 고르세요.</translation>
    </message>
    <message>
        <source>Fill the bowl with water.</source>
        <translation>그릇에 물을 채우세요.</translation>
    </message>
    <message>
        <source>That is a day&apos;s work. Let time run for a while, or end the day.</source>
        <translation>오늘 일은 이걸로 끝이에요. 시간을 잠시 흐르게 하거나 하루를 마치세요.</translation>
    </message>
    <message>
        <source>A hen that was fed lays overnight. Point at her to collect the egg.</source>
        <translation>먹이를 먹은 암탉은 밤새 알을 낳아요. 암탉을 가리켜 달걀을 거두세요.</translation>
    </message>
    <message>
        <source>Sell the egg at the stall. The market, down the road, pays more.</source>
        <translation>가판대에서 달걀을 파세요. 길 너머 시장에서는 값을 더 쳐줘요.</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry</source>
        <translation>친구에게 말 사육 배우게 하기</translation>
    </message>
    <message>
        <source>Lay out a pasture, for feed</source>
        <translation>사료를 기를 목초지 만들기</translation>
    </message>
    <message>
        <source>Fence a paddock</source>
        <translation>방목장 울타리 치기</translation>
    </message>
    <message>
        <source>Fetch a pair from the supplier</source>
        <translation>말 상인에게서 한 쌍 데려오기</translation>
    </message>
    <message>
        <source>Feed and water them each day</source>
        <translation>매일 사료와 물 주기</translation>
    </message>
    <message>
        <source>Train one for the road</source>
        <translation>한 마리에게 여행 훈련 시키기</translation>
    </message>
    <message>
        <source>Take it to market</source>
        <translation>시장에 데려가기</translation>
    </message>
    <message>
        <source>Rest it, and repair the cart</source>
        <translation>말을 쉬게 하고 수레 수리하기</translation>
    </message>
    <message>
        <source>Raise a foal</source>
        <translation>망아지 키우기</translation>
    </message>
    <message>
        <source>There is no trip &quot;%1&quot;. &quot;petyard farm roads&quot; lists them.</source>
        <translation>&quot;%1&quot; 여행은 없어요. &quot;petyard farm roads&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>There is no cart &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 수레는 없어요.</translation>
    </message>
    <message>
        <source>No more rounds go out. One that is under way goes on.</source>
        <translation>더는 출발하지 않아요. 이미 떠난 여행은 계속돼요.</translation>
    </message>
    <message>
        <source>There is no project or schedule &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 과제나 정기 여행은 없어요.</translation>
    </message>
    <message>
        <source>It is called off, and its uneaten feed goes back.</source>
        <translation>취소되고, 남은 사료는 돌려받아요.</translation>
    </message>
    <message>
        <source>The fee and the days so far are lost.</source>
        <translation>비용과 지금까지 들인 날은 돌려받지 못해요.</translation>
    </message>
    <message>
        <source>Buy horses from the supplier, and walk them home</source>
        <translation>말 상인에게서 말을 사서 걸어 데려오기</translation>
    </message>
    <message>
        <source>Feed and water a horse</source>
        <translation>말에게 사료와 물 주기</translation>
    </message>
    <message>
        <source>Give a tired horse its day of rest</source>
        <translation>지친 말을 하루 쉬게 하기</translation>
    </message>
    <message>
        <source>Take produce to sell, once or on a schedule</source>
        <translation>생산물 팔러 가기(한 번 또는 정기적으로)</translation>
    </message>
    <message>
        <source>Turn a team back</source>
        <translation>일행 되돌리기</translation>
    </message>
    <message>
        <source>Send feed and meals after a team</source>
        <translation>일행에게 사료와 식사 보내기</translation>
    </message>
    <message>
        <source>Repair a cart</source>
        <translation>수레 수리하기</translation>
    </message>
    <message>
        <source>Call off a project or a schedule</source>
        <translation>과제나 정기 여행 취소하기</translation>
    </message>
    <message>
        <source>That needs a friend who has learnt husbandry.</source>
        <translation>말 사육을 배운 친구가 필요해요.</translation>
    </message>
    <message>
        <source>Horses need a paddock or a stable.</source>
        <translation>말에게는 방목장이나 마구간이 필요해요.</translation>
    </message>
    <message>
        <source>There is no place for that: %1 of %2 are taken or reserved.</source>
        <translation>자리가 없어요. %2자리 중 %1자리가 찼거나 예약됐어요.</translation>
    </message>
    <message>
        <source>%1 has had feed and water today.</source>
        <translation>%1: 오늘은 이미 사료와 물을 먹었어요.</translation>
    </message>
    <message>
        <source>The well is dry for today. Friends who work drink first.</source>
        <translation>오늘은 우물이 말랐어요. 일하는 친구가 먼저 마셔요.</translation>
    </message>
    <message>
        <source>%1 is looked after.</source>
        <translation>%1이(가) 돌봄을 받아요.</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1 남음</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>일시 중지. %1</translation>
    </message>
    <message>
        <source>On the way there</source>
        <translation>가는 중</translation>
    </message>
    <message>
        <source>On the way back</source>
        <translation>오는 중</translation>
    </message>
    <message>
        <source>%1; home in %2. Meals %3, feed %4.</source>
        <translation>%1, %2 뒤 귀가. 식사 %3, 사료 %4.</translation>
    </message>
    <message>
        <source>Rounds left: %1. The next is on %2.</source>
        <translation>남은 횟수: %1. 다음 출발: %2.</translation>
    </message>
    <message>
        <source>Places taken or reserved: %1 of %2.</source>
        <translation>찼거나 예약된 자리: %1/%2.</translation>
    </message>
    <message>
        <source>Feed lasts %1, and the well has water for %2 more today. Care is counted each night.</source>
        <translation>사료는 %1 치가 있고, 우물물은 오늘 %2마리가 더 마실 수 있어요. 돌봄은 밤마다 계산돼요.</translation>
    </message>
    <message>
        <source>Wear: %1 of %2</source>
        <translation>마모: %1/%2</translation>
    </message>
    <message>
        <source>Hay needs a silo. Build one before you cut the grass.</source>
        <translation>건초에는 사일로가 필요해요. 풀을 베기 전에 지으세요.</translation>
    </message>
    <message>
        <source>The farm has no pasture.</source>
        <translation>농장에 목초지가 없어요.</translation>
    </message>
    <message>
        <source>%1 is not wearing that: %2.</source>
        <translation>%1: 착용하고 있지 않아요(%2).</translation>
    </message>
    <message>
        <source>The bag of %1 takes a weight of %2 at most.</source>
        <translation>%1의 가방에는 무게 %2까지 들어가요.</translation>
    </message>
    <message>
        <source>%1 packs %2.</source>
        <translation>%1 친구가 가방에 넣어요: %2.</translation>
    </message>
    <message>
        <source>The bag of %1 does not hold %2.</source>
        <translation>%1의 가방에 없어요: %2.</translation>
    </message>
    <message>
        <source>%1 unpacks %2.</source>
        <translation>%1 친구가 가방에서 꺼내요: %2.</translation>
    </message>
    <message>
        <source>%1 cannot wear that: %2.</source>
        <translation>%1: 착용할 수 없어요(%2).</translation>
    </message>
    <message>
        <source>%1 is wearing that already: %2.</source>
        <translation>%1: 이미 착용하고 있어요(%2).</translation>
    </message>
    <message>
        <source>%1 puts on: %2.</source>
        <translation>%1: %2 착용.</translation>
    </message>
    <message>
        <source>%1 takes off: %2.</source>
        <translation>%1: %2 착용 해제.</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>말 상인</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>떠도는 중</translation>
    </message>
    <message>
        <source>Coop</source>
        <translation>닭장</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>외양간</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <translation>농장 뜰</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>방목장</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>마구간</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>여행 중</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>떠남</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>은</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>금</translation>
    </message>
    <message>
        <source>iridium</source>
        <translation>이리듐</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>맑음</translation>
    </message>
    <message>
        <source>Windy</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Rainy</source>
        <translation>비</translation>
    </message>
    <message>
        <source>Snowy</source>
        <translation>눈</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>휴식</translation>
    </message>
    <message>
        <source>Carer</source>
        <translation>돌보미</translation>
    </message>
    <message>
        <source>Forager</source>
        <translation>채집꾼</translation>
    </message>
    <message>
        <source>Mower</source>
        <translation>풀베기꾼</translation>
    </message>
    <message>
        <source>Grower</source>
        <translation>재배꾼</translation>
    </message>
    <message>
        <source>Groom</source>
        <translation>말지기</translation>
    </message>
    <message>
        <source>Lifting</source>
        <translation>근력 운동</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>달리기</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>독서</translation>
    </message>
    <message>
        <source>Has no job, and recovers.</source>
        <translation>일을 맡지 않고 기운을 되찾아요.</translation>
    </message>
    <message>
        <source>Pets, feeds and harvests, and opens the doors.</source>
        <translation>쓰다듬고, 먹이고, 수확하고, 문을 열어요.</translation>
    </message>
    <message>
        <source>Brings meals from the hedges.</source>
        <translation>산울타리에서 식사거리를 구해 와요.</translation>
    </message>
    <message>
        <source>Scythes spare grass into the silo.</source>
        <translation>남는 풀을 베어 사일로에 넣어요.</translation>
    </message>
    <message>
        <source>Grows feed in the pasture.</source>
        <translation>목초지에서 사료를 길러요.</translation>
    </message>
    <message>
        <source>Feeds and waters the horses.</source>
        <translation>말에게 사료와 물을 줘요.</translation>
    </message>
    <message>
        <source>No profession</source>
        <translation>특기 없음</translation>
    </message>
    <message>
        <source>Coopmaster</source>
        <translation>닭장지기</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>목동</translation>
    </message>
    <message>
        <source>Gatherer</source>
        <translation>채집 명인</translation>
    </message>
    <message>
        <source>Hens and ducks befriend them faster, and their own lay better.</source>
        <translation>닭과 오리가 더 빨리 따르고, 자기 닭과 오리는 더 좋은 알을 낳아요.</translation>
    </message>
    <message>
        <source>Barn animals befriend them faster; their own give better produce, and wool sooner.</source>
        <translation>외양간 동물이 더 빨리 따라요. 자기 동물은 더 좋은 생산물을 주고 양털도 빨리 자라요.</translation>
    </message>
    <message>
        <source>Every truffle that they pick up is of the finest grade.</source>
        <translation>줍는 송로버섯이 모두 최고 등급이에요.</translation>
    </message>
    <message>
        <source>Learning husbandry</source>
        <translation>말 사육 공부</translation>
    </message>
    <message>
        <source>Draft training</source>
        <translation>여행 훈련</translation>
    </message>
    <message>
        <source>A day of rest</source>
        <translation>하루 휴식</translation>
    </message>
    <message>
        <source>Expecting a foal</source>
        <translation>망아지 기다리는 중</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>농장</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>시장</translation>
    </message>
    <message>
        <source>Waystation</source>
        <translation>역참</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>변경 마을</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>화재</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>홍수</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1일</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1일</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>매일</translation>
    </message>
    <message>
        <source>every %1 days</source>
        <translation>%1일마다</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>봄 %1일</translation>
    </message>
    <message>
        <source>Summer %1</source>
        <translation>여름 %1일</translation>
    </message>
    <message>
        <source>Autumn %1</source>
        <translation>가을 %1일</translation>
    </message>
    <message>
        <source>Winter %1</source>
        <translation>겨울 %1일</translation>
    </message>
    <message>
        <source>Mare</source>
        <translation>암말</translation>
    </message>
    <message>
        <source>Stallion</source>
        <translation>수말</translation>
    </message>
    <message>
        <source>%1 has dug up a truffle.</source>
        <translation>%1이(가) 송로버섯을 캐냈어요.</translation>
    </message>
    <message>
        <source>The grabber has collected %1.</source>
        <translation>수거기가 거뒀어요: %1.</translation>
    </message>
    <message>
        <source>%1 was shut out all night.</source>
        <translation>%1: 밤새 밖에서 못 들어왔어요.</translation>
    </message>
    <message>
        <source>%1: the feeder finds too little hay in the silo.</source>
        <translation>%1: 급식기가 쓸 건초가 사일로에 모자라요.</translation>
    </message>
    <message>
        <source>List the farm&apos;s actions</source>
        <translation>농장 동작 목록 표시</translation>
    </message>
    <message>
        <source>The date, the purse and the stores</source>
        <translation>날짜, 지갑, 재고</translation>
    </message>
    <message>
        <source>The morning report, and what has happened since</source>
        <translation>아침 소식과 그 뒤에 일어난 일</translation>
    </message>
    <message>
        <source>My Pets: every friend and animal of yours, or one</source>
        <translation>나의 펫: 모든 친구와 동물 또는 그중 하나</translation>
    </message>
    <message>
        <source>What is in store, and what can be bought or built</source>
        <translation>창고에 있는 것과 사거나 지을 수 있는 것</translation>
    </message>
    <message>
        <source>Horses, places, feed, projects and the supplier</source>
        <translation>말, 자리, 사료, 과제, 말 상인</translation>
    </message>
    <message>
        <source>Roads, prices, trips and schedules</source>
        <translation>길, 가격, 여행, 정기 여행</translation>
    </message>
    <message>
        <source>What happens if only those with jobs work</source>
        <translation>일을 맡은 친구만 일할 때의 전망</translation>
    </message>
    <message>
        <source>What came and went, by reason</source>
        <translation>사유별로 들어오고 나간 것</translation>
    </message>
    <message>
        <source>The chances of fine, large and bonus produce</source>
        <translation>고급, 대형, 덤 생산물의 확률</translation>
    </message>
    <message>
        <source>No grass grows there.</source>
        <translation>거기엔 풀이 자라지 않아요.</translation>
    </message>
    <message>
        <source>The silo is full.</source>
        <translation>사일로가 가득 찼어요.</translation>
    </message>
    <message>
        <source>That patch gives no hay.</source>
        <translation>그 풀에서는 건초가 나오지 않아요.</translation>
    </message>
    <message>
        <source>Into the silo: %1.</source>
        <translation>사일로에: %1.</translation>
    </message>
    <message>
        <source>Grass does not grow in winter.</source>
        <translation>겨울에는 풀이 자라지 않아요.</translation>
    </message>
    <message>
        <source>The meadow has no bare patch.</source>
        <translation>풀밭에 빈 땅이 없어요.</translation>
    </message>
    <message>
        <source>A new patch of grass comes up.</source>
        <translation>새 풀이 돋아나요.</translation>
    </message>
    <message>
        <source>No friend &quot;%1&quot; is here.</source>
        <translation>&quot;%1&quot; 친구는 여기 없어요.</translation>
    </message>
    <message>
        <source>You have no animal &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 동물은 키우고 있지 않아요.</translation>
    </message>
    <message>
        <source>You have no horse &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 말은 키우고 있지 않아요.</translation>
    </message>
    <message>
        <source>The supplier has no horse &quot;%1&quot;.</source>
        <translation>말 상인에게 &quot;%1&quot; 말은 없어요.</translation>
    </message>
    <message>
        <source>No wanderer &quot;%1&quot; is visiting.</source>
        <translation>&quot;%1&quot; 떠돌이 동물은 와 있지 않아요.</translation>
    </message>
    <message>
        <source>You have no friend or animal &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 친구나 동물은 없어요.</translation>
    </message>
    <message>
        <source>There is no such thing as &quot;%1&quot;. &quot;petyard farm stall&quot; lists what there is.</source>
        <translation>&quot;%1&quot; 항목은 없어요. &quot;petyard farm stall&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; 값은 %2부터 %3까지의 정수가 아니에요.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>이름은 %1자까지예요.</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>%1 옵션이 빠졌어요.</translation>
    </message>
    <message>
        <source>The farm has no action &quot;%1&quot;. &quot;petyard farm help&quot; lists them.</source>
        <translation>농장에 &quot;%1&quot; 동작은 없어요. &quot;petyard farm help&quot;로 목록을 보세요.</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <translation>어른</translation>
    </message>
    <message>
        <source>Meals and water</source>
        <translation>식사와 물</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>당번</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Grown in %1, if fed</source>
        <translation>잘 먹으면 %1 뒤 다 자라요</translation>
    </message>
    <message>
        <source>Trained for the road</source>
        <translation>여행 훈련 완료</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>훈련 전</translation>
    </message>
    <message>
        <source>Keeps everyone company</source>
        <translation>모두의 곁을 지켜요</translation>
    </message>
    <message>
        <source>From the supplier</source>
        <translation>말 상인에게서 옴</translation>
    </message>
    <message>
        <source>Foal of %1 and %2</source>
        <translation>%1, %2의 망아지</translation>
    </message>
    <message>
        <source>%1 is born, to %2 and %3.</source>
        <translation>%2, %3 사이에서 %1이(가) 태어났어요.</translation>
    </message>
    <message>
        <source>%1 knows husbandry already.</source>
        <translation>%1 친구는 이미 말 사육을 알아요.</translation>
    </message>
    <message>
        <source>%1 studies husbandry for %2, instead of any job.</source>
        <translation>%1 친구가 다른 일 대신 %2 동안 말 사육을 배워요.</translation>
    </message>
    <message>
        <source>%1 is trained already.</source>
        <translation>%1: 이미 훈련을 마쳤어요.</translation>
    </message>
    <message>
        <source>%1 has not learnt husbandry.</source>
        <translation>%1 친구는 말 사육을 배우지 않았어요.</translation>
    </message>
    <message>
        <source>%1 trains %2 for %3, instead of any job.</source>
        <translation>%1 친구가 다른 일 대신 %3 동안 %2의 훈련을 맡아요.</translation>
    </message>
    <message>
        <source>%1 is not tired.</source>
        <translation>%1: 지치지 않았어요.</translation>
    </message>
    <message>
        <source>%1 rests for %2, with extra feed.</source>
        <translation>%1: 사료를 더 먹으며 %2 동안 쉬어요.</translation>
    </message>
    <message>
        <source>A foal needs a mare and a stallion.</source>
        <translation>망아지를 얻으려면 암말과 수말이 필요해요.</translation>
    </message>
    <message>
        <source>%1 and %2 are close kin.</source>
        <translation>%1, %2 둘은 가까운 혈연이에요.</translation>
    </message>
    <message>
        <source>%1 had a foal lately, and can have the next in %2.</source>
        <translation>%1: 얼마 전 망아지를 낳아서 %2 뒤에 다시 가질 수 있어요.</translation>
    </message>
    <message>
        <source>%1 and %2 have a foal after %3 on which both are at home and cared for.</source>
        <translation>%1, %2 둘 다 집에서 돌봄을 받은 날이 %3이 되면 망아지가 태어나요.</translation>
    </message>
    <message>
        <source>%1 has learnt husbandry.</source>
        <translation>%1 친구가 말 사육을 다 배웠어요.</translation>
    </message>
    <message>
        <source>%1 is trained for the road.</source>
        <translation>%1: 여행 훈련을 마쳤어요.</translation>
    </message>
    <message>
        <source>%1 is rested.</source>
        <translation>%1: 푹 쉬었어요.</translation>
    </message>
    <message>
        <source>The foal of %1 is a day later: both parents need feed and water at home.</source>
        <translation>%1의 망아지가 하루 늦어져요. 부모 모두 집에서 사료와 물을 먹어야 해요.</translation>
    </message>
    <message>
        <source>%1 is too hungry to walk. Send relief.</source>
        <translation>%1: 너무 배고파 걸을 수 없어요. 보급을 보내세요.</translation>
    </message>
    <message>
        <source>Relief has reached the team: %1.</source>
        <translation>일행에게 보급이 도착했어요: %1.</translation>
    </message>
    <message>
        <source>The farm&apos;s record is damaged (%1). It was left untouched; a backup can bring it back.</source>
        <translation>농장 기록이 손상됐어요(%1). 기록은 그대로 두었고, 백업으로 복원할 수 있어요.</translation>
    </message>
    <message>
        <source>%1: the road %2 – %3 is closed.</source>
        <translation>%1: %2 – %3 길이 막혔어요.</translation>
    </message>
    <message>
        <source>The stall does not sell that: %1.</source>
        <translation>가판대에서 팔지 않아요: %1.</translation>
    </message>
    <message>
        <source>You buy %1.</source>
        <translation>구입해요: %1.</translation>
    </message>
    <message>
        <source>The stall gives %1 coins for %2.</source>
        <translation>가판대가 %1코인에 사요: %2.</translation>
    </message>
    <message>
        <source>The farm has no room for another: %1.</source>
        <translation>농장에 더 놓을 자리가 없어요: %1.</translation>
    </message>
    <message>
        <source>A feeder draws on the silo. Build that first.</source>
        <translation>급식기는 사일로의 건초를 써요. 사일로부터 지으세요.</translation>
    </message>
    <message>
        <source>The farm has none: %1.</source>
        <translation>농장에 없어요: %1.</translation>
    </message>
    <message>
        <source>The horses that live there, and any foal to come, would have no other home.</source>
        <translation>거기 사는 말과 태어날 망아지가 살 곳이 없어져요.</translation>
    </message>
    <message>
        <source>%1: taken down, and its timber sold.</source>
        <translation>%1: 철거하고 목재를 팔아요.</translation>
    </message>
    <message>
        <source>Horses on the road lose their place, and will wait at the gate until there is one.</source>
        <translation>여행 중인 말은 자리를 잃고, 자리가 날 때까지 대문에서 기다려요.</translation>
    </message>
    <message>
        <source>That cart needs no repair.</source>
        <translation>그 수레는 수리할 필요가 없어요.</translation>
    </message>
    <message>
        <source>The cart is as good as new.</source>
        <translation>수레가 새것처럼 돼요.</translation>
    </message>
    <message>
        <source>large</source>
        <translation>대형</translation>
    </message>
    <message>
        <source>The store has no room for %1. Sell something first.</source>
        <translation>창고에 자리가 없어요: %1. 먼저 뭔가 파세요.</translation>
    </message>
    <message>
        <source>That takes %1, and the store has %2.</source>
        <translation>%1만큼 필요한데 창고에는 %2개 있어요.</translation>
    </message>
    <message>
        <source>That costs %1 coins, and you have %2.</source>
        <translation>%1코인이 필요한데 %2코인이 있어요.</translation>
    </message>
    <message>
        <source>The store is short of %1.</source>
        <translation>창고에 모자라요: %1.</translation>
    </message>
    <message>
        <source>Bought, and on the way home: %1.</source>
        <translation>사서 집으로 오는 중이에요: %1.</translation>
    </message>
    <message>
        <source>%1: the load is sold for %2 coins.</source>
        <translation>%1: 짐이 %2코인에 팔렸어요.</translation>
    </message>
    <message>
        <source>Back home with %2 coins: %1.</source>
        <translation>%2코인을 가지고 돌아왔어요: %1.</translation>
    </message>
    <message>
        <source>Back home: %1.</source>
        <translation>돌아왔어요: %1.</translation>
    </message>
    <message>
        <source>%1 has had a fall on the detour.</source>
        <translation>%1 친구가 우회로에서 넘어졌어요.</translation>
    </message>
    <message>
        <source>%1 has gone lame, and is led at a walk.</source>
        <translation>%1: 다리를 절어서 천천히 끌고 가요.</translation>
    </message>
    <message>
        <source>Feed is running out, so %1 is led home at a walk.</source>
        <translation>사료가 떨어져 가서 %1을(를) 천천히 끌고 돌아와요.</translation>
    </message>
    <message>
        <source>A closed road forces a detour on %1.</source>
        <translation>길이 막혀 %1 일행이 우회해요.</translation>
    </message>
    <message>
        <source>Waiting at the gate for a place: %1. Build or free one, or sell the horse.</source>
        <translation>대문에서 자리를 기다려요: %1. 자리를 짓거나 비우거나, 말을 파세요.</translation>
    </message>
    <message>
        <source>The store is full, so %1 cannot be unloaded. Sell something.</source>
        <translation>창고가 가득 차서 짐을 내릴 수 없어요: %1. 뭔가 파세요.</translation>
    </message>
    <message>
        <source>Every road is closed, so the team waits.</source>
        <translation>길이 모두 막혀서 일행이 기다려요.</translation>
    </message>
    <message>
        <source>That team is on its way home already.</source>
        <translation>그 일행은 이미 돌아오는 중이에요.</translation>
    </message>
    <message>
        <source>The team turns back, with all that it has not eaten.</source>
        <translation>일행이 먹고 남은 것을 모두 가지고 되돌아와요.</translation>
    </message>
    <message>
        <source>That team is at the gate. Its horses can be tended there.</source>
        <translation>그 일행은 대문에 있어요. 말은 거기서 돌볼 수 있어요.</translation>
    </message>
    <message>
        <source>Relief is on its way already.</source>
        <translation>보급이 이미 가고 있어요.</translation>
    </message>
    <message>
        <source>That team has all that it needs.</source>
        <translation>그 일행에게는 필요한 게 다 있어요.</translation>
    </message>
    <message>
        <source>A runner reaches the team with %1 in %2.</source>
        <translation>심부름꾼이 %2 뒤 일행에게 전해요: %1.</translation>
    </message>
    <message>
        <source>%1 in store; the stall gives %2 for one</source>
        <translation>재고 %1, 가판대 매입가 개당 %2</translation>
    </message>
    <message>
        <source>%1, once grown in %2</source>
        <translation>%1(%2 뒤 다 자라면)</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>코인</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>수레</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>동물</translation>
    </message>
    <message>
        <source>%1 came, %2 went, %3 left</source>
        <translation>들어옴 %1, 나감 %2, 남음 %3</translation>
    </message>
    <message>
        <source>Coins %1, hay %2, feed %3, meals %4</source>
        <translation>코인 %1, 건초 %2, 사료 %3, 식사 %4</translation>
    </message>
    <message>
        <source>The farm is not open. Go through the yard&apos;s gate, or run &quot;petyard farm open&quot;.</source>
        <translation>농장이 아직 열리지 않았어요. 마당의 대문으로 들어가거나 &quot;petyard farm open&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>Play the farm; &quot;petyard farm help&quot; lists its actions</source>
        <translation>농장 플레이(동작 목록은 &quot;petyard farm help&quot;)</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>%1 입양하기</translation>
    </message>
    <message>
        <source>Collect from %1: %2</source>
        <translation>%1에게서 거두기: %2</translation>
    </message>
    <message>
        <source>Feed and water %1</source>
        <translation>%1에게 사료와 물 주기</translation>
    </message>
    <message>
        <source>Pet %1</source>
        <translation>%1 쓰다듬기</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>짓기: %1</translation>
    </message>
    <message>
        <source>%1: shut the door</source>
        <translation>%1: 문 닫기</translation>
    </message>
    <message>
        <source>%1: open the door</source>
        <translation>%1: 문 열기</translation>
    </message>
    <message>
        <source>%1: fill the trough</source>
        <translation>%1: 여물통 채우기</translation>
    </message>
    <message>
        <source>Scythe the grass</source>
        <translation>풀 베기</translation>
    </message>
    <message>
        <source>Pick up the truffle</source>
        <translation>송로버섯 줍기</translation>
    </message>
    <message>
        <source>The herd</source>
        <translation>말 무리</translation>
    </message>
    <message>
        <source>Room for horses</source>
        <translation>말을 키울 자리</translation>
    </message>
    <message>
        <source>Choose an egg to hatch</source>
        <translation>부화시킬 알 고르기</translation>
    </message>
    <message>
        <source>Fill the bowl</source>
        <translation>그릇 채우기</translation>
    </message>
    <message>
        <source>Choose a cat or a dog</source>
        <translation>고양이나 개 고르기</translation>
    </message>
    <message>
        <source>Look in the store</source>
        <translation>창고 들여다보기</translation>
    </message>
    <message>
        <source>Visit the stall</source>
        <translation>가판대 들르기</translation>
    </message>
    <message>
        <source>The road to market</source>
        <translation>시장으로 가는 길</translation>
    </message>
    <message>
        <source>The store has no meals, and a very hungry friend stops working.</source>
        <translation>창고에 식사가 없어요. 너무 배고픈 친구는 일을 멈춰요.</translation>
    </message>
    <message>
        <source>%1 is too poorly to work today. Medicine would help.</source>
        <translation>%1 친구는 아파서 오늘 일할 수 없어요. 약을 먹으면 나아요.</translation>
    </message>
    <message>
        <source>Load %1 of %2. Meals: %3, with %4 to spare.</source>
        <translation>짐 %1/%2. 식사: %3(여분 %4 포함).</translation>
    </message>
    <message>
        <source>Feed: %1, with %2 to spare.</source>
        <translation>사료: %1(여분 %2 포함).</translation>
    </message>
    <message>
        <source>%1 will sell the load for %2 coins.</source>
        <translation>%1 일행이 짐을 %2코인에 팔아요.</translation>
    </message>
    <message>
        <source>Ready to collect: %1.</source>
        <translation>거둘 수 있어요: %1.</translation>
    </message>
    <message>
        <source>%1 If it is text, put &quot;--&quot; before it.</source>
        <translation>%1 텍스트라면 앞에 &quot;--&quot;를 넣으세요.</translation>
    </message>
    <message>
        <source>The command was carried out, but its output cannot be written: %1.</source>
        <translation>명령은 실행했지만 출력을 쓸 수 없어요: %1.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.
</source>
        <translation>원래 파일은 %1에 남겨 두었어요.
</translation>
    </message>
    <message>
        <source>What was said until then is kept.</source>
        <translation>그때까지 나눈 말은 저장했어요.</translation>
    </message>
    <message>
        <source>Make room on the disk, and check the folder&apos;s permissions.</source>
        <translation>디스크 공간을 비우고 폴더 권한을 확인해 주세요.</translation>
    </message>
    <message>
        <source>If that is mended, you can delete %1.</source>
        <translation>해결되었다면 %1 파일은 지워도 돼요.</translation>
    </message>
    <message>
        <source>Some data is damaged</source>
        <translation>일부 데이터가 손상되었어요</translation>
    </message>
    <message>
        <source>The end of the database was cut off, so something in it may be lost.</source>
        <translation>데이터베이스의 끝부분이 잘려서 일부가 사라졌을 수 있어요.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>저장하지 못했어요</translation>
    </message>
    <message>
        <source>Your friends have come over, and the next start brings the rest. %1</source>
        <translation>친구들은 옮겨 왔고, 나머지는 다음에 시작할 때 가져와요. %1</translation>
    </message>
    <message>
        <source>Its type, &quot;%1&quot;, is unknown here.</source>
        <translation>&quot;%1&quot; 유형은 여기서 알 수 없습니다.</translation>
    </message>
    <message>
        <source>It is unknown whether the change was kept.</source>
        <translation>변경 내용이 저장되었는지 알 수 없어요.</translation>
    </message>
    <message>
        <source>The data folder %1 was removed or replaced, so nothing can be saved. Start Petyard again.</source>
        <translation>데이터 폴더 %1이(가) 삭제되거나 바뀌어서 저장할 수 없어요. Petyard를 다시 시작해 주세요.</translation>
    </message>
    <message>
        <source>The database was deleted or damaged while Petyard was running.</source>
        <translation>Petyard가 실행되는 동안 데이터베이스가 삭제되거나 손상되었어요.</translation>
    </message>
    <message>
        <source>Everything has been written back.</source>
        <translation>모두 다시 저장했어요.</translation>
    </message>
    <message>
        <source>Friends, settings and the yard have been written back. Conversations, providers and the farm are those of the newest backup.</source>
        <translation>친구, 설정, 마당은 다시 저장했어요. 대화, 제공자, 농장은 최신 백업의 것이에요.</translation>
    </message>
    <message>
        <source>The newest good backup is of %1. Restore it in Settings, or with: petyard restore %2</source>
        <translation>온전한 최신 백업은 %1의 것이에요. 설정에서 복원하거나 다음을 실행해 주세요: petyard restore %2</translation>
    </message>
    <message>
        <source>No automatic backup is good. If you have a backup file, restore that.</source>
        <translation>온전한 자동 백업이 없어요. 백업 파일이 있다면 그것으로 복원해 주세요.</translation>
    </message>
    <message>
        <source>Petyard is quitting. Nothing was changed.</source>
        <translation>Petyard를 종료하는 중이에요. 아무것도 바뀌지 않았어요.</translation>
    </message>
    <message>
        <source>The running Petyard did not answer. Nothing was changed.</source>
        <translation>실행 중인 Petyard가 응답하지 않아요. 아무것도 바뀌지 않았어요.</translation>
    </message>
    <message>
        <source>The running Petyard did not answer, so it is unknown whether the command was carried out. Check before you try again.</source>
        <translation>실행 중인 Petyard가 응답하지 않아 명령이 실행되었는지 알 수 없어요. 확인한 뒤 다시 시도해 주세요.</translation>
    </message>
    <message>
        <source>the pet in &quot;%1&quot; is more than %2 folders deep.</source>
        <translation>&quot;%1&quot;의 펫이 폴더 %2단계보다 깊이 있어요.</translation>
    </message>
    <message>
        <source>no pet is in its first %1 folders, and no more are searched.</source>
        <translation>처음 %1개 폴더에 펫이 없고, 그 이상은 찾지 않아요.</translation>
    </message>
    <message>
        <source>Choose the pet&apos;s own folder. If it is in a zip, unpack that first.</source>
        <translation>펫의 폴더를 직접 고르세요. zip 안에 있다면 먼저 압축을 푸세요.</translation>
    </message>
    <message>
        <source>The year-end letters.</source>
        <translation>연말 편지.</translation>
    </message>
    <message>
        <source>The album&apos;s secrets: %1.</source>
        <translation>도감의 비밀: %1.</translation>
    </message>
    <message>
        <source>The album&apos;s shoots: %1.</source>
        <translation>도감의 새순: %1.</translation>
    </message>
    <message>
        <source>Other parts of state.json: %1.</source>
        <translation>state.json의 다른 항목: %1.</translation>
    </message>
    <message>
        <source>Values that cannot be read: %1.</source>
        <translation>읽을 수 없는 값: %1.</translation>
    </message>
    <message>
        <source>The extra poses of %1, such as digging and fishing.</source>
        <translation>%1의 추가 동작(땅파기, 낚시 등).</translation>
    </message>
    <message>
        <source>Settings that Petyard does not offer: %1.</source>
        <translation>Petyard에 없는 설정: %1.</translation>
    </message>
    <message>
        <source>%2 and %1 more</source>
        <translation>%2 외 %1개</translation>
    </message>
    <message>
        <source>The imported backgrounds, which stay in %1.</source>
        <translation>가져온 배경. %1에 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>%1 데이터베이스를 쓸 수 없어요: %2.</translation>
    </message>
    <message>
        <source>The database is damaged, and there is no valid automatic backup.</source>
        <translation>데이터베이스가 손상되었고 유효한 자동 백업도 없어요.</translation>
    </message>
    <message>
        <source>A row of the database&apos;s table &quot;%1&quot; is damaged.</source>
        <translation>데이터베이스의 &quot;%1&quot; 테이블에 손상된 행이 있어요.</translation>
    </message>
    <message>
        <source>The erased conversation is still in the backups. Erase it again later.</source>
        <translation>지운 대화가 백업에 아직 남아 있어요. 나중에 다시 지워 주세요.</translation>
    </message>
    <message>
        <source>Have a friend sit, lie, sleep, dance, climb, come, or do a trick</source>
        <translation>친구에게 앉기, 엎드리기, 자기, 춤추기, 오르기, 오기, 재주 부리기를 시킵니다</translation>
    </message>
    <message>
        <source>%1 is not in sight in the yard.</source>
        <translation>마당에 %1이(가) 보이지 않아요.</translation>
    </message>
    <message>
        <source>Nothing was caught.</source>
        <translation>아무것도 잡히지 않았어요.</translation>
    </message>
    <message>
        <source>Fish from the yard&apos;s jetty, or see whether one is biting</source>
        <translation>마당의 나루에서 낚시하거나 입질이 왔는지 확인합니다</translation>
    </message>
    <message>
        <source>Write: sow PLOT FLOWER, water, pick PLOT or dig PLOT. The plots are 1 to %1.</source>
        <translation>sow PLOT FLOWER, water, pick PLOT, dig PLOT 중 하나로 쓰세요. 칸 번호는 1부터 %1까지예요.</translation>
    </message>
    <message>
        <source>That cannot be sown in this season. These can: %1.</source>
        <translation>이 계절에는 심을 수 없어요. 심을 수 있는 것: %1.</translation>
    </message>
    <message>
        <source>Show the flower bed, or work in it</source>
        <translation>꽃밭을 보거나 가꿉니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; skips cells that lie past the sheet&apos;s end: %2.</source>
        <translation>&quot;%1&quot; 클립은 시트 밖의 칸을 건너뛰어요: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; skips cells that are blank: %2.</source>
        <translation>&quot;%1&quot; 클립은 빈 칸을 건너뛰어요: %2.</translation>
    </message>
    <message>
        <source>Draw that cell, or take it out of the clip.</source>
        <translation>그 칸을 그리거나 클립에서 빼세요.</translation>
    </message>
    <message>
        <source>Cells count from 0, left to right and then down. Check the number and &quot;cell&quot;.</source>
        <translation>칸은 0부터 왼쪽에서 오른쪽, 위에서 아래로 세어요. 번호와 &quot;cell&quot;을 확인하세요.</translation>
    </message>
    <message>
        <source>Update Petyard.</source>
        <translation>Petyard를 업데이트하세요.</translation>
    </message>
    <message>
        <source>Export it as one.</source>
        <translation>그 형식으로 내보내세요.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>길이를 줄이세요.</translation>
    </message>
    <message>
        <source>none of its clips has any art.</source>
        <translation>어떤 클립에도 그림이 없어요.</translation>
    </message>
    <message>
        <source>%1 is ignored: it goes with %2, which is no usable sheet of this pet.</source>
        <translation>%1 파일은 무시돼요. 짝인 %2 파일이 이 펫의 쓸 수 있는 시트가 아니에요.</translation>
    </message>
    <message>
        <source>has %1 columns, but the first action sheet has %2, so it is ignored.</source>
        <translation>열이 %1개인데 첫 동작 시트는 %2개여서 무시돼요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be [x, y] inside the cell, or one for each frame.</source>
        <translation>&quot;%1&quot; 값은 칸 안의 [x, y]이거나 프레임마다 하나씩이어야 해요.</translation>
    </message>
    <message>
        <source>%1 is ignored: %2</source>
        <translation>%1 항목은 무시돼요: %2</translation>
    </message>
    <message>
        <source>&quot;frames&quot; should list the numbers of cells, from 0.</source>
        <translation>&quot;frames&quot;에는 칸 번호(0부터)를 나열해야 해요.</translation>
    </message>
    <message>
        <source>&quot;ms&quot; should be a whole number from %1 to %2, or one for each frame.</source>
        <translation>&quot;ms&quot;는 %1부터 %2까지의 정수이거나 프레임마다 하나씩이어야 해요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be true or false.</source>
        <translation>&quot;%1&quot; 값은 true 또는 false여야 해요.</translation>
    </message>
    <message>
        <source>&quot;faces&quot; should be left, right or front.</source>
        <translation>&quot;faces&quot;는 left, right, front 중 하나여야 해요.</translation>
    </message>
    <message>
        <source>&quot;petyard&quot; is of version %1, and is ignored: this Petyard reads %2.</source>
        <translation>&quot;petyard&quot;의 버전이 %1이어서 무시돼요. 이 Petyard는 %2 버전을 읽어요.</translation>
    </message>
    <message>
        <source>it should be %1.</source>
        <translation>값이 %1이어야 해요.</translation>
    </message>
    <message>
        <source>%1 outfits</source>
        <translation>의상 %1벌</translation>
    </message>
    <message>
        <source>its name is &quot;auto&quot;, a season&apos;s or another outfit&apos;s.</source>
        <translation>이름이 &quot;auto&quot;, 계절 또는 다른 의상과 같아요.</translation>
    </message>
    <message>
        <source>&quot;cell&quot; should be [width, height], each from 1 to %1.</source>
        <translation>&quot;cell&quot;은 [너비, 높이]이며 각각 1부터 %1까지여야 해요.</translation>
    </message>
    <message>
        <source>it has no &quot;sheetPath&quot;.</source>
        <translation>&quot;sheetPath&quot;가 없어요.</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>클립 %1개</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>프레임 %1개</translation>
    </message>
    <message>
        <source>it and all after it are over the limit of %1.</source>
        <translation>이 항목부터는 한도(%1)를 넘어요.</translation>
    </message>
    <message>
        <source>it should be an object, in { }.</source>
        <translation>{ }로 감싼 객체여야 해요.</translation>
    </message>
    <message>
        <source>its name should be one line of 1 to %1 characters.</source>
        <translation>이름은 1~%1자의 한 줄이어야 해요.</translation>
    </message>
    <message>
        <source>it should be a file name.</source>
        <translation>파일 이름이어야 해요.</translation>
    </message>
    <message>
        <source>the sound is over the limit of %1 seconds.</source>
        <translation>소리가 한도인 %1초를 넘어요.</translation>
    </message>
    <message>
        <source>this is not an uncompressed WAV file.</source>
        <translation>압축되지 않은 WAV 파일이 아니에요.</translation>
    </message>
    <message>
        <source>Other windows cannot be seen here, so friends keep off title bars, and do not hide by themselves for a fullscreen window.</source>
        <translation>여기서는 다른 창을 볼 수 없어서 제목 표시줄에 오르지 않고, 전체 화면에서도 스스로 숨지 않아요.</translation>
    </message>
    <message>
        <source>Friends doze when the pointer rests, even if you are typing.</source>
        <translation>포인터가 멈추면 타자 중이어도 친구들이 졸아요.</translation>
    </message>
    <message>
        <source>Come here</source>
        <translation>이리 와</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>앉아</translation>
    </message>
    <message>
        <source>Lie down</source>
        <translation>엎드려</translation>
    </message>
    <message>
        <source>Take a nap</source>
        <translation>낮잠 자</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>춤춰</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>올라가</translation>
    </message>
    <message>
        <source>Hang from the top</source>
        <translation>위에 매달려</translation>
    </message>
    <message>
        <source>%1 cannot do that: the pet has no &quot;%2&quot; clip.</source>
        <translation>%1은(는) 할 수 없어요. 이 펫에는 &quot;%2&quot; 클립이 없어요.</translation>
    </message>
    <message>
        <source>%1 has nothing to climb in the yard.</source>
        <translation>마당에는 %1이(가) 오를 곳이 없어요.</translation>
    </message>
    <message>
        <source>%1 has been told to stay, or not to climb.</source>
        <translation>%1은(는) 제자리에 있거나 올라가지 않기로 했어요.</translation>
    </message>
    <message>
        <source>%1 has been told to stay, or has no way there.</source>
        <translation>%1은(는) 제자리에 있기로 했거나, 그곳으로 가는 길이 없어요.</translation>
    </message>
    <message>
        <source>It got away.</source>
        <translation>도망가 버렸네.</translation>
    </message>
    <message>
        <source>A bite!</source>
        <translation>입질이다!</translation>
    </message>
    <message>
        <source>Missed! There it goes.</source>
        <translation>놓쳤다! 가 버렸네.</translation>
    </message>
    <message>
        <source>%1 knows no &quot;%2&quot;. Try: %3.</source>
        <translation>%1은(는) &quot;%2&quot;을(를) 몰라요. 이렇게 해 보세요: %3.</translation>
    </message>
    <message>
        <source>sound is a whole number from 0 (off) to 100.</source>
        <translation>sound는 0(끔)부터 100까지의 정수예요.</translation>
    </message>
    <message>
        <source>Its other clips are in actions.png, and actions-guide.png marks their anchors.
</source>
        <translation>다른 클립은 actions.png에 있고, 기준점은 actions-guide.png에 표시되어 있어요.
</translation>
    </message>
    <message>
        <source>TOY</source>
        <translation>장난감</translation>
    </message>
    <message>
        <source>Put a toy where friends are, or put all toys away</source>
        <translation>친구 곁에 장난감을 꺼내거나 모두 치우기</translation>
    </message>
    <message>
        <source>Offer a friend a snack</source>
        <translation>친구에게 간식 주기</translation>
    </message>
    <message>
        <source>it should be one of: %1.</source>
        <translation>다음 중 하나여야 해요: %1.</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>장난감</translation>
    </message>
    <message>
        <source>Snacks</source>
        <translation>간식</translation>
    </message>
    <message>
        <source>Put the toys away</source>
        <translation>장난감 치우기</translation>
    </message>
    <message>
        <source>%1 has no wall within reach.</source>
        <translation>%1 근처에 오를 수 있는 벽이 없습니다.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>깃털</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>방석</translation>
    </message>
    <message>
        <source>Cardboard box</source>
        <translation>종이 상자</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>비스킷</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>사과</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>정어리</translation>
    </message>
    <message>
        <source>Rice ball</source>
        <translation>주먹밥</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>케이크</translation>
    </message>
    <message>
        <source>Everyday</source>
        <translation>평상복</translation>
    </message>
    <message>
        <source>By season</source>
        <translation>계절에 맞게</translation>
    </message>
    <message>
        <source>%1 has no such memory.</source>
        <translation>%1에게는 그런 추억이 없습니다.</translation>
    </message>
    <message>
        <source>Write the birthday so that the month is clear, such as 4 March.</source>
        <translation>월이 분명하게 적어 주세요. 예: 3월 4일.</translation>
    </message>
    <message>
        <source>Write: add name|birthday|likes|dislikes TEXT, edit ID TEXT, or erase ID|all.</source>
        <translation>다음처럼 쓰세요: add name|birthday|likes|dislikes TEXT, edit ID TEXT, erase ID|all.</translation>
    </message>
    <message>
        <source>Only what you have told can be changed. What happened can be erased.</source>
        <translation>직접 알려 준 것만 고칠 수 있습니다. 있었던 일은 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>Show or change what a friend remembers</source>
        <translation>친구가 기억하는 것을 보거나 바꾸기</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>M월 d일</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Your birthday</source>
        <translation>내 생일</translation>
    </message>
    <message>
        <source>You like</source>
        <translation>좋아하는 것</translation>
    </message>
    <message>
        <source>You dislike</source>
        <translation>싫어하는 것</translation>
    </message>
    <message>
        <source>Days together</source>
        <translation>함께한 날수</translation>
    </message>
    <message>
        <source>Days apart, last time</source>
        <translation>지난번 못 본 날수</translation>
    </message>
    <message>
        <source>You gave them</source>
        <translation>받은 것</translation>
    </message>
    <message>
        <source>Caught together</source>
        <translation>함께 잡은 것</translation>
    </message>
    <message>
        <source>Dug up together</source>
        <translation>함께 파낸 것</translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>A snack from you</source>
        <translation>받은 간식</translation>
    </message>
    <message>
        <source>A toy from you</source>
        <translation>받은 장난감</translation>
    </message>
    <message>
        <source>A trick for you</source>
        <translation>보여 준 재주</translation>
    </message>
    <message>
        <source>A festival together</source>
        <translation>함께한 축제</translation>
    </message>
    <message>
        <source>You took a photo</source>
        <translation>사진 찍은 날</translation>
    </message>
    <message>
        <source>List the fish, bugs, flowers and other things that you have found</source>
        <translation>찾은 물고기, 곤충, 꽃 등을 나열</translation>
    </message>
    <message>
        <source>List the gifts and trees, or put one on the lawn or away</source>
        <translation>선물과 나무를 나열하거나 잔디밭에 놓거나 치우기</translation>
    </message>
    <message>
        <source>%1 fancies a snack</source>
        <translation>%1: 간식이 먹고 싶대요</translation>
    </message>
    <message>
        <source>Under Toys: %1</source>
        <translation>장난감에서: %1</translation>
    </message>
    <message>
        <source>%1 would like to play</source>
        <translation>%1: 놀고 싶대요</translation>
    </message>
    <message>
        <source>%1 would like to catch a fish</source>
        <translation>%1: 물고기를 잡고 싶대요</translation>
    </message>
    <message>
        <source>Choose them, and click the pond.</source>
        <translation>친구를 고르고 연못을 클릭하세요.</translation>
    </message>
    <message>
        <source>%1 would like to catch a bug</source>
        <translation>%1: 곤충을 잡고 싶대요</translation>
    </message>
    <message>
        <source>Choose them, and then Net.</source>
        <translation>친구를 고르고 채집을 누르세요.</translation>
    </message>
    <message>
        <source>%1 would love a flower</source>
        <translation>%1: 꽃을 받고 싶대요</translation>
    </message>
    <message>
        <source>Choose them, and pick one in bloom.</source>
        <translation>친구를 고르고 핀 꽃을 따세요.</translation>
    </message>
    <message>
        <source>%1 would like a photo taken</source>
        <translation>%1: 사진을 찍고 싶대요</translation>
    </message>
    <message>
        <source>Press Photo while they are in the yard.</source>
        <translation>친구가 마당에 있을 때 사진을 누르세요.</translation>
    </message>
    <message>
        <source>%1 feels like dancing</source>
        <translation>%1: 춤추고 싶대요</translation>
    </message>
    <message>
        <source>Choose them, and then Ask.</source>
        <translation>친구를 고르고 부탁을 누르세요.</translation>
    </message>
    <message>
        <source>Nothing is waiting. Each day brings something small.</source>
        <translation>기다리는 것이 없습니다. 날마다 작은 일이 하나씩 생깁니다.</translation>
    </message>
    <message>
        <source>Nothing of that number is waiting.</source>
        <translation>그 번호로 기다리는 것이 없습니다.</translation>
    </message>
    <message>
        <source>A wish is granted by doing what it asks.</source>
        <translation>소원은 그 내용을 해 주면 이루어집니다.</translation>
    </message>
    <message>
        <source>A letter from %1</source>
        <translation>%1의 편지</translation>
    </message>
    <message>
        <source>Something is buried</source>
        <translation>무언가 묻혀 있어요</translation>
    </message>
    <message>
        <source>There is a fresh mound on the lawn.</source>
        <translation>잔디밭에 새 흙더미가 있습니다.</translation>
    </message>
    <message>
        <source>Somebody has come to visit</source>
        <translation>손님이 찾아왔어요</translation>
    </message>
    <message>
        <source>They are in no hurry.</source>
        <translation>서두르지 않는대요.</translation>
    </message>
    <message>
        <source>List what is waiting in the yard, or open one</source>
        <translation>마당에서 기다리는 것을 나열하거나 열기</translation>
    </message>
    <message>
        <source>Read your friends&apos; letters</source>
        <translation>친구들의 편지 읽기</translation>
    </message>
    <message>
        <source>it should be a whole number from %1 to %2.</source>
        <translation>%1부터 %2까지의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>Later: start Petyard, and choose Show</source>
        <translation>나중에: Petyard를 열고 표시 선택</translation>
    </message>
    <message>
        <source>it has more than %1 frames.</source>
        <translation>프레임이 %1개를 넘어요.</translation>
    </message>
    <message>
        <source>these frames lie outside the sheet, and are skipped: %1.</source>
        <translation>다음 프레임은 시트 밖에 있어 건너뛰어요: %1.</translation>
    </message>
    <message>
        <source>these tags name no frame, or are too many, and were left out: %1.</source>
        <translation>다음 태그는 프레임이 없거나 너무 많아 제외했어요: %1.</translation>
    </message>
    <message>
        <source>it holds %1 pets to convert, over the limit of %2. Choose a folder inside it.</source>
        <translation>변환할 펫이 %1마리로 한도 %2마리를 넘어요. 안쪽 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>Its background has no transparency, so it will show.</source>
        <translation>배경이 투명하지 않아 그대로 보여요.</translation>
    </message>
    <message>
        <source>The picture has no transparency, so it was given the edge of a sticker.</source>
        <translation>그림에 투명한 부분이 없어 스티커 테두리를 둘렀어요.</translation>
    </message>
    <message>
        <source>its other sheets and portraits were left out, since its grid is not the standard one.</source>
        <translation>표준 격자가 아니어서 다른 시트와 초상화는 제외했어요.</translation>
    </message>
    <message>
        <source>These were too large or too many, and were left out: %1.</source>
        <translation>다음은 너무 크거나 많아 제외했어요: %1.</translation>
    </message>
    <message>
        <source>None of its frames has any art.</source>
        <translation>어느 프레임에도 그림이 없어요.</translation>
    </message>
    <message>
        <source>the pet&apos;s frames are too many or too large.</source>
        <translation>펫의 프레임이 너무 많거나 커요.</translation>
    </message>
    <message>
        <source>this is not a PNG, WebP, GIF or JPEG image.</source>
        <translation>PNG, WebP, GIF, JPEG 이미지가 아니에요.</translation>
    </message>
    <message>
        <source>the image is %1×%2 and looks like a sheet of frames, but its grid is not known.</source>
        <translation>이미지는 %1×%2이고 프레임 시트로 보이지만 격자를 알 수 없어요.</translation>
    </message>
    <message>
        <source>breeding</source>
        <translation>증식</translation>
    </message>
    <message>
        <source>carrying and throwing windows</source>
        <translation>창 나르기와 던지기</translation>
    </message>
    <message>
        <source>opening links</source>
        <translation>링크 열기</translation>
    </message>
    <message>
        <source>actions that need its own program (%1)</source>
        <translation>전용 프로그램이 필요한 동작(%1)</translation>
    </message>
    <message>
        <source>scripts, which Petyard never runs</source>
        <translation>스크립트(Petyard는 실행하지 않아요)</translation>
    </message>
    <message>
        <source>it has no action with a pose that Petyard can show.</source>
        <translation>Petyard가 보여 줄 수 있는 포즈가 있는 동작이 없어요.</translation>
    </message>
    <message>
        <source>actions that Petyard has no place for (%1)</source>
        <translation>Petyard에서 쓸 곳이 없는 동작(%1)</translation>
    </message>
    <message>
        <source>frames that still show the white stock mascot (%1)</source>
        <translation>흰색 기본 캐릭터 그대로인 프레임(%1)</translation>
    </message>
    <message>
        <source>sounds that are missing, too long or not WAV (%1)</source>
        <translation>없거나 너무 길거나 WAV가 아닌 소리(%1)</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>제외한 항목: %1.</translation>
    </message>
    <message>
        <source>Poses are skipped where the pack lacks their picture: %1.</source>
        <translation>팩에 그림이 없는 포즈는 건너뛰어요: %1.</translation>
    </message>
    <message>
        <source>Its actions were written for frames of another size, so their anchors were scaled to fit.</source>
        <translation>동작이 다른 크기의 프레임에 맞춰 작성되어 있어 기준점을 비율에 맞게 조정했어요.</translation>
    </message>
    <message>
        <source>It declares entities, which are not read.</source>
        <translation>엔티티를 선언하고 있는데, 엔티티는 읽지 않아요.</translation>
    </message>
    <message>
        <source>line %1 is not valid XML: %2</source>
        <translation>%1번째 줄이 올바른 XML이 아니에요: %2</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>No pet matches.</source>
        <translation>일치하는 펫이 없어요.</translation>
    </message>
    <message>
        <source>Search codex-pets.net and OpenPets, over the network</source>
        <translation>네트워크로 codex-pets.net과 OpenPets 검색</translation>
    </message>
    <message>
        <source>%1 has its new art.</source>
        <translation>%1의 그림이 새로 바뀌었어요.</translation>
    </message>
    <message>
        <source>%1 is no imported copy, and cannot be updated.</source>
        <translation>%1은(는) 가져온 사본이 아니어서 업데이트할 수 없어요.</translation>
    </message>
    <message>
        <source>Copy pets onto the shelf: folders, zips, Shimeji packs, pictures or links</source>
        <translation>펫을 선반에 복사: 폴더, zip, 시메지 팩, 그림 또는 링크</translation>
    </message>
    <message>
        <source>Give an imported pet new art; its friends wear it at once</source>
        <translation>가져온 펫의 그림을 교체하고 친구에게 바로 적용</translation>
    </message>
    <message>
        <source>Start a pet from a template</source>
        <translation>템플릿으로 펫 만들기</translation>
    </message>
    <message>
        <source>the figure in %2 jumps off its ground line in %1.</source>
        <translation>%2의 캐릭터가 %1에서 바닥선을 벗어나요.</translation>
    </message>
    <message>
        <source>&quot;speed&quot; should be pixels a second, or one such number for each frame.</source>
        <translation>&quot;speed&quot;는 초당 픽셀 수이거나 프레임마다 하나씩인 그런 수여야 해요.</translation>
    </message>
    <message>
        <source>&quot;fps&quot; should be above 0, and at most %1.</source>
        <translation>&quot;fps&quot;는 0보다 크고 %1 이하여야 해요.</translation>
    </message>
    <message>
        <source>&quot;frame&quot; is ignored: it needs width, height, columns and rows, each a whole number above 0.</source>
        <translation>&quot;frame&quot;은 무시돼요. width, height, columns, rows가 각각 0보다 큰 정수여야 해요.</translation>
    </message>
    <message>
        <source>there are too many clips or frames.</source>
        <translation>클립이나 프레임이 너무 많아요.</translation>
    </message>
    <message>
        <source>converting it takes too long.</source>
        <translation>변환이 너무 오래 걸려요.</translation>
    </message>
    <message>
        <source>converting it failed. It may be damaged, or too large for the memory that is free.</source>
        <translation>변환에 실패했어요. 손상되었거나 남은 메모리에 비해 너무 클 수 있어요.</translation>
    </message>
    <message>
        <source>Try again, or download it in a browser and import the file.</source>
        <translation>다시 시도하거나 브라우저에서 내려받아 파일을 가져오세요.</translation>
    </message>
    <message>
        <source>If you trust it, download it in a browser and import the file.</source>
        <translation>신뢰할 수 있다면 브라우저에서 내려받아 파일을 가져오세요.</translation>
    </message>
    <message>
        <source>Cut it in the workbench, which &quot;petyard preview&quot; opens.</source>
        <translation>&quot;petyard preview&quot;로 여는 작업대에서 자르세요.</translation>
    </message>
    <message>
        <source>the folder has no such file, and no sheet, Shimeji pack or pictures named by action.</source>
        <translation>폴더에 해당 파일이 없고 시트, 시메지 팩, 동작 이름이 붙은 그림도 없어요.</translation>
    </message>
    <message>
        <source>the zip holds no pet.json, sheet, Shimeji pack or pictures named by action.</source>
        <translation>zip에 pet.json, 시트, 시메지 팩, 동작 이름이 붙은 그림이 없어요.</translation>
    </message>
    <message>
        <source>petyard.actions takes its place.</source>
        <translation>대신 petyard.actions를 사용해요.</translation>
    </message>
    <message>
        <source>the image is %1×%2, but the cells of &quot;frame&quot; add up to %3×%4.</source>
        <translation>이미지는 %1×%2인데 &quot;frame&quot;의 칸을 합치면 %3×%4예요.</translation>
    </message>
    <message>
        <source>&quot;areas&quot; should list [x, y, width, height], with sides from 1 to %1.</source>
        <translation>&quot;areas&quot;에는 [x, y, width, height]를 나열하고 변의 길이는 1에서 %1 사이여야 해요.</translation>
    </message>
    <message>
        <source>&quot;scale&quot; should be a number from %1 to %2.</source>
        <translation>&quot;scale&quot;은 %1에서 %2 사이의 수여야 해요.</translation>
    </message>
    <message>
        <source>at that scale its frames are too large.</source>
        <translation>그 배율에서는 프레임이 너무 커요.</translation>
    </message>
    <message>
        <source>the image is %1×%2, and its grid is not known: a standard sheet is 1536×2288 (v2) or 1536×1872 (v1), or half or double that.</source>
        <translation>이미지는 %1×%2이고 격자를 알 수 없어요. 표준 시트는 1536×2288(v2) 또는 1536×1872(v1)이거나 그 절반 또는 두 배예요.</translation>
    </message>
    <message>
        <source>Some of its poses are not drawn, so it stands still for those.</source>
        <translation>그려지지 않은 포즈가 있어 그때는 가만히 서 있어요.</translation>
    </message>
    <message>
        <source>The import was cancelled</source>
        <translation>가져오기를 취소했어요</translation>
    </message>
    <message>
        <source>this is not a whole link.</source>
        <translation>완전한 링크가 아니에요.</translation>
    </message>
    <message>
        <source>a link cannot hold a name or a password.</source>
        <translation>링크에는 이름이나 비밀번호를 넣을 수 없어요.</translation>
    </message>
    <message>
        <source>only https links are opened, and http ones on this computer.</source>
        <translation>https 링크와 이 컴퓨터의 http 링크만 열 수 있어요.</translation>
    </message>
    <message>
        <source>it leads on from %1 to %2, which is not followed.</source>
        <translation>%1에서 %2(으)로 넘어가는데, 따라가지 않아요.</translation>
    </message>
    <message>
        <source>it leads on to the local address %1, which is not followed.</source>
        <translation>로컬 주소 %1(으)로 넘어가는데, 따라가지 않아요.</translation>
    </message>
    <message>
        <source>it leads on and on, and never to a file.</source>
        <translation>계속 다른 곳으로 넘어가기만 하고 파일에 닿지 않아요.</translation>
    </message>
    <message>
        <source>there is nothing at that link (HTTP %1).</source>
        <translation>그 링크에는 아무것도 없어요(HTTP %1).</translation>
    </message>
    <message>
        <source>the server refused (HTTP %1).</source>
        <translation>서버가 거부했어요(HTTP %1).</translation>
    </message>
    <message>
        <source>the server has stopped answering.</source>
        <translation>서버가 응답을 멈췄어요.</translation>
    </message>
    <message>
        <source>cannot be saved: %1.</source>
        <translation>저장할 수 없어요: %1.</translation>
    </message>
    <message>
        <source>the download failed: %1.</source>
        <translation>다운로드에 실패했어요: %1.</translation>
    </message>
    <message>
        <source>its answer is not a list of pets.</source>
        <translation>응답이 펫 목록이 아니에요.</translation>
    </message>
    <message>
        <source>This Codex link names no pet&apos;s picture.</source>
        <translation>이 Codex 링크에는 펫 그림이 지정되어 있지 않아요.</translation>
    </message>
    <message>
        <source>Petdex does not let other programs download its pets.</source>
        <translation>Petdex는 다른 프로그램이 펫을 내려받는 것을 허용하지 않아요.</translation>
    </message>
    <message>
        <source>that link is a web page, and not a pet&apos;s zip, pet.json or picture.</source>
        <translation>그 링크는 웹 페이지이고 펫의 zip, pet.json 또는 그림이 아니에요.</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>스크립트</translation>
    </message>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>working</source>
        <translation>작업 중</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>it has comments, which this agent does not allow there.</source>
        <translation>주석이 있는데, 이 에이전트는 그 파일에 주석을 허용하지 않아요.</translation>
    </message>
    <message>
        <source>it was not written by Petyard.</source>
        <translation>Petyard가 작성한 파일이 아니에요.</translation>
    </message>
    <message>
        <source>The reply was cut short: the model reached its limit of length.</source>
        <translation>답장이 중간에 끊겼어요. 모델이 길이 한도에 도달했어요.</translation>
    </message>
    <message>
        <source>As the first argument: use that data folder</source>
        <translation>첫 번째 인수로: 해당 데이터 폴더 사용</translation>
    </message>
    <message>
        <source>Petyard has no data in %1. Start it once, or name its folder: petyard --data FOLDER mcp</source>
        <translation>%1에 Petyard 데이터가 없어요. 한 번 실행하거나 폴더를 지정하세요: petyard --data FOLDER mcp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length of time, such as 90s, 20m or 1h30m.</source>
        <translation>&quot;%1&quot;은(는) 90s, 20m, 1h30m 같은 시간 길이가 아니에요.</translation>
    </message>
    <message>
        <source>A length of time is from a second to a year.</source>
        <translation>시간 길이는 1초에서 1년 사이예요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day, such as 17:30.</source>
        <translation>&quot;%1&quot;은(는) 17:30 같은 시각이 아니에요.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>once</source>
        <translation>한 번</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>%1마다</translation>
    </message>
    <message>
        <source>Say when: --in 20m or --at 17:30, or --every 1h, also with either.</source>
        <translation>시간을 지정하세요: --in 20m 또는 --at 17:30, 또는 --every 1h(앞의 하나와 함께 써도 돼요).</translation>
    </message>
    <message>
        <source>The focus timer is off.</source>
        <translation>집중 타이머가 꺼져 있어요.</translation>
    </message>
    <message>
        <source>Focus until %1</source>
        <translation>%1까지 집중</translation>
    </message>
    <message>
        <source>Break until %1</source>
        <translation>%1까지 휴식</translation>
    </message>
    <message>
        <source>A reminder needs some words.</source>
        <translation>리마인더에는 내용이 필요해요.</translation>
    </message>
    <message>
        <source>There are %1 reminders already. Remove one first.</source>
        <translation>리마인더가 이미 %1개 있어요. 먼저 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>There is no such reminder. &quot;petyard remind list&quot; lists them.</source>
        <translation>그런 리마인더는 없어요. &quot;petyard remind list&quot;로 확인하세요.</translation>
    </message>
    <message>
        <source>A focus lasts a whole number of minutes, from 1 to %1.</source>
        <translation>집중 시간은 1에서 %1 사이의 정수 분이에요.</translation>
    </message>
    <message>
        <source>Have a friend work beside you, and call the break</source>
        <translation>친구가 옆에서 일하고 쉴 때를 알려 줌</translation>
    </message>
    <message>
        <source>Have a friend bring you a reminder; remove takes its id</source>
        <translation>친구가 리마인더를 전해 줌. remove에는 id를 지정</translation>
    </message>
    <message>
        <source>Connect claude, codex, gemini, cursor, copilot or opencode, or undo that</source>
        <translation>claude, codex, gemini, cursor, copilot, opencode 연결 또는 해제</translation>
    </message>
    <message>
        <source>There is no such session. &quot;petyard sessions&quot; lists them.</source>
        <translation>그런 세션은 없어요. &quot;petyard sessions&quot;로 확인하세요.</translation>
    </message>
    <message>
        <source>No session is running.</source>
        <translation>실행 중인 세션이 없어요.</translation>
    </message>
    <message>
        <source>List the agents&apos; sessions, the most urgent first</source>
        <translation>에이전트 세션을 급한 순서로 나열</translation>
    </message>
    <message>
        <source>Raise the terminal or editor of the most urgent session</source>
        <translation>가장 급한 세션의 터미널이나 편집기를 앞으로 가져오기</translation>
    </message>
    <message>
        <source>A command needs no key: sign in to it in a terminal.</source>
        <translation>명령에는 키가 필요 없어요. 터미널에서 로그인하세요.</translation>
    </message>
    <message>
        <source>When? Try &quot;remind me in 20 minutes to stretch&quot;, or &quot;at 17:30&quot; for the next time that it is.</source>
        <translation>언제요? &quot;20분 후에 스트레칭 알려줘&quot;처럼 말해 보세요. &quot;17:30에&quot;라고 하면 다음 17:30이에요.</translation>
    </message>
    <message>
        <source>It is time!</source>
        <translation>시간이 됐어요!</translation>
    </message>
    <message>
        <source>I will remind you every %1, from %2: %3</source>
        <translation>%2부터 %1마다 알려 드릴게요: %3</translation>
    </message>
    <message>
        <source>I will remind you at %1: %2</source>
        <translation>%1에 알려 드릴게요: %2</translation>
    </message>
    <message>
        <source>Give the project &quot;%1&quot; as a whole path, or as a folder&apos;s bare name.</source>
        <translation>프로젝트 &quot;%1&quot;은(는) 전체 경로나 폴더 이름만으로 지정하세요.</translation>
    </message>
    <message>
        <source>A friend has at most %1 projects.</source>
        <translation>친구 한 명당 프로젝트는 최대 %1개예요.</translation>
    </message>
    <message>
        <source>A friend has no &quot;%1&quot;. The keys are: name, pet, visualStyle, outfit, pixelArt, temper, relation, callMe, persona, size, place, stay, agents, appears, projects, provider.</source>
        <translation>친구에게 &quot;%1&quot; 항목은 없어요. 가능한 키: name, pet, visualStyle, outfit, pixelArt, temper, relation, callMe, persona, size, place, stay, agents, appears, projects, provider.</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>세션</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>일하는 하루</translation>
    </message>
    <message>
        <source>Stop the focus timer</source>
        <translation>집중 타이머 중지</translation>
    </message>
    <message>
        <source>Focus for %1 minutes</source>
        <translation>%1분 집중하기</translation>
    </message>
    <message>
        <source>Reminders…</source>
        <translation>리마인더…</translation>
    </message>
    <message>
        <source>Stop being quiet</source>
        <translation>조용히 하기 끄기</translation>
    </message>
    <message>
        <source>Be quiet</source>
        <translation>조용히 하기</translation>
    </message>
    <message>
        <source>Hide for an hour</source>
        <translation>한 시간 숨기기</translation>
    </message>
    <message>
        <source>That session has not said where it runs.</source>
        <translation>그 세션은 어디에서 실행 중인지 알리지 않았어요.</translation>
    </message>
    <message>
        <source>That session is in tmux, and no terminal is attached to it.</source>
        <translation>그 세션은 tmux 안에 있고 연결된 터미널이 없어요.</translation>
    </message>
    <message>
        <source>The window of that session was not found.</source>
        <translation>그 세션의 창을 찾지 못했어요.</translation>
    </message>
    <message>
        <source>This desktop does not let Petyard raise another program&apos;s window.</source>
        <translation>이 데스크톱에서는 Petyard가 다른 프로그램의 창을 앞으로 가져올 수 없어요.</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>리마인더</translation>
    </message>
    <message>
        <source>Well done! Time for a break.</source>
        <translation>수고했어요! 쉴 시간이에요.</translation>
    </message>
    <message>
        <source>The helper needs GNOME Shell 43 or later.</source>
        <translation>도우미에는 GNOME Shell 43 이상이 필요해요.</translation>
    </message>
    <message>
        <source>There is a helper for GNOME and for KDE. This desktop is neither, and needs none.</source>
        <translation>도우미는 GNOME과 KDE용이에요. 이 데스크톱은 둘 다 아니어서 필요하지 않아요.</translation>
    </message>
    <message>
        <source>The helper is removed.</source>
        <translation>도우미를 제거했어요.</translation>
    </message>
    <message>
        <source>The helper is gone after you next log in.</source>
        <translation>다음에 로그인하면 도우미가 사라져요.</translation>
    </message>
    <message>
        <source>The helper is installed, and runs whenever a friend is on the desktop.</source>
        <translation>도우미를 설치했어요. 친구가 데스크톱에 있는 동안 실행돼요.</translation>
    </message>
    <message>
        <source>The helper is installed. GNOME starts it when you next log in.</source>
        <translation>도우미를 설치했어요. 다음에 로그인할 때 GNOME이 시작해요.</translation>
    </message>
    <message>
        <source>The helper is installed. Log in again, and switch Petyard on in GNOME&apos;s Extensions.</source>
        <translation>도우미를 설치했어요. 다시 로그인한 뒤 GNOME 확장에서 Petyard를 켜세요.</translation>
    </message>
    <message>
        <source>Let friends see windows and the pointer on GNOME or KDE, or undo that</source>
        <translation>GNOME이나 KDE에서 친구가 창과 포인터를 보게 하거나 되돌리기</translation>
    </message>
    <message>
        <source>Friends see only programs that use XWayland: they keep off other title bars, lose the pointer there, and may cover a fullscreen video.</source>
        <translation>친구는 XWayland를 쓰는 프로그램만 볼 수 있어요. 다른 제목 표시줄에는 올라가지 않고, 그곳에서는 포인터를 놓치며, 전체 화면 영상을 가릴 수 있어요.</translation>
    </message>
    <message>
        <source>Custard</source>
        <translation>푸딩</translation>
    </message>
    <message>
        <source>Strawberry tart</source>
        <translation>딸기 타르트</translation>
    </message>
    <message>
        <source>Cheese toastie</source>
        <translation>치즈 토스트</translation>
    </message>
    <message>
        <source>New on the board: %1</source>
        <translation>게시판의 새 부탁: %1</translation>
    </message>
    <message>
        <source>%1 would like %2.</source>
        <translation>%1의 부탁: %2.</translation>
    </message>
    <message>
        <source>That is wanted down the road. Take it there on a trip: %1.</source>
        <translation>길 너머에서 기다리는 부탁이에요. 여행으로 가져가세요: %1.</translation>
    </message>
    <message>
        <source>%1 thanks you with %2 coins.</source>
        <translation>%1에게서 답례로 %2코인을 받았어요.</translation>
    </message>
    <message>
        <source>The farm starts over, with %1 coins in the purse.</source>
        <translation>농장을 새로 시작해요. 지갑에는 %1코인이 있어요.</translation>
    </message>
    <message>
        <source>Its animals, buildings and coins are gone. The old farm is kept in a backup, and friends keep what it gave them.</source>
        <translation>동물, 건물, 코인은 사라져요. 예전 농장은 백업에 남고, 친구들이 받은 것은 그대로예요.</translation>
    </message>
    <message>
        <source>Start the farm over, and keep the old one in a backup</source>
        <translation>농장을 새로 시작하고 예전 농장은 백업에 남기기</translation>
    </message>
    <message>
        <source>Nurse an animal that is ill or hurt</source>
        <translation>아프거나 다친 동물 간호하기</translation>
    </message>
    <message>
        <source>Give an animal something of its own diet</source>
        <translation>동물에게 식성에 맞는 먹이 주기</translation>
    </message>
    <message>
        <source>Make murky water safe</source>
        <translation>흐린 물을 안전하게 하기</translation>
    </message>
    <message>
        <source>Every cart is out, or on a schedule.</source>
        <translation>손수레가 모두 나가 있거나 일정에 들어 있어요.</translation>
    </message>
    <message>
        <source>A feeder draws on the silo. Sell that first.</source>
        <translation>급식기가 사일로를 쓰고 있어요. 그것부터 파세요.</translation>
    </message>
    <message>
        <source>Some of the animals that live there would have no place.</source>
        <translation>그곳에 사는 동물 일부가 지낼 곳이 없어져요.</translation>
    </message>
    <message>
        <source>The carpenter needs %1 of working time. Friends can help, and so can a lent cart.</source>
        <translation>목수가 %1 동안 일해야 해요. 친구가 돕거나 손수레를 빌려주면 빨라져요.</translation>
    </message>
    <message>
        <source>The cart is free for trips.</source>
        <translation>손수레를 여행에 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Nothing is being built.</source>
        <translation>짓고 있는 것이 없어요.</translation>
    </message>
    <message>
        <source>The builders keep the cart until they are done, and have a fifth less work.</source>
        <translation>다 지을 때까지 손수레를 빌려줘요. 일이 5분의 1 줄어요.</translation>
    </message>
    <message>
        <source>%1 lends a hand. %2: %3% done.</source>
        <translation>%1이(가) 거들었어요. %2: %3% 완성.</translation>
    </message>
    <message>
        <source>Finished: %1.</source>
        <translation>완료: %1.</translation>
    </message>
    <message>
        <source>%1 is the active friend. Name another.</source>
        <translation>%1은(는) 당번이에요. 다른 친구를 고르세요.</translation>
    </message>
    <message>
        <source>%1 steps in when the active friend is out or worn out, and takes over if they leave.</source>
        <translation>당번이 없거나 지치면 %1이(가) 대신하고, 떠나면 이어받아요.</translation>
    </message>
    <message>
        <source>The well is murky.</source>
        <translation>우물이 흐려요.</translation>
    </message>
    <message>
        <source>Name who steps in for the active friend</source>
        <translation>당번을 대신할 친구 정하기</translation>
    </message>
    <message>
        <source>It grows %1 coins&apos; worth of feed a day, on two beds where crops could earn %2.</source>
        <translation>하루에 %1코인어치 사료가 자라요. 그 두 칸에 작물을 심으면 %2을(를) 벌 수 있어요.</translation>
    </message>
    <message>
        <source>That is no crop: %1.</source>
        <translation>작물이 아니에요: %1.</translation>
    </message>
    <message>
        <source>That is not planted in this season: %1.</source>
        <translation>이 계절에는 심지 않아요: %1.</translation>
    </message>
    <message>
        <source>Every bed is taken.</source>
        <translation>밭이 모두 찼어요.</translation>
    </message>
    <message>
        <source>No crop can be planted there.</source>
        <translation>거기에는 작물을 심을 수 없어요.</translation>
    </message>
    <message>
        <source>Planted and watered: %1. It is ripe after %2 with water.</source>
        <translation>심고 물을 줬어요: %1. 물을 주면 %2 뒤에 익어요.</translation>
    </message>
    <message>
        <source>No crop needs water.</source>
        <translation>물이 필요한 작물이 없어요.</translation>
    </message>
    <message>
        <source>The crops are watered.</source>
        <translation>작물에 물을 줬어요.</translation>
    </message>
    <message>
        <source>No crop is ripe there.</source>
        <translation>거기에는 익은 작물이 없어요.</translation>
    </message>
    <message>
        <source>Ripe: %1.</source>
        <translation>익었어요: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s wages are %1 coins. Work stops when the purse is empty.</source>
        <translation>오늘 품삯은 %1코인이에요. 지갑이 비면 일이 멈춰요.</translation>
    </message>
    <message>
        <source>That cart is lent to the builders.</source>
        <translation>그 손수레는 공사에 빌려줬어요.</translation>
    </message>
    <message>
        <source>%1 has not had the riding course, and goes at a walk.</source>
        <translation>%1은(는) 승마 훈련을 받지 않아 걸어서 가요.</translation>
    </message>
    <message>
        <source>That is with the premium for arriving by %1.</source>
        <translation>%1까지 도착하는 웃돈이 들어 있어요.</translation>
    </message>
    <message>
        <source>Arriving by %1 would pay a premium.</source>
        <translation>%1까지 도착하면 웃돈을 받아요.</translation>
    </message>
    <message>
        <source>Fresh goods lose worth with each hour on the road.</source>
        <translation>신선한 물건은 길에서 한 시간마다 값이 떨어져요.</translation>
    </message>
    <message>
        <source>That brings %1 coins more.</source>
        <translation>%1코인을 더 받아요.</translation>
    </message>
    <message>
        <source>Between rounds the horse is rested and the cart repaired, at the usual cost.</source>
        <translation>회차 사이에 말을 쉬게 하고 손수레를 고쳐요. 비용은 평소와 같아요.</translation>
    </message>
    <message>
        <source>The fair is on days %1 to %2 of each season.</source>
        <translation>품평회는 계절마다 %1일부터 %2일까지예요.</translation>
    </message>
    <message>
        <source>The farm has had its entry at this fair.</source>
        <translation>이번 품평회에는 이미 출품했어요.</translation>
    </message>
    <message>
        <source>Entered at the fair: %1, with %2 points. The prizes are given in the morning.</source>
        <translation>품평회에 출품: %1, %2점. 시상은 아침에 해요.</translation>
    </message>
    <message>
        <source>The fair. %1: %2, and %3 coins.</source>
        <translation>품평회. %1: %2, %3코인.</translation>
    </message>
    <message>
        <source>This season&apos;s judges favour: %1.</source>
        <translation>이번 계절 심사위원이 좋아하는 것: %1.</translation>
    </message>
    <message>
        <source>with the judges</source>
        <translation>심사 중</translation>
    </message>
    <message>
        <source>first prize</source>
        <translation>1등</translation>
    </message>
    <message>
        <source>second prize</source>
        <translation>2등</translation>
    </message>
    <message>
        <source>third prize</source>
        <translation>3등</translation>
    </message>
    <message>
        <source>a kind word</source>
        <translation>참가상</translation>
    </message>
    <message>
        <source>%1 is ill.</source>
        <translation>%1: 아파요.</translation>
    </message>
    <message>
        <source>The fair judges animals and produce.</source>
        <translation>품평회는 동물과 생산물을 심사해요.</translation>
    </message>
    <message>
        <source>The fair has begun. %1</source>
        <translation>품평회가 열렸어요. %1</translation>
    </message>
    <message>
        <source>%1 is on an outing.</source>
        <translation>%1: 나들이 중이에요.</translation>
    </message>
    <message>
        <source>%1 is expecting young.</source>
        <translation>%1: 새끼를 뱄어요.</translation>
    </message>
    <message>
        <source>%1 goes to the supplier, and can be bought again.</source>
        <translation>%1은(는) 말 상인에게 가고, 다시 살 수 있어요.</translation>
    </message>
    <message>
        <source>%1 was born in the night, to %2.</source>
        <translation>밤사이 %1이(가) 태어났어요. 엄마는 %2이에요.</translation>
    </message>
    <message>
        <source>%1 expects young in %2. Keep a place free in the barn.</source>
        <translation>%1이(가) %2 뒤에 새끼를 낳아요. 외양간에 자리를 비워 두세요.</translation>
    </message>
    <message>
        <source>A growing fortune</source>
        <translation>불어나는 재산</translation>
    </message>
    <message>
        <source>Earn %1 coins in all.</source>
        <translation>모두 합쳐 %1코인을 버세요.</translation>
    </message>
    <message>
        <source>Goal reached: %1. Its %2 coins come with the evening&apos;s takings.</source>
        <translation>목표 달성: %1. %2코인은 저녁 수입과 함께 들어와요.</translation>
    </message>
    <message>
        <source>Short of coins? An errand in the village always pays: take the trail on the left. Buildings can be sold back, too.</source>
        <translation>코인이 모자란가요? 마을 심부름은 언제나 돈이 돼요. 왼쪽 오솔길로 가세요. 건물을 되팔 수도 있어요.</translation>
    </message>
    <message>
        <source>Short of coins? The store has produce to sell.</source>
        <translation>코인이 모자란가요? 창고에 팔 생산물이 있어요.</translation>
    </message>
    <message>
        <source>A crop</source>
        <translation>작물</translation>
    </message>
    <message>
        <source>%1 coins, until the end of %2.</source>
        <translation>%1코인, %2 끝까지.</translation>
    </message>
    <message>
        <source>%1: %2 coins on top of the sale, by %3.</source>
        <translation>%1: 판매 대금에 %2코인 추가, %3까지.</translation>
    </message>
    <message>
        <source>The store has %1.</source>
        <translation>창고에 %1개 있어요.</translation>
    </message>
    <message>
        <source>First prize is %1 coins.</source>
        <translation>1등 상금은 %1코인이에요.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1점</translation>
    </message>
    <message>
        <source>Takings of %1: %2</source>
        <translation>%1 수입: %2</translation>
    </message>
    <message>
        <source>Grows %1 a day.</source>
        <translation>하루에 %1개 자라요.</translation>
    </message>
    <message>
        <source>At the stall</source>
        <translation>가판대</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1코인</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>창고 안</translation>
    </message>
    <message>
        <source>Lasts %1.</source>
        <translation>%1 동안 먹을 수 있어요.</translation>
    </message>
    <message>
        <source>Daily care</source>
        <translation>날마다 돌보기</translation>
    </message>
    <message>
        <source>Takes %1 a day.</source>
        <translation>하루에 %1개 들어요.</translation>
    </message>
    <message>
        <source>Courses and rest</source>
        <translation>훈련과 휴식</translation>
    </message>
    <message>
        <source>A cared-for horse gives one a day, which sows grass.</source>
        <translation>잘 돌본 말이 하루에 하나씩 주고, 풀을 심는 데 써요.</translation>
    </message>
    <message>
        <source>The rain has left the well murky. Clear it, or someone may fall ill.</source>
        <translation>비 때문에 우물이 흐려졌어요. 치우지 않으면 누가 아플 수 있어요.</translation>
    </message>
    <message>
        <source>The well&apos;s water is clear.</source>
        <translation>우물물이 맑아요.</translation>
    </message>
    <message>
        <source>%1 is ill from murky water.</source>
        <translation>%1: 흐린 물을 마시고 탈이 났어요.</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1: 다 나았어요.</translation>
    </message>
    <message>
        <source>%1 is ill, and gives nothing until well. Nursing or medicine helps.</source>
        <translation>%1: 아파서 나을 때까지 생산하지 않아요. 간호나 약이 도움이 돼요.</translation>
    </message>
    <message>
        <source>%1 needs no nursing now.</source>
        <translation>%1: 지금은 간호가 필요 없어요.</translation>
    </message>
    <message>
        <source>%1 feels better, and will be well in %2.</source>
        <translation>%1: 좀 나아졌고 %2 뒤에 다 나아요.</translation>
    </message>
    <message>
        <source>%1 has had a treat today.</source>
        <translation>%1: 오늘은 특식을 먹었어요.</translation>
    </message>
    <message>
        <source>The store has no treat for %1. Diet: %2.</source>
        <translation>창고에 %1에게 줄 특식이 없어요. 먹이: %2.</translation>
    </message>
    <message>
        <source>That is no treat for %1. Diet: %2.</source>
        <translation>%1에게 맞는 특식이 아니에요. 먹이: %2.</translation>
    </message>
    <message>
        <source>%1 munches happily: %2.</source>
        <translation>%1이(가) 맛있게 먹어요: %2.</translation>
    </message>
    <message>
        <source>Have a friend learn husbandry, or what it builds on</source>
        <translation>친구가 말 사육이나 그 기초를 배우게 하기</translation>
    </message>
    <message>
        <source>Train a horse for the road, or for riding</source>
        <translation>말에게 여행 훈련이나 승마 훈련 시키기</translation>
    </message>
    <message>
        <source>Ride a horse of the stable about the farm</source>
        <translation>마구간의 말을 타고 농장 돌기</translation>
    </message>
    <message>
        <source>Get off the horse</source>
        <translation>말에서 내리기</translation>
    </message>
    <message>
        <source>Move a horse to another home</source>
        <translation>말을 다른 집으로 옮기기</translation>
    </message>
    <message>
        <source>Strength %1 · Agility %2 · Intellect %3</source>
        <translation>힘 %1 · 민첩 %2 · 지능 %3</translation>
    </message>
    <message>
        <source>That job has no place left: %1.</source>
        <translation>그 일에는 빈자리가 없어요: %1.</translation>
    </message>
    <message>
        <source>A day&apos;s wage is %1 coins.</source>
        <translation>하루 품삯은 %1코인이에요.</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>밭지기</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>목수</translation>
    </message>
    <message>
        <source>Waters and reaps the crops.</source>
        <translation>작물에 물을 주고 거둬요.</translation>
    </message>
    <message>
        <source>Helps on building sites.</source>
        <translation>공사장에서 일을 도와요.</translation>
    </message>
    <message>
        <source>Trains strength, for carrying, building and standing firm.</source>
        <translation>힘을 길러요. 나르기, 짓기, 버티기에 좋아요.</translation>
    </message>
    <message>
        <source>Trains agility, for foraging, scouting and dodging.</source>
        <translation>민첩을 길러요. 채집, 정찰, 피하기에 좋아요.</translation>
    </message>
    <message>
        <source>Trains intellect, for nursing, building, finer crops and wiser outings.</source>
        <translation>지능을 길러요. 간호, 짓기, 좋은 작물, 슬기로운 나들이에 좋아요.</translation>
    </message>
    <message>
        <source>Seed selection</source>
        <translation>씨앗 고르기</translation>
    </message>
    <message>
        <source>Joinery</source>
        <translation>목공</translation>
    </message>
    <message>
        <source>Riding course</source>
        <translation>승마 훈련</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>탐험</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>정찰</translation>
    </message>
    <message>
        <source>An errand</source>
        <translation>심부름</translation>
    </message>
    <message>
        <source>Opens the way to horses. It builds on seed selection and joinery.</source>
        <translation>말을 기르는 길이 열려요. 씨앗 고르기와 목공이 기초예요.</translation>
    </message>
    <message>
        <source>Every bed gives about a third more.</source>
        <translation>밭마다 수확이 3분의 1쯤 늘어요.</translation>
    </message>
    <message>
        <source>Friends build faster.</source>
        <translation>친구들이 더 빨리 지어요.</translation>
    </message>
    <message>
        <source>The woods have berries, mushrooms and curios, and small dangers.</source>
        <translation>숲에는 산딸기, 버섯, 진귀한 물건과 작은 위험이 있어요.</translation>
    </message>
    <message>
        <source>Makes detours safe for some days, and may turn up a request.</source>
        <translation>며칠 동안 우회로가 안전해지고, 부탁을 얻어 오기도 해요.</translation>
    </message>
    <message>
        <source>Safe work in the village, for a few coins and a meal.</source>
        <translation>마을의 안전한 일거리예요. 코인 조금과 한 끼를 받아요.</translation>
    </message>
    <message>
        <source>The baker</source>
        <translation>빵집 주인</translation>
    </message>
    <message>
        <source>The innkeeper</source>
        <translation>여관 주인</translation>
    </message>
    <message>
        <source>The weaver</source>
        <translation>직조공</translation>
    </message>
    <message>
        <source>The teacher</source>
        <translation>선생님</translation>
    </message>
    <message>
        <source>The ranger</source>
        <translation>산림지기</translation>
    </message>
    <message>
        <source>one after another</source>
        <translation>연달아</translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 공사장은 없어요.</translation>
    </message>
    <message>
        <source>Sell a building, a machine or a cart back, for half</source>
        <translation>건물, 기계, 손수레를 반값에 되팔기</translation>
    </message>
    <message>
        <source>Help on a building site</source>
        <translation>공사장 일 돕기</translation>
    </message>
    <message>
        <source>Lend a cart to the builders, or take it back</source>
        <translation>손수레를 공사에 빌려주거나 돌려받기</translation>
    </message>
    <message>
        <source>Plant a crop in the meadow</source>
        <translation>풀밭에 작물 심기</translation>
    </message>
    <message>
        <source>Water the crops</source>
        <translation>작물에 물 주기</translation>
    </message>
    <message>
        <source>Reap a ripe crop</source>
        <translation>익은 작물 거두기</translation>
    </message>
    <message>
        <source>Load a machine, for mayonnaise, cheese or cloth</source>
        <translation>기계에 재료를 넣어 마요네즈, 치즈, 옷감 만들기</translation>
    </message>
    <message>
        <source>What to aim for next</source>
        <translation>다음 목표</translation>
    </message>
    <message>
        <source>The village&apos;s requests</source>
        <translation>마을의 부탁</translation>
    </message>
    <message>
        <source>This season&apos;s fair, what could be entered, and past prizes</source>
        <translation>이번 계절 품평회, 출품할 수 있는 것, 지난 상</translation>
    </message>
    <message>
        <source>All that the farm can yield or find, and what it has</source>
        <translation>농장에서 나거나 찾을 수 있는 것과 모은 것</translation>
    </message>
    <message>
        <source>Today&apos;s takings, or in the morning yesterday&apos;s</source>
        <translation>오늘 수입(아침에는 어제 수입)</translation>
    </message>
    <message>
        <source>Feed, from the pasture to its uses</source>
        <translation>목초지에서 쓰임까지 사료의 흐름</translation>
    </message>
    <message>
        <source>Where chance has a say, this is only one way that it may go.</source>
        <translation>운에 달린 부분은 한 가지 예일 뿐이에요.</translation>
    </message>
    <message>
        <source>A cross goose bars the path, and %1 stands firm.</source>
        <translation>성난 거위가 길을 막았지만 %1은(는) 꿋꿋이 버텼어요.</translation>
    </message>
    <message>
        <source>%1 stirs up wasps, and is too quick for them.</source>
        <translation>%1이(가) 말벌을 건드렸지만 재빨리 피했어요.</translation>
    </message>
    <message>
        <source>%1 sees that the brook is foul, and does not drink.</source>
        <translation>%1은(는) 개울물이 더러운 걸 알아채고 마시지 않았어요.</translation>
    </message>
    <message>
        <source>A cross goose chases %1, who drops a find.</source>
        <translation>성난 거위에게 쫓겨 %1이(가) 찾은 것을 떨어뜨렸어요.</translation>
    </message>
    <message>
        <source>%1 is stung by a wasp, and is sore for the day.</source>
        <translation>%1이(가) 말벌에 쏘여 오늘은 아파요.</translation>
    </message>
    <message>
        <source>%1 drinks from a foul brook, and is queasy for the day.</source>
        <translation>%1이(가) 더러운 개울물을 마셔 오늘은 속이 안 좋아요.</translation>
    </message>
    <message>
        <source>%1 is back from the woods, with: %2.</source>
        <translation>%1이(가) 숲에서 돌아왔어요. 찾은 것: %2.</translation>
    </message>
    <message>
        <source>%1 has scouted the roads. Nobody comes to harm on a detour for %2.</source>
        <translation>%1이(가) 길을 정찰했어요. %2 동안 우회로에서 아무도 다치지 않아요.</translation>
    </message>
    <message>
        <source>By the wayside: %1.</source>
        <translation>길가에서 발견: %1.</translation>
    </message>
    <message>
        <source>It is too late in the day for that.</source>
        <translation>오늘은 너무 늦었어요.</translation>
    </message>
    <message>
        <source>%1 sets off, and is back at %2.</source>
        <translation>%1이(가) 떠나서 %2에 돌아와요.</translation>
    </message>
    <message>
        <source>It pays %1 coins, and a meal.</source>
        <translation>%1코인과 한 끼를 받아요.</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>후임</translation>
    </message>
    <message>
        <source>Trained for the road and for riding</source>
        <translation>여행과 승마 훈련을 마침</translation>
    </message>
    <message>
        <source>Trained for riding</source>
        <translation>승마 훈련을 마침</translation>
    </message>
    <message>
        <source>%1 is ready to be ridden.</source>
        <translation>이제 %1을(를) 탈 수 있어요.</translation>
    </message>
    <message>
        <source>The farm has learnt that already.</source>
        <translation>농장에서 이미 배운 거예요.</translation>
    </message>
    <message>
        <source>%1 studies for %2, instead of any job.</source>
        <translation>%1이(가) 일 대신 %2 동안 공부해요.</translation>
    </message>
    <message>
        <source>A tutor teaches what it builds on, for %1 coins: %2. Studied first, that costs %3.</source>
        <translation>기초는 선생님이 %1코인에 가르쳐요: %2. 먼저 배우면 %3이면 돼요.</translation>
    </message>
    <message>
        <source>Its supplies are %1, from the store or the stall.</source>
        <translation>준비물은 %1이고 창고나 가판대에서 마련해요.</translation>
    </message>
    <message>
        <source>%1 needs feed and water each day.</source>
        <translation>%1에게는 날마다 사료와 물이 필요해요.</translation>
    </message>
    <message>
        <source>%1 has not had the riding course.</source>
        <translation>%1: 승마 훈련을 받지 않았어요.</translation>
    </message>
    <message>
        <source>Only a horse that lives in the stable is ridden about the farm.</source>
        <translation>마구간에 사는 말만 농장에서 탈 수 있어요.</translation>
    </message>
    <message>
        <source>%1 rides %2 about the farm.</source>
        <translation>%1이(가) %2을(를) 타고 농장을 돌아요.</translation>
    </message>
    <message>
        <source>Nobody is riding.</source>
        <translation>아무도 말을 타고 있지 않아요.</translation>
    </message>
    <message>
        <source>%1 goes back to the stable.</source>
        <translation>%1이(가) 마구간으로 돌아가요.</translation>
    </message>
    <message>
        <source>The board pays more: %1</source>
        <translation>게시판이 값을 더 쳐줘요: %1</translation>
    </message>
    <message>
        <source>Say which friend the gift is for.</source>
        <translation>어느 친구에게 줄 선물인지 정해 주세요.</translation>
    </message>
    <message>
        <source>That is for all your friends.</source>
        <translation>그건 친구 모두를 위한 거예요.</translation>
    </message>
    <message>
        <source>%1 is delighted: %2.</source>
        <translation>%1이(가) 무척 기뻐해요: %2.</translation>
    </message>
    <message>
        <source>The yard&apos;s Garden tab puts it out or away.</source>
        <translation>마당의 꽃밭 탭에서 내놓거나 치울 수 있어요.</translation>
    </message>
    <message>
        <source>the stall now gives %1 for one</source>
        <translation>가판대에서 지금 하나에 %1</translation>
    </message>
    <message>
        <source>Gives %1 after %2</source>
        <translation>%2 뒤에 %1개</translation>
    </message>
    <message>
        <source>It also takes: %1.</source>
        <translation>더 필요한 것: %1.</translation>
    </message>
    <message>
        <source>Down the road</source>
        <translation>길 너머</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>부탁</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>나들이</translation>
    </message>
    <message>
        <source>Goals and prizes</source>
        <translation>목표와 상금</translation>
    </message>
    <message>
        <source>Wages</source>
        <translation>품삯</translation>
    </message>
    <message>
        <source>Animals and buildings</source>
        <translation>동물과 건물</translation>
    </message>
    <message>
        <source>Supplies and the rest</source>
        <translation>물자와 기타</translation>
    </message>
    <message>
        <source>The day&apos;s takings: %1 coins in, %2 out.</source>
        <translation>오늘 수입: %1코인 들어오고 %2 나갔어요.</translation>
    </message>
    <message>
        <source>The board has no request &quot;%1&quot;.</source>
        <translation>게시판에 &quot;%1&quot; 부탁은 없어요.</translation>
    </message>
    <message>
        <source>Enter an animal or a piece of produce at the fair</source>
        <translation>동물이나 생산물을 품평회에 출품하기</translation>
    </message>
    <message>
        <source>Send the active friend on an outing</source>
        <translation>당번 친구를 나들이 보내기</translation>
    </message>
    <message>
        <source>Take a snack, a gift, a toy or furniture home to your friends</source>
        <translation>간식, 선물, 장난감, 가구를 친구들에게 가져가기</translation>
    </message>
    <message>
        <source>%1: at work until the morning.</source>
        <translation>%1: 아침까지 돌아가요.</translation>
    </message>
    <message>
        <source>The store has nothing for it. %1</source>
        <translation>창고에 넣을 재료가 없어요. %1</translation>
    </message>
    <message>
        <source>Ready in the morning: %1.</source>
        <translation>아침에 완성돼요: %1.</translation>
    </message>
    <message>
        <source>Made overnight: %1.</source>
        <translation>밤사이 만들었어요: %1.</translation>
    </message>
    <message>
        <source>There is none left: %1. It is made on the farm.</source>
        <translation>남은 것이 없어요: %1. 농장에서 만들어요.</translation>
    </message>
    <message>
        <source>%1: look inside</source>
        <translation>%1: 안을 보기</translation>
    </message>
    <message>
        <source>Reap: %1</source>
        <translation>거두기: %1</translation>
    </message>
    <message>
        <source>Plant a crop</source>
        <translation>작물 심기</translation>
    </message>
    <message>
        <source>Load: %1</source>
        <translation>재료 넣기: %1</translation>
    </message>
    <message>
        <source>Help to build: %1</source>
        <translation>짓기 돕기: %1</translation>
    </message>
    <message>
        <source>The board of requests</source>
        <translation>부탁 게시판</translation>
    </message>
    <message>
        <source>The trail to the woods</source>
        <translation>숲으로 가는 오솔길</translation>
    </message>
    <message>
        <source>To the fair</source>
        <translation>품평회로</translation>
    </message>
    <message>
        <source>From the pasture to its uses</source>
        <translation>목초지에서 쓰임까지</translation>
    </message>
    <message>
        <source>Go outside</source>
        <translation>밖으로 나가기</translation>
    </message>
    <message>
        <source>Clear the murky well</source>
        <translation>흐린 우물 치우기</translation>
    </message>
    <message>
        <source>Nurse %1</source>
        <translation>%1 간호하기</translation>
    </message>
    <message>
        <source>Ride %1</source>
        <translation>%1 타기</translation>
    </message>
    <message>
        <source>Name goods without a size or a grade here.</source>
        <translation>여기서는 크기나 등급 없이 물건 이름만 쓰세요.</translation>
    </message>
    <message>
        <source>Leave the market first.</source>
        <translation>먼저 시장에서 탈퇴하세요.</translation>
    </message>
    <message>
        <source>Only the groom and the steward have a cap.</source>
        <translation>한도는 말지기와 집사에게만 있어요.</translation>
    </message>
    <message>
        <source>When the store runs out of feed, the groom buys it, for up to %1 coins in all.</source>
        <translation>창고에 사료가 떨어지면 말지기가 모두 %1코인까지 사요.</translation>
    </message>
    <message>
        <source>%1 is offered for sale. Withdraw that first.</source>
        <translation>%1: 팔려고 내놓았어요. 먼저 철회하세요.</translation>
    </message>
    <message>
        <source>An escort is a friend outside the team, or the cat or dog.</source>
        <translation>호위는 일행이 아닌 친구나 고양이, 개가 맡아요.</translation>
    </message>
    <message>
        <source>%1 will haul to the depot at the waystation: %2 there and back, on %3.</source>
        <translation>%1: 역참의 보관소까지 날라요. 왕복 %2, 필요한 것은 %3.</translation>
    </message>
    <message>
        <source>%1 will collect from the depot.</source>
        <translation>%1: 보관소에서 찾아와요.</translation>
    </message>
    <message>
        <source>%1 will take %2 to the depot.</source>
        <translation>%1: 보관소로 %2을(를) 가져가요.</translation>
    </message>
    <message>
        <source>For your outpost: %1.</source>
        <translation>내 전초 기지로: %1.</translation>
    </message>
    <message>
        <source>With no escort, foxes or crows may take some of it.</source>
        <translation>호위가 없으면 여우나 까마귀가 조금 가져갈 수 있어요.</translation>
    </message>
    <message>
        <source>%1 keeps the team&apos;s pace, and watches for foxes and crows.</source>
        <translation>%1: 일행과 발을 맞추며 여우와 까마귀를 살펴요.</translation>
    </message>
    <message>
        <source>%1 sees a fox off.</source>
        <translation>%1: 여우를 쫓아냈어요.</translation>
    </message>
    <message>
        <source>%1 sees a flock of crows off.</source>
        <translation>%1: 까마귀 떼를 쫓아냈어요.</translation>
    </message>
    <message>
        <source>A fox makes off with %1.</source>
        <translation>여우가 %1을(를) 물고 달아났어요.</translation>
    </message>
    <message>
        <source>Crows make off with %1.</source>
        <translation>까마귀들이 %1을(를) 물고 달아났어요.</translation>
    </message>
    <message>
        <source>It pays %1 coins once it has the horse.</source>
        <translation>말을 받으면 %1코인을 줘요.</translation>
    </message>
    <message>
        <source>Your outpost is out of meals.</source>
        <translation>전초 기지에 식사가 떨어졌어요.</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>누구나</translation>
    </message>
    <message>
        <source>Supplies go to an outpost of your own.</source>
        <translation>보급품은 내 전초 기지로만 보낼 수 있어요.</translation>
    </message>
    <message>
        <source>The outpost takes meals and feed.</source>
        <translation>전초 기지는 식사와 사료를 받아요.</translation>
    </message>
    <message>
        <source>The outpost has room for a weight of %1.</source>
        <translation>전초 기지에 더 둘 수 있는 무게는 %1이에요.</translation>
    </message>
    <message>
        <source>Your outpost is supplied: %1.</source>
        <translation>전초 기지에 보급했어요: %1.</translation>
    </message>
    <message>
        <source>Offered for sale</source>
        <translation>판매 중</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>집사</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>거래</translation>
    </message>
    <message>
        <source>The team sets off by itself when a round is ready, and brings back what is there by then.</source>
        <translation>회차가 준비되면 일행이 알아서 떠나고, 그때까지 도착한 것을 가져와요.</translation>
    </message>
    <message>
        <source>Name a team to haul it.</source>
        <translation>나를 일행을 정하세요.</translation>
    </message>
    <message>
        <source>A new offer. %1</source>
        <translation>새 제안이 왔어요. %1</translation>
    </message>
    <message>
        <source>Both sides are in, and the trade with %1 is swapped.</source>
        <translation>양쪽 물건이 모두 도착해 %1와(과) 교환했어요.</translation>
    </message>
    <message>
        <source>%1 accepts your offer.</source>
        <translation>%1: 제안을 받아들였어요.</translation>
    </message>
    <message>
        <source>%1 declines your offer.</source>
        <translation>%1: 제안을 거절했어요.</translation>
    </message>
    <message>
        <source>The trade with %1 is called off.</source>
        <translation>%1와(과)의 거래가 취소됐어요.</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>누구나</translation>
    </message>
    <message>
        <source>a former member</source>
        <translation>예전 회원</translation>
    </message>
    <message>
        <source>You offer %1 to %2, for %3.</source>
        <translation>%2에게 %1을(를) 주고 %3을(를) 받겠다고 제안해요.</translation>
    </message>
    <message>
        <source>%1 offers %2, for %3.</source>
        <translation>%1: %2을(를) 주고 %3을(를) 받겠대요.</translation>
    </message>
    <message>
        <source>Rounds: %1.</source>
        <translation>횟수: %1.</translation>
    </message>
    <message>
        <source>It stays at home, and does no work, until the buyer consents. Then a drover takes it to the depot.</source>
        <translation>구매자가 동의할 때까지 집에서 일하지 않고 쉬어요. 그 뒤 몰이꾼이 보관소로 데려가요.</translation>
    </message>
    <message>
        <source>You accept. %1</source>
        <translation>받아들여요. %1</translation>
    </message>
    <message>
        <source>Only an offer made to you can be declined.</source>
        <translation>나에게 온 제안만 거절할 수 있어요.</translation>
    </message>
    <message>
        <source>The offer is off.</source>
        <translation>제안이 취소돼요.</translation>
    </message>
    <message>
        <source>Your side waits at the depot, for a team to collect.</source>
        <translation>내 몫은 보관소에서 일행이 찾아가기를 기다려요.</translation>
    </message>
    <message>
        <source>That offer has not been accepted yet.</source>
        <translation>그 제안은 아직 수락되지 않았어요.</translation>
    </message>
    <message>
        <source>Your side of this round is at the depot, or on its way.</source>
        <translation>이번 회차의 내 몫은 보관소에 있거나 가는 중이에요.</translation>
    </message>
    <message>
        <source>The depot has nothing of yours.</source>
        <translation>보관소에 내 물건이 없어요.</translation>
    </message>
    <message>
        <source>A round of trade waits. %1</source>
        <translation>거래 한 회차가 기다리고 있어요. %1</translation>
    </message>
    <message>
        <source>A drover takes %1 to the depot.</source>
        <translation>몰이꾼이 %1을(를) 보관소로 데려가요.</translation>
    </message>
    <message>
        <source>The market does not take those goods or amounts.</source>
        <translation>시장은 그 물건이나 수량을 받지 않아요.</translation>
    </message>
    <message>
        <source>That offer is gone, or is not for you.</source>
        <translation>그 제안은 사라졌거나 나에게 온 것이 아니에요.</translation>
    </message>
    <message>
        <source>That neighbour is not in the market.</source>
        <translation>그 이웃은 시장에 없어요.</translation>
    </message>
    <message>
        <source>That offer is past that step, or not yet at it.</source>
        <translation>그 제안은 그 단계를 지났거나 아직 이르지 않았어요.</translation>
    </message>
    <message>
        <source>That is more than the market holds for one farm.</source>
        <translation>시장이 농장 하나를 위해 맡는 양을 넘어요.</translation>
    </message>
    <message>
        <source>Someone else has that horse, or has reserved it.</source>
        <translation>그 말은 다른 사람이 가졌거나 예약했어요.</translation>
    </message>
    <message>
        <source>The supplier is away for now, and sells nothing.</source>
        <translation>말 상인이 자리를 비워 지금은 팔지 않아요.</translation>
    </message>
    <message>
        <source>The depot still has something of yours. Withdraw and collect it first.</source>
        <translation>보관소에 아직 내 물건이 있어요. 먼저 철회하고 찾아오세요.</translation>
    </message>
    <message>
        <source>The market does not know this farm&apos;s key. Ask its host for a new invitation.</source>
        <translation>시장이 이 농장의 열쇠를 몰라요. 주최자에게 새 초대장을 받으세요.</translation>
    </message>
    <message>
        <source>This farm is no longer a member of the market.</source>
        <translation>이 농장은 더 이상 시장의 회원이 아니에요.</translation>
    </message>
    <message>
        <source>That invitation has been used, or is not for this farm.</source>
        <translation>그 초대장은 이미 쓰였거나 이 농장의 것이 아니에요.</translation>
    </message>
    <message>
        <source>That name is taken, or cannot be used.</source>
        <translation>그 이름은 이미 있거나 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>The market and this Petyard speak different versions. Update the older one.</source>
        <translation>시장과 이 Petyard의 버전이 달라요. 오래된 쪽을 업데이트하세요.</translation>
    </message>
    <message>
        <source>The message was malformed.</source>
        <translation>메시지 형식이 잘못됐어요.</translation>
    </message>
    <message>
        <source>The message was too large.</source>
        <translation>메시지가 너무 커요.</translation>
    </message>
    <message>
        <source>Too many requests. Try again in a moment.</source>
        <translation>요청이 너무 많아요. 잠시 뒤에 다시 해 보세요.</translation>
    </message>
    <message>
        <source>The market has forgotten some of this farm&apos;s trades. Its host may have restored an old copy.</source>
        <translation>시장이 이 농장의 거래 일부를 잊었어요. 주최자가 예전 사본을 복원했을 수 있어요.</translation>
    </message>
    <message>
        <source>The market cannot save just now. Nothing has changed.</source>
        <translation>시장이 지금은 저장할 수 없어요. 바뀐 것은 없어요.</translation>
    </message>
    <message>
        <source>The farm first had to catch up with the market. Try again.</source>
        <translation>농장이 먼저 시장을 따라잡아야 했어요. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>%1 has sold %2 back to the supplier.</source>
        <translation>%1: %2을(를) 말 상인에게 되팔았어요.</translation>
    </message>
    <message>
        <source>%1 has bought %2 from the supplier.</source>
        <translation>%1: 말 상인에게서 %2을(를) 샀어요.</translation>
    </message>
    <message>
        <source>The farm owes %1 from trades made before it was restored. It trades again once it has that to give.</source>
        <translation>농장은 복원 전의 거래로 %1을(를) 빚졌어요. 갚을 수 있게 되면 다시 거래해요.</translation>
    </message>
    <message>
        <source>The farm has caught up with trades that it had missed.</source>
        <translation>농장이 놓친 거래를 따라잡았어요.</translation>
    </message>
    <message>
        <source>The farm is up to date with its market.</source>
        <translation>농장이 시장과 동기화됐어요.</translation>
    </message>
    <message>
        <source>The horse&apos;s trip takes %1 feed, and the cap leaves %2.</source>
        <translation>말의 여정에 사료 %1이(가) 드는데 한도는 %2 남았어요.</translation>
    </message>
    <message>
        <source>%1 is the steward, and may spend %2 coins and %3 feed in all.</source>
        <translation>%1: 집사가 되어 모두 %2코인과 사료 %3까지 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>The farm has no steward.</source>
        <translation>농장에 집사가 없어요.</translation>
    </message>
    <message>
        <source>%1 has reached the cap of %2 coins, and buys no more: %3.</source>
        <translation>%1: %2코인 한도에 이르러 더 사지 않아요: %3.</translation>
    </message>
    <message>
        <source>The steward waits. %1</source>
        <translation>집사가 기다려요. %1</translation>
    </message>
    <message>
        <source>There is no neighbour &quot;%1&quot;.</source>
        <translation>“%1”(이)라는 이웃은 없어요.</translation>
    </message>
    <message>
        <source>That offer is not of a horse.</source>
        <translation>그것은 말 거래 제안이 아니에요.</translation>
    </message>
    <message>
        <source>A steward sells produce, and keeps goods in store.</source>
        <translation>집사는 생산물을 팔고 물건을 창고에 둬요.</translation>
    </message>
    <message>
        <source>That is no whole invitation. One begins with %1</source>
        <translation>온전한 초대장이 아니에요. 초대장의 시작은 %1</translation>
    </message>
    <message>
        <source>Finish or withdraw your trades with the neighbours first, and bring home any horses.</source>
        <translation>먼저 이웃과의 거래를 끝내거나 철회하고, 말을 집으로 데려오세요.</translation>
    </message>
    <message>
        <source>The farm joins the market as %1.</source>
        <translation>농장이 “%1” 이름으로 시장에 참여해요.</translation>
    </message>
    <message>
        <source>Its members see that name and your offers. The computer-run neighbours rest meanwhile.</source>
        <translation>회원들에게 그 이름과 제안이 보여요. 그동안 컴퓨터 이웃들은 쉬어요.</translation>
    </message>
    <message>
        <source>Petyard will connect to %1.</source>
        <translation>Petyard가 %1에 접속해요.</translation>
    </message>
    <message>
        <source>The farm is in no market.</source>
        <translation>농장이 참여한 시장이 없어요.</translation>
    </message>
    <message>
        <source>The farm leaves the market.</source>
        <translation>농장이 시장에서 탈퇴해요.</translation>
    </message>
    <message>
        <source>Whatever is at the depot, or has been handed in, is lost.</source>
        <translation>보관소에 있거나 이미 맡긴 것은 잃게 돼요.</translation>
    </message>
    <message>
        <source>Whom you can trade with</source>
        <translation>거래할 수 있는 상대</translation>
    </message>
    <message>
        <source>Offers, and how they stand</source>
        <translation>제안과 진행 상황</translation>
    </message>
    <message>
        <source>What waits at the depot, and for the market</source>
        <translation>보관소에 있는 것과 시장을 기다리는 것</translation>
    </message>
    <message>
        <source>What the steward and the groom may spend, and have spent</source>
        <translation>집사와 말지기가 쓸 수 있는 양과 쓴 양</translation>
    </message>
    <message>
        <source>Offer a trade, once or for several rounds</source>
        <translation>한 번 또는 여러 번의 거래 제안</translation>
    </message>
    <message>
        <source>Accept an offer, and name who hauls your side</source>
        <translation>제안을 수락하고 나를 친구 정하기</translation>
    </message>
    <message>
        <source>Decline an offer</source>
        <translation>제안 거절</translation>
    </message>
    <message>
        <source>Call off your offer, or an accepted trade</source>
        <translation>내 제안이나 수락된 거래 취소</translation>
    </message>
    <message>
        <source>Fetch what is yours from the depot</source>
        <translation>보관소에서 내 물건 찾아오기</translation>
    </message>
    <message>
        <source>Offer a horse to a neighbour</source>
        <translation>이웃에게 말 팔기 제안</translation>
    </message>
    <message>
        <source>Buy a neighbour&apos;s horse, and keep it a place</source>
        <translation>이웃의 말을 사고 자리 마련하기</translation>
    </message>
    <message>
        <source>Let a friend sell and shop within caps, or stop that</source>
        <translation>친구에게 한도 안에서 사고팔기를 맡기거나 그만두기</translation>
    </message>
    <message>
        <source>Join a market of real friends</source>
        <translation>실제 친구들의 시장에 참여</translation>
    </message>
    <message>
        <source>Leave the market; by force if it is gone for good</source>
        <translation>시장에서 탈퇴. 시장이 영영 사라졌다면 강제로</translation>
    </message>
    <message>
        <source>Send what waits for the market, and get its news</source>
        <translation>기다리는 요청을 보내고 시장 소식 받기</translation>
    </message>
    <message>
        <source>Waiting for an answer.</source>
        <translation>답을 기다려요.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>끝났어요.</translation>
    </message>
    <message>
        <source>Declined.</source>
        <translation>거절됐어요.</translation>
    </message>
    <message>
        <source>Withdrawn.</source>
        <translation>철회됐어요.</translation>
    </message>
    <message>
        <source>Your side is at the depot. Theirs is still to come.</source>
        <translation>내 몫은 보관소에 있어요. 상대의 몫은 아직이에요.</translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>수락됐어요.</translation>
    </message>
    <message>
        <source>Rounds done: %1 of %2.</source>
        <translation>끝난 회차: %1/%2.</translation>
    </message>
    <message>
        <source>Computer-run. Wants this week: %1. Has %2 coins.</source>
        <translation>컴퓨터가 운영해요. 이번 주에 원하는 것: %1. %2코인이 있어요.</translation>
    </message>
    <message>
        <source>It waits for the market to answer.</source>
        <translation>시장의 답을 기다려요.</translation>
    </message>
    <message>
        <source>Yours at the depot: %1.</source>
        <translation>보관소에 있는 내 물건: %1.</translation>
    </message>
    <message>
        <source>Requests that wait for the market: %1.</source>
        <translation>시장을 기다리는 요청: %1.</translation>
    </message>
    <message>
        <source>Owed: %1.</source>
        <translation>빚: %1.</translation>
    </message>
    <message>
        <source>Allowed %1, spent %2</source>
        <translation>허용 %1, 사용 %2</translation>
    </message>
    <message>
        <source>The steward&apos;s coins</source>
        <translation>집사의 코인</translation>
    </message>
    <message>
        <source>The steward&apos;s feed</source>
        <translation>집사의 사료</translation>
    </message>
    <message>
        <source>The groom&apos;s coins</source>
        <translation>말지기의 코인</translation>
    </message>
    <message>
        <source>The team waits for the market to answer.</source>
        <translation>일행이 시장의 답을 기다려요.</translation>
    </message>
    <message>
        <source>%1 has given chase, and the team waits.</source>
        <translation>%1: 쫓아가 버려서 일행이 기다려요.</translation>
    </message>
    <message>
        <source>%1 The team turns back with its coins.</source>
        <translation>%1 일행은 코인을 가지고 돌아와요.</translation>
    </message>
    <message>
        <source>Collected at the depot: %1.</source>
        <translation>보관소에서 찾았어요: %1.</translation>
    </message>
    <message>
        <source>The team turns back. A runner will bring the market&apos;s answer.</source>
        <translation>일행이 돌아와요. 시장의 답은 심부름꾼이 가져와요.</translation>
    </message>
    <message>
        <source>Fill a request from the board, or haul your side of an offer now</source>
        <translation>게시판의 부탁을 들어주거나 거래의 내 몫을 지금 나르기</translation>
    </message>
    <message>
        <source>The computer at %1 is not the market of the invitation: its fingerprint differs. Nothing was sent.</source>
        <translation>%1의 컴퓨터는 초대장의 시장이 아니에요. 지문이 달라요. 아무것도 보내지 않았어요.</translation>
    </message>
    <message>
        <source>The market at %1 does not answer.</source>
        <translation>%1의 시장이 응답하지 않아요.</translation>
    </message>
    <message>
        <source>The farm plays on, and what is for the market waits.</source>
        <translation>농장은 계속되고, 시장에 보낼 것은 기다려요.</translation>
    </message>
    <message>
        <source>Host a market for the farms of real friends</source>
        <translation>실제 친구들의 농장을 위한 시장 열기</translation>
    </message>
    <message>
        <source>%1 and %2 are not a PEM certificate and its key, without a passphrase.</source>
        <translation>%1와(과) %2은(는) PEM 인증서와 암호 없는 키의 짝이 아니에요.</translation>
    </message>
    <message>
        <source>Give the address at which friends reach this computer, as HOST:PORT.</source>
        <translation>친구들이 이 컴퓨터에 접속할 주소를 HOST:PORT 형식으로 적으세요.</translation>
    </message>
    <message>
        <source>%1 is no longer a member.</source>
        <translation>%1: 더 이상 회원이 아니에요.</translation>
    </message>
    <message>
        <source>The depot, the books and the history agree.</source>
        <translation>보관소와 장부, 기록이 일치해요.</translation>
    </message>
    <message>
        <source>The depot, the books and the history disagree.</source>
        <translation>보관소와 장부, 기록이 일치하지 않아요.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>%1에서 접속을 받을 수 없어요: %2.</translation>
    </message>
    <message>
        <source>The market is open at %1.</source>
        <translation>시장이 %1에서 열렸어요.</translation>
    </message>
    <message>
        <source>There is no market in %1.</source>
        <translation>%1에는 시장이 없어요.</translation>
    </message>
    <message>
        <source>The invitation is copied. It lets one farm in, once.</source>
        <translation>초대장을 복사했어요. 농장 하나가 한 번만 쓸 수 있어요.</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Stop the clock</source>
        <translation>시간 멈추기</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>시간 흐르게 하기</translation>
    </message>
    <message>
        <source>End the day</source>
        <translation>하루 마치기</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>The morning report</source>
        <translation>아침 소식</translation>
    </message>
    <message>
        <source>All is quiet. Point at things on the farm to see what they do.</source>
        <translation>모두 평온해요. 농장에 있는 것을 가리키면 무엇을 하는지 보여요.</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>전망</translation>
    </message>
    <message>
        <source>Almanac</source>
        <translation>농장 수첩</translation>
    </message>
    <message>
        <source>Scythe a patch</source>
        <translation>풀 베기</translation>
    </message>
    <message>
        <source>Sow grass</source>
        <translation>풀 심기</translation>
    </message>
    <message>
        <source>Wait an hour</source>
        <translation>1시간 대기</translation>
    </message>
    <message>
        <source>It feels like a lucky day.</source>
        <translation>운이 좋을 것 같은 날이에요.</translation>
    </message>
    <message>
        <source>Luck is thin today.</source>
        <translation>오늘은 운이 별로예요.</translation>
    </message>
    <message>
        <source>Luck is middling today.</source>
        <translation>오늘 운은 보통이에요.</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>나들이</translation>
    </message>
</context>
<context>
    <name>ToyChooser</name>
    <message>
        <source>Put the toys away</source>
        <translation>장난감 치우기</translation>
    </message>
</context>
<context>
    <name>TradePage</name>
    <message>
        <source>Make an offer</source>
        <translation>거래 제안하기</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>집사</translation>
    </message>
    <message>
        <source>Real friends</source>
        <translation>실제 친구</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>찾아오기</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>지금 보내기</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>제안</translation>
    </message>
</context>
<context>
    <name>Tricks</name>
    <message>
        <source>Wash</source>
        <translation>세수하기</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>소원 빌기</translation>
    </message>
    <message>
        <source>Knead</source>
        <translation>꾹꾹이</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>책 읽기</translation>
    </message>
    <message>
        <source>Strum</source>
        <translation>우쿨렐레 치기</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>스케치</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>망보기</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>줄넘기</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>식빵 굽기</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>뒹굴기</translation>
    </message>
    <message>
        <source>Juggle</source>
        <translation>저글링</translation>
    </message>
    <message>
        <source>Sip</source>
        <translation>한 모금</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>땅 파기</translation>
    </message>
    <message>
        <source>Howl</source>
        <translation>하울링</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>덮치기</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>꼬리 잡기</translation>
    </message>
    <message>
        <source>Spin head</source>
        <translation>머리 돌리기</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>올려다보기</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>넘어지기</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>기어가기</translation>
    </message>
</context>
<context>
    <name>TripPage</name>
    <message>
        <source>Pays today: %1</source>
        <translation>오늘 매입가: %1</translation>
    </message>
    <message>
        <source>Spare feed, for detours</source>
        <translation>우회에 대비한 여분 사료</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>가져갈 것</translation>
    </message>
    <message>
        <source>The store has no produce to take.</source>
        <translation>창고에 가져갈 생산물이 없어요.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Days from one to the next</source>
        <translation>다음 출발까지의 일수</translation>
    </message>
    <message>
        <source>Rest and repair between rounds</source>
        <translation>회차 사이에 쉬고 고치기</translation>
    </message>
    <message>
        <source>An escort, against foxes and crows</source>
        <translation>여우와 까마귀를 막을 호위</translation>
    </message>
    <message>
        <source>Supplies for your outpost</source>
        <translation>전초 기지에 보낼 보급품</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to your yard</source>
        <translation>마당에 오신 걸 환영해요</translation>
    </message>
    <message>
        <source>Who would you like to invite first?</source>
        <translation>누구를 먼저 초대할까요?</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>초대</translation>
    </message>
    <message>
        <source>Invite %1 first</source>
        <translation>%1 먼저 초대</translation>
    </message>
    <message>
        <source>See the whole shelf</source>
        <translation>선반 전체 보기</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Working day</source>
        <translation>일하는 하루</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>알림 받기</translation>
    </message>
    <message>
        <source>When an agent needs you or is done: a notification, and a chime if sound is on.</source>
        <translation>에이전트가 확인을 기다리거나 일을 마치면 알려요. 소리가 켜져 있으면 차임도 울려요.</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>조용히</translation>
    </message>
    <message>
        <source>No wandering, chatter or sound. Whatever needs you still shows.</source>
        <translation>돌아다니거나 말을 걸거나 소리를 내지 않아요. 확인이 필요한 일은 계속 보여요.</translation>
    </message>
</context>
<context>
    <name>WorkbenchWindow</name>
    <message>
        <source>Petyard Workbench</source>
        <translation>Petyard 작업대</translation>
    </message>
    <message>
        <source>%1, as it last read well</source>
        <translation>%1 (마지막으로 잘 읽힌 상태)</translation>
    </message>
    <message>
        <source>There is no sheet to show yet. Mend what is listed, and it appears as soon as you save.</source>
        <translation>아직 보여 줄 시트가 없어요. 목록의 문제를 고치고 저장하면 바로 나타나요.</translation>
    </message>
    <message>
        <source>Put a copy on the shelf</source>
        <translation>선반에 사본 올리기</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>의상</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>놀기</translation>
    </message>
    <message>
        <source>Cut it as a sheet</source>
        <translation>시트로 자르기</translation>
    </message>
    <message>
        <source>Update the copy on the shelf</source>
        <translation>선반의 사본 업데이트</translation>
    </message>
</context>
<context>
    <name>YardFriend</name>
    <message>
        <source>Space pats, the arrow keys move, and F2 edits.</source>
        <translation>스페이스로 쓰다듬고, 방향키로 옮기고, F2로 편집해요.</translation>
    </message>
</context>
<context>
    <name>YardToy</name>
    <message>
        <source>Space plays with it, the arrow keys move it, and Delete puts it away.</source>
        <translation>스페이스로 놀고, 화살표 키로 옮기고, Delete로 치워요.</translation>
    </message>
</context>
<context>
    <name>YardWindow</name>
    <message>
        <source>Mini window</source>
        <translation>미니 창</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>패널 숨기기</translation>
    </message>
    <message>
        <source>Show the panel</source>
        <translation>패널 보이기</translation>
    </message>
    <message>
        <source>To the farm</source>
        <translation>농장으로</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>일하는 하루</translation>
    </message>
</context>
<context>
    <name>petyard::AgentsModel</name>
    <message>
        <source>%1 needs no change.</source>
        <translation>%1 파일은 바꿀 필요가 없어요.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1에서</translation>
    </message>
    <message>
        <source>− %1
from %2</source>
        <translation>− %1
%2에서 제거</translation>
    </message>
    <message>
        <source>+ %1
on %2</source>
        <translation>+ %1
%2에 추가</translation>
    </message>
    <message>
        <source>Everything else in it stays.</source>
        <translation>나머지는 그대로예요.</translation>
    </message>
    <message>
        <source>this is a test</source>
        <translation>테스트예요</translation>
    </message>
    <message>
        <source>%1 has the event</source>
        <translation>%1 친구가 이벤트를 받았어요</translation>
    </message>
    <message>
        <source>They are out of sight just now.</source>
        <translation>지금은 보이지 않는 곳에 있어요.</translation>
    </message>
</context>
<context>
    <name>petyard::AlbumModel</name>
    <message>
        <source>Not found yet</source>
        <translation>아직 못 찾았어요</translation>
    </message>
    <message>
        <source>All year</source>
        <translation>일 년 내내</translation>
    </message>
    <message>
        <source>Any hour</source>
        <translation>언제나</translation>
    </message>
</context>
<context>
    <name>petyard::App</name>
    <message>
        <source>That did not work</source>
        <translation>잘 되지 않았어요</translation>
    </message>
    <message>
        <source>You and %1 have grown closer</source>
        <translation>%1하고 더 가까워졌어요</translation>
    </message>
    <message>
        <source>Draw over spritesheet.png</source>
        <translation>spritesheet.png 위에 그려 보세요</translation>
    </message>
    <message>
        <source>Each save shows here. guide.png is a layer to draw on top of.</source>
        <translation>저장할 때마다 여기에 보여요. guide.png는 밑에 깔고 그리는 레이어예요.</translation>
    </message>
    <message>
        <source>%1 is written</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>%1에 있어요.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>저장하지 못했어요</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>백업을 복원했어요</translation>
    </message>
    <message>
        <source>What was here before is in %1.</source>
        <translation>이전 내용은 %1에 있어요.</translation>
    </message>
    <message>
        <source>Draw over spritesheet.png and actions.png</source>
        <translation>spritesheet.png와 actions.png 위에 그려 보세요</translation>
    </message>
    <message>
        <source>Each save shows here. guide.png and actions-guide.png are layers to draw on top of.</source>
        <translation>저장할 때마다 여기에 보여요. guide.png와 actions-guide.png는 밑에 깔고 그리는 레이어예요.</translation>
    </message>
</context>
<context>
    <name>petyard::AutoBackups</name>
    <message>
        <source>The backup failed</source>
        <translation>백업에 실패했어요</translation>
    </message>
</context>
<context>
    <name>petyard::Camera</name>
    <message>
        <source>The photo could not be saved</source>
        <translation>사진을 저장하지 못했어요</translation>
    </message>
    <message>
        <source>The photo is in the album</source>
        <translation>사진을 도감에 넣었습니다</translation>
    </message>
</context>
<context>
    <name>petyard::Chat</name>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
</context>
<context>
    <name>petyard::CommandCall</name>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 실행에 실패했어요: %2.</translation>
    </message>
    <message>
        <source>A command lists no models. Leave the model empty to use its own.</source>
        <translation>명령은 모델을 나열하지 않아요. 모델을 비워 두면 기본 모델을 사용해요.</translation>
    </message>
    <message>
        <source>The %1 command is not on the PATH. Install it, and sign in to it in a terminal.</source>
        <translation>%1 명령이 PATH에 없어요. 설치하고 터미널에서 로그인하세요.</translation>
    </message>
    <message>
        <source>The reply was cut short at %1 characters.</source>
        <translation>답장이 %1자에서 잘렸어요.</translation>
    </message>
    <message>
        <source>%1 failed with code %2. It says: %3</source>
        <translation>%1이(가) 코드 %2(으)로 실패했어요. 내용: %3</translation>
    </message>
    <message>
        <source>%1 was silent for %2 s.</source>
        <translation>%1 서버가 %2초 동안 응답하지 않았어요.</translation>
    </message>
</context>
<context>
    <name>petyard::Conversations</name>
    <message>
        <source>There is nothing to say.</source>
        <translation>할 말이 없어요.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 characters.</source>
        <translation>%1자 한도를 넘어요.</translation>
    </message>
    <message>
        <source>There is no reply to try again.</source>
        <translation>다시 시도할 답장이 없어요.</translation>
    </message>
    <message>
        <source>The reply was stopped.</source>
        <translation>답장을 멈췄어요.</translation>
    </message>
    <message>
        <source>%1 has gone home. &quot;petyard welcome-back&quot; brings them back.</source>
        <translation>%1 친구는 집에 갔어요. &quot;petyard welcome-back&quot;으로 다시 불러요.</translation>
    </message>
    <message>
        <source>%1 is still talking.</source>
        <translation>%1 친구가 아직 말하고 있어요.</translation>
    </message>
    <message>
        <source>%1 went home before the reply was finished.</source>
        <translation>답장이 끝나기 전에 %1 친구가 집에 갔어요.</translation>
    </message>
    <message>
        <source>It takes two friends.</source>
        <translation>친구가 둘 필요해요.</translation>
    </message>
    <message>
        <source>The erased words may still be on the disk</source>
        <translation>지운 내용이 디스크에 남아 있을 수 있어요</translation>
    </message>
</context>
<context>
    <name>petyard::DayKeeper</name>
    <message>
        <source>Let&apos;s get to work. I will call you at %1.</source>
        <translation>일을 시작해요. %1에 부를게요.</translation>
    </message>
    <message>
        <source>The break is over. Ready when you are.</source>
        <translation>휴식이 끝났어요. 준비되면 시작해요.</translation>
    </message>
    <message>
        <source>%1 (due at %2)</source>
        <translation>%1(%2 예정이었음)</translation>
    </message>
</context>
<context>
    <name>petyard::Desktop</name>
    <message>
        <source>Put it away</source>
        <translation>치우기</translation>
    </message>
</context>
<context>
    <name>petyard::FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>petyard::FriendInfo</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
</context>
<context>
    <name>petyard::Garden</name>
    <message>
        <source>Empty plot</source>
        <translation>빈 밭</translation>
    </message>
    <message>
        <source>%1 hours, if watered</source>
        <translation>물을 주면 %1시간</translation>
    </message>
    <message>
        <source>In bloom</source>
        <translation>활짝 피었어요</translation>
    </message>
    <message>
        <source>Opens: %1</source>
        <translation>피는 때: %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1 남음</translation>
    </message>
    <message>
        <source>Dry · %1 to go</source>
        <translation>마름 · %1 남음</translation>
    </message>
</context>
<context>
    <name>petyard::Gifts</name>
    <message>
        <source>%1: a gift for the yard</source>
        <translation>%1: 마당에 온 선물</translation>
    </message>
    <message>
        <source>%1. Drag it wherever you like.</source>
        <translation>%1. 원하는 곳으로 끌어 놓으세요.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%2년 %1</translation>
    </message>
    <message>
        <source>%1. It waits under Garden.</source>
        <translation>%1. 꽃밭 탭에 있습니다.</translation>
    </message>
    <message>
        <source>A present from %1</source>
        <translation>%1의 선물</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>%1에 다시 나옵니다</translation>
    </message>
    <message>
        <source>Still growing</source>
        <translation>자라는 중</translation>
    </message>
    <message>
        <source>Fully grown</source>
        <translation>다 자랐습니다</translation>
    </message>
    <message>
        <source>Friends sit on it</source>
        <translation>친구들이 앉습니다</translation>
    </message>
    <message>
        <source>You and %1 have grown closer</source>
        <translation>%1하고 더 가까워졌어요</translation>
    </message>
</context>
<context>
    <name>petyard::Importing</name>
    <message>
        <source>Downloading… %1</source>
        <translation>내려받는 중… %1</translation>
    </message>
    <message>
        <source>Importing %1 of %2…</source>
        <translation>가져오는 중(%1/%2)…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>가져오는 중…</translation>
    </message>
</context>
<context>
    <name>petyard::ModelCall</name>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>모델의 답장이 비어 있어요.</translation>
    </message>
</context>
<context>
    <name>petyard::Notifier</name>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
</context>
<context>
    <name>petyard::Outdoors</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>morning</source>
        <translation>아침</translation>
    </message>
</context>
<context>
    <name>petyard::Painting</name>
    <message>
        <source>The yard cannot be painted</source>
        <translation>마당을 그릴 수 없어요</translation>
    </message>
</context>
<context>
    <name>petyard::Pastimes</name>
    <message>
        <source>The bugs are all hiding from the rain.</source>
        <translation>곤충들이 다 비를 피해 숨었어요.</translation>
    </message>
    <message>
        <source>The bed is empty. Shall we sow something?</source>
        <translation>꽃밭이 비었네. 뭐라도 심을까?</translation>
    </message>
    <message>
        <source>For me? Thank you!</source>
        <translation>나 주는 거야? 고마워!</translation>
    </message>
    <message>
        <source>Drink up!</source>
        <translation>쭉쭉 마셔!</translation>
    </message>
    <message>
        <source>Still nice and damp.</source>
        <translation>아직 촉촉해.</translation>
    </message>
</context>
<context>
    <name>petyard::PastimesView</name>
    <message>
        <source>%1, %2 cm</source>
        <translation>%1, %2 cm</translation>
    </message>
    <message>
        <source>%1: new in the album!</source>
        <translation>%1: 도감에 새로 등록!</translation>
    </message>
    <message>
        <source>%1: your biggest yet!</source>
        <translation>%1: 최고 기록!</translation>
    </message>
</context>
<context>
    <name>petyard::PhotosModel</name>
    <message>
        <source>No program opens pictures here</source>
        <translation>그림을 열 프로그램이 없습니다</translation>
    </message>
    <message>
        <source>The photo cannot be read</source>
        <translation>사진을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>The photo is copied</source>
        <translation>사진을 복사했습니다</translation>
    </message>
</context>
<context>
    <name>petyard::PlayPetsOffer</name>
    <message>
        <source>%1 · closeness %2</source>
        <translation>%1 · 친밀도 %2</translation>
    </message>
    <message>
        <source>Parked. %1</source>
        <translation>쉬는 중. %1</translation>
    </message>
</context>
<context>
    <name>petyard::Playback</name>
    <message>
        <source>gaze %1 · %2°</source>
        <translation>시선 %1 · %2°</translation>
    </message>
    <message>
        <source>%1 is empty · %2 plays</source>
        <translation>%1 비어 있음 · %2 재생</translation>
    </message>
    <message>
        <source>%1 · column %2 · spare</source>
        <translation>%1 · %2열 · 여분</translation>
    </message>
    <message>
        <source>%1 · column %2 · %3 ms</source>
        <translation>%1 · %2열 · %3 ms</translation>
    </message>
    <message>
        <source>gazes</source>
        <translation>시선</translation>
    </message>
    <message>
        <source>%1 · cell %2 · %3 ms</source>
        <translation>%1 · %2번 칸 · %3 ms</translation>
    </message>
    <message>
        <source>anchor %1</source>
        <translation>기준점 %1</translation>
    </message>
    <message>
        <source>anchor %1 (the feet)</source>
        <translation>기준점 %1 (발)</translation>
    </message>
    <message>
        <source>hand %1</source>
        <translation>손 %1</translation>
    </message>
</context>
<context>
    <name>petyard::ProviderList</name>
    <message>
        <source>the %1 command</source>
        <translation>%1 명령</translation>
    </message>
</context>
<context>
    <name>petyard::Server</name>
    <message>
        <source>Cannot create the socket %1.</source>
        <translation>%1 소켓을 만들 수 없어요.</translation>
    </message>
    <message>
        <source>Cannot create the socket %1: %2.</source>
        <translation>%1 소켓을 만들 수 없어요: %2.</translation>
    </message>
    <message>
        <source>The request is over the limit of 1 MiB.</source>
        <translation>요청이 1 MiB 한도를 넘어요.</translation>
    </message>
</context>
<context>
    <name>petyard::ServerCall</name>
    <message>
        <source>The system&apos;s keychain did not answer.</source>
        <translation>시스템 키체인이 응답하지 않았어요.</translation>
    </message>
    <message>
        <source>%1 was silent for %2 s.</source>
        <translation>%1 서버가 %2초 동안 응답하지 않았어요.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is over the limit of 16 MiB.</source>
        <translation>서버의 응답이 16 MiB 한도를 넘어요.</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2).</source>
        <translation>%1 서버에 오류가 났어요(HTTP %2).</translation>
    </message>
    <message>
        <source>%1 sends Petyard to another address (HTTP %2), which is not followed.</source>
        <translation>%1 서버가 다른 주소로 보내려 했지만(HTTP %2) 따라가지 않아요.</translation>
    </message>
    <message>
        <source>%1 wants a key (HTTP %2).</source>
        <translation>%1 서버에는 키가 필요해요(HTTP %2).</translation>
    </message>
    <message>
        <source>%1 refused the key (HTTP %2).</source>
        <translation>%1 서버가 키를 거부했어요(HTTP %2).</translation>
    </message>
    <message>
        <source>%1 does not know that model or address (HTTP %2).</source>
        <translation>%1 서버가 그 모델이나 주소를 몰라요(HTTP %2).</translation>
    </message>
    <message>
        <source>%1 has no chat at that address (HTTP %2). An OpenAI-compatible one usually ends in /v1.</source>
        <translation>%1 서버의 그 주소에는 대화 기능이 없어요(HTTP %2). OpenAI 호환 주소는 보통 /v1로 끝나요.</translation>
    </message>
    <message>
        <source>%1 is over a rate limit or a quota (HTTP %2).</source>
        <translation>%1 서버의 속도 제한이나 할당량을 넘었어요(HTTP %2).</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>서버의 응답: %1</translation>
    </message>
    <message>
        <source>%1 refused the connection. Is the server running?</source>
        <translation>%1 서버가 연결을 거부했어요. 서버가 켜져 있나요?</translation>
    </message>
    <message>
        <source>%1 cannot be found. Check the address and the network.</source>
        <translation>%1 서버를 찾을 수 없어요. 주소와 네트워크를 확인하세요.</translation>
    </message>
    <message>
        <source>%1 sends Petyard to another address, which is not followed.</source>
        <translation>%1 서버가 다른 주소로 보내려 했지만 따라가지 않아요.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>%1에 연결할 수 없어요: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a list of models. Check the provider&apos;s type and address.</source>
        <translation>서버의 응답이 모델 목록이 아니에요. 제공자의 종류와 주소를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>petyard::Shell</name>
    <message>
        <source>This desktop lets no program stand on it, so friends stay in the yard. The mini window keeps them close.</source>
        <translation>이 데스크톱에는 설 수 없어서 친구들은 마당에 있어요. 미니 창으로 곁에 둘 수 있어요.</translation>
    </message>
    <message>
        <source>Here is the mini window</source>
        <translation>미니 창을 열었어요</translation>
    </message>
    <message>
        <source>Everyone is hidden</source>
        <translation>모두 숨었습니다</translation>
    </message>
</context>
<context>
    <name>petyard::Stage</name>
    <message>
        <source>That friend is not here.</source>
        <translation>그 친구는 여기에 없어요.</translation>
    </message>
    <message>
        <source>%1 is being carried.</source>
        <translation>%1은(는) 지금 들려 있어요.</translation>
    </message>
</context>
<context>
    <name>petyard::SurprisesModel</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
</context>
<context>
    <name>petyard::ToyBox</name>
    <message>
        <source>Nobody is in sight to play with it.</source>
        <translation>가지고 놀 친구가 보이지 않아요.</translation>
    </message>
</context>
<context>
    <name>petyard::Tray</name>
    <message>
        <source>Open the yard</source>
        <translation>마당 열기</translation>
    </message>
    <message>
        <source>Open the mini window</source>
        <translation>미니 창 열기</translation>
    </message>
    <message>
        <source>Hide desktop friends</source>
        <translation>바탕화면 친구 숨기기</translation>
    </message>
    <message>
        <source>Show desktop friends</source>
        <translation>바탕화면 친구 보이기</translation>
    </message>
    <message>
        <source>Bring them to this screen</source>
        <translation>이 화면으로 부르기</translation>
    </message>
    <message>
        <source>Quit Petyard</source>
        <translation>Petyard 종료</translation>
    </message>
    <message>
        <source>Hide them for an hour</source>
        <translation>한 시간 숨기기</translation>
    </message>
</context>
<context>
    <name>petyard::Workbench</name>
    <message>
        <source>That could not be saved</source>
        <translation>저장하지 못했어요</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>잘 되지 않았어요</translation>
    </message>
    <message>
        <source>%1 has its new art</source>
        <translation>%1의 그림이 새로 바뀌었어요</translation>
    </message>
</context>
<context>
    <name>petyard::WorkingDay</name>
    <message>
        <source>%1, then every %2</source>
        <translation>%1, 이후 %2마다</translation>
    </message>
</context>
</TS>
