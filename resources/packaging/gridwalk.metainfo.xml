<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>gridwalk.desktop</id>
  <name>Gridwalk</name>
  <summary>Walks that cover a grid, and the proofs when there are none</summary>
  <summary xml:lang="ko">격자의 모든 칸을 지나는 경로, 그리고 경로가 없을 때의 증명</summary>
  <description>
    <p>
      Gridwalk solves and animates walks that visit every cell of a grid: the cleaning robot, a route
      between two cells, the roller coaster, the king's tour, and floors with blocked cells. Where there
      is no walk, it draws the proof on the board.
    </p>
    <p xml:lang="ko">
      Gridwalk는 격자의 모든 칸을 지나는 경로를 찾아 애니메이션으로 보여 줍니다. 청소 로봇, 두 칸을 잇는 경로,
      롤러코스터, 킹의 여행, 막힌 칸이 있는 바닥을 다룹니다. 경로가 없으면 그 증명을 판 위에 그려 줍니다.
    </p>
    <p>
      It also replays a contest answer up to its first wrong move, finds the smallest case that your
      program fails, and exports pictures for slides.
    </p>
    <p xml:lang="ko">
      대회 답안을 처음 틀린 이동까지 재생하고, 내 프로그램이 틀리는 가장 작은 입력을 찾고, 발표 자료에 쓸 그림을
      내보낼 수도 있습니다.
    </p>
  </description>
  <launchable type="desktop-id">gridwalk.desktop</launchable>
  <provides>
    <binary>gridwalk</binary>
    <binary>gridwalk-cli</binary>
    <mediatype>application/x-gridwalk</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
