<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>gw::Message</name>
    <message>
        <source>Check my answer</source>
        <translation>내 답 채점</translation>
    </message>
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
        <translation>✓ 정답</translation>
    </message>
    <message>
        <source>? undecided</source>
        <translation>? 판정 못 함</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 오답</translation>
    </message>
    <message>
        <source>✗ bad format</source>
        <translation>✗ 형식 오류</translation>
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
        <source>PDF page</source>
        <translation>PDF 문서</translation>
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
        <translation>범위</translation>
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
        <source>All files (*);;Gridwalk files (*.gridwalk);;Inputs and maps (*.txt *.in *.csv *.tsv *.map)</source>
        <translation>모든 파일 (*);;Gridwalk 파일 (*.gridwalk);;입력과 지도 (*.txt *.in *.csv *.tsv *.map)</translation>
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
        <translation>끝내기(&amp;Q)</translation>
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
        <source>&amp;Walk</source>
        <translation>경로(&amp;W)</translation>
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
        <source>Tools</source>
        <translation>도구</translation>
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
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>맞았습니다</translation>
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
        <translation>경로가 %2번 이동한 뒤 %1에서 멈췄고, %3 칸을 방문하지 않았습니다.</translation>
    </message>
    <message>
        <source>The walk stopped at %1 after %2 {move|moves} with %3 cells unvisited, the first at %4.</source>
        <translation>경로가 %2번 이동한 뒤 %1에서 멈췄고, %3칸을 방문하지 않았습니다. 그중 첫 칸은 %4입니다.</translation>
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
        <translation>답에 경로가 없는데, 이 창고에 경로가 있는지 판정하기 전에 시간이 다 되었습니다.</translation>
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
        <translation>행과 열을 바꾸면 맞는 답입니다. U와 D는 행을, L과 R은 열을 바꿉니다.</translation>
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
        <source>Expected numbers or a title, but found %1, which goes on for more than %2 bytes.</source>
        <translation>수나 제목이 올 자리에 %2바이트가 넘는 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>Expected numbers, but found more than %1 lines that begin with a word.</source>
        <translation>수가 와야 하는데, 단어로 시작하는 줄이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Found %1 where a whole number was expected. If this line is a title, remove it.</source>
        <translation>정수가 올 자리에 다른 내용이 있습니다: %1. 이 줄이 제목이면 지우세요.</translation>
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
        <source>The input is empty. Expected rows of . for a free cell and # for a blocked one.</source>
        <translation>입력이 비어 있습니다. 빈칸은 &apos;.&apos;, 막힌 칸은 &apos;#&apos;으로 나타낸 행이 주어져야 합니다.</translation>
    </message>
    <message>
        <source>The floor has more rows or columns than the limit of %1.</source>
        <translation>창고의 행이나 열이 최대 개수인 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>The header says %1 {row|rows}, but more follow.</source>
        <translation>헤더에는 %1행이라고 되어 있는데 행이 더 있습니다.</translation>
    </message>
    <message>
        <source>This row has %1 {cell|cells}, but the header says %2.</source>
        <translation>이 행은 %1칸인데 헤더에는 %2칸이라고 되어 있습니다.</translation>
    </message>
    <message>
        <source>This row has %1 {cell|cells}, but the first has %2.</source>
        <translation>이 행은 %1칸인데 첫 행은 %2칸입니다.</translation>
    </message>
    <message>
        <source>Found %1 in column %2. A floor has . for a free cell, # or X for a blocked one, S for the start and E for the end.</source>
        <translation>%2열에 쓸 수 없는 문자가 있습니다: %1. 창고에서 빈칸은 &apos;.&apos;, 막힌 칸은 &apos;#&apos; 또는 &apos;X&apos;, 시작점은 &apos;S&apos;, 도착점은 &apos;E&apos;입니다.</translation>
    </message>
    <message>
        <source>Found %1 in column %2. A Moving AI map has . G S for free cells and @ O T W for blocked ones.</source>
        <translation>%2열에 쓸 수 없는 문자가 있습니다: %1. Moving AI 지도에서 빈칸은 . G S, 막힌 칸은 @ O T W입니다.</translation>
    </message>
    <message>
        <source>Found a second %1 at %2; the first is at %3. A floor has at most one.</source>
        <translation>%1 문자가 %3에 이어 %2에도 있습니다. 창고에 하나만 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The end %1 is a blocked cell.</source>
        <translation>도착점인 %1 칸이 막혀 있습니다.</translation>
    </message>
    <message>
        <source>Every cell of the floor is blocked. At least one must be free.</source>
        <translation>창고의 모든 칸이 막혀 있습니다. 빈칸이 적어도 하나 있어야 합니다.</translation>
    </message>
    <message>
        <source>A loop ends at its start, but this floor has its end at %1. Leave out the end or the loop.</source>
        <translation>순환 경로는 시작점에서 끝나는데, 이 창고는 도착점이 %1입니다. 도착점과 순환 조건 중 하나를 빼세요.</translation>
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
        <source>Commas are mixed with other separators, so 1,000 could be one value or two. Write whole numbers without commas in them.</source>
        <translation>쉼표와 다른 구분자가 섞여 있어 1,000이 값 하나인지 둘인지 알 수 없습니다. 정수 안에는 쉼표를 넣지 마세요.</translation>
    </message>
    <message>
        <source>This row has %1 {value|values}, but the first has %2. A value may be missing, or the file may be cut off.</source>
        <translation>이 행은 값이 %1개인데 첫 행은 %2개입니다. 값이 빠졌거나 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>This row and the first have empty cells in different columns. Every cell needs a value.</source>
        <translation>이 행과 첫 행은 비어 있는 셀의 열이 서로 다릅니다. 모든 칸에 값이 있어야 합니다.</translation>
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
        <source>Found the control character %1, so this is not plain text. Save it as text or CSV.</source>
        <translation>제어 문자(%1)가 있어 일반 텍스트가 아닙니다. 텍스트나 CSV로 저장하세요.</translation>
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
        <source>Every move changes colour. The start %1 is dark, so a walk over all %2 cells needs %3 dark and %4 light.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 시작점인 %1 칸이 어두우므로, %2칸을 모두 지나려면 어두운 칸 %3개와 밝은 칸 %4개가 필요합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. The end %1 is dark, so a walk over all %2 cells needs %3 dark and %4 light.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 도착점인 %1 칸이 어두우므로, %2칸을 모두 지나려면 어두운 칸 %3개와 밝은 칸 %4개가 필요합니다.</translation>
    </message>
    <message>
        <source>The board is one %1 cell short.</source>
        <translation>격자에 %1이 하나 모자랍니다.</translation>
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
        <source>The dashed light cell %1 is worth only %2, but skipping it means skipping two dark cells too, and losing at least %3.</source>
        <translation>점선으로 표시한 밝은 칸 %1의 기쁨은 %2에 불과하지만, 이 칸을 제외하면 어두운 칸도 두 개 제외해야 하므로 적어도 %3만큼 잃습니다.</translation>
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
        <translation>경로도 증명도 찾지 못했습니다. 이 창고에는 경로가 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This build has no complete search, as it was made without CaDiCaL.</source>
        <translation>이 빌드는 CaDiCaL 없이 만들어져 완전 탐색을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Blocked cells split the floor. No way leads from the ringed cell %1 to the %2 hatched {cell|cells}, so one walk cannot visit them all.</source>
        <translation>막힌 칸이 창고를 갈라놓습니다. 동그라미 친 %1 칸에서 빗금 친 %2칸으로 가는 길이 없으므로, 한 경로로 모두 방문할 수 없습니다.</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>고립</translation>
    </message>
    <message>
        <source>Every move changes colour, so a loop holds as many dark cells as light. To take in %1 %2 {cell|cells} it needs %1 %3.</source>
        <translation>이동할 때마다 칸의 색이 바뀌므로 순환 경로에는 두 색의 칸 수가 같습니다. %2 %1개를 지나려면 %3도 %1개 필요합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. The start %1 is %2 and the end %3 is %4, so a walk between them that takes in %5 %6 {cell|cells} needs %7 %8.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 시작점인 %1 칸은 %2, 도착점인 %3 칸은 %4이므로, 둘을 잇는 경로가 %6 %5개를 지나려면 %8 %7개가 필요합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. Wherever it starts, a walk over all %1 free cells needs at least %2 of each colour.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 어디서 시작하든 빈칸 %1개를 모두 지나려면 색마다 적어도 %2칸이 필요합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. The start %1 is %2, so a walk over all %3 free cells needs %4 dark and %5 light.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 시작점인 %1 칸이 %2이므로, 빈칸 %3개를 모두 지나려면 어두운 칸 %4개와 밝은 칸 %5개가 필요합니다.</translation>
    </message>
    <message>
        <source>Every move changes colour. The end %1 is %2, so a walk over all %3 free cells needs %4 dark and %5 light.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. 도착점인 %1 칸이 %2이므로, 빈칸 %3개를 모두 지나려면 어두운 칸 %4개와 밝은 칸 %5개가 필요합니다.</translation>
    </message>
    <message>
        <source>The floor is %1 %2 {cell|cells} short.</source>
        <translation>창고에 %2이 %1개 모자랍니다.</translation>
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
        <source>part %1</source>
        <translation>구역 %1</translation>
    </message>
    <message>
        <source>By the colour count, none of the %1 ringed %2 cells can be an end of the walk. Each needs a move in and a move out: %3 moves.</source>
        <translation>색깔별 칸 수를 세어 보면 동그라미 친 %2 %1개는 경로의 끝이 될 수 없습니다. 저마다 들어가고 나와야 하므로 이동이 %3번 필요합니다.</translation>
    </message>
    <message>
        <source>Each of the %1 ringed %2 cells needs a move in and a move out: %3 moves.</source>
        <translation>동그라미 친 %2 %1개는 저마다 들어가고 나와야 하므로 이동이 %3번 필요합니다.</translation>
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
        <translation>이 창고에는 짧은 증명이 하나도 들어맞지 않아 표시할 칸이 없습니다.</translation>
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
        <source>Every move changes colour, so a loop holds as many dark cells as light. To take in %1 light {cell|cells} it needs %2 dark.</source>
        <translation>이동할 때마다 칸의 색이 바뀌므로 순환 경로에는 두 색의 칸 수가 같습니다. 밝은 칸 %1개를 지나려면 어두운 칸도 %2개 필요합니다.</translation>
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
        <source>The board is one dark cell short. The longest walk cleans %1 of the %2 cells, and a light one is left over.</source>
        <translation>격자에 어두운 칸이 하나 모자랍니다. 가장 긴 경로도 %2칸 중 %1칸만 청소하고, 밝은 칸 하나가 남습니다.</translation>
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
        <source>Every move changes colour. %1 and %2 are both %3, so a walk between them holds one more %3 cell than %4. To take in %5 %4 {cell|cells} it needs %6 %3.</source>
        <translation>이동할 때마다 칸의 색이 바뀝니다. %1 칸과 %2 칸이 모두 %3이므로, 둘을 잇는 경로에는 %3이 %4보다 하나 많습니다. %4 %5개를 지나려면 %3 %6개가 필요합니다.</translation>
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
        <source>The robot cannot pass through its start or its end. So it can clean the %1 dotted cells or the %2 hatched ones, but never both.</source>
        <translation>로봇은 시작점이나 도착점을 통과할 수 없습니다. 따라서 점무늬 칸 %1개와 빗금 친 칸 %2개 중 한쪽만 청소할 수 있습니다.</translation>
    </message>
    <message>
        <source>The colours fit, but look at the dotted part. Its %1 light cells each need a move in and a move out: %2 moves, all with dark cells.</source>
        <translation>색깔별 칸 수는 맞지만 점무늬 구역을 보세요. 이 구역의 밝은 칸 %1개는 저마다 들어가고 나와야 하므로, 어두운 칸과 오가는 이동이 %2번 필요합니다.</translation>
    </message>
    <message>
        <source>That makes %1, and %2 are needed.</source>
        <translation>합하면 %1번인데, 필요한 이동은 %2번입니다.</translation>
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
        <source>The board shows a walk that works.</source>
        <translation>격자에 올바른 경로 하나를 표시했습니다.</translation>
    </message>
    <message>
        <source>Joy: %1 of the best %2</source>
        <translation>기쁨 %1 / 최대 %2</translation>
    </message>
    <message>
        <source>%1 of %2 visited</source>
        <translation>방문한 칸 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 dark cleaned</source>
        <translation>어두운 칸 청소 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 light cleaned</source>
        <translation>밝은 칸 청소 %1 / %2</translation>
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
        <source>%1 · %2 · joy %3</source>
        <translation>%1 · %2 · 기쁨 %3</translation>
    </message>
    <message>
        <source>%1 · step %2 (visit %3)</source>
        <translation>%1 · %2단계 (%3번째 방문)</translation>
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
        <source>Auto speed</source>
        <translation>자동 속도</translation>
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
        <translation>로봇 청소기, %1 × %2, 순환 경로</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, from %3 to %4</source>
        <translation>로봇 청소기, %1 × %2, %3에서 %4까지</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, from %3</source>
        <translation>로봇 청소기, %1 × %2, %3에서 시작</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, to %3</source>
        <translation>로봇 청소기, %1 × %2, %3에 도착</translation>
    </message>
    <message>
        <source>Cleaning robot on %1 × %2, from any start</source>
        <translation>로봇 청소기, %1 × %2, 아무 칸에서나 시작</translation>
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
        <source>A Gridwalk file holds its whole problem, so --loop, --start and --end do not apply.</source>
        <translation>Gridwalk 파일에는 문제 전체가 들어 있으므로 --loop, --start, --end 옵션을 쓸 수 없습니다.</translation>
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
        <source>The own walk cannot start at %1.</source>
        <translation>직접 만든 경로는 %1에서 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 of the own walk is not a lawful move.</source>
        <translation>직접 만든 경로의 %1번째 이동이 규칙에 어긋납니다.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>The test was stopped before its end.</source>
        <translation>테스트를 도중에 중지했습니다.</translation>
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
        <source>The program was still running after %1 {second|seconds}, and was stopped.</source>
        <translation>프로그램이 %1초가 지나도 끝나지 않아 중지했습니다.</translation>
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
        <translation>통과</translation>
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
        <source>Drag, or use the arrow keys and Q, E, Z, C. Step back to undo.</source>
        <translation>드래그하거나 방향키와 Q, E, Z, C 키로 움직이세요. 되돌아가면 취소됩니다.</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys. Step back to undo.</source>
        <translation>드래그하거나 방향키로 움직이세요. 되돌아가면 취소됩니다.</translation>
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
        <source>&amp;Check my answer…</source>
        <translation>내 답 채점(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Switch between your answer and ours</source>
        <translation>내 답/모범 답안 전환(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next wrong answer</source>
        <translation>다음 오답(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Test my program…</source>
        <translation>내 프로그램 테스트(&amp;T)…</translation>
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
        <source>P&amp;oint and move</source>
        <translation>선택 및 이동(&amp;O)</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>&amp;Block cells</source>
        <translation>칸 막기(&amp;B)</translation>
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
        <translation>직접 걸어 보기(&amp;W)</translation>
    </message>
    <message>
        <source>Walk it yourself</source>
        <translation>직접 걸어 보기</translation>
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
        <source>C&amp;lear blocked cells</source>
        <translation>막힌 칸 모두 지우기(&amp;L)</translation>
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
        <source>One cell is always left over</source>
        <translation>언제나 한 칸이 남는 경우</translation>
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
        <translation>막힌 칸이 있는 창고(&amp;F)</translation>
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
        <source>The colours do not add up</source>
        <translation>색깔별 칸 수가 맞지 않는 경우</translation>
    </message>
    <message>
        <source>One cell cuts the floor</source>
        <translation>한 칸이 창고를 가르는 경우</translation>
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
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>The window and its &amp;keys</source>
        <translation>화면 구성과 단축키(&amp;K)</translation>
    </message>
    <message>
        <source>Ma&amp;thematics</source>
        <translation>수학적 원리(&amp;T)</translation>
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
        <source>&amp;Language (언어)</source>
        <translation>언어/Language(&amp;L)</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source>Seconds to search a floor before it is called undecided:</source>
        <translation>판정을 포기하기 전까지 창고를 탐색할 시간(초):</translation>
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
        <translation>창고 탐색 시간 제한(&amp;T)…</translation>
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
        <source>Each of the %1 ringed %2 cells needs a move in and a move out, except at most %3 {that is an end|that are ends} of the walk: %4 moves or more.</source>
        <translation>동그라미 친 %2 %1개는 저마다 들어가는 이동과 나오는 이동이 필요합니다. 그중 경로의 끝은 많아야 %3개이므로 이동이 %4번 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Their %1 dotted {neighbour|neighbours} can give only %2 {move|moves}. A cell gives 2, or just 1 if it touches only one ringed cell or is the chosen start or end.</source>
        <translation>이웃한 점무늬 칸 %1개로 가능한 이동은 %2번뿐입니다. 칸마다 2번이지만, 동그라미 친 칸 하나에만 닿은 칸과 지정된 시작점·도착점은 1번입니다.</translation>
    </message>
    <message>
        <source>A dark cell gives 2 moves, or just 1 if it is an end. So the dotted part gives %1. Past the fence, the 2 dashed cells give 1 each.</source>
        <translation>어두운 칸 하나로 가능한 이동은 2번이고, 경로의 끝이면 1번입니다. 그래서 점무늬 구역에서는 %1번이고, 굵은 선 너머의 점선으로 표시한 두 칸에서 1번씩 더 가능합니다.</translation>
    </message>
    <message>
        <source>Drag to block cells, right-drag to erase. Keys: Enter, Shift+arrows.</source>
        <translation>드래그: 칸 막기, 오른쪽 드래그: 지우기. 키보드: Enter, Shift+방향키.</translation>
    </message>
    <message>
        <source>Drag to erase blocked cells, right-drag to block. Keys: Enter, Shift+arrows.</source>
        <translation>드래그: 지우기, 오른쪽 드래그: 칸 막기. 키보드: Enter, Shift+방향키.</translation>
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
        <source>no moves</source>
        <translation>이동 없음</translation>
    </message>
    <message>
        <source>Cleaning robot</source>
        <translation>로봇 청소기</translation>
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
        <source>row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>크기 바꾸기</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행의 수</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열의 수</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>시작점의 행</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>시작점의 열</translation>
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
        <source>anywhere</source>
        <translation>아무 칸이나</translation>
    </message>
    <message>
        <source>on a chosen cell</source>
        <translation>지정한 칸</translation>
    </message>
    <message>
        <source>back at the start</source>
        <translation>시작점으로 복귀</translation>
    </message>
    <message>
        <source>End</source>
        <translation>도착점</translation>
    </message>
    <message>
        <source>End row</source>
        <translation>도착점의 행</translation>
    </message>
    <message>
        <source>End column</source>
        <translation>도착점의 열</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>한 행씩</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>한 열씩</translation>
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
        <source>Our answer</source>
        <translation>모범 답안</translation>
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
        <source>Place in the walk</source>
        <translation>경로에서의 위치</translation>
    </message>
    <message>
        <source>Type a step to go to it</source>
        <translation>이동할 단계를 입력하세요</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Copy the input</source>
        <translation>입력 복사</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>내 프로그램 테스트</translation>
    </message>
    <message>
        <source>Cases tried</source>
        <translation>테스트한 케이스</translation>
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
        <source>Standard error</source>
        <translation>표준 에러</translation>
    </message>
    <message>
        <source>Cleaning robot, back at the start</source>
        <translation>로봇 청소기, 시작점으로 복귀</translation>
    </message>
    <message>
        <source>Cleaning robot, with a chosen end</source>
        <translation>로봇 청소기, 도착점 지정</translation>
    </message>
    <message>
        <source>Floor with blocked cells</source>
        <translation>막힌 칸이 있는 창고</translation>
    </message>
    <message>
        <source>Floor, back at the start</source>
        <translation>창고, 시작점으로 복귀</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령어</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>프로그램 선택</translation>
    </message>
    <message>
        <source>It gets a judge&apos;s input on standard input, smallest cases first. There is no shell: put double quotes around a path with spaces.</source>
        <translation>작은 케이스부터 채점기와 같은 형식으로 표준 입력에 넣습니다. 셸을 거치지 않으며, 공백이 있는 파일 경로는 큰따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Watch the robot try</source>
        <translation>로봇의 시도 보기</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>계속 탐색</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>푸는 중</translation>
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
        <source>Start</source>
        <comment>a button</comment>
        <translation>시작</translation>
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
        <source>Saved %1, without the checked answer.</source>
        <translation>%1 파일에 저장했습니다. 채점한 답은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>덮어쓰기(&amp;R)</translation>
    </message>
    <message>
        <source>My &amp;earlier walks</source>
        <translation>내가 그린 이전 경로(&amp;E)</translation>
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
        <source>%1 Forgetting your earlier walks, in the Walk menu, makes it smaller.</source>
        <translation>%1 경로 메뉴에서 이전 경로를 지우면 크기가 줄어듭니다.</translation>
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
</context>
</TS>
