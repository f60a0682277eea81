<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>gw::Message</name>
    <message>
        <source>Your answer</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>채점</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 맞았습니다!!</translation>
    </message>
    <message>
        <source>? undecided</source>
        <translation>? 판정 못 함</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 틀렸습니다</translation>
    </message>
    <message>
        <source>✗ bad format</source>
        <translation>✗ 출력 형식 오류</translation>
    </message>
    <message>
        <source>✗ impossible</source>
        <translation>✗ 불가능</translation>
    </message>
    <message>
        <source>✓ has a walk</source>
        <translation>✓ 경로 있음</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>케이스 목록</translation>
    </message>
    <message>
        <source>own move</source>
        <translation>직접 이동</translation>
    </message>
    <message>
        <source>open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>check</source>
        <translation>채점</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 그림</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 애니메이션</translation>
    </message>
    <message>
        <source>the whole walk</source>
        <translation>전체 경로</translation>
    </message>
    <message>
        <source>light</source>
        <translation>밝은 칸</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>어두운 칸</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>흑백</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 픽셀</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Numbers in the cells</source>
        <translation>칸에 숫자 표시</translation>
    </message>
    <message>
        <source>Caption with the explanation</source>
        <translation>그림 아래에 설명 넣기</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>스타일</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>칸 크기</translation>
    </message>
    <message>
        <source>All cases go into one file.</source>
        <translation>모든 케이스를 한 파일에 담습니다.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>열 수 없음</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>저장하지 않은 변경 사항</translation>
    </message>
    <message>
        <source>This case has edits that are not saved. Save them?</source>
        <translation>이 케이스에 저장하지 않은 변경 사항이 있습니다. 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>저장 안 함(&amp;D)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>저장할 수 없음</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>최근 파일 없음</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>경로 복사</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>채점(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>A file is still being read or written. Cancel that and quit?</source>
        <translation>아직 파일을 읽거나 쓰는 중입니다. 취소하고 끝낼까요?</translation>
    </message>
    <message>
        <source>Apart from that, the answer is right.</source>
        <translation>그 점만 빼면 맞는 답입니다.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>맞았습니다!!</translation>
    </message>
    <message>
        <source>Move %1 stays on %2: the same cell is given twice.</source>
        <translation>%1번째 이동이 %2에 그대로 머뭅니다. 같은 칸을 두 번 출력했습니다.</translation>
    </message>
    <message>
        <source>Move %1 only goes back the way it came. A loop needs at least 4 cells.</source>
        <translation>%1번째 이동은 온 길을 되돌아갈 뿐입니다. 순환 경로에는 적어도 4칸이 필요합니다.</translation>
    </message>
    <message>
        <source>Move %1 came back to the start %2 with %3 {cell|cells} still unvisited.</source>
        <translation>%1번째 이동에서 %3칸을 방문하지 않은 채 시작점인 %2 칸으로 돌아왔습니다.</translation>
    </message>
    <message>
        <source>Move %1 came back to %2, which was already visited.</source>
        <translation>%1번째 이동에서 이미 방문한 %2 칸으로 돌아왔습니다.</translation>
    </message>
    <message>
        <source>The walk stopped at %1 after %2 {move|moves} and left %3 unvisited.</source>
        <translation>%2번 움직이고 %1에서 멈춰, %3 칸을 방문하지 않았습니다.</translation>
    </message>
    <message>
        <source>The walk stopped at %1 after %2 {move|moves} with %3 cells unvisited, the first at %4.</source>
        <translation>%2번 움직이고 %1에서 멈춰, %3칸을 방문하지 않았습니다. 그중 첫 칸은 %4입니다.</translation>
    </message>
    <message>
        <source>unvisited</source>
        <translation>미방문</translation>
    </message>
    <message>
        <source>first %1 unvisited</source>
        <translation>미방문 중 처음 %1칸</translation>
    </message>
    <message>
        <source>%1 {cell|cells} unvisited</source>
        <translation>%1칸 미방문</translation>
    </message>
    <message>
        <source>The ride collects joy %1 where %2 is possible.</source>
        <translation>이 경로로 얻는 기쁨은 %1이지만 %2까지 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>It leaves out %1 {cell|cells}. The best ride leaves out only the cheapest dark cell, %2.</source>
        <translation>이 경로는 %1칸을 빠뜨립니다. 최적의 경로는 기쁨이 가장 작은 어두운 칸 %2 하나만 제외합니다.</translation>
    </message>
    <message>
        <source>cheapest dark</source>
        <translation>어두운 칸 중 최소</translation>
    </message>
    <message>
        <source>It leaves out %1 {cell|cells}. With an odd side, a ride can visit them all.</source>
        <translation>이 경로는 %1칸을 빠뜨립니다. 길이가 홀수인 변이 있으면 모든 칸을 방문할 수 있습니다.</translation>
    </message>
    <message>
        <source>The ride collects joy %1, the most that is possible.</source>
        <translation>이 경로로 얻는 기쁨은 %1이며, 이것이 최댓값입니다.</translation>
    </message>
    <message>
        <source>With one cell to visit, the walk has no moves.</source>
        <translation>방문할 칸이 하나뿐이므로 이동이 없습니다.</translation>
    </message>
    <message>
        <source>The walk visits all %1 cells once each in %2 {move|moves} and ends at %3.</source>
        <translation>%2번 이동하여 %1칸을 모두 한 번씩 방문하고 %3에 도착합니다.</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>채점 불가</translation>
    </message>
    <message>
        <source>The answer gives no walk, and the time ran out before this floor was decided.</source>
        <translation>답에 경로가 없는데, 이 평면도에 경로가 있는지 판정하기 전에 시간이 다 되었습니다.</translation>
    </message>
    <message>
        <source>Wrong at move %1</source>
        <translation>%1번째 이동에서 틀림</translation>
    </message>
    <message>
        <source>Move %1 left the %2 × %3 board, from %4 to %5.</source>
        <translation>%1번째 이동에서 %2 × %3 격자를 벗어났습니다: %4 → %5.</translation>
    </message>
    <message>
        <source>leaves here</source>
        <translation>여기서 이탈</translation>
    </message>
    <message>
        <source>Move %1 went from %2 into the blocked cell %3.</source>
        <translation>%1번째 이동이 %2에서 막힌 칸인 %3 칸으로 들어갔습니다.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>막힌 칸</translation>
    </message>
    <message>
        <source>Move %1, from %2 to %3, is not a king&apos;s move.</source>
        <translation>킹은 %2에서 %3까지 한 번에 갈 수 없습니다(%1번째 이동).</translation>
    </message>
    <message>
        <source>too far</source>
        <translation>너무 멂</translation>
    </message>
    <message>
        <source>again</source>
        <translation>재방문</translation>
    </message>
    <message>
        <source>Wrong end</source>
        <translation>도착점이 틀림</translation>
    </message>
    <message>
        <source>The walk ended on %1, but must end on %2.</source>
        <translation>경로가 %1에서 끝났지만 %2에서 끝나야 합니다.</translation>
    </message>
    <message>
        <source>ended here</source>
        <translation>여기서 끝남</translation>
    </message>
    <message>
        <source>must end here</source>
        <translation>올바른 도착점</translation>
    </message>
    <message>
        <source>Not a loop</source>
        <translation>순환 경로가 아님</translation>
    </message>
    <message>
        <source>A loop needs at least 4 cells, and this case has only %1.</source>
        <translation>순환 경로에는 적어도 4칸이 필요한데, 이 케이스에는 %1칸뿐입니다.</translation>
    </message>
    <message>
        <source>The walk ended on %1 and did not come back to its start %2.</source>
        <translation>경로가 %1에서 끝났고 시작점인 %2 칸으로 돌아오지 않았습니다.</translation>
    </message>
    <message>
        <source>Wrong start</source>
        <translation>시작점이 틀림</translation>
    </message>
    <message>
        <source>The walk starts on %1, but must start on %2.</source>
        <translation>경로가 %1에서 시작하지만 %2에서 시작해야 합니다.</translation>
    </message>
    <message>
        <source>The start %1 is a blocked cell.</source>
        <translation>시작점인 %1 칸이 막혀 있습니다.</translation>
    </message>
    <message>
        <source>The start %1 is off the %2 × %3 board.</source>
        <translation>시작점인 %1 칸이 %2 × %3 격자 밖에 있습니다.</translation>
    </message>
    <message>
        <source>starts here</source>
        <translation>여기서 시작</translation>
    </message>
    <message>
        <source>It looks counted from 0, but cells are counted from 1.</source>
        <translation>0부터 센 것 같습니다. 행과 열은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>The answer says %1, and there is indeed no walk.</source>
        <translation>출력한 답은 %1이고, 실제로 경로가 없습니다.</translation>
    </message>
    <message>
        <source>A walk exists</source>
        <translation>경로가 있습니다</translation>
    </message>
    <message>
        <source>The answer says %1, but a walk exists.</source>
        <translation>출력한 답은 %1이지만 경로가 있습니다.</translation>
    </message>
    <message>
        <source>There is no walk</source>
        <translation>경로가 없습니다</translation>
    </message>
    <message>
        <source>The answer says UNDECIDED, but the right answer is IMPOSSIBLE.</source>
        <translation>UNDECIDED를 출력했지만 정답은 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>답이 없음</translation>
    </message>
    <message>
        <source>UNDECIDED is no answer to this problem. Give a walk or %1.</source>
        <translation>이 문제에서 UNDECIDED는 답이 될 수 없습니다. 답은 경로 또는 %1입니다.</translation>
    </message>
    <message>
        <source>The output ends before this case&apos;s answer.</source>
        <translation>이 케이스의 답이 나오기 전에 출력이 끝났습니다.</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>이동이 없음</translation>
    </message>
    <message>
        <source>The answer begins, but its line of moves is missing.</source>
        <translation>답의 첫 줄은 있지만 이동 문자열이 없습니다.</translation>
    </message>
    <message>
        <source>Extra text</source>
        <translation>불필요한 출력</translation>
    </message>
    <message>
        <source>Found %1 after the last answer. A judge accepts nothing extra.</source>
        <translation>마지막 답 뒤에 출력이 더 있습니다: %1. 채점기는 불필요한 출력을 인정하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 follows after white space, but a judge reads the moves as one word.</source>
        <translation>공백 뒤에 %1 부분이 이어집니다. 채점기는 이동 문자열을 공백 없는 한 단어로 읽습니다.</translation>
    </message>
    <message>
        <source>A judge would refuse this</source>
        <translation>출력 형식이 잘못되었습니다</translation>
    </message>
    <message>
        <source>Found %1, but a judge accepts only the spelling %2.</source>
        <translation>출력한 답은 %1이지만 채점기는 %2만 인정합니다.</translation>
    </message>
    <message>
        <source>Found %1 where %2 or %3 was expected.</source>
        <translation>%2 또는 %3 자리에 다른 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>Move %1 is in lower case, but a judge accepts only the spelling U, D, L, R.</source>
        <translation>%1번째 이동이 소문자입니다. 채점기는 대문자 U, D, L, R만 인정합니다.</translation>
    </message>
    <message>
        <source>Found the unknown character %1 at position %2. Moves are U, D, L and R.</source>
        <translation>%2번째 글자가 알 수 없는 문자입니다: %1. 이동은 U, D, L, R로 나타냅니다.</translation>
    </message>
    <message>
        <source>stops here</source>
        <translation>여기서 멈춤</translation>
    </message>
    <message>
        <source>The output ends after the row of step %1, with no column.</source>
        <translation>%1단계의 행만 있고 열이 없는 채로 출력이 끝났습니다.</translation>
    </message>
    <message>
        <source>Found %1 where the row and column of step %2 were expected.</source>
        <translation>%2단계의 행과 열이 올 자리에 다른 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>It would be right with rows and columns swapped: write the row first.</source>
        <translation>행과 열을 바꾸면 맞는 답입니다. 행을 먼저 출력하세요.</translation>
    </message>
    <message>
        <source>It would be right with rows and columns swapped: U and D change the row, and L and R the column.</source>
        <translation>행과 열을 반대로 쓴 것 같습니다. U, D는 위아래, L, R은 좌우 이동입니다.</translation>
    </message>
    <message>
        <source>It would be right with up and down swapped: U lowers the row number.</source>
        <translation>위아래를 바꾸면 맞는 답입니다. U는 행 번호가 작아지는 방향입니다.</translation>
    </message>
    <message>
        <source>It would be right with the row and column of its start or end swapped: the row comes first.</source>
        <translation>시작점이나 도착점의 행과 열을 바꾸면 맞는 답입니다. 행이 먼저 주어집니다.</translation>
    </message>
    <message>
        <source>No cell is cut off so far.</source>
        <translation>아직 고립된 칸이 없습니다.</translation>
    </message>
    <message>
        <source>Still to visit: %1 light, %2 dark.</source>
        <translation>남은 칸: 밝은 칸 %1개, 어두운 칸 %2개.</translation>
    </message>
    <message>
        <source>Past the end</source>
        <translation>도착점을 지나침</translation>
    </message>
    <message>
        <source>The ride must stop on %1, and cannot come back to it.</source>
        <translation>%1에서 멈춰야 하는데, 그 칸으로는 다시 돌아갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The way to %1 is still open.</source>
        <translation>%1까지 가는 길이 아직 열려 있습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 cells</source>
        <translation>%2칸 중 %1칸</translation>
    </message>
    <message>
        <source>Every cell is visited, but the walk ends on %1 and must end on %2.</source>
        <translation>모든 칸을 방문했지만 %1에서 끝났습니다. %2에서 끝나야 합니다.</translation>
    </message>
    <message>
        <source>You did it</source>
        <translation>성공했습니다</translation>
    </message>
    <message>
        <source>Your walk visits every cell once, in %1 {move|moves}.</source>
        <translation>%1번 이동하여 모든 칸을 한 번씩 방문했습니다.</translation>
    </message>
    <message>
        <source>One more move, back to %1, closes the loop.</source>
        <translation>한 번 더 이동해 %1 칸으로 돌아가면 순환 경로가 완성됩니다.</translation>
    </message>
    <message>
        <source>No way home</source>
        <translation>돌아갈 길이 없음</translation>
    </message>
    <message>
        <source>Every cell is visited, but no new move leads back to %1.</source>
        <translation>모든 칸을 방문했지만 %1 칸으로 돌아갈 새 길이 없습니다.</translation>
    </message>
    <message>
        <source>The loop closed on %1 with %2 {cell|cells} still to visit.</source>
        <translation>아직 %2칸이 남았는데 %1 칸으로 돌아왔습니다.</translation>
    </message>
    <message>
        <source>No move is left from %1, and %2 {cell is|cells are} still unvisited.</source>
        <translation>%1에서 더 갈 곳이 없는데, 아직 %2칸을 방문하지 않았습니다.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>갈 곳이 없음</translation>
    </message>
    <message>
        <source>At the end too early</source>
        <translation>너무 일찍 도착</translation>
    </message>
    <message>
        <source>The end %1 must come last, but it is used up with %2 {cell|cells} still to visit.</source>
        <translation>도착점인 %1 칸은 마지막에 방문해야 하는데, %2칸이 남은 채로 방문했습니다.</translation>
    </message>
    <message>
        <source>The end is sealed off</source>
        <translation>도착점이 고립됨</translation>
    </message>
    <message>
        <source>The walk must finish on %1, but no way leads there any more.</source>
        <translation>%1에서 끝나야 하는데, 이제 그 칸으로 가는 길이 없습니다.</translation>
    </message>
    <message>
        <source>Cells cut off</source>
        <translation>고립된 칸이 생김</translation>
    </message>
    <message>
        <source>The unvisited cells lie in %1 separate parts, and the walk can finish only one. That cuts off %2 {cell|cells}.</source>
        <translation>남은 칸이 %1개 구역으로 나뉘었고, 그중 한 구역만 마칠 수 있습니다. 그래서 %2칸이 고립됩니다.</translation>
    </message>
    <message>
        <source>%1 cells have a way in but no way out. The walk can finish in only one of them.</source>
        <translation>들어가면 나올 수 없는 칸이 %1개입니다. 경로는 그중 한 칸에서만 끝날 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 {cell has|cells have} a way in but no way out, and the walk must finish on %2.</source>
        <translation>들어가면 나올 수 없는 칸이 %1개 있는데, 경로는 %2에서 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Too many dead ends</source>
        <translation>막다른 칸이 너무 많음</translation>
    </message>
    <message>
        <source>Joy lost</source>
        <translation>놓친 기쁨</translation>
    </message>
    <message>
        <source>The ride can no longer take in %1 {cell|cells} worth %2. The best ride misses %3.</source>
        <translation>이제 %1칸을 방문할 수 없어 기쁨을 %2만큼 놓칩니다. 최적의 경로는 %3만큼만 놓칩니다.</translation>
    </message>
    <message>
        <source>Your ride collects %1, and no ride collects more.</source>
        <translation>얻은 기쁨은 %1이며, 이보다 많이 얻는 경로는 없습니다.</translation>
    </message>
    <message>
        <source>Not the best ride</source>
        <translation>최적이 아닙니다</translation>
    </message>
    <message>
        <source>Your ride collects %1, where %2 is possible. It leaves out %3 {cell|cells}.</source>
        <translation>얻은 기쁨은 %1이지만 %2까지 얻을 수 있습니다. %3칸을 빠뜨렸습니다.</translation>
    </message>
    <message>
        <source>Found %1 and no line that begins with a number. %2</source>
        <translation>숫자로 시작하는 줄이 없고 %1 같은 내용만 있습니다. %2</translation>
    </message>
    <message>
        <source>The input is empty. %1</source>
        <translation>입력이 비어 있습니다. %1</translation>
    </message>
    <message>
        <source>Expected numbers, but found more than %1 lines that begin with a word.</source>
        <translation>수가 와야 하는데, 단어로 시작하는 줄이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Found %1 where a whole number was expected.</source>
        <translation>정수가 올 자리에 다른 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>The number %1 has too many digits.</source>
        <translation>수의 자릿수가 너무 많습니다: %1.</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write it without the point.</source>
        <translation>%1 값이 %2인지 %3인지 알 수 없습니다. 점 없이 쓰세요.</translation>
    </message>
    <message>
        <source>Found a board of %1 × %2, but each side must be at least 1.</source>
        <translation>격자 크기가 %1 × %2입니다. 각 변의 길이는 1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Found a board of %1 × %2, but the limit for a side is %3.</source>
        <translation>격자 크기가 %1 × %2입니다. 각 변의 길이는 %3 이하여야 합니다.</translation>
    </message>
    <message>
        <source>The start %1 is off the board: rows are 1 to %2 and columns 1 to %3.</source>
        <translation>시작점인 %1 칸이 격자 밖에 있습니다. 행은 1부터 %2까지, 열은 1부터 %3까지입니다.</translation>
    </message>
    <message>
        <source>The end %1 is off the board: rows are 1 to %2 and columns 1 to %3.</source>
        <translation>도착점인 %1 칸이 격자 밖에 있습니다. 행은 1부터 %2까지, 열은 1부터 %3까지입니다.</translation>
    </message>
    <message>
        <source>%1 It looks counted from 0, but cells are counted from 1.</source>
        <translation>%1 0부터 센 것 같습니다. 행과 열은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>Found %1 where a row and a column were expected, as in 3,2.</source>
        <translation>3,2처럼 행과 열이 올 자리에 다른 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>The cell %1 looks counted from 0, but cells are counted from 1.</source>
        <translation>%1 칸은 0부터 센 것 같습니다. 행과 열은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>The cell %1 is off every board: rows and columns are 1 to %2 at most.</source>
        <translation>%1 칸은 어떤 격자에도 없습니다. 행과 열은 1 이상 %2 이하입니다.</translation>
    </message>
    <message>
        <source>Found more than %1 numbers, but a case has %2: %3.</source>
        <translation>수가 %1개를 넘습니다. 한 케이스는 수 %2개(%3)입니다.</translation>
    </message>
    <message>
        <source>Found %1 {number|numbers}, but a case has %2: %3.</source>
        <translation>수가 %1개 있습니다. 한 케이스는 수 %2개(%3)입니다.</translation>
    </message>
    <message>
        <source>The king starts at (1, 1), so the end must be another cell.</source>
        <translation>킹은 (1, 1)에서 시작하므로 도착점은 다른 칸이어야 합니다.</translation>
    </message>
    <message>
        <source>Found more cases than the limit of %1.</source>
        <translation>케이스가 최대 개수인 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>The count of cases is %1, but it must be from 1 to the limit of %2.</source>
        <translation>케이스의 개수가 %1입니다. 1 이상 %2 이하여야 합니다.</translation>
    </message>
    <message>
        <source>The count says %1 {case|cases}, but more numbers follow, beginning with %2. A case is %3.</source>
        <translation>케이스의 개수는 %1개인데, 그 뒤에 %2부터 수가 더 있습니다. 한 케이스의 형식은 %3입니다.</translation>
    </message>
    <message>
        <source>The count says %1 {case|cases}, which is %2 numbers, but the input ends after %3. A case is %4.</source>
        <translation>케이스가 %1개이면 수가 %2개 필요한데, %3개만 있고 입력이 끝났습니다. 한 케이스의 형식은 %4입니다.</translation>
    </message>
    <message>
        <source>Expected a count, then %1 for each case.</source>
        <translation>케이스의 개수에 이어 케이스마다 %1 값이 주어져야 합니다.</translation>
    </message>
    <message>
        <source>Expected the four numbers %1.</source>
        <translation>네 개의 수(%1)가 주어져야 합니다.</translation>
    </message>
    <message>
        <source>Found a fifth number, %1, but the input is one case with no count: %2.</source>
        <translation>다섯 번째 수(%1)가 있습니다. 입력은 개수 없이 케이스 하나(%2)만 주어져야 합니다.</translation>
    </message>
    <message>
        <source>Found %1 where the map&apos;s header should have %2.</source>
        <translation>지도 헤더의 %2 자리에 다른 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>Found %1 where a side from 1 to %2 was expected.</source>
        <translation>변의 길이(1 이상 %2 이하)가 올 자리에 다른 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>The header says %1 {row|rows}, but the map ends after %2. The file may be cut off.</source>
        <translation>헤더에는 %1행이라고 되어 있는데 지도가 %2행에서 끝납니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>The header says %1 {row|rows}, but more follow.</source>
        <translation>헤더에는 %1행이라고 되어 있는데 행이 더 있습니다.</translation>
    </message>
    <message>
        <source>This row has %1 {cell|cells}, but the first has %2.</source>
        <translation>이 행은 %1칸인데 첫 행은 %2칸입니다.</translation>
    </message>
    <message>
        <source>Found %1 in column %2. A Moving AI map has . G S for free cells and @ O T W for blocked ones.</source>
        <translation>%2열에 쓸 수 없는 문자가 있습니다: %1. Moving AI 지도에서 빈칸은 . G S, 막힌 칸은 @ O T W입니다.</translation>
    </message>
    <message>
        <source>Found a second %1 at %2; the first is at %3. A floor has at most one.</source>
        <translation>%1 문자가 %3에 이어 %2에도 있습니다. 평면도에 하나만 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The end %1 is a blocked cell.</source>
        <translation>도착점인 %1 칸이 막혀 있습니다.</translation>
    </message>
    <message>
        <source>Every cell of the floor is blocked. At least one must be free.</source>
        <translation>평면도의 모든 칸이 막혀 있습니다. 빈칸이 적어도 하나 있어야 합니다.</translation>
    </message>
    <message>
        <source>A loop ends at its start, but this floor has its end at %1. Leave out the end or the loop.</source>
        <translation>순환 경로는 시작점에서 끝나는데, 이 평면도는 도착점이 %1입니다. 도착점과 순환 조건 중 하나를 빼세요.</translation>
    </message>
    <message>
        <source>Found the joy %1, but a joy cannot be negative.</source>
        <translation>기쁨 값이 %1입니다. 기쁨은 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>Found the joy %1, but the limit for a joy is %2.</source>
        <translation>기쁨 값이 %1입니다. 기쁨은 %2 이하여야 합니다.</translation>
    </message>
    <message>
        <source>A board of %1 × %2 needs %3 {value|values}, but the input ends after %4. The file may be cut off. A table without R C needs at least 2 rows and 3 columns.</source>
        <translation>%1 × %2 격자에는 값이 %3개 필요한데, %4개만 있고 입력이 끝났습니다. 파일이 잘렸을 수 있습니다. R C가 없는 표는 2행 3열 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>A board of %1 × %2 needs %3 {value|values}, but more follow. R C may be wrong, or the file cut off. A table without R C needs at least 2 rows and 3 columns.</source>
        <translation>%1 × %2 격자에는 값이 %3개 필요한데 값이 더 있습니다. R C가 틀렸거나 파일이 잘렸을 수 있습니다. R C가 없는 표는 2행 3열 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The table has more rows or columns than the limit of %1.</source>
        <translation>표의 행이나 열이 최대 개수인 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Expected R C, then R rows of C values.</source>
        <translation>R C에 이어 R개의 줄에 값이 C개씩 주어져야 합니다.</translation>
    </message>
    <message>
        <source>Found one number where R C and the values were expected. The file may be cut off.</source>
        <translation>R C와 값들이 올 자리에 수가 하나뿐입니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>Expected rows of joy values.</source>
        <translation>기쁨 값이 한 줄에 한 행씩 주어져야 합니다.</translation>
    </message>
    <message>
        <source>Reading failed.</source>
        <translation>읽지 못했습니다.</translation>
    </message>
    <message>
        <source>One cell, no moves</source>
        <translation>한 칸, 이동 없음</translation>
    </message>
    <message>
        <source>The start is the only cell, so the walk is already complete.</source>
        <translation>시작점이 유일한 칸이므로 경로가 이미 완성되었습니다.</translation>
    </message>
    <message>
        <source>All %1 cells, %2 {move|moves}</source>
        <translation>%1칸 모두 방문, %2번 이동</translation>
    </message>
    <message>
        <source>The board is one cell wide, and the walk goes straight from one end to the other.</source>
        <translation>격자가 한 줄이므로 한쪽 끝에서 다른 쪽 끝까지 곧장 갑니다.</translation>
    </message>
    <message>
        <source>IMPOSSIBLE</source>
        <translation>IMPOSSIBLE</translation>
    </message>
    <message>
        <source>The walk starts on %1 and may not enter a cell twice, so it cannot also end there.</source>
        <translation>경로는 %1에서 시작하고 같은 칸을 두 번 지날 수 없으므로, 그 칸에서 끝날 수 없습니다.</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>고립</translation>
    </message>
    <message>
        <source>Best joy: %1</source>
        <translation>기쁨의 최댓값: %1</translation>
    </message>
    <message>
        <source>One side of the board is odd, so sweeping to and fro ends in the far corner. The ride takes in all %1 cells, and no ride can collect more.</source>
        <translation>길이가 홀수인 변이 있으므로 지그재그로 훑으면 반대쪽 구석에서 끝납니다. %1칸을 모두 지나므로 이보다 큰 기쁨은 얻을 수 없습니다.</translation>
    </message>
    <message>
        <source>Both ends are light, so a ride holds one more light cell than dark. The board has %1 of each, so a dark cell must be left out. The cheapest is %2, worth %3.</source>
        <translation>양 끝이 밝은 칸이므로 경로에는 밝은 칸이 어두운 칸보다 하나 많습니다. 격자에는 각각 %1개씩 있으므로 어두운 칸 하나를 제외해야 합니다. 그중 기쁨이 가장 작은 칸은 %2이고, 값은 %3입니다.</translation>
    </message>
    <message>
        <source>%1 is the only free cell, so the walk is already complete.</source>
        <translation>빈칸이 %1 하나뿐이므로 경로가 이미 완성되었습니다.</translation>
    </message>
    <message>
        <source>All %1 free cells, %2 {move|moves}</source>
        <translation>빈칸 %1개 모두 방문, %2번 이동</translation>
    </message>
    <message>
        <source>The loop leaves %1, takes in the %2 light and %3 dark cells by turns, and comes back.</source>
        <translation>%1에서 출발해 밝은 칸 %2개와 어두운 칸 %3개를 번갈아 지나고 제자리로 돌아옵니다.</translation>
    </message>
    <message>
        <source>The walk goes from %1 to %2, and takes in the %3 light and %4 dark {cell|cells} by turns.</source>
        <translation>%1에서 %2까지 가면서 밝은 칸 %3개와 어두운 칸 %4개를 번갈아 지납니다.</translation>
    </message>
    <message>
        <source>No start was given, so the solver chose %1.</source>
        <translation>시작점이 주어지지 않아 %1 칸을 자동으로 골랐습니다.</translation>
    </message>
    <message>
        <source>UNDECIDED</source>
        <translation>UNDECIDED</translation>
    </message>
    <message>
        <source>Time ran out with neither a walk nor a proof that there is none. This floor may still have a walk, and more time may settle it.</source>
        <translation>경로도, 경로가 없다는 증명도 찾지 못한 채 시간이 다 되었습니다. 경로가 있을 수도 있으며, 더 탐색하면 판정될 수 있습니다.</translation>
    </message>
    <message>
        <source>Neither a walk nor a proof was found, so this floor may still have a walk.</source>
        <translation>경로도 증명도 찾지 못했습니다. 이 평면도에는 경로가 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This build has no complete search, as it was made without CaDiCaL.</source>
        <translation>이 빌드는 CaDiCaL 없이 만들어져 완전 탐색을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>고립</translation>
    </message>
    <message>
        <source>But it must begin at %1 and finish at %2.</source>
        <translation>하지만 경로는 %1에서 시작해 %2에서 끝나야 합니다.</translation>
    </message>
    <message>
        <source>But it begins at %1, and can finish in only one of the two.</source>
        <translation>하지만 경로는 %1에서 시작하고, 둘 중 한 곳에서만 끝날 수 있습니다.</translation>
    </message>
    <message>
        <source>But it finishes at %1, and can begin in only one of the two.</source>
        <translation>하지만 경로는 %1에서 끝나고, 둘 중 한 곳에서만 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>That takes three ends, and a walk has only two.</source>
        <translation>그러려면 끝이 세 개 필요한데, 경로의 끝은 두 개뿐입니다.</translation>
    </message>
    <message>
        <source>A loop enters each cell from one neighbour and leaves by another, but the ringed cell %1 has only one free neighbour.</source>
        <translation>순환 경로는 칸마다 한 이웃에서 들어와 다른 이웃으로 나가야 하는데, 동그라미 친 %1 칸은 이웃한 빈칸이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>The ringed cell %1 is a dead end: it has only one free neighbour. So the walk must begin or finish there.</source>
        <translation>동그라미 친 %1 칸은 이웃한 빈칸이 하나뿐인 막다른 칸입니다. 따라서 경로는 이 칸에서 시작하거나 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The %1 ringed cells are dead ends: each has only one free neighbour. So the walk must begin or finish in each of them.</source>
        <translation>동그라미 친 %1칸은 이웃한 빈칸이 하나뿐인 막다른 칸입니다. 따라서 이 칸들은 모두 경로의 시작이나 끝이어야 합니다.</translation>
    </message>
    <message>
        <source>The ringed cell %1 is the only way to the %2 hatched {cell|cells}. A loop would have to pass it twice, going in and coming out.</source>
        <translation>빗금 친 %2칸으로 가는 길은 동그라미 친 %1 칸뿐입니다. 순환 경로라면 들어갈 때와 나올 때, 이 칸을 두 번 지나야 합니다.</translation>
    </message>
    <message>
        <source>The ringed cell %1 is the only way to the %2 hatched {cell|cells}, and can be used only once. So the walk must begin or finish in the hatched part.</source>
        <translation>빗금 친 %2칸으로 가는 길은 동그라미 친 %1 칸뿐이고, 이 칸은 한 번만 지날 수 있습니다. 따라서 경로는 빗금 친 구역에서 시작하거나 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The ringed cell %1 is the only way into %2 separate hatched parts, and can be used only once. So the walk must begin or finish in each of them.</source>
        <translation>빗금 친 %2개 구역으로 가는 길은 동그라미 친 %1 칸뿐이고, 이 칸은 한 번만 지날 수 있습니다. 따라서 구역마다 경로의 시작이나 끝이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Each of the %1 hatched parts has a ringed cell as its only way in, and that cell can be used only once. So the walk must begin or finish in each part.</source>
        <translation>빗금 친 %1개 구역은 저마다 동그라미 친 칸이 유일한 입구이고, 그 칸은 한 번만 지날 수 있습니다. 따라서 구역마다 경로의 시작이나 끝이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The ringed cell %1 has only the dotted cell for a neighbour, so the walk must begin or finish there.</source>
        <translation>동그라미 친 %1 칸의 이웃은 점무늬 칸 하나뿐이므로, 경로는 동그라미 친 칸에서 시작하거나 끝나야 합니다.</translation>
    </message>
    <message>
        <source>But it is %1, and by the colour count an end that is still to be chosen must be %2.</source>
        <translation>하지만 이 칸은 %1이고, 색깔별 칸 수를 세어 보면 아직 정하지 않은 끝은 %2이어야 합니다.</translation>
    </message>
    <message>
        <source>None of the short proofs fits this floor, so there is nothing to mark.</source>
        <translation>이 평면도에는 짧은 증명이 하나도 들어맞지 않아 표시할 칸이 없습니다.</translation>
    </message>
    <message>
        <source>A complete search ruled out every way to join its %1 free cells in one loop.</source>
        <translation>완전 탐색으로 빈칸 %1개를 순환 경로 하나로 잇는 방법이 없음을 확인했습니다.</translation>
    </message>
    <message>
        <source>A complete search ruled out every way to join its %1 free cells in one such walk.</source>
        <translation>완전 탐색으로 빈칸 %1개를 조건에 맞는 경로 하나로 잇는 방법이 없음을 확인했습니다.</translation>
    </message>
    <message>
        <source>A diagonal move keeps its colour, so counting colours cannot stop a king. It can end on any cell but its start.</source>
        <translation>대각선으로 이동하면 칸의 색이 그대로이므로 킹은 색깔별 칸 수에 얽매이지 않습니다. 시작점이 아닌 어느 칸에서든 끝날 수 있습니다.</translation>
    </message>
    <message>
        <source>This tour needs no diagonal: %1 straight moves end on a %2 cell, and %3 is %2.</source>
        <translation>이 경로에는 대각선 이동이 필요 없습니다. 상하좌우로 %1번 이동하면 %2에서 끝나는데, %3 칸이 바로 %2입니다.</translation>
    </message>
    <message>
        <source>With %1 straight moves it would end on a %2 cell, but %3 is %4. One diagonal move, between the dashed cells, puts that right.</source>
        <translation>상하좌우로만 %1번 이동하면 %2에서 끝나지만 %3 칸은 %4입니다. 점선으로 표시한 두 칸 사이를 대각선으로 한 번 이동하면 색이 맞습니다.</translation>
    </message>
    <message>
        <source>The board is one cell wide, so the king has no diagonal move and can only go straight to %1. That leaves %2 {cell|cells} stranded.</source>
        <translation>격자가 한 줄이므로 킹은 대각선으로 이동할 수 없고 %1까지 곧장 갈 수밖에 없습니다. 그러면 %2칸이 고립됩니다.</translation>
    </message>
    <message>
        <source>Start at %1 instead</source>
        <translation>시작점을 %1 칸으로 바꾸기</translation>
    </message>
    <message>
        <source>End at %1 instead</source>
        <translation>도착점을 %1 칸으로 바꾸기</translation>
    </message>
    <message>
        <source>Make the board %1 × %2 instead</source>
        <translation>격자를 %1 × %2 크기로 바꾸기</translation>
    </message>
    <message>
        <source>Go from %1 to %2 instead</source>
        <translation>%1에서 %2까지로 바꾸기</translation>
    </message>
    <message>
        <source>A loop needs as many light cells as dark, and this board has %1 of each. The robot sweeps to and fro, and one edge of the board is kept free to close the loop.</source>
        <translation>순환 경로에는 두 색의 칸 수가 같아야 하는데, 이 격자에는 각각 %1개씩 있습니다. 로봇은 가장자리 한 줄을 돌아올 길로 남겨 두고 지그재그로 훑습니다.</translation>
    </message>
    <message>
        <source>The board has %1 cells of each colour, and they can all be joined into one loop. The robot follows that loop and stops a move short, so any cell would do in place of %2.</source>
        <translation>이 격자에는 두 색의 칸이 %1개씩 있고, 모든 칸을 순환 경로 하나로 이을 수 있습니다. 로봇은 그 경로를 돌다가 마지막 이동만 하지 않으면 되므로, %2 대신 어느 칸에서 시작해도 됩니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. With %1 light cells and %2 dark, a walk must begin and end on light, and %3 is light. On this board any light cell would do.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 밝은 칸이 %1개, 어두운 칸이 %2개이므로 밝은 칸에서 시작하고 끝나야 하는데, %3 칸은 밝은 칸입니다. 이 격자에서는 밝은 칸이면 어디서 시작해도 됩니다.</translation>
    </message>
    <message>
        <source>A single cell leaves no room to go round.</source>
        <translation>칸이 하나뿐이면 돌아올 길이 없습니다.</translation>
    </message>
    <message>
        <source>The board is one cell wide, so there is no way round. A loop enters each cell from one neighbour and leaves by another, but each ringed cell has only one.</source>
        <translation>격자가 한 줄이므로 돌아올 길이 없습니다. 순환 경로는 칸마다 한 이웃에서 들어와 다른 이웃으로 나가야 하는데, 동그라미 친 칸은 이웃이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>left over</source>
        <translation>남는 칸</translation>
    </message>
    <message>
        <source>The start also cuts this strip in two: whichever way the robot goes, it cannot come back for the other side.</source>
        <translation>게다가 시작점이 이 한 줄을 둘로 가릅니다. 로봇이 어느 쪽으로 가든 반대쪽으로는 돌아올 수 없습니다.</translation>
    </message>
    <message>
        <source>The colours fit, but the board is one cell wide, so the start %1 cuts it in two. Whichever way the robot goes, it cannot come back for the other side.</source>
        <translation>색깔별 칸 수는 맞지만, 격자가 한 줄이라 시작점인 %1 칸이 격자를 둘로 가릅니다. 로봇이 어느 쪽으로 가든 반대쪽으로는 돌아올 수 없습니다.</translation>
    </message>
    <message>
        <source>The longest walk cleans %1 of the %2 cells and leaves %3 stranded.</source>
        <translation>가장 긴 경로도 %2칸 중 %1칸만 청소하고, %3칸은 고립됩니다.</translation>
    </message>
    <message>
        <source>The board is one cell wide, so the end %1 cuts it in two. Wherever the robot starts, it must stop there before it reaches the other side.</source>
        <translation>격자가 한 줄이라 도착점인 %1 칸이 격자를 둘로 가릅니다. 로봇은 어디서 시작하든 반대쪽에 닿기 전에 그 칸에서 멈춰야 합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour, so a walk over %1 cells must have one end of each colour. Here %2 is %3 and %4 is %5.</source>
        <translation>이동할 때마다 칸의 색이 바뀌므로 %1칸을 지나는 경로는 양 끝의 색이 달라야 합니다. %2 칸은 %3이고 %4 칸은 %5입니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. With %1 light cells and %2 dark, both ends must be light, and %3 and %4 are.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 밝은 칸이 %1개, 어두운 칸이 %2개이므로 양 끝이 밝은 칸이어야 하는데, %3 칸과 %4 칸은 모두 밝은 칸입니다.</translation>
    </message>
    <message>
        <source>On a board this narrow the ends can also block the way, but these two do not.</source>
        <translation>이렇게 좁은 격자에서는 양 끝이 길을 막기도 하지만, 이 두 칸은 막지 않습니다.</translation>
    </message>
    <message>
        <source>On this board nothing else can stand in the way.</source>
        <translation>이 격자에서는 그 밖에 걸리는 조건이 없습니다.</translation>
    </message>
    <message>
        <source>The board is one cell wide, so the robot can only go straight from %1 to %2. That leaves %3 {cell|cells} stranded.</source>
        <translation>격자가 한 줄이므로 로봇은 %1에서 %2까지 곧장 갈 수밖에 없습니다. 그러면 %3칸이 고립됩니다.</translation>
    </message>
    <message>
        <source>The colours fit, but %1 and %2 together make a wall across the board.</source>
        <translation>색깔별 칸 수는 맞지만, %1 칸과 %2 칸이 벽처럼 격자를 가로막습니다.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>푸는 중…</translation>
    </message>
    <message>
        <source>You stopped the search. There may or may not be a walk.</source>
        <translation>탐색을 중지했습니다. 경로가 있는지는 아직 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Joy: %1 of the best %2</source>
        <translation>기쁨 %1 / 최대 %2</translation>
    </message>
    <message>
        <source>%1 · blocked</source>
        <translation>%1 · 막힌 칸</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · step %2 (visit %3)</source>
        <translation>%1 · %2번 이동 · 방문 순서 %3</translation>
    </message>
    <message>
        <source>%1 · not on the walk</source>
        <translation>%1 · 경로에 없음</translation>
    </message>
    <message>
        <source>%1 {move|moves}/s</source>
        <translation>초당 %1칸</translation>
    </message>
    <message>
        <source>All in %1 s</source>
        <translation>전체 %1초</translation>
    </message>
    <message>
        <source>Roller coaster on %1 × %2</source>
        <translation>롤러코스터, %1 × %2</translation>
    </message>
    <message>
        <source>King&apos;s tour on %1 × %2, to %3</source>
        <translation>킹의 여행, %1 × %2, %3에 도착</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, in a loop</source>
        <translation>청소 로봇, %1 × %2, 순환 경로</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, from %3 to %4</source>
        <translation>청소 로봇, %1 × %2, %3에서 %4까지</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, from %3</source>
        <translation>청소 로봇, %1 × %2, %3에서 시작</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, to %3</source>
        <translation>청소 로봇, %1 × %2, %3에 도착</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, from any start</source>
        <translation>청소 로봇, %1 × %2, 아무 칸에서나 시작</translation>
    </message>
    <message>
        <source>Ends that work: %1 of %2</source>
        <translation>가능한 도착점: %2칸 중 %1칸</translation>
    </message>
    <message>
        <source>Starts that work: %1 of %2</source>
        <translation>가능한 시작점: %2칸 중 %1칸</translation>
    </message>
    <message>
        <source>Stopped at case %1. %2</source>
        <translation>%1번 케이스에서 멈췄습니다. %2</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · %3단계 중 %2단계</translation>
    </message>
    <message>
        <source>This board has too many shapes for a vector picture. A PNG can hold it.</source>
        <translation>이 격자는 도형이 너무 많아 벡터 그림으로 만들 수 없습니다. PNG로는 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels, which is too large. A cell size of %3 would fit.</source>
        <translation>그림이 %1 × %2 픽셀이 되어 너무 큽니다. 칸 크기를 %3픽셀로 줄이면 됩니다.</translation>
    </message>
    <message>
        <source>There is no step %1: the walk has %2 {move|moves}.</source>
        <translation>%1단계는 없습니다. 이 경로의 이동은 %2번입니다.</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>필요</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>실제</translation>
    </message>
    <message>
        <source>Needed: %1 dark and %2 light. On the board: %3 dark and %4 light.</source>
        <translation>필요한 칸은 어두운 칸 %1개, 밝은 칸 %2개입니다. 격자에는 어두운 칸 %3개, 밝은 칸 %4개가 있습니다.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 파일을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 파일에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>A Gridwalk file is never larger than %1 MB.</source>
        <translation>Gridwalk 파일의 크기는 %1MB를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no case %1: the input holds %2 {case|cases}.</source>
        <translation>%1번 케이스는 없습니다. 입력에 있는 케이스는 %2개입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; 항목은 %2 이상 %3 이하의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [row, column] of a cell on the board.</source>
        <translation>&quot;%1&quot; 항목은 격자 안에 있는 칸의 [행, 열]이어야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or has a value that does not fit.</source>
        <translation>&quot;%1&quot; 항목이 없거나 값이 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong here.</source>
        <translation>&quot;%1&quot; 항목은 여기에 올 수 없습니다.</translation>
    </message>
    <message>
        <source>This Gridwalk file is damaged. %1</source>
        <translation>Gridwalk 파일이 손상되었습니다. %1</translation>
    </message>
    <message>
        <source>This is not a Gridwalk file: it lacks &quot;format&quot;: &quot;gridwalk&quot;.</source>
        <translation>Gridwalk 파일이 아닙니다. &quot;format&quot;: &quot;gridwalk&quot; 항목이 없습니다.</translation>
    </message>
    <message>
        <source>A newer Gridwalk saved this file, in format version %1. This one reads up to version %2.</source>
        <translation>더 새로운 Gridwalk에서 저장한 파일입니다(형식 버전 %1). 이 프로그램은 버전 %2까지 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>The table has %1 {row|rows}, but the board has %2.</source>
        <translation>표는 %1행인데 격자는 %2행입니다.</translation>
    </message>
    <message>
        <source>Row %1 of the table does not hold %2 valid {value|values}.</source>
        <translation>표의 %1행에는 올바른 값이 %2개 있어야 합니다.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>채점 중지</translation>
    </message>
    <message>
        <source>The test was stopped before its end.</source>
        <translation>채점을 도중에 중지했습니다.</translation>
    </message>
    <message>
        <source>Each of these %1 cases passes alone, but in one input case %2 fails. Is something left over from the case before? %3</source>
        <translation>케이스 %1개를 따로 실행하면 모두 통과하지만, 한 입력에 넣으면 %2번 케이스에서 틀립니다. 앞 케이스의 값을 초기화했는지 확인하세요. %3</translation>
    </message>
    <message>
        <source>Each of these %1 cases passes alone, but together in one input they fail. %2</source>
        <translation>케이스 %1개를 따로 실행하면 모두 통과하지만, 한 입력에 넣으면 실패합니다. %2</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>The program ended with exit code %1. A judge accepts only 0.</source>
        <translation>프로그램의 종료 코드가 %1입니다. 채점기는 0만 인정합니다.</translation>
    </message>
    <message>
        <source>The program was ended by signal %1 (%2).</source>
        <translation>프로그램이 %1번 시그널로 종료되었습니다(%2).</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Endless output</source>
        <translation>출력 초과</translation>
    </message>
    <message>
        <source>The program printed over %1 bytes, far more than any answer needs, and was stopped.</source>
        <translation>프로그램이 %1바이트 넘게 출력하여 중지했습니다. 어떤 답도 이렇게 길지 않습니다.</translation>
    </message>
    <message>
        <source>Did not start</source>
        <translation>실행 실패</translation>
    </message>
    <message>
        <source>“%1” could not be started: %2</source>
        <translation>“%1” 프로그램을 실행할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>맞았습니다!!</translation>
    </message>
    <message>
        <source>The program answered %1 cases rightly, on boards up to %2 × %2.</source>
        <translation>프로그램이 %2 × %2 크기까지의 케이스 %1개를 모두 맞혔습니다.</translation>
    </message>
    <message>
        <source>block cells</source>
        <translation>칸 막기</translation>
    </message>
    <message>
        <source>Click a cell to end there. Scroll to zoom, drag to pan.</source>
        <translation>클릭: 도착점 지정, 스크롤: 확대/축소, 드래그: 화면 이동.</translation>
    </message>
    <message>
        <source>Click to move the start, right-click to set the end. Scroll to zoom.</source>
        <translation>클릭: 시작점 옮기기, 오른쪽 클릭: 도착점 지정, 스크롤: 확대/축소.</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>시작점 옮기기</translation>
    </message>
    <message>
        <source>move the end</source>
        <translation>도착점 옮기기</translation>
    </message>
    <message>
        <source>Joy at %1</source>
        <translation>%1의 기쁨</translation>
    </message>
    <message>
        <source>change a joy value</source>
        <translation>기쁨 값 바꾸기</translation>
    </message>
    <message>
        <source>Click a cell and type its joy, or paste cells from a spreadsheet.</source>
        <translation>칸을 클릭해 기쁨을 입력하거나 스프레드시트의 셀을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Click a cell to start there, or move the start with Shift+arrows.</source>
        <translation>시작할 칸을 클릭하거나 Shift+방향키로 시작점을 옮기세요.</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys. Step back to undo.</source>
        <translation>드래그하거나 방향키로 움직이세요. 한 칸 되돌아가면 그 이동이 취소됩니다.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>채점 중…</translation>
    </message>
    <message>
        <source>Cannot check</source>
        <translation>채점할 수 없음</translation>
    </message>
    <message>
        <source>The case changed while the answer was being checked.</source>
        <translation>채점하는 동안 케이스가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2.</source>
        <translation>%2개 중 %1개를 맞혔습니다.</translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation>모든 답이 맞았습니다.</translation>
    </message>
    <message>
        <source>&amp;Switch between your answer and ours</source>
        <translation>내 답/정답 전환(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next wrong answer</source>
        <translation>다음 오답(&amp;N)</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>붙여넣는 중…</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>붙여넣을 수 없음</translation>
    </message>
    <message>
        <source>From %1 these cells would pass a coaster&apos;s longest side, %2.</source>
        <translation>%1부터 붙여넣으면 롤러코스터 한 변의 최대 길이인 %2칸을 넘습니다.</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>막기</translation>
    </message>
    <message>
        <source>&amp;Erase blocked cells</source>
        <translation>막힌 칸 지우기(&amp;E)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>&amp;Walk it yourself</source>
        <translation>직접 풀기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Paste an input</source>
        <translation>입력 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Scatter blocked cells…</source>
        <translation>무작위로 칸 막기(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Fill with random joy…</source>
        <translation>기쁨을 무작위로 채우기(&amp;F)…</translation>
    </message>
    <message>
        <source>A dark start on an odd board</source>
        <translation>홀수 격자, 어두운 칸에서 시작</translation>
    </message>
    <message>
        <source>A light start on an odd board</source>
        <translation>홀수 격자, 밝은 칸에서 시작</translation>
    </message>
    <message>
        <source>Any start works on an even board</source>
        <translation>짝수 격자는 어디서 시작해도 가능</translation>
    </message>
    <message>
        <source>The start cuts a strip in two</source>
        <translation>시작점이 한 줄을 둘로 가르는 경우</translation>
    </message>
    <message>
        <source>All six as one input</source>
        <translation>여섯 케이스를 한 입력으로</translation>
    </message>
    <message>
        <source>Right colours, and still no walk</source>
        <translation>색깔별 칸 수는 맞지만 불가능</translation>
    </message>
    <message>
        <source>A hundred million cells</source>
        <translation>1억 칸</translation>
    </message>
    <message>
        <source>A chosen &amp;end</source>
        <translation>도착점 지정(&amp;E)</translation>
    </message>
    <message>
        <source>Ends of different colours</source>
        <translation>양 끝의 색이 다른 경우</translation>
    </message>
    <message>
        <source>Opposite corners share a colour</source>
        <translation>마주 보는 구석은 같은 색</translation>
    </message>
    <message>
        <source>A strip must be walked end to end</source>
        <translation>한 줄 격자는 끝에서 끝으로만</translation>
    </message>
    <message>
        <source>Two ends wall off two rows</source>
        <translation>양 끝이 두 행을 가로막는 경우</translation>
    </message>
    <message>
        <source>Three rows are too narrow</source>
        <translation>세 행으로는 너무 좁은 경우</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>순환 경로(&amp;L)</translation>
    </message>
    <message>
        <source>An even board has a loop</source>
        <translation>짝수 격자에는 있음</translation>
    </message>
    <message>
        <source>An odd board has none</source>
        <translation>홀수 격자에는 없음</translation>
    </message>
    <message>
        <source>&amp;Roller coaster</source>
        <translation>롤러코스터(&amp;R)</translation>
    </message>
    <message>
        <source>An odd side: ride every cell</source>
        <translation>홀수 변이 있으면 모든 칸 방문</translation>
    </message>
    <message>
        <source>Even sides: skip the cheapest dark cell</source>
        <translation>두 변이 짝수면 기쁨이 가장 작은 어두운 칸 제외</translation>
    </message>
    <message>
        <source>A cheaper light cell is a trap</source>
        <translation>기쁨이 더 작은 밝은 칸은 함정</translation>
    </message>
    <message>
        <source>&amp;King&apos;s tour</source>
        <translation>킹의 여행(&amp;K)</translation>
    </message>
    <message>
        <source>Corner to corner, as no robot can</source>
        <translation>구석에서 구석까지, 로봇은 못 가는 길</translation>
    </message>
    <message>
        <source>Ending in the middle</source>
        <translation>한가운데에 도착</translation>
    </message>
    <message>
        <source>A strip stops even a king</source>
        <translation>한 줄 격자에서는 킹도 불가능</translation>
    </message>
    <message>
        <source>&amp;Floors with blocked cells</source>
        <translation>막힌 칸이 있는 평면도(&amp;F)</translation>
    </message>
    <message>
        <source>A warehouse</source>
        <translation>물류 창고</translation>
    </message>
    <message>
        <source>A one-stroke puzzle</source>
        <translation>한붓그리기 퍼즐</translation>
    </message>
    <message>
        <source>Separate rooms</source>
        <translation>서로 떨어진 방</translation>
    </message>
    <message>
        <source>One cell cuts the floor</source>
        <translation>한 칸이 평면도를 가르는 경우</translation>
    </message>
    <message>
        <source>The colours fail in one region</source>
        <translation>한 구역에서 칸 수가 맞지 않는 경우</translation>
    </message>
    <message>
        <source>Only a search can tell</source>
        <translation>탐색해야만 알 수 있는 경우</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>내보낼 수 없음</translation>
    </message>
    <message>
        <source>Exported %1 and %2 more.</source>
        <translation>%1 외 %2개 파일을 내보냈습니다.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 파일을 내보냈습니다.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it and the others of this series?</source>
        <translation>%1 파일이 이미 있습니다. 이 파일과 번호가 이어지는 파일을 모두 덮어쓰시겠습니까?</translation>
    </message>
    <message>
        <source>Cannot copy</source>
        <translation>복사할 수 없음</translation>
    </message>
    <message>
        <source>%1 moves are too many for the clipboard. Export them as text instead.</source>
        <translation>이동 %1번은 클립보드에 담기에 너무 많습니다. 텍스트로 내보내세요.</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>그림을 복사했습니다.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy moves</source>
        <translation>경로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy p&amp;icture</source>
        <translation>그림 복사(&amp;I)</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>명령어로 복사(&amp;M)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사했습니다: %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서, 영어(&amp;M)</translation>
    </message>
    <message>
        <source>The window and its &amp;keys</source>
        <translation>화면 구성과 단축키, 영어(&amp;K)</translation>
    </message>
    <message>
        <source>Ma&amp;thematics</source>
        <translation>수학적 원리, 영어(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Gridwalk</source>
        <translation>Gridwalk 정보(&amp;A)</translation>
    </message>
    <message>
        <source>A walk you can watch, or a proof you can see.

Running on Qt %1.</source>
        <translation>경로가 있으면 움직임으로, 없으면 증명으로 보여 줍니다.

Qt %1에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>화면에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>숫자(&amp;N)</translation>
    </message>
    <message>
        <source>The walk &amp;ahead</source>
        <translation>남은 경로(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mark the cells that work</source>
        <translation>가능한 칸 표시(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>시스템 설정 따르기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source>Seconds to search a floor before it is called undecided:</source>
        <translation>판정을 포기하기 전까지 평면도를 탐색할 시간(초):</translation>
    </message>
    <message>
        <source>F&amp;irst step</source>
        <translation>첫 단계(&amp;I)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>이전 단계(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>다음 단계(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>마지막 단계(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>단계로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>느리게(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>빠르게(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Time limit for floors…</source>
        <translation>평면도 탐색 시간 제한(&amp;T)…</translation>
    </message>
    <message>
        <source>Pasted %1 characters, too many to show.</source>
        <translation>%1자를 붙여넣었습니다. 너무 길어 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>A line &quot;row column&quot; for each cell</source>
        <translation>칸마다 한 줄에 &quot;행 열&quot;</translation>
    </message>
    <message>
        <source>A line &quot;row column&quot; for the start, then moves such as RDL; or IMPOSSIBLE</source>
        <translation>첫째 줄에 시작점의 &quot;행 열&quot;, 둘째 줄에 RDL 같은 이동 문자열. 또는 IMPOSSIBLE</translation>
    </message>
    <message>
        <source>Moves such as RRDLLDRR</source>
        <translation>RRDLLDRR 같은 이동 문자열</translation>
    </message>
    <message>
        <source>YES and a line of moves such as RDL; or NO</source>
        <translation>첫째 줄에 YES, 둘째 줄에 RDL 같은 이동 문자열. 또는 NO</translation>
    </message>
    <message>
        <source>Moves such as RDL; or IMPOSSIBLE</source>
        <translation>RDL 같은 이동 문자열 또는 IMPOSSIBLE</translation>
    </message>
    <message>
        <source>Paste your program&apos;s output for all %1 cases.</source>
        <translation>케이스 %1개 전체에 대한 프로그램의 출력을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Paste your answer for this case: %1.</source>
        <translation>다음 케이스의 답을 붙여넣으세요: %1</translation>
    </message>
    <message>
        <source>up to step %1</source>
        <translation>%1단계까지</translation>
    </message>
    <message>
        <source>Export all %1 cases</source>
        <translation>케이스 %1개 모두 내보내기</translation>
    </message>
    <message>
        <source>Each case gets a numbered file, at a size that suits it.</source>
        <translation>케이스마다 알맞은 크기로, 번호를 붙인 파일을 만듭니다.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 픽셀</translation>
    </message>
    <message>
        <source>%1 already exists. Choose it by its full name to replace it.</source>
        <translation>%1 파일이 이미 있습니다. 덮어쓰려면 확장자까지 포함한 이름으로 선택하세요.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Fill at random</source>
        <translation>무작위로 채우기</translation>
    </message>
    <message>
        <source>Lowest joy</source>
        <translation>기쁨의 최솟값</translation>
    </message>
    <message>
        <source>Highest joy</source>
        <translation>기쁨의 최댓값</translation>
    </message>
    <message>
        <source>Scatter blocked cells</source>
        <translation>무작위로 칸 막기</translation>
    </message>
    <message>
        <source>Blocked, in %</source>
        <translation>막힌 칸 비율(%)</translation>
    </message>
    <message>
        <source>Gridwalk manual</source>
        <translation>Gridwalk 설명서</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Step %1 of %2, at %3</source>
        <translation>%2단계 중 %1단계, 위치 %3</translation>
    </message>
    <message>
        <source>change the problem</source>
        <translation>문제 바꾸기</translation>
    </message>
    <message>
        <source>Opening the last case…</source>
        <translation>마지막 케이스를 여는 중…</translation>
    </message>
    <message>
        <source>Cannot open the last case</source>
        <translation>마지막 케이스를 열 수 없음</translation>
    </message>
    <message>
        <source>Move %1 came back to %2, the cell of step %3 (visit %4).</source>
        <translation>%1번째 이동에서 %3단계(방문 순서 %4)에 방문한 %2 칸으로 돌아왔습니다.</translation>
    </message>
    <message>
        <source>Joy %1 of a possible %2</source>
        <translation>기쁨 %1, 최댓값은 %2</translation>
    </message>
    <message>
        <source>erase blocked cells</source>
        <translation>막힌 칸 지우기</translation>
    </message>
    <message>
        <source>clear blocked cells</source>
        <translation>막힌 칸 모두 지우기</translation>
    </message>
    <message>
        <source>The smallest square</source>
        <translation>가장 작은 정사각형</translation>
    </message>
    <message>
        <source>Copied, in the judge&apos;s format.</source>
        <translation>채점기의 출력 형식대로 복사했습니다.</translation>
    </message>
    <message>
        <source>Follow the wal&amp;k</source>
        <translation>경로 따라가기(&amp;K)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>이동 문자열</translation>
    </message>
    <message>
        <source>Cleaning robot</source>
        <translation>청소 로봇</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>롤러코스터</translation>
    </message>
    <message>
        <source>King&apos;s tour</source>
        <translation>킹의 여행</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>크기 바꾸기</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행 수</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>시작 행</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>시작 열</translation>
    </message>
    <message>
        <source>Let the solver choose the start</source>
        <translation>시작점 자동 선택</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>End row</source>
        <translation>도착 행</translation>
    </message>
    <message>
        <source>End column</source>
        <translation>도착 열</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Fill at random…</source>
        <translation>무작위로 채우기…</translation>
    </message>
    <message>
        <source>Mark the ends that work</source>
        <translation>가능한 도착점 표시</translation>
    </message>
    <message>
        <source>Mark the starts that work</source>
        <translation>가능한 시작점 표시</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>내 코드 채점</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Cleaning robot, back at the start</source>
        <translation>청소 로봇, 시작점으로 복귀</translation>
    </message>
    <message>
        <source>Cleaning robot, with a chosen end</source>
        <translation>청소 로봇, 도착점 지정</translation>
    </message>
    <message>
        <source>Floor with blocked cells</source>
        <translation>막힌 칸이 있는 평면도</translation>
    </message>
    <message>
        <source>Floor, back at the start</source>
        <translation>평면도, 시작점으로 복귀</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령어</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>프로그램 선택</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>더 찾아보기</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Try every start</source>
        <translation>모든 시작점에서 찾기</translation>
    </message>
    <message>
        <source>--loop is for %1, not for %2.</source>
        <translation>--loop 옵션은 %1 문제용이며, %2 문제에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--start and --end are for %1, not for %2.</source>
        <translation>--start와 --end 옵션은 %1 문제용이며, %2 문제에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>텍스트: %1</translation>
    </message>
    <message>
        <source>the judge&apos;s output</source>
        <translation>채점기 출력 형식</translation>
    </message>
    <message>
        <source>a list of cells</source>
        <translation>칸 목록</translation>
    </message>
    <message>
        <source>visit numbers</source>
        <translation>방문 순서</translation>
    </message>
    <message>
        <source>light</source>
        <comment>a style</comment>
        <translation>밝게</translation>
    </message>
    <message>
        <source>dark</source>
        <comment>a style</comment>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Make sure that it has a walk (this may move its ends)</source>
        <translation>경로가 있도록 막기(시작점과 도착점이 바뀔 수 있음)</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>메모리가 부족해서 이 작업을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Something went wrong inside Gridwalk: %1</source>
        <translation>Gridwalk 내부에서 오류가 났습니다: %1</translation>
    </message>
    <message>
        <source>Something went wrong inside Gridwalk.</source>
        <translation>Gridwalk 내부에서 오류가 났습니다.</translation>
    </message>
    <message>
        <source>This could be a table of %1 × %2, or R C and the values of a board of %3 × %4. Put R C on a line of its own.</source>
        <translation>%1 × %2 표로도, R C 뒤에 %3 × %4 격자의 값이 이어진 것으로도 읽을 수 있습니다. R C를 따로 한 줄에 적어 주세요.</translation>
    </message>
    <message>
        <source>The column after value %1 of each row is empty. Fill it in, or delete it.</source>
        <translation>각 행의 %1번째 값 다음 열이 비어 있습니다. 그 열을 채우거나 지워 주세요.</translation>
    </message>
    <message>
        <source>go back to a walk</source>
        <translation>이전 경로로 돌아가기</translation>
    </message>
    <message>
        <source>forget the earlier walks</source>
        <translation>이전 경로 지우기</translation>
    </message>
    <message>
        <source>The walk is not replayed: the limit is %1 straight runs.</source>
        <translation>직선 구간이 한도인 %1개를 넘어서 경로는 재생하지 않습니다.</translation>
    </message>
    <message>
        <source>Not worked out</source>
        <translation>계산하지 못했습니다</translation>
    </message>
    <message>
        <source>This walk is too long to replay, so there are no moves to write.</source>
        <translation>재생할 수 없을 만큼 긴 경로여서 이동을 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The tables of a Gridwalk file never hold more than %1 cells.</source>
        <translation>Gridwalk 파일의 표는 모두 합쳐 %1칸을 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>In &quot;cases&quot;: %1</source>
        <translation>&quot;cases&quot; 항목: %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window opened or saved it. Saving over it would lose those changes.</source>
        <translation>이 창에서 열거나 저장한 뒤에 %1 파일이 바뀌었습니다. 덮어쓰면 바뀐 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>go to a case</source>
        <translation>케이스로 이동</translation>
    </message>
    <message>
        <source>The name %1 does not suit what was previewed. End it in .%2, or choose another format.</source>
        <translation>파일 이름(%1)이 미리 본 내용과 맞지 않습니다. .%2 확장자를 쓰거나 다른 형식을 고르세요.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>덮어쓰기(&amp;R)</translation>
    </message>
    <message>
        <source>%1 · %2 {move|moves}</source>
        <translation>%1 · %2번 이동</translation>
    </message>
    <message>
        <source>&amp;Forget them</source>
        <translation>모두 지우기(&amp;F)</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>버리기…</translation>
    </message>
    <message>
        <source>Delete these edits for good?</source>
        <translation>이 편집 내용을 완전히 지울까요?</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>다음에</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>%1 파일을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Unsaved edits from %1
%2</source>
        <translation>저장하지 않은 편집 · %1
%2</translation>
    </message>
    <message>
        <source>Unsaved edits from %1 (%3 more to come)
%2</source>
        <translation>저장하지 않은 편집 · %1 (외 %3개)
%2</translation>
    </message>
    <message>
        <source>This case would not survive a crash: its copy could not be written. Gridwalk will try again.
%1</source>
        <translation>복구용 사본을 만들지 못해, 프로그램이 갑자기 꺼지면 이 케이스를 잃게 됩니다. 다시 시도하겠습니다.
%1</translation>
    </message>
    <message>
        <source>The clipboard could not be read. Save its text in a file, and open that.</source>
        <translation>클립보드를 읽을 수 없습니다. 내용을 파일로 저장한 뒤 그 파일을 열어 주세요.</translation>
    </message>
    <message>
        <source>Every move changes colour</source>
        <translation>움직일 때마다 색이 바뀝니다</translation>
    </message>
    <message>
        <source>Colour the cells like a chessboard. %1 is %2, and all its neighbours are %3.</source>
        <translation>칸을 체스판처럼 칠합니다. %1 칸은 %2이고, 그 이웃은 모두 %3입니다.</translation>
    </message>
    <message>
        <source>The blocked cells took away [%1 light] and [%2 dark].</source>
        <translation>막힌 칸 때문에 [밝은 칸 %1개]와 [어두운 칸 %2개]가 빠졌습니다.</translation>
    </message>
    <message>
        <source>any walk, cell by cell</source>
        <translation>어떤 경로든 한 칸씩 늘어놓으면</translation>
    </message>
    <message>
        <source>any loop, cell by cell</source>
        <translation>어떤 순환 경로든 한 칸씩 늘어놓으면</translation>
    </message>
    <message>
        <source>any walk from S, cell by cell</source>
        <translation>S에서 출발하는 경로를 한 칸씩 늘어놓으면</translation>
    </message>
    <message>
        <source>any walk to E, read backwards</source>
        <translation>E에 도착하는 경로를 거꾸로 늘어놓으면</translation>
    </message>
    <message>
        <source>A loop holds as many of one as of the other.</source>
        <translation>순환 경로에서는 두 색의 칸 수가 같아야 합니다.</translation>
    </message>
    <message>
        <source>A walk can hold only one more %1 cell than %2.</source>
        <translation>경로에는 %1이 %2보다 최대 한 개만 더 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>A walk between two %2 cells must hold one more %2 cell than %1.</source>
        <translation>양 끝이 %2인 경로에는 %2이 %1보다 하나 더 많아야 합니다.</translation>
    </message>
    <message>
        <source>A walk from a %2 start cannot hold more %1 cells than %2.</source>
        <translation>%2에서 출발하는 경로에는 %1이 %2보다 많을 수 없습니다.</translation>
    </message>
    <message>
        <source>A walk to a %2 end cannot hold more %1 cells than %2.</source>
        <translation>%2에 도착하는 경로에는 %1이 %2보다 많을 수 없습니다.</translation>
    </message>
    <message>
        <source>The board has only [%1]</source>
        <translation>격자에는 [%1개]뿐입니다</translation>
    </message>
    <message>
        <source>Each %1 cell drops into a %1 place. [%2 {place|places}] {stays|stay} empty, whatever the route: IMPOSSIBLE.</source>
        <translation>%1 자리에 %1 하나씩을 넣어 봅니다. 어떤 길로 가든 [자리 %2개]가 빕니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>[%1 {cell|cells}] is the most</source>
        <translation>최대 [%1칸]입니다</translation>
    </message>
    <message>
        <source>Once the %1 cells are used up, [%2 %3 {cell|cells}] {is|are} left over.</source>
        <translation>%1이 다 떨어지면 [%3 %2개]가 남습니다.</translation>
    </message>
    <message>
        <source>One attempt: [%1 {cell|cells}]</source>
        <translation>한 가지 시도: [%1칸]</translation>
    </message>
    <message>
        <source>It leaves out [%1 cells]. Another route may do better, but none takes in every cell.</source>
        <translation>이 경로는 [%1칸]을 남깁니다. 더 나은 길은 있을 수 있지만, 모든 칸을 지나는 길은 없습니다.</translation>
    </message>
    <message>
        <source>Every move changes colour, and the board has [%1 light {cell|cells}] and [%2 dark].</source>
        <translation>움직일 때마다 색이 바뀌고, 격자에는 [밝은 칸 %1개]와 [어두운 칸 %2개]가 있습니다.</translation>
    </message>
    <message>
        <source>The colours fit</source>
        <translation>색의 개수는 맞습니다</translation>
    </message>
    <message>
        <source>They fill the places exactly, so the whole board passes this test.</source>
        <translation>자리가 꼭 맞게 채워지므로 격자 전체로는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Both ends are %1</source>
        <translation>양 끝은 모두 %1입니다</translation>
    </message>
    <message>
        <source>So a walk begins and finishes on a %1 cell, and no %2 cell is an end.</source>
        <translation>따라서 경로는 %1에서 시작해 %1에서 끝납니다. %2이 끝이 될 수는 없습니다.</translation>
    </message>
    <message>
        <source>The other end is %1</source>
        <translation>다른 쪽 끝은 %1입니다</translation>
    </message>
    <message>
        <source>So a walk has one end of each colour. As %1 is %2, no other %2 cell is an end.</source>
        <translation>따라서 경로의 양 끝은 색이 다릅니다. %1 칸이 %2이므로 다른 %2이 끝이 될 수는 없습니다.</translation>
    </message>
    <message>
        <source>One end of each colour</source>
        <translation>양 끝은 색이 다릅니다</translation>
    </message>
    <message>
        <source>So just one light cell is an end, and just one dark cell.</source>
        <translation>따라서 밝은 칸 하나와 어두운 칸 하나만 끝이 됩니다.</translation>
    </message>
    <message>
        <source>There are [%1 %2 {cell|cells}] and [%3 %4].</source>
        <translation>[%2이 %1개], [%4이 %3개]입니다.</translation>
    </message>
    <message>
        <source>[%1 %2 {cell|cells}] {outnumbers|outnumber} [%3 %4] by %5.</source>
        <translation>[%2이 %1개]로 [%4 %3개]보다 %5개 많습니다.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1칸 초과</translation>
    </message>
    <message>
        <source>That makes [%1 ends]</source>
        <translation>[끝이 %1개]가 됩니다</translation>
    </message>
    <message>
        <source>But a walk has just a first cell and a last cell: IMPOSSIBLE.</source>
        <translation>하지만 경로의 끝은 첫 칸과 마지막 칸뿐입니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>The start %1 and the end %2 are ends too.</source>
        <translation>시작점 %1 칸과 도착점 %2 칸도 끝입니다.</translation>
    </message>
    <message>
        <source>%1 was chosen as an end too.</source>
        <translation>%1 칸도 경로의 한쪽 끝으로 정해져 있습니다.</translation>
    </message>
    <message>
        <source>The start is used up at once</source>
        <translation>시작점은 이미 밟은 칸입니다</translation>
    </message>
    <message>
        <source>The walk stands on %1, and must leave it to visit the other cells.</source>
        <translation>경로는 %1 칸에서 시작하고, 다른 칸을 지나려면 이 칸을 떠나야 합니다.</translation>
    </message>
    <message>
        <source>It cannot come back</source>
        <translation>돌아올 수 없습니다</translation>
    </message>
    <message>
        <source>To finish on %1 it would have to enter that cell again: IMPOSSIBLE.</source>
        <translation>%1 칸에서 끝나려면 이 칸에 다시 들어가야 합니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>One room holds [%1 {cell|cells}]</source>
        <translation>한 방에 [%1칸]이 있습니다</translation>
    </message>
    <message>
        <source>The dotted cells are all that moves can reach from %1. Cells that touch only at a corner are not neighbours.</source>
        <translation>%1 칸에서 갈 수 있는 곳은 점무늬 칸뿐입니다. 꼭짓점만 닿은 칸은 이웃이 아닙니다.</translation>
    </message>
    <message>
        <source>[%1 {cell|cells}] {lies|lie} outside it</source>
        <translation>[%1칸]은 그 밖에 있습니다</translation>
    </message>
    <message>
        <source>No move leads from a dotted cell to a hatched one, so one walk cannot visit both: IMPOSSIBLE.</source>
        <translation>점무늬 칸에서 빗금 친 칸으로 가는 길이 없으므로 한 경로로 둘 다 지날 수 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>A way in, but no way out</source>
        <translation>들어가면 나올 길이 없습니다</translation>
    </message>
    <message>
        <source>To pass through a cell, a walk needs a way in and a way out. %1 has just one neighbour: it is a dead end.</source>
        <translation>어떤 칸을 지나가려면 들어가는 길과 나오는 길이 있어야 합니다. %1 칸은 이웃이 하나뿐인 막다른 칸입니다.</translation>
    </message>
    <message>
        <source>A loop cannot stop there</source>
        <translation>순환 경로는 멈출 수 없습니다</translation>
    </message>
    <message>
        <source>A loop passes through every cell. It could enter %1, but never leave: IMPOSSIBLE.</source>
        <translation>순환 경로는 모든 칸을 지나가야 합니다. %1 칸에는 들어갈 수는 있어도 나올 수 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>[%1 {cell|cells}] must be {an end|ends}</source>
        <translation>[%1칸]이 끝이어야 합니다</translation>
    </message>
    <message>
        <source>A walk can visit a dead end only by beginning or finishing there.</source>
        <translation>막다른 칸은 거기서 시작하거나 끝나야만 지날 수 있습니다.</translation>
    </message>
    <message>
        <source>A room with a single door</source>
        <translation>문이 하나뿐인 방</translation>
    </message>
    <message>
        <source>In, but never out again</source>
        <translation>들어가면 못 나옵니다</translation>
    </message>
    <message>
        <source>Going in uses up the door. To come out, the walk would have to enter the door again.</source>
        <translation>들어갈 때 문을 이미 밟았습니다. 나오려면 그 문을 또 밟아야 합니다.</translation>
    </message>
    <message>
        <source>Rooms with a single door</source>
        <translation>문이 하나뿐인 방들</translation>
    </message>
    <message>
        <source>But a loop must come out: IMPOSSIBLE.</source>
        <translation>하지만 순환 경로는 다시 나와야 합니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>[Cell %1] has no choice</source>
        <translation>[%1번 칸]은 길이 정해져 있습니다</translation>
    </message>
    <message>
        <source>No choice from [cell %1] to [cell %2]</source>
        <translation>[%1번 칸]부터 [%2번 칸]까지 길이 정해집니다</translation>
    </message>
    <message>
        <source>[Cell %1] closes a ring</source>
        <translation>[%1번 칸]에서 고리가 닫힙니다</translation>
    </message>
    <message>
        <source>[Cell %1] finishes the walk too early</source>
        <translation>[%1번 칸]에서 경로가 너무 일찍 끝납니다</translation>
    </message>
    <message>
        <source>That leaves [cell %1] too few ways.</source>
        <translation>그러면 [%1번 칸]에 길이 모자랍니다.</translation>
    </message>
    <message>
        <source>At [cell %1] they close a ring of only [%2 cells].</source>
        <translation>[%1번 칸]에서 겨우 [%2칸]짜리 고리가 닫힙니다.</translation>
    </message>
    <message>
        <source>At [cell %1] they finish the walk after only [%2 cells].</source>
        <translation>[%1번 칸]에서 겨우 [%2칸]만 지나고 경로가 끝납니다.</translation>
    </message>
    <message>
        <source>The numbered cells, in order, have no choice of ways.</source>
        <translation>번호가 붙은 칸은 차례로 길이 정해집니다.</translation>
    </message>
    <message>
        <source>A hint takes a search, so a side may be at most %1.</source>
        <translation>힌트에는 탐색이 필요하므로 한 변이 %1칸 이하여야 합니다.</translation>
    </message>
    <message>
        <source>Time ran out before a walk was found to steer by.</source>
        <translation>기준으로 삼을 경로를 찾기 전에 시간이 다 되었습니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Go on to the dashed cell %1.</source>
        <translation>점선으로 표시한 %1 칸으로 가 보세요.</translation>
    </message>
    <message>
        <source>What is left has no walk</source>
        <translation>남은 칸에는 경로가 없습니다</translation>
    </message>
    <message>
        <source>Your walk: [%1 {move|moves}]</source>
        <translation>내 경로: [%1번 이동]</translation>
    </message>
    <message>
        <source>This case has a right answer, but your walk no longer leads to one.</source>
        <translation>이 케이스에는 정답이 있지만, 지금 경로로는 정답에 이를 수 없습니다.</translation>
    </message>
    <message>
        <source>The move to %1 lost it</source>
        <translation>%1 칸으로 간 것이 실수입니다</translation>
    </message>
    <message>
        <source>The move to %1 may have lost it</source>
        <translation>%1 칸으로 간 것이 실수일 수 있습니다</translation>
    </message>
    <message>
        <source>After [%1 {move|moves}], a right answer could still be reached.</source>
        <translation>[%1번 이동]했을 때까지는 정답에 이를 수 있었습니다.</translation>
    </message>
    <message>
        <source>Go to %1 instead</source>
        <translation>대신 %1 칸으로 가세요</translation>
    </message>
    <message>
        <source>From there a right answer can be reached.</source>
        <translation>거기서는 정답에 이를 수 있습니다.</translation>
    </message>
    <message>
        <source>The chosen start or end needs just one way.</source>
        <translation>미리 정한 시작점이나 도착점에는 길이 하나만 필요합니다.</translation>
    </message>
    <message>
        <source>the ways that the ringed cells need</source>
        <translation>동그라미 친 칸에 필요한 길</translation>
    </message>
    <message>
        <source>[%1 {way|ways}] {is|are} missing</source>
        <translation>[길 %1개]가 모자랍니다</translation>
    </message>
    <message>
        <source>The colours fit the whole board, but not a part of it. The [%1 ringed {cell|cells}] {needs|need} [%2 {way|ways}] in and out, and the [%3 dotted {neighbour|neighbours}] {offers|offer} only [%4].</source>
        <translation>색의 개수가 격자 전체로는 맞지만 일부에서는 맞지 않습니다. [동그라미 친 %1칸]에는 드나드는 [길 %2개]가 필요한데, [이웃한 점무늬 %3칸]은 [%4개]만 내줍니다.</translation>
    </message>
    <message>
        <source>Collect the most joy</source>
        <translation>기쁨을 가장 많이 모으기</translation>
    </message>
    <message>
        <source>Visit every cell once</source>
        <translation>모든 칸을 한 번씩 지나기</translation>
    </message>
    <message>
        <source>Clean every cell once</source>
        <translation>모든 칸을 한 번씩 청소하기</translation>
    </message>
    <message>
        <source>Which ride is best?</source>
        <translation>어느 길이 가장 좋을까요?</translation>
    </message>
    <message>
        <source>Can it visit every cell?</source>
        <translation>모든 칸을 지날 수 있을까요?</translation>
    </message>
    <message>
        <source>Can it clean every cell?</source>
        <translation>모두 청소할 수 있을까요?</translation>
    </message>
    <message>
        <source>Can it be done?</source>
        <translation>할 수 있을까요?</translation>
    </message>
    <message>
        <source>The whole walk: [%1 {move|moves}]</source>
        <translation>완성된 경로: [%1번 이동]</translation>
    </message>
    <message>
        <source>Flip [%1 {square|squares}]</source>
        <translation>[정사각형 %1개]에서 연결을 바꿉니다</translation>
    </message>
    <message>
        <source>Where two strands run side by side through a square, drop the crossed links and add the other two. Each flip makes one strand of two.</source>
        <translation>두 가닥이 정사각형을 나란히 지나는 곳에서 ×표 한 연결을 끊고 나머지 두 변을 잇습니다. 한 번 바꿀 때마다 두 가닥이 하나가 됩니다.</translation>
    </message>
    <message>
        <source>Give every cell its links</source>
        <translation>칸끼리 연결합니다</translation>
    </message>
    <message>
        <source>The links form [%1 {strand|strands}]</source>
        <translation>연결은 [가닥 %1개]가 됩니다</translation>
    </message>
    <message>
        <source>Follow them: they already pass through every cell.</source>
        <translation>따라가 보면 이미 모든 칸을 지납니다.</translation>
    </message>
    <message>
        <source>Follow them: each strand is a loop of its own. They must become one.</source>
        <translation>따라가 보면 가닥마다 따로 고리를 이룹니다. 이것을 하나로 합쳐야 합니다.</translation>
    </message>
    <message>
        <source>Follow them: one strand is a path, and the rest are loops. They must become one.</source>
        <translation>따라가 보면 한 가닥은 경로이고 나머지는 고리입니다. 이것을 하나로 합쳐야 합니다.</translation>
    </message>
    <message>
        <source>No flip joins these. Add a link between two of them, then drop and add links by turns until each cell has the right number again.</source>
        <translation>이 가닥들은 정사각형 하나로는 합칠 수 없습니다. 두 가닥 사이에 연결을 하나 넣고, 칸마다 연결 수가 다시 맞을 때까지 번갈아 끊고 잇습니다.</translation>
    </message>
    <message>
        <source>There is only one route</source>
        <translation>길은 하나뿐입니다</translation>
    </message>
    <message>
        <source>The board is one cell wide, so a walk can never turn. It must go straight from %1 to %2.</source>
        <translation>격자의 폭이 한 칸이라 방향을 바꿀 수 없습니다. %1에서 %2까지 곧장 가야 합니다.</translation>
    </message>
    <message>
        <source>It strands [%1 {cell|cells}]</source>
        <translation>[%1칸]이 고립됩니다</translation>
    </message>
    <message>
        <source>A walk cannot pass through its start or its end to reach them: IMPOSSIBLE.</source>
        <translation>시작점이나 도착점을 통과해서 그 칸에 갈 수는 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>%1 cuts the strip in two</source>
        <translation>%1 칸이 줄을 둘로 나눕니다</translation>
    </message>
    <message>
        <source>The board is one cell wide, and the walk may use that cell only once. So it stays on one side.</source>
        <translation>격자의 폭이 한 칸이고 이 칸은 한 번만 쓸 수 있습니다. 그래서 경로는 한쪽에만 머뭅니다.</translation>
    </message>
    <message>
        <source>One side strands [%1 {cell|cells}]</source>
        <translation>이쪽이면 [%1칸]이 고립됩니다</translation>
    </message>
    <message>
        <source>The walk covers this side, and can never get across to the other.</source>
        <translation>이쪽을 지나고 나면 반대쪽으로 건너갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The other strands [%1 {cell|cells}]</source>
        <translation>저쪽이면 [%1칸]이 고립됩니다</translation>
    </message>
    <message>
        <source>There is no third choice: IMPOSSIBLE.</source>
        <translation>다른 선택은 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>slide %1: %2.</source>
        <translation>슬라이드 %1: %2.</translation>
    </message>
    <message>
        <source>Baekjoon 2873</source>
        <translation>백준 2873</translation>
    </message>
    <message>
        <source>A dark cell must be left out</source>
        <translation>어두운 칸 하나는 빼야 합니다</translation>
    </message>
    <message>
        <source>Every move changes colour and both ends are light, so a ride holds one more light cell than dark.</source>
        <translation>움직일 때마다 색이 바뀌고 양 끝이 밝은 칸이므로, 경로에는 밝은 칸이 어두운 칸보다 하나 더 많습니다.</translation>
    </message>
    <message>
        <source>With all [%1 light cells] it has just [%2 dark {place|places}], for [%3 dark cells].</source>
        <translation>[밝은 칸 %1개]를 모두 지나도 [어두운 칸 자리는 %2개]뿐인데, [어두운 칸은 %3개]입니다.</translation>
    </message>
    <message>
        <source>the longest ride from S to E, cell by cell</source>
        <translation>S에서 E까지 가장 긴 경로를 한 칸씩 늘어놓으면</translation>
    </message>
    <message>
        <source>The cheap light cell is a trap</source>
        <translation>값이 작은 밝은 칸은 함정입니다</translation>
    </message>
    <message>
        <source>Leave out the cheapest dark cell</source>
        <translation>기쁨이 가장 작은 어두운 칸을 뺍니다</translation>
    </message>
    <message>
        <source>That is %1, [worth %2]. Any one dark cell can be the only cell left out.</source>
        <translation>[기쁨이 %2]인 %1 칸입니다. 어두운 칸은 어느 것이든 그 칸 하나만 빼고 지날 수 있습니다.</translation>
    </message>
    <message>
        <source>Sweep %1 to and fro</source>
        <translation>%1 왕복하기</translation>
    </message>
    <message>
        <source>The best ride collects [%1]</source>
        <translation>모을 수 있는 기쁨은 최대 [%1]</translation>
    </message>
    <message>
        <source>The dashed light cell %1 is worth only %2, but skipping it means skipping two dark cells too.</source>
        <translation>점선으로 표시한 밝은 칸인 %1 칸은 기쁨이 %2밖에 안 되지만, 이 칸을 빼면 어두운 칸 둘도 함께 빼야 합니다.</translation>
    </message>
    <message>
        <source>Build it backwards</source>
        <translation>거꾸로 만듭니다</translation>
    </message>
    <message>
        <source>A walk read backwards is a walk too. So start at %1, and turn the walk round when it is built.</source>
        <translation>경로는 거꾸로 읽어도 경로입니다. %1에서 출발해 만든 다음 뒤집으면 됩니다.</translation>
    </message>
    <message>
        <source>Blocked cells split the floor. No way leads from the ringed cell %1 to the [%2 hatched {cell|cells}], so one walk cannot visit them all.</source>
        <translation>막힌 칸이 평면도를 갈라놓았습니다. 동그라미 친 %1 칸에서 [빗금 친 %2칸]으로 가는 길이 없으므로 한 경로로 모두 지날 수 없습니다.</translation>
    </message>
    <message>
        <source>Shrink the board to two lines</source>
        <translation>두 줄이 남을 때까지 줄입니다</translation>
    </message>
    <message>
        <source>Zigzag up to the end</source>
        <translation>도착점 앞까지 지그재그로 갑니다</translation>
    </message>
    <message>
        <source>Two lines are left. Cross them to and fro, over the %1 before the end.</source>
        <translation>두 줄이 남았습니다. 도착점 앞의 %1에서는 두 줄을 오가며 나아갑니다.</translation>
    </message>
    <message>
        <source>Pass the end, and come back</source>
        <translation>도착점을 지나쳤다가 돌아옵니다</translation>
    </message>
    <message>
        <source>The king is in the right line already, so it needs no diagonal move.</source>
        <translation>이미 맞는 줄에 있으므로 대각선 이동은 필요 없습니다.</translation>
    </message>
    <message>
        <source>That closes a loop through every cell. It is the same loop whatever the start.</source>
        <translation>이제 모든 칸을 지나는 순환 경로가 되었습니다. 시작점이 어디든 같은 순환 경로를 씁니다.</translation>
    </message>
    <message>
        <source>Begin the loop at %1</source>
        <translation>%1에서 돌기 시작합니다</translation>
    </message>
    <message>
        <source>The start is on the loop, as every cell is. Follow the loop from there, all the way round.</source>
        <translation>모든 칸이 그렇듯 시작점도 순환 경로 위에 있습니다. 거기서부터 한 바퀴 돕니다.</translation>
    </message>
    <message>
        <source>Cut the loop at %1</source>
        <translation>%1에서 순환 경로를 끊습니다</translation>
    </message>
    <message>
        <source>The start is on the loop, as every cell is. Follow the loop from there, and leave out the crossed move, which would lead back from %1.</source>
        <translation>모든 칸이 그렇듯 시작점도 순환 경로 위에 있습니다. 거기서부터 따라가되, %1에서 되돌아오는 ×표 한 이동은 뺍니다.</translation>
    </message>
    <message>
        <source>Baekjoon 17145</source>
        <translation>백준 17145</translation>
    </message>
    <message>
        <source>The longest walk cleans %1 of the %2 cells.</source>
        <translation>가장 긴 경로는 %2칸 가운데 %1칸을 청소합니다.</translation>
    </message>
    <message>
        <source>%1 and %2 fill the whole width of the board, and a walk cannot pass through its start or its end.</source>
        <translation>%1 칸과 %2 칸이 격자의 폭을 다 막고 있고, 경로는 시작점이나 도착점을 통과할 수 없습니다.</translation>
    </message>
    <message>
        <source>The robot cannot pass through its start or its end. So it can clean the [%1 dotted cells] or the [%2 hatched ones], but never both.</source>
        <translation>로봇은 시작점이나 도착점을 통과할 수 없습니다. 그래서 [점무늬 %1칸]과 [빗금 친 %2칸] 가운데 한쪽만 청소할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a piece and its moves</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>[%1 {row|rows}]</source>
        <translation>[%1개 행]</translation>
    </message>
    <message>
        <source>[%1 {column|columns}]</source>
        <translation>[%1개 열]</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>%1 · joy %2</source>
        <translation>%1 · 기쁨 %2</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 문서</translation>
    </message>
    <message>
        <source>The answer is hidden. Reveal it first.</source>
        <translation>답이 가려져 있습니다. 먼저 답을 공개하세요.</translation>
    </message>
    <message>
        <source>Five by five: one cell is left over</source>
        <translation>5 × 5: 한 칸이 남습니다</translation>
    </message>
    <message>
        <source>The mutilated chessboard</source>
        <translation>모서리를 잘라 낸 체스판</translation>
    </message>
    <message>
        <source>Forced moves close a ring</source>
        <translation>강제 이동이 고리를 만드는 경우</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>The rook&apos;s tour, corner to corner</source>
        <translation>룩의 여행, 모서리에서 모서리까지</translation>
    </message>
    <message>
        <source>From the corner to the centre</source>
        <translation>모서리에서 한가운데까지</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>힌트를 찾는 중…</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>힌트 없음</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>다시 하기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Show me &amp;why or how</source>
        <translation>이유 또는 방법 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Ask first</source>
        <translation>답 가리고 시작(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reveal the answer</source>
        <translation>답 공개(&amp;R)</translation>
    </message>
    <message>
        <source>No lesson</source>
        <translation>해설 없음</translation>
    </message>
    <message>
        <source>Export the lesson</source>
        <translation>해설 내보내기</translation>
    </message>
    <message>
        <source>a line for each slide</source>
        <translation>슬라이드마다 한 줄</translation>
    </message>
    <message>
        <source>all %1 slides</source>
        <translation>슬라이드 %1장 모두</translation>
    </message>
    <message>
        <source>slide %1 alone</source>
        <translation>%1번 슬라이드만</translation>
    </message>
    <message>
        <source>Each slide gets a numbered file.</source>
        <translation>슬라이드마다 번호가 붙은 파일을 만듭니다.</translation>
    </message>
    <message>
        <source>It all goes into one file.</source>
        <translation>모두 한 파일에 들어갑니다.</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>직접 풀기</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>해설</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>해설 닫기</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>답 공개</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>방법 보기</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜 안 될까요?</translation>
    </message>
    <message>
        <source>Treat the cleaned cells as blocked, and start afresh from %1. That leaves [%2 {cell|cells}].</source>
        <translation>청소한 칸을 막힌 칸으로 보고 %1에서 새로 출발해 봅니다. 남은 칸은 [%2개]입니다.</translation>
    </message>
    <message>
        <source>Skipping a light cell saves nothing</source>
        <translation>밝은 칸을 빼도 이득이 없습니다</translation>
    </message>
    <message>
        <source>Even with the cheapest two, that loses [%1] + [%2] + [%3] = [%4], against just [%2].</source>
        <translation>가장 작은 둘을 골라도 [%1] + [%2] + [%3] = [%4]만큼 잃습니다. 어두운 칸 하나만 빼면 [%2]만 잃습니다.</translation>
    </message>
    <message>
        <source>Cut the loop</source>
        <translation>순환 경로를 끊습니다</translation>
    </message>
    <message>
        <source>Drop the link between %1 and %2, and the loop becomes a walk.</source>
        <translation>%1 칸과 %2 칸 사이의 연결을 없애면 순환 경로가 경로가 됩니다.</translation>
    </message>
    <message>
        <source>The walk has more than %1 moves, which no floor of this size needs.</source>
        <translation>경로의 이동이 %1번을 넘습니다. 이 크기의 평면도에는 그만큼 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>The walk keeps the rules, but Gridwalk has none of its own to compare it with.</source>
        <translation>경로는 규칙에 맞지만, 비교할 Gridwalk의 경로가 없습니다.</translation>
    </message>
    <message>
        <source>The walk visits %1 {cell|cells} and leaves out %2. Gridwalk&apos;s own visits %3 and leaves out %4.</source>
        <translation>이 경로는 %1칸을 방문하고 %2칸을 남깁니다. Gridwalk의 경로는 %3칸을 방문하고 %4칸을 남깁니다.</translation>
    </message>
    <message>
        <source>A longer walk exists</source>
        <translation>더 긴 경로가 있습니다</translation>
    </message>
    <message>
        <source>A larger room exists</source>
        <translation>더 큰 방이 있습니다</translation>
    </message>
    <message>
        <source>The walk covers a room of %1 {cell|cells}, but the largest has %2.</source>
        <translation>이 경로는 %1칸짜리 방을 청소하지만, 가장 큰 방은 %2칸입니다.</translation>
    </message>
    <message>
        <source>The walk covers %1 {cell|cells} in %2 {move|moves}, with %3 {repeat|repeats}. Gridwalk&apos;s own has %4 {repeat|repeats}, in %5 {move|moves}.</source>
        <translation>이 경로는 %1칸을 이동 %2번, 재방문 %3번으로 청소합니다. Gridwalk의 경로는 재방문 %4번, 이동 %5번입니다.</translation>
    </message>
    <message>
        <source>A shorter walk exists</source>
        <translation>더 짧은 경로가 있습니다</translation>
    </message>
    <message>
        <source>%1 {repeat|repeats} so far.</source>
        <translation>지금까지 %1번 재방문했습니다.</translation>
    </message>
    <message>
        <source>The walk must finish on %1.</source>
        <translation>경로는 %1에서 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Go on for as long as you can.</source>
        <translation>갈 수 있는 데까지 가 보세요.</translation>
    </message>
    <message>
        <source>The walk is finished. Gridwalk is still looking for its own.</source>
        <translation>경로를 완성했습니다. Gridwalk는 아직 비교할 경로를 찾고 있습니다.</translation>
    </message>
    <message>
        <source>Gridwalk&apos;s own walk has %1 {repeat|repeats}.</source>
        <translation>Gridwalk의 경로는 %1번 재방문합니다.</translation>
    </message>
    <message>
        <source>Gridwalk&apos;s own walk visits %1 {cell|cells}.</source>
        <translation>Gridwalk의 경로는 %1칸을 방문합니다.</translation>
    </message>
    <message>
        <source>Clean as many cells as you can</source>
        <translation>되도록 많은 칸 청소하기</translation>
    </message>
    <message>
        <source>How few repeats will do?</source>
        <translation>재방문을 몇 번까지 줄일 수 있을까요?</translation>
    </message>
    <message>
        <source>How far can it get?</source>
        <translation>어디까지 갈 수 있을까요?</translation>
    </message>
    <message>
        <source>With a chosen end or a loop this takes a search, so a side may be at most %1.</source>
        <translation>도착점을 정했거나 순환 경로이면 탐색이 필요하므로, 한 변은 최대 %1칸입니다.</translation>
    </message>
    <message>
        <source>Block any one of the [%1 cells] with a dark square.</source>
        <translation>어두운 네모가 있는 [%1칸] 중 아무 칸이나 하나를 막으세요.</translation>
    </message>
    <message>
        <source>Free any one of the [%1 cells] with a light square.</source>
        <translation>밝은 네모가 있는 [%1칸] 중 아무 칸이나 하나를 비우세요.</translation>
    </message>
    <message>
        <source>%1 Or: %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>Make these %1 changes</source>
        <translation>%1칸 모두 바꾸기</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>%1 칸 막기</translation>
    </message>
    <message>
        <source>Free %1</source>
        <translation>%1 칸 비우기</translation>
    </message>
    <message>
        <source>No change found</source>
        <translation>고칠 방법을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The search found no way to block or free cells that gives a walk.</source>
        <translation>칸을 막거나 비워서 경로가 생기게 하는 방법을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>고칠 곳이 없습니다</translation>
    </message>
    <message>
        <source>This floor has a walk as it is.</source>
        <translation>이 평면도에는 지금 그대로도 경로가 있습니다.</translation>
    </message>
    <message>
        <source>%1 {change gives|changes give} a walk</source>
        <translation>%1칸을 바꾸면 경로가 생깁니다</translation>
    </message>
    <message>
        <source>Not every cell could be tried in time, so there may be more.</source>
        <translation>시간 안에 모든 칸을 시험하지 못했으므로 더 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>No single change does it.</source>
        <translation>한 칸만 바꿔서는 안 됩니다.</translation>
    </message>
    <message>
        <source>Fewer changes may do too.</source>
        <translation>더 적게 바꿔도 될 수 있습니다.</translation>
    </message>
    <message>
        <source>All %1 {cell|cells}, %2 {move|moves}</source>
        <translation>%1칸 모두 방문, %2번 이동</translation>
    </message>
    <message>
        <source>All %1 {cell|cells} in reach, %2 {move|moves}</source>
        <translation>갈 수 있는 %1칸 모두 방문, %2번 이동</translation>
    </message>
    <message>
        <source>No cell is entered twice.</source>
        <translation>두 번 들어가는 칸이 없습니다.</translation>
    </message>
    <message>
        <source>[%1 {repeat|repeats}], the fewest possible.</source>
        <translation>[재방문 %1번]이며, 이보다 줄일 수는 없습니다.</translation>
    </message>
    <message>
        <source>[%1 {repeat|repeats}]; no walk can do with fewer than %2.</source>
        <translation>[재방문 %1번]입니다. 어떤 경로도 %2번보다 적을 수는 없습니다.</translation>
    </message>
    <message>
        <source>No way leads to the [%1 hatched {cell|cells}].</source>
        <translation>[빗금 친 %1칸]으로 가는 길은 없습니다.</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>갈 수 없음</translation>
    </message>
    <message>
        <source>%1 of %2 cells, %3 {move|moves}</source>
        <translation>%2칸 중 %1칸 방문, %3번 이동</translation>
    </message>
    <message>
        <source>No cell is left out.</source>
        <translation>남는 칸이 없습니다.</translation>
    </message>
    <message>
        <source>[%1 {cell|cells}] left out, the fewest possible.</source>
        <translation>[%1칸]이 남으며, 이보다 줄일 수는 없습니다.</translation>
    </message>
    <message>
        <source>[%1 {cell|cells}] left out; no walk can leave out fewer than %2.</source>
        <translation>[%1칸]이 남습니다. 어떤 경로도 %2칸보다 적게 남길 수는 없습니다.</translation>
    </message>
    <message>
        <source>That includes [%1 {cell|cells}] out of reach.</source>
        <translation>그중 [%1칸]은 갈 수 없는 칸입니다.</translation>
    </message>
    <message>
        <source>No way leads from the start %1 to the hatched cells, and the end %2 is one of them.</source>
        <translation>시작점 %1에서 빗금 친 칸으로 가는 길이 없는데, 도착점 %2 칸이 그 안에 있습니다.</translation>
    </message>
    <message>
        <source>No loop passes through %1: whichever way the robot leaves it, it can only come back the same way.</source>
        <translation>%1 칸을 지나는 순환 경로는 없습니다. 어느 쪽으로 나가든 같은 길로만 돌아올 수 있습니다.</translation>
    </message>
    <message>
        <source>No loop fits anywhere: whichever way the robot leaves a cell, it can only come back the same way.</source>
        <translation>순환 경로가 들어갈 곳이 없습니다. 어느 칸에서 어느 쪽으로 나가든 같은 길로만 돌아올 수 있습니다.</translation>
    </message>
    <message>
        <source>Any walk has at least %1 {repeat|repeats}</source>
        <translation>어떤 경로든 적어도 %1번 재방문합니다</translation>
    </message>
    <message>
        <source>Any walk leaves out at least %1 {cell|cells}</source>
        <translation>어떤 경로든 적어도 %1칸을 남깁니다</translation>
    </message>
    <message>
        <source>Every move changes colour, and a cell on the way needs a way in and a way out.</source>
        <translation>움직일 때마다 색이 바뀌고, 지나가는 칸에는 들어가는 길과 나오는 길이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>케이스 %1: %2</translation>
    </message>
    <message>
        <source>keep trying</source>
        <translation>계속 찾기</translation>
    </message>
    <message>
        <source>look for changes</source>
        <translation>고칠 곳 찾기</translation>
    </message>
    <message>
        <source>%1 · visits %2</source>
        <translation>%1 · 방문 순서 %2</translation>
    </message>
    <message>
        <source>%1, and %2 undecided</source>
        <translation>%1, 미정 %2칸</translation>
    </message>
    <message>
        <source>%1, and %2 still to try</source>
        <translation>%1, 남은 칸 %2개</translation>
    </message>
    <message>
        <source>A Gridwalk file holds its whole problem, so options such as --loop, --start and --goal do not apply.</source>
        <translation>Gridwalk 파일에는 문제 전체가 들어 있으므로 --loop, --start, --goal 같은 옵션을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>change the floor</source>
        <translation>칸 바꾸기</translation>
    </message>
    <message>
        <source>Click a marked cell to make its change. Ctrl+Z takes it back.</source>
        <translation>표시된 칸을 클릭하면 그대로 바뀝니다. Ctrl+Z로 되돌립니다.</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys. Backspace takes a move back.</source>
        <translation>드래그하거나 방향키를 쓰세요. Backspace로 한 칸 되돌립니다.</translation>
    </message>
    <message>
        <source>&amp;No walk? Clean it anyway</source>
        <translation>경로가 없어도 청소하기(&amp;N)</translation>
    </message>
    <message>
        <source>A flat, with the fewest repeats</source>
        <translation>재방문을 가장 적게 하는 집 청소</translation>
    </message>
    <message>
        <source>The same flat, with no cell twice</source>
        <translation>같은 집에서 한 칸도 두 번 밟지 않기</translation>
    </message>
    <message>
        <source>The board is too large</source>
        <translation>격자가 너무 큽니다</translation>
    </message>
    <message>
        <source>Every cell &amp;once</source>
        <translation>모든 칸 한 번씩(&amp;O)</translation>
    </message>
    <message>
        <source>every cell once</source>
        <translation>모든 칸 한 번씩</translation>
    </message>
    <message>
        <source>&amp;Clean it all anyway</source>
        <translation>그래도 모두 청소하기(&amp;C)</translation>
    </message>
    <message>
        <source>clean it all anyway</source>
        <translation>그래도 모두 청소하기</translation>
    </message>
    <message>
        <source>Longest &amp;walk</source>
        <translation>가장 긴 경로(&amp;W)</translation>
    </message>
    <message>
        <source>longest walk</source>
        <translation>가장 긴 경로</translation>
    </message>
    <message>
        <source>C&amp;hange the floor</source>
        <translation>칸을 바꿔 길 내기(&amp;H)</translation>
    </message>
    <message>
        <source>Back to every cell once</source>
        <translation>다시 모든 칸을 한 번씩만</translation>
    </message>
    <message>
        <source>Leave the floor as it is</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Clean it all anyway</source>
        <translation>그래도 모두 청소하기</translation>
    </message>
    <message>
        <source>Longest walk</source>
        <translation>가장 긴 경로</translation>
    </message>
    <message>
        <source>Change the floor</source>
        <translation>칸을 바꿔 길 내기</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>약 %1</translation>
    </message>
    <message>
        <source>%1 {turn|turns}, the fewest possible.</source>
        <translation>%1번 꺾으며, 이보다 줄일 수는 없습니다.</translation>
    </message>
    <message>
        <source>%1 {turn|turns}. A straighter walk may exist.</source>
        <translation>%1번 꺾습니다. 더 곧은 경로가 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Drawn with seed %1. Every walk was equally likely.</source>
        <translation>시드 %1번으로 뽑았습니다. 모든 경로가 뽑힐 확률은 같습니다.</translation>
    </message>
    <message>
        <source>Shuffled from the usual walk with seed %1.</source>
        <translation>기본 경로를 시드 %1번으로 섞었습니다.</translation>
    </message>
    <message>
        <source>Whether it is the only one could not be decided.</source>
        <translation>유일한 경로인지는 판정하지 못했습니다.</translation>
    </message>
    <message>
        <source>The only loop.</source>
        <translation>유일한 순환 경로입니다.</translation>
    </message>
    <message>
        <source>The only walk.</source>
        <translation>유일한 경로입니다.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>최소 %1</translation>
    </message>
    <message>
        <source>One of %1 loops.</source>
        <translation>순환 경로 %1개 중 하나입니다.</translation>
    </message>
    <message>
        <source>One of %1 walks.</source>
        <translation>경로 %1개 중 하나입니다.</translation>
    </message>
    <message>
        <source>A random walk takes a board of at most %1 cells, such as 300 × 300.</source>
        <translation>무작위 경로는 300 × 300처럼 %1칸 이하인 격자에서만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Block %1.</source>
        <translation>%1 칸을 막으세요.</translation>
    </message>
    <message>
        <source>Block the [%1 cells] with a dark square.</source>
        <translation>어두운 네모가 있는 [%1칸]을 막으세요.</translation>
    </message>
    <message>
        <source>Free %1.</source>
        <translation>%1 칸을 비우세요.</translation>
    </message>
    <message>
        <source>Free the [%1 cells] with a light square.</source>
        <translation>밝은 네모가 있는 [%1칸]을 비우세요.</translation>
    </message>
    <message>
        <source>Walks that cover a grid</source>
        <translation>모든 칸을 지나는 경로</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: 정답</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 cases.</source>
        <translation>학습지에는 케이스를 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Case %1 is too large to solve on paper: a side may be at most %2.</source>
        <translation>%1번 케이스는 종이에서 풀기에 너무 큽니다. 한 변은 최대 %2칸입니다.</translation>
    </message>
    <message>
        <source>Lis&amp;t of cases</source>
        <translation>케이스 목록(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;nother walk</source>
        <translation>다른 경로(&amp;N)</translation>
    </message>
    <message>
        <source>another walk</source>
        <translation>다른 경로</translation>
    </message>
    <message>
        <source>Fewest t&amp;urns</source>
        <translation>가장 적게 꺾기(&amp;U)</translation>
    </message>
    <message>
        <source>fewest turns</source>
        <translation>가장 적게 꺾기</translation>
    </message>
    <message>
        <source>Making puzzles…</source>
        <translation>퍼즐을 만드는 중…</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>Cannot edit the list</source>
        <translation>목록을 편집할 수 없습니다</translation>
    </message>
    <message>
        <source>A list that is edited holds at most %1 cases.</source>
        <translation>편집하는 목록에는 케이스를 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;New puzzle…</source>
        <translation>새 퍼즐(&amp;N)…</translation>
    </message>
    <message>
        <source>new puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>&amp;Add the open case</source>
        <translation>지금 케이스 추가(&amp;A)</translation>
    </message>
    <message>
        <source>edit the list</source>
        <translation>목록 편집</translation>
    </message>
    <message>
        <source>Add new &amp;puzzles…</source>
        <translation>새 퍼즐 추가(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove the open case</source>
        <translation>지금 케이스 빼기(&amp;R)</translation>
    </message>
    <message>
        <source>Move it &amp;up</source>
        <translation>위로 옮기기(&amp;U)</translation>
    </message>
    <message>
        <source>Move it &amp;down</source>
        <translation>아래로 옮기기(&amp;D)</translation>
    </message>
    <message>
        <source>Where another walk &amp;differs</source>
        <translation>다른 경로와 달라지는 곳(&amp;D)</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>인쇄하는 중…</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>프린터가 문서를 받지 않았습니다.</translation>
    </message>
    <message>
        <source>Cannot print</source>
        <translation>인쇄할 수 없습니다</translation>
    </message>
    <message>
        <source>&amp;Print or export a worksheet…</source>
        <translation>학습지 인쇄 또는 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Boards a page</source>
        <translation>한 쪽의 문제 수</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF로 저장…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>Edit &gt; List of cases adds the open case or new puzzles.</source>
        <translation>편집 &gt; 케이스 목록에서 지금 케이스나 새 퍼즐을 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Another walk</source>
        <translation>다른 경로</translation>
    </message>
    <message>
        <source>Fewest turns</source>
        <translation>가장 적게 꺾기</translation>
    </message>
    <message>
        <source>Where another walk differs</source>
        <translation>다른 경로와 달라지는 곳</translation>
    </message>
    <message>
        <source>Back to the usual walk</source>
        <translation>기본 경로로 돌아가기</translation>
    </message>
    <message>
        <source>A link to %1 × %2 cells ends in %3 {digit|digits} from 0 to v, with nothing after. This one may be cut off.</source>
        <translation>%1 × %2 격자의 링크는 0부터 v까지의 글자 %3개로 끝나야 합니다. 링크가 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>--legend is for floor, not for %1.</source>
        <translation>--legend 옵션은 floor 문제에만 쓸 수 있고, %1 문제에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This is a picture. To make a floor of it: gridwalk PICTURE --cell-pixels N --export floor.txt --text input</source>
        <translation>그림 파일입니다. 평면도로 바꾸려면 이렇게 실행하세요: gridwalk PICTURE --cell-pixels N --export floor.txt --text input</translation>
    </message>
    <message>
        <source>This is a Moving AI scenario, which lists starts and goals but holds no floor. Give the .map file that it names.</source>
        <translation>Moving AI 시나리오 파일입니다. 시작점과 목표만 있고 평면도는 없으니, 안에 적힌 .map 파일을 여세요.</translation>
    </message>
    <message>
        <source>Found %1 where a symbol, = and one of free, blocked, start or end were expected.</source>
        <translation>기호, =, 그리고 free, blocked, start, end 중 하나가 와야 할 자리에 %1 항목이 있습니다.</translation>
    </message>
    <message>
        <source>The symbol %1 is given twice.</source>
        <translation>%1 기호가 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>The size line says %1, but %2 {row|rows} of %3 {cell|cells} follow.</source>
        <translation>크기 줄에는 %1 값이 적혀 있지만, 실제로는 %3칸짜리 행이 %2개입니다.</translation>
    </message>
    <message>
        <source>This row has no cells.</source>
        <translation>이 행에는 칸이 없습니다.</translation>
    </message>
    <message>
        <source>Found %1 in column %2. A floor has at most %3 different symbols, each of a few letters.</source>
        <translation>%2번째 열에 %1 기호가 있습니다. 평면도에는 짧은 기호를 최대 %3종류까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The board shows a walk that works: Gridwalk&apos;s own.</source>
        <translation>격자에 보이는 것은 Gridwalk가 찾은 올바른 경로입니다.</translation>
    </message>
    <message>
        <source>This is a picture. Say with --cell-pixels how many pixels wide a cell is.</source>
        <translation>그림 파일입니다. 한 칸이 몇 픽셀인지 --cell-pixels 옵션으로 알려 주세요.</translation>
    </message>
    <message>
        <source>--cell-pixels is for a PNG, JPEG, PGM or BMP picture, and this is none.</source>
        <translation>--cell-pixels 옵션은 PNG, JPEG, PGM, BMP 그림에만 쓸 수 있는데, 이 파일은 그림이 아닙니다.</translation>
    </message>
    <message>
        <source>This picture has %1 × %2 pixels. The limit is %3 in all.</source>
        <translation>이 그림은 %1 × %2 픽셀입니다. 전체 %3픽셀까지 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>This picture cannot be read: %1</source>
        <translation>이 그림을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>No cell of %1 × %1 pixels is lighter than %2 throughout. Try smaller cells.</source>
        <translation>%1 × %1 픽셀 전체가 밝기 %2보다 밝은 칸이 없습니다. 칸을 더 작게 해 보세요.</translation>
    </message>
    <message>
        <source>That makes %1 × %2 cells, and a side may be at most %3. Try larger cells.</source>
        <translation>그러면 %1 × %2 격자가 되는데, 한 변은 최대 %3칸입니다. 칸을 더 크게 해 보세요.</translation>
    </message>
    <message>
        <source>Did not compile</source>
        <translation>컴파일 에러</translation>
    </message>
    <message>
        <source>Drag, or use the number pad, or the arrows and Q, E, Z, C. Step back to undo.</source>
        <translation>드래그하거나 숫자 키패드, 또는 방향키와 Q, E, Z, C를 쓰세요. 뒤로 가면 취소됩니다.</translation>
    </message>
    <message>
        <source>Open as a floor</source>
        <translation>평면도로 열기</translation>
    </message>
    <message>
        <source>Pixels to a cell</source>
        <translation>한 칸의 픽셀 수</translation>
    </message>
    <message>
        <source>Free if lighter than</source>
        <translation>이보다 밝으면 빈칸</translation>
    </message>
    <message>
        <source>a free cell</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>a blocked cell</source>
        <translation>막힌 칸</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>도착점</translation>
    </message>
    <message>
        <source>%1, in %2 {cell|cells}</source>
        <translation>%1 (%2칸)</translation>
    </message>
    <message>
        <source>Open as: %1</source>
        <translation>%1 문제로 열기</translation>
    </message>
    <message>
        <source>%1. Free cells: %2.</source>
        <translation>%1. 빈칸 %2개.</translation>
    </message>
    <message>
        <source>Seconds for each input</source>
        <translation>입력당 제한 시간(초)</translation>
    </message>
    <message>
        <source>nothing to compile</source>
        <translation>컴파일하지 않음</translation>
    </message>
    <message>
        <source>Compile first</source>
        <translation>컴파일 명령</translation>
    </message>
    <message>
        <source>Your program: %1</source>
        <translation>내 코드: %1</translation>
    </message>
    <message>
        <source>the case, as an input</source>
        <translation>케이스의 입력</translation>
    </message>
    <message>
        <source>This row has %1 {cell|cells}, but the header says %2.</source>
        <translation>이 행은 %1칸인데, 머리말에는 %2칸이라고 되어 있습니다.</translation>
    </message>
    <message>
        <source>There was no time to shuffle, so this is the usual walk.</source>
        <translation>섞을 시간이 없어 기본 경로를 그대로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Not in the list</source>
        <translation>목록에 없는 케이스</translation>
    </message>
    <message>
        <source>This case is not in the list: %1. Keep it there?</source>
        <translation>이 케이스는 목록에 없습니다: %1. 목록에 넣으시겠습니까?</translation>
    </message>
    <message>
        <source>&amp;Leave it out</source>
        <translation>넣지 않기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Replace case %1</source>
        <translation>%1번과 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add it</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>This list of cases has edits that are not saved. Save them?</source>
        <translation>이 케이스 목록에 저장하지 않은 변경 사항이 있습니다. 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Put it back in its p&amp;lace</source>
        <translation>원래 자리에 덮어쓰기(&amp;L)</translation>
    </message>
    <message>
        <source>Remove &amp;every case</source>
        <translation>모두 빼기(&amp;E)</translation>
    </message>
    <message>
        <source>What does each symbol stand for?</source>
        <translation>각 기호가 무엇을 뜻하나요?</translation>
    </message>
    <message>
        <source>There is not enough memory for this, or too many programs are running.</source>
        <translation>메모리가 부족하거나 실행 중인 프로그램이 너무 많아서 이 작업을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Move %1, from %2 to %3, is not one step up, down, left or right.</source>
        <translation>%1번째 이동(%2에서 %3까지)은 상하좌우 한 칸 이동이 아닙니다.</translation>
    </message>
    <message>
        <source>The walk covers %1 {cell|cells} with %2 {repeat|repeats}. The jury&apos;s answer covers %3 with %4.</source>
        <translation>이 경로는 재방문 %2번으로 %1칸을 지납니다. 출제자의 답은 재방문 %4번으로 %3칸을 지납니다.</translation>
    </message>
    <message>
        <source>The walk visits %1 {cell|cells}. The jury&apos;s answer visits %2.</source>
        <translation>이 경로는 %1칸을 지납니다. 출제자의 답은 %2칸을 지납니다.</translation>
    </message>
    <message>
        <source>But Gridwalk&apos;s search was cut short. Give it a longer time limit.</source>
        <translation>하지만 Gridwalk의 탐색이 도중에 멈췄습니다. 제한 시간을 늘려 주세요.</translation>
    </message>
    <message>
        <source>The best is not proven: the bound is %1.</source>
        <translation>최선인지는 증명되지 않았습니다. 하한은 %1입니다.</translation>
    </message>
    <message>
        <source>No grid of visit numbers</source>
        <translation>방문 순서 표가 아닙니다</translation>
    </message>
    <message>
        <source>The output ends before the cell %1.</source>
        <translation>%1 칸 앞에서 출력이 끝났습니다.</translation>
    </message>
    <message>
        <source>Found %1 on %2, where visit numbers such as 3 or 3/7, or else . or #, were expected.</source>
        <translation>%2 칸에는 3이나 3/7 같은 방문 순서, 또는 . 이나 # 기호가 와야 합니다. 읽은 내용: %1</translation>
    </message>
    <message>
        <source>Visit %1 stands on both %2 and %3.</source>
        <translation>%1번 방문이 %2 칸과 %3 칸에 모두 적혀 있습니다.</translation>
    </message>
    <message>
        <source>No cell has visit %1.</source>
        <translation>%1번 방문이 적힌 칸이 없습니다.</translation>
    </message>
    <message>
        <source>The search was cut short, so another run may give another walk.</source>
        <translation>탐색이 도중에 멈췄으므로, 다시 실행하면 다른 경로가 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>The case was read from %1, so that file is not replaced. Choose another name.</source>
        <translation>이 케이스를 %1 파일에서 읽었으므로 그 파일은 덮어쓰지 않습니다. 다른 이름을 골라 주세요.</translation>
    </message>
    <message>
        <source>%1 is not a regular file, so it is not replaced. Choose another name.</source>
        <translation>%1 항목은 일반 파일이 아니므로 덮어쓰지 않습니다. 다른 이름을 골라 주세요.</translation>
    </message>
    <message>
        <source>Move %1 of a saved walk is not a lawful move.</source>
        <translation>저장된 경로의 %1번째 이동이 규칙에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A saved walk cannot start at %1.</source>
        <translation>저장된 경로는 %1 칸에서 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>your walk on %1</source>
        <translation>직접 그린 경로(%1)</translation>
    </message>
    <message>
        <source>Work that you set aside is in no file, and would be lost: %1.</source>
        <translation>따로 둔 작업은 어느 파일에도 없어서 사라집니다: %1.</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>To keep it, cancel, go back to it and save it.</source>
        <translation>남기려면 취소한 뒤 그 작업으로 돌아가서 저장하세요.</translation>
    </message>
    <message>
        <source>&amp;Let it go</source>
        <translation>버리기(&amp;L)</translation>
    </message>
    <message>
        <source>the questions</source>
        <translation>문제만</translation>
    </message>
    <message>
        <source>the answer key</source>
        <translation>정답지</translation>
    </message>
    <message>
        <source>The answers to %1 {board|boards}, on %2 {page|pages}.</source>
        <translation>문제 %1개의 정답, 모두 %2쪽입니다.</translation>
    </message>
    <message>
        <source>%1 {board|boards} on %2 {page|pages}, with no answers.</source>
        <translation>문제 %1개, 모두 %2쪽입니다. 정답은 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>%1 (from another computer, where it may still be open)</source>
        <translation>%1 (다른 컴퓨터의 작업이며, 그쪽에서 아직 열려 있을 수 있습니다)</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>무시</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>This is an input for %1, not for %2.</source>
        <translation>%2 문제가 아니라 %1 문제의 입력입니다.</translation>
    </message>
    <message>
        <source>Found %1 where &quot;finish: loop&quot; was expected.</source>
        <translation>&quot;finish: loop&quot; 줄이 와야 할 자리에 %1 값이 있습니다.</translation>
    </message>
    <message>
        <source>This line is for %1, not for %2.</source>
        <translation>이 줄은 %1 문제에 쓰며, %2 문제에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This is a saved Gridwalk file. To make an input of it: gridwalk FILE.gridwalk --export input.txt --text input</source>
        <translation>저장된 Gridwalk 파일입니다. 입력으로 바꾸려면: gridwalk FILE.gridwalk --export input.txt --text input</translation>
    </message>
    <message>
        <source>Expected a line such as &quot;problem: floor&quot; above each case.</source>
        <translation>케이스마다 위에 &quot;problem: floor&quot; 같은 줄이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Read %1 {case|cases}.</source>
        <translation>케이스 %1개를 읽었습니다.</translation>
    </message>
    <message>
        <source>This is a puzzle of the kind %1. Gridwalk reads Simple Loop puzzles.</source>
        <translation>%1 종류의 퍼즐입니다. Gridwalk는 Simple Loop 퍼즐을 읽습니다.</translation>
    </message>
    <message>
        <source>Skipped the mark that says that this puzzle has rules of its own.</source>
        <translation>이 퍼즐에 별도의 규칙이 있다는 표시는 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Found %1 where a row of %2 {cell|cells}, each . or *, was expected.</source>
        <translation>. 또는 * 기호 %2개로 된 행이 와야 할 자리에 %1 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Skipped what was drawn on the puzzle.</source>
        <translation>퍼즐 위에 그려 둔 것은 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Skipped the pixels that fill no whole cell: %1 at the right and %2 at the bottom.</source>
        <translation>한 칸을 채우지 못하는 오른쪽 %1픽셀과 아래쪽 %2픽셀은 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Cropped the picture&apos;s %1 × %2 cells to those that are free, from %3.</source>
        <translation>그림의 %1 × %2칸에서 빈칸이 있는 부분만 %3 칸부터 잘라 냈습니다.</translation>
    </message>
    <message>
        <source>Found %1 in column %2.</source>
        <translation>%2열에 %1 기호가 있습니다.</translation>
    </message>
    <message>
        <source>These have no meaning either: %1.</source>
        <translation>다음 기호도 뜻이 정해져 있지 않습니다: %1.</translation>
    </message>
    <message>
        <source>If this line is a title, remove it.</source>
        <translation>이 줄이 제목이면 지우세요.</translation>
    </message>
    <message>
        <source>A floor has . for a free cell, # or X for a blocked one, S for the start and E for the end.</source>
        <translation>평면도에서 빈칸은 ., 막힌 칸은 # 또는 X, 시작점은 S, 도착점은 E로 적습니다.</translation>
    </message>
    <message>
        <source>Other symbols need a legend, such as: --legend %1</source>
        <translation>다른 기호에는 범례가 필요합니다. 예: --legend %1</translation>
    </message>
    <message>
        <source>Other symbols need a legend.</source>
        <translation>다른 기호에는 범례가 필요합니다.</translation>
    </message>
    <message>
        <source>Found %1, which goes on for more than the limit of %2 bytes.</source>
        <translation>%1 부분이 한도인 %2바이트를 넘어 계속됩니다.</translation>
    </message>
    <message>
        <source>Found %1, which is not valid text. Save the file as UTF-8.</source>
        <translation>%1 부분은 올바른 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>Read %1 × %2 cells.</source>
        <translation>%1 × %2칸을 읽었습니다.</translation>
    </message>
    <message>
        <source>Skipped %1 {line|lines} as a title, from line %2: %3.</source>
        <translation>%2번째 줄부터 %1줄을 제목으로 보고 건너뛰었습니다: %3.</translation>
    </message>
    <message>
        <source>Skipped %1 empty {row|rows}.</source>
        <translation>빈 행 %1개를 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Skipped %1 empty {column|columns} at the edge.</source>
        <translation>가장자리의 빈 열 %1개를 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Every cell of the table is empty.</source>
        <translation>표의 모든 칸이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Some free cells are spelled and others are empty, so the empty edge could be floor or margin. Spell every free cell, or none.</source>
        <translation>빈칸을 어떤 곳은 기호로 적고 어떤 곳은 비워 두어서, 비어 있는 가장자리가 평면도인지 여백인지 알 수 없습니다. 빈칸을 모두 기호로 적거나 모두 비워 두세요.</translation>
    </message>
    <message>
        <source>This row under the title is empty. If it is a gap, delete it. If its cells are free, delete the title.</source>
        <translation>제목 아래의 이 행이 비어 있습니다. 여백이면 이 행을 지우고, 빈칸으로 된 행이면 제목을 지우세요.</translation>
    </message>
    <message>
        <source>The blank lines in this column could be gaps or free cells. Delete them, or put a . on each.</source>
        <translation>이 열의 빈 줄이 여백인지 빈칸인지 알 수 없습니다. 빈 줄을 지우거나 줄마다 . 기호를 적으세요.</translation>
    </message>
    <message>
        <source>No free cell is spelled, so the empty rows and columns at the edge are floor.</source>
        <translation>기호로 적은 빈칸이 없어서, 가장자리의 빈 행과 열도 평면도로 읽었습니다.</translation>
    </message>
    <message>
        <source>The cell in column %1 is empty, but here every cell needs a value.</source>
        <translation>%1열의 칸이 비어 있습니다. 여기서는 모든 칸에 값이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Expected rows of . for a free cell and # for a blocked one.</source>
        <translation>빈칸은 ., 막힌 칸은 # 기호로 적은 행이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Another value follows the table here. Give the table alone.</source>
        <translation>표 뒤에 다른 값이 이어집니다. 표만 입력하세요.</translation>
    </message>
    <message>
        <source>The brackets do not match. The file may be cut off.</source>
        <translation>괄호의 짝이 맞지 않습니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>Found the control character %1, so this is not plain text, or is UTF-16 without a byte-order mark. Save it as UTF-8 text or CSV.</source>
        <translation>제어 문자(%1)가 있습니다. 일반 텍스트가 아니거나 바이트 순서 표시(BOM)가 없는 UTF-16입니다. UTF-8 텍스트나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>A picture&apos;s file may be at most %1 MB.</source>
        <translation>그림 파일은 최대 %1MB까지 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>This picture ends before its last pixel. The file may be cut off.</source>
        <translation>그림이 마지막 픽셀 전에 끝납니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>No folder for the test could be made in “%1”: %2</source>
        <translation>“%1” 폴더 안에 테스트용 폴더를 만들 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The program needed more than its %1 ms of processor time.</source>
        <translation>프로그램이 CPU 시간 제한(%1 ms)을 넘었습니다.</translation>
    </message>
    <message>
        <source>The program slept or waited for more than its %1 ms, and was stopped.</source>
        <translation>프로그램이 시간 제한(%1 ms)보다 오래 대기해서 중단했습니다.</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>The program needed more than its %1 MB of memory.</source>
        <translation>프로그램이 메모리 제한(%1 MB)을 넘었습니다.</translation>
    </message>
    <message>
        <source>Changing the floor takes a search, so a side may be at most %1.</source>
        <translation>평면도를 고치려면 탐색이 필요하므로 한 변은 최대 %1칸입니다.</translation>
    </message>
    <message>
        <source>This line of spaces could be a margin or a row of free cells. Delete it, or put a . on each free cell.</source>
        <translation>공백만 있는 이 줄은 여백일 수도 있고 빈칸으로 된 행일 수도 있습니다. 줄을 지우거나 빈칸마다 . 기호를 적으세요.</translation>
    </message>
    <message>
        <source>The spaces in this drawing are free cells, but this row is shorter than another. Put a . on each free cell.</source>
        <translation>이 그림에서는 공백이 빈칸인데, 이 행은 다른 행보다 짧습니다. 빈칸마다 . 기호를 적으세요.</translation>
    </message>
    <message>
        <source>The spaces here could part the cells or be free cells. Delete them, or put a . on each free cell.</source>
        <translation>여기의 공백은 칸을 나누는 것일 수도 있고 빈칸일 수도 있습니다. 공백을 지우거나 빈칸마다 . 기호를 적으세요.</translation>
    </message>
    <message>
        <source>Found %1, which is no row of the table above it. If it is a note, remove it.</source>
        <translation>위 표의 행이 아닌 줄이 있습니다: %1. 메모라면 지우세요.</translation>
    </message>
    <message>
        <source>Move %1 went through the wall between %2 and %3.</source>
        <translation>%1번째 이동이 %2 칸과 %3 칸 사이의 벽을 뚫고 지나갔습니다.</translation>
    </message>
    <message>
        <source>behind a wall</source>
        <translation>벽 너머</translation>
    </message>
    <message>
        <source>Found %1 where a wall&apos;s two cells were expected, as in &quot;wall: 2,2 2,3&quot;.</source>
        <translation>&quot;wall: 2,2 2,3&quot;처럼 벽 양쪽의 두 칸이 와야 할 자리에 다른 내용이 있습니다: %1</translation>
    </message>
    <message>
        <source>The wall&apos;s cell (%1, %2) is not on the %3 × %4 floor. Rows and columns count from 1.</source>
        <translation>벽에 적힌 (%1, %2) 칸이 %3 × %4 평면도 밖에 있습니다. 행과 열은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>A wall stands between two cells that share a side, and %1 and %2 do not.</source>
        <translation>벽은 변을 맞댄 두 칸 사이에만 세울 수 있는데, %1 칸과 %2 칸은 맞닿아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Found more walls than the limit of %1.</source>
        <translation>벽이 한도인 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Two cells with a wall between them are not neighbours.</source>
        <translation>사이에 벽이 있는 두 칸은 이웃이 아닙니다.</translation>
    </message>
    <message>
        <source>The floor is split. No way leads from the ringed cell %1 to the [%2 hatched {cell|cells}], so one walk cannot visit them all.</source>
        <translation>평면도가 갈라져 있습니다. 동그라미 친 %1 칸에서 [빗금 친 %2칸]으로 가는 길이 없으므로 한 경로로 모두 지날 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 · wall above</source>
        <translation>%1 · 위쪽에 벽</translation>
    </message>
    <message>
        <source>%1 · wall below</source>
        <translation>%1 · 아래쪽에 벽</translation>
    </message>
    <message>
        <source>%1 · wall on the left</source>
        <translation>%1 · 왼쪽에 벽</translation>
    </message>
    <message>
        <source>%1 · wall on the right</source>
        <translation>%1 · 오른쪽에 벽</translation>
    </message>
    <message>
        <source>build walls</source>
        <translation>벽 세우기</translation>
    </message>
    <message>
        <source>erase walls</source>
        <translation>벽 지우기</translation>
    </message>
    <message>
        <source>&amp;Block cells or build walls</source>
        <translation>칸 막기·벽 세우기(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;lear blocked cells and walls</source>
        <translation>막힌 칸과 벽 모두 지우기(&amp;L)</translation>
    </message>
    <message>
        <source>Move %1 goes on after the loop has closed on %2.</source>
        <translation>순환 경로가 %2 칸에서 이미 닫혔는데 %1번째 이동이 이어집니다.</translation>
    </message>
    <message>
        <source>closed here</source>
        <translation>여기서 닫힘</translation>
    </message>
    <message>
        <source>Found %1. A header line begins with &quot;%2:&quot;.</source>
        <translation>머리글 줄은 &quot;%2:&quot; 꼴로 시작해야 합니다. 읽은 내용: %1</translation>
    </message>
    <message>
        <source>Move this line up, above the table and its size line.</source>
        <translation>이 줄을 표와 크기 줄보다 위로 옮기세요.</translation>
    </message>
    <message>
        <source>Only cells were changed. Taking a wall away may do too.</source>
        <translation>칸만 바꿔 보았습니다. 벽을 없애도 될 수 있습니다.</translation>
    </message>
    <message>
        <source>This answer has no walk, so there are no moves to write.</source>
        <translation>이 답에는 경로가 없어서 내보낼 이동이 없습니다.</translation>
    </message>
    <message>
        <source>Thick lines are walls, which no move may cross.</source>
        <translation>굵은 선은 벽이며 넘어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>%1 방</translation>
    </message>
    <message>
        <source>%1 is the only door to %2.</source>
        <translation>%2의 문은 %1 칸뿐입니다.</translation>
    </message>
    <message>
        <source>So each such room holds an end of the walk.</source>
        <translation>그러므로 이런 방마다 경로의 끝이 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>A cross: that neighbour has all its ways, or a ring would close.</source>
        <translation>×표는 이웃의 길이 이미 다 찼거나, 가면 고리가 닫히는 곳입니다.</translation>
    </message>
    <message>
        <source>A cross: that neighbour has all its ways already.</source>
        <translation>×표 쪽 이웃은 길이 이미 다 찼습니다.</translation>
    </message>
    <message>
        <source>It has a single way, so it must be an end of the walk.</source>
        <translation>길이 하나뿐이므로 이 칸이 경로의 끝이어야 합니다.</translation>
    </message>
    <message>
        <source>It is an end of the walk, and has a single way to go.</source>
        <translation>이 칸은 경로의 끝이고, 갈 수 있는 길이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>This one has just two, so it takes both.</source>
        <translation>이 칸은 남은 길이 딱 둘이라 둘 다 써야 합니다.</translation>
    </message>
    <message>
        <source>In turn, each has just two, and takes both.</source>
        <translation>번호 순서대로 보면 남은 길이 딱 둘씩이라 둘 다 써야 합니다.</translation>
    </message>
    <message>
        <source>[Cell %1] has too few ways</source>
        <translation>[%1번 칸]에 길이 모자랍니다</translation>
    </message>
    <message>
        <source>No way is left to it: IMPOSSIBLE.</source>
        <translation>남은 길이 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>This one has just one left: IMPOSSIBLE.</source>
        <translation>이 칸에는 하나만 남았습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>The forced moves close a ring of [%1 cells]. Nothing leads in or out of it, so no walk takes in all [%2 cells]: IMPOSSIBLE.</source>
        <translation>정해진 길을 따라가면 [%1칸]짜리 고리가 닫힙니다. 고리에는 드나들 길이 없어 [%2칸]을 모두 지날 수 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>The forced moves join the two ends of the walk, after just [%1 cells] of the [%2]: IMPOSSIBLE.</source>
        <translation>정해진 길을 따라가면 [%2칸] 가운데 [%1칸]만 지나고 양 끝이 이어집니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>Clean each corner and dead end as you pass it. Coming back costs more.</source>
        <translation>모서리와 막다른 곳은 지나는 김에 청소하세요. 나중에 돌아오면 더 손해입니다.</translation>
    </message>
    <message>
        <source>Count the cells of each colour. Every move changes colour, so what becomes of the spare ones?</source>
        <translation>색깔별로 칸을 세어 보세요. 움직일 때마다 색이 바뀐다면, 남는 칸은 어떻게 될까요?</translation>
    </message>
    <message>
        <source>Try colouring the cells like a chessboard.</source>
        <translation>칸을 체스판처럼 칠해 보세요.</translation>
    </message>
    <message>
        <source>Watch the colours as you walk. What does each move do?</source>
        <translation>걸으면서 색을 살펴보세요. 한 번 움직이면 색이 어떻게 되나요?</translation>
    </message>
    <message>
        <source>Count the cells of each colour. How many of each does a whole walk pass?</source>
        <translation>색깔별로 칸을 세어 보세요. 끝까지 걸으려면 각 색을 몇 칸씩 지나야 할까요?</translation>
    </message>
    <message>
        <source>Every move changes colour. Which colours can a walk begin and end on?</source>
        <translation>움직일 때마다 색이 바뀝니다. 경로는 어느 색에서 시작해 어느 색에서 끝날까요?</translation>
    </message>
    <message>
        <source>Look at one part of the board. How often must the walk go in and out of it?</source>
        <translation>격자의 한 부분만 살펴보세요. 그곳을 몇 번이나 드나들어야 할까요?</translation>
    </message>
    <message>
        <source>Look for cells with a single way in.</source>
        <translation>들어가는 길이 하나뿐인 칸을 찾아보세요.</translation>
    </message>
    <message>
        <source>Once the walk is in such a cell, can it leave? How many ends has a walk?</source>
        <translation>그런 칸에 들어가면 다시 나올 수 있을까요? 경로의 끝은 몇 개인가요?</translation>
    </message>
    <message>
        <source>Look for the narrowest place on the board.</source>
        <translation>격자에서 가장 좁은 곳을 찾아보세요.</translation>
    </message>
    <message>
        <source>Which parts lie on each side of it? How does the walk get from one to the next?</source>
        <translation>그곳을 사이에 두고 어떤 구역들이 있나요? 구역 사이는 어떻게 오갈까요?</translation>
    </message>
    <message>
        <source>Look for cells with just two ways. A walk that passes through must use both.</source>
        <translation>길이 둘뿐인 칸을 찾아보세요. 그 칸을 지나가려면 두 길을 모두 써야 합니다.</translation>
    </message>
    <message>
        <source>Each way that is used takes a choice from a neighbour. Follow that as far as it goes.</source>
        <translation>길 하나가 정해지면 이웃 칸의 선택지가 줄어듭니다. 끝까지 따라가 보세요.</translation>
    </message>
    <message>
        <source>Begin at %1.</source>
        <translation>%1에서 시작하세요.</translation>
    </message>
    <message>
        <source>Move %1 led astray, so the robot is back where it was before.</source>
        <translation>%1번째 이동에서 길을 잘못 들어, 그 앞으로 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Move %1 may have led astray, so the robot is back where it was before.</source>
        <translation>%1번째 이동에서 길을 잘못 들었을 수 있어, 그 앞으로 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>힌트 %1/%2</translation>
    </message>
    <message>
        <source>So far so good</source>
        <translation>여기까지 좋습니다</translation>
    </message>
    <message>
        <source>After every move, the cells that are left must still have a walk of their own. Before you move, check that you cut no cell off.</source>
        <translation>한 번 움직일 때마다, 남은 칸을 모두 지나는 경로가 있어야 합니다. 움직이기 전에 고립되는 칸이 없는지 살펴보세요.</translation>
    </message>
    <message>
        <source>Every way was tried</source>
        <translation>모든 경우를 다 해 보았습니다</translation>
    </message>
    <message>
        <source>Gridwalk found no short reason to draw, so it searched. It tried every way to join the [%1 free cells], and none works: IMPOSSIBLE.</source>
        <translation>그림으로 보일 만한 짧은 이유를 찾지 못해 직접 탐색했습니다. [빈칸 %1개]를 잇는 방법을 모두 해 보았지만 되는 것이 없었습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>At best one of them is a free end, which needs just one way.</source>
        <translation>잘해야 그중 하나가 경로의 끝이고, 끝에는 길이 하나만 필요합니다.</translation>
    </message>
    <message>
        <source>At best two of them are ends, which need just one way each.</source>
        <translation>잘해야 그중 둘이 경로의 끝이고, 끝에는 길이 하나만 필요합니다.</translation>
    </message>
    <message>
        <source>[%1 ringed {cell|cells}] {needs|need} [%2 {way|ways}]</source>
        <translation>[동그라미 친 %1칸]에 [길 %2개]가 필요합니다</translation>
    </message>
    <message>
        <source>To pass through a cell, a walk needs a way in and a way out.</source>
        <translation>칸을 지나가려면 들어가는 길과 나오는 길이 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>The ringed cells have no other neighbours. [%1 {way|ways}] cannot fill [%2 {place|places}]: IMPOSSIBLE.</source>
        <translation>동그라미 친 칸에 다른 이웃은 없습니다. [길 %1개]로는 [자리 %2개]를 채울 수 없습니다. 따라서 IMPOSSIBLE입니다.</translation>
    </message>
    <message>
        <source>These neighbours give [%1 ways]</source>
        <translation>이 이웃들이 [길 %1개]를 내줍니다</translation>
    </message>
    <message>
        <source>Every way of a ringed cell leads to a neighbour. A dotted cell is visited just once, so it can give two ways at most.</source>
        <translation>동그라미 친 칸의 길은 모두 이웃으로 이어집니다. 점무늬 칸도 한 번만 지나므로 길을 둘까지만 내줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Only [%1 {way|ways}] from here</source>
        <translation>여기서는 [길 %1개]뿐입니다</translation>
    </message>
    <message>
        <source>A neighbour can give just one way if it is the start or the end, or touches just one ringed cell.</source>
        <translation>시작점이나 도착점인 이웃, 동그라미 친 칸 하나에만 닿은 이웃은 길을 하나만 내줄 수 있습니다.</translation>
    </message>
    <message>
        <source>A neighbour that touches just one ringed cell can give just one way.</source>
        <translation>동그라미 친 칸 하나에만 닿은 이웃은 길을 하나만 내줄 수 있습니다.</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>울타리</translation>
    </message>
    <message>
        <source>Put a fence between the ends</source>
        <translation>두 끝 사이에 울타리를 칩니다</translation>
    </message>
    <message>
        <source>The dark end %1 is inside the fence, and the light end %2 is outside.</source>
        <translation>어두운 끝인 %1 칸은 울타리 안에, 밝은 끝인 %2 칸은 밖에 있습니다.</translation>
    </message>
    <message>
        <source>A walk may cross the fence. It just shows which cells to count.</source>
        <translation>울타리는 넘어가도 됩니다. 어느 칸을 셀지 표시할 뿐입니다.</translation>
    </message>
    <message>
        <source>These are the light cells inside the fence. None is an end: the light end %1 is outside.</source>
        <translation>울타리 안의 밝은 칸들입니다. 밝은 끝인 %1 칸은 밖에 있으므로 이 가운데 끝은 없습니다.</translation>
    </message>
    <message>
        <source>Dark cells inside give [%1 {way|ways}]</source>
        <translation>안쪽 어두운 칸이 [길 %1개]를 내줍니다</translation>
    </message>
    <message>
        <source>Every way of a light cell leads to a dark one. A dark cell can give two ways at most, and the end %1 just one.</source>
        <translation>밝은 칸의 길은 모두 어두운 칸으로 이어집니다. 어두운 칸은 길을 둘까지, 끝인 %1 칸은 하나만 내줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Across the fence: [%1 more ways]</source>
        <translation>울타리 너머에서 [길 %1개]를 더 얻습니다</translation>
    </message>
    <message>
        <source>Just two ringed cells touch the fence, and each has one way across it.</source>
        <translation>울타리에 닿은 동그라미는 둘뿐이고, 넘어가는 길은 하나씩입니다.</translation>
    </message>
    <message>
        <source>With blocked cells or walls, the colours must still fit, but that is not always enough.</source>
        <translation>막힌 칸이나 벽이 있어도 색의 개수는 맞아야 합니다. 하지만 그것만으로는 부족할 수 있습니다.</translation>
    </message>
    <message>
        <source>No quick test is known for every floor. Sometimes only a search can tell.</source>
        <translation>어디에나 통하는 빠른 판별법은 알려져 있지 않습니다. 탐색해 봐야만 알 수 있을 때도 있습니다.</translation>
    </message>
    <message>
        <source>A board has a loop through every cell if its number of cells is even, and it has at least two rows and two columns. No other board has one.</source>
        <translation>칸 수가 짝수이고 행과 열이 모두 둘 이상이면 모든 칸을 도는 순환 경로가 있습니다. 그 밖의 격자에는 없습니다.</translation>
    </message>
    <message>
        <source>The same goes for a chosen end.</source>
        <translation>도착점만 정했을 때도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>On a board one cell wide, a walk over every cell must run from one tip to the other.</source>
        <translation>폭이 한 칸인 격자에서 모든 칸을 지나려면 한쪽 끝 칸에서 반대쪽 끝 칸까지 가야 합니다.</translation>
    </message>
    <message>
        <source>With at least two rows and two columns, a king that starts in a corner can finish on any other cell. It needs one diagonal move at most.</source>
        <translation>행과 열이 모두 둘 이상이면, 모서리에서 출발한 킹은 다른 어느 칸에서든 끝낼 수 있습니다. 대각선 이동은 많아야 한 번이면 됩니다.</translation>
    </message>
    <message>
        <source>An even number of cells needs one light end and one dark.</source>
        <translation>칸 수가 짝수이면 양 끝의 색이 달라야 합니다.</translation>
    </message>
    <message>
        <source>An odd number needs two different light ends.</source>
        <translation>홀수이면 양 끝이 서로 다른 밝은 칸이어야 합니다.</translation>
    </message>
    <message>
        <source>With at least four rows and four columns, that is always enough.</source>
        <translation>행과 열이 모두 넷 이상이면 이 조건만 맞아도 경로가 있습니다.</translation>
    </message>
    <message>
        <source>The top left corner counts as light.</source>
        <translation>맨 왼쪽 위 칸을 밝은 칸으로 봅니다.</translation>
    </message>
    <message>
        <source>If the number of rows or of columns is odd, the best ride takes in every cell.</source>
        <translation>행이나 열의 수가 홀수이면 모든 칸을 지나는 것이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>If both are even, it takes in every cell but the cheapest dark one.</source>
        <translation>둘 다 짝수이면 기쁨이 가장 작은 어두운 칸 하나만 빼고 모두 지납니다.</translation>
    </message>
    <message>
        <source>If cells may repeat, the robot can clean every cell in reach. Each repeat costs a move, so the best walk has the fewest repeats.</source>
        <translation>같은 칸을 다시 지나도 되면, 갈 수 있는 칸은 모두 청소할 수 있습니다. 재방문마다 이동이 한 번 늘어나므로 재방문이 가장 적은 경로가 가장 좋습니다.</translation>
    </message>
    <message>
        <source>Every move changes colour, so a walk holds at most one more cell of one colour than of the other. Any beyond that are left out. Dead ends can cost more.</source>
        <translation>움직일 때마다 색이 바뀌므로 경로에서 두 색의 칸 수는 많아야 하나 차이입니다. 그보다 많은 칸은 남게 됩니다. 막다른 칸이 있으면 더 남을 수 있습니다.</translation>
    </message>
    <message>
        <source>A walk has just two ends, and a loop has none.</source>
        <translation>경로의 끝은 둘뿐이고, 순환 경로에는 끝이 없습니다.</translation>
    </message>
    <message>
        <source>A walk that enters no cell twice cannot finish where it began, unless it never moves.</source>
        <translation>같은 칸을 두 번 지나지 않는 경로는, 한 번이라도 움직이면 출발한 칸에서 끝날 수 없습니다.</translation>
    </message>
    <message>
        <source>A loop, or a walk with one end of each colour, holds as many light cells as dark.</source>
        <translation>순환 경로나 양 끝의 색이 다른 경로에는 밝은 칸과 어두운 칸이 같은 수만큼 있습니다.</translation>
    </message>
    <message>
        <source>A walk with both ends on one colour holds one more of that colour.</source>
        <translation>양 끝의 색이 같은 경로에는 그 색이 하나 더 많습니다.</translation>
    </message>
    <message>
        <source>If the free cells fall into separate rooms, no walk can visit them all.</source>
        <translation>빈칸이 서로 통하지 않는 방으로 나뉘면 한 경로로 모두 지날 수 없습니다.</translation>
    </message>
    <message>
        <source>A cell with just one neighbour must be an end of the walk.</source>
        <translation>이웃이 하나뿐인 칸은 경로의 끝이어야 합니다.</translation>
    </message>
    <message>
        <source>A room whose only door is one cell must hold an end of the walk.</source>
        <translation>문이 한 칸뿐인 방에는 경로의 끝이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Pick any cells of one colour. If they need more ways in and out than their neighbours can give, there is no walk.</source>
        <translation>색이 같은 칸을 아무렇게나 골라 봅니다. 그 칸들에 필요한 길이 이웃이 내줄 수 있는 길보다 많으면 경로는 없습니다.</translation>
    </message>
    <message>
        <source>A cell that is not an end, and has just two ways left, must take both. If such forced moves break a rule, there is no walk.</source>
        <translation>끝이 아닌 칸에 길이 둘만 남으면 둘 다 써야 합니다. 이렇게 정해진 길이 규칙을 어기면 경로는 없습니다.</translation>
    </message>
    <message>
        <source>Clean everything in few moves</source>
        <translation>적게 움직여 모두 청소하기</translation>
    </message>
    <message>
        <source>The robot must come back to its start.</source>
        <translation>로봇은 출발한 칸으로 돌아와야 합니다.</translation>
    </message>
    <message>
        <source>The robot goes from %1 to %2.</source>
        <translation>로봇은 %1에서 %2까지 갑니다.</translation>
    </message>
    <message>
        <source>The robot starts at %1 and may finish anywhere.</source>
        <translation>로봇은 %1에서 출발하고, 어디서 끝나도 됩니다.</translation>
    </message>
    <message>
        <source>The robot may start anywhere and finishes at %1.</source>
        <translation>로봇은 아무 칸에서나 출발해 %1에서 끝납니다.</translation>
    </message>
    <message>
        <source>The robot may start and finish anywhere.</source>
        <translation>로봇은 어디서 출발하고 어디서 끝나도 됩니다.</translation>
    </message>
    <message>
        <source>It must clean every cell in reach, and may repeat cells.</source>
        <translation>갈 수 있는 칸을 모두 청소해야 하고, 같은 칸을 다시 지나도 됩니다.</translation>
    </message>
    <message>
        <source>It may skip cells, but enters none twice.</source>
        <translation>칸을 빼먹어도 되지만, 같은 칸을 두 번 지날 수는 없습니다.</translation>
    </message>
    <message>
        <source>It must clean every free cell exactly once.</source>
        <translation>모든 빈칸을 정확히 한 번씩 청소해야 합니다.</translation>
    </message>
    <message>
        <source>It must clean every cell exactly once.</source>
        <translation>모든 칸을 정확히 한 번씩 청소해야 합니다.</translation>
    </message>
    <message>
        <source>The ride goes from %1 to %2 and collects the joy of each cell on its way. It may skip cells, but enters none twice.</source>
        <translation>롤러코스터는 %1에서 %2까지 가면서 지나는 칸의 기쁨을 모읍니다. 칸을 빼먹어도 되지만, 같은 칸을 두 번 지날 수는 없습니다.</translation>
    </message>
    <message>
        <source>The king goes from %1 to %2. It must visit every cell exactly once.</source>
        <translation>킹은 %1에서 %2까지 가면서 모든 칸을 정확히 한 번씩 지나야 합니다.</translation>
    </message>
    <message>
        <source>It moves one cell at a time, straight or diagonally.</source>
        <translation>상하좌우나 대각선으로 한 칸씩 움직입니다.</translation>
    </message>
    <message>
        <source>It moves up, down, left or right, never diagonally or through walls.</source>
        <translation>상하좌우로만 움직입니다. 대각선으로 가거나 벽을 넘을 수는 없습니다.</translation>
    </message>
    <message>
        <source>It moves up, down, left or right, never diagonally.</source>
        <translation>상하좌우로만 움직이고, 대각선으로는 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>A loop has no ends, so every cell needs two ways.</source>
        <translation>순환 경로에는 끝이 없으므로 모든 칸에 길이 둘씩 필요합니다.</translation>
    </message>
    <message>
        <source>The ends are %1 and %2, so other cells need two ways.</source>
        <translation>양 끝은 %1 칸과 %2 칸이므로 다른 칸에는 길이 둘씩 필요합니다.</translation>
    </message>
    <message>
        <source>Both ends are %1, so every %2 cell needs two ways.</source>
        <translation>양 끝이 모두 %1이므로 %2에는 길이 둘씩 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is the only %2 end, so other %2 cells need two ways.</source>
        <translation>%2인 끝은 %1 칸뿐이므로 다른 %2에는 길이 둘씩 필요합니다.</translation>
    </message>
    <message>
        <source>The general rule</source>
        <translation>정리하면</translation>
    </message>
    <message>
        <source>It runs from %1 to %2.</source>
        <translation>%1에서 시작해 %2에서 끝납니다.</translation>
    </message>
    <message>
        <source>A link joins two neighbours. Each cell needs two links, and an end just one.</source>
        <translation>이웃한 두 칸을 이은 것을 연결이라고 합시다. 칸마다 연결이 둘, 끝에는 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>A search joins the last [%1 strands]</source>
        <translation>남은 [가닥 %1개]는 탐색으로 합칩니다</translation>
    </message>
    <message>
        <source>U up, D down, L left, R right; R×5 means R five times.</source>
        <translation>U는 위, D는 아래, L은 왼쪽, R은 오른쪽입니다. R×5는 R을 다섯 번 한다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Brackets repeat as a whole.</source>
        <translation>괄호 안은 통째로 반복합니다.</translation>
    </message>
    <message>
        <source>An arrow is a diagonal move.</source>
        <translation>화살표는 대각선 이동입니다.</translation>
    </message>
    <message>
        <source>Read “R C”, up to %1, then the joy of each cell. Print a line of moves (U, D, L, R) from the top left to the bottom right that collects the most, and enters no cell twice.</source>
        <translation>R, C(%1 이하)와 각 칸의 기쁨이 주어집니다. 같은 칸을 두 번 지나지 않고 왼쪽 위에서 오른쪽 아래까지 가면서 기쁨을 가장 많이 얻는 경로를 U, D, L, R로 출력합니다.</translation>
    </message>
    <message>
        <source>Without the light cell %1, the ride must skip two dark cells too.</source>
        <translation>밝은 칸인 %1 칸을 빼면 어두운 칸도 둘을 빼야 합니다.</translation>
    </message>
    <message>
        <source>Zigzag past the hatched cell</source>
        <translation>빗금 친 칸은 지그재그로 피합니다</translation>
    </message>
    <message>
        <source>Cross its pair of lines, step along, and cross back. Where you would cross onto that cell, just step along.</source>
        <translation>그 칸이 있는 두 줄에서는 건너고, 한 칸 나아가고, 다시 건넙니다. 건너편이 뺄 칸이면 그냥 한 칸 나아갑니다.</translation>
    </message>
    <message>
        <source>Take the lines in pairs, up to the hatched cell&apos;s pair.</source>
        <translation>뺄 칸이 있는 두 줄이 나올 때까지 두 줄씩 왕복합니다.</translation>
    </message>
    <message>
        <source>Take the remaining pairs from the far side.</source>
        <translation>남은 줄은 반대쪽에서 시작해 두 줄씩 왕복합니다.</translation>
    </message>
    <message>
        <source>An odd number of lines ends in the far corner, missing nothing.</source>
        <translation>줄 수가 홀수이므로 한 칸도 빠짐없이 반대쪽 모서리에서 끝납니다.</translation>
    </message>
    <message>
        <source>Read “H W a b”: sides up to %1, and an end. Print every cell once, a line “row column” for each, as a king walks from (1, 1) to (a, b).</source>
        <translation>크기 H, W(%1 이하)와 도착점 a, b가 주어집니다. 킹이 (1, 1)에서 (a, b)까지 모든 칸을 한 번씩 지나는 순서를 한 줄에 한 칸씩 “행 열” 형식으로 출력합니다.</translation>
    </message>
    <message>
        <source>Go along the line without the end, turn, and come back.</source>
        <translation>도착점이 없는 줄을 끝까지 간 다음, 돌아서 도착점으로 옵니다.</translation>
    </message>
    <message>
        <source>The king is in the wrong line, so it first moves diagonally.</source>
        <translation>지금은 도착점과 같은 줄에 있으므로 먼저 대각선으로 줄을 바꿉니다.</translation>
    </message>
    <message>
        <source>From its corner, the king walks the longer side and steps into a corner of what is left.</source>
        <translation>킹은 모서리에서 긴 변을 따라간 다음, 남은 부분의 모서리로 들어섭니다.</translation>
    </message>
    <message>
        <source>If that would take it onto the end, it walks the other side instead.</source>
        <translation>그러다 도착점을 밟게 된다면 다른 변을 따라갑니다.</translation>
    </message>
    <message>
        <source>A strip</source>
        <translation>한 줄짜리 격자</translation>
    </message>
    <message>
        <source>Three rooms</source>
        <translation>방 세 개</translation>
    </message>
    <message>
        <source>An even board</source>
        <translation>짝수 격자</translation>
    </message>
    <message>
        <source>An odd board</source>
        <translation>홀수 격자</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>한가운데에서</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>제자리로 돌아오기</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>모서리에서 모서리로</translation>
    </message>
    <message>
        <source>Read a count, then “R C r c” for each case: sides up to %1, and a start. Print a line of moves (U, D, L, R) that visits every cell once, or IMPOSSIBLE.</source>
        <translation>첫째 줄에 케이스의 수, 이어서 줄마다 크기 R, C(%1 이하)와 시작점 r, c가 주어집니다. 모든 칸을 한 번씩 지나는 경로를 U, D, L, R로 한 줄씩 출력합니다. 없으면 IMPOSSIBLE을 출력합니다.</translation>
    </message>
    <message>
        <source>Read a count, then six numbers for each case: sides up to %1, a start and an end. Print YES and a line of moves (U, D, L, R) that visits every cell once, or NO.</source>
        <translation>첫째 줄에 케이스의 수, 이어서 줄마다 크기(%1 이하), 시작점, 도착점이 주어집니다. YES를 출력하고, 다음 줄에 모든 칸을 한 번씩 지나는 경로를 U, D, L, R로 출력합니다. 없으면 NO를 출력합니다.</translation>
    </message>
    <message>
        <source>Read a drawing with sides up to %1: “.” is free, “#” blocked, S the start and E any end. Print a line of moves (U, D, L, R) that visits every free cell once, or IMPOSSIBLE.</source>
        <translation>각 변이 %1 이하인 격자가 주어집니다. “.”은 빈칸, “#”은 막힌 칸, S는 시작점, E는 도착점입니다. 빈칸을 모두 한 번씩 지나는 경로를 U, D, L, R로 출력합니다. 없으면 IMPOSSIBLE을 출력합니다.</translation>
    </message>
    <message>
        <source>Come home along the free edge</source>
        <translation>비워 둔 줄로 돌아옵니다</translation>
    </message>
    <message>
        <source>Choose a %1 block</source>
        <translation>%1 블록을 잡습니다</translation>
    </message>
    <message>
        <source>If S&apos;s row and column are even, S is its centre.</source>
        <translation>S의 행과 열이 짝수이면 S를 블록의 한가운데에 둡니다.</translation>
    </message>
    <message>
        <source>Loop the block&apos;s other eight cells</source>
        <translation>나머지 여덟 칸을 고리로 잇습니다</translation>
    </message>
    <message>
        <source>Go round the block&apos;s rim. If S is a corner, go through the centre in place of S.</source>
        <translation>블록의 테두리를 한 바퀴 돕니다. S가 모서리에 있으면 S 대신 한가운데 칸을 지납니다.</translation>
    </message>
    <message>
        <source>A loop links each of its cells to two neighbours.</source>
        <translation>고리에서는 칸마다 이웃 둘과 연결됩니다.</translation>
    </message>
    <message>
        <source>Cut the rest into rectangles</source>
        <translation>블록 바깥을 직사각형으로 나눕니다</translation>
    </message>
    <message>
        <source>Above and below the block: the board&apos;s full width, and an even number of rows.</source>
        <translation>블록의 위와 아래는 격자의 폭 전체를 쓰고, 행 수가 짝수입니다.</translation>
    </message>
    <message>
        <source>Left and right of it: three rows, and an even number of columns.</source>
        <translation>왼쪽과 오른쪽은 세 행이고, 열 수가 짝수입니다.</translation>
    </message>
    <message>
        <source>Skip any that is empty.</source>
        <translation>칸이 없는 쪽은 건너뜁니다.</translation>
    </message>
    <message>
        <source>Loops above and below</source>
        <translation>위아래에 고리를 만듭니다</translation>
    </message>
    <message>
        <source>Loops left and right</source>
        <translation>양옆에 고리를 만듭니다</translation>
    </message>
    <message>
        <source>Left or right of the block, swap rows and columns.</source>
        <translation>블록의 양옆에서는 행과 열을 바꿔서 하면 됩니다.</translation>
    </message>
    <message>
        <source>Above or below the block, swap rows and columns.</source>
        <translation>블록의 위아래에서는 행과 열을 바꿔서 하면 됩니다.</translation>
    </message>
    <message>
        <source>Find a square between two loops</source>
        <translation>두 고리 사이의 정사각형을 찾습니다</translation>
    </message>
    <message>
        <source>The two cells facing them are linked too: the rectangle&apos;s loop runs straight along that side.</source>
        <translation>맞은편 두 칸도 연결되어 있습니다. 직사각형의 고리가 그 변을 따라 곧게 지나기 때문입니다.</translation>
    </message>
    <message>
        <source>Flip the square</source>
        <translation>정사각형의 연결을 바꿉니다</translation>
    </message>
    <message>
        <source>Remove those two links, and link the square&apos;s other two sides instead.</source>
        <translation>그 두 연결을 끊고, 정사각형의 나머지 두 변을 잇습니다.</translation>
    </message>
    <message>
        <source>Every cell keeps two links, and the two loops become one.</source>
        <translation>칸마다 연결은 그대로 둘이고, 두 고리는 하나가 됩니다.</translation>
    </message>
    <message>
        <source>Flip a square for every rectangle</source>
        <translation>직사각형마다 똑같이 합니다</translation>
    </message>
    <message>
        <source>With more rectangles, flip a square for each.</source>
        <translation>직사각형이 더 있으면 하나하나 똑같이 합니다.</translation>
    </message>
    <message>
        <source>Step from S onto the loop</source>
        <translation>S에서 고리로 들어섭니다</translation>
    </message>
    <message>
        <source>One loop now holds every cell but S.</source>
        <translation>이제 고리 하나가 S를 뺀 모든 칸을 지납니다.</translation>
    </message>
    <message>
        <source>Take a detour</source>
        <translation>잠깐 돌아서 갑니다</translation>
    </message>
    <message>
        <source>Go round this piece&apos;s own loop, and come back one cell further on.</source>
        <translation>이 조각을 한 바퀴 돌고, 떠났던 칸의 바로 다음 칸으로 돌아옵니다.</translation>
    </message>
    <message>
        <source>Carry on where you left off</source>
        <translation>가던 길을 이어서 갑니다</translation>
    </message>
    <message>
        <source>Cut the board into pieces</source>
        <translation>격자를 조각으로 나눕니다</translation>
    </message>
    <message>
        <source>On three rows, put a fence after any odd column. With a dark end before it and a light end beyond, there is no walk.</source>
        <translation>행이 셋인 격자에서 홀수 번째 열 뒤에 울타리를 쳐 봅니다. 어두운 끝이 울타리 앞에, 밝은 끝이 그 너머에 있으면 경로는 없습니다.</translation>
    </message>
    <message>
        <source>On three columns, the fence goes after an odd row.</source>
        <translation>열이 셋이면 홀수 번째 행 뒤에 칩니다.</translation>
    </message>
    <message>
        <source>One cell wide, the ends must be the two tips.</source>
        <translation>폭이 한 칸이면 양 끝이 줄의 맨 끝 칸이어야 합니다.</translation>
    </message>
    <message>
        <source>Walk along %1</source>
        <translation>%1 따라가기</translation>
    </message>
    <message>
        <source>The same, written down</source>
        <translation>글자로 적으면</translation>
    </message>
    <message>
        <source>Gridwalk counts the missing ways, room by room. On a small floor it also tries every walk.</source>
        <translation>방마다 모자란 길의 수를 세어 구한 값입니다. 작은 격자에서는 모든 경로를 시험해 보기도 합니다.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>a speed</comment>
        <translation>자동</translation>
    </message>
    <message>
        <source>Which change gives this floor a walk?</source>
        <translation>어느 칸을 바꾸면 경로가 생길까요?</translation>
    </message>
    <message>
        <source>How few repeats will clean every cell?</source>
        <translation>재방문을 얼마나 줄이고 다 청소할 수 있을까요?</translation>
    </message>
    <message>
        <source>How many cells can the robot clean, none twice?</source>
        <translation>같은 칸을 피해 몇 칸까지 청소할 수 있을까요?</translation>
    </message>
    <message>
        <source>Which ride collects the most joy?</source>
        <translation>어느 길로 가야 기쁨이 가장 클까요?</translation>
    </message>
    <message>
        <source>Can the king visit every cell exactly once?</source>
        <translation>킹이 모든 칸을 한 번씩만 지날 수 있을까요?</translation>
    </message>
    <message>
        <source>Can the robot clean every cell exactly once?</source>
        <translation>로봇이 모든 칸을 한 번씩만 청소할 수 있을까요?</translation>
    </message>
    <message>
        <source>Clean every cell, in as few moves as you can.</source>
        <translation>되도록 적게 움직여 모든 칸을 청소하세요.</translation>
    </message>
    <message>
        <source>Clean as many cells as you can, none twice.</source>
        <translation>같은 칸을 피해 되도록 많이 청소하세요.</translation>
    </message>
    <message>
        <source>Collect the most joy, and enter no cell twice.</source>
        <translation>같은 칸을 피해 기쁨을 가장 많이 모으세요.</translation>
    </message>
    <message>
        <source>Walk through every cell exactly once.</source>
        <translation>모든 칸을 한 번씩만 지나가 보세요.</translation>
    </message>
    <message>
        <source>a cell at a time, straight or diagonally</source>
        <translation>상하좌우나 대각선으로 한 칸씩 움직입니다</translation>
    </message>
    <message>
        <source>a cell at a time: up, down, left or right</source>
        <translation>상하좌우로 한 칸씩 움직입니다</translation>
    </message>
    <message>
        <source>From S to E, %1.</source>
        <translation>S에서 E까지 %1.</translation>
    </message>
    <message>
        <source>From S, %1.</source>
        <translation>S에서 출발해 %1.</translation>
    </message>
    <message>
        <source>From any cell to E, %1.</source>
        <translation>아무 칸에서나 출발해 E까지 %1.</translation>
    </message>
    <message>
        <source>From any cell, %1.</source>
        <translation>아무 칸에서나 출발해 %1.</translation>
    </message>
    <message>
        <source>Where does my program go wrong?</source>
        <translation>내 코드는 어디서 틀릴까요?</translation>
    </message>
    <message>
        <source>Test it as its judge would, and watch the case that fails.</source>
        <translation>온라인 저지처럼 채점하고, 찾은 반례를 격자에 보여 줍니다.</translation>
    </message>
    <message>
        <source>A loop through [%1 %2 {cell|cells}] needs [%3 %4].</source>
        <translation>[%2 %1개]를 도는 순환 경로에는 [%4 %3개]가 필요합니다.</translation>
    </message>
    <message>
        <source>Between these ends, a walk through [%1 %2 {cell|cells}] needs [%3 %4].</source>
        <translation>이 두 끝 사이에서 [%2 %1개]를 지나려면 [%4 %3개]가 필요합니다.</translation>
    </message>
    <message>
        <source>From a %3 start, %1 cells need [%2 %3] {one|ones}.</source>
        <translation>%3에서 출발해 %1칸을 지나려면 [%3 %2개]가 필요합니다.</translation>
    </message>
    <message>
        <source>With a %3 end, %1 cells need [%2 %3] {one|ones}.</source>
        <translation>%1칸을 지나 %3에서 끝나려면 [%3 %2개]가 필요합니다.</translation>
    </message>
    <message>
        <source>A walk of %1 cells needs at least [%2 %3] {one|ones}.</source>
        <translation>%1칸을 지나려면 적어도 [%3 %2개]가 필요합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour.</source>
        <translation>움직일 때마다 색이 바뀝니다.</translation>
    </message>
    <message>
        <source>The board has only [%1].</source>
        <translation>그런데 [%1개]뿐입니다.</translation>
    </message>
    <message>
        <source>On the board: a best try, %1 of %2 cells.</source>
        <translation>그림은 최선의 시도입니다(%2칸 중 %1칸).</translation>
    </message>
    <message>
        <source>Joy: %1</source>
        <translation>기쁨: %1</translation>
    </message>
    <message>
        <source>Repeats so far: %1</source>
        <translation>지금까지 재방문 %1번</translation>
    </message>
    <message>
        <source>Drag over cells to block them, or along a line for a wall. Shift makes a rectangle.</source>
        <translation>칸을 드래그하면 막고, 경계선을 드래그하면 벽을 세웁니다. Shift: 직사각형</translation>
    </message>
    <message>
        <source>Drag to erase blocked cells or walls. Shift erases a rectangle.</source>
        <translation>드래그하면 막힌 칸이나 벽을 지웁니다. Shift: 직사각형</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>내 코드</translation>
    </message>
    <message>
        <source>My output</source>
        <translation>내 출력</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>채점하기</translation>
    </message>
    <message>
        <source>Check my output</source>
        <translation>내 출력 채점</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>Paste your source code here</source>
        <translation>여기에 소스 코드를 붙여넣으세요</translation>
    </message>
    <message>
        <source>Source code may have at most %1 characters here. Open it as a file.</source>
        <translation>소스 코드는 %1자까지 붙여넣을 수 있습니다. 파일로 열어 주세요.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>a command, or a source file</source>
        <translation>명령 또는 소스 파일</translation>
    </message>
    <message>
        <source>There is no shell: put double quotes around a path with spaces.</source>
        <translation>셸을 거치지 않습니다. 공백이 있는 경로는 큰따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>as the judge</source>
        <translation>채점기와 같게</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>컴파일</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>제한(초)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>A last move must lead back to the start.</source>
        <translation>마지막 이동으로 시작점에 돌아와야 합니다.</translation>
    </message>
    <message>
        <source>Limits: %1 and %2 MB.</source>
        <translation>시간 제한 %1, 메모리 제한 %2 MB</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>채점하기</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>채점 중…</translation>
    </message>
    <message>
        <source>Small cases come first, and the judge&apos;s largest last.</source>
        <translation>작은 케이스부터 가장 큰 케이스까지 차례로 넣어 봅니다.</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>It fails on “%1”.</source>
        <translation>반례는 “%1”입니다.</translation>
    </message>
    <message>
        <source>It fails on a %1 × %2 board.</source>
        <translation>%1 × %2 격자에서 반례를 찾았습니다.</translation>
    </message>
    <message>
        <source>%1 ms of %2 · %3 MB of %4 MB</source>
        <translation>%1 ms / %2 · %3 MB / %4 MB</translation>
    </message>
    <message>
        <source>Show a right one</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Show my answer</source>
        <translation>내 답 보기</translation>
    </message>
    <message>
        <source>Show the case</source>
        <translation>반례 보기</translation>
    </message>
    <message>
        <source>Copy input</source>
        <translation>입력 복사</translation>
    </message>
    <message>
        <source>M&amp;ove the start or the end</source>
        <translation>시작점이나 도착점 옮기기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>탐색(&amp;E)</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>배우기(&amp;L)</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>풀기(&amp;P)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>발표(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Check my output</source>
        <translation>내 출력 채점(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Test my program</source>
        <translation>내 코드 채점(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>빠른 안내(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>목표(&amp;G)</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Set the limit</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>guide.md</source>
        <translation>guide-ko.md</translation>
    </message>
    <message>
        <source>My &amp;walk</source>
        <translation>내 경로(&amp;W)</translation>
    </message>
    <message>
        <source>M&amp;y earlier walks</source>
        <translation>전에 걸은 경로(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Zoom and marks</source>
        <translation>확대와 표시(&amp;Z)</translation>
    </message>
    <message>
        <source>Play&amp;back</source>
        <translation>재생(&amp;B)</translation>
    </message>
    <message>
        <source>Checked a&amp;nswers</source>
        <translation>채점한 답(&amp;N)</translation>
    </message>
    <message>
        <source>Lan&amp;guage (언어)</source>
        <translation>언어/Language(&amp;G)</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%2강 중 %1강</translation>
    </message>
    <message>
        <source>A short course</source>
        <translation>짧은 강좌</translation>
    </message>
    <message>
        <source>Eight questions, in order. Try each one on the board, and then see its lesson.</source>
        <translation>여덟 문제를 차례로 풉니다. 먼저 직접 풀어 보고, 그다음 해설을 보세요.</translation>
    </message>
    <message>
        <source>Show the lesson</source>
        <translation>해설 보기</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>All the steps</source>
        <translation>강좌 목록</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>다음 슬라이드</translation>
    </message>
    <message>
        <source>On to step %1</source>
        <translation>%1강으로</translation>
    </message>
    <message>
        <source>Click or press → to go on. Point at the bold words.</source>
        <translation>클릭하거나 → 키를 누르면 넘어갑니다. 굵은 글씨를 가리켜 보세요.</translation>
    </message>
    <message>
        <source>On the board: Gridwalk&apos;s own answer.</source>
        <translation>그림은 Gridwalk의 답입니다.</translation>
    </message>
    <message>
        <source>Zoom and marks</source>
        <translation>확대와 표시</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Finish anywhere</source>
        <translation>아무 칸에서나 끝내기</translation>
    </message>
    <message>
        <source>Finish on a chosen cell</source>
        <translation>정한 칸에서 끝내기</translation>
    </message>
    <message>
        <source>Finish back at the start</source>
        <translation>시작점으로 돌아오기</translation>
    </message>
    <message>
        <source>Sweep by rows</source>
        <translation>가로로 훑기</translation>
    </message>
    <message>
        <source>Sweep by columns</source>
        <translation>세로로 훑기</translation>
    </message>
    <message>
        <source>Which boards have a walk, and why?</source>
        <translation>어떤 격자에 경로가 있을까요? 왜 그럴까요?</translation>
    </message>
    <message>
        <source>A walk passes every cell exactly once, with no diagonal moves.</source>
        <translation>경로는 모든 칸을 한 번씩만 지나며, 대각선으로는 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>New puzzle…</source>
        <translation>새 퍼즐…</translation>
    </message>
    <message>
        <source>Show our answer</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Next wrong answer</source>
        <translation>다음 오답</translation>
    </message>
    <message>
        <source>Hide the marks</source>
        <translation>표시 숨기기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>A loop comes back to the colour it began with, so its cells pair up. To pass [%1 %2 {cell|cells}], it must also pass [%3 %4].</source>
        <translation>순환 경로는 처음 색으로 돌아오므로 칸이 둘씩 짝을 이룹니다. [%2 %1개]를 지나려면 [%4 %3개]도 지나야 합니다.</translation>
    </message>
    <message>
        <source>The colours take turns, from the %1 start to the %2 end. So to pass [%3 %4 {cell|cells}], a walk must also pass [%5 %6].</source>
        <translation>%1에서 출발해 %2에서 끝날 때까지 색이 번갈아 나옵니다. 그래서 [%4 %3개]를 지나려면 [%6 %5개]도 지나야 합니다.</translation>
    </message>
    <message>
        <source>Lay any walk out in a row: it goes %1, %2, %1, %2… Of the row&apos;s [%3 places], [%4 {is|are} %5].</source>
        <translation>어떤 경로든 한 줄로 펴 보면 %1, %2, %1, %2… 순서입니다. [%3자리] 가운데 [%4자리가 %5]입니다.</translation>
    </message>
    <message>
        <source>Lay any walk out in a row. At best it goes %1, %2, %1, %2… Even then, of the row&apos;s [%3 places], [%4 {is|are} %5].</source>
        <translation>경로를 한 줄로 펴 보면 잘해야 %1, %2, %1, %2… 순서입니다. 그래도 [%3자리] 가운데 [%4자리가 %5]입니다.</translation>
    </message>
    <message>
        <source>So a walk needs [%1 %2 {cell|cells}]</source>
        <translation>그래서 [%2 %1개]가 필요합니다</translation>
    </message>
    <message>
        <source>The start %1 is an end of the walk too.</source>
        <translation>시작점 %1도 경로의 한쪽 끝입니다.</translation>
    </message>
    <message>
        <source>Take a board of at least two rows and two columns.</source>
        <translation>행과 열이 모두 둘 이상인 격자를 생각합시다.</translation>
    </message>
    <message>
        <source>With an even number of cells, every start works.</source>
        <translation>칸 수가 짝수이면 어디서 출발해도 됩니다.</translation>
    </message>
    <message>
        <source>With an odd number, just the light starts work, where row + column is even.</source>
        <translation>홀수이면 밝은 칸, 곧 행 + 열이 짝수인 칸에서 출발할 때만 됩니다.</translation>
    </message>
    <message>
        <source>The plan: one loop</source>
        <translation>계획: 순환 경로 하나</translation>
    </message>
    <message>
        <source>Make one loop through every cell but S. Then step from S onto it, and go round.</source>
        <translation>S를 뺀 모든 칸을 지나는 순환 경로를 만듭니다. 그다음 S에서 그 위로 올라가 한 바퀴 돕니다.</translation>
    </message>
    <message>
        <source>That loop is joined up from smaller ones: first round S, then over the rest.</source>
        <translation>작은 순환 경로들을 이어 붙여 만듭니다. 먼저 S 둘레, 그다음 나머지입니다.</translation>
    </message>
    <message>
        <source>If they are odd, S is its top left corner. Where the block would stick out, slide it two cells up, left or both: S stays a corner.</source>
        <translation>홀수이면 S를 왼쪽 위 모서리에 둡니다. 블록이 격자 밖으로 나가면 위, 왼쪽, 또는 양쪽으로 두 칸 당깁니다. 그래도 S는 모서리입니다.</translation>
    </message>
    <message>
        <source>Go right along the whole top row. Sweep the rows below, to and fro, leaving out their left cells. The last sweep ends beside that column: follow it home.</source>
        <translation>맨 윗줄을 오른쪽 끝까지 갑니다. 아랫줄들은 맨 왼쪽 칸만 남기고 왔다 갔다 훑습니다. 마지막 줄은 남긴 열 옆에서 끝나니, 그 열을 따라 돌아옵니다.</translation>
    </message>
    <message>
        <source>Go down the whole left column. Sweep the other columns, up and down, leaving out their top cells. The last sweep ends beside that row: follow it home.</source>
        <translation>맨 왼쪽 열을 아래 끝까지 갑니다. 나머지 열은 맨 위 칸만 남기고 오르내리며 훑습니다. 마지막 열은 남긴 행 옆에서 끝나니, 그 행을 따라 돌아옵니다.</translation>
    </message>
    <message>
        <source>On the block&apos;s side next to a rectangle, take any two neighbouring cells, neither of them S. The block&apos;s loop links them.</source>
        <translation>직사각형과 맞닿은 블록의 변에서, S가 아닌 이웃한 두 칸을 아무거나 고릅니다. 이 둘은 블록의 순환 경로로 이어져 있습니다.</translation>
    </message>
    <message>
        <source>There is always one: each side of the block has three cells, and S is never the middle one.</source>
        <translation>그런 정사각형은 늘 있습니다. 블록의 변은 세 칸이고, S는 그 가운데 칸이 아니기 때문입니다.</translation>
    </message>
    <message>
        <source>Step to any neighbour of S, and follow the links round, either way. Stop before the crossed link, which would lead back to that neighbour.</source>
        <translation>S의 아무 이웃으로 가서 어느 쪽으로든 연결을 따라 돕니다. 그 이웃으로 되돌아가는, 가위표 친 연결 앞에서 멈춥니다.</translation>
    </message>
    <message>
        <source>Small pieces are easy to sweep. The robot finishes one, and steps into the next.</source>
        <translation>작은 조각은 훑기 쉽습니다. 로봇은 한 조각을 끝내고 다음 조각으로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Each is cut so that the rest still has a walk. The last slides tell when a board has one.</source>
        <translation>남는 부분에도 경로가 있도록 잘라 냅니다. 언제 경로가 있는지는 마지막 슬라이드들에 나옵니다.</translation>
    </message>
    <message>
        <source>On a board two cells wide, two ends side by side can block the way. With cells on both sides, there is no walk.</source>
        <translation>폭이 두 칸인 격자에서는 나란한 두 끝이 길을 막을 수 있습니다. 그 양쪽에 칸이 남으면 경로가 없습니다.</translation>
    </message>
    <message>
        <source>Other boards: ends that block the way</source>
        <translation>다른 격자: 두 끝이 길을 막을 때</translation>
    </message>
    <message>
        <source>Other boards: three rows</source>
        <translation>다른 격자: 세 행일 때</translation>
    </message>
    <message>
        <source>The two ends block the way</source>
        <translation>두 끝이 길을 막습니다</translation>
    </message>
    <message>
        <source>Make your first move. Some boards cannot be done.</source>
        <translation>첫걸음을 떼어 보세요. 풀 수 없는 격자도 있습니다.</translation>
    </message>
    <message>
        <source>The lesson has the rest.</source>
        <translation>나머지는 해설에서 보세요.</translation>
    </message>
    <message>
        <source>The compiler&apos;s messages are under Errors.</source>
        <translation>오류 탭에서 컴파일러 메시지를 확인하세요.</translation>
    </message>
    <message>
        <source>The program has changed since. Test it again.</source>
        <translation>코드가 바뀌었습니다. 다시 채점하세요.</translation>
    </message>
    <message>
        <source>A cell is a row and then a column, counted from 1 at the top left. Any right answer passes.</source>
        <translation>칸은 (행, 열) 순서로 쓰고, 왼쪽 위가 (1, 1)입니다. 답이 여러 가지이면 아무거나 출력합니다.</translation>
    </message>
    <message>
        <source>An input holds up to %1 cases.</source>
        <translation>입력 하나에 케이스는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Example input</source>
        <translation>예제 입력</translation>
    </message>
    <message>
        <source>Example output</source>
        <translation>예제 출력</translation>
    </message>
    <message>
        <source>For slides, open the lesson first.</source>
        <translation>슬라이드를 내보내려면 해설을 먼저 여세요.</translation>
    </message>
    <message>
        <source>You finished the course</source>
        <translation>강좌를 마쳤습니다</translation>
    </message>
    <message>
        <source>Any case that you set has a lesson of its own. There are more under Examples.</source>
        <translation>어떤 케이스를 만들어도 해설이 있습니다. 예제 메뉴에서도 더 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The open case: %1</source>
        <translation>지금 케이스: %1</translation>
    </message>
    <message>
        <source>Set a case</source>
        <translation>케이스 만들기</translation>
    </message>
    <message>
        <source>Start step %1</source>
        <translation>%1강 시작</translation>
    </message>
    <message>
        <source>The lesson on the open case</source>
        <translation>지금 케이스의 해설</translation>
    </message>
    <message>
        <source>It cannot be done</source>
        <translation>불가능합니다</translation>
    </message>
    <message>
        <source>You are right. Here is why.</source>
        <translation>맞습니다. 그 이유를 보세요.</translation>
    </message>
    <message>
        <source>It can be done! Keep trying, or take a hint.</source>
        <translation>할 수 있습니다! 더 해 보거나 힌트를 받으세요.</translation>
    </message>
    <message>
        <source>Lay long straight lines first. A cell that lacks a link joins a neighbour, which drops another link, and so on.</source>
        <translation>먼저 긴 직선을 깝니다. 연결이 모자란 칸은 이웃과 잇고, 그 이웃은 다른 연결을 끊습니다. 이를 되풀이합니다.</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>구역 %1</translation>
    </message>
    <message>
        <source>Keep one edge free, for the way home.</source>
        <translation>돌아올 길로 한쪽 가장자리를 비워 둡니다.</translation>
    </message>
    <message>
        <source>The program read or wrote memory that is not its own.</source>
        <translation>프로그램이 자기 것이 아닌 메모리를 읽거나 썼습니다.</translation>
    </message>
    <message>
        <source>The program divided by zero.</source>
        <translation>프로그램이 0으로 나누었습니다.</translation>
    </message>
    <message>
        <source>The program ran out of stack. On Windows a program has only the stack that it was linked with.</source>
        <translation>프로그램의 스택이 부족합니다. Windows에서는 링크할 때 정한 크기의 스택만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The program needs a DLL that was not found. Link it with -static, or give Gridwalk its source.</source>
        <translation>프로그램에 필요한 DLL을 찾을 수 없습니다. -static으로 링크하거나 Gridwalk에 소스 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>The program was ended by Windows with code 0x%1.</source>
        <translation>Windows가 프로그램을 종료했습니다(코드 0x%1).</translation>
    </message>
    <message>
        <source>No program of that name is on PATH.</source>
        <translation>PATH에 그런 이름의 프로그램이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” was not found. Install %2, for example by typing “%3” in a terminal, and test again.</source>
        <translation>“%1” 프로그램을 찾을 수 없습니다. %2 설치 후 다시 테스트하세요. 예를 들어 터미널에 “%3” 명령을 입력하면 됩니다.</translation>
    </message>
    <message>
        <source>Move %1 made %2 visit %3, but that number is on %4.</source>
        <translation>%1번째 이동으로 %2 칸을 %3번째로 방문했지만, 그 숫자는 %4 칸에 있습니다.</translation>
    </message>
    <message>
        <source>Move %1 made %2 visit %3, but it is marked %4.</source>
        <translation>%1번째 이동으로 %2 칸을 %3번째로 방문했지만, 이 칸은 %4번째여야 합니다.</translation>
    </message>
    <message>
        <source>Move %1 reached the number %2 before the number %3.</source>
        <translation>%1번째 이동에서 %3번보다 %2번에 먼저 닿았습니다.</translation>
    </message>
    <message>
        <source>The walk cannot start on the number %1.</source>
        <translation>%1번 칸에서는 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Or give --problem %1.</source>
        <translation>또는 --problem %1 옵션을 주세요.</translation>
    </message>
    <message>
        <source>Found %1 where &quot;numbers: order&quot; or &quot;numbers: visits&quot; was expected.</source>
        <translation>&quot;numbers: order&quot; 또는 &quot;numbers: visits&quot;가 와야 할 자리에 %1 값이 있습니다.</translation>
    </message>
    <message>
        <source>This kind of input holds no numbers.</source>
        <translation>이 형식의 입력에는 숫자를 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>A floor has just one kind of numbers.</source>
        <translation>한 평면도에는 한 종류의 숫자만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The numbers say where the walk starts and ends. Remove this line.</source>
        <translation>시작점과 도착점은 숫자로 정해집니다. 이 줄을 지우세요.</translation>
    </message>
    <message>
        <source>--numbers is for floor, not for %1.</source>
        <translation>--numbers 옵션은 floor 전용이며 %1 문제에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>위로 가면</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>아래로 가면</translation>
    </message>
    <message>
        <source>Going left</source>
        <translation>왼쪽으로 가면</translation>
    </message>
    <message>
        <source>Going right</source>
        <translation>오른쪽으로 가면</translation>
    </message>
    <message>
        <source>Each crossed way would break the numbers.</source>
        <translation>× 표시한 길로 가면 숫자가 어긋납니다.</translation>
    </message>
    <message>
        <source>Each crossed way would break a rule.</source>
        <translation>× 표시한 길로 가면 규칙에 어긋납니다.</translation>
    </message>
    <message>
        <source>The dotted way leads from visit %1 to visit %2, so the walk takes it.</source>
        <translation>점선으로 표시한 길은 %1번째 칸과 %2번째 칸 사이이므로 반드시 지납니다.</translation>
    </message>
    <message>
        <source>The ringed cell is an end of the walk, and has only one way left.</source>
        <translation>동그라미 친 칸은 경로의 끝이고, 남은 길이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>The ringed cell has only two ways left, and it is not an end. So the walk uses both.</source>
        <translation>동그라미 친 칸은 경로의 끝이 아닌데 남은 길이 둘뿐입니다. 그러니 둘 다 지납니다.</translation>
    </message>
    <message>
        <source>The ringed cell is not an end, and the walk has only one way to go on from it.</source>
        <translation>동그라미 친 칸은 경로의 끝이 아닌데, 이어 갈 길이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Every move changes colour, and the floor has one more %1 cell. So the odd numbers are on the %1 cells, and the even ones on the others. But %2 is on a %3 cell.</source>
        <translation>움직일 때마다 색이 바뀌고, 평면도에는 %1이 하나 더 많습니다. 그래서 홀수는 %1에, 짝수는 나머지 칸에 놓입니다. 그런데 %2번은 %3에 있습니다.</translation>
    </message>
    <message>
        <source>That leaves the ringed cell too few ways.</source>
        <translation>그러면 동그라미 친 칸에 길이 모자랍니다.</translation>
    </message>
    <message>
        <source>That cuts off the [%1 hatched {cell|cells}].</source>
        <translation>그러면 [빗금 친 %1칸]이 고립됩니다.</translation>
    </message>
    <message>
        <source>The ringed cell is the only door to the [%1 hatched {cell|cells}]: a dead end.</source>
        <translation>[빗금 친 %1칸]으로 통하는 문이 동그라미 친 칸뿐이라, 들어가면 나올 수 없습니다.</translation>
    </message>
    <message>
        <source>No route is left from %1 to %2.</source>
        <translation>%1번에서 %2번으로 갈 길이 남지 않습니다.</translation>
    </message>
    <message>
        <source>The floor has only [%1 free {cell|cells}], so none can be visit %2.</source>
        <translation>평면도에 [빈칸이 %1개]뿐이어서 %2번째 칸은 있을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 would close a ring that leaves cells out.</source>
        <translation>%1 다른 칸을 빼놓은 고리가 생깁니다.</translation>
    </message>
    <message>
        <source>%1 would finish the walk too early.</source>
        <translation>%1 경로가 너무 일찍 끝납니다.</translation>
    </message>
    <message>
        <source>%1 would join %2 to %3, and skip a number.</source>
        <translation>%1 %2번과 %3번이 이어져 숫자를 건너뜁니다.</translation>
    </message>
    <message>
        <source>%1 would join %2 to %3 in %4 {move|moves}, not %5.</source>
        <translation>%1 %2번과 %3번 사이의 이동이 %5회가 아니라 %4회가 됩니다.</translation>
    </message>
    <message>
        <source>%1 would make the piece with %2 miss its next number.</source>
        <translation>%1 %2번이 있는 가닥이 다음 숫자를 놓칩니다.</translation>
    </message>
    <message>
        <source>Cell %1 has no choice.</source>
        <translation>%1 칸은 갈 길이 정해집니다.</translation>
    </message>
    <message>
        <source>Cells %1 and then %2 have no choice.</source>
        <translation>%1 칸, 이어서 %2 칸의 갈 길이 정해집니다.</translation>
    </message>
    <message>
        <source>Cells %1 to %2, in turn, have no choice.</source>
        <translation>%1 칸부터 %2 칸까지 차례로 갈 길이 정해집니다.</translation>
    </message>
    <message>
        <source>Gridwalk found no short reason, but its search found an answer that takes the way marked “?”.</source>
        <translation>짧은 이유는 찾지 못했지만, 탐색해 보니 “?” 길을 지나는 답이 있습니다.</translation>
    </message>
    <message>
        <source>Gridwalk found no short reason, but its search shows that the way marked “?” leads to no answer.</source>
        <translation>짧은 이유는 찾지 못했지만, 탐색해 보니 “?” 길로는 답이 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Suppose the walk skips the “?”.</source>
        <translation>“?” 길을 지나지 않는다고 해 봅시다.</translation>
    </message>
    <message>
        <source>Suppose the walk takes the “?”.</source>
        <translation>“?” 길을 지난다고 해 봅시다.</translation>
    </message>
    <message>
        <source>Every move changes colour. Which colours are the odd numbers on?</source>
        <translation>움직일 때마다 색이 바뀝니다. 홀수는 어느 색 칸에 있나요?</translation>
    </message>
    <message>
        <source>Take each number and the next. Can the walk get from one to the other?</source>
        <translation>숫자마다 그다음 숫자를 찾아보세요. 거기까지 갈 수 있나요?</translation>
    </message>
    <message>
        <source>The rest takes a search</source>
        <translation>나머지는 탐색이 필요합니다</translation>
    </message>
    <message>
        <source>No cell is left without a choice. From here Gridwalk tries a way, and takes it back if it fails.</source>
        <translation>갈 길이 정해진 칸이 더는 없습니다. 여기서부터 Gridwalk는 길을 하나 골라 보고, 막히면 되돌립니다.</translation>
    </message>
    <message>
        <source>Link the next number</source>
        <translation>다음 숫자와 잇기</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>남은 길 세기</translation>
    </message>
    <message>
        <source>Rule a way out, and count</source>
        <translation>안 되는 길을 빼고 세기</translation>
    </message>
    <message>
        <source>Try a way</source>
        <translation>길 하나 가정하기</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>몇 수 내다보기</translation>
    </message>
    <message>
        <source>More of the same</source>
        <translation>같은 방법으로 계속</translation>
    </message>
    <message>
        <source>The numbers leave no walk</source>
        <translation>숫자대로 갈 수 없습니다</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>벽이 가로막고 있습니다.</translation>
    </message>
    <message>
        <source>That cell is blocked.</source>
        <translation>막힌 칸입니다.</translation>
    </message>
    <message>
        <source>A link joins two cells that share a side.</source>
        <translation>변을 맞댄 두 칸만 이을 수 있습니다.</translation>
    </message>
    <message>
        <source>An end of the walk has just one link.</source>
        <translation>경로의 끝에는 하나만 이을 수 있습니다.</translation>
    </message>
    <message>
        <source>The walk passes that cell already.</source>
        <translation>이미 지나간 칸입니다.</translation>
    </message>
    <message>
        <source>That link</source>
        <translation>그렇게 이으면</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1 만에 풀었습니다</translation>
    </message>
    <message>
        <source>%1 of %2 links</source>
        <translation>연결 %2개 중 %1개</translation>
    </message>
    <message>
        <source>Drag to draw a piece anywhere. Pieces join when they meet.</source>
        <translation>어디서든 끌어서 가닥을 그리세요. 가닥끼리 만나면 이어집니다.</translation>
    </message>
    <message>
        <source>Click between two cells to cross that way out.</source>
        <translation>두 칸 사이를 클릭하면 그 길에 × 표시를 합니다.</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>A wrong link</source>
        <translation>잘못 이은 곳</translation>
    </message>
    <message>
        <source>A wrong cross</source>
        <translation>잘못된 × 표시</translation>
    </message>
    <message>
        <source>Each cell needs two ways, and an end needs one. Look for a cell that has no more than it needs.</source>
        <translation>칸마다 길이 둘 필요하고, 경로의 끝은 하나면 됩니다. 꼭 필요한 만큼만 길이 남은 칸을 찾으세요.</translation>
    </message>
    <message>
        <source>If there is none, suppose a way, and see whether that breaks a rule.</source>
        <translation>그런 칸이 없으면 길 하나를 가정하고 규칙에 어긋나는지 보세요.</translation>
    </message>
    <message>
        <source>On any walk, the odd visits are on one colour, and the even visits on the other.</source>
        <translation>어떤 경로에서든 홀수 번째 칸끼리 같은 색이고, 짝수 번째 칸은 그 반대 색입니다.</translation>
    </message>
    <message>
        <source>Two visit numbers can be no more moves apart than they differ by.</source>
        <translation>두 숫자 사이의 거리는 두 수의 차보다 멀 수 없습니다.</translation>
    </message>
    <message>
        <source>Keep to the numbers</source>
        <translation>숫자에 맞게 가기</translation>
    </message>
    <message>
        <source>Which walk keeps to the numbers?</source>
        <translation>숫자에 맞는 경로는 무엇일까요?</translation>
    </message>
    <message>
        <source>Each number says when its cell is visited: 1 first, 2 second, and so on.</source>
        <translation>숫자는 그 칸을 몇 번째로 방문하는지 나타냅니다.</translation>
    </message>
    <message>
        <source>Start on 1, pass the numbers in order, and end on the highest.</source>
        <translation>1에서 출발해 숫자를 차례로 지나 가장 큰 숫자에서 끝냅니다.</translation>
    </message>
    <message>
        <source>Start anywhere, pass the numbers in order, and end on the highest.</source>
        <translation>아무 칸에서나 출발해 숫자를 차례로 지나 가장 큰 숫자에서 끝냅니다.</translation>
    </message>
    <message>
        <source>The walk visits every free cell exactly once.</source>
        <translation>모든 빈칸을 한 번씩만 지나야 합니다.</translation>
    </message>
    <message>
        <source>Numbers in order</source>
        <translation>숫자 차례로 잇기</translation>
    </message>
    <message>
        <source>Visit numbers</source>
        <translation>방문 순서 채우기</translation>
    </message>
    <message>
        <source>Found %1 at %2. With numbers, a cell holds a number from 1 to %3, a . for a blank, or a # if it is blocked.</source>
        <translation>%2 칸에 %1 값이 있습니다. 숫자 평면도의 칸에는 1부터 %3까지의 수, 빈칸을 뜻하는 마침표(.), 막힌 칸을 뜻하는 #만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The number %1 is on both %2 and %3.</source>
        <translation>%1번이 %2 칸과 %3 칸에 모두 있습니다.</translation>
    </message>
    <message>
        <source>A floor with numbers has at most %1 rows and %1 columns, and this one is %2 × %3.</source>
        <translation>숫자 평면도는 최대 %1행 %1열인데, 이 평면도는 %2 × %3입니다.</translation>
    </message>
    <message>
        <source>A puzzle is a loop or has numbers, but not both.</source>
        <translation>순환 경로 퍼즐에는 숫자를 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>No puzzle of this kind was found at the level %1 on %2 × %3. Choose a larger board or a lower level.</source>
        <translation>%2 × %3에서는 이 종류의 %1 난이도 퍼즐을 찾지 못했습니다. 격자를 키우거나 난이도를 낮추세요.</translation>
    </message>
    <message>
        <source>One loop</source>
        <translation>고리 하나 만들기</translation>
    </message>
    <message>
        <source>From S to E</source>
        <translation>S에서 E까지</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>The numbers say where the walk starts and ends. Leave out --start, --end and --loop.</source>
        <translation>시작점과 도착점은 숫자로 정해집니다. --start, --end, --loop 옵션을 빼세요.</translation>
    </message>
    <message>
        <source>This table can be read in more than one way. Give --numbers order to pass its numbers in order, --numbers visits if each counts the visits, or what else they mean with --legend.</source>
        <translation>이 표는 여러 가지로 읽을 수 있습니다. 숫자를 차례로 지나려면 --numbers order, 숫자가 방문 순서라면 --numbers visits, 다른 뜻이라면 --legend 옵션을 주세요.</translation>
    </message>
    <message>
        <source>Numbers in order on %1 × %2</source>
        <translation>%1 × %2 숫자 차례로 잇기</translation>
    </message>
    <message>
        <source>Visit numbers on %1 × %2</source>
        <translation>%1 × %2 방문 순서 채우기</translation>
    </message>
    <message>
        <source>A floor with numbers takes only the plain task: one walk over every cell once.</source>
        <translation>숫자 평면도에서는 모든 칸을 한 번씩 지나는 경로만 구할 수 있습니다.</translation>
    </message>
    <message>
        <source>Join the numbers in order, through every cell.</source>
        <translation>모든 칸을 지나며 숫자를 차례로 이으세요.</translation>
    </message>
    <message>
        <source>Count your way through every cell.</source>
        <translation>순서를 세어 가며 모든 칸을 지나세요.</translation>
    </message>
    <message>
        <source>%1 · number %2</source>
        <translation>%1 · 숫자 %2</translation>
    </message>
    <message>
        <source>%1 · linked to %2</source>
        <translation>%1 · %2 칸과 연결</translation>
    </message>
    <message>
        <source>One-line puzzles</source>
        <translation>한붓그리기 퍼즐</translation>
    </message>
    <message>
        <source>Each puzzle has exactly one answer, and needs no guessing.</source>
        <translation>모든 퍼즐은 답이 하나뿐이며, 찍지 않고 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Draw one line that passes through every white cell exactly once.</source>
        <translation>모든 흰 칸을 한 번씩만 지나는 선 하나를 그리세요.</translation>
    </message>
    <message>
        <source>Draw the walk, or say why there is none.</source>
        <translation>경로를 그리거나, 경로가 없는 이유를 쓰세요.</translation>
    </message>
    <message>
        <source>Draw the best walk that you can find.</source>
        <translation>찾을 수 있는 가장 좋은 경로를 그리세요.</translation>
    </message>
    <message>
        <source>Where the best walk is asked for, draw the best that you can find.</source>
        <translation>가장 좋은 경로를 묻는 문제에서는 찾을 수 있는 최선의 경로를 그리세요.</translation>
    </message>
    <message>
        <source>A move goes up, down, left or right.</source>
        <translation>상하좌우로 한 칸씩 움직입니다.</translation>
    </message>
    <message>
        <source>A king may also move diagonally.</source>
        <translation>킹은 대각선으로도 움직일 수 있습니다.</translation>
    </message>
    <message>
        <source>Black cells are blocked.</source>
        <translation>검은 칸은 막혀 있습니다.</translation>
    </message>
    <message>
        <source>The line is a closed loop.</source>
        <translation>선은 닫힌 고리가 되어야 합니다.</translation>
    </message>
    <message>
        <source>The line runs from S to E.</source>
        <translation>선은 S에서 시작해 E에서 끝납니다.</translation>
    </message>
    <message>
        <source>%1 Forgetting your earlier walks, in the Edit menu, makes it smaller.</source>
        <translation>%1 편집 메뉴에서 이전 경로를 지우면 크기가 줄어듭니다.</translation>
    </message>
    <message>
        <source>change a number</source>
        <translation>숫자 바꾸기</translation>
    </message>
    <message>
        <source>Number at %1</source>
        <translation>%1 칸의 숫자</translation>
    </message>
    <message>
        <source>Click a cell and type its number. Delete takes it away.</source>
        <translation>칸을 클릭하고 숫자를 입력하세요. Delete 키로 지웁니다.</translation>
    </message>
    <message>
        <source>Arrows draw. With Shift they only move, and with Ctrl+Shift they cross out.</source>
        <translation>방향키로 그립니다. Shift를 누르면 이동만 하고, Ctrl+Shift를 누르면 × 표시를 합니다.</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translation>다음 퍼즐(&amp;N)</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>This table can be read in more than one way.</source>
        <translation>이 표는 여러 가지로 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>읽는 방법</translation>
    </message>
    <message>
        <source>Symbols for kinds of cell</source>
        <translation>칸의 종류를 나타내는 기호</translation>
    </message>
    <message>
        <source>Rising, from easy to hard</source>
        <translation>쉬움에서 어려움까지 차례로</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>안내문</translation>
    </message>
    <message>
        <source>For a class: a name line and room to write</source>
        <translation>수업용: 이름 칸과 풀이 공간</translation>
    </message>
    <message>
        <source>For boards up to %1 × %1.</source>
        <translation>%1 × %1 이하의 격자에서 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Cross it out</source>
        <translation>× 표시하기</translation>
    </message>
    <message>
        <source>Draw it</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Draw them</source>
        <translation>둘 다 그리기</translation>
    </message>
    <message>
        <source>%1. Exactly one answer, and no guessing.</source>
        <translation>난이도 %1. 답은 하나뿐이고, 찍을 필요가 없습니다.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>The instructions hold at most %1 characters, on %2 lines.</source>
        <translation>안내문은 %2줄, %1자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Web page, to play and learn</source>
        <translation>풀고 배우는 웹 페이지</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ko</translation>
    </message>
    <message>
        <source>Open this file in a web browser, with JavaScript switched on.</source>
        <translation>자바스크립트를 켠 웹 브라우저에서 이 파일을 열어 주세요.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Previous board</source>
        <translation>이전 문제</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>다음 문제</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>Q, E, Z and C go diagonally.</source>
        <translation>대각선은 Q, E, Z, C입니다.</translation>
    </message>
    <message>
        <source>Drag to draw, anywhere. Drag back to rub out. Tap between two cells to cross that way out.</source>
        <translation>어디서든 끌어서 그리고, 되짚어 끌면 지워집니다. 두 칸 사이를 누르면 그 길에 ×표를 합니다.</translation>
    </message>
    <message>
        <source>This walk may repeat cells, so draw it on paper.</source>
        <translation>이 경로는 같은 칸을 다시 지날 수 있으니 종이에 그려 보세요.</translation>
    </message>
    <message>
        <source>Every board is solved.</source>
        <translation>모든 문제를 풀었습니다.</translation>
    </message>
    <message>
        <source>Your walk visits every cell once.</source>
        <translation>모든 칸을 한 번씩 지나는 경로입니다.</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>합계: %1</translation>
    </message>
    <message>
        <source>That is as much as Gridwalk&apos;s own walk.</source>
        <translation>Gridwalk가 찾은 경로에 뒤지지 않습니다.</translation>
    </message>
    <message>
        <source>Gridwalk&apos;s own walk has more.</source>
        <translation>Gridwalk가 찾은 경로의 합계가 더 큽니다.</translation>
    </message>
    <message>
        <source>Your walk keeps the rules. Can one have more?</source>
        <translation>규칙에 맞는 경로입니다. 합계를 더 키울 수 있을까요?</translation>
    </message>
    <message>
        <source>The board ends here.</source>
        <translation>격자 밖으로는 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>That would close a ring.</source>
        <translation>그렇게 이으면 고리가 생깁니다.</translation>
    </message>
    <message>
        <source>That would close the loop too early.</source>
        <translation>그렇게 이으면 순환 경로가 너무 일찍 닫힙니다.</translation>
    </message>
    <message>
        <source>That would join the ends before every cell is visited.</source>
        <translation>그렇게 이으면 모든 칸을 지나기 전에 양 끝이 이어집니다.</translation>
    </message>
    <message>
        <source>That would take the numbers out of order.</source>
        <translation>그렇게 이으면 숫자의 순서가 어긋납니다.</translation>
    </message>
    <message>
        <source>The steps would not match the numbers.</source>
        <translation>그렇게 이으면 방문 순서가 숫자와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>숫자 %1</translation>
    </message>
    <message>
        <source>joined to %1</source>
        <translation>%1 칸과 이어짐</translation>
    </message>
    <message>
        <source>no way to %1</source>
        <translation>%1 칸으로 가는 길 없음</translation>
    </message>
    <message>
        <source>%1 {board|boards} to play, with every answer and lesson. Anyone who has the file can see them.</source>
        <translation>풀어 볼 문제 %1개와 모든 정답, 해설이 들어갑니다. 파일을 가진 사람은 누구나 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 {board|boards} to play. No answer or verdict is anywhere in the file.</source>
        <translation>풀어 볼 문제 %1개가 들어갑니다. 정답과 판정은 파일 어디에도 없습니다.</translation>
    </message>
    <message>
        <source>A web page holds at most %1 cases.</source>
        <translation>웹 페이지에는 케이스를 %1개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>On a web page a side may be at most %1 cells.</source>
        <translation>웹 페이지에서는 한 변이 최대 %1칸입니다.</translation>
    </message>
    <message>
        <source>the questions only</source>
        <translation>문제만</translation>
    </message>
    <message>
        <source>the answers and lessons too</source>
        <translation>정답과 해설도 함께</translation>
    </message>
    <message>
        <source>Every move changes colour, so the odd numbers share one colour, and the even numbers the other.</source>
        <translation>움직일 때마다 색이 바뀌므로 홀수끼리 같은 색이고, 짝수는 그 반대 색입니다.</translation>
    </message>
    <message>
        <source>But %1 and %2 are on the same colour.</source>
        <translation>그런데 %1번과 %2번은 같은 색 칸에 있습니다.</translation>
    </message>
    <message>
        <source>But %1 and %2 are on different colours.</source>
        <translation>그런데 %1번과 %2번은 서로 다른 색 칸에 있습니다.</translation>
    </message>
    <message>
        <source>Links join light to dark, but hatched light cells need [%1 {way|ways}], dark ones [%2 {way|ways}].</source>
        <translation>연결은 늘 밝은 칸과 어두운 칸을 잇는데, 빗금 친 곳에서 밝은 칸은 [길 %1개], 어두운 칸은 [길 %2개]가 필요합니다.</translation>
    </message>
    <message>
        <source>From %1 to %2 must take exactly %3 {move|moves}, and no route does.</source>
        <translation>%1번에서 %2번까지 정확히 %3번 움직여야 하는데, 그런 길이 없습니다.</translation>
    </message>
    <message>
        <source>From the ringed cell, the piece with %1 cannot get to its next number.</source>
        <translation>%1번이 있는 가닥이 동그라미 친 칸에서 다음 숫자로 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The ringed cell is left out: no route of the right length, from one number to the next, passes it.</source>
        <translation>동그라미 친 칸이 남습니다. 어느 숫자에서 다음 숫자로 가든 이 칸을 지나면 길이가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The hatched cells are left out: they lie between no number and the next.</source>
        <translation>빗금 친 칸이 남습니다. 어느 숫자와 그다음 숫자 사이에도 있지 않기 때문입니다.</translation>
    </message>
    <message>
        <source>Crossed ways break a rule.</source>
        <translation>× 표시한 길은 규칙에 어긋납니다.</translation>
    </message>
    <message>
        <source>So the walk takes that way.</source>
        <translation>그러니 그 길은 반드시 지납니다.</translation>
    </message>
    <message>
        <source>So the walk skips that way.</source>
        <translation>그러니 그 길은 지날 수 없습니다.</translation>
    </message>
    <message>
        <source>The walk goes from %1 to %2, and keeps to the numbers.</source>
        <translation>경로는 %1 칸에서 %2 칸까지 가며, 숫자에 모두 맞습니다.</translation>
    </message>
    <message>
        <source>The number %1 has moved here from %2.</source>
        <translation>%1번을 %2 칸에서 이곳으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>One closed loop, %1.</source>
        <translation>닫힌 고리 하나가 되도록 %1.</translation>
    </message>
    <message>
        <source>Thick lines are walls.</source>
        <translation>굵은 선은 벽입니다.</translation>
    </message>
    <message>
        <source>Each number is its cell&apos;s joy.</source>
        <translation>숫자는 그 칸의 기쁨입니다.</translation>
    </message>
    <message>
        <source>No ride collects more.</source>
        <translation>이보다 많이 얻는 경로는 없습니다.</translation>
    </message>
    <message>
        <source>Another ride collects more.</source>
        <translation>더 많이 얻는 경로가 있습니다.</translation>
    </message>
    <message>
        <source>Arrow keys draw. With Shift they only move, and with Ctrl+Shift they cross out. Backspace rubs out, and Ctrl+Z undoes.</source>
        <translation>방향키로 그립니다. Shift와 함께 누르면 이동만 하고, Ctrl+Shift와 함께 누르면 길에 ×표를 합니다. Backspace로 지우고, Ctrl+Z로 되돌립니다.</translation>
    </message>
    <message>
        <source>Space plays or pauses. Left and Right step, and Home and End jump.</source>
        <translation>Space로 재생하거나 멈춥니다. 좌우 방향키로 한 걸음씩, Home과 End로 처음과 끝으로 갑니다.</translation>
    </message>
    <message>
        <source>Left and Right turn the slides, and Home and End jump.</source>
        <translation>좌우 방향키로 슬라이드를 넘기고, Home과 End로 처음과 끝으로 갑니다.</translation>
    </message>
    <message>
        <source>A board may be impossible.</source>
        <translation>풀 수 없는 격자가 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Stuck? Open Learn.</source>
        <translation>막히면 ‘배우기’를 열어 보세요.</translation>
    </message>
    <message>
        <source>Exported %1, with the answers.</source>
        <translation>%1 파일을 내보냈습니다. 정답이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Exported %1, with the questions only.</source>
        <translation>%1 파일을 내보냈습니다. 문제만 들어 있습니다.</translation>
    </message>
    <message>
        <source>The walk covers %1 {cell|cells} in %2 {move|moves} and %3 {turn|turns}, which cost %4.</source>
        <translation>이 경로는 %2번 이동하고 %3번 꺾어 %1칸을 청소하며, 비용은 %4입니다.</translation>
    </message>
    <message>
        <source>A cheaper walk exists</source>
        <translation>비용이 더 적은 경로가 있습니다</translation>
    </message>
    <message>
        <source>The jury&apos;s answer costs %1.</source>
        <translation>출제자의 답은 비용이 %1입니다.</translation>
    </message>
    <message>
        <source>Gridwalk&apos;s own costs %1.</source>
        <translation>Gridwalk의 경로는 비용이 %1입니다.</translation>
    </message>
    <message>
        <source>Gridwalk&apos;s own walk has %1 {repeat|repeats} and %2 {turn|turns}.</source>
        <translation>Gridwalk의 경로는 %1번 재방문하고 %2번 꺾습니다.</translation>
    </message>
    <message>
        <source>You have made %1 {turn|turns}.</source>
        <translation>지금까지 %1번 꺾었습니다.</translation>
    </message>
    <message>
        <source>--goal, --effort, --turn-cost and --walk are for %1, not for %2.</source>
        <translation>--goal, --effort, --turn-cost, --walk 옵션은 %1 문제에만 쓸 수 있고, %2 문제에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>It must clean every cell in reach. A move costs 1, and a turn %1.</source>
        <translation>닿을 수 있는 칸을 모두 청소해야 합니다. 비용은 이동 한 번에 1, 꺾기 한 번에 %1입니다.</translation>
    </message>
    <message>
        <source>Which route is quickest?</source>
        <translation>어느 경로가 가장 빠를까요?</translation>
    </message>
    <message>
        <source>A turn cost goes with the goal cover.</source>
        <translation>꺾기 비용은 목표가 cover일 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A random walk goes with the goal once, and a straight one with once or cover.</source>
        <translation>무작위 경로는 목표가 once일 때만, 곧은 경로는 once나 cover일 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>With %1 {turn|turns} at %2 each, it costs %3.</source>
        <translation>%1번 꺾으며, 꺾기 비용을 %2씩 더한 총비용은 %3입니다.</translation>
    </message>
    <message>
        <source>No walk costs less.</source>
        <translation>비용이 더 적은 경로는 없습니다.</translation>
    </message>
    <message>
        <source>No walk costs less than %1, so at most %2 % can be saved.</source>
        <translation>어떤 경로도 비용이 %1 이상이므로, 많아야 %2%를 더 줄일 수 있습니다.</translation>
    </message>
    <message>
        <source>[%1 {repeat|repeats}].</source>
        <translation>[재방문 %1번]입니다.</translation>
    </message>
    <message>
        <source>It makes %1 {turn|turns}.</source>
        <translation>모두 %1번 꺾습니다.</translation>
    </message>
    <message>
        <source>Moves that a turn costs</source>
        <translation>꺾기 비용(이동 수)</translation>
    </message>
    <message>
        <source>change the turn cost</source>
        <translation>꺾기 비용 바꾸기</translation>
    </message>
    <message>
        <source>No printer is installed. Save the pages as a PDF instead.</source>
        <translation>설치된 프린터가 없습니다. 대신 PDF로 저장하세요.</translation>
    </message>
    <message>
        <source>If turns cost too, the best walk has the least cost in all. It may repeat cells to save turns.</source>
        <translation>꺾는 데에도 비용이 들면 전체 비용이 가장 적은 경로가 가장 좋습니다. 덜 꺾으려고 칸을 다시 지나기도 합니다.</translation>
    </message>
    <message>
        <source>Clean everything at little cost</source>
        <translation>적은 비용으로 모두 청소하기</translation>
    </message>
    <message>
        <source>To solve a puzzle instead:</source>
        <translation>대신 퍼즐을 풀려면:</translation>
    </message>
    <message>
        <source>This is a robot&apos;s map. To get its route: gridwalk MAP.yaml --export route.csv</source>
        <translation>로봇 지도입니다. 경로를 얻으려면: gridwalk MAP.yaml --export route.csv</translation>
    </message>
    <message>
        <source>A robot %1 m wide, with a margin of %2 m, does not fit near the dock.</source>
        <translation>너비 %1 m, 여유 간격 %2 m인 로봇은 충전대 근처에 설 자리가 없습니다.</translation>
    </message>
    <message>
        <source>A robot %1 m wide, with a margin of %2 m, fits nowhere on this map.</source>
        <translation>너비 %1 m, 여유 간격 %2 m인 로봇은 이 지도 어디에도 설 자리가 없습니다.</translation>
    </message>
    <message>
        <source>The dock, at %1, is not on the map&apos;s free floor.</source>
        <translation>충전대 위치(%1)가 지도의 빈 바닥이 아닙니다.</translation>
    </message>
    <message>
        <source>No pixel of this map is free.</source>
        <translation>이 지도에는 빈 바닥이 한 픽셀도 없습니다.</translation>
    </message>
    <message>
        <source>For a robot %1 m wide this floor is %2 cells long, and the limit is %3.</source>
        <translation>너비 %1 m인 로봇에게 이 바닥은 길이가 %2칸입니다. 한도는 %3칸입니다.</translation>
    </message>
    <message>
        <source>%1 {second|seconds}</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 {minute|minutes}</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
    <message>
        <source>%1 m, with %2 {turn|turns}.</source>
        <translation>%1 m를 달리고 %2번 회전합니다.</translation>
    </message>
    <message>
        <source>No route on this grid is quicker.</source>
        <translation>이 격자에서 더 빠른 경로는 없습니다.</translation>
    </message>
    <message>
        <source>No route on this grid takes under %1.</source>
        <translation>이 격자에서는 어떤 경로든 %1 이상 걸립니다.</translation>
    </message>
    <message>
        <source>It sweeps %1 % of the free floor. The rest is tinted.</source>
        <translation>빈 바닥의 %1%를 청소합니다. 남는 곳은 색으로 표시했습니다.</translation>
    </message>
    <message>
        <source>Lay a grid on the map</source>
        <translation>지도 위에 격자를 놓습니다</translation>
    </message>
    <message>
        <source>Each cell is about as wide as the robot, and the grid is turned to the walls.</source>
        <translation>칸의 너비는 로봇과 거의 같고, 격자의 방향은 벽에 맞춥니다.</translation>
    </message>
    <message>
        <source>A dot is a cell where the robot fits, with its margin. The route must pass each dot that it can reach.</source>
        <translation>점은 로봇이 여유 간격을 두고 설 수 있는 칸입니다. 경로는 닿을 수 있는 점을 하나하나 지나야 합니다.</translation>
    </message>
    <message>
        <source>Turns take time too</source>
        <translation>회전에도 시간이 듭니다</translation>
    </message>
    <message>
        <source>A move to the next dot takes %1 s, and a quarter turn %2 s.</source>
        <translation>다음 점까지 가는 데 %1초, 90° 회전에 %2초가 걸립니다.</translation>
    </message>
    <message>
        <source>So long straight lanes pay, even where they pass a dot twice.</source>
        <translation>그래서 같은 점을 두 번 지나더라도 길게 직진하는 편이 나을 수 있습니다.</translation>
    </message>
    <message>
        <source>x %1 m, y %2 m</source>
        <translation>x %1 m, y %2 m</translation>
    </message>
    <message>
        <source>What is the quickest way to clean this floor?</source>
        <translation>이 바닥을 가장 빨리 청소하는 길은?</translation>
    </message>
    <message>
        <source>From the dock S and back, in lanes as wide as the robot.</source>
        <translation>충전대 S에서 출발해 로봇 너비만큼씩 훑고 돌아옵니다.</translation>
    </message>
    <message>
        <source>From the dock S, in lanes as wide as the robot.</source>
        <translation>충전대 S에서 출발해 로봇 너비만큼씩 훑습니다.</translation>
    </message>
    <message>
        <source>%1 · %2 m</source>
        <translation>%1 · %2 m</translation>
    </message>
    <message>
        <source>%1 · no-go</source>
        <translation>%1 · 금지 구역</translation>
    </message>
    <message>
        <source>%1 · no room for the robot</source>
        <translation>%1 · 로봇이 설 수 없음</translation>
    </message>
    <message>
        <source>Waypoints: CSV</source>
        <translation>웨이포인트: CSV</translation>
    </message>
    <message>
        <source>Waypoints: YAML for Nav2</source>
        <translation>웨이포인트: Nav2용 YAML</translation>
    </message>
    <message>
        <source>Waypoints are in metres, so they need a robot&apos;s map.</source>
        <translation>웨이포인트는 미터 단위라서 로봇 지도가 있어야 합니다.</translation>
    </message>
    <message>
        <source>So the width is set to %1 m.</source>
        <translation>그래서 너비를 %1 m로 맞췄습니다.</translation>
    </message>
    <message>
        <source>A robot&apos;s map gives the quickest route from its dock, so options such as --goal, --start and --turn-cost do not apply.</source>
        <translation>로봇 지도에서는 충전대에서 출발하는 가장 빠른 경로를 찾으므로 --goal, --start, --turn-cost 같은 옵션은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Its picture, %1, is missing. It was looked for at %2.</source>
        <translation>지도의 그림 파일(%1)이 없습니다. 찾아본 위치: %2</translation>
    </message>
    <message>
        <source>%1 is missing, so the picture of that name beside it was read.</source>
        <translation>%1 파일이 없어 같은 폴더에 있는 같은 이름의 그림을 읽었습니다.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 수</translation>
    </message>
    <message>
        <source>three numbers, as in [-10.0, -10.0, 0.0]</source>
        <translation>[-10.0, -10.0, 0.0]처럼 쓴 수 세 개</translation>
    </message>
    <message>
        <source>0, 1, true or false</source>
        <translation>0, 1, true, false 중 하나</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; 항목의 값이 맞지 않습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>A robot&apos;s map needs the field &quot;%1&quot;: %2.</source>
        <translation>로봇 지도에는 &quot;%1&quot; 항목이 있어야 합니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>the name of its picture</source>
        <translation>그림 파일의 이름</translation>
    </message>
    <message>
        <source>less than occupied_thresh</source>
        <translation>occupied_thresh보다 작은 수</translation>
    </message>
    <message>
        <source>trinary, scale or raw</source>
        <translation>trinary, scale, raw 중 하나</translation>
    </message>
    <message>
        <source>The YAML file of a robot&apos;s map may be at most %1 KB.</source>
        <translation>로봇 지도의 YAML 파일은 %1 KB까지만 읽습니다.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>올바른 YAML이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>This Gridwalk was built without yaml-cpp, so it cannot read a robot&apos;s map.</source>
        <translation>이 Gridwalk는 yaml-cpp 없이 빌드되어 로봇 지도를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Options such as --robot-width and --dock are for a robot&apos;s map or a picture.</source>
        <translation>--robot-width, --dock 같은 옵션은 로봇 지도나 그림에만 씁니다.</translation>
    </message>
    <message>
        <source>Drag to paint a no-go zone. Shift makes a rectangle. Zoom in to draw a wall.</source>
        <translation>드래그해서 금지 구역을 칠합니다. Shift는 직사각형, 벽은 확대해서 그립니다.</translation>
    </message>
    <message>
        <source>Drag to erase no-go zones. Shift erases a rectangle.</source>
        <translation>드래그해서 금지 구역을 지웁니다. Shift를 누르면 직사각형으로 지웁니다.</translation>
    </message>
    <message>
        <source>Click or drag to move the dock. Scroll to zoom.</source>
        <translation>클릭하거나 드래그해서 충전대를 옮깁니다. 스크롤하면 확대됩니다.</translation>
    </message>
    <message>
        <source>move the dock</source>
        <translation>충전대 옮기기</translation>
    </message>
    <message>
        <source>Export &amp;waypoints…</source>
        <translation>웨이포인트 내보내기(&amp;W)…</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>충전대</translation>
    </message>
    <message>
        <source>All files (*);;Gridwalk files (*.gridwalk);;Inputs and maps (*.txt *.in *.csv *.tsv *.map *.json *.yaml *.yml);;Pictures (*.png *.jpg *.jpeg *.pgm *.bmp)</source>
        <translation>모든 파일 (*);;Gridwalk 파일 (*.gridwalk);;입력과 지도 (*.txt *.in *.csv *.tsv *.map *.json *.yaml *.yml);;그림 (*.png *.jpg *.jpeg *.pgm *.bmp)</translation>
    </message>
    <message>
        <source>The start, each corner and the end, in the map&apos;s frame. Metres and radians.</source>
        <translation>시작점, 꺾이는 곳, 도착점을 지도 좌표계로 적습니다. 단위는 미터와 라디안입니다.</translation>
    </message>
    <message>
        <source>A robot&apos;s map</source>
        <translation>로봇 지도</translation>
    </message>
    <message>
        <source>A floor of cells</source>
        <translation>칸으로 된 평면도</translation>
    </message>
    <message>
        <source>Metres to a pixel</source>
        <translation>픽셀당 미터</translation>
    </message>
    <message>
        <source>No .yaml file comes with this picture, so give its scale.</source>
        <translation>이 그림에는 .yaml 파일이 딸려 있지 않습니다. 축척을 정해 주세요.</translation>
    </message>
    <message>
        <source>A cell is free where all its pixels are light.</source>
        <translation>픽셀이 모두 밝은 칸이 빈칸이 됩니다.</translation>
    </message>
    <message>
        <source>%1 × %2 m, with %3 m² of floor.</source>
        <translation>%1 × %2 m이고, 바닥은 %3 m²입니다.</translation>
    </message>
    <message>
        <source>Of that, %1 m² is light grey, and is marked in amber.</source>
        <translation>그중 %1 m²는 밝은 회색이며 주황색으로 표시했습니다.</translation>
    </message>
    <message>
        <source>No grey counts as floor.</source>
        <translation>바닥으로 치는 회색은 없습니다.</translation>
    </message>
    <message>
        <source>%1 · shown turned by %2°</source>
        <translation>%1 · %2° 돌려 표시</translation>
    </message>
    <message>
        <source>Robot width, m</source>
        <translation>로봇 너비(m)</translation>
    </message>
    <message>
        <source>Speed, m/s</source>
        <translation>속도(m/s)</translation>
    </message>
    <message>
        <source>A quarter turn, s</source>
        <translation>90° 회전(초)</translation>
    </message>
    <message>
        <source>At the dock</source>
        <translation>충전대</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>아무 곳</translation>
    </message>
    <message>
        <source>change the finish</source>
        <translation>마치는 곳 바꾸기</translation>
    </message>
    <message>
        <source>Margin all round, m</source>
        <translation>여유 간격(m)</translation>
    </message>
    <message>
        <source>Close the map</source>
        <translation>지도 닫기</translation>
    </message>
    <message>
        <source>change the robot</source>
        <translation>로봇 바꾸기</translation>
    </message>
    <message>
        <source>The robot does not fit</source>
        <translation>로봇이 들어가지 않습니다</translation>
    </message>
    <message>
        <source>Waypoints…</source>
        <translation>웨이포인트…</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>%1 이상 %2 이하.</translation>
    </message>
    <message>
        <source>A robot&apos;s own map of a flat</source>
        <translation>로봇이 직접 만든 집 지도</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1분 %2초</translation>
    </message>
    <message>
        <source>On this grid, about %1 m² is cut off from the dock.</source>
        <translation>이 격자에서는 약 %1 m²가 충전대와 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>Pass each dot, as quickly as you can.</source>
        <translation>되도록 빨리 점을 하나하나 지나가세요.</translation>
    </message>
    <message>
        <source>Clean every cell cheaply. A turn costs %1.</source>
        <translation>적은 비용으로 청소하세요. 꺾기 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>A floor of %1 · a robot %2 m wide</source>
        <translation>바닥 %1 · 로봇 너비 %2 m</translation>
    </message>
    <message>
        <source>It must pass each dot in reach, as quickly as it can.</source>
        <translation>닿을 수 있는 점을 되도록 빨리 하나하나 지나야 합니다.</translation>
    </message>
    <message>
        <source>No way out of the dock</source>
        <translation>충전대에서 나갈 길이 없습니다</translation>
    </message>
    <message>
        <source>Move the dock, erase a no-go zone, or try a smaller width or margin.</source>
        <translation>충전대를 옮기거나, 금지 구역을 지우거나, 너비나 여유 간격을 줄여 보세요.</translation>
    </message>
    <message>
        <source>It starts on the grid, %1 m from the dock.</source>
        <translation>충전대에서 %1 m 떨어진 격자 위의 점에서 시작합니다.</translation>
    </message>
    <message>
        <source>Both %1 and %2 describe this picture. Open the one that you mean.</source>
        <translation>%1 파일과 %2 파일이 모두 이 그림을 가리킵니다. 원하는 쪽을 여세요.</translation>
    </message>
    <message>
        <source>A Gridwalk file holds its own robot and dock. Change them in the window.</source>
        <translation>Gridwalk 파일에는 로봇과 충전대가 함께 저장되어 있습니다. 창에서 바꾸세요.</translation>
    </message>
    <message>
        <source>For a robot %1 m wide, with a margin of %2 m.</source>
        <translation>너비 %1 m, 여유 간격 %2 m인 로봇용입니다.</translation>
    </message>
    <message>
        <source>This is your own walk.</source>
        <translation>직접 만든 경로입니다.</translation>
    </message>
</context>
</TS>
