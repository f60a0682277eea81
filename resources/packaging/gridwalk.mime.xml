<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwalk">
    <comment>Gridwalk saved work</comment>
    <comment xml:lang="ko">Gridwalk 작업 파일</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridwalk"/>
    <glob pattern="*.gridwalk"/>
  </mime-type>
</mime-info>
